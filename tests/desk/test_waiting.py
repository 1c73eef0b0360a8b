"""Nothing grave waits unseen, and nobody is left with a silent bot."""

import re

import pytest

from bot.dialogue.engine.state import QUEUE
from bot.features.accounts import Accounts
from bot.features.handoffs.queue import waiting_count
from bot.runtime.pipeline.drain import drain
from tests.desk.test_inbox import EMERGENCY, PERSON, listed, say, sent, shown

URGENT = "My son has had a fever of 40 since last night"


@pytest.fixture
async def anna(app, desk_client):
    return await desk_client(app)


@pytest.mark.parametrize("text", [EMERGENCY, URGENT])
async def test_a_grave_message_in_a_held_chat_is_answered_counted_and_first(app, anna, text):
    for thread in "ba":
        await say(app, PERSON, thread)
    await anna.post("/desk/inbox/a/claim")
    await drain(app)
    before = len(sent(app))

    await say(app, text)

    assert len(sent(app)) == before + 1
    assert (await listed(anna), await waiting_count(app.db)) == (["a", "b"], 2)
    assert await app.threads.owner("a") == "staff:Anna"

    await anna.post("/desk/inbox/a/reply", data={"text": "I am ringing you now"})
    await drain(app)
    assert (await listed(anna), await waiting_count(app.db)) == (["b", "a"], 1)


async def test_a_removed_accounts_chats_go_back_in_the_queue(app, anna, desk_client):
    await say(app, "hello")
    await (await desk_client(app, "Boris")).post("/desk/inbox/a/claim")

    assert await Accounts(app.db).remove("boris") == 1
    await drain(app)

    assert (await app.threads.owner("a"), await waiting_count(app.db)) == (QUEUE, 1)
    assert "Its receptionist has left" in await shown(anna)


@pytest.mark.parametrize("kind", ["booking_paused", "all_to_staff"])
async def test_a_patient_whom_a_pause_handed_over_still_gets_answers(app, anna, kind):
    await anna.post("/desk/pause", data={"kind": kind, "paused": True})
    await say(app, "I'd like to book a check-up")
    await say(app, "where are you?")
    assert ("Mill Lane" in sent(app)[-1]) == (kind == "booking_paused")

    await anna.post("/desk/pause", data={"kind": kind, "paused": False})
    await say(app, "how much is a check-up?")

    assert "£90" in sent(app)[-1]
    assert await listed(anna) == ["a"]


@pytest.mark.parametrize(("first", "answers"), [("hello", True), (PERSON, False)])
async def test_unblocking_says_whether_the_bot_will_answer(app, anna, first, answers):
    await say(app, first)
    for blocked in (True, False):
        await anna.post("/desk/patients/block?thread=a", data={"blocked": blocked})
        await drain(app)

    assert ("The bot answers this chat again" in await shown(anna)) == answers
    await say(app, "how much is a check-up?")
    assert ("£90" in sent(app)[-1]) == answers


@pytest.mark.parametrize(
    ("saved", "offered"),
    [
        ("Dear {{patient}}, your result is ready.", "Your result is ready."),
        ("Уважаемый(ая) {{patient}}! Ждём вас.", "Ждём вас."),
        ("Hello, {{patient}}! Come in.", "Hello! Come in."),
        ("Cảm ơn {{patient}} đã chờ.", "Cảm ơn đã chờ."),
    ],
)
async def test_a_saved_reply_reads_well_without_a_name(app, anna, saved, offered):
    await say(app, "hello", sender=None)
    await anna.post("/desk/saved-replies", data={"title": "T", "text": saved})

    assert f'data-text="{offered}"' in await shown(anna)


async def test_a_flows_start_is_not_the_patients_message(app, anna):
    await say(app, "yearly_check", kind="start", data={"direction": "outbound"})

    assert [line.role for line in await app.threads.transcript("a")] == ["note", "bot"]
    page = await shown(anna)
    assert "The bot began: Time for your yearly check" in page
    assert "{{hello}}" not in page


async def test_campaigns_say_before_the_upload_that_no_messenger_is_set_up(app, anna):
    assert "No messenger is set up" in (await anna.get("/desk/campaigns")).text

    upload = {"file": ("list.csv", b"phone,name\n07400123456,Al")}
    sent = await anna.post("/desk/campaigns", data={"flow": "yearly_check"}, files=upload)
    preview = (await anna.get(sent.headers["location"])).text

    assert "Cannot be reached without a messenger" in preview
    assert "On WhatsApp" not in preview


async def test_a_rows_cells_are_beside_the_chat_once_and_in_words(app, anna):
    row = {"patient": "Al Moore", "patient_name": "Al Moore", "phone": "+447400123456"}
    row |= {"date": "2027-01-14", "time": "11:00", "last_visit": "May"}
    start = {"direction": "outbound", "phone": row["phone"]}
    await say(app, "confirm_visit", kind="start", data=start, variables=row)

    panel = (await shown(anna)).partition("Collected by the bot")[2].partition("</dl>")[0]

    assert sorted(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", panel)) == [
        ("Date in the list", "14 Jan 2027"),
        ("Last visit", "May"),
        ("Patient", "Al Moore"),
        ("Phone", "+44 7400 123456"),
        ("Time in the list", "11:00"),
    ]
