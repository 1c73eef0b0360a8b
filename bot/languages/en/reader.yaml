# What the reader does not learn: exact words. docs/clinic/languages.md explains each key.
alone:
  "yes": yes, yeah, yep, yup, ok, okay, sure, confirm, confirmed, y, k, alright, all correct, sounds good
  "no": no, nope, nah, n
  stop: stop, unsubscribe
  resume: start, unstop
courtesy: please, pls, plz, thanks, thank you, thx
# Beside a question, a yes needs one of these, or of the plain ones above.
agreement: >-
  correct, right, fine, good, great, perfect*, work(|s), suit(|s), agree*, confirm*, go ahead, book, cancel, move, please do,
  exactly, absolutely, definitely, certainly, indeed, got it, lovely, brilliant, excellent, wonderful, ideal, alright, all right,
  will do, thatll do, that is it, thats it, ya, yea, yah, yess*, cool, deal, true, nice, awesome, fantastic, super, bet, it is $
nods: ok, okay, k, alright, right, fine, sure, will do, cool, then
# A yes is not taken beside these, however sure the reader is. That costs one more question.
vetoes:
  refusal: not (now|yet|today|that|this), dont book, never mind, no thank*, unless, only if, as long as, provided, instead
  statement: >-
    but, however, though, except, only, if, rather, wait, first, later, maybe, perhaps,
    probably, possibly, almost, mostly, nearly, partly, could work, might, would have, anyway, next time, myself,
    no, not, dont, cant, wont, never, wrong, correct (it|that|the|my), im (good|fine) $, i am (good|fine) $, ill manage,
    kind of you to, for (trying|offering), are you sure, the (doctor|name|price|day) is, from here
  question: >-
    other, another, else, different, instead, change*, cheaper, nearer, closer, sooner, earlier, later, senior, online, branch,
    before (i|you), first $, back out, is (old|wrong), but ... (insur*|cover*|price|cost|pay|much)
  booking: book*, reserve, be there, see you, coming, keep
  moving: move*, change*, reschedul*
  cancelling: cancel*, delete, remove
  harmless: >-
    no (problem(|s)|worries|doubt|objection(|s)|change(|s)), not a problem, why not, (cant|dont) see why not, nothing to change,
    cant wait, not working, dont need it, not needed, no need for it, no longer, (cant|wont) (come|make it|be coming),
    (off|free) ... anyway, but (yes|yeah|ok|okay|fine|go ahead|go on) $,
    (no|dont) need to change, dont change (a thing|anything),
    (cant|dont) see any (mistake*|error*|problem*), no (mistake*|error*|probs), if you (would|could) $, dont worry $
before_name: im, i am, name is, names
before_signature: (yours|kind|best|warm) (faithfully|sincerely|regards|wishes), regards, sincerely
medicines: >-
  ibuprofen, paracetamol, aspirin, warfarin, insulin, metformin, antibiotic*, antihistamine*, painkiller*, steroid*, blood thinner*,
  (take|taking|stop|skip) (|my|the|his|her) (|usual) (tablets|pills|medicine*|medication*)
tell: tell, warn, inform, mention to, let the, (note|word|message) for
titles: mr, mrs, ms, miss, dr, doctor
first: first, earlier, earliest, sooner, soonest, nearest, next, 1st
last: last, later, latest, second, 2nd
other: other, another
both: both
other_visit: (other|wrong) (appointment|appt|visit|booking), not (that|this) (one|appointment|visit)
same_time: (same|similar) (|sort of|kind of) (time|hour|slot), keep (the|my|that) time
same_day: same day, that day, (in|on) the day
earlier: previous, earlier, sooner, forward, before, ahead, up
later: later, back, after, postpon*, delay*, following, next
a_doctor: >-
  (see|visit|need|want|with|to|book|for) (a|the|my|any) (|female|male|lady|woman) (doctor|doc|gp|dr),
  (doctor(|s)|gp) (appointment|appt|visit), (a|^) (doctor|doc|gp)
after_that: after (that|then)
between: between, in the middle, halfway
a_day: day (after|before), (next|following|previous) day
half_hour: half (|an) hour
age:
  years: year(|s), yr(|s), yo, y o
  months: month(|s), mo, mth(|s)
  weeks: week(|s), wk(|s), day(|s), newborn
  one: a year, one year
  adult: adult, grown*, (over|above|older than) (18|eighteen), 18 (+|plus), pensioner, retired
  minor: (under|below|younger than|less than|not yet) (18|eighteen), underage, minor
