"""The built-in diary's cost per call, with 1,000 and with 100,000 bookings stored.

Both hold the same coming week, half full, and 20 holds. Times are CPU, this process's plus Redis's.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from secrets import token_hex

from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.diary import Diary
from bot.core.clinic.config import Clinic
from bot.core.clock import ManualClock
from bot.core.domain import Draft, Opening
from bot.core.files import YamlFile
from bot.core.paths import config_path
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.server import scratch_redis

NOW = datetime(2027, 1, 13, 10, tzinfo=UTC)
WEEK = NOW, NOW + timedelta(days=7)
DOCTORS = ["lee", "patel"]
CALLS = 500


def draft(opening: Opening, thread: int) -> Draft:
    return Draft(
        key=token_hex(16),
        thread_id=f"tg:{thread}",
        patient_name="Anna Smith",
        service_code="check_up",
        minutes=30,
        **opening._asdict(),
    )


async def cpu_ms(db: Db, call: Callable[[], Awaitable[object]]) -> float:
    async def used() -> float:
        info = await db.redis.info("cpu")
        return time.process_time() + float(info["used_cpu_sys"] + info["used_cpu_user"])

    before = await used()
    for _ in range(CALLS):
        await call()
    return (await used() - before) * 1000 / CALLS


async def measure(db: Db, clinic: Clinic, stored: int) -> dict[str, float]:
    crm = BuiltInDiary(db, lambda: clinic, clock := ManualClock(NOW))
    diary = Diary(db, crm, lambda: clinic, clock)
    week = await diary.openings("check_up", DOCTORS, *WEEK)
    booked, free = week[::4] + week[1::4], week[2::4]
    past = (NOW - timedelta(minutes=30 * n + 30) for n in range(stored - len(booked)))
    for n, opening in enumerate([*booked, *(Opening(at, "lee", "main") for at in past)]):
        await crm.book(draft(opening, n // 2))
    for n, opening in enumerate(free[:20]):
        await diary.hold(draft(opening, n), f"holder {n}", timedelta(minutes=5))

    async def book_and_cancel() -> None:
        booking = await diary.book(draft(free[-1], -1), "tg:-1")
        assert booking
        await diary.cancel(booking.booking_id)

    calls: dict[str, Callable[[], Awaitable[object]]] = {
        "a bare PING, for scale": db.redis.ping,
        "openings: 7 days, 2 doctors": lambda: diary.openings("check_up", DOCTORS, *WEEK),
        "hold": lambda: diary.hold(draft(free[-1], -1), "tg:-1", timedelta(minutes=5)),
        "book, then cancel": book_and_cancel,
        "a thread's visits": lambda: diary.find(thread_id="tg:1"),
        "a day's visits": lambda: diary.between(NOW, NOW + timedelta(days=1)),
    }
    return {name: await cpu_ms(db, call) for name, call in calls.items()}


async def main(url: str) -> None:
    clinic = YamlFile.read(config_path("demo")).parse(Clinic)
    async with connect(url) as redis:
        small, large = [await measure(Db(redis, str(n)), clinic, n) for n in (1000, 100_000)]
    print(f"{'CPU ms per call':30}{'1,000':>8}{'100,000':>9}")
    for name in small:
        print(f"{name:30}{small[name]:8.2f}{large[name]:9.2f}")


if __name__ == "__main__":
    with scratch_redis() as redis_url:
        asyncio.run(main(redis_url))
