# Booking, moving and cancelling. A key that ends in _other is for somebody else's visit.
# Names are never declined, so they stand only where the nominative is right.
format_day: d MMMM (EEEE)
format_short_day: EEE, d MMM
format_weekday: EEE
format_birth_date: d MMMM y
a_visit: Приём
price_on_request: цена по запросу

ask_patient_name: Как вас зовут?
ask_patient_name_other: Как зовут пациента?
ask_full_name: Подскажите, пожалуйста, ваши имя и фамилию.
ask_full_name_other: Подскажите, пожалуйста, имя и фамилию пациента.
ask_who: Кого записываем?
ask_patient_is: Кого записываем?
ask_is_child: Пациенту меньше 18 лет?
ask_service: На какой приём вас записать?
ask_complaint: "{{addressed}}очень приятно. Оформим запись: {{service}}. Приём для вас или для ребёнка, и что беспокоит?"
ask_complaint_other: "Оформим запись: {{service}}. Что беспокоит пациента?"
ask_complaint_self: "{{addressed}}оформим запись: {{service}}. Что вас беспокоит?"
ask_age: Сколько вам лет?
ask_age_other: Сколько лет пациенту?
ask_birth_date: Подскажите вашу дату рождения, например 25.03.1990.
ask_birth_date_other: Подскажите дату рождения пациента, например 25.03.2015.
ask_phone: По какому номеру телефона с вами связаться?
ask_guardian_name: Сейчас подберу время. Пациенты до 18 лет приходят с родителем или опекуном. Как зовут взрослого?
ask_guardian_phone: Подскажите, пожалуйста, ваш телефон или телефон взрослого, который придёт с ребёнком.
ask_doctor_preference: Принимают {{choices}}. К кому вас записать?
ask_doctor_preference_other: Принимают {{choices}}. К кому записать?
ask_branch_preference: Какой филиал вам удобнее?
ask_look_for_times: |
  Приём длится {{minutes}} мин., стоимость — {{price}}.
  {{extra_costs}}
  Посмотреть свободное время?
not_now: Хорошо. Напишите, когда захотите записаться.
doctor_not_for_service: "{{doctor}} не оказывает услугу «{{service}}»."
doctor_unavailable: К выбранному врачу ({{doctor}}) записать не получится, поэтому смотрю время у других.
only_doctor: Эту услугу оказывает только {{doctor}}.

offer: |
  {{wish}}
  {{service}}. Есть свободное время:
  {{times}}
  {{question}}
offer_move: |
  {{wish}}
  Можно перенести на:
  {{times}}
  {{question}}
offer_again: |
  Свободное время:
  {{times}}
  {{question}}
offer_nearest: |
  {{wish}}
  К сожалению, в это время свободных мест нет. Ближайшее, что есть:
  {{times}}
  {{question}}
offer_when_open: |
  Ближайшее, что есть:
  {{times}}
  {{question}}
offer_freed: |
  Вы в листе ожидания, и освободилось время ({{service}}):
  {{times}}
  Оно достанется тому, кто подтвердит первым. {{question}}
offer_one: Вам подойдёт?
offer_many: Какое время вам удобно?
offer_line: "{{number}}. {{day}}, {{time}}, {{doctor}}"
offer_line_at_branch: "{{number}}. {{day}}, {{time}}, {{doctor}}, {{branch}}"
time_noted: Хорошо, {{day}}, {{time}}.
service_noted: "Теперь о записи: {{service}}."
moving: Сейчас запись на {{day}}, {{time}}, врач — {{doctor}}.
time_taken: К сожалению, это время уже недоступно.
no_times: К сожалению, свободного времени на этот приём сейчас нет.
no_more_times: К сожалению, другого свободного времени сейчас нет.
ask_waiting_list: Добавить вас в лист ожидания и написать, как только оно появится?
waiting_joined: Вы в листе ожидания по {{day}} включительно. Напишу, как только освободится время.
waiting_left: Вы больше не в листе ожидания.
waiting_time_gone: К сожалению, {{day}}, {{time}} только что заняли. Вы остаётесь в листе ожидания.

read_back_booking: |
  Проверьте, пожалуйста:
  Пациент: {{patient_name}}
  {{details}}
  {{service}}, {{price}}
  {{day}}, {{time}}
  Врач: {{doctor}}
  Адрес: {{address}}
  {{extra_costs}}

  Всё верно, записываю?
read_back_move: |
  Проверьте, пожалуйста, перенос:
  {{patient_name}}, {{service}}
  Было: {{old_day}}, {{old_time}}, {{old_doctor}}
  Будет: {{day}}, {{time}}, {{doctor}}
  Адрес: {{address}}

  Переносим?
read_back_cancel: |
  Пациент: {{patient_name}}
  {{service}}
  {{day}}, {{time}}, {{doctor}}

  Отменить эту запись?
read_back_again: Уточню ещё раз, чтобы не ошибиться.
read_back_unsure: Без вашего «да» ничего не изменится. Если нужно что-то поправить, напишите, что именно.
detail_birth_date: "Дата рождения: {{value}}"
detail_guardian: "Родитель или опекун: {{value}}"
detail_phone: "Телефон: {{value}}"
already_has_visit: "Обратите внимание: у этого пациента уже есть такая запись на {{day}}, {{time}}. Эта будет второй."
what_to_change: Хорошо, пока не оформляю. Что нужно изменить?

booked: |
  Готово, запись оформлена. Номер записи: {{booking_id}}.
  Пациент: {{patient_name}}
  {{service}}, {{price}}
  {{day}}, {{time}}
  Врач: {{doctor}}
  Адрес: {{address}}
