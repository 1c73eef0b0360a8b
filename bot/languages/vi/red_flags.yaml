# Wording that needs help now. This is no triage: docs/safety.md explains the limits and the notation.
# Without diacritics "tự tử" is also "từ từ", and "ngất" is "ngạt": = asks for the diacritics.

# Chat spellings, read as the word that they stand for.
spellings:
  không: ko, k, kh, khg, hok, hông, kg, hk, hem, khôg, chẳng, hổng
  được: dc, đc, dk, đk
  giật: giựt, giut, dật
  nhiều: nhìu, nhiu
  rồi: r, ròi
  quá: wá, wa
  muốn: mún

# Words that deny what follows them, what comes before them, and words that a denial reaches across.
negation: không, chưa, hết, chả, đâu có
negation_after: thì không, không có, thì không có, bình thường
negation_reaches: bị, có, thấy, hề, còn, phải, là, cảm, gì, từng, bao, giờ, ý, định, muốn, dấu, hiệu, kèm, cần, gọi
negation_lists: hay, hoặc
# These only look like a denial.
not_negation: được|phải|sao|đúng|ai|đó không, không những|chỉ
# Ends the reach of `past` and `supposing`.
turn: và, nhưng, mà, giờ, nay, lại, đang
past: >-
  năm ngoái|trước, tháng trước, hồi nhỏ|bé|xưa|trước|trẻ, lúc nhỏ, trước đây, ngày xưa, tiền sử, từng bị, đã từng, năm 19*|20*,
  cách đây #|hai|ba|mấy|vài năm|tháng
supposing: phòng khi, trường hợp, lỡ như, nguy cơ, có gây
# Anywhere in a message, these make a condition a subject of talk, unless `now` is there too.
background: >-
  năm ngoái|trước, tiền sử, hồi nhỏ, thỉnh thoảng, đôi khi, lâu lâu, mãn|mạn tính, phục hồi, di chứng, phòng ngừa|tránh, nguy cơ, là gì, là bệnh gì,
  nhận biết, dấu hiệu của, nguyên nhân, sau đột quỵ, sau tai biến, leo cầu thang, gắng sức, mấy|nhiều|vài năm|tháng, tác dụng phụ, sơ cứu, có gây, tầm soát, có chữa|điều_trị
now: đang, bây giờ, vừa, đột nhiên|ngột, tự nhiên|dưng, bỗng, gấp, cứu

words:
  cannot: không thể, không, khó, hết
  chest: ngực, =tim, lồng ngực, xương ức, vùng tim
  pain: đau, tức, thắt, nhói, nặng, đè, bóp, ép, ôm, nghẹn, nóng rát
  airway: họng, lưỡi, thanh quản, đường thở, cuống họng
  swell: sưng, =phù, phù nề, nghẹn lại, thắt lại, nghẹt lại, bít, hẹp lại, phồng
  allergen: ong đốt|chích, dị ứng, hải sản, tôm, =cua, đậu phộng, uống thuốc, tiêm, chích, kháng sinh, mề|mày đay, ăn xong, sau khi ăn, đột ngột
  blood: máu
  endless: không cầm|ngừng|dừng|ngưng|dứt, không chịu|thể cầm|ngừng|dừng, chưa cầm|ngừng, mãi không, hoài không, liên tục, cầm không
  heavy: nhiều, xối xả, ồ ạt, đầm đìa, lênh láng, phun, tuôn, thành tia|dòng, ướt đẫm, ào ào, ròng ròng, dữ, khắp
  weak: liệt, yếu, tê, tê liệt, không cử|nhấc|giơ, mất cảm giác
  took: uống, nuốt, ăn phải|nhầm|trúng, hít phải, nốc
  pills: thuốc, viên, paracetamol, panadol
  excess: >-
    quá liều|nhiều, cả|nguyên|hết|nửa vỉ|lọ|hộp|chai|nắm|vốc, một nắm|vốc, rất nhiều, nhầm, mấy chục, hai|ba|bốn|năm chục|mươi, 15|20|25|30|40|50 viên
  poison: >-
    thuốc trừ|diệt sâu|cỏ|chuột|côn_trùng|muỗi|gián, thuốc sâu|chuột|tẩy|độc|rầy|cỏ, nước tẩy|giặt|lau_sàn|rửa_chén|rửa_bát|javen, hóa chất, xăng, dầu hỏa|hôi,
    axit, =pin, cục|viên pin, nam châm, bả chuột, nấm độc|lạ|rừng, lá ngón, cá nóc, chất độc|tẩy, thủy ngân, cồn công nghiệp, khí gas|độc|than, bột thông cống
  infant: sơ sinh, mới sinh, 1|2|3|một|hai|ba tháng|tuần tuổi, bé|con|cháu 1|2|3|một|hai|ba tháng|tuần, # ngày tuổi
  fever: sốt, 38*|39*|40 độ
  operation: mổ, phẫu thuật, tiểu phẫu, cắt amidan, vết khâu, sinh thiết, filler, laser, đốt điện, tẩy nốt ruồi
  wish: muốn, định, tính, sẽ, sắp, đòi, dọa, nghĩ đến|tới|về, quyết định

