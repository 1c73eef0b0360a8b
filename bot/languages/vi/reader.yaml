# What the reader does not learn: exact words. docs/clinic/languages.md explains each key.
alone:
  "yes": vâng, dạ, dạ vâng, ừ, đồng ý, xác nhận, đúng (|rồi), dạ đúng, được, (ok|oke|ừ|được|đúng rồi) (em|e), ok, oke
  "no": không, ko
  stop: dừng, ngừng
courtesy: ạ, nhé, nha, cảm ơn, cám ơn
# Beside a question, a yes needs one of these, or of the plain ones above.
agreement: >-
  được, đc, dc, đúng, chuẩn, chốt, đặt, hủy, dời, ổn, nhất trí, ừa, ờ, uh, okie, tốt, chính xác, xác nhận
nods: ok, oke, ừ, ờ, dạ, vâng, được, rồi, em, bạn
# A yes is not taken beside these, however sure the reader is. That costs one more question.
vetoes:
  refusal: rồi (anh|chị|mình|tôi) (đặt|chốt) $, thôi khỏi, khoan, miễn là, thay vì, đừng (đặt|dời|hủy|vội)
  statement: >-
    ghi (chú|lại), nhưng, nếu, trừ, để (|_) (xem|coi|hỏi|tính), chưa, không, ko, sai, sửa, gần đúng, có lẽ, (em|chị|anh|mình|tôi) bận,
    đắt (quá|lắm), chịu, đi đây, đi làm, em đây, (chờ|đợi) (chút|đã|tí|xíu), chuẩn bị, trước, thì $
  question: khác, đổi, rẻ hơn, gần hơn, sớm hơn, online, nhưng
  booking: đặt, chốt lịch, book, sẽ (đến|tới), hẹn gặp, giữ
  moving: dời, đổi, chuyển lịch
  cancelling: hủy, cancel, xóa
  harmless: >-
    (đúng|được|ok|chuẩn) rồi _ (đặt|chốt),
    (không|ko) (vấn đề|sao|sai|cần sửa|đến được|đi được|cần nữa|bận|có ý kiến), khỏi đổi, (sao|chứ) (|lại|sao) không, nãy bận, (không|ko) (|thay) đổi,
    nhưng (|thôi|mà) (|cũng) (được|ok|đồng ý) $
before_name: tên là, tên, (tôi|mình|em|chị|anh|cô|chú|cháu) là
before_signature: ký tên
medicines: >-
  ibuprofen, paracetamol, aspirin, kháng sinh, thuốc giảm đau, (uống|ngưng|ngừng) thuốc
telex: true
tell: báo, dặn, nhắn, nói (|với) (bs|bác sĩ)
titles: bs, bác sĩ
first: đầu, trước, sớm, gần, thứ nhất
last: cuối, sau, muộn, trễ, xa
other: kia, khác, còn lại
both: cả hai, cả 2
other_visit: lịch (kia|còn lại), không phải (lịch|cái) (này|đó), nhầm lịch
same_time: (cùng|giữ|vẫn|đúng|nguyên) (|khung) giờ, giờ (đó|cũ|này|ấy|như cũ)
same_day: (cùng|trong|vẫn) ngày, (ngày|hôm) (đó|ấy)
earlier: sớm, trước, lên
later: muộn, trễ, lùi, sau, hoãn, chậm, xuống, lại
a_doctor: (gặp|khám) (bác sĩ|bs), khám bệnh, (muốn|cần|đi|đến|lịch|ký) khám
after_that: sau (đó|giờ đó|giờ này)
between: giữa
a_day: (hôm|bữa|ngày) (sau|trước)
half_hour: nửa (tiếng|giờ)
age:
  years: tuổi
  months: tháng
  weeks: tuần, ngày, sơ sinh
  one: thôi nôi
  adult: người lớn, trưởng thành, (trên|hơn|đủ|qua) 18, 18 +
  minor: (dưới|chưa|chưa đủ|chưa tới|chưa đến) 18, vị thành niên, chưa (trưởng thành|thành niên)
