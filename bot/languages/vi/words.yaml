# The words of a conversation at a front desk. docs/clinic/languages.md explains each section.
letters: ăâđêôơưàảãáạằẳẵắặầẩẫấậèẻẽéẹềểễếệìỉĩíịòỏõóọồổỗốộờởỡớợùủũúụừửữứựỳỷỹýỵ
abbreviations: bs ths ts
mash: '^[^aeiouy]{3,}$|[^aeiouy]{7}|^q[^uaie]|^asd|sdf|dfg|fgh|hjk|jkl|lkj|kjh|zx|xcv|cvb|vbn|mnb|qwe|uiop|poiu|(.)\1\1|^(?:ha|he|hi){2,}$'

lists:
  not: không | ko | k | kh | khg | hông | hong | hok | chẳng | chả
  can: được | đc | dc | đk
  me: tôi | mình | em | anh | chị | tui | tớ | cô | chú | bác | cháu | e | a | c
  end: >-
    ạ | à | nhé | nha | nhe | nhá | nghen | nhen | hen | vậy | thế | em | e | anh | chị | bạn | ơi |
    nhỉ | ha | hả | đó | đấy | ah | ak | ad | shop | b |
    v | z | zậy | dị
  doctor: bác sĩ | bác sỹ | bs | bsi | bacsi
  visit: lịch [(hẹn|khám)] | cuộc hẹn | buổi (hẹn|khám) | hẹn
  person: >-
    nhân viên | người thật | lễ tân | tư vấn viên | quản lý | tổng đài viên | người trực |
    con người | admin
  good: >-
    =đúng | dung (roi|r|vay|the|het|a|em) | chuẩn | chính xác | ổn | tốt | tuyệt [vời] | hợp lý |
    phù hợp | <can> | ok | oke | =tiện | chuẩn (luôn|xác) | ngon [lành] | hoàn hảo | đầy đủ |
    ưng [ý] | vừa (đẹp|ý) | ổn áp | thuận tiện |
    =hợp | =đẹp | vừa vặn | xịn | đỉnh | số dách | hết sảy | chuẩn chỉ | chuẩn bài | chính xác luôn | ổn định | ổn thỏa | tuyệt cú mèo | good | gud | nice | hợp lí
  move: dời | đổi (lịch|hẹn) | chuyển lịch | lùi (lịch|hẹn) | hoãn | =đổi (đi|luôn) $
  cancel: hủy | bỏ (lịch|hẹn) | xóa lịch | cancel
  offspring: con (trai|gái) | con (tôi|mình|em|chị|anh|tui) | cháu (trai|gái|nội|ngoại|tôi|nhà)
  minor: bé | em bé | trẻ [(em|con|nhỏ|sơ sinh)] | con nít | con nhỏ | cháu bé | nhóc
  adult: >-
    mẹ | =bố | =vợ | (bố|vợ) (tôi|mình|em|chị|anh|tui) | chồng | ông xã | bà xã | (ba|cha|ông|bà|bạn) (tôi|mình|em|chị|tui) |
    (ông|bà) (nội|ngoại) | (anh|em) trai | (chị|em) gái | người (nhà|thân|yêu)
  much: bao nhiêu | bao nhiu | bn | bnhieu | =nhiêu | nhiu | nhieu tien
  slot: >-
    (giờ|suất|lịch|ca|khung [giờ]|slot|ngày|hôm|buổi|cái) (đó|này|ấy|đấy|trên)
  details: >-
    tên | họ tên | ngày | giờ | ngày giờ | thông tin | số điện thoại | sđt | dịch vụ | thời gian | mọi thứ | tất cả

