# Phone calls. There, spoken_<key> takes the place of <key>. Figures become words as they are said.
call_greeting: Здравствуйте! Это {{clinic}}, я автоматический помощник. В экстренном случае положите трубку и звоните {{emergency_number}}.
call_recorded: Разговор записывается.
spoken_privacy_notice: Мы сохраняем текст разговора.
spoken_ask_consent: Чтобы помочь, нам нужно хранить ваше имя, телефон, записи и текст разговора. Вы согласны?
spoken_consent_refused: Хорошо, ничего не сохраняю. Вам помогут в самой клинике.
spoken_how_can_i_help: Чем вам помочь?
spoken_about_bot: Я автоматический помощник, не человек. Могу записать на приём, перенести или отменить запись или соединить с администратором. Чем помочь?
spoken_unclear: Извините, не получилось расслышать. Вы хотите записаться, изменить запись или что-то другое?
spoken_not_understood: Извините, не получилось расслышать.
spoken_old_button: Извините, этого варианта уже нет.
spoken_answer_is_needed: Понимаю, но без этого я не смогу продолжить. Чтобы поговорить с администратором, нажмите 0.
call_one_moment: Одну минуту.
call_still_working: Извините за ожидание.
call_still_there: Вы меня слышите?
call_silent: Вас не слышно, поэтому я завершаю разговор. Перезвоните, когда будет удобно. До свидания.
call_silent_unfinished: Вас не слышно, поэтому я завершаю разговор. Мы не закончили, так что перезвоните, пожалуйста. До свидания.
call_trouble: Извините, у нас произошёл сбой. Если не получится вас соединить, перезвоните, пожалуйста. В экстренном случае звоните {{emergency_number}}.
call_anything_else: Помочь с чем-нибудь ещё?
call_thanks: Всё совпадает.
spoken_goodbye: Спасибо, до свидания!
spoken_goodbye_unfinished: Хорошо, тогда пока ничего не оформляю. До свидания!
spoken_welcome: Пожалуйста!
spoken_all_right: Хорошо.
spoken_not_now: Хорошо.
spoken_never_mind: Хорошо, не оформляю.
spoken_reminder_unsure: Не спешите. Запись пока в силе.
spoken_opted_out: Хорошо, больше не будем звонить на этот номер с напоминаниями и приглашениями. Записи остаются в силе.
spoken_opted_in: Хорошо, будем снова звонить с напоминаниями.
spoken_wrong_number: Извините за беспокойство. Больше на этот номер звонить не будем.
spoken_meant_stop: Вам больше не звонить?
spoken_meant_wrong_number: Мы ошиблись номером?
spoken_too_many_messages: Извините, я не успеваю. Подождите немного. В экстренном случае звоните {{emergency_number}}.

call_key: "{{label}} — нажмите {{key}}."
call_key_yes: Если да, нажмите {{key}}.
call_key_no: Если нет, нажмите {{key}}.
call_key_time_1: Первое время — нажмите 1.
call_key_time_2: Второе — нажмите 2.
call_key_visit_1: Первая запись — нажмите 1.
call_key_visit_2: Вторая — нажмите 2.
call_key_visit_3: Третья — нажмите 3.
call_key_other_times: Другое время — нажмите {{key}}.
call_key_new_booking: Чтобы записаться, нажмите {{key}}.
call_key_reschedule: Чтобы перенести запись, нажмите {{key}}.
call_key_cancel: Чтобы отменить, нажмите {{key}}.
call_key_my_bookings: Чтобы узнать свои записи, нажмите {{key}}.
call_key_price: Чтобы узнать цены, нажмите {{key}}.
call_key_come: Если придёте, нажмите {{key}}.
call_key_move: Чтобы перенести, нажмите {{key}}.
call_key_withdraw: Чтобы отозвать заявку, нажмите {{key}}.
call_key_recall: Если больше не пытаться, нажмите {{key}}.
call_key_skip: Чтобы пропустить, нажмите {{key}}.
call_key_no_name: Чтобы назвать имя уже в клинике, нажмите {{key}}.
call_key_language: Чтобы говорить по-русски, нажмите {{key}}.
call_key_person: Чтобы поговорить с администратором, нажмите 0.
call_keys_phone: Номер можно набрать на клавиатуре и нажать решётку.
call_keys_number: Число можно набрать на клавиатуре и нажать решётку.
call_keys_birth_date: "Дату можно набрать: две цифры дня, две цифры месяца и четыре цифры года."
call_keys_birth_date_month_first: "Дату можно набрать: две цифры месяца, две цифры дня и четыре цифры года."
call_keys_date: "Дату можно набрать: две цифры дня и две цифры месяца."
call_keys_date_month_first: "Дату можно набрать: две цифры месяца и две цифры дня."
call_skip: Пропустить
call_no_name: Без имени
call_unnamed: Абонент {{digits}}
spoken_button_for_self: Вас
spoken_button_for_child: Ребёнка
spoken_button_for_other: Другого взрослого
spoken_button_change_nothing: Пока ничего

