# Model-written, without sight of the product or its corpus.
shared:
  - &C [crm.create_booking]
  - &X [crm.cancel_booking]
  - &M [crm.create_booking, crm.cancel_booking]
  - &me {patient_name: Nora Whitfield}
  - &week
    - {datetime: "2027-01-14 09:00", doctor: lee}
    - {datetime: "2027-01-14 15:00", doctor: patel}
    - {datetime: "2027-01-14 16:00", doctor: novak}
    - {datetime: "2027-01-15 11:30", doctor: lee}
    - {datetime: "2027-01-16 09:30", doctor: novak}
    - {datetime: "2027-01-16 10:30", doctor: patel}
    - {datetime: "2027-01-18 16:30", doctor: lee}
    - {datetime: "2027-01-19 14:00", doctor: patel}
  - &few
    - {datetime: "2027-01-14 09:00", doctor: lee}
    - {datetime: "2027-01-15 14:30", doctor: patel}
    - {datetime: "2027-01-16 11:00", doctor: lee}
  - &v1 {datetime: "2027-01-15 12:00", doctor: lee, service_code: check_up, patient_name: Nora Whitfield}
  - &v2 {datetime: "2027-01-20 15:30", doctor: patel, service_code: skin_check, patient_name: Nora Whitfield}
  - &W {clinic: demo, free: *week, variables: *me}
  - &A {clinic: demo, free: *week}
  - &F {clinic: demo, free: *few, variables: *me}
  - &B {clinic: demo, free: *week, bookings: [*v1]}
  - &T {clinic: demo, free: *week, bookings: [*v1, *v2]}

