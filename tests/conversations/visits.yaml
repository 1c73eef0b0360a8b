one: &one [{datetime: "2027-01-19 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]

conversations:
  - name: a move offers the same doctor first, filled up with others
    bookings: *one
    free:
      - {datetime: "2027-01-14 08:00", doctor: patel}
      - {datetime: "2027-01-14 09:00", doctor: patel}
      - {datetime: "2027-01-15 12:00", doctor: lee}
      - {datetime: "2027-01-16 13:00", doctor: lee}
    turns:
      - {say: "I have to reschedule", times: ["08:00", "12:00", "13:00"], says: [19 January]}
      - {say: "Saturday", says: [19 January, 16 January]}
      - {say: "yes", writes: [crm.create_booking, crm.cancel_booking], booked: ["2027-01-16 13:00"]}

  - name: a bare time moves the visit within its day
    bookings: *one
    turns:
      - {say: "can I move my appointment to 3pm", slots: {time_chosen: "2027-01-19 15:00"}}
      - {say: "no", replies: [what_to_change]}
      - {tap: Leave it, replies: [visit_kept], booked: ["2027-01-19 10:00"]}

  - name: asking for a new visit is no yes to a move
    bookings: *one
    turns:
      - {say: "can I move my appointment to 3pm", step: confirm}
      - {say: "book a check-up", booked: ["2027-01-19 10:00"]}

  - name: naming the old day is no wish for it
    bookings: *one
    turns:
      - {say: "I need to move my Tuesday appointment", replies: [offer_move], says: [14 January]}

  - name: cancelling turns into moving, and does not come back
    bookings: *one
    turns:
      - {say: "cancel my appointment", step: confirm}
      - {say: "actually, can I reschedule it instead", step: offer_time}
      - {say: "the second one"}
      - {say: "yes", writes: [crm.create_booking, crm.cancel_booking], step: done, never_says: [Shall I cancel]}

  - name: a yes that names another day cancels nothing
    bookings: *one
    turns:
      - {say: "cancel my appointment"}
      - {say: "yes, the one on Friday", step: confirm}
      - {tap: keep, replies: [visit_kept], booked: ["2027-01-19 10:00"]}

  - name: a stranger who gives the same name sees nothing
    bookings: *one
    turns:
      - {thread: b, say: "This is Nina Hart, when is my appointment?", replies: [no_visits], never_says: [19 January]}
      - {thread: b, say: "move my appointment", replies: [no_visits]}
      - {say: "when is my appointment?", says: [19 January, "10:00", Lee, Mill Lane]}

  - name: running late leaves a note, and the bot stays
    now: "2027-01-19T09:40"
    bookings: *one
    turns:
      - {say: "I'm running 10 minutes late, sorry", replies: [late_noted], calls: [desk.handoff], handoff: false}

  - name: a yes to having staff look a visit up hands over
    turns:
      - {say: "cancel my appointment", replies: [no_visits]}
      - {say: "yes please", handoff: asked_for_person}

  - name: a lone number is a place in the list, though it is also a day or an hour
    now: "2027-01-29T10:00"
    free: [{datetime: "2027-02-02 14:00", doctor: patel}, {datetime: "2027-02-03 11:00", doctor: patel}]
    bookings:
      - {datetime: "2027-02-02 14:00", doctor: lee, service_code: check_up, patient_name: Jo King}
      - {datetime: "2027-02-04 11:00", doctor: patel, service_code: skin_check, patient_name: Al King}
    turns:
      - {say: "I need to move a visit", replies: [which_visit]}
      - {say: "2", times: ["14:00", "11:00"]}
      - {say: "2", says: ["From: Thursday 4 February", "To: Wednesday 3 February"]}
