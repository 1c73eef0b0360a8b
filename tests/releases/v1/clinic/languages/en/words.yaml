# The words of a conversation at a front desk. docs/languages.md explains each section.
abbreviations: dr mr mrs ms prof st
endings: s es ed ing ation
mash: '^[^aeiouy]{3,}$|[^aeiouy]{7}|^q[^uaie]|^asd|sdf|dfg|fgh|hjk|jkl|lkj|kjh|zx|xcv|cvb|vbn|mnb|qwe|uiop|poiu|(.)\1\1|^(?:ha|he|lo){2,}.?$'

lists:
  it: >-
    (the|that|this|those|these|your) (details|time|date|day|info|information|slot|plan|schedule|
    appointment|booking|reservation|arrangement|arrangements|terms|option|timing|summary|choice) | it |
    those | these | everything you (said|have) | that | this | that one | this one | everything |
    all | all [of] (that|it|this) | that all | it all |
    all [of] (the|those|these) (details|information|info) | what you (said|have|wrote|sent|put) |
    the above | [the] arrangements | that (sounds|looks) like it | the whole thing |
    every (detail|word) | (the|that) (day|date) and time | (the|that) time and (day|date) |
    (the|those) (details|information|info|time) you
    (gave|sent|provided|listed|mentioned|have|stated|read) [me]
  very: >-
    very | really | absolutely | just | perfectly | totally | completely | quite | exactly | all |
    pretty | so | entirely | definitely | indeed | about | certainly | more than | also | surely |
    truly | real | rather | mighty | fully | wholly | utterly | positively | actually | honestly |
    clearly | obviously | undoubtedly | super | extremely | most | much | even | 100 | basically |
    still | now | both
  its: >-
    <it> [<very>] (is|are) | its | itd be | thats | thatll be | itll be |
    <it> (will|would|should) be | thatd be | everythings | alls | those are | these are | they are |
    the details are | [<it>] (sounds|looks|seems|appears|sound|look|seem) [(to be|like|as)] |
    <it> (is going|happens|turns out|ought|has) to be |
    (that|this|it) (would|will|does) (sound|look|seem) | [<it>] (would|should|will) be
  good: >-
    good | great | fine | perfect | correct | right | ok | okay | alright | excellent | lovely |
    brilliant | wonderful | fantastic | awesome | ideal | spot on | accurate | acceptable | super |
    cool | grand | nice | amazing | splendid | in order | convenient | suitable | terrific | rigth |
    fab | fabulous | valid | true | marvellous | marvelous | superb | sweet | neat | fair enough |
    satisfactory | agreeable | doable | all right | helpful | desirable | preferable | workable |
    phenomenal | outstanding | delightful | gd | gud | gr8 | grate | perf | perfecto | brill |
    smashing | champion | ace | magic | cracking | beautiful | peachy | dandy | swell | stellar |
    tremendous | exact | precise | proper | appropriate | reasonable | sensible | adequate |
    flawless | bang on | dead on | on point | on the (money|mark|nose) | hunky dory | a ok |
    fine and dandy | factual | legit | corect | manageable | handy | rite | jubbly | sorted |
    settled |
    sound | mint | lush | tip top | top notch | tickety boo | golden | gucci | solid | dope | wicked | epic | bril | luvly | lovley | perfick | prefect | gr8t | kool | coolio | okey | marvy | heavenly | spiffing | first (class|rate) | bonza  | good good | cushty | sweet as
  not: >-
    not | dont | do not | doesnt | does not | didnt | isnt | arent | wont | will not | wouldnt |
    cant | cannot | can not | never
  visit: >-
    appointment* | appt | appts | apt | booking | bookings | visit | visits | reservation | slot |
    session | consultation
  doctor: >-
    doctor | doctors | dr | doc | gp | physician | specialist | dentist | therapist | clinician
  person: >-
    human | humans | person | operator | agent | receptionist | someone | somebody | manager |
    staff | representative | reception | front desk | human being | member of staff | admin
  want: >-
    want | wanna | need | would like | id like | like | would love | id love | am looking |
    im looking | wish | hoping
  offspring: >-
    son | sons | daughter | daughters | child | childs | boy | girl | stepson | stepdaughter |
    grandson | granddaughter | grandchild | nephew | niece | eldest | youngest
  minor: >-
    baby | babys | toddler | infant | newborn | kid | kiddo | little (one|boy|girl) | teenager |
    teen | minor
  adult: >-
    mother | mothers | mum | mums | mom | moms | father | fathers | dad | dads | wife | wifes |
    husband | husbands | partner | friend | sister | brother | grandmother | grandma | granny |
    grandfather | grandpa | grandad | aunt | uncle | colleague | boyfriend | girlfriend |
    neighbour
  subject: >-
    i | we | you | u | it | there | that | this | he | she | they | the | my | your | a | an | dr |
    doctor
  detail: name | time | date | day | doctor | service | surname | spelling
  thanked: >-
    all [of] (your|the) (help|efforts) |
    (your|the) [(kind|quick|fast|speedy|prompt|great)] (help|time|patience|assistance|trouble|kindness|reply|response|support|service|effort|efforts) |
    (sorting|arranging|organising|organizing|doing|booking|scheduling|setting|finding|checking|confirming|handling) [(it|that|this|me|one|everything|us)] [(up|out|in)] [for (me|us)] |
    (fitting|squeezing|getting|slotting) (me|us|him|her) in | helping [(me|us)] [out] | getting back to me |
    being so (quick|helpful|kind|patient) | everything | asking
  ill: >-
    ill | i will | well | we will | im going to | im gonna | i am going to
  dear: >-
    love | luv | hun | hon | pal | buddy | bud | darling | dear | mate | m8 | boss | chief | bro | dude | man | sis | pet | duck | chick | babe | doc | team | guys | my (dear|friend|love|lovely) | x | xx | xxx | xo
  slot: >-
    (that|this) [(same|very)] (one|time|<visit>|option|spot|day|date) | the <visit> | it | that | this
  details: >-
    [(the|my|our|his|her|both|all [the]|your)] (name|names|time|day|date|<doctor>|details|info|price|address|spelling|number|timing) [and [the] (name|time|day|date|<doctor>|place)]

