"""Parts of a message that only staff can act on, though no reader took them for a request.

They are a new service for a booked visit, and more on an open request.
"""

from bot.core.acts import FOR_STAFF, Act, Do
from bot.core.meaning import Intent
from bot.dialogue.catalogue.medicine import medicine
from bot.dialogue.engine import formats, staff_requests, walk
from bot.dialogue.engine.context import known_visits, task_in_hand
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.gist import codes
from bot.dialogue.engine.saying import speaks, words
from bot.dialogue.engine.turn import Turn

_ASK_AFTER = (Do.BOOK, Do.ASK_SERVICES, Do.ASK_OTHER, Do.LIST, Do.REPEAT, Do.ASIDE)
_GO_WITH_A_CORRECTION = (Do.NO, Do.KEEP)


def pass_on(turn: Turn, acts: list[Act]) -> Steps[list[Act]]:
    """The acts, with each that has been passed on left as a remark."""
    if turn.event.kind == "tap" or staff_requests.is_gathering(turn):
        return acts
    if any(act.do in (*staff_requests.KINDS, Do.ANGRY) for act in acts):
        return acts
    for at, act in enumerate(acts):
        if code := _new_service(turn, act):
            return _change_the_service(turn, acts, act, code)
        if kind := _request_asked_after(turn, act):
            staff_requests.add_to(turn, kind, "request_is_open")
            yield from staff_requests.add_what_the_wiki_says(turn, Act(Do(f"request.{kind}")))
        elif _tells_of_the_medicine(turn, act):
            staff_requests.add_to(turn, "prescription", "request_added")
        else:
            continue
        return [*acts[:at], Act(Do.ASIDE, act.words), *acts[at + 1 :]]
    return acts


def _new_service(turn: Turn, act: Act) -> str | None:
    held = {visit.service for visit in known_visits(turn)}
    if act.do != Do.CORRECT or not held or task_in_hand(turn) not in (None, Intent.RESCHEDULE):
        return None
    new = [one for one in act.services if held.isdisjoint(one.codes)]
    return next(iter(codes(new)), None) if speaks(turn, "request_passed_service") else None


def _change_the_service(turn: Turn, acts: list[Act], act: Act, code: str) -> list[Act]:
    """ "No, keep the time" beside it ends a move that was under way."""
    service = formats.service_name(turn, code)
    staff_requests.add_to(turn, "correction", "request_passed_service", service=service)
    rest = [one for one in acts if one is not act and one.do not in _GO_WITH_A_CORRECTION]
    if act.wanted and task_in_hand(turn):
        rest.append(Act(Do.PREFER, act.words, wanted=act.wanted))
    timed = any(one.wanted or one.shift for one in rest)
    if task_in_hand(turn) and not timed and any(a.do in _GO_WITH_A_CORRECTION for a in acts):
        walk.drop(turn)
    return [*rest, Act(Do.ASIDE, act.words)]


def _open_kinds(turn: Turn) -> list[str]:
    reasons = turn.request.reasons if turn.request else ()
    kinds = (do.removeprefix("request.") for do in FOR_STAFF)
    return [kind for kind in kinds if f"request_{kind}" in reasons]


def _request_asked_after(turn: Turn, act: Act) -> str | None:
    """ "Is the prescription sorted?" asks for no service."""
    if act.do not in _ASK_AFTER or "?" not in act.words or codes(act.services) or act.wanted:
        return None

    def subjects(text: str) -> set[str]:
        return set(medicine().wanted(turn.script.catalogue.vocabulary.concepts(text)))

    kinds = _open_kinds(turn) if speaks(turn, "request_is_open") else []
    named = (k for k in kinds if subjects(words(turn, f"search_{k}")) & subjects(act.words))
    return next(named, None)


def _tells_of_the_medicine(turn: Turn, act: Act) -> bool:
    """ "It's ramipril, by the way" asks for no advice."""
    stated = act.do == Do.ASK_MEDICAL and not act.sure and "?" not in turn.reading.text
    return stated and "prescription" in _open_kinds(turn)
