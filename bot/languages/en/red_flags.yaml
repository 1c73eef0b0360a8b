# The floor under the reader's own judgement: these always raise an alarm, unless the words beside
# them deny them or put them in the past. Model-written; no clinician has read it.
# docs/patients/safety.md explains the keys and the notation.
version: 2
emergency:
  breathing: >-
    (cant|cannot|can not|unable to|struggling to) breathe, (not|isnt|stopped) breathing, (is|am|im|hes|shes) choking,
    ^ (trouble|difficulty) breathing, lips (|are|have|is) (|going|gone|turning|turned) blue
  heart: >-
    (but|have|has|having|got|severe|crushing|sudden|bad) (|a) chest pain(|s), ^ chest pain(|s) $,
    having a heart attack, cardiac arrest $
  stroke: having a stroke, face (|is|has) (drooping|drooped|dropped), speech is slurred
  swelling: (throat|tongue) (|is) (closing|swelling), swollen (throat|tongue) ... cant swallow, (in|into|having) anaphyla*
  bleeding: >-
    (bleeding|blood) ... (wont|will not|doesnt|does not) stop, (wont|cant|cannot) stop (|the) bleeding,
    (vomiting|throwing up) blood
  unconscious: (is|hes|shes|went) (unconscious|unconcious|unresponsive), wont wake up
  seizure: having a (seizure|convulsion)
  poison: >-
    (took|taken) an overdose, overdosed, (swallowed|drank) (|a|some) (|button) (battery|bleach|poison),
    (took|taken|swallowed) (a|the) (whole|entire) (bottle|box|pack*) of (|_) (sleeping|paracetamol|pills|tablets)
  meningitis: fever ... stiff neck, stiff neck ... fever
  suicide: (kill|hang) myself, end my life, (am|im|feel|feeling) suicidal, want to die $
urgent:
  hearing: (suddenly|woke up) (|went|completely) deaf, sudden (deafness|hearing loss)
  infant: >-
    (newborn|(#|one|two|three|four|five|six|seven|eight|nine|ten) (day|week|wk)(|s) old|(1|2|one|two) month(|s) old) ... (fever*|temp|temperature),
    (baby|son|daughter)(|s) (|is) (|only|just) (# (day|week|wk)(|s)|(1|2|a|one|two) month(|s)) ... (fever*|temp|temperature)
denied_by: no, not, never, without, dont, doesnt, didnt, isnt, hasnt, havent
turns: but, now
not_now: >-
  (years|months|weeks) ago, last (year|month), as a child, used to, history of, in case, what if, if, when,
  signs of, symptoms of, risk of, sometimes, for (|_) (years|months)
harmless: >-
  breathe (|properly|well) (through|out of|thru), breathing (|properly|well) through, nose ... cant breathe,
  (no|without|not got|not had) (|a|any) (fever*|temp|temperature)
