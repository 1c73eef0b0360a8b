"""A message as Bot API calls. No parse mode is set, so a patient's words stay plain text."""

from collections.abc import Sequence

from bot.adapters.channels.parts import length, split
from bot.adapters.channels.telegram.library import methods, types
from bot.core.messages import MAX_TEXT, Button, Message

MAX_CAPTION = 1024
ROW_WIDTH = 30  # The characters that a phone shows across one row of buttons.

Call = methods.SendMessage | methods.SendDocument


def render(chat: int, message: Message) -> list[Call]:
    """Usually one call. The buttons go under the end of the text."""
    texts, markup = split(message.text, MAX_TEXT), _inline(message.buttons)
    calls: list[Call] = []
    if document := message.document:
        caption = texts.pop() if len(texts) == 1 and length(texts[0]) <= MAX_CAPTION else None
        file = types.BufferedInputFile(document.content.encode(), document.name)
        under = None if texts else markup
        calls.append(
            methods.SendDocument(
                chat_id=chat, document=file, caption=caption, parse_mode=None, reply_markup=under
            )
        )
    calls += [methods.SendMessage(chat_id=chat, text=text) for text in texts[:-1]]
    if texts:
        calls.append(methods.SendMessage(chat_id=chat, text=texts[-1], reply_markup=markup))
    if message.share_phone and calls:
        if markup:  # A message has one keyboard, and an inline one cannot ask for a contact.
            calls.append(methods.SendMessage(chat_id=chat, text=f"👇 {message.share_phone}"))
        key = types.KeyboardButton(text=message.share_phone, request_contact=True)
        calls[-1].reply_markup = types.ReplyKeyboardMarkup(
            keyboard=[[key]], resize_keyboard=True, one_time_keyboard=True
        )
    return calls


def _inline(buttons: Sequence[Button]) -> types.InlineKeyboardMarkup | None:
    if not buttons:
        return None
    keys = [
        types.InlineKeyboardButton(text=button.label, callback_data=button.id) for button in buttons
    ]
    across = max(1, min(3, ROW_WIDTH // (1 + max(len(button.label) for button in buttons))))
    rows = [keys[first : first + across] for first in range(0, len(keys), across)]
    return types.InlineKeyboardMarkup(inline_keyboard=rows)
