"""How long a tap takes while 100 other threads each wait 2 seconds on the model, and with none.

The daemon runs on a real Redis, and the model is a loopback server that only waits. A tap is timed
from the storing of its event to its reply reaching the channel. CPU is this process's, the
server's included.
"""

import asyncio
import logging
import time
from statistics import median

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.clock import system_clock
from bot.core.messages import LOCAL_CHANNEL, Event, Message
from bot.core.settings import Settings
from bot.daemon import run_app
from bot.dialogue.setup import load_setup
from bot.logs import configure_logs
from bot.runtime.app import App
from bot.runtime.web.server import listen
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.server import scratch_redis

THREADS, WAIT_SECONDS, ROUNDS = 100, 2, 5
ANSWER = '{"acts": [{"act": "greet"}], "reply": "Hello! What can I do for you?"}'


class SlowModel:
    def __init__(self) -> None:
        self.waiting = self.answered = 0

    async def complete(self, request: web.Request) -> web.Response:
        await request.read()
        self.waiting += 1
        await asyncio.sleep(WAIT_SECONDS)
        self.waiting, self.answered = self.waiting - 1, self.answered + 1
        return web.json_response({"choices": [{"message": {"content": ANSWER}}]})


class Timed(LocalChannel):
    def __init__(self) -> None:
        super().__init__()
        self.tap_answered, self.answered, self.worded = asyncio.Event(), asyncio.Event(), 0

    async def send(self, thread_id: str, message: Message) -> None:
        if thread_id == "tapper":
            self.tap_answered.set()
        self.worded += message.text.endswith("for you?")
        self.answered.set()


async def tap_ms(app: App, channel: Timed) -> float:
    channel.tap_answered.clear()
    began = time.perf_counter()
    await app.inbox.put([Event(thread_id="tapper", at=app.clock(), kind="tap", text="m:price")])
    await channel.tap_answered.wait()
    elapsed = (time.perf_counter() - began) * 1000
    await asyncio.sleep(0.02)
    return elapsed


async def write(app: App, channel: Timed, model: SlowModel, taps: dict[str, list[float]]) -> None:
    """One round: every thread writes at the same instant."""
    worded, answered = channel.worded + THREADS, model.answered
    await app.inbox.put(greetings(app))
    async with asyncio.timeout(60):
        while channel.worded < worded:
            calm = model.waiting == THREADS
            elapsed = await tap_ms(app, channel)
            calm &= model.answered == answered
            taps["100 threads waiting" if calm else "as they arrive or are answered"].append(
                elapsed
            )


async def main(url: str) -> None:
    model, site, redis = SlowModel(), web.Application(), connect(url)
    site.router.add_post("/v1/chat/completions", model.complete)
    async with TestServer(site) as server:
        settings = Settings(
            clinicbot_model="slow",
            openai_base_url=str(server.make_url("/v1")),
            openai_api_key=None,
            clinicbot_embeddings="off",
        )
        app, channel = App(load_setup("demo"), settings, Db(redis, "demo"), system_clock), Timed()
        app.channels[LOCAL_CHANNEL] = channel
        wiring.install(app, wiring.CONVERSATION)
        with listen("127.0.0.1", 0) as listener:
            daemon = asyncio.create_task(run_app(app, listener))
            await tap_ms(app, channel)
            taps = {"idle": [await tap_ms(app, channel) for _ in range(100)]}
            taps |= {"100 threads waiting": [], "as they arrive or are answered": []}
            for _ in range(ROUNDS):
                await write(app, channel, model, taps)
            cpu = time.process_time()
            await write_quietly(app, channel)
            cpu = time.process_time() - cpu
            app.stopping.set()
            await daemon
    await redis.aclose()

    print(f"{'a tap, ms':32}{'taps':>6}{'median':>8}{'95%':>8}{'worst':>8}{'× idle':>8}")
    for name, times in taps.items():
        if times:
            figures = median(times), sorted(times)[int(0.95 * len(times))], max(times)
            ratio = median(times) / median(taps["idle"])
            print(f"{name:32}{len(times):6}" + "".join(f"{x:8.1f}" for x in (*figures, ratio)))
    print(f"CPU of a turn with a model: {cpu * 1000 / THREADS:.1f} ms")


async def write_quietly(app: App, channel: Timed) -> None:
    worded = channel.worded + THREADS
    await app.inbox.put(greetings(app))
    async with asyncio.timeout(60):
        while channel.worded < worded:
            channel.answered.clear()
            await channel.answered.wait()


def greetings(app: App) -> list[Event]:
    threads = (f"t{number}" for number in range(THREADS))
    return [Event(thread_id=t, at=app.clock(), kind="text", text="hello there") for t in threads]


if __name__ == "__main__":
    configure_logs(logging.WARNING)
    with scratch_redis() as redis_url:
        asyncio.run(main(redis_url))
