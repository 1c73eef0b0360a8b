diacritics_optional: true
last_afternoon_hour: 7

numbers: {
  1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez,
  11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho,
  19: diecinueve, 20: veinte, 30: treinta, 40: cuarenta, 50: cincuenta}
ordinals: {1: primer(|o), 2: segundo, 3: tercer(|o)}

parts:
  06:00-12:00: (por|de|en) la(|s) mañana(|s)
  06:00-10:00: a primera hora
  12:00-15:00: a(|l) mediodía
  14:00-20:00: (por|de|en) la(|s) tarde(|s)
  19:00-23:00: (por|de|en) la(|s) noche(|s)

values:
  WEEKDAY: {0: lunes, 1: martes, 2: miércoles, 3: jueves, 4: viernes, 5: sábado(|s), 6: domingo(|s)}
  MONTH: {
    1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto,
    9: "septiembre, setiembre", 10: octubre, 11: noviembre, 12: diciembre}
  DAY: {0: hoy, 1: mañana, 2: pasado mañana}
  WHICH: {0: "este, esta", 1: "próxim(o|a), que viene, siguiente"}
  SHARE: {15: cuarto, 30: media}
  SOME: {1: un(|a), 2: un par de}
  PLACE: {1: primera, 2: segunda, 3: tercera, -1: últim(o|a)}

words:
  MINUTES: minuto(|s)
  HOURS: hora(|s)
  DAYS: día(|s)
  WEEKS: semana(|s)
  MONTHS: mes(|es)
  YEARS: año(|s)
  WEEKEND: fin de semana, finde
  OCLOCK: en punto, h
  OPTION: opción
  MEASURE: minuto(|s), día(|s), semana(|s), mes(|es), año(|s), euro(|s), €, veces, grados, cita, consulta, revisión, visita

marks:
  AT: a la(|s)
  AROUND: sobre la(|s), hacia la(|s)
  AFTER: después de(|l| la| las)
  BEFORE: antes de(|l| la| las)
  UNTIL: hasta(| la| las)
  FROM: desde(| la| las), a partir de(|l| la| las)
  BETWEEN: entre(| la| las)
  TO: a, al, hasta, -
  AND: "y"
  OR: o
  NOT: no, menos, excepto, salvo
  BUSY: no puedo, imposible, no me (va|viene) bien
  BREAK: pero, porque, mejor, prefiero, quiero
  EARLIEST: lo antes posible, cuanto antes
  EARLIER: más (temprano|pronto)
  LATER: más tarde
  FILLER: el, la, los, las, de, del, para, por favor, gracias, sí, vale, me, va, viene, bien

not_times: buen(os|as) (días|tardes|noches)

rules:
  past: [ayer, WEEKDAY pasado, hace COUNT|SOME DAYS|WEEKS|MONTHS|YEARS]
  choice: [PLACE OPTION?, NTH OPTION, OPTION|número COUNT]
  day: [DAY, DATE !MEASURE, WHICH? WEEKDAY, WEEKDAY WHICH, MDAY|NTH de MONTH, MDAY de MONTH de YEAR]
  period: [WHICH? WEEKEND, WHICH WEEKS|MONTHS, WEEKS|MONTHS WHICH, en MONTH]
  offset: [en|dentro_de COUNT|SOME DAYS|WEEKS|MONTHS]
  clock: [CLOCK OCLOCK?, HOUR OCLOCK, HOUR y SHARE]
  clock_to: [HOUR menos SHARE|MINUTE]
  part: [PART]
  nth: [NTH]
  number: [HOUR|MDAY !MEASURE]

birth_dates: [DATE, MDAY de? MONTH de|del? YEAR]
