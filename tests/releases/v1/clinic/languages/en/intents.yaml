# What the examples alone cannot teach. docs/safety.md explains the notation.
stemmer: english

# Chat spellings, read as the word that they stand for.
spellings:
  cancel: cancle, canx, cxl, cncl, cansel, cancell
  appointment: apointment, appointmnt, appoinment, appt, apt, appmt
  reschedule: reshedule, rescedule
  you: u, ya
  your: ur
  are: r
  what: wat, wot
  tomorrow: tmrw, tmr, tomoz, tomorow

# Left out of a message that says anything else.
courtesy: >-
  hi|hello|hey|hiya there, hi, hello, hey, hiya, good morning|afternoon|evening|day, please, pls, plz,
  kindly, thanks, thank you, thanks|thank_you a_lot|so_much|very_much|in_advance, sorry, excuse me

# Sets of words that mean the same here, so that an example teaches all of them.
words:
  visit: >-
    appointment*, appts, booking, bookings, reservation*, visit, visits, consultation*, consult,
    session, slot, slots
  book: >-
    book, schedule, reserve, arrange, register, sign me|us up, set up, fit|squeeze|get|pencil me|us|him|her in,
    put me|us|him|her down, pop|slot|book|write me|us|him|her in|down, grab a, new patient
  booked: >-
    booked, scheduled, reserved, existing, upcoming, due in, down for, expected, i|we made|arranged,
    meant|supposed to be in, my next one, in the diary
  service: >-
    check up, checkup, physical, exam, examination, screening, scan, ultrasound, x ray, xray, mri,
    blood test|tests|work, vaccination*, jab, endoscopy, procedure, follow up, cleaning, removal, laser, filling,
    massage, injection, smear, biopsy, ecg, spa, facial, peel, pedicure, manicure, treatments, package*, once over,
    mot, hearing test, assessment, swab
  doctor: >-
    doctor*, dr, doc, gp, physician*, dentist*, dermatologist*, therapist*, psychologist*, psychiatrist*,
    counsel*, specialist*, practitioner*, paediatrician*, pediatrician*, gynaecologist*, gynecologist*,
    ophthalmologist*, optician*, optometrist*, cardiologist*, neurologist*, surgeon*, ent, physio*,
    orthodontist*, hygienist*, obgyn, urologist*, allergist*
  clinic: clinic, practice, office, surgery, branch, branches
  want: >-
    want, wanna, need, needs, would like|love, id like|love, looking for|to, look for, find, search*,
    seeking, require, hoping to, wish to
  see: >-
    see, be|get seen|checked|examined, come in, pop in, look at, looked at, checked, bring him|her|my, meet,
    getting|being seen, squeeze|fit my
  free: >-
    available, availability, opening, openings, any|anything|time|slot|slots free, space, earliest,
    soonest, vacanc*, any cancellation*, got a #, got anything, anything going, room for
  move: >-
    reschedul*, resched, re schedule|book|arrange, rebook*, rearrang*, postpon*, move, moved, moving, push*,
    shift, swap, bump, put off, delay, defer, bring forward, swapping, swapped, switching, shifting,
    put|bring|knock it back|forward, switch|change days|times
  change: change, changed, changing, changes, switch, amend*, modif*, alter, edit, update, adjust*, transfer
  other: >-
    another|different|other|new|later|earlier day|days|date|time|times|slot|week, instead, rather,
    prefer, a|one|two day|week|days|weeks|hour later|earlier, somethings|something come|came up,
    cropped up, week|day after, double booked, clash*
  cancel: cancel*, call off, called off, unbook, annul
  remove: >-
    remove, delete, erase, scrap, drop, void, withdraw, undo, clear, get rid of, take me|us|it off, scratch, nix,
    revoke, close, kill, terminate, end, abort, ditch, release, take off|out, give|offer my|the slot|place|time,
    free up, strike, cross me|it off, bin, changed my mind, scrub,
    let my|the|our slot|place|appointment go, axe
  absent: >-
    cant|cannot|wont|can_not|unable_to|not_able_to|wont_be_able_to|not_going_to|not_gonna|will_not make|come|attend|
    keep|be_there, not|wont_be|not_be coming|attending|needing|there, no longer need|needed|want|necessary|required,
    dont|do_not|wont need|want|require the|my|our|that, not|isnt needed|necessary|required,
    dont|not actually|really need, wont|dont|no need to come, dont expect me|us, shant, bail*,
    pull out, count me out, not going to be able, wont be able, cant do, cant manage,
    give it a miss, no show
  keep: dont|do_not|not|never|not_to|dont_want_to|no_need_to|instead_of|rather_than|without cancel*
  stay: dont|do_not|not|dont_want_to|no_need_to move|reschedule|rebook|change
  my: my, our, mine
  day: >-
    # am|pm|th|st|nd|rd,
    today, tomorrow, tonight, monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon,
    tue, wed, thu, fri, sat, weekend, next|this week|month, morning, afternoon, evening, noon,
    january, february, march, april, june, july, august, september, october, november, december
  when: when, whens, what time|day|date, which day|date
  recall: remind me, forgot*, remember, check, checking, verify, confirm, confirmed, confirmation, look up, show, list, still on, status, details
  cost: >-
    how much, price*, pricing, cost*, fee, fees, charge*, rates, expensive, cheap*, quote, tariff*, afford*,
    discount*, pounds, dollars, quid, total, out of pocket, self pay, i pay for, would|will i pay, set me back,
    i owe, ballpark, how dear, pricey, pay less|more, the damage, money, bucks, gone up, free of charge, be paying,
    to pay, owe, going for, cover it, money wise, be enough, is it dear, pay extra, extra charge,
    concession*
  place: >-
    address*, located, location, directions, whereabouts, postcode, zip, street, entrance, floor, situated,
    where is|are|s, wheres, get there|to_you, which|what city|area, where they|he|she|it|that|you,
    where can i find them|you|him|her|it, where do i go, station, bus, buses, tube, metro, map, maps, landmark*,
    far from, find you, close to, nearest station|stop, where abouts, bus stop*, based, where at|in|exactly
  contact: >-
    phone|contact|telephone number|details|info*|no, their|your|his|her|the number|phone|contact,
    telephone, email, website, best|a|what number
  hours: >-
    open, close, closed, closing, hours, opening times|hours, work on|weekends, holiday*, shut, shuts, opens,
    closes, finish, lunch break
  facility: >-
    park, parking, wheelchair*, lift, elevator, wifi, pram, stroller, toilet*, accessib*, interpreter, waiting room,
    insur*, card, cash, payment*, instalment*, installment*, receipt, invoice, refund*, deposit, referral,
    document*, id, paperwork, prepar*, fast, fasting, beforehand, to|i bring, policy, policies, certificate*,
    sick note*, records, walk in|ins, ramp, stairs, buggy, dress code, late policy, gift card*, wait, waiting time,
    results, leave the|my car|bike, guide dog
  profile: >-
    rating*, rated, review*, experience*, qualif*, licen*, specialis*, specializ*, specialty, speciality, services,
    cosmetic, background, bio, credentials, trained, about dr|doctor
  offer: do|does you|they|he|she|the_clinic do|offer|provide|have|accept|take|treat|perform|speak
  body: >-
    ear, ears, nose, throat, head, eye, eyes, skin, back, neck, knee*, leg, legs, arm, arms, foot, feet, hand, hands,
    stomach, tummy, belly, chest, tooth, teeth, gum, gums, face, scalp, hair, shoulder*, hip, ankle*, wrist, toe, toes,
    finger*, nail*, joint*, muscle*, liver, kidney*, lung*, heart, brain, spine, bone*, blood, thyroid, bladder, bowel*,
    colon, breast*, nerve*, tongue, tonsil*, sinus*, prostate, uterus, ovar*, penis, vagina*, mouth, lip, lips, body,
    abdom*, arter*, vein*, valve*, gland*, pancrea*, spleen, gallbladder, intestin*, cervi*, testic*, retina*, pupil*,
    cornea*, jaw, rib, ribs, pelvi*, groin, thigh*, elbow*, heel*, tendon*, ligament*, cartilage, urine, stool*, anus,
    rectum, cells, tissue*, diet, weight, eardrum*, eyelid*, nostril*, armpit*
  symptom: >-
    pain*, hurt*, ache, aches, aching, sore, headache*, earache, toothache, backache, migraine*, cough*, fever*, rash*,
    itch*, swollen, swelling, lump*, bump*, spots, acne, pimple*, mole, moles, wart*, blocked, runny, dizz*, nause*,
    vomit*, diarrh*, constipat*, bleed*, numb, numbness, tingling, burning, cramp*, tired, fatigue, insomnia, unwell,
    sick, ill, a cold, flu, ringing, snor*, discharge, blister*, bruis*, sprain*, injur*, wound*, anxi*, depress*,
    stressed, a temperature, hives, stiff*, bloat*, weakness, spasm*, tremor*, scar, scars, sweat*, wheez*, sneez*,
    phlegm, mucus, palpitation*, blurr*, irritat*, discomfort, flaky, peeling, stye*, boil, boils,
    verruca*, dandruff, piles, heartburn, indigestion, earwax, bite, bites, burn, sunburn,
    cold sore*,
    a|his|her|high temp, teething
  disease: >-
    disease*, syndrome*, disorder*, condition, conditions, infection*, infected, cancer*, tumor*, tumour*, diabet*,
    asthma, arthritis, eczema, psoriasis, allerg*, virus*, hepatitis, hiv, herpes, shingles, lupus, sclerosis,
    fibro*, dementia, alzheimer*, parkinson*, autism, epilep*, stroke, hypertension, blood pressure, cholesterol,
    anemia, anaemia, ulcer*, hernia, cyst*, pneumonia, bronchitis, tonsillitis, dermatitis, tinnitus, neuropath*,
    deficien*, genetic*, gene, chronic, pregnan*, diagnos*, suffer*, leukemia, lymphoma, dystrophy, palsy, glaucoma,
    cataract*, osteo*, cardi*, transplant*, menopause, *itis, *osis, *emia, *aemia, *pathy, *oma, *omas, *algia,
    *plasia, *ectomy, *otomy, *plasty, *trophy, *rrhea, *phobia, *iasis, *plegia, *penia, illness*, degenerat*,
    bacteri*, fung*, immun*, hormon*, menstru*, periods, fertil*, dna, fractur*, paraly*, seizure*, obes*, smoking,
    inflam*, reflux, gout, copd, adhd, std, uti, ibs, mrsa, tb, disabilit*, defect*, clot*, aneurysm*, polyp*,
    lesion*, abscess*, measles, malaria, heart attack, medical, patient with, miscarr*, erect*, sperm, libido,
    stone, stones, psa, alt, tsh, crp, ferritin, platelet*, haemoglobin, hemoglobin, levels, failure, blockage,
    sores, nutrition*, reproduct*, incontinen*, sex, sexual*, hospice, surger*, cycle, strep, covid,
    chickenpox, norovirus, thrush, impetigo, contagious, catching, ringworm, scabies, lice, vertigo,
    perforated, rosacea, sciatica, concussion, hay fever, hayfever
  drug: >-
    medicine*, medication*, meds, drug, drugs, pill, pills, tablet*, capsule*, antibiotic*, antihistamine*,
    painkiller*, steroid*, cream, ointment*, drops, spray, syrup, dose, doses, dosage, mg, ibuprofen, paracetamol,
    aspirin, tylenol, advil, amoxicillin, insulin, prednis*, vitamin*, supplement*, prescrib*, side effect*,
    inhaler, vaccine*, *cillin, *mycin, *cycline, *azole, *statin, *pril, *olol, *sartan, *formin, *oxetine,
    *azepam, *isone, *olone, *profen, *codone, *tinoin, *trexate, *mab, *dipine, *triptan, injection*, ingredient*,
    gluten, interact*, chemo*, radiation, stem cell*, herbal, mcg, antidepressant*, contracepti*, birth control,
    botox, calpol, nurofen, piriton, antacid*, laxative*, lotion, gel, hydrocortisone
  cure: treat, treated, treating, treatment*, cure*, remed*, therapy, therapies, heal, prevent*, relie*, get rid of, prognosis, recovery, research, trials
  advice: >-
    what should|can|do|could i|we|he|she do|take|use|give|put|apply|try|eat, what to do|take|use,
    should i|we|he|she, advice, advise, suggest*, recommend*,
    is it|this|that normal|safe|serious|dangerous|bad|contagious|ok|okay|harmful, worried, worry, cause, causes,
    caused, why do|does|is|am, what could|might|is_wrong, whats wrong, symptom*, signs of, mean, means,
    can i|he|she take|use|give|drink, what helps, information on|about|regarding, good for, best for,
    best thing for, anything for, how to stop, go away, need stitches|antibiotics, something for,
    could this|it be, keep getting, is it ok|okay|safe to
  person: >-
    human, humans, person, people, agent*, operator*, representative*, rep, receptionist*, reception, staff,
    employee*, manager, supervisor, someone, somebody, anyone, administrator, admin, secretary, nurse, adviser,
    advisor, colleague, front desk, customer service|support|care, support, live chat, assistant, expert, team,
    executive*, officer, clerk, specialist agent, in charge, boss, owner
  talk: talk*, speak*, chat*, connect*, contact*, transfer*, put me through, reach, in touch, get hold, a word, hand me, escalate
  callback: call|ring|phone me, callback, call back, give me a call|ring
  bot: bot, robot, chatbot, machine, ai, automated, computer, program
  angry: useless, ridiculous, stupid, damn, fuck*, bloody, complain*, terrible, awful service, fed up, sick of
  you: are you|u, youre, am i talking|speaking|chatting, is this a|an, who are|made|built|created, your name
  social: >-
    thank*, thx, appreciat*, grateful, cheers, bye, goodbye, farewell, see you|ya, take care, good night,
    how are you|things, hows it|life|everything, thats all|it|everything, that is|will_be|would_be all|it,
    nothing else|more, all set, nice|good|great|lovely talking|chatting|day|to_talk, all i need*, helpful,
    your help|assistance|time, hola, bonjour, aloha, ciao, adios, salut, cya, ttyl, laters, later gator, peace,
    peace out, so long, cheerio, ta ta, toodles, gotta go|run, be going|leaving, im leaving, how do you feel|do,
    how is everything|life|it_going, hows things|your_day, you ok|okay|alright|well,
    nice|good|great|lovely|fun chat|conversation|talk, pleasure, pleased, well done, good one|work|job, thank you,
    ta, much obliged, gratitude, big help, been a help, legend, star, outta here, im off, signing off, howdy, yo,
    sup, whats up, greetings, night night, good to see|talk|chat, talk soon|later, catch you,
    have a lovely|nice|good|great|wonderful, feelings
  elsewhere: >-
    weather, rain, forecast, news, music, song*, playlist, movie*, film*, tv, game*, football, match, recipe*,
    cook*, restaurant*, pizza, flight*, hotel*, taxi, uber, train, airport, visa, bank, credit, loan, account, tax,
    taxes, stock*, bitcoin, mortgage, salary, paycheck, car, tire*, tyre*, oil, gas, alarm, timer, light, lights,
    volume, shopping, order, password, laptop, iphone, joke*, poem, translate, president, capital, calendar,
    vacation, dog, cat, yen, euro*, usd, peso*, rupee*, currenc*, exchange rate*, convert, conversion, lawyer*,
    attorney*, plumber*, mechanic*, job, jobs, internet, browser, app, apps, android*, mobile, carrier,
    computer game*, photo, photos, video, videos, youtube, facebook, instagram, twitter, tornado*, storm*, snow*,
    hurricane*, sunny, traffic, airline*, fly, trip, travel*, luggage, suitcase, food, dinner, lunch, breakfast,
    meal*, bake, chicken, coffee, beer, grocer*, amazon, store, shop, buy, sell, elect*, vote, senat*, government,
    trivia, planet*, ocean, country, countries, spanish, french, german, italian, spell, word, math*, plus, divided,
    percent, team won, score of, basketball, baseball, nba, nfl, concert*, singer, actor*, album, novel, garden*,
    lawn, paint*, furniture, clothes, shoes, wear to, remote, battery, thermostat, oven, fridge, garage, engine,
    fuel, mpg, rent, bill, bills, savings, invest*, income, pto, meeting*, reminder*, to do list, todo, pet, pets,
    puppy, birds, wedding, birthday, table for, essay, cricket, tennis, ticket*, cereal*, stars, planets,
    earthquake*, song, radio, podcast*, homework, egg, eggs, pie, haircut, cinema, unclog, downtown, garage*, web,
    online store, messages, percent off, scale, dogs, cats, procedure to cook

