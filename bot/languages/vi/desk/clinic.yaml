clinic:
  title: Phòng khám
  subtitle: Những gì lưu ở đây được ưu tiên hơn các tệp của phòng khám và có hiệu lực ngay.
  tabs: {services: Dịch vụ, schedule: Giờ làm, wiki: Wiki, variables: Biến, history: Lịch sử}
  edited: Đã sửa ở đây
  code: Mã
  code_hint: Không bắt buộc. Nếu dùng CRM riêng, mã phải trùng với mã ở đó.
  own_crm: Giờ trống lấy từ CRM của bạn, nên hãy sửa giờ của bác sĩ cả ở đó. Bot báo cho bệnh nhân giờ đặt ở đây.
  fields:
    offered: Đang cung cấp
    name: Tên
    price: Giá
    minutes: Thời lượng, phút
    doctors: Bác sĩ
    aliases: Cách gọi khác
    extra_costs: Chi phí tính thêm
    preparation: Cách chuẩn bị
    for_children: Dành cho trẻ em
    staff_only: Chỉ nhân viên đặt được
    approval: Mỗi lịch hẹn cần nhân viên duyệt
    hours: Giờ làm việc
    holidays: Ngày nghỉ lễ
    breaks: Giờ nghỉ hằng ngày
    days_off: Ngày nghỉ
  hints:
    price: Để trống là “liên hệ”.
    aliases: Cách bệnh nhân gọi, bằng ngôn ngữ nào cũng được, cách nhau bằng dấu phẩy.
    extra_costs: Bot nói trước khi bệnh nhân đồng ý đặt lịch.
    preparation: Bot nói sau khi đặt lịch và trong tin nhắc.
    hours: "Ví dụ 9-18, hoặc 09:00-13:00, 14:00-18:00. Để trống là ngày nghỉ."
    breaks: "Ví dụ 13:00-14:00."
    holidays: Nếu chỉ một ngày, điền ô đầu. Xóa cả hai ô để bỏ dòng đó.
    days_off: Nếu chỉ một ngày, điền ô đầu. Xóa cả hai ô để bỏ dòng đó.
  unset: {price: Liên hệ, hours: Theo giờ phòng khám}
  invalid:
    text: hãy điền lại.
    texts: hãy điền lại.
    names: hãy nhập ít nhất một ngôn ngữ.
    price: chỉ ghi số, ví dụ 200.000.
    minutes: hãy nhập số nguyên từ 5 đến 720.
    doctors: hãy chọn ít nhất một người.
    hours: "ghi mỗi ngày theo dạng 09:00-18:00. Phòng khám cần ít nhất một ngày làm việc."
    breaks: "ghi theo dạng 13:00-14:00, cách nhau bằng dấu phẩy."
    days: ngày cuối không được trước ngày đầu, hay sau đó quá 1.000 ngày.
    page: hãy viết nội dung dưới tiêu đề.
  variables:
    hint: "Giá trị mà kịch bản và câu trả lời điền vào {{name}} khi chat không có giá trị riêng. Xóa giá trị để bỏ biến."
    name: Biến mới
    value: Giá trị
  wiki:
    about: Bot trả lời câu hỏi của bệnh nhân từ các trang này.
    new: Trang mới
    heading: Tiêu đề
    heading_hint: Viết như bệnh nhân sẽ hỏi. Bỏ tên và thông tin cá nhân.
    text: Nội dung
    hint: "Bệnh nhân nhận được lời bạn viết. Dòng bắt đầu bằng ## mở một câu trả lời mới."
    folder: Thư mục
    no_folder: Chung
    as_sent: Bệnh nhân sẽ nhận như sau
  preview: Xem trước
  not_saved: Chưa lưu
  is_saved: Đã lưu
  saved: Đã lưu. Bot áp dụng từ bây giờ.
  files_rule: Với bệnh nhân không có gì thay đổi. Giá trị này lại lấy từ tệp.
  affects: "Thay đổi này ảnh hưởng {n} lịch hẹn. Lịch vẫn được giữ và bệnh nhân không được báo."
  brings_back: "Số lịch hẹn lại nằm trong giờ làm: {n}. Bệnh nhân đã được báo hoãn qua chat sẽ được báo là lịch vẫn giữ nguyên."
  affected: Lịch hẹn bị ảnh hưởng
  visits_unknown: Lịch khám không phản hồi, nên không liệt kê được các lịch hẹn bị ảnh hưởng.
  why:
    back: Lại trong giờ làm
    away: Bác sĩ vắng
    outside_hours: Ngoài giờ làm
    service_gone: Dịch vụ đã ngừng
    not_their_service: Bác sĩ không làm dịch vụ này
    price: Đặt theo giá cũ
    length: Giữ thời lượng cũ
    preparation: Đã dặn theo cách cũ
  undo: Hoàn tác
  undone: Đã hoàn tác
  is_undo: hoàn tác một thay đổi
  no_changes: Chưa có thay đổi nào ở đây
  no_changes_hint: Bot đang theo các tệp của phòng khám. Mỗi thay đổi sẽ hiện ở đây cùng người sửa, và có thể hoàn tác.
  overrides: "Số chỗ khác với tệp: {n}"
  overrides_hint: Bên trái là giá trị trong tệp. Sửa nó trong tệp sẽ không có tác dụng cho đến khi bạn chọn dùng lại tệp.
  use_files: Dùng lại tệp
  unfit: Không có hiệu lực
  left_out: Một số thay đổi ở đây không còn khớp với các tệp của phòng khám và không có hiệu lực.
  refused: "Không áp dụng được các thay đổi mới nhất: {cause}"
  errors:
    files: "Tệp {file} của phòng khám có lỗi, cần sửa xong mới chỉnh được ở đây: {cause}"
    flow: "Kịch bản “{flow}” sẽ không chạy được với thay đổi này, nên hãy sửa nó trước trong mục Kịch bản: {cause}"
    check: "Bot sẽ không chạy được với thay đổi này, do tệp {file}: {cause}"
    overtaken: Có người đã sửa mục này sau khi bạn mở. Hãy mở lại để xem.
    changed_since: Mục này đã được sửa tiếp. Hãy hoàn tác thay đổi sau trước, hoặc tự sửa lại.
    nothing: Không có gì thay đổi.
    expired: Bản xem trước đã hết hạn. Hãy sửa lại.
    too_long: "{field}: tối đa {n} ký tự."
    code: Mã chỉ gồm chữ không dấu, số, _ và -.
    code_taken: Mã này đang hoặc đã được dùng. Hãy chọn mã khác, hoặc hoàn tác việc xóa trong lịch sử.
    variable: Đặt cho biến một tên mới gồm chữ không dấu, số và _, bắt đầu bằng chữ.
    many_variables: "Tối đa {n} biến. Hãy xóa bớt trước."
    long_page: "Mỗi trang tối đa {n} kB. Hãy tách trang ra."
    page_exists: Thư mục này đã có trang cùng tiêu đề. Hãy sửa trang đó hoặc đổi tiêu đề.
    full: "Wiki chứa tối đa {n} trang và {mb} MB. Hãy xóa bớt trước."
audit:
  actions:
    clinic: {edited: Sửa thông tin phòng khám, undone: Hoàn tác thay đổi}
