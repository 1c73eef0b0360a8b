locale: vi
common:
  save: Lưu
  cancel: Hủy
  close: Đóng
  confirm: Xác nhận
  go_back: Quay lại
  delete: Xóa
  edit: Sửa
  add: Thêm
  download: Tải xuống
  saved: Đã lưu.
  yes: Có
  no: Không
  today: Hôm nay
  tomorrow: Ngày mai
  yesterday: Hôm qua
  patient: Bệnh nhân
  doctor: Bác sĩ
  service: Dịch vụ
  phone: Điện thoại
  moment: vừa xong
  removed: "{name} (không còn trong danh mục)"
  minutes: "{n} phút"
  hours: "{n} giờ"
  days: "{n} ngày"
nav:
  menu: Menu
  more: Thêm
  manage: Quản lý
  sound: Âm báo
  skip: Chuyển đến nội dung
roles: {receptionist: Lễ tân, admin: Quản trị viên}
channels: {tg: Telegram, wa: WhatsApp, web: Chat trên web, call: Cuộc gọi, api: API, local: Chat thử}
errors:
  title: Chưa thực hiện được
  home: Về trang chính
  admins_only: Chỉ quản trị viên mới làm được việc này.
  stale_form: Trang này đã cũ. Hãy tải lại rồi thử lại.
  logged_out: Phiên đăng nhập đã hết. Hãy đăng nhập ở thẻ khác rồi tải lại thẻ này.
  bad_field: Mục “{field}” còn trống hoặc chưa đúng. Hãy kiểm tra rồi thử lại.
  crm_down: Hệ thống lịch khám không phản hồi. Hãy thử lại sau ít phút.
  crm_unknown: Hệ thống lịch khám chưa xác nhận thay đổi. Hãy xem lịch trước khi thử lại.
  no_answer: Máy chủ không phản hồi. Nội dung đã nhập vẫn còn, hãy thử lại.
  offline: Mất kết nối. Tin nhắn mới sẽ hiện khi có kết nối trở lại.
  404: Không có gì ở địa chỉ này. Có thể nội dung đã bị xóa.
login:
  title: Đăng nhập
  subtitle: Quầy lễ tân
  name: Tên
  password: Mật khẩu
  wrong: Tên hoặc mật khẩu không đúng.
  throttled: Bạn đã thử quá nhiều lần. Hãy chờ {n} phút hoặc nhờ quản trị viên cấp mật khẩu mới.
  link_used: Liên kết này đã được dùng hoặc đã hết hạn.
  nobody: "Chưa có tài khoản nào. Hãy tạo tài khoản đầu tiên trên máy chủ:"
account:
  title: Tài khoản của bạn
  language: Ngôn ngữ giao diện
  logout: Đăng xuất
  change_password: Đổi mật khẩu
  current: Mật khẩu hiện tại
  new: Mật khẩu mới
  again: Nhập lại mật khẩu mới
  hint: Ít nhất {n} ký tự. Các thiết bị khác sẽ bị đăng xuất.
  differ: Hai mật khẩu mới không khớp. Hãy nhập lại.
  wrong: Mật khẩu hiện tại không đúng.
  changed: Đã đổi mật khẩu.
keys:
  title: Phím tắt trong hộp thư
  move: Hội thoại sau và trước
  search: Tìm kiếm
  claim: Nhận hội thoại
  reply: Viết câu trả lời
  note: Viết ghi chú nội bộ
  saved: Câu trả lời mẫu
  give_back: Trả lại cho bot
  close: Đóng yêu cầu
  send: Gửi; giữ Shift để xuống dòng
  leave: Rời ô nhập để dùng các phím tắt bên dưới
  armed: "Phím tắt đang bật: J và K để chuyển, C nhận, G trả cho bot, E đóng. Nhấn R để viết."
trace:
  why: Vì sao bot trả lời vậy?
  silent: Vì sao không trả lời?
  router: Ý định
  sources:
    local: do bộ phân tích có sẵn
    model: do mô hình
    tap: bệnh nhân bấm nút
    signal: hẹn giờ hoặc thao tác của nhân viên
  steps: Các bước
  slots_updated: Thông tin
  when: Ngày giờ
  pages: Trang wiki
  tools: Công cụ đã gọi
  replies: Mẫu câu
  notes: Ghi chú
  model: Mô hình
  no_model: không gọi
  calls: "{n} lần gọi"
  tokens: "{sent} token vào, {received} token ra"
  time: Thời gian xử lý
  ms: "{ms} ms"
