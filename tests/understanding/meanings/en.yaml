# Model-written messages. test_meanings.py explains the keys.
- at: read_back
  consent: "yes"
  said: >-
    yes | Yes please! | yesss | yep, that's the one | 👍 | 👍🏽👍🏽 | ok thanks | sure, go ahead and book it | all correct |
    That works great for me, thank you so much | perfect, see you then | sounds good to me | no problem, book it |
    Yes, that is exactly what I wanted | looks right | confirm | confrimed | Please confirm the booking | yes thursday at 10 |
    yes with Dr Lee | Yes, the details are all correct | I'm happy with that | that's fine by me | you got it | yes it is |
    Yes, I do | I'd say yes | that's a definite yes | it's a yes from me | absolutely, lock it in | yeah that'll do nicely |
    Yes, you have everything right | Great, that suits me very well | I agree with that | yes ma'am | correct, nothing to change |
    Yes. Thanks for your help, have a nice day | That would be lovely | Right, let's do that | ok cool cool | yes yes yes |
    I'd like to go ahead | Yes that's the correct information | fine with me | That is true | Yes, I can make it |
    that time is good for me | Excellent choice, please reserve it | yes I'll be there | Everything seems to be in order
- at: read_back
  consent: "yes"
  asks: [address]
  said: >-
    yes, where are you? | yes what's the address | Perfect. Could you send me the address? | ok and where is the clinic |
    Yes please. I need the address too | Correct. Which street are you on? | yes, address please | Sure. How do I get there?
- at: read_back
  consent: "yes"
  said: >-
    Yes. Is there parking? | yes, do I need to bring anything? | ok, how long does it take? | Great, can I pay by card? |
    yes, will I get a reminder? | Yes, and let me know if you take insurance | Fine. Are you open on Sundays? |
    yep. Give me your phone number please | yes, what's the doctor's rating? | That's right. You have wifi there? |
    Yes. I'd also like to find out whether there is a lift | yes, can my husband come along?
- at: read_back
  consent: change
  said: >-
    yes but on Friday | ok, make it 11 | yes, only if it's Dr Patel | sure, as long as it's under £50 | yes but with Dr Patel |
    yes, change it to Thursday at 10 | fine, but can we do it later? | yes if there is parking | ok but a different doctor |
    yes, it's for my son though | good, but the name is wrong | Yes, could it be an hour earlier? | yes, in the afternoon |
    ok but I'd prefer a female doctor | yes provided my insurance covers it | yes, not Dr Lee
- at: read_back
  consent: "no"
  said: no | nope | 👎 | yeah no | no thanks | that's not right | please don't book it | absolutely not | that doesn't work for me | not ok | cancel that
- at: read_back
  consent: unsure
  said: maybe | ok let me think | yes, probably | hmm | I guess so | ok I'll check with my wife | hold on | sure, but wait | not sure yet
- at: read_back
  agrees: false
  said: >-
    yes? | is that right? | thanks | ok but | yes, but it's too expensive | good morning | yes and no | ok, I'll call you | I said yes to another clinic |
    yes, I can't breathe | would that be ok? | ok bye, I'll go elsewhere | great, another mistake | I would have said yes | yes, can I have a woman? |
    fine, whatever, forget it | ok so how much is it before I say yes? | Sure, next time | right, that's my sister's name | it was fine last time |
    Yes, is there anything cheaper? | yes, online? | I want a good doctor | ok, the price is steep | sounds good, but is it covered by insurance? | what if I say yes | I need to confirm with my boss |
    ok, who said I want it | I will confirm | can you confirm the price? | is it confirmed | I like the doctor | good to know | ok 👎 | yes, do you have something sooner
