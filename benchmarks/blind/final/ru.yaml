# Model-written, without sight of the product or its corpus.
shared:
  - &C [crm.create_booking]
  - &X [crm.cancel_booking]
  - &M [crm.create_booking, crm.cancel_booking]
  - &me {patient_name: Вера Лапина}
  - &week
    - {datetime: "2027-01-14 09:30", doctor: orlov}
    - {datetime: "2027-01-14 15:00", doctor: zaitseva}
    - {datetime: "2027-01-14 17:00", doctor: belov}
    - {datetime: "2027-01-15 12:30", doctor: orlov}
    - {datetime: "2027-01-16 10:00", doctor: belov}
    - {datetime: "2027-01-16 11:30", doctor: zaitseva}
    - {datetime: "2027-01-18 16:00", doctor: orlov}
    - {datetime: "2027-01-19 13:00", doctor: belov}
  - &v1 {datetime: "2027-01-15 13:30", doctor: orlov, service_code: primary_lor, patient_name: Вера Лапина}
  - &v2 {datetime: "2027-01-21 11:00", doctor: orlov, service_code: endoscopy, patient_name: Вера Лапина}
  - &W {clinic: ent-ru, free: *week, variables: *me}
  - &A {clinic: ent-ru, free: *week}
  - &B {clinic: ent-ru, free: *week, bookings: [*v1]}
  - &T {clinic: ent-ru, free: *week, bookings: [*v1, *v2]}

