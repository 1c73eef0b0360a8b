# Several requests in one message, and the visit that each is about.
put_off: "One thing at a time: I will come to {{later}} after this."
next_task: Now for {{task}}.
too_many_tasks: That is more than I can keep in mind, so please ask again for whatever is left at the end.
task_book: the next booking
task_book_for: the booking for {{name}}
task_book_service: the other booking ({{service}})
task_visit: the visit on {{day}}
task_move: the move
task_cancel: the cancellation
task_other: your other request
patient_changed: So the visit is for somebody else. I have not booked it yet.
cannot_do_that: I cannot do that myself, so I have passed your message to our staff.
visit_stays: The visit on {{day}} at {{time}} stays as it is.
no_visit_then: I cannot find a visit at the time you mention. This is what I have.
reminder_unsure: No hurry. The visit stands for now; write here when you know.
goodbye_unfinished: Goodbye for now. I have not gone ahead with this request; write here whenever you want to go on.
symptom_heard: I'm sorry to hear that. I cannot give medical advice, but a doctor can look at it. Would you like to book a visit?
wrong_number: I'm sorry to have bothered you. I will send nothing more to this number, and I have told our staff.
button_move_instead: Move the other one
