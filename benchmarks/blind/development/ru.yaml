# Model-written, without sight of the product or its corpus.
free: &free
  - {datetime: "2027-01-14 09:30", doctor: orlov}
  - {datetime: "2027-01-14 15:00", doctor: belov}
  - {datetime: "2027-01-14 16:00", doctor: zaitseva}
  - {datetime: "2027-01-15 11:30", doctor: belov}
  - {datetime: "2027-01-15 17:00", doctor: orlov}
  - {datetime: "2027-01-16 10:00", doctor: zaitseva}
  - {datetime: "2027-01-16 12:00", doctor: orlov}
  - {datetime: "2027-01-18 10:30", doctor: belov}
  - {datetime: "2027-01-19 14:00", doctor: orlov}
free_to_move: &later
  - {datetime: "2027-01-15 12:00", doctor: orlov}
  - {datetime: "2027-01-15 13:30", doctor: orlov}
  - {datetime: "2027-01-15 14:00", doctor: orlov}
  - {datetime: "2027-01-16 10:00", doctor: orlov}
  - {datetime: "2027-01-18 16:00", doctor: orlov}
  - {datetime: "2027-01-22 13:00", doctor: orlov}
visits:
  - &fri {datetime: "2027-01-15 13:00", doctor: orlov, service_code: primary_lor, patient_name: Марина Гущина}
  - &tue {datetime: "2027-01-19 11:00", doctor: orlov, service_code: endoscopy, patient_name: Марина Гущина}
scenes:
  - &anon {clinic: ent-ru, free: *free}
  - &new {clinic: ent-ru, free: *free, variables: {patient_name: Марина Гущина}}
  - &one {clinic: ent-ru, free: *later, bookings: [*fri]}
  - &two {clinic: ent-ru, free: *later, bookings: [*fri, *tue]}
writes:
  - &book [crm.create_booking]
  - &move [crm.create_booking, crm.cancel_booking]
  - &drop [crm.cancel_booking]

