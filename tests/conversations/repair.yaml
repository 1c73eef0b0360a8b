week: &week
  - {datetime: "2027-01-14 09:30", doctor: lee}
  - {datetime: "2027-01-14 09:30", doctor: patel}
  - {datetime: "2027-01-15 14:00", doctor: patel}
  - {datetime: "2027-01-22 11:00", doctor: lee}
offer: &offer {say: "A check-up please, I'm Nina Hart", step: offer_time}
ready: &ready {say: "Please book a check-up tomorrow at 9:30. My name is Nina Hart", step: confirm}
one: &one [{datetime: "2027-01-19 10:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}]

conversations:
  - name: an ok before the name is no misunderstanding
    free: *week
    turns:
      - {say: "A check-up tomorrow at 9:30 please", replies: [ask_patient_name]}
      - {say: "ok", replies: [ask_patient_name], never_says: [understand]}

  - name: a side question and its fragment change no slot
    free: *week
    turns:
      - *offer
      - {say: "what does a mole check cost?", says: [£120], times: ["09:30", "14:00"], slots: {service: check_up}}
      - {say: "and for children?", says: [£70], slots: {service: check_up}}
      - {tap: "14:00", back: 2, step: confirm}

  - name: a side question keeps the read-back's button alive
    free: *week
    turns:
      - *ready
      - {say: "is there parking?", source: "contacts/*", replies: [wiki, read_back_booking]}
      - {tap: first, back: 1, writes: [crm.create_booking]}

  - name: a yes with a question books and answers in one message
    free: *week
    turns:
      - *ready
      - {say: "yes, what's your phone number?", writes: [crm.create_booking], says: ['B-\d+', 020 7946 0000]}

  - name: a corrected service keeps the time if it can
    free: *week
    turns:
      - *ready
      - {say: "sorry, I meant a skin check", step: confirm, says: [£120, Patel, "09:30"]}

  - name: no, and then what to change
    free: *week
    turns:
      - *ready
      - {say: "no", replies: [what_to_change]}
      - {tap: name, replies: [ask_patient_name]}
      - {say: "Nina Harte", says: [Nina Harte, "09:30"]}
      - {tap: change}
      - {tap: service, replies: [ask_service]}
      - {tap: Skin, step: confirm, says: [£120, "09:30"]}

  - name: an old time button still works while the flow lasts
    free: *week
    turns:
      - *offer
      - {tap: "09:30", step: confirm}
      - {tap: "14:00", step: confirm, slots: {time_chosen: "2027-01-15 14:00"}}
      - {say: "forget it", replies: [never_mind]}
      - {tap: "09:30", replies: [old_button], booked: []}

  - name: say that again
    free: *week
    turns:
      - {say: "where are you?", says: [Mill Lane]}
      - {say: "can you repeat that", says: [Mill Lane]}
      - *offer
      - {say: "say that again", times: ["09:30", "14:00"], never_says: [did not understand]}

  - name: looking a visit up suspends the booking for one turn
    free: *week
    bookings: *one
    turns:
      - *offer
      - {say: "when is my other appointment?", says: [19 January], step: offer_time, times: ["09:30", "14:00"]}

  - name: switching back and forth ends with a person
    free: *week
    bookings: *one
    turns:
      - {say: "hello"}
      - {tap: Book a visit}
      - {say: "cancel my existing appointment", intent: cancel}
      - {tap: Book a visit}
      - {say: "cancel my existing appointment", handoff: false}
      - {tap: Book a visit, handoff: too_many_switches}

  - name: a return after days takes the booking up with fresh times
    free: *week
    turns:
      - *offer
      - {advance_to: "2027-01-18T09:00", silent: true}
      - {say: "hello", replies: [welcome_back], times: ["11:00"]}

  - name: a return after weeks starts afresh
    free: *week
    turns:
      - *ready
      - {advance_to: "2027-02-10T09:00", silent: true}
      - {say: "yes", times: [], booked: [], never_says: [Shall I book]}

  - name: a vague message gets one question, with buttons
    turns:
      - {say: "hmm I wonder", says: ['\?'], never_says: ['(?s)\?.*\?']}
      - {tap: Prices, says: [£90, £120, £70]}

  - name: nonsense outside a flow ends with a person too
    turns:
      - {say: "xkcdqq", handoff: false}
      - {say: "brrzzt", handoff: false}
      - {say: "wwqpp", handoff: not_understood, says: [020 7946 0000]}

  - name: an understood message resets the count of misses
    free: *week
    turns:
      - *offer
      - {say: "xkcdqq", replies: [not_understood]}
      - {say: "brrzzt"}
      - {say: "how much is it?", says: [£90]}
      - {say: "wwqpp", handoff: false}

  - name: polite messages that lead nowhere do not loop for ever
    free: *week
    turns:
      - *offer
      - {say: "yes"}
      - {say: "yes"}
      - {say: "yes"}
      - {say: "yes"}
      - {say: "yes", handoff: false}
      - {say: "yes", handoff: stuck}

  - name: a yes after a price books that service
    turns:
      - {say: "how much is a skin check?", says: [£120]}
      - {say: "yes please", intent: new_booking, slots: {service: skin_check}, step: offer_time}

  - name: the config answers for hours, doctors and the phone
    turns:
      - {say: "what are your opening hours?", says: ["Mon–Sat: 08:00–18:00", "Sun: closed"]}
      - {say: "which doctors do you have?", says: [Lee, Patel, Novak]}
      - {say: "how much is a hair transplant?", replies: [no_such_service], never_says: [£]}

  - name: a doubled letter in a one-word answer is read past
    clinic: ent-ru
    turns:
      - {say: "Нужен первичный приём, меня зовут Олег Ким, болит ухо", step: present}
      - {say: "люббой", slots: {doctor_preference: null}}
