# Greetings, answers, repairs, safety and handoffs.
introduction: Em chào anh/chị, em là trợ lý tự động của {{clinic}}.
introduction_later: Em là trợ lý tự động của {{clinic}} ạ.
privacy_notice: Phòng khám lưu cuộc trò chuyện này để sắp xếp lịch hẹn; anh/chị có thể yêu cầu xóa bất cứ lúc nào ạ.
ask_consent: Để hỗ trợ, phòng khám cần lưu tên, thông tin liên hệ, lịch hẹn và cuộc trò chuyện này. Anh/chị có thể yêu cầu xóa bất cứ lúc nào. Anh/chị có đồng ý không ạ?
consent_given: Em cảm ơn ạ.
consent_refused: Dạ vâng, em không lưu gì cả. Anh/chị có thể gọi phòng khám theo số {{clinic_phone}} ạ.
how_can_i_help: Em có thể đặt, dời, hủy lịch và trả lời câu hỏi về phòng khám. Anh/chị cần em giúp gì ạ?
about_bot: Em là trợ lý tự động, không phải người thật. Em có thể đặt, dời, hủy lịch, trả lời câu hỏi về phòng khám hoặc gọi lễ tân. Anh/chị cần gì ạ?
about_bot_briefly: Em là trợ lý tự động. Anh/chị có thể xin gặp lễ tân bất cứ lúc nào ạ.
off_topic: Em chỉ hỗ trợ được việc của phòng khám và lịch hẹn thôi ạ. Anh/chị cần em giúp gì?
unclear: Em chưa rõ ý anh/chị. Anh/chị cần em giúp gì ạ? (Nếu khẩn cấp, anh/chị gọi {{emergency_number}} ạ.)
not_understood: Em xin lỗi, em chưa hiểu ạ.
answer_is_needed: Dạ em hiểu, nhưng thiếu thông tin này em không làm tiếp được. Anh/chị cũng có thể gọi {{clinic_phone}} ạ.
welcome: Dạ không có gì ạ. Cần gì anh/chị cứ nhắn em.
goodbye: Em chào anh/chị ạ.
all_right: Dạ vâng. Cần gì anh/chị cứ nhắn em ạ.
never_mind: Dạ vâng, em không đặt lịch mới nữa. Cần gì anh/chị cứ nhắn em ạ.
welcome_back: Em chào anh/chị. Lần trước mình đang làm dở ạ.
resuming: Mình quay lại việc lúc nãy ạ.
old_button: Nút này đã cũ rồi ạ.
already_done: Em đã nhận xác nhận này rồi, anh/chị không cần làm gì thêm ạ.
edited: Em không xử lý tin nhắn đã sửa. Nếu có thay đổi, anh/chị gửi tin mới giúp em ạ.
sticker: Em không đọc được nhãn dán, anh/chị nhắn chữ hoặc bấm nút giúp em ạ.
opted_out: Dạ, em sẽ không gửi nhắc lịch hay tin nào khác trừ khi anh/chị nhắn trước. Lịch hẹn vẫn giữ nguyên. Muốn bật lại, anh/chị nhắn START ạ.
opted_in: Em đã bật nhắc lịch ạ.
bot_is_back: Trợ lý tự động đã quay lại. Anh/chị cần em giúp gì ạ?
call_us: Anh/chị gọi {{clinic_phone}} để chọn giờ khác giúp em ạ.

price: |
  {{service}}: {{price}} ạ.
  {{extra_costs}}
prices: |
  Bảng giá của phòng khám:
  {{lines}}
price_line: "• {{service}}: {{price}}"
service: "Dạ có ạ. {{service}}: {{price}}."
services: |
  Phòng khám có các dịch vụ:
  {{lines}}
more_services: Còn các dịch vụ khác nữa. Anh/chị cần dịch vụ nào cứ nói em ạ.
duration: "{{service}} mất {{minutes}} phút ạ."
duration_any: Mỗi buổi khám mất {{minutes}} phút ạ.
durations: "{{lines}}"
duration_line: "• {{service}}: {{minutes}} phút"
address: Phòng khám ở {{address}} ạ.
addresses: |
  Các cơ sở của phòng khám:
  {{lines}}
address_line: "• {{branch}}: {{address}}"
hours: |
  Giờ làm việc:
  {{lines}}
doctor_hours: |
  Lịch làm việc của {{doctor}}:
  {{lines}}
closed: nghỉ
closed_that_day: "Dạ, {{day}} phòng khám nghỉ ạ."
closed_at_that_time: "Dạ, giờ đó phòng khám không làm việc. Bên em mở cửa {{hours}} ạ."
not_on_the_list: Mục này không có trong danh sách em đặt lịch và báo giá được. Lễ tân sẽ nói rõ thêm cho anh/chị ạ.
holidays: "Nghỉ thêm: {{days}}."
doctors: |
  Bác sĩ của phòng khám:
  {{lines}}
