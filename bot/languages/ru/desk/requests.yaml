# Why a chat is before staff: the messages that the bot takes for them.
reasons:
  possible_emergency: Возможно, экстренно
  wrong_number: Чужой номер
  request_results: Просит результаты
  request_prescription: Просит рецепт
  request_document: Просит документ
  request_refund: Просит возврат
  request_complaint: Жалоба
  request_transfer: Переоформить запись
  request_correction: Исправить запись
  request_other: Бот этого не умеет
