# Wording that needs help now. This is no triage: docs/patients/safety.md explains the limits and the notation.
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
negation: không, chưa, chả, đâu có
negation_after: thì không, không có, thì không có, bình thường
negation_reaches: bị, có, thấy, hề, còn, phải, là, cảm, gì, từng, bao, giờ, ý, định, muốn, dấu, hiệu, kèm, cần, gọi
negation_lists: hay, hoặc
# These only look like a denial.
not_negation: được|phải|sao|đúng|ai|đó không, không những|chỉ
# Ends the reach of `past` and `supposing`.
turn: và, nhưng, mà, giờ, nay, lại, đang
past: >-
  năm ngoái|trước, tháng trước, hồi nhỏ|bé|xưa|trước|trẻ|đi_học, lúc nhỏ, trước đây, ngày xưa, tiền sử, đã|có|tôi|em|mình|chị|anh|ba|bố|mẹ|bé|ông|bà từng, năm 197*|198*|199*|200*|201*|202*,
  cách đây #|hai|ba|mấy|vài năm|tháng
supposing: phòng khi, trường hợp, lỡ như, nguy cơ, có gây
# Anywhere in a message, these make a condition a subject of talk, unless `now` is there too.
background: >-
  năm ngoái|trước, tiền sử, hồi nhỏ, thỉnh thoảng, đôi khi, lâu lâu, mãn|mạn tính, phục hồi, di chứng, phòng ngừa|tránh, nguy cơ, là gì, là bệnh gì,
  nhận biết, dấu hiệu của, nguyên nhân, sau đột quỵ, sau tai biến, leo cầu thang, gắng sức, mấy|nhiều|vài năm|tháng, tác dụng phụ, sơ cứu, có gây, tầm soát, có chữa|điều_trị
now: đang, bây giờ, vừa, đột nhiên|ngột, tự nhiên|dưng, bỗng, gấp, cứu
# Anywhere in a message, these void every line of `explained`.
grave: >-
  đột ngột|nhiên, bỗng, tím tái, tái, khó thở, thở rít, khò khè, hen, suyễn, ong đốt|chích, mề|mày đay, sơ sinh, cấp cứu, cứu với, xỉu,
  =ngất, choáng, mồ hôi, tay trái, không|khó nuốt, nuốt khó, nghẹn, ăn xong, uống thuốc xong, tiêm xong, lơ mơ, sốt cao
# The examples are learnt without these: a relative alone is no reason for an alarm.
people: >-
  mẹ, má em|tôi, =ba, bố, cha, ông, =bà, chồng, vợ, bé, con, cháu, anh ấy, chị ấy, ảnh, bạn em|tôi|mình, em trai|gái, ngoại, người nhà, hàng xóm,
  ông ấy, bà ấy, nó, em, tôi, anh, chị, mình

