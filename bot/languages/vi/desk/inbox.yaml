inbox:
  title: Hộp thư
  search: Tên, số điện thoại hoặc mã lịch hẹn
  filters: Bộ lọc
  views: {open: Đang mở, mine: Của tôi, nurse: Y tá, all: Tất cả}
  waiting: Đang chờ
  in_hand: Đang xử lý
  in_diary: Trong lịch khám
  search_diary: Tìm trong toàn bộ lịch
  more: Xem thêm
  stranger: "Bệnh nhân {id}"
  since: "Yêu cầu lúc: {time}"
  unanswered: Chưa trả lời
  visit_today: "Hôm nay {time}"
  pick: Chọn một hội thoại
  pick_hint: Yêu cầu mới hiện ở bên trái, việc gấp nhất ở trên cùng.
  empty:
    open: {title: Không có ai đang chờ, text: "Khi bot chuyển bệnh nhân cho nhân viên, họ sẽ hiện ở đây kèm âm báo."}
    mine: {title: Bạn chưa nhận hội thoại nào, text: Hội thoại bạn nhận sẽ ở đây cho đến khi trả lại cho bot.}
    nurse: {title: Không có việc cho y tá, text: Câu hỏi y khoa và ca gấp sẽ hiện ở đây.}
    all: {title: Chưa có hội thoại nào, text: Mọi cuộc trò chuyện với bot sẽ hiện ở đây.}
    search: {title: Không tìm thấy ai, text: "Hãy thử phần đầu của tên, mấy số cuối của điện thoại hoặc mã lịch hẹn."}
  owner: {you: Bạn đang trả lời, staff: "{name} đang trả lời", queue: Đang chờ nhân viên, bot: Bot đang trả lời}
  claim: Nhận
  take_over: Tiếp quản
  take_from: "{name} đang trả lời bệnh nhân này. Bạn muốn tiếp quản?"
  give_back: Trả cho bot
  given_back: Bot đã trả lời trở lại.
  given_back_open: Bot đã trả lời trở lại. Yêu cầu vẫn mở cho đến khi bạn đóng.
  close: Đóng
  close_hint: Đóng yêu cầu và trả hội thoại cho bot
  close_sure: Bệnh nhân đã được hỗ trợ chưa? Yêu cầu đã đóng sẽ rời hàng chờ.
  closed: Đã đóng yêu cầu.
  times: "{n} lần"
  transcript: Tin nhắn
  earlier: Tin nhắn cũ hơn
  no_lines: Không có tin nhắn
  no_lines_hint: Tin nhắn cũ được xóa sau thời hạn do phòng khám đặt.
  bot: Bot
  note_by: "Ghi chú nội bộ của {name}"
  steps:
    claimed: "{name} đã nhận hội thoại"
    took_over: "{name} đã tiếp quản"
    gave_back: "{name} đã trả lại cho bot"
    closed: "{name} đã đóng yêu cầu"
    timed_out: Nhân viên lâu không nhắn nên bot đã nhận lại
    started: "Bot bắt đầu: {name}"
    opened: Bệnh nhân đã mở chat
  fates:
    sending: Đang gửi
    held: Chờ bệnh nhân mở cuộc trò chuyện
    sent: Đã gửi
    delivered: Đã nhận
    read: Đã xem
    withheld: Đã giữ lại, không gửi
    expired: Quá hạn gửi
    failed: Không gửi được
  files: {photo: Ảnh, file: Tệp, voice: Tin nhắn thoại, video: Video, location: Vị trí, sticker: Nhãn dán, other: Tệp đính kèm}
  write: Tin nhắn của bạn
  reply: Trả lời
  note: Ghi chú nội bộ
  reply_hint: Viết cho bệnh nhân, hoặc gõ / để chọn câu mẫu
  note_hint: Chỉ nhân viên thấy nội dung này
  reply_claims: Trả lời là bạn nhận hội thoại này
  colleague_has: "{name} đang giữ hội thoại này"
  send: Gửi
  add_note: Thêm ghi chú
  details: Thông tin bệnh nhân
  typed: chưa xác minh
  other_names: Tên khác
  language: Ngôn ngữ
  last_seen: Nhắn lần cuối
  opted_out: Không nhận nhắc lịch và chiến dịch
  blocked: Đã chặn
  visits: Lịch khám
  no_visits: Chưa có.
  book: Đặt lịch khám
  attendance: {coming: Đã xác nhận, arrived: Đã đến, no_show: Không đến, cancelled: Đã hủy, moved: Đã đổi lịch}
  collected: Bot đã ghi nhận
  no_preference: Không yêu cầu
  earliest: Sớm nhất có thể
  slots:
    wish: Muốn khám
    age: Tuổi
    branch_preference: Muốn đến
    patient_name: Bệnh nhân
    service: Dịch vụ
    complaint: Triệu chứng
    is_child: Cho trẻ em
    guardian_name: Người giám hộ
    guardian_phone: Điện thoại người giám hộ
    doctor_preference: Muốn gặp
    time_chosen: Giờ khám
    doctor: Bác sĩ
    branch: Cơ sở
    booking_id: Mã lịch hẹn
    phone: Điện thoại
    birth_date: Ngày sinh
    coming: Sẽ đến
    instead: Muốn
    wants_visit: Muốn đặt lịch
  variables: {date: Ngày trong danh sách, time: Giờ trong danh sách}
  errors:
    taken: "{name} đang giữ hội thoại này. Hãy tiếp quản trước, hoặc để lại ghi chú nội bộ."
    more_came: Bệnh nhân vừa gửi thêm nội dung mới. Hãy đọc rồi mới đóng yêu cầu.
    empty: Hãy nhập nội dung trước.
    too_long: "Nội dung dài hơn {n} ký tự. Hãy gửi thành nhiều phần."
    channel_off: Kênh của bệnh nhân này đang tắt trên máy chủ nên không liên lạc được.
    no_file: "Không tải được tệp: {cause}."
