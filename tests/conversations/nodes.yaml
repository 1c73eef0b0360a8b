# The shipped flow that has a node of every kind.
conversations:
  - name: the visit suits, and the insurer covers it
    bookings: &visit
      - {datetime: 2027-01-15 10:00, doctor: patel, service_code: check_up, patient_name: Nina Hart}
    variables: {policy: P-17}
    turns:
      - {start: visit_check, step: ask, says: [Dr Omar Patel, "10:00"], never_says: a while yet}
      - {say: "Yes, I'll be there", step: done, calls: [insurance], says: covers this visit}

  - name: the insurer says no
    bookings: *visit
    variables: {policy: P-17}
    functions: {insurance: {cover: {active: false}}}
    turns:
      - {start: visit_check}
      - {say: "yes", step: done, says: [does not cover, £90]}

  - name: the insurer is down, and the visit is confirmed all the same
    bookings: *visit
    variables: {policy: P-17}
    functions: {insurance: null}
    turns:
      - {start: visit_check}
      - {say: "yes", steps: [cover, will_come, done], never_says: insurance}

  - name: a new day with the same doctor moves the visit
    bookings: *visit
    turns:
      - {start: visit_check}
      - {say: "No, Monday is better, same doctor", step: offer_time, slots: {doctor_preference: patel}, says: Monday}
      - {tap: first, step: confirm}
      - {say: "yes", writes: [crm.create_booking, crm.cancel_booking], booked: ["2027-01-18 08:00"]}

  - name: a far visit, an unclear answer, and then one in Russian
    bookings:
      - {datetime: 2027-01-28 10:00, doctor: lee, service_code: check_up, patient_name: Nina Hart}
    turns:
      - {start: visit_check, says: a while yet}
      - {say: purple monkeys, step: ask}
      - {say: "Лучше в понедельник, к тому же врачу", step: offer_time, slots: {doctor_preference: lee}}
