"""Patients book through three daemon processes while everything around them fails.

Run it with `pytest tests/ops/test_chaos.py -s`. CHAOS_PATIENTS says how many. CHAOS_SEED picks the
patients and the faults, though not how the processes interleave.
"""

import asyncio
import os
import random
import re
import signal
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise

import orjson
import pytest

from bot.core.files import YamlFile
from bot.core.paths import config_path
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.threads import Threads
from bot.tools.ops.status import read_status
from tests.fakes.daemon import Daemon
from tests.fakes.http_crm import FakeHttpCrm
from tests.fakes.messenger import until
from tests.fakes.redis_servers import RedisServer
from tests.fakes.telegram import FakeTelegram

PATIENTS = int(os.environ.get("CHAOS_PATIENTS", 100))
PATIENCE = 240
TIME = re.compile(r"\d\d:\d\d")


@dataclass
class Patient:
    chat: int
    chance: random.Random
    written: int = 0
    agreed: list[str] = field(default_factory=list)  # The read-backs that got a yes.

    async def book(self, telegram, day):
        telegram.write(self.chat, f"I'm Ann Bell. Book a check-up on {day.day} {day:%B}")
        heard = []
        while True:
            self.written += 1
            reply = await telegram.reply(self.chat, PATIENCE)
            while (reply.text, reply.buttons) in heard:  # A send that a fault cut short.
                reply = await telegram.reply(self.chat, PATIENCE)
            heard.append((reply.text, reply.buttons))
            await asyncio.sleep(self.chance.uniform(0, 2))
            if times := [n for n, label in enumerate(reply.labels) if TIME.search(label)]:
                telegram.tap(self.chat, reply, self.chance.choice(times))
            elif "Shall I book it?" in reply.text and self.chance.random() < 0.9:
                self.agreed.append(reply.text)
                telegram.write(self.chat, "yes")
            else:
                return


class Chaos:
    def __init__(self, daemons, redis, crm, chance):
        self.daemons, self.redis, self.crm, self.chance = daemons, redis, crm, chance
        self.done, self.waves = Counter(), [asyncio.Event() for _ in range(10)]

    async def strike(self):
        faults = [self.kill, self.kill, self.freeze, self.restart_redis, self.crm_outage]
        for wave, fault in zip(self.waves, self.chance.sample(faults * 2, 10), strict=True):
            wave.set()
            self.crm.lose_answers += 3
            self.crm.hang_answers += 1
            await asyncio.sleep(self.chance.uniform(2, 5))
            await fault(self.chance.choice(self.daemons))
            self.done[fault.__name__] += 1
        self.crm.lose_answers = self.crm.hang_answers = 0

    async def kill(self, daemon):
        await daemon.kill()
        await daemon.start()

    async def freeze(self, daemon):
        daemon.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(7)
        daemon.process.send_signal(signal.SIGCONT)

    async def restart_redis(self, _):
        self.redis.kill()
        await asyncio.sleep(2)
        await self.redis.start()

    async def crm_outage(self, _):
        self.crm.down = True
        await asyncio.sleep(2)
        self.crm.down = False


def write_clinic(folder, crm):
    sample = config_path("demo")
    config = YamlFile.read(sample).data
    config["flows"] = [str(sample.parent / flow) for flow in config["flows"]]
    config["knowledge"]["folder"] = str(sample.parent / config["knowledge"]["folder"])
    config["crm"] = crm.config | {"timeout": "3s"}
    (folder / "clinic.yaml").write_bytes(orjson.dumps(config))


@pytest.mark.slow
@pytest.mark.timeout(1500)
async def test_no_message_is_lost_and_no_booking_doubled_untold_or_unconfirmed(
    tmp_path, sample, clock
):
    chance = random.Random(int(os.environ.get("CHAOS_SEED", 1)))
    daemons = []
    for name in "abc":
        (tmp_path / name).mkdir()
        daemons.append(Daemon(tmp_path / name, tmp_path, clock()))
    patients = [Patient(chat, random.Random(chance.random())) for chat in range(1, PATIENTS + 1)]

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        redis = await enter(RedisServer(tmp_path, "appendonly yes", "appendfsync always"))
        telegram = await enter(FakeTelegram(daemons[0].clock))
        crm = await enter(FakeHttpCrm(sample(), clock()))
        crm.accepts_overlaps = True
        write_clinic(tmp_path, crm)
        for daemon in daemons:
            await enter(daemon.running(redis_url=redis.url, **telegram.settings))
        db, chaos = Db(await enter(connect(redis.url)), "demo"), Chaos(daemons, redis, crm, chance)

        async def arrive(patient):
            # A wave arrives with each fault, however slow the machine.
            await chaos.waves[patient.chat % len(chaos.waves)].wait()
            await asyncio.sleep(patient.chance.uniform(0, 6))
            await patient.book(telegram, clock() + timedelta(patient.chance.randint(3, 25)))

        async def is_idle():
            await asyncio.sleep(1)
            status = await read_status(db, ["tg"], daemons[0].clock())
            return not (status.inbox.threads or status.outbox["tg"].threads or status.timers_due)

        async with asyncio.TaskGroup() as group:
            group.create_task(chaos.strike())
            for patient in patients:
                group.create_task(arrive(patient))
        for daemon in daemons:  # Past the next try of any write whose outcome is unknown.
            daemon.set_clock(daemon.clock() + timedelta(minutes=20))
        await until(is_idle, PATIENCE)

        transcripts = [await Threads(db).transcript(f"tg:{p.chat}") for p in patients]
        assert await db.redis.llen(db.key("set_aside")) == 0

    repeats = 0
    for patient, lines in zip(patients, transcripts, strict=True):
        got = [message.text for message in telegram.sent[patient.chat]]
        said = [line.text for line in lines if line.role == "bot"]
        assert sum(line.role == "patient" for line in lines) == patient.written
        assert list(dict.fromkeys(got)) == list(dict.fromkeys(said))
        repeats += len(got) - len(said)

        visits = [b for b in crm.bookings.values() if b["thread_id"] == f"tg:{patient.chat}"]
        assert len(visits) <= 1
        assert set(re.findall(r"Booking number: ([\w-]+)", " ".join(got))) == {
            visit["booking_id"] for visit in visits
        }
        for visit in visits:
            at = datetime.fromisoformat(visit["datetime"])
            assert f"{at.day} {at:%B at %H:%M}" in patient.agreed[-1]
            assert visit["doctor"].title() in patient.agreed[-1]

    ordered = sorted(crm.visits(), key=lambda visit: (visit.doctor, visit.start))
    assert all(a.doctor != b.doctor or a.end <= b.start for a, b in pairwise(ordered))
    assert len(ordered) > PATIENTS / 2
    assert not any("Ann Bell" in daemon.log or "Traceback" in daemon.log for daemon in daemons)
    print(f"\n{len(ordered)} booked, {repeats} replies repeated, through {dict(chaos.done)}")
