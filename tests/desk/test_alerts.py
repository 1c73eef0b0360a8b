import asyncio
from datetime import timedelta

import pytest

from bot.adapters.channels.local import LocalChannel
from bot.adapters.channels.telegram import NAME
from bot.core.messages import Event, Message, Sender
from bot.features.handoffs.actions import give_back_forgotten
from bot.features.handoffs.alerts import send_alerts
from bot.runtime.pipeline.drain import drain

PERSON, EMERGENCY = "I want to talk to a person", "my father can't breathe"
GROUP, ON_CALL = -100, 7


@pytest.fixture
def app(make_app):
    app = make_app(desk={"staff_chat": GROUP, "on_call_chat": ON_CALL})
    app.channels[NAME] = LocalChannel()
    return app


@pytest.fixture(autouse=True)
async def anna(app, desk_client):
    return await desk_client(app)


async def say(app, text, thread="a"):
    sender = Sender(name="Mary Stone")
    event = Event(thread_id=thread, at=app.clock(), kind="text", text=text, sender=sender)
    await app.inbox.put([event])
    await drain(app)


async def after(app, minutes=0):
    """What the group and the person on call get then, with two daemons looking."""
    app.clock.advance(timedelta(minutes=minutes))
    await asyncio.gather(send_alerts(app), send_alerts(app))
    await drain(app)
    sent = app.channels[NAME].sent
    return [[m.text for m in sent.pop(f"{NAME}:{chat}", [])] for chat in (GROUP, ON_CALL)]


async def test_the_group_gets_a_link_and_one_more_alert_if_nobody_claims(app):
    link = f"{app.settings.base_url}/desk/inbox/a"
    await say(app, PERSON)
    assert await after(app) == [[f"A patient is waiting for a person.\n{link}"], []]

    await say(app, PERSON)
    assert await after(app, 9) == [[], []]
    again = f"A patient has waited 10 min, and nobody has claimed the chat.\n{link}"
    assert await after(app, 1) == [[again], []]
    assert await after(app, 60) == [[], []]


async def test_an_old_request_that_nobody_closed_does_not_hide_a_new_one(app):
    await say(app, PERSON)
    for minutes in (0, 10, 24 * 60):
        await after(app, minutes)
    await give_back_forgotten(app)

    await say(app, PERSON)
    assert [len(texts) for texts in await after(app)] == [1, 0]


async def test_an_emergency_alerts_the_person_on_call_until_it_is_claimed(app, anna):
    await say(app, PERSON)
    await after(app)
    await say(app, EMERGENCY)

    group, on_call = await after(app)
    assert group == on_call
    assert group[0].startswith("EMERGENCY")
    assert not {"Mary", "father", "breathe"} & set(group[0].split())
    for _ in range(3):
        assert [len(texts) for texts in await after(app, 3)] == [0, 1]

    await anna.post("/desk/inbox/a/claim")
    assert await after(app, 3) == [[], []]
    await anna.post("/desk/inbox/a/give_back")
    assert [len(texts) for texts in await after(app)] == [1, 1]


async def test_an_emergency_in_a_claimed_thread_alerts_until_staff_answer(app, anna):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    await say(app, EMERGENCY)
    assert [len(texts) for texts in await after(app)] == [1, 1]

    await anna.post("/desk/inbox/a/reply", data={"text": "Call 999 now."})
    await drain(app)
    assert await after(app, 3) == [[], []]


async def test_a_request_that_was_claimed_and_forgotten_is_announced_again(app, anna):
    await say(app, PERSON)
    await anna.post("/desk/inbox/a/claim")
    await drain(app)
    assert await after(app, 120) == [[], []]

    await give_back_forgotten(app)
    assert [len(texts) for texts in await after(app)] == [1, 0]


async def test_a_rush_is_one_line(app):
    for thread in "abcde":
        await say(app, PERSON, thread)
    (text,), _ = await after(app)
    assert text.startswith("5 patients are waiting")


async def test_an_emergency_passes_the_routine_alerts_that_wait_for_the_group(app):
    await say(app, "my father can't breathe")
    for text in "123":
        await app.outbox.put(f"{NAME}:{GROUP}", Message(text=text, purpose="staff"))

    group, _ = await after(app)

    assert ["EMERGENCY" in text for text in group] == [False, True, False, False]
