# Messages as patients put them, read by the local reader.
conversations:
  - name: everyday words change no service
    turns:
      - {say: mole check please}
      - {say: "Well I can't do Fridays", never_says: [General check-up]}
      - {say: "I do physical work so mornings are better", slots: {service: skin_check}}
      - {say: "We'll take Thursday of course", slots: {service: skin_check}}

  - name: a procedure that only the wiki has is found in lay words
    clinic: ent-ru
    turns:
      - {say: "сколько стоит серу из ушей убрать?", says: [Серные пробки], never_says: [не нахожу]}

  - name: a question waits for a step that may read its page
    clinic: ent-ru
    turns:
      - {say: хочу к лору}
      - {say: "а парковка у вас есть?", replies: [no_answer_here]}
      - {say: Лев Громов, never_says: [парков]}
      - {say: завтра, replies: [earlier_question, wiki, offer]}
      - {say: в 9 утра, never_says: [парков]}

  - name: the doctor asked them to come back
    clinic: ent-ru
    variables: {patient_name: Лев Громов}
    turns:
      - say: Был у Белова, он велел показаться через неделю. Запишите меня
        says: [Повторный, 20 января, Белов]
        never_says: [Орлов]

  - name: another doctor at the same time
    clinic: derma-vi
    bookings: [{datetime: "2027-01-19 15:00", doctor: lan, service_code: soi_da, patient_name: Lê An}]
    turns:
      - {say: "đổi sang bác Minh được không em, giữ nguyên giờ", says: ['Lịch mới: 15:00 Thứ Ba.*Minh']}

  - name: what a remark rules out holds, and a shift counts from the offered time that it names
    turns:
      - say: I need a mole check next week. The bus doesn't get in until half ten.
        says: [next week, not before 10:30]
        times: ["10:30", "15:00", "12:00"]
      - {say: "The Tuesday is a bit tight, could it be half an hour later?", slots: {time_chosen: "2027-01-19 15:30"}}

  - name: a remark and its question are one question, unless it is medical
    turns:
      - {acts: "#ask.other He's in a wheelchair, #ask.medical is that a problem?", says: [ramp], never_says: [medical advice]}
      - {acts: "#aside I'm on warfarin, #ask.medical is that a problem?", replies: [no_medical_advice]}
      - {acts: "#ask.other can I wear [nail varnish](service)?", says: [without make-up]}

  - name: a normal visit is the default one
    turns:
      - {say: I want to book}
      - {say: just a normal one, slots: {service: check_up}}

  - name: a pick outlives a change of doctor in the same message
    turns:
      - {say: check-up please}
      - {say: the Friday one but with a male doctor, slots: {time_chosen: "2027-01-15 10:30", doctor: patel}}

  - name: the service that was asked about is the one booked
    turns:
      - {acts: "#ask.price how much is a [mole check](service), #ask.fee and is there a fee to cancel?"}
      - {say: "where are you?"}
      - {say: book me for Monday, slots: {service: skin_check}}

  - name: allowing another doctor turns nobody down, and a needless exclusion is not said back
    clinic: ent-ru
    variables: {patient_name: Лев Громов}
    free:
      - {datetime: "2027-01-14 09:00", doctor: belov}
      - {datetime: "2027-01-15 09:00", doctor: belov}
      - {datetime: "2027-01-15 11:00", doctor: orlov}
    turns:
      - {acts: "#book к [Белову](doctor) [завтра](when)"}
      - acts: "#prefer не [в четверг](not_when), давайте [в пятницу утром](when), можно и к [другому врачу](other_doctor)"
        times: ["09:00", "11:00"]
        never_says: [четверг]

  - name: the optional question is not repeated, and doctors are compared from the wiki
    clinic: ent-ru
    turns:
      - {say: хочу к лору}
      - {say: Лев Громов}
      - {say: "меня, врач направил", step: present}
      - {say: "А кто из них опытнее?", says: [Стаж], never_says: [У нас принимают]}

  - name: closed is not full
    turns:
      - {say: check-up at 7pm please, says: ['08:00–18:00', Saturday], never_says: [nothing free]}

  - name: a part of the day that is given up keeps the day
    bookings: [{datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Ann Roe}]
    turns:
      - {say: "I'm busy Friday morning, could it be after 3?", says: [Friday 15 January after 15:00], never_says: [Thursday]}

  - name: a service that a question changes is explained
    variables: {patient_name: Al Roe}
    turns:
      - {say: check-up tomorrow at 10}
      - {say: half past, slots: {time_chosen: "2027-01-14 10:30"}}
      - {say: "That's me. And she will look at the mole at this check-up, will she?", replies: [service_changed], never_says: [sleeves]}

  - name: half past picks the one such time
    clinic: derma-vi
    turns:
      - {say: soi da thứ 6, times: ["08:00", "12:00", "16:30"]}
      - {say: rưỡi nhé, slots: {time_chosen: "2027-01-15 16:30"}}

  - name: a worry about a symptom gets an early visit
    turns:
      - {acts: "#symptom [this mole has grown](symptom), #ask.medical is it serious?", replies: [no_medical_advice, offer_visit_soon]}

  - name: whoever is late and asks hears the clinic's rule
    bookings: [{datetime: "2027-01-13 10:30", doctor: lee, service_code: check_up, patient_name: Ann Roe}]
    turns:
      - {acts: "#late I'll be 15 minutes late, will she still see me?", says: [up to 10 minutes late]}

  - name: a window is said back in round hours, and within the opening hours
    turns:
      - {say: check-up tomorrow after school, says: [after 15:00], never_says: ['19:00']}
      - {acts: "#prefer [Friday at 9 or 10](when)", says: [and 10:00], never_says: ['10:01']}

  - name: a question with no answer joins the message for staff
    turns:
      - {acts: "#request.document I need a letter for my insurer about the visit that I had last month"}
      - acts: "#give [Ann Roe](name). #ask.other Could it be laminated?"
        replies: [request_added_question]
        never_says: [do not have an answer]

  - name: an answer to a reminder is not greeted
    bookings: [{datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Ann Roe}]
    turns:
      - {advance_to: "2027-01-14T10:05"}
      - {say: "I'll be there", says: ['^Thank you', automated assistant, keep this chat], never_says: [Hello]}

  - name: a yes takes up the offer to look for a visit, and only at once
    turns:
      - {say: cancel my appointment, replies: [no_visits]}
      - {say: "where are you?"}
      - {say: "yes", handoff: false}
      - {say: cancel my appointment}
      - {say: yes please, handoff: asked_for_person}
