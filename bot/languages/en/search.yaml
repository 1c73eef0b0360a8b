# How the wiki is searched in English. docs/clinic/knowledge.md explains the keys.
stemmer: english

stop_words: [
  a, an, the, this, that, these, those, there, theres, here, it, its, i, im, ive, id like, me, my, mine,
  myself, we, us, our, you, u, your, ur, youre, yours, he, him, his, she, her, they, them, their,
  hes, shes, theyre, weve, thats,
  is, are, am, was, were, be, been, being, do, does, did, doing, done, dont, doesnt, didnt, isnt, arent,
  have, has, had, having, havent, can, cant, cannot, could, will, wont, would, shall, should, may, might,
  must, need, needs, needed, want, wanted, like, get, gets, got, getting, go, going, come, coming,
  what, whats, which, who, whos, when, where, wheres, why, how, if, whether, and, or, but, so, as, than,
  then, because, of, to, in, into, "on", at, by, for, from, with, about, up, out, "off", over, via,
  around, any, anything, anyone, anywhere, some, something, somewhere, all, every, each, "no", not, "yes",
  also, too, just, only, still, really, very, much, many, more, one, ever, even, actually, exactly,
  usually, already, yet, please, pls, thanks, thank, hi, hello, hey, sorry, ok, okay, alright, fine,
  good morning, good afternoon, good evening, by the way, btw, quick question, question, wondering, tell,
  know, ask, possible, able, allowed, available, offer, provide, accept, take, takes, give, make, use,
  put, let, kind, sort, type, thing, things, way, guys, place, clinic, practice, happen, happens, near,
  nearest, nearby, closest, close, while, during, bit, little, after, afterwards, before, beforehand,
  today, tomorrow, now, option, options, find out, necessary, required, somebody, someone, rather,
  help, first, far, through, own
]

