canvas:
  new: Kịch bản mới
  name: Tên
  name_hint: Chữ không dấu, ví dụ Phi kham tai nha. Bệnh nhân không thấy tên này.
  like: Bắt đầu từ
  blank: Kịch bản trống
  copy: Bản sao kịch bản của bạn
  shipped: Kịch bản có sẵn
  create: Tạo
  draft: Bản nháp
  live: Đang chạy
  discard: Bỏ bản nháp
  discard_ask: Bỏ bản nháp của bạn? Không thể hoàn tác.
  others: 'Người khác cũng có bản nháp của kịch bản này: {names}. Ai xuất bản sau sẽ gộp hai bản.'
  left_out: 'Kịch bản đã xuất bản không khớp với tệp của phòng khám nên bot không dùng: {cause}'
  elsewhere: Cuộc trò chuyện đang ở kịch bản "{flow}".
  tools: Chỉnh sửa
  keys: 'Kéo từ bước này sang bước khác để nối. Phím: mũi tên để chọn, Enter sửa, Esc quay lại, A thêm, C nối, Delete xóa, Ctrl+Z hoàn tác, Shift+mũi tên di chuyển.'
  to_canvas: Về sơ đồ
  changes:
    added: Đã thêm
    removed: Đã bỏ
    changed: Đã sửa
    steps: Bước
    slots: Câu trả lời
    functions: Hàm
    guards: Quy tắc
    global: Chuyển bước từ mọi nơi
    flow: Kịch bản
    start: Bước đầu
    as_file: Như được ghi trong tệp kịch bản
  mistakes:
    flow_outcome: bước "{name}" có một kết quả chưa dẫn đến đâu. Hãy chọn bước trong mục "Đi đến đâu"
    flow_no_outcome: bước "{name}" không thể kết thúc bằng "{outcome}". Hãy điền việc nó làm, hoặc chọn "—" cho kết quả đó
    flow_no_code: mã đang trống. Hãy viết mã
    flow_changes: phương thức {method} có thay đổi dữ liệu. Hãy đánh dấu ô tương ứng
    flow_open: bước "{name}" không phải lúc nào cũng có lối ra. Hãy chọn bước ở ô "Tiếp theo"
    flow_loop: bước "{name}" nằm trong vòng lặp không chờ bệnh nhân. Hãy ngắt vòng lặp, hoặc ghi câu trả lời cần hỏi lại trong "Thêm tùy chọn"
    flow_back: bước "{name}" quay về câu hỏi trước, nhưng việc đó chỉ làm được sau một chuyển bước từ mọi nơi. Hãy chọn bước khác
    flow_endless: bước "{name}" không bao giờ dẫn đến kết thúc. Hãy thêm lối ra
    flow_write: bước "{name}" ghi vào lịch nên chỉ bước đọc lại mới được dẫn đến nó
    flow_no_slot: kịch bản không có câu trả lời "{name}". {more}
    flow_no_function: hàm "{name}" không có hoặc bị lỗi
    flow_unasked: câu hỏi cho "{name}" chưa có nội dung. Hãy viết vào ô "Hỏi"
    flow_no_options: '"{name}" chưa có lựa chọn nào. Hãy thêm vào'
    flow_formula_empty: 'công thức còn trống. Ví dụ: {sample}'
    flow_global: chuyển bước từ mọi nơi cần công thức hoặc câu mô tả
    flow_read_back: hàm "{name}" thay đổi dữ liệu. Hãy viết điều bệnh nhân phải đồng ý vào ô "Hỏi trước"
    flow_same_intent: ý định "{intent}" đã khởi động kịch bản "{name}". Hãy chọn ý định khác
    flow_given: Nếu nó đến từ bên ngoài, hãy khai báo ở thẻ "Kịch bản", mục "Thêm tùy chọn"
    flow_no_examples: chưa có tin nhắn nào mang ý "{name}". Hãy viết vài tin vào ô "Tin nhắn khởi động kịch bản"
  panels:
    step: Bước
    flow: Kịch bản
    variables: Biến
    chat: Chat thử
  refused:
    bad_name: Tên kịch bản gồm tối đa 64 chữ Latinh không dấu, chữ số, _ và -.
    name_taken: Đã có kịch bản mang tên này. Hãy chọn tên khác.
    too_long: Kịch bản dài hơn 200.000 ký tự. Hãy hoàn tác hoặc tách kịch bản.
    overtaken: 'Vừa có thay đổi khác được xuất bản. Bản nháp của bạn vẫn còn: hãy xem lại.'
    mistakes: Bản nháp còn lỗi. Hãy sửa các mục màu đỏ trên sơ đồ trước.
    untried: Bản nháp hoặc phòng khám đã thay đổi sau khi so sánh. Hãy so sánh lại.
    worse: Một số trường hợp kém đi. Hãy đánh dấu ô nếu vẫn muốn xuất bản.
    nothing: Việc này không thay đổi gì.
    reworded: Có người vừa sửa. Hãy sao chép nội dung của bạn, tải lại trang và xem lại.
    check: 'Như vậy phòng khám sẽ không chạy được nên chưa thay đổi gì. {file}: {cause}'
  publish:
    begin: So sánh và xuất bản
    title: 'Xuất bản: {flow}'
    subtitle: Bệnh nhân chưa gặp bản nháp cho đến khi bạn xuất bản ở đây.
    trial: Bộ kiểm thử trên kịch bản đang chạy và bản nháp
    compare: So sánh
    unentered: Không trường hợp nào đi qua kịch bản này nên nó chưa được thử. Hãy thử trong chat thử hoặc thêm một trường hợp.
    unstarted: Chưa có tin nhắn nào khởi động kịch bản này, nên chỉ chiến dịch, API hoặc kịch bản khác mới chạy được nó. Để bệnh nhân tự khởi động, hãy viết vài tin mẫu ở thẻ "Kịch bản".
    scores: 'Số trường hợp: {cases}. Hiện đạt: {live}. Đạt với bản nháp: {draft}.'
    no_change: Mọi trường hợp vẫn diễn ra như cũ với bản nháp.
    no_datasets: Phòng khám chưa có bộ kiểm thử nên chưa so sánh được gì. Hãy thêm vài trường hợp.
    worse: Kém đi
    better: Tốt hơn
    other: Khác đi
    said: Bệnh nhân
    note: Thay đổi này để làm gì?
    despite: Tôi đã xem các trường hợp kém đi và vẫn muốn xuất bản
    button: Xuất bản
    done: Đã xuất bản. Có hiệu lực sau vài giây.
    changes: Nội dung thay đổi
    behind: Kịch bản đang chạy đã thay đổi từ khi bạn bắt đầu bản nháp.
    clashes: 'Cả hai cùng sửa các chỗ này: {places}. Bản của họ vẫn được giữ trong các phiên bản.'
    join: Gộp vào bản nháp của tôi
    join_mine: Gộp và giữ phần của tôi
    join_theirs: Gộp và lấy phần của họ
    joined: Bản nháp đã có cả hai thay đổi.
  versions:
    title: Phiên bản
    number: Phiên bản {number}
    none: Kịch bản này chưa từng được xuất bản ở đây.
    desk_wins: Bản đã xuất bản được ưu tiên hơn tệp, nên sửa tệp không có tác dụng.
    roll_back: Quay về trước bản này
    to_file: Dùng lại bản trong tệp
    take_off: Gỡ kịch bản
    ask_back: Đưa "{flow}" về như trước phiên bản {number}? Thay đổi có hiệu lực ngay. Bạn có thể hoàn lại ở đây.
    ask_file: Dùng lại bản trong tệp của "{flow}"? Thay đổi có hiệu lực ngay. Bạn có thể hoàn lại ở đây.
    ask_off: Gỡ "{flow}"? Bệnh nhân sẽ không dùng được nữa. Nó vẫn còn trên sơ đồ dưới dạng bản nháp của bạn.
    rolled_back: Đã quay lại.
    undoes: quay về trước phiên bản {number}
    taken_off: đã gỡ
    as_file: như trong tệp
  replies:
    title: Câu trả lời của bot
    subtitle: Những câu bot nói trong mọi kịch bản. Tìm theo nội dung rồi viết lại theo ý bạn.
    search: Tìm câu trả lời
    none: Không có câu nào chứa từ này.
    more: 'Chưa hiển thị: {count}. Hãy dùng ô tìm kiếm.'
    changed: Đã sửa
    preview: Bệnh nhân sẽ thấy
    save: Dùng câu này
    undo: Khôi phục câu gốc
    saved: Đã lưu. Từ giờ bot sẽ nói như vậy.
    empty: Câu trả lời đang trống. Hãy nhập nội dung.
    lacks: 'Hãy giữ {name}: bệnh nhân cần thông tin này.'
    unknown: Không có giá trị {name}. Hãy kiểm tra chính tả.
  ui:
    saving: Đang lưu…
    saved: Đã lưu bản nháp
    unsaved: Chưa lưu được.
    done: Kết thúc
    back: Về câu hỏi trước
    any_step: Ở mọi bước
    counts: đến {reached} · bỏ dở {left}
    counts_period: 'Bệnh nhân trong 30 ngày qua: {counts}'
    step: Bước
    add_step: Thêm bước
    actions: Lịch hẹn và nhân viên
    connect: Nối
    connect_from: Đi tiếp từ {step}
    always: Không điều kiện
    on_condition: Theo điều kiện
    delete: Xóa
    remove: Bỏ
    cancel: Hủy
    undo: Hoàn tác
    redo: Làm lại
    zoom_in: Phóng to
    zoom_out: Thu nhỏ
    fit: Xem hết
    up: Lên trên
    more: Thêm tùy chọn
    bad_name: Tên này đã có hoặc không hợp lệ. Dùng chữ không dấu, chữ số và _, bắt đầu bằng chữ.
    bad_json: Chưa đúng dạng JSON nên chưa được lưu.
    step_name: Tên bước
    make_first: Đặt làm bước đầu
    say: Nói
    reword: Sửa câu này
    questions: Câu hỏi
    own_question: Câu hỏi riêng
    usual_question: Câu hỏi có sẵn
    slot: Câu trả lời
    slot_name: Tên câu trả lời
    ask: Hỏi
    unless: Không hỏi khi
    optional: Bệnh nhân có thể không trả lời
    type: Kiểu
    description: Mô tả cho mô hình
    options: Các lựa chọn, cách nhau bằng dấu phẩy
    label_options: Đặt nhãn
    option: Lựa chọn
    button: Nhãn
    words: Các cụm từ nghĩa là {option}
    required: Nếu thiếu thì đi nhánh lỗi
    variable: Biến
    does: Sau đó làm
    nothing_more: Không làm gì thêm
    outputs: Kết quả
    outputs_hint: Các khóa của result được giữ làm biến, cách nhau bằng dấu phẩy.
    trial_variables: Biến để chạy thử, dạng JSON
    trial_run: Chạy thử
    sandbox:
      title: Mã có thể dùng gì
      vars: Mọi biến hoặc câu trả lời
      result: Gán một kết quả
      now: 'Giờ theo múi giờ: date, time, hour, minute, dow, iso, epoch'
      days_between: Số ngày giữa hai ngày
      add_days: Ngày sau bấy nhiêu ngày
      limits: Python với các hàm an toàn có sẵn. Không import, tệp hay mạng. Tối đa 1 giây.
    function_name: Tên hàm
    method: Phương thức
    url: Địa chỉ
    hosts: 'Được phép, kèm khóa bí mật: {hosts}'
    no_hosts: Mục desk.functions trong cấu hình chưa cho phép máy chủ nào.
    output: Kết quả
    field: Trường trong phản hồi
    sample: Phản hồi mẫu, dạng JSON
    sample_hint: Dùng thay phản hồi thật trong chat thử và bộ kiểm thử.
    arguments: Tham số, dạng JSON
    changes: Có thay đổi dữ liệu nên bệnh nhân phải đồng ý trước
    read_back: Hỏi trước
    header: Header
    value: Giá trị
    secret_hint: Ghi khóa bí mật dạng ${NAME}. Đừng dán giá trị thật.
    say_after: Nói sau đó
    timeout: Thời gian chờ, ví dụ 5s
    max_bytes: Phản hồi tối đa, byte
    function_description: Khi nào mô hình nên gọi
    parameters: Mô hình điền những gì
    schema: Lược đồ JSON
    json_value: Câu trả lời
    json_hint: Nếu để trống, mô hình sẽ viết.
    ways_out: Đi đến đâu
    on: 'Nếu: {outcome}'
    then: Tiếp theo
    otherwise: Nếu không
    branch: Nhánh
    by: Quyết định bằng
    by_formula: Công thức
    by_sentence: Một câu mô tả
    by_both: Cả hai
    when: Khi
    if: Nếu tin nhắn có nghĩa
    if_hint: Mô hình sẽ đánh giá. Không có mô hình thì không bao giờ đúng.
    to: Đi đến
    forget: Câu trả lời cần hỏi lại
    forget_hint: Ghi tên, cách nhau bằng dấu phẩy.
    onward: Chuyển sang kịch bản khác
    for_a_model: Dành cho mô hình
    goal: Mục tiêu
    prompt: Chỉ dẫn
    wiki: Các trang kiến thức được đọc
    wiki_hint: Ví dụ services/**, cách nhau bằng dấu phẩy. Để trống là tất cả.
    history: Số tin nhắn trước được xem
    model: Mô hình
    may_call: Được gọi {name}
    flow_description: Kịch bản dùng để làm gì
    intent: Ý định khởi động kịch bản
    intent_hint: Có sẵn hoặc tự đặt. Nếu để trống, chỉ chiến dịch, API hoặc kịch bản khác khởi động được.
    examples: Tin nhắn khởi động kịch bản
    examples_hint: Mỗi dòng một tin.
    guards: Quy tắc
    guard: Quy tắc
    guards_hint: Quy tắc áp dụng ở mọi bước, có thể gán câu trả lời và thêm câu hỏi.
    set: Gán câu trả lời
    before: Hỏi trước bước
    first_step: Bước đầu
    globals: Chuyển bước từ mọi nơi
    globals_hint: Bước được chuyển đến có thể quay về câu hỏi trước.
    flex: 'Chế độ linh hoạt: mô hình chọn thứ tự câu hỏi'
    own_slots: Câu trả lời riêng
    functions: Các hàm
    listens: Câu trả lời nhận từ mọi tin nhắn
    given: Biến từ bên ngoài
    variables_hint: Gõ {{ trong văn bản để chèn biến. Giá trị mặc định cũng dùng cho chat thử.
    edit_defaults: Sửa giá trị mặc định
    default: 'Mặc định:'
    set_in: Gán ở
    used_in: Dùng ở
    other_variables: Không dùng ở đây
    as_day: Ngày theo cách bệnh nhân viết
    as_money: Dạng số tiền theo tiền tệ của phòng khám
    line: 'Dòng {number}: {text}'
    yes_no: {"yes": có, "no": không}
    untranslated: Nếu trống sẽ dùng bản ngôn ngữ khác
    says_first: Nói điều gì đó trước
    own_wording: Hỏi bằng lời của bạn ở đây
    action: Hành động
    asked_first: hỏi trước
    flow_name: 'Tên trong tệp và API:'
    slots:
      patient_name: Tên bệnh nhân
      patient_is: Khám cho ai
      service: Dịch vụ
      complaint: Triệu chứng
      is_child: Có phải trẻ em
      age: Tuổi
      birth_date: Ngày sinh
      phone: Điện thoại
      guardian_name: Tên người giám hộ
      guardian_phone: Số của người giám hộ
      doctor_preference: Bác sĩ
      branch_preference: Cơ sở
      wish: Ngày và giờ
    hints:
      step: Nói một câu rồi đi tiếp.
      question: Hỏi và ghi nhớ câu trả lời.
      extract: Lấy giá trị từ tin nhắn mới nhất của bệnh nhân. Văn bản tự do cần có mô hình.
      code: Tính toán bằng Python.
      call: Gọi hệ thống khác qua HTTP.
      json: Trả lời lệnh gọi API.
      offer: Đưa ra giờ trống đến khi bệnh nhân chọn.
      find_visit: Tìm lịch hẹn sắp tới mà bệnh nhân nói đến.
      list_visits: Cho bệnh nhân biết các lịch hẹn sắp tới.
      confirm_booking: Nhắc lại lịch mới và chờ đồng ý.
      confirm_move: Nhắc lại giờ mới và chờ đồng ý.
      confirm_cancel: Nêu lịch sẽ hủy và chờ đồng ý.
      write: Đặt, dời hoặc hủy lịch vừa được đồng ý.
      mark_coming: Ghi vào lịch rằng bệnh nhân sẽ đến.
      handoff: Chuyển cuộc trò chuyện cho nhân viên và kết thúc kịch bản.
    sources:
      slot: Câu trả lời cho câu hỏi của bạn
      output: Kết quả của một bước
      given: Từ chiến dịch hoặc API
      default: Từ giá trị mặc định
      link: Từ liên kết
      other_flow: Do kịch bản khác gán
    outcomes:
      error: lỗi
      declined: từ chối
      none: không có lịch
      changed: thay đổi
      taken: hết chỗ
    types:
      text: Văn bản
      number: Số
      yes_no: Có hoặc không
      enum: Chọn trong danh sách
      date: Ngày
      time: Giờ
      name: Họ tên
      phone: Điện thoại
    add:
      step: Tin nhắn
      question: Câu hỏi
      extract: Trích xuất
      code: Mã
      call: Hàm
      json: Trả lời JSON
      offer: Đề xuất giờ
      find_visit: Tìm lịch hẹn
      list_visits: Liệt kê lịch hẹn
      confirm_booking: Đọc lại lịch đặt
      confirm_move: Đọc lại lịch dời
      confirm_cancel: Đọc lại lịch hủy
      write: Ghi vào lịch
      mark_coming: Ghi nhận sẽ đến
      handoff: Chuyển nhân viên
  variables:
    patient_name: Tên bệnh nhân
    patient_is: 'Khám cho ai: self, child, offspring (con, chưa rõ tuổi) hoặc other'
    service: 'Dịch vụ: là tên trong văn bản, là mã trong công thức'
    complaint: Triệu chứng của bệnh nhân
    is_child: Bệnh nhân có phải trẻ em không
    age: Tuổi của bệnh nhân
    birth_date: Ngày sinh của bệnh nhân
    phone: Điện thoại của bệnh nhân
    guardian_name: Tên người giám hộ
    guardian_phone: Điện thoại người giám hộ
    doctor_preference: Mã bác sĩ được yêu cầu
    branch_preference: Mã cơ sở được yêu cầu
    wish: Ngày giờ mong muốn
    address: 'Trong văn bản: địa chỉ khám'
    booking_id: Mã lịch hẹn vừa đặt
    branch: 'Cơ sở khám: là tên trong văn bản, là mã trong công thức'
    confirmed: Đã ghi vào lịch hay chưa
    day: 'Trong văn bản: ngày khám'
    doctor: 'Bác sĩ: là tên trong văn bản, là mã trong công thức'
    extra_costs: 'Trong văn bản: chi phí thêm'
    minutes: 'Trong văn bản: thời lượng dịch vụ'
    preparation: 'Trong văn bản: cách chuẩn bị'
    price: 'Trong văn bản: giá dịch vụ'
    short_day: 'Trong văn bản: ngày khám viết gọn'
    time: 'Trong văn bản: giờ khám'
    time_candidates: Các giờ đã đề xuất
    time_chosen: Giờ đã chọn
    visit: Lịch hẹn đang được nói đến
    direction: 'Ai nhắn trước: inbound, outbound hoặc web'
    from_number: Số của bên nhắn trước
    to_number: Số của bên nhận
    language: Mã ngôn ngữ của cuộc trò chuyện
    message: Tin nhắn mới nhất của bệnh nhân
    intent: Ý định của tin nhắn đó
    clinic: Tên phòng khám
    timezone: Múi giờ của phòng khám
    visit_date: Ngày của lịch hẹn hiện có
    clinic_phone: Điện thoại phòng khám
    clinic_is_open: Phòng khám có đang mở cửa không
    emergency_number: Số cấp cứu
    after_booking: Lời dặn sau khi đặt lịch
    first_service: Mã dịch vụ mặc định, hoặc bản người lớn của dịch vụ trẻ em đã chọn
    children_service: Mã bản trẻ em của dịch vụ đã chọn, hoặc chính dịch vụ đó nếu không có
    service_is_for_children: Dịch vụ đã chọn có dành cho trẻ em không
    service_doctors: Số bác sĩ làm dịch vụ đã chọn
    request: 'Lệnh gọi API: request.data, request.text và request.thread_id'
audit:
  actions:
    flows:
      drafted: Tạo hoặc gộp bản nháp kịch bản
      discarded: Bỏ bản nháp kịch bản
      compared: So sánh bản nháp với kịch bản đang chạy
      published: Xuất bản kịch bản
      rolled_back: Quay lại phiên bản kịch bản
      reworded: Sửa câu trả lời của bot
causes:
  flow_outcome: 'bước "{name}" có thể kết thúc bằng "{outcome}". Hãy chọn bước tiếp theo cho trường hợp đó: {sample}'
  flow_no_outcome: bước "{name}" không thể kết thúc bằng "{outcome}". {more}
  flow_open: bước "{name}" không phải lúc nào cũng có lối ra. Hãy thêm một lối đi không điều kiện
  flow_unreached: không có gì dẫn đến bước "{name}". Hãy nối hoặc xóa bước này
  flow_loop: bước "{name}" nằm trong vòng lặp không chờ bệnh nhân. Hãy ngắt vòng lặp hoặc hỏi lại một câu
  flow_back: bước "{name}" quay về câu hỏi trước nhưng không có chuyển bước chung nào dẫn đến nó. Hãy thêm hoặc chọn một bước
  flow_endless: bước "{name}" không bao giờ dẫn đến kết thúc. Hãy thêm lối ra
  flow_write: 'bước "{name}" ghi vào lịch mà chưa đọc lại. Chỉ bước đọc lại mới được dẫn đến nó: {kinds}'
  flow_no_step: không có bước "{name}". {more}
  flow_no_reply: không có câu trả lời có sẵn "{name}". {more}
  flow_no_flow: không có kịch bản "{name}". {more}
  flow_no_service: không có dịch vụ "{name}". {more}
  flow_no_doctor: không có bác sĩ "{name}". {more}
  flow_no_option: '{slot} không có lựa chọn "{name}". {more}'
  flow_no_slot: kịch bản không có câu trả lời "{name}". {more}
  flow_no_function: hàm "{name}" không có hoặc bị lỗi. {more}
  flow_unasked: '"{name}" chưa có nội dung câu hỏi. Hãy viết câu hỏi'
  flow_no_options: '"{name}" chưa có lựa chọn nào. Hãy thêm vào'
  flow_formula_empty: 'công thức đang trống. Ví dụ: {sample}'
  flow_formula_end: 'công thức "{rest} chưa hoàn chỉnh. Ví dụ: {sample}'
  flow_formula: 'công thức "{text}" sai ở "{token}". Ví dụ: {sample}'
  flow_global: chuyển bước chung cần có điều kiện. Hãy thêm công thức hoặc câu mô tả
  flow_code: 'mã bị lỗi: {why}'
  flow_import: mã không được import. Với ngày tháng có now(), days_between() và add_days()
  flow_read_back: hàm "{name}" thay đổi dữ liệu mà chưa hỏi. Hãy viết câu hỏi để bệnh nhân đồng ý
  flow_host: không được phép gọi "{name}". Hãy nhờ người vận hành bot thêm vào desk.functions trong cấu hình
  flow_secret: không được gửi khóa {secret} đến "{name}". Hãy nhờ người vận hành bot thêm vào desk.functions trong cấu hình
  flow_same_intent: ý định "{intent}" đã khởi động kịch bản "{name}". Hãy chọn ý định khác
  flow_unset_text: không có gì gán {name} nên nó giữ nguyên như đã viết. {more}
  flow_unset: không có gì gán "{name}" nên nó trống. Văn bản phải đặt trong ngoặc kép. {more}
  flow_given: Nếu nó đến từ bên ngoài, hãy khai báo trong phần kịch bản
  flow_silent: '{first}, {second} và {third} là ba bước im lặng liền nhau, bệnh nhân phải chờ từng bước. Hãy gộp hai bước'
  flow_no_examples: chưa có tin nhắn nào mang ý "{name}". Hãy thêm ví dụ
  flow_no_page: '"{name}" không khớp trang nào. Hãy thêm trang hoặc bỏ mẫu này'
  flow_undefined: 'mã sẽ lỗi ở "{name}" vì tên này chưa được định nghĩa. {more}'
  flow_write_vars: 'Hãy viết vars["{name}"]'
  flow_unset_in_code: 'mã đọc "{name}" nhưng không có gì gán nó. {more}'
  flow_unset_output: 'mã không gán kết quả "{name}". Hãy gán hoặc bỏ nó'
  flow_braces: '{single} sẽ giữ nguyên như đã viết. Hãy viết {double}'
  flow_fixed_host: 'địa chỉ phải bắt đầu bằng máy chủ cố định, không có {variable} hay mật khẩu. Ví dụ: {first} hoặc {second}'
  flow_header: 'không được đặt header "{name}". Hãy bỏ đi'
  flow_header_value: 'header "{name}" chỉ nhận một dòng, không có biến. Hãy dùng tham số'
  flow_timeout: 'thời gian chờ phải lớn hơn 0 và tối đa 30s. Ví dụ: 5s'
  flow_length: '"{value}" không phải khoảng thời gian. Ví dụ: {first}, {second} hoặc {third}'
  flow_changes: 'phương thức {method} có thay đổi dữ liệu. Hãy đánh dấu điều đó'
  flow_variable: '"{name}" không dùng làm tên biến được. Hãy dùng chữ, số và _'
  flow_engine_output: 'chỉ bot mới gán "{name}". Hãy đặt tên khác cho kết quả'
  flow_engine_slot: 'chỉ bot mới gán "{name}". Hãy bỏ nó ở đây'
  flow_built_in: '"{name}" là câu trả lời có sẵn. Hãy đổi tên'
  flow_no_code: 'bước có kết quả nhưng chưa có mã. Hãy viết mã'
  flow_forbidden: 'mã không được dùng "{name}". Hãy bỏ đi'
  flow_sandbox: 'mã này không được hỗ trợ: {why}. Hãy viết cách khác'
  flow_shadow: 'trong mã, "{name}" có nghĩa khác. Hãy đổi tên kết quả'
  flow_words: '"{name}" không có lựa chọn "{option}". {more}'
  flow_phrases: 'không có cụm từ có sẵn nào tên "{name}". {more}'
  flow_reasoning: '"{name}" là mô hình suy luận nên bệnh nhân phải chờ lâu. Hãy chọn mô hình nhanh hơn cho bước này'
  flow_schema: 'đây không phải lược đồ JSON: {why}'
  flow_ref: 'lược đồ ở đây không được có $ref. Hãy viết đầy đủ phần đó'
  flow_undescribed: 'mô hình không biết khi nào gọi "{name}". Hãy thêm mô tả'
