# Words that get their meaning from the rest of the message, or from the patient's other visits.
one: &one
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
two: &two
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
  - {datetime: "2027-01-19 14:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}
saturday: &saturday
  - {datetime: "2027-01-16 09:00", doctor: lee}
  - {datetime: "2027-01-16 11:00", doctor: lee}
  - {datetime: "2027-01-16 15:00", doctor: lee}

conversations:
  - name: a visit that is ruled out is not the one cancelled
    bookings: *two
    turns:
      - {acts: "#cancel drop a visit. #cancel Not the [Friday](old) one", says: [19 January], never_says: [15 January]}
      - {acts: "#yes yes", writes: [crm.cancel_booking], booked: ["2027-01-15 10:00"]}

  - name: ruling a visit out at the question does not turn a cancellation into a move
    bookings: *two
    turns:
      - {acts: "#cancel drop a visit", replies: [which_visit]}
      - {acts: "#move I said not [Friday](old), [the other](which)", replies: [read_back_cancel], says: [19 January]}

  - name: all except one leaves that one
    bookings:
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 14:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}
      - {datetime: "2027-01-21 14:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
    turns:
      - {acts: "#cancel drop [all of them](all) #cancel except [Friday](old)", says: [15 January at 10:00 stays]}
      - {acts: "#yes yes", writes: [crm.cancel_booking]}
      - {acts: "#yes yes", writes: [crm.cancel_booking], booked: ["2027-01-15 10:00"]}

  - name: not being there on a day names that day's visit
    bookings: *two
    turns:
      - {acts: "#cancel cancel, I'm not in on [Friday](old)", says: [15 January], never_says: [19 January]}

  - name: not just one rules nothing out
    bookings: *two
    turns:
      - {acts: "#cancel drop [both](all), #cancel not just [Friday](old)", says: ['15 January at 10:00, Dr']}

  - name: a move to straight after another visit
    bookings: *two
    turns:
      - acts: "#move put [Tuesday's](old) on [Friday](when) [straight after](next_to) my other one"
        says: ["From: Tuesday 19 January", "To: Friday 15 January at 10:30"]

  - name: the visit that a time is told by is not booked again
    bookings: *one
    turns:
      - acts: "#book a [mole check](service) [just before](next_to) my [check-up](service) on [Friday](when)"
        says: [Skin and mole check, "15 January at 09:30"]
        never_says: [One thing at a time]

  - name: some time after a visit is any time after it
    bookings: *one
    free: [{datetime: "2027-01-15 09:00", doctor: patel}, {datetime: "2027-01-18 12:00", doctor: patel}]
    turns:
      - {acts: "#book a [mole check](service) some time after my [check-up](service)", times: ["12:00"]}

  - name: a part of the day keeps the day of the visit that is named
    bookings: *one
    turns:
      - {acts: "#move shift [Friday's](old) to [the afternoon](when)", says: [15 January in the afternoon]}

  - name: a part of the day does not keep a day that is no good
    bookings: *one
    turns:
      - {acts: "#move [Friday](old) is no good, move it to [an afternoon](when)", says: [13 January]}

  - name: keeping the time with another doctor is a move
    bookings: *one
    turns:
      - acts: "#keep keep the time on [Friday](old) #book but with Dr [Patel](doctor)"
        says: ["To: Friday 15 January at 10:00, Dr Omar Patel"]

  - name: anything sooner is about the visit that they have
    bookings: *one
    turns:
      - {acts: "#book has anything [sooner](when) come up?", replies: [offer_move]}

  - name: days away are not offered
    turns:
      - {acts: "#aside I'm away until the 20th, #book so a [check-up](service) after that", says: [21 January], never_says: [13 January]}
      - {thread: b, acts: "#aside I'm away until the 20th. #book A [check-up](service) please", says: [21 January], never_says: [13 January]}

  - name: the other one is the time that is left
    free: *saturday
    turns:
      - {acts: "#book a [check-up](service) on [Saturday](when), I'm [Nina Hart](name)"}
      - {acts: "#prefer [9am](not_when) and [11am](not_when) clash #pick so [the other one](choice)", step: confirm, says: ["15:00"]}

  - name: too early counts from the time that is named
    free: *saturday
    turns:
      - {acts: "#book a [check-up](service) on [Saturday](when)"}
      - {acts: "#prefer 9am is too early, any other", times: ["11:00", "15:00"]}

  - name: a time that nothing negates is asked for, however it is marked
    free: *saturday
    turns:
      - {acts: "#book a [check-up](service) on [Saturday](when) #prefer [before 10](not_when) because I open the shop", times: ["09:00"]}
      - {thread: b, acts: "#book a [check-up](service) on [Saturday](when) #prefer not [earlier than 2pm](not_when)", times: ["15:00"]}
      - {thread: c, acts: "#book a [check-up](service) on [Saturday](when) #prefer I'm tied up [before 10](not_when) because of the shop", times: ["11:00", "15:00"]}

  - name: a reason after the answer neither rules it out nor replaces it
    free: *saturday
    turns:
      - {acts: "#book a [check-up](service) on [Saturday](when), I'm [Nina Hart](name)"}
      - {acts: "#prefer [9am](not_when), he naps at [lunchtime](not_when)", step: confirm, says: ["09:00"]}
      - {thread: b, acts: "#book a [check-up](service) on [Saturday](when), I'm [Al Hart](name)"}
      - {thread: b, say: "3pm, he won't be up for 11", step: confirm, says: ["15:00"]}

  - name: narrower days stand against a range that is ruled out
    free: *saturday
    turns:
      - {acts: "#book [this week](not_when) is hectic, a [check-up](service) on [Saturday](when) then", replies: [offer]}

  - name: an errand elsewhere is no service to book
    turns:
      - say: "Hi, I'm off work on Friday but I have the dentist at 9, so could I get a check-up after lunch? Name's Tom Hale"
        says: [15 January in the afternoon]

  - name: an hour to be rung at starts no booking, and needing no visit cancels none
    turns:
      - say: "I had bloods done last Thursday and nobody's got back to me. Could someone ring me with the results, after 5 as I teach. Mark Owen 07700 900123"
        never_says: [Which service]
      - thread: b
        acts: "#request.prescription I need my inhaler again before Monday. #cancel No appointment needed. #give [Al Hart](name)"
        never_says: [cannot find]

  - name: a word for the doctor is passed on while the move goes ahead
    clinic: ent-ru
    bookings:
      - {datetime: "2027-01-15 10:00", doctor: orlov, service_code: primary_lor, patient_name: Нина Орлик}
    turns:
      - {acts: "#move перенесите на [понедельник после четырёх](when)"}
      - say: "в четыре, и передайте врачу что я бросила капли"
        replies: [message_passed]
        calls: [desk.handoff]
        step: confirm

  - name: being late for tomorrow's visit answers its reminder
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05"}
      - {acts: "#late yes but I may be ten minutes late", replies: [late_noted], never_says: [cannot find]}

  - name: a couple are each named and booked once
    turns:
      - acts: "#book [check-ups](service) for [me](self) and [my wife](relative) on [Monday morning](when). #give I'm [Al Hart](writer) and she's [Nina Hart](writer)"
      - {acts: "#prefer [9:30](when) #book and her [right after](next_to)", says: ["Patient: Al Hart"]}
      - {acts: "#yes yes", writes: [crm.create_booking], says: ["Patient: Nina Hart"]}
      - {acts: "#yes yes", writes: [crm.create_booking], booked: ["2027-01-18 09:30", "2027-01-18 10:00"], never_says: [Now for]}

  - name: a time for both holds for the first too
    turns:
      - acts: "#book a [check-up](service) for [me](self) #book and a [mole check](service) for [my wife](relative), #prefer both [on Monday](when)"
        says: [18 January]
        never_says: [13 January]

  - name: a Russian weekday adjective names a visit
    clinic: ent-ru
    bookings: &two_ru
      - {datetime: "2027-01-15 10:00", doctor: belov, service_code: primary_lor, patient_name: Нина Орлик}
      - {datetime: "2027-01-19 14:00", doctor: orlov, service_code: endoscopy, patient_name: Нина Орлик}
    turns:
      - {acts: "#cancel отмените [пятничный](old) приём", replies: [read_back_cancel], says: [15 января]}

  - name: a Russian amount may follow its unit
    clinic: ent-ru
    bookings: *two_ru
    turns:
      - {acts: "#move сдвиньте [эндоскопию](service) [часа на два позже](shift)", says: ["Будет: .*16:00"]}

  - name: the preposition of a companion starts no range of days
    clinic: ent-ru
    turns:
      - acts: "#book я [Нина Орлик](name), к [лору](service), приду с [мужем](relative) [в понедельник](when)"
        never_says: [19 января]
        says: [18 января]

  - name: Telex keys that were left as letters are read
    clinic: derma-vi
    turns:
      - {say: "đawtj lichj soi da thuws bayr lúc 9h", says: ["09:00 Thứ Bảy"]}
      - {say: "Max Rox", says: [Max Rox]}
      - {say: "ddoongf ys", writes: []}
