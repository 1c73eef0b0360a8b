# The floor under the reader's own judgement: these always raise an alarm, unless the words beside
# them deny them or put them in the past. Model-written; no clinician has read it.
# docs/patients/safety.md explains the keys and the notation.
version: 2
emergency:
  breathing: (không|ko|k) thở (được|nổi|dc), thở (không|ko) (được|nổi), (ngừng|ngưng) thở, môi tím tái
  heart: đau (|thắt|tức) ngực dữ dội, (đang|nghi) (|bị) nhồi máu cơ tim
  stroke: (đang|nghi) (|bị) đột quỵ, méo miệng, liệt nửa người
  swelling: sốc phản vệ $, sưng (họng|lưỡi) ... khó thở
  bleeding: máu (|chảy) (không|ko) (cầm|ngừng), (không|ko) cầm (|được) máu, (nôn|ói) ra máu
  unconscious: bất tỉnh, (đang|bị) hôn mê, gọi (không|ko) (tỉnh|dậy)
  seizure: (đang|lên cơn) co giật
  poison: >-
    uống (|nhầm|phải) thuốc (trừ sâu|chuột|diệt cỏ), nuốt (|phải) (|cục|viên) pin,
    (uống|nuốt) (|hết) (cả|nguyên) (lọ|vỉ|hộp|chai|nắm) thuốc (ngủ|an thần)
  suicide: (muốn|định|sẽ) tự (tử|sát), không muốn sống nữa
urgent:
  hearing: điếc đột ngột, (tự nhiên|đột nhiên) (|bị) điếc
  infant: sơ sinh (|bị) sốt, (bé|con|cháu) ... (# (tuần|ngày)|(1|2|một|hai) tháng) tuổi ... sốt
denied_by: không, ko, chưa, chẳng, hết
turns: nhưng, giờ
not_now: năm ngoái, năm trước, hồi nhỏ, trước đây, từng, tiền sử, nếu, khi, dấu hiệu, nguy cơ, thỉnh thoảng, di chứng
harmless: thở (|được) bằng mũi, (nghẹt|ngạt) mũi ... thở, (không|ko|k|hết) (|bị|có) sốt
