"""The SIP line, through a real Kamailio. The tests stand in for the conversation."""

import asyncio
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import pytest

from bot.adapters.phone import install as phone_line
from bot.adapters.phone.protocol import HungUp, Key, NotReached
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.tools.authoring.doctor import check_phone
from tests.fakes.messenger import until
from tests.phone.exchange import PATIENCE, PUBLIC_NUMBER, Kamailio, softphone

pytestmark = pytest.mark.phone
CALLER = "+447700900123"


@asynccontextmanager
async def line_of(app):
    """Gives a queue of the calls that it has answered."""
    calls = asyncio.Queue()

    async def answer(call):
        await call.answer()
        calls.put_nowait(call)
        await call.wait_ended()

    app.phone.answerer, app.phone.phrases, before = answer, tuple, len(app.tasks)
    phone_line.install(app)
    running = asyncio.create_task(app.tasks[before]())
    try:
        yield calls
    finally:
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def test_a_call_has_its_numbers_headers_and_keys_and_one_too_many_is_busy(
    exchange, make_app, clock
):
    env = exchange.settings | {"sip_server": f"{exchange.address};transport=tcp"}
    app = make_app(env=env, calls={"at_once": 1, "headers": ["X-Campaign-Id"]})
    async with line_of(app) as calls, softphone(exchange, CALLER) as first:
        await until(lambda: app.phone.line.free, PATIENCE)
        assert await first.dial() == ""
        call = await calls.get()
        assert (call.from_number, call.to_number) == (CALLER, PUBLIC_NUMBER)
        assert call.headers == {"X-Campaign-Id": "spring"}

        async with softphone(exchange, "+447700900124") as second:
            assert (await second.dial()).startswith("486")
        assert "calls.at_once is 1" in app.failing["phone_full"]
        assert await app.phone.line.dial(CALLER, 5) is NotReached.LINE_DOWN

        assert await call.transfer("999", PATIENCE) is False  # There is no such extension.
        for key in "1#":
            await first.press(key)
            assert await call.listen("en", PATIENCE) == Key(key)
        await first.hang_up()
        assert await call.listen("en", PATIENCE) == HungUp()
        clock.now += timedelta(minutes=11)
        await until(lambda: not app.failing, PATIENCE)


async def test_dialling_tells_each_outcome_apart_however_soon_it_comes(exchange, make_app):
    app = make_app(env=exchange.settings)
    async with line_of(app), softphone(exchange, CALLER) as patient:
        await until(lambda: app.phone.line.free, PATIENCE)
        dial = app.phone.line.dial
        for _ in range(20):
            assert await dial("+447700900999", PATIENCE) is NotReached.FAILED
        assert await dial("1@elsewhere>;x", PATIENCE) is NotReached.FAILED
        busy, _ = await asyncio.gather(dial(CALLER, PATIENCE), patient.refuse())
        assert busy is NotReached.BUSY
        call, _ = await asyncio.gather(dial("+44 7700 900123", PATIENCE), patient.pick_up())
        assert not call.ended
        await call.hang_up()
        assert await dial(CALLER, 0.2) is NotReached.NO_ANSWER
        assert app.phone.line.free == app.clinic.calls.at_once


async def test_it_registers_again_after_the_exchange_was_away(exchange, make_app, monkeypatch):
    from bot.adapters.phone import sip_line, sip_stack

    monkeypatch.setitem(sip_line.RETRY_SECONDS, UserError, 0.1)
    monkeypatch.setattr(sip_stack, "REGISTER_SECONDS", 2)
    exchange.stop()
    flaky = Kamailio(exchange.folder, expires=3)
    # Over UDP, SIP takes half a minute to give up on a refresh.
    app = make_app(env=flaky.settings | {"sip_server": f"{flaky.address};transport=tcp"})
    async with line_of(app):
        for _ in ("at the start", "later"):
            await until(lambda: "does not answer" in app.failing.get("phone", ""), PATIENCE)
            assert await app.phone.line.dial(CALLER, 5) is NotReached.LINE_DOWN
            async with flaky:
                await until(lambda: app.phone.line.free and not app.failing, PATIENCE)


@pytest.mark.parametrize(
    ("env", "speech", "cause"),
    [
        ({"sip_password": "wrong"}, {}, "refused the login (401). Check SIP_USER and SIP_PASSWORD"),
        ({"sip_listen": "127.0.0.1:{taken}"}, {}, "Check SIP_LISTEN"),
        ({}, {"voice": "./nowhere.onnx"}, "speech.voice ./nowhere.onnx cannot be used"),
        ({}, {"recogniser": "./tests"}, "speech.recogniser ./tests cannot be used"),
    ],
)
async def test_a_line_that_cannot_work_says_why(exchange, make_app, env, speech, cause):
    env = exchange.settings | {name: env[name].format(taken=exchange.port) for name in env}
    app = make_app(env=env, speech=speech)
    async with line_of(app):
        await until(lambda: "loading" not in app.failing.get("phone", "loading"), PATIENCE)
        assert cause in app.failing["phone"]
        assert not app.phone.line.free


async def test_the_doctor_tries_the_login_and_the_speech(exchange, make_setup):
    setup = make_setup()
    line, speech, note = await check_phone(setup, Settings(**exchange.settings))
    assert line == ("ok", f"{exchange.address} accepts the login 100")
    assert speech[0] == "ok"
    assert note == ("note", "No call is held in ru or vi: see speech.voice.")

    wrong = Settings(**exchange.settings | {"sip_password": "wrong"})
    line, speech = await check_phone(make_setup("derma-vi"), wrong)
    assert (line[0], "SIP_PASSWORD" in line[1]) == ("failed", True)
    assert speech == ("failed", 'There is no voice for "vi". Name one in speech.voice.')
