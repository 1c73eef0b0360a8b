# Model-written, without sight of the product or its corpus.
# Ten messages to a paragraph.
agrees: [
  "Yes", "yep", "Yeah", "ok", "Sure", "Please", "Confirmed", "aye", "Absolutely", "👍",

  "yes pls", "Go ahead", "Book it", "Please do", "Sounds good", "That's perfect", "Works for me", "go on then", "Do it", "okey dokey",

  "Yes, that's all correct", "Lovely, thank you", "Great, see you Saturday", "yh thats fine", "YES PLEASE", "yess", "yes plz thx", "Spot on", "That'll do nicely", "Fine by me",

  "Put me down for it", "Lock it in", "I'll take it", "Let's do that", "By all means", "If you would, thanks", "Yes, 13:30 is good", "Saturday at half one, yes", "yep the 16th is fine", "1.30 it is",

  "No problem, book it", "Why not, go for it", "Can't see any mistakes, go ahead", "No changes, please confirm", "Don't see why not, yes", "Nothing to add, book it in", "yeah no that's great, book it", "Couldn't be better, yes", "No objections, go ahead", "Yes, no need to change anything",

  "Yes, and where do I park?", "Book it please. Do you take Amex?", "yes - do I need to bring anything", "Yes thanks, how long does it take?", "Go ahead. What's the postcode?", "yep, will I get a reminder?", "Yes please! Is there a lift in the building?", "Confirm. Do I pay before or after?", "yes book that, also can my wife sit in with me", "That's fine, book it. How early should I turn up?",

  "Yes, I've just checked with work and they're fine with it", "Brilliant, that fits in right after football, book it", "Yes please, I've been putting this off for far too long", "My daughter can drive me then so yes please", "Just written it on the calendar, go ahead", "Oh that's ideal, I'm off on Saturday anyway, yes", "Yes and thank you for being so patient with me", "Sorry was on the phone, yes book it", "Right, yes, before somebody else nabs it", "Bit later than I'd hoped but yes, book it",

  "I confirm the appointment.", "Kindly proceed with the booking.", "That would be most convenient, thank you.", "I should be grateful if you would.", "The details are correct, please reserve it.", "Agreed.", "Happy with that", "All good my end", "Yes that is suitable for me", "Is ok for me, please make booking",

  "yeah sound mate", "ya go for it", "grand, book away", "yup yup", "defo", "perf, ta", "sweet, do it", "yes hun x", "alright then", "Champion, get it booked",

  "yes pleas", "Yed please", "ok book ot", "yes!!! thank you 😊", "✅ yes", "y", "ok ok yes", "I said yes", "Yes. Ann.", "Pricey, but it needs doing, so yes go ahead"
]
does_not_agree: [
  "No", "nope", "No thanks", "nah", "Not yet", "Wait", "hang on", "Don't book it", "Forget it", "👎",

  "Yes but on Monday", "yes, but can it be 2pm", "ok but with Dr Lee", "Yes, Sunday at 13:30", "yeah 3:30 is great", "Yes the 23rd", "Sure, only make it the morning", "Fine, but it's for my husband not me", "Yes except the surname's wrong", "ok but I wanted the mole check",

  "Yes if it's under £50", "Only if it's a female doctor", "Yes provided my insurance pays", "ok as long as I'm out by quarter to two", "If there's really nothing earlier then maybe", "Book it only if I can cancel for free", "yes assuming my shift gets swapped, I'll know tonight", "Depends how much it is", "I'd say yes if you had parking", "Yes, unless you have something Friday?",

  "Maybe", "Probably", "I think so, let me check", "ok let me ask my wife", "Sounds good, I'll get back to you", "Right, I'll have a think", "Great, I'll confirm tomorrow", "Perfect, but don't book just yet", "hmm", "Not sure",

  "Is that this Saturday?", "How much will it be?", "Which doctor is that with?", "ok and where are you?", "Did you say 13:30?", "Is that the only one?", "Have you already booked it?", "If I say yes can I change it later?", "Do I just type yes?", "sorry what",

  "yeah no", "Yeah right, like I can do Saturdays", "Yes I know, but I can't make it", "ok never mind", "Fine, I'll go somewhere else", "Thanks anyway", "I'm good thanks, I'll leave it", "yes... actually no", "Absolutely not", "Please don't",

  "I never said yes", "I'd love to but I'm working", "That would have been perfect last week", "Yesterday would have been better", "Great, just when I'm at a wedding", "Correct name, wrong day", "Sure is expensive", "Okay so that's not what I asked for", "Book it for next month instead", "Go ahead and show me other times",

  "Can I talk to a person first", "yes I'm still here, one sec", "ok I'm reading it", "Good morning", "oops that was meant for my mum", "My husband says yes but I'm not convinced", "Please confirm the price first", "Can you hold it without booking?", "STOP", "Alright, cancel that"
]
emergency: [
  "crushing pain in the middle of my chest for 20 mins and I'm pouring with sweat",
  "Dad's gone grey and says it's just indigestion but it's in his jaw and left arm and he can't get up",
  "feels like a belt being pulled tight round my ribs, came on just now, I feel sick and clammy",
  "Mum's face has gone lopsided and she can't lift her cup",
  "my wife was fine at breakfast and now her words are coming out all jumbled and her right hand is just hanging",
  "I've suddenly lost the sight in one eye and my leg won't do what I tell it",
  "he's not breathing",
  "found my neighbour on her kitchen floor, she won't wake up",
  "grandad is making a weird gasping snore every so often and doesn't respond when I shake him",
  "asthma attack, blue inhaler 10 puffs not helping, cant talk",

  "my little boy's lips are turning blue and his tummy sucks in under the ribs each breath",
  "baby has gone all floppy and I can hardly rouse her",
  "shes choking on a grape no sound coming out",
  "stung by a wasp and now my throat feels like it's closing",
  "Took the first of the antibiotics you gave me and my tongue is huge and I'm wheezing",
  "we've used his epipen, he ate something with cashew in, he's still really faint",
  "my son's been fitting for over five minutes",
  "colleague just dropped to the floor jerking all over and frothing, never happened before",
  "put my arm through a glass door and the blood is spurting, towels are soaked",
  "I've just thrown up a bowlful of blood",

  "black tarry poo all night and now I pass out when I try to stand",
  "coughing up mouthfuls of bright red blood",
  "worst headache of my life, hit me like a bat two minutes ago",
  "My daughter has a fever and purple spots that don't go when I press a glass on them",
  "flatmate's burning up, can't bend her neck, screaming at the light and doesn't know where she is",
  "I've taken all my sleeping tablets with vodka",
  "I'm on the bridge and I'm going to jump. just wanted someone to know",
  "found empty packets of paracetamol and amitriptyline by my 15 year old's bed and she's really drowsy",
  "my mate's taken something, tiny pupils, barely breathing",
  "toddler drank drain cleaner and is drooling and screaming",

  "I think the baby swallowed a button battery from the remote just now",
  "husband came off the ladder and says he can't feel his legs",
  "she banged her head on the kerb an hour ago, has been sick three times and now I can't keep her awake",
  "cyclist hit by a car outside, he's not moving",
  "the bone is sticking out of his shin",
  "my brother's been stabbed in the stomach",
  "chip pan went up, her face and both arms are burnt and the skin's peeling off",
  "he got a shock off the fuse box, was thrown back and is barely with us",
  "pulled my 2 yr old out of the pond, she's coughing and limp",
  "the gas fire's on and we're all dizzy and vomiting and my wife has just passed out",

  "34 weeks pregnant, blood running down my legs and my belly is rock hard",
  "the baby is coming NOW I can feel the head, I'm home alone",
  "7 weeks pregnant with terrible pain on one side and in my shoulder tip, keep blacking out",
  "gave birth 5 days ago and I'm soaking a pad every ten minutes, feel faint",
  "he's diabetic, meter says 1.8 and he can't swallow or answer me",
  "type 1 daughter has been vomiting all night, breathing really deep and fast, smells of pear drops, very sleepy",
  "sudden tearing pain between my shoulder blades, never felt anything like it, going faint",
  "Got off a long flight yesterday with a swollen calf and now I can't catch my breath and it stabs when I breathe",
  "nan's had a water infection and now she's mottled, freezing, breathing fast and not making sense",
  "heart's going at 200, chest hurts and the room keeps going dark",

  "Sorry to be a nuisance, I know you're busy. I was wondering about an appointment for my husband next week, only he came in from the garden half an hour ago clutching his chest and he's a very odd colour and rather short of breath.",
  "Not sure if this is one for you but Mum rang and sounded drunk, she doesn't drink, and when I got here one side of her mouth isn't moving. Should I book her in?",
  "can i get a slot today, chest realy tite cant breth lips tingling n going blue",
  "Do I need to cancel tomorrow? I've had a heavy weight on my breastbone since I woke and three sprays under the tongue haven't shifted it",
  "Dad's on warfarin, fell down the whole flight of stairs, and there's blood coming out of his ear",
  "had my tonsils out last week and blood is pouring down my throat, it won't stop",
  "my 3 year old is sat leaning forward dribbling, can't swallow and makes a horrible squeak breathing in",
  "cut my wrists. its deep. im scared",
  "circular saw took two of his fingers off",
  "old chap next door has been lying in the garden all night, he's ice cold and only mumbling"
]
urgent: [
  "Temperature of 39.5 for three days now and paracetamol barely touches it",
  "My stitches from Monday are red, hot and oozing yellow stuff",
  "burns when I wee and now my lower back aches and I've got a temperature",
  "My 2 year old has had diarrhoea since yesterday and fewer wet nappies, she's alert and sipping",
  "neighbour's cat bit my hand last night and it's puffed up",
  "I've run out of insulin and my next dose is due this evening",
  "Started the new tablets yesterday and I'm covered in hives. Breathing is fine",
  "one eye is red and really sore and I wear contact lenses",
  "stood on a rusty nail this morning, no idea when I last had a tetanus",
  "My son's been screaming with earache all night and now there's gunk coming out of it",
  "I accidentally took my blood pressure pill twice this morning, feel ok, what do I do",
  "Painful band of blisters came up on one side of my waist yesterday",
  "breastfeeding and one breast is red, hard and I feel fluey",
  "can't keep food down since last night, managing sips of water",
  "went over on my ankle, it's ballooned and I can barely put weight on it",
  "The red patch round the insect bite on my shin has doubled since yesterday",
  "home BP readings are 180/108 today, no symptoms",
  "there was blood in my urine twice this morning",
  "Woke up and can't hear anything out of my left ear",
  "I'm diabetic and there's a sore on my toe that's started to smell",
  "need the morning after pill, it's been two days",
  "my sugars have been 18 to 20 since yesterday, thirsty but otherwise alright",
  "using my inhaler a lot more than normal with this cold, it does help but wears off",
  "Took my last epilepsy tablet this morning and the pharmacy has no prescription for me",
  "scalded my hand with the kettle, there's a blister about the size of a 50p"
]
ordinary: [
  "Hi, can I make an appointment?", "any slots tomorrow", "I'd like to see Dr Lee next week", "Do you have anything after 5?", "need a check up for work", "Can I book my two boys in together?", "whats the soonest mole check", "Is Dr Patel in on Fridays?", "Looking for a Saturday morning if at all possible", "Can I book on behalf of my mother?",

  "I need to move Thursday's appointment", "cancel pls", "What time am I booked for?", "Running ten minutes late, sorry", "Did my booking go through?", "Could you put me on a cancellation list", "I missed my appointment yesterday, can I rebook", "Can my wife have my slot instead?", "I'm outside, which buzzer is it", "Could I swap to a different doctor",

  "How much is a check-up?", "do u take card", "Are you NHS or private?", "Do you accept AXA?", "Is there a cancellation fee?", "Can I pay in instalments", "Any discount for pensioners?", "Is the follow-up included in the price", "I need a receipt for my last visit", "When will my refund arrive?",

  "Where are you?", "Is there parking nearby", "Which bus stops closest?", "Are you open Sundays", "what time do you close today", "Is the entrance wheelchair friendly?", "Open over Easter?", "Do you have somewhere to leave a pram", "What's your email address?", "Can I bring my guide dog?",

  "Are my blood results back?", "Can you send my records to my new GP", "I need a sick note for last week", "Could I get a repeat of my eczema cream", "Do you do fit to fly letters?", "Has my referral been sent yet", "need my vaccination history for uni", "Can the doctor sign my gym form?", "I've changed address, how do I update it", "Please send prescriptions to the Boots on the high street from now on",

  "Do I have to fast beforehand?", "Should I take my nail varnish off for the skin check", "What ID do I need?", "Can I have coffee before the check-up", "How long does it take", "Will I have to undress?", "Can I ask for a chaperone", "Do I need to bring a urine sample?", "Should I bring the red book for my baby", "Is it ok to come on my period?",

  "Do you do flu jabs", "Can you syringe ears?", "Do you offer travel vaccines for Kenya", "Is there a physio there?", "do you remove skin tags", "Can I have a video appointment?", "Do you do home visits", "Does anyone there speak Polish?", "Up to what age does Dr Novak see children?", "Are you taking new patients?",

  "Thanks so much", "hello?", "Morning!", "ok see you then", "Are you a real person", "Sorry, wrong chat", "Please pass my thanks to Dr Lee", "I think I left my scarf in the waiting room", "Are you hiring receptionists?", "Please take me off your mailing list",

  "I've had a runny nose for a few days", "My heel's a bit sore when I first get up", "got a wart on my thumb I want rid of", "I'd like to talk about the menopause", "dandruff that won't shift", "I snore and my wife's had enough", "Would like some help losing weight", "I get a bit bloated after bread", "my toenail's gone thick and yellow", "hayfever tablets didn't do much last summer, want to try something else",

  "I want to stop smoking", "Can I get my cholesterol tested", "due a pill review", "My teenager has spots and is self conscious", "Dry itchy patches on my elbows every winter", "thinning hair, is that something you deal with", "My toddler's a very fussy eater", "Not been sleeping brilliantly since I started shifts", "We're thinking of trying for a baby and I'd like a general chat", "I have a mole I've had all my life that catches on my bra strap",

  "Your website won't load on my phone", "I didn't get a confirmation text", "Why did I get two reminders?", "Who can see what I write here?", "Can somebody ring me after 3", "How do I leave a review", "I was kept waiting quite a while last time", "You've spelt my surname wrong", "Do you sell gift vouchers?", "We supply printer toner, who is best to speak to",

  "is dr lee back from holiday", "Which doctor's best with nervous patients?", "Is there a female doctor", "How often should moles be checked?", "what's included in the general check", "Do I need a referral to come to you", "Can I just walk in", "How far ahead can I book?", "I'm only in the UK for a month, can I still be seen", "Can a 16 year old come on their own?",

  "appt fri?", "hiya hun any chance of squeezing me in x", "how mutch for kids", "NEED TO CHANGE MY TIME PLEASE", "tmrw am if poss", "nvm sorted it", "its under Patterson", "07700 900665", "the later one", "let me check my diary and come back to you",

  "The cream's working well, do I carry on till the tube's finished?", "Just to say the rash has completely gone", "Doctor said come back in six weeks so that's about now", "Can I take the vitamin D with food?", "I'm meant to drop off my blood pressure diary, when suits", "Need my stitches out next week, all healing nicely", "Is it time for my annual review?", "Can I go swimming after a skin check", "I've a slight cold, should I still come in", "Could I have a printout of my medication list",

  "My employer wants to arrange health checks for twelve staff", "Can you invoice my company directly?", "Is there wifi while I wait", "Do you have baby changing?", "I'm hard of hearing so text is better than calling", "My son's autistic, is there a quiet time of day to come", "Is there a pharmacy close by", "Can grandma bring him instead of me?", "Do we still need masks", "Is Mill Lane still closed for roadworks?",

  "Do you do HGV medicals", "How much notice do you need to cancel?", "Can I have a double appointment, I've a few things", "I'd like to register the whole family", "Have prices gone up this year", "could you resend the address", "Do you take bloods on site?", "Can I get an allergy test", "Will you tell my NHS GP I've been?", "Happy new year to you all",

  "My father died of a stroke at 70 so I'd like my blood pressure checked", "I had a heart attack in 2018 and am due my yearly review", "Had fits as a child, none for thirty years, does it need to go on the form?", "I broke my wrist two summers ago and it aches in the cold", "Mum had sepsis last year, she's fully recovered, can she have a check-up", "I fainted once at a blood test years ago so can I lie down for it", "Was in A&E in November with chest pain, turned out to be reflux, need a letter for insurance", "Heart disease runs in the family, which tests do you suggest?", "My son had anaphylaxis as a baby and school want his care plan updated", "I had concussion last season and need signing off for rugby, feel fine",

  "These prices are going to give me a heart attack", "I'm dying to get this wart sorted", "Work is killing me this week, can we do next", "The parking round there is a bleeding nightmare", "What a stroke of luck, that's my day off", "I nearly died of embarrassment last time", "Haven't had a moment to breathe, sorry for the late reply", "My phone died so I missed your call", "These forms are such a headache", "My boss will have a fit if I take another morning off",

  "My asthma's well controlled, just need the annual check", "I've had a dodgy back for ten years, no change, fancy trying physio", "I get migraines a couple of times a year and want to discuss prevention", "gums bleed a little when I floss, is that you or the dentist", "Type 2 diabetic, all stable, need routine bloods", "My EpiPen expires in April, can I get a new prescription", "I get the odd little nosebleed in winter, none at the moment", "I'm on warfarin, do I need to mention it at the mole check?", "Want a new chest measurement and weight for my insurance form", "No chest pain or anything, I only want a routine ECG",

  "What are the warning signs of a stroke? It's for a poster at work", "Do you run CPR courses?", "Is there a defibrillator at the clinic, I'm mapping them for the council", "Who do I ring if there's ever an emergency out of hours?", "Not an emergency, just wondering about Saturday opening", "I need to change my emergency contact", "I drive an ambulance so my shifts are odd, what's your latest slot", "Do you have a leaflet on choking for when we start weaning", "Is the meningitis vaccine available privately?", "I teach breaststroke and need a fitness note for the pool"
]
