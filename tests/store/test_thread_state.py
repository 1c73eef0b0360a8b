"""A thread's stored state loses nothing to a release that cannot read all of it."""

import json

import pytest

from bot.storage.set_aside import SetAside
from tests.engine.conftest import Patient


async def stored(app):
    return await app.db.redis.hget(app.db.key("thread", "a"), "state")


async def store(app, state):
    await app.db.redis.hset(app.db.key("thread", "a"), "state", state)


async def test_fields_of_a_newer_release_outlast_our_turns(app):
    patient = Patient(app)
    await patient.reach_read_back()
    state = json.loads(await stored(app))
    state |= {"allergies": ["latex"], "extra": {"loyalty": 3}, "sender": {"avatar": "x"}}
    state["history"][0]["mood"] = "calm"
    await store(app, json.dumps(state))

    await patient.say("yes")
    await patient.say("thanks")

    after = json.loads(await stored(app))
    assert len(await patient.visits()) == 1
    assert after["allergies"] == ["latex"]
    assert (after["extra"]["loyalty"], after["sender"]["avatar"]) == (3, "x")
    assert [said.get("mood") for said in after["history"]][:3] == ["calm", None, None]

    await patient.signal("erase")
    assert "latex" not in await stored(app)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.replace('"v":1', '"v":99', 1),
        lambda state: state[:-1] + ',"family":7}',
        lambda state: state[:-9],
    ],
)
async def test_an_unreadable_thread_is_kept_as_it_is_and_still_counts_as_stopped(app, spoil):
    patient = Patient(app)
    await patient.say("STOP")
    good = await stored(app)
    await store(app, spoil(good))

    [apology] = await patient.say("How much is a check-up?")

    assert "staff" in apology.text
    assert await stored(app) == spoil(good)
    assert (await app.threads.get("a")).opted_out
    assert len(await SetAside(app.db).all()) == 1


async def test_an_unreadable_thread_can_be_erased(app):
    patient = Patient(app)
    await patient.say("STOP")
    await store(app, '{"v":99,"opted_out":true,"guardian_name":"Nina Hart"}')

    await patient.signal("erase")

    assert "Nina" not in await stored(app)
    assert (await app.threads.get("a")).opted_out
