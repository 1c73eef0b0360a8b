"""One channel between its fake service and the real queues. No turn is taken, so events stay."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module

from bot.core.messages import Message
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.runtime.app import App
from bot.runtime.pipeline.effects import standard_handlers
from bot.runtime.pipeline.sending import sender
from bot.runtime.web.server import listen, serve
from bot.storage.inbox import parse_event
from tests.fakes.messenger import until
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp


@cache
def demo():
    """With no wiki, which no channel reads and which takes most of a test's time to index."""
    setup = load_setup("demo")
    return replace(setup, languages={}, wiki_folder=setup.wiki_folder / "none")


def installed(db, clock, package, **settings):
    """Every setting is given, so that none comes from the environment."""
    defaults = {name: field.default for name, field in Settings.model_fields.items()}
    app = App(demo(), Settings(**defaults | {"clinicbot_embeddings": "off"} | settings), db, clock)
    app.handlers |= standard_handlers(app)
    import_module(f"bot.adapters.channels.{package}.install").install(app)
    return app


@asynccontextmanager
async def serving(app):
    """Runs its routes, tasks and senders, and gives its address."""
    async with app.closing:
        for check in app.startup:
            await check()
        with listen("127.0.0.1", 0) as listener:
            server = asyncio.create_task(serve(app, listener)) if app.routers else None
            pumps = [asyncio.create_task(sender(app, n).run(app.stopping)) for n in app.channels]
            tasks = [asyncio.create_task(task()) for task in app.tasks]
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                app.stopping.set()
                for task in tasks:
                    task.cancel()
                await asyncio.wait([*tasks, *pumps, *filter(None, [server])])


class Rig:
    def __init__(self, app, fake, url):
        self.app, self.fake, self.url = app, fake, url
        self.channel = app.channels[self.name]
        self.thread_id = None

    async def events(self, at_least=0):
        """All that is stored, thread by thread."""

        async def stored():
            redis, key = self.app.db.redis, self.app.db.key
            threads = await redis.zrange(key("work"), 0, -1)
            return [item for t in threads for item in await redis.lrange(key("inbox", t), 0, -1)]

        async def enough():
            return len(await stored()) >= at_least

        await until(enough)
        return [parse_event(item) for item in await stored()]

    async def take(self, at_least=1):
        """The same, and empties the inboxes as turns would."""
        events, key = await self.events(at_least), self.app.db.key
        await self.app.db.redis.delete(key("work"), *(key("inbox", e.thread_id) for e in events))
        return events

    async def greet(self):
        await self.write("Hello")
        (event,) = await self.take()
        self.thread_id = event.thread_id
        return event

    async def queue(self, text="Hi", **fields):
        message = Message(**{"text": text, "turn": 1} | fields)
        await self.app.outbox.put(self.thread_id, message)
        return message

    async def send(self, text="Hi", **fields):
        """Returns once the outbox is done with it."""
        message = await self.queue(text, **fields)
        await self.settle()
        return message

    async def settle(self):
        async def empty():
            return not await self.app.outbox.waiting(self.thread_id)

        await until(empty)

    async def fate(self, message):
        return (await self.app.threads.deliveries(self.thread_id)).get(message.id)

    @property
    def received(self):
        return self.fake.sent[self.patient]

    @property
    def texts(self):
        return [received.text for received in self.received]


class TelegramRig(Rig):
    name, patient = "tg", 7

    async def write(self, text):
        await self.deliver(self.fake.write(self.patient, text))

    async def tap(self, received, which):
        await self.deliver(self.fake.tap(self.patient, received, which))

    async def voice(self, content):
        await self.deliver(self.fake.voice(self.patient, content))

    async def deliver(self, update):
        """Each comes twice."""
        if self.fake.webhook:
            assert [await self.fake.post(self.url, update) for _ in range(2)] == [200, 200]
        else:
            self.fake.updates.append(update)

    def fail_for_now(self):
        self.fake.fail(502, "Bad Gateway")

    def fail_for_good(self):
        self.fake.fail(403, "Forbidden: user is deactivated")


class WhatsAppRig(Rig):
    name, patient = "wa", "447700900123"

    async def write(self, text):
        await self.fake.write(self.patient, text)

    async def tap(self, received, which):
        await self.fake.tap(self.patient, received, which)

    async def voice(self, content):
        await self.fake.voice(self.patient, content)

    def fail_for_now(self):
        self.fake.fail(131000, 500)

    def fail_for_good(self):
        self.fake.fail(131026)


WEBHOOK = {"telegram_webhook_secret": "s3cret", "clinicbot_public_url": "https://clinic.example"}


@asynccontextmanager
async def telegram_rig(db, clock, *, paced=False, **settings):
    async with FakeTelegram(clock, paced=paced) as fake:
        app = installed(db, clock, "telegram", **fake.settings | settings)
        async with serving(app) as url:
            yield TelegramRig(app, fake, url)
        assert not fake.refused


@asynccontextmanager
async def whatsapp_rig(db, clock, patient=WhatsAppRig.patient):
    async with FakeWhatsApp(clock) as fake:
        app = installed(db, clock, "whatsapp", **fake.settings)
        async with serving(app) as fake.bot_url:
            rig = WhatsAppRig(app, fake, fake.bot_url)
            fake.repeats, rig.patient = 2, patient
            yield rig
        assert not fake.refused
