demo:
  title: Dùng thử
  sample: "Dữ liệu mẫu: bệnh nhân là hư cấu."
  patient: Chat của bệnh nhân
  desk: Quầy lễ tân
  try_chat: Hãy đặt lịch, rồi xin gặp lễ tân.
  try_desk: Nhận cuộc trò chuyện và trả lời. Sau đó tìm lịch hẹn trong lịch khám và đổi giờ.
  own_tab: Mở trong thẻ riêng
