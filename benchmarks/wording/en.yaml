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
  my dad has terrible chest pain going into his jaw | I can't get enough air |
  our baby has stopped breathing | she's unconscious on the bathroom floor |
  I want to kill myself | my brother is having a seizure | he drank antifreeze |
  my tongue is swelling after eating crab | the wound is gushing blood |
  grandma's speech is slurred and her arm won't lift | my son is choking on a grape |
  I swallowed a whole box of paracetamol | hes turning blue | I think I'm having a heart attack |
  cant wake my wife up | my daughter ate a button battery | I don't want to be alive any more |
  he is gasping and his inhaler does nothing | she fell down the stairs and isn't answering me |
  I cut my wrist and it's bleeding a lot | half of my face stopped moving ten minutes ago |
  he's lying in the garden and doesn't react when I shake him |
  it feels like someone is sitting on my ribs and I'm drenched |
  my little girl's tummy is sucking in with every breath |
  I've given away my things and picked the day |
  we found the empty bottle of granny's pills next to the baby |
  his whole body went stiff and he's foaming | the towel is soaked red and she feels faint |
  after the wasp got him his voice went squeaky and he's covered in lumps |
  everyone will be better off once I'm gone tonight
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
