flows:
  title: Сценарии
  refused: В последней правке есть ошибки, поэтому бот работает с прежними файлами.
  diagram: Шаги сценария {flow}
  start: Запустить в пробном чате
  restart: Начать заново
  variables: Переменные
  variables_hint: "По одной в строке, в виде имя: значение. Переменная с именем слота заполняет его."
  bad_variables: "Строка {line} в переменных не похожа на имя: значение. Исправьте её."
  with_visit: У пациента уже есть запись
  apply: Начать заново с ними
  empty: Напишите как пациент
  empty_hint: Здесь ничего не отправляется, не записывается и не меняется по-настоящему.
  silent: Бот ничего не ответил.
  trace: Почему такой ответ
  handed_over: Сейчас чат перешёл бы к сотруднику ({reason}).
  message: Сообщение
  send: Отправить
  kinds:
    step: сообщение
    question: вопрос
    extract: извлечение
    code: код
    call: функция
    json: ответ в JSON
    offer: выбор времени
    find_visit: поиск записи
    list_visits: список записей
    confirm_booking: сверка
    confirm_move: сверка
    confirm_cancel: сверка
    write: запись в журнал
    mark_coming: отметка «придёт»
    handoff: к сотруднику
audit:
  actions:
    flows: {tested: Работа в пробном чате}
