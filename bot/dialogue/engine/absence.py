"""A visit whose doctor is away. Its patient is never told to come, and may change it at any notice.

`thread.extra` notes the visits that were `put_off`, each with the turn that said so, and those of
them that the patient has since written after: `put_off_heard`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.core.acts import Do
from bot.core.domain import Booking, Opening
from bot.core.meaning import Intent
from bot.dialogue.engine import approval, formats
from bot.dialogue.engine.effects import Effect, Steps
from bot.dialogue.engine.saying import also_offer, button, menu, say
from bot.dialogue.engine.turn import Turn

_NEAR = timedelta(days=7)


@dataclass(frozen=True)
class IsOff(Effect):
    """Gives whether the visit cannot take place. With `telling`, the patient is told so."""

    visit: Booking
    telling: bool = True
    offering: bool = False  # They get new times too.


def tell(turn: Turn, visit: Booking) -> None:
    extra, code = turn.thread.extra, visit.booking_id
    told = {key: at for key, at in extra.get("put_off", {}).items() if key in turn.thread.visits}
    extra["put_off"] = told | {code: told.get(code, turn.thread.turn + 1)}
    extra["put_off_heard"] = [key for key in extra.get("put_off_heard", ()) if key in told]
    say(turn, "doctor_absent", **formats.visit_values(turn, visit))


def tell_if_off(turn: Turn, visit: Booking) -> Steps[bool]:
    """For where the patient would otherwise be told that the visit stands."""
    if not (yield IsOff(visit)):
        return False
    tell(turn, visit)
    offer_buttons(turn, visit)
    return True


def tell_again_if_coming(turn: Turn) -> None:
    """A patient who answers an offer of new times with "I'll be there" has not understood."""
    said = turn.gist
    if not (turn.slots.get("clinic_moves") and turn.visit) or said.when or said.pick is not None:
        return
    at_an_offer = turn.slots.get("time_candidates") and not turn.slots.get("time_chosen")
    if at_an_offer if said.does(Do.YES) else said.does(Do.COMING):
        tell(turn, turn.visit)
        turn.understood = True


def offer_buttons(turn: Turn, visit: Booking) -> None:
    say(turn, "absent_what_now")
    code = visit.booking_id
    also_offer(
        turn, [button(turn, f"r:{a}:{code}", f"button_{a}_visit") for a in ("move", "cancel")]
    )


def excuses(turn: Turn, visit: Booking) -> Steps[None]:
    """Lifts the cut-off for changing the flow's visit, if it is the clinic that cannot keep it."""
    if (yield IsOff(visit, telling=False)):
        turn.slots["clinic_moves"] = True


def around(visit: Booking) -> tuple[datetime, datetime]:
    return visit.datetime - _NEAR, visit.datetime + _NEAR


def alternatives(visit: Booking, free: Sequence[Opening], count: int) -> list[Opening]:
    """The nearest time with a colleague, and with the visit's own doctor, each on another day."""

    def distance(opening: Opening) -> tuple[int, float, bool]:
        days = (opening.datetime.date() - visit.datetime.date()).days
        hours = opening.datetime - visit.datetime - timedelta(days)
        return abs(days), abs(hours.total_seconds()), days < 0

    ranked = sorted(free, key=distance)
    nearest = {(o.doctor == visit.doctor, o.datetime.date()): o for o in reversed(ranked)}
    best = sorted(nearest.values(), key=distance)
    colleague = [opening for opening in best if opening.doctor != visit.doctor][:1]
    own = [opening for opening in best if opening.doctor == visit.doctor]
    by_time: dict[datetime, Opening] = {}
    for opening in (*colleague, *own, *best, *ranked):
        by_time.setdefault(opening.datetime, opening)
    return sorted(list(by_time.values())[:count])


def note_answer(turn: Turn) -> None:
    """Whatever the patient writes after such a message shows that it reached them."""
    if told := turn.thread.extra.get("put_off"):
        seen = {code for code, said_in in told.items() if turn.event.saw >= said_in}
        turn.thread.extra["put_off_heard"] = sorted({*turn.thread.extra["put_off_heard"], *seen})


def forget(turn: Turn, booking_id: str) -> None:
    extra = turn.thread.extra
    if extra.get("put_off", {}).pop(booking_id, None):
        extra["put_off_heard"] = [code for code in extra["put_off_heard"] if code != booking_id]
        if not extra["put_off"]:
            del extra["put_off"], extra["put_off_heard"]


def request_hit(turn: Turn, key: str) -> None:
    """The `request_hit` signal: a request that awaits approval is for such a time."""
    if (write := approval.find(turn, key)) and write.draft:
        turn.purpose = "result"
        approval.end(turn, write, "declined")
        say(turn, "request_doctor_absent", **formats.visit_values(turn, write.draft))
        if write.old:
            say(turn, "approval_old_stands", **formats.visit_values(turn, write.old))
        also_offer(turn, menu(turn, Intent.RESCHEDULE if write.old else Intent.NEW_BOOKING))