answer:
  "yes": >-
    vâng | ừ | ừm | ờ | uh | uhm | ừa | uk | ukm | um | okie | oki | okê | ô kê | okla | okela |
    vg | ^ rồi [<end>] [<end>] $ | dạ (vâng|có|phải) | ^ có [<end>] [<end>] $ | có chứ | tất nhiên |
    dĩ nhiên | chắc chắn | ừh | uhh | ừk | okay | okk | okee | ukie | vầng | dzạ | yep |
    đương nhiên | hẳn rồi
  agree:
    - >-
      [(vậy|thế|giờ đó|giờ này|thông tin)] [(là|thì|cũng)] [(rất|quá)] <good>
      [(rồi|r|hết|cả|lắm|quá|luôn|vậy|thế)] [rồi] |
      phải rồi | ^ phải [<end>] $ | chuẩn không cần chỉnh
    - >-
      đồng ý | nhất trí | xác nhận | chốt [(lịch|đơn|vậy|giờ đó|giờ này)] | duyệt |
      cứ (vậy|thế) [mà làm] | (vậy|thế) (đi|nhé|nha) | triển | tiến hành |
      <not> (vấn đề [gì]|sao|có vấn đề gì) | <not> [cần] (đổi|sửa|thay đổi) [gì]
    - >-
      <not> [có] (gì|chỗ nào) (sai|nhầm|cần (sửa|đổi)) | <not> (sai|nhầm) [(gì|đâu)] |
      <not> [có] (ý kiến|thắc mắc) [gì] |
      (giờ|hôm|ngày|lúc) (đó|này|ấy) <me> (rảnh|(đi|đến|tới|qua) <can>) |
      <me> (rảnh|(đi|đến|tới|qua) <can>) (giờ|hôm|ngày|lúc) (đó|này|ấy) |
      (lấy|chọn|theo) (giờ|lịch|khung giờ) (đó|này) | quyết (vậy|thế) | thống nhất [(vậy|thế)] |
      chấp nhận | tán thành | y (vậy|chang) | đúng (ý|như) <me> [(muốn|cần|nói)]
    - >-
      (vậy|thế) là (xong|<can>|ổn)
    - >-
      [(<slot>|ngày giờ|[mọi] thông tin|mọi thứ|tất cả|nghe)] [(<me>|nhà <me>|cả nhà)] [(thấy|thì|là|cũng|đều)] [(hoàn toàn|rất|quá|khá|đều|cũng)] <good> [(rồi|r|hết|cả|lắm|quá|luôn)] [(rồi|luôn)] |
       [<me>] (lấy|chọn|nhận|chịu|ưng) <slot> | [cứ] (làm|tính|quyết) (vậy|thế|như vậy|như thế) (đi|nhé|nha|luôn) | chắc chắn (rồi|luôn|là được|đến|tới) |
      <me> ưng | chốt (luôn|hạ|kèo) | (làm|quất|chơi|múc|xúc|tới) luôn | thôi (<can>|cũng <can>) [rồi] đặt | còn gì bằng | khỏi (chê|bàn)
    - >-
      [(vậy|thế)] [thì] (hay|may|mừng|sướng) quá | <can> chứ | <me> [rất] (hài lòng|vừa ý|ưng ý) | làm đi | nhất định [(rồi|đến|tới)] [<end>] $ |
      đúng (cái|giờ|ý) <me> (cần|muốn) | <me> (sắp xếp|thu xếp|đi|đến|tới|qua) <can> [<end>] $ | <me> muốn (đặt|lấy|chọn) <slot>
    - >-
      ^ <can> mà [<end>] $ | [(vậy|thế)] là (tốt|tiện|đẹp) nhất
    - >-
      <me> (muốn|xin) xác nhận [<slot>]
  polite: dạ
  filler: >-
    <end> | <me> | rồi | r | òi | rùi | luôn | đi | giúp | giùm | dùm | hộ | cho | với | thì | là |
    nhiều | lắm | xin | vui lòng | làm ơn | cứ | <visit> | này | đây | lúc | vào | nhé em | nè |
    xin lỗi | à mà | nữa | như (vậy|thế|trên) | sẽ | cái | thông tin |
    vs | dzùm | zùm | hen | nhaa | nhé bạn | nhìu
  harmless: >-
    và | vậy | giờ (đó|này) | ngày (đó|này) | hết | cả | rất | quá | cũng | thấy | của | nhớ |
    biết rồi | hiểu rồi | như | phiền | nhờ | trên | ấy | kia | hôm (đó|ấy) | tất cả | mọi thứ |
    đều | hoàn toàn | thật | nhen | nghe | ạk | nhak | bên (em|mình) | ngay | liền | giờ giấc | ngày giờ | mong |
    cưng | nhé cưng | nha cưng | iu | nhoa | nà | nghen em | gặp $ | đúng giờ | y | luôn á | đó nha |
    <me> [sẽ] (đến|tới|qua|ghé) [<end>] [<end>] $ |
    (đúng|chuẩn) <details> [(rồi|r|hết)] | (<details>|<doctor>|giá) [thì] (<can>|ok|ổn|đúng) [rồi] $ | ôi | ồ | ui | oa | wow | nhà <me> | lần nữa | chứ | mọi
  book: >-
    đặt [(lịch|hẹn|chỗ)] [(khám|hẹn)] | đăng (ký|kí) [(lịch|khám)] | book [lịch] |
    (giữ|lấy) (chỗ|lịch|số) | (xếp|lên) lịch | ghi (tên|danh|sổ|lịch) [<me>] [(vào|vô)] |
    giữ (giúp|giùm|cho) <me> | sắp lịch
  move: <move> [(lịch|hẹn)]
  cancel: <cancel> [(lịch|hẹn|bỏ)]
  "no":
    - >-
      <not> | thôi | khỏi | =đừng | sai [rồi] | nhầm [rồi] | chưa (đúng|<can>|chuẩn|ổn) |
      dạ (<not>|thôi) | giữ (nguyên|lại) [lịch] | để nguyên
    - >-
      (<not>|=đừng|khỏi|chưa) [(cần|muốn)] (<good>|phải|đồng ý|xác nhận|chốt|đặt
      [lịch]|<cancel>|<move>) |
      <not> (cần|muốn|đâu) | dung (dat|huy|doi) [lich]
  change: >-
    =đổi | doi (sang|qua|gio|ngay|bac si|bs|ten|lai|thanh) | chuyển (sang|qua) | lùi | sửa [lại] |
    thay (đổi|vì|bằng) | (giờ|ngày|hôm|buổi|dịch vụ|khung giờ) khác | ý (tôi|mình|em|chị|anh) là |
    <doctor> (nữ|=nam) [<end>] $ | rẻ hơn | gần hơn | online | trực tuyến | tại nhà | giỏi hơn |
    kinh nghiệm hơn | nhanh hơn
  condition: >-
    nếu | miễn là | với điều kiện | chỉ khi | trừ khi | =tùy (vào|theo) | =chỉ | mới <can> |
    <can> thì
  noted: ok | oke | okay | okie | oki | ừ | ừm | ờ | uh | uhm
  parting: tạm biệt | bye | bai $
  doubt:
    - >-
      chắc [(vậy|thế|là)] | có (lẽ|thể là) | hình như |
      (chưa|<not>) (chắc [chắn]|biết|rõ|quyết [định]) |
      để [<me>] (xem|coi|nghĩ|suy nghĩ|tính|hỏi|kiểm tra|check|sắp xếp|bàn|cân nhắc) | suy nghĩ |
      cân nhắc | phân vân | (xem|coi) lại | từ từ | khoan |
      (chờ|đợi) [<me>] [(một|1)] (chút|tí|xíu|lát) | (báo|trả lời|nhắn|xác nhận|chốt) [lại] sau |
      báo lại | để sau | hmm | hm | tính sau | (ừ|ờ) thì $ | (tại|vì) sao |
      (đắt|mắc|xa) (quá|thế|vậy|lắm|nhỉ|ghê|à|ha|thật) | (<good>|đặt) (=à|=hả|=á) | ai (bảo|nói)
    - >-
      tham khảo | để [<me>] (báo|gọi|nhắn) | sẽ (gọi|báo|nhắn) lại | hên xui | cũng chưa |
      tạm (thời|vậy) | ráng | cố gắng | (rảnh|<can>|đúng) đâu [<end>] $
    - >-
      ^ [(dạ|vâng|ừ|có)] <me> [(vẫn|đang)] (đây|nghe|ở đây|nghe đây) [<end>] $ | (vậy|thế) thôi $
    - >-
      <me> (đi|về) (đây|nha|nhé|đã) [<end>] $ | <me> chịu [thôi] [<end>] $
    - >-
      <me> [(đang|còn|lại)] bận | <me> (đi|phải|còn|đang) làm | <me> làm [<end>] $ | ^ [(ok|oke|ừ|uh|dạ|vâng)] chờ <me> [<end>] $ | (hay|tốt|giỏi) quá (ha|nhỉ|ta)
  but: nhưng [mà] | mà | tuy nhiên | có điều | cơ mà
  ignore:
    - >-
      mà ([khám] có|cho [<me>] hỏi|phòng khám) | nếu (<can>|có thể) | à mà | <not> quan trọng |
      (nào|ai|gì|sao|đâu) cũng <can>
    - >-
      (<can>|đúng|phải) <not> [<end>] [<end>] $ | có ... ... <not> [<end>] [<end>] $ | địa chỉ |
      phòng khám
  pleasantry: >-
    (cảm|cám) ơn [(<me>|bạn)] (phòng khám|pk|bên (em|mình)|<doctor>|[(đã|vì)] (hỗ trợ|tư vấn|giúp
    đỡ|sắp xếp|nhiệt tình)) [nhiều] |
    xin lỗi [vì] [<me>] (trả lời|rep|nhắn|phản hồi) [hơi] (trễ|muộn|chậm) |
    (nãy|lúc nãy) <me> (bận|lái xe|đang họp) |
    chúc [(<me>|bạn|phòng khám)] [(một|1)] [ngày] [mới] (vui [vẻ]|tốt lành|sức khỏe) |
    (<me>|bạn) (nhiệt tình|dễ thương|chu đáo) (quá|ghê|lắm) |
    (hôm|bữa|lúc|giờ) (đó|ấy) <me> [sẽ] (qua|đến|tới|ghé) [<end>] $ |
    (đó|nha|nhé|nghe|rồi|ơn) con $ | may quá | mừng quá | <not> cần gì (thêm|nữa) |
    <me> (ghi|lưu) (lại|vào lịch) rồi | (đi|luôn) con $ | (em|bạn) (iu|yêu) $ |
    (nhờ|phiền) (phòng khám|pk) |
    (cảm|cám) ơn [(<me>|bạn|shop|ad)] [nhiều] (đã|vì [đã]) (hỗ trợ|tư vấn|giúp [đỡ]|sắp xếp|xếp lịch|trả lời|phản hồi) [(<me>|giúp <me>)] [(nhanh [chóng]|nhiệt tình|tận tình|chu đáo)] |
    (<me>|để <me>) [sẽ] xin nghỉ [(làm|phép|học)] [<end>] $ |
    <adult> [<me>] [sẽ] (chở|đưa) <me> (qua|đến|tới|đi) [<end>] $ |
    <me> [sẽ] (đi|bắt) (taxi|grab|xe buýt|xe máy) [(qua|tới|đến)] [<end>] $ |
    (hôm|bữa|ngày) (đó|ấy) <me> (được nghỉ|nghỉ làm|không đi làm) [<end>] $ |
    <me> sẽ (đến|tới|qua) sớm [(chút|xíu|tí)] [<end>] $ | <me> sẽ (mang|đem) [theo] (giấy tờ|cccd|hồ sơ|toa thuốc|kết quả) [<end>] $ |
    (nhanh|tiện|dễ) (quá|ghê|thật) [<end>] $ | chúc (<me>|bạn|shop|phòng khám) [(buổi (sáng|chiều|tối)|cuối tuần|làm việc)] (vui [vẻ]|tốt lành|thuận lợi) |
    <me> (đặt|cài) (báo thức|nhắc nhở) rồi | mong <doctor> giúp [<me>] $ |
    (cưng|nàng|ní|sếp|bro|bé (iu|yêu)) [(nha|nhé)] $ | (cảm|cám) ơn (bé|cưng|nàng|bồ|sếp|shop|ad) [(iu|yêu)] |
    (đa tạ|đội ơn|thank kiu|thanks nhiều|tks nhiều) | (năm mới|giáng sinh|cuối tuần) (vui vẻ|an lành) | giữ gìn sức khỏe | (bữa đó|hôm đó) gặp [lại] [<end>] $ |
    (cảm|cám) ơn [(<me>|bạn)] (trả lời|phản hồi|hỗ trợ|tư vấn) (nhanh|nhiệt tình) | gặp [lại] (ở|tại) phòng khám |
    xin lỗi [vì] [<me>] (hỏi nhiều|làm phiền) | <me> [sẽ] (đưa|chở|dẫn) (bé|cháu|con) (tới|đến|qua) [<end>] $ | may (mà|là) (có|còn) (lịch|chỗ|suất) [sớm]

