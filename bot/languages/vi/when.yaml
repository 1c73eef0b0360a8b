# Days and times in Vietnamese. docs/patients/days-and-times.md explains every key.
diacritics_optional: true
last_afternoon_hour: 6

numbers: {
  1: một, 2: hai, 3: ba, 4: bốn, 5: năm, 6: sáu, 7: "bảy, bẩy", 8: tám, 9: chín, 10: mười,
  11: mười một, 12: mười hai, 13: mười ba, 14: mười bốn, 15: "mười (lăm|năm)", 16: mười sáu,
  17: "mười (bảy|bẩy)", 18: mười tám, 19: mười chín, 20: "hai (mươi|chục), hăm",
  30: "ba (mươi|chục)", 40: "bốn (mươi|chục)", 45: bốn lăm, 50: "năm (mươi|chục)",
  60: sáu mươi, 70: bảy mươi, 80: tám mươi, 90: chín mươi, 100: trăm, 1000: "nghìn, ngàn"}
after_tens: {1: mốt, 4: tư, 5: "lăm, nhăm"}

parts:
  06:00-12:00: (buổi |)sáng, trước (buổi |giờ )trưa
  06:00-09:00: sáng sớm, đầu (giờ|buổi) sáng, trước giờ (làm|học)
  10:00-12:00: cuối (giờ|buổi) sáng, gần trưa
  11:00-14:00: (buổi |giờ |ban |)trưa, giờ nghỉ trưa
  13:00-18:00: (buổi |)chiều, sau (giờ |bữa |buổi |giờ nghỉ |giờ ăn |ăn )trưa
  13:00-15:00: đầu (giờ |buổi |)chiều
  16:00-19:00: cuối (giờ |buổi |)chiều, chiều (muộn|tối), cuối ngày, xế chiều
  17:00-22:00: (buổi |)tối, sau giờ (làm|làm việc|hành chính|học), ngoài giờ(| hành chính), tan (làm|ca|tầm|học)
  08:00-17:00: (trong |)giờ hành chính, ban ngày
  21:00-23:59: (ban |)đêm, khuya

values:
  WEEKDAY:
    0: thứ (hai|2), t2, th2, monday
    1: thứ (ba|3), t3, th3, tuesday
    2: thứ (tư|4), t4, th4, wednesday
    3: thứ (năm|5), t5, th5, thursday
    4: thứ (sáu|6), t6, th6, friday
    5: thứ (bảy|bẩy|7), t7, th7, saturday
    6: (chủ|chúa) nhật, cn, sunday
  MONTH:
    1: tháng (một|giêng)
    4: tháng tư
    12: tháng chạp
  DAY:
    0: (ngày |)hôm nay, bữa nay, today, hnay, h.nay, trong ngày
    1: (ngày |)mai, tomorrow
    2: (ngày |bữa |)mốt, ngày kia
    3: ngày kìa
  WHICH:
    0: này, nay
    1: sau, tới, kế(| tiếp), tiếp theo, sắp tới
    2: sau nữa, tới nữa
  EDGE: {0: đầu, 1: giữa, 2: cuối}
  SHARE: {30: "rưỡi, rưởi"}
  SOME: {0.5: nửa, 3: "vài, mấy, dăm"}
  HALF_DAY: {0: "am, sa", 1: "pm, ch"}
  NOON: {12: "giữa trưa, chính ngọ", 0: nửa đêm}
  PLACE:
    # From five on, "cái thứ năm" is Thursday's: no offer is that long.
    2: (cái|lựa chọn|phương án|khung|khung giờ|ca|suất|slot|option|mục|giờ) thứ (hai|2)
    3: (cái|lựa chọn|phương án|khung|khung giờ|ca|suất|slot|option|mục|giờ) thứ (ba|3)
    4: (cái|lựa chọn|phương án|khung|khung giờ|ca|suất|slot|option|mục|giờ) thứ (tư|4)
    1: đầu tiên, thứ (nhất|1), (cái|giờ|lịch|khung|ca|suất|khung giờ|slot) (đầu|sớm|sớm hơn|trên|trước)
    0: (cái|giờ|lịch|khung|ca|suất|khung giờ|slot) (ở |)giữa, ở giữa
    -1: >-
      cuối cùng, sau cùng, (muộn|trễ) nhất,
      (cái|giờ|lịch|khung|ca|suất|khung giờ|slot) (cuối|cuối cùng|sau|dưới|muộn|trễ|muộn hơn|trễ hơn|muộn nhất|trễ nhất)

