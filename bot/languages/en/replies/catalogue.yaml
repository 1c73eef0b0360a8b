# Choosing a service, prices, walk-ins, courses and rotas.
no_such_service: I'm sorry, that is not among our services.
no_such_service_named: I'm sorry, “{{words}}” is not among our services.
service_not_found: I'm sorry, I cannot find exactly that among our services.
ask_another_service: Is there anything else that I can book for you?
service_changed: "That is a different service, so I have changed this to: {{service}}."
ask_near_service: |
  We do have:
  {{lines}}
  Is that what you need?
service_unknown: I'm not sure which service you mean by “{{words}}”.
ask_to_name_it: Could you put it another way?
ask_in_other_words: Could you put it another way, or choose from these?
ask_meant_service: |
  This is the nearest that I can find:
  {{lines}}
  Is that what you need? If not, tell me in other words.
nearest_services: |
  This is the nearest that I can find:
  {{lines}}
symptom_noted: I'm sorry to hear that. I cannot give medical advice.
may_be_booked: |
  For this, I can book:
  {{lines}}
ask_which_service: |
  {{lines}}
  Which one do you need?
ask_first_or_repeat: |
  {{lines}}
  Is it a first visit, or a follow-up?
ask_category: Tell me what you would like to book, or choose a section.
choice_line: "{{number}}. {{service}}: {{price}}"

price_free: free
price_from: from {{price}}
price_range: "{{least}}–{{most}}"
price_total: |
  {{lines}}
  Together: {{total}}.
price_by_doctor: |
  The price depends on the doctor:
  {{lines}}
price_categories: |
  Our prices, by section:
  {{lines}}
  Choose a section, or tell me which service you need.
duration_depends: That depends on the service. Which one do you have in mind?

walk_in: |
  {{services}}
  There is no need to book. Just come in:
  {{lines}}
walk_in_line: "• {{hours}}, at {{address}}"

course_sessions: |
  This is a course of {{count}} sessions, and the price is for all of them. After the first:
  {{lines}}
course_booked: |
  The later sessions are booked too:
  {{lines}}
session_line: "{{number}}. {{day}}, {{time}}"
session_booked: "• {{day}}, {{time}} ({{booking_id}})"
session_not_booked: I could not book the session on {{day}} at {{time}}. Our staff will arrange another time with you.
course_over_the_limit: That course has more sessions than I can book in this chat, so I have booked nothing and asked our staff to do it.
course_does_not_fit: I cannot find free times for every session of the course from that day, so I have booked nothing and asked our staff to plan it with you.

branch_hours: "{{branch}} is open {{hours}}."
not_at_that_branch: "That is not available at {{branch}}, only at {{branches}}."
doctor_off_then: "{{doctor}} does not work then."
doctor_away: "{{doctor}} has no hours in the next two weeks."
doctor_next_day: "The next working day is {{day}}: {{hours}}."
no_doctor_there: I'm sorry, none of our doctors fits that.
more_doctors: There are more doctors. Name one, or a speciality, and I will tell you about them.

button_first_visit: First visit
button_repeat_visit: Follow-up
button_more: More
button_from_the_start: Back to the start
button_other_services: Other
