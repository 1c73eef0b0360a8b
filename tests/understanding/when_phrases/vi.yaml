# Model-written. Read on Wednesday 10 March 2027 at 10:00; test_when.py explains the notation.
wishes:
  ngày mai: 03-11
  mai được không: 03-11
  sáng mai: 03-11 06:00-12:00
  chieu mai 3h: 03-11 15:00
  tối nay: 03-10 17:00-22:00
  7h toi mai: 03-11 19:00
  cho toi mai 9h: 03-11 09:00
  ngày mốt: 03-12
  ngày kia: 03-12
  thứ hai: 03-15
  thu 6: 03-12
  t5 tuan sau: 03-18
  chiều thứ sáu tuần này: 03-12 13:00-18:00
  sang thu 7: 03-13 06:00-12:00
  cn: 03-14
  tuần sau: 03-15..03-21
  đầu tuần sau: 03-15..03-17
  cuối tuần: 03-13..03-14
  cuối tuần sau: 03-20..03-21
  cuối tháng: 03-21..03-31
  đầu tháng 4: 04-01..04-10
  ngày 15: 03-15
  ngày 20 tháng 3: 03-20
  mùng 2 tháng tư: "04-02"
  15/3 lúc 9h: 03-15 09:00
  ngày 5 tháng sau: "04-05"
  từ 15 đến 18/3: 03-15..03-18
  3 ngày nữa: 03-13
  hai tuần nữa: 03-24
  1 tiếng nữa: 03-10 11:00
  thứ 3 hoặc thứ 5: 03-11..03-16 only:tue,thu
  14h30: "14:30"
  9g15: "09:15"
  9 rưỡi: "09:30"
  hai giờ rưỡi chiều: "14:30"
  10 giờ kém 15: "09:45"
  mười một giờ: "11:00"
  sau gio chieu: "18:00"
  1 giờ trưa: "13:00"
  7h: "07:00"
  9h ngày 15: 03-15 09:00
  9h mai: 03-11 09:00
  9h 15/3: 03-15 09:00
  thứ 5 9h: 03-11 09:00
  sau 5h chiều: 17:00-23:59
  sau 3h: 15:00-23:59
  trước 11h: -11:00
  từ 2h đến 4h chiều: 14:00-16:00
  9-11h: 09:00-11:00
  từ 15h trở đi: 15:00-23:59
  thứ 6 sau 3h: 03-12 15:00-23:59
  tuần sau 9h: 03-15..03-21 09:00
  đầu giờ chiều: 13:00-15:00
  càng sớm càng tốt: earliest
  có giờ nào muộn hơn không: later
  thứ 2 tôi bận, thứ 3 được không: 03-16 not:mon
  thu 2 toi ban: not:mon
  trừ thứ 7: not:sat
  sáng mai không được, chiều nhé: 03-11 13:00-18:00 not:06:00-12:00
  đổi từ thứ 2 sang thứ 6: 03-12 not:mon
  doi lich tu thu 2 sang thu 6: 03-12 not:mon
  doi sang sang thu 6: 03-12 06:00-12:00
  tôi bị ngứa 3 ngày rồi, mai khám được không: 03-11
  9h toi den duoc: "09:00"
  tôi tên Mai, đặt lịch thứ 6: 03-12
answers:
  toi: 17:00-22:00
  "10": "10:00"
  9 nhé: "09:00"
  cái thứ 2: null
  bé 6 tuổi: null
no_wish:
  - chào buổi sáng
  - bị 3 ngày rồi
  - bi 2 tuan nay
  - tư vấn qua điện thoại
  - tu van qua dien thoai
  - tôi muốn đặt lịch
  - toi muon dat lich
  - kham cho toi
  - sau khi kham
  - Nguyễn Thị Mai
  - Mai
  - ten toi la Mai
  - nguyen thi mai
  - chị Thu 5 tuổi
  - Tran Van Hai
  - cai nay bao nhieu
  - may qua
  - năm nay 30 tuổi
  - sinh ngày 12/3/1985
  - 0903 123 456
  - 500k
  - hôm qua
  - tối qua bị sốt
  - tuần trước
  - trễ 10 phút
  - mấy giờ mở cửa
  - mot chut
  - có khuyến mãi không
  - co khuyen mai khong
  - thuoc sang da
