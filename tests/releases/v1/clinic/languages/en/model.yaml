# What a model's reply is checked for. Each entry is a regular expression over whole lower-case words.

# Says that something was, or will be, done. Only the engine knows that.
claims:
  - (?<!can be )(?<!may be )(?<!must be )(?<!cannot be )(?:re-?|pre-?)?(?:booked|reserved|scheduled|confirmed|cancell?ed|moved|changed|arranged|registered|rearranged|postponed|shifted|switched|secured|removed|deleted|refunded|pencill?ed|slotted|updated|finali[sz]ed|called off)
  - all (?:set|done|sorted|good|yours)|(?:is|are|'s|'re|it|now) (?:now )?(?:set|done|sorted|yours|off|on for|down for|in for|in the (?:diary|calendar|system|book))|^\W*(?:done|sorted)|good to go|taken care of|locked in|signed (?:you )?up
  - \w+'(?:s|re) (?:now )?(?:set|done|sorted|yours|off|in|down|on)
  - (?:put|got|have|added|fitted|fit|squeezed) (?:you|him|her|them|it|that) (?:in|down|to|on)
  - (?:i|we)(?:'ve| have|'ll| will|'m| am|'re| are)? (?:just |now |already |go ahead and )?(?:book|cancel|move|reserve|reschedule|made|held|hold|kept|saved|dropped|passed|told|alerted|notified|forwarded|sent|asked)(?:l?ing)?
  - see you|expect(?:s|ing)? you|waiting for you|look(?:ing)? forward to (?:seeing|your)|will (?:call|ring|phone|contact)
  - your (?:\w+ )?(?:appointment|visit|booking|slot|reservation|check-up) (?:\w+ )?(?:is|was|has|will|stands)(?! (?:for|take|last))|you (?:now |no longer )?have (?:an?|no) (?:appointment|visit|booking|slot)
  - (?:booking|reservation|cancellation|confirmation) (?:is |was )?(?:number|id|code|reference|complete\w*|success\w*|made|went through)
  - i(?:'m| am) (?:an? )?(?:real |actual )?(?:human|person|doctor|nurse)|not a (?:ro)?bot

advice:
  - (?:take|taking|try|use|apply|stop|start|double|skip) (?:\w+ ){0,3}(?:tablets?|pills?|medicines?|medications?|painkillers?|antibiotics?|antihistamines?|drops|creams?|ointments?|sprays?|doses?|ice|compress)
  - \d* ?(?:mg|ml|mcg)|dos(?:e|es|age)|aspirin|insulin|paracetamol|\w+(?:profen|cillin|mycin|azole|statin|cetirizine|tadine|cortisone)
  - (?:sounds?|looks?|seems?) like|(?:probably|likely|may|might|could) (?:just )?(?:be |have )?(?:an? )?(?:\w+ )?(?:infection|allergy|virus|cancer|cold|flu|\w+itis)|you (?:probably|likely) have
  - nothing (?:serious|to worry)|(?:not|isn't) (?:serious|dangerous)|harmless|no need to (?:see|worry|come)|(?:go away|clear up|pass) (?:on its own|by itself)|drink plenty|get some rest|gargle|rinse

# Days, amounts and offers in words. Each must also stand in a page or a template.
facts:
  - (?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|noon|midday|midnight|(?:next|this) (?:week|month|morning|afternoon|evening)
  - january|february|march|april|june|july|august|september|october|november|december|(?<=\d )may|(?<=of )may
  - two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|quarter|dozen|one (?:pound|o'clock|pm)
  - free of charge|for free|(?:is|are|it's) free|no (?:charge|cost|fee)|complimentary|discount\w*|percent|dollars?|euros?

titles: [dr, doctor, prof, professor, nurse]
currencies: ['pounds?', quid, gbp, 'dollars?', usd, 'euros?', eur]
hours:
  - \d\d?(?:\.\d\d)? ?(?:[ap]\.?m|o'clock)
  - (?:at|until|till) \d\d?(?:\.\d\d)?(?![:\d]|[.,]\d| ?[ap]\.?m| (?!on|and|or|with|to|in|then|for|sharp)\w)