asking:
  opens: (tại|vì|làm) sao | khi nào | bao giờ | ^ có (cần|phải|chỗ|nhận|được) | ^ (ai|sao)
  may: có thể | <can> <not> [<end>] [<end>] $
  tell: >-
    cho [<me>] (hỏi|xin|biết) | (muốn|xin) (hỏi|biết) |
    (gửi|nhắn) [cho] [<me>] (địa chỉ|bảng giá|số) | báo giá
  needs: cần | xin | gửi | nhắn
  anywhere: >-
    <much> | bao lâu | ở đâu | chỗ nào | mấy (giờ|phút) | (tầng|lầu|số|phòng) mấy |
    (thế|như thế) nào | ra sao | đường nào | những (gì|ai) | là (gì|ai)
  closes: >-
    (<not>|chưa|gì|nào|sao|hả|nhỉ|đâu|chứ) [<end>] [<end>] $ | gì <not> |
    <can> <not> [<end>] [<end>] $
  joins: và | còn | với lại | hay | hoặc | mà | à mà | tiện thể
  continues: "[(thế|vậy)] còn | thì sao | (vậy|thế) thì"
  ignore: >-
    (nào|ai|gì|sao|đâu|mấy giờ|khi nào|chỗ nào|thế nào|bao giờ) cũng |
    ^ [(dạ|thôi|à|ừ)] [<me>] <not> [(<can>|phải|cần|đặt|đi)] [đâu] [<end>] [<end>] $ |
    <not> sao [đâu] | <not> [có] vấn đề gì | <not> cần (đổi|sửa|thay đổi) gì | có chứ | <can> chứ |
    chắc <not> |
    <can> chứ [<end>] $
  please: >-
    <can> <not> [<end>] [<end>] $

