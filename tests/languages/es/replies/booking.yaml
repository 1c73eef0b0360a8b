format_day: EEEE d 'de' MMMM
format_birth_date: d 'de' MMMM 'de' y
ask_patient_name: ¿Cómo se llama?
ask_patient_name_other: ¿Cómo se llama el paciente?
ask_service: ¿Qué servicio quiere reservar?
ask_age: ¿Cuántos años tiene?
ask_age_other: ¿Cuántos años tiene el paciente?
ask_phone: ¿En qué teléfono podemos localizarle?

offer: |
  {{service}}. Horas libres:
  {{times}}
  {{question}}
offer_move: |
  Puedo cambiarla a:
  {{times}}
  {{question}}
offer_again: |
  Horas libres:
  {{times}}
  {{question}}
offer_nearest: |
  No tengo nada libre cuando me pide. Lo más cercano:
  {{times}}
  {{question}}
offer_one: ¿Le viene bien?
offer_many: ¿Cuál le viene bien?
time_noted: Entonces, el {{day}} a las {{time}}.
moving: Ahora la cita es el {{day}} a las {{time}}, con {{doctor}}.
time_taken: Lo siento, esa hora ya no está libre.
no_times: Lo siento, ahora mismo no hay horas libres.

read_back_booking: |
  Compruebe los datos:
  Paciente: {{patient_name}}
  {{details}}
  {{service}}, {{price}}
  {{day}} a las {{time}}
  {{doctor}}
  {{address}}
  {{extra_costs}}

  ¿La reservo?
read_back_move: |
  Compruebe el cambio para {{patient_name}} ({{service}}):
  Antes: {{old_day}} a las {{old_time}}, {{old_doctor}}
  Ahora: {{day}} a las {{time}}, {{doctor}}
  {{address}}

  ¿La cambio?
read_back_cancel: |
  Paciente: {{patient_name}}
  {{service}}
  {{day}} a las {{time}}, {{doctor}}

  ¿Cancelo esta cita?
read_back_again: Solo para asegurarme de que hablamos de la misma cita.
read_back_unsure: No cambio nada hasta que me diga que sí. Si algo debe ser distinto, dígamelo.
read_back_plain: Antes de hacerlo, necesito un sí o un no.
read_back_button: Escriba solo «sí», o pulse un botón.
detail_phone: "Teléfono: {{value}}"
what_to_change: De acuerdo, no lo he hecho. ¿Qué quiere cambiar?

booked: |
  Su cita está reservada. Número de reserva: {{booking_id}}.
  {{patient_name}}
  {{service}}, {{price}}
  {{day}} a las {{time}}
  {{doctor}}
  {{address}}
after_booking: |
  {{after_booking}} {{preparation}}
  Para cambiarla o cancelarla, escríbanos aquí.
moved: |
  Hecho, la he cambiado. La cita es el {{day}} a las {{time}}, con {{doctor}}, en {{address}}.
  Nuevo número de reserva: {{booking_id}}.
cancelled: La cita del {{day}} a las {{time}} queda cancelada.
visit_kept: De acuerdo, la cita se mantiene.
no_visits: No encuentro ninguna cita próxima en este chat. Nuestro personal puede buscarla, aquí o en el {{clinic_phone}}.
which_visit: |
  {{visits}}
  ¿A qué cita se refiere?
your_visit: |
  Su próxima cita (reserva {{booking_id}}):
  {{patient_name}}, {{service}}
  {{day}} a las {{time}}
  {{doctor}}
  {{address}}
your_visits: |
  Sus próximas citas:
  {{visits}}
visit_line: "{{number}}. {{patient_name}}: {{service}}, {{day}} a las {{time}}, {{doctor}}"
reminder: |
  {{clinic}} le recuerda que {{patient_name}} tiene cita el {{day}} a las {{time}}, con {{doctor}}, en {{address}}.
  {{preparation}}
reminder_question: ¿Podrá venir?
see_you: Gracias. Le esperamos el {{day}} a las {{time}}.
move_or_cancel: Gracias por avisar. La cita del {{day}} a las {{time}} sigue en pie. ¿La cambio o la cancelo?

button_other_times: Otras horas
button_yes_booking: Sí, reservar
button_no_booking: No, cambiar algo
button_yes_move: Sí, cambiarla
button_no_move: No, otra hora
button_yes_cancel: Sí, cancelarla
button_no_cancel: No, mantenerla
button_change_time: La hora
button_change_patient_name: El nombre
button_change_service: El servicio
button_change_nothing: Dejarlo por ahora
button_share_phone: Enviar mi número
button_come_visit: Allí estaré
button_move_visit: Cambiar
button_cancel_visit: Cancelar
button_calendar: Al calendario
