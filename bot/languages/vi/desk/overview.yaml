overview:
  title: Tổng quan
  bookings: Lượt đặt lịch
  in_chat: "{n} lượt qua chat"
  alone: Không cần nhân viên
  helped: Qua chat, có nhân viên
  by_staff: Nhân viên đặt
  after_hours: Ngoài giờ làm việc
  of: "{part} trên {whole}"
  wait: Thời gian chờ trung vị
  longest: "lâu nhất {wait}"
  seconds: "{n} giây"
  no_shows: Không đến khám
  cost: Chi phí mô hình
  calls: Lượt gọi mô hình
  a_day: Lượt đặt lịch mỗi ngày
  no_bookings: Không có lượt đặt lịch nào trong những ngày này.
  attendance: Đến khám và không đến
  no_marks: Hãy đánh dấu ai đã đến trong lịch khám, biểu đồ sẽ hiện ở đây.
  dropouts: Bệnh nhân bỏ dở ở bước nào
  started: "{n} lượt bắt đầu"
  finished: Hoàn tất
  flows: {quick: Đặt lịch, guided: Đặt lịch, move: Đổi lịch, cancel: Hủy lịch}
  steps:
    intro: Bỏ khi được hỏi tên
    qualify: Bỏ khi được hỏi lý do khám
    present: Bỏ khi chọn bác sĩ
    find: Bỏ khi chọn lịch hẹn
    offer_time: Bỏ trước khi chọn giờ
    confirm: Bỏ trước khi xác nhận
  left_at: "Bỏ ở bước “{step}”"
  no_flows: Chưa ai bắt đầu đặt lịch trong những ngày này.
  handoffs: Lý do chuyển cho nhân viên
  median: Thời gian chờ trung vị
  no_handoffs: Bot chưa chuyển cuộc trò chuyện nào.
  questions: Câu hỏi chưa có trong kho kiến thức
  askers: "{n} bệnh nhân"
  answer: Trả lời
  dismiss: Bỏ khỏi danh sách
  no_questions: Không có câu nào trong những ngày này.
  no_prices: Hãy đặt model.prices trong cấu hình để xem chi phí.
  no_model: Không gọi mô hình nên không tốn chi phí.
audit:
  actions:
    overview: {read: Xem tổng quan}
    question: {dismissed: Bỏ một câu hỏi}
