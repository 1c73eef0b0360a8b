"""A model that is slow, dead or over its caps, and what happens while it thinks."""

import asyncio
import socket
from datetime import timedelta

import pytest
from aiohttp import web

from bot.core.clock import ManualClock
from bot.dialogue.engine.state import BOT, STAFF
from bot.features.privacy.erasure import erase_data
from tests.fakes.model import HANG, Raw, Status, reads

BOOK = "Book me a check-up tomorrow at 10, I'm Alex Moore"


async def test_every_kind_of_failure_falls_back_in_the_same_turn(chat):
    failures = [
        (Status(429), "HTTP 429"),
        (Status(500), "HTTP 500"),
        (Status(401), "HTTP 401"),
        (Raw(None, refusal="I cannot help"), "refused"),
        (Raw("", finish_reason="content_filter"), "refused"),
        (Raw('{"acts": []}', finish_reason="length"), "cut off at model.max_answer_tokens"),
        *((Raw(text), "malformed answer") for text in (None, "Sure!", "[1]", "{}", "[" * 5000)),
        (Raw('{"acts": [], "slots": 3}'), "malformed answer"),
        (Raw('{"acts": [], "reply": "\\ud800"}'), "malformed answer"),
        (web.Response(text="<html>a proxy</html>"), "malformed answer"),
        (web.json_response({"choices": []}), "malformed answer"),
    ]
    for number, (failure, cause) in enumerate(failures):
        said = await chat.say("How much is a check-up?", failure, thread=f"t{number}")
        assert "£90" in said["reply"]
        assert (said["notes"], said["model_calls"]) == ([f"model not used: {cause}"], 1)
        chat.app.model.breaker.worked()
    assert len(chat.model.calls) == len(failures)


async def test_patients_book_while_the_port_is_closed(make_chat):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        chat = await make_chat(
            env={"OPENAI_BASE_URL": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        )
        await chat.say(BOOK)
        assert chat.last["notes"] == ["model not used: cannot connect"]
        assert len((await chat.say("yes"))["bookings"]) == 1


async def test_patients_book_while_the_server_never_answers(make_chat):
    chat = await make_chat(deadline="0.1s")
    await chat.say(BOOK, HANG)
    assert chat.last["notes"] == ["model not used: no answer in time"]
    assert len((await chat.say("yes", HANG))["bookings"]) == 1


async def test_the_second_request_has_only_what_is_left_of_the_deadline(make_chat, monkeypatch):
    chat = await make_chat("ent-ru")
    ask = chat.app.model.ask

    async def slowly(*args, turn, **more):
        answer = await ask(*args, turn=turn, **more)
        turn.trace.model_ms = 59_000
        return answer

    monkeypatch.setattr(chat.app.model, "ask", slowly)
    said = await chat.say("Можно записаться к лору?")

    assert (said["model_calls"], said["state_after"]) == (1, "intro")
    assert said["notes"] == ["model not used for the reply: the turn's deadline has passed"]


async def test_repeated_failures_pause_the_calls_until_a_trial_succeeds(chat):
    seconds = chat.app.model.breaker.seconds = ManualClock(0)
    chat.model.default = Status(503)

    async def calls():
        return (await chat.say("hello"))["model_calls"]

    assert [await calls() for _ in range(5)] == [1, 1, 1, 0, 0]
    assert chat.app.failing == {"model": "HTTP 503"}
    seconds.now = 31
    assert [await calls() for _ in range(2)] == [1, 0]
    seconds.now, chat.model.default = 62, {}
    assert await calls() == 0  # The second pause is twice as long.
    seconds.now = 92
    assert [await calls() for _ in range(2)] == [1, 1]
    assert chat.app.failing == {}


async def test_calls_are_capped_for_a_thread_and_tokens_for_a_day(make_chat):
    chat = await make_chat(calls_per_thread=2, tokens_per_day=360)

    async def calls(threads):
        return [(await chat.say("hello", thread=thread))["model_calls"] for thread in threads]

    assert await calls("aaa") == [1, 1, 0]
    assert chat.last["notes"] == ["model not used: model.calls_per_thread is reached"]
    assert await calls("bc") == [1, 0]
    assert "tokens_per_day" in chat.app.failing["model"]

    key = chat.app.db.key("model", "2027-01-13")
    await erase_data(chat.app, await chat.app.threads.get("a"))
    assert set(await chat.app.db.redis.hkeys(key)) == {"tokens", "calls:b"}
    assert await chat.app.db.redis.ttl(key) > 0
    chat.bot.clock.now += timedelta(days=1)
    assert (await calls("b"), chat.app.failing) == ([1], {})


async def test_a_server_that_counts_no_tokens_is_still_capped(make_chat):
    chat = await make_chat(tokens_per_day=100)
    chat.model.usage = None
    assert [(await chat.say("hello"))["model_calls"] for _ in range(2)] == [1, 0]


async def test_typing_shows_while_the_model_works(chat):
    shown = asyncio.Event()

    async def typing(thread_id):
        assert thread_id == "a"
        shown.set()

    async def answer(_):
        await shown.wait()
        return reads("greet", reply="Hi there!")

    chat.bot.channel.typing = typing
    assert (await chat.say("hello", answer))["reply"].endswith("Hi there!")


async def test_a_message_during_a_call_is_answered_with_the_first(chat):
    async def interrupted(_):
        await chat.app.inbox.put([chat.event("tomorrow at 10, I'm Alex Moore")])
        return {}

    await chat.say("Book me a check-up", interrupted)

    assert chat.last["replies"] == ["introduction", "read_back_booking"]
    assert chat.model.calls[-1].data["message"].splitlines()[0] == "Book me a check-up"


async def test_a_yes_that_is_taken_back_during_the_call_books_nothing(chat):
    async def interrupted(_):
        await chat.app.inbox.put([chat.event("no wait")])
        return {}

    await chat.say(BOOK)
    assert (await chat.say("yes", interrupted))["bookings"] == []


async def test_a_takeover_during_a_call_drops_its_reply(chat):
    async def interrupted(_):
        assert await chat.app.threads.set_owner("a", BOT, f"{STAFF}Anna")
        return reads("greet", reply="Hi there!")

    said = await chat.say("hello", interrupted)

    assert (said["reply"], len(chat.model.calls)) == (None, 1)


@pytest.mark.parametrize(
    ("config", "remedy"),
    [({"deadline": "0s"}, "like 8s"), ({"options": {"stream": True}}, '"stream" is decided')],
)
def test_a_bad_setting_names_its_remedy(sample, config, remedy):
    with pytest.raises(ValueError, match=remedy):
        sample(model=config)