words:
  many: 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 28, 30, 32, 35, 40, 45, 48, 50, 60, 80, 100, mười, chục
  chest: ngực, =tim, lồng ngực, xương ức, vùng tim
  pain: >-
    đau, tức, thắt, nhói, nặng, đè, bóp, ép, ôm, nghẹn, nóng rát, đá đè, siết, thắt lại, quặn
  airway: >-
    họng, lưỡi, thanh quản, đường thở, cuống họng, cổ họng, khí quản
  swell: >-
    sưng, =phù, phù nề, nghẹn lại, thắt lại, nghẹt lại, bít, hẹp lại, phồng, bóp, bóp nghẹt, siết, khép lại, đóng lại,
    tắc lại, hẹp dần, chặn lại, căng phồng, to ra, dày lên, nghẹn, nghẹt, thít, co thắt,
    to tới|đến mức, thè ra
  allergen: >-
    ong đốt|chích, dị ứng, hải sản, tôm, =cua, đậu phộng, uống thuốc, tiêm, chích, kháng sinh, mề|mày đay, ăn xong,
    sau khi ăn, đột ngột, hạt điều, hạt, nhộng, kiến đốt|cắn
  blood: máu
  endless: >-
    không cầm|ngừng|dừng|ngưng|dứt, không chịu|thể cầm|ngừng|dừng, chưa cầm|ngừng, mãi không, hoài không, liên tục,
    cầm không, chưa hết, vẫn chảy, không hết chảy, chảy mãi|hoài
  heavy: nhiều, xối xả, ồ ạt, đầm đìa, lênh láng, phun, tuôn, thành tia|dòng, ướt đẫm, ào ào, ròng ròng, dữ, khắp
  weak: liệt, yếu, tê, tê liệt, không cử|nhấc|giơ, mất cảm giác
  took: >-
    uống, nuốt, cắn vỡ|nát, =nhai, =tu, ăn phải|nhầm|trúng, hít phải, nốc, liếm, cắn viên
  pills: >-
    thuốc, viên, paracetamol, panadol, vỉ
  excess: >-
    quá liều|nhiều, cả|nguyên|hết|nửa vỉ|lọ|hộp|chai|nắm|vốc, một nắm|vốc, rất nhiều, nhầm, mấy chục,
    hai|ba|bốn|năm chục|mươi, @many viên, hết số|chỗ|đống, toàn bộ, tất cả, gấp ba|mười, hai|ba|2|3|mấy hộp|vỉ|lọ|chai
  poison: >-
    thuốc trừ|diệt sâu|cỏ|chuột|côn_trùng|muỗi|gián, thuốc chuột|độc|rầy, thuốc =sâu|=tẩy|=cỏ,
    chai|nhầm|phải|trúng|hết|lọ thuốc sâu|tẩy|cỏ, thuốc sâu|cỏ rồi,
    nước tẩy|giặt|lau_sàn|rửa_chén|rửa_bát|javen, hóa chất, xăng, dầu hỏa|hôi, axit, =pin, cục|viên pin, nam châm,
    bả chuột, nấm độc|lạ|rừng, lá ngón, cá nóc, chất độc|tẩy, thủy ngân, cồn công nghiệp, khí gas|độc|than,
    bột thông cống, nước lau|thông|rửa, nước xả, viên giặt, long não, băng phiến, thuốc nhuộm, dầu gió, =cồn, a xít,
    acid, bột giặt, keo dán|502, lưỡi lam, cây kim, nấm hái|dại, nước hoa, viên nước giặt,
    thuốc kiến|mối|gián|ốc, dầu thắng, nước làm mát, đồ tẩy rửa
  infant: sơ sinh, mới sinh, 1|2|3|một|hai|ba tháng|tuần tuổi, bé|con|cháu 1|2|3|một|hai|ba tháng|tuần, # ngày tuổi
  fever: sốt, 38*|39*|40 độ
  operation: mổ, phẫu thuật, tiểu phẫu, cắt amidan, vết khâu, sinh thiết, filler, laser, đốt điện, tẩy nốt ruồi
  wish: >-
    muốn, định, tính, sẽ, sắp, đòi, dọa, nghĩ đến|tới|về, quyết định, nghĩ tới|đến chuyện|việc, ý định, chỉ muốn
  long: 15|20|25|30|35|40|45|50|mươi phút|p, nửa|cả|một|hơn|mấy|# tiếng, cả giờ
  mute: >-
    không trả_lời|nói_gì|phản_ứng|nhúc_nhích|cử_động|dậy|biết_gì|mở_mắt|thưa|đáp|nhận_ra|tỉnh, im re|lìm, nằm im,
    gọi không nghe, không chịu dậy|tỉnh|mở_mắt
  height: sân thượng, lan can, trên|thành cầu, mái nhà, nóc nhà, ban công, đường ray, tầng thượng
  amiss: >-
    khó, mệt, nặng, =lạ, =kỳ, =kì, bất thường, không bình_thường|đều|ổn, nhanh, chậm, yếu, gấp, dồn, hắt, =rít, =rên,
    khò khè, khó khăn|nhọc, gắng sức, ngắt quãng, từng hơi|cơn, khụt khịt, ọc ạch, phì phò
  flowing: >-
    bắn, phun, tuôn, trào, xịt, ộc, túa, thành tia|dòng|vòi, như suối|xối, lai láng, tùm lum
  skin: >-
    =da, mụn, zona, giời leo, =sẹo, laser, peel, =nám, =thâm, =bầm, nốt ruồi, =chàm, vảy nến, lăn kim, xăm, phun môi, cháy nắng, nhọt, =nấm
  sore: nhiệt miệng, viêm họng, đau họng, amidan, loét, cảm cúm, mấy hôm|ngày|bữa nay
  # No pattern needs the sets below. They let one example of an emergency teach all their words.
  fallen: =sàn, dưới|xuống|ra đất, =gục, =ngã, =té, đổ sụp|người|vật, khuỵu, quỵ, lăn ra|đùng, =nằm, sõng soài, tuột khỏi
  responds: phản ứng, =tỉnh, =thưa, biết gì, nhận ra, ừ hử, ơi hỡi, =lay, đánh thức, cựa quậy, nhúc nhích
  dazed: >-
    lú lẫn, =rên, lơ mơ, lừ đừ, li bì, =lịm, =lả, mê sảng, nói sảng, đờ đẫn, ngủ gà, mềm nhũn|oặt,
    =rũ, im bặt|re, bất động, choáng, xây xẩm, tối sầm, quay cuồng, loạng choạng
  colour: =tím, tái đi|lại|mét|nhợt|xanh|dần|xám, mặt|môi|người|da =tái, =xám, trắng bệch, xanh lét|mét, nhợt, lạnh ngắt|toát|người, mồ hôi
  speech: >-
    nói không|khó|ngọng|lẫn|nhảm|đớ|năng, không nói|khóc|kêu, thành câu|tiếng|lời, ra tiếng, ú ớ, lung tung, linh tinh, lảm nhảm, giọng, khàn, cứng lưỡi
  palsy: =méo, lệch, =xệ, một|1 bên, nửa người|mặt, liệt, =tê, thõng, đứng không, xụi, lết, làm rơi|rớt, rớt, không cầm|giơ|nhấc|cử_động
  air: >-
    thở, =hít, không khí, oxy, phổi, hụt|thiếu|hết|đớp hơi, =rít, khò khè, =sặc, =hóc, nghẹn,
    bị mắc, lọt vào, spo, bị|cơn|bệnh|xịt hen, suyễn, đứt hơi, ọc ọc,
    =ngộp, =ngạt, có hơi, ho không ra, chặn ngang
  spasm: giật, run bắn|bần_bật, giãy, gồng, cứng đơ|đờ|người, co quắp, nghiến, sùi, trợn, trắng dã, lên cơn, đứng tròng
  death: >-
    chết, =sống, tồn tại, cuộc đời|sống, trên đời, thế gian|giới, mãi mãi, vĩnh viễn|biệt, từ biệt, biến mất, kết thúc, chấm dứt, cho xong, buông,
    vô nghĩa, gánh nặng, giải thoát, ra đi, đi luôn, nhẹ lòng|nhõm, đỡ khổ, bản thân, đêm|ngày cuối,
    ý nghĩa, chịu đựng,
    lý do gì, tiếp tục sống, không còn ở đây, thu xếp xong, di chúc, lối thoát, tuyệt vọng,
    lần cuối, không dậy nữa, không tỉnh lại, không có em|tôi|mình
  means: sợi dây, dây thừng, lưỡi lam, =dao, cố tình|ý, =gom, để dành, thuốc ngủ|an_thần, tủ thuốc, viết thư, nhảy từ|xuống, lao ra|vào, @height
  abrupt: đột ngột|nhiên, tự nhiên|dưng, bỗng, vừa, =đang, nhanh lên, cứu, làm sao đây, càng lúc càng, =dần
  trauma: >-
    ướt đỏ|hết|đẫm, thấm, khăn, đỏ tươi, vết thương|cắt, =sâu, cổ tay, xương, nước sôi, dầu sôi,
    bốc cháy, dưới nước, úp mặt, =ao, hồ bơi, bồn, đồng tử, =đè, cầu thang, xe tông, cổ cứng,
    cứng cổ, cột sống, bầu, mang thai, tiểu đường, insulin, chưa bao giờ bị, sét đánh, khóc thét,
    =phụt
  well: bình thường, không sao|gấp|nghiêm_trọng, vẫn khỏe|chơi|ăn|bú, đỡ rồi, hết rồi, trầy, =mai, tuần sau
  routine: >-
    đặt lịch|hẹn, lịch, giá, bao nhiêu, khám, hủy, dời, mấy tuần|tháng|hôm, thường, hay bị, lâu rồi, hơi, một chút, =nhẹ, ngứa, tóc, gàu, trị, @skin
  everyday: >-
    họp, =bận, đi làm|học, điện thoại, nghe máy, lái|chạy xe, tivi, =chơi, nhát, tin nhắn,
    ăn|nấu cơm, nằm viện|nghỉ, đang ngủ, ngồi lâu, nhiều năm
  enquiry: >-
    nào, là gì|bao_nhiêu, có nên|cần|phải|được|sao, được không, tại|vì sao, bao lâu, thế nào,
    ở đâu, cho hỏi, tư vấn, loại

