# Choosing a service, prices, walk-ins, courses and rotas.
no_such_service: Dạ, rất tiếc phòng khám không có dịch vụ này ạ.
no_such_service_named: Dạ, rất tiếc phòng khám không có dịch vụ “{{words}}” ạ.
service_not_found: Dạ, em chưa tìm thấy đúng dịch vụ này ở phòng khám ạ.
ask_another_service: Anh/chị có muốn đặt dịch vụ nào khác không ạ?
service_changed: Việc này thuộc dịch vụ khác, nên em đổi sang {{service}} ạ.
ask_near_service: |
  Bên em hiện có:
  {{lines}}
  Có đúng dịch vụ anh/chị cần không ạ?
service_unknown: Dạ, em chưa rõ “{{words}}” là dịch vụ nào ạ.
ask_to_name_it: Anh/chị nói cách khác giúp em ạ.
ask_in_other_words: Anh/chị nói cách khác hoặc chọn bên dưới giúp em ạ.
ask_meant_service: |
  Dạ, có thể anh/chị cần dịch vụ này:
  {{lines}}
  Có đúng ý anh/chị không ạ? Nếu chưa, anh/chị tả lại giúp em nhé.
nearest_services: |
  Dạ, có thể anh/chị cần dịch vụ này:
  {{lines}}
symptom_noted: Dạ, em không tư vấn y khoa được ạ.
may_be_booked: |
  Trường hợp này anh/chị có thể đặt:
  {{lines}}
ask_which_service: |
  {{lines}}
  Anh/chị cần dịch vụ nào ạ?
ask_first_or_repeat: |
  {{lines}}
  Mình khám lần đầu hay tái khám ạ?
ask_category: Anh/chị nhắn tên dịch vụ muốn đặt, hoặc chọn một nhóm giúp em ạ.
choice_line: "{{number}}. {{service}}: {{price}}"

price_free: miễn phí
price_from: từ {{price}}
price_range: từ {{least}} đến {{most}}
price_total: |
  {{lines}}
  Tổng cộng: {{total}}.
price_by_doctor: |
  Giá tùy theo bác sĩ ạ:
  {{lines}}
price_categories: |
  Bảng giá theo nhóm:
  {{lines}}
  Anh/chị chọn một nhóm, hoặc nhắn tên dịch vụ giúp em ạ.
duration_depends: Thời gian tùy từng dịch vụ ạ. Anh/chị đang hỏi dịch vụ nào ạ?

walk_in: |
  {{services}}
  Anh/chị không cần đặt lịch, cứ đến trực tiếp ạ:
  {{lines}}
walk_in_line: "• {{hours}}, tại {{address}}"

course_sessions: |
  Đây là liệu trình {{count}} buổi, giá tính cho cả liệu trình ạ. Sau buổi đầu:
  {{lines}}
course_booked: |
  Các buổi sau cũng đã được đặt ạ:
  {{lines}}
session_line: "{{number}}. {{day}}, {{time}}"
session_booked: "• {{day}}, {{time}} ({{booking_id}})"
session_not_booked: Em chưa đặt được buổi {{day}} lúc {{time}} ạ. Lễ tân sẽ sắp xếp giờ khác cùng anh/chị.
course_over_the_limit: Liệu trình này có nhiều buổi hơn số em được đặt qua tin nhắn nên em chưa đặt ạ. Em đã nhờ lễ tân đặt giúp anh/chị.
course_does_not_fit: Từ ngày đó em không tìm đủ giờ trống cho cả liệu trình nên chưa đặt buổi nào ạ. Em đã nhờ lễ tân sắp xếp cùng anh/chị.

branch_hours: "Cơ sở {{branch}} mở cửa {{hours}} ạ."
not_at_that_branch: "Dạ, cơ sở {{branch}} không có lịch này, chỉ có ở {{branches}} ạ."
doctor_off_then: "{{doctor}} không làm việc vào lúc đó ạ."
doctor_away: "{{doctor}} không có lịch trong hai tuần tới ạ."
doctor_next_day: "Ngày làm việc gần nhất là {{day}}: {{hours}}."
no_doctor_there: Dạ, rất tiếc phòng khám không có bác sĩ nào phù hợp ạ.
more_doctors: Phòng khám còn các bác sĩ khác. Anh/chị nhắn tên hoặc chuyên khoa để em nói rõ hơn ạ.

button_first_visit: Khám lần đầu
button_repeat_visit: Tái khám
button_more: Xem thêm
button_from_the_start: Về đầu danh sách
button_other_services: Khác
