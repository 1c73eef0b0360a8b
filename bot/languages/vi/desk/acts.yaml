reading:
  title: Được hiểu là
  local: Cách hiểu có sẵn
  model: Cách hiểu của mô hình
  in_doubt: chưa chắc
  nothing: không có gì
  taken: Cách hiểu được chọn
  why:
    model_leads: Của mô hình, như thường lệ.
    nothing_read: Cách hiểu có sẵn, vì mô hình không tìm thấy gì trong tin nhắn.
    plain_yes: "Cách hiểu có sẵn: lời đồng ý rõ ràng và mô hình không phản đối."
    button: Cách hiểu có sẵn, vì tin nhắn nêu tên một nút.
    alarm_kept: Cảnh báo có sẵn được giữ, vì mô hình không thể hạ mức.
    yes_vetoed: Mô hình không coi đây là lời đồng ý nên không được tính.
    yes_not_clear: Chỉ mô hình coi đây là lời đồng ý, như vậy chưa đủ.
    whether_to_change: Hai cách hiểu khác nhau về việc có đổi lịch hay không, nên trợ lý hỏi lại.
    which_visit: Hai cách hiểu khác nhau về lịch hẹn được nhắc đến, nên trợ lý hỏi lại.
acts:
  book: Muốn đặt lịch
  move: Muốn dời lịch
  cancel: Muốn hủy lịch
  keep: Giữ lịch hẹn
  transfer: Nhường lịch cho người khác
  list: Hỏi lịch hẹn của mình
  prefer: Nêu mong muốn
  pick: Chọn trong danh sách
  other_times: Muốn giờ khác
  any: Sao cũng được
  give: Cung cấp thông tin
  correct: Sửa thông tin
  decline: Không muốn trả lời
  "yes": Đồng ý
  "no": Từ chối
  unsure: Còn phân vân
  condition: Đồng ý có điều kiện
  never_mind: Thôi không cần nữa
  repeat: Muốn nghe lại
  coming: Sẽ đến
  absent: Không đến được
  late: Đến muộn
  waitlist: Muốn vào danh sách chờ
  symptom: Kể triệu chứng
  ask:
    price: Hỏi giá
    total: Hỏi tổng chi phí
    fee: Hỏi về phí, bảo hiểm hoặc thanh toán
    address: Hỏi địa chỉ
    hours: Hỏi giờ làm việc
    phone: Hỏi số điện thoại phòng khám
    duration: Hỏi khám mất bao lâu
    doctors: Hỏi về bác sĩ
    services: Hỏi có dịch vụ hay không
    other: Hỏi điều khác về phòng khám
    medical: Xin tư vấn y khoa
    bot: Hỏi về trợ lý
  request:
    person: Muốn gặp nhân viên
    nurse: Muốn gặp điều dưỡng hoặc bác sĩ
    results: Xin kết quả
    prescription: Xin đơn thuốc
    document: Xin giấy tờ
    refund: Muốn hoàn tiền
    complaint: Khiếu nại
  angry: Đang tức giận
  alarm:
    certain: "Cấp cứu: cần gọi xe cứu thương"
    urgent: "Khẩn: bác sĩ cần biết trong hôm nay"
    possible: Có thể cần cấp cứu
    self_harm: Nói đến việc tự làm hại mình
  fine: Nói không phải cấp cứu
  stop: Không muốn nhận tin nữa
  resume: Muốn nhận tin trở lại
  wrong_number: Nhầm số
  auto_reply: Tin trả lời tự động
  my_data: Xin bản sao dữ liệu
  erase: Muốn xóa dữ liệu
  greet: Chào hỏi
  thanks: Cảm ơn
  bye: Tạm biệt
  aside: Giải thích lý do
  off_topic: Không liên quan đến phòng khám
  noise: Không hiểu được
  flow: Yêu cầu một kịch bản của phòng khám
roles:
  when: Thời gian
  not_when: Trừ lúc
  old: Giờ hẹn hiện tại
  which: Lịch hẹn nào
  all: Tất cả
  shift: Dời đi
  next_to: Liền nhau
  zone: Múi giờ
  choice: Lựa chọn
  service: Dịch vụ
  not_service: Không phải dịch vụ
  doctor: Bác sĩ
  not_doctor: Trừ bác sĩ
  woman: Bác sĩ nữ
  man: Bác sĩ nam
  any_doctor: Bác sĩ nào cũng được
  same_doctor: Bác sĩ lần trước
  other_doctor: Bác sĩ khác
  branch: Cơ sở
  name: Người khám
  writer: Người nhắn
  self: Cho bản thân
  child: Cho trẻ em
  offspring: Cho con
  relative: Cho người lớn khác
  age: Tuổi
  born: Ngày sinh
  phone: Điện thoại
  symptom: Triệu chứng
