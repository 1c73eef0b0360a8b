"""The visit that a campaign's row or an API call names, by its phone, name, date and time.

Every detail that is given must fit. A near miss is somebody else's visit, or another day's.
"""

import datetime as dt
from contextlib import suppress
from dataclasses import dataclass

from bot.core.domain import Booking
from bot.core.flows.template import as_text
from bot.dialogue.engine.effects import Effect, Steps
from bot.dialogue.engine.turn import Turn
from bot.dialogue.tokens import clean, tokenize


@dataclass(frozen=True)
class FindNamed(Effect):
    """Gives the visits under this phone, and those with no phone at this time, in any chat."""

    phone: str
    start: dt.datetime | None


@dataclass(frozen=True)
class Named:
    phone: str = ""
    name: str = ""
    day: dt.date | None = None
    time: dt.time | None = None


@dataclass(frozen=True)
class Found:
    standing: list[Booking]  # Earliest first.
    why_not: str = ""  # With none: `visit_cancelled`, `visit_elsewhen`, or empty if it is unknown.


def named_by_the_start(turn: Turn) -> Named | None:
    """None unless this turn starts a flow with such details."""
    event, note = turn.event, turn.thread.extra.get("outreach")
    if event.kind != "start":
        return None
    given = event.variables
    if note and not given and note["flow"] == event.text:  # It has waited for a consent.
        given = {name: turn.thread.variables.get(name) for name in note["variables"]}
    day = time = None
    with suppress(ValueError):
        day = dt.date.fromisoformat(as_text(given.get("date")))
    with suppress(ValueError):
        time = dt.time.fromisoformat(as_text(given.get("time"))[:5])
    phone = as_text(event.data.get("phone") or given.get("phone"))
    named = Named(phone, as_text(given.get("patient_name")).strip(), day, time)
    return None if named == Named() else named


def look_up(turn: Turn, named: Named, own: list[Booking]) -> Steps[Found]:
    """`own` are the chat's visits, past and cancelled ones too."""
    visits = yield from _candidates(turn, named, own)
    theirs = [v for v in visits if not named.name or same_name(named.name, v.patient_name)]
    theirs = theirs or [v for v in visits if same_name(named.name, v.guardian_name or "")]
    fitting = [visit for visit in theirs if _is_then(turn, named, visit)]
    if standing := [visit for visit in fitting if visit.status == "confirmed"]:
        return Found(standing)
    if fitting and named.day:  # With no day, the row may be about a visit that has no phone.
        return Found([], "visit_cancelled")
    elsewhen = named.name and any(visit.status == "confirmed" for visit in theirs)
    return Found([], "visit_elsewhen" if elsewhen else "")


def _candidates(turn: Turn, named: Named, own: list[Booking]) -> Steps[list[Booking]]:
    if named.phone and turn.thread.linked_phone not in ("", named.phone):
        own = []  # The chat came by an earlier link, which was another patient's.
    start = None
    if named.name and named.day and named.time:
        start = dt.datetime.combine(named.day, named.time, turn.clinic.timezone)
    others: list[Booking] = (yield FindNamed(named.phone, start)) if named.phone else []
    if not (named.name or named.day):
        # Anyone can type a number into a chat, so the number alone does not open that chat's visit.
        others = [visit for visit in others if not visit.thread_id]
    known = {visit.booking_id: visit for visit in (*others, *own) if visit.end > turn.now}
    return sorted(known.values(), key=lambda visit: visit.datetime)


def _is_then(turn: Turn, named: Named, visit: Booking) -> bool:
    moment = turn.clinic.local(visit.datetime)
    return named.day in (None, moment.date()) and named.time in (None, moment.time())


def same_name(one: str, other: str) -> bool:
    """The order of the words, accents, initials and a missing word make no other person."""
    fewer, more = sorted(([t.bare for t in tokenize(clean(n))] for n in (one, other)), key=len)
    for word in sorted(fewer, key=len, reverse=True):
        same = [w for w in more if w == word] or [w for w in more if word == w[0] or w == word[0]]
        if not same:
            return False
        more.remove(same[0])
    return bool(fewer)
