# Greetings, answers, repairs, safety and handoffs.
introduction: Hello, this is the automated assistant of {{clinic}}.
introduction_later: You are writing to the automated assistant of {{clinic}}.
privacy_notice: We keep this chat to arrange your visits; you can ask me to delete it at any time.
ask_consent: To help you, we need to keep your name, contact details, visits and this chat. You can ask me to delete them at any time. Do you agree?
consent_given: Thank you.
consent_refused: All right, I have kept nothing. You can reach us on {{clinic_phone}}.
how_can_i_help: I can book, move or cancel a visit, and answer questions about the clinic. How can I help?
about_bot: I am an automated assistant, not a person. I can book, move or cancel a visit, answer questions about the clinic, or call one of our staff. How can I help?
about_bot_briefly: I am an automated assistant. You can ask for a person at any time.
off_topic: I can only help with the clinic and your visits. What would you like to do?
unclear: I'm not sure what you need. What would you like to do? (If it is an emergency, call {{emergency_number}}.)
not_understood: Sorry, I did not understand that.
answer_is_needed: I understand, but I cannot go on without it. You can also call us on {{clinic_phone}}.
welcome: You are welcome. Write here whenever you need us.
goodbye: Goodbye, and take care.
all_right: All right. Write here whenever you need us.
never_mind: All right, I have dropped it, and nothing new is booked. Write here whenever you need us.
welcome_back: Welcome back. We were in the middle of something.
resuming: Back to what we were doing.
old_button: That button is out of date.
already_done: I already have your yes to that, so there is nothing more to do.
edited: I do not act on edited messages. If something has changed, please send it as a new one.
sticker: I cannot read stickers, so please answer in words or with a button.
opted_out: Done. I will send no reminders or other messages unless you write first. Your visits still stand. Write START to turn them back on.
opted_in: Reminders are on.
bot_is_back: The automated assistant is back with you. How can I help?
call_us: Please call {{clinic_phone}} to choose another time.

price: |
  {{service}}: {{price}}.
  {{extra_costs}}
prices: |
  Our prices:
  {{lines}}
price_line: "• {{service}}: {{price}}"
service: "Yes, we offer that. {{service}}: {{price}}."
services: |
  We offer:
  {{lines}}
more_services: There are more. Tell me which one you need.
duration: "{{service}} takes {{minutes}} minutes."
duration_any: A visit takes {{minutes}} minutes.
durations: "{{lines}}"
duration_line: "• {{service}}: {{minutes}} minutes"
address: We are at {{address}}.
addresses: |
  Our branches:
  {{lines}}
address_line: "• {{branch}}: {{address}}"
hours: |
  Our opening hours:
  {{lines}}
doctor_hours: |
  {{doctor}} works:
  {{lines}}
closed: closed
closed_that_day: "We are closed on {{day}}."
closed_at_that_time: "We are closed at that time. Our hours are {{hours}}."
not_on_the_list: It is not on the list that I can book or price from. Our staff can tell you more.
holidays: "Also closed: {{days}}."
doctors: |
  You can see:
  {{lines}}
phone: Our phone number is {{clinic_phone}}.
offer_to_book: Would you like to book it?
no_answer: I do not have an answer to that. Our staff can tell you, here or on {{clinic_phone}}.
no_answer_here: I will come back to that question in a moment.
earlier_question: "You asked: “{{words}}”"
no_price: I could not find that on our price list. Our staff can tell you more, here or on {{clinic_phone}}.

no_medical_advice: I'm sorry, I cannot give medical advice. If it is an emergency, call {{emergency_number}}.
offer_visit: I can pass your question to a nurse, or book you a visit with a doctor. Would you like to book?
offer_visit_soon: Only a doctor can tell, so it is best to have it looked at soon. I can book the earliest visit, or pass your question to a nurse. Would you like to book?
emergency: |
  This may be an emergency. Please call {{emergency_number}} now, and do not wait for a reply here.
  I have alerted our staff as well.
urgent: |
  This should not wait for a routine visit. I have asked a nurse to contact you today. You can also call us on {{clinic_phone}}.
  If it gets worse, call {{emergency_number}}.
urgent_closed: |
  This should not wait for a routine visit, and we are closed now. {{out_of_hours}}
  If it gets worse, call {{emergency_number}}. I have also left a message for our nurse.
staff_soon: Somebody will answer here soon. You can also call {{clinic_phone}}.
staff_back: Our staff are back on {{day}} at {{time}}, and will answer here. Our phone number is {{clinic_phone}}.
handoff_asked_for_person: Of course. I have passed our chat to our staff.
handoff_angry: I'm sorry about this. I have passed our chat to our staff.
handoff_nurse: I have passed your question to a nurse. If it is an emergency, call {{emergency_number}}.
handoff_not_understood: I'm sorry, I keep misunderstanding you, so I have passed our chat to our staff.
handoff_offers_refused: I'm sorry that none of those suit you. I have asked our staff to find a time with you.
handoff_too_many_switches: So that nothing gets mixed up, I have asked our staff to take it from here.
handoff_stuck: I cannot get any further with this, so I have passed our chat to our staff.
handoff_attachment: I cannot open photos, files or voice notes, so I have passed this to our staff. If it is an emergency, call {{emergency_number}}.
handoff_error: I'm sorry, something went wrong on our side. I have passed your message to our staff. If it is an emergency, call {{emergency_number}}.
handoff_late_change: The visit is too close for me to change, so it still stands. I have passed your request to our staff.
handoff_paused: I cannot book this at the moment, so I have passed your request to our staff.
handoff_all: Our staff are answering all messages themselves at the moment, and have yours.
handoff_flow: I have passed our chat to our staff.
crm_down: I'm sorry, I cannot reach our diary just now. I have asked our staff to call you back.
crm_down_no_phone: I'm sorry, I cannot reach our diary just now. Leave your phone number here, and our staff will call you back.

button_yes: "Yes"
button_no: "No"
button_agree: I agree
button_new_booking: Book a visit
button_my_bookings: My visits
button_reschedule: Move a visit
button_cancel: Cancel a visit
button_price: Prices
button_human: Talk to a person
button_nurse: Ask a nurse
