import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from bot.adapters import sandbox
from bot.dialogue.engine.effects import Failed, RunCode

FLOW = """
steps:
  work:
    code: |
      result["total"] = vars["count"] * vars["rate"]
      result["service"] = "skin_check"
      result["undeclared"] = 1
    outputs: [total, service]
    on: {error: sorry}
    next: tell
  tell: {say: "Total {{total}} for {{service}}.", next: done}
  sorry: {say: No sum., next: done}
"""


@pytest.fixture
async def run(clock):
    async with AsyncExitStack() as stack:
        box, turn = sandbox.Sandbox(stack), SimpleNamespace(now=clock())
        yield lambda code, **variables: box.run(RunCode(code, variables, ("x",)), turn)


async def test_only_declared_outputs_are_kept_and_a_failure_takes_the_error_branch(with_flow):
    patient = with_flow(FLOW, variables={"defaults": {"rate": 5}})

    assert "No sum." in await patient.start()
    assert "work failed: line 1: KeyError" in patient.notes

    assert await patient.start(count=3) == "Total 15 for Skin and mole check."
    assert patient.thread.variables.keys() == {"hello", "count", "total"}
    assert patient.thread.variables["total"] == 15
    assert patient.thread.slots == {"service": "skin_check"}


async def test_now_is_the_bots_clock_in_the_zone(run):
    assert await run('result = {"x": now("Asia/Almaty")}') == {
        "x": {
            "date": "2027-01-13",
            "time": "15:00",
            "hour": 15,
            "minute": 0,
            "dow": 3,
            "iso": "2027-01-13T15:00:00+05:00",
            "epoch": 1799834400,
        }
    }
    assert await run('result["x"] = days_between("2027-02-27", add_days("2027-02-27", 3))') == {
        "x": 3
    }


async def test_a_variable_is_data_and_nothing_outlives_a_run(run):
    assert await run('kept = 1\nresult["x"] = vars["v"]', v='"; 1/0 #') == {"x": '"; 1/0 #'}
    assert "NameError" in (await run('result["x"] = kept')).cause


async def test_what_fails(run):
    causes = {
        "now()": "needs a known time zone",
        'now("Mars/Olympus")': "needs a known time zone",
        'now("Europe")': "needs a known time zone",
        'x = "a" * 10**9': "MemoryError",
        'x = []\nwhile True: x.append("a" * 10**6 + str(len(x)))': "MemoryError",
        'result["x"] = {1, 2}': "not text, a number",
        'result["x"] = "a" * 20000': "over 16,000 bytes",
        'x = [1]\nfor _ in range(40): x = [x, x]\nresult["x"] = x': "",
        "import socket": "Error",
    }
    for code, cause in causes.items():
        failure = await run(code)
        assert isinstance(failure, Failed) and cause in failure.cause, (code, failure)


async def test_the_sandbox_has_no_files_even_without_the_checker(run, tmp_path):
    (tmp_path / "note").write_text("private")

    assert isinstance(await run(f'result["x"] = open("{tmp_path}/note").read()'), Failed)


async def test_an_endless_loop_ends_at_its_limit(run, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.2)
    loop = "try:\n  while True: pass\nexcept BaseException:\n  while True: pass"

    assert "time limit" in (await run(loop)).cause


async def test_an_endless_loop_holds_up_nobody_else(run):
    endless = asyncio.ensure_future(run("while True: pass"))

    for n in range(3):
        assert await run('result["x"] = vars["n"]', n=n) == {"x": n}

    assert not endless.done()
    endless.cancel()
    await asyncio.wait([endless])
