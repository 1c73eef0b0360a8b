# Taking a message for staff.
request_passed_results: Em không xem được kết quả, nên đã chuyển yêu cầu cho lễ tân ạ.
request_passed_prescription: Đơn thuốc phải do bác sĩ quyết định, nên em đã chuyển yêu cầu cho nhân viên phòng khám ạ.
request_passed_document: Em đã chuyển yêu cầu về giấy tờ cho lễ tân ạ.
request_passed_refund: Em xin lỗi vì sự bất tiện. Em đã chuyển yêu cầu hoàn tiền cho lễ tân ạ.
request_passed_complaint: Em xin lỗi anh/chị. Em đã chuyển nguyên văn phản ánh cho lễ tân ạ.
request_passed_transfer: Em không tự đổi người khám được, nên đã nhờ lễ tân. Trong lúc chờ, lịch vẫn giữ nguyên. Anh/chị cũng có thể hủy rồi đặt lịch mới ạ.
request_passed_transfer_of: Em không tự đổi người khám cho lịch {{time}} {{day}} được, nên đã nhờ lễ tân. Trong lúc chờ, lịch vẫn đứng tên {{patient_name}}. Anh/chị cũng có thể hủy rồi đặt lịch mới ạ.
request_passed_correction: Lịch đã đặt xong rồi, nên em đã chuyển phần cần sửa cho lễ tân ạ.
request_passed_service: Em không tự đổi dịch vụ của lịch đã đặt được, nên đã nhờ lễ tân đổi sang {{service}}. Lễ tân sẽ xác nhận lại và báo giá ạ.
request_is_open: Yêu cầu của anh/chị đã được chuyển cho lễ tân rồi. Em đã ghi thêm tin nhắn này vào đó ạ.
message_passed: Em đã chuyển lời nhắn cho nhân viên phòng khám ạ.
request_ask_results: Anh/chị làm xét nghiệm gì, khoảng ngày nào ạ?
request_ask_prescription: Đó là thuốc gì, do bác sĩ nào kê ạ?
request_ask_document: Giấy cần ghi nội dung gì, cho lần khám nào ạ?
request_ask_refund: Anh/chị thanh toán ngày nào, bao nhiêu tiền ạ?
request_ask_complaint: Chuyện xảy ra thế nào, vào lúc nào ạ?
request_ask_transfer: Người đi khám thay tên là gì ạ?
request_ask_name: Để tìm hồ sơ, anh/chị cho em xin họ tên người khám ạ.
request_added: Em cảm ơn, em đã ghi thêm vào yêu cầu ạ.
request_added_waiting: Em cảm ơn, em đã ghi thêm vào yêu cầu. Em xin lỗi vì để anh/chị phải chờ ạ.
request_added_question: Em cảm ơn, em đã chuyển thông tin và câu hỏi này cho lễ tân ạ.

# These are never sent. The wiki is searched for them when the patient's own words find nothing.
search_results: kết quả xét nghiệm
search_prescription: đơn thuốc
search_document: giấy tờ, hóa đơn
search_refund: hoàn tiền
search_complaint: góp ý, khiếu nại
search_cancellation_fee: phí hủy lịch
search_lateness: nếu đến trễ
search_preparation: cần chuẩn bị gì
search_doctors: bằng cấp và kinh nghiệm
