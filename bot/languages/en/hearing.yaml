# For calls, where a recogniser may mishear. Model-written; no clinician has read it.
version: 1
# Rules, in order, that spell like sounds alike.
sounds:
  "(?<=..)e$|gh": ""
  "t?ch|sh|dg|j": C
  "th|ph|v": f
  "c(?=[eiy])": s
  "ck|[cqg]": k
  d: t
  b: p
  z: s
  m: "n"
  "[aeiouyw]+": a
  '(.)\1': '\1'
# Words that sound like these, and are not these, raise a possible alarm.
alarming: [chest pain, chest pains, chest hurts, can't breathe, cannot breathe, not breathing,
  stopped breathing, heart attack, having a stroke, unconscious, an overdose, having a seizure,
  is choking, bleeding heavily, kill myself]
# These raise one as they stand, too.
misheard: [can't breed, can't breeze, can't bleed, can't brave, cannot breed, test pain,
  guest pain, chess pain, chest paint, art attack, heart a tack, having a stroll, not breeding]
# These never do.
harmless: [not bringing, not briefing, is checking, is shaking, is joking, call myself,
  having a strike, just pin, an overdue]
# What answers a call that we make: a machine, or a person however long they talk.
machine: [leave a message, leave your message, leave your name, leave me a message, after the tone,
  after the beep, at the tone, voicemail, voice mail, mailbox, answering machine, answerphone,
  you have reached, you've reached, take your call, come to the phone, get to the phone,
  person you are calling, person you have called, number you have dialled, number you have dialed,
  get back to you, is unavailable, try again later, record your message]
person: [who is this, who's this, who's calling, who is calling, speaking, can I help, can you hear me]
