# Wording that needs help now. This is no triage: docs/safety.md explains the limits and the notation.
stemmer: english

# These are recognised with one letter wrong, unless that makes one of the lookalikes.
typos: >-
  breathe, breathing, breath, breathless, choking, unconscious, unresponsive, consciousness, seizure, seizures,
  convulsing, convulsions, bleeding, overdose, overdosed, suicide, suicidal, anaphylaxis, anaphylactic, swollen,
  swelling, swallowed, collapsed, fainted, poisoned, ambulance, emergency, slurred, slurring, drooping, throat,
  tongue, chest, attack, myself, vomiting, suffocating, gasping, struggling, trouble, difficulty, paralysed, battery,
  heartattack, responding, bleach, tablets, fitting, paracetamol, collapse, swallow, crushing
lookalikes: >-
  breach, breadth, wreath, breaching, breaking, cooking, coking, chocking, blending, breeding, bleeping, smelling,
  spelling, selling, dwelling, shelling, swilling, painted, tainted, feinted, blurred, blurring, dropping, drooling,
  threat, cheat, chess, crest, chests, chefs, attach, grasping, gaping, gassing, rasping, emergence, batter, buttery,
  wallowed, unconsciously, beach, bleak, sitting, hitting, fitted, fitness, filling, fixing, fittings, pitting,
  flitting, tables, shallow, wallow, crashing, brushing, rushing, cruising, chesty, breathy, overdue, thereat

# Words that deny what follows them, what comes before them, and words that a denial reaches across.
negation: no, not, never, without, dont, doesnt, didnt, isnt, wasnt, arent, hasnt, havent, hadnt, nor, neither, denies, deny
negation_after: none, absent, is|are fine|normal|ok|okay, ruled out, was ruled out
negation_reaches: >-
  a, an, any, the, my, his, her, have, has, had, having, been, being, feel, feeling, got, get, getting, really, actually, even,
  more, longer, much, real, signs, sign, of, in, with, thoughts, thought, experiencing, severe, heavy, going, to, want, think, its, like, currently, need, for
negation_lists: or, nor
# These only look like a denial.
not_negation: >-
  never had|felt such|this, not only, oh no, no no, why not, cant, cannot, no cant|cannot,
  without fighting|gasping|struggling
# Ends the reach of `past` and `supposing`.
turn: and, but, now, today, tonight, again, so, then
past: >-
  years|year|yrs|months|month|decades ago|back, for|last # years, last year|summer|winter|spring|autumn|month, as a child|kid|teenager|baby|teen,
  when i|he|she was little|young|younger|a_child|a_kid|small, in childhood, in the past, used to, history of, in 197*|198*|199*|200*|201*|202*
supposing: in case, in case of, in the event, what if, if i|someone|somebody|you ever, signs|symptoms|risk|risks of, can cause
# Anywhere in a message, these make a condition a subject of talk, unless `now` is there too.
background: >-
  years|year|yrs|months|month ago|back, for|past|last years|months,
  for|past|last #|a|two|three|several|many|few|a_few year|years|month|months, last year, history, diagnos*, sometimes,
  occasional*, now and then, from time to time, chronic, recover*, rehab*, survivor, prevent*, risk, risks,
  what is|are a|an|the, what causes, cause, causes, information, research, treatments, treatment for|of|option*|plan, for treatment, therapy, cure, side effect*,
  hereditary, follow up, after a|my|his|her stroke|heart_attack, since a|my|his|her|the stroke|heart_attack, post stroke,
  died, passed away, first aid, on stairs, when|after climb*|exercis*, how do|can you|i recogni*|tell|spot,
  medication|medications|medicine|meds for, disorder, test|tests|tested|testing for, do you treat, # years|yrs now|of|since,
  since birth|childhood
now: >-
  right now, just now, sudden*, minutes|mins|hour ago, this morning, tonight, hurry, urgent*,
  help me now, at the moment, getting worse fast, just had|started,
  just collapsed|fainted|passed_out|blacked_out, is|am|im|hes|shes having,
  seizure|collapsed|fainted today, this afternoon|evening
# Anywhere in a message, these void every line of `explained`.
grave: >-
  sudden*, blue, purple, grey, chest, lips, tongue, closing, closed, tighten*, drool*, saliva, gasp*, chok*, wheez*, asthma, inhaler,
  sting, stung, peanut*, nut, nuts, hives, reaction, baby, newborn, ambulance, faint*, dizzy, cant|cannot swallow|speak|talk,
  getting worse, right now, mouth either, or mouth, at all
# The examples are learnt without these: a relative alone is no reason for an alarm.
people: >-
  mum, mums, mom, moms, mother*, dad, dads, father*, husband*, wife, wifes, partner, gran*, nan, nana, brother*, sister*, friend*,
  boyfriend, girlfriend, neighbo*, uncle, aunt*, boy, girl, little one,
  baby, newborn, infant, toddler, son, daughter, child, kid, he, she, hes, shes, him, his, her, my

