"""One random history: patients, staff, the API and the CRM's own staff change the same visits.

In each round a few of them act at once. Any may be killed at any call to Redis or the CRM, and the
CRM may be down, lose an answer, or carry a write out late. Every visit has a patient's name of its
own, which its moves keep, so the judge can follow it. Patients only tap, and are judged by what
they were sent, in replies that are reworded as records.
"""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from datetime import timedelta
from itertools import combinations, count
from types import SimpleNamespace

import orjson

from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.messages import new_id, signal
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.turns import take_turn
from tests.setups import with_same_reader
from tests.visits.conftest import FRIDAY, THURSDAY

CONFIG = {
    "services": {
        "check_up": {"name": "Check-up", "doctors": ["lee", "patel"]},
        "scan": {"name": "Scan", "doctors": ["lee"], "approval": True},
    },
    "hours": {"thu-fri": "09:00-13:00"},
    "booking": {"max_open": 50},
}
ROUNDS = 4
CHATS = ("tg:1", "tg:2")
TIMES = ("09:00", "09:15", "09:30", "10:00", "10:15", "11:00", "12:00")
EVERY_RULE = "not_offered patient_busy"
_VISIT = "{{booking_id}}|{{patient_name}}|{{time}}|{{short_day}}"
_RECORDS = {
    "has": ("booked", "clinic_booked", "approval_old_stands"),
    "moved|{{old_booking_id}}": ("moved", "moved_old_stays", "clinic_moved"),
    "gone": ("cancelled", "clinic_cancelled"),
    "left": ("clinic_moved_before",),
    "not": ("unsettled_withdrawn", "booking_failed", "booking_not_possible", "approval_declined"),
}
_calls_left = ContextVar("calls_left", default=None)


class Killed(BaseException):
    """Nothing catches it, and every later call of the same actor raises it too."""


def mortal(call):
    async def run(*args, **options):
        if left := _calls_left.get():
            left[0] -= 1
            if left[0] < 0:
                raise Killed
        return await call(*args, **options)

    return run


class Stage:
    """A site whose calls can kill, and whose CRM is reached with no socket and can fail."""

    def __init__(self, site):
        self.site, self.dice, self.failing, self.late = site, random.Random(), 0.0, []
        app, script = site.app, site.app.setup.script
        app.channels["tg"] = app.channels["local"]
        records = {key: f"@{kind}|{_VISIT}" for kind, keys in _RECORDS.items() for key in keys}
        replies = {"en": {**script.replies["en"], **records, "format_short_day": "d"}}
        app.setup = with_same_reader(app.setup, script=replace(script, replies=replies))
        app.db.run, app.db.redis.execute_command = map(
            mortal, (app.db.run, app.db.redis.execute_command)
        )
        if site.fake:
            getattr(app.diary.crm, "_client", app.diary.crm)._remote._send = mortal(self._send)

    async def _send(self, url, headers, data, *, writes):
        request = SimpleNamespace(method="POST" if writes else "GET", query=url.query, rel_url=url)
        call = request, url.path.removeprefix("/crm").strip("/"), data and orjson.loads(data)
        for _ in range(self.dice.randrange(3)):
            await asyncio.sleep(0)
        fault = None
        if self.dice.random() < self.failing * (5 if writes else 1):
            fault = self.dice.choice(["down", "unanswered", "unanswered", "late", "dropped"])
        if fault == "down" or (fault and not writes):
            raise CrmDownError
        if fault == "late":
            self.late.append(call)
        if fault == "unanswered" or not fault:
            status, answer = self.site.fake.answer(*call)
        if fault:
            raise OutcomeUnknownError
        return status, orjson.dumps(answer)

    def land_late_writes(self):
        while self.late:
            self.site.fake.answer(*self.late.pop())


