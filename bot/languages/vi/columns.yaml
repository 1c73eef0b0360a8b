# What spreadsheets call the columns that campaigns and the import read. The earlier word wins.
patient: [họ tên, họ và tên, bệnh nhân, tên bệnh nhân, khách hàng, tên khách hàng]
first_name: [tên]
middle_name: [tên đệm]
last_name: [họ, họ đệm, họ và tên đệm]
phone: [di động, số di động, số điện thoại, điện thoại, sđt, số đt, đt]
date: [ngày, ngày khám, ngày hẹn, ngày giờ]
time: [giờ, giờ khám, giờ hẹn, thời gian]
end: [giờ kết thúc, kết thúc]
doctor: [bác sĩ, bác sỹ, tên bác sĩ, bs]
service: [dịch vụ, tên dịch vụ, loại khám]
branch: [chi nhánh, cơ sở]
minutes: [thời lượng, số phút]
birth_date: [ngày sinh]
status: [trạng thái, tình trạng]
language: [ngôn ngữ]
# Words beside "phone" in a heading that leave it the patient's own, and a mobile's labels.
phone_kind: [nhà, bàn, cơ quan, chính, phụ, khác]
mobile: [di động]
# Statuses: the visit is off, it stands, or only a person can tell.
cancelled: [hủy, xóa, đã dời, dời lịch, đổi lịch, hoãn, từ chối, không đến, không tới, vắng]
standing: [đã đặt, đã hẹn, xác nhận, mới, đang chờ, chờ khám, đã đến, đang khám, đã khám, hoàn thành, hoàn tất, đã thanh toán]
unsure: [xin hủy, yêu cầu hủy, chờ hủy, danh sách chờ]
negation: [không, chưa]
# A column that marks visits as off, and what it may say.
cancelled_column: [hủy, đã hủy, ngày hủy, đã xóa]
is_so: [có, rồi, đúng]
is_not: [không, chưa, sai]
# Words before a doctor's name.
title: [bs, bác sĩ, bác sỹ, ths, ts]
# The columns of a dataset's cases.
question: [câu hỏi, tin nhắn]
references: [câu trả lời mẫu, câu trả lời, đáp án]
history: [lịch sử]
