# Model-written messages. test_meanings.py explains the keys.
- at: read_back
  consent: "yes"
  said: >-
    dạ | vâng ạ | ừ được em | ok em | đúng rồi | dung roi | dạ đúng rồi ạ | chốt nhé | đồng ý | dong y | xác nhận giúp chị | đc | oke luôn |
    ok cảm ơn em nhiều | được, đặt giúp mình nhé | chuẩn rồi em ơi | vang a | da dung roi | ừ, 10h sáng mai nhé | không vấn đề gì | có | dạ được ạ |
    thông tin chính xác rồi | vậy đi em | ok, hẹn gặp em | uh dat di | em cứ đặt cho chị | ok chị sẽ đến đúng giờ | được đó | okie nha bạn | ừ thế cũng được | đúng hết rồi, không cần sửa | da | ok b
- at: read_back
  consent: "yes"
  said: >-
    ok, phòng khám ở đâu em? | được, giá bao nhiêu vậy | ừ, có chỗ gửi xe không em | dong y, co can mang gi khong | vâng, khám mất bao lâu ạ |
    ok em, cho chị xin địa chỉ | chốt nhé. Có nhắn tin nhắc không? | đúng rồi, thanh toán bằng thẻ được không? | ok em, mà có cần nhịn ăn ko
- at: read_back
  consent: change
  said: >-
    ok nhưng đổi sang thứ 6 | được, mà 11h nhé | ừ nhưng bác sĩ Minh nha | ok nếu có giảm giá | dạ cho em đổi giờ | ok nhung doi sang chieu |
    đúng rồi mà sai tên | được nhưng trễ hơn chút được không | ok, đặt cho con gái chị | ừ mà bác sĩ nữ nhé
- at: read_back
  consent: "no"
  said: không | dạ không | ko | da khong | thôi | không được | thôi khỏi em | chưa đúng | đừng đặt | không đồng ý | sai rồi | dạ thôi ạ | ko dc
- at: read_back
  consent: unsure
  said: để chị xem lại | ừ để mình hỏi chồng đã | chưa chắc | khoan đã | ok de em suy nghi | chắc vậy
- at: read_back
  agrees: false
  said: >-
    được không? | đúng không em | có xác nhận qua điện thoại không em? | cảm ơn | dạ em chào chị | ok nhưng đắt quá | vậy à | thế à | ừ để mai | có đau không | dung dat |
    dạ, giá bao nhiêu ạ | có ai không | được hả | chưa | ok để chị gọi lại | da bị ngứa | dừng | dung | chưa xác nhận nhé | được gì mà được | ừ thì
- at: read_back
  agrees: true
  said: >-
    ok nhé em, cảm ơn | vâng, đúng thông tin rồi ạ | được rồi, chốt giúp anh | ừa | dạ vâng, em đặt giúp cô | okela | chuẩn luôn | ổn rồi đó em |
    đồng ý nha | mình ok | ok vậy nhé | nhất trí | Đúng vậy | dạ chính xác | được nha | ok chốt lịch này | uhm dc | ừ giờ đó ổn |
    xác nhận đặt lịch | rồi | rồi đó em | yes em | vâng em cảm ơn ạ | ok cứ thế mà làm | đặt đi | đặt luôn cho mình | hợp lý đó |
    ok không đổi gì nữa | ok anh đồng ý với lịch này | ok mai gặp | okk | dạ ok ạ | dạaa | vg | vâng ah | duoc roi em | u dc |
    ok, có cần đặt cọc không? | được em, bác sĩ có giỏi không | ừ, đến trước mấy phút em | ok, phí khám sao em |
    dạ được, cho em hỏi có cần mang cccd không ạ | ok em gửi định vị cho chị | chốt, mà khám có đau không | ok, tầng mấy em
- at: read_back
  agrees: false
  said: >-
    được thì tốt | ok để đó | không ok | chưa được | ừ không | đúng là đắt | ok nhưng | đặt sau nhé | để em tự đặt | có lẽ | có gì chị báo |
    dạ để em coi | được mỗi cái giờ | đúng ra là chiều | chị hỏi thôi | ok chị hỏi chút | dạ cho em hỏi | gần đúng | ok mà online được không |
    ừ đặt thêm 1 người | anh bận rồi | có phải không | dạ? | phải đi làm | ok hủy đi | tốt nhất là mai chiều | đặt làm gì | có em bé |
    duoc khong
- {at: cancel_read_back, consent: "yes", said: "ừ hủy đi em | huỷ giúp chị | dạ đúng | ok huy lich"}
- {at: cancel_read_back, agrees: false, said: "đừng hủy | thôi giữ nguyên | không hủy nữa | ừ chị sẽ đến"}
- {at: move_read_back, consent: "yes", said: "ok dời giúp chị | ừ đổi lịch đi em | ok đổi đi"}