words:
  MINUTES: phút, p, ph
  HOURS: tiếng(| đồng hồ), giờ
  OCLOCK: giờ, h, g
  DAYS: ngày, hôm, bữa
  WEEKS: tuần
  MONTHS: tháng, thg
  YEARS: năm
  WEEKEND: cuối tuần
  OPTION: cái, lựa chọn, phương án, khung(| giờ), ca, suất, lịch, slot, option, mục, giờ
  # After a number, these make it a quantity.
  MEASURE: >-
    phút, tiếng, tuổi, lần, người, suất, slot, chỗ, mẹ con, vợ chồng, bé, đứa, cháu, con, k, nghìn, ngàn, triệu, tr, đồng, đ, vnd, %, độ, mg, ml, kg, viên, buổi, năm,
    (ngày|hôm|tuần|tháng|bữa) (rồi|nay|trước|qua|liền), tháng tuổi
  # Before a number, these make it an age, a price or an address.
  LABEL: sốt, phòng, tầng, lầu, quận, phường, lớp, giá, b-, sinh(| ngày| năm), ngày sinh(| là), sn, nhà, số nhà, tuổi

marks:
  AT: (vào |)lúc
  "ON": vào
  AROUND: khoảng, tầm, cỡ, chừng, độ, tầm khoảng
  AFTER: sau
  BEFORE: trước
  UNTIL: (chậm|muộn|trễ) nhất là
  FROM: từ, kể từ, bắt đầu từ
  ONWARDS: trở (đi|ra|về sau), đổ (đi|ra)
  AT_LATEST: trở (lại|về trước), đổ (lại|về)
  BETWEEN: giữa
  TO: đến, tới, -, cho (đến|tới), ~
  INTO: sang, qua, thành, đến, tới, lên, xuống
  AND: và, với
  OR: hoặc(| là), hay(| là), /
  NOT: (không|ko|k|chứ không|chẳng) (phải|lấy|chọn), trừ, ngoại trừ, đừng, tránh, chứ (không|ko)
  ALSO: cũng (vậy|thế)
  INSTEAD: thay vì, thay cho, (tốt|tiện) hơn là
  BUSY: >-
    bận, kẹt, (không|ko|k|hông|kg|chưa) (được|đc|dc|rảnh|tiện|thể|kịp|hợp|muốn|ổn), (không|ko|k) (đi|đến|tới|qua|khám) (được|đc|dc),
    (phải |)đi (làm|học|công tác), có việc, (sớm|muộn|trễ) quá, (hơi|quá) (sớm|muộn|trễ)
  BREAK: >-
    nhưng, mà, vì, nên, còn, vậy, (được|đc|dc) (không|ko|k|hông|kg), cho (tôi|mình|em|anh|chị), muốn, cần, đặt, chỉ, thôi,
    à không, à nhầm, nhầm, à quên, ý (là|tôi là|em là),
    (cần|muốn) gặp (bác sĩ|bs|nhân viên|lễ tân), (quá |)muốn (đi|đặt|hỏi|khám), muốn (qua|tới|đến) (khám|cho|gặp|soi)
  BECAUSE: vì, tại vì, bởi vì
  CORRECTS: à không, à nhầm, nhầm, (|à|í|ấy) lộn, à quên, ý (là|tôi là|em là), thôi
  EARLIEST: (sớm|gần|nhanh) nhất(| có thể), càng (sớm|nhanh) càng tốt, ngay bây giờ, (khám|cần) gấp, asap, ngay lập tức
  EARLIER: sớm hơn, sớm (chút|tí|xíu), (muộn|trễ) quá, (hơi|quá) (muộn|trễ)
  LATER: (muộn|trễ) (hơn|chút|tí|xíu), sớm quá, (hơi|quá) sớm
  MOVE: đổi, dời, chuyển, lùi, hoãn
  BOOKED: (tôi|mình|em|anh|chị|đang|đã) có (lịch|hẹn), đã (đặt|hẹn)
  PAST: bắt đầu bị, đã khám, có khám, hồi
  AILMENT: bị, đau, ngứa, sốt, ho, nổi, sưng, chảy, nhức, rát, mất ngủ, khó ngủ, bôi, uống
  VISIT: khám, lịch, hẹn, đặt, đến, tới, qua, gặp, trống, rảnh
  ASKS: bao (nhiêu|lâu), ai, ở đâu, (bác sĩ|bs|chi nhánh|cơ sở) nào, giá, khác, mở cửa, làm việc, gửi xe
  NONE: (không|ko|k) (cái|giờ|lịch|khung giờ|ca) nào, đều (không|ko|k|bận), cả (hai|2|ba|3) (không|ko)
  UNSURE: chưa (biết|chắc), không chắc, (xem|nghĩ|hỏi) lại, suy nghĩ, để (tôi|mình|em|anh|chị) (xem|hỏi|tính)
  # Words that may stand between a mark and its time, or after a bare number.
  FILLER: >-
    tôi, mình, em, e, anh, chị, bạn, ạ, a, à, nhé, nha, nhá, nhen, đi, ơi, dạ, vâng, ừ, ok, oke, được, đc, dc, thì, là, cũng, rồi,
    luôn, phải, lấy, chọn, cho, giúp, giùm, cảm ơn, cám ơn, trong, ngày, hôm, buổi, của, đúng, lịch, hẹn, khám, cái, rảnh, tiện, nào, ca, suất, khung(| giờ), có, không, ko

