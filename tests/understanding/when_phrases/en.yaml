# Model-written. Read on Wednesday 10 March 2027 at 10:00; test_when.py explains the notation.
wishes:
  may I drop by on Friday: 03-12
  I could come by Friday: 03-12
  friday pm: 03-12 12:00-18:00
  week commencing 22nd: 03-22..03-28
  the week of April 7: 04-05..04-11
  friday week: 03-19
  tomorrow: 03-11
  tmrw pls: 03-11
  tommorrow morning: 03-11 06:00-12:00
  the day after tomorrow at 4: 03-12 16:00
  tonight: 03-10 18:00-23:59
  this afternoon: 03-10 12:00-18:00
  wednesday: 03-17
  this wednesday: 03-10
  next friday: 03-19
  thrusday at 9: 03-11 09:00
  Tuesday next week: 03-16
  next week on tues around 2: 03-16 14:00
  sometime next week: 03-15..03-21
  later this week: 03-11..03-14
  early next week: 03-15..03-17
  the week after next: 03-22..03-28
  at the weekend: 03-13..03-14
  next weekend: 03-20..03-21
  end of the month: 03-21..03-31
  mid April: 04-11..04-20
  in May: 05-01..05-31
  next month: 04-01..04-30
  the first Monday of April: "04-05"
  the last day of the month: 03-31
  on the 15th: 03-15
  on the third: "04-03"
  the twenty-first of March: 03-21
  March 22nd at half past nine: 03-22 09:30
  Friday the 19th: 03-19
  Fri 19 March, 2:15pm: 03-19 14:15
  friday 12: 03-12
  monday 10: 03-15 10:00
  12/4: 04-12
  2027-04-02 10:30: 04-02 10:30
  5 May: "05-05"
  15 or 16 April: 04-15..04-16
  15-20 April: 04-15..04-20
  between the 15th and the 18th: 03-15..03-18
  Monday to Wednesday next week: 03-15..03-17
  Monday to Friday: only:mon,tue,wed,thu,fri
  in 3 days: 03-13
  in a fortnight: 03-24
  in a couple of weeks: 03-24
  a week on Friday: 03-19
  in two hours: 03-10 12:00
  in half an hour: 03-10 10:30
  within the next few days: 03-10..03-13
  by Friday: 03-10..03-12
  after the 20th: 03-21..04-20
  on Mondays: only:mon
  any weekday after 5: 17:00-23:59 only:mon,tue,wed,thu,fri
  Tuesday or Thursday: 03-11..03-16 only:tue,thu
  Tuesday or Thursday next week: 03-16..03-18 only:tue,thu
  at 4: "16:00"
  at one: "13:00"
  at 07:00: "07:00"
  at 10.30: "10:30"
  ten thirty tomorrow: 03-11 10:30
  quarter to one: "12:45"
  ten to five: "16:50"
  half nine: "09:30"
  8 in the evening: "20:00"
  tomorrow evening at 8: 03-11 20:00
  12 noon: "12:00"
  3ish: "15:00"
  before noon: -12:00
  after one: 13:00-23:59
  from ten to twelve: 10:00-12:00
  between 2 and 4: 14:00-16:00
  9-11am: 09:00-11:00
  after 10 but before 12: 10:00-12:00
  3pm or later: 15:00-23:59
  no later than 11: -11:00
  not before 3: 15:00-23:59
  10am or 11am: 10:00-11:01 not:10:01-11:00
  as soon as possible: earliest
  the earliest you have: earliest
  anything later?: later
  that's too late: earlier
  can't do Monday, how about Friday: 03-12 not:mon
  Monday doesn't work: not:mon
  I can't do Monday or Tuesday: not:mon,tue
  any day except Friday: not:fri
  next week but not Monday: 03-15..03-21 not:mon
  not in the morning: not:06:00-12:00
  not tomorrow: not:03-11
  I can't do tomorrow at 10, could we do 2pm: 03-11 14:00 not:10:00
  Friday instead of Monday: 03-12 not:mon
  Monday, no wait, Tuesday: 03-16
  move it from Monday to Friday: 03-12 not:mon
  reschedule my Monday appointment to Friday at 3: 03-12 15:00 not:mon
  move it to Friday from 10 to 12: 03-12 10:00-12:00
  I have an appointment tomorrow, can I come on Friday instead?: 03-12 not:03-11
  cancel my Monday appointment: 03-15
  Good morning, anything tomorrow?: 03-11
  my ear hurts since Monday, can I come today: 03-10
  sore throat for 2 days need a doctor tomorrow: 03-11
  my son is 6, Friday at 4 please: 03-12 16:00
  I can't sleep at night, book me for Friday: 03-12
  I can't wait until Friday: 03-10..03-12
answers:
  not 10, make it 11: 11:00 not:10:00
  "10": "10:00"
  "1030": "10:30"
  the 15th: 03-15
  2 works for me: "14:00"
  the second one: null
  second: null
  yes, 2 children: null
  he is 6: null
  "07700 900123": null
no_wish:
  - "10"
  - good afternoon
  - have a nice weekend
  - she's 7 years old
  - it started on Monday
  - it hurts in the morning
  - I was there last Tuesday at 3
  - yesterday evening
  - 3 days ago
  - for about 2 weeks
  - +44 7700 900123
  - call me on 020 7946 0123
  - is it £90?
  - born 12.03.1985
  - 12 March 1985
  - may I ask something
  - my name is May
  - April Jones
  - first cancel my visit
  - I'll be 10 minutes late
  - one more thing
  - I sat in the sun
  - temperature 38.5
  - at 12 High Street
  - I'll call back later
  - 31 February
  - in 99999999 years
