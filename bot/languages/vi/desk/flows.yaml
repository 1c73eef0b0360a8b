flows:
  title: Kịch bản
  refused: Lần sửa gần nhất có lỗi, nên bot vẫn chạy với các tệp như trước.
  diagram: Các bước của kịch bản {flow}
  start: Chạy trong chat thử
  restart: Bắt đầu lại
  variables: Biến
  variables_hint: "Mỗi dòng một biến, dạng tên: giá trị. Biến trùng tên với slot sẽ điền vào slot đó."
  bad_variables: "Dòng {line} của các biến không có dạng tên: giá trị. Hãy sửa lại."
  with_visit: Bệnh nhân đã có lịch hẹn
  apply: Bắt đầu lại với các biến này
  empty: Hãy nhắn như một bệnh nhân
  empty_hint: Ở đây không có gì được gửi, đặt lịch hay thay đổi thật.
  silent: Bot không trả lời.
  trace: Vì sao trả lời như vậy
  handed_over: Lúc này cuộc trò chuyện sẽ chuyển cho nhân viên ({reason}).
  message: Tin nhắn
  send: Gửi
  kinds:
    step: tin nhắn
    question: câu hỏi
    extract: trích xuất
    code: mã
    call: hàm
    json: trả lời JSON
    offer: đề xuất giờ
    find_visit: tìm lịch hẹn
    list_visits: liệt kê lịch hẹn
    confirm_booking: đọc lại
    confirm_move: đọc lại
    confirm_cancel: đọc lại
    write: ghi vào lịch
    mark_coming: ghi nhận sẽ đến
    handoff: chuyển nhân viên
audit:
  actions:
    flows: {tested: Dùng chat thử}
