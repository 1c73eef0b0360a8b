"""Medplum's scheduling, after its server's source: no free Slots, and `Appointment/$find`.

The server is not published as a package, so only this stands in for that operation.
"""

from datetime import datetime, timedelta

from bot.adapters.crm.remote import instant
from bot.adapters.crm.timetable import Timetable
from tests.fakes.fhir import FakeFhir, problem

SERVICE = "https://medplum.com/fhir/service-type-reference"


def _span(resource):
    return datetime.fromisoformat(resource["start"]), datetime.fromisoformat(resource["end"])


class FakeMedplum(FakeFhir):
    """Each of the clinic's services is a HealthcareService of the same id and length."""

    def __init__(self, clinic, now):
        super().__init__(clinic, now, days=0)
        self.slot_end, self.wraps, self.buffer = "known", False, timedelta()
        self._clinic = clinic
        for doctor in clinic.doctors:
            references = (
                {"reference": f"HealthcareService/{s}"} for s in clinic.services_of(doctor)
            )
            types = [{"extension": [{"url": SERVICE, "valueReference": one}]} for one in references]
            schedule = {"resourceType": "Schedule", "id": doctor, "serviceType": types}
            self.put(schedule | {"actor": [{"reference": f"Practitioner/{doctor}"}]})

    @property
    def config(self):
        return super().config | {"free_times": "medplum"}

    def answer(self, request, path, body):
        if path != "Appointment/$find":
            return super().answer(request, path, body)
        query = request.query
        (start, end), count = _span(query), int(query.get("_count", 20))
        [reference] = query.getall("schedule")  # Several would be intersected.
        schedule = self.resources["Schedule"][reference.removeprefix("Schedule/")]
        offered = [one["extension"][0]["valueReference"] for one in schedule["serviceType"]]
        horizon = schedule.get("planningHorizon", {}).get("end")
        if (
            not timedelta() < end - start <= timedelta(days=31)
            or not 1 <= count <= 1000
            or {"reference": query["service-type-reference"]} not in offered
            or (horizon and start > datetime.fromisoformat(horizon))
        ):
            return problem(400)
        end = min(end, datetime.fromisoformat(horizon)) if horizon else end
        found = list(self._proposals(query, schedule, start, end))[:count]
        bundle = {"resourceType": "Bundle", "entry": [{"resource": one} for one in found]}
        wrapped = {
            "resourceType": "Parameters",
            "parameter": [{"name": "return", "resource": bundle}],
        }
        return 200, wrapped if self.wraps else bundle

    def _proposals(self, query, schedule, start, end):
        minutes = self._clinic.services[query["service-type-reference"].split("/")[1]].minutes
        ignored = self.resources["Appointment"].get(
            query.get("ignore-appointment", "/").split("/")[1]
        )
        own = [slot["reference"] for slot in ignored["slot"]] if ignored else []
        slots = self.search("Slot", [("schedule", query["schedule"])])
        busy = [_span(s) for s in slots if s["status"] != "free" and f"Slot/{s['id']}" not in own]
        for first, *_ in (
            Timetable(self._clinic).grid(minutes, [schedule["id"]], start, end).openings
        ):
            last = first + timedelta(minutes=minutes)
            after = last + self.buffer
            if after <= end and not any(since < after and first < until for since, until in busy):
                times = {"start": instant(first), "end": instant(last)}
                contained = [{"resourceType": "Slot", "status": "busy"} | times]
                if self.buffer:
                    rest = {
                        "status": "busy-unavailable",
                        "start": instant(last),
                        "end": instant(after),
                    }
                    contained.append({"resourceType": "Slot"} | rest)
                yield {
                    "resourceType": "Appointment",
                    "status": "proposed",
                    "contained": contained,
                } | times
