# Booking, moving and cancelling. A key that ends in _other is for somebody else's visit.
format_day: EEEE d MMMM
format_short_day: EEE d MMM
format_weekday: EEE
format_birth_date: d MMMM y
a_visit: Visit
price_on_request: price on request

ask_patient_name: What is your name?
ask_patient_name_other: What is the patient's name?
ask_full_name: Could I have your full name, with the surname?
ask_full_name_other: Could I have the patient's full name, with the surname?
ask_who: Who is the visit for?
ask_patient_is: Who is the visit for?
ask_is_child: Is the patient under 18?
ask_service: Which service would you like to book?
ask_complaint: "{{addressed}}I can book you in for: {{service}}. Is the visit for you or for a child, and what is the trouble?"
ask_complaint_other: "I can book: {{service}}. What is the trouble, in a few words?"
ask_complaint_self: "{{addressed}}I can book you in for: {{service}}. What is the trouble, in a few words?"
ask_age: How old are you?
ask_age_other: How old is the patient?
ask_birth_date: What is your date of birth? For example, 25 March 1990.
ask_birth_date_other: What is the patient's date of birth? For example, 25 March 2015.
ask_phone: What phone number can we reach you on?
ask_guardian_name: I will look for a time in a moment. A patient under 18 comes with a parent or guardian. What is that adult's name?
ask_guardian_phone: And what phone number can we reach you on, as the parent or guardian?
ask_doctor_preference: You can see {{choices}}. Do you have a preference?
ask_branch_preference: Which branch suits you?
ask_look_for_times: |
  The visit takes {{minutes}} minutes. Price: {{price}}.
  {{extra_costs}}
  Shall I look for free times?
not_now: All right. Write here whenever you would like to book.
doctor_not_for_service: "{{doctor}} does not give this service ({{service}})."
doctor_unavailable: I cannot book {{doctor}} for this visit, so I looked at the other doctors' times.
only_doctor: Only {{doctor}} gives this service.

offer: |
  {{wish}}
  {{service}}. Free times:
  {{times}}
  {{question}}
offer_move: |
  {{wish}}
  I can move it to:
  {{times}}
  {{question}}
offer_again: |
  Free times:
  {{times}}
  {{question}}
offer_nearest: |
  {{wish}}
  I have nothing free when you asked. The nearest I can offer:
  {{times}}
  {{question}}
offer_when_open: |
  The nearest I can offer:
  {{times}}
  {{question}}
offer_freed: |
  Good news from the waiting list: a time has come free ({{service}}).
  {{times}}
  It goes to the first who confirms. {{question}}
offer_one: Does that suit you?
offer_many: Which suits you?
offer_line: "{{number}}. {{day}}, {{time}}, {{doctor}}"
offer_line_at_branch: "{{number}}. {{day}}, {{time}}, {{doctor}}, {{branch}}"
time_noted: "{{day}} at {{time}}, then."
service_noted: "Now for the booking: {{service}}."
moving: At present the visit is on {{day}} at {{time}} with {{doctor}}.
time_taken: I'm sorry, that time is no longer free.
no_times: I'm sorry, there are no free times for this at the moment.
no_more_times: I'm sorry, those were the only free times.
ask_waiting_list: Shall I put you on the waiting list, and write as soon as one comes free?
waiting_joined: You are on the waiting list until {{day}}. I will write as soon as a time comes free.
waiting_left: You are no longer on the waiting list.
waiting_time_gone: I'm sorry, somebody else has just taken {{day}} at {{time}}. You are still on the waiting list.

read_back_booking: |
  Please check:
  Patient: {{patient_name}}
  {{details}}
  {{service}}, {{price}}
  {{day}} at {{time}}
  {{doctor}}
  {{address}}
  {{extra_costs}}

  Shall I book it?
read_back_move: |
  Please check the change for {{patient_name}} ({{service}}):
  From: {{old_day}} at {{old_time}}, {{old_doctor}}
  To: {{day}} at {{time}}, {{doctor}}
  {{address}}

  Shall I move it?
read_back_cancel: |
  Patient: {{patient_name}}
  {{service}}
  {{day}} at {{time}}, {{doctor}}

  Shall I cancel this visit?
read_back_again: Just to be sure that we mean the same visit.
read_back_unsure: Nothing is changed until you say yes. If something should be different, tell me what.
detail_birth_date: "Date of birth: {{value}}"
detail_guardian: "Parent or guardian: {{value}}"
detail_phone: "Phone: {{value}}"
already_has_visit: Note that {{patient_name}} already has this booked for {{day}} at {{time}}. This would be a second visit.
what_to_change: All right, I have not done it. What would you like to change?

booked: |
  You are booked. Booking number: {{booking_id}}.
  {{patient_name}}
  {{service}}, {{price}}
  {{day}} at {{time}}
  {{doctor}}
  {{address}}
after_booking: |
  {{after_booking}} {{preparation}}
  To move or cancel the visit, just write here.
