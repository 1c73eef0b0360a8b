introduction: Hola, soy el asistente automático de {{clinic}}.
privacy_notice: Guardamos este chat para gestionar sus citas; puede pedirme que lo borre cuando quiera.
how_can_i_help: Puedo reservar, cambiar o cancelar una cita, y responder preguntas sobre la clínica. ¿En qué puedo ayudarle?
about_bot: Soy un asistente automático, no una persona. Puedo gestionar sus citas o avisar a nuestro personal. ¿En qué puedo ayudarle?
off_topic: Solo puedo ayudarle con la clínica y sus citas. ¿Qué desea hacer?
unclear: No sé bien qué necesita. ¿Qué desea hacer? (Si es una emergencia, llame al {{emergency_number}}.)
not_understood: Perdone, no le he entendido.
welcome: De nada. Escríbanos cuando lo necesite.
goodbye: Adiós, cuídese.
all_right: De acuerdo. Escríbanos cuando lo necesite.
never_mind: De acuerdo, lo dejamos. No he reservado nada nuevo.
resuming: Volvamos a lo que estábamos haciendo.
old_button: Ese botón ya no sirve.
opted_out: Hecho. No le enviaré más mensajes si usted no escribe antes. Sus citas se mantienen. Escriba START para volver a recibirlos.

price: |
  {{service}}: {{price}}.
  {{extra_costs}}
prices: |
  Nuestros precios:
  {{lines}}
address: Estamos en {{address}}.
hours: |
  Nuestro horario:
  {{lines}}
closed: cerrado
phone: Nuestro teléfono es el {{clinic_phone}}.
offer_to_book: ¿Quiere reservar?
no_answer: No tengo respuesta a eso. Nuestro personal puede informarle, aquí o en el {{clinic_phone}}.

no_medical_advice: Lo siento, no puedo dar consejos médicos. Si es una emergencia, llame al {{emergency_number}}.
offer_visit: Puedo pasar su pregunta a enfermería o darle cita con un médico. ¿Quiere una cita?
symptom_heard: Lo siento. No puedo dar consejos médicos, pero un médico puede verle. ¿Quiere una cita?
emergency: |
  Puede ser una emergencia. Llame ahora al {{emergency_number}} y no espere respuesta aquí.
  También he avisado a nuestro personal.
emergency_self_harm: |
  Siento mucho que lo esté pasando tan mal. Llame ahora al {{emergency_number}} y, si puede, pida a alguien que le acompañe.
  He avisado a nuestro personal, pero no espere respuesta aquí.
urgent: |
  Esto no debe esperar a una cita normal. He pedido que enfermería le contacte hoy. También puede llamarnos al {{clinic_phone}}.
  Si empeora, llame al {{emergency_number}}.
urgent_closed: |
  Esto no debe esperar a una cita normal, y ahora estamos cerrados. {{out_of_hours}}
  Si empeora, llame al {{emergency_number}}. He dejado un aviso a enfermería.
alarm_possible: Si es una emergencia, llame ahora al {{emergency_number}}. He avisado a nuestro personal.
alarm_question: ¿Está ocurriendo ahora, y es grave o va a peor?
alarm_question_self_harm: ¿Está pensando en hacerse daño?
alarm_question_again: "Enseguida voy con eso, pero antes: ¿hay alguien en peligro ahora? Si es así, llame al {{emergency_number}}."
alarm_over: Gracias por decírmelo. Si empeora, llame al {{emergency_number}}.
alarm_unanswered: No he recibido su respuesta.
staff_soon: Pronto le responderán aquí. También puede llamar al {{clinic_phone}}.
staff_back: Nuestro personal vuelve el {{day}} a las {{time}} y le responderá aquí. Nuestro teléfono es el {{clinic_phone}}.
handoff_asked_for_person: Por supuesto. He pasado el chat a nuestro personal.
handoff_not_understood: Lo siento, no consigo entenderle, así que he pasado el chat a nuestro personal.
meant_book: ¿Quiere reservar una cita nueva?
meant_move: ¿Quiere cambiar una cita que ya tiene?
meant_cancel: ¿Quiere cancelar una cita que ya tiene?

button_yes: Sí
button_no: "No"
button_new_booking: Pedir cita
button_my_bookings: Mis citas
button_reschedule: Cambiar una cita
button_cancel: Cancelar una cita
button_price: Precios
button_human: Hablar con alguien
button_nurse: Enfermería
