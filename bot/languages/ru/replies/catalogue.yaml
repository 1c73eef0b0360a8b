# Choosing a service, prices, walk-ins, courses and rotas.
no_such_service: К сожалению, такой услуги у нас нет.
no_such_service_named: К сожалению, по запросу «{{words}}» у нас ничего нет.
service_not_found: К сожалению, именно такой услуги я у нас не нахожу.
ask_another_service: Записать вас на что-нибудь другое?
service_changed: Это другая услуга, поэтому меняю на «{{service}}».
ask_near_service: |
  У нас есть:
  {{lines}}
  Вам что-то из этого подходит?
service_unknown: Пока не понимаю, какую услугу вы имеете в виду («{{words}}»).
ask_to_name_it: Напишите, пожалуйста, другими словами.
ask_in_other_words: Напишите, пожалуйста, другими словами или выберите из списка.
ask_meant_service: |
  Возможно, вам подойдёт:
  {{lines}}
  Это то, что нужно? Если нет, напишите другими словами.
nearest_services: |
  Возможно, вам подойдёт:
  {{lines}}
symptom_noted: Сочувствую. Медицинских советов я не даю.
may_be_booked: |
  С этим можно записаться:
  {{lines}}
ask_which_service: |
  {{lines}}
  Что именно вам нужно?
ask_first_or_repeat: |
  {{lines}}
  Приём первичный или повторный?
ask_category: Напишите, на что вас записать, или выберите раздел.
choice_line: "{{number}}. {{service}} — {{price}}"

price_free: бесплатно
price_from: от {{price}}
price_range: от {{least}} до {{most}}
price_total: |
  {{lines}}
  Всего: {{total}}.
price_by_doctor: |
  Цена зависит от врача:
  {{lines}}
price_categories: |
  Цены по разделам:
  {{lines}}
  Выберите раздел или напишите, какая услуга нужна.
duration_depends: Это зависит от услуги. Какая вас интересует?

walk_in: |
  {{services}}
  Записываться не нужно, просто приходите:
  {{lines}}
walk_in_line: "• {{hours}}, {{address}}"

course_sessions: |
  Это курс, цена указана за все сеансы (всего их {{count}}). После первого:
  {{lines}}
course_booked: |
  На остальные сеансы вы тоже записаны:
  {{lines}}
session_line: "{{number}}. {{day}}, {{time}}"
session_booked: "• {{day}}, {{time}} ({{booking_id}})"
session_not_booked: "Записать на один из сеансов не получилось: {{day}}, {{time}}. Администратор подберёт вам другое время."
course_over_the_limit: В этом курсе больше сеансов, чем я могу записать в чате, поэтому запись не сделана. Вас запишет администратор.
course_does_not_fit: С этого дня не нахожу свободного времени на все сеансы курса, поэтому запись не сделана. Администратор составит расписание вместе с вами.

branch_hours: "Филиал «{{branch}}» работает: {{hours}}."
not_at_that_branch: "В филиале «{{branch}}» такого приёма нет. Он есть здесь: {{branches}}."
doctor_off_then: "{{doctor}} в это время не принимает."
doctor_away: "{{doctor}} в ближайшие две недели не принимает."
doctor_next_day: "Ближайший рабочий день — {{day}}: {{hours}}."
no_doctor_there: К сожалению, подходящего врача у нас нет.
more_doctors: Это не все врачи. Назовите фамилию или специальность, и я расскажу подробнее.

button_first_visit: Первичный
button_repeat_visit: Повторный
button_more: Ещё
button_from_the_start: В начало списка
button_other_services: Другое