spoken_format_short_day: d MMMM (EEEE)
spoken_format_weekday: EEEE
spoken_ask_service: На какой приём вас записать?
spoken_ask_category: На какой приём вас записать?
spoken_ask_patient_name: Как вас зовут?
spoken_ask_guardian_name: Ребёнку нужно прийти с родителем или опекуном. Как зовут вас или того, кто с ним придёт?
spoken_ask_birth_date: Назовите вашу дату рождения.
spoken_ask_birth_date_other: Назовите дату рождения пациента.
spoken_choice_line: "{{service}}."
spoken_button_more: Другие варианты
spoken_wish_heard: ""
call_time: "{{day}} в {{time}}, врач {{doctor}}"
call_times_alike: "{{day}} в {{time}} или в {{other_time}}, врач {{doctor}}"
call_times_same_day: "{{day}} в {{time}}, врач {{doctor}}, или в {{other_time}}, врач {{other_doctor}}"
call_times_same_doctor: "{{day}} в {{time}} или {{other_day}} в {{other_time}}, врач {{doctor}}"
call_doctor_at_branch: "{{doctor}}, филиал {{branch}}"
spoken_offer: Сейчас посмотрю. Есть время {{times}}. {{question}}
spoken_offer_move: Есть время {{times}}. {{question}}
spoken_offer_again: Есть время {{times}}. {{question}}
spoken_offer_nearest: К сожалению, тогда всё занято. Ближайшее время — {{times}}. {{question}}
spoken_time_noted: Хорошо. {{day}} в {{time}}.
spoken_read_back_booking: |
  Давайте проверим. {{patient_name}}, {{service}}, {{day}} в {{time}}. Врач {{doctor}}, по адресу {{address}}.
  {{details}}
  Стоимость — {{price}}.
  {{extra_costs}}
  Всё верно, записываю?
spoken_read_back_move: Давайте проверим. {{patient_name}}, запись на {{old_day}}, {{old_time}} переносим на {{day}}, {{time}}. Врач {{doctor}}, по адресу {{address}}. Переносим?
spoken_read_back_cancel: Вижу запись. {{patient_name}}, {{service}}, {{day}} в {{time}}, врач {{doctor}}. Отменить её?
spoken_read_back_again: Чтобы не ошибиться, дослушайте, пожалуйста, до конца.
spoken_read_back_button: Скажите только «да» или нажмите 1.
spoken_read_back_unsure: Без вашего «да» ничего не изменится. Если нужно что-то поправить, скажите, что именно.
read_back_not_heard: Извините, плохо слышно. Вы сказали «да»?
spoken_booked: |
  Готово, вы записаны. Ждём вас {{day}} в {{time}}.
  Номер записи — {{booking_id}}.
spoken_after_booking: "{{after_booking}} {{preparation}}"
spoken_moved: |
  Готово, запись перенесена. Ждём вас {{day}} в {{time}}.
  Новый номер записи — {{booking_id}}.
