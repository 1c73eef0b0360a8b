"""Whether to answer a call, and what its thread knows from the first word."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress

from redis.exceptions import RedisError

from bot.adapters.channels import calls
from bot.adapters.phone.protocol import Call
from bot.core.domain import Json
from bot.core.messages import Event
from bot.dialogue.engine.calls.keys import international
from bot.dialogue.engine.scope import FACTS
from bot.features.calls import callers, phrases
from bot.features.calls.conversation import Conversation
from bot.features.calls.needs import Needs, Phone
from bot.features.outreach import ringing

LONGEST_RINGING = 300  # Seconds.
LONGEST_HEADER = 500
_NEVER_FROM_A_HEADER = {*FACTS} - {"language"}


async def answer(phone: Phone, call: Call) -> None:
    app, test = phone.app, dict(call.test or {})
    number = international(call.from_number, app.clinic.country)
    refusal, locked = None, True
    with suppress(RedisError):  # The caller is still told that we have trouble, and put through.
        [refusal] = await ringing.refusals(app.db, [number])
        locked = await callers.is_locked(app.db, number)
    if refusal == "blocked" or (call.test is None and not await _is_ours(app, call)):
        return
    await call.answer()
    if call.ended:
        return
    flow, thread_id = test.pop("flow", ""), calls.new_thread()
    variables = (
        _of_headers(call.headers) | numbers(number or call.from_number, call.to_number) | test
    )
    language = variables["language"] = phrases.language_for(app, variables.get("language"))
    known = {"number": number, "locked": locked, "recorded": app.clinic.calls.record}
    data = {"direction": "inbound" if call.test is None else "web", "call": known}
    start = Event(
        thread_id=thread_id, at=app.clock(), kind="start", text=flow, variables=variables, data=data
    )
    await Conversation(phone, call, thread_id, language).hold(start)


async def _is_ours(app: Needs, call: Call) -> bool:
    """While the clinic is open, its staff may have the call to themselves, or have it first."""
    config = app.clinic.calls
    if config.answer == "always" or not app.clinic.is_open(app.clock()):
        return True
    backs_up = config.answer == "when_nobody_does"
    with suppress(TimeoutError):
        async with asyncio.timeout(
            config.answer_after.total_seconds() if backs_up else LONGEST_RINGING
        ):
            await call.wait_ended()
    return backs_up and not call.ended


def numbers(calling: str, called: str) -> Json:
    """In digits alone, as in a chat. One that is withheld is left to its default."""
    both = {"from_number": calling, "to_number": called}
    return {name: digits for name, text in both.items() if (digits := re.sub(r"\D", "", text))}


def _of_headers(headers: Mapping[str, str]) -> Json:
    names = {name: name.lower().removeprefix("x-").replace("-", "_") for name in headers}
    return {
        variable: headers[name][:LONGEST_HEADER]
        for name, variable in names.items()
        if variable not in _NEVER_FROM_A_HEADER
    }
