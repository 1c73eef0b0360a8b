"""The daemon in this process: several on one Redis, outages, and the way out."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta

import aiohttp
import pytest
from structlog.testing import capture_logs

from bot import daemon
from bot.adapters.channels.local import LocalChannel
from bot.adapters.channels.telegram import install as telegram_feature
from bot.adapters.channels.telegram import polling
from bot.core.errors import UserError
from bot.core.messages import Event
from bot.core.settings import Settings
from bot.runtime.app import Sweep
from bot.runtime.web.server import MAX_BODY, listen, serve
from tests.fakes.messenger import until
from tests.fakes.redis_servers import RedisServer
from tests.fakes.telegram import FakeTelegram

PRICES = {"a check-up": "£90", "a mole check": "£120", "a children's appointment": "£70"}


@asynccontextmanager
async def serving(app):
    """Gives its address, and the task that ends when it has stopped."""
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        task = asyncio.create_task(daemon.run_app(app, listener))
        try:
            yield url, task
        finally:
            app.stopping.set()
            await asyncio.wait_for(task, 60)


async def status_of(url):
    async with aiohttp.request("GET", url) as answer:
        return answer.status


async def ask(app, thread="a"):
    text = "How much is a check-up?"
    await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])


async def test_three_daemons_lose_nothing_through_a_redis_restart(
    tmp_path, clock, monkeypatch, make_setup
):
    assert make_setup().understander  # Built now, and not in mid-turn.
    monkeypatch.setattr(polling, "LEASE_CHECK_SECONDS", 0.1)
    setup, chats, durable = (
        make_setup(),
        range(1, 21),
        ("appendonly yes", "appendfsync always"),
    )

    async def patient(chat):
        for service, price in PRICES.items():
            telegram.write(chat, f"How much is {service}?")
            heard = [earlier.text for earlier in telegram.sent[chat]]
            # A send that the restart cut short may come twice, but never after a later one.
            while price not in (text := (await telegram.reply(chat, 90)).text):
                assert text == heard[-1]

    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(RedisServer(tmp_path, *durable))
        telegram = await stack.enter_async_context(FakeTelegram(clock))
        settings = Settings(redis_url=redis.url, clinicbot_embeddings="off", **telegram.settings)
        apps = []
        for _ in range(3):
            apps.append(
                app := await stack.enter_async_context(daemon.open_app(setup, settings, clock))
            )
            telegram_feature.install(app)
            url, _ = await stack.enter_async_context(serving(app))
            await until(lambda: telegram.polled, 60)
            assert await status_of(f"{url}/readyz") == 200
        assert telegram.conflicts == 0

        patients = asyncio.gather(*map(patient, chats))
        await until(lambda: sum(map(len, telegram.sent.values())) > 10, 60)
        redis.kill()
        unheard = telegram.write(99, "How much is a check-up?")
        assert [await status_of(f"{url}/{path}") for path in ("healthz", "readyz")] == [200, 503]
        await until(lambda: "tg" in {n for a in apps for n in a.failing} or not telegram.polled, 60)
        assert unheard in telegram.updates
        await redis.start()
        await patients
        assert "£90" in (await telegram.reply(99, 90)).text

        for chat in chats:
            roles = [line.role for line in await app.threads.transcript(f"tg:{chat}")]
            assert roles == ["patient", "bot"] * 3
        for leaving in apps[:2]:
            leaving.stopping.set()
        telegram.write(100, "How much is a check-up?")
        assert "£90" in (await telegram.reply(100, 90)).text


async def test_a_stop_finishes_the_turn_in_hand_and_sends_its_reply(app, monkeypatch):
    monkeypatch.setattr(daemon, "TURNS_GRACE_SECONDS", 30)
    monkeypatch.setattr(daemon, "SENDS_GRACE_SECONDS", 30)
    read = app.interpreter.read

    async def stop_in_mid_turn(turn):
        app.stopping.set()
        await ask(app, "too late")
        await asyncio.sleep(0.1)
        await read(turn)

    app.interpreter.read = stop_in_mid_turn
    await ask(app)
    async with serving(app) as (_, stopped):
        await stopped

    assert "£90" in app.channels["local"].sent["a"][0].text
    assert await app.inbox.waiting("too late") == 1


async def test_a_stop_waits_for_nothing_that_hangs_and_loses_nothing(app, monkeypatch):
    monkeypatch.setattr(daemon, "TURNS_GRACE_SECONDS", 0.05)
    monkeypatch.setattr(daemon, "SENDS_GRACE_SECONDS", 0.05)
    hanging, read = set(), app.interpreter.read

    async def hang(name):
        hanging.add(name)
        await asyncio.Event().wait()

    async def deaf_at_first():
        with suppress(asyncio.CancelledError):
            await hang("task")
        await hang("task")

    app.interpreter.read = lambda turn: hang("turn") if turn.thread.thread_id == "b" else read(turn)
    app.channels["local"] = LocalChannel()
    app.channels["local"].send = lambda *_: hang("send")
    app.tasks.append(deaf_at_first)
    app.sweeps.append(Sweep("slow", timedelta(seconds=0.01), lambda: hang("sweep")))
    await ask(app, "a"), await ask(app, "b")
    async with serving(app):
        await until(lambda: len(hanging) == 4, 60)

    assert (len(await app.outbox.waiting("a")), await app.inbox.waiting("b")) == (1, 1)
    assert await app.db.redis.hget(app.db.key("thread", "b"), "tries") is None


async def test_a_stop_cuts_a_slow_start_short(app):
    async def slow():
        app.stopping.set()
        await asyncio.Event().wait()

    app.startup.append(slow)
    async with serving(app) as (_, stopped):
        assert await stopped is None


async def test_a_crashed_task_starts_again_and_a_daily_sweep_runs_soon(app, monkeypatch):
    monkeypatch.setattr(daemon, "RESTART_SECONDS", 0)
    monkeypatch.setattr(daemon, "FIRST_SWEEP_WITHIN", timedelta())
    runs = []

    async def crash(name):
        runs.append(name)
        if runs.count(name) < 3:
            raise KeyError("bug")

    app.tasks.append(lambda: crash("task"))
    app.sweeps.append(Sweep("daily", timedelta(days=1), lambda: crash("sweep")))
    with capture_logs() as logs:
        async with serving(app):
            await until(lambda: len(runs) == 4, 60)

    events = [entry["event"] for entry in logs]
    assert (events.count("task_failed"), events.count("sweep_failed")) == (2, 1)


@pytest.mark.parametrize("when", ["startup", "tasks"])
async def test_a_mistake_that_a_feature_finds_stops_the_daemon_with_its_line(app, when):
    async def refuse():
        raise UserError("The token is wrong.")

    getattr(app, when).append(refuse)
    with pytest.raises(UserError, match="The token is wrong"):
        async with serving(app) as (_, stopped):
            await asyncio.wait([stopped])


@pytest.mark.parametrize("steps", [1, 3, 20])
async def test_a_server_that_is_cancelled_lets_go_of_its_socket(app, steps):
    with listen("127.0.0.1", 0) as listener:
        descriptor, task = listener.fileno(), asyncio.create_task(serve(app, listener))
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])

        assert not asyncio.get_running_loop().remove_reader(descriptor)


@pytest.mark.parametrize("declared", [True, False])
async def test_a_request_past_the_limit_is_refused(make_app, declared):
    async def chunks():
        for _ in range(MAX_BODY // 2**16 + 1):
            yield b" " * 2**16

    async with FakeTelegram() as telegram:
        app = make_app(env=telegram.settings | {"telegram_webhook_secret": "s"})
        telegram_feature.install(app)
        headers = {"X-Telegram-Bot-Api-Secret-Token": "s"}
        headers |= {"Content-Length": str(MAX_BODY + 2**16)} if declared else {}
        async with (
            serving(app) as (url, _),
            aiohttp.request(
                "POST", f"{url}/webhooks/telegram", data=chunks(), headers=headers
            ) as r,
        ):
            assert r.status == 413
