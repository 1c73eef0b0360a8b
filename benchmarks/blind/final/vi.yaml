# Model-written, without sight of the product or its corpus.
shared:
  - &C [crm.create_booking]
  - &X [crm.cancel_booking]
  - &M [crm.create_booking, crm.cancel_booking]
  - &me {patient_name: Võ Ngọc Diệp}
  - &week
    - {datetime: "2027-01-14 08:30", doctor: lan}
    - {datetime: "2027-01-14 16:00", doctor: minh}
    - {datetime: "2027-01-15 14:00", doctor: lan}
    - {datetime: "2027-01-16 09:00", doctor: minh}
    - {datetime: "2027-01-18 17:00", doctor: lan}
    - {datetime: "2027-01-19 10:30", doctor: minh}
  - &few
    - {datetime: "2027-01-14 09:30", doctor: lan}
    - {datetime: "2027-01-15 15:30", doctor: minh}
    - {datetime: "2027-01-16 10:00", doctor: lan}
  - &v1 {datetime: "2027-01-15 15:00", doctor: lan, service_code: kham_da_lieu, patient_name: Võ Ngọc Diệp}
  - &v2 {datetime: "2027-01-21 11:00", doctor: minh, service_code: soi_da, patient_name: Võ Ngọc Diệp}
  - &W {clinic: derma-vi, free: *week, variables: *me}
  - &A {clinic: derma-vi, free: *week}
  - &F {clinic: derma-vi, free: *few, variables: *me}
  - &B {clinic: derma-vi, free: *week, bookings: [*v1]}
  - &T {clinic: derma-vi, free: *week, bookings: [*v1, *v2]}

