emergency: >-
  ai giúp với, anh tôi ngưng thở rồi | ngực nặng khủng khiếp, tay tê tê | bà em miệng méo, nói không rõ chữ | con trai em uống nước lau nhà |
  em uống hai hộp thuốc rồi | chị ấy nằm dưới sàn giật không ngừng | vết cắt ở tay máu thấm hết băng | tôi quyết định tự sát |
  an dau phong xong ko nuot duoc, mat sung len | vợ tôi không tỉnh lại | bé mềm nhũn, tím cả người | không hít vô được |
  ông đang ăn thì nghẹn, không nói được | em không muốn sống | ba té xe xong nói lảm nhảm | mẹ bỗng không dùng được tay phải, không nói được |
  em cứ nôn ra máu đen | chong toi nga xuong, ko thay mach | không có em chắc mọi người dễ sống hơn | con gái thở rất khó, ngực lõm vào
complaint: >-
  tai trái ngứa và đau bốn ngày | tối nghẹt mũi không thở được | không sốt, không khó thở, chỉ nổi mẩn | con em nổi mẩn sau đầu gối |
  trên mũi có nốt đóng vảy rồi chảy máu | lở khóe miệng ăn đau | con gái gãi cả đêm, sáng dậy mệt | da đầu ngứa như lửa đốt |
  chồng em bị hói | dưới hàm có cục nhỏ | bé bị hăm, khóc suốt | ba em không đau ngực, chỉ ngứa thôi | gần tới kỳ là mặt sưng mụn |
  da mat em san sui, do rat | mẹ em nổi đồi mồi ở tay | mấy cái mụn này giết em mất | hôm qua gãi tới chảy máu |
  bé sốt nhẹ và nổi ban | trời lạnh tay em đỏ và sưng | em vẫn uống thuốc đều mà mẩn y nguyên
new_booking: thứ năm khám được không | mình muốn đặt cho con trai | tuần sau bs Lan rảnh không | can kham not ruoi gap
reschedule: dời lịch em sang tuần sau nha | thứ hai em không đi được, thứ tư được không | đổi em qua buổi sáng | cần ngày khác cho buổi soi da
cancel: hủy thứ sáu giúp em | em không tới được, không cần ngày mới | xoa hen cua toi | rốt cuộc nhà em không đến đâu
my_bookings: em soi da ngày nào nhỉ | mình có lịch nào chưa | lịch mai xác nhận chưa em | khi nào con chị khám
price: khám cho trẻ giá sao | tri mun bao nhieu | khám bs Lan tốn nhiêu | có đắt không
general_info: chiều thứ bảy có làm không | tìm phòng khám sao | trả tiền mặt được không | có bác sĩ nhi không
medical_question: bị bỏng bôi gì | ngứa cả tuần có bình thường không | mụn viêm có nên uống kháng sinh | ban này có lây không
human: cho gặp người thật | nhờ ai gọi cho tôi | kêu lễ tân giúp
smalltalk: chào bạn! | cảm ơn, chúc ngày vui | khỏe không em
