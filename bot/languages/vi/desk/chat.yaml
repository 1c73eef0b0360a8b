chat:
  subtitle: Trợ lý tự động
  greeting: Em chào anh/chị! Em có thể đặt, đổi, hủy lịch khám và giải đáp thông tin về phòng khám. Anh/chị có thể yêu cầu gặp lễ tân bất cứ lúc nào ạ.
  starters: {book: "Đặt lịch khám", prices: "Giá khám bao nhiêu?", address: "Phòng khám ở đâu?"}
  messages: Tin nhắn
  write: Nhập tin nhắn
  send: Gửi
  typing: Đang soạn trả lời
  staff: Lễ tân
  call: Gọi {phone}
  emergency: Trường hợp cấp cứu, xin gọi {number}.
  retry: Chưa gửi được. Gửi lại
  offline: Mất kết nối. Tin nhắn sẽ được gửi khi có mạng trở lại.
  refused: Tin nhắn này chưa gửi được.
  too_many_messages: Anh/chị gửi hơi nhanh, vui lòng chờ một phút ạ.
  too_many_visitors: Kênh chat đang quá tải. Anh/chị vui lòng thử lại sau hoặc gọi {phone} ạ.
  forget: Rời cuộc trò chuyện
  forget_ask: Rời cuộc trò chuyện trên thiết bị này? Lịch khám vẫn được giữ, nhưng muốn thay đổi thì anh/chị cần gọi điện ạ.
