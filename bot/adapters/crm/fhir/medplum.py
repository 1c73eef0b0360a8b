"""Medplum's own scheduling, which stores no free Slots and computes them in `Appointment/$find`.

A visit there owns its busy Slot and any buffers around it. They are made with it, and deleted
when it is cancelled.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from bot.adapters.crm.fhir import resources
from bot.adapters.crm.fhir.client import Client
from bot.adapters.crm.fhir.resources import Schedule, Slot
from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.crm.remote import Names, instant, understanding
from bot.adapters.crm.timetable import seconds, stretch
from bot.core.domain import Draft, Json

_LONGEST_SEARCH = 31 * 24 * 3600
_MOST = 1000  # It has no pages: an answer this long goes on from its last time.
_MARGIN = timedelta(hours=3)  # A time is proposed only if its buffers lie within the search too.


async def free_slots(
    client: Client,
    schedules: Mapping[str, Schedule],
    service: str,
    start: datetime,
    end: datetime,
    replaces: str = "",
) -> list[Slot]:
    """Each time that is proposed, as a Slot whose resource is the proposed Appointment."""
    found = []
    for code, schedule in schedules.items():
        if schedule.services and service not in schedule.services:
            continue
        # Several schedules in one search would give only the times that are free in all of them.
        query = [("schedule", f"Schedule/{code}"), ("_count", str(_MOST))]
        query += [("service-type-reference", f"HealthcareService/{service}")]
        query += [("ignore-appointment", f"Appointment/{replaces}")] if replaces else []
        first = max(seconds(start - _MARGIN), schedule.horizon[0])
        last = min(seconds(end + _MARGIN), schedule.horizon[1])
        while first < last:
            until = min(last, first + _LONGEST_SEARCH)
            window = [("start", _instant(first)), ("end", _instant(until))]
            # Only newer servers let a schedule that names no service offer them all.
            answer = await client.operate(
                "Appointment/$find", query + window, not schedule.services
            )
            with understanding("Appointment/$find"):
                proposed = _proposals(answer) if answer else []
                slots = [Slot(*resources.stretch_of(one), schedule, one) for one in proposed]
            found += slots
            if len(slots) >= _MOST:
                until = max(slot.start for slot in slots)
            elif until == last:
                break
            first = max(first + 1, until - 2 * round(_MARGIN.total_seconds()))
    return found


async def slots_to_make(
    client: Client, schedules: Mapping[str, Schedule], draft: Draft, names: Names
) -> list[Json]:
    """With no service of their own, so that they take the doctor's time from every service."""
    service, (start, end) = names.services.theirs(draft.service_code), stretch(draft)
    here = {code: one for code, one in schedules.items() if one.branch == draft.branch} or schedules
    if not here:
        raise CrmDownError("The doctor has no active Schedule in the CRM. Add one.")
    free = await free_slots(client, here, service, draft.datetime, draft.end, draft.replaces)
    proposal = next((slot for slot in free if slot.start == start), None)
    owner = next(
        (code for code, one in here.items() if proposal and one is proposal.schedule), None
    )
    spans = [("busy", start, end)]
    with understanding("Appointment/$find"):
        for buffer in proposal.resource.get("contained", []) if proposal else ():
            if proposal and buffer.get("status") == "busy-unavailable":
                first, last = resources.stretch_of(buffer)
                later = end - proposal.end if first >= start else 0  # The visit may be longer.
                spans.append(("busy-unavailable", first + later, last + later))
    return [
        {
            "resourceType": "Slot",
            "identifier": [
                {"system": resources.system(names.clinic, "slot"), "value": f"{draft.key}-{n}"}
            ],
            "schedule": {"reference": f"Schedule/{owner or next(iter(here))}"},
            "status": status,
            "start": _instant(first),
            "end": _instant(last),
        }
        for n, (status, first, last) in enumerate(spans)
    ]


def _proposals(answer: Json) -> list[Json]:
    """The Bundle comes bare, or from older servers inside Parameters."""
    bundle = answer["parameter"][0]["resource"] if "parameter" in answer else answer
    if bundle["resourceType"] != "Bundle":
        raise TypeError
    return [entry["resource"] for entry in bundle.get("entry", [])]


def _instant(moment: int) -> str:
    return instant(datetime.fromtimestamp(moment, UTC))