- at: read_back
  agrees: true
  said: >-
    That sounds about right | That's the plan | It's all good, thanks | Yes, that's what I'm looking for | That should work just fine |
    Yes that's fine with me, thank you kindly | That's exactly it | I am okay with those details | Yes, this suits me | You nailed it |
    Affirmative, go ahead | that's a fact | you are not wrong | 10-4 | positive | yes indeedy | it most certainly is | without a doubt |
    no doubt | most definitely | I'm in | I'm down | works for my schedule | That will be all, thanks, yes | Sounds like a good time |
    Yes, the appointment details are right | Okay, that is acceptable to me | Yes that's the one I want | you heard right |
    you understood me correctly | That is correctly noted | Yes, all sounds about perfect | Correct on all counts | 100% | sure why not |
    Yes I want that | Yes, I need that appointment | Yes, schedule that for me | That'd be great | that'd work | It'll work | Yep, get it booked |
    ok get it done | Yes, you may proceed with the reservation | That is right on | That's good enough | yes, I'm fine with it |
    I have no objection | Yes, I am sure about it | I'm good with this | Permission granted | Granted | Right on | Cool beans |
    Yes, this meets my needs | Sounds great, I appreciate your help | Yes, everything you said is correct | That sounds very nice | Suits me |
    Works | That is my appointment, yes | Yes, those details look good | Correct as stated | I concur | I would love that |
    Yes. That is the day and time I want | Ys | yse | corect | Thats rigth | perfet | ye sure | oh yes | hell yes | heck yeah |
    Yes. What kind of doctor is he? | Yes, and is she a dermatologist? | Sounds good. Do they do whitening? What's their rating? |
    That's right, tell me the address and phone number | Yes, give me the number to their office |
    Correct. May I have the phone number and street address? | Yes. Can you find out their average rating? |
    Yes. Can you check if they offer cosmetic services? | ok. I'd like their address too | Yes, can I get an address for them? |
    Yes. What type of therapist is she and where is she? | Perfect. How are they rated? | Yes, could you provide the contact details |
    Yes, please tell me where it's located and whether they do cleanings | Good. Could you look up the phone number? |
    Yes but what's the address? | Yes, and their address? | Yes, and phone number? | Yes. Any idea how much it costs? |
    Right. Do you have their number? | That works. Can you tell me more about the doctor? | Yes. Is the dentist any good? |
    Great. What city is that in? | yes. can they do cosmetic work | Yes, that's fine. Before I forget, what's the address? |
    Yes. One question: is there parking? | Yes. Just so I know, how long is the visit? | Yes, do you happen to know the price? |
    Sure. Does the doctor speak Spanish? | Yes, at what address? | Yes and in which city is the office | Yes, what is the doctor's specialty? |
    Yes, can I call them? | Yes. I need to know the location | Yes, I would also need the phone number of the dentist |
    Yes. Where is the office of Dr. Smith? | yes, how early should I arrive? | Yes. Will you send a confirmation? |
    yes, should I come 10 minutes early? | Correct. Is it on the first floor? | Yes, that will work out great. | Yes, that is all fine by me. |
    Sure, that sounds like it will work. | Yes, I believe that is correct. | That sounds good, please go ahead with that. |
    Yes, that's exactly right, thanks a bunch. | Yep, you got it all right | That is what I would like. | Yes, please make the reservation. |
    Okay, I am good with that time. | Yes, I approve of that. | That's just what I needed | It sounds good to me, confirm it |
    Yes, that seems to be fine. | Yes, this is the right info. | Yes it does. | Perfect, that will do it. | Exactly what I want, thanks! |
    Yes that would be really helpful | That's correct, I appreciate it | Fine, I'll take that slot | Yes, that arrangement suits me |
    Yes I can confirm that those are correct | Yes. Everything is as it should be | That is a perfect fit | Yes, that is my request |
    Yes, that's my preference | I accept these terms | Yes, go right ahead | Alright, that's settled then | That works for me just fine |
    yes that's alright with me | Good for me | That is OK, go on with it | Yes, I'd appreciate that | Yes, I would like you to book it |
    Yes, schedule it for then | Yes, it's confirmed from my side | You're absolutely right | yes, please continue with booking |
    I'm sure, book it | that is the correct answer | Correct, sir. | Yes, that is desirable | Sounds wonderful to me | Yes, that's it exactly |
    I like the sound of that | Yes. That'll be good for me | That does work for me | yes, i think that works |
    Yes. I'd love to have their phone number | Yes, that works. Also, what is their average rating and do they offer cosmetic services? |
    That's right. Please find me their address | Yes. Let me have the address. | Yes. Can you help me with the phone number? |
    Yes, can you also give me their rating | Correct. Tell me their location, and is cosmetic work offered? |
    Yes. Do you know what type of doctor he is? | Good. May I know their specialty? | Yes. Could you please let me know their street address? |
    ok, phone number and address? | Yes, get their contact number | Yes. Where can I find the office? |
    Yes, can you get me the rating of the doctor | Yes. I want to know where they are | That works, what's the best number to reach them at? |
    Yes. Can I get cosmetic services there? | Yes. Does this dentist provide cosmetic services too? |
    Yes. I am interested in knowing their address | Yes, may I ask what their address is? | Yes. Can I know if cosmetic services are offered? |
    Yes, where's the dentist at? | Yes, please provide me with their exact address | Yes. Could I trouble you for their number? |
    Yes. How good are their reviews? | That's fine. And the location is? | Yes. Which city is it in and what's the address? |
    Yes. Is there a phone number I can call? | Yes, how do I get in touch with them? |
    Yes. Please check whether cosmetic services are available. | Sure, what field is the therapist in? |
    Yes. Is it possible to get their phone number? | Yes. By any chance do they do braces? | Yes, will you find out the address for me |
    Yes. I have to know the address. | Yes. What about cosmetic services?
