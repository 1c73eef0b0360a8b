import asyncio
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.adapters.channels.local import LocalChannel
from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.sheets.options import Options
from bot.api import threads
from bot.core.messages import Event, Sender, signal
from bot.features.importing.plan import plan_import, write_visits
from bot.runtime.pipeline.drain import advance, drain

PHONE = "+447400123456"
ASK = "Book me a check-up with Dr Lee tomorrow at 11:00, I'm Alex Moore"


async def sent(api, phone=PHONE):
    return api.app.channels["wa"].sent[await thread_for_phone(api.app.db, phone)]


async def load(api, rows):
    table = "date,time,doctor,service,patient\n" + "\n".join(rows)
    return await write_visits(api.app, await plan_import(api.app, table.encode(), Options()))


async def test_every_route_needs_the_token(api):
    paths = (await api.get("/openapi.json"))["paths"]
    calls = [
        (method, re.sub(r"\{\w+\}", "x", path.removeprefix("/api/v1")))
        for path in paths
        for method in paths[path]
    ]

    assert len(calls) == 10
    for header in ("", "Bearer wrong", "Bearer", "Bearer é".encode()):
        for method, path in calls:
            headers = {"Authorization": header}
            answer = await api.http.request(method, path, content="{", headers=headers)
            assert answer.status_code == 401


async def test_with_no_token_the_api_is_off(make_api):
    api = await make_api(token=None)

    for path in ("/bookings", "/docs"):
        assert (await api.http.get(path)).status_code == 404


async def test_the_page_lists_every_route_and_loads_nothing(api):
    page = (await api.http.get("/docs", headers={"Authorization": ""})).text

    assert all(path in page for path in (await api.get("/openapi.json"))["paths"])
    assert "customData" in page
    assert (
        page.count("curl -X") == page.count("Bearer $CLINICBOT_API_TOKEN") == page.count("<h3><b>")
    )
    assert "$BOT/api/v1/bookings/B-1001" in page
    assert not re.search(r"<script|<link|src=|https?://", page)


async def test_bookings_come_a_hundred_to_a_page(api):
    await load(
        api, [f"2027-02-{1 + n // 10:02},{8 + n % 10}:00,lee,check_up,Al" for n in range(101)]
    )

    first = await api.get("/bookings")
    second = await api.get("/bookings", cursor=first["next"])

    assert (len(first["items"]), len(second["items"]), second["next"]) == (100, 1, None)
    assert first["items"][0] == await api.get("/bookings/B-1001")
    assert first["items"][0] == {
        "booking_id": "B-1001",
        "thread_id": "",
        "patient_name": "Al",
        "service_code": "check_up",
        "doctor": "lee",
        "datetime": "2027-02-01T08:00:00+00:00",
        "branch": "main",
        "status": "confirmed",
    }
    assert (await api.http.get("/bookings?cursor=x")).status_code == 422


async def test_a_patient_books_through_another_program(api):
    read_back = await api.say("order-17", ASK)
    assert (read_back["thread_id"], read_back["step"]) == ("api:order-17", "confirm")

    booked = await api.say("order-17", tap=read_back["buttons"][0]["id"], key="yes")

    (booking,) = (await api.get("/bookings", thread_id="order-17"))["items"]
    assert booking["booking_id"] in booked["reply"]
    thread = await api.get("/threads/api:order-17")
    assert [line["role"] for line in thread["messages"]] == ["patient", "bot"] * 2
    assert thread["slots"]["booking_id"] == booking["booking_id"]


async def test_custom_data_reaches_the_wording_of_that_message_only(api):
    script = api.app.setup.script
    english = {**script.replies["en"], "no_visits": "Plan: {{request.data.customData.plan}}"}
    script = replace(script, replies={**script.replies, "en": english})
    api.app.setup = replace(api.app.setup, script=script)

    first = await api.say("a", "When is my appointment?", customData={"plan": "premium"})
    second = await api.say("a", "When is my appointment?")

    assert "Plan: premium" in first["reply"]
    assert "premium" not in second["reply"]