words:
  many: 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 28, 30, 32, 35, 40, 45, 48, 50, 60, 80, 100, ten, twelve, fifteen, sixteen
  cannot: >-
    cant, cannot, can not, cnt, unable to, not able to, couldnt, can barely|hardly, barely, hardly, struggling to, struggles to,
    fighting to, hard to, difficult to, impossible to, wont, will not, no longer
  not: not, isnt, arent, aint, doesnt, dont, stopped, stops, quit
  breathe: breathe, breath, breathing, breaths, inhale, breth*, brething
  trouble: trouble, difficulty, difficulties, difficult, problem, problems, struggl*, hard time, labored, laboured, fighting for
  chest: >-
    chest, ticker, breastbone, sternum, heart, ribcage, rib cage, across my|his|her front
  pain: >-
    pain, pains, painful, hurt, hurts, hurting, ache, aches, aching, tight, tightness, tightening, pressure, pressing,
    crush*, squeez*, heavy, heaviness, burning, stabbing, clutch*, grabbing, killing, elephant, weight on, agony, vice,
    vise, band, discomfort, sitting on, exploding, standing on, weight, brick*, gripping, grips, holding, caving,
    like a belt, on fire
  airway: throat, tongue, tounge, toung, throte, airway, airways, windpipe
  swell: >-
    swell*, swollen, swole, puff*, closing, closed, closes, tighten*, constrict*, blowing|blown|blew up, balloon*,
    getting bigger|tighter|tight, huge, shut, shutting, narrowing, blocked off, seizing up, thick*, twice the size, fat,
    squeez*, getting smaller|narrower, so big, enormous, massive, too big, sticking out
  allergen: >-
    sting, stung, bee, wasp, hornet, peanut*, nut, nuts, shellfish, shrimp, prawn*, allerg*, hives, penicillin,
    antibiotic*, *cillin, ibuprofen, aspirin, injection, jab, vaccine, after eating|taking, sudden*, walnut*, cashew*, almond*, sesame, seafood, lobster,
    crab, egg, bitten, new medicine|medication|tablet*, reaction
  blood: >-
    blood, bleed, bleeds, bleeding, nosebleed*, bled, haemorrhaging, hemorrhaging
  endless: >-
    wont|doesnt|not|isnt|cant|cannot|hasnt|didnt|couldnt|dont|never stop*|slow*, unable to stop,
    cant get|make it to stop, cant make it stop, nonstop, non stop, uncontroll*, hasnt|not|wont|isnt let|letting up,
    keeps coming|going|flowing|pouring, still going|coming|pouring|flowing
  heavy: >-
    heavy, heavily, badly, profuse*, severe*, massive*, everywhere, pouring, gushing, spurting, squirting, pumping, streaming,
    soak*, pool, puddle, so much, a lot, alot, lots of, loads of, like crazy, all over, mouthful*, losing, really bad
  limb: >-
    arm, arms, leg, legs, hand, side, body, fingers, left side, right side
  weak: >-
    numb, weak, weakness, numbness, limp, paraly*, dead, floppy, useless, lifeless, no strength, giving way, wont move
  took: >-
    took, taken, swallow*, drank, drunk, ate, eaten, ingested, downed, got into, chewed, gulped, had a sip|mouthful,
    sipped, inhaled, popped, got hold of, put in his|her mouth, swigged, licked, sucked on, necked,
    bit into, bitten into, eating, chewing, had a whole, washed down, gave|given the baby, slurped,
    guzzled, scoffed, taking all
  pills: >-
    pills, tablets, meds, medication*, medicine*, painkillers, paracetamol, ibuprofen, aspirin, tylenol,
    antidepressants, insulin, capsules, xanax, opioids, codeine, sleepers, calpol, drugs, pill, diazepam, valium,
    tramadol, oxy*, zopiclone, sertraline, nurofen, advil, acetaminophen, morphine, vitamins,
    tabs, sleeping tabs, co codamol, cocodamol, amitriptyline, quetiapine, propranolol, warfarin,
    benzos, fentanyl, heroin
  excess: >-
    too many|much, whole|entire|full|half_a|half_the bottle|pack|packet|box|strip|jar, a bottle|pack|packet|box of,
    handful*, bunch, load, loads, ton, tons, pile, heap, lots, a lot of, dozens, twenty, thirty, forty, fifty, @many, grandma*, grandpa*, grann*,
    nans, the whole lot, the lot, triple, a month*, a weeks, everything,
    two|three|four|2|3|4|several boxes|packets|packs|strips|bottles
  poison: >-
    bleach, poison, detergent, antifreeze, cleaner, cleaning fluid|product*|liquid|stuff, chemical*, pesticide,
    weedkiller, weed killer, petrol, gasoline, kerosene, paraffin, white spirit, acetone, polish remover,
    laundry|dishwasher|washing|tide pod*|tab*|capsule*|liquid, battery, batteries, magnet*, toadstool*,
    wild mushroom*|berries, methanol, acid, lye, vape liquid|juice, razor, needle, glass, paint thinner, under the sink,
    mothball*, cleaning, dettol, sanitizer, sanitiser, nicotine, coolant, screenwash, lighter fluid,
    lamp oil, essential oil*, fertili*, pellets, rubbing alcohol, fumes, caustic, ammonia, disinfectant, descaler,
    berries, for the drain*|toilet|oven, drain stuff, rat|slug|ant bait|killer, bath salts, perfume,
    aftershave, mouthwash, nail varnish, turps, white spirits, mushrooms from|we_picked|i_picked,
    for the weeds|slugs|rats|garden|car|sink, herbicide, insecticide, brake fluid, de icer,
    deicer, e liquid, reed diffuser, firelighter*, deadly nightshade, foxglove*, laburnum, meths
  child: baby, newborn, infant, toddler, son, daughter, child, kid, year|yr old, he, she, hes, shes
  infant: newborn, new born, infant, baby, week|weeks|wk|day|days old, 1|2|3|4|5|one|two|three month|months old
  fever: fever*, temperature, temp, burning up, 38*, 39*, 40, 101*, 102*, 103*, 104*
  operation: surgery, operation, op, tonsillectomy, septoplasty, biopsy, procedure, stitches, incision, tonsils out|removed, extraction, filler
  wish: >-
    want to, wanna, wants to, going to, gonna, plan* to, about to, ready to, decided to, thinking of|about,
    thought* of|about, feel like, tried to, trying to, threaten* to, rather, ill, will, feel like i should, planning on,
    considering, urge to, urges to, wanted to, keep thinking about, think about, need to
  long: >-
    for|over|been|past 15|20|25|30|35|40|45|50|twenty|thirty|forty minutes|mins|min, half an hour,
    an hour, # hr|hrs, two|three|four|couple_of hours|hrs, # hour|hours,
    for hours|ages
  mute: >-
    @cannot|@not|wouldnt answer*|speak*|talk*|respond*|react*|move|moving|get_up|getting_up|stand|look_at,
    no response|answer|reaction, cant get him|her to, wont open his|her eyes, cant wake, nothing from him|her,
    doesnt know me|us|who, not himself|herself,
    isnt|not with us|it, gone quiet|silent, doesnt|not know where, @cannot keep him|her awake
  height: >-
    roof, rooftop, bridge, ledge, balcony, cliff, tracks, railway, overpass, windowsill, platform, top of the|a
  amiss: >-
    harder, hard, difficult, struggl*, worse, worsening, wrong, odd, strange*, weird*, funny, laboured, heavy, heavily,
    fast, quick*, rapid*, slow*, shallow, noisy, loud*, weak*, irregular*, uneven, grunt*, gurgl*, rattl*, rasp*,
    whistl*, wheez*, tight, restricted, impossible, pausing, pauses, stopping, failing, ribs, effort, scary, awful,
    terrible, bad, badly, exhaust*
  flowing: >-
    spurt*, squirt*, spray*, gush*, pour*, pump*, stream*, shoot*, flood*, running down, dripping everywhere, soaking,
    pooling, jet*, fountain
  self: >-
    myself, my self, himself, herself, themselves, my own life, my life
  harm: >-
    kill*, hang, hanging, harm*, end, ending, shoot, stab, poison, drown, suffocate, top, throw, finish, destroy
  nasal: >-
    nose, nostril*, nasal, sinus*, septum, adenoid*, polyp*, congest*, stuffy, bunged, hay fever, hayfever, rhinitis, snor*
  sore: sore, red, scratchy, tonsil*, strep, a cold, ulcer*, pharyngitis, inflamed, for #|two|three|four|a_few days, for a week
  # No pattern needs the sets below. They let one example of an emergency teach all their words.
  fallen: >-
    carpet, pavement, floor, ground, dropped, slump*, keeled, crumpled, toppled, went down, lying, fell, fallen, collaps*, found him|her|my, slid, face down
  responds: >-
    respon*, react*, rouse, wake, waking, woken, answering, stir*, recogni*, moving, with it,
    making sense, roused, come round|to
  dazed: >-
    groan*, moan*, shake|shook|shaken|shaking him|her, groggy, drowsy, sleepy, woozy, dazed, delirious, confus*, limp, floppy,
    lifeless, motionless, glazed, vacant, staring, blank, drifting, fading, black*, faint*, out of it, incoherent
  colour: blue, bluish, grey, gray, ashen, dusky, purple, mottled, pale, white as, colour, color, clammy, sweat*, cold
  speech: >-
    speech, word, words, speak*, talk*, mumbl*, slur*, garbled, sense, nonsense, gibberish, rubbish, sound, noise, voice, cry, sentence*,
    sounds, noises, squeak
  palsy: droop*, sag*, lopsided, one side, one eye, half, smile, numb, paraly*, drag*, grip, pick up, lift, wonky, gone funny|dead|weird
  air: >-
    air, oxygen, lungs, windpipe, airway, gasp*, gulp*, wheez*, panting, chok*, gag*, gurgl*, rasp*,
    ribs, @breathe, puff, sats, saturation, inhaler*, asthma,
    drown*, breathless, suffocat*, smother*, ventolin, nebuli*, nostrils flaring
  spasm: jerk*, twitch*, shak*, thrash*, rigid, stiff, spasm*, clench*, arch*, foam*, froth*, back in his|her head, rolled, rolling, fit, fits
  death: >-
    die, dying, dead, death, alive, live, living, life, exist*, world, forever, for good, funeral, goodbye, disappear*, end it, ending,
    the end, be here, being here, not around, im|was|were|be gone, be done, anymore,
    any more|longer, carry on, go on, point, pointless, burden, better off, permanently,
    last night|day, all to stop, put up with me, miss me,
    keep going, carrying on, going on, not be here, wasnt here|around, werent here|around,
    my affairs, my will, gave|given away, way out, hopeless, worthless, no future, never wake,
    not wake up, goodbyes, at peace
  means: rope, noose, blade, razor, knife, gun, train, tracks, on purpose, deliberately, counted, lined up, saved up, stockpil*, note, letters, @height
  abrupt: sudden*, just now, right now, minutes|mins ago, out of nowhere, all at once, hurry, quick, help, what do i do, rapidly, by the minute
  trauma: >-
    soaked, sodden, bright red, towel*, bandage*, gash, deep, wrist, wrists, bone, burst,
    exploded, boiling, kettle, scald*, flames, underwater, under the water, face down, pond, pool,
    bath, stuck, lodged, pupil*, crushed, trapped, knife, stairs, ladder, horse, motorbike,
    hit by, neck, spine, pregnant, diabetic, insulin, blotch*, never felt|had, worst, agony,
    screaming, doubled over
  well: fine, ok, okay, normal*, alright, nothing bad|serious|major, no rush, not urgent|serious, stopped, better now, playing, bruise*, graze*
  routine: >-
    book*, appointment*, price*, cost*, how much, check up, checkup, cancel*, reschedul*, for weeks|months|days|years, often, usually,
    always, every, at night, a bit, a little, slight*, mild*, itch*, acne, mole, wart*, eczema, earwax, ear, ears, hearing, @nasal
  everyday: >-
    meeting, at work, phone, driving, busy, asleep, school, shy, english, texts, messages, email,
    sofa, tv, playing, shop*, car, office, holiday, late, if i sit|stand|lie, on hills, tennis, gym
  enquiry: >-
    what is|are|does|would|causes|kind|type, whats the, which, where can|do|is,
    how do|does|can|long|many|often|to, is there, are there, has there, can it|this|that|a|you|i,
    could it|this, does it|this|a, is it|this, will it, why do|does|is, information, suggestion*,
    advice, mean, normal, medicine for, treatment*

