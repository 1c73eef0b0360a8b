# What can be wrong with a price list or a sheet of doctors. The command line prints these too.
sheets:
  flags:
    price_column: Name one with --price-column.
  fields:
    price_column: Type one of them under “Price column” below.
  faults:
    no_table: 'The file has no table with a service and a price column, nor one with doctors and their rotas. Its header seems to be: {value}. Add a header such as "Service, Price", or "Doctor, Speciality, Rota".'
    several_prices: "The file has several columns of prices: {value}."
    unread_sheets: "These sheets have no table of services or doctors, and were not read: {value}."
    bad_price: '"{value}" is not a price; write it like 1500, from 1500 or 1500-3000'
    ambiguous_price: 'the price "{value}" could be {other} or a fraction; write it with no sign between the thousands'
    doubtful_price: 'the price "{value}" is taken to be {other}'
    no_price: the price is empty, so it is "on request"
    price_kept: the price is empty or a formula's error, so {value} keeps its price of {other}
    price_removed: '{value} loses its price of {other}, and becomes "on request"'
    row_currency: '"{value}" is in another currency than the other prices'
    other_currency: the prices seem to be in {value}, but the clinic's currency is {other}
    another_price: it has the name of row {value}, but another price; make the names differ
    only_text: 'it has only the text "{value}", so it is taken for a title or a remark'
    total: it is a total
    no_service_name: the service's name is empty
    unused_note: 'patients are not told the note "{value}"'
    walk_in_hours: 'no hours could be read in "{value}", so the opening hours hold'
    assumed_walk_in: it is a test with no doctor, so patients are told to come without booking
    assumed_doctors: "it names no doctor, so it goes by speciality to: {value}"
    new_doctor: '"{value}" is added as a doctor, who works the clinic''s hours until you set others'
    same_doctor: '"{value}" is taken to be {other}'
    footnote: 'the price "{value}" has a footnote, which patients are not told; put it in the service''s "What costs extra"'
    usual_hours: it has no rota, so the doctor works the clinic's hours
    too_many_doctors: a file can have at most {value} doctors
    rota_word: 'the word "{value}" is not understood'
    rota_hours: '"{value}" are not hours within one day; write them like 09:00-18:00'
    rota_date: in "{value}", either the day or the month may come first; write it like 2027-01-31
    rota_no_hours: some days have no hours; write them like Mon-Fri 09:00-18:00
    rota_no_branch: the doctor has several branches; name the branch beside each set of hours
    rota_no_dates: the leave needs its first and last days, like 11.01.2027-24.01.2027
    rota_no_start: it does not say when the turns begin; add the first working day, like "from 04.01.2027"
    rota_parity: say whether weeks or dates are odd and even
    rota_workdays: the rota names no days, so Monday to Friday is assumed
    rota_week_numbers: odd and even weeks go by the calendar's numbers, and this is week {value}
    # Patients are told these after the price.
    price_per: The price is per {value}.
    price_each: The price is for each one.
    price_plus: The price does not include {value}.
