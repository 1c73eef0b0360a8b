# Several requests in one message, and the visit that each is about.
put_off: Mình làm từng việc nhé, xong việc này em sẽ lo tiếp {{later}} ạ.
next_task: Tiếp theo là {{task}} ạ.
too_many_tasks: Nhiều việc quá em không nhớ hết, cuối cùng còn thiếu gì anh/chị nhắc lại giúp em ạ.
task_book: lịch đặt tiếp theo
task_book_for: lịch cho {{name}}
task_book_service: lịch {{service}}
task_visit: lịch {{day}}
task_move: lịch cần dời
task_cancel: lịch cần hủy
task_other: yêu cầu còn lại
patient_changed: Vậy là lịch này cho người khác. Em chưa đặt lịch ạ.
cannot_do_that: Việc này em không tự làm được, nên đã chuyển tin nhắn cho lễ tân ạ.
visit_stays: Lịch {{time}} {{day}} vẫn giữ nguyên ạ.
no_visit_then: Em không thấy lịch vào lúc anh/chị nói. Em chỉ thấy như sau ạ.
reminder_unsure: Dạ, lịch vẫn đang giữ. Khi nào biết chắc anh/chị nhắn em ạ.
goodbye_unfinished: Em chào anh/chị. Yêu cầu này em chưa thực hiện; khi nào muốn làm tiếp anh/chị cứ nhắn em ạ.
symptom_heard: Dạ, em không tư vấn y khoa được, nhưng bác sĩ có thể khám cho mình. Anh/chị có muốn đặt lịch không ạ?
wrong_number: Em xin lỗi đã làm phiền. Em sẽ không nhắn vào số này nữa và đã báo lễ tân ạ.
button_move_instead: Dời lịch cũ
