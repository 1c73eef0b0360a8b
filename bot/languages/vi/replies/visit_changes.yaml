# Thay đổi trùng lúc với thay đổi của người khác, hoặc hệ thống lịch chưa phản hồi.
visit_in_hand: Phòng khám đang điều chỉnh lịch hẹn {{day}} lúc {{time}} nên em chưa thay đổi gì ạ. Anh/chị vui lòng xem lại lịch hẹn sau một phút.
visit_changed_meanwhile: Lịch hẹn {{day}} lúc {{time}} vừa được đổi hoặc hủy nên em chưa thực hiện yêu cầu của anh/chị ạ. Anh/chị vui lòng xem lại lịch hẹn.
clinic_moved_before: "Em xin nói rõ: giờ hẹn trước đó, {{day}} lúc {{time}}, cũng không còn nữa vì lịch đã được đổi từ trước ạ."
booking_too_late: Em xin lỗi, hệ thống lịch không phản hồi kịp và {{day}} lúc {{time}} đã qua nên lịch chưa được đặt. Anh/chị muốn tìm giờ khác không ạ?
booking_not_possible: Em xin lỗi, em không đặt được lịch {{day}} lúc {{time}}. Anh/chị muốn tìm giờ khác không ạ?
unsettled_booking: "Hệ thống lịch chưa xác nhận: {{patient_name}}, {{day}} lúc {{time}}, {{doctor}}. Em vẫn đang thử đặt ạ."
unsettled_move: Hệ thống lịch chưa xác nhận việc đổi từ {{old_day}} lúc {{old_time}} sang {{day}} lúc {{time}}. Em vẫn đang thử lại ạ.
unsettled_cancel: Hệ thống lịch chưa xác nhận việc hủy lịch {{day}} lúc {{time}}. Em vẫn đang thử lại ạ.
unsettled_known: "Lịch đã đặt trước đó: {{day}} lúc {{time}}."
unsettled_withdrawn: Vâng, em sẽ không đặt lịch {{day}} lúc {{time}} nữa. Nếu hệ thống đã lỡ ghi nhận, em sẽ xóa giúp anh/chị ạ.
unsettled_cancel_withdrawn: Vâng, em sẽ không hủy lịch nữa ạ.
unsettled_withdrawing: Em đã ngừng việc hủy lịch. Yêu cầu hủy có thể đã đến hệ thống, nên em sẽ nhắn ngay khi biết chắc ạ.
unsettled_too_late: Yêu cầu đã được thực hiện trước khi em kịp dừng lại ạ.
unsettled_over: Việc này đã được xử lý xong ạ. Anh/chị có thể xem lại lịch hẹn của mình.
button_recall: Không cần nữa
button_recall_of: Dừng {{short_day}}

# Bác sĩ vắng mặt hoặc không còn làm ở phòng khám.
a_doctor: bác sĩ phụ trách
absent_what_now: Anh/chị vui lòng không đến vào giờ đó ạ. Anh/chị muốn đổi lịch hay hủy lịch ạ?
request_doctor_absent: Em xin lỗi, {{doctor}} vắng mặt vào {{day}} lúc {{time}} nên phòng khám không nhận được yêu cầu này. Anh/chị muốn tìm giờ khác không ạ?
visit_stands: "Tin vui ạ: {{doctor}} vẫn khám được cho {{patient_name}} vào {{day}} lúc {{time}}. Lịch hẹn được giữ nguyên."
overtaken_cancel: Vì vậy em chưa hủy lịch này ạ.
overtaken_move: Vì vậy em chưa dời lịch sang giờ anh/chị chọn. Nếu giờ mới không tiện, em có thể tìm giờ khác ạ.
overtaken_move_gone: Vì vậy em không dời được, và lịch này không còn nữa. Em có thể đặt lịch mới cho anh/chị ạ.
