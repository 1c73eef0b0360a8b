"""Lives through the past week on a clock of its own, so the engine makes every trace and plot."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import count, cycle
from pathlib import Path
from random import Random

from bot.adapters.channels.web.install import mount
from bot.core.clock import ManualClock
from bot.core.domain import Attendance, Draft, Json
from bot.core.files import read_language_data
from bot.core.messages import new_id, signal
from bot.dialogue.engine.state import STAFF
from bot.features import conversation
from bot.features.handoffs import actions as handoffs
from bot.features.handoffs.install import install as install_handoffs
from bot.features.manage.install import install_for_staff
from bot.features.stats import counts, dropouts
from bot.features.stats.install import install as install_stats
from bot.runtime.app import App
from bot.runtime.pipeline.drain import drain
from bot.tools.demo.patient import Patient

DAYS = 7
_SAMPLES = Path(__file__).parent / "samples"
_PARTS = (conversation.install, install_handoffs, install_for_staff, install_stats, mount)

Scene = Callable[[], Awaitable[object]]


async def add_activity(app: App) -> None:
    now = app.clinic.local(app.clock())
    clock = ManualClock(now - timedelta(DAYS))
    # The sample patients cost nothing, even if the demo's own visitor is to get a model.
    settings = app.settings.model_copy(update={"clinicbot_model": None})
    past = App(app.setup, settings, app.db, clock)
    async with past.closing:
        for part in _PARTS:
            part(past)
        week = _Week(past, clock, read_language_data(_SAMPLES / f"{app.clinic.id}.yaml"))
        for at, scene in sorted(week.scenes(now), key=lambda pair: pair[0]):
            clock.now = max(clock.now, at)
            await drain(past)
            await scene()
        clock.now = now
        await week.mark_attendance()
        await dropouts.count_silent(past)


class _Week:
    def __init__(self, app: App, clock: ManualClock, words: Json) -> None:
        self._app, self._clock, self._words, self._random = app, clock, words, Random(1)
        self._numbers = count(1)
        names = [
            words["name"].format(given=given, family=family)
            for group in words["names"]
            for given in group["given"]
            for family in group["family"]
        ]
        self._names = cycle(self._random.sample(names, len(names)))
        self._next = {kind: cycle(words[kind]) for kind in ("questions", "unknown", "handoffs")}

    def scenes(self, now: datetime) -> Iterator[tuple[datetime, Scene]]:
        random, clinic, last = self._random, self._app.clinic, now - timedelta(minutes=45)
        for day in (now.date() - timedelta(n) for n in range(DAYS)):
            chats: list[Scene] = [self._book] * random.randint(4, 7)
            chats += [self._drop_out] * random.randint(0, 2) + [self._ask, self._change]
            for scene in chats:
                if (at := self._at(day, 7, 23)) < last:
                    yield at, scene
            calls: list[Scene] = [self._call] * random.randint(3, 5)
            for scene in [*calls, *[self._hand_over] * random.randint(1, 2)]:
                if (at := self._at(day, 9, 17)) < last and clinic.is_open(at):
                    yield at, scene
        yield self._clock.now, partial(self._fill, now.date())
        for n, messages in enumerate(self._words["waiting"]):
            yield now - timedelta(minutes=24 - 8 * n), partial(self._wait_for_staff, messages)

    async def mark_attendance(self) -> None:
        diary, now = self._app.diary, self._clock.now
        for visit in await diary.between(now - timedelta(DAYS), now + timedelta(3)):
            luck = self._random.random()
            mark: Attendance = "no_show" if luck < 0.08 else "arrived"
            if visit.datetime < now:
                await diary.annotate(visit.booking_id, attendance=mark)
            elif luck < 0.6:
                await diary.annotate(visit.booking_id, attendance="coming")

    async def _book(self, leave_at: str = "") -> Patient:
        patient = self._patient()
        if self._random.random() < 0.25:
            await patient.say(next(self._next["questions"]))
        wish = self._random.choice(self._words["wishes"])
        opening = self._random.choice(self._words["bookings"]).format(wish=wish)
        await patient.go_through(opening, leave_at)
        return patient

    async def _drop_out(self) -> None:
        await self._book(self._random.choice(["offer_time", "offer_time", "confirm"]))

    async def _change(self) -> None:
        await (await self._book()).go_through(self._random.choice(self._words["changes"]))

    async def _ask(self) -> None:
        patient = self._patient()
        await patient.say(next(self._next["questions"]))
        await patient.say(next(self._next["unknown"]))

    async def _wait_for_staff(self, messages: list[str]) -> None:
        patient = await self._book()
        await patient.ask_for_staff(messages[0])
        for message in messages[1:]:
            await patient.say(message)

    async def _hand_over(self) -> None:
        app, patient, staff = self._app, await self._book(), self._words["staff"]
        asked, answer = next(self._next["handoffs"])
        thread_id = patient.thread_id
        await patient.ask_for_staff(asked)
        self._clock.advance(timedelta(minutes=self._random.randint(1, 9)))
        await handoffs.claim(app, thread_id, await app.threads.owner(thread_id), staff)
        reply = signal(thread_id, "staff_reply", self._clock.now, text=answer, author=staff)
        await app.inbox.put([reply])
        await drain(app)
        await handoffs.close_request(app.db, thread_id)
        await handoffs.give_back(app, thread_id, STAFF + staff, tell=False)
        await drain(app)

    async def _call(self) -> None:
        day = self._app.clinic.local(self._clock.now).date() + timedelta(self._random.randint(1, 6))
        if await self._write(day):
            await counts.add(self._app, "booked:staff")

    async def _fill(self, today: date) -> None:
        """The visits that were booked before this week, and a doctor's meeting."""
        clinic = self._app.clinic
        meeting = clinic.next_open(self._at(today, 0, 0)).replace(hour=13, minute=0)
        doctor, reason = next(iter(clinic.doctors)), self._words["meeting"]
        await self._app.diary.block(doctor, meeting, meeting + timedelta(hours=1), reason)
        for n in range(1 - DAYS, DAYS):
            for _ in range(self._random.randint(14, 19) - 2 * max(n, 0)):
                await self._write(today + timedelta(n))

    async def _write(self, day: date) -> bool:
        code, service = self._random.choice(list(self._app.clinic.services.items()))
        span = self._at(day, 0, 0), self._at(day + timedelta(1), 0, 0)
        if not (free := await self._app.diary.openings(code, service.doctors, *span)):
            return False
        draft = Draft(
            key=new_id(),
            thread_id="",
            patient_name=next(self._names),
            phone=self._phone(),
            service_code=code,
            minutes=service.minutes,
            source="staff",
            **self._random.choice(free)._asdict(),
        )
        return bool(await self._app.diary.book(draft, draft.key))

    def _patient(self) -> Patient:
        answers = {
            "patient_name": next(self._names),
            "complaint": self._random.choice(self._words["complaints"]),
        }
        return Patient(self._app, self._clock, self._random, next(self._numbers), answers)

    def _phone(self) -> str:
        return f"{self._words['phones']}{self._random.randrange(1000):03}"

    def _at(self, day: date, first_hour: int, last_hour: int) -> datetime:
        minutes = self._random.randint(first_hour * 60, last_hour * 60)
        return datetime.combine(day, time.min, self._app.clinic.timezone) + timedelta(
            minutes=minutes
        )
