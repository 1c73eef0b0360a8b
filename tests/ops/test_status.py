import json
from datetime import timedelta

import pytest
from redis import Redis
from typer.testing import CliRunner

from bot.cli import _app
from bot.core.errors import InvalidFilesError, UserError
from bot.core.messages import Event, Message
from bot.runtime.pipeline import turns
from bot.runtime.pipeline.drain import drain
from bot.storage.db import prefix_of
from bot.storage.set_aside import SetAside
from bot.tools.ops import commands
from bot.tools.ops.watch import Watch

PRICE = "How much is a check-up?"


@pytest.fixture
def status(app, printed):
    return lambda replay=None, discard=None, as_json=False: printed(
        commands.status(app, replay, discard, as_json)
    )


@pytest.fixture
def set_aside(app, say, monkeypatch):
    async def fail(text, thread="a"):
        with monkeypatch.context() as patch:
            patch.setattr(turns, "RETRY_MS", 0)
            patch.setattr(app.interpreter, "read", None)
            await say(app, text, thread=thread)
        return (await SetAside(app.db).all())[0].id

    return fail


async def test_it_shows_the_queues_and_no_patients_words(app, status, set_aside, clock):
    failure = await set_aside(PRICE, "broken")
    for thread, minutes in (("new", 1), ("old", 7), ("old", 2)):
        at = clock() - timedelta(minutes=minutes)
        await app.inbox.put([Event(thread_id=thread, at=at, kind="text", text=PRICE)])
    await app.outbox.put("wa:1", Message(text=PRICE))
    app.failing["crm"] = "It timed out"
    await Watch(app).report()
    text, data = await status(), json.loads(await status(as_json=True))

    assert data["inbox"] == {"threads": 2, "messages": 3, "retrying": 0}
    assert data["outbox"] == {"wa": {"threads": 1, "messages": 1, "retrying": 0}}
    assert [entry["id"] for entry in data["set_aside"]] == [failure]
    for shown in ("420 s, in old", "crm: It timed out", failure, "no append-only file"):
        assert shown in text
    assert "check-up" not in text + str(data)


async def test_a_replay_answers_the_patient_once(app, status, set_aside):
    first, second = await set_aside(PRICE), await set_aside(PRICE, "b")
    assert f"Replayed {first}" in await status(replay=first)
    with pytest.raises(UserError, match="Nothing set aside has the id"):
        await status(replay=first)
    await status(discard=second)
    await status(replay="all")
    await drain(app)

    sent = app.channels["local"].sent
    assert [sum("£90" in message.text for message in sent[t]) for t in "ab"] == [1, 0]


async def test_a_replay_leaves_a_claimed_thread_with_staff(app, status, set_aside):
    await set_aside(PRICE)
    await app.threads.set_owner("a", "queue", "staff:Ann")
    await status(replay="all")
    await drain(app)

    assert await app.threads.owner("a") == "staff:Ann"
    assert len(app.channels["local"].sent["a"]) == 1


async def test_a_replayed_yes_agrees_to_no_later_read_back(app, status, set_aside, say):
    await set_aside("yes")
    await app.threads.set_owner("a", "queue", "")
    await say(app, "I'm Ann Bell. Book a check-up with Dr Lee on Friday at 10:00")
    assert (await app.threads.get("a")).read_back
    await status(replay="all")
    await drain(app)

    assert await app.diary.find(thread_id="a") == []


async def test_what_is_set_aside_expires_and_can_be_erased(app, set_aside, clock):
    await set_aside(PRICE, "old")
    clock.advance(timedelta(days=1))
    await set_aside(PRICE, "erased")
    await set_aside(PRICE, "kept")
    await SetAside(app.db).expire(clock())
    await SetAside(app.db).forget("erased")

    assert [failure.thread_id for failure in await SetAside(app.db).all()] == ["kept"]


@pytest.mark.parametrize("mistake", ["phnoe: 1", "hours: {mon: [", "name:\n\ten: X"])
def test_a_mistake_in_the_files_stops_neither_status_nor_backup(
    redis_url, tmp_path, monkeypatch, mistake
):
    monkeypatch.setattr("bot.cli.on_data.configure_logs", lambda _: None)
    (tmp_path / "clinic.yaml").write_text(f"id: harbour\n{mistake}\n")
    with Redis.from_url(redis_url) as redis:
        redis.zadd(prefix_of("harbour") + "timers", {"one": 1})
    command, env = ["status", "--clinic", str(tmp_path / "clinic.yaml")], {"REDIS_URL": redis_url}

    shown = CliRunner().invoke(_app(["status"]), command, env=env)
    replayed = CliRunner().invoke(_app(["status"]), [*command, "--replay", "all"], env=env)

    assert ("1 set" in shown.stdout, "clinic.yaml:" in shown.stderr) == (True, True)
    CliRunner().invoke(_app(["backup"]), ["backup", str(tmp_path), *command[1:]], env=env)
    assert len([*tmp_path.glob("harbour-*.jsonl.gz")]) == 1
    assert isinstance(replayed.exception, InvalidFilesError)
