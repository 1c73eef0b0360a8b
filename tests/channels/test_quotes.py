"""A reply that quotes a message is read against that message, on both messengers."""

from datetime import timedelta

import pytest

from tests.channels.test_conversations import WISH, connect, idle, say, tap

__all__ = ["connect"]


async def quote(rig, received, text):
    if rig.name == "tg":
        rows = [[{"text": label, "callback_data": data}] for data, label in received.buttons]
        ours = rig.fake.message(rig.patient, text=received.text)
        ours["reply_markup"] = {"inline_keyboard": rows}
        rig.fake.write(rig.patient, text, reply_to_message=ours)
    else:
        await rig.fake.write(rig.patient, text, context={"from": "1", "id": received.id})
    return await rig.fake.reply(rig.patient)


@pytest.mark.parametrize("kind", [pytest.param("telegram", marks=pytest.mark.slow), "whatsapp"])
async def test_a_yes_to_the_reminder_does_not_cancel(connect, clock, kind):
    rig = await connect(kind)
    await tap(rig, await tap(rig, await say(rig, WISH), 0), 0)
    clock.advance(timedelta(hours=3))
    await rig.app.timers.fire(clock(), 10)
    reminder = await rig.fake.reply(rig.patient)
    assert "Shall I cancel" in (await tap(rig, reminder, 2)).text

    assert "We will see you" in (await quote(rig, reminder, "yes")).text

    read_back = await tap(rig, reminder, 2)
    await idle(rig)
    assert "is cancelled" in (await quote(rig, read_back, "yes")).text
