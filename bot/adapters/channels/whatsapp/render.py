"""A message as the Cloud API's requests, each within its limits. Usually there is one."""

from collections.abc import Sequence

from bot.adapters.channels.parts import length, split
from bot.adapters.channels.whatsapp.labels import BUTTON_TITLE, button_titles, row_titles, shorten
from bot.core.domain import Json
from bot.core.messages import MAX_TEXT, Button, Message

MAX_BODY = 1024  # Of a message with buttons, and of a caption.
MAX_BUTTONS = 3
MAX_ROWS = 10
ROW_DESCRIPTION = 72
PARAMETERS_ROOM = 700  # A filled template has at most 1,024 characters, its own wording included.

# Buttons that the channel answers itself.
SHARE_PHONE = "wa:share_phone"
SHOW_HELD = "wa:show"


def free_form(message: Message, choose: str, *, phone_known: bool) -> list[Json]:
    """`choose` labels the button that opens a list. A document's request still lacks its id."""
    text, buttons, requests = message.text.strip(), message.buttons, list[Json]()
    if message.share_phone and phone_known:
        buttons += (Button(id=SHARE_PHONE, label=message.share_phone),)
    asks_contact = message.share_phone and not phone_known
    if message.document:
        document = {"filename": message.document.name}
        if text and not (buttons or asks_contact) and length(text) <= MAX_BODY:
            document["caption"], text = text, ""
        requests.append({"type": "document", "document": document})
    body = (split(text, MAX_BODY) or [""])[-1] if buttons or asks_contact else ""
    for piece in split(text.removesuffix(body), MAX_TEXT):
        requests.append({"type": "text", "text": {"body": piece}})
    if buttons:
        requests += _choices(body or choose, buttons, text, choose)
    if asks_contact:
        body = body if body and not buttons else message.share_phone
        requests.append(_interactive("request_contact_info", body, name="request_contact_info"))
    return requests


def template(name: str, language: str, values: Sequence[str], payloads: Sequence[str]) -> Json:
    texts = [{"type": "text", "text": text} for text in _parameters(values)]
    components: list[Json] = [{"type": "body", "parameters": texts}]
    for index, payload in enumerate(payloads):
        button = {"type": "button", "sub_type": "quick_reply", "index": str(index)}
        components.append(button | {"parameters": [{"type": "payload", "payload": payload}]})
    content = {"name": name, "language": {"code": language}, "components": components}
    return {"type": "template", "template": content}


def _parameters(values: Sequence[str]) -> list[str]:
    """None may be empty or hold a line break. If too long together, the longest give way."""
    texts = [" ".join(value.split()) or "—" for value in values]
    limit = PARAMETERS_ROOM
    while sum(min(length(text), limit) for text in texts) > PARAMETERS_ROOM:
        limit -= 10
    return [shorten(text, limit) for text in texts]


def _choices(body: str, buttons: Sequence[Button], text: str, choose: str) -> list[Json]:
    labels = [" ".join(button.label.split()) for button in buttons]
    if len(buttons) <= MAX_BUTTONS and (titles := button_titles(labels, text)):
        replies = [{"id": b.id, "title": title} for b, title in zip(buttons, titles, strict=True)]
        keys = [{"type": "reply", "reply": reply} for reply in replies]
        return [_interactive("button", body, buttons=keys)]
    rows = [
        {"id": button.id, "title": title}
        | ({} if title == label else {"description": shorten(label, ROW_DESCRIPTION)})
        for button, label, title in zip(buttons, labels, row_titles(labels), strict=True)
    ]
    return [
        _interactive(
            "list",
            "…" if first else body,
            button=shorten(choose, BUTTON_TITLE),
            sections=[{"rows": rows[first : first + MAX_ROWS]}],
        )
        for first in range(0, len(rows), MAX_ROWS)
    ]


def _interactive(kind: str, body: str, **action: object) -> Json:
    content = {"type": kind, "body": {"text": body}, "action": action}
    return {"type": "interactive", "interactive": content}
