"""Reads the doctors' Schedules, and the Slots that the server stores for them."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from bot.adapters.crm.fhir import resources
from bot.adapters.crm.fhir.client import Client, any_of, span
from bot.adapters.crm.fhir.resources import Schedule, Slot
from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.crm.remote import Names, Query, instant, understanding
from bot.adapters.crm.timetable import LONGEST_VISIT, seconds
from bot.core.clinic.config import Clinic

_SCHEDULES_LAST = 60.0  # Seconds.
# R4 finds a Slot only by its start, and leave may have begun long ago. Every visit leaves a busy
# Slot behind, so those cannot be read as far back.
_LOOK_BACK = {"busy-unavailable": timedelta(days=366), "busy": timedelta(days=35)}


class Slots:
    def __init__(self, client: Client, clinic: Callable[[], Clinic]) -> None:
        self._client, self._clinic = client, clinic
        self._read: tuple[Clinic | None, float, dict[str, Schedule]] = None, 0.0, {}
        self._searches_by_end = False

    async def schedules(self, doctors: Sequence[str]) -> dict[str, Schedule]:
        read_for, lapses, schedules = self._read
        if read_for is not (clinic := self._clinic()) or time.monotonic() >= lapses:
            names = Names(clinic)
            actors = any_of("Practitioner", map(names.doctors.theirs, clinic.doctors))
            listed = await self._client.search("Schedule", [("actor", actors)])
            with understanding("a Schedule search"):
                schedules = resources.read_schedules(listed, names)
            self._searches_by_end = self._searches_by_end or await self._knows_end()
            self._read = clinic, time.monotonic() + _SCHEDULES_LAST, schedules
        return {code: one for code, one in schedules.items() if one.doctor in doctors}

    async def touching(self, doctors: Sequence[str], start: datetime, end: datetime) -> list[Slot]:
        """Of every status, however long before `start` they began."""
        if not (schedules := await self.schedules(doctors)):
            return []
        near = start - LONGEST_VISIT
        queries: list[Query] = [[span("start", start, end)[1], ("end", f"gt{instant(start)}")]]
        if not self._searches_by_end:
            queries = [span("start", near, end)]
            queries += [
                [("status", s), *span("start", near - t, near)] for s, t in _LOOK_BACK.items()
            ]
        owners = "schedule", any_of("Schedule", schedules)
        listed = [one for q in queries for one in await self._client.search("Slot", [owners, *q])]
        with understanding("a Slot search"):
            slots = resources.read_slots({one["id"]: one for one in listed}.values(), schedules)
        return [slot for slot in slots if slot.end > seconds(start)]

    async def _knows_end(self) -> bool:
        """Some servers add that parameter. The others refuse it, or pass over it and list Slots."""
        with suppress(CrmDownError):
            url = self._client.first_page("Slot", [("end", "lt1971-01-01T00:00:00Z")], 1)
            return not (await self._client.page("Slot", url, first=False))[0]
        return False
