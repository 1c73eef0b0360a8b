"""Replies that staff keep at hand: the clinic's own, and a few that come in every language."""

import re

from bot.core.flows.template import without_name
from bot.core.wording import Wording
from bot.desk.request import DeskRequest
from bot.dialogue.engine.state import Thread
from bot.features.handoffs.saved_replies import own
from bot.features.patients import index as people

BUILT_IN = ("hello", "checking", "call", "phone", "anything_else")


async def ready_for(desk: DeskRequest, thread: Thread) -> list[tuple[str, str]]:
    """Each title with its text, filled in. The built-in ones are in the patient's language."""
    clinic = desk.app.clinic
    theirs = Wording(thread.language, clinic, desk.now)
    values = {
        "patient": next(iter(people.names_of(thread)), ""),
        "me": desk.user.name,
        "clinic": theirs.text(clinic.name),
        "phone": clinic.phone,
    }
    replies = [(reply.title, reply.text) for reply in await own(desk.app.db)]
    replies += [(desk.t(f"saved.{n}.title"), theirs.t(f"saved.{n}.text")) for n in BUILT_IN]
    return [(title, _filled(text, values)) for title, text in replies]


def _filled(text: str, values: dict[str, str]) -> str:
    if not values["patient"]:
        text = without_name(text, "patient")
    return re.sub(r"{{ *(\w+) *}}", lambda name: values.get(name[1], name[0]), text)
