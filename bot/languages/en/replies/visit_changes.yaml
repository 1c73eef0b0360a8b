# A change that met somebody else's, or that the diary has not answered.
visit_in_hand: The clinic is changing the visit on {{day}} at {{time}} at this very moment, so I have not touched it. Please look at your visits again in a minute.
visit_changed_meanwhile: The visit on {{day}} at {{time}} has been moved or cancelled in the meantime, so I have not done what you asked. Please look at your visits.
clinic_moved_before: "To be clear: the earlier time, {{day}} at {{time}}, is no longer booked either. The visit had been moved from there."
booking_too_late: I'm sorry, our diary did not answer in time, and {{day}} at {{time}} has gone by. It was not booked. Shall we find another time?
booking_not_possible: I'm sorry, {{day}} at {{time}} could not be booked after all. Shall we find another time?
unsettled_booking: "Not yet confirmed by our diary: {{patient_name}}, {{day}} at {{time}}, {{doctor}}. I am still trying to book it."
unsettled_move: "Not yet confirmed by our diary: the move from {{old_day}} at {{old_time}} to {{day}} at {{time}}. I am still trying."
unsettled_cancel: "Not yet confirmed by our diary: the cancellation of {{day}} at {{time}}. I am still trying."
unsettled_known: "Booked earlier: {{day}} at {{time}}."
unsettled_withdrawn: All right, I will not book {{day}} at {{time}}. If our diary did record it, I will take it out.
unsettled_cancel_withdrawn: All right, I will not cancel it.
unsettled_withdrawing: I have stopped trying to cancel it. The cancellation may already have reached our diary, so I will write as soon as I know.
unsettled_too_late: It had already gone through before I could stop it.
unsettled_over: That is settled already. You can look at your visits.
button_recall: Stop trying
button_recall_of: Stop {{short_day}}

# A doctor who is away, or no longer with the clinic.
a_doctor: your doctor
absent_what_now: Please do not come at that time. Shall I move the visit, or cancel it?
request_doctor_absent: We are sorry, {{doctor}} is away on {{day}} at {{time}}, so we cannot accept your request. Shall we find another time?
visit_stands: "Good news: {{doctor}} can see {{patient_name}} on {{day}} at {{time}} after all. The visit stands as it was booked."
overtaken_cancel: So I have not cancelled it yet.
overtaken_move: So I have not moved it to the time that you asked for. If the new time does not suit you, I can look for another.
overtaken_move_gone: So I could not move it, and that visit is no longer booked. I can book a new one.
