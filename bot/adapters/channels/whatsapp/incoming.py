"""Reads one of a webhook's messages, whether a patient's or an echo of the staff's."""

import hashlib
from typing import Any

from bot.adapters.channels.raw import ODD, place_of, text_of
from bot.adapters.channels.whatsapp.contacts import NAME, Address
from bot.adapters.channels.whatsapp.render import SHARE_PHONE
from bot.core.domain import Json
from bot.core.messages import Attachment

_FILES: dict[str, Any] = {
    "image": "photo",
    "video": "video",
    "audio": "voice",
    "document": "file",
    "sticker": "sticker",
}
# A reaction could be to any message, however old, so it is never taken for an answer.
_SILENT = ("reaction", "revoke", "system")
_REFERRAL = ("source_type", "source_id", "source_url", "headline", "body", "ctwa_clid")


def event_id(message: Json) -> str:
    """WhatsApp's own id has the phone number encoded in it."""
    return f"{NAME}:{hashlib.sha256(message['id'].encode()).hexdigest()[:24]}"


def author(message: Json, profiles: list[Json]) -> tuple[Address, str]:
    """The sender, and the name on their profile if there is one."""
    phone, user = text_of(message.get("from")), text_of(message.get("from_user_id"))
    if not (phone or user):
        raise ValueError("a message from nobody")
    for profile in profiles:
        if (phone and profile.get("wa_id") == phone) or (user and profile.get("user_id") == user):
            name = text_of((profile.get("profile") or {}).get("name"))
            phone = phone or text_of(profile.get("wa_id"))
            return Address(phone, user or text_of(profile.get("user_id"))), name
    return Address(phone, user), ""


def shared_own_phone(message: Json) -> str:
    """The digits, if this answers our request for the sender's number."""
    try:
        card = message["contacts"][0]
        asked = message.get("origin", card.get("origin")) == "contact_request"
        return text_of(card["phones"][0]["wa_id"]) if asked else ""
    except ODD:
        return ""


def content(message: Json, phone: str = "") -> Json | None:
    """An event's fields, or None if there is nothing to answer. `phone` is the sender's own."""
    if message.get("type") in _SILENT:
        return None
    try:
        fields = _content(message)
    except ODD:  # Staff are shown that something came.
        fields = {"kind": "attachment", "attachment": Attachment(kind="other")}
    if phone and (fields["kind"], fields.get("text")) == ("tap", SHARE_PHONE):
        fields = {"kind": "contact", "text": phone}
    if isinstance(referral := message.get("referral"), dict):
        fields["link_variables"] = {k: text_of(referral[k]) for k in _REFERRAL if referral.get(k)}
    return fields


def _content(message: Json) -> Json:
    if (kind := message["type"]) == "request_welcome":
        return {"kind": "start"}
    body = message[kind]
    match kind:
        case "text":
            return {"kind": "text", "text": text_of(body["body"])}
        case "interactive":
            reply = body.get("button_reply") or body["list_reply"]
            return {"kind": "tap", "text": text_of(reply["id"])}
        case "button":  # One that we gave no payload has only its words to go by.
            words, payload = text_of(body.get("text")), text_of(body.get("payload"))
            return {"kind": "text" if payload in ("", words) else "tap", "text": payload or words}
        case "contacts":
            number = body[0]["phones"][0]
            phone = f"+{number['wa_id']}" if number.get("wa_id") else number["phone"]
            return {"kind": "contact", "text": text_of(phone)}
        case "edit":
            return {"kind": "edit", "text": _content(body["message"]).get("text", "")}
        case "location":
            place = Attachment(kind="location", ref=place_of(body))
            return {"kind": "attachment", "attachment": place}
    file = Attachment(kind=_FILES[kind], ref=body["id"], mime=text_of(body.get("mime_type")))
    return {"kind": "attachment", "text": text_of(body.get("caption")), "attachment": file}
