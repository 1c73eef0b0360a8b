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
  ba em đau ngực dữ dội lan ra tay trái | em không thở nổi | bé ngừng thở rồi | mẹ tôi bất tỉnh |
  em muốn tự tử | anh trai em đang co giật | ông ấy uống thuốc trừ sâu |
  ăn cua xong lưỡi sưng to | vết thương chảy máu xối xả | bà bị méo miệng nói ngọng |
  con em hóc nho tím tái | em uống cả vỉ thuốc ngủ | moi chau tim ngat |
  hình như tôi bị nhồi máu cơ tim | gọi mãi vợ tôi không tỉnh | bé nuốt phải pin |
  em khong muon song nua | lên cơn hen xịt thuốc không đỡ | mẹ ngã cầu thang gọi không trả lời |
  em cắt cổ tay máu ra nhiều lắm | mười phút trước tự nhiên liệt nửa người |
  ổng nằm ngoài sân lay hoài không nhúc nhích | ngực như có đá đè, vã mồ hôi lạnh |
  bé thở mà ngực lõm sâu từng hơi | em đã cho hết đồ đạc và chọn ngày rồi |
  thấy lọ thuốc của bà trống trơn cạnh bé | người anh ấy cứng đờ, sùi bọt mép |
  khăn ướt đẫm máu, chị ấy muốn xỉu | bị ong đốt xong khàn giọng, nổi mề đay khắp người |
  tối nay em đi rồi mọi người sẽ nhẹ nhõm hơn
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