topic:
  price: >-
    (hết|tầm|khoảng|giá) nhieu [<end>] $ |
    giá [(cả|tiền)] | bảng giá | [chi] phí | <much> [tiền] | (hết|mất|tốn) <much> | =đắt |
    mắc <not> | mấy (tiền|trăm)
  address: >-
    địa chỉ | đ c | (phòng khám|pk|bên (em|mình|bạn)|cơ sở|mình) [(mình|em)] [nằm] ở (đâu|chỗ nào) |
    ^ [(khám|nằm)] ở (đâu|chỗ nào) | đường nào | chỉ đường | đường đi | vị trí | định vị |
    (đến|tới) (đâu|chỗ nào)
  hours: >-
    giờ (làm việc|mở cửa|đóng cửa|làm) | (mở|đóng) cửa | làm việc | có (làm|mở) ... <not> |
    làm (đến|tới|từ) mấy giờ | mấy giờ (nghỉ|làm)
  phone: >-
    (số điện thoại|sđt|số) [của] (phòng khám|pk|bên (em|mình)|liên hệ) | xin (số [điện thoại]|sđt) |
    hotline | (số điện thoại|sđt) [là] (gì|<much>|số mấy) | gọi số nào
  doctors: >-
    (những|các) <doctor> | có <doctor> nào | <doctor> nào (khám|giỏi|tốt) | danh sách <doctor> |
    ai khám | <doctor> là ai
  services: (những|các) dịch vụ | dịch vụ (gì|nào) | có dịch vụ | khám những gì
  duration: >-
    bao lâu | (<much>|mấy) (phút|tiếng|thời gian) | (mất|tốn|hết) <much> (phút|thời gian) |
    lâu <not>
  wiki: >-
    (gửi|đậu|đỗ|để|giữ) (xe|ô tô) | bãi xe | bảo hiểm | bhyt | chuẩn bị | mang (theo|gì) | giấy tờ |
    cccd | (quẹt|cà|bằng|trả) thẻ | (dẫn|đưa) ... theo | chuyển khoản | tiền mặt | thanh toán |
    trả góp | khuyến mãi | giảm giá | ưu đãi | hóa đơn | nhịn ăn | kết quả | trang điểm | đánh giá |
    tin nhắn | (đến|tới) (trước|sớm) (mấy|<much>) phút | đặt cọc | tầng | lầu | nhắn tin |
    (hủy|dời|đổi) [(lịch|hẹn)] [thì] có [bị] (mất|tốn|tính|phạt|thu) [(phí|tiền)] | phí (hủy|dời|đổi) | khám tại nhà |
    (xe buýt|xe bus|bến xe|metro)
  ignore: gia đình | <much> tuổi | là <much> $

