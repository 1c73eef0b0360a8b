# The shipped campaigns. {{hello}} is one of the next three; a new chat is first told who writes.
campaign_hello: Hello, this is {{clinic}}.
campaign_hello_named: Hello, {{patient_name}}. This is {{clinic}}.
campaign_hello_new: This message is for {{patient_name}}.
campaign_visit: "{{hello}} You have a visit on {{day}} at {{time}}, with {{doctor}}, at {{address}}."
campaign_several_visits: "{{hello}} I am writing about an upcoming visit, and you have more than one."
campaign_listed_visit: "{{hello}} You have a visit on {{visit_day}} at {{visit_time}}."
campaign_will_you_come: Will you be able to come?
campaign_move_or_cancel: Thank you for telling us. Shall I move the visit, or cancel it?
campaign_see_you: Thank you. We look forward to seeing you on {{visit_day}} at {{visit_time}}.
campaign_yearly_check: "{{hello}} It is time for your yearly check. (To get no more messages like this, reply STOP.)"
campaign_shall_i_look: Shall I look for a time?
campaign_not_now: Of course. Write here whenever you would like to book.
link_lapsed: That link has expired or has already been used, but I can still help you here.
link_open_already: You have already opened this link. My question above is still waiting for your answer.
link_used_here: You have already used this link. Is there anything else I can help with?
link_later: This chat is with our staff just now. Please open the link again once they have answered you.
link_nothing_to_say: I cannot find an upcoming visit for this link, so there is nothing to confirm. Can I help with anything else?
link_visit_cancelled: The visit that this link was about has been cancelled or moved, so there is nothing to confirm. Can I help with anything else?
link_visit_elsewhen: This link is about a time that is not in our diary. To check your visit, ask me here or call {{clinic_phone}}.
campaign_staff_will_change: That visit was not booked in this chat, so I have asked our staff to change it with you. It stands until they do.