answer:
  "yes":
    - >-
      yes | tickety boo | yeah | yea | yeh | yep | yup | yas | ya | yah | ys | yse | yeas | yesh | positive |
      indeedy | (without [a]|no) doubt | 100 $ | 10 4 $ | granted | yeap | yeppers | yessir | ye |
      yess | mhm | righto | totally $ | aye | y | k | kk | sure | sure thing | for sure |
      of course | certainly | absolutely | definitely | indeed | exactly | precisely | affirmative |
      uh huh | okey dokey | okie | alrighty | roger [that] | you bet | by all means | gladly |
      why not
    - >-
      yh | yeh yeh | yea yea | yepp | yup yup | yarp | oki | okay dokay | (okey|okie|oki|okay) (doke|dokie|doki|dokey) | kay | okk | ofc | deffo | defo | yus | yeeah | right o
  agree:
    - "[<its>] [<very>] [<very>] <good> [(for|with|by|to) (me|us)]"
    - >-
      ([<it>] [<very>] (works|suits|fits)|(<it> [(will|would|should|does|is going
      to)]|thatd|itd|itll|thatll|will|would|should) [<very>] (work|suit|fit)) [(me|us)] [out]
      [<very>]
      [(well|<good>|perfectly|nicely|best|better|wonderfully|beautifully|splendidly|excellently)]
      [(for|with) (me|us)]
    - >-
      [i] [do]
      (confirm|confirmed|agree|agreed|accept|accepted|approve|approved|consent|concur|affirm|verify|verified)
      [<it>] [[the|my] <visit>] |
      <its> [<very>] (confirmed|agreed|settled|a deal|a date|a yes|it|the one|the plan|a plan|a
      fact|a go|the case|so|correctly noted) |
      confirming
    - >-
      go ahead [with <it>] | go for it | go on | proceed | carry on | continue |
      [lets] do (it|that|this|so) | please do | do please | lets go [with <it>] | deal | done |
      all set | make it so | (thatll|<it> (will|would|should)) do [(nicely|fine|it)] |
      [<it>] makes sense | [<it>] checks out |
      <its> (a|an|the) [<very>] <good>
      (time|one|day|date|slot|choice|idea|plan|option|details|information|info|fit|answer|<visit>) |
      <its> my (request|preference|choice|wish) | <its> (as it should be|how i (want|like) it) |
      i like the sound of (it|that) | go right ahead | (youre|you are) <very> (right|correct) |
      ^ <good> (choice|idea|plan|stuff|job|work) | <its> the ticket | i can (make|do) (it|that) |
      make it (happen|official) | make it $ | bingo | [<its>] good to go | right you are |
      <its> the (<visit>|time|slot|day) [i (want|wanted|need|asked for)] | you nailed it |
      you (heard|understood|got) [(me|it|that)] (right|correctly) | (youre|you are) not wrong |
      <its> not (wrong|false|incorrect) | (im|i am) (in|down|on board) $ | permission granted |
      (get|have) (it|that) (done|booked|scheduled|confirmed) |
      [<it>] meets my (needs|requirements) | cool beans | right on | i would (like|love) (it|that) |
      [<it>] (fits|matches|works|suits) [(in|into|with|for)] my
      (schedule|plans|calendar|diary|needs) |
      (thats|that is) [<very>] better | (i have|ive) no (objection|objections|complaints) |
      you (have|got) (everything|it all|all of it) (right|correct) |
      <good> (as stated|on all counts|enough) | (im|i am) [(pretty|quite)] sure | thatll work |
      sounds like a plan | very well
    - >-
      (you|youve) [have] got (it|that) [right] | you have it right |
      (youre|you are) (right|correct) |
      [<its>] [<very>] what (i (want|wanted|need|needed|asked for|said|meant|requested|had in
      mind|would like)|id like|(im|i am|i was) (looking|asking|hoping) for) |
      (im|i am) [<very>] (happy|fine|good|ok|okay|satisfied|pleased|comfortable) with <it> |
      (ill|i will|id) take (it|that|that one) | i (like|love) (it|that) | i (would|do) $ |
      id (like|love) (that|to) $ | count me in |
      <want> to (confirm|go ahead|proceed|accept|take it) |
      (it|that|they) [(<very>|sure)] (is|does|will|would|are) $
    - >-
      no (problem|problems|worries|objection|objections|changes|complaints|issues|mistakes)
      [(needed|there|at all)] |
      (couldnt|could not) be better | (wouldnt|would not) change a thing | not a problem |
      nothing to change | no need to change anything | dont change anything | cant wait
    - >-
      (you|youve) [have] (got|have|gotten) <it> [<very>] (right|correct|down|correctly) |
      (you|youve) [have] (understood|understand|heard) [(me|it|that)]
      (perfectly|well|correctly|right) |
      [<its>] [<very>] what (im|i am|i was|were|we are) (after|wanting|thinking|needing) |
      [<its>] [<very>] what we (want|wanted|need|needed|asked for|discussed|agreed) |
      <its> [<very>] the [<good>] (<visit>|one|time|slot|day|date|<doctor>) [that] (i|we)
      (want|wanted|need|would like|asked for|chose|requested|prefer) |
      <its> my (intention|intent|plan|understanding|decision) |
      <its> (a|an) <good> (statement|summary|description|assessment|arrangement) |
      (thatll|<it> (will|would|should)) do (me|us) [(nicely|fine|well)] |
      [<its>] (a|an) [(great|big|huge|real)] help | [<its>] [<very>] appreciated |
      (im|i am|we are|ill be|i will be) (free|available) (then|at that time|that day) |
      (i|we) can (come|be there|attend|manage) (then|that|at that time) |
      (i|we) (can|could) (work|live|go) with (it|that) |
      (ill|i will|we will) go (with|for) (it|that) |
      (im|i am|we are) [(all|totally)] (for it|set|ready|agreeable|in agreement) |
      (im|i am|id be|i would be) [<very>] (happy|glad|delighted|pleased) (to|with <it>) $ |
      you (have|got) my (approval|permission|consent|confirmation|blessing|go ahead) |
      (i give|giving) [you] (my|the) (approval|permission|consent|go ahead) |
      (green light|thumbs up|seconded) | (nothing|nothings) [is] (wrong|amiss|incorrect) |
      [i] (see|have|found) no (errors|mistakes|problems|issues|problem) [with <it>] |
      [i] (dont|do not) (see|have) (any|a) (errors|mistakes|problems|issues|problem|objections)
      [with <it>] |
      (cant|cannot) (argue with <it>|complain) |
      <it> [<very>] (matches|lines up|adds up|covers it|sums it up|does it|does the (trick|job)) |
      (<it> (will|would|should)|thatll|itll) (be it|do the (trick|job)) |
      (lets|let us) (proceed|go ahead|go for it|confirm [<it>]|roll) | (keep|keeping) going
    - >-
      (<its>|(we|you) (have|got)) a (winner|deal|go|match|keeper) |
      [<very>] (happy|pleased|satisfied|content) with <it> | [<its>] <good> news |
      (sounds|looks|seems) like <it> (is|are) [<very>] <good> | <good> (got it|noted|understood) |
      <good> [(on|at|from)] my (end|side)
    - >-
      [lets] (get|have) (it|that|this|me|us) [all] (booked|sorted|scheduled|confirmed|locked) [in] |
      <its> [<very>] (the|what|when) [(time|day|slot|one|<doctor>)] (i|we) (was|were) (hoping for|after|looking for|thinking [of]) |
      [<it>] (fits|works|suits) [(well|nicely|perfectly)] [in] (around|with) (work|school|(the|my) (school run|shift|shifts|day|commute|lunch break|kids)) |
      (couldnt|could not|cant) (ask|wish) for (better|more) | (just|exactly) the (job|thing|ticket) |
      (thats|that is) me (sorted|happy|booked) | (im|i am) (sold|game) $ | sign me up | lock it $ | (good|fine|ok) by (me|us) |
      (i|we) can (defo|deffo|definitely|certainly) (make|do) (it|that)
    - >-
      [(<ill>|id|i would|we would|let me|lets)] (take|grab|accept|book|go with|go for|stick with) <slot> [then] $ |
      (<ill>|let me|lets) have <slot> [then] $ |
      (id|i would|we would|wed|i|we) (like|love|want) <slot> | lets (do|say|go with|go for) (monday|tuesday|wednesday|thursday|friday|saturday|tomorrow|<number>) | will do $ | can do $ |
      (everything|everythings) [(is|looks)] [(spelled|spelt|written)] [<very>] <good> |
      <slot> [(will|would|should)] [<very>] (work|works|suit|suits|do|does) [(me|us)] [(both|all)] [(fine|nicely|well|perfectly|great|a treat|down to the ground)] |
      [<it>] (works|suits) [(me|us)] (a treat|like a charm|down to the ground|both) | <slot> (it is|is (mine|ours)) $ |
      fire away $ | crack on $ | (hit|press) (it|confirm|go) $ | (send|ship) it $ | lets (roll|rock|get (it|this) done) | youre on $ | you got (it|yourself a deal) |
      (thatd|that would|itd|it would|thatll|that will) be (a (big|great|huge) help|a godsend|much appreciated|the one) |
      (im|i am|we are|were) [<very>] (up for (it|that)|good to go|okay with <slot>|ok with <slot>|fine with <slot>|happy with <slot>) |
      (no|not a) (issue|bother|prob|probs|dramas) [(there|at all|with <slot>)] | (nothing|no need) to (correct|amend|fix|add) |
      (i|we) can (make|do|manage) <slot> | (ill|i will|we will) be there (then|for sure|with bells on) | consider it (done|confirmed)
    - >-
      (i|we) can make (it|that|this) work | (dats|thts|thas|tats) <good> | [the] (day and time|time and (day|date)|date and time) [(is|are)] <good>
    - >-
      (ok|okay|yes|yeah|yep) go $
  filler:
    - >-
      please | kindly | then | well | so | oh | ah | just | now | again | too | also | really |
      very much | a lot | a bunch | a million | a ton | so much | sir | madam | maam | alot |
      as well | before i forget | just so i know |
      (one|a|another|one more|one last|quick) (question|thing) $ |
      <its> all i (need|needed|want|wanted) | for now | okay then | mate | dear | for (me|us) |
      for (that|this|your help|the help|helping) | [the|my|this|that] <visit> | it | that | this |
      at | on | the | for | is | sorry | excuse me | by the way | btw | i said | as i said |
      you can | you may | thats all | <it> (is|will be) all
    - >-
      (ill|i will|we will) see (dr|doctor)
    - >-
      pleas | plse | pleeze | plez
  harmless:
    - >-
      i | id | im | am | me | my | you | your | we | a | an | to | of | from | with | and | are |
      be | do | does | would | can | as | in | by | thats | its | those | these | all | everything |
      one | very | much | most | quite | totally | completely | perfectly | definite | big |
      enough | here | there
    - >-
      say | answer | reply | response | think | vote | believe | details | information | info |
      statement | time | date | day | help | sounds | seems | hell | heck
    - >-
      (have|must) to say | must say | (to|for) (your|that|the) question |
      (like|love|want|need) (it|that|this) |
      [that] i (want|wanted|need|needed|asked for|requested|chose|picked|had in mind) |
      as (stated|discussed|requested|planned|agreed|described|is) |
      you (said|have|stated|mentioned) $ | for my (reference|records) | (glad|happy) to |
      in that case | in fact | on all counts | (on|from) my (end|side) | about (it|that) |
      (with|for) my (schedule|plans|calendar) | ill confirm that
    - >-
      got it | understood | noted | summary | fact | oh my | wow | yay | phew |
      hooray | man | guys | folks | buddy | assistant | bot | exactly as | such | course | us | our
    - >-
      sharp | on the dot | (it|that) is then |
      (time|day|date|name|<doctor>) (is|are) | both | whole | the lot
    - >-
      (<details>|names|times|dates) [(is|are|look|looks)] [(spelled|spelt|written)] [<very>] (right|correct|fine|good|ok|okay) $
  book:
    - >-
      [<want> [you] to] (book|schedule|reserve|arrange|finalise|finalize) [(me|us|him|her|<it>)]
      [in] |
      (sign|set) (me|us|him|her|it) up |
      (put|pencil|lock|fit|get) (me|us|him|her|it|that) (down|in) | (make|get) (a|an|the) <visit> |
      go ahead with the <visit>
    - >-
      lets (book|schedule|reserve|finalise|finalize) [<it>] [in] |
      [lets] (put|pencil|lock|pop|slot|write) (me|us|it|that|this) (down|in) |
      [lets] (finish|complete|make|place|submit|process|secure|set up|lock in) (the|my|this|that)
      <visit> |
      [lets] set (it|that|this) up | (get|have) me (booked|scheduled) [in]
    - >-
      book (away|it up) | [lets] (put|push|send|run) (it|that|this) through  |
      (stick|pop|put|get) (me|us|it|that) (in|on) [the] (diary|system|books|book) | (stick|jot|mark|count) (me|us) (in|down) | get (it|that|me|us) in $
  move:
    - >-
      reschedul* | resched | rebook* | rearrang* | postpone* | move |
      (push|bring) [(it|that)] (back|forward) | (change|shift|switch|swap) (my|our) ... <visit>
  cancel:
    - >-
      cancel | cancell* | canceling | canceled | call (it|that) off | call off | unbook |
      (delete|remove|drop|scrap) (it|(my|the|our) ... <visit>)
  "no":
    - >-
      no | nope | nah | naw | nay | aint | bad | inaccurate | untrue | false | inconvenient |
      impossible | a mistake | n | negative | no way | wrong | incorrect | <not> |
      [<its>] not [<very>] <good> | (absolutely|definitely|certainly|of course) not | yeah no $ |
      (keep|leave) (it|that|(my|the) <visit>) [as (is|it is)]
    - >-
      <not> [want to|need to] (book|cancel|move|reschedule|confirm|agree|work|suit|do (it|that)|go
      ahead|proceed) |
      no need [to (book|cancel|move)] | ive changed my mind | [i] changed my mind |
      [i] (decline|refuse) | (ill|i will) pass | no good
  change:
    - >-
      change | changed | switch | swap | instead | rather | prefer | make (it|that) _ | cheaper |
      sooner | closer | (female|male|woman|lady|man) <doctor> |
      (have|see|want|with) a (female|male|woman|lady|man) | i meant | (should|must) be |
      (a different|another|other|different)
      (<detail>|<doctor>|slot|one|week|location|office|branch|clinic|number|place) |
      nearer | lower | amend | correction | (update|fix|correct) (the|my) |
      correct (it|that|this) $ | wrong (time|date|day|doctor|service)
    - >-
      (someone|somebody|anyone|anybody|something|anything|somewhere|one) [(a bit|a little|thats|who
      is|whos)] (more|less|better|different|older|younger|quicker|shorter|longer) [_] |
      (be|make it) [(a bit|a little)] (shorter|longer|quicker|faster|online|remote|virtual) |
      (video|phone|online|virtual|remote|home) (call|visit|consultation|appointment) |
      (what|which|any) other <doctor>
    - >-
      (can|could) (dr|doctor) _ (see|do|take) (me|us|it|him|her)
    - >-
      (number|phone|address|name|surname) [(is|has|was)] [(my|the|an)] (old|changed|outdated|out of date|different|new)
  condition:
    - >-
      if | only if | provided | providing | as long as | so long as | unless | assuming |
      on condition | depends | depending | only | except
  noted: ok | okay | k | kk | right | fine | alright | all right | alrighty | righto | fair enough
  parting: bye | goodbye | good bye
  doubt:
    - >-
      maybe | perhaps | possibly | probably | not [(so|quite|really|too|entirely)] (sure|certain) |
      unsure | i (guess|suppose) [so] | [i] (dont|do not) know | dunno | undecided | who knows |
      no idea | hard to (say|tell) | might | idk | hmm | hm | umm | um | erm | not yet | hold on |
      hang on | wait [a (sec|second|minute|moment)] $ | why | who (said|asked|says|told) |
      are you (sure|serious|kidding|joking) | too (expensive|much|far|pricey|late|early|soon) |
      yeah right | as if | (price|cost|discount|know|check|that|it) first $ |
      (i have|ive got|i got) [(a|one)] question | (im|i am) (good|fine|ok|okay) [thanks] $ |
      thanks anyway | good to see you | i think so | before i (say|confirm|book|agree|decide) |
      (one|a) (sec|second|moment) $ | give me a (minute|moment|sec) | well see
    - >-
      (let me|lemme|ill|i will|i need to|i have to|need to|i should|i must) [(first|just|double)]
      (think|check|ask|see|consider|look|confirm $|confirm (with|later|tomorrow)|decide|talk
      to|speak to|consult) |
      (ill|i will|let me) (get back|come back|let you know|tell you) | think (about it|it over) |
      (decide|confirm|answer) later
    - >-
      ^ (yes|yeah) (hello|hi) $ | (im|i am) (torn|on the fence|in two minds) | sort of | kind of $ |
      kinda | (almost|nearly|mostly|partly|half) (right|correct) | in (theory|principle) |
      tentatively | provisionally | hopefully | (ill|i will) try | not necessarily
    - >-
      lets (see|think|check|wait) | i (think|believe|hope) $
    - >-
      ^ (ok|okay|k|right|fine|alright) [then] whatever $ | <good> for now $ |
      (im|i am|we are) [still] (here|there|listening|waiting) $ | (thats|that is) enough $ | ^ (ok|okay|right|alright) enough $ |
      (one|some) day $ | (i|we) (got|received|saw|read) (your|the) (message|text) | (ok|okay|yes) (and|so) $
    - >-
      take it from (here|there) | (take|taking) (my|our|some) time | in (a|one) day $
    - >-
      i see $ | (good|nice) to know
  but: but | however | though | although | actually
  ignore: >-
    cancel [(the|my)] (reminders|notifications) |
    if (possible|you can|you could|you dont mind|you please) | right (now|after|away|ear|eye|side) |
    good (morning|afternoon|evening|day|night|bye) | (ill|i will) see you |
    (i|id) [would] rather not | prefer not | (dont|doesnt|do not|does not) (mind|care|matter) |
    (dont|do not) forget | (a|an|the|some|more|your|their) <good> _ | how (good|nice|convenient)
  pleasantry: >-
    (thanks|thank (you|u)|thankyou|thx|ty|ta|cheers|grateful) [((so|very) much|a lot|ever so much)]
    [again] for <thanked> [(today|so (quickly|fast|soon)|at [such] short notice|with (this|that))] |
    (youve|you have) been [(very|so|most|ever so|really)]
    (kind|helpful|patient|great|wonderful|lovely|a [(great|big)] help) |
    (youre|you are|thats|that is) [(very|so|most|too)] (kind|helpful) [of you] |
    (youre|you are) (a (star|gem|lifesaver|legend)|an angel|the best) | [god] bless [you] |
    ^ (love|luv|hun|pal|buddy|darling|my (dear|friend|love)|x|xx|xxx) $ |
    (love|luv|hun|pal|buddy|darling|x|xx|xxx) $ |
    (sorry|apologies) (for|about) (the|my) (delay|wait|confusion|(slow|late|delayed)
    (reply|response|answer)) |
    sorry [i] (was (driving|busy|at work|in a meeting|on the phone|asleep)|missed (this|that|your
    message)|(just|only just) saw (this|it|your message)) |
    (ill|i will|ive|i have) (put|pop|write|written|add|added|mark|marked|note|noted) (it|that)
    [down] (in|on|to) (my|the) (diary|calendar) |
    nothing (else|more|further) [(needed|to add|for now|today|from me)] |
    (i|we) (dont|do not) need anything (else|more) | no (other|more|further) questions |
    as far as i can (see|tell) | (im|i am) (going to|gonna) (say|go with) |
    (id|i would|ill|i will) (have to say|go with) |
    (all the best|best wishes|kind regards|regards) | (cant|cannot) thank you enough |
    (i|we) (wont|will not) (be late|forget) | (ill|i will) be on time |
    (whenever|when) (youre|you are) ready | (what|thats) a relief |
    [(im|i am|i)] (look|looking) forward to (it|(meeting|seeing) (you|him|her|the <doctor>)|the
    <visit>) |
    (you|youve|you have|that|this) (made|make) (it|this|that|things|my day) [<very>] [(easy|simple|painless)] |
    (that|this|it) was [<very>] (easy|quick|painless|simple|fast|helpful) | (great|excellent|brilliant|good|amazing) service |
    (have|enjoy) (a|the|your) [(good|nice|great|lovely|wonderful|blessed)] [rest of (your|the)] (day|evening|week|weekend|afternoon|morning|night) |
    <ill> (take|book|get|arrange|ask for) [(the|a|some)] (day|morning|afternoon|time) off [work] $ |
    <ill> (let|tell) (my|the) (<adult>|<offspring>|boss|work|school) [know] $ | <ill> let (work|him|her|them) know $ |
    my (<adult>|<offspring>) (will|can|is going to|is) (drive|driving|bring|bringing|take|taking|drop|dropping) (me|us) [(off|in|there|over)] $ |
    <ill> (get|take|catch) (a|the) (taxi|cab|bus|train|tube) $ | <ill> (drive|walk) [(over|in|there)] $ |
    <ill> (bring|have) (my|the) (id|passport|documents|results|letter|referral|notes|paperwork|card|records) [(along|with me|ready)] $ |
    <ill> (come|arrive|be there|get there) (on time|in good time|(a bit|a little|a few minutes|nice and) early) $ |
    <ill> set (a|an|my) (alarm|reminder) $ | [(its|thats|it is)] in (my|the) (diary|calendar) [now] $ |
    (as|because|since|cos|coz) (im|i am|we are) (off [work]|free|not working|nearby|in town) [(then|anyway|that day)] |
    (its|thats|it is|that is) my day off [anyway] $ |
    (finally|at last|thank (god|goodness)|lovely jubbly|woohoo|woo|haha|lol|yippee) $ |
    (im|i am|were|we are) [<very>] (grateful|relieved|thankful|chuffed|thrilled) $ | i owe you [one] $ |
    [i] hope (the|this) <doctor> can (help|sort it) [(me|us|out)] $ |
    (no|nothing) (changes|to add) from (me|us) $ |
    <dear> [<dear>] [<dear>] $ |
    (thanks|thank (you|u)|thx|ta|cheers) (a (mil|million|ton|bunch|lot|heap)|heaps|loads|tons|muchly|ever so [much]|v much|vm|in advance|once (again|more)|again|to you [too]) |
    (ta|thanks) (ra|ta) | (nice|good) (one|work|job) $ | (your|youre|you are) (welcome|brilliant|amazing|great|fab|a diamond|a treasure) |
    (merry christmas|happy (new year|holidays|easter)|stay (safe|well|warm)|keep well|be well|speak soon|talk soon|catch (you|ya) (later|then)|cya|ttfn|toodles|cheerio) |
    (sorry|apologies) (for|about) [all] (the|my) (questions|messages|fuss|hassle|bother|trouble|back and forth) |
    <ill> bring (him|her|them) [(in|along|over)] $ | [(im|i am|so)] (glad|pleased|relieved) (you|u) (had|have|found|could find) (something|a slot|space|room|one) [so (soon|quickly)] |
    [i think] (that|this) covers (everything|it [all]) $ | actually $

