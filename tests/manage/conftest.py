"""A clinic whose files can be edited, its patients, and its desk without a browser."""

from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from html.parser import HTMLParser

import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.domain import Draft
from bot.core.messages import Event, channel_of, new_id
from bot.core.paths import config_path
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.dialogue.understanding.local import Understander
from bot.features.manage import edits
from bot.runtime.app import App
from bot.runtime.pipeline.drain import drain
from tests.desk.conftest import desk_client  # noqa: F401

PHONE = "+447700900123"
_BUILT = {}


class Chat:
    """Each call gives the text that came back."""

    def __init__(self, app, thread="a", sender=None):
        self.app, self.thread, self.sender = app, thread, sender
        self.channel = app.channels.setdefault(channel_of(thread), LocalChannel())

    async def say(self, text, kind="text", **fields):
        fields = {"sender": self.sender} | fields
        event = Event(thread_id=self.thread, at=self.app.clock(), kind=kind, text=text, **fields)
        await self.app.inbox.put([event])
        return await self.heard()

    async def heard(self):
        await drain(self.app)
        return "\n".join(message.text for message in self.channel.sent.pop(self.thread, []))

    async def book(self, what="a check-up with Dr Lee on Friday at 10", name="Nina Hart"):
        assert "?" in await self.say(f"Book {what}, I'm {name}")
        return await self.say("yes")


async def by_phone(app, when="2027-01-15 09:00", name="Nina Hart", phone=PHONE, doctor="lee"):
    """A visit that staff took on the phone."""
    start = app.clinic.local(datetime.fromisoformat(when))
    draft = Draft(
        key=new_id(),
        thread_id="",
        patient_name=name,
        phone=phone,
        service_code="check_up",
        doctor=doctor,
        datetime=start,
        branch="main",
        minutes=30,
        source="staff",
    )
    return await app.diary.book(draft, "desk")


async def diary(app):
    visits = await app.diary.between(app.clock(), app.clock() + timedelta(days=60))
    return [f"{visit.datetime:%a %H:%M} {visit.patient_name}" for visit in visits]


class Filled(HTMLParser):
    """What a browser would send of a page's forms, as `fields`."""

    def __init__(self, html):
        super().__init__()
        self.fields, self._open = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self._select, self._first = self.fields.setdefault(attrs["name"], []), True
        elif tag == "option" and (self._first or "selected" in attrs):
            self._select[len(self._select) - (not self._first) :] = [attrs["value"]]
            self._first = False
        sent = attrs.get("type") != "checkbox" or "checked" in attrs
        if tag in ("input", "textarea") and sent:
            values = self.fields.setdefault(attrs["name"], [])
            values.append(attrs.get("value", "on" if "checked" in attrs else ""))
            self._open = values if tag == "textarea" else None

    def handle_endtag(self, tag):
        self._open = None

    def handle_data(self, data):
        if self._open:
            self._open[-1] += data.replace("\n", "\r\n")


@pytest.fixture
async def anna(app, desk_client):  # noqa: F811
    client = await desk_client(app)
    client.follow_redirects = True
    return client


@pytest.fixture
def config(tmp_path):
    """A copy of the demo's config, which names the shipped flows and wiki."""
    sample, copy = config_path("demo"), tmp_path / "clinic.yaml"
    copy.write_text(sample.read_text().replace("../", f"{sample.parent.parent}/"))
    return copy


def _understander(clinic, languages, examples, catalogue):
    """It is slow to build, and every saved edit builds one. Most of them change no word."""
    words = repr([(c, x.name, x.aliases) for c, x in (clinic.services | clinic.doctors).items()])
    if words not in _BUILT:
        _BUILT[words] = Understander(clinic, languages, examples, catalogue)
    return _BUILT[words]


@pytest.fixture
async def start(config, db, clock, monkeypatch):
    """Starts one more bot from the copied files, as a daemon would."""
    monkeypatch.setattr("bot.dialogue.setup.Understander", _understander)
    async with AsyncExitStack() as stack:

        async def start():
            app = App(load_setup(str(config)), Settings(), db, clock)
            app.channels["local"] = LocalChannel()
            wiring.install(app, wiring.CONVERSATION)
            await stack.enter_async_context(app.closing)
            await edits.catch_up(app)
            return app

        yield start
