one: &one [{datetime: "2027-01-19 10:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}]
two: &two
  - {datetime: "2027-01-19 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
  - {datetime: "2027-01-19 11:00", doctor: novak, service_code: child_visit, patient_name: Leo Hart}

conversations:
  - name: a reminder names the time, the place and how to prepare, but not the service
    bookings: *one
    turns:
      - {advance_to: "2027-01-18T09:59", silent: true}
      - {advance_to: "2027-01-18T10:00", says: ["10:00", Mill Lane, make-up], never_says: [mole]}
      - {tap: be there, replies: [see_you]}
      - {advance_to: "2027-01-19T08:00", replies: [reminder], never_says: [Will you]}
      - {advance_to: "2027-01-21T08:00", silent: true}

  - name: an offset that is past at booking is skipped
    turns:
      - {say: "Book a check-up today at 3pm, I'm Nina Hart"}
      - {say: "yes", writes: [crm.create_booking]}
      - {advance_to: "2027-01-13T12:59", silent: true}
      - {advance_to: "2027-01-13T13:00", replies: [reminder]}

  - name: a reminder that quiet hours would push past the visit is dropped
    bookings: [{datetime: "2027-01-19 08:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {advance_to: "2027-01-18T08:00", replies: [reminder]}
      - {advance_to: "2027-01-20T08:00", silent: true}

  - name: a day before means 24 hours, when the clocks go back
    now: "2027-10-28T12:00"
    config: {reminders: {before: [48h]}}
    bookings: [{datetime: "2027-11-01 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {advance_to: "2027-10-30T10:59", silent: true}
      - {advance_to: "2027-10-30T11:00", says: ["10:00"]}

  - name: a visit in the hour that the clocks repeat is reminded
    now: "2027-10-28T12:00"
    config: {hours: {mon-sun: 00:00-24:00}, reminders: {before: [12h]}}
    bookings: [{datetime: "2027-10-31 01:30", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {advance_to: "2027-10-30T13:30", replies: [reminder], says: ["01:30"]}

  - name: the cancel button still passes the gate
    bookings: *one
    turns:
      - {advance_to: "2027-01-18T10:00"}
      - {tap: Cancel, replies: [read_back_cancel]}
      - {tap: first, writes: [crm.cancel_booking]}
      - {tap: be there, replies: [visit_is_gone]}

  - name: a bare no asks whether to move or cancel
    bookings: *one
    turns:
      - {advance_to: "2027-01-18T10:00"}
      - {say: "no", replies: [move_or_cancel]}
      - {say: "move it to Thursday at 11", slots: {time_chosen: "2027-01-21 11:00"}}

  - name: each button is for its own visit
    bookings: *two
    turns:
      - {advance_to: "2027-01-18T10:30", says: [Nina]}
      - {advance_to: "2027-01-18T11:30", says: [Leo]}
      - {tap: Cancel, back: 1, says: [Nina], never_says: [Leo]}

  - name: a typed answer to two reminders asks which
    bookings: *two
    turns:
      - {advance_to: "2027-01-18T11:30"}
      - {say: "yes", replies: [which_visit]}
      - {say: "Leo", replies: [see_you], says: ["11:00"]}

  - name: a reminder waits 15 minutes for a read-back, and then voids it
    now: "2027-01-18T09:58"
    bookings: *one
    turns:
      - {say: "Book a check-up on Friday at 9", step: confirm}
      - {advance_to: "2027-01-18T10:14", silent: true}
      - {advance_to: "2027-01-18T10:15", replies: [reminder]}
      - {say: "yes", replies: [see_you, read_back_booking]}
      - {say: "yes", writes: [crm.create_booking]}

  - name: a reminder reaches a thread that waits for staff, and its buttons work
    bookings: *one
    turns:
      - {say: "I want to speak to a person", handoff: true}
      - {advance_to: "2027-01-18T10:00", replies: [reminder]}
      - {say: "is anybody there", silent: true}
      - {tap: be there, replies: [see_you]}

  - name: stop lasts until the patient opts in again
    clinic: ent-ru
    bookings: [{datetime: "2027-01-19 14:00", doctor: orlov, service_code: primary_lor, patient_name: Павел Громов}]
    turns:
      - {say: "СТОП", replies: [opted_out]}
      - {advance_to: "2027-01-19T09:00", silent: true}
      - {say: "СТАРТ", replies: [opted_in]}
      - {advance_to: "2027-01-19T12:00", replies: [reminder]}
