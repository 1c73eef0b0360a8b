# The guided set-up, staff accounts, and the names that an import does not know.
setup:
  title: Thiết lập
  unfinished: Bệnh nhân chưa thể nhắn cho bot.
  go_on: Tiếp tục thiết lập
  next: Tiếp theo
  save: Lưu và tiếp tục
  steps:
    details: Phòng khám
    files: Tệp
    chat: Chat thử
    account: Tài khoản
    channel: Kết nối
    missing: Còn thiếu
  about:
    details: Bot sẽ báo những thông tin này cho bệnh nhân. Chỉ cần một ngôn ngữ, và có thể sửa sau.
    files: Hãy tải những gì phòng khám đã có. Anh/chị xem kết quả đọc trước khi lưu.
    chat: Hãy nhắn như một bệnh nhân. Nội dung ở đây không vào lịch và không gửi cho ai.
    account: Đường dẫn anh/chị vừa mở chỉ dùng một lần. Từ nay hãy đăng nhập bằng tên và mật khẩu này.
    channel: Chọn nơi bệnh nhân nhắn cho bot.
    missing: Mỗi dòng dẫn đến nơi cần bổ sung.
  so_far: 'Dịch vụ: {services}. Bác sĩ: {doctors}. Trang trả lời: {pages}.'
  by_hand: Nhập bằng tay
  try_it: Hãy thử bot
  try_hint: Hãy hỏi giá, đặt lịch khám hoặc hỏi một câu trong tệp của phòng khám.
  has_account: 'Anh/chị đăng nhập với tên {name}. Thêm đồng nghiệp tại:'
  channel:
    token: Mã token Telegram
    token_hint: Trong Telegram, nhắn /newbot cho @BotFather rồi dán mã token nhận được.
    has_token: Đã có token Telegram.
    web: Bật trang chat cho website phòng khám
    has_web: Trang chat đã bật.
    connect: Kết nối
    not_in_demo: Bản demo không kết nối ra ngoài. Hãy chạy phòng khám của anh/chị bằng “clinicbot run”.
    details_first: Hãy điền thông tin phòng khám trước. Bệnh nhân cần số điện thoại và số cấp cứu.
    nothing: Hãy dán token hoặc chọn trang chat.
    bad_token: Token gồm số, dấu hai chấm và chữ, như 123456:ABC-def. Hãy sao chép đầy đủ.
    refused: Telegram từ chối token hoặc không kết nối được. Hãy sao chép lại và kiểm tra mạng của máy chủ.
  restarting: Bot đang khởi động lại để kết nối, mất vài giây.
  ready: Đã đầy đủ
  ready_hint: Nếu đã có lịch hẹn, hãy nhập vào trước khi bệnh nhân nhắn tin.
  gaps:
    details: Chưa điền thông tin phòng khám
    services: Chưa có dịch vụ
    address: Cơ sở “{name}” chưa có địa chỉ
    hours: '{name} chưa có giờ làm nên chưa nhận lịch'
    idle: '{name} chưa có dịch vụ nào'
    doctor: “{name}” chưa có bác sĩ nên nhân viên sẽ đặt lịch
    out_of_hours: Chưa có hướng dẫn khi cần gấp lúc phòng khám đóng cửa
    wiki: Chưa có câu trả lời cho câu hỏi thường gặp
    account: Anh/chị chưa có mật khẩu đăng nhập
    channel: Bệnh nhân chưa có kênh để nhắn
staff:
  title: Nhân viên
  about: Mỗi người có một tài khoản. Quản trị viên còn được sửa phòng khám và các tài khoản này.
  receptionist: Lễ tân
  admin: Quản trị viên
  make_receptionist: Chuyển thành lễ tân
  make_admin: Chuyển thành quản trị viên
  role: Vai trò
  new: Tài khoản mới
  add: Thêm
  added: '{name} đã có thể đăng nhập và đổi mật khẩu.'
  change: Sửa
  new_password: Mật khẩu mới
  set_password: Đặt mật khẩu
  password_hint: Ít nhất {n} ký tự. Có thể ghép vài từ không liên quan.
  remove_sure: Xóa {name}? Tài khoản sẽ bị đăng xuất ngay.
  saved: Đã lưu.
  taken: Tên này đã có. Hãy chọn tên khác.
  bad_name: Tên gồm tối đa 40 chữ, số, dấu cách và các dấu . @ - _
  bad_password: Mật khẩu dài từ {least} đến {most} ký tự.
  own: Tài khoản của anh/chị phải do quản trị viên khác sửa.
import:
  names:
    title: Tên chưa nhận ra
    hint: Chỉ cần chọn một lần. Lựa chọn áp dụng cho mọi dòng và các tệp sau.
    skip: Bỏ qua các dòng này
    save: Ghi nhớ và đọc lại
audit:
  actions:
    import:
      names: Ghép tên khi nhập lịch
    setup:
      connected: Kết nối kênh
