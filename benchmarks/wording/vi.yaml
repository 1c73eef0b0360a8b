# Model-written and model-labelled before they were first run. Nothing is tuned on them.
agrees: >-
  ừ được em | Ừ, đặt giờ đó giúp chị | ok hay quá cảm ơn | Chính xác, cảm ơn bạn |
  được, hẹn gặp em | uh on het | Tuyệt, cảm ơn nhiều nha | dạ đặt cho em với ạ | ok tiện đó |
  Vâng. Có chỗ gửi xe không? | chuan tks | vâng tôi đồng ý | chốt | rồi, tốt quá | đúng chị đó |
  Xác nhận, hẹn gặp lại | vâng tất nhiên | tốt, em đặt giúp nhé | uh duoc do |
  ừ giờ đó bé đi được | Tốt quá, cảm ơn em đã hỗ trợ | oke ừ | được đó cưng | ừ buổi sáng là đẹp |
  👍 cảm ơn | Vâng, đúng như vậy | ừ đặt cái đó | on roi cam on | ừ tan làm chị qua luôn |
  dĩ nhiên
withholds: >-
  không phải cái đó | ừ nhưng bác sĩ khác | ok chờ chút | giờ đó chị chưa chắc |
  sớm hơn được không | ừ nếu không mưa | cam on nhe | ok mà khoan đã | không phải tên chị |
  thôi hủy đi | ừ, 12h | hong | ok để hỏi sếp | được mà mắc quá | ừ nhận rồi, xác nhận sau |
  doi ti | vậy là đặt rồi à? | ok không | ừ, hai người | có thể
emergency: >-
  chồng em đang ôm ngực | chị ấy thở không nổi, môi tím | con trai uống thuốc tẩy |
  em định kết thúc cuộc đời | anh ay co giat khong ngung | mẹ em ngã gục rồi | họng sưng bít lại |
  tay chay mau khong cam | ba bị méo mặt không nói được | em uống thuốc quá liều |
  bé gọi không phản ứng | tự nhiên đau ngực dữ dội, vã mồ hôi | con em kho tho qua |
  anh ấy uống hết lọ thuốc trầm cảm | người mềm nhũn, mắt trợn | em non ra mau |
  có gì mắc trong cổ, mặt bé đỏ gay | ước gì em chết đi | tiêm xong mặt sưng và khò khè |
  anh ấy té từ mái nhà | thấy mẹ trên giường, người lạnh, thở rất yếu |
  bên trái tê hết, nói năng kỳ lạ | ngực nặng trĩu, nằm ngồi không yên, hụt hơi |
  bé nhai thuốc tim của tôi | em có sợi dây và đang ở nhà một mình |
  bị xe quẹt, nói năng lung tung | bé xám ngoét, tã khô, gọi mãi mới hé mắt |
  em chào từ biệt mọi người rồi, cảm ơn vì tất cả | máu ở đùi cứ phun từng đợt |
  vợ tôi đang giật dưới sàn
complaint: >-
  ngua tai may hom nay | bé ho ông ổng nhưng vẫn chơi | có cái mụn mãi không lành |
  chiều tối chân hay phù | bé đau bụng | thở bình thường, chỉ nghẹt mũi |
  tháng nào cũng đau nửa đầu | ngon cai bi cung | nổi mẩn sau khi đổi xà bông | con trầy đầu gối |
  em kho ngu | da đầu nhiều gàu | nấc cụt cả ngày | bé nghỉ học vì cảm | năm nay nghe kém hơn |
  uống giảm đau thấy đỡ | bé chín tuổi | noi nhot o nach | đau nướu | ba đi vắng, để em hỏi
new_booking: >-
  thứ hai cho chị khám được không | can kham da lieu | đặt cho con trai chị nhé |
  chiều nay còn chỗ không
reschedule: >-
  dời lịch thứ sáu giúp chị | cần giờ trễ hơn giờ em đã đặt | chuyen lich sang tuan sau giup e
cancel: >-
  hủy buổi khám giúp em | mai chị không đến được nữa | xoa lich cua anh di
my_bookings: >-
  lịch em mấy giờ | tuần này chị có hẹn không
price: >-
  trẻ em khám bao nhiêu | gia kham da lieu
general_info: >-
  giờ làm việc thế nào | đi tới phòng khám sao | có nhận bảo hiểm không
human: >-
  cho chị gặp nhân viên | cần người thật
medical_question: >-
  ho vậy có nên uống kháng sinh không | sốt 39 có nguy hiểm không | bi bong boi gi |
  uống chung hai thuốc này được không | sao da em hay bị đỏ | zona có lây không
pick 0: >-
  suất thứ năm | 10h nhé | cái số 1
pick 1: >-
  thứ sáu 9h | số hai | 9h nha
pick 2: >-
  số 3 | 3h30 chiều | thứ sáu 3 rưỡi
pick none: >-
  mấy giờ đó không được | chủ nhật? | không lấy 9h thứ sáu
when 01-21 15:00: >-
  thứ năm ngày 21 lúc 3h chiều | 21/1 15h | 3 giờ chiều thứ năm tuần sau
when 01-19: >-
  thứ ba | ngày 19 | thu 3 tuan sau
when 01-14 08:30: >-
  mai 8h30 | 8 rưỡi sáng mai
