import asyncio
import csv
import io
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.adapters.sheets.faults import SheetError
from bot.core.flows.schema import Flow
from bot.core.messages import Event
from bot.dialogue.engine.state import Switches
from bot.features.outreach.preview import start_campaign
from bot.features.outreach.report import report_csv
from bot.features.outreach.runner import MAX_RETRYING, Runner
from bot.features.privacy.erasure import erase_data
from bot.runtime.pipeline.drain import drain
from bot.runtime.pipeline.worker import BACKLOG

PHONES = [f"+4474001234{n:02}" for n in range(8)]
ALEX, BO, CY = PHONES[:3]
THREE, ALL = "\n".join(["phone", *PHONES[:3]]), "\n".join(["phone", *PHONES])


async def waiting(clinic, campaign_id):
    return (await clinic.campaigns.get(campaign_id)).waiting


async def tries(clinic, times=5):
    for _ in range(times):
        await clinic.runner.step()
        await asyncio.sleep(0.011)


async def test_a_preview_lists_each_skipped_row_and_writes_nothing(clinic, db):
    await clinic.hears(CY, "STOP")
    before = set(await db.redis.keys())

    preview = await clinic.preview(
        f"Recall list\n\nName;Phone\nAlex;07400 123400\nNo Phone;\n\nShort;0740\n"
        f"Again;7400123400\nCy;{CY}\nBo;{BO}"
    )

    assert [(row, fault.text()) for row, fault in preview.skipped] == [
        (5, "the phone is empty"),
        (7, '"0740" is not a phone number'),
        (8, "it has the same phone as row 4, and nobody is written to twice"),
        (9, "the patient asked not to be written to"),
    ]
    assert [(sample.row, sample.phone) for sample in preview.samples] == [(4, ALEX), (10, BO)]
    assert set(await db.redis.keys()) == before


async def test_an_address_books_own_marks_are_heeded(clinic):
    preview = await clinic.preview(
        "First Name,Birthday,Phone 1 - Label,Phone 1 - Value,Do not contact\n"
        f"Alex,--05-06,Mobile,{ALEX},No\nBo,,Work Fax,{BO},\nCy,,Mobile,{CY},Yes"
    )

    assert [entry.phone for entry, _ in preview.accepted] == [ALEX]
    assert [fault.key for _, fault in preview.skipped] == ["no_phone", "marked"]


@pytest.mark.parametrize(
    ("heading", "barred", "allowed"),
    [
        ("Marketing consent", "No", "Yes"),
        ("Marketing consent", "", "Y"),
        ("SMS opt-in?", "0", "1"),
        ("Consent", "Not given", "given by phone"),
        ("Consent notes", "declined", ""),
        ("Consent withdrawn", "2026-05-01", ""),
        ("Do not contact (SMS)", "x", "no"),
        ("Deceased", "Y", "N"),
        ("Patient status", "Deceased", "Current"),
        ("Active", "FALSE", "TRUE"),
        ("Согласие на рассылку", "нет", "да"),
        ("Đồng ý nhận tin", "không", "có"),
    ],
)
async def test_a_row_that_the_file_bars_is_skipped_by_its_column(clinic, heading, barred, allowed):
    preview = await clinic.preview(f"name,phone,{heading}\nAl,{ALEX},{barred}\nBo,{BO},{allowed}")

    assert [entry.phone for entry, _ in preview.accepted] == [BO]
    [(_, fault)] = preview.skipped
    assert (fault.key, fault.value.split(": ")[1]) == ("marked", barred or "—")


async def test_the_preview_shows_what_is_then_sent(clinic):
    table = f"phone,name\n{ALEX},Alex Moore"
    (sample,) = (await clinic.preview(table)).samples

    await clinic.run(table)

    assert [message.text for message in await clinic.got(ALEX)] == [sample.message.text]


