"""A request to book, move or cancel a visit, and what came of it."""

from typing import Literal, NamedTuple

from bot.core.domain import Booking, Draft, Value

Who = Literal["patient", "staff", "api", "import", "crm"]


class VisitChange(Value):
    """A booking has only a `draft`, a cancellation only an `old` visit, and a move has both."""

    v: Literal[1] = 1
    key: str  # The draft's, if there is one. Asking again with it never makes a second change.
    by: Who
    draft: Draft | None = None
    old: Booking | None = None  # As whoever asks last saw it.
    chat: str = ""  # Where a patient asked for it. That chat's own turn tells of the outcome.
    holder: str = ""  # Whose hold on the new time the booking takes over.
    force: bool = False  # Passes hours, absences and the past, but never another visit.
    tell: bool = False  # Whether the patient is written to. Reminders follow either way.

    @property
    def thread_id(self) -> str:
        visit = self.draft or self.old
        return self.chat or (visit.thread_id if visit else "")


class Made(NamedTuple):
    new: Booking | None
    old: Booking | None  # The visit that it ended. A no-show that is rebooked stays on record.
    first: bool = True  # False if an earlier try had finished it.
    old_stays: bool = False  # The CRM has yet to cancel the old visit. That is tried until it does.


class Refused(NamedTuple):
    """Nothing was changed.

    taken      the new time is not free
    itself     the CRM will not book over the time of the visit that is being moved
    past       the new time has gone by
    outdated   the config no longer has that service with that doctor, or on that clock
    busy       somebody else is changing the visit at this moment
    changed    the visit has been moved or altered since it was read
    cancelled  the visit has been cancelled since it was read
    withdrawn  this very change was called off
    """

    why: Literal["taken", "itself", "past", "outdated", "busy", "changed", "cancelled", "withdrawn"]


Outcome = Made | Refused
