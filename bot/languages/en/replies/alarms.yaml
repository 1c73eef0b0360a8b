# A possible emergency. A no to each question must mean that it is none.
alarm_possible: If this is an emergency, call {{emergency_number}} now. I have alerted our staff.
alarm_question: Is it happening right now, and is it severe or getting worse?
alarm_question_self_harm: Are you thinking of harming yourself?
alarm_question_again: "I will come to that, but first: is anybody in danger right now? If so, call {{emergency_number}}."
alarm_over: Thank you for telling me. If it gets worse, call {{emergency_number}}.
alarm_unanswered: I have not heard back from you.
emergency_self_harm: |
  I'm so sorry that things are this hard. Please call {{emergency_number}} now, and ask somebody to stay with you if you can.
  I have alerted our staff, but do not wait for a reply here.
