# Around a flow's Functions.
read_back_call: "{{question}}"
button_yes_call: Да
button_no_call: Нет
function_done: Готово.
function_declined: Хорошо, всё остаётся как было.
function_failed: К сожалению, сейчас не получается это проверить.
function_not_done: К сожалению, сделать это не получилось.
function_unknown: Ответ не пришёл, поэтому я не знаю, получилось ли. Администратор это проверит.
