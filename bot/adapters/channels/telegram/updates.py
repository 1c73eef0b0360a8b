"""Turns one raw update into an event. Only a private chat is a patient."""

import re
from datetime import datetime
from typing import Any

from bot.adapters.channels.raw import ODD, place_of, text_of, time_of
from bot.adapters.channels.telegram import NAME
from bot.core.domain import Json
from bot.core.messages import Attachment, Event, Quote, Sender

ALLOWED_UPDATES = ["message", "edited_message", "callback_query", "my_chat_member"]

_COMMAND = re.compile(r"/([A-Za-z][A-Za-z0-9_]*)(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")
# An animation also comes as a document, so the order matters.
_FILES: dict[str, Any] = {
    "sticker": "sticker",
    "animation": "sticker",
    "dice": "sticker",
    "photo": "photo",
    "voice": "voice",
    "audio": "voice",
    "video": "video",
    "video_note": "video",
    "document": "file",
}
# Telegram's own notes in a private chat, which nobody wrote to the clinic.
_SERVICE = frozenset(
    {
        "pinned_message",
        "message_auto_delete_timer_changed",
        "chat_background_set",
        "write_access_allowed",
        "connected_website",
        "proximity_alert_triggered",
    }
)


def read_update(update: Json, bot_id: int, now: datetime) -> Event | None:
    """None if there is nothing to answer. Raises one of ODD if not even the chat can be told."""
    query = update.get("callback_query")
    message = update.get("message") or update.get("edited_message")
    if not (item := query or message):
        return None
    # A tapped message may be missing or inaccessible. A private chat's id is its user's.
    chat = (query.get("message") or {}).get("chat") or query["from"] if query else item["chat"]
    if chat.get("type", "private") != "private":
        return None
    try:
        content = (
            _tap(query) if query else _edit(item) if "edited_message" in update else _new(item)
        )
        if content is None:
            return None
        at = now if query else time_of(item.get("edit_date") or item.get("date"), now)
        content.setdefault("sender", Sender(name=_name(item)))
    except ODD:  # Staff are shown that something came.
        at, content = now, {"kind": "attachment", "attachment": Attachment(kind="other")}
    number = item.get("message_id") or item.get("id")
    return Event(
        # Update ids restart at random, and with every bot, so alone they could repeat.
        id=text_of(f"{NAME}:{bot_id}:{update['update_id']}:{number}"),
        thread_id=f"{NAME}:{int(chat['id'])}",
        # As coarse as Telegram's own dates, so that a tap never passes a later text.
        at=at.replace(microsecond=0),
        **content,
    )


def joined_group(update: Json) -> int | None:
    """The id of the group that this update adds the bot to."""
    change = update.get("my_chat_member")
    if not change or change["chat"]["type"] == "private":
        return None
    inside = change["new_chat_member"]["status"] in ("member", "administrator")
    return int(change["chat"]["id"]) if inside else None


def _name(item: Json) -> str:
    user = item.get("from") or {}
    return f"{text_of(user.get('first_name'))} {text_of(user.get('last_name'))}".strip()


def _tap(query: Json) -> Json | None:
    return {"kind": "tap", "text": text_of(query["data"])} if query.get("data") else None


def _edit(message: Json) -> Json | None:
    """A live location is edited every few seconds, and says nothing new."""
    text = text_of(message.get("text") or message.get("caption"))
    return {"kind": "edit", "text": text} if text else None


def _new(message: Json) -> Json | None:
    if text := text_of(message.get("text")):
        return _words(text) | {"quote": _quote(message)}
    if "contact" in message:
        return _contact(message)
    if not _SERVICE.isdisjoint(message):
        return None
    caption = text_of(message.get("caption"))
    return {"kind": "attachment", "text": caption, "attachment": _attachment(message)}


def _quote(message: Json) -> Quote | None:
    quoted = message.get("reply_to_message")
    if not isinstance(quoted, dict) or "forum_topic_created" in quoted:
        return Quote() if "external_reply" in message else None
    rows = (quoted.get("reply_markup") or {}).get("inline_keyboard") or ()
    buttons = (text_of(button.get("callback_data")) for row in rows for button in row)
    text = text_of(quoted.get("text") or quoted.get("caption"))
    return Quote(text=text, buttons=tuple(filter(None, buttons)))


def _words(text: str) -> Json:
    if not (command := _COMMAND.fullmatch(text)):
        return {"kind": "text", "text": text}
    name, rest = command[1], (command[2] or "").strip()
    if name.lower() != "start":
        return {"kind": "text", "text": f"{name.replace('_', ' ')} {rest}".strip()}
    if not rest or _PAYLOAD.fullmatch(rest):
        return {"kind": "start", "data": {"payload": rest} if rest else {}}
    return {"kind": "text", "text": rest}  # No link carries this: the patient typed it.


def _contact(message: Json) -> Json:
    phone, user = text_of(message["contact"]["phone_number"]), message["contact"].get("user_id")
    if user:  # An account's number is international, but often comes without its plus.
        phone = "+" + re.sub(r"\D", "", phone)
    own = user and user == message["from"]["id"]
    sender = Sender(name=_name(message), phone=phone if own else "")
    return {"kind": "contact", "text": phone, "sender": sender}


def _attachment(message: Json) -> Attachment:
    if place := message.get("location"):
        return Attachment(kind="location", ref=place_of(place))
    if not (field := next((field for field in _FILES if field in message), None)):
        return Attachment(kind="other")
    file = message[field]
    if field == "photo":
        file = file[-1] | {"mime_type": "image/jpeg"}  # Its sizes come smallest first.
    return Attachment(
        kind=_FILES[field],
        ref=text_of(file.get("file_id")),
        mime=text_of(file.get("mime_type")),
        seconds=file.get("duration"),
    )
