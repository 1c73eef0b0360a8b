# What the reader does not learn: exact words. docs/clinic/languages.md explains each key.
alone:
  "yes": yes, yeah, yep, yup, ok, okay, sure, confirm, confirmed, y
  "no": no, nope, nah, n
  stop: stop, unsubscribe
  resume: start, unstop
courtesy: please, pls, plz, thanks, thank you, thx
nods: ok, okay, k, alright, right, fine, sure, will do, cool, then
titles: mr, mrs, ms, miss, dr, doctor
first: first, earlier, earliest, sooner, soonest, nearest, next, 1st
last: last, later, latest, second, 2nd
other: other, another
same_time: same (time|hour|slot)
same_day: same day, that day, the day
earlier: earlier, sooner, forward, before, ahead, up
later: later, back, after, postpon*, delay*, following, next
a_doctor: (see|visit|need|want|with|to|book|for) (a|the|my|any) (|female|male|lady|woman) (doctor|doc|gp|dr), (doctor(|s)|gp) (appointment|appt|visit)
between: between, in the middle, halfway
half_hour: half (|an) hour
age:
  years: year(|s), yr(|s), yo, y o
  months: month(|s), mo, mth(|s)
  weeks: week(|s), wk(|s), day(|s), newborn
  one: a year, one year
  adult: adult, grown*, (over|above|older than) (18|eighteen), 18 (+|plus), pensioner, retired
  minor: (under|below|younger than|less than|not yet) (18|eighteen), underage, minor