reasons:
  unclear_match: Cần xác minh bệnh nhân
  emergency: Cấp cứu
  urgent: Gấp
  nurse: Câu hỏi cho y tá
  asked_for_person: Muốn gặp nhân viên
  angry: Không hài lòng
  not_understood: Bot không hiểu
  offers_refused: Không có giờ phù hợp
  too_many_switches: Đổi chủ đề nhiều lần
  stuck: Bot bị kẹt
  attachment: Đã gửi tệp
  error: Bot gặp lỗi
  undelivered: Không gửi được
  call_back: Muốn được gọi lại
  write_unknown: Cần kiểm tra lịch hẹn
  cancel_failed: Hủy không thành công
  late_change: Đổi lịch sát giờ
  staff_only: Chỉ nhân viên đặt được
  rule: Vướng quy định
  approval: Cần duyệt
  paused: Đang tạm ngưng đặt lịch
  running_late: Đến trễ
  wants_change: Muốn đổi hoặc hủy lịch
  staff_left: Nhân viên phụ trách đã nghỉ
  flow: Kịch bản chuyển đến
saved:
  title: Câu trả lời mẫu
  subtitle: Dùng chung cho mọi nhân viên. Trong hội thoại, gõ / để chọn.
  filter: Tìm câu mẫu
  manage: Sửa các câu mẫu
  new: Câu mẫu mới
  name: Tên
  text: Nội dung
  hint: "{{patient}}, {{me}}, {{clinic}} và {{phone}} được thay bằng tên bệnh nhân, tên bạn, tên và số điện thoại phòng khám."
  delete: Xóa “{title}”?
  built_in: Có sẵn, theo ngôn ngữ của bệnh nhân
  full: Đã có {n} câu mẫu. Hãy xóa bớt một câu.
  hello: {title: Lời chào, text: "Dạ chào anh/chị, em là {{me}} ở {{clinic}}. Em có thể giúp gì ạ?"}
  checking: {title: Chờ một chút, text: "Anh/chị chờ em một chút, em kiểm tra ngay ạ."}
  call: {title: Sẽ gọi lại, text: "Bên em muốn gọi cho anh/chị về việc này. Anh/chị cho em xin số điện thoại và giờ thuận tiện ạ."}
  phone: {title: Số điện thoại, text: "Anh/chị cũng có thể gọi cho phòng khám theo số {{phone}} ạ."}
  anything_else: {title: Cần gì thêm, text: "Anh/chị cần em hỗ trợ thêm gì không ạ?"}
alerts:
  new:
    emergency: CẤP CỨU. Một bệnh nhân cần nhân viên ngay bây giờ.
    urgent: Gấp. Một bệnh nhân cần được trả lời trong hôm nay.
    normal: Một bệnh nhân đang chờ nhân viên.
  many: "{n} bệnh nhân đang chờ nhân viên."
  unclaimed: "Một bệnh nhân đã chờ {wait} mà chưa ai nhận."
  emergency_unclaimed: "CẤP CỨU, đã {wait} chưa ai trả lời."
  urgent_unclaimed: "Khẩn, đã {wait} chưa ai trả lời."
audit:
  title: Nhật ký truy cập
  subtitle: Ai đã xem hoặc sửa gì. Chỉ lưu mã, không lưu tên hay lời của bệnh nhân.
  who: Ai
  anyone: Mọi người
  when: Lúc
  what: Việc
  target: Hội thoại hoặc lịch hẹn
  system: Hệ thống
  other: Thực hiện thay đổi
  empty: Không có mục nào khớp bộ lọc
  earlier: Cũ hơn
  actions:
    login: Đăng nhập
    login_failed: Sai mật khẩu
    logout: Đăng xuất
    account: {language: Đổi ngôn ngữ, password: Đổi mật khẩu của mình}
    user: {add: Thêm tài khoản, remove: Xóa tài khoản, password: Đặt mật khẩu, role: Đổi vai trò}
    audit: {read: Xem nhật ký}
    inbox: {list: Xem danh sách hội thoại, search: Tìm bệnh nhân}
    saved: {save: Lưu câu mẫu, delete: Xóa câu mẫu}
    thread:
      read: Xem hội thoại
      file: Mở tệp của bệnh nhân
      claim: Nhận hội thoại
      take_over: Tiếp quản hội thoại
      reply: Trả lời
      note: Ghi chú
      give_back: Trả hội thoại cho bot
      close: Đóng yêu cầu
      timed_out: Trả hội thoại bị bỏ quên cho bot
