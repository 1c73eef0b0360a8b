"""Sorts a message's acts into tasks: each request, with the details that belong to it.

A reader may split one request in two, join two in one, or leave a detail in the next clause.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.core.acts import Act, Do, Named, Person, Role
from bot.dialogue.engine import formats, walk_ins
from bot.dialogue.engine.gist import codes
from bot.dialogue.engine.service_requests import requests
from bot.dialogue.engine.state import Task
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import refers_to_a_visit

MAX_TASKS = 8
REQUESTS = (Do.BOOK, Do.MOVE, Do.CANCEL, Do.LIST, Do.FLOW)
DETAILS = (Do.GIVE, Do.SYMPTOM, Do.PREFER, Do.ANY, Do.CORRECT, Do.ABSENT, Do.KEEP)
_TAKEN_BY = {  # The requests that a detail can be about, where that is not all of them.
    Do.SYMPTOM: (Do.BOOK,),
    Do.PREFER: (Do.BOOK, Do.MOVE),
    Do.ABSENT: (Do.MOVE, Do.CANCEL),
    Do.KEEP: (Do.MOVE, Do.CANCEL),
}
_WHO_AND_WHAT = (Role.SERVICE, Role.SELF, Role.CHILD, Role.OFFSPRING, Role.RELATIVE)

Acts = list[Act]


def split(turn: Turn, acts: Sequence[Act]) -> tuple[Acts, list[Acts]]:
    """The acts that belong to no request, and the tasks. A task's request comes first in it."""
    places = [place for place, act in enumerate(acts) if act.do in REQUESTS]
    groups, rest = {place: [acts[place]] for place in places}, Acts()
    for place, act in enumerate(acts):
        if act.do in DETAILS and places:
            groups[_nearest(acts, places, place)].append(act)
        elif act.do not in REQUESTS:
            rest.append(act)
    tasks: list[Acts] = []
    for group in groups.values():
        apart = not tasks or _set_two_visits_apart(turn, tasks[-1], group)
        if not apart and (joined := _as_one(tasks[-1], group)):
            tasks[-1] = joined
        else:
            tasks.append(group)
    tasks = [one for task in tasks for one in _one_visit_each(turn, task)]
    for before, task in pairwise(tasks):
        _take_the_same_service(before, task)
    return rest, sorted(_with_shared_facts(tasks), key=lambda task: task[0].do != Do.LIST)


def _nearest(acts: Sequence[Act], places: list[int], place: int) -> int:
    """A detail follows its request, unless the message tells each trouble before it asks."""
    act = acts[place]
    able = [p for p in places if acts[p].do in _TAKEN_BY.get(act.do, REQUESTS)] or places
    before, after = [p for p in able if p < place], [p for p in able if p > place]
    leads = act.do in (Do.SYMPTOM, Do.ABSENT) and any(a.do == act.do for a in acts[: able[0]])
    return after[0] if after and (leads or not before) else before[-1]


def _set_two_visits_apart(turn: Turn, first: Acts, second: Acts) -> bool:
    """ "Cancel the X-ray and move the consultation" moves no X-ray, if there are both."""
    pair, catalogue = {task[0].do: task for task in (first, second)}, turn.script.catalogue
    if pair.keys() != {Do.CANCEL, Do.MOVE} or len(turn.thread.visits) < 2:
        return False
    cancel, move = pair[Do.CANCEL][0], pair[Do.MOVE][0]
    entries = [catalogue.entries[code] for code in codes(cancel.services)]
    apart = entries and not any(entry.is_visit for entry in entries) and not move.services
    if not (apart and catalogue.names_a_visit(move.words)):
        return False
    pair[Do.MOVE][0] = replace(move, not_services=cancel.services)
    return True


def _as_one(first: Acts, second: Acts) -> Acts | None:
    """Both as one task, if they are."""
    one, other = first[0], second[0]
    if one.do == other.do and one.flow == other.flow:
        if _differ(first, second):
            return None
        says_nothing = other.sure and not (one.sure or one.has_details)
        return [*second, *first] if says_nothing else [*first, *second]
    pair = {task[0].do: task for task in (first, second)}
    cancel, new = pair.get(Do.CANCEL), pair.get(Do.BOOK) or pair.get(Do.MOVE)
    if not (cancel and new) or _differ(first, second):
        return None
    # "Cancel Friday and put me down for Monday" is a move, which never loses the old time first.
    timed = any(act.wanted or act.shift for act in new)
    if new[0].do == Do.BOOK and (not timed or any(a.services or a.people for a in new)):
        return None
    if new[0].do == Do.MOVE and refers_to_a_visit(new[0]) and _reference(new) != _reference(cancel):
        return None
    old = [replace(act, do=Do.MOVE, old=(*act.old, *act.wanted), wanted=()) for act in cancel[:1]]
    return [*old, *cancel[1:], replace(new[0], do=Do.MOVE), *new[1:]]


def _reference(task: Acts) -> tuple[object, ...]:
    act = task[0]
    return act.old, act.which, act.booking_id, codes(act.services), act.people


