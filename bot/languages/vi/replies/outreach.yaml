campaign_hello: Em chào anh/chị, em nhắn từ {{clinic}} ạ.
campaign_hello_named: Em chào anh/chị {{patient_name}}, em nhắn từ {{clinic}} ạ.
campaign_hello_new: Em xin gửi anh/chị {{patient_name}}.
campaign_visit: "{{hello}} Anh/chị có lịch khám {{day}} lúc {{time}} với {{doctor}}, tại {{address}}."
campaign_several_visits: "{{hello}} Em nhắn về lịch khám sắp tới, và anh/chị đang có nhiều lịch hẹn ạ."
campaign_listed_visit: "{{hello}} Anh/chị có lịch khám {{visit_day}} lúc {{visit_time}}."
campaign_will_you_come: Anh/chị có đến được không ạ?
campaign_move_or_cancel: Em cảm ơn anh/chị đã báo. Anh/chị muốn đổi lịch hay hủy lịch ạ?
campaign_see_you: Em cảm ơn. Hẹn gặp anh/chị {{visit_day}} lúc {{visit_time}} ạ.
campaign_yearly_check: "{{hello}} Đã đến kỳ khám hằng năm của anh/chị. (Nếu không muốn nhận tin như thế này, anh/chị nhắn STOP ạ.)"
campaign_shall_i_look: Em tìm giờ khám cho anh/chị nhé?
campaign_not_now: Dạ vâng. Khi nào cần đặt lịch, anh/chị cứ nhắn em ạ.
link_lapsed: Liên kết này đã hết hạn hoặc đã được dùng, nhưng em vẫn có thể hỗ trợ anh/chị ở đây ạ.
link_open_already: Anh/chị đã mở liên kết này rồi ạ. Em vẫn đang chờ anh/chị trả lời câu hỏi ở trên.
link_used_here: Anh/chị đã dùng liên kết này rồi ạ. Em có thể giúp gì thêm không ạ?
link_later: Hiện nhân viên phòng khám đang phụ trách cuộc trò chuyện này. Anh/chị vui lòng mở lại liên kết sau khi được trả lời ạ.
link_nothing_to_say: Em không thấy lịch hẹn sắp tới nào cho liên kết này nên không có gì cần xác nhận ạ. Em có thể giúp gì thêm không ạ?
link_visit_cancelled: Lịch hẹn trong liên kết này đã bị hủy hoặc đã đổi nên không có gì cần xác nhận ạ. Em có thể giúp gì thêm không ạ?
link_visit_elsewhen: Giờ hẹn trong liên kết này không có trong lịch của phòng khám ạ. Để kiểm tra, anh/chị hỏi em tại đây hoặc gọi {{clinic_phone}} ạ.
campaign_staff_will_change: Lịch hẹn này không được đặt trong cuộc trò chuyện này nên em đã nhờ nhân viên hỗ trợ anh/chị thay đổi. Hiện lịch vẫn giữ nguyên ạ.
