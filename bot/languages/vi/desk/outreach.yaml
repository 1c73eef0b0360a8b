import:
  title: Nhập lịch hẹn
  subtitle: Đưa các lịch hẹn đã có vào sổ lịch. Bạn được xem trước, và nhập lại cùng một tệp sẽ không thêm gì.
  columns: Các cột của tệp
  column: {date: Ngày, time: Giờ, doctor: Bác sĩ, service: Dịch vụ, patient: Họ tên, phone: Số điện thoại}
  holds:
    date: Ví dụ 31/01/2027 hoặc 2027-01-31
    time: Ví dụ 09:30
    doctor: Họ tên, tên hoặc mã
    service: Tên hoặc mã
    patient: Trong một hoặc nhiều cột
    phone: Viết kiểu nào cũng được. Có thể bỏ trống.
  nothing_yet: Đây là bản xem trước. Chưa có gì được ghi vào lịch.
  another: Chọn tệp khác
  load: {other: "Nhập {n} lịch hẹn"}
  to_add: Lịch hẹn sẽ thêm
  warnings: Sẽ thêm, nhưng nên xem lại
  when: Thời gian
  more: Và {n} lịch hẹn nữa.
  done: {other: "Đã nhập {n} lịch hẹn."}
  some_taken: Một số giờ vừa có người đặt, hoặc đang được giữ chỗ. Các dòng đó ở dưới đây.