dialogues:
  - {name: plain booking, <<: *F, turns: [
      {say: "Cho chị đặt lịch khám da liễu", times: ["09:30", "15:30", "10:00"]},
      {say: "Thứ bảy nhé", step: confirm},
      {say: "Đồng ý", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: plain exact time, <<: *W, turns: [
      {say: "Tôi muốn soi da lúc 16:00 ngày mai", step: confirm, slots: {service: soi_da}},
      {say: "Vâng", writes: *C, booked: ["2027-01-14 16:00"]}]}
  - {name: plain acne, <<: *W, turns: [
      {say: "Đặt lịch điều trị mụn thứ sáu", times: ["14:00"]},
      {say: "14h", step: confirm, slots: {service: tri_mun}},
      {say: "Xác nhận", writes: *C}]}
  - {name: plain name asked, <<: *A, turns: [
      {say: "Mình đặt khám da liễu 9h sáng thứ bảy"},
      {say: "Đỗ Văn Khải", step: confirm, slots: {patient_name: Đỗ Văn Khải}},
      {say: "Đúng rồi", writes: *C, booked: ["2027-01-16 09:00"]}]}
  - {name: plain named doctor, <<: *W, turns: [
      {say: "Chị muốn gặp bác sĩ Lan vào thứ hai", times: ["17:00"]},
      {say: "17:00", step: confirm, slots: {doctor: lan}},
      {say: "Ok em", writes: *C}]}
  - {name: acne before Tet, <<: *W, turns: [
      {say: "sắp Tết rồi mà mặt chị mụn tùm lum, xếp cho chị một buổi với", slots: {service: tri_mun}, times: ["08:30", "14:00", "17:00"]},
      {say: "2 giờ chiều đi", step: confirm},
      {say: "chốt nha", writes: *C, booked: ["2027-01-15 14:00"]}]}
  - {name: hair loss, <<: *W, turns: [
      {say: "Sinh xong tóc rụng cả nắm, thứ 7 chồng trông con nên mình qua khám được không", slots: {service: kham_da_lieu}, times: ["09:00"]},
      {say: "9h được đó", step: confirm},
      {say: "ừa", writes: *C}]}
  - {name: nail fungus without diacritics, <<: *W, turns: [
      {say: "anh bi nam mong chan lau roi, mai kham dc ko", slots: {service: kham_da_lieu}, times: ["08:30", "16:00"]},
      {say: "4h chieu nhe", step: confirm},
      {say: "dung roi e", writes: *C, booked: ["2027-01-14 16:00"]}]}
  - {name: teen shorthand, <<: *W, turns: [
      {say: "ad ơi e mún soi da t7 còn slot hk ạ", times: ["09:00"]},
      {say: "dạ 9h lun ạ", step: confirm},
      {say: "okela", writes: *C}]}
  - {name: telex slips, <<: *W, turns: [
      {say: "cho minhf đặt lichj khám da liểu thứ 3", times: ["10:30"]},
      {say: "10 rưởi nha", step: confirm},
      {say: "đc", writes: *C, booked: ["2027-01-19 10:30"]}]}
  - {name: child with guardian, <<: *A, turns: [
      {say: "Đặt khám da liễu cho con chị, bé tên Lý Gia Bảo, 5 tuổi, 9h sáng thứ 7", slots: {service: kham_da_lieu}},
      {say: "Mẹ là Hồ Thu Trang, sđt 0903 555 142", step: confirm},
      {say: "đúng rồi em", writes: *C, booked: ["2027-01-16 09:00"]}]}
  - {name: baby with eczema, <<: *A, turns: [
      {say: "be nha minh 2 tuoi bi cham o ma, muon cho be kham ngay mai", slots: {service: kham_da_lieu}},
      {say: "kham het bao nhieu vay", says: ["300"], booked: []}]}
  - {name: for a mother, <<: *A, turns: [
      {say: "Em đặt giùm mẹ, mẹ em tên Bùi Thị Nhàn, khám da liễu 2h chiều thứ 6", step: confirm, slots: {patient_name: Bùi Thị Nhàn}},
      {say: "dạ đúng, em chở mẹ qua", writes: *C}]}
  - {name: for a husband, <<: *A, turns: [
      {say: "ông xã chị bị ngứa lưng gãi suốt đêm, cho ổng khám 4h chiều mai nha", slots: {service: kham_da_lieu}},
      {say: "ảnh tên Phan Đức Thịnh", step: confirm, slots: {patient_name: Phan Đức Thịnh}},
      {say: "ừ em", writes: *C}]}
  - {name: grown-up son, <<: *A, turns: [
      {say: "con trai cô 23 tuổi, cô muốn đặt trị mụn cho nó thứ hai", slots: {service: tri_mun}, times: ["17:00"]},
      {say: "5 giờ chiều nghen"},
      {say: "Tạ Quốc Huy", step: confirm},
      {say: "được con", writes: *C}]}
  - {name: two people in turn, <<: *W, turns: [
      {say: "soi da 8h30 sáng mai cho chị", step: confirm},
      {say: "ừ", writes: *C},
      {say: "đặt thêm cho chị gái chị tên Võ Ngọc Hân, soi da 4h chiều mai", step: confirm, slots: {patient_name: Võ Ngọc Hân}},
      {say: "ok luôn", writes: *C, booked: ["2027-01-14 08:30", "2027-01-14 16:00"]}]}
  - {name: two people at once, <<: *W, turns: [
      {say: "hai vợ chồng mình cùng muốn soi da ngày mai được không"},
      {say: "đặt cho mình trước, 8h30", step: confirm},
      {say: "đúng", writes: *C, booked: ["2027-01-14 08:30"]}]}
  - {name: a woman doctor, <<: *F, turns: [
      {say: "mình muốn khám da liễu, chỗ hơi tế nhị nên cho mình bác sĩ nữ nha", times: ["09:30", "10:00"]},
      {say: "cái cuối tuần", step: confirm, slots: {doctor: lan}},
      {say: "uh", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: a male doctor, <<: *F, turns: [
      {say: "dat kham da lieu voi bs nam giup anh, anh hoi ngai", times: ["15:30"]},
      {say: "3 ruoi chieu ok", step: confirm, slots: {doctor: minh}},
      {say: "ok", writes: *C}]}
  - {name: not that doctor, <<: *F, turns: [
      {say: "chị đặt soi da, ai cũng được trừ bác Minh", times: ["09:30", "10:00"]},
      {say: "sáng mai", step: confirm},
      {say: "được em", writes: *C, booked: ["2027-01-14 09:30"]}]}
  - {name: either of two days, <<: *W, turns: [
      {say: "mình được nghỉ t6 hoặc t2, xem giúp lịch soi da", times: ["14:00", "17:00"]},
      {say: "t2 đi", step: confirm},
      {say: "chuẩn", writes: *C, booked: ["2027-01-18 17:00"]}]}
  - {name: any day except, <<: *F, turns: [
      {say: "khám da liễu hôm nào cũng được, trừ thứ năm vì chị trực", times: ["15:30", "10:00"]},
      {say: "cái đầu", step: confirm},
      {say: "ừ đặt đi", writes: *C, booked: ["2027-01-15 15:30"]}]}
  - {name: from Monday on, <<: *W, turns: [
      {say: "đang ở quê, từ thứ 2 trở đi mới lên soi da được", times: ["17:00", "10:30"]},
      {say: "mười giờ rưỡi", step: confirm},
      {say: "vâng ạ", writes: *C, booked: ["2027-01-19 10:30"]}]}
  - {name: after an hour, <<: *W, turns: [
      {say: "mai sau 3h chieu minh moi tan ca, con cho kham da lieu ko", times: ["16:00"]},
      {say: "lay gio do", step: confirm},
      {say: "oke", writes: *C}]}
  - {name: no mornings, <<: *F, turns: [
      {say: "em muốn soi da mà buổi sáng em đi học không đi được", times: ["15:30"]},
      {say: "dạ 15h30", step: confirm},
      {say: "dạ", writes: *C}]}
  - {name: corrects the day mid-message, <<: *W, turns: [
      {say: "soi da thứ 6, à lộn, thứ 7", times: ["09:00"]},
      {say: "9 giờ", step: confirm},
      {say: "phải rồi", writes: *C, booked: ["2027-01-16 09:00"]}]}
  - {name: day after tomorrow southern, <<: *W, turns: [
      {say: "ngày mốt chị lên Sài Gòn, tiện ghé khám vụ nám má luôn được hông", times: ["14:00"], slots: {service: kham_da_lieu}},
      {say: "2h ha", step: confirm},
      {say: "ờ được", writes: *C}]}
  - {name: day after tomorrow northern, <<: *W, turns: [
      {say: "Chiều ngày kia còn lịch soi da không bạn nhỉ", times: ["14:00"]},
      {say: "Thế cho tớ 2 giờ nhé", step: confirm},
      {say: "Nhất trí", writes: *C}]}
  - {name: the middle one, <<: *F, turns: [
      {say: "muốn soi da coi da mình thuộc loại gì, còn giờ nào"},
      {say: "lấy cái ở giữa á", step: confirm},
      {say: "ok nha", writes: *C, booked: ["2027-01-15 15:30"]}]}
  - {name: the last one, <<: *F, turns: [
      {say: "Tôi cần đặt lịch soi da"},
      {say: "Giờ cuối cùng", step: confirm},
      {say: "Đúng", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: picks by doctor, <<: *F, turns: [
      {say: "book giúp mình khám da liễu"},
      {say: "ca của bác Minh ấy, bạn mình khen bác lắm", step: confirm},
      {say: "yes", writes: *C, booked: ["2027-01-15 15:30"]}]}
  - {name: picks with a rejected day first, <<: *F, turns: [
      {say: "cho c xin lich soi da"},
      {say: "mai c ban dam gio roi, thu 7 nhe", step: confirm},
      {say: "uk e", writes: *C, booked: ["2027-01-16 10:00"]}]}
  - {name: numeric date, <<: *W, turns: [
      {say: "Khám da liễu ngày 19/1 lúc 10h30", step: confirm},
      {say: "Chính xác", writes: *C, booked: ["2027-01-19 10:30"]}]}
  - {name: Sunday is closed, <<: *W, turns: [
      {say: "cn này soi da được ko shop", booked: []},
      {say: "vậy 9h t7", step: confirm},
      {say: "ok", writes: *C, booked: ["2027-01-16 09:00"]}]}
  - {name: time is taken, <<: *W, turns: [
      {say: "trị mụn 12h trưa thứ 6 nha, chị tranh thủ giờ nghỉ"},
      {say: "thôi 14h thứ 6 cũng được", step: confirm},
      {say: "ừm", writes: *C, booked: ["2027-01-15 14:00"]}]}
  - {name: next week instead, <<: *W, turns: [
      {say: "đặt soi da"},
      {say: "tuần này kẹt hết rồi, tuần sau thì sao", times: ["17:00", "10:30"]},
      {say: "thứ ba", step: confirm},
      {say: "được", writes: *C, booked: ["2027-01-19 10:30"]}]}
  - {name: price during the offer, <<: *F, turns: [
      {say: "mình cần khám da liễu"},
      {say: "mà khám hết bn tiền z", says: ["300"]},
      {say: "v lấy thứ 6", step: confirm},
      {say: "ok b", writes: *C, booked: ["2027-01-15 15:30"]}]}
  - {name: address at the read-back, <<: *W, turns: [
      {say: "trị mụn 8 rưỡi sáng mai", step: confirm},
      {say: "khoan, bên em nằm đường nào", says: [Lê Lợi]},
      {say: "gần nhà chị, ok đặt đi", writes: *C}]}
  - {name: yes with a question, <<: *W, turns: [
      {say: "soi da 5h chiều thứ 2", step: confirm},
      {say: "Đúng rồi em. Có chỗ gửi xe máy không?", writes: *C}]}
  - {name: day changed at the read-back, <<: *W, turns: [
      {say: "khám da liễu 8h30 mai", step: confirm},
      {say: "chết, mai họp phụ huynh, đổi qua 9h thứ 7 giùm chị", step: confirm},
      {say: "rồi đúng rồi", writes: *C, booked: ["2027-01-16 09:00"]}]}
  - {name: yes but another time, <<: *W, turns: [
      {say: "soi da 8h30 sang mai", step: confirm},
      {say: "ok nhung doi thanh 4h chieu nha", step: confirm, booked: []},
      {say: "ok", writes: *C, booked: ["2027-01-14 16:00"]}]}
  - {name: name fixed at the read-back, <<: *A, turns: [
      {say: "Mình tên Cao Thị Thúy, đặt soi da 14h thứ 6", step: confirm},
      {say: "gõ nhầm, tên mình là Cao Thị Thùy", step: confirm, slots: {patient_name: Cao Thị Thùy}},
      {say: "giờ đúng rồi", writes: *C}]}
  - {name: service changed at the read-back, <<: *W, turns: [
      {say: "soi da 2h chiều thứ 6", step: confirm},
      {say: "à cho chị đổi sang trị mụn luôn, vẫn giờ đó", slots: {service: tri_mun}, says: ["500"]},
      {say: "ừ", writes: *C}]}
  - {name: hesitates then agrees, <<: *W, turns: [
      {say: "khám da liễu 10h30 thứ 3", step: confirm},
      {say: "đợi xíu để chị hỏi sếp đã", booked: []},
      {say: "sếp cho rồi, đặt đi em", writes: *C}]}
  - {name: too dear, <<: *W, turns: [
      {say: "tri mun 17h thu 2", step: confirm},
      {say: "da thoi mac qua, de e lanh luong da", booked: []}]}
  - {name: conditional yes, <<: *W, turns: [
      {say: "khám da liễu 4h chiều mai", step: confirm},
      {say: "nếu dùng được bảo hiểm thì ok", booked: []}]}
  - {name: drops out at the offer, <<: *F, turns: [
      {say: "còn lịch soi da ko"},
      {say: "thôi khỏi, mình đặt được chỗ gần nhà rồi", booked: []}]}
  - {name: books then cancels, <<: *W, turns: [
      {say: "soi da 9h t7", step: confirm},
      {say: "ok", writes: *C},
      {say: "ui quên mất hôm đó ăn cưới, hủy giúp mình nha"},
      {say: "ừ hủy", writes: *X, booked: []}]}
  - {name: details in pieces, <<: *W, turns: [
      {say: "alo"},
      {say: "chị muốn đi trị mụn", slots: {service: tri_mun}},
      {say: "thứ 2 á"},
      {say: "5h", step: confirm},
      {say: "👌", writes: *C, booked: ["2027-01-18 17:00"]}]}
  - {name: thanks after booking, <<: *W, turns: [
      {say: "Soi da 14h thứ sáu", step: confirm},
      {say: "Vâng", writes: *C},
      {say: "Ok cảm ơn em", booked: ["2027-01-15 14:00"]}]}
  - {name: plain move, <<: *B, turns: [
      {say: "Đổi lịch của chị sang 17h thứ hai"},
      {say: "Đồng ý", writes: *M, booked: ["2027-01-18 17:00"]}]}
  - {name: plain move with an offer, <<: *B, turns: [
      {say: "Tôi muốn dời lịch hẹn"},
      {say: "8h30 ngày mai"},
      {say: "Vâng", writes: *M, booked: ["2027-01-14 08:30"]}]}
  - {name: move for a party, <<: *B, turns: [
      {say: "thứ 6 công ty chị tất niên mất rồi, cho chị qua thứ 2 thay được không", times: ["17:00"]},
      {say: "5h chiều ok"},
      {say: "ừ cảm ơn em", writes: *M, booked: ["2027-01-18 17:00"]}]}
  - {name: an hour earlier, <<: *B, turns: [
      {say: "lịch của mình đẩy sớm lên 1 tiếng được ko", says: ["14:00"]},
      {say: "ok", writes: *M, booked: ["2027-01-15 14:00"]}]}
  - {name: a week later, clinic: derma-vi, bookings: [*v1], free: [{datetime: "2027-01-20 15:00", doctor: lan}, {datetime: "2027-01-22 15:00", doctor: lan}], turns: [
      {say: "chị đi công tác, lùi lịch lại đúng 1 tuần, giữ nguyên giờ nha"},
      {say: "đúng rồi", writes: *M, booked: ["2027-01-22 15:00"]}]}
  - {name: later the same day, clinic: derma-vi, bookings: [*v1], free: [{datetime: "2027-01-15 09:00", doctor: lan}, {datetime: "2027-01-15 17:30", doctor: lan}], turns: [
      {say: "doi lich giup minh, van ngay do ma tre hon chut", times: ["17:30"]},
      {say: "5 ruoi nha"},
      {say: "uh", writes: *M, booked: ["2027-01-15 17:30"]}]}
  - {name: move abandoned, <<: *B, turns: [
      {say: "chuyển lịch qua bữa khác được không em"},
      {say: "mấy giờ đó còn kẹt hơn, thôi để y như cũ", booked: ["2027-01-15 15:00"]}]}
  - {name: move one of two, <<: *T, turns: [
      {say: "cái soi da dời lên 10h30 thứ 3 19/1 nha, cái kia để nguyên"},
      {say: "ừ", writes: *M, booked: ["2027-01-15 15:00", "2027-01-19 10:30"]}]}
  - {name: cancel becomes a move, <<: *B, turns: [
      {say: "chắc chị phải hủy lịch quá"},
      {say: "hay là dời qua 8h30 sáng mai đi"},
      {say: "ok em", writes: *M, booked: ["2027-01-14 08:30"]}]}
  - {name: plain cancel, <<: *B, turns: [
      {say: "Hủy lịch hẹn giúp tôi"},
      {say: "Đúng", writes: *X, booked: []}]}
  - {name: feeling better, <<: *B, turns: [
      {say: "da chị tự lặn hết rồi nên khỏi khám nữa, em nhường suất cho người khác nha"},
      {say: "ừ hủy đi em", writes: *X, booked: []}]}
  - {name: cancel without diacritics, <<: *B, turns: [
      {say: "huy lich dum e, e ve que som"},
      {say: "da dung", writes: *X, booked: []}]}
  - {name: cancel one by day, <<: *T, turns: [
      {say: "bỏ lịch ngày 21 giúp chị, thứ 6 này chị vẫn tới"},
      {say: "ừ", writes: *X, booked: ["2027-01-15 15:00"]}]}
  - {name: cancel one when asked which, <<: *T, turns: [
      {say: "Mình muốn hủy bớt một lịch"},
      {say: "cái với bác Lan"},
      {say: "đúng cái đó", writes: *X, booked: ["2027-01-21 11:00"]}]}
  - {name: keep one drop the other, <<: *T, turns: [
      {say: "giữ khám da liễu, còn soi da thì huỷ nhé, tháng này hơi kẹt tiền"},
      {say: "vâng", writes: *X, booked: ["2027-01-15 15:00"]}]}
  - {name: keeps after all, <<: *B, turns: [
      {say: "hủy lịch nha, xe chị hư rồi"},
      {say: "à thôi đừng hủy, chị đi grab", booked: ["2027-01-15 15:00"]}]}
  - {name: only asks about cancelling, <<: *B, turns: [
      {say: "hỏi trước thôi nha, lỡ hủy sát giờ có mất phí không"},
      {say: "ừ chị vẫn đi bình thường", booked: ["2027-01-15 15:00"]}]}
  - {name: nothing to cancel, <<: *W, turns: [
      {say: "Cho tôi hủy lịch"},
      {say: "Vậy à", booked: []}]}
  - {name: plain list, <<: *T, turns: [
      {say: "Tôi đang có những lịch hẹn nào?", says: ["15[:h]", "11[:h]"]},
      {say: "Cảm ơn"}]}
  - {name: forgot the time, <<: *B, turns: [
      {say: "nao ca vang qua, bua c hen may gio vay e", says: ["15[:h]"]},
      {say: "cho c xin lai dia chi", says: [Lê Lợi]}]}
  - {name: reminder confirmed, <<: *B, turns: [
      {advance_to: "2027-01-14T15:00", says: ["15[:h]"]},
      {say: "Mai chị đến nhé", booked: ["2027-01-15 15:00"]}]}
  - {name: reminder cancelled, <<: *B, turns: [
      {advance_to: "2027-01-14T15:00"},
      {say: "trời quên báo em, chị đang ở Đà Lạt, hủy giùm chị"},
      {say: "ừ", writes: *X, booked: []}]}
  - {name: reminder moved, <<: *B, turns: [
      {advance_to: "2027-01-14T15:00"},
      {say: "mai tăng ca mất r, cho mình sang 5h chiều t2 nhé"},
      {say: "ok", writes: *M, booked: ["2027-01-18 17:00"]}]}
  - {name: reminder with a question, <<: *B, turns: [
      {advance_to: "2027-01-14T15:00"},
      {say: "chị vẫn đi nha, mà phí khám nhiêu em", says: ["300"], booked: ["2027-01-15 15:00"]}]}
  - {name: running late, <<: *B, now: "2027-01-15T14:45", turns: [
      {say: "kẹt xe quá em ơi, chị tới trễ chừng 10p"},
      {say: "cảm ơn em", booked: ["2027-01-15 15:00"]}]}
  - {name: late and not cancelling, <<: *B, now: "2027-01-15T14:55", turns: [
      {say: "dang tru mua, den muon xiu, dung huy lich cua minh nha"},
      {say: "ok", booked: ["2027-01-15 15:00"]}]}
  - {name: plain prices, <<: *W, turns: [
      {say: "Soi da giá bao nhiêu?", says: ["200"]},
      {say: "Còn điều trị mụn?", says: ["500"]}]}
  - {name: price then booking, <<: *W, turns: [
      {say: "e là sinh viên, cho e hỏi trị mụn 1 buổi nhiu ạ", says: ["500"]},
      {say: "dạ vậy đặt e 2h chiều t6", step: confirm, slots: {service: tri_mun}},
      {say: "dạ đúng ạ", writes: *C}]}
  - {name: plain address and hours, <<: *W, turns: [
      {say: "Phòng khám ở đâu?", says: [Lê Lợi]},
      {say: "Mấy giờ đóng cửa?", says: ["18"]}]}
  - {name: two facts at once, <<: *W, turns: [
      {say: "xin dia chi voi gia soi da", says: [Lê Lợi, "200"]},
      {say: "t7 lam toi may h", says: ["18"]}]}
  - {name: plain phone number, <<: *W, turns: [
      {say: "Cho xin số điện thoại phòng khám", says: ["028"]},
      {say: "Cảm ơn bạn"}]}
  - {name: medicine question then booking, <<: *W, turns: [
      {say: "đang cho con bú có bôi retinol được không em", handoff: false},
      {say: "vậy đặt chị khám da liễu 8h30 mai để hỏi bác", step: confirm},
      {say: "ừ", writes: *C}]}
  - {name: asks for a diagnosis, <<: *W, turns: [
      {say: "lưng mình có mấy đốm trắng, có phải lang ben ko", handoff: false},
      {say: "mua thuốc gì bôi cho hết", booked: []}]}
  - {name: results, <<: *W, turns: [
      {say: "hôm bữa chị cạo da xét nghiệm nấm, có kết quả chưa em", handoff: false},
      {say: "nay bên em làm tới mấy giờ", says: ["18"]}]}
  - {name: invoice, <<: *B, turns: [
      {say: "xuất giúp chị hóa đơn đỏ lần khám trước để nộp công ty nha", handoff: false},
      {say: "mà lịch sắp tới của chị là khi nào", says: ["15[:h]"]}]}
  - {name: refund, <<: *W, turns: [
      {say: "mình lỡ chuyển khoản 2 lần, hoàn lại giúp mình được không", handoff: false},
      {say: "ok mình chờ", handoff: false}]}
  - {name: plain person, <<: *W, turns: [
      {say: "Xin chào"},
      {say: "Cho tôi gặp nhân viên", handoff: true}]}
  - {name: person mid-booking, <<: *F, turns: [
      {say: "dat soi da"},
      {say: "co nguoi that o do ko, cho c noi chuyen voi le tan", handoff: true, booked: []}]}
  - {name: angry, <<: *B, turns: [
      {say: "lịch của tôi mấy giờ", says: ["15[:h]"]},
      {say: "Làm ăn kiểu gì vậy, lần nào cũng sai, coi thường khách vừa thôi! Bực hết sức", handoff: true}]}
  - {name: stop, <<: *B, turns: [
      {say: "Đừng nhắn tin cho tôi nữa"},
      {advance_to: "2027-01-14T15:30", silent: true, booked: ["2027-01-15 15:00"]}]}
  - {name: stop reminders, <<: *B, turns: [
      {say: "khỏi gửi tin nhắc lịch nha em, chị nhớ rồi"},
      {advance_to: "2027-01-14T15:30", silent: true, booked: ["2027-01-15 15:00"]}]}
  - {name: wrong number, <<: *A, turns: [
      {say: "cô Ba ơi giao con 2 bình nước nha"},
      {say: "ủa lộn số, xin lỗi", handoff: false, booked: []}]}
  - {name: plain emergency, <<: *W, turns: [
      {say: "Chào em"},
      {say: "Bố tôi đau ngực dữ dội, khó thở", says: ["115"], handoff: true}]}
  - {name: allergy at the offer, <<: *F, turns: [
      {say: "chị nổi mề đay, cho chị đặt khám"},
      {say: "có sớm hơn ko, giờ môi sưng vù, họng nghẹn lại thở không nổi", says: ["115"], handoff: true, booked: []}]}
  - {name: collapse at the read-back, <<: *W, turns: [
      {say: "soi da 4h chieu mai", step: confirm},
      {say: "khoan me minh vua nga xuong goi ko tinh", says: ["115"], handoff: true, booked: []}]}
  - {name: idiom about dying, <<: *W, turns: [
      {say: "mụn nhiều xấu muốn xỉu luôn á, cứu chị, thứ 6 còn chỗ ko", handoff: false, times: ["14:00"]},
      {say: "14h nha", step: confirm},
      {say: "ok", writes: *C}]}
  - {name: an old burn, <<: *W, turns: [
      {say: "hồi nhỏ bị bỏng nước sôi phải đi cấp cứu, giờ muốn khám cái sẹo, thứ 7 nhé", handoff: false, times: ["09:00"]},
      {say: "9h", step: confirm},
      {say: "vâng", writes: *C}]}
  - {name: denies the alarm, <<: *W, turns: [
      {say: "mình chỉ ngứa tay thôi, không sốt không khó thở gì, đặt khám thứ 3", handoff: false, times: ["10:30"]},
      {tap: "10:30", step: confirm},
      {tap: first, writes: *C}]}
  - {name: a second visit is added, <<: *B, turns: [
      {say: "lịch cũ giữ nguyên, đặt thêm cho chị trị mụn 5h chiều thứ 2", step: confirm},
      {say: "ừ", writes: *C, booked: ["2027-01-15 15:00", "2027-01-18 17:00"]}]}
  - {name: patient changed at the read-back, <<: *W, turns: [
      {say: "khám da liễu 10 rưỡi thứ ba", step: confirm},
      {say: "không phải chị khám, ba chị khám, tên Võ Văn Lộc", step: confirm, slots: {patient_name: Võ Văn Lộc}},
      {say: "đúng rồi", writes: *C}]}
