from datetime import UTC, datetime, timedelta

import pytest

from bot.adapters.crm.protocol import CrmDownError
from bot.core.messages import Event, new_id, signal
from bot.dialogue.engine.state import STAFF, Thread
from bot.dialogue.engine.turn import Trace, Turn
from bot.features.handoffs import actions as handoffs
from bot.features.stats import dropouts, questions
from bot.features.stats.figures import figures
from bot.features.stats.install import install, observe
from bot.runtime.pipeline.drain import drain
from bot.storage.db import Batch

UNKNOWN = "Do you have a swimming pool?"


@pytest.fixture
async def anna(app, desk_client):
    install(app)
    return await desk_client(app, "Anna", "receptionist")


async def say(app, thread, *texts):
    for text in texts:
        await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])
        await drain(app)


def wish(hour):
    return f"I'm Mary Stone, book a check-up with Dr Lee on Friday at {hour}:00"


async def test_bookings_are_counted_by_day_by_whom_and_after_hours(app, anna, clock):
    await say(app, "a", wish(10), "yes", "move it to Friday at 16:00", "yes")
    await say(app, "b", "hello")
    form = {"name": "Tom", "service": "check_up", "doctor": "patel", "day": "2027-01-15"}
    await anna.post(
        "/desk/diary/book", data=form | {"key": new_id(), "time": "09:00", "thread": "b"}
    )
    clock.now = datetime(2027, 1, 14, 6, tzinfo=UTC)
    await say(app, "c", "I want to talk to a person", wish(11), "yes")

    assert len(await app.diary.find(thread_id="a")) == 2
    names = ("booked:alone", "booked:helped", "booked:staff", "after_hours")
    days = list((await figures(app, 7)).days.values())[-2:]
    assert [[day[name] for name in names] for day in days] == [[1, 0, 1, 0], [0, 1, 0, 1]]


async def test_who_falls_silent_is_counted_once_at_the_step_where_they_stood(app, anna, clock):
    await say(app, "a", "book a check-up")
    await say(app, "b", wish(10))
    await say(app, "c", wish(11), "yes")
    await say(app, "d", "book a check-up", "never mind")
    await dropouts.count_silent(app)
    assert (await figures(app, 7)).funnels[0].dropped == []

    clock.advance(timedelta(hours=1))
    await dropouts.count_silent(app)
    await say(app, "a", "never mind")
    clock.advance(timedelta(hours=1))
    await dropouts.count_silent(app)
    [funnel] = (await figures(app, 7)).funnels
    assert funnel == ("quick", 4, 1, [("offer_time", 2), ("confirm", 1)])


async def test_a_wait_ends_at_the_first_claim(app, anna, clock):
    for thread in "abc":
        await say(app, thread, "I want to talk to a person")
    for thread, minutes in (("a", 2), ("b", 4)):
        clock.advance(timedelta(minutes=minutes))
        await handoffs.claim(app, thread, await app.threads.owner(thread), "Anna")
        await drain(app)
    clock.advance(timedelta(minutes=30))
    await handoffs.claim(app, "a", STAFF + "Anna", "Boris")
    await drain(app)

    shown = await figures(app, 7)
    assert shown.reasons == [("asked_for_person", 3, timedelta(minutes=4))]
    assert shown.longest_wait == timedelta(minutes=6)


async def test_unanswered_questions_are_grouped_erased_dismissed_and_expired(app, anna, clock):
    await say(app, "a", UNKNOWN, "How much is a check-up?")
    await say(app, "b", UNKNOWN.replace(" a ", "  a ").replace("?", "??"))
    await say(app, "c", "Does the clinic have a <b>sauna</b>?")

    async def listed():
        return [question.times for question in await questions.unanswered(app)]

    assert await listed() == [2, 1]
    assert "&lt;b&gt;sauna" in (await anna.get("/desk/overview")).text
    await questions.forget(app, "b")
    assert await listed() == [1, 1]
    await anna.post("/desk/overview/dismiss", data={"question": UNKNOWN})
    assert await listed() == [1]
    clock.advance(app.clinic.privacy.keep_transcripts)
    await questions.forget_old(app)
    assert await listed() == []


async def test_no_shows_come_from_the_diary_and_the_rest_outlives_its_outage(app, anna, clock):
    for thread, hour, mark in (("a", 9, "arrived"), ("b", 10, "no_show"), ("c", 11, None)):
        await say(app, thread, wish(hour), "yes")
        [visit] = await app.diary.find(thread_id=thread)
        await app.diary.annotate(visit.booking_id, attendance=mark)
    clock.advance(timedelta(days=3))
    for days in (7, 30, 90):
        assert "<strong>50%</strong>" in (await anna.get(f"/desk/overview?days={days}")).text

    async def down(*_):
        raise CrmDownError

    app.diary.between = down
    page = await anna.get("/desk/overview")
    assert "diary is not answering" in page.text
    assert "3 made in the chat" in page.text


async def test_a_turn_that_only_chats_costs_nothing_and_a_models_use_is_priced(
    make_app, desk_client
):
    app = make_app(model={"prices": {"input": 500, "output": 2500}})

    def commands(**trace):
        thread, batch = Thread(thread_id="a", language="en"), Batch()
        turn = Turn(app.setup.script, thread, app.clock(), signal("a", "x", app.clock()))
        turn.trace = Trace(**trace)
        observe(app.db, turn, batch)
        return batch

    assert commands().commands == []
    for _ in range(2):
        await app.db.apply(commands(model_calls=2, tokens_in=900, tokens_out=40))
    total = (await figures(app, 7)).total
    assert (total["model_calls"], total["tokens_in"], total["tokens_out"]) == (4, 1800, 80)
    assert "<strong>£1.10</strong>" in (await (await desk_client(app)).get("/desk/overview")).text
