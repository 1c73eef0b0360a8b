# The guided set-up, staff accounts, and the names that an import does not know.
setup:
  title: Set-up
  unfinished: Patients cannot reach the bot yet.
  go_on: Go on with the set-up
  next: Next
  save: Save and go on
  steps:
    details: The clinic
    files: Its files
    chat: Test chat
    account: Your account
    channel: Connect
    missing: What is missing
  about:
    details: The bot tells patients these. One language is enough, and you can change everything later.
    files: Load what you have already. You see what was read before anything is saved.
    chat: Write as a patient would. Nothing here reaches the diary or anyone else.
    account: The address that brought you here works once. From now on you log in with these.
    channel: Choose where patients write to the bot.
    missing: Each line leads to the place where it is put right.
  so_far: 'Services: {services}. Doctors: {doctors}. Pages of answers: {pages}.'
  by_hand: Enter them by hand
  try_it: Try your bot
  try_hint: Ask for a price, book a visit, or ask one of your own questions.
  has_account: 'You log in as {name}. Add your colleagues here:'
  channel:
    token: Telegram token
    token_hint: In Telegram, write /newbot to @BotFather, and paste the token that it sends.
    has_token: Telegram has its token.
    web: Open a chat page for the clinic's website
    has_web: The chat page is open.
    connect: Connect
    not_in_demo: The demo connects to nothing. Start your own clinic with “clinicbot run”.
    details_first: Fill in the clinic's details first. Patients need its phone and the ambulance number.
    nothing: Paste a token, or tick the chat page.
    bad_token: A token is digits, a colon and letters, like 123456:ABC-def. Copy all of it.
    refused: Telegram refused this token, or could not be reached. Copy it again, and check this machine's internet.
  restarting: The bot is starting again to connect. It takes a few seconds.
  ready: Nothing is missing
  ready_hint: If you have booked visits, import them before patients write.
  gaps:
    details: The clinic's details are not filled in
    services: There are no services
    address: The branch “{name}” has no address
    hours: '{name} has no working hours, so cannot be booked'
    idle: '{name} gives no service'
    doctor: “{name}” has no doctor, so staff book it
    out_of_hours: Patients are not told where to get urgent help while you are closed
    wiki: There are no answers to common questions
    account: You have no password to log in with
    channel: Patients have nowhere to write
staff:
  title: Staff
  about: Each person has an account. An admin can also change the clinic and these accounts.
  receptionist: Receptionist
  admin: Admin
  make_receptionist: Make a receptionist
  make_admin: Make an admin
  role: Role
  new: New account
  add: Add
  added: '{name} can now log in, and change the password.'
  change: Change
  new_password: New password
  set_password: Set the password
  password_hint: At least {n} characters. A few unrelated words do well.
  remove_sure: Remove {name}? They are logged out at once.
  saved: Saved.
  taken: There is already an account with this name. Choose another.
  bad_name: A name is up to 40 letters, digits, spaces and . @ - _ signs.
  bad_password: A password has {least} to {most} characters.
  own: Another admin must change your own account.
import:
  names:
    title: Names that the clinic does not know
    hint: Say once what each means. It holds for every row, and for later files.
    skip: Skip these rows
    save: Remember and read again
audit:
  actions:
    import:
      names: Said what an import's names mean
    setup:
      connected: Connected a channel
