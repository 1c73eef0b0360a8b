# Phone calls in the inbox.
calls:
  now: Сейчас на линии
  ended: Звонок завершён
  put_through: Перевести на администратора
  directions: {inbound: Входящий звонок, outbound: Исходящий звонок, web: Тестовый звонок}
  began: Начало
  lasted: Длительность
  caller: Звонящий
  proven: Назвал верную дату рождения
  wrong_date: Не назвал верную дату рождения
  not_proven: Не проверен. Номер можно подделать.
  recording: Запись разговора
  others: Другие звонки с этим номером
  no_reply: В звонок нельзя написать. Позвоните пациенту и оставьте здесь заметку.
  heard: Распознавание
  confidence: "Уверенность {percent}%"
  keyed: Нажата клавиша
  cut_in: до того, как бот договорил
inbox:
  fates: {interrupted: Не дослушано}
  steps:
    call_ended: Звонок завершён
    call_transferred: Звонок переведён на сотрудника
    call_lost: Звонок прервался из-за сбоя
    call_busy: Занято
    call_no_answer: Никто не ответил
    call_failed: Позвонить не удалось
    call_machine: Ответил автоответчик
    call_hung_up: Положили трубку
    call_not_in: Пациента не было на месте
    call_reached: Звонок завершён
    call_began: Звонок
reasons:
  caller_unknown: Проверьте, кто звонит
  data_request: Вопрос о своих данных
  call_lost: Звонок прервался
audit:
  actions:
    thread: {recording: Прослушана запись звонка}
