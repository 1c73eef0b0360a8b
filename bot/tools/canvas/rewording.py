"""Checks, previews and saves new wording for one of the bot's replies."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from babel.dates import format_date
from babel.numbers import format_currency

from bot.core.clinic.values import localise
from bot.core.flows.template import PLACEHOLDER, expand
from bot.dialogue.engine.turn import Script
from bot.dialogue.replies import replies_of
from bot.dialogue.setup import Setup
from bot.features.flows import published, replies
from bot.features.flows.replies import Rewording
from bot.runtime.reload import Needs
from bot.storage.db import Batch
from bot.tools.canvas.editing import RefusedError
from bot.tools.canvas.variables import variables_of


class Fault(NamedTuple):
    kind: Literal["empty", "lacks", "unknown"]
    name: str = ""


def keys_of(script: Script) -> list[str]:
    """The patterns of dates are no wording, and a mistake in one would fail every offer."""
    return [key for key in script.replies[script.clinic.language] if not key.startswith("format_")]


def faults(setup: Setup, key: str, language: str, text: str) -> list[Fault]:
    """A reply keeps every value that it has, so that no read-back can lose its day or its price."""
    if not text:
        return [Fault("empty")]
    now = PLACEHOLDER.findall(setup.script.replies[language].get(key, ""))
    ours = PLACEHOLDER.findall(replies_of(setup.languages[language]).get(key, ""))
    used = PLACEHOLDER.findall(text)
    known = {*now, *ours, *(variable.name for variable in variables_of(setup.script, None))}
    known |= {slot for flow in setup.script.flows.values() for slot in flow.slots}
    lacking = [name for name in dict.fromkeys(ours) if name in now and name not in used]
    unknown = [name for name in used if not known & {name, name.partition(".")[0]}]
    return [Fault("lacks", name) for name in lacking] + [Fault("unknown", name) for name in unknown]


def preview(setup: Setup, language: str, text: str, now: datetime) -> str:
    """With a visit tomorrow for the first service. A value that only a chat has is in brackets."""
    clinic, patterns = setup.script.clinic, setup.script.replies[language]
    service, day = clinic.services[clinic.first_service], now.date() + timedelta(days=1)
    doctor = next((clinic.doctors[code] for code in service.doctors), None)
    branch = clinic.branches[clinic.first_branch]
    values = clinic.variables.defaults | {
        "clinic": localise(clinic.name, language),
        "clinic_phone": clinic.phone,
        "emergency_number": clinic.emergency_number,
        "service": localise(service.name, language),
        "minutes": service.minutes,
        "price": patterns["price_on_request"]
        if service.price is None
        else format_currency(service.price, clinic.currency, locale=language),
        "doctor": doctor and localise(doctor.name, language),
        "branch": localise(branch.name, language),
        "address": localise(branch.address, language),
        "day": format_date(day, patterns["format_day"], locale=language),
        "short_day": format_date(day, patterns["format_short_day"], locale=language),
        "time": "10:30",
    }
    return expand(text, lambda name: values.get(name, f"[{name}]"))


async def save(
    app: Needs, key: str, language: str, text: str | None, *, seen: str, author: str
) -> None:
    """None goes back to the files' wording. `seen` is the wording that the author began from."""
    after = await published.catch_up(app)
    if app.setup.script.replies[language].get(key, "").strip() != seen:
        raise RefusedError("reworded")
    new = Rewording(text=text, author=author, at=app.clock()) if text else None
    replies.put_in(batch := Batch(), app.db, key, language, new)
    if not await published.commit(app.db, after, batch):
        raise RefusedError("reworded")
    await published.catch_up(app)
