sheets:
  file: Tệp
  file_hint: CSV hoặc Excel, tối đa 100.000 dòng hoặc 20 MB.
  preview: Xem trước
  options: Cách đọc tệp
  read_again: Đọc lại
  encoding: Bảng mã
  dates: Ngày tháng
  sheet: Trang tính
  automatic: Theo tệp
  dmy: Ngày trước, 31/01
  mdy: Tháng trước, 01/31
  row: Dòng
  reason: Lý do
  skipped: Các dòng bị bỏ qua
  first_shown: Đang hiện {n} dòng đầu. Tải xuống để xem tất cả.
  upload_gone: Tệp đã tải lên hơn một giờ nên đã bị xóa. Hãy chọn lại tệp.
  no_file: Hãy chọn tệp trước.
  flags:
    encoding: Hãy lưu dạng "CSV UTF-8", hoặc nêu bảng mã, ví dụ --encoding cp1258.
    dates: Thêm --dates dmy nếu ngày đứng trước, hoặc --dates mdy nếu tháng đứng trước.
  fields:
    encoding: Hãy chọn bảng mã bên dưới, hoặc lưu dạng "CSV UTF-8".
    dates: Hãy chọn thứ tự ở ô “Ngày tháng” bên dưới.
  faults:
    too_big: Tệp lớn hơn {value} MB. Hãy chia nhỏ.
    too_many_rows: Tệp có hơn {value} dòng. Hãy chia nhỏ.
    too_many_columns: Tệp có hơn {value} cột. Hãy xóa các cột không cần.
    too_wide: Trang tính quá lớn, có thể do một ô lạc ở xa bảng. Hãy chép bảng sang tệp mới, hoặc lưu dạng CSV.
    damaged: Tệp bị hỏng, có mật khẩu hoặc không phải bảng tính. Hãy lưu lại dạng xlsx hoặc CSV.
    empty: Tệp trống. Hãy xuất lại.
    encoding: Tệp không dùng bảng mã {value}, kể từ dòng {other}.
    no_such_encoding: Không có bảng mã “{value}”.
    no_such_sheet: "Không có trang tính “{value}”. Tệp có: {other}."
    other_sheets: "Chỉ trang tính “{value}” được đọc. Tệp còn có: {other}."
    no_column: "Tệp không có cột {value}. Dòng tiêu đề có vẻ là: {other}. Hãy thêm hoặc đổi tên cột."
    open_quote: Dòng {value} có dấu ngoặc kép không đóng ở cuối ô. Hãy xóa dấu đó, hoặc lưu tệp từ Excel.
    ambiguous_date: Ngày {value} ở dòng {other} không rõ là ngày hay tháng đứng trước.
    mixed_dates: Tệp có cả kiểu ngày đứng trước ({value}) và kiểu tháng đứng trước ({other}).
    long_row: Dòng {value} dài hơn {other} ký tự. Hãy kiểm tra tệp có phải là bảng, mỗi bản ghi một dòng.
    too_slow: Không đọc xong tệp trong {value} giây. Hãy chép bảng sang tệp mới, hoặc lưu dạng CSV.
    web_page: Tệp này là {value} mang tên bảng tính. Hãy mở bằng Excel hoặc LibreOffice rồi lưu dạng xlsx.
    other_format: Tệp này là {value}, không phải bảng. Hãy xuất dạng xlsx hoặc CSV.
    half_or_fifty: “{value}” có thể là 30 hoặc 50 phút; hãy viết giờ có dấu hai chấm, ví dụ 09:30
    span_or_offset: '"{value}" có thể là khoảng giờ hoặc giờ kèm độ lệch; hãy ghi như 10:00-17:00 hoặc 10:00 UTC-5'
    unread_zone: 'không hiểu múi giờ "{value}", nên giờ được tính theo giờ phòng khám'
    other_zone: 'múi giờ là {value}, nên được tính là {other} theo giờ phòng khám'
    unknown_zone: "{value} không phải múi giờ của phòng khám vào ngày đó; hãy ghi giờ địa phương hoặc độ lệch, ví dụ +07:00"
    unknown_status: không hiểu trạng thái “{value}”, nên lịch hẹn được coi là còn hiệu lực
    on_block: giờ này của bác sĩ đã bị khóa
    on_hold: một bệnh nhân đang đặt giờ này, nên dòng có thể bị bỏ qua
    second_visit: bệnh nhân đã có lịch {value} trong ngày đó, lúc {other}; nếu dòng này thay cho lịch ấy, hãy hủy lịch cũ
    second_row: bệnh nhân cũng có ở dòng {value} trong ngày đó, lúc {other}
    overflows: dòng có nhiều ô hơn tiêu đề; hãy đặt chữ có dấu phân cách trong ngoặc kép
    no_phone: thiếu số điện thoại
    bad_phone: “{value}” không phải số điện thoại
    rounded_phone: Excel đã làm tròn số thành {value}; hãy định dạng cột là văn bản rồi lưu lại
    no_date: thiếu ngày
    bad_date: “{value}” không phải ngày; hãy viết như 31/01/2027
    no_time: thiếu giờ
    bad_time: “{value}” không phải giờ; hãy viết như 09:30
    skipped_time: ngày đó không có {value} do đổi giờ mùa hè
    no_patient: thiếu tên bệnh nhân
    long_cell: ô ở cột {value} dài hơn {other} ký tự
    bad_minutes: “{value}” không phải số phút từ 5 đến 720
    no_doctor: thiếu bác sĩ
    unknown_doctor: "không có bác sĩ “{value}”; phòng khám có: {other}"
    unknown_service: "không có dịch vụ “{value}”; phòng khám có: {other}"
    unknown_branch: "không có cơ sở “{value}”; phòng khám có: {other}"
    unclear_name: "“{value}” có thể là: {other}"
    cancelled: trạng thái là “{value}”
    repeats_row: lặp lại dòng {value}
    clash_row: trùng giờ với dòng {value}, lúc {other}
    clash_booking: trùng giờ với lịch hẹn {value}, lúc {other}
    already_there: đã có trong lịch, mã {value}
    cancelled_since: đã nhập trước đây với mã {value}, sau đó bị hủy hoặc đổi
    taken: giờ này vừa có người đặt, hoặc đang được giữ chỗ; hãy thử lại sau năm phút
    without_phone: “{value}” không phải số đầy đủ, nên lịch hẹn sẽ không có số điện thoại
    outside_hours: ngoài giờ làm của bác sĩ
    far_ahead: còn hơn hai năm nữa (năm {value}); hãy kiểm tra lại năm
    other_weekday: thứ trong “{value}” không khớp với ngày; đã lấy theo ngày
    holiday: phòng khám nghỉ vào ngày đó
    not_offered: bác sĩ không được ghi cho dịch vụ này
    assumed_service: thiếu dịch vụ, nên tạm lấy {value}
    patient_busy: bệnh nhân đã có lịch hẹn khác vào giờ đó ({value})
    adult: đây là dịch vụ cho trẻ em, nhưng bệnh nhân có vẻ là người lớn
    in_the_past: lịch hẹn đã qua
    empty_cell: kịch bản cần {value}, nhưng ô này trống
    opted_out: bệnh nhân đã yêu cầu không nhắn tin
    marked: tệp ghi là không được nhắn tin ({value})
    blocked: cuộc trò chuyện đã bị chặn
    unknown_thread: không có cuộc trò chuyện “{value}” để nhắn
    unreachable: chưa từng nhắn với phòng khám, WhatsApp chưa được cài, và không có bot Telegram để tạo liên kết
    same_phone: trùng số điện thoại với dòng {value}, và không ai bị nhắn hai lần
    same_chat: trùng cuộc trò chuyện với dòng {value}, và không ai bị nhắn hai lần
    busy: suốt một ngày, cuộc trò chuyện do nhân viên giữ hoặc đang dở việc khác
    not_rung: chưa từng nhắn với phòng khám, và phòng khám không gọi tới số như vậy
    too_late: đã đến giờ khám trước khi kịp gọi
    nothing_to_say: không có gì để hỏi, ví dụ bệnh nhân không có lịch hẹn sắp tới
    visit_cancelled: lịch hẹn này đã bị hủy hoặc đã đổi
    visit_elsewhen: trong lịch, bệnh nhân này có hẹn vào giờ khác với giờ ở dòng này
    visit_unknown: lịch không có cuộc hẹn này với tên và số điện thoại đó, nên bệnh nhân chỉ được báo theo nội dung của dòng
    no_visit: lịch không có cuộc hẹn này và dòng không ghi ngày giờ, nên không có gì để hỏi
    visit_past: ngày này đã qua nên không có gì để hỏi
    unchecked: CRM không phản hồi nên dòng này và các dòng sau có thể chưa được kiểm tra
    erased: dữ liệu của bệnh nhân đã được xóa
    no_channel: Chưa có cách nào để nhắn. Hãy cài WhatsApp hoặc Telegram trước.
    nobody: Không có ai để nhắn, vì mọi dòng đều bị bỏ qua.
    no_flow: kịch bản “{value}” không còn trong cấu hình của phòng khám
