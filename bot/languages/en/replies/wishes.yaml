# Saying back a wish for a time or a doctor, and what does not fit it.
wish_heard: "Noted: {{wish}}."
format_wish_day: d MMMM
wish_or: or
wish_not: not {{wish}}
wish_not_today: not today
wish_weekdays: on Monday|on Tuesday|on Wednesday|on Thursday|on Friday|on Saturday|on Sunday
wish_weekend: at the weekend
wish_working_days: on a weekday
wish_days: from {{first}} to {{last}}
wish_next_week: next week
wish_until_day: by {{last}}
wish_from_day: from {{first}} on
wish_morning: in the morning
wish_afternoon: in the afternoon
wish_evening: in the evening
wish_at: at {{start}}
wish_before: before {{end}}
wish_after: after {{start}}
wish_between: between {{start}} and {{end}}
wish_earliest: as soon as possible
wish_earlier: earlier
wish_later: later
wish_female: with a woman doctor
wish_male: with a male doctor
wish_doctor: with {{doctor}}

no_female_doctor: I'm sorry, no woman doctor gives this service, so these are the other doctors' times.
no_male_doctor: I'm sorry, no male doctor gives this service, so these are the other doctors' times.
no_other_doctor: I'm sorry, no other doctor gives this service.
doctor_sex_unknown: I cannot tell which of our doctors are women and which are men, so please go by the names, or ask our staff.
last_doctor_unknown: I cannot see who saw you last time. If you tell me the name, I will look for their times.
no_such_doctor: We have no doctor of that name.
time_not_understood: I could not tell which day or time you mean. A date, such as 5 March, is easiest for me.
wrong_weekday: The weekday and the date do not match, so I looked at both {{day}} and {{other_day}}.
local_time: I give and read all times by the clinic's own clock ({{zone}} time), so please check them against yours.
clash: "{{patient_name}} already has another visit then, on {{day}} at {{time}} with {{doctor}}, so I looked for other times."
