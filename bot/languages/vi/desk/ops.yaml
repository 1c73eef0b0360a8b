ops:
  failing: "⚠️ Bot đang gặp sự cố: {part}. Nguyên nhân: {cause}."
  recovered: "✅ Đã bình thường trở lại: {part}."
  parts:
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
    files: Bot vẫn chạy với các tệp như trước khi sửa. Hãy báo cho người đã sửa tệp.
    tg: Bệnh nhân trên Telegram có thể không được trả lời. Hãy báo người quản trị bot.
    wa: Bệnh nhân trên WhatsApp có thể không được trả lời. Hãy báo người quản trị bot.
    crm: Bot tạm thời không đặt lịch được và sẽ nhận yêu cầu gọi lại. Xem các yêu cầu ở quầy lễ tân.
    model: Bệnh nhân vẫn đặt lịch được, nhưng bot hiểu ít hơn.
    transcription: Tin nhắn thoại được chuyển cho nhân viên.
    backup: Bệnh nhân không bị ảnh hưởng. Hãy báo người quản trị bot.
    disk: Khi ổ đĩa đầy, bot sẽ ngừng trả lời. Hãy báo người quản trị bot.
    search: Bot vẫn tìm được theo từ khóa.
