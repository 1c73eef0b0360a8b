family: &family
  - {datetime: "2027-01-20 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}
  - {datetime: "2027-01-21 15:00", doctor: novak, service_code: child_visit, patient_name: Leo Hart}

conversations:
  - name: my daughter, with no age, means ask
    turns:
      - {say: "I'd like to book a check-up for my daughter", replies: [ask_age_other], times: []}
      - {say: "9", slots: {is_child: true, service: child_visit}, replies: [ask_guardian_name], times: []}
      - {say: "Nina Hart", slots: {guardian_name: Nina Hart}, times: []}
      - {say: "07700 900555", step: offer_time, says: [Novak]}
      - {say: "the second", replies: [ask_patient_name_other]}
      - {say: "Ella Hart", says: [Ella Hart, Nina Hart, £70]}
      - {say: "yes", writes: [crm.create_booking]}

  - name: a child who is known only by their age is not the writer
    turns:
      - {say: "need to get my 6 yr old seen, she's had a cough for a week", slots: {patient_is: child}}
      - {say: "Nina Hart"}
      - {say: "07700 900555"}
      - {say: "the second", replies: [ask_patient_name_other]}

  - name: a grown-up daughter needs no guardian
    turns:
      - {say: "I'd like to book a check-up for my daughter"}
      - {say: "she is 24", slots: {is_child: false, service: check_up}, replies: [offer]}

  - name: a clinic with no children's service still asks for a guardian
    clinic: derma-vi
    turns:
      - {say: "đặt lịch khám da liễu cho bé 6 tuổi", slots: {is_child: true, service: kham_da_lieu}, replies: [ask_guardian_name], times: []}

  - name: the name given first turns out to be the mother's
    clinic: ent-ru
    turns:
      - {say: "хочу записаться"}
      - {say: "Анна Белых", step: qualify}
      - {say: "у сына болит ухо", replies: [ask_patient_name_other]}
      - {say: "Петя Белых", replies: [ask_age_other]}
      - {say: "5", slots: {patient_name: Петя Белых, guardian_name: Анна Белых, service: child_lor}}

  - name: a birth date can reveal a child
    config: {booking: {require: [birth_date]}}
    turns:
      - {say: "Book a check-up tomorrow at 10, I'm Ella Hart", replies: [ask_birth_date]}
      - {say: "12 June 2014", slots: {is_child: true, service: child_visit}, replies: [ask_guardian_name]}

  - name: with several members the bot asks who
    bookings: *family
    turns:
      - {say: "I'd like to book an appointment", replies: [ask_who], times: []}
      - {tap: Leo, slots: {patient_name: Leo Hart, is_child: true, guardian_name: Nina Hart}}

  - name: a member's first name is enough
    bookings: *family
    turns:
      - {say: "I'd like to book a skin check", replies: [ask_who]}
      - {say: "Nina", slots: {patient_name: Nina Hart, service: skin_check}, replies: [offer]}

  - name: somebody new can be booked from a family's chat
    bookings: *family
    turns:
      - {say: "I'd like to book a skin check"}
      - {tap: Somebody else, replies: [offer]}
      - {say: "1", replies: [ask_patient_name_other]}
      - {say: "Greta Hart", says: [Greta Hart, Shall I book]}

  - name: two children back to back
    free:
      - {datetime: "2027-01-14 08:00", doctor: novak}
      - {datetime: "2027-01-14 10:00", doctor: novak}
      - {datetime: "2027-01-14 10:30", doctor: novak}
    turns:
      - {say: "I need a children's appointment for both my children tomorrow", replies: [ask_guardian_name]}
      - {say: "Nina Hart"}
      - {say: "07700 900555", times: ["10:00"]}
      - {tap: "10:00"}
      - {say: "Leo Hart"}
      - {say: "yes", writes: [crm.create_booking], replies: [booked, next_patient]}
      - {say: "Ella Hart", says: [Ella Hart, "10:30"]}
      - {say: "yes", writes: [crm.create_booking], booked: ["2027-01-14 10:00", "2027-01-14 10:30"], step: done}

  - name: a name in the request says which visit
    bookings: *family
    turns:
      - {say: "please cancel Leo's appointment", says: ["15:00"], never_says: ["10:00"]}

  - name: the same service twice gets a warning
    bookings: [{datetime: "2027-01-20 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {say: "book a check-up tomorrow at 10", replies: [already_has_visit, read_back_booking]}

  - name: a parent who books next is not their own guardian
    turns:
      - {say: "I need a children's appointment for both my children tomorrow"}
      - {say: "Nina Hart"}
      - {say: "07700 900555"}
      - {say: "the first one"}
      - {say: "Leo Hart"}
      - {say: "yes", writes: [crm.create_booking], replies: [booked, next_patient]}
      - {say: "Nina Hart", slots: {patient_is: self}, never_says: [guardian, Children]}

  - name: both, said in a clause of its own, adds no third patient
    variables: {patient_name: Nina Hart}
    free: [{datetime: "2027-01-16 12:00", doctor: lee}, {datetime: "2027-01-16 12:30", doctor: lee}, {datetime: "2027-01-16 13:00", doctor: lee}]
    turns:
      - {acts: "#book [check-ups](service) for [me](self) and [my husband](relative) [Tom Hart](name), #prefer [both](all) [on Saturday](when)"}
      - {tap: "12:00"}
      - {say: "yes", writes: [crm.create_booking], says: [Tom Hart, "12:30"]}
      - {say: "yes", writes: [crm.create_booking], step: done}

  - name: a second name in an answer is for the booking that waits
    free: [{datetime: "2027-01-16 12:00", doctor: lee}, {datetime: "2027-01-16 12:30", doctor: lee}, {datetime: "2027-01-16 13:00", doctor: lee}]
    turns:
      - {acts: "#book [check-ups](service) for [me](self) and [my husband](relative) [on Saturday](when)"}
      - {tap: "12:00"}
      - {acts: "#give [Jo King](name), and he's [Pete King](name)", says: [Jo King]}
      - {say: "yes", writes: [crm.create_booking], says: [Pete King, "12:30"]}
      - {say: "yes", writes: [crm.create_booking], step: done}

  - name: a parent and a child named in one answer each get their own visit
    clinic: ent-ru
    turns:
      - {acts: "#book [мне](self) и [сыну](offspring) [6 лет](age) [в субботу в 11](when)"}
      - {acts: "#give [Ирина Белых](name), [сын](offspring) [Петя](name)", slots: {patient_name: Ирина Белых, service: primary_lor}}
      - {say: "да", writes: [crm.create_booking], replies: [ask_guardian_phone]}
      - {say: "+7 903 555-12-34", slots: {patient_name: Петя, guardian_name: Ирина Белых, service: child_lor}}
      - {say: "да", writes: [crm.create_booking], step: done}

  - name: the name after the guardian's is the child's, and no further patient's
    turns:
      - {acts: "#book [my son](offspring), [5](age), [tomorrow at 10](when)", replies: [ask_guardian_name]}
      - {acts: "#give [Jo King](name). He's [Tom King](name)"}
      - {acts: "#give [Jo King](name), 07700 900456", slots: {patient_name: Tom King, guardian_name: Jo King}}
      - {say: "yes", writes: [crm.create_booking], step: done}

  - name: a child's visit turns out to be the parent's own
    turns:
      - {acts: "#book [my son](offspring) [Tom King](name), [5](age), [tomorrow at 10](when)"}
      - {say: "Jo King"}
      - {say: "07700 900456"}
      - {acts: "#correct it's for [me](self), [Jo](name)", slots: {patient_name: Jo King, service: check_up}}
