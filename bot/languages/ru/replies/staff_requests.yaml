# Taking a message for staff.
request_passed_results: Результаты мне не видны, поэтому передаю ваш запрос администратору.
request_passed_prescription: Вопрос о рецепте решает врач, поэтому передаю вашу просьбу администратору.
request_passed_document: Передаю администратору вашу просьбу о документе.
request_passed_refund: Извините за неудобство. Передаю администратору вашу просьбу о возврате.
request_passed_complaint: Простите, что так вышло. Передаю вашу жалобу администратору дословно.
request_passed_transfer: Переоформить запись на другого человека я не могу, поэтому передаю просьбу администратору. Пока запись остаётся прежней. Можно также отменить её и записаться заново.
request_passed_transfer_of: "Переоформить запись на {{day}}, {{time}} на другого человека я не могу, поэтому передаю просьбу администратору. Пока пациент в ней прежний: {{patient_name}}. Можно также отменить её и записаться заново."
request_passed_correction: Запись уже оформлена, поэтому передаю исправление администратору.
request_passed_service: Заменить услугу в готовой записи я не могу, поэтому передаю администратору, что нужна услуга «{{service}}». Он подтвердит замену и цену.
request_is_open: Ваш запрос уже у администратора. Добавляю к нему и это сообщение.
message_passed: Передаю ваше сообщение сотрудникам клиники.
request_ask_results: Что это было за исследование и примерно когда?
request_ask_prescription: Какое это лекарство и кто его назначал?
request_ask_document: Что в нём должно быть указано и за какой приём?
request_ask_refund: Когда вы платили и какую сумму?
request_ask_complaint: Расскажите, пожалуйста, что произошло и когда.
request_ask_transfer: Как зовут того, кто придёт?
request_ask_name: Чтобы найти карту, подскажите имя и фамилию пациента.
request_added: Спасибо, добавляю это к обращению.
request_added_waiting: Спасибо, добавляю это к обращению. Извините, что приходится ждать.
request_added_question: Спасибо, передаю это администратору вместе с вашим вопросом.

# These are never sent. The wiki is searched for them when the patient's own words find nothing.
search_results: результаты анализов
search_prescription: рецепт
search_document: справки и документы
search_refund: возврат денег
search_complaint: как подать жалобу
search_cancellation_fee: плата за отмену записи
search_lateness: если вы опаздываете
search_preparation: как подготовиться
search_doctors: образование и стаж
