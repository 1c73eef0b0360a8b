import json
from datetime import timedelta

import pytest
from structlog.testing import capture_logs

from bot import wiring
from bot.core.domain import Draft
from bot.core.messages import Sender
from bot.features.stats import install as stats
from bot.runtime.pipeline import flood
from bot.runtime.pipeline.drain import advance
from tests.desk.conftest import desk_client  # noqa: F401
from tests.engine.conftest import Patient

PHONE = "+447700900555"
SECRETS = ["Nina", "Hart", "Leo", "7700900555", "itchy"]
READERS = {
    "string": ["GET"],
    "hash": ["HGETALL"],
    "list": ["LRANGE", 0, -1],
    "set": ["SMEMBERS"],
    "zset": ["ZRANGE", 0, -1],
    "stream": ["XRANGE", "-", "+"],
}


async def keys_that_have(app, words):
    found = set()
    for key in await app.db.redis.keys():
        command, *arguments = READERS[await app.db.redis.type(key)]
        stored = f"{key} {await app.db.redis.execute_command(command, key, *arguments)}".lower()
        found |= {key for word in words if word.lower() in stored}
    return found


@pytest.fixture
async def patient(app, desk_client):  # noqa: F811
    """One who has left a trace in every part."""
    wiring.install(app, (stats.install, *wiring.API, *wiring.CHANNELS))
    patient = Patient(app)
    patient.desk = await desk_client(app, role="receptionist")
    sender = Sender(name="Nina Hart", phone=PHONE)
    await patient.send(patient.event("text", "hello", sender=sender))
    await patient.say("Does Leo Hart's itchy iguana get a discount voucher?")
    await patient.book()
    [visit] = await patient.visits()
    by_phone = visit.model_dump() | {"key": "k", "thread_id": "", "patient_name": "Leo Hart"}
    by_phone["datetime"] += timedelta(hours=2)
    assert await app.diary.book(Draft(**by_phone), "desk")
    await patient.say("Book a skin check for me on Sunday, I have an itchy mole")
    await patient.say("put me on the waiting list")
    await patient.say("I want to speak to a person")
    assert len(await keys_that_have(app, SECRETS)) > 3
    return patient


async def test_a_patient_gets_a_copy_of_their_data(patient):
    [message] = await patient.say("send me a copy of my data")

    data = json.loads(message.document.content)
    assert [visit["patient_name"] for visit in data["visits"]] == ["Nina Hart", "Leo Hart"]
    assert data["about_you"]["linked_phone"] == PHONE
    assert data["messages"][0]["text"] == "hello"


async def test_after_erasure_no_name_or_phone_is_in_redis_or_the_logs(app, patient, clock):
    with capture_logs() as logs:
        [question] = await patient.say("please delete my data")
        assert "B-1001" in question.text
        [done] = await patient.say("yes")
        await advance(app, clock, clock.now + timedelta(days=3))

    assert "deleted" in done.text
    assert await keys_that_have(app, SECRETS) == set()
    assert logs
    assert not any(secret in str(logs) for secret in SECRETS)
    assert await patient.send() == []
    assert (await app.diary.get("B-1001")).status == "confirmed"


@pytest.mark.parametrize("answer", ["no", "maybe", "yes but keep my phone"])
async def test_nothing_is_erased_without_a_yes(app, patient, answer):
    await patient.say("please delete my data")

    await patient.say(answer)

    assert (await app.threads.get("a")).linked_phone == PHONE


async def test_staff_can_download_and_erase(app, patient):
    copy = await patient.desk.get("/desk/privacy/export?thread=a")
    await patient.desk.post("/desk/privacy/erase?thread=a")

    assert await patient.send() == []
    assert "Nina Hart" in copy.text
    assert await keys_that_have(app, SECRETS) == set()


async def test_old_messages_run_out_even_in_a_chat_that_goes_on(app, clock):
    patient = Patient(app)
    await patient.say("I need a check-up, I have an itchy rash")
    clock.advance(timedelta(days=60))
    await patient.say("where are you?")

    await advance(app, clock, clock.now + timedelta(days=31))
    assert await keys_that_have(app, ["itchy"]) == set()
    assert await keys_that_have(app, ["where are you"])

    await advance(app, clock, clock.now + timedelta(days=61))
    assert await keys_that_have(app, ["where are you"]) == set()
    assert await app.timers.next_due() is None


async def test_what_a_conversation_leaves_in_redis_expires_or_is_a_known_record(app, patient):
    records = ("mock:", "desk:", "requests", "timer", "waiting", "stats:", "holds")
    lasting = [key for key in await app.db.redis.keys() if await app.db.redis.ttl(key) == -1]

    names = [key.removeprefix(app.db.prefix) for key in lasting]
    assert [name for name in names if not name.startswith(records)] == []


async def test_a_flood_is_refused_once_and_an_emergency_is_still_answered(make_app, clock):
    app = make_app(limits={"messages_per_minute": 5})
    flood.install(app)
    patient, other = Patient(app), Patient(app, "b")

    replies = [m.text for _ in range(12) for m in await patient.say("where are you?")]

    assert len(replies) == 6
    assert "wait a minute" in replies[-1]
    assert "999" in (await patient.say("I can't breathe"))[0].text
    assert await other.say("where are you?")
    assert sum(line.role == "patient" for line in await app.threads.transcript("a")) == 13
    clock.advance(timedelta(minutes=1))
    assert await patient.say("I need to book a check-up")
