"""Webhooks: who may post them, and who each message is from. Each arrives twice."""

from datetime import timedelta

import aiohttp
import pytest
from redis.exceptions import ConnectionError as RedisDownError

from bot.adapters.channels.whatsapp import forget, thread_for_phone
from bot.adapters.channels.whatsapp.check import check
from bot.core.errors import UserError
from bot.core.messages import Message
from tests.channels.rig import installed, serving, whatsapp_rig
from tests.fakes.whatsapp import VERIFY_TOKEN, FakeWhatsApp

PHONE, USER = "447700900123", "GB.1349120865530274"


@pytest.fixture
async def rig(db, clock):
    async with whatsapp_rig(db, clock) as rig:
        yield rig


@pytest.fixture
async def fake(clock):
    async with FakeWhatsApp(clock) as fake:
        yield fake


async def thread_of(rig, patient, **more):
    await rig.fake.write(patient, "Hello", **more)
    (event,) = await rig.take()
    return event.thread_id


async def test_the_handshake_echoes_only_for_the_right_token(rig):
    async def shake(token, mode="subscribe"):
        query = {"hub.mode": mode, "hub.verify_token": token, "hub.challenge": "<b>1158</b>"}
        async with aiohttp.request("GET", f"{rig.url}/webhooks/whatsapp", params=query) as answer:
            return (answer.content_type, await answer.text()) if answer.ok else answer.status

    assert await shake(VERIFY_TOKEN) == ("text/plain", "<b>1158</b>")
    assert [await shake(""), await shake("é"), await shake(VERIFY_TOKEN, "other")] == [403] * 3


async def test_a_post_needs_the_signature(rig):
    change = rig.fake.change(messages=[rig.fake.message(PHONE, "text", {"body": "Hi"})])
    async with aiohttp.request("POST", f"{rig.url}/webhooks/whatsapp", json={}) as unsigned:
        assert unsigned.status == 403

    assert await rig.fake.post(change, secret="another") == 403
    assert await rig.app.db.redis.keys() == []


async def test_200_comes_only_once_it_is_stored(rig, monkeypatch):
    async def put(*_):
        raise RedisDownError

    change = rig.fake.change(messages=[rig.fake.message(PHONE, "text", {"body": "Hi"})])
    monkeypatch.setattr(rig.app.inbox, "put", put)
    assert await rig.fake.post(change) == 503

    monkeypatch.undo()
    assert await rig.fake.post(change) == 200
    assert [event.text for event in await rig.events()] == ["Hi"]


async def test_a_batch_of_a_thousand_is_stored_whole_in_the_order_written(rig, clock):
    fake = rig.fake
    fake.repeats = 1
    late = [
        fake.message(f"4477009{n % 4}", "text", {"body": str(n)}, clock() - timedelta(seconds=n))
        for n in range(1000)
    ]
    odd = [{"from": PHONE}, "text", {"id": "from nobody"}]
    other = fake.change(phone_id="another", messages=[fake.message(PHONE, "text", {"body": "x"})])
    changes = [fake.change(messages=[*odd, *late[n : n + 250]]) for n in range(0, 1000, 250)]

    assert await fake.post(other, {"field": "account_update"}, *changes) == 200
    events = await rig.events()
    own = [e for e in events if e.sender.phone == "+44770090"]
    assert (len(events), len({event.thread_id for event in events})) == (1000, 4)
    assert [e.text for e in own] == [str(n) for n in range(996, -1, -4)]
    assert own[0].at == clock() - timedelta(seconds=996)


async def test_each_kind_of_message(rig):
    edit = {"original_message_id": "1", "message": {"type": "text", "text": {"body": "yes"}}}
    cases = [
        ("image", {"id": "9", "caption": "My rash"}, ("attachment", "My rash", "photo")),
        ("sticker", {"id": "9"}, ("attachment", "", "sticker")),
        ("location", {"latitude": 1, "longitude": 2}, ("attachment", "", "location")),
        ("unsupported", {"type": "poll"}, ("attachment", "", "other")),
        ("contacts", [{"phones": [{"phone": "020 1"}]}], ("contact", "020 1", None)),
        ("button", {"payload": "Stop", "text": "Stop"}, ("text", "Stop", None)),
        ("edit", edit, ("edit", "yes", None)),
        ("request_welcome", None, ("start", "", None)),
        ("reaction", {"message_id": "1", "emoji": "👍"}, None),
        ("revoke", {"original_message_id": "1"}, None),
    ]
    for kind, content, expected in cases:
        await rig.fake.send(PHONE, kind, content)
        got = [(e.kind, e.text, e.attachment and e.attachment.kind) for e in await rig.take(0)]
        assert got == ([expected] if expected else []), kind

    await rig.fake.write(PHONE, "Hi all", group_id="g1")
    await rig.fake.write(PHONE, "From an ad", referral={"source_id": 5, "patient_name": "Eve"})
    (event,) = await rig.events()
    assert (event.link_variables, event.variables) == ({"source_id": "5"}, {})


@pytest.mark.parametrize("contacts", [{}, {"contacts": [{"wa_id": PHONE}]}])
async def test_the_profile_may_be_missing(rig, contacts):
    message = rig.fake.message(PHONE, "text", {"body": "Hi"})
    await rig.fake.post(rig.fake.change(messages=[message], **contacts))
    (event,) = await rig.events()

    assert (event.sender.name, event.sender.phone) == ("", f"+{PHONE}")


