"""Reading a vendor's JSON, where any one item may be of a shape that nobody has seen yet."""

from datetime import UTC, datetime
from typing import Any

# What reading an item of the wrong shape raises.
ODD = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)


def text_of(value: Any) -> str:
    """Names and captions arrive cut in the middle of an emoji, which no store would take."""
    return "" if value is None else str(value).encode(errors="replace").decode()


def time_of(unix_seconds: Any) -> datetime:
    return datetime.fromtimestamp(int(unix_seconds), UTC)
