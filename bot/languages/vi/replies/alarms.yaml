# A possible emergency. A no to each question must mean that it is none.
alarm_possible: Nếu là cấp cứu, anh/chị gọi {{emergency_number}} ngay ạ. Em đã báo nhân viên phòng khám.
alarm_question: Tình trạng này có đang xảy ra và nặng, hoặc đang nặng lên không ạ?
alarm_question_self_harm: Anh/chị có đang nghĩ đến việc làm hại bản thân không ạ?
alarm_question_again: Việc đó em sẽ làm ngay sau, nhưng hiện có ai đang nguy hiểm không ạ? Nếu có, anh/chị gọi {{emergency_number}}.
alarm_over: Em cảm ơn anh/chị đã nói rõ. Nếu nặng hơn, anh/chị gọi {{emergency_number}} ạ.
alarm_unanswered: Em chưa thấy anh/chị trả lời.
emergency_self_harm: |
  Em rất tiếc vì mọi chuyện đang nặng nề như vậy. Anh/chị hãy gọi {{emergency_number}} ngay, và nhờ ai đó ở bên cạnh nếu được.
  Em đã báo nhân viên phòng khám, nhưng đừng chờ trả lời ở đây ạ.