async def test_a_number_and_a_user_id_are_one_thread(rig):
    written_first = await thread_for_phone(rig.app.db, f"+{PHONE}")

    assert await thread_of(rig, PHONE, from_user_id=USER) == written_first
    assert await thread_of(rig, USER) == written_first
    assert await thread_of(rig, "GB.2") != written_first


async def test_a_number_with_a_new_owner_is_a_new_thread(rig):
    old = await thread_of(rig, PHONE, from_user_id=USER)
    new = await thread_of(rig, PHONE, from_user_id="GB.2")
    await rig.fake.write(USER, "Hello")
    await rig.channel.send(old, Message(text="Your visit"))

    assert new != old
    assert await thread_for_phone(rig.app.db, f"+{PHONE}") == new
    assert (len(rig.fake.sent[USER]), len(rig.fake.sent[PHONE])) == (1, 0)


async def test_a_changed_number_keeps_its_thread(rig):
    thread_id = await thread_of(rig, PHONE)
    await rig.fake.send(PHONE, "system", {"type": "user_changed_number", "wa_id": "447700900999"})

    assert not await rig.events()
    assert await thread_of(rig, "447700900999") == thread_id
    assert await thread_of(rig, PHONE) != thread_id


async def test_a_known_number_is_shared_by_one_tap(rig):
    await rig.greet()
    await rig.send("Your number?", share_phone="Share my number")
    await rig.tap(rig.received[0], "Share")
    (event,) = await rig.events()

    assert (event.kind, event.text, event.sender.phone) == ("contact", f"+{PHONE}", f"+{PHONE}")


@pytest.mark.parametrize(("origin", "vouched"), [("contact_request", f"+{PHONE}"), ("other", "")])
async def test_a_hidden_number_is_proved_only_in_answer_to_our_request(rig, origin, vouched):
    rig.patient = USER
    await rig.greet()
    await rig.send("Your number?", share_phone="Share my number")
    await rig.fake.send(USER, "contacts", [{"origin": origin, "phones": [{"wa_id": PHONE}]}])
    (event,) = await rig.events()

    assert rig.received[0].request["interactive"]["type"] == "request_contact_info"
    assert (event.thread_id, event.sender.phone) == (rig.thread_id, vouched)


async def test_staff_in_the_business_app_take_the_thread_once(rig):
    await rig.greet()
    change, threads = await rig.fake.echo(PHONE, "Anna here"), rig.app.threads
    reply = await rig.send("The bot's answer")

    assert await threads.owner(rig.thread_id) == "staff:WhatsApp Business"
    assert (rig.texts, await rig.fate(reply)) == ([], "withheld")
    assert [event.text for event in await rig.take()] == ["owner_changed"]

    await threads.set_owner(rig.thread_id, "staff:WhatsApp Business", "")
    await rig.fake.post(change)
    assert await threads.owner(rig.thread_id) == ""
    (line,) = await threads.transcript(rig.thread_id)
    assert (line.role, line.text) == ("staff", "Anna here")


async def test_a_colleague_on_the_desk_keeps_the_thread(rig):
    await rig.greet()
    await rig.app.threads.set_owner(rig.thread_id, "", "staff:Anna")
    await rig.fake.echo(PHONE, "Me too")

    assert await rig.app.threads.owner(rig.thread_id) == "staff:Anna"


async def test_all_that_is_kept_expires_and_can_be_erased(rig, clock):
    redis, rig.thread_id = rig.app.db.redis, await thread_of(rig, PHONE, from_user_id=USER)
    await rig.send("Sent")
    clock.advance(timedelta(days=2))
    await rig.send("Held")
    kept = await redis.keys("*:whatsapp:*")
    assert len(kept) == 7
    assert all([await redis.ttl(key) > 0 for key in kept])

    await forget(rig.app, rig.thread_id)
    await rig.fake.status(PHONE, rig.received[0], "read")
    assert await redis.keys("*:whatsapp:*") + await redis.keys("*:timer*") == []


async def test_with_no_app_secret_there_is_no_channel(db, clock, fake):
    app = installed(db, clock, "whatsapp", **fake.settings | {"whatsapp_app_secret": None})

    assert (app.channels, app.routers) == ({}, [])
    assert "WHATSAPP_APP_SECRET" in app.failing["wa"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("whatsapp_token", "EAAG-expired"),
        ("whatsapp_token", "EAAG\nbroken"),
        ("whatsapp_phone_id", "+44 20 7946 0000"),
        ("whatsapp_api_url", "localhost"),
    ],
)
async def test_a_wrong_setting_gets_one_line(db, clock, fake, name, value):
    settings = fake.settings | {name: value}
    with pytest.raises(UserError, match=name.upper()) as error:
        async with serving(installed(db, clock, "whatsapp", **settings)):
            pass

    assert "\n" not in str(error.value)
    assert "EAAG" not in str(error.value)


async def test_an_outage_does_not_stop_the_start_but_fails_the_check(db, clock, fake):
    fake.down, app = True, installed(db, clock, "whatsapp", **fake.settings)
    async with serving(app):
        with pytest.raises(UserError, match="cannot be reached"):
            await check(app.settings)
        fake.down = False
        assert "quality green" in await check(app.settings)