class History:
    def __init__(self, stage, seed):
        self.stage, self.site, self.app = stage, stage.site, stage.site.app
        self.dice = stage.dice = random.Random(seed)
        self.patients = {thread: self.site.patient(thread) for thread in CHATS}
        self.names = (f"Pat {chr(65 + n)}ray" for n in count())
        self.log, self.counts, self.unanswered, self.seen = [], Counter(), [], {}
        self.asked = Counter()  # By name and time: the requests that were not refused.
        self.booked, self.cancelled, self.may_be_gone, self.gone_in_crm = (set() for _ in "1234")
        self.told = {thread: {} for thread in self.patients}  # What each believes, by booking id.

    async def play(self):
        for patient in self.patients.values():
            await patient.post("tap", "m:price")
        await self._hear()
        for _ in range(2):
            await (await self.api_book(None))()
        for _ in range(ROUNDS):
            await self._round()
        await self._calm_down()

    async def _round(self):
        dice, stage = self.dice, self.stage
        standing = await self._look()
        visit = dice.choice(standing if standing and dice.random() < 0.9 else [*self.seen.values()])
        patients = [self.tap_move] * 3 + [self.tap_cancel, self.tap_book]
        others = [self.desk_move, self.api_move] * 3 + [self.desk_cancel, self.api_cancel]
        others += [self.api_book, self.sweep]
        others += [self.crm_move, self.crm_move, self.crm_cancel] if self.site.fake else []
        cast = dice.sample(others, dice.randint(1, 2)) + dice.sample(patients, dice.random() < 0.7)
        cast += [self.send_again] if self.unanswered and dice.random() < 0.6 else []
        acts = [act for actor in [*cast, self.answer_request] if (act := await actor(visit))]
        self.log.append(f"{[actor.__name__ for actor in cast]} on {visit.booking_id}")

        stage.failing = dice.choice([0, 0.03, 0.08])
        await asyncio.gather(*map(self._maybe_killed, dice.sample(acts, len(acts))))
        for patient in self.patients.values() if stage.failing else ():
            if dice.random() < 0.6 and (state := await patient.state()).unsettled:
                self.counts["recalls"] += 1
                await patient.post("tap", f"r:recall:{state.unsettled[0].key}")
                await self._maybe_killed(self._take_turns)
        stage.failing = 0
        self.site.clock.advance(timedelta(seconds=dice.choice([0, 0, 40, 100, 200])))
        if dice.random() < 0.5:
            stage.land_late_writes()
        await self._listen()

    async def _maybe_killed(self, act):
        dice = self.dice
        calls = [dice.randrange(40 if self.site.fake else 22)] if dice.random() < 0.35 else None
        for _ in range(dice.choice([0, 0, 10, 40])):
            await asyncio.sleep(0)

        async def live():
            _calls_left.set(calls)
            try:
                with suppress(CrmDownError, OutcomeUnknownError):
                    await act()
            except Killed:
                self.counts["kills"] += 1

        await asyncio.create_task(live())

    async def _take_turns(self):
        for claim in await self.app.inbox.claim(10):
            await take_turn(self.app, claim)

    async def _listen(self):
        """Leases run out at once, and all that waits is done."""
        work = self.app.db.key("work")
        if threads := await self.app.db.redis.zrange(work, 0, -1):
            await self.app.db.redis.zadd(work, dict.fromkeys(threads, 0))
        await self._hear()

    async def _hear(self):
        await drain(self.app)
        for thread, patient in self.patients.items():
            self._believe(thread, patient.received())

    def _believe(self, thread, heard):
        told = self.told[thread]
        for line in (line for line in heard.splitlines() if line.startswith("@")):
            self.log.append(f"{thread} hears {line}")
            kind, *old, code, name, time, day = line[1:].split("|")
            self.counts[kind] += 1
            if kind == "not":
                self.asked[name, f"{day} {time}"] -= 1
            elif kind == "left":
                told.pop(code, None)
            elif kind == "gone":
                self.cancelled |= {name} if told.pop(code, None) else set()
            else:
                for earlier in old:
                    told.pop(earlier, None)
                told[code] = name, f"{day} {time}"
                self.booked.add(name)

    async def _look(self):
        standing = await self.site.visits()
        self.seen |= {visit.booking_id: visit for visit in standing}
        return standing

    async def _calm_down(self):
        self.stage.land_late_writes()
        for minutes in (3, 16):
            self.site.clock.advance(timedelta(minutes=minutes))
            await self.app.visits.settle()
            await self.app.visits.follow_crm()
            await self._listen()

    # Each actor gets ready, and gives what it does during the round.

    async def _tap(self, patient, text, kind="tap", **fields):
        await patient.post(kind, text, **fields)
        await self._hear()

    async def _say_yes(self, patient):
        if times := [button.id for button in patient.last.buttons if button.id.startswith("t:")]:
            await self._tap(patient, self.dice.choice(times))
        if not (asked := (await patient.state()).read_back):
            return None
        if draft := asked.write.draft:
            self.asked[draft.patient_name, _when(draft.datetime)] += 1
        else:
            self.may_be_gone.add(asked.write.old.patient_name)
        await patient.post("tap", f"y:{asked.write.key}")
        return self._take_turns

    async def _change_by_taps(self, action, visit):
        if patient := self.patients.get(visit.thread_id):
            await self._tap(patient, f"r:{action}:{visit.booking_id}")
            return await self._say_yes(patient)
        return None

    async def tap_move(self, visit):
        return await self._change_by_taps("move", visit)

    async def tap_cancel(self, visit):
        return await self._change_by_taps("cancel", visit)

    async def tap_book(self, _):
        patient, service = (
            self.patients[self.dice.choice(CHATS)],
            self.dice.choice([*CONFIG["services"]]),
        )
        known = {"patient_name": next(self.names), "service": service, "complaint": "none"}
        await self._tap(
            patient, "new_booking", "start", variables=known | {"phone": "+447400123456"}
        )
        for _ in range(3):
            if answer := patient.button("a:"):
                await self._tap(patient, answer)
        return await self._say_yes(patient)

    async def answer_request(self, _):
        states = [await patient.state() for patient in self.patients.values()]
        if not (waiting := [write for state in states for write in state.awaiting_approval]):
            return None
        key, thread, accept = waiting[0].key, waiting[0].draft.thread_id, self.dice.random() < 0.8
        self.counts["approvals"] += 1
        await self.app.inbox.put(
            [signal(thread, "approval", self.site.clock(), key=key, accept=accept)]
        )
        return self._take_turns

    def _request(self, send, name, when=None):
        """A request that gets no clear answer may be sent again, under the same key."""
        tries = []
        if when:
            self.asked[name, _when(when)] += 1
        else:
            self.may_be_gone.add(name)

        async def act():
            tries.append(None)
            self.unanswered.append(act)
            answer = await send()
            self.log.append(
                f"{name} {when and _when(when)}: {answer.status_code} {answer.text[-70:]}"
            )
            if answer.status_code == 503 or "has not yet cancelled" in answer.text:
                self.counts["outages"] += 1
                return
            self.unanswered.remove(act)
            assert answer.status_code in (200, 201, 400, 404, 409), answer.text
            if answer.is_success:
                (self.booked if when else self.cancelled).add(name)
            elif when and len(tries) == 1:
                self.counts["refusals"] += 1
                self.asked[name, _when(when)] -= 1

        return act

    def _time(self):
        return self.site.at(self.dice.choice(TIMES), self.dice.choice([THURSDAY, FRIDAY]))

    def _api(self, path, name, when=None, **body):
        body |= {"tell_patient": True} | ({"datetime": when.isoformat()} if when else {})
        headers = {"Idempotency-Key": new_id()}
        return self._request(
            lambda: self.site.api.post(path, json=body, headers=headers), name, when
        )

    async def api_book(self, _):
        name, doctor = next(self.names), self.dice.choice(["lee", "patel"])
        chat = {"thread_id": self.dice.choice(CHATS)} if self.dice.random() < 0.85 else {}
        visit = {"patient_name": name, "service_code": "check_up", "doctor": doctor}
        return self._api("/bookings", name, self._time(), **visit | chat)

    async def api_move(self, visit):
        return self._api(f"/bookings/{visit.booking_id}/move", visit.patient_name, self._time())

    async def api_cancel(self, visit):
        return self._api(f"/bookings/{visit.booking_id}/cancel", visit.patient_name)

    async def desk_move(self, visit):
        when = self._time()
        form = {"key": new_id(), "moving": visit.booking_id, "override": EVERY_RULE}
        form |= {"day": f"{when:%F}", "service": visit.service_code, "doctor": visit.doctor}
        return self._request(lambda: self.site.form(f"{when:%R}", **form), visit.patient_name, when)

    async def desk_cancel(self, visit):
        path, form = f"/desk/diary/visits/{visit.booking_id}/cancel", {"key": new_id(), "tell": 1}
        return self._request(lambda: self.site.desk.post(path, data=form), visit.patient_name)

    async def send_again(self, _):
        return self.unanswered.pop(self.dice.randrange(len(self.unanswered)))

    async def sweep(self, _):
        async def both():
            await self.app.visits.settle()
            await self.app.visits.follow_crm()

        return both

    def _in_crm(self, visit, change):
        async def act():
            if any(one.booking_id == visit.booking_id for one in self.site.fake.visits()):
                self.counts["in_crm"] += 1
                change()
            await self.app.visits.follow_crm()

        return act

    async def crm_move(self, visit):
        """To one of two times that nobody else can want, so that it also goes to and fro."""
        hours = 2 * [*self.seen].index(visit.booking_id) + self.dice.randrange(2)
        when = self.site.at("00:00", "2027-01-18") + timedelta(hours=hours)
        self.asked[visit.patient_name, _when(when)] += 1
        return self._in_crm(visit, lambda: self.site.fake.move(visit.booking_id, when))

    async def crm_cancel(self, visit):
        self.may_be_gone.add(visit.patient_name)
        self.gone_in_crm.add(visit.patient_name)
        return self._in_crm(visit, lambda: self.site.fake.cancel(visit.booking_id))

    async def faults(self):
        visits = await self._look()
        names = Counter(visit.patient_name for visit in visits)
        found = [f"doubled: {name}" for name, n in names.items() if n > 1]
        found += [
            f"doubled: {one.booking_id} and {other.booking_id} overlap"
            for one, other in combinations(visits, 2)
            if one.doctor == other.doctor and other.datetime < one.end
        ]
        found += [f"lost: {name}" for name in self.booked - self.may_be_gone - names.keys()]
        for visit in visits:
            name = visit.patient_name
            if (
                self.asked[name, _when(visit.datetime)] < 1
                or name in self.cancelled - self.gone_in_crm
            ):
                found.append(f"unwanted: {visit.booking_id} of {name}")
        timers = await self.app.db.redis.zrange(self.app.db.key("timers"), 0, -1)
        for thread, patient in self.patients.items():
            own, state = [v for v in visits if v.thread_id == thread], await patient.state()
            true = {v.booking_id: (v.patient_name, _when(v.datetime)) for v in own}
            if true != self.told[thread]:
                found.append(f"untold: {thread} has {true}, and was told {self.told[thread]}")
            if state.visits != {v.booking_id: v.datetime for v in own} or state.unsettled:
                found.append(f"untold: {thread} follows {[*state.visits]}, and has {[*true]}")
            found += [
                f"untold: no reminder of {v.booking_id}"
                for v in own
                if v.datetime > self.site.at("11:00", THURSDAY)
                and f"remind:{v.booking_id}" not in timers
            ]
        if claims := await self.app.db.redis.hgetall(self.app.db.key("visits:claims")):
            found.append(f"still claimed: {claims}")
        return found


def _when(moment):
    return f"{moment:%d %H:%M}"