# Without diacritics, each of these is also a common word that has nothing to do with time.
doubtful: toi, sang, dem, mot, mốt, cn, trua, đêm, khuya
names: mai, hai, ba, năm, sáu, bảy, tám, chín, sáng, chiều, nam, sang, chieu, tam
not_times: >-
  chào buổi (sáng|chiều|tối|trưa), buổi (sáng|chiều|tối) (tốt lành|vui vẻ), cuối tuần vui vẻ, (tên|tên là|thị|bé|cô|bác sĩ|bs|khuyến|hoa|giang|ngọc|tuyết|thanh) mai, mai mốt,
  mai sau (này|nữa), chiều (cao|dài), (sáng|trắng) da, (làm|da|trắng) sáng, tối (đa|thiểu|ưu), một (chút|tí|xíu|số|mình|vài|lịch|buổi|suất|slot|lần|bên), lần đầu tiên,
  (cho|của|giúp|với|tên|con|mẹ|bố|vợ|chồng|là|da|chúng|thì|mà|nhưng|để|gọi|báo|ba) tôi,
  tôi (muốn|cần|bị|đến|đi|có|sẽ|bận|không|ko|k|là|tên|đang|đã|phải|chỉ|rảnh|qua|tới|đặt|chọn|lấy|muốn|xin|hỏi|ghé|mới|chưa|thấy|hay|cũng),
  (đổi|dời|chuyển) sang

