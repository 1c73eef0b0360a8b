"""The diary's words: an opening is a free time, a draft is a visit that is not yet written."""

import datetime as dt
from typing import Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

Json = dict[str, Any]
ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
ADULT_AGE = 18
Attendance = Literal["coming", "arrived", "no_show"]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


def pinned(moment: dt.datetime) -> dt.datetime:
    """The same clock reading with a fixed offset, fit for `==` and for sets.

    In the hour that the clocks repeat, a time in a zone equals nothing outside that zone, not
    even its own copy read back from JSON.
    """
    return moment.replace(tzinfo=dt.timezone(moment.utcoffset() or dt.timedelta()), fold=0)


class Opening(NamedTuple):
    datetime: dt.datetime  # In the clinic's time zone.
    doctor: str
    branch: str

    def public(self) -> Json:
        return {"datetime": self.datetime.isoformat(), "doctor": self.doctor, "branch": self.branch}


class Draft(Value):
    key: str  # Random. Writing the same key again gives the first booking.
    thread_id: str  # Empty for a phone caller with no chat.
    patient_name: str
    service_code: str
    doctor: str
    datetime: AwareDatetime
    branch: str
    minutes: int
    phone: str = ""  # E.164
    birth_date: dt.date | None = None
    guardian_name: str = ""
    source: Literal["bot", "staff", "import", "crm"] = "bot"
    replaces: str = Field("", exclude=True)  # A visit that it may overlap, and that is to go.

    @property
    def end(self) -> dt.datetime:
        return self.datetime.astimezone(dt.UTC) + dt.timedelta(minutes=self.minutes)

    @property
    def opening(self) -> Opening:
        return Opening(self.datetime, self.doctor, self.branch)


class Booking(Draft):
    booking_id: str
    status: Literal["confirmed", "cancelled"] = "confirmed"
    attendance: Attendance | None = None
    note: str = ""
    first_key: str = ""  # Of the booking that a moved visit began as. Calendars know it by that.
    revision: int = 0  # How often it has been moved.
    moved_to: str = ""  # The booking that took its place.

    def public(self) -> Json:
        """The booking as the API and `chat --json` show it."""
        return {
            "booking_id": self.booking_id,
            "thread_id": self.thread_id,
            "patient_name": self.patient_name,
            "service_code": self.service_code,
            **self.opening.public(),
            "status": self.status,
        }


class Passage(NamedTuple):
    """A section of a wiki page."""

    path: str
    heading: str
    text: str
    score: float
    answers: bool  # Good enough to send as the answer.
