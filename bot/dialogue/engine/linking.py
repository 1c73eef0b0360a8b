"""Which patient a chat is. Only a verified phone, or staff, can say; nothing typed ever does.

A linked chat takes over its number's upcoming visits, so that reminders and news of a change reach
it. `thread.extra` notes the number that has been `matched` against the diary, one that staff have
`vouched` for, one that is `unclear` and waits for them, and one that must stay `unlinked`.
It also notes the patients who were `given` to the chat by staff's links.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.core.acts import Do
from bot.core.domain import Booking
from bot.dialogue.engine import approval, family, hearing
from bot.dialogue.engine.effects import Effect, FindBookings, GetBooking, Steps, UnavailableError
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.records import plan_reminder
from bot.dialogue.engine.saying import say, words
from bot.dialogue.engine.turn import Turn

TOKEN_PREFIX = "p-"
TOKEN = re.compile(rf"\b{TOKEN_PREFIX}[0-9a-f]{{32}}\b")


@dataclass(frozen=True)
class Assign(Effect):
    """Gives a visit to a chat, or with an empty `thread_id` to none."""

    booking_id: str
    thread_id: str


@dataclass(frozen=True)
class SpendLink(Effect):
    """Gives the phone and the booking's id that staff made the link for. None if it is no good."""

    token: str


def hear(turn: Turn) -> None:
    """An opened link counts as the same link pasted, so it also waits for a patient's consent."""
    event = turn.event
    if event.kind == "start" and (token := TOKEN.fullmatch(str(event.data.get("payload")))):
        turn.event = event.model_copy(update={"kind": "text", "text": token[0], "data": {}})


def pass_over_a_link(turn: Turn) -> None:
    """A reader can make anything of a link's random letters, such as an away message."""
    text, reading = turn.event.text, turn.reading
    if turn.event.kind == "text" and TOKEN.search(text):
        has_words = len(text.split()) > 1
        reading.acts = [act for act in reading.acts if has_words and act.do != Do.AUTO_REPLY]
        hearing.hear(turn)


def match(turn: Turn) -> Steps[None]:
    """Looks a newly verified number up in the diary, once."""
    if turn.thread.linked_phone not in ("", turn.thread.extra.get("matched")):
        yield from gather(turn)


def match_if_possible(turn: Turn) -> Steps[None]:
    with suppress(UnavailableError):  # It is tried again before any visit is shown.
        yield from match(turn)


def gather(turn: Turn) -> Steps[None]:
    """Has the thread follow exactly the visits that are now its own."""
    thread, phone = turn.thread, turn.thread.linked_phone
    found: list[Booking] = yield FindBookings(phone)
    by_phone = [visit for visit in found if not visit.thread_id]
    if thread.extra.get("vouched") != phone and _is_unclear(turn, by_phone):
        thread.extra["unclear"] = thread.extra["unlinked"] = phone
        thread.linked_phone, thread.phone = "", thread.phone or phone
        tell_staff(turn, "unclear_match")
    owners = (thread.thread_id, "") if thread.linked_phone else (thread.thread_id,)
    own = [v for v in found if v.thread_id in owners and v.status == "confirmed"]
    upcoming = {visit.booking_id: visit for visit in own if visit.end > turn.now}
    for visit in upcoming.values():
        if not visit.thread_id:
            yield Assign(visit.booking_id, thread.thread_id)
    for code in thread.visits.keys() - upcoming.keys():
        gone: Booking | None = yield GetBooking(code)
        approval.end_moves(turn, code)
        if not gone or gone.thread_id in ("", thread.thread_id):  # Or the timer is that chat's now.
            turn.timers[f"remind:{code}"] = None
    # Noted only now: the state is committed even if the CRM fails half-way.
    for code in upcoming.keys() - thread.visits.keys():
        plan_reminder(turn, upcoming[code])
    for visit in own:
        if all(member.name != visit.patient_name for member in thread.family):
            family.remember(turn, visit)
    thread.visits = {code: visit.datetime for code, visit in upcoming.items()}
    thread.note_details(*upcoming.values())
    thread.reminded = [code for code in thread.reminded if code in upcoming]
    if thread.linked_phone:
        thread.extra["matched"] = phone


