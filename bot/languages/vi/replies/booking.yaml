# Booking, moving and cancelling. A key that ends in _other is for somebody else's visit.
format_day: EEEE, dd/MM
format_short_day: EEE dd/MM
format_weekday: EEEE
format_birth_date: dd/MM/y
a_visit: Lịch khám
price_on_request: giá báo khi liên hệ

ask_patient_name: Anh/chị cho em xin tên của mình được không ạ?
ask_patient_name_other: Người đến khám tên là gì ạ?
ask_full_name: Anh/chị cho em xin họ và tên đầy đủ ạ.
ask_full_name_other: Anh/chị cho em xin họ và tên đầy đủ của người đến khám ạ.
ask_who: Anh/chị đặt lịch cho ai ạ?
ask_patient_is: Anh/chị đặt lịch cho ai ạ?
ask_is_child: Người đến khám có dưới 18 tuổi không ạ?
ask_service: Anh/chị muốn đặt dịch vụ nào ạ?
ask_complaint: "{{addressed}}em có thể đặt dịch vụ {{service}}. Anh/chị khám cho mình hay cho bé, và đang gặp vấn đề gì ạ?"
ask_complaint_other: Em có thể đặt dịch vụ {{service}}. Người đến khám đang gặp vấn đề gì ạ?
ask_complaint_self: "{{addressed}}em có thể đặt dịch vụ {{service}}. Anh/chị đang gặp vấn đề gì ạ?"
ask_age: Anh/chị bao nhiêu tuổi ạ?
ask_age_other: Người đến khám bao nhiêu tuổi ạ?
ask_birth_date: Anh/chị cho em xin ngày sinh, ví dụ 25/03/1990 ạ.
ask_birth_date_other: Anh/chị cho em xin ngày sinh của người đến khám, ví dụ 25/03/2015 ạ.
ask_phone: Anh/chị cho em xin số điện thoại để liên hệ ạ.
ask_guardian_name: Em xem giờ trống ngay đây ạ. Người dưới 18 tuổi cần có cha mẹ hoặc người giám hộ đi cùng. Người đi cùng tên là gì ạ?
ask_guardian_phone: Anh/chị cho em xin số điện thoại của mình, hoặc của người đi cùng bé ạ.
ask_doctor_preference: Phòng khám có {{choices}}. Anh/chị muốn khám với bác sĩ nào ạ?
ask_branch_preference: Anh/chị tiện đến cơ sở nào ạ?
ask_look_for_times: |
  Buổi khám kéo dài {{minutes}} phút, giá {{price}} ạ.
  {{extra_costs}}
  Em tìm giờ trống cho mình nhé?
not_now: Dạ vâng. Khi nào muốn đặt lịch, anh/chị cứ nhắn em ạ.
doctor_not_for_service: "{{doctor}} không phụ trách dịch vụ {{service}} ạ."
doctor_unavailable: Em không đặt được lịch này với {{doctor}}, nên em xem giờ của các bác sĩ khác ạ.
only_doctor: Dịch vụ này chỉ có {{doctor}} phụ trách ạ.

offer: |
  {{wish}}
  Dạ, dịch vụ {{service}} còn giờ trống:
  {{times}}
  {{question}}
offer_move: |
  {{wish}}
  Em có thể dời sang:
  {{times}}
  {{question}}
offer_again: |
  Giờ còn trống:
  {{times}}
  {{question}}
offer_nearest: |
  {{wish}}
  Tiếc là lúc đó không còn chỗ ạ. Giờ gần nhất em có:
  {{times}}
  {{question}}
offer_when_open: |
  Giờ gần nhất em có:
  {{times}}
  {{question}}
offer_freed: |
  Anh/chị đang trong danh sách chờ, và vừa có giờ trống ({{service}}):
  {{times}}
  Ai xác nhận trước sẽ được giữ chỗ. {{question}}
offer_one: Giờ này anh/chị có tiện không ạ?
offer_many: Anh/chị chọn giờ nào ạ?
offer_line: "{{number}}. {{day}}, {{time}}, {{doctor}}"
offer_line_at_branch: "{{number}}. {{day}}, {{time}}, {{doctor}}, {{branch}}"
time_noted: Dạ, {{time}} {{day}}.
service_noted: Còn lịch {{service}} thì em đặt ngay đây ạ.
moving: Lịch hiện tại là {{time}} {{day}} với {{doctor}} ạ.
time_taken: Em xin lỗi, giờ đó không còn trống nữa ạ.
no_times: Em xin lỗi, dịch vụ này hiện không còn giờ trống ạ.
no_more_times: Em xin lỗi, hiện không còn giờ trống nào khác ạ.
ask_waiting_list: Em ghi anh/chị vào danh sách chờ, có chỗ là báo ngay nhé?
waiting_joined: Em đã ghi anh/chị vào danh sách chờ đến hết {{day}}. Có giờ trống em sẽ báo ngay ạ.
waiting_left: Em đã bỏ anh/chị khỏi danh sách chờ ạ.
waiting_time_gone: Em xin lỗi, {{time}} {{day}} vừa có người đặt rồi ạ. Anh/chị vẫn ở trong danh sách chờ.

