# Asking again in other words, and checking what was meant.
again_offer_1: |
  {{lines}}
  Anh/chị nhắn số thứ tự của giờ muốn chọn, hoặc cho em ngày khác tiện hơn ạ.
again_offer_2: |
  Anh/chị chỉ cần nhắn một số dưới đây hoặc bấm nút ạ:
  {{lines}}
again_choice_1: |
  Trong các mục sau, mục nào đúng ý anh/chị nhất ạ?
  {{lines}}
again_choice_2: |
  Anh/chị chỉ cần nhắn một số dưới đây hoặc bấm nút ạ:
  {{lines}}
again_answer_1: Để làm tiếp, em cần {{what}} ạ.
again_answer_2: Anh/chị chỉ nhắn {{what}} thôi giúp em ạ.
again_menu: |
  Em vẫn chưa hiểu ạ. Anh/chị nhắn một số hoặc bấm nút giúp em:
  {{lines}}
what_name: họ tên của người đến khám
what_guardian_name: tên người lớn đi cùng bé
what_phone: số điện thoại
what_age: số tuổi của người đến khám
what_birth_date: ngày, tháng, năm sinh
what_complaint: vài chữ về vấn đề đang gặp
what_yes_no: câu trả lời “có” hoặc “không”
what_number: một con số
what_date: ngày và tháng
what_time: giờ cụ thể
what_text: một câu trả lời ngắn
no_hurry: Dạ, anh/chị cứ thong thả, quyết định xong thì nhắn em ạ.
off_topic_briefly: Em chỉ hỗ trợ được việc của phòng khám và lịch hẹn thôi ạ.
how_can_i_help_again: Dạ em nghe, anh/chị cần gì ạ?
move_or_cancel_again: Lịch {{time}} {{day}} anh/chị chọn dời hay hủy ạ?
read_back_plain: Để khỏi nhầm, anh/chị trả lời rõ “đồng ý” hoặc “không” giúp em ạ.
read_back_button: Anh/chị chỉ nhắn “đồng ý” hoặc bấm nút giúp em ạ.
quoted_earlier: Anh/chị đang trả lời một tin nhắn cũ, nên em chưa thay đổi gì ạ.

meant_stop: Anh/chị muốn em ngừng gửi nhắc lịch và các tin khác phải không ạ?
meant_wrong_number: Có phải phòng khám nhắn nhầm người không ạ?
meant_person: Anh/chị có muốn gặp lễ tân không ạ?
meant_nurse: Em chuyển việc này cho điều dưỡng nhé?
meant_staff: Em chuyển tin nhắn này cho lễ tân nhé?
meant_book: Anh/chị muốn đặt một lịch mới phải không ạ?
meant_move: Anh/chị muốn dời một lịch đã đặt phải không ạ?
meant_cancel: Anh/chị muốn hủy một lịch đã đặt phải không ạ?
meant_never_mind: Mình tạm dừng việc này phải không ạ?
