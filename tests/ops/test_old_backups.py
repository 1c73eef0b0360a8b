"""Every version must open every file in backups/. Add one for a new format; never change one.

Each was taken from the demo clinic at the `clock` fixture's time, and has the threads named here.
"""

from datetime import timedelta
from pathlib import Path

import pytest

from bot.features.accounts import Accounts
from bot.features.manage import edits, requests
from bot.features.outreach.campaigns import Campaigns
from bot.runtime.pipeline.drain import advance
from bot.storage import switches
from bot.tools.ops import backup, commands

FOLDER = Path(__file__).parent / "backups"


@pytest.mark.parametrize("version", range(1, backup.VERSION + 1))
async def test_a_clinic_carries_on_from_an_old_backup(make_app, say, printed, clock, version):
    app = make_app(hours={"mon-sat": "08:00-19:00"})  # So a new time comes free.
    sent = app.channels["local"].sent
    await printed(commands.restore(app, FOLDER / f"v{version}.jsonl.gz", replace=False))

    account = await Accounts(app.db).check("Anna", "a password for the fixture", "127.0.0.1")
    assert account.role == "admin"
    assert (await app.threads.request("person")).reason == "asked_for_person"
    assert (await app.threads.transcript("booked"))[2].text == "yes"
    assert "B-1002" in await say(app, "yes", thread="asked")
    assert "£120" in sent["unanswered"][0].text
    free = await app.diary.openings(
        "check_up", ("lee",), clock(), clock() + timedelta(3), holder=""
    )
    [visit] = await app.diary.find(thread_id="booked")
    assert (visit.booking_id, visit.patient_name) == ("B-1001", "Ann Bell")
    assert free
    assert visit.opening not in free

    await advance(app, clock, clock() + timedelta(days=1))
    assert [message.purpose for message in sent["booked"]] == ["reminder"]
    assert "18:00" in sent["waits"][0].text


@pytest.mark.parametrize("version", range(1, backup.VERSION + 1))
async def test_what_staff_set_up_is_in_an_old_backup(app, say, printed, version):
    await printed(commands.restore(app, FOLDER / f"v{version}.jsonl.gz", replace=False))
    await edits.catch_up(app)

    assert "£135" in await say(app, "How much is a skin check?")
    assert "We sell them." in await say(app, "Do you have gift cards?")
    assert [change.author for change in await edits.history(app.db)] == ["Bea", "Bea"]
    assert (await switches.read(app.db)).paused_doctors == ("novak",)
    assert [write.draft.patient_name for write in await requests.approvals(app)] == ["Eva Moss"]
    [campaign] = await Campaigns(app.db).all()
    assert campaign.state == "paused"
