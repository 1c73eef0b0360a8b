import base64
import hashlib
import hmac
import json
from datetime import timedelta

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.core.errors import UserError
from bot.features.webhooks import deliveries as webhooks
from bot.storage.stores import Erased

KEY = b"only good on loopback, 32 bytes."
ASK = "Book me a check-up with Dr Lee tomorrow at 11:00, I'm Alex Moore"


class Receiver:
    def __init__(self):
        self.status, self.requests = 200, []

    async def handle(self, request):
        self.requests.append((request.headers, await request.read()))
        return web.Response(status=self.status, headers={"Location": "/hook"})

    @property
    def events(self):
        return [json.loads(body) for _, body in self.requests]


@pytest.fixture
async def receiver():
    receiver, app = Receiver(), web.Application()
    app.router.add_route("*", "/hook", receiver.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver


@pytest.fixture
def hooked(make_api, receiver, monkeypatch):
    monkeypatch.setenv("HOOK_SECRET", "whsec_" + base64.b64encode(KEY).decode())

    def make(*events):
        hook = {"url": receiver.url, "secret_env": "HOOK_SECRET", "events": events}
        return make_api(api={"webhooks": [hook]})

    return make


async def test_bookings_and_handoffs_are_reported_and_signed(hooked, receiver):
    api = await hooked("booking.created", "booking.cancelled", "handoff.opened")
    for text in (ASK, "yes", "Cancel my visit", "yes", "Let me talk to a person"):
        await api.say("a", text)

    await webhooks.deliver(api.app)

    events = {event["type"]: event["data"] for event in receiver.events}
    assert len(receiver.events) == 3
    assert events["booking.created"]["booking"]["datetime"] == "2027-01-14T11:00:00+00:00"
    assert events["booking.cancelled"]["booking"] == await api.get("/bookings/B-1001")
    assert events["handoff.opened"] == {
        "thread_id": "api:a",
        "reason": "asked_for_person",
        "priority": "normal",
    }
    for headers, body in receiver.requests:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        expected = base64.b64encode(hmac.new(KEY, signed, hashlib.sha256).digest()).decode()
        assert headers["webhook-signature"] == f"v1,{expected}"


async def test_what_the_bot_says_in_an_api_thread_is_reported(hooked, receiver):
    api = await hooked("message.sent")

    await api.post("/flows/yearly_check/start", thread_id="a")
    await webhooks.deliver(api.app)

    (event,) = receiver.events
    assert "yearly check" in event["data"]["text"]
    assert len(event["data"]["buttons"]) == 2


async def test_a_failure_is_tried_again_later_under_the_same_id(hooked, receiver, clock):
    api, receiver.status = await hooked("booking.created"), 500
    await api.book()

    for status, minutes in ((500, 0), (500, 0), (307, 1), (204, 1), (204, 60)):
        receiver.status = status
        clock.advance(timedelta(minutes=minutes))
        await webhooks.deliver(api.app)

    assert len(receiver.requests) == 3
    assert len({(headers["webhook-id"], body) for headers, body in receiver.requests}) == 1


async def test_a_dead_receiver_is_told_of_and_in_the_end_given_up(hooked, receiver, clock, db):
    api, receiver.status = await hooked("booking.created"), 503
    await api.book()

    for _ in range(15):
        await webhooks.deliver(api.app)
        clock.advance(timedelta(days=1))

    assert len(receiver.requests) == len(webhooks.WAITS) + 1
    assert api.app.failing["webhooks"] == "127.0.0.1: status 503"
    assert await db.redis.keys("*api:webhooks*") == []


async def test_an_erased_patient_is_not_reported(hooked, receiver):
    api = await hooked("message.sent")
    await api.say("a", ASK)

    await webhooks.forget(api.app, Erased("api:a"))
    await webhooks.deliver(api.app)

    assert receiver.requests == []


@pytest.mark.parametrize("secret", ["", "c2hvcnQ=", "not base64!"])
async def test_a_bad_secret_stops_the_start(hooked, monkeypatch, secret):
    monkeypatch.setenv("HOOK_SECRET", secret)

    with pytest.raises(UserError, match=r"HOOK_SECRET.*openssl rand"):
        await hooked("booking.created")
