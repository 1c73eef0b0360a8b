"""Calls from campaigns, reminders and the API."""

import asyncio
from datetime import timedelta

import httpx
import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.adapters.phone.protocol import NotReached, Silence, Utterance
from bot.core.messages import Event, Sender, signal
from bot.features.calls import reminders
from bot.runtime.pipeline.drain import drain
from bot.runtime.web.server import web_app
from tests.api.conftest import TOKEN
from tests.calls.conftest import NUMBER
from tests.outreach.conftest import Clinic as Campaigns

pytestmark = pytest.mark.slow

HOUR = timedelta(hours=1)
JANE = f"phone,patient\n{NUMBER},Jane Smith"
OTHERS = [f"+44740012345{n}" for n in range(5)]


@pytest.fixture
def make(make_clinic):
    def make(parts=wiring.FOR_STAFF, **outgoing):
        clinic = make_clinic(calls={"outgoing": {"enabled": True} | outgoing}, parts=parts)
        clinic.campaigns = Campaigns(clinic.app)
        return clinic

    return make


@pytest.fixture
def clinic(make):
    return make()


async def picks_up(clinic):
    patient = await clinic.dial()
    patient.greeting = await patient.says("Hello?")
    return patient


async def test_the_patient_is_asked_for_before_anything_is_said_of_the_visit(clinic):
    visit = await clinic.visit()
    campaign = await clinic.campaigns.run(JANE, "confirm_visit")
    patient = await picks_up(clinic)
    assert patient.greeting == (
        "Hello, this is the automated assistant at Riverside Family Clinic. "
        "Am I speaking to Jane Smith?"
    )

    assert "You have a visit on Friday the fifteenth" in await patient.says("Speaking.")
    await patient.presses("1")
    await patient.hangs_up()

    assert (await clinic.app.diary.get(visit.booking_id)).attendance == "coming"
    assert await clinic.campaigns.outcomes(campaign) == ["confirmed"]
    assert await clinic.dial() is None


async def test_a_patient_who_was_rung_can_move_the_visit_with_no_date_of_birth(clinic):
    await clinic.visit()
    await clinic.visit("2027-01-14T09:00", name="Bob Smith")
    campaign = await clinic.campaigns.run(JANE, "confirm_visit")
    patient = await picks_up(clinic)

    for key in "12111":  # It is me; I cannot come; move it; the first time; yes.
        said = await patient.presses(key)

    assert said.startswith("That's moved.")
    assert "Bob" not in " ".join(said.text for said in patient.call.said)
    assert await clinic.campaigns.outcomes(campaign) == ["moved"]


@pytest.mark.parametrize(
    "answers",
    [
        ["No."],
        ["Yes, this is her husband."],
        [Utterance("Yes.", 0.4)] * 3,
        [Utterance("Yes.", early=True), "She is not here."],
    ],
)
async def test_somebody_else_hears_nothing_of_the_visit(clinic, answers):
    await clinic.visit()
    campaign = await clinic.campaigns.run(JANE, "confirm_visit")
    other = await picks_up(clinic)

    for answer in answers:
        await other.says(answer)

    assert other.ended
    assert "visit" not in " ".join(said.text for said in other.call.said)
    assert await clinic.campaigns.outcomes(campaign) == ["not_in"]


async def test_it_waits_while_the_patient_is_fetched(clinic):
    await clinic.campaigns.run(JANE)
    patient = await picks_up(clinic)

    assert await patient.says("Hold on.") == "Of course, I'll wait."
    assert "Am I speaking to Jane Smith?" in await patient.says(Silence())
    assert "yearly check" in await patient.says("Yes.")


async def test_for_a_child_it_asks_for_the_guardian(clinic):
    await clinic.visit(name="Mia Smith", guardian_name="Ann Smith")
    await clinic.campaigns.run(f"phone\n{NUMBER}", "confirm_visit")

    patient = await picks_up(clinic)

    assert patient.greeting.endswith("Am I speaking to Ann Smith?")
    assert "Friday the fifteenth" in await patient.presses("1")


