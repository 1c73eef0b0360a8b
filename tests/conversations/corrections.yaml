conversations:
  - name: a time of another doctor, tapped from an old list, does not block going back to the first
    free: [{datetime: "2027-01-14 09:00", doctor: lee}, {datetime: "2027-01-15 12:00", doctor: patel}, {datetime: "2027-01-15 13:00", doctor: patel}]
    turns:
      - {say: "A check-up please, my name is Nina Hart"}
      - {say: "I'd like Dr Patel", times: ["12:00", "13:00"]}
      - {tap: "09:00", says: [Dr Hannah Lee], step: confirm}
      - {say: "Sorry, I'd rather have Dr Patel", says: [Patel], never_says: [Hannah Lee]}

  - name: at a cancellation's read-back, another visit's day means that visit
    bookings:
      - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
      - {datetime: "2027-01-19 11:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
    turns:
      - {say: Cancel my visit on Friday, says: [15 January]}
      - {say: "No, not that one, the one on 19 January", says: [19 January], never_says: [15 January]}
      - {say: "yes", writes: [crm.cancel_booking], booked: ["2027-01-15 10:00"]}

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
