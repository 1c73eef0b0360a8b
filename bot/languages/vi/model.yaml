# What a model's reply is checked for. en/model.yaml explains the keys.
claims:
  - (?:đã|vừa|sẽ|đang|da) (?:\w+ ){0,2}(?:đặt|hủy|huỷ|dời|đổi|chuyển|xác nhận|giữ|đăng k[ýí]|ghi|xếp|lên lịch|chốt|xóa|xoá|báo|book|dat|huy|doi)
  - (?:đặt|hủy|huỷ|dời|đổi|chuyển|giữ|chốt|xác nhận|đăng k[ýí]) (?:\w+ ){0,5}(?:xong|rồi|thành công|hoàn tất)|thành công|xong rồi|đã xong|hoàn tất|đã có lịch
  - hẹn gặp|chờ (?:anh|chị)|mã (?:đặt lịch|lịch hẹn|hẹn)|gọi lại cho|sẽ (?:gọi|liên hệ)
  - (?:em|tôi) là (?:người thật|con người|bác sĩ|y tá)|không phải (?:là )?(?:ro)?bot
advice:
  - (?:uống|bôi|thoa|dùng|ngưng|ngừng|nhỏ|mua) (?:\w+ ){0,2}(?:thuốc|kem|viên|kháng sinh)|chườm|liều|\d* ?(?:mg|ml)|corticoid|retinol|isotretinoin
  - (?:có thể|có lẽ|chắc|có vẻ) (?:là )?(?:\w+ ){0,2}bị|không (?:sao đâu|nguy hiểm|nghiêm trọng|đáng lo)|tự (?:khỏi|hết)
facts:
  - thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|chủ nhật|(?:ngày|sáng|trưa|chiều|tối) (?:mai|mốt|kia)|(?:tuần|tháng) (?:sau|tới|này)|tháng \d+
  - hai|ba|bốn|sáu|bảy|tám|chín|mười|mươi|trăm|nghìn|ngàn|triệu|rưỡi|(?:một|năm) (?:giờ|phút)
  - miễn phí|giảm giá|khuyến m[ãạ]i|phần trăm|đô la
titles: [bs, bác sĩ, bác sỹ, ths]
currencies: [đồng, đ, vnd, vnđ, k, nghìn, ngàn, triệu]
hours:
  - '\d\d? ?giờ(?: \d\d)?(?: (?:sáng|chiều|tối))?'
