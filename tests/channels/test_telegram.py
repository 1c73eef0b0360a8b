import asyncio
import subprocess
import sys
import time
from datetime import timedelta
from itertools import count

import aiohttp
import pytest
from redis.exceptions import ConnectionError as RedisDownError

from bot.adapters.channels.protocol import RetryLaterError
from bot.adapters.channels.telegram import channel, polling, startup
from bot.adapters.channels.telegram.check import check
from bot.adapters.channels.telegram.updates import ALLOWED_UPDATES
from bot.core.errors import UserError
from bot.core.messages import Button, Message
from bot.storage.leases import LEASE_MS
from tests.channels.rig import WEBHOOK, TelegramRig, installed, serving, telegram_rig
from tests.fakes.messenger import until
from tests.fakes.telegram import TOKEN, USERNAME, FakeTelegram


@pytest.fixture
async def rig(db, clock):
    async with telegram_rig(db, clock) as rig:
        await rig.greet()
        yield rig


@pytest.fixture
async def fake(clock):
    async with FakeTelegram(clock) as fake:
        yield fake


def break_inbox(app, monkeypatch):
    """Gives the list of the attempts to store."""
    attempts = []

    async def put(events):
        attempts.append(events)
        raise RedisDownError

    monkeypatch.setattr(app.inbox, "put", put)
    return attempts


async def test_nothing_is_acknowledged_until_it_is_stored(rig, monkeypatch):
    attempts = break_inbox(rig.app, monkeypatch)
    update = rig.fake.write(7, "Do not lose me")
    await until(lambda: len(attempts) >= 2)
    assert update in rig.fake.updates

    monkeypatch.undo()
    await until(lambda: not rig.fake.updates)
    assert [event.text for event in await rig.events()] == ["Do not lose me"]


async def test_one_odd_update_holds_up_nobody(rig):
    rig.fake.push(message={"chat": None})
    rig.fake.push(telepathy={"thought": "new"})
    rig.fake.write(8, poll={"of a new shape": []})
    rig.fake.write(7, "Still here")
    await until(lambda: not rig.fake.updates)

    events = {(event.thread_id, event.kind) for event in await rig.events()}
    assert events == {("tg:8", "attachment"), ("tg:7", "text")}
    assert all(c["allowed_updates"] == ALLOWED_UPDATES for c in rig.fake.called("getUpdates"))


async def test_update_ids_may_restart_lower(db, clock, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 1)
    async with telegram_rig(db, clock) as rig:
        await rig.greet()
        await until(lambda: not rig.fake.updates)
        await until(lambda: "offset" not in rig.fake.called("getUpdates")[-1])
        rig.fake.update_ids = count(12)
        rig.fake.write(7, "A week later")

        assert [event.text for event in await rig.events(1)] == ["A week later"]


async def test_a_tap_is_answered_and_counts_even_if_that_is_refused(rig):
    await rig.send(buttons=(Button(id="y", label="Yes"),))
    rig.fake.tap(7, rig.received[0], 0)
    rig.fake.push(callback_query={"id": "too old", "from": rig.fake.user(7), "data": "unknown"})

    assert [event.text for event in await rig.events(2)] == ["y", "unknown"]
    await until(lambda: len(rig.fake.called("answerCallbackQuery")) == 2)


async def test_a_leftover_webhook_is_removed_and_its_updates_kept(db, clock, fake):
    fake.webhook = {"url": "https://old.example"}
    fake.write(7, "Waiting")
    app = installed(db, clock, "telegram", **fake.settings)
    async with serving(app) as url:
        assert [event.text for event in await TelegramRig(app, fake, url).events(1)] == ["Waiting"]


async def test_a_strangers_poller_is_named(rig):
    async def intrude():
        url = f"{rig.fake.url}/bot{TOKEN}/getUpdates"
        async with aiohttp.request("POST", url, json={"timeout": 0}):
            return rig.app.failing.get("tg")

    assert await until(intrude) == polling.SECOND_POLLER
    await rig.greet()
    await until(lambda: not rig.app.failing)


async def test_one_daemon_polls_and_another_takes_over_when_it_stops(db, clock, fake):
    first, second = (installed(db, clock, "telegram", **fake.settings) for _ in range(2))
    async with asyncio.TaskGroup() as group:
        done = asyncio.Event()

        async def stand_by():
            async with serving(second):
                await done.wait()

        async with serving(first):
            rig = TelegramRig(first, fake, "")
            await rig.greet()
            group.create_task(stand_by())
            await until(lambda: len(fake.called("getMe")) == 2)
            await rig.greet()
            assert fake.conflicts == 0
        await rig.greet()
        done.set()


async def test_a_dead_poller_is_replaced_once_its_lease_ends(db, clock, monkeypatch):
    assert LEASE_MS / 1000 + polling.LEASE_CHECK_SECONDS < 10
    monkeypatch.setattr(polling, "LEASE_CHECK_SECONDS", 0.02)
    async with telegram_rig(db, clock) as rig:
        await rig.greet()
        lease = db.key("lease", "telegram:7001")
        assert 0 < await db.redis.pttl(lease) <= LEASE_MS

        await db.redis.set(lease, "a daemon that took over while this one was frozen")
        await until(lambda: not rig.fake.polled)
        update = rig.fake.write(7, "Anybody there?")
        await asyncio.sleep(0.1)
        assert (update in rig.fake.updates, await rig.events()) == (True, [])

        await db.redis.pexpire(lease, 1)
        assert [event.text for event in await rig.events(1)] == ["Anybody there?"]


