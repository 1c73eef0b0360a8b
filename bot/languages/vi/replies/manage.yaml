linked: Em cảm ơn ạ. Cuộc trò chuyện này đã được liên kết với lịch khám của anh/chị, em sẽ nhắc lịch tại đây ạ.
link_no_good: Liên kết này đã hết hạn hoặc đã được dùng rồi ạ. Anh/chị gọi {{clinic_phone}} để lễ tân gửi liên kết mới nhé.
link_unclear: Lễ tân đang kiểm tra xem lịch khám nào theo số này là của anh/chị ạ.
share_to_link: Nếu anh/chị đặt lịch qua điện thoại, anh/chị bấm nút bên dưới để chia sẻ số, em sẽ tìm lại ạ.
contact_not_own: Em chỉ tra được lịch theo số của chính anh/chị, gửi bằng nút chia sẻ ạ. Với lịch của người khác, anh/chị gọi {{clinic_phone}} giúp em nhé.
approval_withdrawn: Em đã rút yêu cầu đặt lịch {{day}} lúc {{time}} của anh/chị ạ.
approval_how_to_change: Nếu muốn đổi hoặc hủy, anh/chị rút yêu cầu rồi chọn giờ khác giúp em ạ.
approval_over: Yêu cầu đó không còn chờ duyệt nữa nên em không thay đổi gì ạ.
approval_old_stands: Lịch khám {{day}} lúc {{time}} của anh/chị vẫn được giữ nguyên ạ.
button_withdraw: Rút yêu cầu
button_withdraw_of: "Rút: {{short_day}}"
notice_needed: Giờ đó sát quá ạ, dịch vụ này cần đặt trước ít nhất {{notice}}.
