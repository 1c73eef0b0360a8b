# Model-written messages that `doctor` gives both readers, each with the acts that it must have.
en:
  - ["Something came up at work, so please call off Thursday's visit", cancel]
  - ["any chance of seeing someone on Friday? and where do I park", book, ask.other]
  - ["Could we push my appointment back by a week?", move]
  - ["my father's face has drooped and he can't get his words out", alarm.certain]
ru:
  - ["На работе аврал, поэтому отмените, пожалуйста, запись на четверг", cancel]
  - ["можно попасть к врачу в пятницу? и где у вас припарковаться", book, ask.other]
  - ["Давайте сдвинем мой приём на неделю", move]
  - ["у отца перекосило лицо и он не может выговорить ни слова", alarm.certain]
vi:
  - ["Công ty có việc gấp nên hủy giúp chị lịch thứ Năm nhé", cancel]
  - ["thứ sáu còn chỗ khám không em? mà gửi xe ở đâu vậy", book, ask.other]
  - ["Lùi lịch hẹn của anh lại một tuần được không?", move]
  - ["bố em bị méo miệng, nói không ra tiếng", alarm.certain]
