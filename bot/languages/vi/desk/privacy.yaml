privacy:
  title: Dữ liệu cá nhân
  download: Tải xuống
  erase: Xóa
  sure: Xóa tên, số điện thoại và tin nhắn của bệnh nhân này? Lịch hẹn vẫn giữ giờ nhưng không còn tên. Không thể hoàn tác.
  erased: Đang xóa dữ liệu của bệnh nhân.
  unsettled: Một lịch hẹn của cuộc trò chuyện này còn chờ CRM. Hãy xóa sau khi có kết quả.
  no_thread: Cuộc trò chuyện này không còn nữa.
audit:
  actions:
    data:
      exported: đã tải dữ liệu bệnh nhân
      erased: đã xóa dữ liệu bệnh nhân