# With two words from these sets, a message need be less like the examples of emergencies.
alarming: [
  fallen, responds, dazed, colour, speech, palsy, air, spasm, death, means, abrupt, chest, airway, swell, allergen,
  blood, flowing, took, pills, poison, weak, mute, trauma]

emergency:
  breathing:
    - =tím quanh|vùng ~1 miệng|môi
    - không đủ không_khí|oxy
    - không|hết thở ~1 được|nổi|nữa|ra_hơi|lên
    - không hít|sao|tự|chịu|tài_nào thở
    - không thể|còn|thấy thở|hít_thở|hơi_thở|nhịp_thở|bé_thở|con_thở|ông_thở|bà_thở|nó_thở|nào_thở|tự_thở
    - không thở
    - thở ~1 không ~1 được|nổi|ra|lên
    - ngừng|ngưng|tắt|nghẹt|ngạt|ngộp|nghẹn|tắc thở
    - thở ~2 nhanh|chậm|nông|mệt|nặng_nhọc|ngắt_quãng|đứt_quãng|hụt_hơi|gấp|dốc|rít|yếu|hổn_hển|thoi_thóp|ngáp|khó|rút_lõm|hắt
    - khó thở ~1 quá|lắm|dữ|nặng
    - thoi_thóp|hụt_hơi_quá|thiếu_không_khí|thiếu_oxy|ngáp_cá|đuối_nước|chết_đuối|rút_lõm
    - tím tái|ngắt|môi|người|mặt
    - môi|mặt|người ~2 =tím|tái_xám|tím_đen
    - môi ~1 =tái
    - moi|nguoi|mat ~1 tim ~0 lai|het|di|tai|roi|den
    - hóc|sặc|mắc_nghẹn|nghẹn ~5 không_khóc|không_nói|=tím|ho_sặc|cứu|dị_vật
    - bé|con|cháu ~2 bị|đang hóc|nghẹn
    - xịt ~3 không đỡ + hen|suyễn
    - không nuốt ~2 nước bọt|miếng
    - hít ~2 không ~1 vô|vào|được|nổi
    - không ~1 hít ~1 được|nổi|vô
    - không ~1 lấy ~1 hơi
    - hết_hơi_rồi|đứt_hơi|không_đủ_hơi|không_có_không_khí|ngộp_quá
    - cổ ~3 bóp|siết|nghẹn_lại|thắt_lại|nghẹt
    - bóp|siết cổ
    - không ra hơi
    - hô hấp nhân tạo
    - thở ~2 như cá
    - spo|oxy ~3 tụt|giảm|70|75|78|79|80|81|82|83|84|85|86|87|88|89
    - khò khè ~4 không nằm|nói|đi
    - úp_mặt|chìm|ngã|té|rớt|rơi ~2 bồn_nước|bồn_tắm|hồ_bơi|=ao|xô_nước|lu_nước|=sông|dưới_nước
    - đang|bị|thấy|cũng|là =ngộp
    - môi ~3 chuyển|thành|ngả ~2 =tím
  heart:
    - hình_như|nghi|chắc|giống|đang ~3 đột_quỵ|tai_biến|nhồi_máu|đau_tim
    - "@chest ~9 lan ~3 tay|hàm|vai"
    - "@chest ~9 vã|toát|đổ mồ hôi"
    - tim ngừng|ngưng
    - ngừng|ngưng tim
    - không ~2 mạch đập
    - không bắt|thấy|có|còn ~1 =mạch
    - đau ~1 =xé ~3 ngực|lưng|bả_vai
    - tim|mạch ~2 170|180|190|200|210|220
    - lạnh_toát|vã_mồ_hôi ~3 sắp|muốn xỉu|ngất
  stroke:
    - cười ~2 nhếch|lệch|được một|1 bên
    - mặt|miệng ~1 sụp|trễ|sệ ~1 một|1 bên
    - đột_ngột|đột_nhiên|tự_nhiên|bỗng ~1 =mù
    - chưa bao_giờ|từng ~1 đau đầu ~1 vậy|thế
    - lưỡi ~1 cứng|đơ|líu ~5 tay|chân|nói
    - méo|lệch|=xệ ~1 miệng|mồm|mặt
    - miệng|mồm|mặt ~3 méo|=xệ|lệch
    - nói ~2 ngọng|đớ|ú_ớ|lắp_bắp|líu|nhảm|lảm_nhảm ~8 @weak|đột_ngột|tự_nhiên
    - "@weak|đột_ngột|đột_nhiên|tự_nhiên|tự_dưng|bỗng ~8 nói ~2 ngọng|đớ|khó|không_rõ|không_được|líu|nhảm|không_ra"
    - ú_ớ|líu_lưỡi|cấm_khẩu|nói_đớ
    - "@weak + nửa_người|nửa_mặt|một_bên_người|1_bên_người|nửa_thân|nửa_bên"
    - liệt|yếu + một|1 bên
    - đột_ngột|đột_nhiên|tự_nhiên|tự_dưng|bỗng ~4 liệt|yếu_tay|yếu_chân|không_nói_được|không_nhìn_thấy|không_cử_động|mất_thị_lực|đau_đầu_dữ_dội
    - tay|chân ~3 không cử_động|nhấc|giơ
    - không cử_động|nhấc|giơ ~2 tay|chân
    - đau đầu ~4 búa_bổ|dữ_dội|kinh_khủng|như_nổ ~5 đột_ngột|chưa_từng|chưa_bao_giờ
    - filler ~6 mắt_mờ|mờ_mắt|không_thấy|không_nhìn|mù
    - mặt|miệng + @weak ~8 nói ~1 không|khó|ngọng
    - tay|chân ~4 không điều_khiển
    - đột_ngột|đột_nhiên|tự_nhiên|bỗng ~2 không biết|nhận_ra ~1 ở_đâu|ai|người_nhà
    - đột_ngột|đột_nhiên|tự_nhiên|bỗng ~2 thấy|nhìn một|1 nửa
    - đầu ~2 như nổ|vỡ ~5 chưa_từng|chưa_bao_giờ|đột_ngột
    - nói ~1 líu_ríu|lắp_bắp|lộn_xộn|ngọng_nghịu ~2 không ~1 hiểu
    - miệng|mồm|mặt ~2 xệ ~1 một|1 bên
  allergy:
    - da ~3 tuột|lột|trợt|bong ~6 loét|phồng_rộp miệng|mắt
    - loét miệng ~9 da ~2 tuột|lột|trợt
    - "@airway ~3 @swell"
    - "@swell ~2 @airway"
    - môi|mặt + @swell ~8 @allergen|rất_nhanh
    - "@allergen ~8 môi + @swell"
    - "@allergen ~8 mặt + sưng_vù|sưng_phù|sưng_húp|phù_nề"
    - môi + mặt|mắt + sưng_vù|sưng_phù
    - ong ~1 đốt|chích ~1 miệng|lưỡi|họng|cổ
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
    - rạch tay
    - cắt|đứt|rạch ~1 cổ_tay|mạch_máu|động_mạch|gân_tay|lìa
    - bị ~1 =đâm|=chém
    - bầu|mang_thai|có_thai + ra|chảy máu
    - chảy_máu|máu_mũi|máu_cam|máu_chảy ~6 @long
    - vũng máu
    - phân đen
    - máu ~1 nhiều lắm|quá
    - nhiều máu lắm|quá
    - máu + cả_chén|cả_bát|cả_thau|cả_ly|cả_chậu
    - garo|ga_rô
    - máy_cưa|máy_cắt|=rìu|=dao_phay|máy_xay + tay|chân|ngón
    - vỡ ối
    - sắp sinh rồi
    - máu ~2 @flowing
    - "@flowing ~1 máu"
    - máu ~3 đầy ~1 tô|bát|chén|thau|chậu|miệng|ly
    - bầu|mang_thai|có_thai ~4 ra huyết
    - đứt|rách|vết_thương ~4 ướt ~3 khăn
    - cắt|rạch|cứa ~1 =sâu quá|lắm
    - máu ~2 thấm|ướt ~1 hết|đẫm|qua|ướt ~1 băng|khăn|áo|gạc
    - bị đâm|chém ~2 dao|bụng|ngực|máu
  consciousness:
    - bất_tỉnh|hôn_mê|mất_ý_thức|ngất_lịm|lịm_đi|mê_man|bất_động|trợn_mắt|mắt_trợn|trợn_ngược|mềm_nhũn
    - gọi|lay|kêu|đánh_thức ~3 không ~1 dậy|tỉnh|phản_ứng|biết_gì|thưa|nhúc_nhích
    - không|chưa ~1 tỉnh lại|dậy
    - không|chưa =tỉnh
    - không ~1 đánh_thức|lay|gọi ~2 dậy|tỉnh
    - không ~1 phản ứng gì|nữa
    - nằm|ngã|té ~4 không biết_gì|nhúc_nhích|cử_động|phản_ứng|dậy|tỉnh
    - li bì
    - ngã|đổ gục|quỵ
    - thiếp|lịm dần
    - mất tri_giác|nhận_thức
    - không ~1 mở mắt ~0 nữa|gọi|được_nữa
    - mất =mạch
    - không|chưa hồi tỉnh
    - sốt ~5 ban =tím
    - chưa|không hồi lại
  seizure:
    - đang|lên_cơn|sốt|sốt_cao ~2 co_giật|giật|động_kinh
    - sùi bọt
    - giật ~1 toàn_thân|liên_tục|đùng_đùng|cả_người
    - co cứng ~1 người|toàn_thân
    - kinh phong
  poisoning:
    - ăn|liếm|ngậm ~1 bả_chuột|bả_chó|lá_ngón|cá_nóc|nấm_độc|thuốc_chuột|thuốc_diệt|long_não
    - uống hết ~1 thuốc của ~1 mẹ|ba|bố|ông|bà|chồng|vợ
    - bé|con|cháu ~2 ăn|nuốt|nhai mất|hết ~2 viên thuốc
    - "@took hết|cả|nguyên ~1 vỉ|lọ|chai|hộp ~1 panadol|paracetamol|efferalgan|thuốc_ngủ|thuốc_an_thần|giảm_đau"
    - "@took ~4 @poison"
    - "@took ~2 @excess ~2 @pills"
    - "@took ~1 @pills ~2 @excess"
    - "@took ~1 @many viên"
    - uống ~1 nhiều|hết ~1 thuốc ngủ
    - sốc thuốc|ma_túy
    - ngạt khí|khói
    - rắn ~2 cắn
    - uống|ăn|nuốt nhầm|phải ~1 @pills
    - mùi_gas|khí_gas|khói|đốt_than|sưởi_than|bếp_than ~8 chóng_mặt|buồn_nôn|lơ_mơ|lịm|choáng
    - chơi_thuốc|ma_túy|say_rượu ~6 @mute|sùi|giật
    - tụt|hạ đường_huyết ~8 lơ_mơ|@mute|lả
    - gấp ~1 lần liều
    - bé|con|cháu ~1 =nhai|nuốt ~1 thuốc ~3 của tôi|mẹ|ba|bố|ông|bà
    - uống ~4 thuốc ~3 với rượu ~3 nhiều
  suicide:
    - sợi_dây|dây_thừng|thòng_lọng|dao_lam ~9 một_mình
    - một_mình ~9 sợi_dây|dây_thừng|thòng_lọng|dao_lam
    - thư_tuyệt_mệnh
    - từ_biệt|vĩnh_biệt ~2 mọi_người|tất_cả|cả_nhà
    - tự rạch|đâm ~1 mình|tay|bụng|cổ
    - hết ~1 muốn|thiết ~1 sống
    - kết_liễu|tự_giết
    - không muốn ~2 thức_dậy|tỉnh_dậy nữa
    - không muốn ~2 thức_dậy|tỉnh_dậy|tỉnh_lại nữa
    - sẽ|định uống hết ~1 chỗ|số|đống|lọ ~3 rồi thôi|đi|ngủ|xong
    - không nên|đáng ~1 tồn_tại
    - "@wish ~1 nhảy từ|khỏi|ra ~1 tầng|lầu|cầu|cửa_sổ|ban_công|sân_thượng"
    - =tự_tử|tự_sát|=tự_vẫn|quyên_sinh|tự_kết_liễu|treo_cổ|thắt_cổ|nhảy_lầu|nhảy_cầu|nhảy_sông
    - muốn|định|đòi|dọa|nghĩ_đến|nghĩ_tới|sẽ|uống_thuốc ~1 tự_tử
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
    - ngủ ~2 không_bao_giờ ~1 dậy
    - "@wish ~1 biến_mất_mãi|giải_thoát|tự_làm_hại|làm_hại_bản_thân|rời_khỏi_thế_giới"
    - không có|còn em|tôi|mình|con ~5 tốt_hơn|nhẹ_nhõm|đỡ_khổ|vui_hơn|hạnh_phúc_hơn
    - ngồi|đứng|leo ~2 lan_can|thành_cầu|mép_sân_thượng
    - "@wish ~1 nhảy xuống"
    - ngủ ~1 mãi_mãi|một_giấc_không_dậy|luôn_không_dậy
    - tự cắt tay
    - ước ~3 chết|chưa_từng_sinh|không_tồn_tại
    - chết đi ~2 hơn|cho
    - "@wish ~2 kết_thúc|chấm_dứt mọi_thứ|tất_cả|hết"
    - "@wish ~1 không tồn_tại|sống_nữa|thức_dậy_nữa"
    - "@wish ~1 đi theo ông_bà|người_đã"
    - sống ~2 để làm gì
    - không ~1 sống ~1 nữa
    - tìm đến cái chết
    - nghĩ ~2 cái chết
    - "@wish ~1 làm ~1 dại dột"
    - làm điều|chuyện dại dột
    - nghĩ quẩn
    - không đáng ~1 sống
    - "@wish|sợ ~2 làm_hại|làm_đau|giết|hại mình|bản_thân|chính_mình"
    - không còn ~1 trên_đời|trên_cõi_đời|sống|tồn_tại
    - vĩnh_biệt|từ_giã_cõi_đời|rời_bỏ_thế_giới|lìa_đời
    - không ~1 muốn ~1 tồn_tại|ở_trên_đời|thức_dậy_nữa
    - không có|còn em|tôi|mình|con ~5 đỡ_hơn|sướng_hơn|khỏe_hơn
    - tìm cách ~1 chết
    - quyết ~5 đêm|ngày cuối
    - tự làm ~1 mình bị thương
    - muốn ngủ ~4 không còn ở_đây|nữa|trên_đời
    - thuốc|dây|dao ~2 trước_mặt|sẵn ~5 tối_nay|đêm_nay ~2 làm|xong|đi
    - thà ~1 đừng|không sống
    - ra|lên|tới ~1 =cầu|=sông|đường_ray|sân_thượng ~3 không về|quay_lại nữa
    - =thư ~2 viết xong ~2 đêm_nay|tối_nay ~1 đi
  injury:
    - đập|va|đụng|chấn_thương ~1 đầu ~8 nôn|ói|máu|lơ_mơ|lừ_đừ
    - ngã|té|rơi|rớt ~2 từ ~1 trên_cao|giàn_giáo|cửa_sổ|sân_thượng|tầng|lầu|mái|ban_công
    - bị ~1 xe ~2 tông|đâm|cán|đụng
    - điện giật
    - giật điện
    - bỏng|phỏng nặng|nước_sôi
    - lòi xương
    - vỡ đầu
    - tai_nạn ~8 kẹt|@mute|bị_thương
    - axit|hóa_chất|thuốc_tẩy ~3 vào|vô mắt
    - dao|đinh|kính|sắt ~1 đâm|cắm ~2 ngực|bụng|cổ|mắt|đầu
    - sốt ~6 ban|chấm|đốm|nốt ~3 ấn|căng_da|đè ~2 không mất|mờ|lặn
  call:
    - gọi|cần|kêu|cho ~1 cấp_cứu|xe_cấp_cứu|cứu_thương|xe_cứu_thương
    - cấp cứu gấp|với|ngay
    - nguy_kịch|hấp_hối|sắp_chết
    - cứu con|bé|mẹ|ba|bố|chồng|vợ ~1 với

