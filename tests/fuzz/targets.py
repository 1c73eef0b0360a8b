"""What is fuzzed. Each target takes bytes, and raises if a promise is broken.

Random bytes are almost never JSON or a date, so the bytes choose what to do to real samples.
"""

import asyncio
import json
import re
import unicodedata
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from structlog.testing import capture_logs

from bot.adapters.channels.raw import ODD
from bot.adapters.channels.telegram.updates import joined_group, read_update
from bot.adapters.channels.whatsapp import intake, thread_for_phone
from bot.core.clock import ManualClock
from bot.core.messages import Event
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.when import WhenGrammar
from bot.storage.connection import connect
from bot.storage.db import Db
from tests.channels.rig import installed
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fuzz import samples

NOW = datetime(2027, 1, 13, 10, tzinfo=UTC)
ZONE = ZoneInfo("Asia/Ho_Chi_Minh")
VALUES = [
    *(None, True, 0, -1, 1.5, 2**64, float("inf"), float("nan"), 253402300799, -62135596800),
    *("", " ", "0", "\x00", "\ud83d", "٣", "9" * 5000, [], [None], [{}], {}, {"id": {}}),
]


class Choices:
    def __init__(self, data):
        self.data = bytearray(data)

    def take(self, size):
        taken, self.data = self.data[:size], self.data[size:]
        return bytes(taken)

    def of(self, options):
        return options[int.from_bytes(self.take(1 + (len(options) > 256))) % len(options)]

    def text(self):
        return self.take(self.of(range(12))).decode(errors="ignore")


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def mutated(choices, seeds):
    """A sample in which some values are dropped, odd, or taken from another sample."""
    root = [json.loads(choices.of(seeds))]
    for _ in range(choices.of(range(5))):
        if not (found := list(places(root[0]))):
            break
        node, key = choices.of(found)
        donor, name = choices.of(list(places(json.loads(choices.of(seeds)))))
        match choices.of(range(5)):
            case 0:
                del node[key]
            case 1:
                node[key] = json.loads(json.dumps(choices.of(VALUES)))
            case 2:
                node[key] = choices.text()
            case 3:
                node[key] = donor[name]
            case 4:
                node[str(name) if isinstance(node, dict) else key] = donor[name]
    return root[0]


def check_event(event):
    """It can be stored and read back, and the engine can do sums with its time."""
    assert Event.model_validate_json(event.model_dump_json()).text == event.text
    assert re.fullmatch(r"tg:-?\d+|wa:[0-9a-f]+", event.thread_id)
    assert event.at.astimezone(ZONE) - timedelta(days=999) < event.at + timedelta(days=999)


@contextmanager
def telegram(_):
    seeds = [json.dumps(update) for update in samples.updates(FakeTelegram(ManualClock(NOW)))]

    def target(data):
        update, event = mutated(Choices(data), seeds), None
        with suppress(*ODD):  # As intake does.
            event = read_update(update, 1, NOW)
            joined_group(update)
        if event:
            check_event(event)

    yield target


@contextmanager
def whatsapp(redis_url):
    """The whole intake, on a real Redis. If it raised, Meta would repeat the batch for a week."""
    clock, db = ManualClock(NOW), Db(connect(redis_url), "demo")
    fake = FakeWhatsApp(clock)
    app = installed(
        db, clock, "whatsapp", **fake.settings | {"whatsapp_api_url": "http://127.0.0.1"}
    )

    async def post(data):
        await db.redis.flushall()
        thread_id = await thread_for_phone(db, f"+{samples.PHONE}")
        seeds = [json.dumps(change) for change in samples.changes(fake, thread_id)]
        sound = fake.change(messages=[fake.message("1555", "text", {"body": "Still here"})])
        await intake.take(app, {"entry": [{"changes": [mutated(Choices(data), seeds), sound]}]})
        items = [item for claim in await app.inbox.claim(99) for item in claim.events]
        events = [Event.model_validate_json(item.partition("|")[2]) for item in items]
        assert "Still here" in [event.text for event in events]
        for event in events:
            check_event(event)

    with asyncio.Runner() as runner, capture_logs() as logs:
        yield lambda data: (logs.clear(), runner.run(post(data)))
        runner.run(db.redis.aclose())


@contextmanager
def when(_):
    """No text makes the grammar raise, and what it reads is a range in the text."""
    languages = []
    for file in sorted(LANGUAGES.glob("*/when.yaml")):
        lines = re.sub(r"#.*", "", file.read_text())
        words = sorted(set(re.findall(r"\b[^\W\d_A-Z]+(?: [^\W\d_A-Z]+)?\b", lines)))
        languages.append((WhenGrammar(file.parent), words))
    numbers = [*map(str, range(33)), "00", "59", "60", "99", "2027", "0000", "9999", "9" * 30, "²"]

    def target(data):
        choices, text = Choices(data[:120]), ""
        grammar, words = choices.of(languages)
        now = (NOW + timedelta(hours=choices.of(range(0, 20_000, 7)))).astimezone(ZONE)
        while choices.data:
            source = choices.of([words, words, numbers, None])
            text += (choices.of(source) if source else choices.text()) + choices.of("     :./-,")
        text = unicodedata.normalize("NFC", text)
        for expecting in (False, True):
            if reading := grammar.read(text, now, expecting=expecting):
                first, last = reading.when.date, reading.when.date_to
                assert not (first and last) or first <= last, text
                assert all(0 <= start < end <= len(text) for start, end in reading.spans), text
        offered = [now + timedelta(hours=hours) for hours in (2, 26, 29)]
        assert grammar.pick(text, now, offered) in (None, 0, 1, 2), text
        assert grammar.position(text, 2) in (None, 0, 1), text
        assert (grammar.birth_date(text, now.date()) or now.date()) <= now.date(), text
        grammar.numbers(text)

    yield target


TARGETS = {"telegram": telegram, "whatsapp": whatsapp, "when": when}