def _differ(first: Acts, second: Acts) -> bool:
    """Whether they name different patients, services or visits."""

    def named(task: Acts) -> list[set[object]]:
        own = [act for act in task if act.do != Do.KEEP]
        people = [person for act in own for person in act.people]
        times = {when for act in own for when in act.old}
        return [
            {person.name for person in people if person.name},
            {person.who for person in people if person.who},
            {person.age for person in people if person.age is not None},
            {*codes(named for act in own for named in act.services)},
            {*times, *(task[0].wanted if task[0].do == Do.CANCEL and not times else ())},
            {act.which or act.booking_id for act in own if act.which or act.booking_id},
        ]

    ours, theirs = named(first), named(second)
    if any(one and other and one != other for one, other in zip(ours, theirs, strict=True)):
        return True
    if first[0].do != Do.BOOK or second[0].do != Do.BOOK:
        return "other" in theirs[-1] or (
            bool(ours[-1]) != bool(theirs[-1]) and all(any(sets) for sets in (ours, theirs))
        )
    # "A check-up on Friday, and one on Monday for my son."
    both_timed = any(act.wanted for act in first) and any(act.wanted for act in second)
    return bool(theirs[1] - {"self"}) and not ours[1] and (both_timed or all((ours[3], theirs[3])))


def _one_visit_each(turn: Turn, task: Acts) -> Iterator[Acts]:
    """Patients who differ only by name stay together: `next_patients` books them in a row."""
    request, details = task[0], task[1:]
    if request.do != Do.BOOK:
        yield task
        return
    people, services = request.people, _services(turn, request.services)
    whos = {person.who for person in people if person.who}
    if len(whos) > 1 or len([person for person in people if person.age is not None]) > 1:
        request, *details = map(_without_all, task)
        services = request.services if _each_has_a_service(request) else services
        for place, person in enumerate(people):
            own = services[place : place + 1] if len(services) == len(people) else services
            mine = [act for act in details if _is_about(act, person, first=not place)]
            times = request.wanted
            times = times[place : place + 1] if len(times) == len(people) else times
            yield [
                replace(request, people=(person,), services=own, wanted=times),
                *mine,
            ]
    elif len(booked := [one for one in services if _is_booked(turn, one)]) > 1:
        told = [one for one in services if one not in booked]  # They need only an answer.
        for one in booked:
            yield [replace(request, services=(one, *told)), *details]
            told = []
    else:
        yield [replace(request, services=services), *details]


def _each_has_a_service(request: Act) -> bool:
    """Whether people and services are named by turns: "my son to the ENT, and me to the GP"."""
    kinds = [mark.role == Role.SERVICE for mark in request.marks if mark.role in _WHO_AND_WHAT]
    by_turns = all(one != other for one, other in pairwise(kinds))
    return by_turns and len(request.services) == len(request.people)


def _without_all(act: Act) -> Act:
    """Once each patient has a task of their own, "both" asks for no further one."""
    return replace(act, marks=tuple(mark for mark in act.marks if mark.role != Role.ALL))


def _take_the_same_service(before: Acts, task: Acts) -> None:
    """ "A check-up for me, and one for my sister." """
    whos = {person.who for act in (*before, *task) for person in act.people}
    says_none = not any(act.services or act.complaint or act.do == Do.SYMPTOM for act in task)
    if before[0].do == task[0].do == Do.BOOK and says_none and not whos & {"child", "offspring"}:
        task[0] = replace(task[0], services=before[0].services)


def _is_booked(turn: Turn, named: Named) -> bool:
    return bool(named.codes) and not walk_ins.all_walk_in(turn, named.codes)


def _is_about(act: Act, person: Person, *, first: bool) -> bool:
    if whos := {other.who for other in act.people if other.who}:
        return person.who in whos
    return first or not (act.people or act.complaint or act.do == Do.SYMPTOM)


def _services(turn: Turn, named: Sequence[Named]) -> tuple[Named, ...]:
    """In "the ENT doctor, for an endoscopy" the general word asks for no visit of its own."""
    clinic, distinct = (
        turn.clinic,
        tuple({one.codes or one.words: one for one in requests(turn, named)}.values()),
    )
    if not distinct or turn.script.catalogue.is_large:
        return distinct or tuple(named)
    title = formats.service_name(turn, clinic.first_service).casefold()

    def is_general(one: Named) -> bool:
        return clinic.first_service in one.codes and one.words.casefold() not in title

    return tuple(one for one in distinct if not is_general(one)) or distinct[:1]


def _with_shared_facts(tasks: list[Acts]) -> list[Acts]:
    """The writer's name and phone hold for every booking, wherever in the message they stand."""
    acts = [act for task in tasks for act in task]
    writer = next((act.writer for act in acts if act.writer), None)
    phone = next((act.phone for act in acts if act.phone), None)
    if len(tasks) < 2 or not (writer or phone):
        return tasks
    shared = Act(Do.GIVE, writer=writer, phone=phone)
    return [[*task, shared] if task[0].do == Do.BOOK else task for task in tasks]


def put_off(turn: Turn, tasks: Sequence[Acts], *, after: Acts | None = None) -> None:
    """They come next, before any from an earlier message. `after` is the task that goes first."""
    waiting = []
    for task in tasks:
        wishes = [{when for act in one for when in act.wanted} for one in (task, after or [])]
        books = bool(after) and all(one[0].do == Do.BOOK for one in (task, after or task))
        people = [{person for act in one for person in act.people} for one in (task, after or [])]
        follows, same = books and wishes[0] <= wishes[1], books and people[0] == people[1]
        waiting.append(Task(acts=tuple(task), follows=follows, same_patient=same))
        after = task
    everything = [*waiting, *turn.thread.agenda]
    turn.thread.agenda = everything[:MAX_TASKS]
    turn.put_off, turn.left_out = turn.put_off or bool(waiting), len(everything) > MAX_TASKS
