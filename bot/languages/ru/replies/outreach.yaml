campaign_hello: Здравствуйте! Это {{clinic}}.
campaign_hello_named: Здравствуйте, {{patient_name}}! Это {{clinic}}.
campaign_hello_new: "Сообщение для пациента: {{patient_name}}."
campaign_visit: "{{hello}} Вы записаны на {{day}}, {{time}}. Врач: {{doctor}}. Адрес: {{address}}."
campaign_listed_visit: "{{hello}} Вы записаны на {{visit_day}}, {{visit_time}}."
campaign_will_you_come: Вы сможете прийти?
campaign_move_or_cancel: Спасибо, что предупредили. Перенести запись или отменить?
campaign_see_you: Спасибо! Ждём вас {{visit_day}} в {{visit_time}}.
campaign_yearly_check: "{{hello}} Подошло время ежегодного осмотра. (Чтобы не получать такие сообщения, ответьте СТОП.)"
campaign_shall_i_look: Подобрать вам время?
campaign_not_now: Хорошо. Напишите сюда, когда захотите записаться.
link_lapsed: Эта ссылка устарела или уже использована, но я могу помочь вам здесь.