async def test_a_handoff_is_told_and_then_the_bot_is_silent(api):
    await api.say("a", "Let me talk to a person")

    answer = await api.say("a", "It is about my bill")

    assert (answer["reply"], answer["handoff"]) == (None, "asked_for_person")
    assert (await api.get("/threads"))["items"][0]["owner"] == "queue"


async def test_nobody_can_say_yes_for_a_patient_on_a_messenger(api):
    assert (await api.post("/threads/tg:1/messages", text="yes")).status_code == 409


async def test_a_slow_reply_is_fetched_with_the_same_key(make_api):
    api = await make_api(api={"reply_timeout": "0.05s"})
    request = {"url": "/threads/a/messages", "json": {"text": "Hi"}}

    slow = await api.http.post(**request, headers={"Idempotency-Key": "k"})
    await drain(api.app)
    later = await api.http.post(**request, headers={"Idempotency-Key": "k"})

    assert (slow.status_code, later.status_code) == (202, 200)
    assert later.json()["reply"]
    assert len((await api.get("/threads/a"))["messages"]) == 2


async def test_threads_are_paged_without_a_gap_or_a_repeat(api, clock, monkeypatch):
    monkeypatch.setattr(threads, "PAGE", 2)
    for name in "abcdefg":
        clock.advance(timedelta(seconds=1.5 * (name in "bg")))
        await api.say(name, "Hi")

    listed, cursor = [], ""
    while cursor is not None:
        page = await api.get("/threads", cursor=cursor)
        listed, cursor = listed + [one["thread_id"][-1] for one in page["items"]], page["next"]

    assert listed == list("gfedcba")


async def test_a_write_with_the_same_key_is_done_once(api):
    together = await asyncio.gather(*(api.book("k", phone=PHONE, tell_patient=True) for _ in "abc"))
    later = await api.book("k", phone=PHONE, tell_patient=True)

    assert {answer.status_code for answer in together} == {201}
    assert {answer.text for answer in together} == {later.text}
    assert later.headers["Idempotent-Replayed"] == "true"
    assert len((await api.get("/bookings"))["items"]) == len(await sent(api)) == 1
    assert (await api.book("k", patient_name="Bo")).status_code == 422


async def test_a_refused_request_does_not_use_up_its_key(api):
    refused = await api.book("k", doctor="lea")

    assert refused.json() == {"detail": 'There is no doctor "lea". Did you mean "lee"?'}
    assert (await api.book("k")).status_code == 201


async def test_reminders_follow_a_visit_that_is_made_moved_and_cancelled_elsewhere(api, clock):
    made = (await api.book(phone="07400 123456")).json()
    move = {"datetime": "2027-01-19T14:00:00Z", "doctor": "patel"}
    moved = (await api.post(f"/bookings/{made['booking_id']}/move", **move)).json()
    assert (await api.get(f"/bookings/{made['booking_id']}"))["status"] == "cancelled"

    await advance(api.app, clock, datetime(2027, 1, 18, 15, tzinfo=UTC))
    (reminder,) = await sent(api)
    assert (reminder.purpose, "14:00" in reminder.text) == ("reminder", True)

    for _ in range(2):
        gone = await api.post(f"/bookings/{moved['booking_id']}/cancel", tell_patient=True)
        assert gone.json()["status"] == "cancelled"
    await advance(api.app, clock, datetime(2027, 1, 20, tzinfo=UTC))
    assert [message.purpose for message in await sent(api)] == ["reminder", "result"]


@pytest.mark.parametrize("how", ["follow", "the same visit"])
async def test_a_visit_that_is_already_in_the_diary_gets_its_reminders(api, clock, how):
    await load(api, ["2027-01-18,11:00,lee,check_up,Moore Alex"])

    follow = api.post("/bookings/B-1001/follow", phone=PHONE) if how == "follow" else None
    answer = await (follow or api.book(phone=PHONE))

    assert answer.json()["booking_id"] == "B-1001"
    await advance(api.app, clock, datetime(2027, 1, 17, 12, tzinfo=UTC))
    assert len(await sent(api)) == 1


class TheirCrm(BuiltInDiary):
    """A diary that others write to as well."""