asking:
  opens:
    - >-
      what | whats | which | when | whens | who | whos | why | how | hows |
      (does|did|is|are|will|would|should|shall|must|am|isnt) <subject> |
      (do|dont|have) (i|we|you|u|they) | do (the|your) | has (he|she|it|the) | ^ (is|are|does) |
      any chance | can they | (in|at|on|to|for) (which|what) | any idea
  may: >-
    (can|could|may) (i|we|you|u|it|he|she|my) | (is it|would it be) (possible|ok|okay|alright) |
    (what|how) about
  tell: >-
    [(can|could|would|will) (you|u)] [(please|also)] (tell me|(i was|im|i am) [(also|just)]
    wondering|let me know|send me|give me (the|their|your)|remind me (of|what|where|how)) |
    i (<want>) [to] know | id like to know | [i was|just|im] wondering | i wonder |
    (can|could|may) i [also] (get|have) (their|your|his|her) |
    (id|i would|i) [also] (like|want|need) to (know|find out|ask|check) | do you know |
    (im|i am) curious
  needs: >-
    (need|want) | check | ask | look up | confirm | (id|i would) [also] like | ill [also] need |
    (get|give|send|text|find|show) me | provide | share | send | find [out]
  whether: if | whether
  anywhere: (how|hw) (much|long|many|far) | where | wheres | whereabouts | what (is|are) | whats
  joins: and | also | plus | or
  continues: and | (what|how) about | same for
  ignore: >-
    what i (want|wanted|need|needed|asked|said|meant) | why not |
    (it|that|this|he|she|there|everything|time|date|answer) (is|will|would|does|should)
    (<subject>|what) |
    thats what | is (my|the) answer | (seems|sounds|exactly|just|precisely) [(like|as)] what |
    what (im|i am|i was|id) | (whichever|whatever|whoever|whenever) |
    (thatd|that would|it would|that will) be
  please: >-
    (can|could|would|will) (you|u)

