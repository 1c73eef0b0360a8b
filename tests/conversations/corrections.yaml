conversations:
  - name: a time of another doctor, tapped from an old list, does not block going back to the first
    free: [{datetime: "2027-01-14 09:00", doctor: lee}, {datetime: "2027-01-15 12:00", doctor: patel}, {datetime: "2027-01-15 13:00", doctor: patel}]
    turns:
      - {say: "A check-up please, my name is Nina Hart"}
      - {say: "I'd like Dr Patel", times: ["12:00", "13:00"]}
      - {tap: "09:00", says: [Dr Hannah Lee], step: confirm}
      - {say: "Sorry, I'd rather have Dr Patel", says: [Patel], never_says: [Hannah Lee]}

  - name: at a cancellation's read-back, another visit's day means that visit
    bookings: &two
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 11:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
    turns:
      - {say: Cancel my visit on Friday, says: [15 January]}
      - {say: "No, not that one, the one on 19 January", says: [19 January], never_says: [15 January]}
      - {say: "yes", writes: [crm.cancel_booking], booked: ["2027-01-15 10:00"]}

  - name: a move is turned to the other visit, and keeps its new time
    bookings: *two
    free: [{datetime: "2027-01-21 09:00", doctor: lee}, {datetime: "2027-01-21 12:00", doctor: lee}]
    turns:
      - {say: I need to move my appointment}
      - {tap: first}
      - {tap: "12:00", says: [15 January]}
      - {say: "I meant my other visit, on Tuesday", says: [19 January, "12:00"], never_says: [15 January]}
      - {say: "yes", writes: [crm.create_booking, crm.cancel_booking], booked: ["2027-01-15 10:00", "2027-01-21 12:00"]}

  - name: the other visit may be for another service, and be named before a time is chosen
    bookings: &mixed
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 11:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}
    turns:
      - {say: I need to move my appointment}
      - {tap: first, says: [15 January]}
      - {say: "Sorry, wrong appointment", says: [19 January], step: offer_time, slots: {service: skin_check}}

  - name: a time chosen for one service is not kept for another's visit
    bookings: *mixed
    turns:
      - {say: I need to move my appointment}
      - {tap: first}
      - {tap: first, step: confirm}
      - {say: "Yes, but the other appointment", says: [19 January], never_says: [Hannah Lee]}

  - name: proposing a part of the day is no yes, though the time read back is in it
    clinic: ent-ru
    bookings: [{datetime: "2027-01-14 11:30", doctor: belov, service_code: repeat_lor, patient_name: Роман Зуев}]
    free: [{datetime: "2027-01-15 12:00", doctor: belov}, {datetime: "2027-01-15 17:00", doctor: belov}]
    turns:
      - {say: Перенесите мою запись}
      - {tap: "17:00", step: confirm}
      - {say: "Извините, давайте 15.01 днём", step: confirm}
      - {say: "Да, в пятницу", writes: [crm.create_booking, crm.cancel_booking]}

  - name: a number is a place in the list if every time has that hour
    free: [{datetime: "2027-01-14 13:00", doctor: lee}, {datetime: "2027-01-15 13:00", doctor: lee}]
    turns:
      - {say: A check-up please, times: ["13:00", "13:00"]}
      - {say: "1", slots: {time_chosen: "2027-01-14 13:00"}}

  - name: a day that is left after a busy one chooses its time
    variables: {patient_name: Nina Hart}
    free: &three [{datetime: "2027-01-14 09:00", doctor: lee}, {datetime: "2027-01-15 14:00", doctor: patel}, {datetime: "2027-01-16 11:00", doctor: lee}]
    turns:
      - {acts: "#book [a check-up](service) please", times: ["09:00", "14:00", "11:00"]}
      - {acts: "#prefer I'm away [Thursday](not_when), #prefer so [Saturday](when)", step: confirm, says: ["11:00"]}

  - name: with no visit to move, a change of service is about the booking in hand
    variables: {patient_name: Nina Hart}
    free: *three
    turns:
      - {acts: "#book [a check-up](service) [Friday at 14:00](when)", step: confirm}
      - {acts: "#move change it to [a skin check](service)", slots: {service: skin_check}, says: ["120", "14:00"]}

  - name: a question after a message for staff is answered, also with no question mark
    bookings: *two
    turns:
      - {acts: "#request.results are my results in?", tells_staff: [request_results]}
      - {acts: "#ask.hours when do you close", says: ["18:00"]}
      - {acts: "#request.document I need a receipt"}
      - {acts: "#list and remind me when I'm due", says: [15 January, 19 January]}
