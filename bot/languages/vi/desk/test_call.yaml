test_call:
  title: Gọi thử
  call: Gọi
  hang_up: Cúp máy
  hint: Hãy nói chuyện với bot như một bệnh nhân gọi điện. Nên dùng tai nghe.
  connecting: Đang kết nối… Cuộc gọi đầu tiên sẽ tải các mô hình giọng nói, có thể mất vài phút.
  talking: Hãy nói hoặc bấm phím.
  keys_only: Không có micrô, hãy dùng bàn phím. Trình duyệt chỉ cho phép micrô trên https hoặc localhost.
  ended: Cuộc gọi đã kết thúc.
  failed: Không kết nối được. Hãy thử lại.
  captions: Nội dung đã nói
  keypad: Bàn phím
  busy: Đang có các cuộc gọi thử khác. Hãy thử lại khi một cuộc gọi kết thúc.
  no_speech: "Bot chưa thể nói và nghe. {cause}"
  not_installed: "Để gọi cần phần bổ sung phone và chương trình espeak-ng. Hãy cài đặt rồi khởi động lại bot:"
