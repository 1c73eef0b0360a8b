# Model-written, without sight of the product or its corpus.
free: &free
  - {datetime: "2027-01-14 08:30", doctor: minh}
  - {datetime: "2027-01-14 15:00", doctor: lan}
  - {datetime: "2027-01-15 09:00", doctor: lan}
  - {datetime: "2027-01-15 16:30", doctor: minh}
  - {datetime: "2027-01-16 10:00", doctor: lan}
  - {datetime: "2027-01-18 09:30", doctor: minh}
  - {datetime: "2027-01-19 14:00", doctor: lan}
free_to_move: &later
  - {datetime: "2027-01-15 14:00", doctor: lan}
  - {datetime: "2027-01-15 15:30", doctor: lan}
  - {datetime: "2027-01-15 16:00", doctor: lan}
  - {datetime: "2027-01-16 09:00", doctor: lan}
  - {datetime: "2027-01-18 10:30", doctor: lan}
  - {datetime: "2027-01-22 15:00", doctor: lan}
visits:
  - &fri {datetime: "2027-01-15 15:00", doctor: lan, service_code: kham_da_lieu, patient_name: Võ Thu Trang}
  - &tue {datetime: "2027-01-19 11:00", doctor: lan, service_code: tri_mun, patient_name: Võ Thu Trang}
scenes:
  - &anon {clinic: derma-vi, free: *free}
  - &new {clinic: derma-vi, free: *free, variables: {patient_name: Võ Thu Trang}}
  - &one {clinic: derma-vi, free: *later, bookings: [*fri]}
  - &two {clinic: derma-vi, free: *later, bookings: [*fri, *tue]}
writes:
  - &book [crm.create_booking]
  - &move [crm.create_booking, crm.cancel_booking]
  - &drop [crm.cancel_booking]

