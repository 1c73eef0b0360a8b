"""The 24-hour window, receipts, and refusals that come at once or later."""

from datetime import timedelta

import pytest

from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.adapters.channels.whatsapp import attempts, channel, held, receipts, thread_for_phone
from bot.adapters.channels.whatsapp.graph import Remedy
from bot.core.messages import Button, Message, Template
from bot.dialogue.engine.state import Thread
from bot.runtime.pipeline.sending import send
from bot.storage.db import Batch
from bot.storage.outbox import Sending
from tests.channels.rig import whatsapp_rig
from tests.fakes.messenger import until

DAY = timedelta(hours=24)
REMINDER = {
    "purpose": "reminder",
    "template": Template(name="reminder", language="en", parameters=tuple("abcdef")),
}


@pytest.fixture
async def rig(db, clock):
    async with whatsapp_rig(db, clock) as rig:
        await rig.greet()
        yield rig


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(receipts, "RETRY_SECONDS", 0.01)
    for remedy in (Remedy.SLOW_DOWN, Remedy.SLOW_DOWN_CHAT):
        monkeypatch.setitem(channel.PAUSE_SECONDS, remedy, 0.01)


def templates(rig):
    return [received.template for received in rig.received]


async def refuse_last(rig, code):
    await rig.fake.status(rig.patient, rig.received[-1], "failed", code)
    await rig.settle()


async def test_the_window_counts_from_the_messages_own_time(rig, clock):
    clock.advance(DAY - timedelta(minutes=5))
    await rig.send(**REMINDER)
    clock.advance(2 * DAY)
    await rig.fake.write(rig.patient, "Delivered late", at=clock() - DAY - timedelta(hours=1))
    await rig.send(**REMINDER)
    await rig.write("Now")
    await rig.fake.write(rig.patient, "Delivered later still", at=clock() - 2 * DAY)
    await rig.send(**REMINDER)

    assert templates(rig) == [None, "visit_reminder", None]


async def test_other_messages_wait_behind_one_template_and_then_go_whole(rig, clock):
    clock.advance(2 * DAY)
    first = await rig.send("From the desk", purpose="staff")
    await rig.send("Is this right?", buttons=(Button(id="y", label="Yes"),), turn=2)
    assert (templates(rig), await rig.fate(first)) == (["message_waiting"], "held")

    await rig.tap(rig.received[0], 0)
    await rig.settle()
    assert rig.texts[1:] == ["From the desk", "Is this right?"]
    assert (rig.received[-1].labels, await rig.fate(first)) == (["Yes"], None)
    assert (await rig.events(), await rig.app.timers.next_due()) == ([], None)


async def test_a_yes_to_the_template_has_not_seen_the_read_back(rig, clock):
    clock.advance(2 * DAY)
    await rig.send("Is this right?", turn=5)
    await rig.write("yes")
    await rig.settle()
    await rig.write("yes")

    assert [event.saw for event in await rig.events()] == [4, 5]


async def test_staff_hear_of_a_message_that_stays_unopened(rig, clock):
    clock.advance(2 * DAY)
    await rig.send("Your visit is cancelled", purpose="notice")
    clock.advance(DAY - timedelta(hours=1))
    await rig.send("Please call us", purpose="staff")
    clock.advance(timedelta(hours=1))
    await rig.app.timers.fire(clock(), 10)

    assert [event.text for event in await rig.events()] == ["undelivered"]


async def test_only_so_many_messages_wait(rig, clock):
    clock.advance(2 * DAY)
    for number in range(held.MAX_HELD):
        await rig.channel.send(rig.thread_id, Message(text=str(number)))

    with pytest.raises(UndeliverableError, match="not opened"):
        await rig.channel.send(rig.thread_id, Message(text="One more"))


@pytest.mark.parametrize(("opted_out", "after"), [(True, []), (False, ["Time for a check"])])
async def test_an_invitation_to_a_stranger_waits_to_hear_their_answer(rig, opted_out, after):
    rig.patient = "447700900555"
    rig.thread_id = await thread_for_phone(rig.app.db, "+447700900555")
    await rig.send("Time for a check", purpose="outreach")
    await rig.write("STOP" if opted_out else "What is it?")

    batch, thread = Batch(), Thread(thread_id=rig.thread_id, language="en", opted_out=opted_out)
    rig.app.threads.save(batch, thread, "", DAY)
    await rig.app.db.apply(batch)
    await rig.take()
    await rig.settle()
    assert (templates(rig)[0], rig.texts[1:]) == ("invitation_waiting", after)


async def test_a_window_that_meta_finds_closed_means_a_template(rig):
    rig.fake.fail(131047)
    await rig.send(**REMINDER)
    assert templates(rig) == ["visit_reminder"]


async def test_the_same_if_meta_says_so_later(rig):
    await rig.send(**REMINDER)
    await refuse_last(rig, 131047)

    assert (templates(rig), await rig.events()) == ([None, "visit_reminder"], [])