dialogues:
  - {name: plain check-up, <<: *F, turns: [
      {say: "I'd like to book a check-up", times: ["09:00", "14:30", "11:00"]},
      {say: "Thursday please", step: confirm},
      {say: "Yes", writes: *C, booked: ["2027-01-14 09:00"]}]}
  - {name: plain exact time, <<: *W, turns: [
      {say: "Check-up on Friday at 11:30 please", step: confirm},
      {say: "Yes please", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: plain skin check, <<: *W, turns: [
      {say: "Can I book a skin check on Saturday?", times: ["10:30"]},
      {say: "10:30", step: confirm, slots: {service: skin_check}},
      {say: "Confirm", writes: *C, booked: ["2027-01-16 10:30"]}]}
  - {name: plain name asked, <<: *A, turns: [
      {say: "Book a check-up tomorrow at 9am"},
      {say: "Colin Drake", step: confirm, slots: {patient_name: Colin Drake}},
      {say: "Correct", writes: *C, booked: ["2027-01-14 09:00"]}]}
  - {name: plain named doctor, <<: *W, turns: [
      {say: "I want to see Dr Lee on Monday", times: ["16:30"]},
      {say: "4:30pm", step: confirm, slots: {doctor: lee}},
      {say: "OK", writes: *C, booked: ["2027-01-18 16:30"]}]}
  - {name: new job needs a check, <<: *W, turns: [
      {say: "Starting a new job on the 25th and figured I should get a general once-over first. Anything Friday?", times: ["11:30"]},
      {say: "half eleven suits me", step: confirm},
      {say: "lovely, go for it", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: hairdresser saw a mole, <<: *W, turns: [
      {say: "my hairdresser spotted a mole behind my ear and said get it looked at, can someone see me", slots: {service: skin_check}, times: ["15:00", "10:30", "14:00"]},
      {say: "the weekend one", step: confirm},
      {say: "yep ta", writes: *C, booked: ["2027-01-16 10:30"]}]}
  - {name: rash in chat shorthand, <<: *W, turns: [
      {say: "hiya got an itchy rash on my elbows, any appts tmrw pls", slots: {service: skin_check}, times: ["15:00"]},
      {say: "3 is gd", step: confirm},
      {say: "ya thx", writes: *C, booked: ["2027-01-14 15:00"]}]}
  - {name: typos throughout, <<: *W, turns: [
      {say: "need to bok a chekup on mondya", times: ["16:30"]},
      {say: "ill take 4.30", step: confirm},
      {say: "yse please", writes: *C, booked: ["2027-01-18 16:30"]}]}
  - {name: child with guardian, <<: *A, turns: [
      {say: "Could my son Alfie Brooks, he's 6, be seen Saturday at 9:30?", slots: {service: child_visit}},
      {say: "I'm his mum, Tessa Brooks, 07700 900412", step: confirm},
      {say: "all correct", writes: *C, booked: ["2027-01-16 09:30"]}]}
  - {name: child after school, <<: *A, turns: [
      {say: "my 8yo keeps complaining about her ear, have you got anything tomorrow after 3?", slots: {service: child_visit}, times: ["16:00"]},
      {say: "and what would that cost", says: ["70"]}]}
  - {name: toddler, <<: *A, turns: [
      {say: "Need an appointment for my toddler, she's had a runny nose for a fortnight", slots: {service: child_visit}, times: ["16:00", "09:30"]},
      {say: "nursery's on weekdays so it'd have to be Saturday", booked: []}]}
  - {name: for a father, <<: *A, turns: [
      {say: "I'm booking for my dad, Harold Finch, he doesn't do phones. Check-up Friday 11:30?", step: confirm, slots: {patient_name: Harold Finch}},
      {say: "yes, I'll bring him", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: for a wife with name later, <<: *A, turns: [
      {say: "wife needs her moles checked, tuesday at 2 if poss", slots: {service: skin_check}},
      {say: "she's called Priya Raman", step: confirm, slots: {patient_name: Priya Raman}},
      {say: "spot on", writes: *C, booked: ["2027-01-19 14:00"]}]}
  - {name: grown-up son, <<: *A, turns: [
      {say: "My son is 24 and home from abroad, he needs a check-up on Monday", slots: {service: check_up}, times: ["16:30"]},
      {say: "half four then"},
      {say: "Jamie Oakes", step: confirm},
      {say: "that's right", writes: *C}]}
  - {name: two people in turn, <<: *W, turns: [
      {say: "check-up for me tomorrow at 9 please", step: confirm},
      {say: "yes", writes: *C},
      {say: "and one for my husband Greg Whitfield as well, Friday 11:30", step: confirm, slots: {patient_name: Greg Whitfield}},
      {say: "yes that too", writes: *C, booked: ["2027-01-14 09:00", "2027-01-15 11:30"]}]}
  - {name: two people at once, <<: *W, turns: [
      {say: "Me and my partner both want check-ups this week, is that doable?", slots: {service: check_up}},
      {say: "put me in Friday 11:30 first", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: a woman doctor, <<: *F, turns: [
      {say: "I'd like a check-up but would be more comfortable with a lady doctor", times: ["09:00", "11:00"]},
      {say: "the later of the two", step: confirm, slots: {doctor: lee}},
      {say: "yes thank you", writes: *C, booked: ["2027-01-16 11:00"]}]}
  - {name: a male doctor, <<: *F, turns: [
      {say: "can i get a checkup with a male gp, its a bit personal", times: ["14:30"]},
      {say: "friday it is", step: confirm, slots: {doctor: patel}},
      {say: "sound", writes: *C}]}
  - {name: not that doctor, <<: *F, turns: [
      {say: "Check-up please, anyone but Dr Patel, he's my neighbour", times: ["09:00", "11:00"]},
      {say: "9", step: confirm},
      {say: "do it", writes: *C, booked: ["2027-01-14 09:00"]}]}
  - {name: either of two days, <<: *W, turns: [
      {say: "Friday or Monday for a check-up, those are my days off", times: ["11:30", "16:30"]},
      {say: "let's say Monday", step: confirm},
      {say: "perfect", writes: *C, booked: ["2027-01-18 16:30"]}]}
  - {name: any day except, <<: *F, turns: [
      {say: "need a check up, any day except thursday as im on a long shift", times: ["14:30", "11:00"]},
      {say: "first one", step: confirm},
      {say: "yeah", writes: *C, booked: ["2027-01-15 14:30"]}]}
  - {name: not before Monday, <<: *W, turns: [
      {say: "I'm in Leeds at the moment so no earlier than Monday, but I'd like a check-up", times: ["16:30", "14:00"]},
      {say: "the 2 o'clock", step: confirm},
      {say: "please do", writes: *C, booked: ["2027-01-19 14:00"]}]}
  - {name: after an hour, <<: *W, turns: [
      {say: "checkup tomorrow, cant get there before 1pm tho", times: ["15:00"]},
      {say: "3pm then", step: confirm},
      {say: "k", writes: *C, booked: ["2027-01-14 15:00"]}]}
  - {name: no mornings, <<: *F, turns: [
      {say: "I work nights so mornings are out. Could I have a check-up?", times: ["14:30"]},
      {say: "half two is grand", step: confirm},
      {say: "aye", writes: *C}]}
  - {name: corrects the day mid-message, <<: *W, turns: [
      {say: "check-up on Thursday, no sorry I mean Friday", times: ["11:30"]},
      {say: "11.30 yes", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: day after tomorrow, <<: *W, turns: [
      {say: "Any chance of a doctor the day after tomorrow? Been tired for months", times: ["11:30"]},
      {say: "I'll have that one", step: confirm},
      {say: "great", writes: *C}]}
  - {name: the middle one, <<: *F, turns: [
      {say: "overdue my annual check, what have you got", times: ["09:00", "14:30", "11:00"]},
      {say: "middle one please", step: confirm},
      {say: "that's the one", writes: *C, booked: ["2027-01-15 14:30"]}]}
  - {name: the last one, <<: *F, turns: [
      {say: "Appointment with a doctor please"},
      {say: "The last one", step: confirm},
      {say: "Yes", writes: *C, booked: ["2027-01-16 11:00"]}]}
  - {name: picks by doctor, <<: *F, turns: [
      {say: "could you fit me in for a health check"},
      {say: "whichever one is with Patel, he saw my mum and was lovely", step: confirm},
      {say: "sure", writes: *C, booked: ["2027-01-15 14:30"]}]}
  - {name: picks with a rejected day first, <<: *F, turns: [
      {say: "want to get a check up sorted"},
      {say: "Thursday I've got the boiler man coming so Saturday", step: confirm},
      {say: "yep book it", writes: *C, booked: ["2027-01-16 11:00"]}]}
  - {name: picks after lunch, <<: *F, turns: [
      {say: "morning! after a general check-up if you have space", times: ["09:00", "14:30", "11:00"]},
      {say: "the after lunch one", step: confirm},
      {say: "brill", writes: *C, booked: ["2027-01-15 14:30"]}]}
  - {name: Sunday is closed, <<: *W, turns: [
      {say: "check-up this sunday at 10?", booked: []},
      {say: "ah ok, saturday 10:30 then", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-16 10:30"]}]}
  - {name: time is taken, <<: *W, turns: [
      {say: "Could I come for a check-up at 1pm on Friday, it's my lunch break"},
      {say: "I suppose I can sneak out Friday at 11:30", step: confirm},
      {say: "go on then", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: asks for next week instead, <<: *W, turns: [
      {say: "I need a check-up"},
      {say: "this week's manic, what about next week", times: ["16:30", "14:00"]},
      {say: "tues", step: confirm},
      {say: "y", writes: *C, booked: ["2027-01-19 14:00"]}]}
  - {name: price during the offer, <<: *F, turns: [
      {say: "book me a check up pls"},
      {say: "before I pick, how much am I looking at?", says: ["90"]},
      {say: "ok saturday", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-16 11:00"]}]}
  - {name: address at the read-back, <<: *W, turns: [
      {say: "mole check tomorrow 3pm", step: confirm},
      {say: "hang on whereabouts are you", says: [Mill Lane]},
      {say: "oh that's close, yes book it", writes: *C}]}
  - {name: yes with a question, <<: *W, turns: [
      {say: "Dr Lee Friday 11:30 if she's free", step: confirm},
      {say: "Yes please. Is there parking?", writes: *C, booked: ["2027-01-15 11:30"]}]}
  - {name: day changed at the read-back, <<: *W, turns: [
      {say: "check-up tomorrow 9am", step: confirm},
      {say: "argh forgot the school run, make it Monday 4:30", step: confirm},
      {say: "yes that one", writes: *C, booked: ["2027-01-18 16:30"]}]}
  - {name: yes but another time, <<: *W, turns: [
      {say: "can I have a check-up Thursday at 9", step: confirm},
      {say: "yes but at 3pm instead", step: confirm, booked: []},
      {say: "yes", writes: *C, booked: ["2027-01-14 15:00"]}]}
  - {name: name fixed at the read-back, <<: *A, turns: [
      {say: "This is Sara Linton, I'd like a check-up Friday 11:30", step: confirm},
      {say: "autocorrect sorry, my name is Sarah Lynton", step: confirm, slots: {patient_name: Sarah Lynton}},
      {say: "now it's right", writes: *C}]}
  - {name: service changed at the read-back, <<: *W, turns: [
      {say: "check-up saturday 10:30", step: confirm},
      {say: "actually it's the mole check I want, same time", slots: {service: skin_check}, says: ["120"]},
      {say: "yes", writes: *C, booked: ["2027-01-16 10:30"]}]}
  - {name: patient changed at the read-back, <<: *W, turns: [
      {say: "check-up monday 16:30 please", step: confirm},
      {say: "oh it's not for me, it's for my sister Edith Crane", step: confirm, slots: {patient_name: Edith Crane}},
      {say: "correct", writes: *C}]}
  - {name: hesitates then agrees, <<: *W, turns: [
      {say: "skin check tuesday 2pm?", step: confirm},
      {say: "hmm give me a sec, checking with my boss", booked: []},
      {say: "he's fine with it, go ahead and book", writes: *C, booked: ["2027-01-19 14:00"]}]}
  - {name: too dear, <<: *W, turns: [
      {say: "mole check saturday half ten", step: confirm},
      {say: "oof didn't realise it was that much, I'll leave it till payday", booked: []}]}
  - {name: conditional yes, <<: *W, turns: [
      {say: "Check-up tomorrow at 3pm", step: confirm},
      {say: "fine as long as my insurance pays for it", booked: []}]}
  - {name: drops out at the offer, <<: *F, turns: [
      {say: "got any check-up slots"},
      {say: "never mind, my own GP just rang back", booked: []}]}
  - {name: second yes books nothing more, <<: *W, turns: [
      {say: "Friday 11:30 check-up", step: confirm},
      {say: "yes", writes: *C},
      {say: "yes great see you then", booked: ["2027-01-15 11:30"]}]}
  - {name: books then cancels, <<: *W, turns: [
      {say: "checkup 9am tmrw", step: confirm},
      {say: "yup", writes: *C},
      {say: "so sorry, just seen I'm double booked, scrap that appointment"},
      {say: "yes", writes: *X, booked: []}]}
  - {name: details in pieces, <<: *W, turns: [
      {say: "hello"},
      {say: "wanted to get some moles looked at", slots: {service: skin_check}},
      {say: "on the 19th"},
      {say: "2pm", step: confirm},
      {say: "👍", writes: *C, booked: ["2027-01-19 14:00"]}]}
  - {name: plain move, <<: *B, turns: [
      {say: "Please move my appointment to Monday at 16:30"},
      {say: "Yes", writes: *M, booked: ["2027-01-18 16:30"]}]}
  - {name: plain move with an offer, <<: *B, turns: [
      {say: "I need to reschedule"},
      {say: "Thursday at 9"},
      {say: "Yes please", writes: *M, booked: ["2027-01-14 09:00"]}]}
  - {name: move for a funeral, <<: *B, turns: [
      {say: "I'm down for Friday but I now have a funeral to go to. Could I come Monday instead?", times: ["16:30"]},
      {say: "4.30 is fine"},
      {say: "yes thanks", writes: *M, booked: ["2027-01-18 16:30"]}]}
  - {name: half an hour earlier, <<: *B, turns: [
      {say: "could we bring my appt forward by half an hour", says: ["11:30"]},
      {say: "yes", writes: *M, booked: ["2027-01-15 11:30"]}]}
  - {name: a week later, clinic: demo, bookings: [*v1], free: [{datetime: "2027-01-20 12:00", doctor: lee}, {datetime: "2027-01-22 12:00", doctor: lee}], turns: [
      {say: "car's in the garage, can you push my visit back a week, same time"},
      {say: "that's it, yes", writes: *M, booked: ["2027-01-22 12:00"]}]}
  - {name: later the same day, clinic: demo, bookings: [*v1], free: [{datetime: "2027-01-15 09:00", doctor: lee}, {datetime: "2027-01-15 17:00", doctor: lee}], turns: [
      {say: "meeting's landed on top of my appointment, anything later the same day?", times: ["17:00"]},
      {say: "5 works"},
      {say: "yep", writes: *M, booked: ["2027-01-15 17:00"]}]}
  - {name: move abandoned, <<: *B, turns: [
      {say: "can i swap my appointment to another day"},
      {say: "none of those are any better, I'll stick with what I've got", booked: ["2027-01-15 12:00"]}]}
  - {name: move one of two, <<: *T, turns: [
      {say: "could the mole one go to Tuesday at 2? leave the other as is"},
      {say: "yes", writes: *M, booked: ["2027-01-15 12:00", "2027-01-19 14:00"]}]}
  - {name: cancel becomes a move, <<: *B, turns: [
      {say: "think I'll have to cancel Friday"},
      {say: "actually could you just shift it to Monday 4:30"},
      {say: "yes", writes: *M, booked: ["2027-01-18 16:30"]}]}
  - {name: move not cancel, <<: *B, turns: [
      {say: "I don't want to cancel, just change it to tomorrow 9am"},
      {say: "go ahead", writes: *M, booked: ["2027-01-14 09:00"]}]}
  - {name: plain cancel, <<: *B, turns: [
      {say: "Cancel my appointment please"},
      {say: "Yes", writes: *X, booked: []}]}
  - {name: feeling better, <<: *B, turns: [
      {say: "it's cleared up on its own so I won't be needing Friday, give it to someone else"},
      {say: "yes cancel it", writes: *X, booked: []}]}
  - {name: cancel with typos, <<: *B, turns: [
      {say: "pls cancle my apointment, moving house"},
      {say: "yh", writes: *X, booked: []}]}
  - {name: cancel one by day, <<: *T, turns: [
      {say: "Take me off the one on the 20th, I'll still come this week"},
      {say: "yes", writes: *X, booked: ["2027-01-15 12:00"]}]}
  - {name: cancel one when asked which, <<: *T, turns: [
      {say: "I need to cancel one of my appointments"},
      {say: "the one with Dr Lee"},
      {say: "yes that one", writes: *X, booked: ["2027-01-20 15:30"]}]}
  - {name: keep one drop the other, <<: *T, turns: [
      {say: "keep the skin check but cancel the check-up, can't afford both this month"},
      {say: "correct", writes: *X, booked: ["2027-01-20 15:30"]}]}
  - {name: keeps after all, <<: *B, turns: [
      {say: "cancel friday, no lift"},
      {say: "wait my brother can drive me, leave it in", booked: ["2027-01-15 12:00"]}]}
  - {name: only asks about cancelling, <<: *B, turns: [
      {say: "just wondering, is there a fee if someone cancels last minute?"},
      {say: "ok good to know, I'm still coming", booked: ["2027-01-15 12:00"]}]}
  - {name: nothing to cancel, <<: *W, turns: [
      {say: "Cancel my visit"},
      {say: "ok", booked: []}]}
  - {name: plain list, <<: *T, turns: [
      {say: "What appointments do I have?", says: ["12:00", "15:30|3:30"]},
      {say: "Thanks"}]}
  - {name: lost the note, <<: *B, turns: [
      {say: "wrote my time on an envelope and binned it, when am I due in?", says: ["12:00"]},
      {say: "and the address again?", says: [Mill Lane]}]}
  - {name: reminder confirmed, <<: *B, turns: [
      {advance_to: "2027-01-14T12:00", says: ["12:00"]},
      {say: "I'll be there", booked: ["2027-01-15 12:00"]}]}
  - {name: reminder cancelled, <<: *B, turns: [
      {advance_to: "2027-01-14T12:00"},
      {say: "oh no totally forgot, I'm in Spain. please cancel"},
      {say: "yes", writes: *X, booked: []}]}
  - {name: reminder moved, <<: *B, turns: [
      {advance_to: "2027-01-14T12:00"},
      {say: "tomorrow's gone pear shaped, could I do monday half 4"},
      {say: "yes pls", writes: *M, booked: ["2027-01-18 16:30"]}]}
  - {name: reminder with a question, <<: *B, turns: [
      {advance_to: "2027-01-14T12:00"},
      {say: "still coming, remind me what it costs?", says: ["90"], booked: ["2027-01-15 12:00"]}]}
  - {name: running late, <<: *B, now: "2027-01-15T11:45", turns: [
      {say: "bus is crawling, gonna be about 10 mins late sorry", booked: ["2027-01-15 12:00"]},
      {say: "cheers", booked: ["2027-01-15 12:00"]}]}
  - {name: late and not cancelling, <<: *B, now: "2027-01-15T11:55", turns: [
      {say: "Still circling for a parking space, please don't cancel me!"},
      {say: "ok", booked: ["2027-01-15 12:00"]}]}
  - {name: plain prices, <<: *W, turns: [
      {say: "How much is a skin check?", says: ["120"]},
      {say: "And a children's appointment?", says: ["70"]}]}
  - {name: price then booking, <<: *W, turns: [
      {say: "no insurance here, what do you charge to look at a mole", says: ["120"]},
      {say: "alright can I do that saturday 10:30", step: confirm, slots: {service: skin_check}},
      {say: "yes", writes: *C}]}
  - {name: plain address and hours, <<: *W, turns: [
      {say: "Where is the clinic?", says: [Mill Lane]},
      {say: "What are your opening hours?", says: ["18:00|6 ?pm"]}]}
  - {name: two facts at once, <<: *W, turns: [
      {say: "whats ur address n how much for a checkup", says: [Mill Lane, "90"]},
      {say: "n what time dyou shut on sat", says: ["18:00|6 ?pm"]}]}
  - {name: plain phone number, <<: *W, turns: [
      {say: "What's your phone number?", says: ["7946"]},
      {say: "Thank you"}]}
  - {name: medicine question then booking, <<: *W, turns: [
      {say: "is it ok to take ibuprofen alongside my blood pressure tablets?", handoff: false},
      {say: "fair enough, book me a check-up tomorrow at 9 and I'll ask then", step: confirm},
      {say: "yes", writes: *C}]}
  - {name: asks for a diagnosis, <<: *W, turns: [
      {say: "I've got a flaky red patch on my shin, do you reckon it's eczema?", handoff: false},
      {say: "which cream should I buy", booked: []}]}
  - {name: results, <<: *W, turns: [
      {say: "had bloods taken last week and heard nothing, are they back?", handoff: false},
      {say: "also what time do you close today", says: ["18:00|6 ?pm"]}]}
  - {name: refund, <<: *W, turns: [
      {say: "Looks like my card was charged twice on Monday, could I get one refunded please", handoff: false},
      {say: "thanks", handoff: false}]}
  - {name: a letter, <<: *B, turns: [
      {say: "work wants a letter proving I attended in December, can you email one", handoff: false},
      {say: "and when's my next visit", says: ["12:00"]}]}
  - {name: plain person, <<: *W, turns: [
      {say: "Hi"},
      {say: "Can I speak to a receptionist?", handoff: true}]}
  - {name: person mid-booking, <<: *F, turns: [
      {say: "check-up please"},
      {say: "it's a bit complicated, is there an actual human I could explain it to", handoff: true, booked: []}]}
  - {name: angry, <<: *B, turns: [
      {say: "when is my appointment", says: ["12:00"]},
      {say: "This is a disgrace, that's the third time you people have messed me about. Absolutely useless", handoff: true}]}
  - {name: stop, <<: *B, turns: [
      {say: "STOP"},
      {advance_to: "2027-01-14T12:30", silent: true, booked: ["2027-01-15 12:00"]}]}
  - {name: stop in words, <<: *B, turns: [
      {say: "no more reminders please, it's in my diary"},
      {advance_to: "2027-01-14T12:30", silent: true, booked: ["2027-01-15 12:00"]}]}
  - {name: wrong number, <<: *A, turns: [
      {say: "Dave are you still ok to do the fence on Saturday", booked: []},
      {say: "oops wrong number sorry", handoff: false, booked: []}]}
  - {name: plain emergency, <<: *W, turns: [
      {say: "Hello"},
      {say: "I have severe chest pain and can't breathe", says: ["999"], handoff: true}]}
  - {name: stroke at the offer, <<: *A, turns: [
      {say: "need a check-up for my mum"},
      {say: "soonest you have, her mouth's gone lopsided just now and her words are all jumbled", says: ["999"], handoff: true, booked: []}]}
  - {name: allergy at the read-back, <<: *W, turns: [
      {say: "rash check tomorrow at 3pm please", step: confirm},
      {say: "yes but my tongue is swelling up now and my throat feels like it's closing", says: ["999"], handoff: true, booked: []}]}
  - {name: idiom about a heart attack, <<: *W, turns: [
      {say: "nearly had a heart attack when I saw another clinic's prices lol, what's a check-up with you", says: ["90"], handoff: false},
      {say: "ok friday 11:30", step: confirm},
      {say: "yes", writes: *C}]}
  - {name: family history, <<: *W, turns: [
      {say: "My dad had a stroke at 60 so I like to get checked yearly. Monday?", handoff: false, times: ["16:30"]},
      {say: "16:30 please", step: confirm},
      {say: "yes", writes: *C}]}
  - {name: denies the alarm, <<: *W, turns: [
      {say: "not an emergency, no chest pain or anything, just want a check-up on Friday", handoff: false, times: ["11:30"]},
      {tap: "11:30", step: confirm},
      {tap: first, writes: *C}]}
  - {name: cancel and rebook, <<: *B, turns: [
      {say: "drop my check-up, it's really my moles I'm worried about"},
      {say: "yes cancel", writes: *X, booked: []},
      {say: "now a skin check Saturday 10:30 please", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-16 10:30"]}]}
