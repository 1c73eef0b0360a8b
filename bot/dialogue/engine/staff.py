"""What staff do to a chat from the desk: link it, unlink it, block it. Each is a signal."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from bot.core.domain import Booking
from bot.core.meaning import Intent
from bot.core.visit_changes import Refused, VisitChange
from bot.dialogue.engine import agreement, approval, linking, walk
from bot.dialogue.engine.context import asked, awaits_an_answer
from bot.dialogue.engine.effects import (
    ChangeVisit,
    FindBookings,
    GetBooking,
    Steps,
    UnavailableError,
)
from bot.dialogue.engine.records import leave_waiting_list
from bot.dialogue.engine.saying import also_offer, menu, say
from bot.dialogue.engine.turn import Turn

CRM_RETRY = timedelta(minutes=1)
_BUSY = Refused("busy")
Action = Callable[..., Steps[None]]


def _until_done(timer: str) -> Callable[[Action], Action]:
    """While the CRM is down the signal comes again, unless a later one has taken its place."""

    def decorate(action: Action) -> Action:
        @wraps(action)
        def run(turn: Turn, **data: object) -> Steps[None]:
            name = f"{timer}:{turn.thread.thread_id}"
            turn.timers[name] = None
            try:
                yield from action(turn, **data)
            except UnavailableError:
                turn.wake_at(turn.now + CRM_RETRY, name, turn.event.text, **data)

        return run

    return decorate


@_until_done("link")
def link(turn: Turn, phone: str) -> Steps[None]:
    waited = "unclear" in turn.thread.extra
    yield from linking.link(turn, phone)
    if waited:
        _tell_of_the_match(turn)


@_until_done("link")
def give(turn: Turn, booking_ids: list[str]) -> Steps[None]:
    """Settles an unclear match: the chat gets these visits, and not the number."""
    for booking_id in booking_ids:
        yield from linking.link(turn, "", booking_id)
    if turn.thread.extra.pop("unclear", None) and booking_ids:
        _tell_of_the_match(turn)


@_until_done("link")
def unlink(turn: Turn) -> Steps[None]:
    _stop(turn)
    turn.thread.slots = {}
    yield from linking.unlink(turn)


@_until_done("gather")
def gather(turn: Turn) -> Steps[None]:
    """The diary has visits that the thread does not follow yet, or the other way round."""
    yield from linking.gather(turn)
    if turn.flow and turn.visit and turn.visit.booking_id not in turn.thread.visits:
        _stop(turn)


@_until_done("block")
def block(turn: Turn, blocked: bool, cancel: bool = False) -> Steps[None]:
    """The chat is told nothing: an answer is what a prankster is after."""
    thread = turn.thread
    thread.blocked = blocked
    if not blocked:
        return
    _stop(turn)
    leave_waiting_list(turn)
    for write in list(thread.awaiting_approval):
        approval.end(turn, write, "declined")
    if cancel:
        found: list[Booking] = yield FindBookings()
        for code in list(thread.visits) if thread.call else ():  # A call's visits have no thread.
            found += filter(None, [(yield GetBooking(code))])
        for visit in found:
            if visit.status == "confirmed" and visit.datetime > turn.now:
                key = f"block-{visit.booking_id}"
                if (yield ChangeVisit(VisitChange(key=key, by="staff", old=visit))) == _BUSY:
                    raise UnavailableError


def _tell_of_the_match(turn: Turn) -> None:
    """Unless that would come between a question and its answer."""
    if not (awaits_an_answer(turn) or asked(turn) == "reminder" or turn.thread.blocked):
        turn.thread.prompt = None
        turn.purpose = "result"
        say(turn, "linked")
        also_offer(turn, menu(turn, Intent.MY_BOOKINGS))


def _stop(turn: Turn) -> None:
    walk.drop(turn, everything=True)
    agreement.close_question(turn)
