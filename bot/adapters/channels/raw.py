"""Reading a vendor's JSON, where any one item may be of a shape that nobody has seen yet."""

from datetime import UTC, datetime, timedelta
from typing import Any

# What reading an item of the wrong shape raises.
ODD = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)
OLDEST, CLOCKS_DIFFER = timedelta(days=365), timedelta(days=1)


def text_of(value: Any) -> str:
    """Names and captions arrive cut in the middle of an emoji, which no store would take."""
    return "" if value is None else str(value).encode(errors="replace").decode()


def place_of(location: Any) -> str:
    return text_of(f"{location['latitude']},{location['longitude']}")


def time_of(unix_seconds: Any, now: datetime) -> datetime:
    """`now`, in place of a time that cannot be true: the message itself may still matter."""
    try:
        at = datetime.fromtimestamp(int(unix_seconds), UTC)
    except ODD:
        return now
    return at if now - OLDEST < at < now + CLOCKS_DIFFER else now
