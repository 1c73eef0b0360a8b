# Model-written; no clinician has read it.
version: 2
emergency:
  breathing: no (puedo|puede) respirar, no respira, (me|se) (ahogo|ahoga|asfixia), (me|se) (estoy|está) (ahogando|asfixiando)
  heart: dolor (|muy) (|fuerte) (de|en el) pecho, (me|le) duele (|mucho) el pecho, infarto
  stroke: ictus, (cara|boca) (torcida|caída)
  swelling: (cierra|cerrando|hincha|hinchando) la (garganta|lengua), anafila*
  bleeding: no (para|deja) de sangrar, vomit* sangre
  unconscious: inconsciente, no (|se) despierta, no reacciona
  seizure: convulsion*
  poison: sobredosis, (tragado|tragó|bebido|bebió) (|una) (pila|lejía|veneno)
  suicide: suicid*, quitarme la vida, matarme
urgent:
  infant: recién nacid* ... fiebre
denied_by: no, sin, nunca, ni
not_now: hace (|_) (años|meses), el año pasado, de pequeñ(o|a), en caso de, antecedentes de
