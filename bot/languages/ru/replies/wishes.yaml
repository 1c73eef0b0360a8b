# Saying back a wish for a time or a doctor, and what does not fit it.
wish_heard: "Учитываю пожелание: {{wish}}."
format_wish_day: d MMMM
wish_or: или
wish_not: только не {{wish}}
wish_not_today: не сегодня
wish_weekdays: в понедельник|во вторник|в среду|в четверг|в пятницу|в субботу|в воскресенье
wish_weekend: в выходные
wish_working_days: в будни
wish_days: с {{first}} по {{last}}
wish_next_week: на следующей неделе
wish_until_day: по {{last}}
wish_from_day: начиная с {{first}}
wish_morning: утром
wish_afternoon: после обеда
wish_evening: вечером
wish_at: в {{start}}
wish_before: до {{end}}
wish_after: после {{start}}
wish_between: с {{start}} до {{end}}
wish_earliest: как можно скорее
wish_earlier: пораньше
wish_later: попозже
wish_female: врач-женщина
wish_male: врач-мужчина
wish_doctor: врач — {{doctor}}

no_female_doctor: К сожалению, врачи-женщины этот приём не ведут, поэтому смотрю время у других.
no_male_doctor: К сожалению, врачи-мужчины этот приём не ведут, поэтому смотрю время у других.
no_other_doctor: К сожалению, другие врачи этот приём не ведут.
doctor_sex_unknown: Я не могу подобрать врача по полу, поэтому посмотрите по именам или спросите администратора.
last_doctor_unknown: Не вижу, у кого вы были в прошлый раз. Назовите врача, и я посмотрю его время.
no_such_doctor: Врача с такой фамилией у нас нет.
time_not_understood: Не получилось понять, какой день или час вы имеете в виду. Проще всего назвать число, например 5 марта.
wrong_weekday: "День недели и число не совпадают, поэтому смотрю оба дня: {{day}} и {{other_day}}."
local_time: Время я называю и понимаю по часам клиники ({{zone}}), поэтому сверьте его со своим.
clash: "В это время у пациента уже есть запись: {{day}}, {{time}}, врач — {{doctor}}. Поэтому смотрю другое."
