stranded:
  title: Lịch hẹn không thể diễn ra như đã đặt
  banner: {other: "{n} lịch hẹn không thể diễn ra như đã đặt."}
  open: Xem
  title_back: Các lịch hẹn vẫn diễn ra
  banner_back: {other: "Cần báo cho {n} bệnh nhân rằng lịch hẹn vẫn diễn ra."}
  held: "{name} đang giữ cuộc trò chuyện này. Các nút chọn giờ vẫn dùng được, nhưng bot để nhân viên trả lời tin nhắn gõ tay."
  mark: Không thể diễn ra
  count: {other: "Cần báo cho {n} bệnh nhân"}
  all_reached: Đã báo cho tất cả
  hint: Lịch hẹn vẫn còn cho đến khi được đổi hoặc hủy. Tin nhắn có thể không được đọc, nên hãy gọi cho những ai chưa trả lời.
  reach: {again: "Vẫn diễn ra: hãy gọi", silent: Chưa trả lời, untold: Chưa báo, told: "Đã báo, chưa gửi giờ mới", offered: "Chưa trả lời: hãy gọi", answered: Đã trả lời, phoned: Đã báo qua điện thoại}
  why:
    blocked: giờ này đã khóa
    holiday: ngày lễ
    day_off: bác sĩ nghỉ
    doctor_gone: bác sĩ không làm ở phòng khám vào lúc đó
    service_gone: dịch vụ không còn nữa
    not_their_service: bác sĩ không còn làm dịch vụ này
    time_zone: múi giờ đã đổi nên bệnh nhân được báo một giờ khác
    outside_hours: nay nằm ngoài giờ làm của bác sĩ
    back: lịch vẫn diễn ra
  request: Đang chờ duyệt
  no_phone: Chưa có số điện thoại
  phoned: Đã gọi
  keep: Giữ lịch hẹn
  keep_ask: "{name} vẫn được khám như đã đặt? Nếu đã báo hoãn qua tin nhắn, bot sẽ báo lại."
  unblocked: Giờ này đã mở lại. Bot đang báo cho những bệnh nhân đã được đề nghị đổi lịch.
  ring_again: Giờ này đã mở lại. Hãy gọi cho những bệnh nhân này, vì họ có thể vẫn nghĩ lịch hẹn bị hoãn.
  unbroken: Vắng liên tục, từ giờ của ngày đầu đến giờ của ngày cuối
  daily_hint: Nếu không chọn, khung giờ này được khóa trong từng ngày.
  every_day: {other: "Cùng khung giờ trong {n} ngày, {first} – {last}"}
  unblock_day: Mở ngày này
  unblock_all: Mở tất cả
correction:
  title: Sửa tên hoặc số điện thoại
  link: Sửa
  hint: Bệnh nhân không nhận tin nhắn, và lịch hẹn vẫn gắn với cuộc trò chuyện của họ.
  crm: CRM của phòng khám có hồ sơ riêng, hãy sửa cả ở đó.
  done: Đã sửa lịch hẹn.
audit:
  actions:
    visit: {corrected: Sửa tên hoặc số điện thoại của lịch hẹn}
    stranded: {phoned: Gọi báo bệnh nhân về việc bác sĩ vắng, kept: Giữ nguyên lịch hẹn bị ảnh hưởng}