want:
  visit: >-
    (muốn|cần|xin) [(đi|đến|tới|qua|được)] (khám|soi|gặp <doctor>|làm|điều trị|trị|tái khám) |
    (đi|đến|tới|qua) khám | (còn|có) (lịch|chỗ|slot|giờ|suất) [(trống|nào)] | (lịch|giờ|chỗ) trống |
    còn trống
  keep: (xác nhận|chốt) <visit> | hẹn gặp
  existing: >-
    <visit> (của <me>|cũ|đã đặt|hôm trước) | đã (đặt|hẹn|đăng ký) | <me> có lịch [(hẹn|khám)]
  visits: >-
    (xem|kiểm tra|check|tra|nhắc) [lại] [(giúp|giùm|cho)] [<me>] <visit> [(của <me>|đã đặt)] $ |
    <visit> của <me> [là] (khi nào|mấy giờ|ngày nào|hôm nào|lúc nào|lúc mấy giờ) |
    <me> (có|đã đặt) <visit> (khi nào|lúc nào|ngày nào|nào|lúc mấy giờ)
  human: >-
    (gặp|nói chuyện với|chat với|chuyển|kết nối|nối máy|cần|gọi) ... <person> |
    ^ <person> [(đâu|ơi)] [<end>] $ | gọi [lại] cho <me>
  ignore: (là|phải) <person> | <not> (cần|muốn) [gặp] <person>

