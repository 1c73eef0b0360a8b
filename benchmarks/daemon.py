"""The whole daemon, with a channel in this process in place of a messenger.

python benchmarks/daemon.py threads     CPU a turn with 1,000 and 100,000 stored threads
python benchmarks/daemon.py reminders   live patients' waits while 100,000 reminders fall due
python benchmarks/daemon.py soak        memory over 20 minutes of patients
"""

import asyncio
import itertools
import logging
import statistics
import sys
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import uvloop

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.clinic.config import RemindersConfig
from bot.core.domain import Draft
from bot.core.messages import Event, signal
from bot.core.settings import Settings
from bot.daemon import open_app, run_app
from bot.dialogue.setup import load_setup
from bot.logs import configure_logs
from bot.runtime.web.server import listen
from bot.storage.db import Batch
from bot.storage.server import scratch_redis

MANY = 100_000
BROWSING = [
    "Good morning",
    "What does a skin check cost?",
    "Is there parking?",
    "I need a check-up, my name is Nina Hart",
    "Anything on Friday afternoon?",
]
numbers = itertools.count()


class Patients(LocalChannel):
    def __init__(self):
        super().__init__()
        self.waiting, self.reminders = {}, 0

    async def send(self, thread_id, message):
        self.reminders += message.purpose == "reminder"
        if answered := self.waiting.pop(thread_id, None):
            answered.set_result(None)


@asynccontextmanager
async def daemon(url):
    settings = Settings(redis_url=url, clinicbot_embeddings="off", clinicbot_model=None)
    setup = load_setup("demo")
    sleepless = {"reminders": RemindersConfig(quiet_hours=None)}  # It may be run at night.
    clinic = setup.script.clinic.model_copy(update=sleepless)
    setup = replace(setup, script=replace(setup.script, clinic=clinic))
    with listen("127.0.0.1", 0) as listener:
        async with open_app(setup, settings) as app:
            wiring.install(app, [part for part in wiring.DAEMON if part not in wiring.CHANNELS])
            app.channels["local"] = Patients()
            running = asyncio.create_task(run_app(app, listener))
            await browse(app)
            yield app
            app.stopping.set()
            await running


async def browse(app):
    """One new patient's five messages. Gives their waits."""
    thread, waits = f"p{next(numbers)}", []
    for text in BROWSING:
        answered = app.channels["local"].waiting[thread] = asyncio.Future()
        began = time.perf_counter()
        await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])
        await answered
        waits.append(time.perf_counter() - began)
    return waits


async def cpu_per_turn(app):
    """Of the daemon and of Redis, in ms: the least of three rounds."""

    async def used():
        info = await app.db.redis.info("cpu")
        return time.process_time() + info["used_cpu_sys"] + info["used_cpu_user"]

    rounds = []
    for _ in range(3):
        began = await used()
        for _ in range(6):
            await asyncio.gather(*(browse(app) for _ in range(50)))
        rounds.append((await used() - began) / (300 * len(BROWSING)) * 1000)
    return min(rounds)


async def memory(app):
    return (await app.db.redis.info("memory"))["used_memory"]


async def threads(app):
    before = await memory(app)
    few = await cpu_per_turn(app)
    per_thread = (await memory(app) - before) / 900
    state = await app.threads.get("p1")
    lines, keep = await app.threads.transcript("p1"), timedelta(days=1)
    for start in range(0, MANY, 200):
        batch = Batch()
        for name in (f"old{number}" for number in range(start, start + 200)):
            app.threads.save(batch, state.model_copy(update={"thread_id": name}), "", keep)
            app.threads.add_lines(batch, name, lines[:2], keep)
            app.timers.set(batch, f"tidy:{name}", signal(name, "tidy", app.clock() + keep))
        await app.db.apply(batch)
    many = await cpu_per_turn(app)
    print(
        f"CPU a turn: {few:.2f} ms with 1,000 threads, {many:.2f} with 100,000: {many / few:.2f}x"
    )
    print(f"Redis: {per_thread / 1000:.1f} kB for a thread of five exchanges")


async def reminders(app):
    quiet = [wait for _ in range(20) for wait in await browse(app)]
    first = app.clock().replace(microsecond=0) + timedelta(days=2)
    due = app.clock() + timedelta(hours=1)
    for start in range(0, MANY, 500):
        drafts = [
            Draft(
                key=f"k{n}",
                thread_id=f"r{n}",
                patient_name="Nina Hart",
                service_code="check_up",
                doctor="lee",
                datetime=first + timedelta(minutes=5 * n),
                branch="main",
                minutes=5,
            )
            for n in range(start, start + 500)
        ]
        visits, batch = await asyncio.gather(*map(app.diary.crm.book, drafts)), Batch()
        for visit in visits:
            data = {"booking_id": visit.booking_id, "start": visit.datetime.isoformat()}
            event = signal(visit.thread_id, "remind", due, **data)
            app.timers.set(batch, f"remind:{visit.booking_id}", event)
        await app.db.apply(batch)
    real_clock, began, busy = app.clock, time.perf_counter(), []
    app.clock = lambda: real_clock() + timedelta(hours=1)
    sent = deque(maxlen=60)  # The counts of the last half minute.
    while (count := app.channels["local"].reminders) < MANY:
        if len(sent) == sent.maxlen and count == sent[0]:
            raise RuntimeError(f"{MANY - count:,} reminders never left.")
        sent.append(count)
        busy += await browse(app)
        await asyncio.sleep(0.5)
    print(f"{MANY:,} reminders left in {time.perf_counter() - began:.0f} s")
    for name, waits in (("quiet", quiet), ("meanwhile", busy)):
        median, tail = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(
            f"A live patient's wait, {name}: median {median * 1000:.0f} ms, p95 {tail * 1000:.0f}"
        )


async def soak(app):
    began, turns = time.monotonic(), 0
    for minute in range(2, 21, 2):
        while time.monotonic() - began < minute * 60:
            await asyncio.gather(*(browse(app) for _ in range(5)), asyncio.sleep(1))
            turns += 5 * len(BROWSING)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"minute {minute}: {pages / 256:.1f} MiB after {turns:,} turns", flush=True)


async def main(measure, url):
    async with daemon(url) as app:
        await measure(app)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (threads, reminders, soak)}
    if len(sys.argv) != 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    configure_logs(logging.WARNING)
    with scratch_redis() as redis_url:
        uvloop.run(main(measures[sys.argv[1]], redis_url))