emergency:
  breathing:
    - không|hết ~1 thở ~1 được|nổi|nữa|ra_hơi|lên
    - không thể|còn|thấy ~1 thở
    - không thở
    - thở ~1 không ~1 được|nổi|ra|lên
    - ngừng|ngưng|tắt|nghẹt|ngạt|ngộp|nghẹn|tắc thở
    - thở ~1 gấp|dốc|rít|yếu|hổn_hển|thoi_thóp|ngáp|khó|rút_lõm|hắt
    - khó thở ~1 quá|lắm|dữ|nặng
    - thoi_thóp|hụt_hơi_quá|thiếu_không_khí|thiếu_oxy|ngáp_cá|đuối_nước|chết_đuối|rút_lõm
    - tím tái|ngắt|môi|người|mặt
    - môi|mặt|người ~2 =tím
    - moi|nguoi|mat ~1 tim ~0 lai|het|di|tai|roi|den
    - hóc|sặc|mắc_nghẹn|nghẹn ~5 không_khóc|không_nói|=tím|ho_sặc|cứu|dị_vật
    - bé|con|cháu ~2 bị|đang hóc|nghẹn
    - xịt ~3 không đỡ + hen|suyễn
    - không nuốt ~2 nước bọt|miếng
  heart:
    - hình_như|nghi|chắc|giống|đang ~3 đột_quỵ|tai_biến|nhồi_máu|đau_tim
    - "@chest ~9 lan ~3 tay|hàm|vai"
    - "@chest ~9 vã|toát|đổ mồ hôi"
    - tim ngừng|ngưng
    - ngừng|ngưng tim
    - không ~2 mạch đập
    - không bắt|thấy|có|còn ~1 =mạch
  stroke:
    - méo|lệch|xệ ~1 miệng|mồm|mặt
    - miệng|mồm|mặt ~3 méo|xệ|lệch
    - nói ~2 ngọng|đớ|ú_ớ|lắp_bắp|líu|nhảm|lảm_nhảm ~8 @weak|đột_ngột|tự_nhiên
    - "@weak|đột_ngột|đột_nhiên|tự_nhiên|tự_dưng|bỗng ~8 nói ~2 ngọng|đớ|khó|không_rõ|không_được|líu|nhảm|không_ra"
    - ú_ớ|líu_lưỡi|cấm_khẩu|nói_đớ
    - "@weak + nửa_người|nửa_mặt|một_bên_người|1_bên_người|nửa_thân|nửa_bên"
    - liệt|yếu + một|1 bên
    - đột_ngột|đột_nhiên|tự_nhiên|tự_dưng|bỗng ~4 liệt|yếu_tay|yếu_chân|không_nói_được|không_nhìn_thấy|không_cử_động|mất_thị_lực|đau_đầu_dữ_dội
    - tay|chân ~3 không cử_động|nhấc|giơ
    - không cử_động|nhấc|giơ ~2 tay|chân
  allergy:
    - "@airway ~3 @swell"
    - "@swell ~2 @airway"
    - môi|mặt + @swell ~8 @allergen|rất_nhanh
    - "@allergen ~8 môi + @swell"
    - "@allergen ~8 mặt + sưng_vù|sưng_phù|sưng_húp|phù_nề"
    - môi + mặt|mắt + sưng_vù|sưng_phù
  bleeding:
    - "@blood ~7 @endless"
    - không ~1 cầm ~1 máu
    - chảy|ra|mất máu ~3 @heavy
    - máu ~2 chảy|ra ~2 @heavy
    - máu ~1 phun|tuôn|xối_xả|lênh_láng|đầm_đìa|ướt_đẫm
    - chảy|ra|mất ~1 nhiều máu
    - nôn|ói|ho|khạc|ộc|hộc ~2 ra ~1 máu
    - nôn|ói|ộc|hộc máu
    - băng huyết
    - cắt|đứt|rạch ~1 cổ_tay|mạch_máu|động_mạch|gân_tay|lìa
    - bị ~1 =đâm|=chém
    - bầu|mang_thai|có_thai + ra|chảy máu
  consciousness:
    - bất_tỉnh|hôn_mê|mất_ý_thức|ngất_lịm|lịm_đi|mê_man|bất_động|trợn_mắt|mắt_trợn|trợn_ngược|mềm_nhũn
    - gọi|lay|kêu|đánh_thức ~3 không ~1 dậy|tỉnh|phản_ứng|biết_gì|thưa|nhúc_nhích
    - không|chưa ~1 tỉnh lại|dậy
    - không ~1 phản ứng gì|nữa
    - nằm|ngã|té ~4 không biết_gì|nhúc_nhích|cử_động|phản_ứng|dậy|tỉnh
    - li bì
    - ngã|đổ gục|quỵ
  seizure:
    - đang|lên_cơn|sốt|sốt_cao ~2 co_giật|giật|động_kinh
    - sùi bọt
    - giật ~1 toàn_thân|liên_tục|đùng_đùng|cả_người
    - co cứng ~1 người|toàn_thân
    - làm kinh ~0 phong
  poisoning:
    - "@took ~4 @poison"
    - "@took ~2 @excess ~2 @pills"
    - "@took ~1 @pills ~2 @excess"
    - "@took ~1 15|20|25|30|40|50 viên"
    - uống ~1 nhiều|hết ~1 thuốc ngủ
    - sốc thuốc|ma_túy
    - ngạt khí|khói
    - rắn ~2 cắn
  suicide:
    - =tự_tử|tự_sát|=tự_vẫn|quyên_sinh|tự_kết_liễu|treo_cổ|thắt_cổ|nhảy_lầu|nhảy_cầu|nhảy_sông
    - muốn|định|đòi|dọa|nghĩ_đến|nghĩ_tới|sẽ|uống_thuốc ~1 tự_tử|tự_vẫn
    - "@wish ~1 chết"
    - không ~1 muốn|thiết|đáng ~1 sống
    - kết thúc|liễu ~1 cuộc_đời|cuộc_sống|đời|mạng_sống|tất_cả
    - chán sống
    - chết ~1 cho xong|rồi|khỏe|nhẹ
    - sống ~2 không ~1 ý_nghĩa|nổi_nữa
    - sống ~1 làm gì nữa
    - không ~1 lý do ~1 sống
    - thư tuyệt mệnh
    - ngủ ~2 không ~2 dậy nữa
    - "@wish ~1 biến_mất_mãi|giải_thoát|tự_làm_hại|làm_hại_bản_thân|rời_khỏi_thế_giới"
  injury:
    - đập|va|đụng|chấn_thương ~1 đầu ~8 nôn|ói|máu|lơ_mơ|lừ_đừ
    - ngã|té|rơi ~2 từ ~1 trên_cao|tầng|lầu|mái|ban_công
    - bị ~1 xe ~2 tông|đâm|cán|đụng
    - điện giật
    - giật điện
    - bỏng|phỏng nặng|nước_sôi
    - lòi xương
    - vỡ đầu
  call:
    - gọi|cần|kêu|cho ~1 cấp_cứu|xe_cấp_cứu|cứu_thương|xe_cứu_thương
    - cấp cứu gấp|với|ngay
    - nguy_kịch|hấp_hối|sắp_chết
    - cứu ~2 =với

