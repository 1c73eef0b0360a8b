"""The desk with 500 and with 50,000 threads: how long its pages take, and a new handoff.

Each thread has two bookings and a transcript, and one in a hundred has an open request. Pages are
fetched over loopback from the running daemon. A handoff is timed from the storing of the
patient's message to its row being in Chromium's page. CPU is Redis's and this process's, the HTTP
client included.
"""

import asyncio
import gc
import logging
import random
import shutil
import time
from datetime import timedelta
from secrets import token_hex
from statistics import median
from typing import NamedTuple

import httpx
import uvloop
from playwright.async_api import async_playwright

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.clock import system_clock
from bot.core.domain import Draft
from bot.core.messages import LOCAL_CHANNEL, Event, Sender, new_id
from bot.core.settings import Settings
from bot.daemon import run_app
from bot.dialogue.engine.state import BOT, QUEUE, Member, Request, Thread
from bot.dialogue.setup import load_setup
from bot.features.accounts import Accounts
from bot.features.patients import index as people
from bot.logs import configure_logs
from bot.runtime.app import App
from bot.runtime.web.server import listen
from bot.storage.connection import connect
from bot.storage.db import Batch, Db
from bot.storage.server import scratch_redis
from bot.storage.threads import Line

SIZES = 500, 50_000
LOADS, HANDOFFS = 30, 15
FIRST = ["Anna", "Andrew", "Maria", "Tom", "Lan", "Minh", "Olga", "Ivan", "Sara", "Omar"]
LAST = ["Smith", "Nguyen", "Ivanova", "Brown", "Tran", "Petrov", "Khan", "Jones"]
PAGES = {
    "the queue": "/desk/inbox",
    "a conversation, beside the queue": "/desk/inbox/t0",
    "all chats": "/desk/inbox?view=all",
    "search: two letters": "/desk/inbox?q=an",
    "search: a common full name": "/desk/inbox?q=anna+smith",
    "search: a phone": "/desk/inbox?q=07700+000100",
    "a day in the diary": "/desk/diary",
}


async def fill(app: App, size: int) -> None:
    choose, now, keep = random.Random(1).choice, app.clock(), timedelta(days=1)
    last_visit = now.replace(hour=17, minute=0, second=0, microsecond=0)

    async def add(n: int) -> None:
        thread_id, name, batch = f"t{n}", f"{choose(FIRST)} {choose(LAST)}", Batch()
        at = now - timedelta(minutes=n)
        thread = Thread(
            thread_id=thread_id,
            language="en",
            sender=Sender(name=name, phone=f"+447700{n:06}"),
            family=[Member(name=name)],
            slots={"patient_name": name, "service": "check_up"},
        )
        people.touch_in(batch, app.db, thread_id, at)
        people.index_in(batch, app.db, thread)
        app.threads.save(batch, thread, BOT if n % 100 else QUEUE, keep)
        roles = ("patient", "bot") * (3 if n else 50)
        lines = [Line(id=new_id(), at=at, role=role, text="Some words. " * 8) for role in roles]
        app.threads.add_lines(batch, thread_id, lines, keep)
        if n % 100 == 0:
            request = Request(reason="stuck", reasons=("stuck",), opened_at=at, updated_at=at)
            app.threads.save_request(batch, thread_id, request)
        await app.db.apply(batch)
        for doctor in ("lee", "patel"):
            draft = Draft(
                key=token_hex(16),
                thread_id=thread_id,
                patient_name=name,
                service_code="check_up",
                doctor=doctor,
                datetime=last_visit - timedelta(days=n // 18, minutes=n % 18 * 30),
                branch="main",
                minutes=30,
            )
            assert await app.diary.crm.book(draft)

    for first in range(0, size, 25):
        await asyncio.gather(*map(add, range(first, first + 25)))


class Timing(NamedTuple):
    wall: list[float]
    cpu: float


async def cpu_used(app: App) -> float:
    info = await app.db.redis.info("cpu")
    return time.process_time() + float(info["used_cpu_sys"] + info["used_cpu_user"])


async def time_pages(app: App, base: str) -> dict[str, Timing]:
    timings = {}
    async with httpx.AsyncClient(base_url=base) as client:
        await client.get(f"/desk/login/{await Accounts(app.db).one_time_login('Anna')}")
        for name, path in PAGES.items():
            page = (await client.get(path)).raise_for_status()  # The first compiles templates.
            assert any(last in page.text for last in LAST), f"{name} shows nobody"
            times, cpu = [], await cpu_used(app)
            for _ in range(LOADS):
                began = time.perf_counter()
                (await client.get(path)).raise_for_status()
                times.append(time.perf_counter() - began)
            timings[name] = Timing(times, (await cpu_used(app) - cpu) / LOADS)
    return timings


async def time_handoffs(app: App, base: str) -> Timing:
    times = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        token = await Accounts(app.db).one_time_login("Anna")
        await page.goto(f"{base}/desk/login/{token}?next=/desk/inbox")
        await page.wait_for_selector("body[data-connected]")
        cpu = await cpu_used(app)
        for n in range(HANDOFFS):
            await asyncio.sleep(1)
            # An emergency, since a routine request joins the far end of a long queue.
            event = Event(thread_id=f"new{n}", at=app.clock(), kind="text", text="I can't breathe")
            began = time.perf_counter()
            await app.inbox.put([event])
            await page.wait_for_function("id => document.getElementById(id)", arg=f"row-new{n}")
            times.append(time.perf_counter() - began)
        cpu = await cpu_used(app) - cpu
        await browser.close()
    return Timing(times, cpu / HANDOFFS)


async def measure(url: str, size: int) -> dict[str, Timing]:
    async with connect(url) as redis:
        settings = Settings.model_construct(clinicbot_embeddings="off")  # No channel, no model.
        app = App(load_setup("demo"), settings, Db(redis, str(size)), system_clock)
        app.channels[LOCAL_CHANNEL] = LocalChannel()
        wiring.install(app, (*wiring.CONVERSATION, *wiring.DESK))
        await Accounts(app.db).add("Anna", None, "admin")
        _ = app.setup.understander  # As the daemon does at its start, like the freeze.
        gc.freeze()
        await fill(app, size)
        with listen("127.0.0.1", 0) as listener:
            base = f"http://127.0.0.1:{listener.getsockname()[1]}"
            async with app.closing, asyncio.TaskGroup() as group:
                group.create_task(run_app(app, listener))
                times = await time_pages(app, base)
                times["a new handoff shows"] = await time_handoffs(app, base)
                app.stopping.set()
    return times


if __name__ == "__main__":
    configure_logs(logging.WARNING)
    with scratch_redis() as redis_url:
        small, large = (uvloop.run(measure(redis_url, size)) for size in SIZES)
    print(f"{'ms: median, worst, CPU':34}{SIZES[0]:>18,}{SIZES[1]:>18,}  CPU ratio")
    for row in small:
        pair = small[row], large[row]
        cells = "".join(
            f"{s * 1e3:6.0f}" for t in pair for s in (median(t.wall), max(t.wall), t.cpu)
        )
        print(f"{row:34}{cells}{large[row].cpu / small[row].cpu:11.1f}")