rules:
  skip:
    - LABEL COUNT|DATE !OCLOCK
    - LABEL MDAY MONTHS MON YEARS? YEAR?
    - lần thứ COUNT
    - ngày COUNT lần
    - trễ|muộn|mất COUNT MINUTES|HOURS
    - mỗi|cả|suốt|hằng|hàng PART
    - COUNT|SOME DAYS|WEEKS|MONTHS nay|rồi|qua|liền
    - 24/7
  past:
    - hôm_qua|hôm_kia|hôm_trước|bữa_trước|hqua|năm_ngoái
    - PART qua !khám|được|đc|nhé
    - WEEKDAY? WEEKS|MONTHS trước|rồi|vừa_rồi|qua !HOUR|CLOCK
    - WEEKDAY vừa_rồi
    - COUNT|SOME DAYS|WEEKS|MONTHS|YEARS trước
    - cách_đây COUNT|SOME DAYS|WEEKS|MONTHS|YEARS|HOURS
  choice:
    - OPTION? PLACE
    - cái|lựa_chọn|phương_án|khung|khung_giờ|ca|suất|slot|option|mục|giờ số? COUNT !OCLOCK|MEASURE|SHARE|WEEKS
    - OPTION? số COUNT !OCLOCK|MEASURE
  day:
    - DAY
    - DAYS? DATE !OCLOCK|MEASURE
    - WEEKDAY
    - WEEKDAY này
    - WEEKDAY tới|sắp_tới !WEEKDAY|HOUR|DAYS
    - PART nay
    - PART DAY
    - nay PART
    - DAYS? mùng|mồng? MDAY MONTH
    - DAYS? mùng|mồng? MDAY MONTHS MON
    - DAYS? mùng|mồng? MDAY MONTHS MON YEARS|,|/? YEAR
    - DAYS? mùng|mồng? MDAY MONTH YEARS|,? YEAR
    - DAYS? mùng|mồng? MDAY MONTHS WHICH
    - ngày|hôm|mùng|mồng mùng|mồng? MDAY tây? !OCLOCK|MEASURE
  weekdays:
    - các|mỗi ngày? WEEKDAY|WEEKEND
    - WEEKDAY hàng_tuần|hằng_tuần
    - ngày_thường|ngày_trong_tuần|ngày_làm_việc
  period:
    - WEEKEND
    - WEEKEND WHICH !HOUR|CLOCK
    - WEEKS|MONTHS WHICH
    - trong WEEKS !WHICH
    - EDGE WEEKS WHICH? !HOUR|CLOCK
    - EDGE MONTHS WHICH?
    - EDGE? MONTH
    - EDGE? MONTHS MON !OCLOCK|MEASURE
  weekday_of_month:
    - WEEKDAY|DAYS|WEEKS PLACE của|trong? MONTHS WHICH|MON?
  offset:
    - COUNT|SOME MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS SHARE? nữa
    - COUNT|SOME DAYS|WEEKS|MONTHS sau
    - sau COUNT|SOME MINUTES|tiếng|DAYS|WEEKS|MONTHS nữa?
  within:
    - trong vòng? COUNT|SOME DAYS|WEEKS|MONTHS tới|nữa|sắp_tới? !đó|ấy|này|nay|qua
    - COUNT|SOME DAYS|WEEKS WHICH
  clock:
    - CLOCK OCLOCK? HALF_DAY? !MEASURE
    - lúc CLOCK OCLOCK? HALF_DAY?
    - HOUR OCLOCK SHARE? HALF_DAY?
    - HOUR OCLOCK MINUTE MINUTES? HALF_DAY? !MONTHS|MONTH|OCLOCK|MEASURE
    - HOUR SHARE|HALF_DAY
    - NOON
  clock_to:
    - HOUR OCLOCK? kém|thiếu MINUTE MINUTES?
  part:
    - PART
  number:
    - HOUR|MDAY|COMPACT !MEASURE|WEEKS|MONTHS

bare_minutes:
  - START|lúc|giờ|ca SHARE

birth_dates:
  - DATE
  - MDAY MONTHS MON YEARS|,|/? YEAR|YY
  - MDAY MONTH YEARS|,? YEAR|YY
  - MDAY -? MON -? YEAR|YY