async def test_a_cancellation_in_the_clinics_own_crm_is_told_once(make_api, db, sample, clock):
    crm = TheirCrm(db, sample, clock)
    api = await make_api(crm=crm)
    booking_id = (await api.book(phone=PHONE)).json()["booking_id"]
    await crm.cancel(booking_id)

    answer = await api.post(f"/bookings/{booking_id}/cancel", tell_patient=True)
    assert (answer.json()["status"], len(await sent(api))) == ("cancelled", 1)

    await api.app.visits.follow_crm()
    await advance(api.app, clock, datetime(2027, 1, 19, tzinfo=UTC))
    assert len(await sent(api)) == 1


async def test_a_taken_time_is_refused_and_the_old_one_is_kept(api):
    await api.book()
    other = (await api.book(patient_name="Bo", datetime="2027-01-18T12:00")).json()

    clash = await api.book(patient_name="Cy", datetime="2027-01-18T11:15")
    move = await api.post(f"/bookings/{other['booking_id']}/move", datetime="2027-01-18T11:00")

    assert (clash.status_code, move.status_code) == (409, 409)
    assert await api.get(f"/bookings/{other['booking_id']}") == other


async def test_a_flow_starts_for_a_contact_but_not_at_night_or_after_a_stop(api, clock):
    clock.advance(timedelta(hours=12))
    start = {"phone": PHONE, "variables": {"patient_name": "Alex Moore"}}

    started = (await api.post("/flows/yearly_check/start", **start)).json()
    assert (started["starts_at"], await sent(api)) == ("2027-01-14T08:00:00Z", [])
    await advance(api.app, clock, datetime(2027, 1, 14, 9, tzinfo=UTC))
    assert "Alex Moore" in (await sent(api))[0].text

    stop = {"at": clock(), "kind": "text", "text": "STOP", "sender": Sender(phone=PHONE)}
    await api.app.inbox.put([Event(thread_id=started["thread_id"], **stop)])
    await drain(api.app)
    assert (await api.post("/flows/yearly_check/start", **start)).status_code == 409
    assert (await api.post("/flows/yearly/start", **start)).status_code == 404


async def test_no_flow_starts_for_one_who_stopped_marketing_in_the_messenger(api):
    class Stopped(LocalChannel):
        async def may_invite_at(self, thread_id):
            return None

    api.app.channels["wa"] = Stopped()

    assert (await api.post("/flows/yearly_check/start", phone=PHONE)).status_code == 409
    assert await sent(api) == []


async def test_with_only_telegram_a_stranger_gets_a_link(make_api, db, clock):
    api = await make_api(channels=("tg",))
    await db.redis.set(db.key("telegram", "username"), "riverside_bot")

    link = (await api.post("/flows/yearly_check/start", phone=PHONE)).json()["link"]

    opened = Event(thread_id="tg:1", at=clock(), kind="start", data={"payload": link.split("=")[1]})
    await api.app.inbox.put([opened])
    await drain(api.app)
    assert "yearly check" in api.app.channels["tg"].sent["tg:1"][0].text


@pytest.mark.parametrize(
    "body",
    [
        "{",
        '{"text": "\\ud800"}',
        '{"text": "a", "\\ud800": 1}',
        '{"text": "a", "customData": {"n": 1' + "0" * 30 + "}}",
        '{"text": "a", "variables": {"s": "' + "x" * 20_000 + '"}}',
        '{"text": "a", "customData": {"d": ' + "[" * 300 + "]" * 300 + "}}",
        '{"text": " "}',
        '{"text": "a", "tap": "b"}',
    ],
    ids=range(8),
)
async def test_a_bad_body_is_refused_with_its_cause(api, body):
    headers = {"Content-Type": "application/json", "Idempotency-Key": "k"}

    answer = await api.http.post("/threads/a/messages", content=body, headers=headers)

    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("body")


async def test_erasure_leaves_none_of_the_patients_words(api, db):
    await api.say("a", ASK, key="k")
    assert len(await db.redis.keys("*}:api:*")) == 2

    await api.app.inbox.put([signal("api:a", "erase", api.app.clock())])
    await drain(api.app)

    [turns] = await db.redis.keys("*}:api:*")
    [erasure] = await db.redis.lrange(turns, 0, -1)
    assert "Alex" not in erasure