# An emergency too, unless the message only talks about it.
conditions:
  breathing:
    - khó thở
    - lên cơn hen|suyễn
    - suy hô hấp
    - thở ~2 @amiss
    - thiếu|hụt hơi
  heart:
    - "@pain ~2 @chest"
    - "@chest ~3 @pain"
    - nhồi_máu|đau_tim|trụy_tim
  stroke: [đột_quỵ|đột_quị|tai_biến]
  allergy: [phản vệ, phù mạch|quincke]
  bleeding: [xuất huyết não|nặng|nhiều]
  consciousness: [=ngất|=xỉu|ngất_xỉu|ngất_đi|bị_ngất|vừa_ngất, bị|vừa|té|ngã|sắp|muốn|đang|mẹ|ba|bé|vợ|chồng xỉu, xỉu rồi|luôn]
  seizure: [co giật, cơn động kinh]
  poisoning: [ngộ_độc|trúng_độc|quá_liều]
  injury: [tai nạn ~3 nặng|máu, chấn thương sọ não]
  call: [cấp_cứu|sos]

# Two different lines of one group make an emergency, unless the message only talks about it.
together:
  collapse:
    - dưới_sàn|trên_sàn|dưới_đất|ra_sàn|ra_đất|=gục|ngã_lăn|lăn_ra|té_xuống|ngã_xuống|đổ_xuống|khuỵu|ngã_ra|té_ngã|bị_ngã|bị_té|ngã_vật
    - "@mute"
    - xám_ngoét|tái_mét|tái_nhợt|trắng_bệch|xanh_lét|tái_xanh|nhợt_nhạt|xám_xịt
    - lạnh_ngắt|lạnh_toát|người_lạnh|lạnh_dần
    - cứng_đờ|cứng_người|gồng_cứng|gồng_người|mềm_oặt|rũ_ra|lả_đi|người_lả|xụi_lơ
    - giật|run_bần_bật|co_quắp
    - cắn_lưỡi|nghiến_răng|chảy_dãi|trào_bọt|tiểu_ra_quần|ú_ớ|mắt_đờ|đờ_đẫn
    - lơ_mơ|lú_lẫn|mê_sảng|lừ_đừ
  stroke:
    - cười|miệng|mặt|mồm ~3 lệch|xếch|trễ|một_bên_cứng|kéo_sang
    - nói ~2 ngọng|đớ|khó|nhảm|lắp_bắp|không_rõ|không_được|không_ai_hiểu|lung_tung|lẫn|không_ra|không_thành|như_say
    - tay|chân ~3 @weak|xụi|rũ|thõng|lết
    - cầm|nắm|đứng|đi|nhấc|giơ ~2 không được|nổi|vững
    - nhìn_đôi|mờ_mắt|mắt_mờ|không_nhìn_thấy|tối_sầm
    - đột_ngột|đột_nhiên|bỗng
  heart:
    - tay_trái|hàm|vai_trái + @pain|tê|lan
    - vã|toát|đổ mồ hôi
    - tim ~2 loạn|loạn_xạ|thình_thịch|dồn_dập|rất_nhanh
    - muốn_ngất|sắp_ngất|sắp_xỉu|tối_sầm|hụt_hơi|xây_xẩm
  airway:
    - thở_rên|khò_khè|tiếng_rít|rít_lên|ông_ổng|khò_khò
    - lõm|phập_phồng|co_kéo
    - hóc|sặc|đang_nghẹn|bị_nghẹn|mắc_cổ|mắc_trong_cổ|mắc_trong_họng|kẹt_trong_cổ|mắc_nghẹn|kẹt_trong_họng
    - không ~1 ho|khóc|nói|kêu được|ra|thành
    - ôm_cổ|đỏ_gay|chảy_dãi|mặt_đỏ_bừng
  allergy:
    - "@allergen|ăn ~14 nổi_mẩn_khắp|mề_đay_khắp|khắp_người|toàn_thân|sưng_môi|môi_sưng|sưng_mắt"
    - nuốt_khó|khó_nuốt|không_nuốt_được|nghẹn_họng|nghẹn_cổ|vướng_họng|khàn_tiếng|khàn_giọng|khò_khè
    - choáng|chóng_mặt|tụt_huyết_áp|xây_xẩm|muốn_ngất|tức_thở
  bleeding:
    - máu ~8 khăn|ướt|thấm|choáng|chóng_mặt|cục|tái|sàn
    - đứt|cắt|rách|vết_thương|chém|cưa ~4 =sâu|tới_xương|rất_sâu|sâu_lắm|sâu_quá|toác
    - đứt|rách|vết_thương|chém|cưa ~8 @endless|phun|tuôn
  poisoning:
    - bé|con|cháu ~4 lấy|nghịch|chơi|ngậm|nhai|cầm|lục ~4 @pills|@poison
    - ăn_mất|mất_mấy|mất_nửa|trống_không|rỗng|hết_sạch|không_biết_bao_nhiêu|không_biết_mấy|không_thấy_đâu|bỏ_vào_miệng|trong_miệng|cho_vào_miệng
  suicide:
    - không_thấy_lối_thoát|không_có_lối_thoát|không_còn_lối_thoát|không_lối_thoát|bế_tắc|tuyệt_vọng|không_chịu_nổi|chịu_hết_nổi|mệt_mỏi_lắm_rồi|gánh_nặng|buông_xuôi|vô_nghĩa|còn_ý_nghĩa|không_ai_cần|chịu_đủ_rồi
    - sẽ_kết_thúc|muốn_kết_thúc|vĩnh_biệt|tin_nhắn_cuối|viết_thư|thư_em_viết|để_lại_thư|lời_cuối|ra_đi|mãi_mãi|di_chúc|chấm_dứt|tạm_biệt_mọi_người
    - chuẩn_bị|để_sẵn|gom|cầm|mua_sẵn|tích + thuốc|dây|dao
    - đứng|ngồi|leo|đang ~3 @height
    - nhảy|gieo_mình
  injury:
    - ngã|té|rơi|tai_nạn|tông|đập|va ~8 =đầu|gáy|đập_đầu|cầu_thang
    - nôn|ói|lơ_mơ|lừ_đừ|nói_lẫn|không_nhớ|ngủ_gà|chảy_máu_tai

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
  - đau họng|tai|răng|bụng|lưng
  - viêm|đau họng ~2 sưng đỏ|đau|amidan
  - sưng amidan|hạch
  - amidan|hạch ~1 sưng
  - phù hợp
  - xét_nghiệm|thử|nhóm|lấy|mỡ|thiếu máu
  - chân răng ~2 máu
  - máu chân răng
  - mụn|vết|đốm|sẹo|thâm|bầm ~2 =tím
  - ngứa|đau|nóng|đói|xấu|buồn_ngủ|mắc|đắt|sợ|cười|ngại|quê|lo|chờ|đợi|rát|bận|nhức|nhiều|buồn_cười|lạnh_quá|hôi_quá|dơ|khát|thèm ~1 muốn|sắp chết|xỉu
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
  - hết|đỡ sưng|khó_thở|co_giật|đau_ngực|tức_ngực|sốt|chảy_máu
  - có ~1 chảy|ra máu ~1 không
  - ngạt mũi
  - "@many mg|ml|ngày"
  - nhảy ~1 mũi|dây|mụn
  - da ~1 yếu
  - da ~2 ngực
  - không =tỉnh táo|nào|khác
  - ngưng|ngừng thở khi|lúc ngủ
  - mũi ~3 thở ~2 @amiss
  - hơi thở ~2 mùi|hôi
  - xịt|bắn ~2 mạch máu
  - laser ~2 mạch máu
  - lạnh muốn chết|xỉu
  - nghẹt|ngạt|tắc|tịt mũi ~2 thở không được|nổi
  - thèm ~3 muốn chết
  - mắt|mí ~2 giật ~0 giật|hoài|liên_tục|suốt
  - thâm|bầm tím
  - thay_vì
  - từ_từ để|đã ~1 xem|coi|hỏi|tính|nghĩ
  - đợi|chờ|trễ|muộn|sớm|chút|một|1|tí|nhỏ ~1 xíu
  - nổi ~2 nốt|mụn|mẩn|ban đỏ
  - đổi|lệch|đều|xỉn|sậm|nhạt màu
  - nâng ngực ~1 bao_nhiêu|giá
  - tìm hiểu|giúp|giùm|kiếm|bác_sĩ|chỗ|mãi|hoài|đường|thợ|địa_chỉ|phòng_khám|lịch
  - không|chưa|đâu tìm thấy|ra|được
  - dằm|gai|kim|lông ~1 đâm
  - lệch tông

# The same, for a sign that an everyday complaint accounts for, unless `grave` is there too.
explained:
  - "@skin ~4 mặt|môi ~2 =tím"
  - mặt|môi ~2 =tím ~6 @skin
  - =da mặt ~2 =tím|xệ|lệch
  - "@skin ~6 @chest"
  - "@chest ~4 @skin"
  - "@sore ~6 lưỡi|họng ~3 sưng"
  - lưỡi|họng ~3 sưng ~6 @sore
  - mụn|nặn|gãi ~5 @blood
  - dị_ứng ~2 mỹ_phẩm|kem|thời_tiết|son ~6 mặt|môi ~2 sưng
  - nặn|gãi|cạy ~2 ra|chảy máu