campaigns:
  title: Chiến dịch
  subtitle: Để bot chủ động nhắn cho mọi người trong tệp. Bạn được xem trước khi gửi.
  flow: Nội dung nhắn
  flows:
    confirm_visit: Xác nhận lịch khám ngày mai
    yearly_check: Đến kỳ khám hằng năm
    quick: Đặt lịch khám
    guided: Đặt lịch khám
    move: Đổi lịch khám
    cancel: Hủy lịch khám
    my_visits: Báo các lịch đã đặt
    visit_check: Kiểm tra lịch hẹn và bảo hiểm
  column: {phone: Số điện thoại, patient: Họ tên, date: "Ngày, Giờ", other: Cột khác}
  holds:
    phone: Cột bắt buộc duy nhất, viết kiểu nào cũng được
    patient: Tên dùng để chào
    date: Lịch hẹn cần xác nhận
    other: Biến mà kịch bản có thể dùng
  consent: Chỉ nhắn cho bệnh nhân đã đồng ý nhận tin.
  none: Chưa có chiến dịch nào
  name: Tên
  started_at: Bắt đầu
  progress: Tiến độ
  nothing_yet: Đây là bản xem trước. Chưa có tin nào được gửi.
  ways: {chat: Qua cuộc trò chuyện sẵn có, whatsapp: Qua WhatsApp, call: Gọi điện, link: Qua liên kết riêng}
  about_calls: Những người chưa từng nhắn tin sẽ được gọi điện. Bot hỏi đúng tên bệnh nhân, rồi đọc tin nhắn dưới đây ở dạng ngắn hơn.
  about_links: Telegram không cho bot nhắn trước cho người lạ. Mỗi người sẽ có một liên kết riêng trong báo cáo, để bạn gửi qua SMS hoặc email.
  about_templates: Ai không nhắn WhatsApp trong 24 giờ qua sẽ nhận mẫu tin đã được duyệt trước, và thấy tin này khi bấm vào nút của mẫu.
  first_messages: Những tin nhắn đầu tiên
  no_messenger: Chưa kết nối ứng dụng nhắn tin nên bot chưa thể nhắn theo số điện thoại. Bạn vẫn có thể tải tệp lên để kiểm tra và đọc trước tin nhắn.
  unreached: Chưa liên hệ được vì thiếu ứng dụng nhắn tin
  earlier_answer: "trả lời trước đó: {answers}"
  misfits: Các dòng không khớp với lịch
  misfits_among: Các dòng không khớp với lịch, trong {rows} dòng đầu
  silent: "Nếu không có gì thay đổi, sẽ không gửi tin: {reason}. Dòng này được xem lại khi đến lượt."
  sent_before: Tệp này đã được gửi trong một ngày qua. Nếu bắt đầu, mọi người sẽ nhận tin lần nữa.
  per_minute: Số tin mỗi phút
  start: Bắt đầu
  sure: {other: "Bắt đầu chiến dịch cho {n} liên hệ?"}
  started: Chiến dịch đã bắt đầu.
  already: Tệp này đang được gửi rồi.
  ended: Chiến dịch đã kết thúc.
  pause: Tạm dừng
  resume: Tiếp tục
  cancel: Hủy chiến dịch
  sure_cancel: Sẽ không nhắn thêm cho ai, và các liên kết riêng sẽ hết hiệu lực. Hủy chiến dịch?
  report: Báo cáo
  quiet: Đang là giờ yên tĩnh. Sẽ gửi tiếp lúc {time}.
  rows_done: "{done} trên {all} dòng"
  why_waiting: Một dòng sẽ chờ khi chat đang bận hoặc do nhân viên phụ trách, và khi đã hết hạn mức WhatsApp trong ngày.
  rationed: "Số dòng đang chờ WhatsApp: {rows}. Đã hết hạn mức trong ngày, hoặc WhatsApp vừa từ chối một mẫu tin. Lần thử tiếp theo: {when}."
  outcome: Kết quả
  open_chat: Mở cuộc trò chuyện
  headings: {patient: Bệnh nhân trong tệp, file_thread_id: Chat trong tệp, row: Dòng, phone: Điện thoại, patient_name: Bệnh nhân, outcome: Kết quả, reason: Lý do, link: Liên kết riêng, thread_id: Chat, answers: Trả lời, date: Ngày, time: Giờ, doctor: Bác sĩ, service: Dịch vụ, language: Ngôn ngữ, birth_date: Ngày sinh}
  answers:
    coming: {"yes": Sẽ đến, "no": Không đến được}
    instead: {reschedule: muốn đổi lịch, cancel: muốn hủy lịch}
    wants_visit: {"yes": Muốn đặt lịch, "no": Không muốn đặt lịch}
  states: {running: Đang gửi, paused: Tạm dừng, cancelled: Đã hủy, finished: Đã xong}
  marks:
    waiting: Đang chờ
    not_sent: Không gửi
    link: Đã tạo liên kết
    started: Đang gửi
    busy: Máy bận
    no_answer: Không nghe máy
    failed: Không gọi được
    machine: Hộp thư thoại
    hung_up: Đã cúp máy
    not_in: Bệnh nhân không có mặt
    reached: Đã gặp qua điện thoại
    sent: Đã gửi
    skipped: Bỏ qua
    undelivered: Không gửi được
    replied: Đã trả lời
    opened: Đã mở liên kết
    accepted: Trả lời có
    declined: Trả lời không
    handoff: Chuyển nhân viên
    confirmed: Sẽ đến
    cancelled: Đã hủy lịch
    booked: Đã đặt lịch
    moved: Đã đổi lịch
    opted_out: Từ chối nhận tin
audit:
  actions:
    import: {upload: Tải lên tệp lịch hẹn, preview: Xem trước tệp lịch hẹn, load: Nhập lịch hẹn}
    campaign:
      upload: Tải lên tệp liên hệ
      preview: Xem trước chiến dịch
      start: Bắt đầu chiến dịch
      read: Mở chiến dịch
      report: Tải báo cáo chiến dịch
      paused: Tạm dừng chiến dịch
      running: Tiếp tục chiến dịch
      cancelled: Hủy chiến dịch
ops:
  parts: {webhooks: webhook}
  effects: {webhooks: Bệnh nhân không bị ảnh hưởng. Các phần mềm khác sẽ nhận tin đặt lịch muộn. Hãy báo người quản lý bot.}
