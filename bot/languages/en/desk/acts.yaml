reading:
  title: Understood as
  local: Built-in reading
  model: Model's reading
  in_doubt: in doubt
  nothing: nothing
  taken: Which was taken
  why:
    model_leads: The model's, as usual.
    nothing_read: The built-in one, since the model found nothing in the message.
    plain_yes: "The built-in one: a clear yes, with nothing against it from the model."
    button: The built-in one, since the message names a button.
    alarm_kept: The built-in alarm stands, since a model cannot lower it.
    yes_vetoed: The model did not take this for a yes, so it does not count as one.
    yes_not_clear: Only the model took this for a yes, and that is not enough.
    whether_to_change: They differ on whether to change a visit, so the bot asks.
    which_visit: They differ on which visit is meant, so the bot asks.
acts:
  book: Wants to book
  move: Wants to move a visit
  cancel: Wants to cancel a visit
  keep: Keeps a visit
  transfer: Gives a visit to someone else
  list: Asks when they are booked
  prefer: States a wish
  pick: Chooses from the list
  other_times: Wants other times
  any: Has no preference
  give: Gives details
  correct: Corrects a detail
  decline: Would rather not say
  "yes": Agrees
  "no": Refuses
  unsure: Is not sure
  condition: Agrees on a condition
  never_mind: Drops the request
  repeat: Asks to hear it again
  coming: Will come
  absent: Cannot come
  late: Is running late
  waitlist: Wants the waiting list
  symptom: Describes a health trouble
  ask:
    price: Asks a price
    total: Asks the total for several
    fee: Asks about fees, insurance or paying
    address: Asks the address
    hours: Asks the hours
    phone: Asks the clinic's phone
    duration: Asks how long a visit takes
    doctors: Asks about the doctors
    services: Asks whether the clinic does something
    other: Asks something else about the clinic
    medical: Asks for medical advice
    bot: Asks about the bot
  request:
    person: Wants a person
    nurse: Wants a nurse or a doctor
    results: Wants their results
    prescription: Wants a prescription
    document: Wants a document
    refund: Wants money back
    complaint: Makes a complaint
  angry: Is angry
  alarm:
    certain: "An emergency: call an ambulance"
    urgent: "Urgent: a clinician should hear today"
    possible: Might be an emergency
    self_harm: Speaks of self-harm
  fine: Says it is no emergency
  stop: Wants no more messages
  resume: Wants messages again
  wrong_number: Wrong number
  auto_reply: An automatic reply
  my_data: Wants a copy of their data
  erase: Wants their data erased
  greet: Says hello
  thanks: Says thanks
  bye: Says goodbye
  aside: Gives a reason or a story
  off_topic: Nothing to do with the clinic
  noise: Not understood
  flow: Asks for one of the clinic's flows
roles:
  when: When
  not_when: Not then
  old: The visit's time
  which: Which visit
  all: All of them
  shift: Shift
  next_to: Back to back
  zone: Time zone
  choice: Choice
  service: Service
  not_service: Not this service
  doctor: Doctor
  not_doctor: Not this doctor
  woman: A woman doctor
  man: A man doctor
  any_doctor: Any doctor
  same_doctor: The same doctor
  other_doctor: Another doctor
  branch: Branch
  name: Patient
  writer: Writer
  self: For themselves
  child: For a child
  offspring: For a son or daughter
  relative: For another adult
  age: Age
  born: Born
  phone: Phone
  symptom: Trouble
