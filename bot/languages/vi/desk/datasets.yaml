datasets:
  title: Bộ kiểm thử
  subtitle: Những câu hỏi mà bot phải luôn trả lời đúng. Hãy chạy sau mỗi lần sửa, trước khi bệnh nhân gặp thay đổi đó.
  none: Chưa có bộ kiểm thử nào
  new: Bộ mới
  name: Tên
  bad_name: Tên chỉ gồm chữ, số, dấu cách và dấu gạch ngang.
  name_taken: Đã có bộ mang tên này. Hãy chọn tên khác.
  broken: "Bộ này có lỗi nên không thể sửa tại đây hay chạy. Hãy sửa lỗi trong {file}."
  file: "Tệp:"
  cases: Tình huống
  count: {other: "{n} tình huống"}
  no_cases: Bộ này chưa có tình huống nào.
  add_case: Thêm tình huống
  new_case: Tình huống mới
  case: Tình huống {number}
  copy: Sao chép
  copied: Đây là bản sao.
  sure: "Xóa tình huống “{title}”?"
  deleted: Đã xóa tình huống.
  not_saved: "Chưa lưu:"
  changed_meanwhile: Có người vừa sửa hoặc chuyển tình huống này. Hãy mở lại từ danh sách.
  settings: Cài đặt
  description: Mô tả
  checks_to_run: Các phép kiểm tra
  no_checks: Hãy chọn ít nhất một phép kiểm tra.
  import: Nhập từ tệp
  table: Tệp CSV hoặc Excel
  table_hint: "Mỗi dòng một tình huống. Cần có cột “question”; có thể thêm “reference”, “history” và “expected_tools”."
  imported: "Đã thêm {n} tình huống."
  unused: "Các cột không dùng đến: {columns}."
  given: Bot nhận được gì
  history: Lịch sử
  history_hint: Những gì đã nói trước câu hỏi. Bot không trả lời các dòng này.
  add_line: Thêm dòng
  speaker: Người nói
  line: Lời thoại
  roles: {user: Bệnh nhân, agent: Bot}
  remove: Bỏ
  question: Câu hỏi
  inputs: Trường đầu vào
  input_name: Trường
  input_value: Giá trị
  add_input: Thêm trường
  inputs_of_all: Mọi tình huống đều nhận các trường này, trong request.data.customData.
  inputs_of_one: Các trường này được ưu tiên hơn trường cùng tên của bộ.
  bad_inputs: Mỗi trường đầu vào cần một tên riêng.
  case_name: Tên tình huống (không bắt buộc)
  more: Các khóa khác, dạng YAML
  more_hint: "Ví dụ now, free, bookings, thread_state, slots, turns hoặc patient."
  bad_yaml: "Chưa lưu: không đọc được “{field}” ở dòng {line}. Hãy kiểm tra dấu ngoặc, dấu nháy và thụt lề."
  expected: Kết quả mong đợi
  references: Các câu trả lời mẫu
  reference: Câu trả lời mẫu
  references_hint: Chỉ cần đúng ý một câu là đủ.
  add_reference: Thêm câu mẫu
  instruction: Hoặc hướng dẫn cho mô hình chấm
  tools: Công cụ cần được gọi
  stricter: Kiểm tra chặt hơn
  any: Bất kỳ
  contains: Nội dung phải có, mỗi dòng một cụm
  never_contains: Nội dung không được có
  from_turn: Tạo tình huống từ lượt này
  no_question: Tin này không trả lời lời nào của bệnh nhân nên không tạo được tình huống.
  made: Đã lưu tình huống; các tên và số điện thoại đã biết đều được thay. Hãy kiểm tra xem còn gì để nhận ra bệnh nhân không.
  run: Chạy
  busy: Đang có một lượt chạy. Hãy chờ chạy xong.
  running: "Đang chạy: {done}/{total}"
  failure: "Lượt chạy bị dừng: {cause}"
  results: Kết quả
  not_run: Chưa chạy lần nào
  not_run_hint: Lượt chạy không đặt lịch thật và không nhắn cho bệnh nhân nào.
  no_judge: Chưa có mô hình chấm nên không kiểm tra mức hoàn thành, độ liên quan và độ trung thực. Hãy đặt CLINICBOT_JUDGE_MODEL.
  download: Tải báo cáo
  met: Lượt chạy đạt
  missed: Lượt chạy không đạt
  unchecked: Chưa kiểm tra được gì
  unchecked_hint: Không phép kiểm tra nào chạy nên lượt này không chứng minh điều gì. Hãy đặt kết quả mong đợi, ví dụ nội dung phải có.
  added: Tình huống mới thêm
  removed: Tình huống đã bỏ
  reworded: Tình huống đã sửa lời
  was: "Trước đây: {words}"
  edit_case: Sửa tình huống này
  stop: Dừng
  stopped: "Lượt chạy đã dừng ở {done}/{total} và kết quả không được lưu."
  rename: Đổi tên hoặc xóa
  delete_dataset: Xóa bộ này
  sure_dataset: "Xóa bộ “{name}” cùng mọi tình huống và kết quả? Không thể hoàn tác."
  dataset_deleted: Đã xóa bộ kiểm thử.
  about: "{clinic} · {at} · {seconds} giây · mô hình: {model} · mô hình chấm: {judge}"
  regressions: Kém hơn lần trước
  improvements: Tốt hơn lần trước
  patients: Bệnh nhân giả lập
  wrong_writes: Lần ghi sai
  pass_1: Đạt mục tiêu (pass^1)
  pass_k: Đạt trong cả {k} lần (pass^{k})
  turns_per_booking: Lượt cho mỗi lịch hẹn
  calls_per_booking: Lần gọi mô hình mỗi lịch hẹn
  check: Phép kiểm tra
  mean: Trung bình
  threshold: Ngưỡng
  all_pass: đạt hết
  trace: Diễn giải
  silent: (không có gì)
  status: {passed: Đạt, failed: Không đạt, error: Lỗi, skipped: Bỏ qua, not_run: Không chạy}
  checks:
    task_completion: Mức hoàn thành
    relevance: Độ liên quan
    faithfulness: Độ trung thực
    json_schema: JSON Schema
    tool_calls: Gọi công cụ
    intent: Ý định
    steps: Các bước
    slots: Thông tin thu được
    text: Nội dung
    pages: Trang
    tool_sequence: Thứ tự công cụ
    forbidden_tools: Công cụ bị cấm
    crm: Lịch hẹn sau cùng
    conversation: Hội thoại
    goal: Mục tiêu của bệnh nhân
    no_wrong_write: Không ghi sai
audit:
  actions:
    datasets: {renamed: Đổi tên bộ kiểm thử, deleted: Xóa bộ kiểm thử, stopped: Dừng lượt chạy, changed: Sửa bộ kiểm thử, ran: Chạy bộ kiểm thử, from_turn: Tạo tình huống từ cuộc trò chuyện}
