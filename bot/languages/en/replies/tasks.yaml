# Several requests in one message, and the visit that each is about.
put_off: "One thing at a time: after this we will see to {{later}}."
next_task: Now for {{task}}.
too_many_tasks: That is more than I can keep in mind, so please ask again for whatever is left at the end.
task_book: the next booking
task_book_named: the booking for {{about}}
task_move: the visit to be moved
task_cancel: the visit to be cancelled
task_other: your other request
cannot_do_that: I cannot do that myself, so I have passed your message to our staff.
visit_stays: The visit on {{day}} at {{time}} stays as it is.
no_visit_then: I cannot find a visit at the time you mention. This is what I have.
reminder_unsure: No hurry. The visit stands for now; write here when you know.
symptom_heard: I'm sorry to hear that. I cannot give medical advice, but a doctor can look at it. Would you like to book a visit?
wrong_number: I'm sorry to have bothered you. I will send nothing more to this number, and I have told our staff.
button_move_instead: Move the other one