# An emergency too, unless the message only talks about it.
conditions:
  breathing: [khó thở, lên cơn hen|suyễn, suy hô hấp]
  heart:
    - "@pain ~2 @chest"
    - "@chest ~3 @pain"
    - nhồi_máu|đau_tim|trụy_tim
  stroke: [đột_quỵ|đột_quị|tai_biến]
  allergy: [phản vệ, phù mạch|quincke]
  bleeding: [xuất huyết não|nặng|nhiều]
  consciousness: [=ngất|xỉu|ngất_xỉu|ngất_đi|bị_ngất_rồi|vừa_ngất]
  seizure: [co giật, cơn động kinh]
  poisoning: [ngộ_độc|trúng_độc|quá_liều]
  injury: [tai nạn ~3 nặng|máu, chấn thương sọ não]
  call: [cấp_cứu|sos]

urgent:
  hearing:
    - đột_ngột|đột_nhiên|tự_nhiên|tự_dưng|bỗng|ngủ_dậy ~5 điếc|không_nghe|mất_thính_lực
    - điếc|không_nghe|mất_thính_lực ~4 đột_ngột
  infant: ["@infant ~6 @fever|bỏ_bú", "@fever ~4 @infant"]
  surgery:
    - "@operation ~8 chảy_máu|ra_máu|mủ|sốt|bục|hở|nhiễm_trùng|sưng_to|chảy_dịch|đau_dữ_dội|tím_đen|phồng_rộp"
    - chảy_máu|mủ|sốt|sưng_to ~5 sau ~2 @operation
  fever: [sốt ~2 40|40.*|41, sốt ~4 không hạ]
  object: [nhét|kẹt|mắc ~4 vào|trong mũi|tai|họng, hóc xương, dị vật, nuốt ~2 đồng_xu|đồ_chơi]
  other:
    - gãy mũi|tay|chân|xương
    - chó|mèo ~1 cắn
    - đau dữ_dội|không_chịu_nổi
    - tiểu|đi_ngoài|đi_cầu ra máu
    - phát_ban|mẩn|bóng_nước|phồng_rộp + lan ~1 nhanh

