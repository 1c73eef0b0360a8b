"""The adapter for the five requests of docs/connections/crm.md, which a clinic's vendor implements.

Every answer is checked against what was asked, so a filter that the vendor ignores never shows one
patient another's visit.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel, ConfigDict

from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.adapters.crm.remote import (
    MAX_PAGES,
    Names,
    Query,
    Remote,
    begins_within,
    understanding,
    whole_seconds,
)
from bot.adapters.crm.stored import earliest_first
from bot.adapters.crm.timetable import Grid
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft, Json, Opening

_PAGE = 200
_ANOTHER = "The CRM answered with another booking than was asked for. Tell its vendor."
_OPTIONAL = dict.fromkeys(("key", "thread_id", "patient_name", "service_code", "branch"), "")


class _Opening(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    datetime: AwareDatetime
    doctor: str
    branch: str | None = None


class _Booking(Booking):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class HttpCrm:
    def __init__(self, clinic: Callable[[], Clinic]) -> None:
        self._clinic = clinic
        self._remote = Remote(clinic().crm, "application/json")

    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int | None = None,
        replaces: str = "",
    ) -> list[Opening]:
        names = Names(clinic := self._clinic())
        if not doctors:
            return []
        query = [
            ("service_code", names.services.theirs(service)),
            ("minutes", str(minutes or clinic.services[service].minutes)),
            *(("doctor", names.doctors.theirs(doctor)) for doctor in doctors),
            *_span(start, end),
            *self._replacing(replaces).items(),
        ]
        items = await self._all("openings", query)
        with understanding("GET /openings"):
            found = [
                Opening(
                    clinic.local(o.datetime), names.doctors.ours(o.doctor), names.branch(o.branch)
                )
                for o in map(_Opening.model_validate, items)
            ]
        ours = (o for o in found if o.doctor in doctors and o.branch in clinic.branches)
        return Grid.of(ours).within(start, end).openings

    async def book(self, draft: Draft) -> Booking | None:
        names = Names(self._clinic())
        body = draft.model_dump(mode="json") | {
            "service_code": names.services.theirs(draft.service_code),
            "doctor": names.doctors.theirs(draft.doctor),
            "branch": names.branches.theirs(draft.branch),
            **self._replacing(draft.replaces),
        }
        answer = await self._remote.write(self._remote.url("bookings"), body, refusals=[409])
        with understanding("POST /bookings", written=True):
            return None if answer.status == 409 else _booking(answer.body, names)

    async def cancel(self, booking_id: str) -> Booking | None:
        if not (path := _path(booking_id)):
            return None
        answer = await self._remote.write(self._remote.url(f"{path}/cancel"), {}, refusals=[404])
        with understanding("POST /bookings/{id}/cancel", written=True):
            booking = None if answer.status == 404 else _booking(answer.body, Names(self._clinic()))
        if booking and booking.booking_id != booking_id:
            raise OutcomeUnknownError(_ANOTHER)
        if booking and booking.status != "cancelled":
            raise CrmDownError('The CRM did not cancel the visit. It must answer "cancelled".')
        return booking

    async def by_key(self, key: str) -> Booking | None:
        return next((b for b in await self._search([("key", key)]) if b.key == key), None)

    async def get(self, booking_id: str) -> Booking | None:
        path = _path(booking_id)
        item = await self._remote.read_if_there(self._remote.url(path)) if path else None
        booking = None if item is None else self._bookings([item])[0]
        if booking and booking.booking_id != booking_id:
            raise CrmDownError(_ANOTHER)
        return booking

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        found = {
            booking.booking_id: booking
            for field, value in (("thread_id", thread_id), ("phone", phone))
            if value
            for booking in await self._search([(field, value)])
            if getattr(booking, field) == value
        }
        return earliest_first(Names(self._clinic()).of_our_doctors(found.values()))

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        listed = Names(self._clinic()).of_our_doctors(await self._search(_span(start, end)))
        return earliest_first(
            b for b in listed if b.status == "confirmed" and begins_within(b.datetime, start, end)
        )

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        items, following = await self._page("bookings", [], cursor, limit)
        return Names(self._clinic()).of_our_doctors(self._bookings(items)), following

    async def aclose(self) -> None:
        await self._remote.aclose()

    def _replacing(self, booking_id: str) -> dict[str, str]:
        """Sent only to a vendor who knows the field."""
        return {"replaces": booking_id} if booking_id and self._clinic().crm.replaces else {}

    async def _search(self, query: Query) -> list[Booking]:
        return self._bookings(await self._all("bookings", query))

    def _bookings(self, items: list[Json]) -> list[Booking]:
        names = Names(self._clinic())
        with understanding("GET /bookings"):
            return [_booking(item, names) for item in items]

    async def _all(self, path: str, query: Query) -> list[Json]:
        found: list[Json] = []
        cursors: list[str | None] = [None]
        while len(cursors) <= MAX_PAGES:
            items, cursor = await self._page(path, query, cursors[-1], _PAGE)
            found += items
            if cursor is None:
                return found
            if cursor in cursors:
                break
            cursors.append(cursor)
        raise CrmDownError(f'The pages of GET /{path} never end. The last must have "next": null.')

    async def _page(
        self, path: str, query: Query, cursor: str | None, limit: int
    ) -> tuple[list[Json], str | None]:
        paging = [("limit", str(limit)), *([("cursor", cursor)] if cursor else [])]
        body = await self._remote.read(self._remote.url(path, [*query, *paging]))
        with understanding(f"GET /{path}"):
            return list(body["items"]), str(body["next"]) if body.get("next") else None


def _span(start: datetime, end: datetime) -> Query:
    return list(zip(("start", "end"), whole_seconds(start, end), strict=True))


def _path(booking_id: str) -> str:
    """Empty for an id that would name some other address."""
    return f"bookings/{quote(booking_id, safe='')}" if booking_id.strip(".") else ""


def _booking(item: Json, names: Names) -> Booking:
    given = {name: value for name, value in item.items() if value is not None}
    read = _Booking.model_validate(_OPTIONAL | {"source": "crm", "status": item["status"]} | given)
    ours = {
        "datetime": names.clinic.local(read.datetime),
        "doctor": names.doctors.ours(read.doctor),
        "service_code": names.services.ours(read.service_code),
        "branch": names.branch(read.branch),
    }
    return Booking(**dict(read) | ours)
