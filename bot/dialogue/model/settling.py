"""Makes one reading of the local reader's and a model's, and says why.

The model's leads. It can hold a yes back but never give one, it cannot lower a grave alarm, and
where the two differ about changing a visit, the act is left in doubt so that the engine asks.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.acts import FOR_STAFF, Act, Do, Person, Reading, Role
from bot.core.meaning import Context, KnownVisit
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model.situation import is_binding
from bot.dialogue.tokens import tokenize

_CHANGES = {Do.MOVE, Do.CANCEL, Do.TRANSFER}
ABOUT_A_VISIT = {*_CHANGES, Do.KEEP, Do.COMING, Do.ABSENT, Do.LATE}
_GRAVE = {Do.ALARM_CERTAIN, Do.ALARM_URGENT, Do.ALARM_SELF_HARM}
_IDLE = {Do.NOISE, Do.ASIDE, Do.GREET, Do.THANKS, Do.BYE}
_RESERVED = {Do.NO, Do.UNSURE, Do.CONDITION, Do.NEVER_MIND}
# A reader that finds one of these, and no change, holds that no visit is to be changed.
_INSTEAD_OF_A_CHANGE = {
    Do.BOOK, Do.KEEP, Do.LIST, Do.COMING, Do.LATE, Do.YES, Do.ASK_FEE, Do.ASK_PRICE, *FOR_STAFF,
}  # fmt: skip
# A model that finds one of these has weighed the words that sound like a change.
_ANSWER_A_CHANGE = {*_CHANGES, Do.KEEP, Do.NEVER_MIND, Do.YES, Do.NO, Do.ABSENT, Do.STOP, Do.ERASE}
_READ_BACK = {"confirm_book": Do.BOOK, "confirm_move": Do.MOVE, "confirm_cancel": Do.CANCEL}
_WORDS_OF_A_BUTTON = 3


@dataclass
class Settled:
    reading: Reading
    by_model: bool
    reasons: list[str] = field(default_factory=list)  # For the trace. Each departs from the model.


def is_understood(local: Reading, context: Context) -> bool:
    """Whether the local reading leaves nothing that a model would be asked about."""
    acts = [act for act in local.acts if act.do != Do.ASIDE]
    if context.expects == "text" and not any(act.do.startswith("alarm.") for act in acts):
        return True
    named = (one for act in acts for one in (*act.services, *act.doctors))
    astray = context.in_flow and local.does(Do.OFF_TOPIC)  # Likelier an odd answer.
    doubtful = astray or local.does(Do.NOISE, Do.ALARM_POSSIBLE) or not all(n.codes for n in named)
    return local.clear_yes or (bool(acts) and not doubtful and all(act.sure for act in acts))


def settle(turn: Turn, context: Context, local: Reading, model: Reading) -> Settled:
    """Changes neither reading."""
    if why := _why_local(turn, context, local, model):
        alarms = [act for act in model.acts if act.do.startswith("alarm.")]
        reading = replace(local, acts=[*local.acts, *alarms], state_after=model.state_after)
        return Settled(replace(reading, slots=model.slots), False, [why])
    reading = replace(model, acts=[replace(act) for act in model.acts], language=local.language)
    settled = Settled(reading, True)
    _keep_alarms(settled, local, context)
    _settle_yes(settled, local, turn)
    _settle_changes(settled, local, context)
    _keep_masked(settled, local)
    return settled


def _why_local(turn: Turn, context: Context, local: Reading, model: Reading) -> str | None:
    done = {act.do for act in model.acts}
    if done <= {Do.NOISE}:
        return "nothing_read"
    restates = {_READ_BACK.get(context.asked), Do.COMING}
    if local.clear_yes and done <= _IDLE | restates and not any(a.marks for a in model.acts):
        return "plain_yes"
    short = len(tokenize(local.text)) <= _WORDS_OF_A_BUTTON
    picks = any(act.pick is not None for act in local.acts)
    return "button" if is_binding(turn) and short and picks and not local.clear_yes else None


def _keep_alarms(settled: Settled, local: Reading, context: Context) -> None:
    reading = settled.reading
    raised = {(act.do, act.sure) for act in reading.acts}
    for act in local.acts:
        confirms = context.asked == "alarm_check" and act.do == Do.YES
        if (act.do in _GRAVE or confirms) and not raised & {(act.do, True), (act.do, act.sure)}:
            reading.acts = [act, *(other for other in reading.acts if other.do != Do.FINE)]
            settled.reasons.append("alarm_kept")


def _settle_yes(settled: Settled, local: Reading, turn: Turn) -> None:
    reading, binding = settled.reading, is_binding(turn)
    agrees = reading.does(Do.YES, Do.COMING) and not reading.does(*_RESERVED)
    reading.clear_yes = local.clear_yes and agrees
    if local.clear_yes and not agrees:
        settled.reasons.append("yes_vetoed")
    erasing = bool(turn.thread.prompt and turn.thread.prompt.topic == "erase")
    seconded = local.clear_yes or (not erasing and local.does(Do.YES, Do.COMING, Do.LATE))
    for act in reading.acts:
        if binding:  # A model's choice of words could press "Yes".
            act.pick = None
        if turn.thread.read_back and act.do in (Do.YES, Do.COMING) and reading.clear_yes:
            act.do = Do.YES
        elif turn.thread.read_back and act.do == Do.YES:
            settled.reasons += [] if local.clear_yes else ["yes_not_clear"]
        elif not seconded and (act.do == Do.COMING or (binding and act.do == Do.YES)):
            act.do = Do.UNSURE if binding else Do.ASIDE
            settled.reasons.append("yes_not_clear")


def _settle_changes(settled: Settled, local: Reading, context: Context) -> None:
    reading, visits = settled.reading, context.visits
    sure = [act for act in local.acts if act.sure]
    changes, theirs = ([a for a in acts if a.do in _CHANGES] for acts in (reading.acts, sure))
    if theirs and not context.in_flow and not reading.does(*_ANSWER_A_CHANGE):
        reading.acts += [replace(act, sure=False) for act in theirs]
        settled.reasons.append("whether_to_change")
    contrary = not local.does(*_CHANGES, Do.ABSENT) and any(
        act.do in _INSTEAD_OF_A_CHANGE for act in sure
    )
    changed = {visit for act in theirs for visit in _meant(act, visits)}
    kept = {
        v for act in sure if act.do == Do.KEEP and len(m := _meant(act, visits)) == 1 for v in m
    }
    for act in changes:
        meant = _meant(act, visits)
        if contrary:
            act.sure = False
            settled.reasons.append("whether_to_change")
        elif meant and (meant <= kept or (changed and not meant & changed)):
            act.sure = False
            settled.reasons.append("which_visit")


def fits(act: Act, visit: KnownVisit) -> bool:
    """Whether the days and times by which the act tells a visit allow this one."""
    return not act.old or any(when.admits(visit.datetime) for when in act.old)


def _meant(act: Act, visits: Sequence[KnownVisit]) -> set[str]:
    """All the visits that the act may be about."""
    if act.booking_id:
        return {act.booking_id}
    fitting = [visit.booking_id for visit in visits if fits(act, visit)]
    if act.which in ("first", "last") and not act.said(Role.ALL):
        return set(fitting[:1] if act.which == "first" else fitting[-1:])
    return set(fitting)


def _keep_masked(settled: Settled, local: Reading) -> None:
    """The model saw no phone or date of birth, so its silence about one means nothing."""
    acts = settled.reading.acts
    phone = next((act.phone for act in local.acts if act.phone), None)
    born = next((p.birth_date for act in local.acts for p in act.people if p.birth_date), None)
    if phone and not any(act.phone for act in acts):
        acts.append(Act(Do.GIVE, phone=phone))
    if born and not any(person.birth_date for act in acts for person in act.people):
        acts.append(Act(Do.GIVE, people=(Person(birth_date=born),)))
