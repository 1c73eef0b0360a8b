# A possible emergency. A no to each question must mean that it is none.
alarm_possible: Если это экстренный случай, сразу звоните {{emergency_number}}. Сотрудников клиники я оповещаю.
alarm_question: Это происходит прямо сейчас, и состояние тяжёлое или ухудшается?
alarm_question_self_harm: Скажите, у вас есть мысли причинить себе вред?
alarm_question_again: "К этому я вернусь, но сначала скажите: кому-то сейчас угрожает опасность? Если да, звоните {{emergency_number}}."
alarm_over: Спасибо, что уточнили. Если станет хуже, звоните {{emergency_number}}.
alarm_unanswered: Я не вижу вашего ответа.
emergency_self_harm: |
  Мне очень жаль, что сейчас так тяжело. Пожалуйста, прямо сейчас позвоните {{emergency_number}} и, если можно, попросите кого-нибудь побыть рядом.
  Сотрудников клиники я оповещаю, но не ждите ответа в чате.
