# What the invented patients of the sample clinic `derma-vi` are called, and what they write.
name: "{family} {given}"
names:
  - given: [Thu Hà, Ngọc Anh, Văn Hùng, Thị Hoa, Quốc Bảo, Thanh Tâm, Gia Huy, Mỹ Linh, Đức Thắng, Phương Thảo, Hoàng Long, Kim Ngân, Tuấn Kiệt, Hải Yến, Văn Phúc, Bích Ngọc, Thùy Dung, Công Vinh]
    family: [Nguyễn, Trần, Lê, Phạm, Hoàng, Huỳnh, Phan, Vũ, Võ, Đặng, Bùi, Đỗ, Hồ, Ngô, Dương]
phones: "+84900000"  # Three more digits follow.
staff: Hương
meeting: Họp chuyên môn
bookings:
  - Chị muốn đặt lịch soi da {wish}
  - Cho anh đặt lịch khám da liễu {wish}
  - Mình muốn đặt lịch điều trị mụn {wish}
  - Đặt lịch khám da liễu {wish} giúp chị nhé
wishes: [ngày mai, chiều mai, sáng thứ hai, thứ năm sau 15h, thứ sáu, tuần sau]
complaints: [Da bị mụn]
changes: [Cho mình đổi lịch sang thứ ba tuần sau, Hủy lịch giúp mình nhé, Mình muốn đổi lịch]
questions: [Soi da giá bao nhiêu?, Có chỗ gửi xe không?, Phòng khám mở cửa mấy giờ?, Có thanh toán bằng thẻ được không?]
unknown: [Phòng khám có bán phiếu quà tặng không?, Phòng khám có châm cứu không?, Phòng khám có bán phiếu quà tặng không?, Phòng khám có xe đưa đón không?]
handoffs:
  - ["Cho mình gặp lễ tân", "Dạ em là Hương ở quầy lễ tân. Em có thể giúp gì cho anh/chị ạ?"]
  - ["Mình nên bôi thuốc gì trước khi khám?", "Dạ em đã chuyển câu hỏi cho điều dưỡng, chiều nay bên em sẽ gọi lại ạ."]
  - ["Mình muốn nói chuyện với nhân viên", "Dạ Hương nghe ạ. Anh/chị cần hỗ trợ gì ạ?"]
waiting:
  - ["Cho mình gặp nhân viên", "Mình cần xuất hóa đơn cho công ty."]
  - ["Mình có nên uống kháng sinh trước khi khám không?"]
  - ["Cho mình gặp lễ tân với", "Mẹ mình đi xe lăn, có ai ra cửa đón được không?"]
