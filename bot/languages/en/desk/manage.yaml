# Today, the off switch, and whose chat it is.
today:
  title: Today
  emergencies: {one: "{n} emergency is open", other: "{n} emergencies are open"}
  waiting: Waiting for a person
  visits: Visits today
  changed: Changes to visits
  approvals: Requests to accept
  approvals_hint: The time is held. The patient is told “booked” only once you accept.
  born: "born {day}"
  instead_of: "A move from: {when}"
  decide: Accept or decline
  accept: Accept
  decline: Decline
  decline_sure: "Decline this request? {name} will be told, and the time will be free again."
  accepted: Accepted. The visit is being booked, and the patient told.
  declined: Declined. The patient is being told.
  answered: This request has already been answered, or has ended.
  cannot:
    past: This time has passed, so it cannot be booked. Decline the request, and the patient will be offered another.
    away: The doctor is away at this time, so it cannot be booked. Decline the request, and the patient will be offered another.
    taken: This time is no longer free, so it cannot be booked. Decline the request, and the patient will be offered another.
  unclear: Check who this is
  changes: Changed since closing
  changes_earlier: Changed lately
  since: "From: {when}"
  earlier: Show earlier
  more: "Not shown: {n}"
  no_changes: No patient has booked, moved or cancelled.
  kinds: {booked: Booked, moved: Moved, cancelled: Cancelled, lapsed: Request lapsed}
  by: {crm: in the CRM, api: through the API}
  notes: Notes from today's patients
  no_notes: None yet. “I'm running late” would appear here.
pause:
  title: Off switch
  subtitle: A pause holds from the next message. Emergency replies and reminders go on, booked visits stand, and you can still book in the diary.
  clinic: The whole clinic
  booking: All booking
  booking_hint: The bot still answers questions and cancels. Those who want a time go to the inbox.
  bot: All of the bot's answers
  bot_hint: Every message goes to staff, and the patient is told so.
  doctors: Booking with a doctor
  services: Booking of a service
  pause: Pause
  resume: Resume
  paused: Paused
  strip:
    all_to_staff: Every message goes to staff.
    clinic: All booking by the bot is paused.
    some: "Booking is paused: {names}"
    change: Change
patients:
  title: This chat
  linked_to: "Sees the visits booked under {phone}."
  linked_by_staff: Linked to a patient by staff.
  not_linked: Sees only its own visits.
  unclear: Its number has visits in other names. Check whose they are.
  check: Check
  decided: Somebody has already decided this.
  match_hint: "This chat has proved the number {phone}, but not every name under it is known here. It sees none of these visits until you decide. Tick those that are its own."
  calls_itself: "Names in the chat:"
  only_ticked: Give only the ticked visits
  whole_number: All are theirs, link the number
  relink: Link again
  relink_sure: "This chat will see, move and cancel every visit booked under {phone}, now and later. Go on?"
  unlink: Unlink
  unlink_sure: Unlink this chat? It will no longer see the visits that were booked by phone. They stay in the diary.
  unlinked: The chat is being unlinked.
  merge: Merge
  merge_title: Merge two chats of one patient
  merge_hint: The other chat's visits and reminders move to this one. Each chat keeps its own messages.
  this_chat: The chat that gets the visits
  other_chat: The patient's other chat
  search: Name or phone
  merge_sure: Are you sure that these are one person? Anyone can type a name or a number. This chat will be able to see and cancel the other's visits.
  merged: The visits are now this chat's.
  block: Block
  block_title: Block this chat
  block_hint: The bot will ignore this chat, unless it reports an emergency. Its requests for a time are dropped. The person is not told.
  cancel_all: {one: "Also cancel its {n} upcoming visit", other: "Also cancel all its {n} upcoming visits"}
  blocked: The chat is blocked.
  blocked_cancelled: The chat is blocked, and its visits are being cancelled.
  unblock: Unblock
  unblocked: The bot answers this chat again.
  unblocked_with_staff: The chat is unblocked, but it is still with staff. The bot answers once you give it back or close the request.
  unblocked_paused: The chat is unblocked. The off switch still sends every message to staff.
  make_link: Link for the patient
  has_chat: This visit already has a chat. To move it to another, use Merge beside that one.
  link_open: The patient opens this in Telegram, or pastes it into any chat with the clinic
  link_send: The patient sends this code to the clinic's chat
  link_hint: "It works once, within {span}. Whoever uses it can see, move and cancel this visit and others under its phone, so give it only to the patient."
  copy: Copy
  copied: Copied.
  sms: "SMS to {phone}"
reasons:
  approval_failed: Accepted, but the time was gone
audit:
  actions:
    today: {read: Looked at Today}
    approval: {accepted: Accepted a request, declined: Declined a request}
    switch: {paused: Paused, resumed: Resumed}
    patient:
      link_made: Made a link for a patient
      linked: Linked a chat to its number
      kept_apart: Kept a chat apart from its number
      unlinked: Unlinked a chat
      merged: Merged two chats
      blocked: Blocked a chat
      blocked_cancelled: Blocked a chat and cancelled its visits
      unblocked: Unblocked a chat
