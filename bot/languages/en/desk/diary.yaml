diary:
  title: Diary
  day: Day
  week: Week
  unconfirmed: Unconfirmed
  earlier: Earlier
  later: Later
  all_doctors: All doctors
  visits: {one: "{n} visit", other: "{n} visits"}
  day_off: Not working
  nameless: No name
  hint: Click a free time to book. Drag a visit to move it.
  new: New visit
  book: Book
  move: Move
  move_title: Move the visit
  cancel: Cancel the visit
  cancel_ask: "Cancel this visit? {name}, {when}."
  is_cancelled: This visit was cancelled or moved.
  when: When
  date: Date
  time: Time
  born: Date of birth
  guardian: Guardian
  note: Note
  booking: Booking
  chat: Chat
  open_chat: Open the chat
  name_hint: A name, or a phone to find their chat
  linked: Reminders go to their chat
  unlink: Remove
  link_dropped: "The name or phone has changed, so this visit will not go to the chat of"
  link_again: Link it anyway
  find: Find a visit
  find_hint: By the start of a name, the last digits of a phone, or a booking's number. Names are looked for a year each way.
  find_partial: This may not be everyone. Type more of the name, or the whole phone number.
  requested: Requested
  tell: Tell the patient in their chat
  tell_cancel: If cancelled, tell the patient in their chat
  no_chat: This patient has no chat, so please tell them yourself.
  free: Free times
  none_free: Nothing is free that day. Choose another, or type a time.
  override: Book anyway, in my name
  overridden: "Allowed by {name}"
  unconfirmed_of: "Not yet confirmed: {n} of {total}"
  all_confirmed: Everyone has confirmed
  no_visits: No visits on this day
  block: Block time
  blocked: Blocked
  block_hint: For a break, a meeting or an absence. Leave the times empty to block whole days. You will then see the visits that it hits.
  first: First day
  last: Last day
  from: From
  until: Until
  reason: Reason
  reason_hint: Only staff see it.
  away: "{doctor} is away"
  none_hit: No visit is affected.
  no_contact: No chat or phone
  offer: Offer new times
  unblock: Unblock
  unblock_ask: Let patients book this time again?
  print: Print
  printed: "printed {when}"
  import: Import visits instead
  export: Export
  export_title: Export the diary
  export_hint: An Excel file of up to a year's visits. It holds patients' names and phones, so keep it safe.
  attendance: {none: Booked, coming: Confirmed, arrived: Arrived, no_show: No-show, blocked: Doctor away}
  sources: {bot: by the bot, staff: by staff, import: imported, crm: from the CRM or the API}
  rules:
    age: The patient is outside the ages that this service or doctor sees.
    earlier_visit: This service needs an earlier visit, and none was found for this patient.
    notice: That is sooner than the clinic's notice period.
    max_open: This patient already has as many upcoming visits as the clinic allows.
    past: That time has passed.
    blocked: The doctor is away at that time.
    not_offered: "That is not one of the free times: it is outside the doctor's hours, between two times, or held for a patient."
    patient_busy: This patient already has another visit at that time.
    adult: This is a children's service, and the patient is an adult.
    not_their_service: This doctor does not offer that service.
  done:
    booked: "Booked {id}: {when}."
    moved: "Moved to {when}, as {id}."
    cancelled: "{id} is cancelled."
    told: The patient is being told.
    unseen: The patient sees the message only if they open the web chat.
    ring: Please ring {phone}.
    blocked: The time is blocked.
    offered: {one: "{n} patient is being offered new times.", other: "{n} patients are being offered new times."}
  errors:
    no_name: Type the patient's name.
    no_time: Choose a time.
    no_chat: That chat no longer exists. Remove it from the form.
    phone: That is not a whole phone number. Check it, or start it with + and the country's code.
    skipped_hour: The clocks skip that time. Choose another.
    clash: "The doctor is busy: {name}, {time}. Choose another time."
    room: "The room is in use: {name}, {time}. Choose another time."
    unchanged: Nothing is changed. Choose another time, doctor or service.
    itself: The clinic's CRM refuses a time that overlaps this visit as it stands. Choose another time, or change the visit in the CRM itself.
    taken: That time has just been taken, or a patient is confirming it. Choose another.
    rules: This breaks a rule. Read the warning, and tick its box to go ahead.
    in_hand: Someone is changing this visit now. Look again in a moment.
    gone: This visit has already been cancelled or moved.
    moved: "Nothing was changed. This visit has been moved meanwhile, and stands as {id}: {when}, {doctor}."
    half_moved: The new time is booked, but the diary has not yet cancelled the old one. The bot keeps trying, so you need do nothing more.
    not_yet: This visit is still to come.
    span: The end must be after the start, and at most a year later.
audit:
  actions:
    diary: {read: Looked at the diary, exported: Exported the diary, printed: Printed the diary}
    visit:
      read: Looked at a visit
      booked: Booked a visit
      moved: Moved a visit
      cancelled: Cancelled a visit
      override: Overrode a booking rule
      coming: Marked as confirmed
      arrived: Marked as arrived
      no_show: Marked as a no-show
      none: Removed a visit's mark
    block: {added: Blocked time, removed: Unblocked time, offered: Offered new times}
