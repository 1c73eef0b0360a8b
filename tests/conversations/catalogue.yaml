# Choosing among a hundred services. The clock stands at Wednesday 13 January 2027, 10:00.
conversations:
  - name: a speciality with two visits gets one question, and keeps the day
    clinic: polyclinic
    variables: &anna {patient_name: Anna Reed}
    turns:
      - acts: "#book can I see a [cardiologist](service) [tomorrow](when)"
        says: [first visit.*£240, follow-up.*£160, "first visit, or a follow-up"]
      - {acts: "#give I've been before", slots: {service: cardiology_repeat}, says: Thursday 14}

  - name: a long list has more, and a typed answer is read with the question
    clinic: polyclinic
    turns:
      - {acts: "#book I need an [ultrasound](service)", says: Kidney, never_says: Shoulder}
      - {tap: More, says: Shoulder, never_says: Kidney}
      - {acts: "#give my [knee](service)", slots: {service: us_knee}, step: offer_time}

  - name: the whole menu goes by category
    clinic: polyclinic
    turns:
      - {acts: "#book I'd like to book", replies: ask_category}
      - {tap: Vaccinations}
      - {tap: Tetanus, slots: {service: tetanus_vaccine}}

  - name: a speciality that the clinic lacks gets no other doctor
    clinic: polyclinic
    turns:
      - acts: "#book book me in with an [eye doctor](service) [tomorrow](when)"
        replies: no_such_service
        times: []
      - {acts: "#no no thanks", replies: never_mind}

  - name: nor does the guided flow fall back on its default
    clinic: ent-ru
    variables: {patient_name: Анна Орехова}
    turns:
      - acts: "#book запишите [к окулисту](service) [на завтра](when)"
        replies: no_such_service
        slots: {service: (not set)}
      - {acts: "#give тогда [к лору](service)", slots: {service: primary_lor}, step: offer_time}

  - name: something near is shown, and taken only on a yes
    clinic: polyclinic
    turns:
      - acts: "#book [neck massage at home](service) please"
        replies: [service_not_found, ask_near_service]
        slots: {service: (not set)}
      - {acts: "#yes yes", slots: {service: neck_massage}}

  - name: a scan that the clinic lacks gets no other scan's price
    clinic: polyclinic
    turns:
      - {acts: "#ask.price how much is a [knee MRI](service)?", replies: no_such_service, never_says: £}

  - name: a yes that names a lacking service books nothing
    clinic: polyclinic
    variables: *anna
    turns:
      - {acts: "#book [knee ultrasound](service) [tomorrow at 10](when)", step: confirm}
      - {acts: "#yes yes, the [knee MRI](service)", replies: no_such_service, booked: []}

  - name: a complaint picks a visit, and never replaces one
    clinic: polyclinic
    turns:
      - {acts: "#book a [follow-up with the neurologist](service)", slots: {service: neurology_repeat}}
      - {acts: "#symptom [my back hurts](symptom)", slots: {service: neurology_repeat}}
      - {acts: "#book can someone see to [my bad back](symptom)", thread: b, says: Orthopaedic}

  - name: nor does a complaint replace the default, if that was asked for
    clinic: polyclinic
    turns:
      - {acts: "#book I need a [GP](service)", slots: {service: gp}}
      - {acts: "#symptom I have [a rash](symptom)", slots: {service: gp}}

  - name: a child keeps the procedure, with a guardian
    clinic: polyclinic
    turns:
      - acts: "#book a [kidney ultrasound](service) for [my son](offspring), he's [7](age)"
        slots: {service: us_kidneys, is_child: true}
        replies: ask_guardian_name

  - name: a child gets the children's version of the speciality
    clinic: polyclinic
    turns:
      - {acts: "#book an [ENT follow-up](service) for [my daughter](offspring)", replies: ask_age_other}
      - {acts: "#give [six](age)", slots: {service: child_ent_repeat}}

  - name: a doctor's own price and length reach the read-back and the diary
    clinic: polyclinic
    variables: *anna
    turns:
      - acts: "#ask.price what does a [first gynaecologist visit](service) cost?"
        says: [£170–£220, "Castellano: £220", "Moss: £170"]
      - acts: "#book with Dr [Castellano](doctor) [tomorrow at 9](when)"
        says: "first visit, £220"
        never_says: £170
      - {tap: first, writes: crm.create_booking, says: £220}
      - acts: "#book [gynaecologist follow-up](service) with [Castellano](doctor) [tomorrow at 9:40](when)"
        thread: b
        replies: offer_nearest

  - name: a walk-in test is not booked
    clinic: polyclinic
    turns:
      - acts: "#book I need my [ferritin](service) checked"
        says: [£42, no need to book, "08:00–11:00"]
        times: []
        booked: []

  - name: two services are booked one after the other, for a patient who is named once
    clinic: polyclinic
    turns:
      - acts: "#book a [kidney and thyroid ultrasound](service) and a [blood count](service) [tomorrow at 10](when)"
        says: no need to book
        slots: {service: us_kidneys}
      - {acts: "#give [Anna Reed](name)", step: confirm}
      - {tap: first, writes: crm.create_booking, says: "Thyroid ultrasound, £150"}
      - {tap: first, writes: crm.create_booking, booked: ["2027-01-14 10:00", "2027-01-14 10:20"]}

  - name: a service that is asked for as well waits its turn
    clinic: polyclinic
    variables: *anna
    turns:
      - {acts: "#book a [knee ultrasound](service) [tomorrow](when)"}
      - {acts: "#book I also need a [chest X-ray](service)", slots: {service: us_knee}, says: Chest X-ray}

  - name: services are priced together, and a price from leaves the total open
    clinic: polyclinic
    turns:
      - {acts: "#ask.total how much for an [ECG](service) and an [echo](service)?", says: "Together: £390"}
      - {acts: "#ask.total and [mole removal and an ECG](service)?", says: "Together: from £390"}

  - name: a visit with a procedure is priced as both
    clinic: ent-ru
    turns:
      - {acts: "#ask.total сколько выйдет приём с [эндоскопией](service)?", says: 'Всего: 3\s800'}

  - name: a long price list goes by section and by page
    clinic: polyclinic
    turns:
      - {acts: "#ask.price what are your prices?", says: "Vaccinations: £25–£180"}
      - {tap: Ultrasound, says: "Kidney ultrasound: £150", never_says: Echocardiogram}
      - {tap: More, says: "Echocardiogram: £320"}

  - name: a course is booked whole behind one read-back
    clinic: polyclinic
    variables: *anna
    turns:
      - acts: "#book a [course of shockwave](service), first one [tomorrow at 11](when)"
        says: [£255, "21 January, 11:00", "28 January, 11:00"]
        booked: []
      - tap: first
        writes: [crm.create_booking, crm.create_booking, crm.create_booking]
        booked: ["2027-01-14 11:00", "2027-01-21 11:00", "2027-01-28 11:00"]

  - name: a course whose later session has been taken is read back again
    clinic: polyclinic
    variables: *anna
    turns:
      - {acts: "#book a [course of shockwave](service), first one [tomorrow at 11](when)"}
      - {acts: "#book [neck massage](service) on [21 January at 11](when)", thread: b}
      - {tap: first, thread: b, writes: crm.create_booking}
      - {acts: "#yes yes", says: "22 January, 11:00", booked: ["2027-01-21 11:00"]}

  - name: a course that does not fit books nothing
    clinic: polyclinic
    variables: *anna
    turns:
      - acts: "#book a [physio course](service), first one [30 March at 11](when)"
        replies: course_does_not_fit
        booked: []

  - name: a rota is told by date, and weekly hours by weekday
    clinic: polyclinic
    turns:
      - acts: "#ask.hours when does Dr [Whitfield](doctor) work?"
        says: ["Wed 13 Jan–Fri 15 Jan: 14:00–20:00", "Mon 18 Jan–Fri 22 Jan: 08:00–14:00"]
      - {acts: "#ask.hours and Mr [Kowalski](doctor)?", says: 'Wed: 09:00–18:00 \(Hillcrest\)'}
      - acts: "#ask.hours is Dr [Rahman](doctor) in [on Friday](when)?"
        says: [does not work then, Monday 18 January]

  - name: who works at a branch, and whom to choose
    clinic: polyclinic
    turns:
      - acts: "#ask.doctors who works at [Hillcrest](branch)?"
        says: [Adeyemi, Brennan, Lindqvist]
        never_says: [Whitfield, Desai]
      - acts: "#ask.doctors which [gynaecologist](service) should I choose?"
        says: [22 years, works evenings]
        never_says: Tanaka

  - name: a doctor on a cycle is offered only on working days
    clinic: polyclinic
    variables: *anna
    turns:
      - acts: "#book Dr [Adeyemi](doctor) on [Thursday 14th at 10](when)"
        replies: offer_nearest
        never_says: Thursday 14 January, \d

  - name: an unknown word is asked about, and is neither refused nor the default visit
    clinic: polyclinic
    turns:
      - acts: "#book I'd like [quasitherapy](service)"
        replies: [service_unknown, ask_in_other_words]
        slots: {service: (not set)}
      - {acts: "#give an [ECG](service)", slots: {service: ecg}}

  - name: a complaint that is not understood gets the default visit only on a yes
    clinic: polyclinic
    turns:
      - acts: "#book I need an appointment for [the collywobbles](symptom)"
        replies: ask_meant_service
        slots: {service: (not set)}
      - {acts: "#yes yes", slots: {service: gp}}

  - name: a trouble that people come to have put right is offered that, beside the visit
    clinic: polyclinic
    turns:
      - acts: "#book I need an appointment for [earwax](symptom)"
        says: [ENT, wax]
        slots: {service: (not set)}

  - name: a symptom alone is told whom to see
    clinic: polyclinic
    turns:
      - {acts: "#symptom I have [a rash](symptom)", replies: may_be_booked, says: Dermatolog}

  - name: a request for what only the wiki offers gets that page, and is not refused
    clinic: demo
    turns:
      - {acts: "#book I want a [flu jab](service)", replies: not_on_the_list, says: flu}

  - name: a request for another service does not book the one whose price was asked
    clinic: polyclinic
    turns:
      - {acts: "#ask.price how much is an [ECG](service)?"}
      - {acts: "#book when can I come for [ferritin](service)?", replies: walk_in, never_says: ECG}
      - {acts: "#ask.price how much is an [ECG](service)?"}
      - {acts: "#book when can I come for an [MRI](service)?", slots: {service: (not set)}}

  - name: a yes that adds a service keeps the one whose price was asked
    clinic: polyclinic
    turns:
      - {acts: "#ask.price how much is an [ECG](service)?"}
      - {acts: "#yes yes, #book and [ferritin](service)", replies: walk_in, slots: {service: ecg}}

  - name: a no to a guess asks for other words, and a second no gives up
    clinic: polyclinic
    turns:
      - {acts: "#book an appointment for [the collywobbles](symptom)", replies: ask_meant_service}
      - {acts: "#no no", replies: ask_in_other_words}
      - {acts: "#no no", replies: never_mind}

  - name: a booking after a rota is with that doctor, or that kind of doctor
    clinic: polyclinic
    turns:
      - {acts: "#ask.hours when is Dr [Tanaka](doctor) in?"}
      - {acts: "#book book me for [Monday](when)", slots: {doctor_preference: tanaka}}
      - {acts: "#ask.hours when is the [cardiologist](service) in?", thread: b}
      - {acts: "#book book me for [Monday](when)", thread: b, says: "Cardiolog.*first visit"}

  - name: a complaint takes the place of the services that were last listed
    clinic: polyclinic
    turns:
      - {acts: "#ask.price how much is the [cardiologist](service)?"}
      - {acts: "#symptom I have [a rash](symptom)"}
      - {acts: "#yes yes", says: Dermatolog, never_says: Cardiolog}

  - name: a day after walk-in tests is about those, and an appointment is not
    clinic: polyclinic
    turns:
      - {acts: "#ask.total [ferritin](service) and [PSA](service), how much?", replies: walk_in}
      - {acts: "#book can I come on [Saturday](when)?", replies: walk_in}
      - {acts: "#book I'd like an appointment", replies: ask_category}

  - name: a total leaves out no item of a list
    clinic: polyclinic
    turns:
      - say: сколько выйдет узи живота, щитовидки и кардиограмма вместе?
        says: [щитовидной, "410"]
      - acts: "#ask.total [ferritin](service), [thyroid](service) and [vitamin D tests](service)?"
        thread: b
        says: TSH

  - name: a service that a branch lacks is offered at the other, and the patient is told
    clinic: polyclinic
    turns:
      - acts: "#book an [echocardiogram](service) at [Hillcrest](branch)"
        replies: [not_at_that_branch, offer]

  - name: a question with a branch's or a doctor's bare name is answered
    clinic: polyclinic
    turns:
      - {say: "When does Tanaka work?", replies: doctor_hours}
      - {say: "Does Hillcrest have parking?", replies: wiki}
      - {say: "Who is Jackie Tanaka?", never_says: Mei}
      - {say: "кто в субботу работает в Hillcrest?", thread: b, says: Tanaka, never_says: Desai}

  - name: a plain question about the services gets their sections
    clinic: polyclinic
    turns:
      - {say: "какие у вас есть услуги?", replies: price_categories}
      - {say: "какие услуги вы оказываете?", replies: price_categories}

  - name: a free service is called free, and a branch with no address goes by its name
    config:
      branches: {main: {name: Riverside, address: ""}, hill: {name: Hilltop, address: ""}}
      services: {check_up: {name: General check-up, price: 0, doctors: [lee]}}
    variables: *anna
    turns:
      - acts: "#book a [check-up](service) [tomorrow at 10](when)"
        says: ["check-up, free", Riverside]

  - name: prices that the question lists are not listed twice
    clinic: polyclinic
    turns:
      - acts: "#book I need a [dermatologist](service), #ask.price how much?"
        replies: ask_first_or_repeat
        never_says: "(?s)£195.*£195"

  - name: a follow-up that the reader did not mark is not asked about
    clinic: polyclinic
    turns:
      - {say: "к неврологу, повторно", slots: {service: neurology_repeat}}

  - name: a vaccine that the clinic lacks is said to be lacking
    clinic: polyclinic
    turns:
      - {acts: "#book the [MMR](service) please", replies: service_not_found}

  - name: where on the skin a thing is makes no other service of it
    clinic: polyclinic
    turns:
      - {acts: "#book [remove a lipoma on my back](service)", says: Dermatolog, never_says: massage}

  - name: nor does it put a small clinic's only mole check in doubt
    turns:
      - {acts: "#book book the [moles on my back](service)", slots: {service: skin_check}}

  - name: a complaint is read with the part that the reader left out
    clinic: derma-vi
    turns:
      - say: tóc chị rụng cả nắm, chị muốn đi khám
        slots: {service: kham_da_lieu}

  - name: a comma in a service's name makes no second request
    clinic: polyclinic
    turns:
      - {say: "Book a skin tag removal", slots: {service: skin_tag_removal}}
      - {say: "How much is a physiotherapy, course of 6 sessions?", says: ["£320"], slots: {service: skin_tag_removal}}

  - name: nor does it with a word after the name
    clinic: polyclinic
    turns:
      - {acts: "#book a [back massage, course of 10 sessions appointment](service)", slots: {service: back_massage_course}, never_says: One thing}