async def test_a_flow_is_not_sent_with_a_gap_in_it(clinic):
    steps = {"tell": {"say": "Your {{vaccine}} is due.", "next": "done"}}
    script = clinic.app.setup.script
    script = replace(script, flows={**script.flows, "due": Flow(name="due", steps=steps)})
    clinic.app.setup = replace(clinic.app.setup, script=script)

    with pytest.raises(SheetError, match="no column named vaccine"):
        await clinic.preview(f"phone,jab\n{ALEX},flu jab", "due")
    campaign = await clinic.run(f"phone,Vaccine\n{ALEX},flu jab\n{BO},", "due")

    assert (await clinic.got(ALEX))[0].text.endswith("Your flu jab is due.")
    assert (await clinic.rows(campaign))[1].fault.text() == "the flow needs vaccine, which is empty"


async def test_an_ambiguous_date_names_its_option(clinic):
    table = f"phone,date\n{ALEX},02/03/2027"

    with pytest.raises(SheetError, match="--dates"):
        await clinic.preview(table)
    ((entry, _),) = (await clinic.preview(table, dates="mdy")).accepted
    assert "2027-02-03" in entry.cells


async def test_with_no_messenger_a_file_is_checked_but_not_started(make_clinic):
    clinic = await make_clinic(channels=())

    assert len((await clinic.preview(THREE)).accepted) == 3
    with pytest.raises(SheetError, match="Set up WhatsApp or Telegram"):
        await clinic.start(THREE)


async def test_the_same_file_is_one_campaign_unless_it_is_asked_for_again(clinic):
    first, second = await asyncio.gather(clinic.start(THREE), clinic.start(THREE))
    _, new = await start_campaign(clinic.app, await clinic.preview(THREE), "", "", 1, True)

    assert first == second
    assert new
    assert len(await clinic.campaigns.all()) == 2


async def test_two_daemons_write_to_each_contact_once(clinic):
    campaign, other = await clinic.start(ALL), Runner(clinic.app)

    while (await clinic.campaigns.get(campaign)).state == "running":
        await asyncio.gather(clinic.runner.step(), other.step())
        await drain(clinic.app)

    assert [len(await clinic.got(phone)) for phone in PHONES] == [1] * len(PHONES)
    assert (await clinic.campaigns.get(campaign)).counts["sent"] == len(PHONES)


async def test_only_one_message_is_on_its_way_at_a_time(clinic):
    campaign = await clinic.start(THREE)

    await tries(clinic)

    assert await waiting(clinic, campaign) == 2


async def test_the_pace_holds_the_next_row_back(clinic):
    campaign = await clinic.start(THREE, per_minute=1)

    await clinic.send()
    await tries(clinic)

    assert await clinic.outcomes(campaign) == ["sent", "waiting", "waiting"]


async def test_a_long_campaign_does_not_hold_up_a_later_one(clinic):
    long, short = await clinic.start(ALL), await clinic.start("phone\n+447400999999")

    for _ in range(2):
        await clinic.runner.step()
        await drain(clinic.app)

    assert (await waiting(clinic, long), await waiting(clinic, short)) == (len(PHONES) - 1, 0)


async def test_quiet_hours_are_waited_out(clinic, clock):
    clock.advance(timedelta(hours=11))
    campaign = await clinic.run(THREE)
    assert await waiting(clinic, campaign) == 3

    clock.advance(timedelta(hours=11))
    await clinic.send()

    assert await clinic.outcomes(campaign) == ["sent"] * 3


async def test_pausing_resuming_and_cancelling(clinic):
    campaign = await clinic.start(THREE)
    await clinic.campaigns.set_state(campaign, "paused")
    await clinic.send()
    assert await waiting(clinic, campaign) == 3

    await clinic.campaigns.set_state(campaign, "running")
    await clinic.runner.step()
    await clinic.campaigns.set_state(campaign, "cancelled")
    assert await clinic.campaigns.set_state(campaign, "running") == "cancelled"
    await drain(clinic.app)
    await clinic.send()

    assert await clinic.outcomes(campaign) == ["sent", "not_sent", "not_sent"]


async def test_it_waits_while_patients_do_and_while_the_bot_is_off(clinic, clock, db):
    campaign = await clinic.start(THREE)
    live = [Event(thread_id=f"p{n}", at=clock(), kind="text", text="Hi") for n in range(BACKLOG)]

    await clinic.app.inbox.put(live)
    await tries(clinic, 2)
    await drain(clinic.app)
    await db.redis.set(db.key("switches"), Switches(all_to_staff=True).model_dump_json())
    await tries(clinic, 2)

    assert await waiting(clinic, campaign) == 3


