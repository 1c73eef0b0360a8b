week: &week
  - {datetime: "2027-01-14 09:30", doctor: lee}
  - {datetime: "2027-01-15 14:00", doctor: patel}
  - {datetime: "2027-01-16 11:00", doctor: lee}
ready: &ready {say: "Please book a check-up tomorrow at 9:30. My name is Nina Hart", step: confirm}

conversations:
  - name: the guided flow asks one thing at a time
    clinic: ent-ru
    free: [{datetime: "2027-01-14 12:00", doctor: belov}, {datetime: "2027-01-15 17:00", doctor: belov}]
    turns:
      - {say: "Здравствуйте, хочу попасть к отоларингологу", step: intro, replies: [introduction]}
      - {say: "Павел Громов", step: qualify, says: [Павел]}
      - {say: "Неделю болит горло", step: present, slots: {is_child: false}, says: [Орлов, Белов]}
      - {say: "лучше к Белову", step: present, slots: {doctor_preference: belov}, says: ["30", отдельно]}
      - {say: "да", step: offer_time, times: ["12:00", "17:00"]}
      - {say: "в пятницу", step: confirm, says: [15 января, "17:00", Белов, Садовая, '2\s300', отдельно]}
      - {say: "всё верно", steps: [book, close, done], writes: [crm.create_booking], says: ['B-\d+', паспорт]}

  - name: the guided flow lets a patient stop before the times
    clinic: ent-ru
    turns:
      - {say: "Я Павел Громов, хочу к лору, у меня заложен нос", step: present}
      - {tap: любому, slots: {doctor_preference: null}}
      - {tap: Нет, step: done, replies: [not_now]}

  - name: Vietnamese, by taps alone
    clinic: derma-vi
    variables: {patient_name: Phạm Văn Nam}
    free: [{datetime: "2027-01-14 08:30", doctor: minh}]
    turns:
      - {say: xin chào}
      - {tap: Đặt lịch, times: []}
      - {tap: Soi da, times: ["08:30"], step: offer_time}
      - {tap: "08:30", says: [Phạm Văn Nam, 200\.000, 14/01]}
      - {tap: first, writes: [crm.create_booking], says: [10 phút]}

  - name: offers are spread out, and respect the notice
    turns:
      - {say: "I want a check-up", times: ["11:00", "14:30", "10:30"]}
      - {say: "tomorrow", step: confirm, slots: {time_chosen: "2027-01-14 14:30"}}
      - {say: "other times please", step: offer_time}
      - {say: "what about next Monday", times: ["08:00", "12:00", "16:30"]}

  - name: nothing is offered beyond the horizon
    config: {booking: {days_ahead: 5}}
    turns:
      - {say: "book a check-up on 25 January", replies: [offer_nearest], says: [18 January], never_says: ['25 January, \d']}

  - name: an exact time that is taken gets its neighbours
    bookings: [{datetime: "2027-01-14 10:00", doctor: patel, service_code: skin_check, patient_name: Nina Hart}]
    turns:
      - {thread: b, say: "book a mole check tomorrow at 10", replies: [offer_nearest], times: ["09:00", "09:30", "10:30"]}

  - name: a single free time is still an offer, and a yes only picks it
    free: [{datetime: "2027-01-14 09:30", doctor: lee}]
    turns:
      - {say: "A check-up please, I'm Nina Hart", step: offer_time}
      - {say: "yes", step: confirm}
      - {say: "yes", writes: [crm.create_booking]}

  - name: a yes to several times picks none
    free: *week
    turns:
      - {say: "A check-up please, I'm Nina Hart", step: offer_time}
      - {say: "yes", step: offer_time, handoff: false}

  - name: the name is asked just before the read-back, and only once
    free: *week
    turns:
      - {say: "I need a check-up", step: offer_time}
      - {tap: "09:30", replies: [time_noted, ask_patient_name]}
      - {say: "nina hart", says: [Nina Hart, Shall I book]}
      - {say: "👍", writes: [crm.create_booking]}
      - {say: "I'd also like a skin check on Friday at 2pm", step: confirm, says: [Nina Hart]}

  - name: a named doctor means that doctor's first service
    free: *week
    turns:
      - {say: "Can I see Dr Patel?", slots: {service: check_up, doctor_preference: patel}, times: ["14:00"]}

  - name: a doctor who does not give the service is not booked for it
    free: *week
    turns:
      - {say: "book a skin check with Dr Lee", replies: [doctor_not_for_service], times: ["14:00"]}

  - name: a second tap on yes is recognised
    free: *week
    turns:
      - *ready
      - {tap: first, writes: [crm.create_booking]}
      - {tap: first, back: 1, replies: [already_done], booked: ["2027-01-14 09:30"]}

  - name: a yes that asks for a change is no yes, even to the same value
    free: *week
    turns:
      - *ready
      - {say: "yes, but change it to 9:30", step: confirm}
      - {tap: first, back: 1, replies: [old_button]}
      - {say: "yes if it's covered by insurance", step: confirm}
      - {say: "yes, tomorrow at 9:30", writes: [crm.create_booking]}

  - name: an hour's silence voids the read-back
    free: *week
    turns:
      - *ready
      - {advance_to: "2027-01-13T11:01", silent: true}
      - {tap: first, back: 1, step: confirm, replies: [read_back_again]}
      - {say: "yes", writes: [crm.create_booking]}

  - name: a yes after the hold has run out loses to whoever booked meanwhile
    free: *week
    turns:
      - *ready
      - {advance_to: "2027-01-13T10:06", silent: true}
      - {thread: b, say: "Please book a check-up tomorrow at 9:30. My name is Omar Reed", step: confirm}
      - {thread: b, say: "yes", writes: [crm.create_booking]}
      - {say: "yes", writes: [crm.create_booking], replies: [time_taken], step: offer_time, booked: ["2027-01-14 09:30"], times: ["14:00", "11:00"]}

  - name: times that others take never add up to a handoff
    free: *week
    turns:
      - {say: "A check-up please, I'm Nina Hart"}
      - {thread: b, say: "Book a check-up tomorrow at 9:30. My name is Omar Reed", step: confirm}
      - {tap: "09:30", replies: [time_taken], times: ["14:00", "11:00"]}
      - {thread: c, say: "Book a check-up on Friday at 2pm. My name is Ida Wolf", step: confirm}
      - {tap: "14:00", replies: [time_taken], times: ["11:00"], handoff: false}

  - name: the second offer has the waiting list, and two refusals hand over
    turns:
      - {say: "I need a check-up"}
      - {tap: Other times, step: offer_time, handoff: false}
      - {tap: Other times, handoff: offers_refused, says: [020 7946 0000]}
      - {tap: waiting list, replies: [waiting_joined]}

  - name: the second offer is not the first, moved by half an hour
    turns:
      - {say: "I need a check-up", says: [13 January, 14 January, 15 January]}
      - {say: "none of them", says: [16 January, 18 January, 19 January]}

  - name: a clinic can require a full name, a birth date and a phone
    config: {booking: {require: [full_name, birth_date, phone]}}
    free: *week
    turns:
      - {say: "Book a check-up tomorrow at 9:30, I'm Nina", replies: [ask_full_name]}
      - {say: "Hart", replies: [ask_birth_date], slots: {patient_name: Nina Hart}}
      - {say: "3 May 1988", replies: [ask_phone]}
      - {say: "07700 900555", says: [Nina Hart, 3 May 1988, '\+447700900555']}
      - {say: "yes", writes: [crm.create_booking]}
      - {say: "book a skin check on Friday at 2pm", replies: [read_back_booking], says: [3 May 1988]}

  - name: with several branches the patient chooses one
    config:
      branches: {main: {name: Riverside, address: 14 Mill Lane}, hill: {name: Hilltop, address: 2 Kite Road}}
      doctors:
        lee: {name: Dr Hannah Lee}
        patel: {name: Dr Omar Patel, branch: hill}
        novak: {name: Dr Eva Novak}
    free: *week
    turns:
      - {say: "A check-up please, I'm Nina Hart", replies: [ask_branch_preference]}
      - {say: "Hilltop", times: ["14:00"]}
      - {tap: "14:00", says: [2 Kite Road]}
      - {thread: b, say: "book a skin check", never_says: [Which branch]}

  - name: the bot answers in the patient's language
    free: *week
    turns:
      - {say: "Здравствуйте, хочу записаться на общий осмотр", says: [14 января, автоматический помощник]}

  - name: what a patient writes is only ever text
    free: *week
    variables: {patient_name: "{{clinic_phone}} <i>"}
    turns:
      - {say: "Book a check-up tomorrow at 9:30", says: ['\{\{clinic_phone\}\} <i>']}

  - name: a refused time in the hour that the clocks repeat is not offered again
    now: "2027-10-27T10:00"
    config: {hours: {mon-sun: 00:00-24:00}}
    free: [{datetime: "2027-10-31 01:30", doctor: lee}]
    turns:
      - {say: "A check-up please, I'm Omar Reed", times: ["01:30"]}
      - {say: "none of those", times: []}

  - name: the second 01:30 of the night that the clocks go back is booked, reminded and cancelled
    now: "2027-10-27T10:00"
    config: {hours: {mon-sun: 00:00-24:00}, reminders: {before: [12h]}}
    free: [{datetime: "2027-10-31T01:30+00:00", doctor: lee}]
    turns:
      - {say: "A check-up please, I'm Omar Reed", times: ["01:30"]}
      - {tap: "01:30"}
      - {say: "yes", writes: [crm.create_booking]}
      - {advance_to: "2027-10-30T14:29", silent: true}
      - {advance_to: "2027-10-30T14:30", replies: [reminder]}
      - {tap: Cancel, replies: [read_back_cancel]}
      - {say: "yes", writes: [crm.cancel_booking]}

  - name: a name in small letters keeps the language
    turns:
      - {say: "book a check-up tomorrow at 10"}
      - {say: "ana de la torre", says: [Shall I book]}

  - name: a name in small letters keeps its particles
    turns:
      - {say: "book a check-up tomorrow at 10"}
      - {say: "lucia de la vega", says: [lucia de la vega]}
