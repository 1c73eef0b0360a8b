overview:
  title: Обзор
  bookings: Записи
  in_chat: "из них в чате: {n}"
  alone: Без сотрудников
  helped: В чате, с сотрудником
  by_staff: Регистратура
  after_hours: В нерабочее время
  of: "{part} из {whole}"
  wait: Ожидание, медиана
  longest: "самое долгое: {wait}"
  seconds: "{n} с"
  no_shows: Неявки
  cost: Расходы на модель
  calls: Запросы к модели
  a_day: Записи по дням
  no_bookings: В эти дни никто не записывался.
  attendance: Явки и неявки
  no_marks: Отмечайте в расписании, кто пришёл, и здесь появится график.
  dropouts: Где пациенты уходят
  started: "начали: {n}"
  finished: Дошли до конца
  flows: {quick: Запись, guided: Запись, move: Перенос, cancel: Отмена}
  steps:
    intro: Ушли на вопросе об имени
    qualify: Ушли на вопросе о жалобе
    present: Ушли при выборе врача
    find: Ушли при выборе записи
    offer_time: Ушли, не выбрав время
    confirm: Ушли, не подтвердив
  left_at: "Ушли на шаге «{step}»"
  no_flows: В эти дни никто не начинал запись.
  handoffs: Почему звали сотрудника
  median: Ожидание, медиана
  no_handoffs: Бот ничего не передавал сотрудникам.
  questions: Вопросы без ответа в базе знаний
  askers: {one: "{n} пациент", few: "{n} пациента", other: "{n} пациентов"}
  answer: Ответить
  dismiss: Убрать из списка
  no_questions: В эти дни таких не было.
  no_prices: Чтобы видеть расходы, задайте model.prices в настройках.
  no_model: Модель не вызывалась, расходов нет.
audit:
  actions:
    overview: {read: Просмотр обзора}
    question: {dismissed: Вопрос убран из списка}
