diary:
  title: Lịch khám
  day: Ngày
  week: Tuần
  unconfirmed: Chưa xác nhận
  earlier: Trước
  later: Sau
  all_doctors: Tất cả bác sĩ
  visits: "{n} lịch hẹn"
  day_off: Không làm việc
  nameless: Chưa có tên
  hint: Bấm vào giờ trống để đặt lịch. Kéo lịch hẹn để đổi giờ.
  new: Đặt lịch mới
  book: Đặt lịch
  move: Đổi lịch
  move_title: Đổi lịch hẹn
  cancel: Hủy lịch hẹn
  cancel_ask: "Hủy lịch hẹn này? {name}, {when}."
  is_cancelled: Lịch hẹn này đã bị hủy hoặc đã đổi.
  when: Thời gian
  date: Ngày
  time: Giờ
  born: Ngày sinh
  guardian: Người giám hộ
  note: Ghi chú
  booking: Mã lịch hẹn
  chat: Chat
  open_chat: Mở cuộc trò chuyện
  name_hint: Tên, hoặc số điện thoại để tìm chat
  linked: Tin nhắc lịch sẽ gửi vào chat
  unlink: Bỏ
  link_dropped: "Tên hoặc số điện thoại đã đổi nên lịch hẹn này sẽ không gắn với chat của"
  link_again: Vẫn liên kết
  find: Tìm lịch hẹn
  find_hint: Theo phần đầu của tên, các số cuối của điện thoại hoặc mã lịch hẹn. Tên được tìm trong một năm trước và sau.
  find_partial: Có thể chưa đủ kết quả. Hãy nhập tên đầy đủ hơn hoặc cả số điện thoại.
  requested: Chờ duyệt
  tell: Báo cho bệnh nhân qua chat
  tell_cancel: Nếu hủy, báo cho bệnh nhân qua chat
  no_chat: Bệnh nhân này không có chat, hãy báo trực tiếp.
  free: Giờ trống
  none_free: Ngày này không còn giờ trống. Hãy chọn ngày khác hoặc tự nhập giờ.
  override: Vẫn đặt lịch, ghi tên tôi
  overridden: "{name} cho phép"
  unconfirmed_of: "Chưa xác nhận: {n} trên {total}"
  all_confirmed: Tất cả đã xác nhận
  no_visits: Ngày này không có lịch hẹn
  block: Khóa giờ
  blocked: Đã khóa
  block_hint: Dùng khi bác sĩ nghỉ giải lao, họp hoặc vắng mặt. Để trống giờ nếu khóa cả ngày. Sau đó sẽ hiện các lịch hẹn bị ảnh hưởng.
  first: Từ ngày
  last: Đến ngày
  from: Từ giờ
  until: Đến giờ
  reason: Lý do
  reason_hint: Chỉ nhân viên nhìn thấy.
  away: "{doctor} vắng mặt"
  none_hit: Không có lịch hẹn nào bị ảnh hưởng.
  no_contact: Không có chat hay số điện thoại
  offer: Gửi giờ khám mới
  unblock: Mở khóa
  unblock_ask: Cho phép đặt lịch lại vào thời gian này?
  print: In
  printed: "in lúc {when}"
  import: Chuyển sang nhập tệp
  export: Xuất tệp
  export_title: Xuất lịch khám
  export_hint: Tệp Excel gồm lịch hẹn trong tối đa một năm. Tệp có tên và số điện thoại bệnh nhân, hãy giữ cẩn thận.
  attendance: {none: Đã đặt, coming: Đã xác nhận, arrived: Đã đến, no_show: Không đến, blocked: Bác sĩ vắng}
  sources: {bot: bot đặt, staff: nhân viên đặt, import: nhập từ tệp, crm: từ CRM hoặc API}
  rules:
    age: Tuổi của bệnh nhân không phù hợp với dịch vụ hoặc bác sĩ này.
    earlier_visit: Dịch vụ này cần có lần khám trước đó, nhưng chưa thấy lần khám nào của bệnh nhân.
    notice: Giờ này sát hơn thời gian đặt trước mà phòng khám quy định.
    max_open: Bệnh nhân đã có đủ số lịch hẹn sắp tới mà phòng khám cho phép.
    past: Giờ này đã qua.
    blocked: Bác sĩ vắng mặt vào giờ này.
    not_offered: "Giờ này không có trong các giờ trống: ngoài giờ làm việc, lệch khung giờ hoặc đang giữ cho bệnh nhân khác."
    patient_busy: Bệnh nhân này đã có lịch hẹn khác vào giờ đó.
    adult: Đây là dịch vụ dành cho trẻ em, nhưng bệnh nhân là người lớn.
    not_their_service: Bác sĩ này không làm dịch vụ đó.
  done:
    booked: "Đã đặt {id}: {when}."
    moved: "Đã đổi sang {when}, mã {id}."
    cancelled: "Đã hủy {id}."
    told: Bệnh nhân sẽ nhận được tin báo.
    unseen: Bệnh nhân chỉ thấy tin báo khi mở chat trên trang web.
    ring: Hãy gọi số {phone}.
    blocked: Đã khóa giờ.
    offered: "Đang gửi giờ khám mới cho {n} bệnh nhân."
  errors:
    no_name: Hãy nhập tên bệnh nhân.
    no_time: Hãy chọn giờ.
    no_chat: Cuộc trò chuyện đó không còn nữa. Hãy bỏ nó khỏi biểu mẫu.
    phone: Số điện thoại chưa đủ hoặc chưa đúng. Hãy kiểm tra, hoặc bắt đầu bằng dấu + và mã quốc gia.
    skipped_hour: Giờ này không tồn tại do đổi giờ mùa hè. Hãy chọn giờ khác.
    clash: "Bác sĩ đã có lịch: {name}, {time}. Hãy chọn giờ khác."
    room: "Phòng đang được dùng: {name}, {time}. Hãy chọn giờ khác."
    unchanged: Chưa có gì thay đổi. Hãy chọn giờ, bác sĩ hoặc dịch vụ khác.
    itself: CRM của phòng khám không nhận giờ trùng với giờ hiện tại của chính lịch hẹn này. Hãy chọn giờ khác, hoặc sửa ngay trong CRM.
    taken: Giờ này vừa có người đặt, hoặc một bệnh nhân đang xác nhận. Hãy chọn giờ khác.
    rules: Lịch này trái quy định. Hãy đọc cảnh báo và đánh dấu ô để tiếp tục.
    in_hand: Có người đang sửa lịch hẹn này. Hãy xem lại sau giây lát.
    gone: Lịch hẹn này đã bị hủy hoặc đã đổi.
    moved: "Chưa thay đổi gì. Lịch hẹn này vừa được đổi và vẫn còn hiệu lực: {id}, {when}, {doctor}."
    half_moved: Đã đặt giờ mới nhưng chưa hủy được lịch cũ. Bot sẽ tự thử lại, bạn không cần làm gì thêm.
    not_yet: Lịch hẹn này chưa đến giờ.
    span: Thời điểm kết thúc phải sau lúc bắt đầu và không quá một năm.
audit:
  actions:
    diary: {read: Xem lịch khám, exported: Xuất lịch khám, printed: In lịch khám}
    visit:
      read: Xem lịch hẹn
      booked: Đặt lịch hẹn
      moved: Đổi lịch hẹn
      cancelled: Hủy lịch hẹn
      override: Đặt lịch ngoài quy định
      coming: Đánh dấu đã xác nhận
      arrived: Đánh dấu đã đến
      no_show: Đánh dấu không đến
      none: Bỏ đánh dấu
    block: {added: Khóa giờ, removed: Mở khóa giờ, offered: Gửi giờ khám mới}