# The sets that show a message to be about a clinic.
on_topic: [visit, booked, service, doctor, clinic, body, symptom, disease, drug, cure]

# Wording that points to an intent. Only such wording can take a patient out of a flow.
signs:
  new_booking:
    - "@want ~5 @doctor|@service"
    - "@want ~2 a|an|another|new ~1 @visit"
    - "@book ~3 a|an|me|us|another|for|with|it|in"
    - "@want|can|could|lets|to ~2 @book"
    - make|get|have|request ~1 a|an ~1 @visit ~0 for|with|on|at|today|tomorrow|this|next|please|there
    - make|get ~1 a|an ~1 @visit
    - "@want|can|could ~3 @see"
    - "@free"
  reschedule:
    - wrong day|date|time ~6 meant|should|need
    - "@move"
    - "@change|@other + @visit|@booked|@service"
    - "@change ~2 time|date|day"
    - "@absent|@cancel|@booked|@visit|@service ~14 @other"
    - "@cancel ~6 and ~2 @book|put"
    - "@visit|@booked ~8 earlier|later|sooner"
    - "@absent ~2 @day ~6 @day"
    - "@day ~1 instead"
    - put|bring|knock ~4 back|forward ~1 week|day|hour|days|weeks|to
  cancel:
    - "@remove ~2 @service"
    - take ~4 @visit ~1 off
    - "@cancel"
    - "@remove + @visit|@booked"
    - "@remove ~1 @my ~2 @service"
    - "@absent"
    - will|ill ~1 rebook|book_again|rearrange|be_in_touch
  my_bookings:
    - "@recall ~1 im|were|i_am ~1 on|in|down ~0 for"
    - who|where|@when ~1 am_i|are_we ~1 seeing|in|with|due
    - "@visit ~2 go|gone|went through"
    - "@when ~3 @my ~3 @visit|@service|@booked"
    - "@when|am_i|are_we|have_i|what_have_i ~4 @booked"
    - "@recall ~4 @my ~2 @visit|@service"
    - "@my ~1 @visit|@service ~2 @recall|@when"
    - do|did i|we have|book ~2 @visit|@booked
  price: ["@cost"]
  general_info: ["@place|@contact|@hours|@facility|@profile|@offer", how long + take|takes|last|@visit, "@cost|@cancel ~4 policy|fee|notice|if_i"]
  medical_question:
    - "@advice|@cure|@drug ~20 @symptom|@disease|@body|@drug"
    - "@symptom|@disease|@body|@drug ~30 @advice|@cure|@drug"
    - what|whats|how|is|can|does|why ~4 @disease|@drug
  human:
    - anyone|anybody|someone|somebody ~1 there
    - "@talk ~5 @person"
    - "@want|get|give|to|with ~3 human|person|agent|operator|representative|receptionist|manager"
    - real|live|actual person|human|agent|people
    - operator|receptionist|customer_service
    - "@callback"
    - "@angry + @bot"
    - dont|not ~4 @bot
  smalltalk: ["@you ~5 @bot|@person|real", "@social"]