# With two words from these sets, a message need be less like the examples of emergencies.
alarming: [
  fallen, responds, dazed, colour, speech, palsy, air, spasm, death, means, abrupt, chest, airway, swell, allergen,
  blood, flowing, took, pills, poison, weak, mute, self, harm, limb, trauma]

emergency:
  breathing:
    - "@cannot ~4 enough air|oxygen|breath"
    - "@cannot ~2 @breathe"
    - "@not ~1 breathing|breathe|breath"
    - "@cannot|not_getting|no_air ~3 air|oxygen"
    - "@cannot catch|get|take|draw ~3 @breathe"
    - gasp*|suffocat*|choking|asphyxi*|stridor|strangl*
    - fighting|struggling for air|breath
    - "@breathe ~2 stopped|shallow|laboured|labored|getting_harder|is_hard|is_difficult|really_hard|very_hard"
    - breathing ~2 weird*|funny|strange*|very_fast|really_fast|so_fast|very_slow*|really_slow*
    - inhaler|ventolin|nebuli* ~2 @not|wont|didnt|hasnt|no ~1 help*|work*|touch*|effect|use
    - lips|face|mouth|tongue|baby|hes|shes|he|she ~3 blue|bluish|purple|grey|gray
    - turn*|going|gone|went blue|purple
    - blue|bluish|purple ~2 lips|mouth
    - ribs|chest ~2 sucking|pulling|caving in
    - stuck|lodged ~3 windpipe|airway
    - choked + @cannot|still|blue|help
    - "@cannot ~1 swallow ~3 saliva|spit|drool*|at_all"
    - "@cannot finish|speak|talk ~3 sentence*"
    - "@breathe ~3 struggle|effort|fight|getting_worse|impossible"
    - no|without air|oxygen
    - pulled ~3 pool|water|bath|lake|river|sea ~6 @mute|@breathe|blue|cough*
    - nearly|almost|he|she|has|is drowned|drowning
    - like ~3 @breathe through a straw
    - "@child|chest ~2 @not rising"
    - inhaler*|ventolin|nebuli*|puffer ~3 nothing|useless|empty|ran_out ~0 and|help|at_all
    - inhaler*|ventolin|nebuli*|puffer ~2 done|does|doing|did nothing
    - asthma ~3 really_bad|very_bad|severe|getting_worse_fast
    - "@breathe ~3 rapid*|fast|noisy|ragged|slow|slowing|faint|weak|irregular|gurgl*|rattl*|raspy|barely|erratic*"
    - rapid|shallow|ragged|gurgling breathing|breaths
    - air ~2 @not|wont ~1 go|going|get|getting|come|coming
    - starving|starved|hungry for|of air|oxygen
    - something|food|sweet|candy|toy|meat|grape|coin ~2 stuck|lodged|caught ~3 throat ~6 @cannot|gagging|help|red|drool*
    - heimlich|back_blows
    - choke|chokes|choked ~3 on ~6 now|still|not|cant|wont|isnt|red|help
    - "@breathe ~2 shallow|very_little|only_just"
    - "@child ~3 struggling|fighting|heaving ~2 breath*"
    - sats|saturation|oximeter|oxygen_level*|oxygen_meter ~3 dropping|falling|70|75|78|79|80|81|82|83|84|85|86|87|88|89
    - only|barely|hardly ~2 say|speak|manage|talk ~3 word|words ~1 at_a_time|between
    - asthma + bad|worse|attack ~8 @cannot|only ~2 speak|talk|say|walk
    - so out of puff|breath
    - inhaled|breathed_in|aspirated ~2 peanut*|nut|bead|seed|toy|popcorn|food|sweet
    - face_down|under ~3 pool|pond|bath|water|lake ~6 @mute|@breathe|blue|limp|found|help
    - been|was|found|lying ~4 pool|pond|bath|water face_down
    - like|feel|feels ~2 drowning|suffocating|being_smothered ~0 when|and|i|help|in_my_own
    - stuck|lodged ~6 @not|@cannot ~2 noise|sound|cry|crying|cough|coughing
  heart:
    - having|think*|maybe|might_be|probably|like|just_had|is_it|is_this ~4 heart_attack|cardiac_arrest|a_stroke|stroking_out
    - crush*|clutch*|elephant|squeez* + chest
    - "@chest ~12 left_arm|jaw|cold_sweat|sweating|sweaty|clammy"
    - no pulse|heartbeat
    - "@cannot feel|find ~2 pulse|heartbeat"
    - heart ~1 stopped
    - doing|started|giving|starting ~1 cpr
    - heart ~3 stopping|giving_out|going_to_stop|about_to_stop|about_to_explode|not_beating|isnt_beating
    - defibrillator|gtn|nitro* + @not|used|shock*
    - pulse + @not|cant|weak|faint|barely|gone
    - tearing|ripping ~2 pain ~4 back|shoulder*|chest
    - pressure|tightness|crushing|squeezing ~9 into|down|to ~2 arm|jaw
    - pulse|heart|heart_rate ~4 170|180|190|200|210|220
  stroke:
    - head|headache ~3 worse|worst ~3 ever|life
    - face|mouth|smile|lip + droop*|lopsided|crooked|twisted|sagging|paraly*|uneven|wonky|fallen|dropped|dropping
    - slur*|garbled + speech|words|speak*|talk*|hes|shes|im|is
    - "@cannot move|lift|feel|raise ~2 left|right|one|half ~2 arm|leg|side|body|face"
    - "@cannot move|feel ~1 legs|arms|face|body|anything"
    - "@cannot move|lift|feel|raise ~2 arm|leg + speech|speak|talk*|face|words|sudden*"
    - half ~2 face|body ~3 @weak
    - sudden* + @weak|confused|blind|cant_speak|cant_talk|cant_see|cant_move|lost_vision|lost_his_sight|lost_her_sight|lost_my_sight
    - arm|leg|face ~2 went|gone|has_gone ~1 @weak
    - words|speech ~3 jumbled|wrong|nonsense|muddled|mixed_up|no_sense
    - talking|speaking nonsense|gibberish
    - "@cannot get ~1 words out"
    - worst|thunderclap|explosive ~1 headache
    - lost|no|losing ~1 feeling|sensation|movement|use ~4 side|half|left|right|legs
    - sudden*|out_of_nowhere ~3 headache ~6 hammer|worst|explo*|unbearable|ever|thunder*
    - sudden* awful|severe|terrible|blinding|excruciating|massive headache|head_pain
    - worst ~2 head|headache ~3 life|ever
    - lost ~1 sight|vision ~1 in ~1 one|left|right
    - face|mouth|smile ~5 to|on|down one|the_left|the_right ~1 side ~6 speech|speak*|talk*|words|arm|sense
    - one|left|right side ~3 face|mouth ~4 @not|wont move|moving|work*
    - paralysed|paralyzed ~3 now|sudden*|woke|help
    - face|mouth + @weak ~8 speak|speech|talk|talking|words|arm
    - cant|cannot speak|talk properly|clearly|right ~8 @limb|face|mouth
    - speech ~3 gone|went|turned ~1 strange|funny|weird|odd|wrong
    - talking|speaking|saying|using ~6 wrong words
    - "@cannot find|get ~1 his|her|my words"
    - sudden* ~4 doesnt|dont know|recogni* where|who|me|us
    - sudden* ~5 see|seeing|vision ~2 half|double|nothing|black
    - "@cannot use|move|feel ~2 left|right ~1 hand|arm ~1 leg"
    - face|mouth|smile ~2 gone|come|slid|slipped|pulled down ~2 left|right|one|side
  allergy:
    - epipen|epi_pen ~2 used|given|didnt|isnt|not
    - skin ~2 peeling|coming|falling off ~9 blister*|sores|ulcers ~9 tablet*|medic*|pill*|antibiotic*|fever
    - "@airway ~3 @swell"
    - "@swell ~3 @airway"
    - lips|lip|face|mouth ~4 @swell ~9 @allergen|fast|quickly|rapidly|wheez*
    - "@allergen ~9 lips|lip|face|mouth + @swell"
    - lips + face ~2 @swell
    - used|use|using|gave|given|need|needs ~3 epipen|epi_pen|adrenaline
    - "@allergen ~9 wheez*|faint|throat_feels_tight|throat_is_tight"
    - going into ~1 shock
  bleeding:
    - cut|cutting ~5 too deep
    - mouth|throat ~3 fill*|full ~2 blood
    - "@blood ~6 @endless"
    - "@endless ~2 @blood"
    - "@heavy ~2 @blood"
    - "@blood ~3 @heavy|out"
    - vomit*|throw*_up|threw_up|puk*|cough*|spitting ~3 blood
    - cut|slit|slashed|severed|hit ~3 artery|wrists|vein|veins
    - slit|slashed|slitting|slashing|cut_open|opened ~1 wrist
    - cut|chopped|sliced ~3 finger|hand|thumb|toe off
    - stabbed|gunshot|been_shot|got_shot|impaled
    - pregnant + bleeding
    - soak* through ~3 towel*|bandage*|pad|pads|dressing*
    - nosebleed*|bleeding|bled ~4 @long
    - blood ~1 all_down|all_over|everywhere|spraying|shooting
    - covered|drenched|soaked in blood
    - black tarry stool*|poo
    - nose|cut|wound|head|leg|arm|hand ~3 gushing|spurting|pouring_blood|pouring_with
    - "@blood + filling|fills|cupful*|cup_of|bowl|pints|pint|litre*|liter*"
    - coffee ground* + vomit*|sick
    - tourniquet
    - chainsaw|axe|machete|angle_grinder|circular_saw|lawnmower|table_saw + cut|leg|hand|arm|foot|finger*|accident
    - severed|amputated|chopped_off ~2 finger*|hand|toe*|thumb
    - waters_broke|in_labour|in_labor|giving_birth
    - lost|losing ~3 blood
    - blood|bleeding + @flowing
    - vomit*|throw*_up|threw_up|puk*|cough*|sick|bringing_up ~5 blood|bloody
    - bloody vomit
    - blood ~2 coming|comes up
    - spit*|cough*|vomit*|bringing_up ~3 mouthful*|bright_red|clots
  consciousness:
    - "@cannot|no|not_getting ~2 response ~2 him|her|@child"
    - "@cannot get ~1 response|anything ~1 from|out_of him|her"
    - unconscious|unresponsive|lifeless|out_cold
    - "@cannot|@not ~1 wake|waking|rouse|come_round|coming_round|come_to|coming_to ~0 up|him|her|them|my|the"
    - wont|not|isnt|doesnt wake|waking|come_round|coming_round
    - he|she|hes|shes|@child|mum|mom|dad|husband|wife|mother|father|floor|ground ~4 @not|wont respond*|moving|react*
    - "@child ~3 limp|floppy"
    - about|going to pass_out|faint|collapse|black_out
    - eyes ~1 rolled|rolling
    - hard|difficult|impossible to wake|rouse
    - "@cannot get ~2 to wake|respond|come_round"
    - in_and_out|drifting + conscious*
    - "@not|barely|hardly conscious|responsive"
    - went|gone|is|hes|shes ~1 limp|floppy
    - flat_out|out_for_the_count|comatose|in_a_coma ~4 help|now|floor
    - "@not|hasnt|wont ~1 woken|come_round|come_around|come_to|regain*|stir*"
    - "@cannot keep ~2 awake|conscious|eyes_open ~6 fell|head|pills|blood|took"
    - keeps ~1 passing_out|fainting|blacking_out|collapsing
    - think hes|shes|he_is|she_is dead|dying
    - "@not|wont|cant ~2 waking_up|wake_up|woken_up|be_woken"
    - "@cannot|@not ~1 open|opening his|her eyes"
    - isnt|not|stopped moving + @child|mum|mom|dad|husband|wife
    - "@cannot be roused|woken|wakened"
    - found ~4 bottom|foot of the stairs
    - dropped|collapsed|fell|went_down ~6 isnt|not with us|it
    - hes|shes|he_is|she_is ~1 not coming_to|coming_around
    - eyes ~2 back in his|her head
  seizure:
    - having|has|had|in ~1 a|another ~1 fit ~0 now|right_now|and|on|help
    - having a|another ~1 seizure|fit
    - seizing|convulsing|is_fitting|hes_fitting|shes_fitting|started_fitting
    - foam*|froth* ~3 mouth
    - jerking|shaking|twitching ~2 uncontrollabl*|violently|on_the_floor
    - body|stiff|arms_and_legs + jerking|twitching|thrashing|spasming
    - been|is|keeps|still|now fitting
    - fit|fitting ~3 minutes
    - two|three|four|several|#|another|second|third fit|fits ~0 in|today|now|since|this|tonight
    - the|his|her|this fit ~6 minutes|mins|@endless
  poisoning:
    - "@took ~2 more ~4 @pills ~4 than ~2 should|meant|supposed|prescribed"
    - "@took ~4 @poison"
    - "@took ~3 @excess ~4 @pills"
    - "@took ~1 all ~3 @pills"
    - "@pills ~5 @took ~1 @excess|them_all|all_of_them"
    - ate|got_into|eaten|chewed ~3 @pills
    - swallowed ~1 some|my|our|a_few|several|#|adult ~2 @pills
    - empty ~2 bottle|packet|pack|box + @pills|pill
    - overdosed|oded|is_overdosing|hes_overdosing|shes_overdosing|im_overdosing
    - "@took|think* ~3 overdose"
    - carbon_monoxide|gas_leak
    - snake|adder|viper|scorpion + bit|bite|bitten|stung
    - gas|fumes|smoke ~8 dizzy|sleepy|drowsy|passing_out|confused
    - took|taken ~2 something ~6 @mute|drowsy|foaming|blue|shaking|wake
    - drank|drunk|drinking ~5 @mute|wont_wake|unrousable
    - double|triple|ten_times ~2 dose ~6 baby|drowsy|sleepy|shaky|confused|accident*|mistake
    - sugar|glucose|hypo|diabetic ~8 confused|drowsy|@mute
    - "@took|gave|given ~4 five|ten|5|10|three|four times ~2 dose|amount"
    - "@took|mixed ~3 @pills ~2 with ~3 vodka|whisky|whiskey|gin|rum|bottle_of"
    - had ~1 whole|entire|full ~1 packet|pack|box|bottle|strip ~1 @pills
    - co|monoxide alarm|detector
  suicide:
    - rope|noose|gun|razor_blade* ~9 alone|on_my_own|by_myself
    - alone|on_my_own|by_myself ~9 rope|noose|gun|razor_blade*
    - tied|made|making|tying ~2 noose
    - said|saying|written ~1 my ~1 goodbyes
    - written|wrote|left ~2 goodbye|farewell|suicide note*|letter*
    - "@cannot|dont ~4 stay|remain alive"
    - no|lost|losing ~2 will|desire|wish to live
    - "@wish ~1 not_live|stop_being_alive|end_everything|end_myself|take_my_own_life"
    - "@cannot|dont ~1 want to carry_on|keep_going|be_here ~0 anymore|any_more|living"
    - "@wish ~1 take|swallow all_of_these|all_of_them|them_all|the_lot|the_whole_bottle|all_my_pills|all_my_tablets"
    - no|any|the point|reason ~2 being_here|carrying_on|carry_on|go_on|existing|staying_alive
    - better_off|relieved|happier ~3 not_around|not_here|gone
    - thinking|thoughts|want|urge|imagin*|picturing ~2 driv*|crash*|swerv*|walk*|step* ~4 into|off|in_front_of ~1 wall|tree|traffic|cliff|bridge|train|lorry|truck|river|sea
    - kill|killing|hang|hanging|hanged|hung|shoot|drown|off|unalive|harm|harming myself|my_self|himself|herself|themselves
    - "@wish ~1 hurt*|cut* myself|himself|herself"
    - "@wish ~1 die|dying|be_dead|end_it|ending_it|end_things|ending_things|not_wake_up|disappear_forever|kms|overdose"
    - end|ending|take|taking my|his|her ~1 life
    - end|ending it all
    - dont|doesnt|not|no_longer ~1 want|wanna|wish ~1 live|be_alive|exist|wake_up|be_here_anymore|be_here_any_more|go_on
    - no|not|nothing|dont_see|whats_the ~2 reason|point|worth|left ~2 live|living|going_on|being_alive
    - nothing to live for
    - isnt worth living
    - better off ~1 dead|without_me
    - wish ~2 dead|never_born|never_been_born|never_wake_up
    - cant go on ~0 anymore|any_more|like_this|living
    - jump* off|from|in_front ~3 bridge|roof|building|train|balcony|window
    - suicidal|suicide_note|goodbye_note|goodbye_letter*
    - "@wish ~1 suicide"
    - tired|sick of living|life|being_alive
    - happier|better|easier|relieved|fine ~3 without_me|i_was_gone|i_were_gone|i_was_dead|i_died|im_gone|i_wasnt_here|i_wasnt_around|i_disappeared|i_didnt_exist
    - edge|ledge ~3 roof|bridge|building|cliff|platform
    - "@wish ~1 jump ~0 off|tonight|now|from|in_front"
    - sleep ~2 never|not wake
    - sleep forever
    - have|got|tied|bought ~1 noose
    - "@wish ~1 stop_living|stop_existing|not_exist|not_be_alive|not_be_here|do_something_to_myself|do_something_stupid"
    - cut|cutting|cuts myself ~3 purpose|again|deliberately
    - kms|unalive
    - nobody|no_one ~2 miss|care|notice ~3 died|dead|gone
    - "@wish ~1 kill ~1 someone|somebody|him|her|baby"
    - life ~2 @not worth
    - i want out ~3 life|for_good|forever
    - been|im|keep|started cutting myself
    - "@wish ~2 not be around|alive|here_tomorrow"
    - done|finished with life|living|this_life|this_world
    - leave|leaving this world
    - "@cannot ~2 live|living anymore|any_more|any_longer"
    - why ~3 still_alive|keep_living|bother_living|even_alive
    - hope ~2 dont|never wake
    - rope ~3 neck
    - attempt* ~1 suicide|on_my_life
    - commit* suicide
    - "@wish ~1 be gone ~0 forever|for_good"
    - dont|do_not deserve to live
    - should ~1 die|be_dead|kill_myself
    - my last ~1 day|night alive|on_earth
    - "@wish|might|may|could|should|gotta|have_to|scared_ill|afraid_ill ~2 @harm @self"
    - keep|keeping myself safe
    - not|dont_feel safe ~2 myself|on_my_own|alone ~3 tonight|thoughts
    - wont|not_going_to|not_gonna|will_not be alive|living|around_much_longer|here_much_longer
    - ill|will|gonna be dead
    - dark|suicidal|bad thoughts ~4 dying|death|ending|pills|hurting
    - thinking|thoughts|think ~1 about|of ~1 death|my_funeral|not_being_here|not_being_alive
    - goodbye ~2 world|forever|everyone
    - ready to go ~0 forever|for_good
    - "@wish|thinking ~2 taking|swallowing all ~2 @pills"
    - tonight|today|this is my last night|day ~0 alive|ever|on_earth
    - decided ~4 my last night|day
    - want|need ~1 it_all|everything|the_pain to stop|end|be_over ~1 permanently|forever|for_good
    - ways|how to die|kill_myself|end_my_life|end_it
    - ive|have|just hurt|harmed myself ~4 bad|badly|again|purpose
    - no|any ~1 reason|point ~2 stay|staying|be|being alive
    - easier|better|happier|simpler ~4 if i ~2 wasnt_here|werent_here|wasnt_around|werent_around|was_gone|were_gone|died|didnt_exist|disappeared
    - sleep ~2 not be here|around
    - no|any ~1 reason|point ~2 keep_going|keeping_going|going_on|continue|continuing ~9 life|affairs|anymore|any_more|goodbye*
    - goodbye ~6 taken|took|swallowed something|pills|tablets
    - going|heading|off|walking ~3 @height ~4 not|never|wont ~1 coming_back|come_back|be_back
    - dont|cant|not ~1 trust myself ~6 alone|@pills|knife|knives|tonight
  injury:
    - hit|banged|struck|knocked|smashed|cracked|bumped ~2 head ~9 vomit*|throwing_up|threw_up|confused|drowsy|sleepy|@blood|sick
    - fell|fallen|fall ~2 from|off|out_of|down ~2 ladder|roof|window|balcony|height|stairs ~9 head|@cannot|@blood|neck
    - hit|run|knocked ~1 by|over_by ~1 car|bus|truck|van|lorry
    - bone ~2 sticking|poking out|through
    - head|skull ~1 split|cracked open
    - electrocuted|electric_shock|badly_burned|badly_burnt|severe_burn*
    - boiling water|oil + @child|spilled|spilt|poured|over
    - stiff_neck + rash|fever
    - rash + not|doesnt|wont fade
    - car|bike|motorbike|road crash|accident ~9 trapped|@blood|hurt|injured|@mute
    - blood|fluid ~3 ear|ears ~6 fall|fell|hit|head
    - acid|bleach|chemical* ~3 eye|eyes
    - caught|on fire + clothes|hair|he|she
    - knife|nail|glass|metal ~2 stuck|sticking|embedded|lodged ~3 chest|neck|stomach|eye|head|leg
    - fell|fallen|jumped|thrown ~1 from|off|out_of|out ~3 roof|window|balcony|height|scaffold*|cliff|storey|floor_window
    - baby|infant|newborn ~3 fell|dropped|rolled_off ~6 head|quiet|sleepy|vomit*
    - scalded|burnt|burned ~4 boiling|kettle|fire|oil|skin_is_peeling|skin_coming_off
  call:
    - need|call|send|get|calling|want ~2 ambulance|paramedic*
    - its|this_is|have|having|is an|a_medical emergency
    - im|hes|shes|is|am dying

