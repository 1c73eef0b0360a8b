alone:
  "yes": >-
    sí, vale, claro (|que sí), de acuerdo, perfecto, (|todo) correcto, (|está) (|muy) bien, adelante,
    confirm(o|ado|ar), me (va|viene|parece) bien, por supuesto, eso es
  "no": no, para nada, no me conviene
  thanks: (|muchas) gracias
  bye: adiós, hasta luego
  stop: baja
courtesy: por favor, porfa, (|muchas) gracias
nods: vale, bien, de acuerdo
before_name: me llamo, mi nombre es, se llama, a nombre de
titles: sr, sra, señor(|a), don, doña, dr, dra, doctor(|a)
a_doctor: (con|ver a|ver al|al) (|el|la|un|una) (médic(o|a)|doctor(|a))
first: primer(|a|o), próxim(a|o)
last: últim(a|o), segund(a|o)
other: otr(a|o)
same_time: misma hora
same_day: mismo día
earlier: antes, temprano, adelant*
later: después, más tarde, retras*, aplaz*, pospon*
half_hour: media hora
age: {years: año(|s), months: mes(|es), weeks: "semana(|s), día(|s)", one: un año, adult: "adult(o|a), mayor de edad", minor: menor}