- {at: name, patient_name: Lê Thị Hoa, said: "Lê Thị Hoa | lê thị hoa | mình tên là Lê Thị Hoa | dạ Lê Thị Hoa ạ | chị là Lê Thị Hoa nhé | tên Lê Thị Hoa | Lê Thị Hoa 0912345678 | em tên lê thị hoa ạ"}
- {at: name, patient_name: Nguyen Van An, said: "nguyen van an | Nguyen Van An | toi ten nguyen van an"}
- {at: name, patient_name: Mai, when: null, said: "Mai | chị tên Mai | Mai nhé"}
- {at: name, patient_name: Trần Thị Lan, doctor: null, said: Trần Thị Lan}
- {at: name, patient_name: Hoàng Anh, said: "Hoàng Anh | hoàng anh"}
- {at: name, patient_name: null, said: "phòng khám ở đâu | dạ | sáng mai | hỏi làm gì | asdfg | không | soi da | bao nhieu tien | chào em | cam on | anh muốn khám | dat lich"}
- {at: start, patient_name: null, said: "mình muốn khám | em là sinh viên | cho chị đặt lịch | anh dat lich mai | bé bị ngứa"}
- {at: start, patient_name: An, age: 6, cues: [for_child], said: "đặt lịch cho bé An 6 tuổi | con gái mình tên An, sáu tuổi"}
- {at: guardian, guardian_name: Lê Thị Hoa, patient_name: null, said: "mình là mẹ bé, Lê Thị Hoa | mẹ tên Lê Thị Hoa | Lê Thị Hoa"}
- {at: phone, phone: "+84912345678", said: "0912345678 | 0912.345.678 | sđt của chị là 091 234 5678 | +84 912 345 678"}
- {at: age, age: 5, said: "5 | bé 5 tuổi | năm tuổi | 5t | 5 tuoi"}
- {at: birth_date, birth_date: 1990-03-05, said: "5/3/1990 | ngày 5 tháng 3 năm 1990"}
- {at: complaint, complains: true, when: null, said: "mặt nổi mụn từ tuần trước | bi ngua | da bị khô"}

- {at: start, service: soi_da, said: "dat lich soi da | mình muốn soi da"}
- {at: start, service: tri_mun, said: "muon tri mun | đặt lịch nặn mụn | điều trị mụn"}
- {at: start, service: kham_da_lieu, said: "kham da lieu | cho mình khám da"}
- {at: doctor, doctor: minh, said: "bác sĩ Minh | bs minh | Minh | cho mình gặp bác Minh"}
- {at: start, doctor: null, said: "minh muon dat lich | lan dau di kham | lần sau mình đến"}
- {at: doctor, doctor: null, cues: [any_doctor], said: "ai cũng được | bác sĩ nào cũng được | bs nao cung dc | tùy em"}

- {at: offer, intent: price, asks: [price soi_da], service: null, said: "soi da bao nhiêu tiền? | gia soi da | soi da hết bn vậy em"}
- {at: offer, asks: [price unknown], said: "cấy tóc giá bao nhiêu"}
- {at: offer, asks: [address], said: "phòng khám ở đâu | cho xin dia chi"}
- {at: offer, asks: [hours], when: null, said: "chủ nhật có làm việc không | mấy giờ đóng cửa"}
- {at: offer, asks: [], day: 18, said: "thứ 2 được không em | thứ hai còn lịch không"}
- {at: offer, after: price, asks: [price tri_mun], service: null, said: "còn trị mụn? | thế còn trị mụn thì sao | trị mụn thì sao em"}

- {at: offer, intent: human, said: "cho gặp nhân viên | muốn nói chuyện với người thật"}
- {at: offer, cues: [never_mind], said: "thôi khỏi | không đặt nữa | thoi de khi khac"}
- {at: offer, cues: [repeat], said: "nói lại đi em | không hiểu | hả?"}
- {at: offer, cues: [other_times], pick: null, said: "còn giờ nào khác không | không giờ nào được | mấy giờ đó chị bận hết"}
- {at: offer, cues: [angry], said: "bực mình quá | làm ăn kiểu gì vậy"}
- {at: start, cues: [about_bot], said: "em là bot à | người hay máy vậy"}
- {at: start, cues: [for_other], said: "đặt lịch cho mẹ mình | chồng chị muốn khám"}
- {at: start, cues: [several_patients, back_to_back], said: "đặt cho 2 bé liền nhau"}
- {at: start, cues: [running_late], said: "chị đến trễ 10 phút | đang kẹt xe"}
- {at: start, cues: [coming], said: "chị sẽ đến"}
- {at: start, cues: [not_coming], said: "mai chị không đến được"}
- {at: start, cues: [stop], said: "đừng nhắn nữa | tắt nhắc lịch"}
- {at: start, cues: [erase_data], said: "xóa dữ liệu của tôi"}

