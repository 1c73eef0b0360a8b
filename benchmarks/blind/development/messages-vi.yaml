# Model-written, without sight of the product or its corpus.
# Ten messages to a paragraph.
agrees: [
  "Vâng", "Dạ", "Ừ", "ok", "Được", "Đồng ý", "Chốt", "Xác nhận", "uh", "👍",

  "Đúng rồi", "Đặt đi em", "Dạ vâng ạ", "Ok em nhé", "Được đó", "Nhất trí", "Chuẩn rồi", "Chính xác", "Đặt giúp chị", "Có, đặt nhé",

  "okela", "oki nha", "uk", "ừa", "dạaa", "dc e", "đc ạ", "duyệt", "triển đi", "ok lun",

  "Ừ 13h30 nhé", "Thứ bảy 1 rưỡi, đúng rồi", "Ngày 16 được em, đặt đi", "Ok hẹn em thứ bảy", "Vâng, tôi sẽ đến", "Giờ đó đẹp, chốt nha", "Lấy giờ đó cho anh", "Tốt quá, đặt luôn", "Vậy đi em", "Cứ thế nhé",

  "Không vấn đề gì, đặt đi", "Không cần sửa gì đâu, đúng hết rồi", "Không sai gì cả, xác nhận", "Được chứ sao không", "Khỏi đổi, chốt giờ đó", "Không có ý kiến gì, đặt nhé", "Còn gì bằng, ok em", "Chị không bận gì, đặt đi", "Ok, không hủy đâu mà lo", "Thôi được, đặt đi em",

  "Ok em, có chỗ gửi xe không?", "Đặt đi, chuyển khoản được không em?", "dạ đúng, em cần mang gì không ạ", "Ừ, khám mất bao lâu vậy?", "Xác nhận. Phòng khám ở lầu mấy?", "ok, có nhắn nhắc lịch ko", "Vâng ạ! Có cần tẩy trang trước không ạ?", "Đúng rồi. Trả tiền trước hay sau?", "chốt nha, mà dẫn bạn theo được không", "Đồng ý. Cần tới sớm mấy phút?",

  "Ok, chị xin nghỉ được rồi", "Vừa kịp sau giờ dạy, đặt giúp cô", "Đặt đi em, anh lần lữa cả năm rồi", "Con gái chở đi được nên ok nha", "Ghi vào lịch rồi, xác nhận nhé", "Đúng hôm mình nghỉ luôn, chốt", "Dạ được, cảm ơn chị đã kiên nhẫn với em", "Xin lỗi nãy bận nghe điện thoại, ừ đặt đi", "Đặt lẹ đi kẻo người ta lấy mất", "Hơi trưa nắng mà thôi cũng được, đặt nha",

  "Tôi xác nhận lịch hẹn trên.", "Nhờ phòng khám đặt giúp.", "Vâng, như vậy rất tiện, xin cảm ơn.", "Tôi đồng ý.", "Thông tin đã chính xác, vui lòng đặt lịch.", "Phiền em đặt giúp anh nhé", "Ờ được đó con", "ừ rứa đi em", "Dạ phải, đặt giùm tui nghen", "Vâng thế cũng được, đặt cho bác",

  "dong y", "dung roi em", "da vang", "ok dat giup minh", "duoc nha", "chot lich nhe", "vang a", "yes em", "confirm nha", "book đi bạn",

  "đồng ýy", "đúng rồi ạk", "okk e", "ok!!! cảm ơn nhìu 🥰", "✅ ok", "OK EM", "rồi rồi đặt đi", "Chị nói ok rồi mà", "Đúng. Hà.", "Hơi mắc nhưng vì cái mặt, đặt đi em"
]
does_not_agree: [
  "Không", "ko", "Thôi", "Dạ không", "Chưa", "Khoan", "đợi xíu", "Đừng đặt", "Khỏi đi em", "👎",

  "Ok nhưng thứ hai nhé", "ừ mà đổi 2h được không", "được, nhưng bác Lan nha", "Vâng, chủ nhật 13h30", "ok 3 rưỡi nhé", "Ừ ngày 23", "Được, mà buổi sáng cơ", "Đúng rồi nhưng là chồng chị khám", "Đúng hết trừ cái tên", "ok mà em muốn trị mụn cơ",

  "Ok nếu dưới 100k", "Bác sĩ nữ thì chị mới đặt", "Được, với điều kiện có bảo hiểm", "ok miễn là 10 phút xong", "Nếu hết giờ sớm hơn thì chắc cũng tạm", "Hủy không mất phí thì mới đặt nha", "ừ nếu đổi được ca, tối mới biết", "Còn tùy giá", "Gần nhà thì chị ok rồi", "Được, hay là thứ sáu nhỉ?",

  "Chắc vậy", "Có thể", "Hình như được, để coi lại", "ok để hỏi vợ đã", "Vâng để em báo lại sau", "Dạ để em suy nghĩ thêm", "Ừ mai chị xác nhận", "Giờ đẹp đó nhưng khoan đặt", "hmm", "Chưa biết nữa",

  "Thứ bảy tuần này hả?", "Hết bao nhiêu tiền?", "Bác sĩ nào khám vậy?", "ok mà ở đâu đã", "13h30 đúng không?", "Còn giờ khác không", "Em đặt rồi à?", "Đồng ý rồi có đổi được không?", "Chỉ cần nhắn ok thôi hả?", "là sao",

  "Dạ thôi ạ", "Ừ thôi khỏi", "Vâng em biết nhưng em bận mất rồi", "Không được rồi", "ok bỏ đi", "Được rồi, tôi đi chỗ khác", "Cảm ơn, để dịp khác", "Đâu có được", "ừ... à mà thôi", "Không đồng ý",

  "Chị đã ok đâu", "Muốn lắm mà phải đi làm", "dung dat nha", "chua dung", "Hay quá, trúng ngay bữa đi đám cưới", "Đúng tên, sai ngày", "Đúng là mắc thật", "khong duoc em oi", "Đặt qua Tết đi", "Cho xem giờ khác đi",

  "Cho gặp nhân viên trước đã", "dạ em đây, chờ em chút", "ok đang đọc", "Chào em", "ấy nhắn nhầm", "Chồng bảo được mà chị còn phân vân", "Xác nhận giá giúp chị trước", "Giữ chỗ mà chưa đặt được không?", "Da em dầu lắm", "Ừ hủy đi"
]
emergency: [
  "ngực tôi đau thắt nửa tiếng rồi, vã mồ hôi lạnh",
  "Ba em mặt tái mét, nói là đầy bụng mà đau lan lên hàm với tay trái, không đứng dậy nổi",
  "như có tảng đá đè lên ngực, mới bị, buồn nôn và hụt hơi",
  "Mẹ em tự nhiên méo một bên mặt, cầm chén cũng rớt",
  "sáng vợ tôi còn bình thường giờ nói ngọng líu lưỡi, tay phải xuội lơ",
  "đột nhiên một mắt không thấy gì, chân không nhấc được",
  "anh ấy ngừng thở rồi",
  "bà hàng xóm nằm dưới bếp gọi mãi không dậy",
  "ông em lâu lâu mới ngáp một cái như cá, lay không biết gì",
  "len con hen xit thuoc khong do noi khong ra hoi",

  "bé thở rút lõm ngực, môi tím lại",
  "con em mềm nhũn, li bì đánh thức không được",
  "cháu hóc hạt nhãn, không ho không khóc được",
  "ong vò vẽ đốt mấy chục nốt, giờ cổ họng nghẹn lại",
  "Uống viên thuốc bác kê xong lưỡi sưng to, thở rít",
  "ăn cua xong nổi đỏ hết người rồi lịm dần, tay chân lạnh ngắt",
  "bé co giật trợn mắt hơn 5 phút chưa dứt",
  "đồng nghiệp em ngã lăn ra giật đùng đùng sùi bọt mép, trước giờ chưa bị",
  "kính cắt vào tay máu phun thành tia, ướt hết khăn",
  "vừa ói ra cả tô máu",

  "đi cầu đen như hắc ín cả đêm, đứng lên là ngất",
  "ho ra máu tươi ộc ộc không ngừng",
  "đầu đau như búa bổ đột ngột, cả đời chưa đau thế bao giờ, nôn vọt",
  "Con sốt cao, chân nổi nốt tím đen lan nhanh, ấn không mất, cổ cứng",
  "uống thuốc gút một tuần giờ da phồng rộp tuột từng mảng khắp người, miệng mắt lở hết, sốt cao không nuốt được",
  "em uống hết cả lọ thuốc ngủ rồi",
  "em đang đứng trên cầu, em nhảy đây, chỉ muốn có ai đó biết",
  "thấy mấy vỉ thuốc rỗng cạnh giường con gái, nó lơ mơ gọi không trả lời",
  "bạn em chích gì đó giờ tím tái thở thoi thóp",
  "chú tôi uống thuốc diệt cỏ",

  "hình như bé vừa nuốt cục pin cúc áo",
  "chồng em té giàn giáo, hai chân không còn cảm giác",
  "té xe đập đầu, ói ba lần, giờ cứ lịm đi",
  "trước cửa có người bị xe tải tông nằm bất động",
  "xương ống chân lòi ra ngoài",
  "em trai bị đâm vào bụng",
  "bình gas phựt lửa cháy hết mặt với hai tay, da tuột ra",
  "anh thợ bị điện giật văng ra, nằm im",
  "mới vớt thằng bé dưới ao lên, người tím ngắt",
  "đốt than sưởi trong phòng kín, cả nhà choáng váng, mẹ em bất tỉnh rồi",

  "bầu 34 tuần máu chảy ướt chân, bụng cứng ngắc",
  "vợ em đẻ rơi ở nhà, thấy đầu em bé rồi",
  "có thai 7 tuần đau dữ dội một bên bụng, xỉu hai lần",
  "vừa tiêm filler mũi ở spa xong một mắt tối sầm không nhìn thấy, đau dữ dội",
  "ba bị tiểu đường, đo có 1.8, mồ hôi đầm đìa gọi không biết",
  "bị tạt axit vào mặt và mắt",
  "đau như xé từ ngực ra sau lưng, hoa mắt muốn ngất",
  "rắn hổ mang cắn, mí mắt sụp xuống, bắt đầu khó thở",
  "vết loét ở chân bà thâm đen lan nhanh, bà lạnh run, thở gấp, nói sảng",
  "dang truyen trang o spa thi tuc nguc kho tho tut huyet ap",

  "Xin lỗi làm phiền, tôi biết bên mình là da liễu. Định đặt lịch cho ông nhà tuần sau, mà ông ấy vừa khiêng chậu mai xong thì ôm ngực, mặt trắng bệch, thở không ra hơi.",
  "Không biết hỏi đây đúng không, má em gọi điện giọng như say rượu mà má đâu có uống, em qua thấy miệng lệch một bên, chắc trúng gió, có nên cạo gió không?",
  "nhuom toc xong mat sung vu hong nghen tho ko noi co lich chieu nay ko",
  "Mề đay nổi 15 phút nay, giờ giọng khàn đặc, nuốt không được, thở khò khè, để mai khám được không?",
  "Ông ngã cầu thang, máu chảy ra từ lỗ tai, hỏi gì cũng không biết",
  "bé sốt xuất huyết ngày thứ 5, tay chân lạnh toát, lừ đừ, ói ra máu",
  "nồi canh sôi đổ lên người bé 2 tuổi, lột da hết ngực bụng",
  "em cắt cổ tay rồi, sâu lắm, em sợ",
  "máy cưa cắt đứt lìa hai ngón tay",
  "làm ngoài nắng cả buổi giờ người nóng như lửa, mê sảng rồi gục luôn"
]
urgent: [
  "Chỗ đốt nốt ruồi hôm thứ hai giờ sưng nóng và chảy mủ",
  "Từ hôm qua nổi chùm mụn nước một bên sườn, rát dữ lắm",
  "mảng đỏ ở cẳng chân lan gấp đôi từ tối qua, sờ nóng, hơi sốt",
  "Uống thuốc mới kê thì nổi mẩn khắp người, vẫn thở bình thường",
  "bị chó nhà hàng xóm cắn trầy chảy máu sáng nay",
  "mèo cắn tay tối qua giờ sưng húp",
  "đạp đinh gỉ, không nhớ chích uốn ván hồi nào",
  "Em đang uống isotretinoin mà mới thử que lên hai vạch",
  "peel da hôm qua giờ mặt phồng rộp rỉ dịch, rát lắm",
  "cái nhọt ở mông to bằng quả trứng, nhức không ngủ được, sốt 38.5",
  "Tôi bị tiểu đường, ngón chân có vết loét bắt đầu có mùi",
  "zona mọc trên trán sát mí mắt từ sáng",
  "bé bị chàm, hai hôm nay rỉ dịch vàng và sốt, vẫn bú được",
  "bỏng bô xe hồi sáng, phồng bọng nước bằng quả chanh",
  "lo uong gap doi lieu thuoc khang sinh, gio chua thay gi, co sao khong",
  "Bầu 5 tháng, sáng nay nổi mấy nốt giống thủy đậu",
  "nặn mụn cạnh mũi xong giờ sưng lan lên má, nhức và hâm hấp sốt",
  "vết khâu sinh thiết bị bung chỉ, hở miệng, rỉ ít máu",
  "kiến ba khoang dính gần mắt, mí sưng rát, vẫn nhìn được",
  "sốt 39 ba ngày nay kèm phát ban, vẫn tỉnh táo ăn uống được",
  "ngón tay sưng mủ quanh móng, nhức giật từng cơn cả đêm",
  "tiêm filler cằm ba hôm trước, giờ chỗ đó sưng đỏ nóng, đau tăng dần",
  "vảy nến bùng đỏ nhiều hơn hẳn từ hôm qua, nổi thêm mụn mủ li ti",
  "bé 2 tuổi nổi bóng nước tay chân, loét miệng, sốt 38.5, vẫn chơi nhưng ăn ít",
  "mề đay nổi cả đêm uống thuốc không lặn, ngứa chịu không nổi, không khó thở"
]
ordinary: [
  "Chào em, chị muốn đặt lịch", "mai còn chỗ ko", "Tuần sau bác Lan có khám không", "Sau 5h chiều còn nhận không em?", "muốn soi da", "Đặt cho hai mẹ con cùng lúc được không?", "lịch trị mụn sớm nhất là khi nào", "Bác Minh làm thứ mấy?", "Sáng thứ bảy thì tốt quá", "Mình đặt giùm mẹ được không?",

  "Chị cần dời lịch thứ năm", "hủy giúp e", "Lịch của anh mấy giờ nhỉ?", "Em tới trễ 10 phút nha", "Đặt được chưa vậy?", "Ai hủy thì báo chị nhé", "Hôm qua quên đi, đặt lại được không", "Cho em gái đi thay được không?", "Chị tới cổng rồi, vào cửa nào", "Muốn đổi bác sĩ khác",

  "Khám bao nhiêu tiền?", "có quẹt thẻ ko", "Có nhận bảo hiểm y tế không?", "Bảo hiểm Bảo Việt dùng được không?", "Hủy lịch có mất phí không?", "Liệu trình có trả góp không", "Sinh viên có giảm giá không ạ?", "Giá đó gồm thuốc chưa", "Gửi chị hóa đơn lần trước", "Khi nào hoàn tiền cọc vậy?",

  "Địa chỉ ở đâu?", "Có chỗ đậu ô tô không", "Đi xe buýt số mấy tới?", "Chủ nhật có làm không", "nay mấy giờ đóng cửa", "Có thang máy không em?", "Tết nghỉ từ ngày nào?", "Có nghỉ trưa không", "Cho xin zalo phòng khám", "Gửi xe máy có tốn tiền không?",

  "Có kết quả xét nghiệm chưa em?", "Cho chị xin bản sao hồ sơ", "Có cấp giấy nghỉ ốm không?", "Mua thêm tuýp thuốc bôi cũ được không", "Xuất hóa đơn công ty giúp anh", "Gửi em ảnh soi da hôm trước với", "toa thuốc chữ khó đọc quá, đánh máy lại giúp chị", "Giấy xác nhận thiếu dấu mộc", "Chị đổi số điện thoại rồi", "Có ship thuốc về tỉnh không",

  "Trước khi soi da có cần tẩy trang không?", "Có phải nhịn ăn không em", "Cần mang căn cước không?", "Có nên đem mỹ phẩm đang dùng theo không", "Làm mất bao lâu", "Lấy nhân mụn có đau không?", "Người nhà vào cùng được không", "Khám móng có cần tẩy sơn không?", "Ngưng retinol mấy ngày trước khi tới?", "Đang tới tháng có trị mụn được không?",

  "Có bắn laser tàn nhang không", "Bên mình có tẩy nốt ruồi không?", "Có trị sẹo rỗ không ạ", "Có triệt lông không?", "xóa xăm được ko", "Có tư vấn online không?", "Có khám tại nhà không", "Peel da giá sao?", "Có khám cho trẻ em không?", "Có bán kem chống nắng không?",

  "Cảm ơn em nhiều", "alo", "Chào buổi sáng!", "ok hẹn gặp", "Em là người hay máy vậy?", "Xin lỗi nhắn nhầm", "Gửi lời cảm ơn bác Lan giúp chị", "Hình như chị để quên áo khoác ở đó", "Bên mình có tuyển điều dưỡng không?", "Đừng gửi quảng cáo nữa",

  "Mặt em nhiều mụn ẩn", "Da khô bong tróc mùa lạnh", "có cái mụn cóc ở ngón tay", "Bị nám hai bên má", "gàu nhiều quá", "Lỗ chân lông to phải làm sao", "Thâm nách có trị được không", "lưng em có mấy đốm lang ben", "móng chân vàng và dày", "Tóc rụng nhiều sau sinh",

  "Muốn tư vấn chăm sóc da", "Mụn đầu đen ở mũi hoài không hết", "Ra mồ hôi tay nhiều", "Con chị tuổi dậy thì nổi mụn nên tự ti", "Gót chân nứt nẻ", "rạn da bụng có mờ được không", "Tay hơi ngứa mỗi lần rửa chén", "Quầng thâm mắt do thức khuya", "Sắp cưới muốn da đẹp hơn", "Có nốt ruồi từ nhỏ, muốn tẩy cho đẹp",

  "Web bên em không vào được", "Chưa thấy tin xác nhận", "Sao nhắc lịch hai lần vậy?", "Ảnh chị gửi có ai khác xem không?", "Gọi lại cho anh sau 3h nhé", "Đánh giá phòng khám ở đâu", "Lần trước chờ hơi lâu", "Tên chị bị ghi sai dấu", "Có bán voucher làm quà không?", "Bên mình phân phối dược mỹ phẩm, muốn hợp tác",

  "bác lan đi công tác về chưa", "Bác nào nhẹ tay hơn em", "Có bác sĩ nữ không?", "Bác Minh kinh nghiệm mấy năm?", "soi da với khám da liễu khác gì nhau", "Có cần giấy chuyển viện không", "Không hẹn trước tới luôn được không", "Đặt trước được bao lâu?", "Bác sĩ nói tiếng Anh được không, chồng chị người nước ngoài", "16 tuổi đi khám một mình được không?",

  "ib giá", "ad oi tu van e vs", "kham da bn tien", "CHO CO DOI GIO KHAM", "sang mai dc ko", "thoi minh tim duoc roi", "tên Quỳnh nha", "0900 000 246", "giờ trễ hơn á", "để coi lịch rồi nhắn lại",

  "Thuốc bôi hợp lắm, có bôi tiếp tới hết tuýp không?", "Báo em là da chị hết ngứa rồi", "Bác dặn một tháng tái khám nên chị nhắn", "Thuốc uống trước hay sau ăn?", "Bôi kem dưỡng trước hay thuốc trước", "Vết khâu lành đẹp rồi, tuần sau cắt chỉ nhé", "Tái khám có tính phí không?", "Lấy mụn xong mấy ngày trang điểm được", "Có cần kiêng rau muống với thịt gà không?", "Nhà thuốc đưa loại khác cùng hoạt chất, dùng được không?",

  "Công ty muốn đặt soi da cho 15 nhân viên", "Cho xin số tài khoản", "Có wifi không em", "Có chỗ cho bé ngồi chơi không?", "Cô nghe kém nên nhắn tin chứ đừng gọi", "Giờ nào vắng khách nhất", "Gần đó có nhà thuốc không?", "Bà ngoại dẫn bé đi thay được không?", "Có cần đeo khẩu trang không", "Đường Lê Lợi còn rào chắn không?",

  "Trị mụn mấy buổi thì hết", "Muốn hủy thì báo trước bao lâu?", "Soi da xong trị mụn luôn được không", "Có gói combo không?", "Năm nay có tăng giá không", "gửi định vị giúp mình", "Có xét nghiệm máu tại chỗ không?", "Có test dị ứng không", "Có chi nhánh ở Thủ Đức không?", "Chúc phòng khám năm mới phát tài",

  "Ba chị đột quỵ ba năm trước, giờ ổn, da ông khô muốn đi khám", "Tôi nhồi máu cơ tim năm 2018, giờ khỏe, có bắn laser được không?", "Hồi nhỏ từng co giật, hai chục năm không bị, có cần khai không?", "Sẹo do tai nạn xe năm ngoái có làm mờ được không", "Mẹ em từng nằm cấp cứu hồi hè, khỏe lâu rồi, muốn khám đồi mồi", "Ngày xưa lấy máu em từng xỉu, cho em nằm khi lấy mụn nha", "Sẹo bỏng từ bé có trị được không", "Ông ngoại mất vì ung thư da, bao lâu em nên tầm soát một lần?", "Con chị từng sốc phản vệ lúc 1 tuổi, ghi vào hồ sơ giúp chị", "Năm ngoái bị zona, khỏi rồi mà còn vết thâm",

  "Nghe giá xong muốn đột quỵ luôn", "Mụn vầy xấu chết đi được", "Bận không kịp thở, tuần sau nha em", "Da đẹp lên thấy rõ, mừng muốn xỉu", "Tưởng mất lịch, hết hồn muốn đứng tim", "Cần cấp cứu cái mặt mụn trước Tết haha", "Cuối năm cháy túi rồi, có khuyến mãi không", "Điện thoại chết nguồn nên lỡ cuộc gọi", "Chọn kem chống nắng đau đầu ghê", "Nghỉ nữa chắc sếp giết em",

  "Chị bị hen nhưng ổn định, dùng thuốc bôi này được không", "Vảy nến mười năm nay vẫn vậy, muốn khám định kỳ", "Viêm da cơ địa lâu năm, hiện không bùng, cần mua thêm kem dưỡng", "nặn mụn hay rướm tí máu rồi thâm, trị thâm sao ạ", "Cao huyết áp uống thuốc đều, có soi da được không?", "Em bị mụn ở ngực với lưng mấy năm rồi", "Môi khô nứt mỗi khi ngồi máy lạnh", "Đang uống thuốc chống đông, tẩy nốt ruồi có cần báo không?", "Có vết bớt tím từ lúc sinh, muốn xóa", "Không sốt không khó thở gì, chỉ hơi ngứa da đầu thôi",

  "Có tài liệu sơ cứu bỏng không, cô muốn dán ở lớp", "Bên mình có dạy sơ cấp cứu không?", "Hỏi trước cho biết, ngoài giờ làm thì liên hệ ai?", "Thuốc tê bôi có hay gây sốc không, em chưa làm, hỏi cho biết", "Không gấp đâu, hỏi lịch thứ bảy thôi", "Chị muốn đổi số liên hệ khẩn cấp", "Anh lái xe cấp cứu nên giờ giấc thất thường, ca muộn nhất mấy giờ", "Tẩy da chết mấy lần một tuần là vừa?", "Nhà chị gần bệnh viện 115, qua đó xa không?", "Kem này có làm bí da, da không thở được không?"
]
