"""Alerts, attachments and personal links, with the daemon behind each messenger, on each CRM."""

import re
from contextlib import AsyncExitStack
from datetime import timedelta
from importlib import import_module

import pytest

from bot.adapters.sheets.options import Options
from bot.features.handoffs.alerts import send_alerts
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.preview import preview_campaign, start_campaign
from bot.features.outreach.report import outcomes
from tests.channels.test_conversations import KINDS as MESSENGERS
from tests.channels.test_conversations import idle, say, tap
from tests.fakes.messenger import until
from tests.running import running
from tests.visits.conftest import FRIDAY, KINDS, open_site  # noqa: F401

pytestmark = pytest.mark.slow

GROUP, ON_CALL, PHONE = -100, 99, "+447400123456"


@pytest.fixture(params=[(m, kind) for m in MESSENGERS for kind in KINDS], ids="-".join)
async def clinic(request, open_site, clock):  # noqa: F811
    """The site, the patient's messenger, and the Telegram that staff's alerts go to."""
    messenger, kind = request.param
    async with AsyncExitStack() as stack:
        names = dict.fromkeys(("telegram", messenger))
        fakes = {
            name: await stack.enter_async_context(MESSENGERS[name][0](clock)) for name in names
        }
        env = {key: value for fake in fakes.values() for key, value in fake.settings.items()}
        alerts = {"staff_chat": GROUP, "on_call_chat": ON_CALL}
        site = await open_site(kind, env=env, reminders={"before": []}, desk=alerts)
        del site.app.channels["local"]
        parts = [import_module(f"bot.adapters.channels.{name}.install").install for name in names]
        url = fakes[messenger].bot_url = await stack.enter_async_context(running(site.app, parts))
        site.app.observers.append(lambda turn, _: setattr(site, "chat", turn.thread.thread_id))
        rig = MESSENGERS[messenger][1](site.app, fakes[messenger], url)
        yield site, rig, fakes["telegram"]
        assert not any(fake.refused for fake in fakes.values())


async def test_a_voice_note_and_then_an_emergency_reach_staff_who_answer(clinic):
    site, rig, telegram = clinic
    await rig.voice(b"OggS a recording")
    await rig.fake.reply(rig.patient)
    here = f"/desk/inbox/{site.chat}"

    assert (await telegram.reply(GROUP)).text.endswith(here)
    link = re.search(r'src="([^"]+/files/[^"]+)"', (await site.desk.get(here)).text)[1]
    file = await site.desk.get(link)
    assert (file.content, file.headers["content-type"]) == (b"OggS a recording", "audio/ogg")

    await site.desk.post(f"{here}/claim")
    await idle(rig)
    assert "999" in (await say(rig, "I have severe chest pain")).text
    for chat in (GROUP, ON_CALL):
        alert = (await telegram.reply(chat)).text
        assert (alert[:9], "chest" in alert) == ("EMERGENCY", False)

    await site.desk.post(f"{here}/reply", data={"text": "An ambulance is coming"})
    assert (await rig.fake.reply(rig.patient)).text == "An ambulance is coming"
    site.clock.advance(timedelta(minutes=10))
    await send_alerts(site.app)
    assert not await site.app.outbox.waiting(f"tg:{ON_CALL}")
    assert len(telegram.sent[ON_CALL]) == 1


async def test_staffs_link_gives_a_callers_visit_to_their_chat_once(clinic):
    site, rig, _ = clinic
    await say(rig, "Hello")
    visit = await site.book(thread="", phone=PHONE)
    page = await site.desk.post("/desk/patients/link", data={"visit": visit.booking_id})
    token = re.search(r"p-[0-9a-f]{32}", page.text)[0]

    shown = await say(rig, f"/start {token}" if rig.name == "tg" else token)

    assert "10:00" in shown.text
    assert (await site.app.diary.get(visit.booking_id)).thread_id == site.chat
    assert "10:00" not in (await say(rig, token)).text


async def test_a_campaign_confirms_the_rows_visit_by_link_or_by_template(clinic):
    site, rig, _ = clinic
    app, phone = site.app, PHONE if rig.name == "tg" else "+447400123999"
    spouses = await site.book("09:00", thread="", name="Sam Hart", phone=phone)
    own = await site.book(thread="", phone=phone)
    table = f"patient,phone,date,time\nNina Hart,{phone},{FRIDAY},10:00".encode()
    preview = await preview_campaign(app, table, "confirm_visit", Options())
    campaign_id, _ = await start_campaign(app, preview, "Friday", "Anna", None)

    async def row():
        campaign = await Campaigns(app.db).get(campaign_id)
        return (await anext(outcomes(app.db, campaign)))[0]

    if rig.name == "tg":
        opening = f"/start {(await row()).link.partition('=')[2]}"
        question = await say(rig, opening)
        await say(rig, opening)
    else:
        rig.patient = phone.removeprefix("+")
        template = await rig.fake.reply(rig.patient)
        await until(lambda: app.threads.deliveries(site.chat))  # No person taps sooner.
        question = await tap(rig, template, 0)
    assert "10:00" in question.text
    await tap(rig, question, 0)

    async def confirmed():
        return (await row()).outcome == "confirmed"

    await until(confirmed)
    states = [(await app.diary.get(visit.booking_id)).attendance for visit in (own, spouses)]
    assert states == ["coming", None]
