import asyncio
from datetime import timedelta

import httpx
import pytest
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families
from structlog.testing import capture_logs

from bot.adapters.channels.local import LocalChannel
from bot.core.errors import UserError
from bot.core.messages import Event
from bot.core.settings import Settings
from bot.runtime.web.server import web_app
from bot.storage.connection import open_db
from bot.storage.redis_check import redis_warnings
from bot.tools.ops import watch
from bot.tools.ops.install import install
from bot.tools.ops.watch import Watch
from tests.fakes.messenger import FakeMessenger
from tests.fakes.redis_servers import RedisServer

GROUP = -100


@pytest.fixture
def watched(make_app, monkeypatch):
    monkeypatch.setattr(watch, "LOW_DISK", 0)

    def make(clinic="demo", **env):
        app = make_app(clinic, env=env, desk={"staff_chat": GROUP})
        app.channels["tg"] = LocalChannel()
        return app, Watch(app)

    return make


async def alerts_after(minutes, clock, *daemons):
    for _ in range(minutes * 2 + 1):
        await asyncio.gather(*(watching.alert() for _, watching in daemons))
        clock.advance(timedelta(seconds=30))
    return [message.text for message in await daemons[0][0].outbox.waiting(f"tg:{GROUP}")]


async def test_staff_hear_once_of_a_failure_and_once_of_its_end(watched, clock):
    daemons = (app, _), _ = watched(), watched()
    app.failing["model"] = "a flicker"
    await alerts_after(0, clock, *daemons)
    app.failing.clear()
    assert await alerts_after(2, clock, *daemons) == []

    app.failing["crm"] = "It timed out"
    [alert] = await alerts_after(5, clock, *daemons)
    assert "the CRM. Cause: It timed out.\nThe bot cannot book" in alert

    await daemons[0][1].probe_crm()
    assert (await alerts_after(5, clock, *daemons))[1:] == ["✅ Back to normal: the CRM."]


async def test_a_filling_disk_is_told_in_the_clinics_language(
    watched, clock, monkeypatch, tmp_path
):
    daemon = watched("ent-ru", clinicbot_data=tmp_path, redis_url=None)
    monkeypatch.setattr(watch, "LOW_DISK", 2**70)

    [alert] = await alerts_after(2, clock, daemon)
    assert "место на диске" in alert


class Monitor(FakeMessenger):
    pings = 0

    async def answer(self, request):
        self.pings += request.path == "/ping/secret"
        return web.Response()


async def test_the_heartbeat_stops_while_patients_go_unanswered(watched, clock):
    app, watching = watched()
    async with Monitor() as monitor:

        async def pings():
            monitor.pings = 0
            await watching.heartbeat(f"{monitor.url}/ping/secret")
            return monitor.pings

        app.failing["model"] = "Patients can still book"
        assert await pings() == 1
        app.failing["tg"] = "No alert can go this way"
        assert await pings() == 0
        app.failing.clear()
        await app.inbox.put([Event(thread_id="a", at=clock(), kind="text", text="Hi")])
        assert await pings() == 1
        clock.advance(timedelta(minutes=6))
        assert await pings() == 0
        clock.advance(timedelta(minutes=-6))

    with capture_logs() as logs:
        await pings()
    assert logs[0]["event"] == "heartbeat_failed"
    assert "secret" not in str(logs)


async def test_a_heartbeat_url_without_a_scheme_is_named(make_app):
    with pytest.raises(UserError, match="CLINICBOT_HEARTBEAT_URL must begin"):
        install(make_app(env={"clinicbot_heartbeat_url": "127.0.0.1/ping"}))


async def scrape(app, token=None):
    headers = {} if token is None else {"Authorization": f"Bearer {token}".encode()}
    async with httpx.AsyncClient(transport=httpx.ASGITransport(web_app(app))) as client:
        return await client.get("http://127.0.0.1/metrics", headers=headers)


async def test_metrics_need_the_token_and_name_nobody(make_app, say):
    closed, app = make_app(), make_app(env={"clinicbot_metrics_token": "right"})
    install(closed), install(app)
    await say(app, "I'm Ann Bell. Book a check-up with Dr Lee on Friday at 10:00", "yes")
    app.failing["crm"] = "down"

    assert (await scrape(closed)).status_code == 404
    assert {(await scrape(app, t)).status_code for t in (None, "", "wrong", "пароль")} == {401}
    text = (await scrape(app, "right")).text
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    values = {(s.name.removeprefix("clinicbot_"), *s.labels.values()): s.value for s in samples}
    assert values["facts_total", "booking.created"] == 1
    assert (values["failing", "crm"], values["failing", "model"]) == (1, 0)
    assert values["timers",] == await app.db.redis.zcard(app.db.key("timers")) > 0
    assert "Ann" not in text


@pytest.mark.parametrize(
    ("lines", "causes"),
    [
        (["appendonly yes", "maxmemory 100mb"], []),
        (["appendonly yes", "maxmemory 100mb", "maxmemory-policy volatile-lru"], ["may evict"]),
        (['rename-command CONFIG ""'], ["no append-only file"]),
        (['rename-command INFO ""'], ["Check by hand"]),
    ],
)
async def test_an_unsafe_redis_is_warned_of(tmp_path, lines, causes):
    async with (
        RedisServer(tmp_path, *lines) as server,
        open_db(Settings(redis_url=server.url), "demo") as db,
    ):
        warnings = await redis_warnings(db)
    assert all(cause in warning for cause, warning in zip(causes, warnings, strict=True))
