teach:
  title: Dạy trợ lý
  subtitle: Những tin nhắn tương tự sẽ được hiểu theo cách đã ghi ở đây.
  link: Trợ lý hiểu sai
  question: Bệnh nhân muốn nói gì?
  disguised: Tên, số điện thoại và ngày sinh mà trợ lý nhận ra đã được thay thế.
  new: Ví dụ mới
  text: Lời của bệnh nhân
  text_hint: Chỉ giữ phần bị hiểu sai. Hãy bỏ mọi chi tiết có thể nhận ra một người, vì nội dung này vẫn còn sau khi dữ liệu của họ bị xóa.
  meaning: Ý nghĩa
  meaning_hint: Không thể dạy lời đồng ý, và không thể dùng ví dụ để tắt cảnh báo.
  choose: Chọn…
  back: Quay lại cuộc trò chuyện
  save: Dạy
  learnt: Xong. Trợ lý đã hiểu tin nhắn này đúng như bạn chọn.
  not_learnt: Đã lưu, nhưng trợ lý vẫn hiểu theo cách khác. Hãy xóa đi và dạy một đoạn ngắn hơn, chỉ có một yêu cầu.
  remove: Xóa ví dụ này?
  removed: Đã xóa ví dụ.
  in_file: Trong tệp cấu hình
  none: Chưa có ví dụ nào
  none_hint: Trong cuộc trò chuyện, mở “{why}” dưới một câu trả lời rồi chọn “{link}”.
  groups:
    visits: Lịch hẹn
    questions: Câu hỏi
    staff: Cho nhân viên
    health: Sức khỏe
    other: Khác
    flows: Kịch bản riêng của phòng khám
  errors:
    meaning: Hãy chọn một ý nghĩa trong danh sách.
    length: Ví dụ không được để trống và dài tối đa {longest} ký tự. Chỉ giữ phần bị hiểu sai.
    alarm: Trợ lý coi những lời này là dấu hiệu có thể cần cấp cứu, và ví dụ không thể thay đổi điều đó.
    answer: Đây chỉ là lời đồng ý, từ chối hoặc xã giao. Ý nghĩa tùy vào câu hỏi nên không thể dạy được.
    full: Đã có {most} ví dụ. Hãy xóa bớt trước.
    in_file: Ví dụ này nằm trong tệp cấu hình. Hãy xóa ở đó.
    overtaken: Đồng nghiệp vừa sửa các ví dụ. Vui lòng thử lại.
audit:
  actions:
    teach:
      opened: Mở tin nhắn để dạy trợ lý
      taught: Dạy trợ lý một ví dụ
      removed: Xóa một ví dụ
