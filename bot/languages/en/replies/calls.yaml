# Phone calls. There, spoken_<key> takes the place of <key>. Figures become words as they are said.
call_greeting: Hello, this is the automated assistant at {{clinic}}. In an emergency, hang up and dial {{emergency_number}}.
call_recorded: This call is recorded.
spoken_privacy_notice: We keep notes of this call.
spoken_ask_consent: To help you, we need to keep your name, number and visits, and notes of this call. Is that all right?
spoken_consent_refused: All right, I have kept nothing. Our staff can help you at the clinic.
spoken_how_can_i_help: How can I help?
spoken_about_bot: I'm an automated assistant, not a person. I can book, move or cancel a visit, or put you through to our staff. How can I help?
spoken_unclear: Sorry, I didn't catch that. Would you like to book a visit, change one, or something else?
spoken_not_understood: Sorry, I didn't catch that.
spoken_old_button: Sorry, that's no longer a choice.
spoken_answer_is_needed: I understand, but I can't go on without it. For a person, press 0.
call_one_moment: One moment, please.
call_still_working: Sorry to keep you waiting.
call_still_there: Are you still there?
call_silent: I can't hear you, so I'll end the call. Please ring again whenever you like. Goodbye.
call_silent_unfinished: I can't hear you, so I'll end the call. I haven't finished that, so please ring again. Goodbye.
call_trouble: I'm sorry, something has gone wrong on our side. If I can't put you through, please ring again. In an emergency, dial {{emergency_number}}.
call_anything_else: Is there anything else?
call_thanks: That matches.
spoken_goodbye: Thank you. Goodbye.
spoken_goodbye_unfinished: All right, we'll leave that unfinished. Goodbye.
spoken_welcome: You're welcome.
spoken_all_right: All right.
spoken_not_now: All right.
spoken_never_mind: All right, we'll leave that.
spoken_reminder_unsure: No hurry. The visit stands for now.
spoken_opted_out: All right, we won't ring this number with reminders or invitations. Your visits still stand.
spoken_opted_in: All right, we'll ring you with reminders again.
spoken_wrong_number: I'm sorry to have bothered you. We won't ring this number again.
spoken_meant_stop: Would you like us to stop ringing you?
spoken_meant_wrong_number: Have we got the wrong number?
spoken_too_many_messages: Sorry, that's too fast for me. Please wait a moment. In an emergency, dial {{emergency_number}}.

# The keys. call_key is for a choice that has no wording of its own.
call_key: For {{label}}, press {{key}}.
call_key_yes: For yes, press {{key}}.
call_key_no: For no, press {{key}}.
call_key_time_1: For the first one, press 1.
call_key_time_2: For the second, press 2.
call_key_visit_1: For the first, press 1.
call_key_visit_2: For the second, press 2.
call_key_visit_3: For the third, press 3.
call_key_other_times: For other times, press {{key}}.
call_key_new_booking: To book a visit, press {{key}}.
call_key_reschedule: To move a visit, press {{key}}.
call_key_cancel: To cancel, press {{key}}.
call_key_my_bookings: To hear your visits, press {{key}}.
call_key_price: For prices, press {{key}}.
call_key_come: If you'll be there, press {{key}}.
call_key_move: To move it, press {{key}}.
call_key_withdraw: To withdraw the request, press {{key}}.
call_key_recall: If I should stop trying, press {{key}}.
call_key_skip: To skip this, press {{key}}.
call_key_no_name: To give the name at reception instead, press {{key}}.
call_key_language: For English, press {{key}}.
call_key_person: For a person, press 0.
call_keys_phone: You can key the number in, and then press hash.
call_keys_number: You can key the number in, and then press hash.
call_keys_birth_date: You can key it in, with two digits for the day, two for the month, and four for the year.
call_keys_birth_date_month_first: You can key it in, with two digits for the month, two for the day, and four for the year.
call_keys_date: You can key it in, with two digits for the day and two for the month.
call_keys_date_month_first: You can key it in, with two digits for the month and two for the day.
call_skip: Skip
call_no_name: No name
call_unnamed: Caller {{digits}}
spoken_button_for_self: Yourself
spoken_button_for_child: A child
spoken_button_for_other: Another adult
spoken_button_change_nothing: None of these

