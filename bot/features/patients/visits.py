"""Finding patients in the diary, by name, phone or booking number. Many of them have no chat.

A CRM cannot be asked for a name, so the diary is read four weeks at a time, the nearest first,
for a year each way. A whole phone number and a booking's number are found at any date.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol

import phonenumbers

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking, Draft
from bot.features.patients.index import terms_of
from bot.runtime.visits.moves import standing_as
from bot.runtime.visits.stranded import Stranded
from bot.storage.stores import Stores

MOST_PATIENTS = 30
_AT_ONCE, _SPANS_EACH_WAY = timedelta(weeks=4), 13


class Needs(Stores, Protocol):
    diary: Diary
    stranded: Stranded


@dataclass
class Matches:
    visits: dict[str, Booking] = field(default_factory=dict)
    complete: bool = True  # False if there are more, or the diary was too slow to read it all.
    stranded: set[str] = field(default_factory=set)  # Visits that cannot go ahead as booked.

    @property
    def patients(self) -> list[list[Booking]]:
        """Each patient's visits, earliest first."""
        grouped: dict[tuple[str, str], list[Booking]] = {}
        for visit in self.visits.values():
            grouped.setdefault((visit.patient_name.casefold(), visit.phone), []).append(visit)
        return [sorted(visits, key=lambda v: v.datetime) for visits in grouped.values()]

    def add(self, visits: list[Booking]) -> None:
        self.visits |= {visit.booking_id: visit for visit in visits}


async def search(app: Needs, query: str, now: datetime, seconds: float) -> Matches:
    found, diary = Matches(stranded=await app.stranded.marked()), app.diary
    try:
        async with asyncio.timeout(seconds):
            found.add(await _by_number(diary, query, app.clinic.country))
            if not found.visits and (wanted := terms_of(query)):
                await _scan(diary, wanted, now, found)
    except (CrmDownError, TimeoutError):
        found.complete = False
    return found


async def _by_number(diary: Diary, query: str, country: str) -> list[Booking]:
    if not any(sign.isdigit() for sign in query):
        return []
    for phone in _phones_in(query, country):
        if visits := await diary.find(phone=phone):
            return visits
    for code in dict.fromkeys((query, query.upper())) if " " not in query else ():
        if visit := await diary.get(code):
            moved = visit.moved_to and await standing_as(diary, visit.moved_to)
            return [visit, moved] if moved else [visit]
    return []


async def _scan(diary: Diary, wanted: list[str], now: datetime, found: Matches) -> None:
    for start in _starts(now):
        visits = await diary.between(start, start + _AT_ONCE)
        found.add([visit for visit in visits if _fits(wanted, visit, visit.booking_id)])
        if len(patients := found.patients) > MOST_PATIENTS:
            found.visits, found.complete = {}, False
            found.add([visit for own in patients[:MOST_PATIENTS] for visit in own])
            return


def _starts(now: datetime) -> Iterator[datetime]:
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    for n in range(_SPANS_EACH_WAY):
        yield from (today + n * _AT_ONCE, today - (n + 1) * _AT_ONCE)


def is_for(query: str, request: Draft, country: str) -> bool:
    """Whether the query finds the patient of a time that is not booked yet."""
    wanted = terms_of(query)
    return request.phone in _phones_in(query, country) or (bool(wanted) and _fits(wanted, request))


def _phones_in(query: str, country: str) -> list[str]:
    found = phonenumbers.PhoneNumberMatcher(query, country, phonenumbers.Leniency.POSSIBLE)
    return [
        phonenumbers.format_number(m.number, phonenumbers.PhoneNumberFormat.E164) for m in found
    ]


def _fits(wanted: list[str], visit: Draft, booking_id: str = "") -> bool:
    number = "".join(filter(str.isdigit, booking_id))  # A caller may leave out its letter.
    known = [*terms_of(f"{visit.patient_name} {visit.guardian_name} {visit.phone}"), number[::-1]]
    return all(any(term.startswith(word) for term in known) for word in wanted)
