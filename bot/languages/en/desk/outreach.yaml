import:
  title: Import visits
  subtitle: Load the visits that you already have into the diary. You see a preview first, and the same file again adds nothing.
  columns: The file's columns
  column: {date: Date, time: Time, doctor: Doctor, service: Service, patient: Patient, phone: Phone}
  holds:
    date: Like 31.01.2027 or 2027-01-31
    time: Like 09:30
    doctor: The name, the surname or the id
    service: The name or the code
    patient: The name, in one column or several
    phone: In any usual form. It may be left out.
  nothing_yet: This is a preview. Nothing is in the diary yet.
  another: Choose another file
  load: {one: "Import {n} visit", other: "Import {n} visits"}
  to_add: Visits to add
  warnings: Added, but worth a look
  when: When
  more: And {n} more.
  done: {one: "Imported {n} visit.", other: "Imported {n} visits."}
  some_taken: Some times were taken meanwhile, or are held for a patient. They are listed here.
campaigns:
  title: Campaigns
  subtitle: Have the bot write first to everyone in a file. You see a preview before anything is sent.
  flow: What to write about
  flows:
    confirm_visit: Confirm tomorrow's visits
    yearly_check: Time for your yearly check
    quick: Book a visit
    guided: Book a visit
    move: Move a visit
    cancel: Cancel a visit
    my_visits: List their visits
    visit_check: Check a visit and its insurance
  column: {phone: Phone, patient: Patient, date: "Date, Time", other: Any other}
  holds:
    phone: The only one that is needed, in any usual form
    patient: The name to greet them by
    date: Which visit to confirm
    other: A variable that the flow can use
  consent: Write only to patients who agreed to hear from you.
  none: No campaigns yet
  name: Name
  started_at: Started
  progress: Progress
  nothing_yet: This is a preview. Nothing has been sent.
  ways: {chat: In their own chat, whatsapp: On WhatsApp, call: By a phone call, link: By a personal link}
  about_calls: Those who have no chat are rung. The bot asks for the patient by name, and then says the message below in a shorter, spoken form.
  about_links: Telegram does not let a bot write first to a stranger. Each of them gets a personal link in the report, for you to pass on by text or email.
  about_templates: Someone who has not written on WhatsApp in the last 24 hours first gets your approved template, and sees this message when they tap it.
  first_messages: The first messages
  no_messenger: No messenger is set up, so the bot cannot write to a phone number yet. You can still upload a file, to check it and read the messages.
  unreached: Cannot be reached without a messenger
  earlier_answer: "earlier answer: {answers}"
  misfits: Rows that do not fit the diary
  misfits_among: Rows that do not fit the diary, among the first {rows}
  silent: "As things stand, nothing will be sent: {reason}. The row is looked at again when its turn comes."
  sent_before: This file was already sent within the last day. Starting writes to everyone again.
  per_minute: Messages a minute
  start: Start
  sure: {one: "Start the campaign for {n} contact?", other: "Start the campaign for {n} contacts?"}
  started: The campaign has started.
  already: This file is already being sent.
  ended: The campaign has already ended.
  pause: Pause
  resume: Resume
  cancel: Cancel the campaign
  sure_cancel: Nobody else will be written to, and its personal links will stop working. Cancel it?
  report: Report
  quiet: It is quiet hours. Sending goes on at {time}.
  rows_done: "{done} of {all} rows"
  why_waiting: A row waits while its chat is busy or with staff, and while WhatsApp's daily limit is used up.
  rationed: "Rows that wait for WhatsApp: {rows}. Its daily limit is used up, or it has just refused a template. Next try: {when}."
  outcome: Outcome
  open_chat: Open the chat
  headings: {patient: Patient in the file, file_thread_id: Chat in the file, row: Row, phone: Phone, patient_name: Patient, outcome: Outcome, reason: Reason, link: Personal link, thread_id: Chat, answers: Answers, date: Date, time: Time, doctor: Doctor, service: Service, language: Language, birth_date: Born}
  answers:
    coming: {"yes": Will come, "no": Cannot come}
    instead: {reschedule: wants to move it, cancel: wants to cancel it}
    wants_visit: {"yes": Wants a visit, "no": Does not want a visit}
  states: {running: Running, paused: Paused, cancelled: Cancelled, finished: Finished}
  marks:
    waiting: Waiting
    not_sent: Not sent
    link: Given a link
    started: Sending
    busy: Busy
    no_answer: No answer
    failed: The call failed
    machine: Answering machine
    hung_up: Hung up
    not_in: The patient was not there
    reached: Reached by phone
    sent: Sent
    skipped: Skipped
    undelivered: Not delivered
    replied: Replied
    opened: Opened the link
    accepted: Said yes
    declined: Said no
    handoff: Passed to staff
    confirmed: Will come
    cancelled: Cancelled the visit
    booked: Booked
    moved: Moved the visit
    opted_out: Opted out
audit:
  actions:
    import: {upload: Uploaded visits, preview: Previewed an import, load: Imported visits}
    campaign:
      upload: Uploaded contacts
      preview: Previewed a campaign
      start: Started a campaign
      read: Opened a campaign
      report: Downloaded a campaign's report
      paused: Paused a campaign
      running: Resumed a campaign
      cancelled: Cancelled a campaign
ops:
  parts: {webhooks: webhooks}
  effects: {webhooks: Patients are not affected. Your other programs hear of bookings late. Tell whoever runs the bot.}
