"""What every messenger promises. Each update arrives twice, and each fake enforces its limits."""

from datetime import timedelta
from functools import partial

import pytest
from structlog.testing import capture_logs

from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.core.messages import Attachment, Button, Document, Message, Template
from tests.channels.rig import WEBHOOK, telegram_rig, whatsapp_rig

RIGS = {
    "telegram": telegram_rig,
    "telegram_webhook": partial(telegram_rig, **WEBHOOK),
    "whatsapp": whatsapp_rig,
    "whatsapp_no_phone": partial(whatsapp_rig, patient="GB.1349120865530274"),
}
both = pytest.mark.parametrize("rig", ["telegram", "whatsapp"], indirect=True)
every_way_in = pytest.mark.parametrize("rig", RIGS, indirect=True)


@pytest.fixture
async def rig(request, db, clock):
    async with RIGS[request.param](db, clock) as rig:
        await rig.greet()
        yield rig


def buttons(labels):
    return tuple(Button(id=f"{n:02}".ljust(64, "x"), label=text) for n, text in enumerate(labels))


@every_way_in
async def test_messages_are_stored_once_and_in_order(rig, clock):
    texts = ["Здравствуйте", "cho em đặt lịch 👍", "<b>*x*</b>", "yes", "yes", "last"]
    for text in texts:
        await rig.write(text)
    events = await rig.events(len(texts))

    assert [event.text for event in events] == texts
    assert {(e.thread_id, e.kind, e.at, e.sender.name) for e in events} == {
        (rig.thread_id, "text", clock(), "Sasha Quill")
    }


@every_way_in
async def test_every_button_comes_back_as_its_id(rig):
    times = [f"Thu 14 Jan, {hour}:00 · Dr Hannah Lee" for hour in range(10, 21)]
    for labels in (["Yes", "No"], [*times[:3], "Other times"], times):
        before, offered = len(rig.received), buttons(labels)
        await rig.send("Which?", buttons=offered)
        shown = rig.received[before:]
        await rig.tap(shown[-1], -1)
        (tap,) = await rig.take()

        assert [b for part in shown for b in part.buttons] == [(b.id, b.label) for b in offered]
        assert (tap.thread_id, tap.kind, tap.text, tap.saw) == (
            rig.thread_id,
            "tap",
            offered[-1].id,
            1,
        )


@both
async def test_text_goes_as_it_was_written(rig):
    await rig.send(text := "<b>Anna_*[x](y)`{{1}}\nВторая строка 👍")

    assert rig.texts == [text]


@both
async def test_a_long_message_arrives_whole_though_one_part_fails(rig):
    words = [f"{n}😀" for n in range(2000)]
    rig.fake.fail(0)
    rig.fail_for_now()
    await rig.send(" ".join(words), buttons=buttons(["Yes"]))

    assert " ".join(rig.texts).split() == words
    assert [bool(part.buttons) for part in rig.received][-2:] == [False, True]


@both
async def test_a_failed_send_is_not_overtaken(rig):
    rig.fail_for_now()
    await rig.queue("first")
    await rig.send("second")

    assert rig.texts == ["first", "second"]


@both
async def test_what_cannot_be_delivered_goes_to_staff_and_blocks_nothing(rig):
    rig.fail_for_good()
    lost = await rig.queue("first")
    await rig.send("second")
    (event,) = await rig.events(1)

    assert rig.texts == ["second"]
    assert (event.kind, event.text) == ("signal", "undelivered")
    assert await rig.fate(lost) == f"failed: {event.data['cause']}"


@both
@pytest.mark.parametrize("labels", [(), ("Move", "Cancel")])
async def test_a_calendar_file_arrives_with_its_text(rig, labels):
    file = Document(name="visit.ics", mime="text/calendar", content="SUMMARY:Приём\r\n")
    await rig.send("Your visit", document=file, buttons=buttons(labels))

    assert rig.received[0].document == ("visit.ics", file.content.encode())
    assert ("".join(rig.texts), *rig.received[-1].labels) == ("Your visit", *labels)


@every_way_in
async def test_a_reminder_days_later_can_be_answered(rig, clock):
    clock.advance(timedelta(days=3))
    values = ("Alex", "Sun 17 Jan", "10:00", "Dr Lee", "14 Mill Lane", "Bring\nyour card")
    answers = buttons(["I'll be there", "Move", "Cancel"])
    template = Template(name="reminder", language="en", parameters=values)
    await rig.send(" ".join(values), purpose="reminder", buttons=answers, template=template)
    (reminder,) = rig.received
    await rig.tap(reminder, "Move")

    assert all(value in reminder.text for value in values[:5])
    assert [(e.kind, e.text) for e in await rig.events(1)] == [("tap", answers[1].id)]


@both
async def test_a_voice_note_can_be_fetched(rig):
    await rig.voice(b"OggS\x00\xff")
    (event,) = await rig.events(1)

    assert event.attachment.kind == "voice"
    assert await rig.channel.fetch(event.attachment) == (b"OggS\x00\xff", "audio/ogg")
    with pytest.raises(UndeliverableError):
        await rig.channel.fetch(Attachment(kind="voice", ref="lapsed"))


@both
async def test_a_file_over_20_mb_is_refused(rig):
    await rig.voice(bytes(20 * 2**20 + 1))
    (event,) = await rig.events(1)

    with pytest.raises(UndeliverableError, match=r"too big|over 20 MB"):
        await rig.channel.fetch(event.attachment)


@both
async def test_an_outage_and_a_revoked_token_keep_the_message_and_reveal_nothing(rig):
    token, message = rig.fake.token, Message(text="Hi")
    with capture_logs() as logs:
        rig.fake.down = True
        await rig.channel.typing(rig.thread_id)
        with pytest.raises(RetryLaterError) as outage:
            await rig.channel.send(rig.thread_id, message)
        rig.fake.down, rig.fake.token = False, "7001:another"
        with pytest.raises(RetryLaterError, match="_TOKEN") as revoked:
            await rig.channel.send(rig.thread_id, message)

    assert (outage.value.everyone, revoked.value.everyone) == (False, True)
    said = f"{outage.value} {revoked.value} {logs} {rig.thread_id}"
    assert not any(secret in said for secret in (token, "447700900123", "127.0.0.1"))


@both
async def test_an_empty_message_is_refused_here(rig):
    with pytest.raises(UndeliverableError, match="empty"):
        await rig.channel.send(rig.thread_id, Message(text=" \n"))