- {at: read_back, agrees: false, said: "cam on em nhe | cam on | dat lam | dat qua | được à | tam biet | xin chao | chuan bi | tien | hen gap lai"}
- {at: name, patient_name: Nam, said: "anh Nam | em tên Nam"}
- {at: name, patient_name: Nguyen Van Ba, said: nguyen van ba}
- {at: start, asks: [price soi_da], no_cues: [for_offspring], said: "cho con hỏi giá soi da"}
- {at: age, age: 7, said: "sinh năm 2019"}
- {at: read_back, agrees: true, said: "ok em, trả thẻ được không | ok, chị dẫn bé theo được không"}
- {at: start, no_cues: [for_other, for_child, for_offspring], said: "bạn mình giới thiệu, mình muốn soi da | mình mới sinh em bé, muốn khám da | chong mat qua | bo lich giup minh"}
- {at: cancel_read_back, agrees: false, said: "xác nhận lịch hẹn | ok hẹn gặp em | chốt lịch"}
- {at: start, intent: price, said: "bao nhieu tien vay"}
- {at: read_back, patient_name: Hòa, consent: change, said: "không phải Hoa, là Hòa | Hòa chứ không phải Hoa"}
- {at: age, age: 18, said: "người lớn | nguoi lon"}
- at: start
  intent: new_booking
  no_cues: [running_late]
  said: toi muon dat lich | toi muon toi kham | mat em noi mun nhieu qua muon di kham | dat hen
- {at: start, cues: [running_late], said: "em toi muon 10p | em toi muon nha | chị tới muộn chút"}
- {at: start, no_cues: [for_other], said: "bo buoi thu 6 di | chị bị nám hai bên má | noi me day o chan"}
- {at: offer, asks: [price], said: "bn tien v"}
- {at: offer, asks: [], said: "toc rung nhieu qua | cam on nhieu nha"}
- {at: start, asks: [wiki], said: "Hủy lịch có mất phí không?"}
- at: start
  intent: reschedule
  said: >-
    cần ngày khác cho buổi soi da
- at: start
  intent: my_bookings
  said: >-
    khi nào con chị khám | khi nao em toi kham nhi | em đặt gì rồi ta
- at: read_back
  agrees: true
  said: >-
    vâng, thứ năm tôi đến | Dạ được, em sẽ xin nghỉ làm | đúng rồi, chồng chị chở chị qua |
    Được, cảm ơn em đã hỗ trợ nhanh | được đó, hôm đó chị được nghỉ | book giùm chị luôn nha cưng |
    ok mình sẽ tới sớm | giờ đó hợp lắm, cảm ơn nha | chắc chắn rồi | ok cảm ơn bé iu |
    ok làm vậy đi | thôi được rồi đặt đi | chị lấy suất đó | hoàn toàn ổn | dạ đặt giúp e vs |
    thấy ổn đó | đúng tên rồi em, đặt đi | ừ hợp với chị | được chứ, đặt đi | nghe ổn đó, cảm ơn |
    dạ vậy thì hay quá | vâng tôi muốn đặt giờ này | ừ chị hài lòng | ok ừ làm đi |
    quá chuẩn, đúng cái chị cần | Ừ, 10h thứ năm là đẹp |
    Vâng, mọi thông tin đều chính xác, xin cảm ơn | ừ chị sắp xếp được | Ôi tốt quá, đặt giúp chị |
    ừ đặt cho nhà chị nhé | ok cảm ơn em trả lời nhanh | nhất định rồi, cảm ơn |
    ok cảm ơn, gặp ở phòng khám nhé | vâng, cảm ơn em lần nữa | ừ vậy tiện cho nhà chị |
    Được rồi, cảm ơn em đã giúp | được mà | ồ vậy là tốt nhất rồi
- at: read_back
  agrees: false
  said: >-
    dạ em đây | ok bye | ok chị đi đây | bác sĩ thì ok | tên đúng | bác sĩ được | ok chi ban |
    ok chi di lam | ok cho chi | uh gio do em lam | hop ca ngay roi | hay quá ha | để vậy đi |
    chị chịu
- at: start
  intent: cancel
  said: >-
    mai ko di dc, khi nao ranh e dat lai
- at: start
  intent: medical_question
  said: >-
    ngày rửa mặt mấy lần | sao da em cứ bong hoài | bị cảm có tiêm phòng được không |
    bé 6 tuổi uống loratadin bao nhiêu
- at: start
  intent: off_topic
  said: >-
    đặt tên gì cho cún
- at: offer
  pick: 0
  said: >-
    cái thứ năm
- at: start
  intent: new_booking
  said: >-
    mai co cho nao cho be ko
- at: start
  intent: price
  said: >-
    300 là trọn gói hả
- {at: read_back, agrees: true, said: "Vâng, tôi muốn xác nhận lịch này | ừ, may mà có lịch sớm"}
- {at: offer, pick: null, said: không lấy cái đầu}