async def test_receipts_in_any_order_only_mark_the_message(rig):
    message, fates = await rig.send(), []
    for status in ("sent", "delivered", "read", "delivered", "failed"):
        await rig.fake.status(rig.patient, rig.received[0], status)
        fates.append(await rig.fate(message))
    await rig.fake.status(rig.patient, rig.received[0], "failed", biz_opaque_callback_data="crm-7")

    assert fates == [None, "delivered", "read", "read", "read"]
    assert not await rig.events()


@pytest.mark.parametrize(
    ("codes", "waits", "failing"),
    [
        ((130429, 4, 80007), "everyone", []),
        ((131056, 131000, 131016), "this chat", []),
        ((131026, 131049, 131050, 99999), None, []),
        ((132000, 132001, 132015), None, ["wa_templates"]),
        ((131042, 131048, 131064, 131037, 131030), None, ["wa_account"]),
        ((190, 368, 131031, 200), "everyone", ["wa"]),
    ],
)
async def test_each_refusal_has_its_remedy(rig, codes, waits, failing):
    for code in codes:
        rig.app.failing.clear()
        rig.fake.fail(code)
        with pytest.raises(RetryLaterError if waits else UndeliverableError) as error:
            await rig.channel.send(rig.thread_id, Message(text="Hi"))

        assert str(code) in str(error.value)
        assert getattr(error.value, "everyone", False) == (waits == "everyone")
        assert list(rig.app.failing) == failing


@pytest.mark.parametrize("code", [131026, 131042])
async def test_a_later_failure_reaches_staff_once(rig, code):
    message = await rig.send()
    await refuse_last(rig, code)
    (event,) = await rig.events()

    assert (event.text, len(rig.received)) == ("undelivered", 1)
    assert str(code) in await rig.fate(message)


@pytest.mark.parametrize("code", [131000, 131056, 130429])
async def test_a_later_passing_failure_is_sent_again_three_times(rig, short_pauses, code):
    await rig.send()
    for _ in range(3):
        await refuse_last(rig, code)
    assert (rig.texts, await rig.events()) == (["Hi"] * 4, [])

    await refuse_last(rig, code)
    assert (len(rig.texts), [event.text for event in await rig.events()]) == (4, ["undelivered"])


async def test_a_read_back_that_failed_later_was_not_seen(rig):
    await rig.send("Is this right?", turn=5)
    await refuse_last(rig, 131026)
    await rig.write("yes")

    assert (await rig.events())[-1].saw == 4


async def test_a_held_message_whose_template_failed_is_announced_again(rig, clock, short_pauses):
    clock.advance(2 * DAY)
    await rig.send("From the desk", purpose="staff")
    await refuse_last(rig, 131000)
    await rig.write("Yes?")
    await rig.settle()

    assert templates(rig) == ["message_waiting", "message_waiting", None]


async def test_a_burst_to_one_patient_stays_within_metas_allowance(rig):
    for number in range(50):
        await rig.queue(str(number))
    await until(lambda: len(rig.texts) >= 30)
    due = await rig.app.db.redis.hget(rig.app.db.key("thread", rig.thread_id), "send_at")
    seconds, _ = await rig.app.db.redis.time()

    assert rig.texts[:30] == [str(number) for number in range(30)]
    assert int(due) / 1000 - seconds > 120
    assert rig.fake.throttled == 0


async def test_typing_marks_the_last_message_read(rig):
    message = await rig.fake.write(rig.patient, "Hello?")
    await rig.channel.typing(rig.thread_id)

    assert rig.fake.typing == [message["id"]]


@pytest.mark.parametrize("code", [131042, 131048, 131064, 132015, 368, 131031])
async def test_a_later_refusal_alerts_and_holds_back_no_other_message(rig, code):
    await rig.send()
    await refuse_last(rig, code)
    assert str(code) in "".join(rig.app.failing.values())

    await rig.channel.send(rig.thread_id, Message(text="Next"))
    assert rig.texts[-1] == "Next"


async def test_an_emergency_does_not_wait_out_a_pause(rig):
    batch = Batch()
    attempts.pause(rig.app.db, batch, attempts.EVERYONE, 60)
    await rig.app.db.apply(batch)

    await rig.channel.send(rig.thread_id, Message(text="Call 999", purpose="emergency"))
    assert rig.texts == ["Call 999"]


async def test_only_a_delivered_template_shows_that_the_account_is_mended(rig, clock):
    rig.fake.fail(131042)
    for later, failing in ((0, ["wa_account"]), (0, ["wa_account"]), (2, [])):
        clock.advance(later * DAY)
        await rig.send(**REMINDER)
        for received in rig.received[-1:]:
            await rig.fake.status(rig.patient, received, "delivered")
        assert list(rig.app.failing) == failing


async def test_a_receipt_ends_the_repeats_of_a_send_whose_answer_was_lost(rig):
    message = Message(text="Booked", turn=1)
    rig.fake.answers_lost = 1
    with pytest.raises(RetryLaterError):
        await rig.channel.send(rig.thread_id, message)
    await rig.fake.status(rig.patient, rig.received[0], "delivered")

    await send(rig.app, Sending("", rig.thread_id, "", 1, f"1|{message.model_dump_json()}"))
    assert rig.texts == ["Booked"]
