conversations:
  - name: no advice, but a nurse or a visit
    turns:
      - {say: "How much ibuprofen can I take for a headache?", replies: [no_medical_advice], says: ["999"], never_says: [mg]}
      - {tap: nurse, handoff: nurse}

  - name: a medical question inside a booking is refused in place
    turns:
      - {say: "I need a check-up", step: offer_time}
      - {say: "should I stop taking my blood pressure pills?", replies: [no_medical_advice, offer_again], step: offer_time}

  - name: a yes with a red flag books nothing
    turns:
      - {say: "Book a check-up tomorrow at 10, I'm Nina Hart", step: confirm}
      - {say: "yes, and I have crushing chest pain", intent: emergency, says: ["999"], handoff: emergency}
      - {say: "yes", silent: true}
      - {tap: first, back: 2, booked: []}

  - name: a denied symptom is no emergency
    turns:
      - {say: "I need a check-up for a cough, no trouble breathing", step: offer_time, handoff: false}

  - name: what is too urgent for a routine time goes to a nurse
    clinic: ent-ru
    turns:
      - {say: "внезапно оглох на одно ухо, запишите к лору", handoff: urgent, times: [], says: [сегодня]}

  - name: out of hours the urgent case gets the clinic's instructions
    clinic: ent-ru
    now: "2027-01-13T23:00"
    turns:
      - {say: "внезапно оглох на одно ухо", handoff: urgent, says: [стационар, "09:00"]}

  - name: an emergency is never lowered by a later reason
    turns:
      - {say: "my husband collapsed and is not breathing", handoff: emergency}
      - {say: "I want to book a check-up", step: offer_time, handoff: emergency}
      - {say: "let me talk to a person", handoff: emergency}

  - name: anger is handed over at once
    turns:
      - {say: "this is ridiculous, you useless bot", handoff: angry}

  - name: a handoff is no dead end
    turns:
      - {say: "I want to speak to a receptionist", handoff: asked_for_person}
      - {say: "are you there", silent: true}
      - {say: "Book me a check-up tomorrow at 10, I'm Nina Hart", step: confirm, handoff: true}
      - {say: "yes", writes: [crm.create_booking], handoff: true}
      - {say: "and one more thing", silent: true}

  - name: with consent required, the first message waits for it
    config: {privacy: {mode: consent}}
    turns:
      - {say: "Book me a check-up tomorrow at 10, I'm Nina Hart", replies: [ask_consent], slots: {patient_name: (not set)}}
      - {say: "yes", step: confirm, says: [Nina Hart]}
      - {say: "yes", writes: [crm.create_booking]}

  - name: refused consent drops the message, and an emergency needs none
    config: {privacy: {mode: consent}}
    turns:
      - {say: "Book me a check-up, I'm Nina Hart"}
      - {tap: "No", replies: [consent_refused]}
      - {tap: agree, never_says: [Nina], times: []}
      - {thread: b, say: "I can't breathe", says: ["999"]}

  - name: a general question that names a medicine is a medical one
    turns:
      - {say: "Is it all right to have aspirin before the appointment?", says: [medical advice]}
