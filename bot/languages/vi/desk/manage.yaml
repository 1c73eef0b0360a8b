today:
  title: Hôm nay
  emergencies: "Có {n} ca cấp cứu chưa đóng"
  waiting: Đang chờ nhân viên
  visits: Lịch hẹn hôm nay
  changed: Thay đổi lịch hẹn
  approvals: Yêu cầu chờ duyệt
  approvals_hint: Giờ khám đang được giữ. Bệnh nhân chỉ được báo “đã đặt” sau khi bạn duyệt.
  born: "sinh {day}"
  instead_of: "Đổi từ: {when}"
  decide: Duyệt hoặc từ chối
  accept: Duyệt
  decline: Từ chối
  decline_sure: "Từ chối yêu cầu này? {name} sẽ được báo, và giờ khám sẽ trống trở lại."
  accepted: Đã duyệt. Đang đặt lịch và báo cho bệnh nhân.
  declined: Đã từ chối. Đang báo cho bệnh nhân.
  answered: Yêu cầu này đã được trả lời hoặc không còn hiệu lực.
  cannot:
    past: Giờ này đã qua nên không đặt được. Hãy từ chối yêu cầu, bệnh nhân sẽ được mời chọn giờ khác.
    away: Bác sĩ vắng vào giờ này nên không đặt được. Hãy từ chối yêu cầu, bệnh nhân sẽ được mời chọn giờ khác.
    taken: Giờ này không còn trống nên không đặt được. Hãy từ chối yêu cầu, bệnh nhân sẽ được mời chọn giờ khác.
  unclear: Cần xác minh bệnh nhân
  changes: Thay đổi từ lúc đóng cửa
  changes_earlier: Thay đổi gần đây
  since: "Tính từ: {when}"
  earlier: Xem cũ hơn
  more: "Chưa hiển thị: {n}"
  no_changes: Chưa có ai đặt, đổi hay hủy lịch.
  kinds: {booked: Đặt mới, moved: Đổi lịch, cancelled: Đã hủy, lapsed: Yêu cầu hết hạn}
  by: {crm: trong CRM, api: qua API}
  notes: Lời nhắn của bệnh nhân hôm nay
  no_notes: Chưa có. Lời nhắn như “tôi đến trễ” sẽ hiện ở đây.
pause:
  title: Tạm ngưng
  subtitle: Có hiệu lực từ tin nhắn kế tiếp. Tin cấp cứu và tin nhắc lịch vẫn được gửi, lịch đã đặt vẫn giữ, và bạn vẫn đặt được trong lịch khám.
  clinic: Toàn phòng khám
  booking: Mọi việc đặt lịch
  booking_hint: Bot vẫn trả lời câu hỏi và hủy lịch. Ai muốn đặt lịch sẽ được chuyển cho nhân viên.
  bot: Mọi câu trả lời của bot
  bot_hint: Mọi tin nhắn chuyển cho nhân viên, và bệnh nhân được báo điều đó.
  doctors: Đặt lịch theo bác sĩ
  services: Đặt lịch theo dịch vụ
  pause: Ngưng
  resume: Mở lại
  paused: Đang ngưng
  strip:
    all_to_staff: Mọi tin nhắn đang chuyển cho nhân viên.
    clinic: Bot đang tạm ngưng đặt lịch.
    some: "Tạm ngưng đặt lịch: {names}"
    change: Thay đổi
patients:
  title: Chat này
  linked_to: "Xem được các lịch hẹn đặt bằng số {phone}."
  linked_by_staff: Nhân viên đã liên kết chat này với bệnh nhân.
  not_linked: Chỉ xem được lịch hẹn của chính chat này.
  unclear: Số này có lịch hẹn mang tên khác. Hãy kiểm tra là của ai.
  check: Kiểm tra
  decided: Đã có người xử lý việc này.
  match_hint: "Chat này đã xác minh số {phone}, nhưng số đó có lịch hẹn mang tên lạ. Chat chưa xem được lịch nào cho đến khi bạn quyết định. Hãy chọn những lịch của họ."
  calls_itself: "Tên trong chat:"
  only_ticked: Chỉ giao các lịch đã chọn
  whole_number: Đều của họ, liên kết số này
  relink: Liên kết lại
  relink_sure: "Chat này sẽ xem, đổi và hủy được mọi lịch hẹn đặt bằng số {phone}, kể cả sau này. Tiếp tục?"
  unlink: Bỏ liên kết
  unlink_sure: Bỏ liên kết chat này? Chat sẽ không xem được các lịch đặt qua điện thoại nữa. Các lịch đó vẫn còn trong lịch khám.
  unlinked: Đang bỏ liên kết.
  merge: Gộp
  merge_title: Gộp hai chat của một bệnh nhân
  merge_hint: Lịch hẹn và tin nhắc của chat kia chuyển sang chat này. Mỗi chat vẫn giữ tin nhắn riêng.
  this_chat: Chat nhận lịch hẹn
  other_chat: Chat kia của bệnh nhân
  search: Tên hoặc số điện thoại
  merge_sure: Bạn chắc đây là cùng một người? Ai cũng có thể gõ tên hay số điện thoại. Chat này sẽ xem và hủy được lịch hẹn của chat kia.
  merged: Các lịch hẹn đã thuộc về chat này.
  block: Chặn
  block_title: Chặn chat này
  block_hint: Bot sẽ bỏ qua chat này, trừ trường hợp cấp cứu. Các yêu cầu chờ duyệt bị hủy. Người đó không được báo.
  cancel_all: "Hủy luôn {n} lịch hẹn sắp tới"
  blocked: Đã chặn chat này.
  blocked_cancelled: Đã chặn chat này và đang hủy các lịch hẹn.
  unblock: Bỏ chặn
  unblocked: Bot trả lời chat này trở lại.
  unblocked_with_staff: Đã bỏ chặn, nhưng chat vẫn do nhân viên phụ trách. Bot sẽ trả lời khi bạn trả lại chat hoặc đóng yêu cầu.
  unblocked_paused: Đã bỏ chặn. Bot đang tạm dừng nên mọi tin nhắn vẫn chuyển cho nhân viên.
  make_link: Đường dẫn cho bệnh nhân
  has_chat: Lịch hẹn này đã có chat. Muốn chuyển sang chat khác, hãy bấm Gộp ở chat đó.
  link_open: Bệnh nhân mở trong Telegram, hoặc dán vào bất kỳ chat nào với phòng khám
  link_send: Bệnh nhân gửi mã này vào chat của phòng khám
  link_hint: "Dùng được một lần, trong {span}. Người dùng nó sẽ xem, đổi và hủy được lịch hẹn này cùng các lịch khác của số đó, nên chỉ đưa cho bệnh nhân."
  copy: Sao chép
  copied: Đã sao chép.
  sms: "SMS tới {phone}"
reasons:
  approval_failed: Đã duyệt nhưng giờ không còn
audit:
  actions:
    today: {read: Xem trang Hôm nay}
    approval: {accepted: Duyệt yêu cầu, declined: Từ chối yêu cầu}
    switch: {paused: Tạm ngưng, resumed: Mở lại}
    patient:
      link_made: Tạo đường dẫn cho bệnh nhân
      linked: Liên kết chat với số điện thoại
      kept_apart: Không liên kết chat với số điện thoại
      unlinked: Bỏ liên kết chat
      merged: Gộp hai chat
      blocked: Chặn chat
      blocked_cancelled: Chặn chat và hủy lịch hẹn
      unblocked: Bỏ chặn chat
