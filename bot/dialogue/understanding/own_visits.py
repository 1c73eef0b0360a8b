"""Words that point at one of the patient's visits without being about it.

"Not the Friday one" rules a visit out, and "straight after my check-up" tells a time by one.
"""

import datetime as dt
from collections.abc import Sequence

from bot.core.acts import Act, Do, Named, Role
from bot.core.clinic.config import Clinic
from bot.core.meaning import Context, Intent, KnownVisit, When
from bot.dialogue.understanding.languages import Language
from bot.dialogue.understanding.when.days import OPEN_END

_CHANGES = {Intent.CANCEL: Do.CANCEL, Intent.RESCHEDULE: Do.MOVE}
_MAY_RULE_OUT = (Do.CANCEL, Do.MOVE, Do.PREFER, Do.PICK, Do.GIVE, Do.NO, Do.CORRECT)
_ASK_FOR_A_TIME = (Do.BOOK, Do.MOVE, Do.PREFER, Do.PICK)
_NEAR = len(" my other ")  # Characters between "after" and what it is said of.


def rule_out(acts: Sequence[Act], context: Context, language: Language) -> None:
    """Turns a request to the visits that "not the Friday one" leaves."""
    requests = [act for act in acts if act.do in _CHANGES.values()]
    choosing = context.asked in ("which_visit", "confirm_cancel")
    in_hand = next((do for intent, do in _CHANGES.items() if intent == context.task), None)
    task = in_hand if choosing else requests[0].do if requests and not context.in_flow else None
    if not task or any(act.wanted or act.shift or act.do in (Do.YES, Do.KEEP) for act in acts):
        return
    turns = any(act.which == "other" for act in acts)
    if task == Do.MOVE and not (choosing or turns):
        return  # It may be the new time that is not to be on Friday.
    denied = [
        when
        for act in acts
        if act.do in _MAY_RULE_OUT
        for when in language.grammar.denied(act.words, context.now, opening=_must_open(act, turns))
    ]
    left = [visit for visit in context.visits if not _is_at(visit, denied)]
    if not 0 < len(left) < len(context.visits):
        return
    told = [when for act in acts for when in act.old if when not in denied]
    left = [visit for visit in left if _is_at(visit, told)] or left
    *others, main = (act for act in acts if act.do in _MAY_RULE_OUT)
    if len(left) == 1:
        for act in others:
            act.do, act.pick = Do.ASIDE, None
        main.do, main.sure, main.booking_id = task, True, left[0].booking_id
        main.old, main.unwanted, main.which, main.pick = (), (), None, None
    elif choosing or any(act.do == task for act in others):
        for act in (*others, main):
            act.old, act.unwanted, act.which = (), (), None
        main.do, main.old = Do.KEEP, tuple(denied)


def _must_open(act: Act, turns: bool) -> bool:
    """Within a clause it counts only beside "the other one", or in "all except Friday"."""
    return not (turns or act.said(Role.ALL))


def _is_at(visit: KnownVisit, times: Sequence[When]) -> bool:
    return any(when.admits(visit.datetime) for when in times)


