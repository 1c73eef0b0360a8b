# The manager's edits of doctors, branches, rotas and rules, and the loading of files.
clinic:
  tabs:
    doctors: Doctors
    rules: Rules
    files: Load a file
    details: Details
  sections:
    services: Services
    categories: Categories
    doctors: Doctors
    branches: Branches
  new:
    services: New service
    categories: New category
    doctors: New doctor
    branches: New branch
  fates:
    added: New
    changed: Changed
    removed: Removed
  from_price: from {price}
  course: 'sessions: {n}, at least {span} apart'
  no_doctor: No doctor
  fields:
    listed: In the clinic
    category: Category
    visit: Kind of visit
    price_to: Up to
    price_is_from: The price is “from”
    by_doctor: A doctor's own price and length
    walk_in: No booking needed
    walk_in_hours: When to come
    walk_in_at: Only at these branches
    course: Course
    treats: Complaints that lead to it
    after: Only after
    ages: Ages
    notice: Book at least this long ahead
    speciality: Speciality
    sex: Sex
    profile: About the doctor
    branch: Branch
    address: Address
    starts: First day at the clinic
    ends: Last day
    elsewhere: Hours at other branches
    rota: Rota
    shifts: Single shifts
    languages: Main language
    country: Country
    timezone: Time zone
    currency: Currency
    phone: The clinic's phone
    emergency_number: Ambulance number
    out_of_hours: Urgent help while you are closed
    after_booking: Said after each booking
    default_service: “I need a doctor” means
    times_per_offer: Times offered at once
    days_ahead: Days ahead that can be booked
    max_open: Upcoming visits per phone
    cancel_cutoff: Closer than this, only staff cancel or move
    require: Ask every patient for
    approval_lapses: An unanswered request lapses after
    before: Remind this long before a visit
    quiet_hours: Quiet hours
    enabled: Keep a waiting list
  hints:
    price_to: For a range of prices.
    by_doctor: Empty means as for the service.
    course: The price is for the whole course, and the length for one session.
    treats: Between commas, like mole, rash.
    rota: For work that does not repeat every week. Clear the weekly hours above, unless both hold.
    shifts: All the hours of one date, in place of the usual ones.
    profile: A sentence or two, for patients who ask whom to choose.
    quiet_hours: No reminders are sent then. Like 21:00-08:00.
  options:
    female: Female
    male: Male
    first: First
    repeat: Repeat
    ask: Ask the patient
    full_name: Full name
    birth_date: Date of birth
    phone: Phone
  units:
    m: minutes
    h: hours
    d: days
  parts:
    youngest: From, years
    oldest: To, years
    sessions: Sessions
    every: Days apart
    date: Date
  rota:
    add: Add a pattern…
    remove: Remove this pattern
    days: Days on and off
    weeks: Weeks in turn
    dates: Odd and even dates
    odd_dates: Odd dates
    even_dates: Even dates
    starts: Begins on
    ends: Ends on, if ever
    days_on: Days on
    days_off: Days off
    hours_hint: 'Like 8-20. If the days differ: 8-14; 14-20.'
    week: Week {n}
    any_day: On any weekday
    own_branch: Own branch
  files:
    about: You see what would change before anything is saved, and can undo it afterwards.
    load: Load a price list
    sheet: Price list, or doctors and rotas
    sheet_hint: Excel or CSV, as you keep it. One workbook may have both. If they are two files, load the doctors first.
    read_sheet: Read the table
    faq: Questions and answers
    faq_hint: Word (.docx), a saved web page, or text. The bot answers patients in these words.
    read_faq: Read the questions
    price_column: Price column
    unread: Rotas that could not be read
    unread_hint: Reword one and read the file again, or save and fill it in under Hours. Until then a new doctor is not offered, and a known one keeps their hours.
    unread_prices: Prices that could not be read
    unread_prices_hint: Reword one and read the file again. Empty it for “on request”. Until then the bot does not offer a new service, and a known one keeps its price.
    unstaffed: Who gives the services that name no doctor ({n})?
    any_doctor: Any doctor
    remove_missing: Remove the services that this list lacks ({n})
  faq:
    kind: This kind of file cannot be read. Save it as .docx, .html or .txt.
    large: The file is too large. Split it, or take out its pictures.
    encoding: The text is not in UTF-8. Save it as UTF-8, or as .docx.
    damaged: The file is damaged or has a password. Save it again.
  invalid:
    choice: choose one from the list.
    number: give a whole number within its limits.
    day: choose a date.
    duration: give a whole number and its unit.
    ages: give whole years, the lower first.
    course: give 2 to 30 sessions, 1 to 180 days apart.
    by_doctor: write each price as a number, and each length from 5 to 720 minutes.
    elsewhere: write each day like 09:00-18:00, on the 24-hour clock.
    shifts: give each a date, and hours like 09:00-18:00.
    rotas: give the date on which it begins, and hours like 08:00-20:00. It cannot end before it begins.
  errors:
    last_one: The clinic needs at least one. Add another first.
    branch_in_use: 'These doctors work at this branch, so move them first: {names}'