read_back_booking: |
  Anh/chị kiểm tra giúp em:
  Người khám: {{patient_name}}
  {{details}}
  {{service}}, {{price}}
  {{time}} {{day}}
  {{doctor}}
  Địa chỉ: {{address}}
  {{extra_costs}}

  Em đặt lịch này nhé?
read_back_move: |
  Anh/chị kiểm tra giúp em lịch của {{patient_name}} ({{service}}):
  Lịch cũ: {{old_time}} {{old_day}}, {{old_doctor}}
  Lịch mới: {{time}} {{day}}, {{doctor}}
  Địa chỉ: {{address}}

  Em dời lịch như vậy nhé?
read_back_cancel: |
  Người khám: {{patient_name}}
  {{service}}
  {{time}} {{day}}, {{doctor}}

  Anh/chị muốn hủy lịch này phải không ạ?
read_back_again: Em xin xác nhận lại cho chắc ạ.
read_back_unsure: Anh/chị chưa đồng ý thì em chưa thay đổi gì ạ. Nếu cần sửa chỗ nào, anh/chị cứ nói em.
detail_birth_date: "Ngày sinh: {{value}}"
detail_guardian: "Người đi cùng: {{value}}"
detail_phone: "Điện thoại: {{value}}"
already_has_visit: Em xin lưu ý là {{patient_name}} đã có lịch dịch vụ này lúc {{time}} {{day}}. Đây sẽ là lịch thứ hai ạ.
what_to_change: Dạ, em chưa chốt lịch này. Anh/chị muốn đổi gì ạ?

booked: |
  Dạ, em đã đặt lịch xong. Mã lịch hẹn: {{booking_id}}.
  Người khám: {{patient_name}}
  {{service}}, {{price}}
  {{time}} {{day}}
  {{doctor}}
  Địa chỉ: {{address}}
after_booking: |
  {{after_booking}} {{preparation}}
  Cần dời hay hủy lịch, anh/chị cứ nhắn em ở đây ạ.
next_patient: Giờ em đặt tiếp cho người tiếp theo, ngay sau đó ạ.
moved: |
  Dạ, em đã dời lịch sang {{time}} {{day}} với {{doctor}}, tại {{address}}.
  Mã lịch hẹn mới: {{booking_id}} ạ.
moved_old_stays: |
  Em đã đặt lịch mới lúc {{time}} {{day}} với {{doctor}}, tại {{address}}. Mã lịch hẹn: {{booking_id}}.
  Lịch cũ {{old_day}} em chưa hủy được. Phòng khám sẽ tự xử lý, anh/chị không cần làm gì ạ.
cancelled: Dạ, em đã hủy lịch {{time}} {{day}} ạ.
visit_kept: Dạ vâng, lịch hẹn vẫn giữ nguyên ạ.
booking_unknown: Hệ thống lịch chưa phản hồi, nên em chưa biết {{time}} {{day}} đã giữ được chưa. Có kết quả em báo ngay ạ. Nếu gấp, anh/chị gọi {{clinic_phone}}.
cancel_unknown: Hệ thống lịch chưa phản hồi, nên em chưa xác nhận được việc hủy lịch {{day}}. Có kết quả em báo ngay ạ.
booking_failed: Em xin lỗi, {{time}} {{day}} đã có người đặt nên em không giữ được. Mình tìm giờ khác nhé?
approval_requested: Em đã gửi yêu cầu {{time}} {{day}} cho lễ tân và đang giữ giờ này. Đây chưa phải lịch hẹn chính thức; có trả lời em báo ngay ạ.
approval_waiting: Yêu cầu {{time}} {{day}} đang chờ lễ tân xác nhận ạ.
approval_declined: Em xin lỗi, phòng khám không nhận được lịch {{time}} {{day}}. Anh/chị chọn giờ khác hoặc gọi {{clinic_phone}} giúp em ạ.
approval_lapsed: Em xin lỗi, yêu cầu {{time}} {{day}} chưa được xác nhận kịp nên đã hết hạn. Anh/chị đặt lại hoặc gọi {{clinic_phone}} giúp em ạ.

