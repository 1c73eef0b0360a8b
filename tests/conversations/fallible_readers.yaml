# The same wish under different acts, quoted replies, and questions that fail. The acts are given.
one: &one
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
free: &free
  - {datetime: "2027-01-14 09:00", doctor: lee}
  - {datetime: "2027-01-18 14:00", doctor: lee}

conversations:
  - name: a time is chosen under any act
    free: *free
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service)"}
      - {acts: "#book book [Monday](when)", says: [18 January at 14:00], step: confirm}
      - {acts: "#yes ok [Thursday at 9](when)", says: [14 January at 09:00], step: confirm}
      - {acts: "#book book it", clear_yes: true, writes: [crm.create_booking]}

  - name: a yes that is not clear gets one plain question, and never opens the gate
    bookings: *one
    turns:
      - {acts: "#cancel cancel [Friday](old)"}
      - {acts: "#cancel I suppose it must go", replies: [read_back_plain, read_back_cancel]}
      - {acts: "#yes if you say so", clear_yes: false, replies: [not_understood, read_back_button]}
      - {acts: "#yes yes", writes: [crm.cancel_booking]}

  - name: a clear yes is vetoed by a detail that differs
    bookings: *one
    turns:
      - {acts: "#cancel cancel my visit"}
      - {acts: "#yes yes, the one with [Patel](doctor)", clear_yes: true}
      - {acts: "#yes yes #unsure I think", clear_yes: true, booked: ["2027-01-15 10:00"]}

  - name: an ok to some other reply agrees to no read-back
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)"}
      - {acts: "#late stuck on the bus", replies: [late_no_visit, read_back_booking]}
      - {acts: "#stop no texts please", replies: [opted_out]}
      - {acts: "#yes ok", booked: []}

  - name: asking whether we do it tomorrow is asking to book
    turns:
      - {acts: "#ask.services do you do [mole checks](service) [tomorrow](when)?", intent: new_booking, step: offer_time}

  - name: a yes that quotes the reminder does not cancel
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05", replies: [reminder]}
      - {acts: "#cancel cancel it", replies: [read_back_cancel]}
      - {acts: "#yes yes", quotes: A reminder, replies: [see_you], never_says: [Shall I cancel], booked: ["2027-01-15 10:00"]}

  - name: a yes that quotes an old read-back agrees to nothing, and one that quotes the open one does
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)"}
      - {acts: "#prefer make it [11](when)"}
      - {acts: "#yes yes", quotes: "09:00", replies: [quoted_earlier, read_back_booking]}
      - {acts: "#yes yes", quotes: "11:00", writes: [crm.create_booking], booked: ["2027-01-14 11:00"]}

  - name: a choice that quotes an earlier offer is from that offer
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow](when)"}
      - {acts: "#prefer and [Monday](when)?"}
      - {acts: "#pick [the first](choice)", quotes: 14 January, says: [14 January at 08:00]}

  - name: a question that fails is narrowed twice, and then goes to a person
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)", says: [What is your name]}
      - {acts: "#noise ggg", says: [I need the patient's first name], never_says: [What is your name]}
      - {acts: "#noise hhh", says: [send only], never_says: [What is your name, I need]}
      - {acts: "#noise jjj", handoff: not_understood}

  - name: a yes to three times asks which in other words
    turns:
      - {acts: "#book [check-up](service)"}
      - {acts: "#yes yes", says: [number of the time], never_says: [Which suits you, did not understand]}

  - name: the menu is not repeated in the same words, and is chosen by number
    turns:
      - {acts: "#noise ggg", says: [not sure what you need]}
      - {acts: "#noise hhh", says: ['1\. Book a visit'], never_says: [not sure what you need]}
      - {acts: "#pick [3](choice)", says: [£90]}

  - name: a button under an answer is chosen by its label
    bookings: *one
    turns:
      - {acts: "#list when am I in?"}
      - {acts: "#noise Move a visit", step: offer_time}

  - name: nothing asked, so no answer is missed
    turns:
      - {acts: "#ask.other zebra crossing thing", sure: false, never_says: [do not have an answer]}

  - name: a remark beside a yes does not undo the name
    variables: {patient_name: Jo King}
    turns:
      - {acts: "#book a [check-up](service) [tomorrow at 10](when)"}
      - {acts: "#correct that's a new doctor #yes but go on", slots: {patient_name: Jo King}, says: [Jo King]}

  - name: keeping a visit while dropping a second booking cancels nothing
    bookings: [{datetime: "2027-01-19 10:00", doctor: lee, service_code: check_up, patient_name: Jo King}]
    turns:
      - {acts: "#book a [skin check](service) [on Friday](when)"}
      - {acts: "#keep I'll stick with [Tuesday](old) #cancel no second one", replies: [never_mind]}

  - name: the day of the visit that is then cancelled asks for no booking
    bookings: [{datetime: "2027-01-14 14:00", doctor: lee, service_code: check_up, patient_name: Jo King}]
    turns:
      - {acts: "#book [tomorrow](not_when) is out #cancel take it off", says: ["14:00"]}
      - {say: "yes", writes: [crm.cancel_booking], step: done}

  - name: a bare ok after a doubt books nothing, and a yes then does
    variables: {patient_name: Jo King}
    turns:
      - {acts: "#book a [check-up](service) [tomorrow at 10](when)"}
      - {acts: "#unsure that is more than I thought"}
      - {say: "ok", writes: [], replies: [read_back_plain]}
      - {say: "yes", writes: [crm.create_booking]}

  - name: an age inside a remark is not asked for
    turns:
      - {acts: "#book a [check-up](service) for [my son](offspring) #aside he's [31](age) and lazy", replies: [offer]}

  - name: a day on which there is no visit is where the only one moves to
    bookings: [{datetime: "2027-01-15 12:00", doctor: lee, service_code: check_up, patient_name: Jo King}]
    turns:
      - {acts: "#move change it [Saturday](old) [at 11](when)", says: [Saturday 16 January at 11:00]}

  - name: a visit's hour does not add the other visit to its day
    bookings:
      - {datetime: "2027-01-15 12:00", doctor: lee, service_code: check_up, patient_name: Jo King}
      - {datetime: "2027-01-19 10:00", doctor: patel, service_code: skin_check, patient_name: Jo King}
    turns:
      - acts: "#move [Tuesday](old), [after 10](old) to [Saturday at 11](when) #keep leave [the second](which)"
        says: ["From: Tuesday"]

  - name: a new patient who says that we do not know them is no wrong number
    turns:
      - {acts: "#ask.price what is a [check-up](service)? #wrong_number you won't know me", says: ["£90"], never_says: [nothing more]}

  - name: a pasted link is opened, whatever it was taken for
    turns:
      - {acts: "#auto_reply https://t.me/clinic_bot?start=p-0123456789abcdef0123456789abcdef", replies: [link_no_good]}