# Booking.
spoken_format_short_day: EEEE d MMMM
spoken_format_weekday: EEEE
spoken_ask_service: What would you like to book?
spoken_ask_category: What would you like to book?
spoken_ask_patient_name: What's your name, please?
spoken_ask_guardian_name: A child needs to come with a parent or guardian. What's your name, or the name of whoever is coming?
spoken_ask_birth_date: What's your date of birth?
spoken_ask_birth_date_other: What's the patient's date of birth?
spoken_choice_line: "{{service}}."
spoken_button_more: More choices
spoken_wish_heard: ""
call_time: "{{day}} at {{time}} with {{doctor}}"
call_times_alike: "{{day}} at {{time}} or at {{other_time}}, with {{doctor}}"
call_times_same_day: "{{day}} at {{time}} with {{doctor}}, or at {{other_time}} with {{other_doctor}}"
call_times_same_doctor: "{{day}} at {{time}}, or {{other_day}} at {{other_time}}, with {{doctor}}"
call_doctor_at_branch: "{{doctor}} at {{branch}}"
spoken_offer: Let me see. I have {{times}}. {{question}}
spoken_offer_move: I can move it to {{times}}. {{question}}
spoken_offer_again: I have {{times}}. {{question}}
spoken_offer_nearest: I'm afraid nothing is free then. The nearest I have is {{times}}. {{question}}
spoken_time_noted: All right. {{day}} at {{time}}.
spoken_read_back_booking: |
  I'll read that back. {{service}} for {{patient_name}}, on {{day}} at {{time}}, with {{doctor}}, at {{address}}.
  {{details}}
  Price: {{price}}.
  {{extra_costs}}
  Shall I book it?
spoken_read_back_move: I'll read that back. The visit for {{patient_name}} moves from {{old_day}} at {{old_time}}, to {{day}} at {{time}}, with {{doctor}}, at {{address}}. Shall I move it?
spoken_read_back_cancel: "I have this visit for {{patient_name}}: {{service}}, on {{day}} at {{time}}, with {{doctor}}. Shall I cancel it?"
spoken_read_back_again: Sorry, I need you to hear it all before you answer.
spoken_read_back_button: Please say only yes, or press 1.
spoken_read_back_unsure: Nothing changes until you say yes. If something's wrong, tell me what.
read_back_not_heard: Sorry, the line isn't clear. Was that a yes?
spoken_booked: |
  That's booked. We'll see you on {{day}} at {{time}}.
  The booking number is {{booking_id}}.
spoken_after_booking: "{{after_booking}} {{preparation}}"
spoken_moved: |
  That's moved. We'll see you on {{day}} at {{time}}.
  The new booking number is {{booking_id}}.
spoken_session_booked: "• {{day}} at {{time}}"
spoken_session_line: "• {{day}} at {{time}}"
spoken_your_visit: "I have one visit, for {{patient_name}}: {{service}}, on {{day}} at {{time}}, with {{doctor}}, at {{address}}. The booking number is {{booking_id}}."
spoken_visit_line: "{{service}} for {{patient_name}}, on {{day}} at {{time}}, with {{doctor}}."
spoken_which_visit: |
  I have more than one.
  {{visits}}
  Which do you mean?
spoken_no_visits: I can't find an upcoming visit. Our staff can look for it if you press 0.
spoken_late_no_visit: I can't find a visit for today, so I've passed that on to reception.
spoken_late_noted: Thank you, I've told reception.
spoken_booking_unknown: Our diary hasn't answered, so I can't yet say whether {{day}} at {{time}} is yours. Our staff will call you to confirm.
spoken_cancel_unknown: Our diary hasn't answered, so I can't yet confirm that the visit on {{day}} is cancelled. Our staff will call you to confirm.
spoken_unsettled_withdrawing: I've stopped trying to cancel it. It may already have gone through, so our staff will call you.
spoken_approval_requested: I've asked our staff for {{day}} at {{time}}, and the time is held for you. It isn't booked yet. They will call you to confirm.
spoken_price_categories: We have a long list, so tell me which service you need.
spoken_more_services: There are more. Which one do you need?
spoken_no_answer: I'm afraid I don't know. For our staff, press 0.
spoken_no_price: I can't find that on our price list. For our staff, press 0.

# Who is calling.
call_ask_birth_date: To find the visit, what's the patient's date of birth?
call_wrong_birth_date: Sorry, that isn't the date that I have.
call_ask_birth_date_again: What's the date of birth?
handoff_caller_unknown: I'm sorry, I can't confirm who is calling, so our staff will have to help with that.
handoff_data_request: Our staff deal with requests about your data.

# Emergencies.
spoken_emergency: This may be an emergency. Please hang up now, and dial {{emergency_number}}. I've alerted our staff.
spoken_emergency_self_harm: I'm so sorry that things are this hard. Please hang up now and dial {{emergency_number}}, and ask somebody to stay with you. I've alerted our staff.
call_emergency_again: Please hang up, and dial {{emergency_number}} now.
call_emergency_transfer: If you stay on the line, I'll put you through to our staff.
spoken_alarm_possible: If this is an emergency, hang up now and dial {{emergency_number}}.
spoken_urgent: That shouldn't wait for a routine visit. If it gets worse, hang up and dial {{emergency_number}}.
spoken_urgent_closed: That shouldn't wait for a routine visit. {{out_of_hours}} If it gets worse, hang up and dial {{emergency_number}}.

