"""Logs on standard error. They carry ids, and never names, phones, messages or secrets."""

import logging
import sys
import time
import traceback
import warnings
from contextlib import suppress
from pathlib import Path

import structlog
from structlog.typing import EventDict, WrappedLogger

from bot.core.outages import is_outage

OUTAGE_LINE_SECONDS = 10


def describe(error: BaseException) -> str:
    """An exception's type and place. Its text is left out: it may quote a patient or a token."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in reversed(frames))
    return f"{type(error).__name__} at {places}" if places else type(error).__name__


def _describe_errors(_: WrappedLogger, __: str, event: EventDict) -> EventDict:
    return {k: describe(v) if isinstance(v, BaseException) else v for k, v in event.items()}


class _OneLinePerOutage:
    """Every loop notices that Redis is away, and their lines would bury the one with the cause."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def __call__(self, _: WrappedLogger, __: str, event: EventDict) -> EventDict:
        if not isinstance(error := event.get("error"), BaseException) or not is_outage(error):
            return event
        if time.monotonic() < self._quiet_until:
            raise structlog.DropEvent
        self._quiet_until = time.monotonic() + OUTAGE_LINE_SECONDS
        return {"event": "redis_unavailable", "error": type(error).__name__}


class _LibraryHandler(logging.Handler):
    """Passes on a library's message without its arguments, which may be users' text or URLs."""

    def emit(self, record: logging.LogRecord) -> None:
        error = {"error": record.exc_info[1]} if record.exc_info else {}
        text = str(record.msg).strip().partition("\n")[0][:120]
        structlog.get_logger().warning(text, library=record.name, **error)


class _Stderr:
    """A line that cannot be written, as on a full disk, must not stop the work that it tells of."""

    def write(self, line: str) -> None:
        with suppress(OSError):
            sys.stderr.write(line + "\n")
            sys.stderr.flush()

    debug = info = warning = error = critical = write


def configure_logs(level: int = logging.INFO) -> None:
    structlog.configure(
        processors=[
            _OneLinePerOutage(),
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            _describe_errors,
            structlog.processors.LogfmtRenderer(key_order=["timestamp", "level", "event"]),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: _Stderr(),
    )
    logging.basicConfig(level=logging.WARNING, handlers=[_LibraryHandler()], force=True)
    # A warning's text may quote a value too, as pydantic's do.
    warnings.showwarning = lambda _, kind, file, line, *__: structlog.get_logger().warning(
        kind.__name__, at=f"{Path(file).name}:{line}"
    )