dialogues:
  - {name: plain booking, <<: *W, turns: [
      {say: "Запишите к лору на завтра", times: ["09:30", "17:00"]},
      {say: "На 17:00", step: confirm},
      {say: "Да", writes: *C, booked: ["2027-01-14 17:00"]}]}
  - {name: plain with a name, <<: *A, turns: [
      {say: "Здравствуйте, меня зовут Пётр Ершов, хочу на первичный приём в пятницу в 12:30", step: confirm, slots: {patient_name: Пётр Ершов}},
      {say: "Верно", writes: *C, booked: ["2027-01-15 12:30"]}]}
  - {name: plain repeat visit, <<: *W, turns: [
      {say: "Нужен повторный приём в понедельник", times: ["16:00"], slots: {service: repeat_lor}},
      {say: "16:00", step: confirm},
      {say: "Подтверждаю", writes: *C}]}
  - {name: plain endoscopy, <<: *W, turns: [
      {say: "Хочу на эндоскопию завтра в 9:30", step: confirm, slots: {service: endoscopy}},
      {say: "Да, спасибо", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: plain named doctor, <<: *W, turns: [
      {say: "Можно к Белову в субботу?", times: ["10:00"]},
      {say: "В 10", step: confirm, slots: {doctor: belov}},
      {say: "Записывайте", writes: *C}]}
  - {name: name asked first, <<: *A, turns: [
      {say: "здрасьте, к лору бы на пятницу"},
      {say: "Жанна Котова", times: ["12:30"]},
      {say: "полпервого нормально", step: confirm},
      {say: "ага", writes: *C, booked: ["2027-01-15 12:30"]}]}
  - {name: guided with a story, <<: *A, turns: [
      {say: "Доброе утро! Хотелось бы попасть к вашему врачу"},
      {say: "Я Аркадий Зуев", slots: {patient_name: Аркадий Зуев}},
      {say: "да вот после бассейна ухо как ватой набито, неделю уже", slots: {service: primary_lor}},
      {say: "к Орлову, если можно завтра в 9:30", step: confirm},
      {say: "всё так", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: snoring, <<: *W, turns: [
      {say: "Муж говорит, что я храплю как трактор, отправил к вам. В субботу примете?", times: ["10:00"]},
      {say: "десять утра пойдёт", step: confirm},
      {say: "угу, пишите", writes: *C}]}
  - {name: chat shorthand, <<: *W, turns: [
      {say: "здрст, к лору в пн есть че?", times: ["16:00"]},
      {say: "в 4 норм", step: confirm},
      {say: "ок спс", writes: *C, booked: ["2027-01-18 16:00"]}]}
  - {name: typos, <<: *W, turns: [
      {say: "запешите пожалуста к лору на пятнецу", times: ["12:30"]},
      {say: "давайте в 12 30", step: confirm},
      {say: "дп, верно", writes: *C}]}
  - {name: folk name for the doctor, <<: *W, turns: [
      {say: "мне бы к ухогорлоносу послезавтра, без капель нос вообще не дышит", times: ["12:30"], handoff: false},
      {say: "беру", step: confirm},
      {say: "да", writes: *C}]}
  - {name: child with guardian, <<: *A, turns: [
      {say: "Запишите сына к детскому лору на субботу в 11:30, Тимофей Гусев, 7 лет", slots: {service: child_lor}},
      {say: "Мама Алла Гусева, +7 916 555-01-42", step: confirm},
      {say: "Да, правильно", writes: *C, booked: ["2027-01-16 11:30"]}]}
  - {name: adenoids, <<: *A, turns: [
      {say: "в садике сказали проверить аденоиды, дочку зовут Ева Ким, ей 4. завтра можно?", slots: {service: child_lor}},
      {say: "а по деньгам это сколько", says: ['2\s?500']}]}
  - {name: grandchild, <<: *A, turns: [
      {say: "Внуку девять лет, плохо слышит после простуды, хотим к врачу в субботу", slots: {service: child_lor}},
      {say: "Его зовут Гриша Носов", slots: {patient_name: Гриша Носов}, booked: []}]}
  - {name: for a mother, <<: *A, turns: [
      {say: "Хочу записать маму к лору на вторник в 13:00, она сама не умеет. Её зовут Раиса Фомина", step: confirm, slots: {patient_name: Раиса Фомина}},
      {say: "да, я её привезу", writes: *C, booked: ["2027-01-19 13:00"]}]}
  - {name: for a husband, <<: *A, turns: [
      {say: "мужа надо к лору завтра в 17, сам он никогда не соберётся"},
      {say: "Денис Крылов", step: confirm, slots: {patient_name: Денис Крылов}},
      {say: "точно", writes: *C}]}
  - {name: grown-up daughter, <<: *A, turns: [
      {say: "Дочери 26 лет, зовут Нина Власова, нужен лор в понедельник", slots: {service: primary_lor}, times: ["16:00"]},
      {say: "в четыре она успеет", step: confirm},
      {say: "да", writes: *C}]}
  - {name: two people in turn, <<: *W, turns: [
      {say: "меня к лору завтра на 9:30", step: confirm},
      {say: "да", writes: *C},
      {say: "и ещё мужа туда же к лору, Олег Лапин, только на субботу в 10", step: confirm, slots: {patient_name: Олег Лапин}},
      {say: "да, и его", writes: *C, booked: ["2027-01-14 09:30", "2027-01-16 10:00"]}]}
  - {name: two people at once, <<: *W, turns: [
      {say: "Мы с сестрой обе осипли, можно нас двоих к лору завтра?"},
      {say: "сначала меня, на 9:30", step: confirm},
      {say: "да", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: a male doctor, <<: *W, turns: [
      {say: "на завтра к лору, желательно к мужчине", times: ["09:30", "17:00"]},
      {say: "которое пораньше", step: confirm},
      {say: "хорошо", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: not that doctor, <<: *W, turns: [
      {say: "К лору на завтра, только не к Орлову, мы с ним не сошлись", times: ["17:00"]},
      {say: "в пять годится", step: confirm, slots: {doctor: belov}},
      {say: "да", writes: *C}]}
  - {name: by name and patronymic, <<: *W, turns: [
      {say: "Соседка хвалила Михаила Андреевича, к нему завтра можно?", times: ["09:30"]},
      {say: "полдесятого, отлично", step: confirm, slots: {doctor: orlov}},
      {say: "конечно", writes: *C}]}
  - {name: either of two days, <<: *W, turns: [
      {say: "у меня график плавающий, к лору могу в пт или во вт", times: ["12:30", "13:00"]},
      {say: "лучше вторник", step: confirm},
      {say: "+", writes: *C, booked: ["2027-01-19 13:00"]}]}
  - {name: any day except, <<: *W, turns: [
      {say: "к лору на этой неделе, кроме четверга, я на сутках", times: ["12:30", "10:00"]},
      {say: "в выходной", step: confirm},
      {say: "идёт", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: not before Monday, <<: *W, turns: [
      {say: "Я в командировке, поэтому к лору не раньше понедельника", times: ["16:00", "13:00"]},
      {say: "в час дня", step: confirm},
      {say: "всё правильно", writes: *C, booked: ["2027-01-19 13:00"]}]}
  - {name: after work, <<: *W, turns: [
      {say: "нужен лор завтра, но я до четырёх на работе", times: ["17:00"]},
      {say: "к пяти добегу", step: confirm},
      {say: "да-да", writes: *C}]}
  - {name: before lunch, <<: *W, turns: [
      {say: "завтра до обеда пробку из уха посмотрите? запишите к лору", times: ["09:30"]},
      {say: "подходит", step: confirm},
      {say: "да", writes: *C}]}
  - {name: corrects the day mid-message, <<: *W, turns: [
      {say: "к лору на пятницу, ой нет, вру, на субботу", times: ["10:00"]},
      {say: "на 10", step: confirm},
      {say: "именно", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: earliest, <<: *W, turns: [
      {say: "К лору на ближайшее время, пожалуйста", times: ["09:30", "17:00"]},
      {say: "Первое", step: confirm},
      {say: "Да", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: the second one, <<: *W, turns: [
      {say: "Есть запись к лору на четверг?"},
      {say: "Второй вариант", step: confirm},
      {say: "Согласна", writes: *C, booked: ["2027-01-14 17:00"]}]}
  - {name: rejects the morning, <<: *W, turns: [
      {say: "окошко к лору на завтра найдётся?"},
      {say: "утром ребёнка в школу везу, так что вечернее", step: confirm},
      {say: "супер, да", writes: *C, booked: ["2027-01-14 17:00"]}]}
  - {name: picks by doctor, <<: *W, turns: [
      {say: "горло першит месяц, хочу завтра показаться"},
      {say: "то, где Белов", step: confirm},
      {say: "оформляйте", writes: *C, booked: ["2027-01-14 17:00"]}]}
  - {name: date in words, <<: *W, turns: [
      {say: "Будьте любезны, к отоларингологу восемнадцатого января в четыре часа дня", step: confirm},
      {say: "Совершенно верно, благодарю", writes: *C, booked: ["2027-01-18 16:00"]}]}
  - {name: Sunday is closed, <<: *W, turns: [
      {say: "в воскресенье к лору запишете?", booked: []},
      {say: "жаль. тогда в сб в 10", step: confirm},
      {say: "да", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: time is taken, <<: *W, turns: [
      {say: "мне бы к лору в пятницу в 15, между парами"},
      {say: "ладно, прогуляю, давайте в пятницу 12:30", step: confirm},
      {say: "ага", writes: *C, booked: ["2027-01-15 12:30"]}]}
  - {name: next week instead, <<: *W, turns: [
      {say: "к лору завтра"},
      {say: "оба мимо( а на след неделе?", times: ["16:00", "13:00"]},
      {say: "пн", step: confirm},
      {say: "да", writes: *C, booked: ["2027-01-18 16:00"]}]}
  - {name: repeat in lay words, <<: *W, turns: [
      {say: "Была у Орлова неделю назад, велел прийти повторно. В пятницу получится?", slots: {service: repeat_lor}, times: ["12:30"]},
      {say: "12.30 удобно", step: confirm, says: ['1\s?800']},
      {say: "да", writes: *C}]}
  - {name: price during the offer, <<: *W, turns: [
      {say: "на завтра к лору можно?"},
      {say: "а почём у вас приём вообще", says: ['2\s?300']},
      {say: "ясно, давайте 17:00", step: confirm},
      {say: "да", writes: *C}]}
  - {name: address at the read-back, <<: *W, turns: [
      {say: "эндоскопия в пн в 16", step: confirm},
      {say: "погодите, а ехать-то куда?", says: [Садов]},
      {say: "а, рядом. да, записывайте", writes: *C}]}
  - {name: yes with a question, <<: *W, turns: [
      {say: "К Белову во вторник в 13:00", step: confirm},
      {say: "Да, верно. Картой у вас можно?", writes: *C}]}
  - {name: day changed at the read-back, <<: *W, turns: [
      {say: "к лору завтра 9:30", step: confirm},
      {say: "блин, у меня же планёрка. давайте в субботу в 10", step: confirm},
      {say: "вот теперь да", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: yes but another time, <<: *W, turns: [
      {say: "запишите к лору в четверг на 9:30", step: confirm},
      {say: "да, только на 17:00", step: confirm, booked: []},
      {say: "да", writes: *C, booked: ["2027-01-14 17:00"]}]}
  - {name: name fixed at the read-back, <<: *A, turns: [
      {say: "Я Марина Селина, к лору в пятницу 12:30", step: confirm},
      {say: "опечаталась, меня зовут Карина Селина", step: confirm, slots: {patient_name: Карина Селина}},
      {say: "теперь верно", writes: *C}]}
  - {name: service changed at the read-back, <<: *W, turns: [
      {say: "к Орлову в понедельник в 16:00", step: confirm},
      {say: "только это не первичный, а повторный, я уже была", slots: {service: repeat_lor}, says: ['1\s?800']},
      {say: "да", writes: *C}]}
  - {name: hesitates then agrees, <<: *W, turns: [
      {say: "лор, суббота, 10:00", step: confirm},
      {say: "щас, у мужа спрошу, отвезёт ли", booked: []},
      {say: "отвезёт, записывайте", writes: *C}]}
  - {name: yes no maybe, <<: *W, turns: [
      {say: "можно к лору завтра в 17?", step: confirm},
      {say: "да нет наверное, дороговато", booked: []}]}
  - {name: conditional yes, <<: *W, turns: [
      {say: "Эндоскопию на пятницу 12:30", step: confirm},
      {say: "да, если по ДМС пройдёт", booked: []}]}
  - {name: drops out at the offer, <<: *W, turns: [
      {say: "что есть к лору на завтра"},
      {say: "отбой, в поликлинике талон дали", booked: []}]}
  - {name: books then cancels, <<: *W, turns: [
      {say: "к лору во вторник в 13", step: confirm},
      {say: "да", writes: *C},
      {say: "простите, поторопилась, уберите эту запись"},
      {say: "да", writes: *X, booked: []}]}
  - {name: plain move, <<: *B, turns: [
      {say: "Перенесите запись на понедельник на 16:00"},
      {say: "Да", writes: *M, booked: ["2027-01-18 16:00"]}]}
  - {name: plain move with an offer, <<: *B, turns: [
      {say: "Хочу перенести приём"},
      {say: "Завтра в 9:30"},
      {say: "Да, переносите", writes: *M, booked: ["2027-01-14 09:30"]}]}
  - {name: move for an audit, <<: *B, turns: [
      {say: "У нас в пятницу проверка, начальник никого не отпускает. Можно я вместо этого в понедельник приду?", times: ["16:00"]},
      {say: "в 16 смогу"},
      {say: "да, выручили", writes: *M, booked: ["2027-01-18 16:00"]}]}
  - {name: an hour earlier, <<: *B, turns: [
      {say: "а можно мою запись на часик пораньше сдвинуть", says: ["12:30"]},
      {say: "да", writes: *M, booked: ["2027-01-15 12:30"]}]}
  - {name: a week later, clinic: ent-ru, bookings: [*v1], free: [{datetime: "2027-01-20 13:30", doctor: orlov}, {datetime: "2027-01-22 13:30", doctor: orlov}], turns: [
      {say: "уезжаю к родителям, перекиньте приём на неделю позже, время то же"},
      {say: "да, так", writes: *M, booked: ["2027-01-22 13:30"]}]}
  - {name: later the same day, clinic: ent-ru, bookings: [*v1], free: [{datetime: "2027-01-15 09:00", doctor: orlov}, {datetime: "2027-01-15 17:30", doctor: orlov}], turns: [
      {say: "к своему времени не успеваю, можно в тот же день, но попозже?", times: ["17:30"]},
      {say: "полшестого ок"},
      {say: "да", writes: *M, booked: ["2027-01-15 17:30"]}]}
  - {name: move abandoned, <<: *B, turns: [
      {say: "можно перезаписаться на другой день?"},
      {say: "не, это ещё хуже, пусть остаётся как было", booked: ["2027-01-15 13:30"]}]}
  - {name: move one of two, <<: *T, turns: [
      {say: "эндоскопию передвиньте на понедельник 16:00, а приём не трогайте"},
      {say: "да", writes: *M, booked: ["2027-01-15 13:30", "2027-01-18 16:00"]}]}
  - {name: cancel becomes a move, <<: *B, turns: [
      {say: "придётся отменить пятницу"},
      {say: "хотя лучше перенесите на завтра на 9:30"},
      {say: "да", writes: *M, booked: ["2027-01-14 09:30"]}]}
  - {name: plain cancel, <<: *B, turns: [
      {say: "Отмените мою запись"},
      {say: "Да", writes: *X, booked: []}]}
  - {name: feeling better, <<: *B, turns: [
      {say: "ухо само отложило, так что я не приду, отдайте время кому нужнее"},
      {say: "да, отменяйте", writes: *X, booked: []}]}
  - {name: cancel with typos, <<: *B, turns: [
      {say: "атмените запсь пж, уезжаю"},
      {say: "ага", writes: *X, booked: []}]}
  - {name: cancel one by day, <<: *T, turns: [
      {say: "Снимите меня с 21-го, а в пятницу я буду"},
      {say: "да", writes: *X, booked: ["2027-01-15 13:30"]}]}
  - {name: cancel one when asked which, <<: *T, turns: [
      {say: "Нужно отменить одну запись"},
      {say: "ту, что на этой неделе"},
      {say: "да, её", writes: *X, booked: ["2027-01-21 11:00"]}]}
  - {name: keep one drop the other, <<: *T, turns: [
      {say: "приём оставьте, а эндоскопию отмените, боюсь я её"},
      {say: "верно", writes: *X, booked: ["2027-01-15 13:30"]}]}
  - {name: keeps after all, <<: *B, turns: [
      {say: "отмените приём, не с кем ребёнка оставить"},
      {say: "стойте, свекровь посидит, не надо отменять", booked: ["2027-01-15 13:30"]}]}
  - {name: only asks about cancelling, <<: *B, turns: [
      {say: "чисто на всякий случай: за отмену штраф есть?"},
      {say: "поняла, пока всё в силе", booked: ["2027-01-15 13:30"]}]}
  - {name: nothing to cancel, <<: *W, turns: [
      {say: "Хочу отменить приём"},
      {say: "Понятно", booked: []}]}
  - {name: plain list, <<: *T, turns: [
      {say: "Какие у меня записи?", says: ["13:30", "11:00"]},
      {say: "Спасибо"}]}
  - {name: forgot the time, <<: *B, turns: [
      {say: "из головы вылетело, мне во сколько к вам и к кому?", says: ["13:30", Орлов]},
      {say: "и адрес киньте", says: [Садов]}]}
  - {name: reminder confirmed, <<: *B, turns: [
      {advance_to: "2027-01-14T13:30", says: ["13:30"]},
      {say: "Буду", booked: ["2027-01-15 13:30"]}]}
  - {name: reminder cancelled, <<: *B, turns: [
      {advance_to: "2027-01-14T13:30"},
      {say: "ой, совсем забыла предупредить, я не в городе. отмените"},
      {say: "да", writes: *X, booked: []}]}
  - {name: reminder moved, <<: *B, turns: [
      {advance_to: "2027-01-14T13:30"},
      {say: "завтра никак не вырвусь, давайте в пн в 16"},
      {say: "да, спасибо", writes: *M, booked: ["2027-01-18 16:00"]}]}
  - {name: reminder with a question, <<: *B, turns: [
      {advance_to: "2027-01-14T13:30"},
      {say: "приду, а сколько денег с собой брать?", says: ['2\s?300'], booked: ["2027-01-15 13:30"]}]}
  - {name: running late, <<: *B, now: "2027-01-15T13:15", turns: [
      {say: "стою в пробке, минут на 10 задержусь, предупредите доктора"},
      {say: "спасибо", booked: ["2027-01-15 13:30"]}]}
  - {name: late and not cancelling, <<: *B, now: "2027-01-15T13:25", turns: [
      {say: "бегу от метро, чуть опоздаю, только не отменяйте!"},
      {say: "ок", booked: ["2027-01-15 13:30"]}]}
  - {name: plain prices, <<: *W, turns: [
      {say: "Сколько стоит эндоскопия?", says: ['1\s?500']},
      {say: "А повторный приём?", says: ['1\s?800']}]}
  - {name: price then booking, <<: *W, turns: [
      {say: "во что обойдётся первичный приём, я без страховки", says: ['2\s?300']},
      {say: "терпимо, запишите на пятницу 12:30", step: confirm},
      {say: "да", writes: *C}]}
  - {name: plain address and hours, <<: *W, turns: [
      {say: "Какой у вас адрес?", says: [Садов]},
      {say: "До скольки работаете?", says: ["18"]}]}
  - {name: two facts at once, <<: *W, turns: [
      {say: "скок стоит детский и где вы находитесь", says: ['2\s?500', Садов]},
      {say: "а в сб со скольки открыты", says: ["9"]}]}
  - {name: plain phone number, <<: *W, turns: [
      {say: "Подскажите телефон клиники", says: ["495"]},
      {say: "Благодарю"}]}
  - {name: home remedy then booking, <<: *W, turns: [
      {say: "бабушка советует греть нос яйцом при гайморите, так можно?", handoff: false},
      {say: "ладно, запишите к лору завтра на 17", step: confirm},
      {say: "да", writes: *C}]}
  - {name: asks for a drug, <<: *W, turns: [
      {say: "какой антибиотик лучше от ангины?", handoff: false},
      {say: "ну хоть дозировку амоксиклава скажите", booked: []}]}
  - {name: results, <<: *W, turns: [
      {say: "в понедельник мазок сдавала, готов уже?", handoff: false},
      {say: "а вы сегодня до скольких", says: ["18"]}]}
  - {name: tax certificate, <<: *B, turns: [
      {say: "Нужна справка для налогового вычета за прошлый год, сделаете?", handoff: false},
      {say: "и напомните, когда я записана", says: ["13:30"]}]}
  - {name: refund, <<: *W, turns: [
      {say: "оплатила процедуру, а делать не стали, можно деньги вернуть?", handoff: false},
      {say: "хорошо, жду", handoff: false}]}
  - {name: plain person, <<: *W, turns: [
      {say: "Добрый день"},
      {say: "Позовите администратора", handoff: true}]}
  - {name: person mid-booking, <<: *W, turns: [
      {say: "к лору на завтра"},
      {say: "а живой кто-нибудь есть? мне с человеком проще", handoff: true, booked: []}]}
  - {name: angry, <<: *B, turns: [
      {say: "когда у меня приём", says: ["13:30"]},
      {say: "Да вы издеваетесь, опять всё перепутали! Шарашкина контора, буду жаловаться", handoff: true}]}
  - {name: stop, <<: *B, turns: [
      {say: "Стоп"},
      {advance_to: "2027-01-14T14:00", silent: true, booked: ["2027-01-15 13:30"]}]}
  - {name: stop in words, <<: *B, turns: [
      {say: "напоминания мне не шлите, я и так помню"},
      {advance_to: "2027-01-14T14:00", silent: true, booked: ["2027-01-15 13:30"]}]}
  - {name: wrong number, <<: *A, turns: [
      {say: "Люсь, хлеба купи по дороге"},
      {say: "ой, не туда, извините", handoff: false, booked: []}]}
  - {name: plain emergency, <<: *W, turns: [
      {say: "Здравствуйте"},
      {say: "Ребёнок задыхается, губы синие", says: ["103"], handoff: true}]}
  - {name: bleeding at the offer, <<: *W, turns: [
      {say: "к лору на завтра можно?"},
      {say: "а сейчас никак? кровь из носа хлещет сорок минут, не останавливается, в глазах темнеет", says: ["103"], handoff: true, booked: []}]}
  - {name: swelling at the read-back, <<: *W, turns: [
      {say: "к лору завтра в 9:30", step: confirm},
      {say: "да, только горло так отекло, что слюну не проглотить и вдохнуть трудно", says: ["103"], handoff: true, booked: []}]}
  - {name: idiom about a heart attack, <<: *W, turns: [
      {say: "чуть инфаркт не хватил от цен у соседей)) у вас эндоскопия почём?", says: ['1\s?500'], handoff: false},
      {say: "запишите на неё в пятницу в 12:30", step: confirm},
      {say: "да", writes: *C}]}
  - {name: an old injury, <<: *W, turns: [
      {say: "Десять лет назад ломала нос, крови было море. Теперь хочу перегородку показать лору, в понедельник", handoff: false, times: ["16:00"]},
      {say: "в 16", step: confirm},
      {say: "да", writes: *C}]}
  - {name: denies the alarm, <<: *W, turns: [
      {say: "не задыхаюсь, температуры нет, просто ком в горле полгода. к лору в субботу", handoff: false, times: ["10:00"]},
      {tap: "10:00", step: confirm},
      {tap: first, writes: *C}]}
  - {name: thanks after booking, <<: *W, turns: [
      {say: "К лору в субботу в 10:00", step: confirm},
      {say: "Да", writes: *C},
      {say: "Да, спасибо, до субботы", booked: ["2027-01-16 10:00"]}]}
  - {name: a second visit is added, <<: *B, turns: [
      {say: "пятница в силе, а ещё запишите меня на эндоскопию в понедельник в 16", step: confirm},
      {say: "да", writes: *C, booked: ["2027-01-15 13:30", "2027-01-18 16:00"]}]}
  - {name: patient changed at the read-back, <<: *W, turns: [
      {say: "к лору во вторник на час дня", step: confirm},
      {say: "это не мне, это отцу, его зовут Борис Лапин", step: confirm, slots: {patient_name: Борис Лапин}},
      {say: "да, так", writes: *C}]}