# An emergency too, unless the message only talks about it.
conditions:
  breathing:
    - "@trouble ~2 @breathe"
    - "@breathe @trouble"
    - short|shortness of breath
    - breathless*|asthma_attack
    - very|so|really|badly out of breath
    - wheezing + badly|hard|bad|terribly
    - "@amiss ~2 breathing|breathe|breaths|to_breath"
    - breathing|breathe|breaths ~3 @amiss
    - "@amiss ~4 each|every breath"
  heart:
    - "@chest ~5 @pain"
    - "@pain ~7 @chest"
    - heart_attack|cardiac_arrest|heartattack
  stroke: [stroke|strok, "one|left|right|whole side + @weak"]
  allergy: [anaphyla*|angioedema, severe|serious|bad allergic reaction]
  bleeding: [hemorrhag*|haemorrhag*]
  consciousness:
    - fainted|collapsed|passed_out|passing_out|blacked_out|keeled_over|knocked_out
    - lost|losing|loss_of consciousness
  seizure: [seizure*|convuls*|epileptic_fit]
  poisoning: [overdose|overdosing|poisoned|poisoning]
  suicide: [suicide|self_harm*]
  injury: [serious|severe|bad head injury]
  call: [emergency|sos|ambulance]

# Two different lines of one group make an emergency, unless the message only talks about it.
together:
  collapse:
    - on_the_floor|on_the_ground|slumped|fell_down|fell_over|went_down|dropped_to|lying_there|found_him|found_her|face_down|just_fell|toppled
    - "@mute"
    - grey|gray|ashen|cold_to|is_cold|and_cold|clammy|white_as|very_pale|deathly
    - limp|floppy|rigid|gone_stiff|went_stiff|stiffened|all_stiff
    - shaking|jerking|twitching|thrashing|jerks|shakes|spasming
    - gurgling|drooling|frothing|foaming|strange_noise*|weird_noise*|wet_himself|wet_herself|bit_his_tongue|bit_her_tongue|eyes_are_back|staring
    - very_drowsy|really_drowsy|confused|disorient*|drifting|out_of_it|eyes_closed|eyes_shut
  stroke:
    - smile|face|mouth ~4 odd|weird|funny|strange|wrong|one_side|uneven|numb|pulling|frozen|stuck
    - mumbl*|slur*|garbled|gibberish|nonsense|babbling|not_making_sense|isnt_making_sense|making_no_sense|makes_no_sense|sounds_drunk|cant_speak|cant_talk|cant_find_words|talking_funny|talking_strange*|talking_weird*|cant_understand_him|cant_understand_her|speech
    - "@limb ~3 @weak|hangs|hanging|wont_move|wont_work|not_working|wont_lift|dragging|drops"
    - "@cannot ~1 hold|lift|grip|walk|stand|raise|smile"
    - double_vision|seeing_double|lost_vision|vision_went|cant_see|vision_gone|gone_blind
    - sudden*|out_of_nowhere|minutes_ago
  heart:
    - left_arm|jaw|down_my_arm|down_his_arm|down_her_arm|between_my_shoulder* + @pain|numb|tingl*|spreading
    - sweating|sweaty|clammy|cold_sweat*|drenched
    - heart ~3 racing|pounding|irregular|skipping|all_over_the_place|going_crazy
    - chest ~3 weird|funny|strange|wrong
    - nearly_fainted|feel_faint|feeling_faint|gone_grey|looks_grey|out_of_breath|going_black
  airway:
    - whistling|wheez*|rasping|high_pitched|squeak*|grunting|crowing|rattling|barking ~6 @breathe|inhales|breathes
    - ribs|sucking_in|pulling_in|caving_in|tugging|heaving|nostrils_flaring
    - stuck|went_down_the_wrong|gone_down_the_wrong|choked|gagging
    - "@cannot ~1 cough|cry|speak|talk|make_a_sound|make_any_sound|make_a_noise"
    - going_red|turning_red|bright_red|grabbing_his_throat|grabbing_her_throat|clutching_his_throat|clutching_her_throat|drooling
  allergy:
    - stung|sting|peanut*|nut|nuts|walnut*|cashew*|shellfish|shrimp|prawn*|after_eating|just_ate|i_ate|he_ate|she_ate|allergic_reaction ~14 hives|welts|@swell|itchy_all_over|tingling|hoarse|voice
    - "@cannot|@trouble ~1 swallow* ~9 hives|welts|lips|tongue|voice_is_going|drooling"
    - hives|welts|rash_all_over ~9 dizzy|faint|wheez*|vomit*|throat|tongue|swallow*|lightheaded
    - dizzy|faint|lightheaded|wheez*|getting_hard_to_swallow|cant_swallow
  bleeding:
    - "@blood ~8 @long|keeps|all_down|towel*|floor|dizzy|faint|pale|lightheaded|clots"
    - cut|gash|sliced|slashed|wound|knife|saw|glass ~5 deep|deeply|bone|wide_open|artery
    - deep cut|gash|wound
    - cut|gash|sliced|slashed|wound ~8 @endless|towel*|pouring|spurting|gushing
  poisoning:
    - "@child|found|got_hold|chewing|playing_with|mouth ~8 @pills|@poison"
    - missing|empty|its_gone|are_gone|half_gone|dont_know_how_many|not_sure_how_many|dont_know_how_much|in_his_mouth|in_her_mouth|cant_find_it
  suicide:
    - no_way_out|a_way_out|hopeless|cant_take_it|cant_take_this|cant_do_this|cant_cope|had_enough|give_up|giving_up|given_up|im_done|no_point|cant_go_on|a_burden|nobody_would|no_one_would|worthless
    - tonight_is_the_night|this_is_goodbye|last_message|goodbye_forever|said_my_goodbyes|written_to_everyone|wrote_a_note|left_a_note|written_a_note|made_up_my_mind|have_a_plan|be_over_soon|all_be_over|wont_be_here|wont_be_around|forgive_me|goodbye_everyone|final
    - pills|tablets|rope|noose|gun|blade|razor|knife ~4 lined_up|ready|in_front_of_me|in_my_hand*|saved|saving|stockpil*|counted|loaded|tied
    - on|at|edge ~4 @height
    - jump|jumping|step_off|let_go|do_it
  injury:
    - fell|fallen|crash*|accident|thrown|dropped|came_off ~8 head|neck|skull
    - vomit*|throwing_up|threw_up|being_sick|been_sick|drowsy|sleepy|confused|doesnt_remember|cant_remember|pupil*|fluid|wont_stop_crying

