"""A bot whose WhatsApp and Telegram are in this process, and the people who use it."""

import asyncio

import pytest

from bot.adapters.channels.local import LocalChannel
from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.sheets.options import Options
from bot.core.messages import Event, Sender, channel_of
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.preview import preview_campaign, start_campaign
from bot.features.outreach.report import outcomes
from bot.features.outreach.runner import Runner
from bot.runtime.pipeline.drain import drain


class Clinic:
    def __init__(self, app):
        self.app, self.campaigns, self.runner = app, Campaigns(app.db), Runner(app)

    async def preview(self, table, flow="yearly_check", **options):
        return await preview_campaign(self.app, table.encode(), flow, Options(**options))

    async def start(self, table, flow="yearly_check", per_minute=6000):
        preview = await self.preview(table, flow)
        return (await start_campaign(self.app, preview, "Test", "Anna", per_minute))[0]

    async def send(self):
        """Until no more may go for now."""
        while (wait := await self.runner.step()) < 0.5:
            await drain(self.app)
            await asyncio.sleep(wait / 5)

    async def run(self, table, flow="yearly_check"):
        campaign_id = await self.start(table, flow)
        await self.send()
        return campaign_id

    async def rows(self, campaign_id):
        campaign = await self.campaigns.get(campaign_id)
        return [row async for part in outcomes(self.app.db, campaign) for row in part]

    async def outcomes(self, campaign_id):
        return [row.outcome for row in await self.rows(campaign_id)]

    async def thread(self, who):
        """A phone stands for its WhatsApp chat."""
        return await thread_for_phone(self.app.db, who) if who.startswith("+") else who

    async def got(self, who):
        thread_id = await self.thread(who)
        return self.app.channels[channel_of(thread_id)].sent[thread_id]

    async def hears(self, who, text, kind="text", phone="", **fields):
        """Gives the reply."""
        sender = Sender(phone=who if who.startswith("+") else phone)
        thread_id, at = await self.thread(who), self.app.clock()
        event = Event(thread_id=thread_id, at=at, kind=kind, text=text, sender=sender, **fields)
        await self.app.inbox.put([event])
        await drain(self.app)
        return (await self.got(who))[-1]

    async def taps(self, who, place):
        return await self.hears(who, (await self.got(who))[-1].buttons[place].id, "tap")

    async def opens(self, who, link):
        return await self.hears(who, "", "start", data={"payload": link.partition("=")[2]})


@pytest.fixture
def make_clinic(make_app, db):
    async def make(name="demo", channels=("wa", "tg"), **changes):
        app = make_app(name, **changes)
        app.channels |= {channel: LocalChannel() for channel in channels}
        await db.redis.set(db.key("telegram", "username"), "riverside_bot")
        return Clinic(app)

    return make


@pytest.fixture
async def clinic(make_clinic):
    return await make_clinic()
