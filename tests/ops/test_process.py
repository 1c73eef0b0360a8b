"""The commands as an operator runs them."""

import json
import socket
import subprocess

import pytest

from bot.core.errors import UserError
from bot.core.settings import read_settings
from bot.runtime.web.server import listen
from tests.fakes.daemon import Daemon
from tests.fakes.launcher import COMMAND


def clinicbot(daemon, *arguments, **env):
    command = [*COMMAND, *arguments]
    env = daemon.env | {"CLINICBOT_CLINIC": "demo"} | env
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


async def test_a_running_daemon_is_seen_saved_stopped_and_restored(tmp_path):
    daemon = Daemon(tmp_path)
    async with daemon.running():
        assert len(json.loads(clinicbot(daemon, "status", "--json").stdout)["daemons"]) == 1
        assert clinicbot(daemon, "backup", tmp_path).stdout.startswith("Saved")
        second = clinicbot(daemon, "run")
        assert await daemon.stop() == 0
        assert not (daemon.data / "redis" / "redis.sock").exists()

    assert second.returncode == 1
    [line] = second.stderr.splitlines()
    assert f"Cannot listen on 127.0.0.1:{daemon.port}: Address already in use" in line
    assert "level=error" not in daemon.log
    assert "Traceback" not in daemon.log
    [file] = tmp_path.glob("demo-*.jsonl.gz")
    restored = clinicbot(daemon, "restore", file, CLINICBOT_DATA=str(tmp_path / "new"))
    assert "To reconcile" in restored.stdout


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(UserError, match=f"{port}: Address already in use.*CLINICBOT_PORT"):
            listen("127.0.0.1", port)


@pytest.mark.parametrize("name", ["CLINICBOT_PORT", "CLINICBOT_BACKUP_HOURS"])
def test_a_bad_setting_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "daily")
    with pytest.raises(UserError, match=f"{name} is not valid"):
        read_settings()
