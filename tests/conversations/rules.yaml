check_up: &check_up {name: General check-up, price: 90, doctors: [lee, patel], aliases: [check-up]}
skin: &skin {name: Skin check, price: 120, doctors: [patel], aliases: [mole check]}
child: &child {name: Children's appointment, price: 70, doctors: [novak], for_children: true}
nina: &nina {datetime: "2027-01-14 09:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}

conversations:
  - name: a service has its ages
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, ages: {min: 40}}, child_visit: *child}}
    turns:
      - {say: "Book a skin check on Friday at 10, I'm Nina Hart", replies: [ask_age], times: []}
      - {say: "25", replies: [rule_age], handoff: rule, booked: []}
      - {thread: b, say: "Book a skin check on Friday at 10, I'm Omar Reed", replies: [ask_age]}
      - {thread: b, say: "40", step: confirm}
      - {thread: b, say: "yes", writes: [crm.create_booking]}

  - name: a doctor has their ages
    config:
      doctors:
        lee: {name: Dr Hannah Lee, ages: {max: 64}}
        patel: {name: Dr Omar Patel, ages: {max: 79}}
        novak: {name: Dr Eva Novak}
    turns:
      - {say: "Book a check-up with Dr Lee on Friday"}
      - {say: "70", replies: [doctor_unavailable, offer], says: [Patel], never_says: ['\d\d.*Lee']}
      - {thread: b, say: "Book a check-up on Friday"}
      - {thread: b, say: "85", replies: [rule_age], handoff: rule, times: []}

  - name: a birth date counts over the age that was said
    config:
      booking: {require: [birth_date]}
      services: {check_up: *check_up, skin_check: {<<: *skin, ages: {min: 40}}, child_visit: *child}
    turns:
      - {say: "Book a skin check on Friday at 10, I'm Nina Hart"}
      - {say: "45", replies: [ask_birth_date]}
      - {say: "3 March 1999", replies: [rule_age], handoff: rule, booked: []}

  - name: a service needs an earlier visit, by the same patient
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, after: [check_up]}, child_visit: *child}}
    bookings: [*nina]
    turns:
      - {thread: b, say: "Book a skin check on Friday at 10, I'm Nina Hart", replies: [rule_earlier_visit], handoff: rule}
      - {thread: b, say: "yes", silent: true}
      - {say: "Book a skin check on Friday at 10", step: confirm}
      - {say: "yes", writes: [crm.create_booking]}

  - name: a visit that comes later is no earlier visit
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, after: [check_up]}, child_visit: *child}}
    bookings: [*nina]
    turns:
      - {say: "Book a skin check today at 15:00", replies: [rule_earlier_visit], handoff: rule}

  - name: only staff book a service, and its price is still told
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, staff_only: true}, child_visit: *child}}
    turns:
      - {say: "How much is a skin check?", says: [£120], handoff: false}
      - {say: "Book a skin check on Friday at 10, I'm Nina Hart", replies: [rule_staff_only], handoff: staff_only, times: []}

  - name: two doctors share one room
    config: {services: {check_up: {<<: *check_up, uses: room}, skin_check: {<<: *skin, uses: room}, child_visit: *child}}
    bookings: [*nina]
    turns:
      - {thread: b, say: "Book a skin check tomorrow at 9, I'm Omar Reed", replies: [offer_nearest], never_says: ["09:00"]}

  - name: a service has its notice period
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, notice: 2d}, child_visit: *child}}
    turns:
      - {say: "Book a skin check tomorrow at 10, I'm Nina Hart", replies: [notice_needed, offer_nearest], never_says: ['\d\. Thu']}
      - {thread: b, say: "Book a check-up tomorrow at 10, I'm Omar Reed", step: confirm}

  - name: the notice period runs out during the read-back
    turns:
      - {say: "Book a check-up today at 11, I'm Nina Hart", step: confirm}
      - {advance_to: "2027-01-13 10:20", silent: true}
      - {say: "yes", replies: [notice_needed], step: offer_time, booked: []}

  - name: after the cut-off, cancelling goes to staff
    config: {booking: {cancel_cutoff: 24h}}
    bookings: [*nina]
    turns:
      - {say: "Cancel my appointment", replies: [handoff_late_change], handoff: late_change, booked: ["2027-01-14 09:00"]}

  - name: after the cut-off, moving goes to staff before any time is offered
    config: {booking: {cancel_cutoff: 24h}}
    bookings: [*nina]
    turns:
      - {say: "Move my appointment to Friday", replies: [handoff_late_change], times: [], booked: ["2027-01-14 09:00"]}

  - name: before the cut-off, the patient cancels
    config: {booking: {cancel_cutoff: 12h}}
    bookings: [*nina]
    turns:
      - {say: "Cancel my appointment"}
      - {say: "yes", writes: [crm.cancel_booking]}

  - name: open bookings are limited, and a move is no new one
    config: {booking: {max_open: 1}}
    bookings: [*nina]
    turns:
      - {say: "Move my appointment to Friday at 10"}
      - {say: "yes", writes: [crm.create_booking, crm.cancel_booking]}
      - {say: "Book a skin check on Monday at 10", replies: [rule_max_open], handoff: rule, booked: ["2027-01-15 10:00"]}

  - name: a second booking of one service comes with a warning
    bookings: [*nina]
    turns:
      - {say: "Book a check-up on Friday at 10", replies: [already_has_visit, read_back_booking]}

  - name: a request holds its time, and lapses
    config: {booking: {approval: true}}
    free: [{datetime: "2027-01-15 10:00", doctor: lee}]
    turns:
      - {say: "Book a check-up on Friday at 10, I'm Nina Hart"}
      - {say: "yes", replies: [approval_requested], never_says: [booked], booked: []}
      - {advance_to: "2027-01-14 09:50", silent: true}
      - {thread: b, say: "Book a check-up on Friday at 10, I'm Omar Reed", replies: [no_times]}
      - {advance_to: "2027-01-14 10:01", replies: [approval_lapsed], booked: []}
      - {thread: c, say: "Book a check-up on Friday at 10, I'm Omar Reed", step: confirm}

  - name: a request does not lapse in the night
    now: "2027-01-13 23:00"
    config: {booking: {approval: true}}
    turns:
      - {say: "Book a check-up on Monday at 10, I'm Nina Hart"}
      - {say: "yes", replies: [approval_requested, staff_back]}
      - {advance_to: "2027-01-15 07:59", silent: true}
      - {advance_to: "2027-01-15 08:01", replies: [approval_lapsed]}

  - name: approval is for one service only
    config: {services: {check_up: *check_up, skin_check: {<<: *skin, approval: true}, child_visit: *child}}
    turns:
      - {say: "Book a skin check on Friday at 10, I'm Nina Hart"}
      - {say: "yes", replies: [approval_requested]}
      - {thread: b, say: "Book a check-up on Friday at 11, I'm Omar Reed"}
      - {thread: b, say: "yes", writes: [crm.create_booking]}

  - name: requests count as open bookings
    config: {booking: {approval: true, max_open: 1}}
    turns:
      - {say: "Book a check-up on Friday at 10, I'm Nina Hart"}
      - {say: "yes", replies: [approval_requested]}
      - {say: "Book a skin check on Monday at 10, I'm Nina Hart", replies: [rule_max_open]}

  - name: a patient withdraws a request
    config: {booking: {approval: true}}
    free: [{datetime: "2027-01-15 10:00", doctor: lee}]
    turns:
      - {say: "Book a check-up on Friday at 10, I'm Nina Hart"}
      - {say: "yes"}
      - {say: "Cancel my appointment", replies: [approval_waiting, approval_how_to_change], never_says: [cannot find]}
      - {tap: Withdraw, replies: [approval_withdrawn]}
      - {thread: b, say: "Book a check-up on Friday at 10, I'm Omar Reed", step: confirm}
      - {advance_to: "2027-01-14 12:00", silent: true}

  - name: a move that lapses leaves the old visit
    config: {booking: {approval: true, approval_lapses: 2h}}
    bookings: [{<<: *nina, datetime: "2027-01-20 09:00"}]
    turns:
      - {say: "Move my appointment to Friday at 10"}
      - {say: "yes", replies: [approval_requested]}
      - {advance_to: "2027-01-13 12:01", replies: [approval_lapsed, approval_old_stands], booked: ["2027-01-20 09:00"]}
