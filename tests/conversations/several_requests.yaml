# One message with several requests, or a request with its reasons. The acts are given.
two: &two
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
  - {datetime: "2027-01-19 11:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}
one: &one
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}

conversations:
  - name: the visit to keep is not the one that is cancelled
    bookings: *two
    turns:
      - acts: "#keep [Tuesday](old) is still fine #cancel but strike the rest"
        says: ['19 January at 11:00 stays', '15 January at 10:00, Dr Hannah Lee\s+Shall I cancel']
      - {acts: "#yes do", writes: [crm.cancel_booking], booked: ["2027-01-19 11:00"]}

  - name: a cancellation and a move each get their own read-back
    bookings: *two
    turns:
      - acts: "#cancel drop [Friday](old) #move and shift [the skin check](service) to [Thursday 21st at 3pm](when)"
        replies: [put_off, read_back_cancel]
      - {acts: "#yes yes", writes: [crm.cancel_booking], replies: [cancelled, next_task, read_back_move]}
      - {acts: "#yes yes", writes: [crm.create_booking, crm.cancel_booking], booked: ["2027-01-21 15:00"]}

  - name: a no to the first of two cancellations still leads to the second
    bookings: *two
    turns:
      - {acts: "#cancel scrap [both](all) visits", says: [15 January], replies: [put_off]}
      - {acts: "#keep leave that one", replies: [visit_kept, read_back_cancel], says: [19 January]}
      - {acts: "#yes yes", writes: [crm.cancel_booking], booked: ["2027-01-15 10:00"]}

  - name: both, in answer to which visit
    bookings: *two
    turns:
      - {acts: "#cancel I must cancel", replies: [which_visit]}
      - {acts: "#pick [the pair of them](all)", says: [15 January]}
      - {tap: first, writes: [crm.cancel_booking], says: [19 January]}
      - {tap: first, writes: [crm.cancel_booking], booked: []}

  - name: a yes with a further request does both, in order
    bookings: *two
    turns:
      - {acts: "#cancel cancel [Friday](old)"}
      - acts: "#yes yes, #cancel and [Tuesday](old) as well"
        clear_yes: true
        writes: [crm.cancel_booking]
        booked: ["2027-01-19 11:00"]
        replies: [cancelled, read_back_cancel]

  - name: a request that a reader split in two is one request
    turns:
      - acts: "#book I'd like an appointment, #book [a check-up](service) #prefer [on Monday](when) #prefer [mornings](when) suit me"
        says: [Monday 18 January in the morning]
        never_says: [One thing at a time, 19 January, '1[2-7]:\d\d']

  - name: cancel this and put me down for that is a move
    bookings: *one
    turns:
      - {acts: "#cancel scrub [Friday](old) #book and put me in [Monday at 9](when)", replies: [read_back_move], intent: reschedule}

  - name: the old day under the wrong role still finds the visit
    bookings: *two
    turns:
      - acts: "#move change [Tuesday](when), #prefer I'd like [Wednesday 20th at 9](when)"
        says: ['From: Tuesday 19 January', 'To: Wednesday 20 January at 09:00']

  - name: the new day under the wrong role is still the wish
    bookings: *one
    turns:
      - {acts: "#move make it [Monday at 9](old)", says: ['To: Monday 18 January at 09:00']}

  - name: a day with no visit is pointed out
    bookings: *one
    turns:
      - {acts: "#cancel cancel [Monday](old)", replies: [no_visit_then, read_back_cancel]}

  - name: a reader's doubt about the visit makes the bot ask which
    bookings: *two
    turns:
      - {acts: "#cancel forget [Friday](old)", sure: false, replies: [which_visit]}

  - name: mine and my son's are told apart
    bookings:
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 11:00", doctor: novak, service_code: child_visit, patient_name: Leo Hart}
    turns:
      - {acts: "#cancel cancel [my son](offspring)'s", says: ['Patient: Leo']}
      - {acts: "#no no, #cancel I meant [mine](self)", says: ['Patient: Nina']}

  - name: leave it, after a no to a move, keeps the visit
    bookings: *one
    turns:
      - {acts: "#move [another doctor](other_doctor) at the [same time](shift)?", says: ['To: Friday 15 January at 10:00, Dr Omar']}
      - {acts: "#no no", replies: [what_to_change]}
      - {acts: "#keep leave it be", replies: [visit_kept]}

  - name: a goodbye is not pressed for an answer, and a later ok books nothing
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)"}
      - {acts: "#bye must dash", replies: [goodbye_unfinished]}
      - {acts: "#yes ok", replies: [read_back_booking]}

  - name: moved by hours
    bookings: *one
    turns:
      - {acts: "#move could we do [two hours later](shift)", says: ['To: Friday 15 January at 12:00']}
      - {acts: "#prefer no, [half an hour earlier](shift) than that", says: ['To: Friday 15 January at 11:30']}
      - {acts: "#yes lovely", writes: [crm.create_booking, crm.cancel_booking], never_says: [cancelled]}

  - name: a shift outlives the question of which visit
    bookings: *two
    turns:
      - {acts: "#move put it off [by two weeks](shift)", replies: [which_visit]}
      - {acts: "#pick [Tuesday's](when)", says: ['To: Tuesday 2 February at 11:00']}

  - name: the same hour next week is the same weekday
    clinic: ent-ru
    bookings: [{datetime: "2027-01-14 15:00", doctor: belov, service_code: primary_lor, patient_name: Лев Громов}]
    turns:
      - {acts: "#book давайте [в то же время](shift) [на следующей неделе](when)", intent: reschedule, says: ['Будет: 21 января.*15:00']}

  - name: sooner offers only what is before the visit
    bookings: *one
    free: [{datetime: "2027-01-14 16:00", doctor: lee}, {datetime: "2027-01-18 09:00", doctor: lee}]
    turns:
      - {acts: "#move anything [sooner](shift)?", times: ["16:00"]}

  - name: a second booking becomes a move
    bookings: *one
    turns:
      - {acts: "#book [check-up](service) [Monday at 9](when) please", replies: [already_has_visit]}
      - {acts: "#move oh, move that one then", says: ['From: Friday 15 January', 'To: Monday 18 January at 09:00']}
      - {acts: "#move yes move it", clear_yes: true, writes: [crm.create_booking, crm.cancel_booking], booked: ["2027-01-18 09:00"], step: done}

  - name: a patient is not booked with two doctors at once
    bookings: *one
    turns:
      - {acts: "#book [skin check](service) on [Friday at 10](when)", replies: [clash], step: offer_time, never_says: ['\d\. .*10:00']}

  - name: a parent and a child from one message
    variables: {patient_name: Nina Hart}
    turns:
      - acts: "#book [a check-up](service) for [me](self) [on Monday at 9](when) #book and one for [my boy](offspring) [Leo Hart](name), [7](age) #give my number is [07700 900123](phone)"
        replies: [put_off, read_back_booking]
        says: ['Patient: Nina Hart', booking for Leo Hart]
      - acts: "#yes yes"
        writes: [crm.create_booking]
        says: ['Patient: Leo Hart', "Children's", 18 January at 09:30, 'guardian: Nina Hart']
      - {acts: "#yes yes", writes: [crm.create_booking], booked: ["2027-01-18 09:00", "2027-01-18 09:30"]}

  - name: two people in one clause
    turns:
      - {acts: "#book [check-ups](service) for [me](self) and [my wife](relative), [Monday at 9](when)", replies: [put_off]}
      - {acts: "#give [Tom Hart](name)"}
      - {acts: "#yes yes", writes: [crm.create_booking], says: ["patient's name"]}
      - {acts: "#give [Nina Hart](name)", says: ['Patient: Nina Hart', 18 January at 09:30]}

  - name: a cancellation does not wait for the person who was asked for
    bookings: *one
    turns:
      - {acts: "#cancel call off [Friday](old) #request.person and have somebody ring me", handoff: asked_for_person, replies: [read_back_cancel]}
      - {acts: "#yes yes", writes: [crm.cancel_booking]}

  - name: what is taken back in the same breath is not started
    turns:
      - {acts: "#book [check-up](service) [tomorrow](when) #never_mind actually scratch that", times: [], replies: [all_right]}

  - name: what was told before the booking is not asked again
    turns:
      - {acts: "#greet Morning, #give this is [Nina Hart](name)."}
      - {acts: "#symptom I've had [a cough](symptom) for weeks #prefer I can never do [Thursdays](not_when)", replies: [symptom_heard], intent: medical_question}
      - {acts: "#yes go on then", slots: {patient_name: Nina Hart, service: check_up}, says: [not on Thursday], never_says: [14 January]}
      - {tap: first, replies: [read_back_booking]}

  - name: a trouble with a wish to be seen is a booking
    turns:
      - {acts: "#symptom [my knee aches](symptom) #book who can see me [tomorrow](when)?", intent: new_booking, step: offer_time, never_says: [medical advice]}

  - name: each question beside a yes to a reminder is answered
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05", replies: [reminder]}
      - {acts: "#coming see you then. #ask.phone What's your number? #ask.duration How long will it take?", replies: [see_you, phone], says: [30 minutes]}

  - name: cannot come, with a lower bound, is a move
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05"}
      - acts: "#absent oh dear, no. #prefer I'm abroad [until 20 January](not_when)"
        step: offer_time
        never_says: ['\d\. \w+ 1\d January']

  - name: a yes to a reminder that names another hour confirms nothing
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05"}
      - {acts: "#yes yes but [at 3pm](when)", says: ['To: Friday 15 January at 15:00'], never_says: [We will see you]}

  - name: a reminder of one visit does not take the cancellation of another
    bookings: *two
    turns:
      - {advance_to: "2027-01-14T10:05", says: [15 January]}
      - {acts: "#coming I'll be in. #cancel But drop [Tuesday](old)", replies: [see_you, read_back_cancel], says: ['19 January at 11:00, Dr']}

  - name: a charge for cancelling is not the visit's price
    bookings: *one
    turns:
      - {acts: "#cancel cancel it"}
      - {acts: "#ask.fee will that cost me anything?", source: "policies/*", never_says: [£90], step: confirm}

  - name: a booking takes the service that a question in the same message names
    variables: &nina {patient_name: Nina Hart}
    free: &mixed_week [{datetime: "2027-01-14 09:00", doctor: lee}, {datetime: "2027-01-15 10:30", doctor: patel}, {datetime: "2027-01-15 16:00", doctor: lee}, {datetime: "2027-01-16 09:30", doctor: novak}, {datetime: "2027-01-16 11:00", doctor: lee}, {datetime: "2027-01-16 13:30", doctor: patel}]
    turns:
      - {acts: "#ask.price what does [a mole check](service) cost #book and is there room [on Friday](when)?", says: ["120"], times: ["10:30"]}

  - name: a booking takes the doctor and the day that a question in the same message names
    variables: *nina
    free: *mixed_week
    turns:
      - {acts: "#ask.hours is Dr [Lee](doctor) in [on Saturday](when)? #book I'd like to see her", times: ["11:00"]}

  - name: a second patient who is given no service has the first one's
    variables: *nina
    free: *mixed_week
    turns:
      - {acts: "#book [a check-up](service) for [me](self) [tomorrow at 9](when) #book and one for [my aunt](relative) [Jo Marsh](name) [on Friday at 4](when)", step: confirm}
      - {say: "yes", writes: [crm.create_booking], step: confirm, says: [Jo Marsh, "16:00"]}

  - name: two patients in one clause each have their own time
    variables: *nina
    free: *mixed_week
    turns:
      - {acts: "#book [check-ups](service), [me](self) [tomorrow at 9](when), [my aunt](relative) [Jo Marsh](name) [on Friday at 4](when)", step: confirm, says: ["09:00"]}
      - {say: "yes", writes: [crm.create_booking], step: confirm, says: [Jo Marsh, "16:00"]}

  - name: a name before the child's is the parent's
    free: *mixed_week
    turns:
      - {acts: "#give it's [Kerry Doyle](name), [07700 900321](phone). #give [My](offspring) [little](child) [girl](offspring) [Maisie Doyle](name) is [4](age) #book is there anything [on Saturday](when)?", times: ["09:30"], slots: {patient_name: Maisie Doyle, guardian_name: Kerry Doyle}}

  - name: the day of the visit to move outweighs a vague word for the one to keep
    free: *mixed_week
    bookings:
      - {datetime: "2027-01-15 12:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
    turns:
      - {acts: "#move [Tuesday's](old) to [Saturday at 11](when) #keep leave [the second one](which)", says: [From.*19 January]}

  - name: the day after a visit is a day later
    free: *mixed_week
    bookings: [{datetime: "2027-01-15 11:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {acts: "#move can it be [the day after](shift)?", says: [Saturday 16 January, "11:00"]}

  - name: a procedure is cancelled, and the consultation is moved
    clinic: ent-ru
    bookings:
      - {datetime: "2027-01-15 12:00", doctor: orlov, service_code: primary_lor, patient_name: Нина Гусева}
      - {datetime: "2027-01-19 10:00", doctor: orlov, service_code: endoscopy, patient_name: Нина Гусева}
    turns:
      - {acts: "#cancel уберите [эндоскопию](service), #move а приём давайте [в четверг в 15:00](when)", says: [Эндоскопия, Отменить]}
      - {acts: "#yes да", writes: [crm.cancel_booking], says: [Было.*15 января]}

  - name: a yes that also asks for a receipt books, and staff hear of the receipt
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 11](when)", step: confirm}
      - {acts: "#yes yes please #request.document and I'll need a receipt", writes: [crm.create_booking], tells_staff: [request_document]}

  - name: the name in the reason tells whose visit to cancel
    bookings:
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 11:00", doctor: novak, service_code: child_visit, patient_name: Leo Hart}
    turns:
      - {acts: "#aside Leo's well again #cancel so please cancel", replies: [read_back_cancel], says: [19 January]}