@pytest.mark.parametrize(
    "greeting",
    [
        [Utterance("", seconds=4)],
        ["Please leave a message."],
        ["Hi, you're through to Jane Smyth."],
        ["Hello?", "Sorry, I can't come to the phone."],
    ],
    ids=["timing", "words", "hint", "after a pause"],
)
async def test_a_machine_gets_a_message_with_no_details(make, greeting):
    clinic = make(machine_hint=["through to {{patient_name}}", "{{unknown}}"])
    await clinic.visit()
    campaign = await clinic.campaigns.run(JANE, "confirm_visit")
    machine = await clinic.dial()
    for words in greeting:
        said = await machine.says(words)
    assert said == ""

    message = await machine.says(Silence())

    assert message.startswith(
        "Hello, this is the automated assistant at Riverside Family Clinic. Please ring us"
    )
    assert "Jane" not in message
    assert machine.ended
    assert await clinic.campaigns.outcomes(campaign) == ["machine"]
    assert await clinic.request() is None


@pytest.mark.parametrize("pauses", [False, True])
async def test_or_it_gets_none_and_the_number_is_tried_again(make, clock, pauses):
    clinic = make(on_machine="hang_up")
    campaign = await clinic.campaigns.run(JANE)

    machine = await (picks_up(clinic) if pauses else clinic.dial())

    assert await machine.says("Please leave a message.") == ""
    assert await clinic.campaigns.outcomes(campaign) == ["machine"]
    clock.advance(HOUR)
    await (await picks_up(clinic)).presses("1")

    assert await clinic.campaigns.outcomes(campaign) == ["reached"]


async def test_the_report_tells_the_outcomes_apart_and_retries_are_limited(make, clock):
    clinic = make(tries=2)
    missed = dict(
        zip(OTHERS, (NotReached.BUSY, NotReached.NO_ANSWER, NotReached.FAILED), strict=False)
    )
    clinic.line.outcome = missed.get
    campaign = await clinic.campaigns.run("phone\n" + "\n".join(OTHERS[:4]))

    for _ in range(4):
        for _ in range(5):
            if patient := await clinic.dial():
                await patient.says("Hello?")
                await patient.hangs_up()
        assert len(clinic.line.dialled) in (4, 6)
        clock.advance(HOUR)
    await clinic.campaigns.send()

    assert [clinic.line.dialled.count(number) for number in OTHERS[:4]] == [2, 2, 1, 1]
    assert await clinic.campaigns.outcomes(campaign) == ["busy", "no_answer", "failed", "hung_up"]
    assert (await clinic.campaigns.campaigns.get(campaign)).state == "finished"


async def test_a_line_that_is_down_uses_up_no_try(make, clock):
    clinic = make(tries=1)
    clinic.line.outcome = lambda _: NotReached.LINE_DOWN
    await clinic.campaigns.run(JANE)
    assert await clinic.dial() is None
    clinic.line.outcome = lambda _: None
    clock.advance(timedelta(minutes=1))

    assert await clinic.dial()


async def test_calls_keep_to_their_limit_and_leave_a_place_for_callers(make):
    clinic = make(at_once=2)
    await clinic.campaigns.run("phone\n" + "\n".join(OTHERS))
    first, _ = await clinic.dial(), await clinic.dial()
    assert await clinic.dial() is None

    await first.hangs_up()
    clinic.line.free = 1
    assert await clinic.dial() is None
    clinic.line.free = 2
    assert await clinic.dial()


async def test_quiet_hours_a_pause_and_a_cancellation_stop_them(clinic, clock):
    campaign, store = await clinic.campaigns.run(JANE), clinic.campaigns.campaigns
    assert (await store.get(campaign)).waiting == 1
    clock.advance(12 * HOUR)
    assert await clinic.dial() is None
    for state in ("paused", "cancelled"):
        clock.advance(11 * HOUR if state == "paused" else HOUR)
        await store.set_state(campaign, state)
        assert await clinic.dial() is None

    assert clinic.line.dialled == []
    assert await clinic.campaigns.outcomes(campaign) == ["not_sent"]


async def test_only_ordinary_numbers_of_the_listed_countries_are_rung(make, make_clinic):
    table = f"phone\n{NUMBER}\n+33612345678\n+449098790000\n+79161234567"
    preview = await make(countries=["GB", "FR"]).campaigns.preview(table)

    assert preview.ways == {"call": 2}
    assert [skipped.fault.key for skipped in preview.skipped] == ["not_rung"] * 2
    assert not (await Campaigns(make_clinic().app).preview(table)).ways