synonyms:
  appointment: [appointment, appt, visit, consultation, booking, session]
  doctor: [doctor, dr, doc, gp, physician]
  child: [child, children, childs, childrens, kid, son, daughter, toddler, baby, newborn, infant, teenager, teen, minor, little one, year old, month old]
  age: [age, how old, how young, youngest, newborn, year old, month old, week old]
  guardian: [parent, guardian, mum, mom, mother, dad, father, alone, on his own, on her own, on their own, unaccompanied, by himself, by herself]
  grandparent: [grandparent, grandma, grandmother, granny, gran, grandad, grandpa, grandfather, nanny, aunt, uncle, babysitter, childminder]
  accompany: [come with me, come in with, go in with, in with me, accompany, bring someone, someone with you, into the consulting room]
  relative: [relative, family, partner, husband, wife, boyfriend, girlfriend, friend, sister, brother, companion, carer, mum, mother, dad, father, someone else]
  prepare: [prepare, preparation, prep, get ready, in advance of, do anything beforehand, do anything before, do beforehand]
  bring: [bring, take with me, take along, take with]
  documents: [document, id, identification, passport, paperwork, papers, driving licence]
  fasting: [fast, fasting, eat, food, breakfast, lunch, meal, empty stomach]
  make_up: [make-up, makeup, cosmetics, foundation, mascara]
  nail_varnish: [nail varnish, nail polish, gel nails, manicure]
  undress: [undress, strip, naked, clothes off, take off my clothes, underwear]
  duration: [how long, duration, how much time, how many minutes, length]
  early: [early, earlier, ahead of time]
  arrive: [arrive, turn up, show up, get there, be there]
  include: [include, cover, involve, consist, covered in, comes with]
  pain: [hurt, pain, painful, painless, uncomfortable, sore]
  nervous: [nervous, scared, afraid, anxious, frightened, terrified, fear]
  check_up: [check-up, checkup, health check, physical]
  mole: [mole, freckle, birthmark]
  remove: [remove, removal, cut out, cut off, take off, taken off, get rid of]
  test: [test, lab, laboratory, sample, bloodwork, blood work, bloods]
  results: [result, findings, come back]
  vaccine: [vaccine, vaccination, vaccinate, jab, shot, immunisation, immunization, booster]
  travel: [travel, trip, abroad, holiday]
  prescription: [prescription, prescribe, script]
  repeat: [repeat, refill, renew, follow-up]
  medicine: [medicine, medication, meds, tablets, pills, drugs]
  pharmacy: [pharmacy, chemist, drugstore]
  sick_note: [sick note, fit note, doctors note, sick leave, signed off, off work, sick line]
  letter: [letter, certificate, note]
  employer: [employer, boss, company, workplace]
  referral: [referral, letter from my gp, gp letter, refer, referred]
  register: [register, sign up, enrol, member]
  specialist: [specialist, consultant]
  scan: [scan, x-ray, xray, mri, ct, ultrasound, imaging]
  operation: [operation, surgery, operate]
  endoscopy: [endoscopy, endoscope]
  hearing: [hearing, deaf, hard of hearing, audiometry]
  acne: [acne, pimple, spots, blackheads]
  home_visit: [home visit, house call, call out, at home, my house, my home, my flat]
  online: [online, video, remote, virtual, zoom, telehealth, skype, facetime, over the phone, by phone, telephone]
  qualification: [qualification, qualified, experience, experienced, trained, credentials, degree, gmc]
  licence: [licence, license, licensed, regulated, accredited, inspected, cqc]
  female: [female, woman, lady]
  male: [male, man]
  change: [change, switch, swap, different, another]
  choose: [choose, pick, select, prefer, request]
  language: [language, interpreter, translator, translate, speak, bsl]
  transport: [bus, train, tube, underground, metro, railway, station, public transport]
  entrance: [entrance, door, way in, floor]
  parking: [parking, park, car park, car, vehicle]
  bicycle: [bicycle, bike, cycle]
  wheelchair: [wheelchair, walking frame, disabled, disability, step-free, ramp, stairs, steps, lift, elevator, mobility, accessible, crutches]
  pram: [pram, buggy, pushchair, stroller]
  pet: [pet, dog, cat, puppy, animal]
  wifi: [wi-fi, wifi, internet, wireless]
  toilet: [toilet, loo, bathroom, restroom, wc]
  nappy: [nappy, diaper, baby changing, changing table]
  breastfeed: [breastfeed, feed, feeding]
  play: [play, toy, play area, playroom]
  pregnant: [pregnant, pregnancy, expecting]
  pay: [pay, payment, paid, settle]
  card: [card, credit card, debit card, visa, mastercard, amex, contactless]
  cash: [cash, banknotes]
  deposit: [deposit, prepay, prepayment, upfront, up front, pay in advance]
  instalments: [instalment, installment, payment plan, pay monthly, spread the cost, split the payment, finance]
  receipt: [receipt, invoice, proof of payment]
  discount: [discount, concession, cheaper, reduced, reduction, promo, promotion, special offer]
  pensioner: [pensioner, senior, retired, elderly, oap, over 65]
  fee: [fee, charge, penalty, cost, price, extra]
  insurance: [insurance, insurer, insured, bupa, axa, aviva, vitality, cigna]
  state_insurance: [nhs, state insurance, public insurance]
  cancel: [cancel, cancellation, call off, reschedule]
  missed: [miss, no-show, dont turn up, dont show up, forget, forgot]
  late: [late, delayed, held up, stuck in traffic, running behind]
  walk_in: [walk-in, just turn up, just show up, just come in, drop in, pop in, without an appointment, without booking, no appointment]
  privacy: [privacy, confidential, confidentiality, secret, gdpr, data, personal details, share]
  records: [record, medical notes, my notes, file, chart, medical history]
  complaint: [complaint, complain, feedback, review, unhappy]
  refund: [refund, money back, reimburse, overcharged]
