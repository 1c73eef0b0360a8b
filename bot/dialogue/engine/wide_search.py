"""Looks beyond the first week for a wish that nothing in it fits, without reading a whole year.

A small team's diary is read at once. A large one's is read a stretch at a time, and after the first
stretch only for doctors whose rota could ever give such a time.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, time, timedelta

from bot.core.clinic.config import Clinic
from bot.core.domain import Opening
from bot.core.meaning import When
from bot.dialogue.engine import shortlist
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.turn import Turn

DOCTOR_DAYS = 200  # In one stretch. That is some 4,000 openings.
Look = Callable[[datetime, datetime, Sequence[str]], Steps[list[Opening]]]


def stretch(doctors: Sequence[str]) -> timedelta:
    return timedelta(days=max(3, DOCTOR_DAYS // max(1, len(doctors))))


def search(
    turn: Turn, wish: When, doctors: Sequence[str], look: Look
) -> Steps[tuple[list[Opening], list[Opening]]]:
    """The first free times that fit the wish, and the free times nearest to it."""
    service = turn.slots["service"]
    first, last = turn.clinic.bookable(service, turn.now)
    length = stretch(doctors)
    wished = shortlist.span(wish, turn.now, (last - first).days + 1)
    start = max(first, min(wished[0] - length / 3, last - length))
    began, end = start, min(wished[1], wish.before or last, last)
    near: list[Opening] = []
    team = doctors
    while team and start < last and (start < end or not near):
        free = yield from look(start, start + length, team)
        if fitting := shortlist.fitting(free, wish):
            return fitting, free
        start += length
        if free and not near:
            near = free
            team = _who_could_fit(turn.clinic, service, doctors, wish)
            length = stretch(team)
    while not near and began > first:
        near, began = (yield from look(began - length, began, doctors)), began - length
    return [], near


def _who_could_fit(clinic: Clinic, service: str, doctors: Sequence[str], wish: When) -> list[str]:
    """Dates are left out of account: only the weekday and the hour are judged, each pair once."""
    starts = {doctor: clinic.possible_starts(service, doctor) for doctor in doctors}
    wanted = [
        {
            clock
            for one in wish.any_of or (wish,)
            if weekday in (one.weekdays or (weekday,)) and weekday not in one.not_weekdays
            for clock in set().union(*(own[weekday] for own in starts.values()))
            if _is_wanted(wish, one, weekday, clock)
        }
        for weekday in range(7)
    ]
    return [doctor for doctor, own in starts.items() if any(map(set.intersection, own, wanted))]


def _is_wanted(wish: When, one: When, weekday: int, clock: time) -> bool:
    return one.admits_time(clock) and not any(
        not no.date and weekday in (no.weekdays or (weekday,)) and no.admits_time(clock)
        for no in wish.none_of
    )
