"""What a simulated patient wants, drawn from a seed and from times that are really free."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import get_args

import phonenumbers

from bot.adapters.sheets.columns import fold
from bot.core.clinic.config import Clinic
from bot.core.domain import Draft, Opening
from bot.core.errors import UserError
from bot.dialogue.engine.rules import doctors_for
from bot.tools.evals.dataset import Crowd, Goal, Habit, Patient
from bot.tools.evals.patients.voice import Phrases
from bot.tools.scratch import FreeTime, Scene, Scratch, Visit

_GOALS: dict[Goal, int] = {"book": 60, "move": 16, "cancel": 12, "ask": 4, "give_up": 8}
_HAS_A_HABIT = 0.35
_FREE_SHARE = 0.4  # Of the diary, unless the scene says what is free.
_NOON = time(12)
ADULT = 38


@dataclass(frozen=True)
class Want:
    """The visit that would satisfy the patient."""

    service: str
    day: date
    doctor: str | None = None
    part: str | None = None  # `morning` or `afternoon`.
    exact: time | None = None

    def suits(self, opening: Opening) -> bool:
        moment = opening.datetime
        return (
            moment.date() == self.day
            and self.doctor in (None, opening.doctor)
            and self.part in (None, _part(moment))
            and self.exact in (None, moment.time())
        )


@dataclass(frozen=True)
class Person:
    goal: Goal
    habits: tuple[Habit, ...]
    name: str  # The patient's. For a child, the guardian writes.
    age: int
    guardian: str
    phone: str
    want: Want  # In the end.
    at_first: Want  # Before they change their mind.
    visits: tuple[Visit, ...]  # The first is the one to move or cancel.

    def is_served_by(self, draft: Draft, want: Want, clinic: Clinic) -> bool:
        opening = draft.opening._replace(datetime=clinic.local(draft.datetime))
        return self.is_called(draft.patient_name) and (
            draft.service_code == want.service and want.suits(opening)
        )

    def is_called(self, name: str) -> bool:
        return fold(name) == fold(self.name)

    def means(self, visit: Draft | Opening) -> bool:
        """Whether this is the visit to move or cancel."""
        return any(visit.datetime == own.datetime for own in self.visits[:1])


def draw_crowd(crowd: Crowd) -> Iterator[tuple[str, Patient]]:
    for number in range(1, crowd.count + 1):
        dice = Random(f"{crowd.seed} {number}")
        (goal,) = dice.choices(list(_GOALS), list(_GOALS.values()))
        habits = tuple(habit for habit in get_args(Habit) if dice.random() < _HAS_A_HABIT)
        seed = dice.getrandbits(32)
        patient = Patient(goal=goal, habits=habits, seed=seed, played_by=crowd.played_by)
        yield f"patient {number}: {goal} ({', '.join(habits) or 'no habits'})", patient


async def draw_person(
    bot: Scratch, patient: Patient, scene: Scene, phrases: Phrases
) -> tuple[Person, Scene]:
    """The person, and the scene in which their goal can be reached."""
    clinic, dice = bot.app.clinic, Random(patient.seed)
    await bot.reset(scene)
    now, has_a_visit = clinic.local(bot.clock()), patient.goal in ("move", "cancel")
    services = [patient.service] if patient.service else _bookable(clinic, patient.doctor)
    if not services:
        raise UserError("no service can be booked without staff, so no patient can be played.")
    service = dice.choice(services)
    child = clinic.services[service].for_children
    age = dice.randint(3, 15) if child else ADULT
    openings = {code: await _openings(bot, code, age, now, patient.day) for code in services}
    free = sorted({opening for found in openings.values() for opening in found})
    if scene.free is None:
        free = [opening for opening in free if dice.random() < _FREE_SHARE]
    kept = set(free)
    own = [o for o in openings[service] if o in kept and patient.doctor in (None, o.doctor)]
    names = dice.sample(phrases.names, 2)
    name = patient.name or (dice.choice(phrases.children) if child else names[0])

    visits = []
    for _ in range(dice.choice((1, 1, 2)) if has_a_visit else 0):
        if others := [o for o in own if o.datetime.date() != patient.day]:
            taken = dice.choice(others)
            visits.append(Visit(**taken._asdict(), service_code=service, patient_name=name))
            own = [o for o in own if o.datetime.date() != taken.datetime.date()]
    fitting = [opening for opening in own if patient.day in (None, opening.datetime.date())]
    if (has_a_visit and not visits) or not (fitting or patient.goal in ("ask", "cancel")):
        raise UserError(f'the scene has too few free times of "{service}" for this patient.')
    want = at_first = Want(service, now.date())
    if fitting:
        want = at_first = _want(dice, service, dice.choice(fitting), patient.doctor, has_a_visit)
    if "changes_mind" in patient.habits and fitting:
        alike = [c for c in services if clinic.services[c].for_children == child and not visits]
        others_free = {code: [o for o in openings[code] if o in kept] for code in alike}
        at_first = _first_thought(dice, want, others_free | {service: own})
    person = Person(
        goal=patient.goal,
        habits=patient.habits,
        name=name,
        age=age,
        guardian=names[1] if child else "",
        phone=example_phone(clinic.country),
        want=want,
        at_first=at_first,
        visits=tuple(visits),
    )
    times = [FreeTime.model_construct(**opening._asdict()) for opening in free]
    changes = {"now": now, "free": times, "bookings": [*visits] if visits else scene.bookings}
    return person, scene.model_copy(update=changes)


def example_phone(country: str) -> str:
    number = phonenumbers.example_number_for_type(country, phonenumbers.PhoneNumberType.MOBILE)
    assert number, country
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)


def _bookable(clinic: Clinic, doctor: str | None) -> list[str]:
    return [
        code
        for code, service in clinic.services.items()
        if not (service.staff_only or service.after or clinic.needs_approval(code))
        and doctor in (None, *service.doctors)
        and (service.for_children or doctors_for(clinic, code, ADULT))
    ]


async def _openings(
    bot: Scratch, service: str, age: int, now: datetime, day: date | None
) -> list[Opening]:
    """From tomorrow, for six days: in that week a weekday's name can mean one day only."""
    clinic = bot.app.clinic
    start = clinic.local(datetime.combine(now.date() + timedelta(1), time()))
    last_day = max(now.date() + timedelta(6), day or now.date())
    first, last = clinic.bookable(service, now)
    start, end = max(start, first), clinic.local(datetime.combine(last_day, time.max))
    doctors = tuple(doctors_for(clinic, service, age))
    found = await bot.app.diary.openings(service, doctors, start, min(end, last))
    return [opening._replace(datetime=clinic.local(opening.datetime)) for opening in found]


def _want(dice: Random, service: str, opening: Opening, doctor: str | None, moving: bool) -> Want:
    moment, kind = opening.datetime, dice.choice(("day", "part", "part", "exact"))
    return Want(
        service=service,
        day=moment.date(),
        doctor=doctor or (opening.doctor if dice.random() < 0.3 and not moving else None),
        part=_part(moment) if kind == "part" else None,
        exact=moment.time() if kind == "exact" else None,
    )


def _first_thought(dice: Random, want: Want, free: dict[str, list[Opening]]) -> Want:
    """Differs from `want` in one thing: the day, the doctor or the service."""
    own = free[want.service]
    thoughts = [
        [(replace(want, day=o.datetime.date()), o) for o in own],
        [(replace(want, doctor=o.doctor), o) for o in own if want.doctor],
        [(replace(want, service=code), o) for code, found in free.items() for o in found],
    ]
    kinds = [[t for t, o in kind if t != want and t.suits(o)] for kind in thoughts]
    return dice.choice(dice.choice([kind for kind in kinds if kind] or [[want]]))


def _part(moment: datetime) -> str:
    clock = moment.time()
    return "morning" if clock < _NOON else "afternoon" if clock < time(17) else "evening"