async def test_a_stop_after_the_preview_holds_in_all_of_a_persons_chats(clinic):
    campaign = await clinic.start(THREE)
    await clinic.hears("tg:1", "Hello", phone=BO)
    await clinic.hears(BO, "STOP")

    await clinic.send()

    assert [row.fault and row.fault.key for row in await clinic.rows(campaign)] == [
        None,
        "opted_out",
        None,
    ]
    assert len(await clinic.got("tg:1")) == len(await clinic.got(BO)) == 1


async def test_a_telegram_chat_is_used_only_if_it_proved_the_number(clinic, clock):
    await clinic.hears("tg:1", "Hello", phone=ALEX)
    await clinic.hears("tg:2", f"Book me a check-up, my number is {BO}")
    clock.advance(timedelta(hours=1))

    campaign = await clinic.run(THREE)

    assert [row.thread_id[:3] for row in await clinic.rows(campaign)] == ["tg:", "wa:", "wa:"]


async def test_a_conversation_is_not_interrupted(clinic, clock):
    await clinic.hears(ALEX, "I'd like a check-up tomorrow")
    await clinic.hears(BO, "Let me talk to a person")
    campaign = await clinic.run(THREE)
    assert await clinic.outcomes(campaign) == ["waiting", "waiting", "sent"]

    clock.advance(timedelta(minutes=16))
    await clinic.send()
    assert await clinic.outcomes(campaign) == ["sent", "waiting", "sent"]

    clock.advance(timedelta(days=1))
    await clinic.send()
    assert (await clinic.rows(campaign))[1].fault.key == "busy"
    assert (await clinic.campaigns.get(campaign)).state == "finished"


async def test_an_outage_does_not_pile_the_rows_up_in_the_outbox(clinic):
    async def down(*_):
        raise RetryLaterError("down", after=600)

    clinic.app.channels["wa"].send = down
    campaign = await clinic.start(ALL)

    for _ in PHONES:
        await tries(clinic, 2)
        await drain(clinic.app)

    assert await waiting(clinic, campaign) == len(PHONES) - MAX_RETRYING


async def test_the_report_has_each_outcome_and_no_formula(clinic, db):
    send, refused = clinic.app.channels["wa"].send, await clinic.thread(BO)

    async def choosy(thread_id, message):
        if thread_id == refused:
            raise UndeliverableError("not on WhatsApp")
        await send(thread_id, message)

    clinic.app.channels["wa"].send = choosy
    campaign = await clinic.run(f"phone,name,Outcome\n{ALEX},=1+1,@x\n{BO},Bo,\n{CY},Cy,\n=2+2,,")
    await clinic.hears(CY, "STOP")

    pieces = [piece async for piece in report_csv(db, await clinic.campaigns.get(campaign))]
    rows = list(csv.DictReader(io.StringIO(b"".join(pieces).decode("utf-8-sig"))))
    assert [row["outcome"] for row in rows] == ["sent", "undelivered", "opted_out", "skipped"]
    assert (rows[0]["patient_name"], rows[0]["file_outcome"]) == ("'=1+1", "'@x")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


async def test_erasure_reaches_sent_and_waiting_rows(clinic, db):
    sent = await clinic.run(f"phone,name\n{ALEX},Alex Moore\n{BO},Bo")
    later = await clinic.start(f"phone,name\n{ALEX},Alex Moore", "confirm_visit")

    await erase_data(clinic.app, await clinic.app.threads.get(await clinic.thread(ALEX)))
    await clinic.send()

    assert [row.variables.get("patient_name") for row in await clinic.rows(sent)] == [None, "Bo"]
    assert (await clinic.rows(later))[0].fault.key == "erased"
    assert len(await clinic.got(ALEX)) == 1
    assert not await db.redis.keys(f"*outreach:*{ALEX}")


async def test_every_key_of_a_campaign_expires(clinic, db):
    await clinic.run(THREE + "\nbad")
    await clinic.hears(ALEX, "no")

    keys = [*await db.redis.keys("*:campaign:*"), *await db.redis.keys("*:outreach:*")]
    assert len(keys) > 8
    assert [key for key in keys if await db.redis.ttl(key) < 0] == []
