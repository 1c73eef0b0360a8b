"""A FHIR R4 server in memory, as far as scheduling needs. See crm_server for its switches."""

import re
from datetime import datetime, timedelta
from itertools import count
from urllib.parse import parse_qsl

import orjson

from bot.adapters.crm.remote import instant
from bot.adapters.crm.timetable import Timetable
from tests.fakes.crm_server import FakeCrmServer, Visit


def seed(clinic, now, days, slot_minutes=30):
    """A Schedule for each doctor at each branch, and free Slots through their hours."""
    schedules = {}
    grid = Timetable(clinic).grid(slot_minutes, [*clinic.doctors], now, now + timedelta(days))
    for n, (start, doctor, branch) in enumerate(grid.openings):
        name = f"{doctor}-{branch}"
        if name not in schedules:
            actors = [{"reference": f"Practitioner/{doctor}"}, {"reference": f"Location/{branch}"}]
            schedules[name] = {"resourceType": "Schedule", "id": name, "actor": actors}
            yield schedules[name]
        yield {
            "resourceType": "Slot",
            "id": f"slot-{n}",
            "schedule": {"reference": f"Schedule/{name}"},
            "status": "free",
            "start": instant(start),
            "end": instant(start + timedelta(minutes=slot_minutes)),
        }


def _actors(resource):
    return [participant["actor"]["reference"] for participant in resource["participant"]]


_PARAMETERS = {
    "_id": lambda r: [r["id"]],
    "actor": lambda r: [actor["reference"] for actor in r["actor"]],
    "schedule": lambda r: [r["schedule"]["reference"]],
    "status": lambda r: [r["status"]],
    "identifier": lambda r: [f"{i['system']}|{i['value']}" for i in r.get("identifier", [])],
    "telecom": lambda r: [point["value"] for point in r.get("telecom", [])],
    "practitioner": _actors,
    "patient": _actors,
    "birthdate": lambda r: [r.get("birthDate")],
}


_EVERY_RESOURCES = "resourceType id meta text extension identifier"
_ELEMENTS = {
    "Slot": "serviceCategory serviceType specialty appointmentType schedule status start end "
    "overbooked comment",
    "Patient": "active name telecom gender birthDate address contact communication",
    "Appointment": "status cancelationReason serviceCategory serviceType specialty appointmentType "
    "reasonCode priority description start end minutesDuration slot created comment participant",
}
_REQUIRED = {"Slot": "schedule status start end", "Appointment": "status start end participant"}


def _is_valid(resource):
    """R4 allows no unknown element, and no empty value at any depth."""
    kind = resource["resourceType"]
    known = f"{_EVERY_RESOURCES} {_ELEMENTS[kind]}".split()
    has_its_elements = {*_REQUIRED.get(kind, "").split()} <= resource.keys() <= {*known}
    attends = all("status" in participant for participant in resource.get("participant", ()))
    return has_its_elements and attends and _is_filled(resource)


