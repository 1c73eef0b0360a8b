"""What the bot needs of a clinic's diary. Times come back on the clinic's clock."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from bot.core.domain import Booking, Draft, Json, Opening
from bot.storage.db import Batch


class CrmDownError(Exception):
    """The CRM cannot be reached, and nothing was written."""


class OutcomeUnknownError(Exception):
    """A write left and no answer came. Look its key up before trying again."""


class Change(NamedTuple):
    """A visit that was moved, cancelled or (with no `after`) deleted in the CRM itself."""

    before: Booking
    after: Booking | None


class Crm(Protocol):
    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int | None = None,
        replaces: str = "",
    ) -> list[Opening]:
        """Free times that begin from `start` and before `end`, earliest first.

        `minutes` is by default the service's. The time of the booking `replaces` counts as free.
        """

    async def book(self, draft: Draft) -> Booking | None:
        """None if the time is taken. The same key again gives the first booking.

        The booking that the draft `replaces` is not in its way, and is left standing.
        """

    async def cancel(self, booking_id: str) -> Booking | None:
        """None if there is no such booking. Cancelling twice is no error."""

    async def by_key(self, key: str) -> Booking | None: ...

    async def get(self, booking_id: str) -> Booking | None: ...

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        """The bookings of this thread or this phone, past and cancelled too, earliest first."""

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        """The confirmed bookings that begin in this span, earliest first."""

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        """Every booking, oldest first, and the next page's cursor."""

    async def aclose(self) -> None: ...


class Records(Crm, Protocol):
    """A CRM together with what only we know: attendance, notes, and whose chat a visit is."""

    async def annotate(self, booking_id: str, changes: Json) -> Booking | None: ...

    async def forget(self, thread_id: str) -> None: ...

    async def changes(self) -> list[Change]: ...

    async def change_of(self, booking_id: str) -> Change | None: ...

    def watch_in(self, batch: Batch, visit: Booking | None, booking_id: str) -> None: ...


def is_of_patient(booking: Booking, draft: Draft) -> bool:
    """Whether a CRM's record can be this draft's. It may reorder, shorten or leave out a name."""
    theirs, ours = (set(re.findall(r"\w+", v.patient_name.casefold())) for v in (booking, draft))
    return booking.key == draft.key and (theirs <= ours or ours <= theirs)