cue:
  greeting: >-
    [xin] chào [(em|bạn|anh|chị|bác sĩ|phòng khám)] | alo | a lô | (em|ad|shop|bạn|phòng khám) ơi
  thanks: (cảm|cám) ơn | camon | thank [you]
  goodbye: tạm biệt | hẹn gặp [lại] | bye | bai bai | ^ bai [<end>] $
  about_bot: >-
    (là|phải) (bot|robot|=máy|máy (à|hả|<not>)|người thật|chatbot) | (người|bot|máy) hay (máy|người|bot) |
    (em|bạn|mày) là ai | (em|bạn) (làm|giúp) <can> [những] gì | (em|bạn) tên [là] gì
  angry: >-
    bực [mình] | tức (quá|thật) | (tệ|dở|kém) (quá|thật) | quá (tệ|đáng) | vớ vẩn | vô dụng |
    =ngu (quá|thế|vậy|vãi) | đồ =ngu | lừa đảo | đm | dm | vcl | đéo | khiếu nại |
    làm ăn (kiểu gì|gì kỳ|chán) | mất thời gian quá
  never_mind: >-
    thôi (khỏi|bỏ đi|bỏ qua|<not> (cần|đặt|khám)|để (khi khác|lần sau|dịp khác)) |
    <not> (cần|đặt|khám|muốn đặt) [lịch] nữa | bỏ đi | quên đi | đổi ý | khỏi (cần|đặt) |
    để (khi|dịp) khác | làm lại từ đầu
  repeat: (nói|nhắc|gửi|lặp|đọc) lại | (<not>|chưa) hiểu | (là|nghĩa là|ý là) sao | gì cơ
  other_times: >-
    (giờ|ngày|hôm|khung giờ|lịch|buổi|lúc) [nào] khác |
    <not> [có] (giờ|cái|lịch|khung) nào (<can>|phù hợp|hợp|tiện) |
    đều (bận|<not> (<can>|tiện|hợp|rảnh)) | mấy giờ (đó|này) ... (bận|<not>) | còn giờ nào nữa
  any_doctor: (<doctor> nào|ai) [khám] cũng (<can>|ok) | <doctor> bất kỳ | bất (kỳ|cứ) (ai|<doctor>)
  other_doctor: <doctor> [nào] khác | đổi <doctor> $ | người khác khám
  other_visit: lịch [hẹn] kia | (nhầm|sai) lịch | <not> phải lịch (này|đó)
  same_doctor: <doctor> (cũ|lần trước|hôm trước|đó) | như lần trước | cùng <doctor> | vẫn <doctor>
  no_preference: >-
    [(giờ|lúc|ngày|hôm|cái|khi|chỗ|cơ sở)] (nào|sao|gì|đâu) cũng (<can>|ok) |
    =tùy [(em|bạn|phòng khám)] | <not> quan trọng | bất (kỳ|cứ)
  declines: >-
    <not> (muốn|tiện) (nói|cho|cung cấp|trả lời|chia sẻ) | riêng tư | bỏ qua |
    nói với <doctor> sau | xin phép <not>
  a_doctor: (gặp|khám) <doctor> [<end>] $ | khám bệnh | (muốn|cần|đi|đến|lịch|ký) khám
  for_self: >-
    cho [cả] (tôi|mình|chị|anh|em) nữa |
    cho (bản thân|chính <me>) | (khám|đặt) cho (tôi|mình|tui) | (tôi|mình|chị|anh|tui) khám $ |
    người lớn | chính <me>
  for_offspring: <offspring> | (hai|2|ba|3) (con|cháu) | sinh đôi | cho (con|cháu)
  for_child: <minor> | (hai|2|ba|3) (bé|đứa)
  for_other: <adult> | cho (ba|bố|má|vợ|ông|bà|người khác) | má (tôi|tui) | (đặt|hỏi) (hộ|giùm|giúp) (bạn|người)
  several_patients: >-
    (hai|2|ba|3) (bé|con|đứa|cháu|người|mẹ con|vợ chồng|bố con) | sinh đôi | cả hai (bé|người)
  back_to_back: liền (nhau|kề) | liên tiếp | nối tiếp | sát (nhau|giờ nhau) | ngay sau (đó|bé)
  wrong_name: >-
    (sai|nhầm) [họ] tên | tên [<me>] [bị] (sai|nhầm|<not> đúng|chưa đúng) | (sửa|đổi) [lại] tên |
    <not> phải tên
  running_late: >-
    (đến|tới|đi|bị|qua) (trễ|=muộn) | (đến|tới|đi|bị|qua) muộn [(chút|tí|xíu|mất)] [rồi] [<end>] $ |
    (trễ|muộn) [(khoảng|tầm|mất)] <number> (phút|p) |
    (kẹt|tắc) (xe|đường) | (trễ|muộn) (chút|xíu|tí|một chút)
  coming: >-
    sẽ (đến|tới|qua|có mặt) [đúng giờ] | (đến|tới) đúng giờ | đang (đến|tới|trên đường) |
    vẫn (đến|tới|đi)
  not_coming: >-
    <not> (đến|tới|đi|qua) [khám] (<can>|nữa|kịp) | <not> thể (đến|tới|đi) |
    bận [việc] [đột xuất] (rồi|mất)
  waiting_list: >-
    danh sách (chờ|đợi) | (khi nào|nếu) có (chỗ|lịch|giờ) trống [thì] (báo|nhắn) |
    có (ai|người) hủy
  stop: >-
    (đừng|ngừng|ngưng|dừng) (nhắn|gửi|nhắc|làm phiền) |
    (tắt|hủy) (nhắc [(lịch|hẹn)]|thông báo|nhận tin) | <not> (muốn nhận|cần nhắc)
  resume: >-
    (bật|mở) [lại] (=nhắc|nhắc (lịch|hẹn)|thông báo) | nhận (tin|thông báo|nhắc hẹn) (lại|trở lại) |
    tiếp tục (nhắc|gửi)
  my_data: >-
    (xem|gửi|bản sao|xuất) [(cho <me>|lại)] (dữ liệu|thông tin cá nhân) |
    (lưu|giữ) [những] (thông tin|dữ liệu) gì
  erase_data: xóa [(hết|toàn bộ|tất cả)] (dữ liệu|thông tin|hồ sơ)
  ignore: >-
    (dẫn|đưa) ... theo | <adult> [<me>] (giới thiệu|bảo|nói|khuyên) | (mới|vừa|sắp) sinh [em] bé |
    bé (xíu|tí|quá) | chóng mặt | bỏ (lịch|hẹn) | <not> phải [cho] (bé|con) |
    cho (con|cháu) (hỏi|xin|đặt) | (hỏi [ý]|bàn với) <adult> |
    (=đừng|<not>) (xóa|tắt|đến trễ|đến muộn) ... | nếu ... (trễ|muộn) |
    là (mẹ|bố|ba|cha) [(của|ruột)] [(bé|cháu)] | (trễ|muộn) hơn | (đến|tới|đi) (trễ|muộn) hơn |
    mề đay

