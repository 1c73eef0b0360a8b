# Around a flow's Functions.
read_back_call: "{{question}}"
button_yes_call: Đồng ý
button_no_call: Không
function_done: Dạ, em đã làm xong ạ.
function_declined: Dạ, em giữ nguyên như cũ ạ.
function_failed: Em xin lỗi, hiện em chưa tra cứu được ạ.
function_not_done: Em xin lỗi, việc này chưa thực hiện được ạ.
function_unknown: Hệ thống chưa trả lời nên em chưa biết đã xong hay chưa. Em đã nhờ nhân viên kiểm tra ạ.
