"""A yes that the CRM has not answered: the patient sees it among their visits, and can recall it.

Recalling needs no read-back, since it only stops a change.
"""

from bot.core.acts import Do
from bot.core.meaning import Intent
from bot.core.messages import Button
from bot.dialogue.engine import formats, visits, writes
from bot.dialogue.engine.effects import Steps, UnavailableError
from bot.dialogue.engine.saying import also_offer, menu, say, words
from bot.dialogue.engine.state import STAFF, Write
from bot.dialogue.engine.turn import Turn

_ABOUT_VISITS = (Intent.MY_BOOKINGS, Intent.RESCHEDULE, Intent.CANCEL)


def recallable(turn: Turn) -> list[Write]:
    return [write for write in turn.thread.unsettled if not (write.moved or write.withdrawn)]


def hear(turn: Turn) -> Steps[bool]:
    """Whether the message is about such a write, and has now been answered in full."""
    said, tap, open_ = turn.gist, turn.event.kind == "tap", recallable(turn)
    intent = turn.event.text.removeprefix("m:") if tap else said.intent
    if not open_ or turn.owner.startswith(STAFF):
        return False
    if not tap and len(open_) == 1 and _takes_it_back(turn, open_[0]):
        yield from recall(turn, open_[0].key)
        # "Cancel it" after a move may also mean the visit, so that is read back as usual.
        return not (said.does(Do.CANCEL) and open_[0].old and (yield from _has_visits(turn)))
    gives_up = not tap and said.does(Do.NEVER_MIND)
    if intent not in _ABOUT_VISITS and not gives_up:
        return False
    if intent != Intent.CANCEL and not gives_up:
        for write in open_:  # The CRM may be back, and then there is nothing left to explain.
            yield from writes.retry(turn, write.key)
    turn.purpose, turn.understood = "result", True
    _tell_of(turn, recallable(turn))
    return not turn.flow if gives_up else not (yield from _has_visits(turn))


def _takes_it_back(turn: Turn, write: Write) -> bool:
    said, thread = turn.gist, turn.thread
    if turn.flow:
        return False
    if said.does(Do.NEVER_MIND) or (write.old and said.does(Do.KEEP)):
        return True
    if not (draft := write.draft) or not said.does(Do.CANCEL):
        return False
    moment = turn.clinic.local(draft.datetime)
    days = [*said.old, *filter(None, [said.when])]
    names_another = (
        said.service not in (None, draft.service_code)
        or said.doctor not in (None, draft.doctor)
        or not all(when.admits(moment) for when in days)
    )
    latest = write.key == thread.last_write
    return not names_another and bool(days or latest or not thread.visits)


def _has_visits(turn: Turn) -> Steps[bool]:
    """Whether there are others to go on with, and the CRM can show them."""
    try:
        return bool((yield from visits.upcoming(turn)) or turn.thread.awaiting_approval)
    except UnavailableError:
        for at in sorted(at for at in turn.thread.visits.values() if at > turn.now):
            say(turn, "unsettled_known", day=formats.day(turn, at), time=formats.clock(turn, at))
        return False


def _tell_of(turn: Turn, open_: list[Write]) -> None:
    for write in open_:
        visit = write.draft or write.old
        assert visit
        values = formats.visit_values(turn, visit)
        values |= formats.visit_values(turn, write.old, "old_") if write.old else {}
        kind = "cancel" if not write.draft else "move" if write.old else "booking"
        say(turn, f"unsettled_{kind}", **values)
        label = words(turn, "button_recall" if len(open_) == 1 else "button_recall_of", **values)
        also_offer(turn, [Button(id=f"r:recall:{write.key}", label=label)])


def recall(turn: Turn, key: str) -> Steps[None]:
    """The button under an unsettled write, or the same in words."""
    thread, turn.purpose, turn.understood = turn.thread, "result", True
    write = next((write for write in recallable(turn) if write.key == key), None)
    if write is None:
        say(turn, "unsettled_over")
        also_offer(turn, menu(turn, Intent.MY_BOOKINGS))
        return
    thread.unsettled[thread.unsettled.index(write)] = write.model_copy(update={"withdrawn": True})
    yield from writes.retry(turn, key)
    if any(other.key == key and other.withdrawn for other in thread.unsettled):
        say(turn, "unsettled_withdrawing" if not write.draft else "unsettled_too_late")
