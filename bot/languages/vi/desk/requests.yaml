# Why a chat is before staff: the messages that the bot takes for them.
reasons:
  possible_emergency: Có thể là cấp cứu
  wrong_number: Nhầm số
  request_results: Hỏi kết quả
  request_prescription: Xin đơn thuốc
  request_document: Xin giấy tờ
  request_refund: Xin hoàn tiền
  request_complaint: Khiếu nại
  request_transfer: Đổi người khám
  request_correction: Sửa thông tin lịch
  request_other: Việc bot không làm được