topic:
  price: >-
    (how|hw) much | howmuch | price | prices | pricing | pricelist | cost | costs | fee | fees |
    charge | charges | expensive | rates | what (do|will|would) i (pay|owe)
  address: >-
    address | location | located | directions | postcode | whereabouts |
    where [exactly] (are (you|u|they)|is (it|that|he|she|(the|your|their)
    (clinic|office|practice|surgery|place))|(do|should) i (go|come)|can i find
    (you|them|him|her|it|the (clinic|office|practice))|you are|they are|it is) |
    wheres (that|it|(the|your) (clinic|office|practice)) |
    (get|getting) (there|to you|to the clinic) | find you |
    (which|what) (street|road|city|town|area) | ^ where $
  hours: >-
    (opening|working|business|office|your) (hours|times) | ^ hours |
    (you|u|clinic|they|it) [(still|guys)] (open|close|closed|shut|opens|closes) |
    you work (on|at|weekends|sundays|saturdays) | open (on|until|till|late) | closing time
  phone: >-
    number | phone | telephone | contact (info|information) |
    (your|their|his|her|the|clinics|clinic) [(phone|contact|telephone)] number |
    (your|their) (phone|contact|contacts) [(details|info|information)] |
    (phone|contact|telephone) (number|details) | (what|which) number |
    (i|to) (call|phone|ring|contact|reach) (you|them|him|her|the (clinic|office|<doctor>))
  doctors: >-
    who is (better|best) | (who|which one) (do|would) you recommend |
    (which|what) <doctor> | who (are|is) (the|your) | whos (the|your) |
    (your|list of) (doctors|specialists) | who works | who (will|would) (i see|see me|i be seeing)
  services: >-
    services | (what|which|your|list of) (services|treatments|procedures) |
    what do you (offer|do|treat) | do (you|they) (do|offer|provide|perform)
  duration: how long [(does|will|is|would)] | how much time | duration | how many minutes
  wiki: >-
    park | parking | insurance | insured | prepare | preparation | (to|i) bring |
    bring (anything|my|any) | documents | passport | card | cards | cash | wheelchair | referral |
    receipt | refund | policy | discount* | fasting | wifi | results | rating | ratings | rated |
    reviews | speciality | specialty | (late|cancellation) fee | sick note | (eat|drink) before* |
    reminder | lift | elevator | come (along|with me) | accompany |
    (can|could) i [still] (cancel|move|reschedule|change) [it] (later|afterwards|if|for free) |
    (fee|charge|charged|pay|penalty) [me] (for|to|if i) (cancel|cancelling|canceling|cancellation*|miss|missing|reschedul*|a missed|late cancel*) |
    [do (you|they) (do|offer|provide)] (home|house) (visits|calls) | (bus|buses|tube|train|station)
  ignore: >-
    (my|our|no|booking|reference|wrong|this|that|new|same) [(mobile|phone|contact|telephone)]
    (number|phone) |
    [the] number (one|two|three|<number>) | (by|on the|over the) phone |
    phone (me|call|appointment|consultation) | my address | a number of |
    bring (my|our) (<offspring>|<minor>|<adult>)