def _is_unclear(turn: Turn, visits: Sequence[Booking]) -> bool:
    """Whether the number's visits name a stranger beside somebody else. A child is a guardian's."""
    thread = turn.thread
    known = [name for name in (thread.guardian_name, *(m.name for m in thread.family)) if name]
    names = {visit.guardian_name or visit.patient_name for visit in visits} - {""}
    strangers = [name for name in names if not any(_alike(name, other) for other in known)]
    return any(known or not _alike(one, other) for one in strangers for other in strangers)


def _alike(one: str, other: str) -> bool:
    """The order of the words and a missing patronymic make no other person. A letter does."""
    first, second = set(one.casefold().split()), set(other.casefold().split())
    return first <= second or second <= first


def link(turn: Turn, phone: str, booking_id: str = "") -> Steps[None]:
    """Staff have said whose chat this is."""
    thread = turn.thread
    visit: Booking | None = (yield GetBooking(booking_id)) if booking_id else None
    if visit and not visit.thread_id:
        yield Assign(booking_id, thread.thread_id)
    if visit and visit.thread_id in ("", thread.thread_id):
        thread.extra["given"] = sorted({*thread.extra.get("given", ()), visit.patient_name})
    if phone:
        thread.extra.pop("unclear", None)
        if thread.extra.get("unlinked") == phone:
            del thread.extra["unlinked"]
        thread.linked_phone = thread.extra["vouched"] = phone
    yield from gather(turn)


def unlink(turn: Turn) -> Steps[None]:
    """The chat gives back what it had through a number or a link, and keeps its own bookings."""
    thread = turn.thread
    phone = thread.linked_phone or thread.extra.get("unclear", "")
    found: list[Booking] = yield FindBookings(thread.linked_phone)
    given = set(thread.extra.get("given", ()))
    theirs = [
        visit
        for visit in found
        if (thread.linked_phone and visit.phone == phone) or visit.patient_name in given
    ]
    names = given | {visit.patient_name for visit in theirs if visit.source != "bot"}
    for visit in theirs:  # By name, as a visit that was moved here counts as the bot's.
        if visit.thread_id == thread.thread_id and visit.patient_name in names:
            yield Assign(visit.booking_id, "")
    names |= {visit.guardian_name for visit in theirs if visit.patient_name in names}
    thread.family = [member for member in thread.family if member.name not in names]
    thread.guardian_name = "" if thread.guardian_name in names else thread.guardian_name
    thread.phone = "" if thread.phone == thread.linked_phone else thread.phone
    refused = phone if phone and thread.sender.phone in ("", phone) else None
    refused = refused or thread.extra.get("unlinked")
    for name in ("matched", "vouched", "unclear", "unlinked", "given"):
        thread.extra.pop(name, None)  # type: ignore[misc]
    if refused:
        thread.extra["unlinked"] = refused
    thread.linked_phone, thread.history = "", []
    yield from gather(turn)


def open_link(turn: Turn, token: str) -> Steps[bool]:
    turn.purpose = "result"
    if not (given := (yield SpendLink(token))):
        say(turn, "link_no_good")
        return False
    yield from link(turn, *given)
    say(turn, "linked")
    return True


def offer_to_link(turn: Turn) -> None:
    """For a patient who has no visit here, and may have made one by phone."""
    thread = turn.thread
    if "unclear" in thread.extra:
        say(turn, "link_unclear")
    elif turn.channel.asks_for_phone and not (thread.sender.phone or thread.linked_phone):
        say(turn, "share_to_link")
        turn.share_phone = words(turn, "button_share_phone")
