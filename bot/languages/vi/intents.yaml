# What the examples alone cannot teach. docs/patients/safety.md explains the notation.

# Chat spellings, read as the word that they stand for.
spellings:
  không: ko, k, kh, khg, hok, hông, kg, hk
  được: dc, đc, dk, đk
  em: e
  chị: c
  mình: mk, mik
  với: vs
  vậy: v, z, zậy
  gì: j
  nhiêu: bn, nhiu, bnhieu
  rồi: r

# Left out of a message that says anything else.
courtesy: >-
  xin chào, chào em|bạn|anh|chị|bác_sĩ|phòng_khám|shop, chào, alo, hello, hi, em|ad|shop|bạn|chị|bác_sĩ ơi, =dạ, =ạ,
  nhé, =nha, nghen, nhen, nhá, cảm|cám ơn, cảm|cám ơn em|bạn|nhiều, xin lỗi, vui lòng, làm ơn, cho hỏi, cho em|mình|chị|anh|tôi hỏi,
  hế lô, hé lô, helo

# Sets of words that mean the same here, so that an example teaches all of them.
words:
  visit: >-
    lịch, lịch|cuộc|có|đặt|hủy|đổi|dời|giờ hẹn, hẹn khám|bác_sĩ, buổi khám, giờ khám, ngày khám,
    suất, slot, buổi hẹn, cái hẹn, xóa|bỏ hẹn
  book: đặt, đăng ký|kí, book, lấy số, xếp|lên lịch, giữ chỗ, sắp xếp
  booked: >-
    đã|có|lỡ đặt|hẹn|book|đăng_ký, đặt|book rồi, hôm|bữa trước, lịch cũ, đang hẹn, đang có lịch,
    đặt cho cô|chú|tôi mà
  service: >-
    khám, tái khám, soi da, nội soi, siêu âm, xét nghiệm, chụp, trị mụn|nám|sẹo, điều trị, liệu trình, nặn mụn, laser, tẩy nốt ruồi,
    tiêm, peel, tổng quát, da liễu
  doctor: bác sĩ|sỹ, bs, bsi, nha sĩ
  clinic: phòng khám, pk, bên mình|em|bạn, chi nhánh, cơ sở
  want: muốn, cần, tính, định, xin
  see: đi|qua|tới|đến|ghé khám|làm|soi|kiểm_tra, gặp bác sĩ, gặp bs, đưa bé|con|cháu|mẹ
  free: >-
    trống, còn chỗ|lịch|suất|slot|giờ|nhận, sớm nhất, rảnh, gần nhất, nhận khách
  move: dời, rời lịch, lùi, hoãn, đổi|chuyển|đẩy lịch|giờ|ngày|hẹn|buổi, hẹn|xếp lại
  change: đổi, chuyển, sửa, chỉnh, thay đổi
  other: >-
    ngày|hôm|giờ|bữa|buổi|lúc|tuần khác, thay vì, sớm|trễ|muộn hơn, nhầm, lộn, trễ|sớm|muộn thêm|lên|lại,
    qua hôm|bữa, thay hôm|ngày|cho,
    tiện hơn
  cancel: hủy, cancel
  remove: xóa, bỏ, gạch, rút, nhường
  absent: >-
    không đến|tới|đi|qua|ghé|khám|làm|cần được|nữa|đâu, không đi|đến|tới|cần|muốn khám nữa|được, không thể đến|tới|đi|qua,
    không kịp, bận, kẹt, có việc, đổi ý, khỏi giữ, không cần giữ, khỏi khám|đến|đi, đừng chờ|đợi,
    xin phép không|vắng, không có nhu cầu, xin nghỉ|vắng
  keep: đừng|không|khỏi hủy, không cần|muốn|phải hủy
  stay: đừng|không|khỏi dời|đổi, không cần|muốn dời|đổi
  my: của tôi|mình|em|chị|anh|con|bé|cô|chú
  day: >-
    hôm nay, mai, mốt, ngày kia, thứ hai|ba|tư|năm|sáu|bảy|#, t #, chủ nhật, cn, tuần này|sau|tới, cuối tuần, sáng, chiều, tối, # h|giờ
  when: khi|lúc|ngày|hôm|giờ|bữa nào, mấy giờ, bao giờ, ngày|thứ mấy
  recall: quên, nhắc lại, không nhớ, kiểm tra lịch|lại|giúp, check, tra cứu, xem|coi lại|lịch|giúp|giùm, xác nhận, thành công
  cost: >-
    giá, phí, bao nhiêu tiền, nhiêu tiền, hết|tốn|tầm|khoảng bao_nhiêu|nhiêu, mất|tốn|tính tiền, tiền khám, =đắt, đắt không|quá|lắm,
    mắc không, rẻ, phụ thu, khuyến mãi, ưu đãi, triệu, mấy trăm, hỏi|xin|báo giá, tốn kém, tiền, # k, nghìn, ngàn,
    tăng|lên giá, bảng giá, chi phí, miễn phí, bnhiu, phải trả, trả bao nhiêu, phát sinh, tính thêm,
    mắc lắm|quá|hông, đủ không, tính sao|thế_nào, giá cả, có giảm, gồm tiền,
    trọn gói
  much: bao nhiêu, =nhiêu
  place: >-
    địa chỉ, ở đâu, đường|quận|chỗ nào, chỉ đường, định vị, tầng, xe buýt, bản đồ, gần chợ|đâu|trường|bệnh_viện|ngã,
    google map, map, ggmap, vị trí, hẻm, số mấy, đi đường, khúc nào, mặt tiền, xa không, bến xe,
    cách bao xa
  contact: số điện thoại, sđt, hotline, zalo, website, email
  hours: >-
    mở|đóng cửa, làm việc, nghỉ trưa|lễ|tết, ngoài giờ, có làm|mở|nghỉ, làm tới|đến, mấy giờ nghỉ|mở|đóng|làm,
    giờ làm, mở không, nghỉ không, có trực
  facility: >-
    gửi|giữ|đậu|đỗ|để xe|ô_tô, thang máy, xe lăn, wifi, bảo hiểm, bhyt, thẻ, chuyển khoản, tiền mặt, momo, trả góp,
    thanh toán, hóa đơn, hoàn tiền, giấy tờ, căn cước, cccd, mang gì|theo, chuẩn bị, nhịn ăn, trang điểm, kết quả,
    hồ sơ, quy định|trình, chính sách, đặt cọc, bảo mật, đem gì|theo, cần mang|đem, quẹt thẻ, ngồi chờ, chỗ chờ
  profile: >-
    kinh nghiệm, giấy phép, bằng cấp, dịch vụ, chuyên về|khoa|môn, giỏi, đánh giá, lâu chưa, bao nhiêu năm,
    tốt nghiệp, nam hay nữ, tay nghề
  offer: mất|trong bao lâu, bao nhiêu|mấy phút, có nhận|hỗ_trợ, gồm những
  body: da, mặt, tai, mũi, họng, đầu, mắt, lưng, cổ, tay, chân, bụng, ngực, răng, tóc, móng, môi, má, trán, nách, gan, khớp
  symptom: >-
    bị, đau, nhức, ngứa, rát, sưng, nổi, mụn, mẩn, ho, sốt, nghẹt, sổ mũi, ù tai, rụng, bong tróc, thâm, nám, sẹo, nốt ruồi, chóng mặt,
    buồn nôn, tiêu chảy, phát ban, tàn nhang, mủ, khô, mất ngủ
  disease: >-
    bệnh, viêm, nấm, chàm, vảy nến, mề đay, dị ứng, zona, thủy đậu, ung thư, tiểu đường, huyết áp, ghẻ, hắc lào,
    lang ben, nhiễm trùng, mang thai, bầu, cho con bú, đột quỵ, xoang, cảm cúm, kích ứng, đẩy mụn
  drug: >-
    thuốc, kháng sinh, kem, liều, viên, retinol, tretinoin, isotretinoin, corticoid, paracetamol, panadol, vitamin,
    serum, bha, sữa rửa mặt, tác dụng phụ, kê đơn|toa, *cillin, *mycin, *cycline, *azole, adapalene, benzoyl, differin,
    klenzit, aha, niacinamide, mỹ phẩm,
    loratadin*, cetirizin*, fexofenadin*, telfast, clorpheniramin*, aerius, medrol, prednisolon*,
    acnotin, fucidin, gentrisone, eumovate, acyclovir, ibuprofen, efferalgan, hapacol, siro,
    vắc xin, tiêm phòng|ngừa, chích ngừa
  cure: bôi, thoa, xức, uống, đắp, chữa, kiêng, cách trị|chữa|điều_trị, tại nhà, mẹo, tự khỏi|hết, chăm sóc da
  advice: >-
    nên, phải làm sao|gì, làm sao hết|cho|đây|giờ, xử lý, có sao không, nguy hiểm, bình thường, đáng lo, lây,
    tại|vì sao, do đâu, nguyên nhân, dấu hiệu, triệu chứng, bị|bệnh|là|dùng gì, có phải, lời khuyên, chẩn đoán,
    có hại, ảnh hưởng, đáng ngại, xài gì, có hết, có khỏi, sao em|tôi|mình|bé|da hay|cứ|lại, có tự,
    có chữa
  person: >-
    nhân viên, nv, lễ tân, người thật|trực|phụ_trách|hỗ_trợ|tư_vấn, tư vấn viên, tổng đài, quản lý|lí, y tá,
    điều dưỡng, admin, cskh, chăm sóc khách hàng, ai đó|trực, con người, với|gặp người, kêu|gọi người, người khác
  talk: gặp, nói chuyện, trao đổi, kết nối, nối|chuyển máy, chuyển cho, chat, liên hệ, kêu, gọi
  callback: >-
    gọi lại, gọi|alo|điện cho tôi|mình|em|chị|anh, gọi điện lại|cho, gọi cho cô|chú|bác
  bot: bot, máy, robot, tự động, chatbot
  angry: ngu, vô dụng, bực, khiếu nại, phản ánh, phàn nàn, tệ quá
  you: bạn|em|đây|mày là, có phải
  social: >-
    cảm|cám ơn, thanks, tks, tạm biệt, bye, hẹn gặp lại, chúc, khỏe không, bai, bái bai, pp, đội ơn, đa tạ, biết ơn,
    vui vẻ, tốt lành, ngủ ngon, dễ thương, nhiệt tình, thank, thankiu, chào buổi, ăn cơm chưa,
    bạn|em tên gì, giỏi quá
  elsewhere: >-
    thời tiết, mưa, tin tức, nhạc, bài hát, phim, bóng đá, nấu, nhà hàng, khách sạn, máy bay, taxi, ngân hàng, vay,
    cổ phiếu, vàng, xăng, bitcoin, xổ số, báo thức, hẹn giờ, đếm ngược, đèn, quạt, rèm, âm lượng, điều hòa,
    máy lạnh, tivi, hút bụi, bật, tắt, nhiệt độ, độ sáng|ẩm, phòng ngủ|khách|tắm|bếp, nhà bếp, mua sắm, thiết bị,
    cảm biến, khóa, cửa sổ, du lịch, chế độ, kịch bản, ngữ cảnh, gara, garage, cổng,
    cửa trước|sau|chính|cuốn|ra_vào, danh sách mua, máy tính, loa, thú cưng, ổ cắm, công tắc, van, sân, vườn, màu,
    phần trăm, kích hoạt, bộ đếm, đồng hồ, tạm dừng, đặt bàn|vé|phòng|xe|đồ_ăn|hàng, =vé, bài văn, =pin, trận, luộc,
    cắt tóc, trà sữa, khí gas, ship, trời, nắng, tỷ giá, iphone, chuyện cười

