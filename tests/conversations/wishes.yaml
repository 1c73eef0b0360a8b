# Alternatives, exclusions and kinds of doctor. The acts are given.
conversations:
  - name: alternatives are not crossed, and each gets a share of the offer
    free:
      - {datetime: "2027-01-14 09:00", doctor: lee}
      - {datetime: "2027-01-14 14:00", doctor: lee}
      - {datetime: "2027-01-15 09:30", doctor: lee}
      - {datetime: "2027-01-15 15:00", doctor: lee}
    turns:
      - acts: "#book [check-up](service), [Thursday afternoon](when) or [Friday morning](when)"
        times: ["14:00", "09:30"]
        says: [Thursday 14 January in the afternoon or Friday 15 January in the morning]
      - {acts: "#prefer on second thoughts not [Thursday](not_when)", slots: {time_chosen: "2027-01-15 09:30"}}

  - name: an exclusion narrows the wish and outlives the next one
    turns:
      - {acts: "#book [check-up](service) [next week](when)"}
      - {acts: "#prefer never [Mondays](not_when) #aside Monday is when I swim", says: [19 January, not on Monday], never_says: ['Monday 18', 14 January]}
      - {acts: "#prefer [after 3pm](when)", says: [after 15:00, 19 January], never_says: ['Monday 18', '(0\d|1[0-4]):\d\d']}
      - {acts: "#prefer oh all right, [Monday](when)", says: ['Monday 18 January, 15'], never_says: [not on Monday]}

  - name: a lower bound
    turns:
      - {acts: "#book [check-up](service), nothing [before 8 February](not_when)", says: [8 February], never_says: ['January,']}

  - name: a time between two that were offered
    clinic: ent-ru
    turns:
      - {acts: "#book [к лору](service) [в пятницу](when), #give я [Лев Громов](name)", times: ["09:00", "16:30"]}
      - {acts: "#prefer а [что-то между](when) есть?", says: ['15 января.*1[1-4]:\d\d'], never_says: ['09:00', '16:30']}

  - name: a woman doctor, whichever service
    turns:
      - {acts: "#book [check-up](service) please, #prefer I'd rather see [a woman](woman)", says: [with a woman doctor, Lee], never_says: [Patel]}
      - {acts: "#correct sorry, I meant the [mole check](service)", says: [Only Dr Omar Patel]}

  - name: a condition on the doctor changes the read-back and books nothing
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when)", says: [Lee]}
      - {acts: "#yes yes #condition provided it's [a man](man)", clear_yes: true, says: ['at 09:00\nDr Omar Patel']}

  - name: a doctor who is ruled out is not offered
    clinic: derma-vi
    turns:
      - {acts: "#book cho mình [soi da](service), #prefer trừ bác [Minh](not_doctor) ra", says: [khám với BS. Nguyễn Thị Lan], never_says: [Minh]}

  - name: a doctor whom the clinic does not have
    turns:
      - {acts: "#book [check-up](service) with Dr [Zwicker](doctor)", replies: [no_such_doctor, offer]}

  - name: a weekday that disagrees with its date
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) [Friday 21 January at 9](when)", replies: [wrong_weekday], times: ["09:00", "09:00"], says: [Thursday 21, Friday 22]}

  - name: another time zone
    turns:
      - {acts: "#book [check-up](service) [tomorrow at 9](when) [Chicago time](zone)", says: [London time]}

  - name: words for a time that mean nothing are not passed over
    turns:
      - {acts: "#book [check-up](service) [around Whitsun](when)", replies: [time_not_understood, offer]}

  - name: a wish said again and again at the read-back brings other times
    turns:
      - {say: "book a check-up tomorrow at 16:30, I'm Nina Hart", replies: [read_back_booking]}
      - {say: "I'd rather come tomorrow in the afternoon"}
      - {say: "I'd rather come tomorrow in the afternoon", never_says: ["16:30"], handoff: false}

  - name: after that counts from the hour just named
    free: [{datetime: "2027-01-14 16:30", doctor: lee}, {datetime: "2027-01-15 10:30", doctor: lee}, {datetime: "2027-01-15 16:00", doctor: lee}]
    turns:
      - {acts: "#aside my shift ends at 3 on Friday, #book is there [a check-up](service) [after that](when)?", times: ["16:00"]}

  - name: a move by a day offers that day's times, though the same hour is taken
    free: [{datetime: "2027-01-15 16:00", doctor: lee}, {datetime: "2027-01-16 09:00", doctor: lee}]
    bookings: &noon [{datetime: "2027-01-15 12:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}]
    turns:
      - {acts: "#move make it [a day later](shift)", times: ["09:00"]}

  - name: the same day holds for a move to another part of it, marked or not
    free: [{datetime: "2027-01-15 16:00", doctor: lee}, {datetime: "2027-01-16 15:00", doctor: lee}]
    bookings: *noon
    turns:
      - {acts: "#move same day, but [in the afternoon](when)", times: ["16:00"]}

  - name: a count before a service is no hour, and a signature is a name
    free: [{datetime: "2027-01-15 16:00", doctor: lee}]
    turns:
      - {acts: "#book I need 1 [check-up](service) [afternoon on Friday](when). #thanks Kind regards, Hugh Marsh", times: ["16:00"], never_says: [nothing free], slots: {patient_name: Hugh Marsh}}

  - name: a closed day is called closed
    turns:
      - {acts: "#book [a check-up](service) [on Sunday](when)", says: [closed on Sunday 17 January]}

  - name: what the wiki offers is not denied
    turns:
      - {acts: "#ask.services do you do [flu jabs](service)?", replies: [wiki, not_on_the_list], never_says: [not among]}

  - name: no time that overlaps the patient's other visit is offered as the nearest
    variables: {patient_name: Jo King}
    bookings: [{datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Jo King}]
    free:
      - {datetime: "2027-01-15 09:45", doctor: patel}
      - {datetime: "2027-01-15 10:15", doctor: patel}
      - {datetime: "2027-01-15 12:00", doctor: patel}
    turns:
      - {acts: "#book a [skin check](service) [on Friday at 10:30](when)", times: ["12:00"]}
