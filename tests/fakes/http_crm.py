"""A vendor's side of docs/connections/crm.md, in memory. See crm_server for switches."""

from datetime import datetime, timedelta

from bot.adapters.crm.timetable import Timetable
from tests.fakes.crm_server import FakeCrmServer, Visit


def _visit(booking):
    start = datetime.fromisoformat(booking["datetime"])
    end = start + timedelta(minutes=booking["minutes"])
    return Visit(booking["booking_id"], booking.get("key", ""), booking["doctor"], start, end)


class FakeHttpCrm(FakeCrmServer):
    kind = "http"

    def __init__(self, clinic, now):
        """Its doctors, hours and ids are those of `clinic`, with nothing free before `now`."""
        super().__init__()
        self._timetable, self._now = Timetable(clinic), now
        self.bookings = {}
        self._count = 0

    def visits(self):
        """The confirmed ones."""
        return [_visit(b) for b in self.bookings.values() if b["status"] == "confirmed"]

    def walk_in(self, doctor, start, minutes=30, service_code=None):
        fields = {"doctor": doctor, "datetime": start.isoformat(), "minutes": minutes}
        return self._add(fields | {"service_code": service_code})["booking_id"]

    def move(self, booking_id, start):
        self.bookings[booking_id]["datetime"] = start.isoformat()

    def cancel(self, booking_id):
        self.bookings[booking_id]["status"] = "cancelled"

    def delete(self, booking_id):
        del self.bookings[booking_id]

    def answer(self, request, path, body):
        match request.method, path.split("/"):
            case "GET", ["openings"]:
                return 200, self._paged(self.free(request.query), request.query)
            case "GET", ["bookings"]:
                return 200, self._paged(self.search(request.query), request.query)
            case "POST", ["bookings"]:
                return self.book(body)
            case "GET", ["bookings", booking_id] if booking_id in self.bookings:
                return 200, self.bookings[booking_id]
            case "POST", ["bookings", booking_id, "cancel"] if booking_id in self.bookings:
                self.cancel(booking_id)
                return 200, self.bookings[booking_id]
        return 404, {"error": "not found"}

    def free(self, query):
        start, end = (datetime.fromisoformat(query[name]) for name in ("start", "end"))
        minutes = int(query["minutes"])
        grid = self._timetable.grid(minutes, query.getall("doctor"), max(start, self._now), end)
        others = [v for v in self.visits() if v.booking_id != query.get("replaces")]
        busy = [(v.start.timestamp(), v.end.timestamp(), v.doctor, "") for v in others]
        return [opening.public() for opening in grid.without(busy, minutes)]

    def search(self, query):
        found = list(self.bookings.values())
        for name in query.keys() & {"key", "thread_id", "phone"}:
            found = [booking for booking in found if booking.get(name) == query[name]]
        if "start" in query:
            start, end = (datetime.fromisoformat(query[name]) for name in ("start", "end"))
            found = [booking for booking in found if start <= _visit(booking).start < end]
        return found

    def book(self, draft):
        if same := self.search({"key": draft["key"]}):
            return 200, same[0]
        new = _visit(draft | {"booking_id": ""})
        if not self.accepts_overlaps and any(
            v.doctor == new.doctor and v.start < new.end and new.start < v.end
            for v in self.visits()
            if v.booking_id != draft.get("replaces")
        ):
            return 409, {"error": "taken"}
        return 201, self._add(draft)

    def _add(self, fields):
        self._count += 1
        booking = fields | {"booking_id": f"V{self._count}", "status": "confirmed"}
        self.bookings[booking["booking_id"]] = booking
        return booking

    def _paged(self, items, query):
        first = int(query.get("cursor", 0))
        last = first + min(int(query["limit"]), self.page_size)
        return {"items": items[first:last], "next": str(last) if last < len(items) else None}