- at: read_back
  agrees: false
  said: >-
    No, I want 3 pm | That's not what I said | I don't think so | that is false | Sorry, I need a different day | Actually make that Friday |
    yes to the time, no to the doctor | I can't do that | That's hardly ideal | That's far from correct | is that all right |
    I'm sure that's a mistake | I'd say that's untrue | I think I have a meeting then | that time I have work | I have to be there |
    I have a question | Ok I have a question | ok one sec | ok, I have to think | Sure, I have an appointment then | I am fine, thanks |
    I'm good, thanks | It's okay, I'll manage | Right, I was thinking of the evening | I thought it was correct | it was ok |
    That was a good one | I would be happy with any other | Yes, my time is very limited | would have been great | That would have been perfect |
    Great, I have a big question | fine, I'll book elsewhere | can't say yes | yes that is a problem | I do have a problem | I'll book it myself |
    I'll book online | ok book a taxi | book a second one | book two | ok and book my wife too | Are you sure it's correct |
    ok, is it too late to back out | all good except the time | almost right | mostly correct | nearly | half right | correct the time please |
    correct it | please correct that | right, remove it | Do you think that's ok? | yes, can I see someone senior? |
    yes, can it be a video call? | yes, could we do a home visit | yes, is a home visit possible instead | well | thank you anyway |
    ok thanks anyway | Good question | good to see you | right there | I have the information | ok I have to book a day off first |
    ok the address is too far | ok that location is bad | yes, can I get a later one | yes, can I have a discount first |
    ok, can you book at the other location | yes, is there a location nearer to me? | sure, I need a lower price | ok I want the price first |
    fine, but I need the price | yes, can you use my other number | can you confirm | yes, I need the number changed | ok, better not |
    it would be better | something better | It could work | that might work | it should be Monday | Sorry, I meant the other office |
    I'd like it at noon | Can we do half past? | Please book with someone else | Make it with another therapist | Hmm, that's fine I suppose |
    Oops, that's my lunch break | Let's try for something else | I want to think | ok, how about a phone appointment? |
    Yes. Do you have a branch in Leeds? I'd go there | yes, what if I can't come?
- {at: cancel_read_back, consent: "yes", said: "yes | yes, cancel it | please cancel | go ahead | yes cancel my appointment, thanks | yes, I can't make it"}
- {at: cancel_read_back, agrees: false, said: "no, keep it | don't cancel | yes I'll be there | ok book it | move it instead | yes, keep it | ok I'll come"}
- {at: move_read_back, consent: "yes", said: "yes, move it | ok reschedule it please | yes book it"}
- {at: move_read_back, agrees: false, said: "yes, move it to Friday | just cancel it | leave it as it is"}

