"""What booked visits rely on in the config. It is kept, to compare a change of files with."""

from datetime import date, time, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from bot.adapters.crm.absences import day_away
from bot.core.clinic.config import Clinic
from bot.core.domain import Draft, Value

AHEAD = timedelta(days=400)
Fault = Literal["doctor_gone", "service_gone", "not_their_service", "time_zone", "outside_hours"]


class Arrangements(Value):
    v: Literal[1] = 1
    timezone: str
    doctors: dict[str, str]  # With each one's id in the CRM.
    services: dict[str, tuple[str, ...]]  # With their doctors.
    # By doctor and day: the shifts in minutes from midnight, or why they are away.
    days: dict[str, dict[date, tuple[tuple[int, int], ...] | str]]

    @classmethod
    def of(cls, clinic: Clinic, today: date) -> Self:
        def day_of(doctor: str, day: date) -> tuple[tuple[int, int], ...] | str:
            shifts = (hours for _, hours in clinic.shifts_on(doctor, day))
            spans = tuple((_minute(hours.start), _minute(hours.end)) for hours in shifts)
            return day_away(clinic, doctor, day) or spans

        ahead = [today + timedelta(n) for n in range(AHEAD.days)]
        return cls(
            timezone=clinic.timezone.key,
            doctors={code: clinic.crm.doctors.get(code, code) for code in clinic.doctors},
            services={code: service.doctors for code, service in clinic.services.items()},
            days={doctor: {day: day_of(doctor, day) for day in ahead} for doctor in clinic.doctors},
        )

    def strands(self, visit: Draft, clinic: Clinic) -> Fault | None:
        """What was in order for the visit under these arrangements, and is not in this config."""
        start = visit.datetime.astimezone(ZoneInfo(self.timezone))
        spans = self.days.get(visit.doctor, {}).get(start.date(), ())
        first = _minute(start.time())
        was_in_order: dict[Fault, bool] = {
            "doctor_gone": visit.doctor in self.doctors,
            "service_gone": visit.service_code in self.services,
            "not_their_service": visit.doctor in self.services.get(visit.service_code, ()),
            "time_zone": True,
            "outside_hours": not isinstance(spans, str)
            and any(since <= first <= until - visit.minutes for since, until in spans),
        }
        faults = (fault for fault, was in was_in_order.items() if was)
        return next((f for f in faults if has_fault(f, visit, clinic, self.timezone)), None)


def has_fault(fault: str, visit: Draft, clinic: Clinic, told_in: str) -> bool:
    """`told_in` is the time zone in which the patient was told of the visit."""
    service, start = clinic.services.get(visit.service_code), clinic.local(visit.datetime)
    match fault:
        case "doctor_gone":
            return visit.doctor not in clinic.doctors
        case "service_gone":
            return service is None
        case "not_their_service":
            return service is not None and visit.doctor not in service.doctors
        case "time_zone":
            return start.utcoffset() != start.astimezone(ZoneInfo(told_in)).utcoffset()
        case "outside_hours" if clinic.crm.kind == "mock":  # Another CRM has hours of its own.
            first = _minute(start.time())
            return not any(
                _minute(hours.start) <= first <= _minute(hours.end) - visit.minutes
                for _, hours in clinic.shifts_on(visit.doctor, start.date())
            )
    return False


def _minute(clock: time) -> int:
    """The day's last moment counts as midnight."""
    return clock.hour * 60 + clock.minute + bool(clock.second)
