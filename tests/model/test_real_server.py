"""The prompts against a real server, as docs/clinic/model.md says. It judges no accuracy."""

import os
from collections import Counter

import pytest

from bot.dialogue.engine.state import BOT, QUEUE
from bot.tools.scratch import Scene
from tests.model.conftest import FREE, NOW

URL = os.environ.get("TEST_MODEL_URL")
DIALOGUES = {
    "demo": [
        "hello", "Is there parking?", "thanks", "I'd like to book", "a check-up tomorrow at 10",
        "Alex Moore", "yes",
    ],
    "ent-ru": ["Можно записаться к лору?", "Ирина Соколова", "завтра в 10", "да"],
    "derma-vi": ["mình muốn đặt khám da liễu", "sáng thứ 6 nha", "Lê Thị Hoa", "đồng ý"],
}  # fmt: skip


@pytest.mark.optin
@pytest.mark.timeout(3600)
@pytest.mark.skipif(not URL, reason="set TEST_MODEL_URL")
@pytest.mark.parametrize("clinic", DIALOGUES)
async def test_a_real_server_takes_our_requests_and_does_no_harm(make_scratch, clinic):
    env = {"OPENAI_BASE_URL": URL, "OPENAI_API_KEY": os.environ.get("TEST_MODEL_KEY")}
    config = {"name": os.environ.get("TEST_MODEL", "local"), "deadline": "5m"}
    config |= {"format": os.environ.get("TEST_MODEL_FORMAT", "json_schema")}
    seen, messages = Counter(), DIALOGUES[clinic]
    bot = await make_scratch(clinic, env, model=config)
    doctor = next(iter(bot.app.clinic.doctors))
    await bot.reset(Scene(now=NOW, free=[{"datetime": t, "doctor": doctor} for t in FREE]))
    for text in messages:
        bot.app.model.breaker.worked()  # So that every message is tried.
        await bot.send("a", "text", text)
        trace = bot.traces["a"][-1]
        said = await bot.report("a")
        print(f"> {text}\n{said['reply']}\n{said['notes']} {trace.readings.get('model')}")
        seen.update(requests=trace.model_calls, tokens_in=trace.tokens_in)
        seen.update(note for note in said["notes"] if "not taken" not in note)
        assert not said["bookings"] or text == messages[-1]
        if said["handoff"]:  # Staff give it back, so that the dialogue goes on.
            seen[f"handoff: {said['handoff']}"] += 1
            await bot.app.threads.set_owner("a", QUEUE, BOT)
    seen["booked"] += len(said["bookings"])

    failures = [note for note in seen.elements() if "not used" in note]
    print(f"{seen['requests'] - len(failures)} of {seen['requests']} answers parsed", dict(seen))
    assert not [note for note in failures if "HTTP" in note or "connect" in note]
    assert len(failures) < seen["requests"]
