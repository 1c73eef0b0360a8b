# What can be wrong with a price list or a sheet of doctors. The command line prints these too.
sheets:
  flags:
    price_column: Hãy chọn một cột bằng --price-column.
  fields:
    price_column: Hãy nhập tên một cột vào ô “Cột giá” bên dưới.
  faults:
    no_table: "Tệp không có bảng dịch vụ kèm giá, cũng không có bảng bác sĩ kèm lịch. Dòng tiêu đề có vẻ là: {value}. Hãy thêm tiêu đề như “Dịch vụ, Giá” hoặc “Bác sĩ, Chuyên khoa, Lịch”."
    several_prices: "Tệp có nhiều cột giá: {value}."
    unread_sheets: "Các trang tính sau không có bảng dịch vụ hay bác sĩ nên không được đọc: {value}."
    bad_price: “{value}” không phải là giá; hãy viết như 150000, từ 150000 hoặc 150000-300000
    ambiguous_price: giá “{value}” có thể là {other} hoặc số lẻ; hãy viết không có dấu ngăn hàng nghìn
    doubtful_price: giá “{value}” được hiểu là {other}
    no_price: ô giá trống nên giá là “liên hệ”
    price_kept: ô giá trống hoặc lỗi công thức nên {value} giữ nguyên giá {other}
    price_removed: '{value} sẽ bỏ giá {other} và chuyển thành “liên hệ”'
    row_currency: '"{value}" dùng loại tiền khác với các giá còn lại'
    other_currency: giá có vẻ tính bằng {value}, còn phòng khám dùng {other}
    another_price: trùng tên với dòng {value} nhưng khác giá; hãy đặt tên khác nhau
    only_text: dòng chỉ có chữ “{value}” nên được coi là tiêu đề hoặc chú thích
    total: đây là dòng tổng
    no_service_name: thiếu tên dịch vụ
    unused_note: ghi chú “{value}” không được báo cho bệnh nhân
    walk_in_hours: không đọc được giờ trong “{value}” nên dùng giờ mở cửa
    assumed_walk_in: đây là xét nghiệm không có bác sĩ nên bệnh nhân đến không cần hẹn
    assumed_doctors: "không ghi bác sĩ nên xếp theo chuyên khoa cho: {value}"
    new_doctor: “{value}” được thêm làm bác sĩ, làm theo giờ phòng khám cho đến khi có lịch riêng
    same_doctor: “{value}” được hiểu là {other}
    footnote: giá “{value}” có chú thích mà bệnh nhân không được báo; hãy ghi vào ô “Chi phí tính thêm” của dịch vụ
    usual_hours: không có lịch nên bác sĩ làm theo giờ phòng khám
    too_many_doctors: mỗi tệp có tối đa {value} bác sĩ
    rota_word: không hiểu từ “{value}”
    rota_hours: “{value}” không phải là khung giờ trong một ngày; hãy viết như 09:00-18:00
    rota_date: trong “{value}” chưa rõ ngày hay tháng đứng trước; hãy viết như 2027-01-31
    rota_no_hours: có ngày chưa ghi giờ; hãy viết như T2-T6 09:00-18:00
    rota_no_branch: bác sĩ làm ở nhiều cơ sở; hãy ghi cơ sở cạnh từng khung giờ
    rota_no_dates: kỳ nghỉ phép cần ngày đầu và ngày cuối, như 11/01/2027-24/01/2027
    rota_no_start: chưa rõ lịch luân phiên bắt đầu khi nào; hãy thêm ngày làm đầu tiên, như “từ 04/01/2027”
    rota_parity: hãy ghi rõ là tuần hay ngày chẵn, lẻ
    rota_workdays: lịch không ghi thứ nên được hiểu là thứ Hai đến thứ Sáu
    rota_week_numbers: tuần chẵn, lẻ tính theo số tuần trong năm, và tuần này là tuần {value}
    # Patients are told these after the price.
    price_per: Giá tính cho mỗi {value}.
    price_each: Giá tính cho mỗi đơn vị.
    price_plus: Giá chưa gồm {value}.