def place_beside(act: Act, clinic: Clinic, context: Context, language: Language) -> None:
    """Gives the act a time after, or before, the one visit that it can mean."""
    adjoins = bool(act.said(Role.NEXT_TO))
    asks = act.do in _ASK_FOR_A_TIME or (act.do == Do.ASK_OTHER and adjoins and context.offered)
    timed = act.shift or act.pick is not None or any(when.has_hours for when in act.wanted)
    if not (context.visits and asks) or timed or any(p.who != "self" for p in act.people):
        return
    relations = language.grammar.relations(act.words, context.now)
    if len(relations) != 1:
        return
    after, (_, end) = relations[0]
    rest = act.words[end:]
    services = [one for one in act.services if 0 <= rest.find(one.words) <= _NEAR]
    doctors = [one for one in act.doctors if 0 <= rest.find(one.words) <= _NEAR]
    if not (services or doctors or adjoins):
        return
    offered = context.offered if context.expects == "opening" else ()
    days = act.wanted or [When(date=opening.datetime.date()) for opening in offered]
    visits = [
        visit
        for visit in context.visits
        if _is_named(visit.service, services) and _is_named(visit.doctor, doctors)
        if _is_at(visit, days) or (not act.wanted and (services or doctors))
        if not _is_at(visit, act.old)
    ]
    own = tuple(one for one in act.services if one not in services)
    lacks_its_own = act.do == Do.BOOK and not (context.in_flow or own or act.complaint)
    if len(visits) != 1 or visits[0].service not in clinic.services or lacks_its_own:
        return
    visit = visits[0]
    codes = [] if after else [code for one in own for code in one.codes]
    length = dt.timedelta(minutes=clinic.services[[*codes, visit.service][0]].minutes)
    moment = visit.datetime + (length if after else -length)
    if adjoins or _is_at(visit, days):
        act.wanted = (When(date=moment.date(), time=moment.time()),)
    elif after:  # "Some time after my check-up."
        act.wanted = (
            When(date=moment.date(), date_to=moment.date() + OPEN_END, after=visit.datetime),
        )
    else:
        act.wanted = (When(date=context.now.date(), date_to=moment.date(), before=visit.datetime),)
    act.services, act.doctors = own, tuple(one for one in act.doctors if one not in doctors)
    if offered and not own:
        act.do, act.sure = Do.PREFER, True


def _is_named(code: str, named: Sequence[Named]) -> bool:
    return not named or any(code in one.codes for one in named)


def leave_the_doctor(acts: Sequence[Act], context: Context, language: Language) -> None:
    """In "I'm with Dr Lee on Monday, could it be Dr Patel?" the first only tells the visit."""
    move = next((act for act in acts if act.do == Do.MOVE), None)
    named = [one for act in acts if act.do in _MAY_RULE_OUT for one in act.doctors]
    if not move or len(named) != 2 or named[0].codes == named[1].codes:
        return
    words = " ".join(act.words for act in acts)
    between = words.partition(named[0].words)[2].partition(named[1].words)[0]
    theirs = [[v for v in context.visits if v.doctor in one.codes] for one in named]
    if not theirs[0] or theirs[1] or "OR" in language.grammar.roles(between):
        return
    for act in acts:
        act.doctors = tuple(one for one in act.doctors if one is not named[0])
    if len(theirs[0]) == 1 and not move.old:
        move.booking_id = theirs[0][0].booking_id


def change_the_service(acts: list[Act], context: Context, language: Language) -> None:
    """ "Change Monday's to a skin check" corrects the visit, and moves it only to a new time."""
    held = {visit.service for visit in context.visits}
    move = next((act for act in acts if act.do == Do.MOVE), None)
    if not (move and held and all(held)) or context.task == Intent.NEW_BOOKING:
        return
    new = [one for one in move.services if one.codes and held.isdisjoint(one.codes)]
    if len(new) != 1:
        return
    timed = any(_is_a_new_time(act, context) for act in acts if act.do in _ASK_FOR_A_TIME)
    lead = " ".join(move.words.partition(new[0].words)[0].split()[-2:])
    both = move.not_services or any(held.intersection(one.codes) for one in move.services)
    stays = any(act.do == Do.KEEP or (act.shift and act.shift.same_time) for act in acts)
    into = "INTO" in language.grammar.roles(lead)
    if not ((both and into) or (not timed and (both or stays or into))):
        return
    if timed:
        move.services = tuple(one for one in move.services if one not in new)
        acts.append(Act(Do.CORRECT, move.words, services=tuple(new)))
        return
    for act in (act for act in acts if act.do in (Do.MOVE, Do.PREFER)):
        act.do, act.shift, act.wanted = Do.ASIDE, None, ()
    move.do, move.sure, move.services = Do.CORRECT, True, tuple(new)


def _is_a_new_time(act: Act, context: Context) -> bool:
    shifts = act.shift and (act.shift.direction or act.shift.by)
    elsewhen = (w for w in act.wanted if not any(_is_at(v, [w]) for v in context.visits))
    return bool(shifts or act.unwanted or any(elsewhen))
