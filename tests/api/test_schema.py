"""Schemathesis against the running daemon: no 500, and every answer fits the published schema."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from tests.running import running

TOKEN = "loopback-api-token-0123456789abcdef"
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


@pytest.mark.slow
async def test_generated_requests_find_no_fault(make_app, tmp_path):
    """API_EXAMPLES=200 makes it a long run, with the boundary cases and chains of requests."""
    app, examples = make_app(env={"CLINICBOT_API_TOKEN": TOKEN}), os.environ.get("API_EXAMPLES")
    app.channels["wa"] = LocalChannel()
    async with running(app, (*wiring.API, *wiring.DESK)) as base:
        process = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{base}/api/v1/openapi.json", "--header", f"Authorization: Bearer {TOKEN}"),
            *("--checks", CHECKS, "--seed", "1", "--max-examples", examples or "5"),
            *(() if examples else ("--phases", "examples,fuzzing")),
            *("--request-timeout", "60", "--suppress-health-check", "all", "--no-color"),
            cwd=tmp_path,
            env=os.environ | {"NO_PROXY": "127.0.0.1"},
            stdout=asyncio.subprocess.PIPE,
        )
        printed, _ = await process.communicate()

    print(printed.decode())
    assert process.returncode == 0
    assert await app.diary.get("B-1001"), "no request got as far as the diary"
    assert not await app.db.redis.exists(app.db.key("set_aside"))