want:
  visit:
    - >-
      <want> [to] (see|visit|come|be seen|get seen|get checked|have (a|an)|get (a|an)) |
      <want> (a|an) | (an|a|any|new|another) <visit> |
      (can|could|may) (i|we) (come [in]|see|be seen|(get|have) (a|an)) | available | availability |
      openings | (any|anything|something) (free|open) | free (times|slots|time) | [any] slots
  existing: >-
    (my|our|his|her) [(other|existing|old|current|previous|next|upcoming)] <visit> |
    (my|our) ... <visit> | i (already|have) booked |
    (i have|ive got|i got|we have|i had) (a|an) <visit>
  keep: confirm* [(the|my|this|that)] <visit> | see (you|u|ya) | looking forward
  date: (on|for) the <number>
  visits:
    - >-
      (when|what time|what day) (is|was) my ... <visit> | whens my |
      when am i (booked|due|coming|seeing|scheduled) |
      (do|have) i [still] (have|got) (a|an|any) ... <visit> |
      (show|list|check|see|what are) [me] my [upcoming] <visit> |
      ^ my (appointments|bookings|visits) $ | am i [still] booked |
      what (have i|did i) (booked|book)
  human:
    - >-
      (talk|speak|chat) (to|with) [(a|an|the|your|some)] [(real|live|actual)] <person> |
      (real|live|actual) <person> | (get|give|connect|transfer|put|pass) me ... <person> |
      ^ [a] (human|operator|agent|receptionist|person) [please] $ | (call|ring|phone) me [back] $ |
      <want> (a|an) (human|person|operator)
  ignore: >-
    go for the <number> |
    (dont|do not|no) (want|need) [to] [(talk|speak)] [(to|with)] [(a|an|the)] <person> |
    (service|services|treatment|treatments) [(is|are)] available |
    are you [a] [(real|live|actual)] <person> | is this [a] [(real|live|actual)] <person> |
    am i (talking|speaking|chatting) (to|with) [a] [(real|live|actual)] <person>

