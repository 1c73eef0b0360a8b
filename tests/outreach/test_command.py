"""`clinicbot campaign`, with no daemon running."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.campaign import commands
from bot.core.errors import UserError


@pytest.fixture
def campaign(db, redis_url, tmp_path, monkeypatch, make_setup):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.dialogue.setup.load_setup", make_setup)
    monkeypatch.setenv("REDIS_URL", redis_url)
    monkeypatch.setenv("WHATSAPP_TOKEN", "never sent")
    monkeypatch.setenv("WHATSAPP_APP_SECRET", "never used")
    monkeypatch.setenv("WHATSAPP_API_URL", "http://127.0.0.1:9")
    (tmp_path / "recall.csv").write_text("Name;Phone\nAlex Moore;07400 123456\nBo;12\n")

    def run(line, typed=None):
        arguments = [*line.split(), "--clinic", "demo"]
        return CliRunner().invoke(commands, arguments, typed, catch_exceptions=False).stdout

    return run


def test_a_campaign_starts_only_on_a_yes_and_only_once(campaign):
    start = "start recall.csv --flow yearly_check"

    declined = campaign(start, "n\n")
    assert "Alex Moore" in declined
    assert "Row 2, +447400123456, on WhatsApp" in declined
    assert 'row 3: "12" is not a phone number' in declined
    assert "no campaigns" in campaign("list")

    assert "Started campaign" in campaign(start, "y\n")
    assert "already campaign" in campaign(f"{start} --yes --no-wait")
    (listed,) = json.loads(campaign("list --json"))
    assert (listed["name"], listed["waiting"], listed["skipped"]) == ("recall", 1, 1)

    assert "is paused" in campaign(f"pause {listed['id']}")
    assert "is cancelled" in campaign(f"cancel {listed['id']}")
    with pytest.raises(UserError, match="is cancelled"):
        campaign(f"resume {listed['id']}")
    assert ",not_sent," in campaign(f"report {listed['id']}")