rule_staff_only: Dịch vụ này do lễ tân trực tiếp đặt, em đã chuyển yêu cầu của anh/chị ạ.
rule_age: Em xin lỗi, em không đặt được dịch vụ này cho độ tuổi đó. Lễ tân sẽ giúp anh/chị chọn bác sĩ phù hợp ạ.
rule_earlier_visit: Dịch vụ này cần có một lần khám trước đó, mà em chưa tìm thấy. Em đã nhờ lễ tân kiểm tra ạ.
rule_notice: Giờ này sát quá nên em không đặt được. Em đã nhờ lễ tân hỗ trợ ạ.
rule_max_open: Cuộc trò chuyện này đã có đủ số lịch em được phép đặt. Lễ tân sẽ đặt thêm giúp anh/chị ạ.

no_visits: Em không thấy lịch hẹn sắp tới nào trong cuộc trò chuyện này. Nếu anh/chị đặt bằng cách khác, lễ tân sẽ tra giúp, ở đây hoặc qua số {{clinic_phone}} ạ.
which_visit: |
  {{visits}}
  Anh/chị nói đến lịch nào ạ?
your_visit: |
  Lịch hẹn của anh/chị (mã {{booking_id}}):
  {{patient_name}}, {{service}}
  {{time}} {{day}}
  {{doctor}}
  Địa chỉ: {{address}}
your_visits: |
  Các lịch hẹn sắp tới của anh/chị:
  {{visits}}
visit_line: "{{number}}. {{patient_name}}: {{service}}, {{time}} {{day}}, {{doctor}}"
visit_is_gone: Lịch hẹn đó đã qua, hoặc đã được dời hay hủy rồi ạ.

reminder: |
  {{clinic}} xin nhắc: {{patient_name}} có lịch hẹn lúc {{time}} {{day}} với {{doctor}}, tại {{address}}.
  {{preparation}}
reminder_bring: "{{after_booking}}"
reminder_question: Anh/chị có đến được không ạ?
see_you: Em cảm ơn. Hẹn gặp anh/chị lúc {{time}} {{day}} ạ.
move_or_cancel: Em cảm ơn anh/chị đã báo. Lịch {{time}} {{day}} hiện vẫn còn. Anh/chị muốn dời hay hủy ạ?
calendar: Anh/chị mở tệp này để thêm lịch hẹn vào lịch của mình ạ.
calendar_title: "{{clinic}}: {{doctor}}"
late_noted: Em cảm ơn, em đã báo lễ tân và ghi chú vào lịch {{time}}. Nếu trễ nhiều, anh/chị gọi {{clinic_phone}} giúp em ạ.
late_no_visit: Em không thấy lịch hôm nay trong cuộc trò chuyện này, nên đã chuyển tin nhắn cho lễ tân ạ.
clinic_booked: "{{clinic}} đã đặt lịch cho {{patient_name}} lúc {{time}} {{day}} với {{doctor}}, tại {{address}}. Mã lịch hẹn: {{booking_id}}."
clinic_moved: "{{clinic}} đã dời lịch của {{patient_name}} từ {{old_time}} {{old_day}} sang {{time}} {{day}} với {{doctor}}, tại {{address}} ạ."
clinic_cancelled: "{{clinic}} đã hủy lịch của {{patient_name}} lúc {{time}} {{day}}. Nếu có nhầm lẫn, anh/chị gọi {{clinic_phone}} ạ."
doctor_absent: Phòng khám xin lỗi, {{doctor}} không thể khám cho {{patient_name}} lúc {{time}} {{day}} như đã hẹn ạ.

button_time: "{{short_day}}, {{time}} · {{doctor}}"
button_visit: "{{number}}. {{short_day}} · {{patient_name}}"
button_other_times: Giờ khác
button_waiting_list: Vào danh sách chờ
button_leave_waiting_list: Không chờ nữa
button_yes_booking: Đồng ý đặt lịch
button_no_booking: Không, đổi lại
button_yes_move: Đồng ý dời lịch
button_no_move: Không, đổi lại
button_yes_cancel: Đồng ý hủy lịch
button_no_cancel: Không, giữ lịch
button_change_time: Đổi giờ
button_change_patient_name: Đổi tên
button_change_service: Đổi dịch vụ
button_change_nothing: Để sau
button_any_doctor: Bác sĩ nào cũng được
button_any_branch: Cơ sở nào cũng được
button_for_self: Cho tôi
button_for_child: Cho bé
button_for_other: Cho người lớn khác
button_someone_else: Người khác
button_share_phone: Gửi số của tôi
button_come_visit: Tôi sẽ đến
button_move_visit: Dời lịch
button_cancel_visit: Hủy lịch
button_calendar: Thêm vào lịch
