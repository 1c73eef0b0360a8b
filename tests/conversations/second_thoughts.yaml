# A further person, a reason or a remark beside the answer. The local reader reads these.
held: &held
  - {datetime: "2027-01-18 15:00", doctor: lee, service_code: check_up, patient_name: Ann Roe}
held_ru: &held_ru
  - {datetime: "2027-01-18 11:00", doctor: belov, service_code: primary_lor, patient_name: Анна Рой}
held_vi: &held_vi
  - {datetime: "2027-01-18 15:00", doctor: lan, service_code: soi_da, patient_name: Lê Hoa}

conversations:
  - name: a yes that adds a son keeps the booking in hand
    turns:
      - {say: "check-up tomorrow at 10, I'm Ann Roe"}
      - {say: "yes, and don't forget my son", replies: [put_off, read_back_booking], says: ["Patient: Ann Roe"]}
      - {say: "yes", writes: [crm.create_booking], replies: [next_task]}

  - name: a change of patient is said aloud, and the writer can still follow
    turns:
      - {say: "check-up tomorrow at 10, I'm Ann Roe"}
      - {say: "yes but it's for my husband", replies: [patient_changed]}
      - {say: Tom Roe}
      - {say: "yes. and me?", replies: [put_off], says: ["Patient: Tom Roe"]}
      - {say: "yes", writes: [crm.create_booking], says: ["Patient: Ann Roe", "10:30"]}

  - name: a mother follows her son
    clinic: ent-ru
    turns:
      - {say: "Сына к лору в субботу в 9, ему 9 лет"}
      - {say: "Я Ольга Миронова, сын Артём Миронов"}
      - {say: "89161234567", says: ["опекун: Ольга Миронова"]}
      - {say: "да. а меня?", says: ["Пациент: Артём"]}
      - {say: да, writes: [crm.create_booking], says: ["Пациент: Ольга", "09:30", Первичный]}

  - name: a new service goes to staff and moves nothing
    clinic: derma-vi
    bookings: *held_vi
    turns:
      - {say: "Lịch thứ 2 của chị đổi từ soi da sang trị mụn được ko, giữ nguyên giờ", tells_staff: [request_correction], says: [Điều trị mụn], never_says: [Lịch mới]}

  - name: a new service and a new time are both heard
    bookings: *held
    turns:
      - {say: change my check-up to a mole check and move it to Tuesday at 10, tells_staff: [request_correction], replies: [read_back_move], says: [19 January at 10:00]}

  - name: an open request takes more, and is never denied
    variables: {patient_name: Ann Roe}
    turns:
      - {acts: "#request.prescription I am nearly out of my usual tablets and need a repeat prescription"}
      - {acts: "#ask.medical it's ramipril 5mg", sure: false, replies: [request_added], never_says: [advice]}
      - {say: "so is the prescription sorted?", replies: [request_is_open], never_says: [not among]}

  - name: a word for the doctor is passed on
    turns:
      - {say: check-up tomorrow at 10}
      - {say: "Ann Roe, tell the doctor I'm pregnant", tells_staff: [nurse], replies: [message_passed, read_back_booking]}
      - {say: I saw the doctor last year about it, tells_staff: []}
      - {say: Yes. Can you note the wheelchair please, writes: [crm.create_booking], says: [passed your message]}

  - name: a word for the doctor in Russian
    clinic: ent-ru
    turns:
      - {say: "Анна Рой, к лору завтра в 10"}
      - {say: "и скажите врачу что я плохо слышу", replies: [message_passed], handoff: false}

  - name: a count is no hour, and asking for a note is no yes
    clinic: derma-vi
    turns:
      - {say: cho mình đặt 2 suất soi da sáng thứ 7, times: ["08:00", "09:30", "11:00"]}
      - {say: 9h30}
      - {say: "Lê Hoa, nhớ báo bs mình đang bầu nha", replies: [message_passed]}
      - {say: ghi chú giúp em là em đi xe lăn, booked: []}

  - name: another errand drops nothing
    turns:
      - {say: "Dr Lee on Monday at 2.30pm please"}
      - {say: "Oh hang on, I've got the dentist Monday. Tuesday same time?", says: [19 January at 14:30], never_says: [not among]}

  - name: a morning, and a time that was not offered
    turns:
      - {say: checkup friday am, times: ["08:00", "09:30", "11:00"]}
      - {say: "Is 2pm not free?", says: [15 January at 14:00]}

  - name: hours later count once
    clinic: ent-ru
    bookings: *held_ru
    turns:
      - {say: "можно перенести попозже часика на три?", says: ["Будет: .*14:00"]}
      - {say: "нет, на три часа позже, то есть в 14", says: ["Будет: .*14:00"]}

  - name: the doctor who is left is no wish
    clinic: ent-ru
    bookings: *held_ru
    turns:
      - {say: "Я записана на понедельник к Белову, а можно в то же время но к Орлову?", says: ["Будет: .*11:00, Орлов"]}

  - name: one doctor rather than another
    bookings: *held
    turns:
      - {say: "can I have Dr Patel rather than Dr Lee, same time?", says: ["To: .*15:00, Dr Omar Patel"]}

  - name: a follow-up counts from the last visit
    clinic: ent-ru
    turns:
      - {say: "Я Анна Рой. Была у Орлова неделю назад, сказал показаться через 10 дней. Запишите пожалуйста", says: [16 января]}

  - name: answers know the visit that is held
    bookings: *held
    turns:
      - {say: "do I need to do anything beforehand?", says: [no special preparation]}
      - {say: how much is a skin check}
      - {say: how much would both be, says: [£210]}
      - {say: "is there parking near the door?", says: [Blue Badge]}

  - name: paying for a procedure and its visit
    clinic: ent-ru
    turns:
      - {say: "Сколько стоит эндоскопия?"}
      - {say: "а приём отдельно оплачивается?", says: [оплачиваются отдельно], never_says: [Наши цены]}
      - {say: "Картой можно?", source: policies/payment.md, says: [наличными]}

  - name: a yes may repeat the doctor and the name
    variables: {patient_name: Nina Hart}
    free: [{datetime: "2027-01-14 10:00", doctor: lee}, {datetime: "2027-01-14 11:00", doctor: patel}]
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 10](when)", step: confirm}
      - {acts: "#yes yes, [Nina](name), with [Dr Lee](doctor)", writes: [crm.create_booking]}

  - name: a yes with another doctor or name books nothing
    variables: {patient_name: Nina Hart}
    free: [{datetime: "2027-01-14 10:00", doctor: lee}, {datetime: "2027-01-14 11:00", doctor: patel}]
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 10](when)", step: confirm}
      - {acts: "#yes yes, [Nina Hurst](name)"}
      - {acts: "#yes yes, with [Dr Patel](doctor)", booked: []}
