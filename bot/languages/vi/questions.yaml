# For a dataset's history: what the agent's last question asks for. See en/questions.yaml.
guardian_phone: (điện thoại|sđt).{0,30}(đi cùng|giám hộ|phụ huynh|cha mẹ|bố mẹ|ba mẹ)
guardian_name: (đi cùng|giám hộ|phụ huynh).{0,20}\btên\b|\btên\b.{0,20}(đi cùng|giám hộ|phụ huynh|cha mẹ|bố mẹ|ba mẹ)
birth_date: ngày sinh|năm sinh|sinh năm|ngay sinh
phone: (xin|cho em).{0,20}(điện thoại|sđt)|(điện thoại|sđt).{0,25}(gì|nào|bao nhiêu)|xin so dien thoai
doctor_preference: bác s[ĩỹ] nào|bac si nao
patient_name: \btên\b|quý danh|xưng hô|lịch cho ai|\b(xin|ho) ten\b|\bten (la )?gi\b
age: (bao nhiêu|mấy) tuổi|(bao nhieu|may) tuoi
complaint: vấn đề gì|triệu chứng|bị sao|bị gì|tình trạng
branch_preference: (cơ sở|chi nhánh) nào
service: dịch vụ (nào|gì)|khám gì|dich vu (nao|gi)
"?visit": lịch (hẹn )?nào
"?cancel": hủy|huỷ
"?move": (dời|đổi) (lịch|sang).{0,30}(nhé|nha|không)
"?offer": (giờ|ngày|lúc|khi|hôm) nào|mấy giờ|có tiện|(gio|ngay) nao
look_for_times: (xem|tìm).{0,20}(giờ|lịch) trống
"?book": xác nhận|chốt|đặt (lịch|luôn)|đúng (không|chưa)