async def test_one_who_has_a_chat_is_written_to_and_a_stop_there_holds_for_calls(clinic, clock):
    app, sender = clinic.app, Sender(phone=NUMBER)
    app.channels["tg"] = LocalChannel()
    campaign = await clinic.campaigns.run(JANE)
    await app.inbox.put([Event(thread_id="tg:1", at=clock(), kind="start", sender=sender)])
    await drain(app)
    assert (await clinic.campaigns.preview(JANE)).ways == {"chat": 1}

    await app.inbox.put([Event(thread_id="tg:1", at=clock(), kind="text", text="STOP")])
    await drain(app)

    assert await clinic.dial() is None
    [row] = await clinic.campaigns.rows(campaign)
    assert (row.outcome, row.fault.key) == ("skipped", "opted_out")


@pytest.mark.parametrize(("before", "words"), [("", "Stop."), ("1", "Please stop calling me.")])
async def test_a_stop_on_the_phone_holds_for_later_calls(clinic, before, words):
    campaign = await clinic.campaigns.run(JANE)
    patient = await picks_up(clinic)
    await patient.presses(before)

    assert "won't ring this number" in await patient.says(words)

    assert patient.ended
    assert await clinic.campaigns.outcomes(campaign) == ["opted_out"]
    assert [one.fault.key for one in (await clinic.campaigns.preview(JANE)).skipped] == [
        "opted_out"
    ]


async def test_an_erased_patient_is_not_rung_again(clinic, clock, db):
    clinic.line.outcome = lambda _: NotReached.BUSY
    await clinic.campaigns.run(JANE)
    await clinic.dial()
    [thread] = await clinic.calls()

    await clinic.app.inbox.put([signal(thread.thread_id, "erase", clock(), tell=False)])
    await drain(clinic.app)
    clock.advance(HOUR)
    await clinic.dial()

    assert clinic.line.dialled == [NUMBER]
    assert not await db.redis.exists(db.key("calls:orders"))


async def test_a_visit_with_no_chat_gets_one_reminder_call(clinic, clock):
    visit = await clinic.visit("2027-01-14T11:00")
    await clinic.visit("2027-01-14T11:00", doctor="patel", phone=OTHERS[0], thread_id="a")
    cancelled = await clinic.visit("2027-01-14T11:30", phone=OTHERS[1])
    await reminders.plan(clinic.app)
    assert await clinic.dial() is None
    clock.advance(2 * HOUR)
    await asyncio.gather(reminders.plan(clinic.app), reminders.plan(clinic.app))
    await clinic.app.diary.cancel(cancelled.booking_id)

    patient = await clinic.dial() or await clinic.dial()
    await patient.says("Hello?")
    said = await patient.presses("1")
    await patient.presses("1")
    await patient.hangs_up()

    assert "tomorrow, Thursday, at eleven in the morning" in said
    assert said.endswith(
        "If you'll be there, press one. To move it, press two. To cancel, press three."
    )
    assert (await clinic.app.diary.get(visit.booking_id)).attendance == "coming"
    clock.advance(2 * HOUR)
    await reminders.plan(clinic.app)
    assert [await clinic.dial() for _ in range(3)] == [None] * 3
    assert clinic.line.dialled == [NUMBER]


async def test_the_api_starts_a_call_and_tells_how_it_went(make):
    clinic = make((*wiring.API, *wiring.FOR_STAFF))
    clinic.line.outcome = lambda _: NotReached.BUSY
    headers = {"Authorization": f"Bearer {TOKEN}", "Idempotency-Key": "one"}
    transport = httpx.ASGITransport(web_app(clinic.app))
    async with httpx.AsyncClient(
        transport=transport, base_url="http://127.0.0.1/api/v1", headers=headers
    ) as api:
        for _ in range(2):
            started = await api.post("/flows/yearly_check/start", json={"phone": NUMBER})
        assert [await clinic.dial() for _ in range(2)] == [None, None]

        thread = await api.get(f"/threads/{started.json()['thread_id']}")

    assert clinic.line.dialled == [NUMBER]
    assert thread.json()["call"]["outcome"] == "busy"
