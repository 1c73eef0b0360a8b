# The shipped campaigns. {{hello}} is one of the next three; a new chat is first told who writes.
campaign_hello: Hello, this is {{clinic}}.
campaign_hello_named: Hello, {{patient_name}}. This is {{clinic}}.
campaign_hello_new: This message is for {{patient_name}}.
campaign_visit: "{{hello}} You have a visit on {{day}} at {{time}}, with {{doctor}}, at {{address}}."
campaign_listed_visit: "{{hello}} You have a visit on {{visit_day}} at {{visit_time}}."
campaign_will_you_come: Will you be able to come?
campaign_move_or_cancel: Thank you for telling us. Shall I move the visit, or cancel it?
campaign_see_you: Thank you. We look forward to seeing you on {{visit_day}} at {{visit_time}}.
campaign_yearly_check: "{{hello}} It is time for your yearly check. (To get no more messages like this, reply STOP.)"
campaign_shall_i_look: Shall I look for a time?
campaign_not_now: Of course. Write here whenever you would like to book.
link_lapsed: That link has expired or has already been used, but I can still help you here.