# A person. Each reason is followed by the transfer, or by the offer to take a message.
spoken_handoff_asked_for_person: Of course.
spoken_handoff_angry: I'm sorry about this.
spoken_handoff_nurse: That's one for our nurse. If it's an emergency, hang up and dial {{emergency_number}}.
spoken_handoff_not_understood: I'm sorry, I'm not understanding you.
spoken_handoff_offers_refused: I'm sorry that none of those suit you. Our staff can look for a time with you.
spoken_handoff_too_many_switches: So that nothing gets mixed up, our staff had better take it from here.
spoken_handoff_stuck: I'm sorry, I can't get any further with this.
spoken_handoff_error: I'm sorry, something has gone wrong on our side. If it's an emergency, hang up and dial {{emergency_number}}.
spoken_handoff_late_change: The visit is too soon for me to change, so it still stands.
spoken_handoff_paused: I can't book that at the moment.
spoken_handoff_all: Our staff are taking all calls themselves just now.
spoken_handoff_flow: Our staff will help you with that.
spoken_crm_down: I'm sorry, I can't reach our diary just now.
spoken_crm_down_no_phone: I'm sorry, I can't reach our diary just now.
spoken_rule_max_open: This number already has as many visits as I can book.
spoken_course_over_the_limit: That course has more sessions than I can book, so I've booked nothing.
spoken_campaign_staff_will_change: I can't change that visit myself, so I've asked our staff to. It stands until they do.
spoken_staff_soon: Somebody will call you back soon.
spoken_staff_back: Somebody will call you back once we're open.
call_transferring: I'll put you through now. Please hold.
call_nobody_free: I'm afraid nobody can come to the phone just now.
call_closed: We're closed now, and open again on {{day}} at {{time}}.
call_ask_message: I can take a message, and we'll call you back. What's your name, and what is it about?
call_anything_to_add: I've got that. Is there anything to add?
call_go_on: Please go on.
call_message_taken: I'll pass that on.
call_number_noted: That's {{phone}}.
call_no_number: I have no number for you, so please ring again while we're open.

# Calls that the clinic makes. Nothing about a visit is said before the patient is on the phone.
call_greeting_outgoing: Hello, this is the automated assistant at {{clinic}}.
call_ask_for: Am I speaking to {{name}}?
call_ask_for_anyone: Are you the patient who gave us this number?
call_will_wait: Of course, I'll wait.
call_not_in: Thank you. Please ask them to ring {{clinic}} on {{clinic_phone}}. Goodbye.
call_machine_message: Hello, this is the automated assistant at {{clinic}}. Please ring us back on {{clinic_phone}}. Thank you.
call_nothing_to_say: I'm sorry to have troubled you. There's nothing that we need after all. Goodbye.
spoken_campaign_hello_new: Thank you.
spoken_campaign_hello_named: Thank you.
spoken_campaign_hello: Thank you.
spoken_campaign_yearly_check: "{{hello}} It's time for your yearly check. If you'd rather not get these calls, just say stop."
spoken_campaign_not_now: Of course.
spoken_reminder: |
  Thank you. I'm ringing to remind you of the visit for {{patient_name}}, on {{day}} at {{time}}, with {{doctor}}, at {{address}}.
  {{preparation}}
# These are never said. They are listened for, and $ ends the answer.
call_words_speaking: speaking $|that's me|it's me|this is he|this is she|this is him|this is her|you are $|it is $
call_words_wait: hold on|hang on|one moment|just a moment|just a minute|just a second|one second|I'll get|let me get|wait
call_words_line: slow down|slower|more slowly|too fast|speak up|louder|hear me|hear you|breaking up|bad line|are you there|are you still there|what was the first|what was the second|what was the other
call_words_not_in: not here|not in|not home|not at home|isn't here|is out|he's out|she's out|at work|husband|wife|mother|father|son|daughter
call_words_done: that's all|that's it|that's everything|that is all|that'll be all|nothing else|nothing more|all good|I'm good|I'm all set|I'm done|okay $|ok $|okay thanks|okay thank you|ok thanks|ok thank you
call_words_stop: stop calling|stop ringing|stop phoning|no more calls|take me off your list|don't call again|don't call me again|don't call me anymore|don't call me $|don't ring again|don't ring me again|do not call again|do not call me again|do not call me $
call_words_time_1: first time|first option
call_words_time_2: second time|second option
call_words_filler: the please thanks um uh oh
