"""What a turn and the waiting list's sweep cost at the polyclinic, and at ten times its size.

The larger has 120 doctors and 1,000 services, and books a year ahead. Its first hundred services
are given by ten times the doctors, so a GP's visit has twenty. A tenth of the patients who wait
will take any time in the year. Times are this process's CPU. A turn's includes reading the message.
"""

import asyncio
import gc
import logging
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from datetime import time as clock
from itertools import cycle, islice
from statistics import median
from zoneinfo import ZoneInfo

from bot.core.clinic.config import Clinic
from bot.core.domain import Draft
from bot.core.meaning import When
from bot.core.settings import Settings
from bot.dialogue.engine.state import Waiting
from bot.dialogue.setup import load_setup
from bot.features.waiting.sweep import sweep
from bot.logs import configure_logs
from bot.storage.server import scratch_redis
from bot.tools.scratch import Scene, Scratch, open_scratch

NOW = datetime(2027, 1, 13, 10, tzinfo=ZoneInfo("Europe/London"))
REPEATS, VISITS_EACH = 7, 25
SUFFIXES = ("", "son", "ley", "ton", "ford", "wick", "more", "dale", "well", "stone")
TURNS = {
    "a GP, any time": "I'd like to book a GP appointment at Quayside",
    "a GP, tomorrow morning": "Book me a GP appointment at Quayside tomorrow morning",
    "a GP, in ten months": "Book me a GP appointment at Quayside on 16 November",
    "nothing fits: Sunday": "Book me a GP appointment at Quayside on Sunday",
    "nothing fits: late evening": "Book me a GP appointment at Quayside after 9 pm",
    "a question that narrows": "I'd like to book an ultrasound",
    "a service that is lacking": "I'd like to book a knee MRI",
    "the price list": "What are your prices?",
}


def enlarged(clinic: Clinic, times: int) -> Clinic:
    doctors, services = {}, {}
    for n, suffix in enumerate(SUFFIXES[:times]):
        for code, doctor in clinic.doctors.items():
            name = {language: text + suffix for language, text in doctor.name.items()}
            doctors[code + suffix] = doctor.model_copy(update={"name": name})
        for code, service in clinic.services.items():
            name = {key: f"{text} {suffix}".strip() for key, text in service.name.items()}
            copies = [suffix] if n else SUFFIXES[:times]
            team = tuple(doctor + copy for copy in copies for doctor in service.doctors)
            services[code + suffix] = service.model_copy(update={"name": name, "doctors": team})
    booking = clinic.booking.model_copy(update={"days_ahead": 365})
    return clinic.model_copy(update={"doctors": doctors, "services": services, "booking": booking})


async def fill(bot: Scratch, waiting: int) -> None:
    clinic, diary, db = bot.app.clinic, bot.app.diary, bot.app.db
    for doctor in clinic.doctors:
        code = clinic.services_of(doctor)[0]
        free = await diary.openings(code, [doctor], NOW, NOW + timedelta(days=14))
        for n, opening in enumerate(free[: VISITS_EACH * 3 : 3]):
            minutes = clinic.minutes_of(code, doctor)
            visit = {"patient_name": "Anna Smith", "service_code": code, "minutes": minutes}
            await bot.crm.book(
                Draft(key=f"{doctor}{n}", thread_id="", **visit, **opening._asdict())
            )
    booked = [code for code, service in clinic.services.items() if service.doctors][:20]
    wishes = [When(time=clock(21), time_to=clock(23)), When(weekdays=(6,)), When()]
    for n, (code, wish) in enumerate(islice(zip(cycle(booked), cycle(wishes)), waiting)):
        year = n % 10 == 0
        entry = Waiting(
            thread_id=f"waits{n}",
            flow="quick",
            slots={"service": code},
            service=code,
            doctors=clinic.services[code].doctors,
            wish=When(date=NOW.date(), date_to=date(2027, 12, 31)) if year else wish,
            since=NOW,
            until=NOW + timedelta(days=350 if year else 14),
        )
        await db.redis.hset(db.key("waiting"), entry.thread_id, entry.model_dump_json())


async def longest_hold(bot: Scratch) -> float:
    """The most CPU between two turns of the event loop during a sweep."""
    last = time.process_time()
    task, longest = asyncio.create_task(sweep(bot.app)), 0.0
    while not task.done():
        await asyncio.sleep(0)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    await task
    return longest


async def measure(url: str, times: int) -> dict[str, float]:
    setup, costs = load_setup("polyclinic"), {}
    began = time.process_time()
    setup = replace(
        setup, script=replace(setup.script, clinic=enlarged(setup.script.clinic, times))
    )
    costs["indexing the catalogue, once"] = time.process_time() - began
    settings = Settings.model_construct(clinicbot_embeddings="off")
    async with open_scratch(setup, settings, url) as bot:
        await bot.reset(Scene(now=NOW))
        await fill(bot, 10 * times)
        await bot.send("first", "text", "Hello")
        gc.freeze()  # As the daemon does, once it has started.
        for number, (name, text) in enumerate(TURNS.items()):
            spent = []
            for repeat in range(REPEATS):
                began = time.process_time()
                await bot.send(f"{number}-{repeat}", "text", text)
                spent.append(time.process_time() - began)
            said = bot.traces[f"{number}-0"][-1].replies[-1]
            costs[f"{name} ({said})"], costs[f"  the first time ({number + 1})"] = (
                median(spent),
                spent[0],
            )
        holds = [await longest_hold(bot) for _ in range(2)]
        costs["a sweep's longest hold on the loop"] = max(holds)
    return costs


async def main() -> None:
    with scratch_redis() as url:
        small, large = await measure(url, 1), await measure(url, 10)
    print(f"{'ms of CPU':52}{'sample':>8}{'ten times':>11}{'ratio':>7}")
    for (name, ten), one in zip(large.items(), small.values(), strict=True):
        print(f"{name:52}{one * 1000:8.1f}{ten * 1000:11.1f}{ten / one:7.1f}")


if __name__ == "__main__":
    gc.set_threshold(20_000)  # As the command does.
    configure_logs(logging.ERROR)
    asyncio.run(main())
