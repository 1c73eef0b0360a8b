your_data: Tệp này có toàn bộ thông tin em lưu về anh/chị. Anh/chị có thể yêu cầu xóa ạ.
erase_keeps_visit: Lịch {{time}} {{day}} sẽ vẫn còn nhưng không có tên và không được nhắc. Anh/chị báo mã {{booking_id}} cho lễ tân, hoặc hủy lịch trước ạ.
ask_erase: Em xóa tên, số điện thoại và tin nhắn của anh/chị nhé? Việc này không hoàn tác được, và không ảnh hưởng đến hồ sơ bệnh án ạ.
erase_declined: Dạ vâng, em không xóa gì cả ạ.
erase_later: Hiện em chưa xóa được vì hệ thống lịch không phản hồi. Em đã báo lễ tân; anh/chị cũng có thể nhắn lại em sau ạ.
erased: Dạ, em đã xóa dữ liệu của anh/chị. Nếu anh/chị nhắn lại, mình sẽ bắt đầu từ đầu ạ.
too_many_messages: Tin nhắn nhiều quá nên em không kịp trả lời. Anh/chị chờ một phút giúp em. Nếu khẩn cấp, hãy gọi {{emergency_number}} ạ.
button_erase: Đồng ý xóa
