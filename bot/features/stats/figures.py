"""The Overview's numbers, for the days up to and including today."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple, Protocol

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.protocol import CrmDownError
from bot.dialogue.setup import Setup
from bot.features.stats import counts, questions
from bot.storage.stores import Stores

QUESTIONS_SHOWN = 20


class Needs(Stores, Protocol):
    setup: Setup
    diary: Diary


class Funnel(NamedTuple):
    flow: str
    started: int
    finished: int
    dropped: list[tuple[str, int]]  # By step, in the flow's order.


class Reason(NamedTuple):
    name: str
    times: int
    wait: timedelta | None  # The median, of those that a person took.


@dataclass(frozen=True)
class Figures:
    days: dict[date, Counter[str]]
    total: Counter[str]
    funnels: list[Funnel]
    reasons: list[Reason]
    wait: timedelta | None
    longest_wait: timedelta | None
    attendance_known: bool  # It comes from the CRM, which may be down.
    questions: list[questions.Question]

    def sums(self, names: list[str]) -> list[int]:
        return [sum(day[name] for name in names) for day in self.days.values()]


async def figures(app: Needs, length: int) -> Figures:
    today = app.clinic.local(app.clock()).date()
    dates = [today - timedelta(n) for n in reversed(range(length))]
    days = dict(zip(dates, await counts.by_day(app.db, dates), strict=True))
    known = await _add_attendance(app, days)
    total = sum(days.values(), Counter[str]())
    waits = await counts.waits(app.db, dates)
    reasons = [
        Reason(name, times, _median([wait.seconds for wait in waits if wait.reason == name]))
        for name, times in _under(total, "handoff:").most_common()
    ]
    seconds = [wait.seconds for wait in waits]
    started = [flow for flow, _ in _under(total, "started:").most_common()]
    asked = await questions.unanswered(app, app.clinic.midnight(dates[0]))
    return Figures(
        days=days,
        total=total,
        funnels=[_funnel(app, total, flow) for flow in started if _can_be_left(app, flow)],
        reasons=reasons,
        wait=_median(seconds),
        longest_wait=timedelta(seconds=max(seconds)) if seconds else None,
        attendance_known=known,
        questions=asked[:QUESTIONS_SHOWN],
    )


async def _add_attendance(app: Needs, days: dict[date, Counter[str]]) -> bool:
    """From the diary itself, so that a corrected mark corrects the plot."""
    first, end = app.clinic.midnight(min(days)), app.clinic.midnight(max(days) + timedelta(1))
    try:
        for n in range(0, len(days), 7):  # A week at a time, so that turns run in between.
            start = first + timedelta(n)
            for visit in await app.diary.between(start, min(start + timedelta(7), end)):
                if visit.attendance in ("arrived", "no_show"):
                    days[visit.datetime.date()][visit.attendance] += 1
    except CrmDownError:
        return False
    return True


def _funnel(app: Needs, total: Counter[str], name: str) -> Funnel:
    flow, dropped = app.setup.script.flows.get(name), _under(total, f"dropped:{name}:")
    steps = dict.fromkeys([*(flow.steps if flow else ()), *dropped])
    by_step = [(step, dropped[step]) for step in steps if dropped[step]]
    return Funnel(name, total[f"started:{name}"], total[f"finished:{name}"], by_step)


def _under(total: Counter[str], prefix: str) -> Counter[str]:
    return Counter({k.removeprefix(prefix): n for k, n in total.items() if k.startswith(prefix)})


def _median(seconds: list[int]) -> timedelta | None:
    return timedelta(seconds=median(seconds)) if seconds else None


def _can_be_left(app: Needs, name: str) -> bool:
    """A flow that only lists visits ends in the turn that starts it."""
    flow = app.setup.script.flows.get(name)
    return flow is None or flow.actions != {"list_visits"}