cue:
  greeting: >-
    hi | hello | hey | hiya | howdy | greetings | (hi|hello|hey) there |
    good (morning|afternoon|evening|day)
  thanks: >-
    thank (you|u) | thanks | thankyou | many thanks | cheers | ty | ta |
    [(much|i)] [really] (appreciated|appreciate (it|that|(your|the) help)) | much obliged |
    thanx | thnx | thnks | thanku | thank yous | tysm | tyvm | tq | fanks | thx u
  goodbye: >-
    bye | goodbye | good (bye|night) | [(ill|i will)] see (you|ya|u) [(then|there|soon|later)] |
    have a (good|nice|great|lovely) (day|one|evening|weekend) | take care |
    looking forward [to it]
  about_bot: >-
    (are you|r u|are u|is this|am i (talking|speaking|chatting) (to|with)) [(a|an)]
    [(real|live|actual)] (bot|robot|chatbot|machine|ai|human|person|real|automated|computer) |
    who (are you|is this|am i talking to) | what (are you|can you do) $ | what can you help |
    (whats|what is) your name | how does this work
  angry: >-
    fuck* | ffs | wtf | bullshit | (is|of) shit | (youre|you are) not (listening|helping) |
    (third|3rd|fourth|fifth) time (im|i am|ive|i) (asking|asked|ask|telling|told) | useless |
    stupid | idiot* | moron* | pathetic | ridiculous | outrageous | unacceptable | disgrace* |
    furious | fed up | (im|i am) [<very>] (angry|annoyed|livid) | waste of [my] time |
    wasting my time | (terrible|awful|worst|horrible|appalling) (service|clinic|bot) |
    (make|file) a complaint | want to complain | sue you
  never_mind: >-
    never mind | ^ [ill] leave it $ | <not> (need|want) anything $ |
    nevermind | nvm | forget (it|that|about it|the whole thing) |
    (dont|do not) bother | scrap that | [ive] changed my mind | not interested |
    (dont|do not|no longer) (need|want) (it|one|to book|an appointment) [(anymore|any more)] |
    start (over|again) | ill (book|do it) (later|another time) | stop (this|booking)
  repeat: >-
    (say|send) (that|it) again | repeat | come again | pardon | what did you (say|ask) |
    (didnt|dont|did not|do not) (understand|get (that|it)|catch that|follow) | what do you mean |
    what were the (times|options) | once more
  other_times:
    - >-
      none [of (those|these|them|the times|that)] [(work|works|suit|suits) [for] [me]] |
      neither [of (those|these|them)] [(work|works|suits)] |
      (those|these|they) [times] (dont|do not|wont|will not) (work|suit) |
      (any|some) other [(time|times|day|days|slots|options)] |
      (other|more|different) (times|options|slots|days|dates) |
      (another|a different) (time|day|date|slot) | (anything|something|what) else |
      nothing (suits|works|fits) | cant (do|make) (any|either|those|these)
  any_doctor: >-
    (any|either|whichever) [available] <doctor> | anyone | anybody | whoever |
    (dont|doesnt|do not|does not) (mind|care|matter) (who|which <doctor>)
  other_doctor: >-
    (another|different|other) <doctor> | (someone|somebody|anyone|anybody) else $ |
    (change|switch) [the] <doctor> | wrong <doctor> | (female|male|woman|lady) <doctor>
  other_visit: >-
    (my|the) other (visit|appointment|booking) | wrong (visit|appointment|booking) |
    not (that|this) (visit|appointment|booking) | not (that|this) one the one
  same_doctor: (same|usual|regular) <doctor> | same (one|person) as | as last time
  no_preference: >-
    (dont|doesnt|do not|does not) [really] (mind|care|matter) | no preference | whatever |
    whichever | whenever | any (time|day|one|branch|will do|is fine|of them) | anytime |
    either (one|is fine|works) | up to you | you (choose|pick|decide) | not fussed | all the same
  declines: >-
    (rather|prefer) not [to] [(say|share|answer|give)] |
    (dont|do not) want to (say|share|tell|give|answer) | (wont|will not) (say|tell|give) |
    none of your business | (its|thats|it is) (private|personal) | ill tell the doctor |
    skip [(it|this|that)]
  a_doctor: (see|visit|need|want|with|to|book|for) (a|the|my) <doctor> | [a] <doctor> <visit>
  for_self: >-
    for (me|myself) | me (too|as well) | (also|now) book me | myself |
    its me | (im|i am) the patient | (im|i am) an adult
  for_offspring: >-
    (both|two|three|2|3|all) [of] [(my|our|the)] (sons|daughters) | twins |
    (my|our) [(little|young|eldest|youngest|older|younger|teenage|<number> (year|years|yr) old)]
    <offspring> |
    for [a|the] (son|daughter) | my <number> (year|month) old |
    (im|i am) _ (mum|mom|mother|dad|father)
  for_child: >-
    <minor> | (both|two|three|2|3|all) [of] [(my|our|the)] (children|kids|boys|girls) |
    [for] (a|the) child | for children | children | kids | (my|our) child | my little <offspring> |
    under 18
  for_other: >-
    (my|our) [elderly] <adult> | for (someone|somebody) else | for (another person|a friend) |
    not for me $
  several_patients: >-
    (both|two|three|2|3|all) [of] [(my|our|the)] (children|kids|sons|daughters|boys|girls) | twins |
    (both|two) of us | (me|myself) and my (<offspring>|<adult>|<minor>) |
    my (<offspring>|<adult>) and (me|i|myself|[my] (<offspring>|<adult>)) |
    (two|2|three|3) (people|patients|appointments)
  back_to_back: >-
    back to back | one after (the other|another) |
    (right|straight|just|directly) after [(that|him|her|it|mine)] $ | consecutive | in a row |
    next to each other
  wrong_name: >-
    wrong (name|surname|person|patient) |
    (name|surname) is (wrong|incorrect|misspelled|misspelt|spelled wrong|spelt wrong) |
    names wrong | not my name | (misspelled|misspelt|spelled|spelt|got) my name [wrong] |
    (change|fix|correct) (the|my) name | typo in (the|my) name
  running_late: >-
    running [(a (bit|little)|<number> (min|mins|minutes)|about <number> (min|mins|minutes))]
    (late|behind) |
    (be|im|i am|were|we are) [(a bit|a little|bit|slightly|so|very|gonna be)] late |
    <number> (min|mins|minutes) late | stuck in traffic | (im|i am|been|got) (delayed|held up)
  coming: >-
    (ill|i will|well|we will|will|i shall) [definitely] (be there|come|attend|be coming) |
    (im|i am|we are) [still] coming | on my way
  not_coming: >-
    (cant|cannot|can not|wont|will not|unable to|not able to|wont be able to|not going to) (make
    it|come|attend|be there|be coming) |
    not coming
  waiting_list: >-
    (waiting|wait|cancellation) list | waitlist |
    (if|when) (something|anything|a slot|a time|one) (opens|frees|comes) up |
    if (someone|anyone|somebody) cancels
  stop: >-
    (dont|do not) (need|want) [(any|the)] reminders |
    stop (sending|messaging|texting|writing|the reminders|reminders|reminding) |
    no more (reminders|messages|texts) | (dont|do not) (message|text|contact|remind|write to) me |
    unsubscribe | opt out | (turn off|switch off|cancel) [(the|my)] (reminders|notifications)
  resume: >-
    (turn|switch) [the] reminders [back] on | (turn|switch) on [the] reminders |
    (resume|restart) [the] (reminders|messages) | send [me] reminders again | opt [back] in |
    resubscribe
  my_data: >-
    (copy of|export|send me|show me|download) [all] my [personal] (data|information) |
    what (data|information|info) do you (have|hold|keep|store) | what do you know about me
  erase_data: >-
    (delete|erase|remove|wipe) [all] [of] my [personal]
    (data|information|details|info|account|records) |
    forget (me|about me) | (delete|erase) everything
  ignore: >-
    (works|work|good|fine|great|perfect|ok|okay|convenient|better|best|suits) for me |
    repeat (visit|appointment|prescription) | (what|how) (if|happens if) ... late | too late |
    (do i|should i|to) (need|bring) anything else | (bring|know|need) anything else |
    (with|ask|to|from) my <adult> |
    my (<adult>|<offspring>)
    (recommended|told|said|says|thinks|suggested|sent|referred|complains|wants me|had|died) |
    not [for] (my|a) (<adult>|<offspring>|<minor>) | (had|having|expecting) a baby |
    i have [(two|three|2|3)] (kids|children) |
    (<doctor>|you|he|she) [(is|are)] running (late|behind) | be late for (work|school) |
    <not> [want [you] to] (stop|delete|erase|remove|forget|turn off|unsubscribe|be late|be running)
    ...