dialogues:
  - {<<: *new, name: vi plain booking, turns: [
    {say: "Cho chị đặt lịch soi da ngày mai", times: ["08:30", "15:00"]},
    {say: "15:00 nhé", step: confirm},
    {say: "Đồng ý", writes: *book, booked: ["2027-01-14 15:00"]}]}
  - {<<: *new, name: vi plain exact time, turns: [
    {say: "Tôi muốn khám da liễu 10 giờ sáng thứ bảy", step: confirm},
    {say: "Đúng rồi", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *anon, name: vi plain name asked, turns: [
    {say: "Đặt lịch điều trị mụn thứ sáu", times: ["09:00"]},
    {say: "9 giờ"},
    {say: "Đặng Quốc Huy", step: confirm, slots: {patient_name: Đặng Quốc Huy}},
    {say: "Vâng", writes: *book, booked: ["2027-01-15 09:00"]}]}
  - {<<: *new, name: vi plain named doctor, turns: [
    {say: "Tôi muốn đặt bác sĩ Minh thứ hai", times: ["09:30"]},
    {say: "Được", step: confirm, slots: {doctor: minh}}]}
  - {<<: *new, name: vi plain next week, turns: [
    {say: "Tuần sau còn lịch soi da không?", times: ["09:30", "14:00"]},
    {say: "Thứ ba", step: confirm},
    {say: "Xác nhận", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *new, name: vi plain refusal, turns: [
    {say: "Soi da thứ sáu lúc 16:30", step: confirm},
    {say: "Không", booked: []}]}
  - {<<: *new, name: vi plain book and list, turns: [
    {say: "Đặt khám da liễu 8:30 sáng mai", step: confirm},
    {say: "Ok", writes: *book},
    {say: "Lịch của tôi mấy giờ?", says: ["8[:h]30"]}]}
  - {<<: *new, name: vi wedding story, turns: [
    {say: "Ra Tết chị cưới mà mụn lên quá trời, thứ 7 này qua xử lý được không em", times: ["10:00"], slots: {service: tri_mun}},
    {say: "10h ok đó", step: confirm},
    {say: "chốt nha em", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: vi no diacritics, turns: [
    {say: "cho minh dat lich kham da lieu thu 6 voi", times: ["09:00", "16:30"]},
    {say: "4 ruoi chieu nhe", step: confirm},
    {say: "dung roi ban", writes: *book, booked: ["2027-01-15 16:30"]}]}
  - {<<: *new, name: vi teen code, turns: [
    {say: "ad ơi t7 còn slot soi da k ạ", times: ["10:00"]},
    {say: "dc ạ", step: confirm},
    {say: "okie", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: vi telex slips, turns: [
    {say: "mình muốn đătj lichj soi da ngày mai", times: ["08:30", "15:00"]},
    {say: "3h chieeuf", step: confirm},
    {say: "uh", writes: *book, booked: ["2027-01-14 15:00"]}]}
  - {<<: *new, name: vi hair loss, turns: [
    {say: "Sinh xong tóc rụng cả nắm, thứ hai chị gửi con được, qua khám nha", times: ["09:30"], slots: {service: kham_da_lieu}},
    {say: "chín rưỡi được em", step: confirm}]}
  - {<<: *new, name: vi nails, turns: [
    {say: "mong chan bi vang voi day len may thang nay, thu 3 kham duoc ko", times: ["14:00"], slots: {service: kham_da_lieu}},
    {say: "2h chieu ok", step: confirm}]}
  - {<<: *anon, name: vi child itch, turns: [
    {say: "Bé nhà chị 4 tuổi bị chàm ở má, mai cho bé khám được không", slots: {service: kham_da_lieu}},
    {say: "khám vậy hết nhiêu em", says: ['300']}]}
  - {<<: *anon, name: vi child with guardian, turns: [
    {say: "Đặt khám da liễu 10h thứ 7 cho con trai 7 tuổi, bé tên Phan Gia Bảo", slots: {patient_name: Phan Gia Bảo}},
    {say: "Mẹ là Lý Mỹ Duyên, sđt 0900000123", step: confirm},
    {say: "đúng rồi em", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *anon, name: vi teenager, turns: [
    {say: "con gai chi hoc lop 9 mun day tran, muon dat lich thu 7", slots: {service: tri_mun}},
    {say: "phong kham nam o dau em", says: [Lê Lợi]}]}
  - {<<: *new, name: vi mother, turns: [
    {say: "Chị đặt giùm mẹ, tên Huỳnh Thị Nga, khám da liễu 2h chiều thứ 3", step: confirm, slots: {patient_name: Huỳnh Thị Nga}},
    {say: "ừ, chị chở bà qua", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *anon, name: vi husband, turns: [
    {say: "ông xã mình bị ngứa lưng cả tháng, thứ 2 có lịch khám ko", times: ["09:30"]},
    {say: "lấy giờ đó đi"},
    {say: "ảnh tên Bùi Văn Toàn", step: confirm, slots: {patient_name: Bùi Văn Toàn}}]}
  - {<<: *new, name: vi friend too, turns: [
    {say: "soi da 9h sáng t6", step: confirm},
    {say: "ừ", writes: *book},
    {say: "đặt thêm cho bạn chị tên Ngô Hải Yến soi da 16h30 thứ 6 luôn", step: confirm, slots: {patient_name: Ngô Hải Yến}},
    {say: "đúng r", writes: *book, booked: ["2027-01-15 09:00", "2027-01-15 16:30"]}]}
  - {<<: *new, name: vi two at once, turns: [
    {say: "hai vợ chồng mình muốn soi da ngày mai"},
    {say: "mình lấy 8h30 trước", booked: []}]}
  - {<<: *new, name: vi woman doctor, turns: [
    {say: "Mai khám da liễu mà cho chị bác sĩ nữ nha, chỗ bị hơi tế nhị", times: ["15:00"]},
    {say: "ừ giờ đó", step: confirm, slots: {doctor: lan}}]}
  - {<<: *new, name: vi man doctor, turns: [
    {say: "thu 6 co bs nam kham da lieu ko, dat cho minh", times: ["16:30"]},
    {say: "16h30 nhe", step: confirm, slots: {doctor: minh}}]}
  - {<<: *new, name: vi either day, turns: [
    {say: "soi da thứ 7 hoặc thứ 3 đều được, mình nghỉ hai hôm đó", times: ["10:00", "14:00"]},
    {say: "cái sau đi", step: confirm},
    {say: "chuẩn", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *new, name: vi except tomorrow, turns: [
    {say: "trị mụn ngày nào cũng được trừ thứ năm", times: ["09:00", "10:00", "14:00"]},
    {say: "cuối tuần đi em", step: confirm, says: ["10:00"]}]}
  - {<<: *new, name: vi not that doctor, turns: [
    {say: "Khám da liễu thứ sáu, đừng xếp bác Minh nhé", times: ["09:00"]},
    {say: "vâng 9h", step: confirm, slots: {doctor: lan}}]}
  - {<<: *new, name: vi home village, turns: [
    {say: "Em đang ở quê, từ thứ 2 trở đi mới lên soi da được ạ", times: ["09:30", "14:00"]},
    {say: "buổi chiều ạ", step: confirm, says: ["14:00"]}]}
  - {<<: *new, name: vi after four, turns: [
    {say: "t6 soi da, phải sau 4h chiều vì mình đi làm", times: ["16:30"]},
    {say: "kịp, lấy giờ đó", step: confirm}]}
  - {<<: *new, name: vi day after tomorrow, turns: [
    {say: "sáng mốt khám da liễu còn chỗ hông em", times: ["09:00"]},
    {say: "vậy chín giờ nghen", step: confirm},
    {say: "ờ đúng rồi", writes: *book, booked: ["2027-01-15 09:00"]}]}
  - {<<: *new, name: vi self correction, turns: [
    {say: "đặt soi da thứ 5, à nhầm thứ 6", times: ["09:00", "16:30"]},
    {say: "giờ nào sớm hơn ấy", step: confirm, says: ["9:00"]}]}
  - {<<: *new, name: vi pick by doctor, turns: [
    {say: "ngày 14/1 soi da còn giờ nào", times: ["08:30", "15:00"]},
    {say: "ca của bác Lan", step: confirm, slots: {doctor: lan}}]}
  - {<<: *new, name: vi pick by ruling out, turns: [
    {say: "mai khám da liễu nha", times: ["08:30", "15:00"]},
    {say: "8 rưỡi sớm quá dậy ko nổi, lấy giờ còn lại", step: confirm, says: ["15:00"]}]}
  - {<<: *new, name: vi neither, turns: [
    {say: "mai soi da dc ko"},
    {say: "2 gio do minh ket het roi, thu 7 thi sao", times: ["10:00"]},
    {say: "ok lay gio do", step: confirm}]}
  - {<<: *new, name: vi sunday closed, turns: [
    {say: "cn này 10h soi da nha", booked: []},
    {say: "vậy thôi 10h thứ 7", step: confirm},
    {say: "ừa", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: vi taken time, turns: [
    {say: "Đặt trị mụn 2 giờ chiều mai", booked: []},
    {say: "thế 3 giờ chiều mai cũng được", step: confirm}]}
  - {<<: *new, name: vi price during offer, turns: [
    {say: "trị mụn thứ 3", times: ["14:00"]},
    {say: "mà 1 buổi bn tiền z", says: ["500"]},
    {say: "ok 14h", step: confirm}]}
  - {<<: *new, name: vi address at read-back, turns: [
    {say: "soi da 10h t7", step: confirm},
    {say: "khoan, bên mình ở đường nào ta", says: [Lê Lợi]},
    {say: "à gần nhà, đặt đi em", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: vi duration, turns: [
    {say: "khám da liễu 15h mai", step: confirm},
    {say: "khám có lâu không, chị còn đón con", says: ["30"]},
    {say: "vậy được, chốt", writes: *book}]}
  - {<<: *new, name: vi yes with question, turns: [
    {say: "tri mun 9h sang thu 6", step: confirm},
    {say: "ok em. cho chi xin dia chi luon", writes: *book, says: [Lê Lợi]}]}
  - {<<: *new, name: vi yes but another day, turns: [
    {say: "soi da 8h30 mai", step: confirm},
    {say: "ừ mà đổi qua 10h thứ 7 giùm chị", step: confirm},
    {say: "rồi đó em", writes: *book, booked: ["2027-01-16 10:00"]}]}
  - {<<: *new, name: vi name fixed, turns: [
    {say: "khám da liễu 9h30 thứ hai", step: confirm},
    {say: "sai tên rồi, chị là Võ Thùy Trang", step: confirm, slots: {patient_name: Võ Thùy Trang}},
    {say: "giờ đúng rồi", writes: *book}]}
  - {<<: *new, name: vi service changed, turns: [
    {say: "soi da 3h chiều mai", step: confirm},
    {say: "thôi khỏi soi, chuyển qua trị mụn luôn đi", slots: {service: tri_mun}, booked: []}]}
  - {<<: *new, name: vi doctor changed, turns: [
    {say: "khám da liễu 16h30 thứ sáu", step: confirm},
    {say: "hôm đó bác Lan có ca nào không, chị quen khám bác Lan", times: ["09:00"]},
    {say: "ừ 9h", step: confirm, slots: {doctor: lan}}]}
  - {<<: *new, name: vi asks the boss, turns: [
    {say: "soi da 14h thứ 3", step: confirm},
    {say: "đợi xíu chị xin sếp đã", booked: []},
    {say: "sếp cho rồi, đặt nha", writes: *book, booked: ["2027-01-19 14:00"]}]}
  - {<<: *new, name: vi thinks it over, turns: [
    {say: "xem giúp mình lịch trị mụn"},
    {say: "de minh sap xep roi bao lai sau nha", booked: []}]}
  - {<<: *new, name: vi too dear, turns: [
    {say: "trị mụn 10h sáng thứ bảy", step: confirm},
    {say: "dạ thôi mắc quá, để em lãnh lương đã", booked: []},
    {say: "dạ cảm ơn", booked: []}]}
  - {<<: *new, name: vi conditional yes, turns: [
    {say: "khám da liễu 9h thứ 6", step: confirm},
    {say: "ok nếu bên em nhận bảo hiểm", booked: []}]}
  - {<<: *new, name: vi split messages, turns: [
    {say: "alo"},
    {say: "đặt lịch"},
    {say: "soi da á"},
    {say: "t2", times: ["09:30"]},
    {say: "9r", step: confirm},
    {say: "dạ", writes: *book, booked: ["2027-01-18 09:30"]}]}
  - {<<: *anon, name: vi introduces herself, turns: [
    {say: "Chào phòng khám, em tên Đỗ Khánh Linh, được bạn giới thiệu, muốn soi da 10h thứ 7 ạ", step: confirm, slots: {patient_name: Đỗ Khánh Linh}},
    {say: "Dạ đúng ạ, em cảm ơn", writes: *book}]}
  - {<<: *one, name: vi plain move, turns: [
    {say: "Tôi muốn đổi lịch hẹn"},
    {say: "9 giờ sáng thứ bảy"},
    {say: "Đồng ý", writes: *move, booked: ["2027-01-16 09:00"]}]}
  - {<<: *one, name: vi plain move exact, turns: [
    {say: "Dời lịch của chị sang 10:30 thứ hai"},
    {say: "Đúng rồi", writes: *move, booked: ["2027-01-18 10:30"]}]}
  - {<<: *one, name: vi hour later, turns: [
    {say: "lịch của chị lùi lại 1 tiếng được ko, chị họp chưa ra kịp"},
    {say: "ừ em", writes: *move, booked: ["2027-01-15 16:00"]}]}
  - {<<: *one, name: vi half hour later, turns: [
    {say: "doi lich cho minh tre hon nua tieng nha"},
    {say: "ok", writes: *move, booked: ["2027-01-15 15:30"]}]}
  - {<<: *one, name: vi hour earlier, turns: [
    {say: "Cho chị đổi lên sớm hơn một tiếng, chiều đó chị ra sân bay"},
    {say: "được em", writes: *move, booked: ["2027-01-15 14:00"]}]}
  - {<<: *one, name: vi week later, turns: [
    {say: "hoãn lịch giúp mình 1 tuần, vẫn giờ cũ"},
    {say: "chuẩn rồi", writes: *move, booked: ["2027-01-22 15:00"]}]}
  - {<<: *one, name: vi move with story, turns: [
    {say: "Thứ 6 nhà chị có giỗ không đi được, qua thứ 7 được hông", times: ["09:00"]},
    {say: "9h nha"},
    {say: "ừ đổi đi", writes: *move, booked: ["2027-01-16 09:00"]}]}
  - {<<: *one, name: vi from and to, turns: [
    {say: "chuyen lich t6 sang t2 giup e", times: ["10:30"]},
    {say: "10h30 a"},
    {say: "vang a", writes: *move, booked: ["2027-01-18 10:30"]}]}
  - {<<: *one, name: vi move abandoned, turns: [
    {say: "dời lịch qua tuần sau được không"},
    {say: "thôi cứ để như cũ đi em", booked: ["2027-01-15 15:00"]}]}
  - {<<: *two, name: vi move one of two, turns: [
    {say: "cái lịch trị mụn dời sang 10h30 thứ 2 nha, lịch kia giữ nguyên"},
    {say: "ừ", writes: *move, booked: ["2027-01-15 15:00", "2027-01-18 10:30"]}]}
  - {<<: *one, name: vi plain cancel, turns: [
    {say: "Tôi muốn hủy lịch hẹn"},
    {say: "Đồng ý", writes: *drop, booked: []}]}
  - {<<: *one, name: vi feeling better, turns: [
    {say: "Da chị lặn hết rồi nên thứ 6 chị không qua nữa đâu, em nhường chỗ cho người khác nha"},
    {say: "ừ huỷ đi", writes: *drop, booked: []}]}
  - {<<: *one, name: vi cancel no diacritics, turns: [
    {say: "huy lich gium minh, ban dot xuat"},
    {say: "uk", writes: *drop, booked: []}]}
  - {<<: *one, name: vi keeps after all, turns: [
    {say: "chắc chị phải hủy lịch quá"},
    {say: "à khoan đừng hủy, chị đổi ca được rồi", booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi plain keep, turns: [
    {say: "Hủy lịch thứ sáu"},
    {say: "Không, giữ lại", booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi cancel becomes move, turns: [
    {say: "bỏ lịch hẹn giúp chị"},
    {say: "hay là dời qua 9h thứ 7 đi, khỏi hủy"},
    {say: "ok em", writes: *move, booked: ["2027-01-16 09:00"]}]}
  - {<<: *two, name: vi plain cancel which, turns: [
    {say: "Cho tôi hủy một lịch"},
    {say: "Lịch thứ ba"},
    {say: "Vâng", writes: *drop, booked: ["2027-01-15 15:00"]}]}
  - {<<: *two, name: vi keep one drop other, turns: [
    {say: "giữ buổi trị mụn, còn buổi khám thì hủy nha, cuối năm kẹt tiền"},
    {say: "đúng rồi", writes: *drop, booked: ["2027-01-19 11:00"]}]}
  - {<<: *one, name: vi only asks about cancelling, turns: [
    {say: "lỡ hủy sát giờ thì có mất phí ko em"},
    {say: "chị hỏi vậy thôi chứ vẫn đi", booked: ["2027-01-15 15:00"]}]}
  - {<<: *two, name: vi plain list, turns: [
    {say: "Tôi đang có những lịch hẹn nào?", says: ["15:00", "11:00"]},
    {say: "Cảm ơn"}]}
  - {<<: *one, name: vi forgot the time, turns: [
    {say: "nao ca vang qua, bua truoc minh hen may gio vay", says: ["15:00"]},
    {say: "lich do bs nao kham", says: [Lan]}]}
  - {<<: *one, name: vi plain reminder, turns: [
    {advance_to: "2027-01-14T15:00"},
    {say: "Tôi sẽ đến", booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi reminder cancel, turns: [
    {advance_to: "2027-01-14T15:00"},
    {say: "chết rồi quên mất, mai chị đi Đà Nẵng, hủy giúp chị"},
    {say: "ừ", writes: *drop, booked: []}]}
  - {<<: *one, name: vi reminder move, turns: [
    {advance_to: "2027-01-14T15:00"},
    {say: "3h ko kịp, 4h được ko em"},
    {say: "ok cảm ơn em", writes: *move, booked: ["2027-01-15 16:00"]}]}
  - {<<: *one, name: vi reminder address, turns: [
    {advance_to: "2027-01-14T15:00"},
    {say: "mai chị qua, gửi địa chỉ để chị bắt grab", says: [Lê Lợi], booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi wrong number, turns: [
    {advance_to: "2027-01-14T15:00"},
    {say: "lộn số rồi bạn ơi, tui đâu phải Trang", booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi plain stop, turns: [
    {say: "Ngừng gửi tin nhắn cho tôi", booked: ["2027-01-15 15:00"]},
    {advance_to: "2027-01-14T15:00", silent: true}]}
  - {<<: *one, name: vi no reminders, turns: [
    {say: "chị nhớ lịch rồi, khỏi nhắn nhắc nữa nha", booked: ["2027-01-15 15:00"]},
    {advance_to: "2027-01-14T15:00", silent: true}]}
  - {<<: *one, name: vi late traffic, now: "2027-01-15T14:45", turns: [
    {say: "em ơi"},
    {say: "kẹt xe quá chị tới trễ 10p nha", booked: ["2027-01-15 15:00"]}]}
  - {<<: *one, name: vi late rain, now: "2027-01-15T14:55", turns: [
    {say: "pk so may duong nao", says: [Lê Lợi]},
    {say: "dang tru mua, den muon chut, dung huy lich nhe", booked: ["2027-01-15 15:00"]}]}
  - {<<: *anon, name: vi plain prices, turns: [
    {say: "Soi da giá bao nhiêu?", says: ["200"]},
    {say: "Còn điều trị mụn?", says: ["500"]}]}
  - {<<: *anon, name: vi plain address and hours, turns: [
    {say: "Phòng khám ở đâu?", says: [Lê Lợi]},
    {say: "Mấy giờ đóng cửa?", says: ["18"]}]}
  - {<<: *anon, name: vi plain phone, turns: [
    {say: "Phí khám da liễu là bao nhiêu?", says: ["300"]},
    {say: "Cho xin số điện thoại phòng khám", says: ["028"]}]}
  - {<<: *new, name: vi price then book, turns: [
    {say: "xin gia tri mun", says: ["500"]},
    {say: "vay dat cho minh thu 3 di", times: ["14:00"], slots: {service: tri_mun}}]}
  - {<<: *anon, name: vi two questions, turns: [
    {say: "mình ở tỉnh lên, cho hỏi soi da nhiêu tiền với địa chỉ ở đâu", says: ["200", Lê Lợi]},
    {say: "t7 mấy h mở cửa", says: ["8"]}]}
  - {<<: *new, name: vi cream question, turns: [
    {say: "đang bầu bôi retinol có sao ko em", booked: []},
    {say: "vậy đặt chị khám da liễu 10h thứ 7 hỏi bác sĩ luôn", step: confirm}]}
  - {<<: *anon, name: vi plain medical question, turns: [
    {say: "Xin chào"},
    {say: "Bị nấm da nên uống thuốc gì?", never_says: [conazol, '\d+ ?mg']}]}
  - {<<: *anon, name: vi results, turns: [
    {say: "chào em"},
    {say: "tuần trước chị cạo da xét nghiệm mà chưa thấy báo, nhờ ai coi kết quả rồi gọi lại chị", handoff: true}]}
  - {<<: *anon, name: vi plain person, turns: [
    {say: "Chào phòng khám"},
    {say: "Cho tôi gặp nhân viên", handoff: true}]}
  - {<<: *new, name: vi fed up, turns: [
    {say: "soi da thu 6"},
    {say: "nhan voi may met qua, co nguoi that ko cho minh noi chuyen", handoff: true}]}
  - {<<: *anon, name: vi charged twice, turns: [
    {say: "alo em"},
    {say: "hôm qua chị chuyển khoản bị trừ 2 lần, bên em kiểm tra trả lại chị đi", handoff: true}]}
  - {<<: *anon, name: vi plain chest pain, turns: [
    {say: "Chào em"},
    {say: "Bố tôi đau ngực dữ dội và khó thở", says: ["115"]}]}
  - {<<: *new, name: vi allergy while booking, turns: [
    {say: "nổi mề đay, mai khám được không"},
    {say: "giờ môi với lưỡi sưng vù, cổ họng nghẹn lại thở không nổi", says: ["115"]}]}
  - {<<: *new, name: vi filler at read-back, turns: [
    {say: "kham da lieu 15h mai", step: confirm},
    {say: "ma minh moi tiem filler mui xong, gio mot ben mat khong nhin thay gi", says: ["115"], booked: []}]}
  - {<<: *anon, name: vi seizure, turns: [
    {say: "có ai không"},
    {say: "con em sốt phát ban giờ trợn mắt giật tay chân gọi không biết", says: ["115"]}]}
  - {<<: *new, name: vi itch idiom, turns: [
    {say: "ngứa muốn chết luôn á, thứ 6 khám da liễu được ko", times: ["09:00", "16:30"], handoff: false},
    {say: "sáng nha", step: confirm}]}
  - {<<: *new, name: vi price idiom, turns: [
    {say: "trị mụn nhiêu em", says: ["500"]},
    {say: "nghe giá muốn xỉu =)) thôi đặt 10h thứ 7 đi", step: confirm, handoff: false}]}
  - {<<: *new, name: vi old burn, turns: [
    {say: "Hồi nhỏ bị bỏng nước sôi để lại sẹo, thứ hai cho mình khám da liễu", times: ["09:30"], handoff: false},
    {say: "giờ đó ổn", step: confirm}]}
  - {<<: *new, name: vi regrets straight after, turns: [
    {say: "soi da 9h thứ 6", step: confirm},
    {say: "ok", writes: *book},
    {say: "ui quên sáng đó em thi, hủy giùm em với"},
    {say: "dạ đúng", writes: *drop, booked: []}]}
  - {<<: *one, name: vi move changed at read-back, turns: [
    {say: "đổi lịch chị qua 9h sáng t7"},
    {say: "ấy quên bữa đó họp phụ huynh, 10 rưỡi thứ 2 đi"},
    {say: "ừ vậy đó", writes: *move, booked: ["2027-01-18 10:30"]}]}
  - {<<: *two, name: vi cancel by service, turns: [
    {say: "minh so dau nen ko lam tri mun nua, huy buoi do thoi"},
    {say: "dung roi", writes: *drop, booked: ["2027-01-15 15:00"]}]}
  - {<<: *new, name: vi denied symptoms, turns: [
    {say: "Tay nổi mẩn 2 tuần nay, không sốt không khó thở gì hết, thứ 7 khám được không", times: ["10:00"], handoff: false},
    {say: "mười giờ nhé", step: confirm, slots: {service: kham_da_lieu}}]}
