"""What the diary's pages cost, with 2,000 and with 100,000 bookings stored.

Both clinics have ten doctors and 160 visits a day: the smaller for 12 days, and the larger for
nearly two years. Times are CPU for the whole request, ours plus Redis's.
"""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx

from bot import wiring
from bot.core.clock import ManualClock
from bot.core.domain import Draft
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.features.accounts import Accounts
from bot.runtime.app import App
from bot.runtime.web.server import web_app
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.server import scratch_redis

NOW = datetime(2027, 1, 13, 10, tzinfo=UTC)
LAST_DAY = datetime(2027, 1, 17, 8, tzinfo=UTC)
DOCTORS, VISITS_EACH, CALLS = 10, 16, 20
PAGES = {
    "a day": "/desk/diary",
    "a week": "/desk/diary?view=week",
    "the booking form": "/desk/diary/book",
    "the unconfirmed": "/desk/diary/unconfirmed",
    "a day to print": "/desk/diary/print?day=2027-01-13",
    "a week as xlsx": "/desk/diary/export.xlsx?first=2027-01-11&last=2027-01-17",
    "the Overview, 7 days": "/desk/overview",
    "the Overview, 90 days": "/desk/overview?days=90",
}


async def clinic_with(db: Db, bookings: int) -> App:
    setup = load_setup("demo")
    clinic = setup.script.clinic
    more = {f"doctor{n}": clinic.doctors["lee"] for n in range(DOCTORS - len(clinic.doctors))}
    clinic = clinic.model_copy(update={"doctors": clinic.doctors | more})
    setup = replace(setup, script=replace(setup.script, clinic=clinic))
    app = App(setup, Settings.model_construct(clinicbot_embeddings="off"), db, ManualClock(NOW))
    wiring.install(app, wiring.DESK)
    doctors = list(clinic.doctors)
    for n in range(bookings):
        days_back, place = divmod(n, DOCTORS * VISITS_EACH)
        draft = Draft(
            key=str(n),
            thread_id=f"tg:{n // 2}",
            patient_name="Anna Smith",
            phone=f"+44770{n // 2:07}",
            service_code="check_up",
            doctor=doctors[place % DOCTORS],
            datetime=LAST_DAY + timedelta(days=-days_back, minutes=place // DOCTORS * 30),
            branch="main",
            minutes=30,
        )
        await app.diary.crm.book(draft)
    return app


async def measure(app: App) -> dict[str, float]:
    async def used() -> float:
        info = await app.db.redis.info("cpu")
        return time.process_time() + float(info["used_cpu_sys"] + info["used_cpu_user"])

    accounts, costs = Accounts(app.db), {}
    await accounts.add("Anna", None)
    transport = httpx.ASGITransport(web_app(app))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
        await http.get(f"/desk/login/{await accounts.one_time_login('Anna')}")
        for name, path in PAGES.items():
            headers = {"X-Desk": "sheet"} if "/book" in path else {}
            (await http.get(path, headers=headers)).raise_for_status()  # Compiles its templates.
            before = await used()
            for _ in range(CALLS):
                await http.get(path, headers=headers)
            costs[name] = (await used() - before) * 1000 / CALLS
    return costs


async def main(url: str) -> None:
    async with connect(url) as redis:
        apps = [await clinic_with(Db(redis, str(n)), n) for n in (2000, 100_000)]
        small, large = [await measure(app) for app in apps]
    print(f"{'CPU ms per page':24}{'2,000':>8}{'100,000':>9}{'ratio':>7}")
    for name in PAGES:
        print(f"{name:24}{small[name]:8.1f}{large[name]:9.1f}{large[name] / small[name]:7.1f}")


if __name__ == "__main__":
    with scratch_redis() as redis_url:
        asyncio.run(main(redis_url))