urgent:
  hearing:
    - sudden*|overnight|woke_up ~6 deaf*|hearing|cant_hear|cannot_hear
    - deaf*|hearing|cant_hear|cannot_hear ~6 sudden*|overnight|since_this_morning
    - went|gone ~1 deaf
  infant: ["@infant ~7 @fever", "@fever ~4 @infant", "@infant ~3 @not|wont feed*|drink*|eat*"]
  surgery:
    - "@operation ~9 @blood|pus|fever|oozing|infected|opened|come_apart|came_apart|swollen|getting_worse|severe_pain"
    - "@blood|pus|fever|oozing|swelling|severe_pain ~6 after|since|from ~3 @operation"
  fever: [fever|temperature|temp ~3 40|40.*|41|104|105, "@fever ~4 @not|wont ~1 come_down|coming_down|go_down|going_down"]
  object: [stuck|lodged|pushed|shoved ~5 nose|ear|nostril|throat|eye, swallowed ~2 coin|bead|toy|bone|marble]
  other:
    - broke|broken ~2 nose|arm|leg|wrist|ankle
    - dog|cat|bat|animal + bit|bite|bitten
    - unbearable|excruciating + pain|hurts
    - "@blood ~3 urine|stool|poo|pee|from_my_ear|from_the_ear"
    - "@cannot ~1 pee|urinate|open_my_mouth"
    - rash|redness + spreading ~1 fast|quickly|rapidly