spoken_session_booked: "• {{day}} в {{time}}"
spoken_session_line: "• {{day}} в {{time}}"
spoken_your_visit: Вижу запись. {{patient_name}}, {{service}}, {{day}} в {{time}}. Врач {{doctor}}, по адресу {{address}}. Номер записи — {{booking_id}}.
spoken_visit_line: "{{patient_name}}, {{service}}, {{day}} в {{time}}, врач {{doctor}}."
spoken_which_visit: |
  Вижу несколько записей.
  {{visits}}
  О какой из них речь?
spoken_no_visits: Не вижу предстоящих записей. Чтобы поискал администратор, нажмите 0.
spoken_late_no_visit: Не вижу записи на сегодня, поэтому передам это администратору.
spoken_late_noted: Спасибо, администратор предупреждён.
spoken_booking_unknown: Расписание не отвечает, поэтому пока не могу подтвердить запись на {{day}}, {{time}}. Администратор вам перезвонит.
spoken_cancel_unknown: Расписание не отвечает, поэтому пока не могу подтвердить отмену записи на {{day}}. Администратор вам перезвонит.
spoken_unsettled_withdrawing: Больше не пытаюсь её отменить. Отмена могла уже пройти, поэтому администратор вам перезвонит.
spoken_approval_requested: Заявка на {{day}}, {{time}} передана администратору, время держим за вами. Это ещё не запись. Вам перезвонят и подтвердят.
spoken_price_categories: Услуг у нас много, поэтому скажите, какая вам нужна.
spoken_more_services: Это не всё. Скажите, какая услуга вас интересует.
spoken_no_answer: К сожалению, этого я не знаю. Чтобы спросить администратора, нажмите 0.
spoken_no_price: Не нахожу такой услуги в прайсе. Чтобы спросить администратора, нажмите 0.

call_ask_birth_date: Чтобы найти запись, назовите, пожалуйста, дату рождения пациента.
call_wrong_birth_date: Извините, у меня записана другая дата.
call_ask_birth_date_again: Назовите дату рождения ещё раз.
handoff_caller_unknown: Извините, я не могу проверить, кто звонит, поэтому с этим поможет администратор.
handoff_data_request: Вопросами о ваших данных занимается администратор.

spoken_emergency: Это может быть опасно. Положите трубку и сейчас же звоните {{emergency_number}}. Сотрудников клиники я оповещаю.
spoken_emergency_self_harm: Мне очень жаль, что вам так тяжело. Пожалуйста, положите трубку и сейчас же звоните {{emergency_number}}, и попросите кого-нибудь побыть рядом. Сотрудников клиники я оповещаю.
call_emergency_again: Пожалуйста, положите трубку и сейчас же звоните {{emergency_number}}.
call_emergency_transfer: Если останетесь на линии, я соединю вас с сотрудником клиники.
spoken_alarm_possible: Если это экстренный случай, положите трубку и звоните {{emergency_number}}.
spoken_urgent: С этим нельзя ждать планового приёма. Если станет хуже, положите трубку и звоните {{emergency_number}}.
spoken_urgent_closed: С этим нельзя ждать планового приёма. {{out_of_hours}} Если станет хуже, положите трубку и звоните {{emergency_number}}.

