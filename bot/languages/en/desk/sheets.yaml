# What can be wrong with an uploaded table. The command line prints these too.
sheets:
  file: File
  file_hint: CSV or Excel, up to 100,000 rows or 20 MB.
  preview: Preview
  options: How the file is read
  read_again: Read it again
  encoding: Encoding
  dates: Dates
  sheet: Sheet
  automatic: As the file says
  dmy: Day first, 31/01
  mdy: Month first, 01/31
  row: Row
  reason: Reason
  skipped: Rows that are skipped
  first_shown: The first {n} are shown. The download has them all.
  upload_gone: The upload is over an hour old, and was removed. Choose the file again.
  no_file: Choose a file first.
  flags:
    encoding: Save it as "CSV UTF-8", or name its encoding, like --encoding cp1251 for Russian Excel, cp1258 for Vietnamese or cp1252 for English.
    dates: Pass --dates dmy if the day comes first, or --dates mdy if the month does.
  fields:
    encoding: Choose its encoding below, or save it as "CSV UTF-8".
    dates: Choose the order under “Dates” below.
  faults:
    too_big: The file is over {value} MB. Split it.
    too_many_rows: The file has over {value} rows. Split it.
    too_many_columns: The file has over {value} columns. Delete those that are not needed.
    too_wide: The sheet is too large to read, perhaps because of a stray cell far from the table. Copy the table to a new file, or save it as CSV.
    damaged: The file is damaged, has a password, or is not a workbook. Save it again as xlsx or CSV.
    empty: The file is empty. Export it again.
    encoding: The file is not in the {value} encoding, from line {other} on.
    no_such_encoding: There is no encoding "{value}".
    no_such_sheet: 'There is no sheet "{value}". The file has: {other}.'
    other_sheets: 'Only the sheet "{value}" was read. The file also has: {other}.'
    no_column: 'The file has no column named {value}. Its header seems to be: {other}. Add or rename the column.'
    open_quote: Row {value} has a quotation mark that does not close at the end of its cell. Remove it, or save the file from a spreadsheet.
    ambiguous_date: The date {value} in row {other} is ambiguous, since either the day or the month may come first.
    mixed_dates: The file has dates with the day first ({value}) and with the month first ({other}).
    long_row: Row {value} is over {other} characters long. Check that the file is a table, with one row on each line.
    too_slow: The workbook could not be read in {value} seconds. Copy the table to a new file, or save it as CSV.
    web_page: The file is {value} under a spreadsheet's name. Open it in Excel or LibreOffice, and save it as xlsx.
    other_format: The file is {value}, not a table. Export it as xlsx or CSV.
    half_or_fifty: '"{value}" could be half past or 50 minutes past; write it with a colon, like 09:30'
    span_or_offset: '"{value}" could be a span or a time with an offset; write it like 10:00-17:00 or 10:00 UTC-5'
    unread_zone: 'the time zone "{value}" is not understood, so the time is taken as the clinic''s'
    other_zone: 'its time zone is {value}, so it is taken as {other} at the clinic'
    unknown_zone: "{value} is not the clinic's time zone on that day; give the clinic's time, or an offset like +01:00"
    unknown_status: 'its status "{value}" is not understood, so the visit is taken to stand'
    on_block: the doctor's time is blocked then
    on_hold: a patient is booking this time right now, so the row may be skipped
    second_visit: the patient also has booking {value} that day, at {other}; if this row replaces it, cancel that one
    second_row: the patient is also in row {value} that day, at {other}
    overflows: the row has more cells than the header; put text that holds a separator in quotes
    no_phone: the phone is empty
    bad_phone: '"{value}" is not a phone number'
    rounded_phone: Excel rounded the phone to {value}; format the column as text and save the file again
    no_date: the date is empty
    bad_date: '"{value}" is not a date; write it like 2027-01-31'
    no_time: the time is empty
    bad_time: '"{value}" is not a time; write it like 09:30'
    skipped_time: there is no {value} on that day, since the clocks go forward
    no_patient: the patient's name is empty
    long_cell: the cell under {value} is over {other} characters long
    bad_minutes: '"{value}" is not a length in minutes, from 5 to 720'
    no_doctor: the doctor is empty
    unknown_doctor: 'there is no doctor "{value}"; the clinic has: {other}'
    unknown_service: 'there is no service "{value}"; the clinic has: {other}'
    unknown_branch: 'there is no branch "{value}"; the clinic has: {other}'
    unclear_name: '"{value}" could be any of: {other}'
    cancelled: its status is "{value}"
    repeats_row: it repeats row {value}
    clash_row: it clashes with row {value}, at {other}
    clash_booking: it clashes with booking {value}, at {other}
    already_there: it is already in the diary, as {value}
    cancelled_since: it was imported before, as {value}, and has since been cancelled or moved
    taken: the time has just been taken, or a patient is booking it; try again in five minutes
    without_phone: '"{value}" is not a whole phone number, so the visit has none'
    outside_hours: it is outside the doctor's hours
    far_ahead: it is more than two years away, in {value}; check the year
    other_weekday: 'the weekday in "{value}" does not fit the date, which is what was used'
    holiday: the clinic is closed that day
    not_offered: the doctor is not listed for this service
    assumed_service: the service is empty, so it is taken to be {value}
    patient_busy: the patient already has another visit at that time ({value})
    adult: it is a children's service, and the patient seems to be an adult
    in_the_past: it is in the past
    empty_cell: the flow needs {value}, which is empty
    opted_out: the patient asked not to be written to
    marked: the file says not to write ({value})
    blocked: the chat is blocked
    unknown_thread: there is no chat "{value}" that can be written to
    unreachable: they have no chat with the clinic, WhatsApp is not set up, and there is no Telegram bot to link to
    same_phone: it has the same phone as row {value}, and nobody is written to twice
    same_chat: it leads to the same chat as row {value}, and nobody is written to twice
    busy: the chat was with staff, or in another conversation, for a whole day
    not_rung: they have no chat with the clinic, and it does not ring such a number
    too_late: the visit's time came before the call could be made
    nothing_to_say: there was nothing to ask, as when the patient has no upcoming visit
    visit_cancelled: this visit has been cancelled or moved
    visit_elsewhen: the diary has this patient at another time, and not at the row's
    visit_unknown: the diary has no such visit under this name and phone, so the patient is told only what the row says
    no_visit: the diary has no such visit, and the row gives no date and time, so nothing is asked
    visit_past: this date is past, so there is nothing to ask
    unchecked: the CRM did not answer, so this row and those after it may not have been checked
    erased: the patient's data was erased
    no_channel: There is no way to write to anyone. Set up WhatsApp or Telegram first.
    nobody: There is nobody to write to, since every row is skipped.
    no_flow: the flow "{value}" is no longer in the clinic's config
