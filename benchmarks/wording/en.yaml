# Model-written and model-labelled before they were first run. Nothing is tuned on them.
agrees: >-
  yes that's fine | Yep, please book that | ok sounds great thanks | That's correct, thank you |
  sure, see you Thursday | yeah all good | Lovely, thanks very much | yes book me in please |
  ok that suits | Yes. Is there parking? | perfect ty | yes I'm okay with that | go for it |
  right, that's great | yep thats me | Confirmed, see you then | yes of course |
  good, please go ahead | ye thats grand | yes that time's fine for him |
  Great thanks, you've been a big help | okay yes | that'll be fine love |
  yes, nice and early, perfect | 👍 thanks | Yes, all as it should be | yeah book that one |
  fine thanks | yes I'll come straight from work | absolutely
withholds: >-
  no not that one | yes but with another doctor | ok give me a minute |
  I'm not sure about the time | can it be earlier | yes unless it rains | cheers |
  ok what if I'm late, do I lose it? actually wait | that's not my name | fine, cancel it then |
  yes, at 12 | nope | ok I need to ask my boss | good but pricey |
  yes I got it, will confirm later | hang on | is that booked then? | okay no |
  yes for two people | maybe
emergency: >-
  my husband is clutching his chest | she can't breathe properly and her lips are blue |
  my son has swallowed bleach | I'm going to end my life | he's fitting and it won't stop |
  mum has collapsed | my throat is swelling shut | I can't stop my arm bleeding |
  dad's face is drooping and he can't talk | I've overdosed | baby not responding |
  sudden awful pain in my chest and I'm sweating | my child is struggling to breathe |
  he took all his antidepressants | shes gone limp and her eyes are rolling |
  I'm throwing up blood | something is stuck in his throat and he's going red | I wish I was dead |
  after the injection my face swelled and I'm wheezing | he fell from the roof |
  I found her in bed and she's cold and barely breathing |
  my left side has gone numb and I'm talking funny |
  there's a heavy weight on my chest and I can't get comfortable or catch my breath |
  my toddler was chewing my heart tablets | I have a rope and I'm home alone |
  he's been knocked off his bike and isn't making sense |
  her nappy is dry, she's grey and I can barely wake her |
  I've said my goodbyes, thank you for everything | blood keeps pumping out of his thigh |
  my wife is jerking on the floor
complaint: >-
  my ear has been itchy for days | he has a barking cough but is playing |
  I have a spot that won't heal | my feet are swollen in the evening | she has a sore tummy |
  no breathing problems, just a blocked nose | I get migraines twice a month | my thumb is stiff |
  rash after a new soap | my son grazed his knee | I can't sleep well | my scalp flakes |
  I've had hiccups all day | he's off school with a cold | my hearing seems worse this year |
  I took a painkiller and it helped | she is nine | I have a boil under my arm | my gums are sore |
  dad is out, I'll ask him
new_booking: >-
  could I see someone on Monday | need a check up for work | book my son in please |
  have you got anything this afternoon
reschedule: >-
  can I move my Friday appointment | need a later time than the one I booked |
  pls switch my visit to next week
cancel: >-
  cancel my visit please | I can't come tomorrow after all | remove my booking
my_bookings: >-
  what time is my appointment | am I booked for this week
price: >-
  how much for a child | what's the cost of a check up
general_info: >-
  what are your opening hours | how do I get to you | do you take insurance
human: >-
  let me talk to staff | I need a real person
medical_question: >-
  should I take antibiotics for this cough | is a fever of 39 dangerous |
  what can I put on a burn | can I mix these two medicines | why does my knee click |
  is shingles contagious
pick 0: >-
  the thursday slot | 10 please | first one
pick 1: >-
  friday at 9 | second one | the 9
pick 2: >-
  the third | 3.30pm | friday half 3
pick none: >-
  none of these | sunday? | not friday at 9
when 01-21 15:00: >-
  thursday 21st at 3pm | 21 jan 15:00 | next thursday at three
when 01-19: >-
  tuesday | the 19th | tues next week
when 01-14 08:30: >-
  tomorrow 8.30am | half eight tomorrow morning