spoken_handoff_asked_for_person: Конечно.
spoken_handoff_angry: Простите, что так вышло.
spoken_handoff_nurse: Это вопрос к медсестре. В экстренном случае положите трубку и звоните {{emergency_number}}.
spoken_handoff_not_understood: Извините, у меня не получается вас понять.
spoken_handoff_offers_refused: Жаль, что время не подошло. Администратор подберёт его вместе с вами.
spoken_handoff_too_many_switches: Чтобы ничего не перепутать, дальше вам поможет администратор.
spoken_handoff_stuck: Извините, дальше у меня не получается.
spoken_handoff_error: Извините, у нас произошёл сбой. В экстренном случае положите трубку и звоните {{emergency_number}}.
spoken_handoff_late_change: До приёма слишком мало времени, чтобы изменить запись через меня. Пока она в силе.
spoken_handoff_paused: Сейчас я не могу на это записать.
spoken_handoff_all: Сейчас на все звонки отвечают сотрудники клиники.
spoken_handoff_flow: С этим поможет администратор.
spoken_crm_down: Извините, расписание сейчас недоступно.
spoken_crm_down_no_phone: Извините, расписание сейчас недоступно.
spoken_rule_max_open: На этот номер уже столько записей, сколько я могу оформить.
spoken_course_over_the_limit: В этом курсе больше сеансов, чем я могу оформить, поэтому пока не записываю.
spoken_campaign_staff_will_change: Эту запись может изменить только администратор, я ему передам. Пока она в силе.
spoken_staff_soon: Вам скоро перезвонят.
spoken_staff_back: Вам перезвонят, когда клиника откроется.
call_transferring: Соединяю, оставайтесь на линии.
call_nobody_free: К сожалению, сейчас никто не может подойти к телефону.
call_closed: Сейчас клиника закрыта, мы откроемся {{day}} в {{time}}.
call_ask_message: Я передам сообщение, и вам перезвонят. Как вас зовут и по какому вы вопросу?
call_anything_to_add: Записано. Хотите что-нибудь добавить?
call_go_on: Слушаю вас.
call_message_taken: Всё передам.
call_number_noted: Ваш номер — {{phone}}.
call_no_number: У меня нет вашего номера, поэтому перезвоните, пожалуйста, в рабочее время.

call_greeting_outgoing: Здравствуйте! Это {{clinic}}, я автоматический помощник.
call_ask_for: "{{name}}, это вы?"
call_ask_for_anyone: Это вы оставляли нам этот номер?
call_will_wait: Конечно, я подожду.
call_not_in: Спасибо. Передайте, пожалуйста, что звонили из клиники {{clinic}}. Наш телефон — {{clinic_phone}}. До свидания.
call_machine_message: Здравствуйте! Это {{clinic}}, автоматический помощник. Пожалуйста, перезвоните нам по номеру {{clinic_phone}}. Спасибо.
call_nothing_to_say: Извините за беспокойство, вопрос уже решён. До свидания.
spoken_campaign_hello_new: Спасибо.
spoken_campaign_hello_named: Спасибо.
spoken_campaign_hello: Спасибо.
spoken_campaign_yearly_check: "{{hello}} Подошло время ежегодного осмотра. Если такие звонки не нужны, скажите «стоп»."
spoken_campaign_not_now: Хорошо.
spoken_reminder: |
  Спасибо. Напоминаю о приёме. {{patient_name}}, {{day}} в {{time}}. Врач {{doctor}}, по адресу {{address}}.
  {{preparation}}
call_words_speaking: это я $|да я $|я слушаю|слушаю $|у телефона|она самая|он самый
call_words_wait: подождите|минуту|минутку|секунду|секундочку|сейчас позову|сейчас дам|передам трубку
call_words_line: помедленнее|медленнее|погромче|громче|плохо слышно|не слышно|вас не слышу|меня слышите|меня слышно|связь плохая|плохая связь|вы пропадаете|какое было первое|какое было второе
call_words_not_in: нет дома|его нет|её нет|на работе|не может подойти|муж|жена|мама|папа|сын|дочь
call_words_done: это всё|на этом всё|больше ничего|всё спасибо|спасибо всё|ничего не надо|ничего не нужно|вопросов нет
call_words_stop: не звоните больше|больше не звоните|не звоните мне $|не звоните $|не надо звонить|не надо мне звонить|не нужно звонить|перестаньте звонить|хватит звонить
call_words_time_1: первое время|первый вариант
call_words_time_2: второе время|второй вариант
call_words_filler: пожалуйста спасибо давайте ну
