# The desk's frame. `{name}` is filled in; one, few, many and other are plural forms.
locale: en_GB
common:
  save: Save
  cancel: Cancel
  close: Close
  confirm: Confirm
  go_back: Go back
  delete: Delete
  edit: Edit
  add: Add
  download: Download
  saved: Saved.
  yes: "Yes"
  no: "No"
  today: Today
  tomorrow: Tomorrow
  yesterday: Yesterday
  patient: Patient
  doctor: Doctor
  service: Service
  phone: Phone
  moment: now
  removed: "{name} (no longer listed)"
  minutes: "{n} min"
  hours: "{n} h"
  days: {one: "{n} day", other: "{n} days"}
nav:
  menu: Menu
  more: More
  manage: Manage
  sound: Sound
  skip: Skip to the content
roles: {receptionist: Receptionist, admin: Admin}
channels: {tg: Telegram, wa: WhatsApp, web: Web chat, call: Phone call, api: API, local: Test chat}
errors:
  title: That did not work
  home: Back to the desk
  admins_only: Only an admin may do that.
  stale_form: This page is out of date. Reload it and try again.
  logged_out: You are logged out. Log in again in another tab, and then reload this one.
  bad_field: "“{field}” is missing or not valid. Check it and try again."
  crm_down: The clinic's diary is not answering. Try again shortly.
  crm_unknown: The clinic's diary did not confirm the change. Look at it before you try again.
  no_answer: The server did not answer. What you typed is still here; try again.
  offline: No connection. New messages will appear when it is back.
  404: There is nothing at this address. It may have been removed.
login:
  title: Log in
  subtitle: Reception desk
  name: Name
  password: Password
  wrong: The name or the password is wrong.
  throttled: Too many tries. Wait {n} min, or ask an admin for a new password.
  link_used: That link has been used or has expired.
  nobody: "There are no accounts yet. Make the first on the server:"
account:
  title: Your account
  language: The desk's language
  logout: Log out
  change_password: Change your password
  current: Current password
  new: New password
  again: New password, again
  hint: At least {n} characters. Your other devices will be logged out.
  differ: The two new passwords differ. Type them again.
  wrong: The current password is wrong.
  changed: Your password is changed.
keys:
  title: Keys in the inbox
  move: Next and previous conversation
  search: Search
  claim: Claim or take over
  reply: Write a reply
  note: Write a private note
  saved: Saved replies
  give_back: Give back to the bot
  close: Close the request
  send: Send; with Shift, a new line
  leave: Leave the text box, so that the letters below are shortcuts
  armed: "Shortcuts are on: J and K move, C claims, G gives back, E closes. Press R to write."
trace:
  why: Why did it say that?
  silent: Why no reply?
  router: Router
  sources:
    local: by the built-in understanding
    model: by the model
    tap: a button was tapped
    signal: a timer or an action by staff
  steps: Steps
  slots_updated: Slots
  when: Day and time
  pages: Wiki pages
  tools: Tool calls
  replies: Wording
  notes: Notes
  model: Model
  no_model: not called
  calls: {one: "{n} call", other: "{n} calls"}
  tokens: "{sent} tokens in, {received} out"
  time: Time taken
  ms: "{ms} ms"