def _is_filled(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value not in (None, "", [], {}) and all(map(_is_filled, parts))


def problem(status):
    return status, {"resourceType": "OperationOutcome", "issue": [{"severity": "error"}]}


class FakeFhir(FakeCrmServer):
    kind = "fhir"

    def __init__(self, clinic, now, days=14, slot_minutes=30):
        super().__init__()
        self.atomic = True  # False: a transaction's entries pass or fail one by one.
        self.slot_end = "refused"  # R4 has no such parameter. Or "ignored", or "known".
        self.links_to = None  # Another origin for `next` links.
        self.resources = {kind: {} for kind in ("Schedule", "Slot", "Appointment", "Patient")}
        self._numbers = count(1)
        for resource in seed(clinic, now, days, slot_minutes):
            self.put(resource)

    def put(self, resource):
        number = str(next(self._numbers))
        stored = {"id": number} | resource | {"meta": {"versionId": number}}
        self.resources[resource["resourceType"]][stored["id"]] = stored
        return stored

    def visits(self):
        """The booked ones."""
        return [
            Visit(
                a["id"],
                a.get("identifier", [{"value": ""}])[0]["value"],
                next(r for r in _actors(a) if r.startswith("Practitioner/")).split("/")[1],
                datetime.fromisoformat(a["start"]),
                datetime.fromisoformat(a["end"]),
            )
            for a in self.resources["Appointment"].values()
            if a["status"] == "booked"
        ]

    def walk_in(self, doctor, start, minutes=30, service_code=None):
        """Like some real systems, it leaves the Slot free."""
        appointment = {
            "resourceType": "Appointment",
            "status": "booked",
            "start": instant(start),
            "end": instant(start + timedelta(minutes=minutes)),
            "participant": [
                {"actor": {"reference": f"Practitioner/{doctor}"}, "status": "accepted"}
            ],
            "serviceType": [{"coding": [{"code": service_code or "other"}]}],
        }
        return self.put(appointment)["id"]

    def move(self, booking_id, start):
        appointment = self._vacate(booking_id)
        end = start + timedelta(minutes=appointment["minutesDuration"])
        self.put(appointment | {"start": instant(start), "end": instant(end)})

    def cancel(self, booking_id):
        self.put(self._vacate(booking_id) | {"status": "cancelled"})

    def delete(self, booking_id):
        self._vacate(booking_id)
        del self.resources["Appointment"][booking_id]

    def answer(self, request, path, body):
        kind, _, resource_id = path.partition("/")
        if body is not None and not path:
            return self._transact(body["entry"])
        if kind in self.resources and not resource_id:
            names = request.query.keys() - {"_count", "_offset", "_sort", "start", "date"}
            if names - _PARAMETERS.keys() - ({"end"} if self.slot_end != "refused" else set()):
                return problem(400)
            return 200, self._page(request, self.search(kind, request.query.items()))
        found = self.resources.get(kind, {}).get(resource_id)
        return (200, found) if found else problem(404)

    def search(self, kind, query):
        found = list(self.resources[kind].values())
        for name, value in query:
            if name in ("start", "date"):  # All instants here are in UTC, so they sort as text.
                found = [r for r in found if (r["start"] >= value[2:]) == (value[:2] == "ge")]
            elif name == "end":
                later = [r for r in found if (r["end"] > value[2:]) == (value[:2] == "gt")]
                found = later if self.slot_end == "known" else found
            elif name == "_sort":
                found.sort(key=lambda r: r["start"])
            elif name not in ("_count", "_offset"):
                wanted = {re.sub(r"\\(.)", r"\1", v) for v in re.findall(r"(?:\\.|[^,])+", value)}
                found = [r for r in found if not wanted.isdisjoint(_PARAMETERS[name](r))]
        return found

    def _vacate(self, booking_id):
        appointment = self.resources["Appointment"][booking_id]
        for slot in appointment.pop("slot", []):
            self.put(self.resources["Slot"][slot["reference"].split("/")[1]] | {"status": "free"})
        return appointment

    def _page(self, request, found):
        first = int(request.query.get("_offset", 0))
        last = first + min(int(request.query["_count"]), self.page_size)
        bundle = {"resourceType": "Bundle", "type": "searchset", "total": len(found)}
        if found[first:last]:
            bundle["entry"] = [{"resource": resource} for resource in found[first:last]]
        if last < len(found):
            url = f"{self.links_to or self.origin}{request.rel_url.update_query(_offset=last)}"
            bundle["link"] = [{"relation": "next", "url": url}]
        return bundle

    def _is_stale(self, entry):
        if entry["request"]["method"] != "PUT" or self.accepts_overlaps:
            return False
        stored = self.resources[entry["resource"]["resourceType"]][entry["resource"]["id"]]
        return entry["request"]["ifMatch"] != f'W/"{stored["meta"]["versionId"]}"'

    def _transact(self, entries):
        if len(entries) > 8 and any("ifNoneExist" in entry["request"] for entry in entries):
            return problem(400)  # As Medplum does.
        if not all(_is_valid(entry["resource"]) for entry in entries if "resource" in entry):
            return problem(400)
        if self.atomic and any(map(self._is_stale, entries)):
            return problem(412)
        made, responses = {}, []
        for entry in entries:
            if self._is_stale(entry):
                responses.append({"status": "412 Precondition Failed"})
                continue
            if entry["request"]["method"] == "DELETE":
                kind, resource_id = entry["request"]["url"].split("/")
                self.resources[kind].pop(resource_id, None)
                responses.append({"status": "204 No Content"})
                continue
            text = orjson.dumps(entry["resource"]).decode()
            for full_url, reference in made.items():
                text = text.replace(full_url, reference)
            resource, request = orjson.loads(text), entry["request"]
            kind, condition = resource["resourceType"], request.get("ifNoneExist")
            same = self.search(kind, parse_qsl(condition)) if condition else []
            reference = f"{kind}/{(same[0] if same else self.put(resource))['id']}"
            if "fullUrl" in entry:
                made[entry["fullUrl"]] = reference
            status = "201 Created" if request["method"] == "POST" and not same else "200 OK"
            responses.append({"status": status, "location": f"{reference}/_history/1"})
        entry = [{"response": response} for response in responses]
        return 200, {"resourceType": "Bundle", "type": "transaction-response", "entry": entry}