alone:
  repeat: what | huh | eh | again | sorry what
  no_preference: any | either | anything
  for_self: me | mine
  never_mind: quit | exit | abort
  resume: subscribe | resume

naming:
  self: >-
    my [(full|first|real)] (name is|names|name) | ^ [the] (name is|names) | ^ name |
    (im|i am) called | call me | under [the name [of]] | (the|in the) name (is|of|should be)
  maybe_self: im | i am | this is | its | it is
  patient: >-
    (his|her|their|[the] patients|[my|the] (<offspring>|<minor>|<adult>)) [full] (name is|names
    are|name|names) |
    (hes|shes|he is|she is|(<offspring>|<minor>|<adult>) is) (called|named) | [the] patient is |
    named
  maybe_patient: for | book | (hes|shes|he is|she is) | my (<offspring>|<adult>) is
  relative: >-
    (my|our) [(two|three|2|3|little|eldest|youngest|<number> (year|years|yr) old)]
    (<offspring>|<minor>|<adult>|children|kids|twins|boys|girls)
  guardian: >-
    (im|i am) (his|her|the|their)
    (mother|mum|mom|father|dad|parent|guardian|grandmother|grandfather) |
    (guardian|parent) is |
    ^ [(his|her|their|the)] (mother|mum|mom|father|dad|guardian|parent) [is]
  and: and
  ignore: mr | mrs | ms | miss | here | speaking | lol | blah | jr | test | nobody | unknown

catalogue:
  title: dr | doctor | doc | prof | professor
  choosing: with | see | to | at | prefer | the one with
  without: >-
    not | except | but not | (anyone|anybody|any doctor) but | other than | instead of |
    rather than | (dont|do not) (want|need|like) [to see]
  generic: a | an | the | my | and | of | <visit> | branch | clinic | one | general
  this: >-
    (is|does|will|would|for) (it|that|this) | (it|that|this) (is|will|would|costs) |
    (the|my|an|a) <visit>
  other: >-
    surgery | transplant | implant* | botox | massage | mri | x ray | xray | ultrasound | scan |
    vaccin* | filling* | whitening | removal | laser | blood (test|tests) | operation | injection* |
    braces | therapy

