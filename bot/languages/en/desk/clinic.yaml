# The manager's edits.
clinic:
  title: Clinic
  subtitle: What you save here wins over the clinic's files, and reaches patients at once.
  tabs: {services: Services, schedule: Hours, wiki: Wiki, variables: Variables, history: History}
  edited: Edited here
  code: Code
  code_hint: Optional. With a CRM of your own, it must be the id there.
  own_crm: Free times come from your CRM, so change a doctor's hours there too. The bot tells patients the hours set here.
  fields:
    offered: Offered
    name: Name
    price: Price
    minutes: Length, minutes
    doctors: Doctors
    aliases: Other words for it
    extra_costs: What costs extra
    preparation: How to prepare
    for_children: For children
    staff_only: Only staff book it
    approval: Staff must accept each booking
    hours: Hours
    holidays: Holidays
    breaks: Daily breaks
    days_off: Days off
  hints:
    price: Empty means “on request”.
    aliases: What patients call it, in any language, between commas.
    extra_costs: Said before the patient agrees to book.
    preparation: Said after booking, and in reminders.
    hours: "Like 9-18, or 09:00-13:00, 14:00-18:00. An empty day is a day off."
    breaks: "Like 13:00-14:00."
    holidays: For one day, fill in only the first date. Clear both to remove a row.
    days_off: For one day, fill in only the first date. Clear both to remove a row.
  unset: {price: On request, hours: The clinic's hours}
  invalid:
    text: fill it in again.
    texts: fill it in again.
    names: give it in at least one language.
    price: write only the number, like 1500 or 90.50.
    minutes: give a whole number from 5 to 720.
    doctors: tick at least one.
    hours: "write each day like 09:00-18:00 or 9am-6pm. The clinic needs one working day."
    breaks: "write them like 13:00-14:00, between commas."
    days: the last day must not be before the first, nor over 1,000 days later.
    page: write some text under the heading.
  variables:
    hint: "The values that flows and replies use for {{name}} when a chat has none of its own. Clear a value to remove it."
    name: A new variable
    value: Its value
  wiki:
    about: The bot answers patients' questions from these pages.
    new: New page
    heading: Heading
    heading_hint: Put it as a patient would ask. Take out any name or personal detail.
    text: Text
    hint: "Patients are sent your words. A line that starts with ## begins a new answer."
    folder: Folder
    no_folder: General
    as_sent: As patients will get it
  preview: Preview
  not_saved: Not saved yet
  is_saved: Saved
  saved: Saved. The bot goes by it from now on.
  files_rule: Nothing changes for patients. The files decide this again.
  affects:
    one: "This affects {n} booked visit. It stays in the diary, and the patient is not told."
    other: "This affects {n} booked visits. They stay in the diary, and the patients are not told."
  brings_back: "Visits that are in working hours again: {n}. Patients who were put off in a chat are told that theirs stands."
  affected: Affected visits
  visits_unknown: The diary is not answering, so the visits that this affects cannot be listed.
  why:
    back: In working hours again
    away: The doctor is away
    outside_hours: Outside the hours
    service_gone: No longer offered
    not_their_service: Not this doctor's service
    price: Booked at the old price
    length: Keeps its old length
    preparation: Told the old preparation
  undo: Undo
  undone: Undone
  is_undo: undid a change
  no_changes: Nothing has been changed here
  no_changes_hint: The bot goes by the clinic's files. Each change will be listed with its author, and can be undone.
  overrides: "Where the desk wins over the files: {n}"
  overrides_hint: The file's value is on the left. Editing it in the file does nothing until you choose to use the files again.
  use_files: Use the files
  unfit: Not in force
  left_out: Some edits made on the desk no longer fit the clinic's files, and are not in force.
  refused: "The latest edits could not be taken up: {cause}"
  errors:
    files: "The clinic's file {file} has a mistake, so nothing can be edited until it is mended: {cause}"
    flow: "The flow “{flow}” would not work with this change, so edit it first under Flows: {cause}"
    check: "The bot would not work with this change, because of {file}: {cause}"
    overtaken: Somebody has changed this since you opened it. Open it again to see their change.
    changed_since: This has been changed again since. Undo the later change first, or edit it.
    nothing: Nothing has changed.
    expired: This preview has run out. Make the change again.
    too_long: "{field}: at most {n} characters."
    code: A code has only Latin letters, digits, _ and -.
    code_taken: This code is or was in use. Choose another, or undo its removal under History.
    variable: Give the variable a new name, of Latin letters, digits and _, that starts with a letter.
    many_variables: "There can be at most {n} variables. Remove one first."
    long_page: "A page can be at most {n} kB. Split it."
    page_exists: This folder already has a page with this heading. Edit that one, or change the heading.
    full: "The wiki can hold {n} pages and {mb} MB. Remove some first."
audit:
  actions:
    clinic: {edited: Edited the clinic, undone: Undid an edit}