- {at: name, patient_name: Alex Moore, said: "Alex Moore | alex moore | ALEX MOORE | it's Alex Moore | my name is alex moore | I'm Alex Moore, thanks | Hi, Alex Moore here | Mr Alex Moore | sure, Alex Moore | name: Alex Moore | Alex Moore 07400 123456 | Alex Moore. How much is it? | for Alex Moore please"}
- {at: name, patient_name: Will Young, said: "Will Young | will young"}
- {at: name, patient_name: Hannah Lee, doctor: null, said: Hannah Lee}
- {at: name, patient_name: April May, when: null, said: April May}
- {at: name, patient_name: Siobhán O'Neill-Okafor, said: "Siobhán O'Neill-Okafor | siobhán o'neill-okafor"}
- {at: name, patient_name: Nguyễn Thị Hoa, language: null, said: Nguyễn Thị Hoa}
- at: name
  patient_name: null
  said: >-
    why do you need it | asdfgh | qwerty | where are you | ok | hello | no | 12345 | tomorrow morning | what? | I don't want to say | a check-up |
    how much | cancel | Thank You | sore throat | just a moment | hahaha | Can I Come Tomorrow | the earliest please | not telling | banana bread recipe please
- {at: start, patient_name: null, said: "I'm looking for a doctor | I'm Italian | this is urgent | I am pregnant and need a check-up | it's for Monday | book for Friday | call me back"}
- {at: start, patient_name: Mia, age: 6, cues: [for_child], said: "Book my daughter Mia, she's 6 | my daughter's name is Mia and she is six | It's for my 6 year old daughter Mia"}
- {at: start, patient_name: Tom, guardian_name: Alex Moore, said: "I'm Alex Moore, I need a visit for my son Tom"}
- {at: name, patient_name: Mia, other_names: [Tom], cues: [several_patients], said: "Mia and Tom | mia and tom | Mia & Tom | their names are Mia and Tom"}
- {at: guardian, guardian_name: Alex Moore, patient_name: null, said: "Alex Moore | I'm her father, Alex Moore | me, Alex Moore | Alex Moore (dad) | his mother Alex Moore"}
- {at: read_back, patient_name: Alex Moor, agrees: false, said: "sorry, my name is Alex Moor | wrong name, it's Alex Moor | no, it's Alex Moor | the name should be Alex Moor"}
- {at: visit, patient_name: Mia, said: "Mia's | mia's please | the one for Mia | Mia's appointment | my daughter Mia's"}
- {at: visit, service: skin_check, said: "the skin check | the mole one"}
- {at: phone, phone: "+447400123456", when: null, said: "07400 123456 | +44 7400 123 456 | my number is 07400-123-456 | 447400123456 | it's 0044 7400 123456"}
- {at: phone, phone: null, said: "12345 | 0740 | I have no phone"}
- {at: age, age: 7, said: "7 | seven | she's 7 | 7 years old | 7yo | he just turned seven | 7 and a half"}
- {at: age, age: 0, said: "8 months | 3 weeks old | ten days"}
- {at: start, age: null, said: "I've had a cough for 2 years | I'm 10 minutes late | book me in 2 months"}
- {at: birth_date, birth_date: 1990-03-05, when: null, said: "05/03/1990 | 5 March 1990 | March 5th, 1990 | 1990-03-05 | I was born on the 5th of March 1990"}
- {at: complaint, complains: true, cues: [for_self], when: null, said: "my ear hurts | sore throat since Monday | I keep waking up at night | a rash, it started yesterday morning | tinnitus"}
- {at: complaint, complains: false, said: "how much is it? | asdfgh | I'd rather not say | hello"}
- {at: start, complains: true, day: 15, said: "I've had earache since Monday, can I come on Friday?"}

- {at: start, service: check_up, intent: new_booking, said: "book a chekup | I need a general check up | checkups please | can I get a health check"}
- {at: start, service: skin_check, said: "I want to see a dermatologist | need a dermotologist appointment | book a mole check | I'd like my moles checked"}
- {at: doctor, doctor: patel, said: "Patel | dr patel please | Omar | with Dr. Patell | not Lee, Patel | Dr Omar Patel"}
- {at: doctor, doctor: null, cues: [any_doctor], said: "any | whoever is free | I don't mind | either is fine | no preference | doesn't matter"}
- {at: offer, doctor: null, pick: null, cues: [other_doctor], said: "anyone but Lee | can I see a different doctor? | not with Dr Lee"}
- {at: offer, pick: 2, said: "the one with Dr Patel | 3 | the last one | 3:30 please, and where do I park? | friday afternoon"}
- {at: offer, pick: null, day: 1, said: "could you make it on the 1st of February?"}

- {at: offer, intent: price, asks: [price skin_check], service: null, said: "how much is a skin check? | skin check price | what does the mole check cost | hw much for a skin check | skin check, how much?"}
- {at: offer, asks: [price unknown], said: "how much is a hair transplant? | price of acupuncture"}
- {at: offer, asks: [price], said: "how much will it cost me altogether? | is it expensive? | what's the price"}
- {at: offer, asks: [hours], when: null, pick: null, said: "are you open on Friday? | what time do you close | what are your opening hours"}
- {at: offer, asks: [wiki], said: "is there parking? | how much is parking | do you take insurance | should I fast beforehand?"}
- {at: offer, asks: [address, price], said: "where are you and how much is it?"}
- {at: offer, asks: [], day: 18, said: "do you have anything on Monday? | what about Monday | is Monday possible?"}
- {at: offer, after: price, asks: [price child], cues: [continues], no_cues: [for_child], said: "and for children? | what about for a child | for kids?"}
- {at: offer, after: price, asks: [price skin_check], service: null, said: "and a skin check? | what about the mole check"}
- {at: offer, after: hours, asks: [hours], when: null, said: "and on Sunday?"}
- {at: offer, after: price, pick: 0, asks: [], said: "ok, tomorrow then | the first one"}
- {at: start, intent: new_booking, service: skin_check, asks: [price skin_check], said: "I'd like to book a skin check, how much is it?"}

- {at: offer, intent: cancel, said: "wait, first cancel my skin check | I also need to cancel my other appointment"}
- {at: offer, intent: human, said: "can I talk to a real person | operator | get me a receptionist please | I want a human"}
- {at: offer, intent: my_bookings, said: "when is my other appointment? | do I have any bookings already?"}
- {at: offer, intent: medical_question, said: "what antibiotics should I take for my throat?"}
- {at: offer, cues: [never_mind], said: "never mind | forget it | cancel | I don't want to book anymore | actually I changed my mind | leave it, thanks"}
- {at: offer, cues: [repeat], said: "say that again | what? | sorry, I didn't get that | what were the times again?"}
- {at: offer, cues: [other_times], pick: null, said: "none of those | anything else? | neither works | got any other times | I can't do any of them | nothing suits | those are no good"}
- {at: offer, cues: [same_doctor], said: "same doctor as last time | with my usual doctor"}
- {at: offer, cues: [waiting_list], said: "put me on the waiting list | let me know if something opens up"}
- {at: offer, cues: [angry], said: "this is useless | wtf | you're wasting my time | 🤬"}
- {at: phone, cues: [declines], said: "I'd rather not say | skip | I don't want to give my number"}
- {at: start, cues: [greeting], said: "hi | Good morning! | heyyy"}
- {at: start, cues: [thanks, goodbye], said: "thanks, bye | cheers, see you"}
- {at: start, cues: [about_bot], said: "are you a robot? | what can you do | am I talking to a real person?"}
- {at: start, cues: [a_doctor], said: "I need to see a doctor | can I get a GP appointment"}
- {at: start, cues: [for_offspring], no_cues: [for_child], said: "appointment for my daughter | my son needs a check-up | for my daughter, she is 25"}
- {at: start, cues: [for_other], said: "I'm booking for my mother | my husband needs a doctor"}
- {at: start, cues: [several_patients, back_to_back], said: "book both my kids back to back | two children, one after the other"}
- {at: start, cues: [running_late], said: "I'm running late | I'll be 10 mins late | stuck in traffic, sorry | going to be a bit late"}
- {at: start, no_cues: [running_late], said: "what happens if I'm late? | are you open late | I am looking for a late appointment"}
- {at: start, cues: [coming], said: "I'll be there | yes, I'm coming"}
- {at: start, cues: [not_coming], no_cues: [coming], said: "can't make it | I won't be there"}
- {at: start, cues: [stop], said: "STOP | stop please | stop sending me reminders | cancel the reminders | unsubscribe"}
- {at: start, no_cues: [stop], said: "which bus stop is nearest? | the cough won't stop | please don't stop the reminders"}
- {at: start, cues: [resume], said: "START | turn the reminders back on"}
- {at: start, cues: [my_data], said: "send me a copy of my data | what information do you hold about me?"}
- {at: start, cues: [erase_data], said: "delete my data | please erase all my personal information"}
- {at: start, no_cues: [erase_data], said: "don't delete my data | don't forget me"}
- {at: offer, language: ru, said: "а можно в пятницу утром?"}
- {at: offer, language: vi, said: "cho minh dat lich ngay mai"}
- {at: offer, language: null, said: "ok | 10:00 | 👍"}

- {at: name, patient_name: Mary Ann de la Cruz, language: null, said: Mary Ann de la Cruz}
- {at: name, patient_name: A. Moore, said: A. Moore}
- {at: name, patient_name: J R Smith, said: J R Smith}
- {at: name, patient_name: null, said: "Yes Please | Good Morning | blah blah | I Don't Know | I already told you | A Check-up"}
- {at: start, patient_name: Tom, guardian_name: null, cues: [for_offspring], said: "I am Tom's mum, he needs to see a doctor"}
- {at: visit, doctor: patel, patient_name: null, pick: 2, said: "Patel | the one with Dr Patel"}
- {at: start, intent: new_booking, no_cues: [angry], said: "my stupid knee hurts, can I see someone | I don't want to talk to a human, just book me"}
- {at: start, intent: new_booking, doctor: patel, day: 14, asks: [price], said: "do you have any appointments tomorrow with dr patel? and how much is it"}
- {at: start, intent: general_info, asks: [address], said: "I have an appointment tomorrow, where are you?"}
- {at: start, asks: [duration skin_check, price skin_check], said: "how long does a skin check take and what does it cost?"}
- {at: start, asks: [doctors skin_check], said: "who is your dermatologist?"}
- {at: offer, service: skin_check, no_cues: [other_times], said: "no, I need a skin check"}
- {at: start, patient_name: Mia, other_names: [Tom], cues: [for_child], said: "I need to book my two kids, Mia and Tom, tomorrow morning"}
- {at: age, age: 7, said: "7 and 9 | Mia is 7, Tom is 9 | 2019 | born in 2019"}
- {at: offer, pick: null, day: 1, said: "book an appointment for the 1st | how about on the 1st"}
- {at: offer, pick: 0, said: "I'll go for the 1st | on the 14th"}
- {at: offer, pick: null, asks: [doctors], said: "who is the doctor at 10?"}
- {at: offer, pick: 2, said: "3:30-6 p.m."}
- {at: read_back, agrees: true, said: "Yes, and get me their rating | yes, I need a sick note | Right you are | Correct, that's the appointment I want"}
- {at: start, no_cues: [for_other, for_child, for_offspring], said: "my wife recommended you, I need a check-up | I had a baby last month and need a check-up | it's for me, not my son"}
- {at: start, age: 25, no_cues: [for_child], said: "my child is 25"}
- {at: start, no_cues: [running_late], said: "is the doctor running late? | I'll be late for work if it's at 9"}
- {at: name, patient_name: Muhammad Iqbal, service: null, when: null, complains: false, said: Muhammad Iqbal}
- {at: name, patient_name: Kate Hirschsprung, service: null, when: null, complains: false, said: Kate Hirschsprung}
- {at: name, patient_name: Ben Good, service: null, when: null, complains: false, said: Ben Good}
- {at: name, patient_name: Sunday Okoro, service: null, when: null, complains: false, said: Sunday Okoro}
- {at: name, patient_name: Lisa Mole, service: null, when: null, complains: false, said: Lisa Mole}
- {at: cancel_read_back, agrees: false, said: "I confirm my appointment | ok, see you then | yes, cancel the other one | cancel Friday | book a check-up"}
- {at: start, intent: new_booking, asks: [], said: "Hi there, do you have anything tomorrow afternoon? | anything on Friday? | can I come at 3"}
- {at: start, cues: [for_self], said: "and book me too"}
- {at: read_back, patient_name: Alexa Moore, consent: change, said: "not Alex, Alexa Moore | Alexa Moore, not Alex"}
- {at: read_back, patient_name: Alex Moor, consent: change, said: "no, Alex Moor | Alex Moor"}
- {at: read_back, patient_name: null, said: "no, Friday | no, Omar Patel | not Lee, Patel | No Thanks | not Alex"}
- {at: read_back, consent: null, asks: [wiki lee], said: "is Dr Lee a woman?"}
- {at: read_back, agrees: false, said: "yes, a woman please | yes, is there a female doctor?"}
- {at: offer, cues: [never_mind], said: "I don't need anything | no thanks, I'll leave it"}
- {at: age, age: 18, said: "adult | an adult | he's grown up | over 18"}
- {at: name, patient_name: Ben Morgan, said: "Ben Morgan | ben morgan | it's Ben Morgan"}
- {at: read_back, consent: "yes", said: "that's rigght | go ahhead"}
- {at: start, intent: new_booking, said: book}
- {at: start, asks: [wiki], said: "Is there a fee for cancelling? | Do you do home visits?"}
- {at: offer, day: 16, said: "anything sat?"}
- at: read_back
  agrees: true
  said: >-
    Yes that's fine thank you very much for your help today | yh |
    Perfect, I'll see Dr Lee on Thursday | That's great, thanks for sorting it so quickly |
    yes ill take the day off work | Yes please, my husband will drive me |
    okay lets get it booked | yess finally | Yes, that is exactly the time I was hoping for |
    Yes. Thank you, you've made this really easy |
    confirmed, many thanks and have a lovely rest of your day |
    sure, that fits around the school run | yes thats perfect as im off on thursday | okey doke |
    yep all correct, book away | That works great, thanks a mil | sure thing boss |
    yeah thats sound | fab, thanks hun xx | ok lets do thursday | ok will do |
    I'd like that slot please | yeah I'll have that one | yes, everything's spelled right |
    yes put it through | yeah I can make that work | ok great thanks for the quick reply |
    yea dats fine | yeah no problem
- at: read_back
  agrees: false
  said: >-
    ok bye | the name is right | I'll take it from here | the doctor is fine |
    yes the number is old | ok I see | go away | top one | hold that slot |
    that time is class time | yes I have that one | ok I'll take the day | lets take a day
- at: start
  intent: new_booking
  said: >-
    hiya any chance of getting seen this wk | can u fit my lad in after school
- at: start
  intent: reschedule
  said: >-
    somethings cropped up on thurs, could we do the week after
- at: start
  intent: medical_question
  said: >-
    how long does a cold usually last | what can i give a 3 year old for a temp |
    are headaches every day normal
- at: start
  intent: cancel
  said: >-
    I dont need it anymore thanks
- at: start
  intent: price
  said: >-
    is it 90 for everything
- {at: read_back, agrees: true, said: "ok go | yeah thats ideal actually | Yes please and sorry for all the questions"}
