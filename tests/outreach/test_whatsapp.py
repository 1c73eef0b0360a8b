"""A stranger on WhatsApp first gets a template, and the campaign's message waits behind it."""

from datetime import timedelta

import pytest

from bot import wiring
from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.sheets.options import Options
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.preview import preview_campaign, start_campaign
from tests.fakes.messenger import until
from tests.fakes.whatsapp import FakeWhatsApp
from tests.running import running

ALEX = "447400123456"


@pytest.fixture
async def knocked(make_app, clock):
    async with FakeWhatsApp(clock) as whatsapp:
        app = make_app(env=whatsapp.settings)
        async with running(app, wiring.CHANNELS) as whatsapp.bot_url:
            table = f"phone,name,date,time\n{ALEX},Alex Moore,2027-01-14,11:00".encode()
            preview = await preview_campaign(app, table, "confirm_visit", Options())
            await start_campaign(app, preview, "Tomorrow", "Anna", None)
            knock = await whatsapp.reply(ALEX, 60)
            thread_id = await thread_for_phone(app.db, ALEX)
            await until(lambda: app.threads.deliveries(thread_id), 60)
            yield whatsapp, knock
    assert whatsapp.refused == []


async def test_a_tap_on_the_template_brings_the_question(knocked):
    whatsapp, knock = knocked

    await whatsapp.tap(ALEX, knock, 0)
    await whatsapp.tap(ALEX, await whatsapp.reply(ALEX, 60), "Yes")

    assert knock.template == "invitation_waiting"
    assert "look forward" in (await whatsapp.reply(ALEX, 60)).text


async def test_a_second_tap_on_the_template_keeps_the_question(knocked):
    whatsapp, knock = knocked
    await whatsapp.tap(ALEX, knock, 0)
    await whatsapp.reply(ALEX, 60)

    await whatsapp.tap(ALEX, knock, 0)
    again = await whatsapp.reply(ALEX, 60)
    await whatsapp.tap(ALEX, again, "Yes")

    assert "11:00" in again.text
    assert "look forward" in (await whatsapp.reply(ALEX, 60)).text


async def test_a_tap_after_the_visit_is_answered_and_asks_nothing_of_it(knocked, clock):
    whatsapp, knock = knocked
    clock.advance(timedelta(days=2))

    await whatsapp.tap(ALEX, knock, 0)

    assert (await whatsapp.reply(ALEX, 60)).text.endswith("How can I help?")


async def test_an_ok_to_the_template_brings_only_the_question(knocked):
    whatsapp, _ = knocked

    await whatsapp.write(ALEX, "ok")
    question = await whatsapp.reply(ALEX, 60)
    await whatsapp.tap(ALEX, question, "Yes")

    assert "11:00" in question.text
    assert question.text.endswith("Will you be able to come?")
    assert "look forward" in (await whatsapp.reply(ALEX, 60)).text


async def test_a_campaign_leaves_the_reminders_their_share_of_the_day(make_app, clock):
    phones = [f"44740012345{n}" for n in range(4)]
    async with FakeWhatsApp(clock) as whatsapp:
        whatsapp.daily_limit = 3
        app = make_app(env=whatsapp.settings, whatsapp={"kept_for_reminders": 1})
        async with running(app, wiring.CHANNELS) as whatsapp.bot_url:
            await until(lambda: app.channels["wa"].account.daily_limit)
            await whatsapp.prefer(phones[0], "stop")
            table = "phone,name\n" + "".join(f"{phone},Al\n" for phone in phones)
            preview = await preview_campaign(app, table.encode(), "yearly_check", Options())
            campaign_id, _ = await start_campaign(app, preview, "Yearly", "Anna", 6000)
            due = Campaigns(app.db).key(campaign_id, "due")
            await until(lambda: app.db.redis.zcount(due, clock().timestamp(), "+inf"))
            assert list(whatsapp.sent) == phones[1:3]

            clock.advance(timedelta(hours=24))
            await whatsapp.reply(phones[3])
    assert whatsapp.refused == []


async def held_back(app, phones, rows):
    table = "phone,name\n" + "".join(f"{phone},Al\n" for phone in phones)
    preview = await preview_campaign(app, table.encode(), "yearly_check", Options())
    campaign_id, _ = await start_campaign(app, preview, "Yearly", "Anna", 6000)

    async def is_held():
        return (await Campaigns(app.db).get(campaign_id)).rationed == rows

    await until(is_held)
    return await Campaigns(app.db).get(campaign_id)


async def test_a_resumed_campaign_uses_a_limit_that_was_raised(make_app, clock):
    phones = [f"44740012345{n}" for n in range(2)]
    async with FakeWhatsApp(clock) as whatsapp:
        whatsapp.daily_limit = 2
        app = make_app(env=whatsapp.settings, whatsapp={"kept_for_reminders": 1})
        async with running(app, wiring.CHANNELS) as whatsapp.bot_url:
            await until(lambda: app.channels["wa"].account.daily_limit)
            campaign = await held_back(app, phones, 1)
            assert campaign.next_try == clock() + timedelta(hours=24)

            app.channels["wa"].account.daily_limit = 250
            await Campaigns(app.db).set_state(campaign.record.id, "running")

            await whatsapp.reply(phones[1])
            assert (await Campaigns(app.db).get(campaign.record.id)).next_try is None


@pytest.mark.parametrize("code", [131042, 132015])
async def test_a_refused_account_or_template_does_not_use_up_the_list(make_app, clock, code):
    phones = [f"44740012345{n}" for n in range(3)]
    async with FakeWhatsApp(clock) as whatsapp:
        app = make_app(env=whatsapp.settings)
        async with running(app, wiring.CHANNELS) as whatsapp.bot_url:
            whatsapp.fail(code)
            await held_back(app, phones, 2)
            assert not whatsapp.sent

            clock.advance(timedelta(hours=1))

            for phone in phones[1:]:
                await whatsapp.reply(phone)