async def test_the_webhook_wants_its_secret_and_says_200_only_once_stored(db, clock, monkeypatch):
    async with telegram_rig(db, clock, **WEBHOOK) as rig:
        fake, update = rig.fake, rig.fake.write(7, "Hello")
        assert fake.webhook == {
            "url": "https://clinic.example/webhooks/telegram",
            "secret_token": "s3cret",
            "allowed_updates": ALLOWED_UPDATES,
        }
        assert [await fake.post(rig.url, update, s) for s in ("", "wrong", "é")] == [403] * 3
        assert [await fake.post(rig.url, odd) for odd in ([], None, {"message": 1})] == [200] * 3
        break_inbox(rig.app, monkeypatch)
        assert await fake.post(rig.url, update) == 503
        assert not await rig.events()
        assert not fake.called("getUpdates")


async def test_asking_for_a_number_keeps_the_other_buttons(rig):
    await rig.send("Your number?", share_phone="Share", buttons=(Button(id="n", label="No"),))
    question, request = rig.received

    assert question.labels == ["No"]
    keyboard = request.request["reply_markup"]["keyboard"]
    assert keyboard == [[{"text": "Share", "request_contact": True}]]


async def test_retry_after_is_waited_out(rig):
    rig.fake.fail(429, retry_after=1)
    began = time.monotonic()
    await rig.send()

    assert rig.received[0].at - began >= 1


async def test_a_crowd_is_answered_within_the_limits(db, clock):
    async with telegram_rig(db, clock, paced=True) as rig:
        began = time.monotonic()
        for chat in [1] * 4 + list(range(2, 45)):
            await rig.app.outbox.put(f"tg:{chat}", Message(text="Hi"))
        await until(lambda: sum(map(len, rig.fake.sent.values())) == 47)

        assert rig.fake.sent[1][3].at - began >= 0.99
        assert sorted(got[0].at for got in rig.fake.sent.values())[-1] - began >= 40 / 30


async def test_a_group_is_followed_to_its_new_id_and_paced(db, clock, monkeypatch):
    assert 60_000 / channel.GROUP_GAP_MS <= 20
    monkeypatch.setattr(channel, "GROUP_GAP_MS", 200)
    async with telegram_rig(db, clock, paced=True) as rig:
        rig.fake.migrated[-5], began = -1005, time.monotonic()
        for text in ("one", "two"):
            await rig.channel.send("tg:-5", Message(text=text))

        assert [call["chat_id"] for call in rig.fake.called("sendMessage")] == [-5, -1005, -1005]
        assert rig.fake.sent[-1005][1].at - began >= 0.19


async def test_a_message_past_its_time_is_not_sent(rig, clock):
    message = await rig.send(expires=clock() - timedelta(seconds=1))

    assert (rig.texts, await rig.fate(message)) == ([], "expired")


async def test_a_proxys_page_is_no_verdict(rig):
    rig.fake.down = True
    with pytest.raises(RetryLaterError, match="502"):
        await rig.channel.send("tg:7", Message(text="Hi"))


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"telegram_token": "7001:revoked"}, "does not accept TELEGRAM_TOKEN.*BotFather"),
        ({"telegram_token": "paste here"}, "TELEGRAM_TOKEN is not.*BotFather"),
        ({"telegram_api_url": "127.0.0.1"}, "TELEGRAM_API_URL must begin"),
        ({"telegram_webhook_secret": "with spaces"}, "TELEGRAM_WEBHOOK_SECRET may hold"),
        (WEBHOOK | {"clinicbot_public_url": "http://clinic.example"}, "CLINICBOT_PUBLIC_URL"),
        (WEBHOOK | {"clinicbot_public_url": "https://clinic.example:8000"}, "only on ports"),
    ],
)
async def test_a_wrong_setting_stops_the_start_with_one_line(db, clock, fake, settings, named):
    settings = fake.settings | settings
    with pytest.raises(UserError, match=named) as error:
        async with serving(installed(db, clock, "telegram", **settings)):
            pass

    assert "\n" not in str(error.value)
    assert settings["telegram_token"] not in str(error.value)


async def test_an_outage_at_the_start_is_waited_out(db, clock, fake, monkeypatch):
    monkeypatch.setattr(startup, "RETRY_SECONDS", 0.02)
    fake.down, app = True, installed(db, clock, "telegram", **fake.settings | WEBHOOK)
    async with serving(app):
        assert "502" in app.failing["tg"]
        fake.down = False
        await until(lambda: not app.failing)

    assert fake.webhook
    assert await db.redis.get(db.key("telegram", "username")) == USERNAME


async def test_the_check_reports_without_disturbing_the_poller(db, clock):
    async with telegram_rig(db, clock) as rig:
        assert f"@{USERNAME}, by long polling" in await check(rig.app.settings)
        assert rig.fake.conflicts == 0
        rig.fake.token = "7001:another"
        with pytest.raises(UserError, match="BotFather"):
            await check(rig.app.settings)


def test_only_the_models_in_use_are_built_and_pydantic_is_left_as_it_was():
    check = """
from pydantic import BaseModel
before = vars(BaseModel)["model_rebuild"]
from bot.adapters.channels.telegram.library import methods, types
assert vars(BaseModel)["model_rebuild"] is before
assert methods.SendMessage.__pydantic_complete__ and not types.Update.__pydantic_complete__
"""

    subprocess.run([sys.executable, "-c", check], check=True)