# The sets that show a message to be about a clinic.
on_topic: [visit, booked, service, doctor, clinic, body, symptom, disease, drug, cure]

# Wording that points to an intent. Only such wording can take a patient out of a flow.
signs:
  new_booking:
    - "@book|hẹn ~2 @visit|@service|cho|giúp|@doctor"
    - "@want ~2 @service|@see|@book|@doctor"
    - "@see|@free"
  reschedule:
    - "@visit ~3 sang|qua ~1 @day|tháng"
    - "@move"
    - "@change|đẩy ~2 sang|qua|lên ~1 @day|@other|ngày"
    - "@change|@other + @visit|@booked"
    - "@absent|@cancel|@booked ~9 @other|sang"
    - "@cancel ~7 đặt_lại|đặt ~1 @day"
    - "@absent ~3 @day ~2 được không"
    - "@day ~3 @absent ~4 @day"
    - "@booked ~3 mà ~1 muốn"
  cancel:
    - không|khỏi ~1 khám|đến|tới|đi|qua|cần ~3 nữa
    - "@cancel"
    - "@remove + @visit|@book|@service|tên"
    - "@absent"
    - khi|lúc|bữa nào ~3 đặt|hẹn lại|sau
  my_bookings:
    - vẫn ~1 giữ|còn ~3 chứ|hả|không
    - "@book ~2 được|xong|thành_công chưa"
    - tôi|em|mình|chị|anh khám ~2 bác_sĩ_nào|bs_nào|ai|mấy_giờ
    - "@visit ~3 @my ~5 @when|chưa|còn|vẫn"
    - "@booked|@visit ~4 @when"
    - "@recall + @visit|@booked"
  price: ["@cost", "@service ~4 @much"]
  general_info: ["@place|@contact|@hours|@facility|@profile|@offer"]
  medical_question:
    - "@advice|@cure|@drug ~12 @symptom|@disease|@drug|@cure"
    - "@symptom|@disease|@drug|@cure ~20 @advice|@cure|@drug"
  human:
    - có ai ~2 không
    - "@talk|@want ~4 @person"
    - nhân_viên|lễ_tân|người_thật|tư_vấn_viên
    - "@callback"
    - "@angry + @bot"
    - khiếu nại
  smalltalk: ["@you ~2 @bot|người|ai", "@social"]