phone: Số điện thoại của phòng khám là {{clinic_phone}} ạ.
offer_to_book: Anh/chị có muốn đặt lịch không ạ?
no_answer: Câu này em chưa có thông tin ạ. Lễ tân có thể trả lời anh/chị, ở đây hoặc qua số {{clinic_phone}}.
no_answer_here: Câu này lát nữa em trả lời anh/chị ngay ạ.
earlier_question: "Lúc nãy anh/chị hỏi: “{{words}}”"
no_price: Em chưa tìm thấy dịch vụ này trong bảng giá ạ. Lễ tân có thể tư vấn thêm, ở đây hoặc qua số {{clinic_phone}}.

no_medical_advice: Em xin lỗi, em không thể tư vấn y khoa ạ. Nếu khẩn cấp, anh/chị gọi {{emergency_number}} ạ.
offer_visit: Em có thể chuyển câu hỏi cho điều dưỡng, hoặc đặt lịch để bác sĩ khám. Anh/chị có muốn đặt lịch không ạ?
offer_visit_soon: Việc này bác sĩ khám mới biết được, nên mình đi khám sớm thì hơn ạ. Em có thể đặt giờ sớm nhất, hoặc chuyển câu hỏi cho điều dưỡng. Anh/chị có muốn đặt lịch không ạ?
emergency: |
  Đây có thể là trường hợp cấp cứu. Anh/chị hãy gọi {{emergency_number}} ngay, đừng chờ trả lời ở đây.
  Em cũng đã báo cho nhân viên phòng khám.
urgent: |
  Trường hợp này không nên chờ lịch khám thường. Em đã nhờ điều dưỡng liên hệ anh/chị trong hôm nay. Anh/chị cũng có thể gọi {{clinic_phone}}.
  Nếu nặng hơn, hãy gọi {{emergency_number}} ạ.
urgent_closed: |
  Trường hợp này không nên chờ lịch khám thường, mà phòng khám đang đóng cửa. {{out_of_hours}}
  Nếu nặng hơn, hãy gọi {{emergency_number}}. Em cũng đã nhắn lại cho điều dưỡng ạ.
staff_soon: Sẽ có người trả lời anh/chị ở đây sớm ạ. Anh/chị cũng có thể gọi {{clinic_phone}}.
staff_back: Nhân viên làm việc lại từ {{time}} {{day}} và sẽ trả lời ở đây ạ. Số của phòng khám là {{clinic_phone}}.
handoff_asked_for_person: Dạ, em đã chuyển cuộc trò chuyện cho lễ tân ạ.
handoff_angry: Em xin lỗi anh/chị. Em đã chuyển cuộc trò chuyện cho lễ tân ạ.
handoff_nurse: Em đã chuyển câu hỏi cho điều dưỡng. Nếu khẩn cấp, anh/chị gọi {{emergency_number}} ạ.
handoff_not_understood: Em xin lỗi vì vẫn chưa hiểu ý anh/chị. Em đã chuyển cuộc trò chuyện cho lễ tân ạ.
handoff_offers_refused: Em xin lỗi vì chưa có giờ phù hợp. Em đã nhờ lễ tân tìm giờ cùng anh/chị ạ.
handoff_too_many_switches: Để tránh nhầm lẫn, em nhờ lễ tân hỗ trợ anh/chị tiếp ạ.
handoff_stuck: Việc này em không xử lý tiếp được, nên đã chuyển cho lễ tân ạ.
handoff_attachment: Em không mở được ảnh, tệp hay tin nhắn thoại, nên đã chuyển cho lễ tân. Nếu khẩn cấp, anh/chị gọi {{emergency_number}} ạ.
handoff_error: Em xin lỗi, hệ thống gặp trục trặc. Em đã chuyển tin nhắn cho lễ tân. Nếu khẩn cấp, anh/chị gọi {{emergency_number}} ạ.
handoff_late_change: Đã sát giờ hẹn nên em không tự thay đổi được, lịch vẫn đang giữ. Em đã chuyển yêu cầu cho lễ tân ạ.
handoff_paused: Hiện em chưa đặt được lịch này, nên đã chuyển yêu cầu cho lễ tân ạ.
handoff_all: Hiện nhân viên phòng khám đang trực tiếp trả lời mọi tin nhắn, và đã nhận tin của anh/chị ạ.
handoff_flow: Em đã chuyển cuộc trò chuyện cho lễ tân ạ.
crm_down: Em xin lỗi, hiện em không mở được hệ thống lịch. Em đã nhờ lễ tân gọi lại cho anh/chị ạ.
crm_down_no_phone: Em xin lỗi, hiện em không mở được hệ thống lịch. Anh/chị để lại số điện thoại, lễ tân sẽ gọi lại ạ.

button_yes: Có
button_no: Không
button_agree: Tôi đồng ý
button_new_booking: Đặt lịch
button_my_bookings: Lịch của tôi
button_reschedule: Dời lịch
button_cancel: Hủy lịch
button_price: Bảng giá
button_human: Gặp lễ tân
button_nurse: Hỏi điều dưỡng
