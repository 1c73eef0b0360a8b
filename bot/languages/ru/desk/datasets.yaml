datasets:
  title: Проверки
  subtitle: Вопросы, на которые бот должен отвечать правильно. Запускайте их после правок, пока те не дошли до пациентов.
  none: Наборов примеров пока нет
  new: Новый набор
  name: Название
  bad_name: В названии допустимы буквы, цифры, пробелы и дефисы.
  name_taken: Набор с таким названием уже есть. Выберите другое.
  broken: "В наборе есть ошибки, поэтому здесь его нельзя ни изменить, ни запустить. Исправьте их в {file}."
  file: "Файл:"
  cases: Примеры
  count: {one: "{n} пример", few: "{n} примера", many: "{n} примеров", other: "{n} примера"}
  no_cases: В этом наборе пока нет примеров.
  add_case: Добавить пример
  new_case: Новый пример
  case: Пример {number}
  copy: Копировать
  copied: Это копия.
  sure: "Удалить пример «{title}»?"
  deleted: Пример удалён.
  not_saved: "Не сохранено:"
  changed_meanwhile: Этот пример уже кто-то изменил или переместил. Откройте его из списка заново.
  settings: Настройки
  description: Описание
  checks_to_run: Что проверять
  no_checks: Выберите хотя бы одну проверку.
  import: Импорт
  table: Файл CSV или Excel
  table_hint: "По примеру в строке. Нужен столбец «вопрос»; можно добавить «ответ», «history» и «expected_tools»."
  imported: "Добавлено примеров: {n}."
  unused: "Не использованы столбцы: {columns}."
  given: Что получает бот
  history: История
  history_hint: Что было сказано до вопроса. На эти реплики бот не отвечает.
  add_line: Добавить реплику
  speaker: Кто говорит
  line: Реплика
  roles: {user: Пациент, agent: Бот}
  remove: Убрать
  question: Вопрос
  inputs: Входные поля
  input_name: Поле
  input_value: Значение
  add_input: Добавить поле
  inputs_of_all: Их получает каждый пример, в request.data.customData.
  inputs_of_one: Они важнее одноимённых полей набора.
  bad_inputs: У каждого входного поля должно быть своё имя.
  case_name: Название примера (необязательно)
  more: Остальные ключи, в YAML
  more_hint: "Например, now, free, bookings, thread_state, slots, turns или patient."
  bad_yaml: "Не сохранено: в поле «{field}» не читается строка {line}. Проверьте скобки, кавычки и отступы."
  expected: Что ожидается
  references: Эталонные ответы
  reference: Эталонный ответ
  references_hint: Достаточно совпасть по смыслу с одним из них.
  add_reference: Добавить эталон
  instruction: Или инструкция для судьи
  tools: Ожидаемые инструменты
  stricter: Строгие проверки
  any: Любое
  contains: Текст, который должен быть в ответе, по одному в строке
  never_contains: Текст, которого быть не должно
  from_turn: Сделать из этого пример
  no_question: Это сообщение не отвечает на слова пациента, поэтому примера из него не выйдет.
  made: Пример сохранён, известные имена и телефоны заменены. Проверьте, что пациента нельзя узнать по остальному.
  run: Запустить
  busy: Проверка уже идёт. Дождитесь её конца.
  running: "Идёт проверка: {done} из {total}"
  failure: "Проверка прервалась: {cause}"
  results: Результаты
  not_run: Ещё не запускали
  not_run_hint: Проверка никого не записывает по-настоящему и не пишет пациентам.
  no_judge: Модель-судья не задана, поэтому выполнение задачи, уместность и достоверность не проверяются. Задайте CLINICBOT_JUDGE_MODEL.
  download: Скачать отчёт
  met: Проверка пройдена
  missed: Проверка не пройдена
  about: "{clinic} · {at} · {seconds} с · модель: {model} · судья: {judge}"
  regressions: Хуже, чем в прошлый раз
  improvements: Лучше, чем в прошлый раз
  patients: Условных пациентов
  wrong_writes: Неверных записей
  turns_per_booking: Реплик на запись
  calls_per_booking: Вызовов модели на запись
  check: Проверка
  mean: Среднее
  threshold: Порог
  all_pass: без провалов
  trace: Ход решения
  silent: (ничего)
  status: {passed: Пройдено, failed: Не пройдено, error: Ошибка, skipped: Пропущено, not_run: Не запускалось}
  checks:
    task_completion: Выполнение задачи
    relevance: Уместность
    faithfulness: Достоверность
    json_schema: JSON Schema
    tool_calls: Вызовы инструментов
    intent: Намерение
    steps: Шаги
    slots: Слоты
    text: Текст
    pages: Страницы
    tool_sequence: Порядок вызовов
    forbidden_tools: Запрещённые инструменты
    crm: Записи в итоге
    conversation: Диалог
    goal: Цель пациента
    no_wrong_write: Нет неверных записей
audit:
  actions:
    datasets: {changed: Изменение набора примеров, ran: Запуск набора примеров, from_turn: Пример из переписки}
