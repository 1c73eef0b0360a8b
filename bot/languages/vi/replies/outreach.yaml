campaign_hello: Em chào anh/chị, em nhắn từ {{clinic}} ạ.
campaign_hello_named: Em chào anh/chị {{patient_name}}, em nhắn từ {{clinic}} ạ.
campaign_hello_new: Em xin gửi anh/chị {{patient_name}}.
campaign_visit: "{{hello}} Anh/chị có lịch khám {{day}} lúc {{time}} với {{doctor}}, tại {{address}}."
campaign_listed_visit: "{{hello}} Anh/chị có lịch khám {{visit_day}} lúc {{visit_time}}."
campaign_will_you_come: Anh/chị có đến được không ạ?
campaign_move_or_cancel: Em cảm ơn anh/chị đã báo. Anh/chị muốn đổi lịch hay hủy lịch ạ?
campaign_see_you: Em cảm ơn. Hẹn gặp anh/chị {{visit_day}} lúc {{visit_time}} ạ.
campaign_yearly_check: "{{hello}} Đã đến kỳ khám hằng năm của anh/chị. (Nếu không muốn nhận tin như thế này, anh/chị nhắn STOP ạ.)"
campaign_shall_i_look: Em tìm giờ khám cho anh/chị nhé?
campaign_not_now: Dạ vâng. Khi nào cần đặt lịch, anh/chị cứ nhắn em ạ.
link_lapsed: Liên kết này đã hết hạn hoặc đã được dùng, nhưng em vẫn có thể hỗ trợ anh/chị ở đây ạ.
