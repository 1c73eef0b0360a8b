# Saying back a wish for a time or a doctor, and what does not fit it.
wish_heard: "Em ghi nhận: {{wish}} ạ."
format_wish_day: dd/MM
wish_or: hoặc
wish_not: trừ {{wish}}
wish_not_today: trừ hôm nay
wish_weekdays: Thứ Hai|Thứ Ba|Thứ Tư|Thứ Năm|Thứ Sáu|Thứ Bảy|Chủ Nhật
wish_weekend: cuối tuần
wish_working_days: ngày thường
wish_days: từ {{first}} đến {{last}}
wish_next_week: tuần sau
wish_until_day: đến hết {{last}}
wish_from_day: từ {{first}} trở đi
wish_morning: buổi sáng
wish_afternoon: buổi chiều
wish_evening: buổi tối
wish_at: lúc {{start}}
wish_before: trước {{end}}
wish_after: sau {{start}}
wish_between: từ {{start}} đến {{end}}
wish_earliest: sớm nhất có thể
wish_earlier: sớm hơn
wish_later: muộn hơn
wish_female: bác sĩ nữ
wish_male: bác sĩ nam
wish_doctor: khám với {{doctor}}

no_female_doctor: Tiếc là dịch vụ này không có bác sĩ nữ, nên em xem giờ của các bác sĩ khác ạ.
no_male_doctor: Tiếc là dịch vụ này không có bác sĩ nam, nên em xem giờ của các bác sĩ khác ạ.
no_other_doctor: Tiếc là dịch vụ này không còn bác sĩ nào khác ạ.
doctor_sex_unknown: Em không lọc được bác sĩ nam hay nữ, anh/chị xem theo tên hoặc hỏi lễ tân giúp em ạ.
last_doctor_unknown: Em không thấy lần trước mình khám với ai. Anh/chị cho em tên bác sĩ, em sẽ tìm giờ ạ.
no_such_doctor: Phòng khám không có bác sĩ tên như vậy ạ.
time_not_understood: Em chưa rõ anh/chị muốn ngày giờ nào. Anh/chị ghi ngày cụ thể, ví dụ 05/03, giúp em ạ.
wrong_weekday: Thứ và ngày không khớp nhau, nên em xem cả {{day}} và {{other_day}} ạ.
local_time: Mọi giờ ở đây đều tính theo giờ của phòng khám ({{zone}}), anh/chị đối chiếu với giờ bên mình giúp em ạ.
clash: "{{patient_name}} đã có lịch khác lúc {{time}} {{day}} với {{doctor}}, nên em tìm giờ khác ạ."
