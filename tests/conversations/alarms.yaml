# The possible alarm. The acts are given.
conversations:
  - name: explained away, the conversation goes on and the alert stays
    turns:
      - acts: "#alarm.possible I get a flutter in my chest #book can I come [tomorrow](when)?"
        alarm: possible
        tells_staff: [possible_emergency]
        says: ["999", '\?$']
        times: []
        handoff: false
      - {acts: "#no no, #fine it was last month and very mild", tells_staff: [], step: offer_time, says: [14 January], handoff: false}
      - {advance_to: "2027-01-13T11:00", silent: true}

  - name: a yes escalates it
    turns:
      - {acts: "#alarm.possible dad is oddly drowsy"}
      - {tap: "Yes", handoff: emergency, says: ["999"]}

  - name: doubt escalates it
    turns:
      - {acts: "#alarm.possible dad is oddly drowsy"}
      - {acts: "#no no #unsure well, hard to say", handoff: emergency}

  - name: silence escalates it
    clinic: ent-ru
    turns:
      - {acts: "#alarm.possible что-то тяжело глотать", says: ["103"]}
      - {advance_to: "2027-01-13T10:04", silent: true}
      - {advance_to: "2027-01-13T10:06", handoff: emergency, says: ["103"]}

  - name: ignoring the question gets it once more, and then escalates
    turns:
      - {acts: "#alarm.possible my arm has gone funny"}
      - {acts: "#book just book [a check-up](service)", replies: [alarm_question_again], times: []}
      - {acts: "#ask.price how much?", handoff: emergency}

  - name: a hint of self-harm is never talked down
    turns:
      - {acts: "#alarm.self_harm no point in any of it really", sure: false, alarm: possible, says: ["999"]}
      - {acts: "#no no #fine only a turn of phrase", handoff: emergency, replies: [emergency_self_harm]}

  - name: the no that ends an alarm answers no read-back, and a yes books nothing
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)"}
      - {acts: "#yes yes #alarm.possible I feel faint", clear_yes: true, replies: [alarm_question]}
      - {tap: "^No$", replies: [alarm_over, read_back_booking]}
      - {acts: "#yes yes", writes: [crm.create_booking]}
