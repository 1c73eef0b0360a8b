# Days and times in English. docs/patients/days-and-times.md explains every key.
last_afternoon_hour: 7
short_for: {tonight: this night, tonite: this night, midweek: mid week, eom: end of month}

numbers: {
  0: zero, 1: one, 2: two(|'s), 3: three(|'s), 4: four(|'s), 5: five(|'s), 6: six(|'s), 7: seven(|'s),
  8: eight(|'s), 9: nine(|'s), 10: ten(|'s), 11: eleven(|'s), 12: twelve(|'s), 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
  17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: "forty, fourty",
  50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: hundred, 1000: thousand}
ordinals: {
  1: "first, frist", 2: "second, secnd", 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh,
  8: eighth, 9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth,
  15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth,
  30: thirtieth}
ordinal_endings: st, nd, rd, th

parts:
  06:00-12:00: morning(|s), morn, forenoon, before lunch(|time), the am, a.m.
  06:00-10:00: early morning(|s), early in the (morning|day), first thing(| in the morning), morning early
  09:30-11:30: mid(|-| )morning
  10:00-12:00: late morning, late in the morning
  12:00-14:00: lunch(|time), lunch (time|break|hour), middle of the day
  12:00-18:00: afternoon(|s), aftn, arvo, (the |)pm, p.m., second half of the day
  12:00-15:00: early afternoon, early in the afternoon
  13:00-18:00: after lunch(|time)
  14:00-16:00: mid(|-| )afternoon
  15:00-19:00: late afternoon, late in the (afternoon|day), after school
  09:00-18:00: daytime, during the day
  16:00-21:00: end of (the |)day, last thing
  17:00-22:00: evening(|s), eve, after work, after office hours
  17:00-19:00: early evening, early in the evening
  19:00-23:00: late evening, late in the evening, after dinner
  06:00-09:00: before (work|school)
  18:00-23:59: night

values:
  WEEKDAY:
    0: monday(|'s), mon
    1: tuesday(|'s), tue, tues
    2: wednesday(|'s), wed, weds, wensday, wendsday
    3: thursday(|'s), thu, thur, thurs
    4: friday(|'s), fri
    5: saturday(|'s), sat
    6: sunday(|'s), sun
  EVERY: {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  MONTH: {
    1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may,
    6: "june, jun", 7: "july, jul", 8: "august, aug", 9: "september, sep, sept",
    10: "october, oct", 11: "november, nov", 12: "december, dec"}
  DAY:
    0: today(|'s), todays, 2day, tdy, tday, toady, later today, this very day
    1: tomorrow(|'s|s), tomorow, tommorow, tmrw, tmr, tmw, tmro, tmrow, tomoro, tomo, tomoz, 2moro, 2morrow, 2mrw
    2: (the |)day after (tomorrow|tmrw|tmr), overmorrow
  WHICH:
    0: this, current, this very, rest of (the|this)
    1: next, nxt, following
    2: after next
  EDGE:
    0: early, start, beginning, earlier
    1: mid, middle
    2: late, end, later
  SHARE: {15: "quarter, a quarter", 30: half}
  ROUND: {5: five, 10: ten, 15: fifteen, 20: twenty, 25: "twenty(-| )five", 30: thirty, 45: "forty(-| )five"}
  SOME: {0.5: "half a(|n)", 1: "a, an", 2: "(a |)couple(| of)", 3: "(a |)few, several"}
  SPAN: {14: fortnight(|s)}
  HALF_DAY: {0: "am, a.m(|.)", 1: "pm, p.m(|.), p m"}
  NOON: {12: "noon, midday, mid(-| )day", 0: midnight}
  PLACE:
    1: earliest, soonest, former, top, the (earlier|sooner), the early one
    0: middle
    -1: the later, the late one, last, latest, latter, final, bottom

words:
  MINUTES: minute(|s), min(|s)
  HOURS: hour(|s), hr(|s)
  DAYS: day(|s|'s)
  WEEKS: week(|s|'s), wk(|s)
  MONTHS: month(|s|'s)
  YEARS: year(|s), yr(|s)
  WEEKEND: weekend, week(-| )end, wknd, wkend
  WEEKENDS: weekends
  OR_NEXT: (or|and) (|the )next
  COMING: (this |the |)(coming|upcoming)
  OCLOCK: o'clock, o' clock, oclock, o clock, o"clock, sharp, h, on the dot
  OPTION: one, option, slot, time, appointment, visit, booking, choice, date, available
  # After a number, these make it a quantity.
  MEASURE: >-
    minute(|s), min(|s), hour(|s), day(|s), week(|s), month(|s), year(|s), yr(|s), yo, y/o, y.o,
    night(|s) (ago|now), times, kid(|s), child(|ren), people, person(|s), patient(|s), of (us|them|my),
    pound(|s), quid, dollar(|s), euro(|s), gbp, usd, £, $, €, %, percent, degree(|s), °, mg, ml, kg,
    tablet(|s), pill(|s), session(|s), appointments, visits, slots, bookings, places, adults, more, point, thing(|s), question(|s),
    street, road, high street, out of, floor
  # Before a number, these make it an age, a price or an address.
  LABEL: >-
    (he|she)('s| is|s), (son|daughter|child|kid|boy|girl|baby|who)('s| is), i'm, im, i am, they('re| are),
    age(|d), age (of|is), turn(s|ed|ing), under, £, $, €, room, flat, floor, ext, b-, born(| in| on),
    (fever|temperature|temp)(| of| is), cost(|s), covid(|-), dob, birthday(| is), birth(| is)

marks:
  AT: at, @
  "ON": on
  AROUND: around, about, approx(|imately), roughly, ~, near, close(|r) to, circa
  AFTER: after, later than, past
  BEFORE: before, earlier than, sooner than, prior to, b4
  UNTIL: by, until(|l), till, til, up (to|until), (no|not) later than, through
  FROM: from, starting(| from| at| on), (no|not) (earlier|sooner) than
  ONWARDS: onward(|s), or (later|after), and (later|after), at the earliest
  AT_LATEST: at the latest, or (earlier|before|sooner)
  BETWEEN: between, btw, btwn
  TO: to, -, until(|l), till, til, through, thru, up (to|until)
  INTO: to
  AND: and, &
  OR: or, nor, /, or (maybe|else|even)
  NOT: not, except(| for), (anything|any day|any time|anytime) but, apart from, other than, excluding, avoid, never
  ALSO: either, neither (does|is|can)
  INSTEAD: instead of, (rather|better|easier) than
  BUSY: >-
    can('|)t, cannot, can not, couldn('|)t, unable, (not|won't be|wont be) able, busy, unavailable,
    (not|n't|isn't|isnt) (free|available|good|great|ideal|possible|convenient|ok|okay|an option),
    (doesn't|doesnt|does not|don't|dont|do not|won't|wont|will not|wouldn't) (work|suit|do|want|like|fit|make it),
    not (coming|going), no good, (is|are|'s) (out|bad|impossible|difficult|hard), too (early|late|soon|far), away,
    (i'm|im|i am) (working|at work), i work, on holiday,
    (doesn't|doesnt|does not|don't|dont|do not|won't|wont) (get in|get there|get back|get off|be back|be there|be free|arrive|finish|finish work)
  BREAK: >-
    but, however, though, because, so, (how|what) about, (can|could|may|shall) (i|we|you), make (it|that) for,
    let('|)s, i('d| would) (like|prefer|rather), (i |)(need|want|prefer), i'll take, is there, do you have,
    was (hoping|wondering|thinking), book, i can, maybe, perhaps, try, only, actually, sorry, i mean(|t), no, wait
  BECAUSE: because, cos, coz, while
  CORRECTS: actually, sorry, i mean(|t), no, wait, rather, scratch that, oops, whoops, my (mistake|bad), typo, make that
  EARLIEST: >-
    asap, a.s.a.p, (as |)(soon|early|quickly) as (possible|you can|poss), earliest, soonest, urgently, right (away|now),
    straight away, (first|next|nearest|closest) (available|free|possible|opening), immediately, the (sooner|earlier) the better
  EARLIER: earlier, sooner, too (late|far)
  LATER: later, too (early|soon)
  MOVE: move(|d), moving, reschedul(e|ed|ing), change(|d), switch, shift, push, postpone, rebook, swap, bring
  BOOKED: >-
    (i|we)( have|'ve got| have got| got|'ve) (a|an|my) (appointment|booking|visit|appt), (i'm|i am|im|we're|we are) booked,
    my (appointment|booking|visit|appt) is
  PAST: started, began, (i|he|she|we) (came|visited|had|saw|called|fell|woke), (i|he|she) was (there|in|seen), happened
  AILMENT: >-
    hurt(|s|ing), ache(|s), aching, pain(|s|ful), itch(|es|y|ing), cough(|s|ing), fever, sore, bleed(|s|ing),
    worse, snor(es|e|ing), sleep, dizzy, headache(|s), rash, blocked, swollen, vomit(ed|ing)
  VISIT: appointment(|s), appt, book(|ing), visit, see, seen, come, slot(|s), available, free, doctor, check(-| |)up
  ASKS: >-
    how (much|long), who(|'s), where, which (doctor|branch|clinic), what (doctor|branch), price, cost(|s), parking,
    (anything|something|what) else, other(|s), another, different, (are you|you're) (open|closed), close, with (dr|doctor) who
  NONE: none, neither, (both|all|those|these) (don't|dont|do not), nothing (works|suits)
  UNSURE: not sure, let me (check|think|see|ask), (need|have) to (check|think|ask), i'll (check|think|ask), don't know, dunno
  # Words that may stand between a mark and its time, or after a bare number.
  FILLER: >-
    the, a, of, in, for, it, is, it's, that, that's, one, i, i'm, im, am, me, my, be, do, make, come, get there, go with, take,
    please, pls, plz, thanks, thank you, thx, ok, okay, yes, yeah, yep, sure, then, works, work, would, will, could,
    should, sounds, suits, looks, seems, fine, good, great, perfect, best, better, ideal, ideally, preferably, instead,
    ish, just, really, any, anything, something, anytime, any time, sometime, some time, time, slot, option, if, possible, with, also, too,
    exactly, still, already, hi, hello, um, hmm, are, there, day, appointment, visit, i'll, we

doubtful: may, march, april, june, august, jan, first, second, third, fourth, sat, sun, wed, mar, eve, night, lunch, morn, thu
not_times: >-
  good (morning|afternoon|evening|night|day), (nice|good|great|lovely) (weekend|evening|afternoon), may (i|we|be|have|not|need),
  first (name|time|visit|aid|of all|cancel|let|i|we|please|tell|can), at first, (a|one|per) (second|sec|moment), second (opinion|thought|thoughts|name),
  last (name|time|visit), at last, morning (sickness|after), night sweats, how are you today, sat (down|in|on), (the|in) sun
typos: [WEEKDAY, DAY, MONTH, PART, WEEKEND]
not_typos: >-
  moaning, mourning, sundae, sundry, moody, fridge, toddy, frida, money, monkey, marcy, marche, marchi, marsh, marcus, marco, augusta,
  augusto, augustus, augustin, aprile, launch, nightly, knight, evenly, events, seconds, middle, weakened, weekday, weekdays, weekends,
  lately, latest, earlier, earliest, seconded, mornin, thirsty, thirdly, firstly, befor, during, before, remember

rules:
  skip:
    - LABEL only|just|about|nearly|almost? COUNT !HALF_DAY|OCLOCK|MONTH
    - LABEL DATE
    - LABEL the? MDAY|NTH of? MONTH YEAR|YY?
    - START morning|evening|afternoon PAUSE|STOP i|i'd|can|could|my|do|how|is
    - for|past|last|every|about|over the? last|past? COUNT|SOME MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS !from
    - call|text|write|see|talk|speak|know|confirm|decide|reply|back you|back|it? later
    - all|every|each|at night
    - all|every|each morning|evening
    - stop|stopping|drop|dropping|pop|popping|swing by
    - come|coming|call by !HOUR|CLOCK|NOON
    - not just
    - 24/7
  past:
    - yesterday|yday
    - last night|WEEKDAY|WEEKS|MONTHS|YEARS|WEEKEND
    - since the? last|this|early|about? WEEKDAY|PART|DAY|MONTH|DATE|CLOCK|NTH|NOON|WEEKEND|HOUR HALF_DAY?
    - since the? MDAY|NTH of? MONTH
    - COUNT|SOME MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS ago|back
    - earlier today
  choice:
    - PLACE OPTION? !WEEKS|DAYS|MINUTES
    - NTH one|option|slot|choice
    - option|number|no|num|#|choice .? COUNT !HALF_DAY|MEASURE|OCLOCK|PAUSE
    - START one END|please|STOP
  day:
    - DAY
    - DATE !HALF_DAY|MEASURE
    - WHICH|COMING? WEEKDAY .?
    - WEEKDAY WHICH !WEEKS|MONTHS|WEEKEND|WEEKDAY|PART
    - this PART
    - WHICH|COMING? WEEKDAY|DAY HALF_DAY !i|not|busy|away|working|free|going
    - the? MDAY|NTH of|-? MONTH
    - the? MDAY|NTH of|-? MONTH ,|-|of? YEAR
    - MONTH .? the? MDAY|NTH !HALF_DAY|MEASURE|OCLOCK
    - MONTH .? the? MDAY|NTH ,|of? YEAR
    - the? MDAY|NTH of? the? WHICH MONTHS
    - the? NTH of the MONTHS
  weekdays:
    - EVERY|WEEKENDS
    - every|any|each WEEKDAY|WEEKEND
    - weekday|weekdays|week_day|week_days|working_day|working_days|workday|during_the_week
  period:
    - this WEEKS OR_NEXT !WEEKS|WEEKDAY|MONTHS|WEEKEND
    - WHICH|COMING? WEEKEND
    - WHICH WEEKS|MONTHS
    - the? WEEKS|MONTHS|WEEKEND WHICH !WEEKDAY|WEEKS|MONTHS|PART
    - EDGE of|in|-? the? WHICH? WEEKS|MONTHS
    - EDGE of|in|-? MONTH YEAR?
    - the? WEEKS of|commencing|beginning|starting the? NTH !MONTH|of
    - the? WEEKS of|commencing|beginning|starting the? MDAY|NTH of? MONTH
    - the? WEEKS of|commencing|beginning|starting MONTH the? MDAY|NTH
    - in|during|for|this|next MONTH YEAR? !MDAY|NTH
    - MONTH !MDAY|NTH
  weekday_of_month:
    - the? NTH|last WEEKDAY|WEEKS|DAYS of|in MONTH YEAR?
    - the? NTH|last WEEKDAY|WEEKS|DAYS of|in the? WHICH? MONTHS
  offset:
    - COUNT EVERY from now|today
    - in|after about|around|exactly? COUNT|SOME MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS|SPAN time?
    - COUNT|SOME MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS|SPAN from now|DAY|WEEKDAY
    - COUNT|SOME DAYS|WEEKS|MONTHS|SPAN hence
    - in? COUNT|SOME WEEKS|SPAN on? DAY|WEEKDAY
    - DAY|WEEKDAY WEEKS !WHICH|of|after|beginning|commencing
    - COUNT|SOME DAYS|WEEKS|MONTHS from|after DAY|WEEKDAY|DATE
    - COUNT|SOME DAYS|WEEKS|MONTHS from|after MONTH the? MDAY|NTH
    - COUNT|SOME DAYS|WEEKS|MONTHS from|after the? MDAY|NTH of? MONTH
  within:
    - within the? next? COUNT|SOME? DAYS|WEEKS|MONTHS|SPAN
    - in|over|during the? next|COMING COUNT|SOME DAYS|WEEKS|MONTHS
    - WHICH|COMING COUNT|SOME DAYS|WEEKS|MONTHS
  clock:
    - CLOCK OCLOCK|hrs? HALF_DAY? !MEASURE
    - at|@ CLOCK HALF_DAY? !MEASURE
    - HOUR|COMPACT OCLOCK? HALF_DAY
    - HOUR|COMPACT OCLOCK|ish
    - HOUR h MINUTE
    - HOUR MM HALF_DAY? !MEASURE|MONTH
    - HOUR oh|o? MINUTE HALF_DAY
    - HOUR - ROUND HALF_DAY?
    - at|after|before|by|until|till|around|from|to one !MEASURE|of|HALF_DAY|MM|OCLOCK
    - HOUR in the PART
    - 12|twelve? NOON
    - SHARE|MINUTE MINUTES? past|after HOUR|NOON OCLOCK? HALF_DAY? !MEASURE
    - SHARE HOUR HALF_DAY? !MEASURE
  clock_to:
    - SHARE|ROUND to|till|before HOUR|NOON OCLOCK? HALF_DAY? !MEASURE
    - MINUTE MINUTES to|till|before HOUR|NOON HALF_DAY? !MEASURE
  part:
    - PART
  nth:
    - NTH
  number:
    - HOUR|MDAY|COMPACT !MEASURE

bare_minutes:
  - SHARE past !HOUR|NOON

birth_dates:
  - DATE
  - MDAY|NTH of|-|/? MONTH ,|-|/|'? YEAR|YY
  - MONTH .? the? MDAY|NTH ,? YEAR|YY
  - MDAY -? MON -? YEAR|YY
