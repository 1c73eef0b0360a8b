ops:
  failing: "⚠️ Bot đang gặp sự cố: {part}. Nguyên nhân: {cause}."
  recovered: "✅ Đã bình thường trở lại: {part}."
  unreached:
    on_call_chat: Tin này không gửi được cho người trực. Hãy gọi điện cho họ ngay, và nhắc họ mở bot trong Telegram rồi bấm Start.
    staff_chat: Tin này không gửi được vào nhóm nhân viên. Hãy kiểm tra bot còn trong nhóm không.
  parts:
    data: dữ liệu của phòng khám
    phone: đường dây điện thoại
    phone_full: số cuộc gọi cùng lúc
    speech: máy chủ giọng nói
    wa_account: tài khoản WhatsApp
    wa_setup: thiết lập WhatsApp
    on_call_chat: cảnh báo gửi người trực
    staff_chat: cảnh báo gửi nhóm nhân viên
    tg: Telegram
    wa: WhatsApp
    wa_templates: mẫu tin WhatsApp dùng để nhắc lịch
    crm: CRM
    model: mô hình ngôn ngữ
    transcription: nhận dạng tin nhắn thoại
    search: tìm kiếm theo ngữ nghĩa trong kho kiến thức
    backup: sao lưu
    disk: dung lượng ổ đĩa
    files: tệp cấu hình của phòng khám
  effects:
    data: Các lịch hẹn đã bị mất, nên bot có thể đề xuất giờ đã có người đặt. Hãy báo ngay cho người quản trị bot.
    phone: Bot không nghe và không gọi điện được. Hãy tự nghe máy và báo cho người quản lý bot.
    phone_full: Một số người gọi không được. Hãy nhờ người quản lý bot cho phép nhiều cuộc gọi cùng lúc hơn.
    speech: Bot không nói chuyện được với người gọi. Hãy báo cho người quản lý bot.
    wa_account: Một số tin WhatsApp bị từ chối, các cuộc trò chuyện đó đã chuyển cho lễ tân. Hãy báo người quản trị bot.
    wa_setup: Tin nhắn WhatsApp có thể không đến nơi. Hãy nhờ người quản trị bot chạy clinicbot doctor.
    on_call_chat: Cảnh báo cấp cứu sẽ gửi vào nhóm này. Người trực cần mở bot trong Telegram rồi bấm Start.
    files: Bot vẫn chạy với các tệp như trước khi sửa. Hãy báo cho người đã sửa tệp.
    tg: Bệnh nhân trên Telegram có thể không được trả lời. Hãy báo người quản trị bot.
    wa: Bệnh nhân trên WhatsApp có thể không được trả lời. Hãy báo người quản trị bot.
    crm: Bot tạm thời không đặt lịch được và sẽ nhận yêu cầu gọi lại. Xem các yêu cầu ở quầy lễ tân.
    model: Bệnh nhân vẫn đặt lịch được, nhưng bot hiểu ít hơn.
    transcription: Tin nhắn thoại được chuyển cho nhân viên.
    backup: Bệnh nhân không bị ảnh hưởng. Hãy báo người quản trị bot.
    disk: Khi ổ đĩa đầy, bot sẽ ngừng trả lời. Hãy báo người quản trị bot.
    search: Bot vẫn tìm được theo từ khóa.
