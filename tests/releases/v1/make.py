"""Made the files beside it. It runs only in a checkout of commit b290f9d:

    CLINICBOT_EMBEDDINGS=off PYTHONPATH=. python make.py OUT
"""

import asyncio
import shutil
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot import features
from bot.tools.authoring.init import create
from bot.channels.local import LocalChannel
from bot.clock import ManualClock
from bot.daemon import open_app
from bot.desk import audit
from bot.desk.accounts import Accounts
from bot.engine import effects
from bot.manage import links, proposals
from bot.messages import Event
from bot.ops import backup
from bot.outreach.preview import preview_campaign, start_campaign
from bot.outreach.runner import Runner
from bot.pipeline.drain import drain
from bot.pipeline.turns import take_turn
from bot.settings import Settings
from bot.setup import load_setup
from bot.sheets.options import Options

OUT, NOW = Path(sys.argv[1]), datetime(2027, 1, 13, 10, tzinfo=UTC)


def edit(path, old, new):
    text = path.read_text()
    assert old in text, (path, old)
    path.write_text(text.replace(old, new, 1))


def make_clinic(folder):
    create(folder, load_setup("demo"))
    with (folder / "clinic.yaml").open("a") as config:
        config.write("\ncampaigns: {keep: 36500d}\n")
    own = folder / "languages" / "en"
    shutil.copytree("bot/languages/en", own)
    edit(own / "replies/booking.yaml", "You are booked.", "Splendid, you are in the book.")
    edit(own / "replies/conversation.yaml", "Goodbye, and take care.", "Cheerio from all of us.")
    edit(own / "words.yaml", "yes | yeah |", "yes | tickety boo | yeah |")
    edit(own / "red_flags.yaml", "    chest, breastbone,", "    chest, ticker, breastbone,")
    with (own / "examples/human.txt").open("a") as examples:
        examples.write("fetch me the concierge\nthe concierge please\nring for the concierge\n")


async def main():
    make_clinic(OUT / "clinic")
    setup, clock = load_setup(str(OUT / "clinic")), ManualClock(NOW - timedelta(hours=1))
    async with open_app(setup, Settings(clinicbot_data=OUT / "data"), clock) as app:
        features.install(app, ("bot.stats.install", "bot.desk.install"))
        channel = app.channels["tg"] = LocalChannel()
        await app.wiki.refresh()

        async def write(chat, text):
            await app.inbox.put([Event(thread_id=f"tg:{chat}", at=clock(), kind="text", text=text)])

        async def say(chat, *texts):
            for text in texts:
                await write(chat, text)
                await drain(app)
                print(chat, text, "->", repr(channel.sent[f"tg:{chat}"][-1].text[-130:]))

        def booking(name, hour):
            wish = f"Book a check-up with Dr Lee on Friday at {hour}:00"
            return f"I'm {name}, 07400 1234{hour}. {wish}", "25 March 1990"

        for chat in (7, 8, 9, 10):
            await say(chat, "hello")
        clock.now = NOW
        await say(1, *booking("Ann Bell", 10), "tickety boo")
        await say(2, *booking("Ben Cole", 11))
        await say(3, *booking("Cara Dunn", 14))
        await say(4, "ring for the concierge")
        await say(5, "hello", "STOP")
        await say(6, *booking("Dan Ford", 15), "yes")
        await say(11, "goodbye", "there is a crushing pain in my ticker")

        # As the desk merges chats.
        await links.merge(app, await app.threads.get("tg:6"), await app.threads.get("tg:7"))
        await audit.record(app.db, clock(), "Anna", "patient.merged", "tg:6 tg:7")
        await drain(app)
        await Accounts(app.db).add("Anna", "a password for the fixture", "admin")
        edits = {"services/skin_check/price": "135", "wiki/gifts.md": "# Gift cards\n\nWe sell them."}
        await proposals.save(app, (await proposals.propose(app, edits, "Anna")).change, "Anna")

        table = b"thread_id,patient_name\ntg:8,Eve Gray\ntg:9,Finn Hale\ntg:10,Gus Ives\n"
        preview = await preview_campaign(app, table, "yearly_check", Options())
        await start_campaign(app, preview, "Yearly", "Anna", 6000)
        await Runner(app).step()
        await drain(app)
        print(8, repr(channel.sent["tg:8"][-1].text[-130:]))

        async def killed(*_):
            raise asyncio.CancelledError

        app.handlers[effects.Book] = killed
        await write(3, "yes")
        [claim] = await app.inbox.claim(1)
        await asyncio.wait([asyncio.create_task(take_turn(app, claim))])
        assert (await app.threads.get("tg:3")).pending
        header = backup.Header(clinic=app.clinic.id, taken_at=clock())
        await backup.back_up(app.db, header, OUT / "backup.jsonl.gz")
    (OUT / "made_at").write_text(f"{time.time():.0f}\n")


asyncio.run(main())
