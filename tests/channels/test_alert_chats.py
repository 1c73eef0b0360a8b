import pytest

from bot import wiring
from bot.adapters.channels.telegram import alert_chats
from bot.adapters.channels.telegram.check import alert_faults
from bot.core.messages import Event
from bot.features.handoffs.alerts import send_alerts
from tests.fakes.messenger import until
from tests.fakes.telegram import FakeTelegram
from tests.running import running

CHATS = {"staff_chat": -100, "on_call_chat": 7}


@pytest.mark.parametrize(("part", "other"), [("on_call_chat", -100), ("staff_chat", 7)])
async def test_an_emergency_that_cannot_reach_one_goes_to_the_other(
    make_app, clock, monkeypatch, part, other
):
    monkeypatch.setattr(alert_chats, "LOOK_AGAIN_SECONDS", 0.05)
    async with FakeTelegram(clock) as telegram:
        app = make_app(env=telegram.settings, desk=CHATS)
        assert await alert_faults(app.settings, app.clinic.desk) == []
        telegram.strangers.add(CHATS[part])
        (fault,) = await alert_faults(app.settings, app.clinic.desk)
        assert f"desk.{part}" in fault

        async def passed_on(words):
            await send_alerts(app)
            return [m for m in telegram.sent[other] if words in m.text and "not reach" in m.text]

        async with running(app, (*wiring.CHANNELS, *wiring.FOR_STAFF)):
            text = "my father can't breathe"
            await app.inbox.put([Event(thread_id="tg:1", at=clock(), kind="text", text=text)])
            await until(lambda: passed_on("EMERGENCY"))
            assert "never pressed Start" in app.failing[part]
            if part == "on_call_chat":
                clock.advance(app.clinic.desk.on_call_every)
                await until(lambda: passed_on("still unanswered"))

            telegram.strangers.clear()
            await until(lambda: part not in app.failing)
