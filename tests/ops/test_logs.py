import logging
import sys
import warnings

import pytest
import structlog
from redis import exceptions

from bot.logs import configure_logs


@pytest.fixture(autouse=True)
def _configured(monkeypatch):
    before, level = structlog.get_config(), logging.root.level
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(warnings, "showwarning", warnings.showwarning)
    configure_logs()
    yield
    structlog.configure(**before)
    logging.root.setLevel(level)


def test_errors_and_libraries_are_logged_without_their_values(capsys):
    private = "Ann Bell +447700900123"
    try:
        raise ExceptionGroup(private, [ValueError(private)])
    except ExceptionGroup as error:
        structlog.get_logger().error("turn_failed", thread="tg:1", error=error)
        logging.getLogger("library").exception("Could not send %s", private)
    warnings.showwarning(private, UserWarning, "library.py", 7)

    lines = capsys.readouterr().err.splitlines()
    assert ["ValueError" in line for line in lines] == [True, True, False]
    assert "UserWarning" in lines[2]
    assert "Ann" not in str(lines)


def test_an_outage_is_one_line_and_hides_no_other_fault(capsys):
    for error in (exceptions.ConnectionError(), exceptions.TimeoutError(), KeyError()):
        structlog.get_logger().warning("sweep_failed", error=error)

    events = [line.split()[2] for line in capsys.readouterr().err.splitlines()]
    assert events == ["event=redis_unavailable", "event=sweep_failed"]


def test_a_log_that_cannot_be_written_stops_nothing(monkeypatch):
    attempts = []

    class Full:
        def write(self, line):
            attempts.append(line)
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(sys, "stderr", Full())
    structlog.get_logger().info("turn")

    assert len(attempts) == 1