after_booking: |
  {{after_booking}} {{preparation}}
  Чтобы перенести или отменить запись, напишите сюда.
next_patient: Теперь запишем следующего пациента, сразу после.
moved: |
  Готово, запись перенесена на {{day}}, {{time}}. Врач — {{doctor}}, адрес: {{address}}.
  Новый номер записи: {{booking_id}}.
moved_old_stays: |
  Новая запись оформлена: {{day}}, {{time}}, врач — {{doctor}}, адрес: {{address}}. Номер записи: {{booking_id}}.
  Прежнюю, на {{old_day}}, отменить пока не удалось. Мы сделаем это сами, от вас ничего не нужно.
cancelled: Запись на {{day}}, {{time}} отменена.
visit_kept: Хорошо, запись остаётся в силе.
booking_unknown: Расписание не отвечает, поэтому пока не могу сказать, закреплено ли за вами {{day}}, {{time}}. Напишу, как только узнаю. Если срочно, позвоните {{clinic_phone}}.
cancel_unknown: Расписание не отвечает, поэтому пока не могу подтвердить отмену записи на {{day}}. Напишу, как только получится.
booking_failed: К сожалению, записать на {{day}}, {{time}} не удалось, это время заняли. Подберём другое?
approval_requested: Заявка на {{day}}, {{time}} передана администратору, время пока держим за вами. Это ещё не запись. Напишу, когда будет ответ.
approval_waiting: Заявка на {{day}}, {{time}} ждёт подтверждения администратора.
approval_declined: К сожалению, заявку на {{day}}, {{time}} подтвердить не смогли. Можно выбрать другое время или позвонить {{clinic_phone}}.
approval_lapsed: К сожалению, заявку на {{day}}, {{time}} не успели подтвердить, и она снята. Можно отправить новую или позвонить {{clinic_phone}}.

rule_staff_only: На эту услугу записывает администратор, передаю ему вашу просьбу.
rule_age: К сожалению, пациента этого возраста я на такой приём записать не могу. Администратор поможет выбрать врача.
rule_earlier_visit: На эту услугу записывают после приёма у нас, а я не вижу такого у этого пациента. Попрошу администратора проверить.
rule_notice: До этого времени осталось слишком мало, чтобы записать через меня. Попрошу администратора помочь.
rule_max_open: В этом чате уже столько записей, сколько я могу оформить. Ещё одну добавит администратор.

no_visits: Не вижу предстоящих записей в этом чате. Если вы записывались иначе, запись найдёт администратор, здесь или по телефону {{clinic_phone}}.
which_visit: |
  {{visits}}
  О какой записи речь?
your_visit: |
  Ваша запись (номер {{booking_id}}):
  {{patient_name}}, {{service}}
  {{day}}, {{time}}
  Врач: {{doctor}}
  Адрес: {{address}}
your_visits: |
  Ваши записи:
  {{visits}}
visit_line: "{{number}}. {{patient_name}}: {{service}}, {{day}}, {{time}}, {{doctor}}"
visit_is_gone: Этот приём уже прошёл, перенесён или отменён.

reminder: |
  {{clinic}} напоминает о приёме {{day}} в {{time}}.
  Пациент: {{patient_name}}
  Врач: {{doctor}}
  Адрес: {{address}}
  {{preparation}}
reminder_bring: "{{after_booking}}"
reminder_question: Вы придёте?
see_you: Спасибо! Ждём вас {{day}} в {{time}}.
move_or_cancel: Спасибо, что предупредили. Запись на {{day}}, {{time}} пока в силе. Перенести её или отменить?
calendar: Откройте этот файл, чтобы добавить приём в календарь.
calendar_title: "{{clinic}}: {{doctor}}"
late_noted: Спасибо, администратор предупреждён, к записи на {{time}} добавлена пометка. Если опаздываете сильно, позвоните {{clinic_phone}}.
late_no_visit: Не вижу в этом чате записи на сегодня, поэтому передаю сообщение администратору.
clinic_booked: "{{clinic}}: оформлена запись на {{day}}, {{time}}. Пациент — {{patient_name}}, врач — {{doctor}}, адрес: {{address}}. Номер записи: {{booking_id}}."
clinic_moved: "{{clinic}}: запись с {{old_day}}, {{old_time}} перенесена на {{day}}, {{time}}. Пациент — {{patient_name}}, врач — {{doctor}}, адрес: {{address}}."
clinic_cancelled: "{{clinic}}: запись на {{day}}, {{time}} ({{patient_name}}) отменена. Если это неожиданно, позвоните {{clinic_phone}}."
doctor_absent: К сожалению, {{doctor}} не сможет принять {{day}} в {{time}} (пациент — {{patient_name}}). Приносим извинения.

button_time: "{{short_day}}, {{time}} · {{doctor}}"
button_visit: "{{number}}. {{short_day}} · {{patient_name}}"
button_other_times: Другое время
button_waiting_list: В лист ожидания
button_leave_waiting_list: Больше не ждать
button_yes_booking: Да, записать
button_no_booking: Нет, изменить
button_yes_move: Да, перенести
button_no_move: Нет, изменить
button_yes_cancel: Да, отменить
button_no_cancel: Нет, оставить
button_change_time: Время
button_change_patient_name: Имя
button_change_service: Услугу
button_change_nothing: Пока не нужно
button_any_doctor: К любому врачу
button_any_branch: Любой филиал
button_for_self: Меня
button_for_child: Ребёнка
button_for_other: Другого взрослого
button_someone_else: Другого человека
button_share_phone: Отправить мой номер
button_come_visit: Приду
button_move_visit: Перенести
button_cancel_visit: Отменить
button_calendar: В календарь
