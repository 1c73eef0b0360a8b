# Phone calls in the inbox.
calls:
  now: Đang gọi
  ended: Cuộc gọi đã kết thúc
  put_through: Chuyển máy cho lễ tân
  directions: {inbound: Cuộc gọi đến, outbound: Cuộc gọi đi, web: Cuộc gọi thử}
  began: Bắt đầu
  lasted: Thời lượng
  caller: Người gọi
  proven: Đã nói đúng ngày sinh
  wrong_date: Chưa nói đúng ngày sinh
  not_proven: Chưa xác minh. Số gọi đến có thể bị giả.
  recording: Bản ghi âm
  others: Các cuộc gọi khác với số này
  no_reply: Không nhắn vào cuộc gọi được. Hãy gọi cho bệnh nhân rồi ghi chú ở đây.
  heard: Nhận dạng
  confidence: "Độ tin cậy {percent}%"
  keyed: Bấm phím
  cut_in: khi bot chưa nói xong
inbox:
  fates: {interrupted: Chưa nghe hết}
  steps:
    call_ended: Cuộc gọi đã kết thúc
    call_transferred: Đã chuyển máy cho nhân viên
    call_lost: Cuộc gọi bị ngắt do sự cố
    call_busy: Máy bận
    call_no_answer: Không ai nghe máy
    call_failed: Không gọi được
    call_machine: Hộp thư thoại trả lời
    call_hung_up: Người nghe đã cúp máy
    call_not_in: Bệnh nhân không có mặt
    call_reached: Cuộc gọi đã kết thúc
    call_began: Cuộc gọi
reasons:
  caller_unknown: Cần xác minh người gọi
  data_request: Hỏi về dữ liệu của mình
  call_lost: Cuộc gọi bị ngắt
audit:
  actions:
    thread: {recording: Đã nghe bản ghi âm}
