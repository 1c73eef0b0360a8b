stranded:
  title: Visits that cannot go ahead as booked
  banner: {one: "{n} visit cannot go ahead as booked.", other: "{n} visits cannot go ahead as booked."}
  open: See who
  title_back: Visits that go ahead after all
  banner_back: {one: "{n} patient must be told that their visit goes ahead after all.", other: "{n} patients must be told that their visits go ahead after all."}
  held: "{name} has this chat. The offer's buttons work there, but the bot leaves typed answers to staff."
  mark: Cannot go ahead
  count: {one: "{n} patient to reach", other: "{n} patients to reach"}
  all_reached: Everyone has been reached
  hint: A visit stays in the diary until it is moved or cancelled. A message may go unread, so please ring everyone who has not answered.
  reach: {again: "Goes ahead after all: ring", silent: No answer yet, untold: Not told yet, told: "Told, with no new times yet", offered: "No answer yet: ring", answered: Has answered, phoned: Told by phone}
  why:
    blocked: the time is blocked
    holiday: a holiday
    day_off: the doctor's day off
    doctor_gone: the doctor is not with the clinic then
    service_gone: the service is no longer offered
    not_their_service: the doctor no longer gives this service
    time_zone: the time zone has changed, so the patient was told another hour
    outside_hours: it is now outside the doctor's hours
    back: it goes ahead after all
  request: Awaits approval
  no_phone: No phone is known
  phoned: I have rung
  keep: Keep the visit
  keep_ask: Will {name} be seen as booked? If they were put off in their chat, they are told.
  unblocked: The time is free again. Patients who were put off in their chats are being told.
  ring_again: The time is free again. Please ring these patients, who may still think that their visit is off.
  unbroken: One unbroken absence, from the first day's time to the last day's
  daily_hint: Without this, the hours are blocked on each of the days.
  every_day: {one: "On {n} day", other: "The same hours on {n} days, {first} – {last}"}
  unblock_day: Unblock this day
  unblock_all: Unblock all
correction:
  title: Correct the name or phone
  link: Correct
  hint: The patient is not written to, and the visit stays with its chat.
  crm: The clinic's CRM keeps its own record, so correct it there too.
  done: The visit is corrected.
audit:
  actions:
    visit: {corrected: Corrected a visit's name or phone}
    stranded: {phoned: Rang a patient about an absence, kept: Let a stranded visit go ahead}
