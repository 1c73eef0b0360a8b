# Model-written. What training varies the corpus with, beside the corpus's own words.
# short: chat spellings. verbs: what makes a yes fit only one kind of read-back.
en:
  short: {you: u, your: ur, are: r, please: pls plz, appointment: appt apt, tomorrow: tmrw tmr 2moro,
    thanks: thx ty, doctor: dr doc, and: n &, with: w, because: cos bc, what: wat, okay: ok k, ok: okay k,
    minutes: mins, "can't": cant cannot, "i'm": im, "don't": dont, "it's": its, "that's": thats,
    "yes": yeah yep yup ya, "no": nope nah, about: abt, before: b4, week: wk}
  verbs: {book: book|reserv|schedul|pencil|lock|put me|put us|sign me|take it|see you|be there,
    move: mov|chang|switch|swap|shift|reschedul|new time, cancel: cancel|delet|remov|scrap|drop|off|free|bin|rid}
  names: >-
    Will Hope Grace May June Mark Bill Rose Pat Sue Art Joy Dawn Summer Hunter Chase Miles Amir Priya Wei Olu
    Siobhan Mateusz Fatima Kenji Ngozi Dmitri Aisha Juan Chloe Sanjay Mei Tomasz Ewa Yusuf Leah Noah Oliver
    Isla Freya Jack Emily Harry Sam Ben Tom Anna Kate Lucy David Peter Zoe Ivy Max Leo Ella Ruby Nina Carlos
  surnames: >-
    Smith Jones Brown Young Long Day Price Good Best Ward Payne Hart Bell Cook Wood White Green King Hall
    Okafor Khan Singh Nguyen Kowalski O'Brien García Müller Ivanova Chen Kim Haddad Murphy Rossi Cohen Silva
    Smith-Jones MacLeod Taylor Wilson Evans Clarke Turner Friday Winter Love Short Walker Reed Fox Adeyemi
ru:
  short: {пожалуйста: пжл пж плиз пожалуста, спасибо: спс спасиб, сейчас: щас, сколько: скока скок, что: че чо шо,
    здравствуйте: здрасте здраствуйте, хорошо: хор норм, записаться: записатся, сегодня: сёдня седня,
    можно: мона, только: тока, вообще: ваще, да: ага угу даа, нет: не неа, когда: када, ничего: ниче}
  verbs: {book: запи|брон|оформ|приду|буду|будем|встреч, move: "перен|меня[йе]|сдви|двиг|перестав",
    cancel: отмен|удал|сним|убер|убир|вычерк|освобо|аннул}
  names: >-
    Вера Надежда Любовь Лев Роман Слава Анна Мария Ольга Иван Пётр Сергей Алексей Дмитрий Елена Наталья Гульнара
    Рустам Ахмед Тимур Айгуль Карина Миша Маша Саша Даша Артём Кирилл Никита Полина Зульфия Ашот Джон Оксана
  surnames: >-
    Иванов Иванова Петрова Смирнов Кузнецова Мороз Заяц Белых Ким Цой Шевченко Бондарь Алиев Хабибуллина Оганесян
    Горло Среда Майская Волков Морозова Новиков Фёдорова Коваль Лебедь Толстая Сидоров Васильева Мельник Абрамян
vi:
  short: {không: ko k hok hông kg, được: dc đc, em: e, chị: c, anh: a, mình: mk mik, với: vs, vậy: v z zậy,
    gì: j, nhiêu: nhiu, rồi: r, biết: bít, giờ: h, nhé: nha nhen, ok: oke okie oki, vâng: vg, ừ: uh uhm,
    trước: trc, nhưng: nhg, cũng: cx, muốn: mún, hủy: huỷ, huỷ: hủy, sĩ: sỹ}
  verbs: {book: đặt|book|đăng ký|giữ|ghi|đến|tới|gặp, move: dời|đổi|chuyển|lùi, cancel: "h[uủ][yỷ]|xóa|xoá|bỏ|cancel"}
  names: >-
    Mai Anh Em Tư Sáu Bảy Thu Minh Lan Hoa Nam Hùng Dũng Linh Trang Thảo Hải Tuấn Phúc An Bình Hạnh Yến Vy Khoa
    Long Ngọc Quỳnh Sơn Tâm Hương Đức Nhi My Bảo Châu Giang Hà Kiệt Oanh
  surnames: >-
    Nguyễn Nguyễn_Thị Nguyễn_Văn Trần Trần_Thị Trần_Văn Lê Lê_Thị Lê_Minh Phạm Phạm_Thu Hoàng Hoàng_Anh Huỳnh Võ Vũ_Thị
    Đặng Bùi_Thanh Đỗ Hồ_Ngọc Ngô Dương Lý Phan_Văn Đinh Mai Cao_Thị Tôn_Nữ
