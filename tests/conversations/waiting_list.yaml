full: &full
  free: []
  bookings: [{datetime: "2027-01-19 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]

conversations:
  - name: the first to confirm gets the time, and the other is told
    <<: *full
    turns:
      - {thread: b, say: "A check-up please, I'm Omar Reed", replies: [ask_waiting_list]}
      - {thread: b, say: "yes", replies: [waiting_joined]}
      - {thread: c, say: "A check-up please, I'm Ida Wolf"}
      - {thread: c, tap: waiting list}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: b, advance_to: "2027-01-13T10:01", times: ["10:00"]}
      - {thread: c, advance_to: "2027-01-13T10:02", times: ["10:00"]}
      - {thread: c, say: "yes", says: [Ida Wolf]}
      - {thread: b, advance_to: "2027-01-13T10:03", silent: true}
      - {thread: c, say: "yes", writes: [crm.create_booking]}
      - {thread: b, advance_to: "2027-01-13T10:04", replies: [waiting_time_gone], times: []}
      - {thread: c, advance_to: "2027-01-13T12:00", silent: true}

  - name: a time in the hour that the clocks repeat is offered once, and its loss is told
    now: "2027-10-27T10:00"
    config: {hours: {mon-sun: 00:00-24:00}}
    free: []
    bookings: [{datetime: "2027-10-31 01:30", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {thread: b, say: "A check-up please, I'm Omar Reed", replies: [ask_waiting_list]}
      - {thread: b, say: "yes", replies: [waiting_joined]}
      - {thread: c, say: "A check-up please, I'm Ida Wolf"}
      - {thread: c, tap: waiting list}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: b, advance_to: "2027-10-27T10:01", times: ["01:30"]}
      - {thread: b, advance_to: "2027-10-27T10:45", silent: true}
      - {thread: c, say: "yes", says: [Ida Wolf]}
      - {thread: c, say: "yes", writes: [crm.create_booking]}
      - {thread: b, advance_to: "2027-10-27T10:46", replies: [waiting_time_gone], times: []}

  - name: only the first few are told at first
    <<: *full
    config: {waiting_list: {offer_to: 1}}
    turns:
      - {thread: b, say: "A check-up please"}
      - {thread: b, tap: waiting list}
      - {thread: c, advance_to: "2027-01-13T10:01", silent: true}
      - {thread: c, say: "A check-up please"}
      - {thread: c, tap: waiting list}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: c, advance_to: "2027-01-13T10:20", silent: true}
      - {thread: c, advance_to: "2027-01-13T10:40", times: ["10:00"]}

  - name: nobody is woken at night
    <<: *full
    now: "2027-01-13T22:00"
    turns:
      - {thread: b, say: "A check-up please"}
      - {thread: b, tap: waiting list}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: b, advance_to: "2027-01-14T07:59", silent: true}
      - {thread: b, advance_to: "2027-01-14T08:00", times: ["10:00"]}

  - name: a time outside the wish, or after the entry has expired, is not offered
    <<: *full
    config: {waiting_list: {expires: 1d}}
    turns:
      - {thread: b, say: "A check-up on Friday please"}
      - {thread: b, tap: waiting list}
      - {thread: c, say: "A check-up please"}
      - {thread: c, tap: waiting list}
      - {advance_to: "2027-01-14T12:00", silent: true}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: b, advance_to: "2027-01-14T13:00", silent: true}
      - {thread: c, advance_to: "2027-01-14T13:01", silent: true}

  - name: a patient can leave the list
    <<: *full
    turns:
      - {thread: b, say: "A check-up please"}
      - {thread: b, tap: waiting list}
      - {thread: b, tap: Leave, replies: [waiting_left]}
      - {say: "cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}
      - {thread: b, advance_to: "2027-01-13T12:00", silent: true}
