"""`clinicbot run` as its own process, with its own Redis, seen only from outside."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.fakes.daemon import Daemon
from tests.fakes.messenger import until
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp

WEDNESDAY = datetime(2027, 1, 13, 7, tzinfo=UTC)
PHONE = "447700900123"


def clock_time(text):
    return re.search(r"\d\d:\d\d", text)[0]


async def test_a_russian_patient_is_booked_and_reminded_across_a_restart(tmp_path):
    daemon = Daemon(tmp_path, "ent-ru", WEDNESDAY)
    async with FakeTelegram(daemon.clock) as telegram, daemon.running(**telegram.settings):

        async def say(text):
            telegram.write(7, text)
            return await telegram.reply(7)

        await say("Здравствуйте, хочу записаться к лору")
        await say("Меня зовут Ирина Соколова")
        await say("Неделю болит горло")
        offer = await say("Можно в пятницу после обеда?")
        read_back = await say("Давайте первое")
        assert "Ирина Соколова" in read_back.text
        assert (await daemon.api("bookings"))["items"] == []

        assert await daemon.stop() == 0
        telegram.write(7, "Да, всё верно")
        await daemon.start()
        booked = await telegram.reply(7)
        (booking,) = (await daemon.api("bookings"))["items"]
        visit = datetime.fromisoformat(booking["datetime"])
        assert booking["booking_id"] in booked.text
        assert f"{visit:%d %H:%M}" == f"15 {clock_time(offer.labels[0])}"

        daemon.set_clock(visit - timedelta(hours=24))
        reminder = await telegram.reply(7)
        assert all(fact in reminder.text for fact in (f"{visit:%H:%M}", "Садовая"))
        assert "горло" not in reminder.text
        assert await daemon.stop() == 0

    assert (len(telegram.sent[7]), telegram.refused) == (7, [])
    assert not any(private in daemon.log for private in (TOKEN, "Ирина", "Sasha", "горло"))


async def test_whatsapp_books_over_doubled_webhooks_and_reminds_by_template(tmp_path):
    daemon = Daemon(tmp_path, "demo", WEDNESDAY)
    async with FakeWhatsApp(daemon.clock) as whatsapp, daemon.running(**whatsapp.settings):
        whatsapp.bot_url, whatsapp.repeats = daemon.url, 2
        await whatsapp.write(PHONE, "I'm Alex Moore. Can I have a check-up on Saturday afternoon?")
        offer = await whatsapp.reply(PHONE)
        await whatsapp.status(PHONE, offer, "read")
        await whatsapp.tap(PHONE, offer, 0)
        await whatsapp.tap(PHONE, await whatsapp.reply(PHONE), 0)
        booked = await whatsapp.reply(PHONE)
        (booking,) = (await daemon.api("bookings"))["items"]
        visit = datetime.fromisoformat(booking["datetime"])
        assert booking["booking_id"] in booked.text
        assert f"{visit:%d %H:%M}" == f"16 {clock_time(offer.labels[0])}"

        daemon.set_clock(visit - timedelta(hours=24))
        reminder = await whatsapp.reply(PHONE)
        assert reminder.template == "visit_reminder"
        assert all(fact in reminder.text for fact in ("Alex Moore", f"{visit:%H:%M}", "Mill Lane"))

        await whatsapp.tap(PHONE, reminder, "Cancel")
        read_back = await whatsapp.reply(PHONE)
        assert (await daemon.api("bookings"))["items"] == [booking]
        await whatsapp.tap(PHONE, read_back, 0)
        await whatsapp.reply(PHONE)
        assert (await daemon.api("bookings"))["items"] == [booking | {"status": "cancelled"}]
        assert await daemon.stop() == 0

    assert (len(whatsapp.sent[PHONE]), whatsapp.refused) == (6, [])
    assert not any(private in daemon.log for private in (whatsapp.token, PHONE, "Alex", "Sasha"))


async def test_a_wrong_token_ends_the_command_with_one_line(tmp_path):
    daemon = Daemon(tmp_path)
    async with FakeWhatsApp() as whatsapp:
        daemon.settings |= whatsapp.settings | {"whatsapp_token": "EAAG-expired"}
        assert await daemon.run_to_end() == 1

    (line,) = [line for line in daemon.log.splitlines() if not line.startswith("timestamp=")]
    assert line.startswith("WHATSAPP_TOKEN is wrong")


@pytest.mark.slow
async def test_a_killed_poller_is_replaced_by_another_process(tmp_path, db, redis_url):
    """Prints how long the patient waited. The two starts make it slow."""
    first, second = Daemon(tmp_path / "first"), Daemon(tmp_path / "second")
    async with FakeTelegram() as telegram:
        settings = telegram.settings | {"redis_url": redis_url}
        async with first.running(**settings):
            await until(lambda: telegram.polled)
            async with second.running(**settings):
                telegram.write(7, "Hello")
                await telegram.reply(7)
                assert telegram.conflicts == 0

                await first.kill()
                killed = time.monotonic()
                telegram.write(8, "Hello")
                print(f"answered {(await telegram.reply(8)).at - killed:.1f} s after the kill")
