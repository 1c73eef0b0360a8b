# The inbox, saved replies, alerts and the access record.
inbox:
  title: Inbox
  search: Name, phone or booking
  filters: Filters
  views: {open: Open, mine: Mine, nurse: Nurse, all: All chats}
  waiting: Waiting
  in_hand: With staff
  in_diary: In the diary
  search_diary: Search the whole diary
  more: Show more
  stranger: "Patient {id}"
  since: "Asked: {time}"
  unanswered: Not answered yet
  visit_today: "Today {time}"
  pick: Choose a conversation
  pick_hint: New requests appear on the left as they come, the most urgent first.
  empty:
    open: {title: Nobody is waiting, text: "When the bot hands a patient over, they appear here with a sound."}
    mine: {title: You have no conversations, text: Those that you claim stay here until you give them back.}
    nurse: {title: Nothing for a nurse, text: Medical questions and urgent cases appear here.}
    all: {title: No conversations yet, text: Every chat with the bot appears here.}
    search: {title: Nobody found, text: "Try the start of a name, the last digits of a phone, or a booking's number."}
  owner: {you: You are answering, staff: "{name} is answering", queue: Waiting for a person, bot: The bot is answering}
  claim: Claim
  take_over: Take over
  take_from: "{name} is answering this patient. Take the conversation over?"
  give_back: Give back
  given_back: The bot is answering again.
  given_back_open: The bot is answering again. The request stays open until you close it.
  close: Close
  close_hint: Close the request and give the chat back to the bot
  close_sure: Has this patient been helped? Closing takes the request out of the queue.
  closed: The request is closed.
  times: {one: "{n} time", other: "{n} times"}
  transcript: Messages
  earlier: Earlier messages
  no_lines: No messages to show
  no_lines_hint: Old messages are deleted after the time that the clinic has set.
  bot: Bot
  note_by: "Private note by {name}"
  steps:
    claimed: "{name} took the conversation"
    took_over: "{name} took over"
    gave_back: "{name} gave it back to the bot"
    closed: "{name} closed the request"
    timed_out: Staff had not written for a long time, so the bot took it back
    started: "The bot began: {name}"
    opened: The patient opened the chat
  fates:
    sending: Sending
    held: Waits until the patient opens the chat
    sent: Sent
    delivered: Delivered
    read: Read
    withheld: Withheld, not sent
    expired: Too late to send
    failed: Not delivered
  files: {photo: Photo, file: File, voice: Voice message, video: Video, location: Location, sticker: Sticker, other: Attachment}
  write: Your message
  reply: Reply
  note: Private note
  reply_hint: Write to the patient, or type / for a saved reply
  note_hint: Only staff will see this
  reply_claims: Replying takes the chat from the bot
  colleague_has: "{name} has this chat"
  send: Send
  add_note: Add note
  details: About the patient
  typed: not verified
  other_names: Also
  language: Language
  last_seen: Last wrote
  opted_out: No reminders or campaigns
  blocked: Blocked
  visits: Visits
  no_visits: None yet.
  book: Book a visit
  attendance: {coming: Confirmed, arrived: Came, no_show: Missed, cancelled: Cancelled, moved: Moved}
  collected: Collected by the bot
  no_preference: No preference
  earliest: As soon as possible
  slots:
    wish: Wants
    age: Age
    branch_preference: Prefers
    patient_name: Patient
    service: Service
    complaint: Complaint
    is_child: For a child
    guardian_name: Guardian
    guardian_phone: Guardian's phone
    doctor_preference: Asked for
    time_chosen: Time
    doctor: Doctor
    branch: Branch
    booking_id: Booking
    phone: Phone
    birth_date: Born
    coming: Will come
    instead: Wants to
    wants_visit: Wants a visit
  variables: {date: Date in the list, time: Time in the list}
  errors:
    taken: "{name} has this conversation. Take it over first, or leave a private note."
    more_came: Something new has just come from this patient. Read it, and then close the request.
    empty: Write something first.
    too_long: "That is over {n} characters. Send it in parts."
    channel_off: This patient's channel is switched off on the server, so it cannot be reached.
    no_file: "The file could not be fetched: {cause}."
reasons:
  unclear_match: Check who this is
  emergency: Emergency
  urgent: Urgent
  nurse: Question for a nurse
  asked_for_person: Asked for a person
  angry: Upset
  not_understood: Not understood
  offers_refused: No time suited
  too_many_switches: Kept changing topic
  stuck: The bot was stuck
  attachment: Sent a file
  error: The bot failed
  undelivered: Not delivered
  call_back: Wants a call back
  write_unknown: Check the booking
  cancel_failed: Cancelling failed
  late_change: Late change
  staff_only: Booked by staff only
  rule: Stopped by a rule
  approval: Needs approval
  paused: Booking is paused
  running_late: Running late
  wants_change: Wants to move or cancel
  staff_left: Its receptionist has left
  flow: Passed on by a flow
saved:
  title: Saved replies
  subtitle: Shared by everyone on the desk. In a conversation, type / to use one.
  filter: Find a reply
  manage: Edit the saved replies
  new: New saved reply
  name: Name
  text: Text
  hint: "{{patient}}, {{me}}, {{clinic}} and {{phone}} (the clinic's) are filled in for you."
  delete: Delete “{title}”?
  built_in: Built in, in the patient's language
  full: There are already {n} saved replies. Delete one first.
  hello: {title: Greeting, text: "Hello, this is {{me}} from {{clinic}}. How can I help?"}
  checking: {title: One moment, text: "One moment, please. I am checking that for you."}
  call: {title: We will call, text: "We would like to call you about this. Which number should we use, and when suits you?"}
  phone: {title: Our phone, text: "You can also reach us by phone on {{phone}}."}
  anything_else: {title: Anything else, text: "Is there anything else I can help you with?"}
alerts:
  new:
    emergency: EMERGENCY. A patient needs a person now.
    urgent: Urgent. A patient needs a person today.
    normal: A patient is waiting for a person.
  many: "{n} patients are waiting for a person."
  unclaimed: "A patient has waited {wait}, and nobody has claimed the chat."
  emergency_unclaimed: "EMERGENCY, still unanswered after {wait}."
  urgent_unclaimed: "Urgent, still unanswered after {wait}."
audit:
  title: Access record
  subtitle: Who read or changed what. It holds ids, and never a patient's name or words.
  who: Who
  anyone: Anyone
  when: When
  what: What
  target: Chat or booking
  system: System
  other: Made a change
  empty: Nothing is recorded for this filter
  earlier: Earlier
  actions:
    login: Logged in
    login_failed: Wrong password
    logout: Logged out
    account: {language: Changed their language, password: Changed their password}
    user: {add: Added an account, remove: Removed an account, password: Set a password, role: Changed a role}
    audit: {read: Read this record}
    inbox: {list: Read the list of chats, search: Searched for a patient}
    saved: {save: Saved a reply, delete: Deleted a saved reply}
    thread:
      read: Read a chat
      file: Opened a patient's file
      claim: Claimed a chat
      take_over: Took a chat over
      reply: Replied
      note: Left a note
      give_back: Gave a chat back
      close: Closed a request
      timed_out: Gave back a forgotten chat
