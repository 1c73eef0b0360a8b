"""What the engine asks of the outside world. It yields one, and is sent the result."""

from collections.abc import Generator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from bot.domain import Attendance, Booking, Draft

T = TypeVar("T")


class Effect:
    """`App.handlers` maps each kind to the function that carries it out."""


Steps = Generator[Effect, Any, T]


class UnavailableError(Exception):
    """Thrown into the engine when the CRM is down, or a write's outcome is unknown."""


@dataclass(frozen=True)
class FindOpenings(Effect):
    """Gives a list of Opening, earliest first."""

    service: str
    doctors: tuple[str, ...]
    start: datetime
    end: datetime


@dataclass(frozen=True)
class Hold(Effect):
    """Gives whether the time is now held."""

    draft: Draft
    holder: str
    lasts: timedelta


@dataclass(frozen=True)
class Book(Effect):
    """Gives the Booking, or None if the time is taken."""

    draft: Draft
    holder: str


@dataclass(frozen=True)
class Cancel(Effect):
    """Gives the Booking, or None if there is none."""

    booking_id: str


@dataclass(frozen=True)
class FindBookings(Effect):
    """Gives every Booking of the thread, and of this verified phone, earliest first."""

    phone: str = ""


@dataclass(frozen=True)
class GetBooking(Effect):
    """Gives the Booking or None, by its id or else by its key."""

    booking_id: str = ""
    key: str = ""


@dataclass(frozen=True)
class Annotate(Effect):
    booking_id: str
    attendance: Attendance | None = None
    note: str | None = None


@dataclass(frozen=True)
class Search(Effect):
    """Gives a list of Passage, the best first."""

    query: str
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Reread(Effect):
    """Has the turn's event understood again, after the engine has replaced it."""


@dataclass(frozen=True)
class MakeCalendar(Effect):
    """Gives a Document that adds the visit to a calendar."""

    booking: Booking
    title: str
    place: str
