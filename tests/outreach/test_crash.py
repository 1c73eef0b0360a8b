"""The command line and the daemon, as processes of their own, against a loopback WhatsApp."""

import asyncio
import csv
import io
from datetime import UTC, datetime

import pytest

from tests.fakes.daemon import ROOT, Daemon
from tests.fakes.launcher import COMMAND
from tests.fakes.messenger import until
from tests.fakes.whatsapp import FakeWhatsApp


async def campaign(daemon, *arguments):
    command = (*COMMAND, "campaign", *arguments, "--clinic", "demo")
    process = await asyncio.create_subprocess_exec(
        *command, env=daemon.env, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await process.communicate()
    assert process.returncode == 0
    return printed.decode("utf-8-sig")


@pytest.mark.timeout(400)
@pytest.mark.parametrize(
    "rows", [pytest.param(200, marks=pytest.mark.slow), pytest.param(1000, marks=pytest.mark.optin)]
)
async def test_a_campaign_survives_a_sigkill(tmp_path, rows):
    phones = [f"4474001{n:05}" for n in range(rows)]
    file = tmp_path / "recall.csv"
    file.write_text("Name;Phone\n" + "".join(f"Alex Moore;{phone}\n" for phone in phones))
    start = ("start", str(file), "--flow", "yearly_check", "--per-minute", "6000", "--yes")
    daemon = Daemon(tmp_path, now=datetime(2027, 1, 13, 5, tzinfo=UTC))
    whatsapp = FakeWhatsApp(daemon.clock)
    whatsapp.daily_limit = 10_000  # A new account's would spread the campaign over days.
    async with whatsapp, daemon.running(**whatsapp.settings):
        started = await campaign(daemon, *start, "--no-wait")
        assert not whatsapp.sent  # It is still quiet hours.
        daemon.set_clock(datetime(2027, 1, 13, 10, tzinfo=UTC))
        campaign_id = started.split()[-1].rstrip(".")
        await until(lambda: len(whatsapp.sent) >= len(phones) // 3, 120)

        await daemon.kill()
        assert len(whatsapp.sent) < len(phones)
        await daemon.start()
        await until(lambda: len(whatsapp.sent) == len(phones), 240)

        report = list(csv.DictReader(io.StringIO(await campaign(daemon, "report", campaign_id))))

    assert sorted(whatsapp.sent) == phones
    assert sum(map(len, whatsapp.sent.values())) <= len(phones) + 1
    assert whatsapp.refused == []
    assert [row["outcome"] for row in report] == ["sent"] * len(phones)
    assert "Alex" not in daemon.log
    assert phones[0] not in daemon.log
