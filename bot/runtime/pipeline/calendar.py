"""A visit as a calendar file. It names the clinic and the doctor, never the service."""

from datetime import UTC, datetime

from bot.core.messages import Document
from bot.dialogue.engine.effects import MakeCalendar


def calendar_file(wanted: MakeCalendar, now: datetime) -> Document:
    import icalendar

    visit, calendar, event = wanted.booking, icalendar.Calendar(), icalendar.Event()
    calendar.add("prodid", "-//clinicbot//EN")
    calendar.add("version", "2.0")
    event.add("uid", f"{visit.first_key or visit.key or visit.booking_id}@clinicbot")
    event.add("sequence", visit.revision)
    event.add("dtstamp", now.astimezone(UTC))
    event.add("dtstart", visit.datetime.astimezone(UTC))
    event.add("dtend", visit.end)
    event.add("summary", wanted.title)
    event.add("location", wanted.place)
    calendar.add_component(event)
    return Document(name="visit.ics", mime="text/calendar", content=calendar.to_ical().decode())