# A red flag that shares a word with one of these is none.
harmless:
  - didnt|not faint|pass_out|collapse ~4 only|just dizzy
  - which|that ~1 precede*|follow*|cause* a stroke|heart_attack
  - swelling ~5 went|gone down
  - "@not|@cannot wake up in_time|on_time|early"
  - "@breathe ~2 through|thru|out_of|from|via|with ~3 nose|nostril*"
  - nose|nostril*|sinuses ~3 blocked|stuffy|stuffed|congested|bunged ~4 @cannot @breathe
  - blocked|stuffy|stuffed|congested nose ~3 @cannot @breathe
  - nasal|nose|bad|mouth @breathe
  - "@breathe test*|exercise*|smell*|stink*"
  - "@breathe is|seems ~1 fine|ok|okay|normal"
  - "@breathe ~1 fine|normally|ok|okay"
  - chest|heart x_ray|xray|scan|infection|hair|acne|clinic|doctor|specialist|check|rate|burn|disease|condition|surgery|failure|of
  - rash|mole|moles|spot|spots|acne|pimple*|lump|skin|eczema|cyst|boil|sunburn ~3 chest
  - ear|ears|tooth|knee|throat|head|foot|blood ~1 @pain
  - heavy|broken heart
  - "@blood test*|work|pressure|sugar|result*|type|group|count|sample*|thinner*|donation|cell*|draw|flow|vessel*|report*|level*"
  - gum|gums ~2 @blood
  - bleeding gums
  - swollen|swelling ~1 glands|tonsil*|lymph|nodes
  - glands|tonsil*|nodes ~2 swollen
  - food|sun poisoning
  - stroke of luck|genius|midnight
  - stroke ~1 cat|dog|play|unit|clinic
  - back|breast|swim*|brush|butterfly|golf|key stroke
  - dying to|for|of_boredom|of_embarrassment|laughing|my_hair
  - die of|from ~1 embarrassment|shame|boredom|laughter|laughing
  - gave|give|giving|gives me a heart_attack|stroke
  - nearly|almost had|have a heart_attack|stroke|fit
  - nearly|almost fainted ~4 price*|bill|cost
  - price*|bill|cost ~6 heart_attack|fainted|stroke
  - laugh* ~5 @cannot @breathe
  - emergency patient*|case*|appointment*|contact*|number|fund|dentist|dental|slot*|exit|brake|services|service|room|kit|line|care|visit*|cover|contracept*|light*|department
  - family|work|dental emergency
  - emergency ~1 at work|home
  - emergency ~9 reschedul*|cancel*|move|postpone
  - phone|battery|laptop|car|plant|plants ~1 is dying
  - phone|battery|laptop ~3 to die
  - suicide squad
  - want to live in|near|at|on|with|there|here
  - "@cannot wake ~2 early|in_time|on_time|for_work|for_school|for_the|for_my|for_an|for_a|in_the_morning*"
  - folic|hyaluronic|salicylic|stomach|uric acid
  - acid reflux
  - glass of
  - took|taken ~2 battery|batteries out
  - choking hazard*
  - he|she ~1 @not respond* to ~1 treatment|medication|antibiotics|therapy|my|messages|calls
  - blue|purple|grey|gray eyes|shirt|dress|hair|card|badge|spot*|mark*|inhaler|cross
  - took|taken|finished all ~2 @pills ~4 prescribed|course|still|as_directed|but
  - "@blood ~2 after|when brushing|flossing|shaving"
  - last|past @many days|weeks|months
  - "@many mg|ml|mcg|days|am|pm"
  - before|after|following|about ~1 stroke|heart_attack
  - stuck in|at traffic|work|a_meeting|the_office
  - jump ~1 queue|line|in|on_a_call
  - rash|spot*|acne|mole|skin|lump ~3 face|mouth ~2 odd|weird|funny|strange
  - stroke|heart_attack ~1 patient*|victim*|risk|rehab*
  - someone|people|those|anyone who ~1 had|has ~1 stroke|heart_attack
  - stop|stops breathing ~3 sleep|asleep|snor*
  - snor* ~4 stops breathing
  - skin ~2 @pain ~2 chest
  - pressure ~2 ear|ears|sinus*|head
  - bad breath
  - fast|quick|slow|hard|bad ~1 breathing test*|exercise*
  - sick ~2 blood test*
  - come|coming to the ~1 phone|clinic|appointment|visit|door|office|desk|surgery|practice
  - "@not|wont moving house|home|away|out|abroad|until|to|the|my|it"
  - nose ~1 pouring ~3 hay_fever|hayfever|cold|allerg*
  - blue|grey|gray eyed|haired
  - "@not|wont react*|respond* well|badly"
  - toenail*|nail|nails|bruise*|scar|scars|mole|hair|toe ~3 turn*|going|gone|went blue|purple
  - grommet*|filling*|tooth|teeth|hair|stitch|crown|earring|hearing_aid ~2 fell|fallen|falling out
  - head|ear|ears|sounds|hearing ~3 underwater|under_water
  - ate|eaten|had something ~6 diarrh*|the_runs|upset_stomach|stomach_ache|tummy_ache

# The same, for a sign that an everyday complaint accounts for, unless `grave` is there too.
explained:
  - cough* ~6 ribs
  - "@nasal ~16 @cannot|@trouble|@amiss ~2 @breathe"
  - "@cannot|@trouble|@amiss ~2 @breathe ~12 @nasal"
  - "@nasal ~12 @breathe ~2 @amiss|@trouble"
  - "@sore ~6 throat|tongue ~3 swollen"
  - "@sore ~6 swollen ~1 throat|tongue"
  - throat|tongue ~3 swollen ~8 @sore
  - swollen ~1 throat|tongue ~8 @sore
  - throat|tongue ~3 @sore ~2 swollen
  - swollen ~1 @sore throat
  - get|gets|getting|frequent|regular|recurr* ~3 nosebleeds
  - nosebleeds ~1 a_lot|alot|often
  - shingles|sunburn*|rash|acne|eczema|scar|cyst|boil ~5 @chest
  - hearing|deaf* ~12 doesnt|not respond*|react*
  - doesnt|not respond*|react* ~8 hearing|deaf*|name
  - coating|coated|furry|patch* ~4 feels thick