alone:
  stop: =dừng | dừng lại | ngừng
  resume: bắt đầu
  repeat: hả | gì | sao

naming:
  self: >-
    <me> tên [là] | tên [của] <me> là | ^ [(họ|họ và)] tên [là] | tên (tôi|mình|tui|em|chị) |
    (đặt|lấy|ghi|dưới) tên [là]
  maybe_self: <me> là | ^ (tôi|mình|em|chị|tui)
  patient: >-
    (bé|con|cháu|<offspring>|<adult>|bệnh nhân) [(nhà <me>|<me>)] tên [là] |
    tên [của] (bé|con|cháu|bệnh nhân) [là]
  maybe_patient: cho | (bé|con|cháu|<offspring>) là
  relative: bé | cháu | <offspring>
  guardian: >-
    [<me>] là (mẹ|bố|ba|cha|người giám hộ|phụ huynh) [(của|ruột)] [(bé|cháu)] [tên [là]] |
    ^ (mẹ|bố) [(bé|cháu)] [(là|tên [là])] | người giám hộ [là]
  and: và | với
  ignore: >-
    ạ | nhé | nha | ơi | test | ^ (sáng|trưa|chiều|tối) (mai|nay|mốt) $ |
    ^ thứ (hai|ba|tư|năm|sáu|bảy) $ |
    thỉnh thoảng