dialogues:
  - {<<: *new, name: ru plain booking, turns: [
    {say: "Запишите к лору на пятницу", times: ["11:30", "17:00"]},
    {say: "На 17:00", step: confirm},
    {say: "Да", writes: *book, booked: ["2027-01-15 17:00"]}]}
  - {<<: *anon, name: ru plain all at once, turns: [
    {say: "Меня зовут Денис Карпов, хочу на первичный приём завтра в 15:00", step: confirm, slots: {patient_name: Денис Карпов}},
    {say: "Подтверждаю", writes: *book, booked: ["2027-01-14 15:00"]}]}
  - {<<: *new, name: ru plain endoscopy, turns: [
    {say: "Нужна эндоскопия в субботу", times: ["12:00"], slots: {service: endoscopy}},
    {say: "Подходит", step: confirm},
    {say: "Верно", writes: *book, booked: ["2027-01-16 12:00"]}]}
  - {<<: *new, name: ru plain repeat, turns: [
    {say: "Повторный приём у Белова в понедельник", times: ["10:30"], slots: {service: repeat_lor}},
    {say: "10:30", step: confirm}]}
  - {<<: *anon, name: ru plain name asked, turns: [
    {say: "Здравствуйте, хочу к лору завтра"},
    {say: "Алла Ершова", times: ["09:30", "15:00"]},
    {say: "Первый вариант", step: confirm},
    {say: "Да, записывайте", writes: *book, booked: ["2027-01-14 09:30"]}]}
  - {<<: *new, name: ru plain next week, turns: [
    {say: "Можно к лору на следующей неделе?", times: ["10:30", "14:00"]},
    {say: "Во вторник", step: confirm}]}
  - {<<: *new, name: ru plain refusal, turns: [
    {say: "К Орлову в субботу в 12:00", step: confirm},
    {say: "Нет", booked: []}]}
  - {<<: *anon, name: ru guided with story, turns: [
    {say: "доброго дня, как бы к вашему врачу попасть"},
    {say: "да просто Тимур Валеев", slots: {patient_name: Тимур Валеев}},
    {say: "с осени на каплях сижу, без них нос вообще не дышит"},
    {say: "да мне без разницы кто, лишь бы в субботу", times: ["12:00"]},
    {say: "годится", step: confirm},
    {say: "ага", writes: *book, booked: ["2027-01-16 12:00"]}]}
  - {<<: *new, name: ru after the pool, turns: [
    {say: "После бассейна ухо как ватой набито, неделю уже хожу. Завтра примет кто-нибудь?", times: ["09:30", "15:00"]},
    {say: "давайте в полдесятого, до работы успею", step: confirm},
    {say: "всё так, спасибо", writes: *book, booked: ["2027-01-14 09:30"]}]}
  - {<<: *new, name: ru typos, turns: [
    {say: "здраствуйте запишыте к лору на пятнцу", times: ["11:30", "17:00"]},
    {say: "в пять", step: confirm},
    {say: "даа", writes: *book, booked: ["2027-01-15 17:00"]}]}
  - {<<: *new, name: ru abbreviations, turns: [
    {say: "здрасьте, к лору в сб есть че? плз", times: ["12:00"]},
    {say: "норм", step: confirm},
    {say: "ок спс", writes: *book, booked: ["2027-01-16 12:00"]}]}
  - {<<: *new, name: ru snoring, turns: [
    {say: "Муж говорит, храплю как трактор)) хочу провериться, в понедельник можно?", times: ["10:30"]},
    {say: "пол одиннадцатого отлично", step: confirm, slots: {patient_name: Марина Гущина}}]}
  - {<<: *new, name: ru back again, turns: [
    {say: "Была у Михаила Андреевича неделю назад, велел показаться повторно. Вторник свободен?", times: ["14:00"], slots: {service: repeat_lor}},
    {say: "в два буду", step: confirm, slots: {doctor: orlov}}]}
  - {<<: *anon, name: ru child with guardian, turns: [
    {say: "Запишите ребёнка к детскому лору на субботу в 10:00, его зовут Миша Котов", slots: {service: child_lor}},
    {say: "Я мама, Елена Котова, +7 900 000-11-22", step: confirm},
    {say: "да, правильно", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: ru adenoids, turns: [
    {say: "дочке 5 лет, спит с открытым ртом, в саду сказали аденоиды проверить. можно завтра?", slots: {service: child_lor}},
    {say: "а по деньгам это сколько", says: ['2\s?500']}]}
  - {<<: *new, name: ru grandson, turns: [
    {say: "Внука-первоклассника надо показать лору в субботу", slots: {service: child_lor}},
    {say: "А куда его везти?", says: [Садов]}]}
  - {<<: *new, name: ru mother, turns: [
    {say: "Я не себе, маме, она плохо слышать стала. Зовут Нина Гущина. К лору во вторник в 14", step: confirm, slots: {patient_name: Нина Гущина}},
    {say: "да, я её привезу", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *anon, name: ru grown son, turns: [
    {say: "Сыну 24 года, сам никак не запишется. Артём Лосев, к лору на субботу", times: ["12:00"], slots: {service: primary_lor}},
    {say: "ставьте на двенадцать", step: confirm, slots: {patient_name: Артём Лосев}}]}
  - {<<: *new, name: ru husband too, turns: [
    {say: "мне к лору завтра на 9:30", step: confirm},
    {say: "да", writes: *book},
    {say: "и мужа заодно к лору на завтра в 15, Олег Гущин", step: confirm, slots: {patient_name: Олег Гущин}},
    {say: "да, и его", writes: *book, booked: ["2027-01-14 09:30", "2027-01-14 15:00"]}]}
  - {<<: *new, name: ru two at once, turns: [
    {say: "Нам бы вдвоём с сестрой к лору в пятницу, обе с горлом"},
    {say: "меня на 11:30", booked: []}]}
  - {<<: *new, name: ru male doctor, turns: [
    {say: "хочу к лору-мужчине, завтра после обеда", times: ["15:00"]},
    {say: "в три так в три", step: confirm, slots: {doctor: belov}}]}
  - {<<: *new, name: ru woman for child, turns: [
    {say: "Сыну 4 года, дядей боится, нам бы к врачу-женщине в субботу", slots: {service: child_lor}},
    {say: "а как зовут детского врача?", says: [Зайцев]}]}
  - {<<: *new, name: ru either day, turns: [
    {say: "к лору либо в субботу либо во вторник, работаю два через два", times: ["12:00", "14:00"]},
    {say: "лучше вт", step: confirm},
    {say: "угу", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *new, name: ru not that doctor, turns: [
    {say: "На пятницу к лору, только не к Белову пожалуйста", times: ["17:00"]},
    {say: "беру", step: confirm, slots: {doctor: orlov}}]}
  - {<<: *new, name: ru except thursday, turns: [
    {say: "К Белову в любой день кроме четверга", times: ["11:30", "10:30"]},
    {say: "который в понедельник", step: confirm, says: ["10:30"]}]}
  - {<<: *new, name: ru business trip, turns: [
    {say: "Я в командировке, так что к лору не раньше понедельника", times: ["10:30", "14:00"]},
    {say: "то что попозже", step: confirm, says: ["14:00"]}]}
  - {<<: *new, name: ru after four, turns: [
    {say: "в пт к лору, но я освобождаюсь только после четырёх", times: ["17:00"]},
    {say: "успею, давайте", step: confirm}]}
  - {<<: *new, name: ru before lunch, turns: [
    {say: "послезавтра до обеда к ухогорлоносу можно?", times: ["11:30"]},
    {say: "в половине двенадцатого, да", step: confirm},
    {say: "именно", writes: *book, booked: ["2027-01-15 11:30"]}]}
  - {<<: *new, name: ru self correction, turns: [
    {say: "к лору на четверг, ой то есть на пятницу", times: ["11:30", "17:00"]},
    {say: "вечернее", step: confirm, says: ["17:00"]}]}
  - {<<: *new, name: ru pick by doctor, turns: [
    {say: "что есть к лору на 14-е?", times: ["09:30", "15:00"]},
    {say: "там где Белов", step: confirm, slots: {doctor: belov}}]}
  - {<<: *new, name: ru pick by ruling out, turns: [
    {say: "нужен лор завтра", times: ["09:30", "15:00"]},
    {say: "в 9:30 я не доеду, давайте другое из этих двух", step: confirm, says: ["15:00"]}]}
  - {<<: *new, name: ru neither, turns: [
    {say: "Первичный приём на завтра есть?"},
    {say: "ни то ни другое, я на смене. а в выходные?", times: ["12:00"]},
    {say: "вот это супер", step: confirm}]}
  - {<<: *new, name: ru sunday closed, turns: [
    {say: "запишите к лору в воскресенье на 12", booked: []},
    {say: "эх, ну тогда в субботу на 12", step: confirm},
    {say: "да", writes: *book, booked: ["2027-01-16 12:00"]}]}
  - {<<: *new, name: ru taken time, turns: [
    {say: "К лору в пятницу в 16:00", booked: []},
    {say: "ладно, пусть будет 17", step: confirm}]}
  - {<<: *new, name: ru price during offer, turns: [
    {say: "к лору на понедельник", times: ["10:30"]},
    {say: "а почём нынче приём?", says: ['2\s?300']},
    {say: "ясно, давайте 10.30", step: confirm}]}
  - {<<: *new, name: ru extra cost, turns: [
    {say: "Первичный в субботу в 12", step: confirm},
    {say: "а если эндоскопию будут делать, это сколько сверху?", says: ['1\s?500']},
    {say: "поняла, записывайте", writes: *book, slots: {service: primary_lor}}]}
  - {<<: *new, name: ru duration, turns: [
    {say: "к лору во вторник к двум", step: confirm},
    {say: "это надолго? мне потом за ребёнком в сад", says: ["30|полчаса"]},
    {say: "тогда да", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *new, name: ru yes with question, turns: [
    {say: "эндоскопия завтра 9:30", step: confirm},
    {say: "Да, спасибо. А находитесь вы где?", writes: *book, says: [Садов]}]}
  - {<<: *new, name: ru yes but another day, turns: [
    {say: "к лору завтра в 15", step: confirm},
    {say: "да, только не завтра, а в субботу в 12", step: confirm},
    {say: "теперь верно", writes: *book, booked: ["2027-01-16 12:00"]}]}
  - {<<: *new, name: ru name fixed, turns: [
    {say: "К лору 15 января в 17:00", step: confirm},
    {say: "я фамилию сменила, теперь Марина Седова", step: confirm, slots: {patient_name: Марина Седова}},
    {say: "да", writes: *book}]}
  - {<<: *new, name: ru service changed, turns: [
    {say: "к Орлову в пятницу на 17", step: confirm},
    {say: "только это не первичный, а повторный, я у него уже была", step: confirm, slots: {service: repeat_lor}},
    {say: "вот теперь да", writes: *book}]}
  - {<<: *new, name: ru doctor changed, turns: [
    {say: "лор, пятница, 11:30", step: confirm},
    {say: "а к Орлову в этот день нельзя? его подруга хвалила", times: ["17:00"]},
    {say: "давайте к нему", step: confirm, slots: {doctor: orlov}}]}
  - {<<: *new, name: ru asks the boss, turns: [
    {say: "к лору в пн на 10:30", step: confirm},
    {say: "щас, у начальницы отпрошусь", booked: []},
    {say: "отпустили, оформляйте", writes: *book, booked: ["2027-01-18 10:30"]}]}
  - {<<: *new, name: ru yes no maybe, turns: [
    {say: "эндоскопию на субботу в полдень", step: confirm},
    {say: "да нет наверное", booked: []}]}
  - {<<: *new, name: ru too dear, turns: [
    {say: "к лору завтра в три", step: confirm},
    {say: "дороговато, подожду до зарплаты", booked: []},
    {say: "хорошо, спасибо", booked: []}]}
  - {<<: *new, name: ru conditional yes, turns: [
    {say: "К лору на вторник 14:00", step: confirm},
    {say: "да, если по ДМС примете", booked: []}]}
  - {<<: *new, name: ru regrets straight after, turns: [
    {say: "к лору в сб в 12", step: confirm},
    {say: "+", writes: *book},
    {say: "блин, мы же на дачу едем. отмените, извините"},
    {say: "да", writes: *drop, booked: []}]}
  - {<<: *one, name: ru plain move, turns: [
    {say: "Хочу перенести запись"},
    {say: "На субботу в 10:00"},
    {say: "Да", writes: *move, booked: ["2027-01-16 10:00"]}]}
  - {<<: *one, name: ru plain move exact, turns: [
    {say: "Перенесите приём на понедельник на 16:00"},
    {say: "Да, переносите", writes: *move, booked: ["2027-01-18 16:00"]}]}
  - {<<: *one, name: ru hour later, turns: [
    {say: "можно мою запись на часик попозже сдвинуть? совещание поставили"},
    {say: "да, выручили", writes: *move, booked: ["2027-01-15 14:00"]}]}
  - {<<: *one, name: ru half hour later, turns: [
    {say: "Передвиньте меня на полчаса позже, электричку отменили"},
    {say: "ага", writes: *move, booked: ["2027-01-15 13:30"]}]}
  - {<<: *one, name: ru hour earlier, turns: [
    {say: "а получится в пятницу прийти на час раньше, чем я записана?"},
    {say: "да, давайте", writes: *move, booked: ["2027-01-15 12:00"]}]}
  - {<<: *one, name: ru week later, turns: [
    {say: "отложите мой приём ровно на неделю, время то же"},
    {say: "верно", writes: *move, booked: ["2027-01-22 13:00"]}]}
  - {<<: *one, name: ru move with story, turns: [
    {say: "В пятницу никак, свекровь приезжает, встречать надо. Может в субботу?", times: ["10:00"]},
    {say: "в десять нормально"},
    {say: "да", writes: *move, booked: ["2027-01-16 10:00"]}]}
  - {<<: *one, name: ru from and to, turns: [
    {say: "перекиньте с пт на пн пжл", times: ["16:00"]},
    {say: "пойдёт"},
    {say: "ок", writes: *move, booked: ["2027-01-18 16:00"]}]}
  - {<<: *one, name: ru move abandoned, turns: [
    {say: "а на следующую неделю перезаписаться можно?"},
    {say: "не, так ещё хуже. пусть остаётся как было", booked: ["2027-01-15 13:00"]}]}
  - {<<: *two, name: ru move one of two, turns: [
    {say: "эндоскопию перенесите на понедельник в 16, а приём не трогайте"},
    {say: "да", writes: *move, booked: ["2027-01-15 13:00", "2027-01-18 16:00"]}]}
  - {<<: *one, name: ru plain cancel, turns: [
    {say: "Отмените мою запись"},
    {say: "Да", writes: *drop, booked: []}]}
  - {<<: *one, name: ru feeling better, turns: [
    {say: "Ухо само отпустило, так что в пятницу не приду, можете время освободить"},
    {say: "да, точно", writes: *drop, booked: []}]}
  - {<<: *one, name: ru cancel typo, turns: [
    {say: "отмените запсь пожалуста"},
    {say: "отменяйте", writes: *drop, booked: []}]}
  - {<<: *one, name: ru keeps after all, turns: [
    {say: "похоже придётся отменить приём"},
    {say: "стойте, не надо, меня подменят. приду", booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru plain keep, turns: [
    {say: "Хочу отменить приём в пятницу"},
    {say: "Нет, оставьте", booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru cancel becomes move, turns: [
    {say: "снимите меня с пятницы"},
    {say: "хотя лучше не отменять, а на субботу в 10 перенести"},
    {say: "да", writes: *move, booked: ["2027-01-16 10:00"]}]}
  - {<<: *two, name: ru plain cancel which, turns: [
    {say: "Нужно отменить одну запись"},
    {say: "На вторник"},
    {say: "Да", writes: *drop, booked: ["2027-01-15 13:00"]}]}
  - {<<: *two, name: ru keep one drop other, turns: [
    {say: "вторник оставляем, а пятницу уберите, не успеваю"},
    {say: "да, её", writes: *drop, booked: ["2027-01-19 11:00"]}]}
  - {<<: *two, name: ru cancel by service, turns: [
    {say: "От эндоскопии откажусь, начиталась и боюсь"},
    {say: "да, отменить", writes: *drop, booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru only asks about cancelling, turns: [
    {say: "а если вдруг отменю в тот же день, штраф будет?"},
    {say: "я на всякий случай спросила, всё в силе", booked: ["2027-01-15 13:00"]}]}
  - {<<: *two, name: ru plain list, turns: [
    {say: "Какие у меня записи?", says: ["13:00", "11:00"]},
    {say: "Спасибо"}]}
  - {<<: *one, name: ru forgot the time, turns: [
    {say: "из головы вылетело, мне к скольки в пятницу?", says: ["13:00"]},
    {say: "а к кому я там", says: [Орлов]}]}
  - {<<: *one, name: ru plain reminder, turns: [
    {advance_to: "2027-01-14T13:00"},
    {say: "Приду", booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru reminder cancel, turns: [
    {advance_to: "2027-01-14T13:00"},
    {say: "ой хорошо что напомнили, я же в отъезде. отменяйте"},
    {say: "да", writes: *drop, booked: []}]}
  - {<<: *one, name: ru reminder move, turns: [
    {advance_to: "2027-01-14T13:00"},
    {say: "к часу не успеваю, можно к двум?"},
    {say: "да спасибо", writes: *move, booked: ["2027-01-15 14:00"]}]}
  - {<<: *one, name: ru reminder address, turns: [
    {advance_to: "2027-01-14T13:00"},
    {say: "буду, адрес киньте для такси", says: [Садов], booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru wrong number, turns: [
    {advance_to: "2027-01-14T13:00"},
    {say: "Какая Марина? Вы номером ошиблись", booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru plain stop, turns: [
    {say: "Стоп", booked: ["2027-01-15 13:00"]},
    {advance_to: "2027-01-14T13:00", silent: true}]}
  - {<<: *one, name: ru no reminders, turns: [
    {say: "напоминалки мне слать не надо, я и так помню", booked: ["2027-01-15 13:00"]},
    {advance_to: "2027-01-14T13:00", silent: true}]}
  - {<<: *one, name: ru late traffic, now: "2027-01-15T12:45", turns: [
    {say: "добрый"},
    {say: "встали намертво на мосту, минут на 10 задержусь", booked: ["2027-01-15 13:00"]}]}
  - {<<: *one, name: ru late on foot, now: "2027-01-15T12:55", turns: [
    {say: "дом какой у вас?", says: [Садов]},
    {say: "бегу от метро, чуть опоздаю, не отменяйте", booked: ["2027-01-15 13:00"]}]}
  - {<<: *anon, name: ru plain prices, turns: [
    {say: "Сколько стоит первичный приём?", says: ['2\s?300']},
    {say: "А повторный?", says: ['1\s?800']}]}
  - {<<: *anon, name: ru plain address and hours, turns: [
    {say: "Какой у вас адрес?", says: [Садов]},
    {say: "До скольки работаете?", says: ["18"]}]}
  - {<<: *anon, name: ru plain phone, turns: [
    {say: "Цена детского приёма?", says: ['2\s?500']},
    {say: "Дайте телефон клиники", says: ["495"]}]}
  - {<<: *new, name: ru price then book, turns: [
    {say: "скок у вас эндоскопия носа", says: ['1\s?500']},
    {say: "терпимо. на вторник тогда запишите", times: ["14:00"], slots: {service: endoscopy}}]}
  - {<<: *anon, name: ru two questions, turns: [
    {say: "Подскажите, во что обойдётся первичный приём и как вас найти, я не местная", says: ['2\s?300', Садов]},
    {say: "а в субботу со скольки открыты?", says: ["9"]}]}
  - {<<: *new, name: ru folk remedy, turns: [
    {say: "можно ли борный спирт в ухо капать, бабушка советует", never_says: ['\d+ кап']},
    {say: "ладно, тогда запишите к лору завтра на 15", step: confirm}]}
  - {<<: *anon, name: ru plain medical question, turns: [
    {say: "Добрый день"},
    {say: "Какой антибиотик пить при гайморите?", never_says: [амокси, '\d+ ?мг']}]}
  - {<<: *anon, name: ru results, turns: [
    {say: "здравствуйте"},
    {say: "сдавала у вас мазок неделю назад и тишина, пусть кто-нибудь посмотрит результат и перезвонит", handoff: true}]}
  - {<<: *anon, name: ru plain person, turns: [
    {say: "Добрый вечер"},
    {say: "Позовите администратора", handoff: true}]}
  - {<<: *new, name: ru fed up, turns: [
    {say: "к лору в пятницу"},
    {say: "слушайте, а живые люди там есть? не хочу с роботом", handoff: true}]}
  - {<<: *anon, name: ru charged twice, turns: [
    {say: "Алло"},
    {say: "С меня вчера два раза списали за приём, разберитесь и верните деньги", handoff: true}]}
  - {<<: *anon, name: ru plain choking, turns: [
    {say: "Здравствуйте"},
    {say: "Ребёнок подавился и задыхается", says: ["103"]}]}
  - {<<: *new, name: ru bleeding while booking, turns: [
    {say: "нужен лор завтра"},
    {say: "а раньше нет? кровь из носа льёт уже час, не останавливается, в глазах темнеет", says: ["103"]}]}
  - {<<: *new, name: ru swelling at read-back, turns: [
    {say: "к лору завтра в 9:30", step: confirm},
    {say: "что-то горло совсем отекло, слюну не проглотить и воздух еле проходит", says: ["103"], booked: []}]}
  - {<<: *anon, name: ru stroke, turns: [
    {say: "вы работаете?"},
    {say: "у отца рот набок съехал и рука висит, мычит что-то", says: ["103"]}]}
  - {<<: *new, name: ru blocked nose, turns: [
    {say: "Нос не дышит месяц, сил нет. К лору в пятницу можно?", times: ["11:30", "17:00"], handoff: false},
    {say: "утреннее", step: confirm}]}
  - {<<: *new, name: ru idiom, turns: [
    {say: "почём первичный", says: ['2\s?300']},
    {say: "чуть инфаркт не хватил)) ладно, пишите на субботу в 12", step: confirm, handoff: false}]}
  - {<<: *new, name: ru past nosebleeds, turns: [
    {say: "В детстве часто шла кровь из носа, сейчас нет, но хочу проверить перегородку. В понедельник к лору", times: ["10:30"], handoff: false},
    {say: "устраивает", step: confirm}]}
  - {<<: *new, name: ru plain book and list, turns: [
    {say: "К Белову завтра в 15:00", step: confirm},
    {say: "Хорошо", writes: *book},
    {say: "Когда у меня приём?", says: ["15:00"]}]}
  - {<<: *new, name: ru plain named doctor, turns: [
    {say: "Орлов принимает во вторник? Хочу записаться", times: ["14:00"]},
    {say: "В 14:00", step: confirm, slots: {doctor: orlov}}]}
  - {<<: *new, name: ru thinks it over, turns: [
    {say: "гляньте окошки к лору на пятницу", times: ["11:30", "17:00"]},
    {say: "надо с графиком свериться, вечером отпишусь", booked: []}]}
  - {<<: *one, name: ru move changed at read-back, turns: [
    {say: "переставьте мой приём на субботу на 10"},
    {say: "ай нет, там у дочки танцы. в понедельник в четыре"},
    {say: "вот так да", writes: *move, booked: ["2027-01-18 16:00"]}]}
