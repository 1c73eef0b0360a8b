# The manager's edits of doctors, branches, rotas and rules, and the loading of files.
clinic:
  tabs:
    doctors: Bác sĩ
    rules: Quy định
    files: Tải tệp
    details: Thông tin
  sections:
    services: Dịch vụ
    categories: Nhóm
    doctors: Bác sĩ
    branches: Cơ sở
  new:
    services: Dịch vụ mới
    categories: Nhóm mới
    doctors: Bác sĩ mới
    branches: Cơ sở mới
  fates:
    added: Thêm mới
    changed: Thay đổi
    removed: Xóa
  from_price: từ {price}
  course: '{n} buổi, cách nhau ít nhất {span}'
  no_doctor: Chưa có bác sĩ
  fields:
    listed: Có trong phòng khám
    category: Nhóm
    visit: Loại khám
    price_to: Cao nhất
    price_is_from: Giá “từ”
    by_doctor: Giá và thời lượng riêng theo bác sĩ
    walk_in: Không cần hẹn
    walk_in_hours: Giờ tiếp nhận
    walk_in_at: Chỉ tại các cơ sở này
    course: Liệu trình
    treats: Triệu chứng phù hợp
    after: Chỉ sau khi
    ages: Độ tuổi
    notice: Đặt trước ít nhất
    speciality: Chuyên khoa
    sex: Giới tính
    profile: Giới thiệu
    branch: Cơ sở
    address: Địa chỉ
    starts: Làm việc từ
    ends: Làm việc đến
    elsewhere: Giờ tại cơ sở khác
    rota: Lịch luân phiên
    shifts: Ca riêng lẻ
    languages: Ngôn ngữ chính
    country: Quốc gia
    timezone: Múi giờ
    currency: Tiền tệ
    phone: Điện thoại phòng khám
    emergency_number: Số cấp cứu
    out_of_hours: Cần gấp khi phòng khám đóng cửa
    after_booking: Lời dặn sau khi đặt lịch
    default_service: “Tôi muốn khám” nghĩa là
    times_per_offer: Số khung giờ mỗi lần gợi ý
    days_ahead: Số ngày được đặt trước
    max_open: Số lịch hẹn mỗi số điện thoại
    cancel_cutoff: Sát giờ hơn mức này, chỉ nhân viên hủy hoặc dời
    require: Hỏi mọi bệnh nhân
    approval_lapses: Yêu cầu chưa trả lời hết hạn sau
    before: Nhắc lịch trước
    quiet_hours: Giờ yên tĩnh
    enabled: Dùng danh sách chờ
  hints:
    price_to: Dùng cho khoảng giá.
    by_doctor: Để trống nếu giống dịch vụ.
    course: Giá cho cả liệu trình, thời lượng cho một buổi.
    treats: Cách nhau bằng dấu phẩy, như nốt ruồi, mẩn ngứa.
    rota: Cho lịch không lặp lại hằng tuần. Hãy xóa giờ hằng tuần ở trên nếu không dùng.
    shifts: Toàn bộ giờ làm của một ngày, thay cho lịch thường.
    profile: Một hai câu cho bệnh nhân đang chọn bác sĩ.
    quiet_hours: Không gửi lời nhắc trong giờ này. Ví dụ 21:00-08:00.
  options:
    female: Nữ
    male: Nam
    first: Lần đầu
    repeat: Tái khám
    ask: Hỏi bệnh nhân
    full_name: Họ và tên
    birth_date: Ngày sinh
    phone: Số điện thoại
  units:
    m: phút
    h: giờ
    d: ngày
  parts:
    youngest: Từ, tuổi
    oldest: Đến, tuổi
    sessions: Số buổi
    every: Cách nhau, ngày
    date: Ngày
  rota:
    add: Thêm lịch…
    remove: Bỏ lịch này
    days: Ngày làm, ngày nghỉ xen kẽ
    weeks: Các tuần luân phiên
    dates: Ngày chẵn, ngày lẻ
    odd_dates: Ngày lẻ
    even_dates: Ngày chẵn
    starts: Bắt đầu
    ends: Kết thúc, nếu có
    days_on: Số ngày làm
    days_off: Số ngày nghỉ
    hours_hint: 'Ví dụ 8-20. Nếu mỗi ngày khác nhau: 8-14; 14-20.'
    week: Tuần {n}
    any_day: Mọi ngày trong tuần
    own_branch: Cơ sở chính
  files:
    about: Anh/chị xem trước các thay đổi rồi mới lưu, và có thể hoàn tác sau đó.
    load: Tải bảng giá
    sheet: Bảng giá, hoặc bác sĩ và lịch làm
    sheet_hint: Excel hoặc CSV, để nguyên như đang dùng. Một tệp có thể gồm cả hai. Nếu là hai tệp, hãy tải bác sĩ trước.
    read_sheet: Đọc bảng
    faq: Câu hỏi thường gặp
    faq_hint: Word (.docx), trang web đã lưu hoặc văn bản. Bot trả lời bệnh nhân bằng đúng lời này.
    read_faq: Đọc câu hỏi
    price_column: Cột giá
    unread: Lịch chưa đọc được
    unread_hint: Hãy sửa lời rồi đọc lại tệp, hoặc lưu rồi điền lịch trong biểu mẫu. Trước đó, bác sĩ mới chưa nhận lịch, bác sĩ cũ giữ nguyên giờ.
    unread_prices: Giá không đọc được
    unread_prices_hint: Hãy sửa giá rồi đọc lại tệp. Để trống nghĩa là “liên hệ”. Trước đó, bot chưa giới thiệu dịch vụ mới, còn dịch vụ cũ giữ nguyên giá.
    unstaffed: Ai thực hiện các dịch vụ chưa ghi bác sĩ ({n})?
    any_doctor: Bác sĩ bất kỳ
    remove_missing: Xóa các dịch vụ không có trong bảng giá này ({n})
  faq:
    kind: Không đọc được loại tệp này. Hãy lưu thành .docx, .html hoặc .txt.
    large: Tệp quá lớn. Hãy tách nhỏ hoặc bỏ hình ảnh.
    encoding: Văn bản không phải UTF-8. Hãy lưu dạng UTF-8 hoặc .docx.
    damaged: Tệp bị hỏng hoặc có mật khẩu. Hãy lưu lại.
  invalid:
    choice: hãy chọn trong danh sách.
    number: hãy nhập số nguyên trong giới hạn.
    day: hãy chọn ngày.
    duration: hãy nhập số nguyên và đơn vị.
    ages: hãy nhập số tuổi, số nhỏ trước.
    course: hãy nhập 2 đến 30 buổi, cách nhau 1 đến 180 ngày.
    by_doctor: giá ghi bằng số, thời lượng từ 5 đến 720 phút.
    elsewhere: hãy ghi mỗi ngày như 09:00-18:00.
    shifts: hãy nhập ngày và giờ, như 09:00-18:00.
    rotas: hãy nhập ngày bắt đầu và giờ, như 08:00-20:00. Ngày kết thúc không được trước ngày bắt đầu.
  errors:
    last_one: Phòng khám cần ít nhất một mục. Hãy thêm mục khác trước.
    branch_in_use: 'Các bác sĩ sau làm tại cơ sở này, hãy chuyển họ trước: {names}'