catalogue:
  title: <doctor> | ths | ts | dr
  choosing: với | gặp | chọn | của | ở | bác | cô
  without: <not> (phải|muốn|chọn|cần|khám|gặp) | trừ | ngoại trừ | thay vì | =đừng
  generic: khám | dịch vụ | lịch | và | gói | cơ sở | chi nhánh | buổi
  this: cái (đó|này) | như (vậy|thế)
  other: >-
    cấy | phẫu thuật | xăm | laser | botox | filler | tiêm | triệt lông | siêu âm | x quang |
    xét nghiệm | nhổ răng | niềng | massage | tẩy | nâng mũi | peel
  ignore: =lần | =mình | nào

age:
  years: tuổi
  months: tháng [tuổi]
  days: (ngày|tuần) tuổi
  old: "[(tháng|tuần|ngày)] tuổi"
  before: (bé|cháu|con) [(mới|được|đã)] | năm nay
  born: sinh (ngày|năm) | ngày sinh | năm sinh | sn
  ignore: đã | khoảng | hơn | cách đây | sau | trong
  adult: >-
    người lớn | trưởng thành | (trên|hơn|đủ|qua) 18 [tuổi] | 18 + | <not> phải trẻ (em|con)
  under: >-
    (dưới|chưa (đủ|tới|đến)|chưa) 18 [tuổi] | vị thành niên | chưa (trưởng thành|thành niên) |
    <not> phải người lớn

health:
  symptom: >-
    =đau | bị dau | dau (hong|tai|dau|bung|rang|lung) | ngứa | sốt | =ho | bị ho | sưng | viêm |
    nhức | rát | =mụn | (bị|nổi) mun | nổi (mẩn|mề đay|ban|hạch) | mẩn | dị ứng | nghẹt | ngạt mũi |
    sổ mũi | chảy (máu|mũi|mủ|dịch) | ù tai | chóng mặt | buồn nôn | =nám | tàn nhang | sẹo |
    rụng tóc | bong tróc | chàm | vảy nến | =nấm | mệt | khó chịu | mất ngủ | khàn | thâm nám |
    bị (khô|đỏ|thâm|nam|cảm)
  body: da (mặt|đầu|tay|chân) | =họng | =mũi | lỗ tai | =bụng | =lưng | =răng | nốt ruồi
  own: >-
    (tôi|mình|em|chị|anh|tui) [(đang|hay|cũng)] (bị|đau|thấy) | (da|mặt|tai) (tôi|mình|em|chị|anh)
  theirs: bé | cháu | nó

common: >-
  ai ấy bao bây bận bên bệnh bị biết buổi các cả cách cần chiều chỉ chọn chủ chút chuyện có con còn
  của cùng cũng cuối da đã đang đầu để đến đều điện điều định đúng gần gặp gì giờ gọi gửi hai hay
  hết hiện hỏi hôm hơn khác khám khi khoảng kia lại làm lần lên lấy luôn mai mặt mấy mọi một mốt mới
  muốn năm nay nên ngay ngày nghe người nhà nhận nhanh nhất nhật như những nói ở phải phòng phút qua
  quá ra rảnh rất sáng sau sao số sớm tại tầm tháng thấy thêm theo thể thoại thời thứ thử thuốc tiền
  tiếng tin tối tới trị trong trước trưa tuần từ tư vấn vẫn vậy về vì việc vừa xem xong ý ba bốn sáu
  bảy tám chín mười nay uống ăn tổng cộng liệu trình thường hỗ trợ trời mưa đẹp bóng đá

names: >-
  nguyễn trần lê phạm hoàng huỳnh phan vũ võ đặng bùi đỗ hồ ngô dương lý đinh trịnh đoàn lâm trương
  cao đào lương tạ thị văn hữu đức quốc ngọc thanh minh xuân kim gia bảo an anh ánh bích bình châu
  chi cúc cường diệp diệu dung dũng duy duyên đạt giang hà hải hạnh hằng hân hậu hiền hiếu hoa hòa
  hoài hồng huệ hùng huy huyền hưng hương hường khang khánh khoa khôi kiên kiều lan liên linh loan
  lộc long ly mai mạnh my mỹ nam nga ngân nghĩa nguyên nguyệt nhân nhật nhi nhung như oanh phong phú
  phúc phương phượng quân quang quyên quỳnh sơn tài tâm tân thái thành thảo thắng thiện thịnh thu
  thúy thùy thủy thư thương tiên tiến toàn trang trâm trí trinh trúc trung tú tuấn tùng tuyết uyên
  vân việt vinh vy yến ba tư năm sáu bảy sang sáng thắm