age:
  years: (year|years|yr|yrs|y) [old] | yo | y o | years of age
  months: (month|months|mo) [old]
  days: (day|days|week|weeks) [old]
  one: (a|one) year [(old|and a half)]
  old: (year|years|yr|yrs|y|month|months|mo|day|days|week|weeks) old | yo | y o | years of age
  before: >-
    (he|she|<offspring>|<minor>|<adult>|patient|who) is [(only|just|almost|nearly)] |
    (hes|shes|im|i am|whos) [(only|just|almost|nearly)] | age [is] | aged | turned
  born: born [(on|in)] | date of birth [is] | dob | birthday [is] | birth date [is]
  ignore: for | in | past | last | since | every | after
  adult: >-
    adult | grown [up] | grownup | (over|above|older than|past) (18|eighteen) |
    18 (+|plus|or over) | of age $ | not a (child|kid|minor|baby) | not under (18|eighteen) |
    pensioner | retired
  under: >-
    (under|below|younger than|less than|not yet|not over|not) (18|eighteen) | underage |
    not [yet] (an adult|grown up|of age)

health:
  symptom: >-
    pain* | hurt* | ache* | aching | sore | itch* | rash* | fever* | cough* | swollen | swelling |
    blocked | bleed* | dizz* | nause* | vomit* | headache* | earache | toothache | backache |
    migraine* | infection | infected | inflam* | lump | bump | spots | pimple* | acne | eczema |
    allerg* | runny | stuffy | congest* | snor* | sneez* | ringing | discharge | burning | numb |
    tired | fatigue | unwell | sick | (feel|feeling|am|im|is|been) ill | a cold | flu |
    temperature | insomnia | wart* | cant (hear|sleep|smell) | hearing loss | diarrh* | cramp* |
    stiff | blood pressure | anxiety | hoarse |
    (sleep|sleeping) (is|has been) (awful|bad|terrible|poor) | (trouble|problems|difficulty) sleeping | depress* | anxious | panic attacks |
    (feel|feeling) (low|down|hopeless|rough|awful|poorly|dreadful) | poorly | off colour | bunged up | playing up | verruca* | thrush | piles | heartburn | constipat*
  body: >-
    ear | ears | nose | throat | head | eye | eyes | skin | (my|his|her|lower) (back|hand|face) |
    neck | knee | knees | leg | legs | arm | arms | foot | feet | stomach | tummy | chest | tooth |
    teeth | shoulder | tonsil* | sinus* | scalp | ankle | wrist | mole | moles
  own: my | i | im | ive | me
  theirs: he | she | his | her | hes | shes | their
  ignore: sick (note|leave) | sick of

common: >-
  a able about above after afternoon again ago all almost alone already always am an another answer
  any anything anyway anywhere are around as ask asked asking away back bad be because been before
  being best better between big bit both bring busy buy by call called came can care check child
  choose clinic close come coming could couple date day days did different do does doing done down
  during each earlier earliest early else end enough even evening ever every everyone extra far fast
  feel feeling few find first free from front full get getting give go going gone got guys had half
  happen happy has have having he hear help her here him his home hope hour hours how i idea in
  including included info information into is issue it its keep kind know last late later least
  leave left less let like little live long look looking lost lot made make many matter me mean
  might mind minute minutes money month more morning most much must my name near nearest need needs
  never new next night no none normal not nothing now number of off office often old on once one
  online open option or other our out over own paid pay people per person phone place please point
  possible problem put question questions quick quickly ready real reason regular routine said same
  say second see seen send service she should show since small so some something sometime soon
  soonest speak standard start still stop such take takes talk tell than that the their them then
  there these they thing things think third this those through time times to today told tomorrow
  tonight total treatment tried try trying two three four five six seven eight nine ten under until
  up urgent us use used usual usually wait waiting want wanted was way we weather week weekend weeks
  went were what while why will with without work world would write year yesterday yet you your
  yours monday tuesday wednesday thursday friday saturday sunday january february march july
  september october november december noon asap pm approximately roughly altogether adult adults
  anymore ill ive id theres youre doesnt havent wasnt whatever interested knowing helpful provide
  exact share along regarding concerning kindly obtain learn receive require required supply forward
  list note mind happen available current currently full general main proper specific street city
  town area building floor room door entrance map way near nearby close closest across opposite
  actually already also anyone anywhere basically certainly else especially exactly finally lastly
  firstly additionally maybe meanwhile otherwise quite rather really recently simply somewhere
  together unfortunately usually add arrive begin bother change charge contact cover explain fill
  finish follow forget hold join learn meet miss offer prefer reach read remember reply run set sit
  spend stay suggest turn understand walk wonder worry amount average case chance choice cost date
  detail family form kind level message note order part plan practice price rate record report
  result sort story stuff type analysis assessment examination diagnostics procedure initial follow
  childrens joke pizza football news music game car bus train taxi food dog cat love hate

names: >-
  aaron adam adrian ahmed aisha alan alex alexander alexandra ali alice alison amanda amelia amy ana
  andrea andrew andy angela ann anna anne anthony april arthur ava barbara ben benjamin beth betty
  bill bob brian carl carlos carol caroline catherine charles charlie charlotte chloe chris
  christine christopher claire daisy dan daniel dave david dawn deborah diana dylan ed edward
  eleanor elena elizabeth ella ellie emily emma eric ethan eva eve evie faith fatima fiona frank
  freddie freya gary george grace hannah harry heather helen henry holly hope ian isaac isabel
  isabella isla ivan ivy jack jacob jake james jamie jane janet jason jean jeff jennifer jenny
  jessica jill jim jo joan joe john jonathan jose joseph josh joshua joy juan julia julie june karen
  kate katie keith kelly ken kevin kim laura lauren leo lewis liam lily linda lisa liz louis louise
  lucas lucy luke maria mark martin mary matt matthew max may maya megan mia michael michelle mike
  mohammed molly muhammad nancy natalie nathan neil nick nicola nina noah olga oliver olivia omar
  oscar pat patricia patrick paul peter phil poppy priya rachel raj ray rebecca richard rob robert
  rose rosie ruby ruth ryan sally sam samantha samuel sandra sara sarah scott sean simon sofia
  sophia sophie stephen steve steven sue susan theo thomas tim toby tom tony victoria will william
  zoe brown green white black young long king hill wood price day park page cook amber art autumn bo
  chance don earl guy jan kay lee mai mercy miles mo penny rich summer sunny van victor