next_patient: Now for the next patient, straight after.
moved: |
  Done, I have moved it. The visit is now on {{day}} at {{time}}, with {{doctor}}, at {{address}}.
  New booking number: {{booking_id}}.
moved_old_stays: |
  The new time is booked: {{day}} at {{time}}, with {{doctor}}, at {{address}}. Booking number: {{booking_id}}.
  I could not yet cancel the old one, on {{old_day}}. We will see to that; you need do nothing.
cancelled: The visit on {{day}} at {{time}} is cancelled.
visit_kept: All right, the visit stays as it is.
booking_unknown: Our diary has not answered, so I cannot yet say whether {{day}} at {{time}} is yours. I will keep trying, and write as soon as I know. If it is pressing, call {{clinic_phone}}.
cancel_unknown: Our diary has not answered, so I cannot yet confirm that the visit on {{day}} is cancelled. I will keep trying, and write when it is.
booking_failed: I'm sorry, {{day}} at {{time}} could not be booked, as the time was taken. Shall we find another?
approval_requested: I have sent your request for {{day}} at {{time}} to our staff, and the time is held for you. It is not a booking yet. I will write when they answer.
approval_waiting: Your request for {{day}} at {{time}} is waiting for our staff to accept it.
approval_declined: I'm sorry, our staff could not accept your request for {{day}} at {{time}}. You can choose another time, or call {{clinic_phone}}.
approval_lapsed: I'm sorry, our staff did not answer your request for {{day}} at {{time}} in time, so it has lapsed. You can ask again, or call {{clinic_phone}}.

rule_staff_only: This service is booked by our staff, so I have passed your request to them.
rule_age: I'm sorry, I cannot book this for a patient of that age. Our staff will help you find the right doctor.
rule_earlier_visit: This service follows an earlier visit with us, and I cannot find one for this patient. I have asked our staff to check.
rule_notice: That is too soon for me to book. I have asked our staff to help.
rule_max_open: This chat already has as many upcoming visits as I can book. Our staff can add another for you.

no_visits: I cannot find an upcoming visit for this chat. If you booked in another way, our staff can look it up, here or on {{clinic_phone}}.
which_visit: |
  {{visits}}
  Which visit do you mean?
your_visit: |
  Your next visit (booking {{booking_id}}):
  {{patient_name}}, {{service}}
  {{day}} at {{time}}
  {{doctor}}
  {{address}}
your_visits: |
  Your upcoming visits:
  {{visits}}
visit_line: "{{number}}. {{patient_name}}: {{service}}, {{day}} at {{time}}, {{doctor}}"
visit_is_gone: That visit has passed, or has been moved or cancelled.

reminder: |
  A reminder from {{clinic}}: {{patient_name}} has a visit on {{day}} at {{time}}, with {{doctor}}, at {{address}}.
  {{preparation}}
reminder_bring: "{{after_booking}}"
reminder_question: Will you be there?
see_you: Thank you. We will see you on {{day}} at {{time}}.
move_or_cancel: Thank you for telling us. The visit on {{day}} at {{time}} still stands. Shall I move it, or cancel it?
calendar: Open this file to add the visit to your calendar.
calendar_title: "{{clinic}}: {{doctor}}"
late_noted: Thank you, I have told reception and left a note on your {{time}} visit. If you will be very late, please call {{clinic_phone}}.
late_no_visit: I cannot find a visit for today in this chat, so I have passed your message to reception.
clinic_booked: "{{clinic}} has booked a visit for {{patient_name}}: {{day}} at {{time}}, with {{doctor}}, at {{address}}. Booking number: {{booking_id}}."
clinic_moved: "{{clinic}} has moved the visit of {{patient_name}} from {{old_day}} at {{old_time}} to {{day}} at {{time}}, with {{doctor}}, at {{address}}."
clinic_cancelled: "{{clinic}} has cancelled the visit of {{patient_name}} on {{day}} at {{time}}. If you did not expect this, call {{clinic_phone}}."
doctor_absent: We are sorry, {{doctor}} cannot see {{patient_name}} on {{day}} at {{time}} after all.

button_time: "{{short_day}}, {{time}} · {{doctor}}"
button_visit: "{{number}}. {{short_day}} · {{patient_name}}"
button_other_times: Other times
button_waiting_list: Join waiting list
button_leave_waiting_list: Leave the list
button_yes_booking: Yes, book it
button_no_booking: No, change it
button_yes_move: Yes, move it
button_no_move: No, change it
button_yes_cancel: Yes, cancel it
button_no_cancel: No, keep it
button_change_time: The time
button_change_patient_name: The name
button_change_service: The service
button_change_nothing: Leave it for now
button_any_doctor: Any doctor
button_any_branch: Any branch
button_for_self: For me
button_for_child: For a child
button_for_other: For another adult
button_someone_else: Somebody else
button_share_phone: Share my number
button_come_visit: I'll be there
button_move_visit: Move
button_cancel_visit: Cancel
button_calendar: Add to calendar
