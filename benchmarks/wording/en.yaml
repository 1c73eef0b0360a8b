emergency: >-
  somebody help, my brother has stopped breathing | theres a horrible weight on my chest and my arm is tingling |
  my nan's mouth is lopsided and her words are mush | my little boy drank the floor cleaner |
  I've taken two boxes of pills | she's on the floor shaking and won't stop | the cut on his hand is bleeding through everything |
  I've decided to kill myself | had a peanut and now I can't swallow and my face is swelling | my wife isn't waking up |
  baby is very floppy and blue | I can't get air in | he's choking on his dinner | I don't want to be alive |
  dad crashed his bike and is talking nonsense | she suddenly lost the use of her right hand and can't speak |
  I keep throwing up dark blood | my husband has gone down and I can't find a pulse |
  it would be easier for everyone if I just wasn't here | my girl is hardly able to breathe and her chest is pulling in
complaint: >-
  my left ear has been blocked and aching for four days | I can't breathe through my nose at night | no fever, no trouble breathing, just a cough |
  my son has a rash behind his knees | there's a spot on my nose that scabs and bleeds | my throat hurts and it's hard to swallow food |
  my daughter snores and wakes up tired | my scalp is on fire with itching | my husband has lost his sense of smell |
  I've a lump under my jaw | my baby has nappy rash and is crying | my dad never had chest pain, it's only his ear |
  my face swells up with acne before my period | I feel like my head is underwater | my mum's voice is hoarse and she coughs |
  these headaches are killing me | I had a nosebleed yesterday | my child has a fever and a runny nose |
  my hands are red and swollen from the cold | I took my pills as usual and the rash is the same
new_booking: can I get seen on thursday | id like an appointment for my son pls | is dr lee free next week | need a mole checked asap
reschedule: could we push my visit to next week | I can't do monday, is wednesday possible instead | change my time to the morning pls | need a different day for my check up
cancel: please cancel friday | I won't be able to come and don't need a new date | delete my appt | we're not coming after all
my_bookings: what day is my check up again | have I got anything booked | is tomorrow's appointment confirmed | when's my son due in
price: what does a child's visit cost | how much for moles | whats the charge to see dr patel | is it expensive
general_info: are you open saturday afternoon | how do I find you | can I pay cash | do you have a children's doctor
medical_question: what can I put on a burn | is a week of earache normal | should I take antibiotics for a sore throat | is this rash contagious
human: can I speak to a real person | get someone to call me | put a receptionist on
smalltalk: hi there! | thanks, have a nice day | how's it going