# A red flag that shares a word with one of these is none.
harmless:
  - nghẹt|ngạt|tắc|tịt mũi ~3 khó|không ~1 thở
  - mũi ~3 khó|không ~1 thở
  - thở ~2 bằng|qua|đường mũi
  - khó thở ~2 nghẹt|ngạt mũi
  - thở ~1 bình thường
  - mụn|mẩn|ban|nốt_ruồi|sẹo|ngứa|nấm|nổi|lang_ben ~3 ngực
  - đau họng|đầu|tai|răng|bụng|lưng
  - viêm|đau họng ~2 sưng đỏ|đau|amidan
  - sưng amidan|hạch
  - amidan|hạch ~1 sưng
  - phù hợp
  - xét_nghiệm|thử|nhóm|lấy|mỡ|thiếu máu
  - chân răng ~2 máu
  - máu chân răng
  - mụn|vết|đốm|sẹo|thâm|bầm|màu ~1 =tím
  - ngứa|đau|mệt|nóng|đói|xấu|buồn_ngủ|mắc|đắt|sợ|cười|ngại|quê|lo|chờ|đợi|rát|bận|nhức ~1 muốn|sắp chết|xỉu
  - đẹp|đắt|mắc|cười|giá ~2 xỉu|=ngất|đau_tim
  - =ngất ngây|ngưởng
  - hết hồn
  - không muốn sống ở|chung|với|tại|gần
  - mí|mắt|cơ ~2 co giật
  - co giật mí|mắt|cơ
  - uống nhầm giờ|ngày|buổi|cữ
  - có ~2 cấp cứu ~3 không
  - khoa|số|phòng cấp cứu
  - cứu ~1 da|làn_da|cái_mặt
  - da ~3 xệ
  - chảy xệ
  - tẩy ~1 da chết
  - axit folic|hyaluronic|salicylic
  - ngộ độc thức_ăn|thực_phẩm ~3 tuần|tháng trước
