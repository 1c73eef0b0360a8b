"""The days on which the config says that a doctor is away, whatever a CRM has free."""

from datetime import date
from typing import Literal

from bot.core.clinic.config import Clinic

DayAway = Literal["holiday", "day_off", "doctor_gone"]


def day_away(clinic: Clinic, doctor_id: str, day: date) -> DayAway | None:
    doctor = clinic.doctors.get(doctor_id)
    if doctor is None:
        return "doctor_gone"
    if day in doctor.days_off:
        return "day_off"
    if day in doctor.shifts:  # A shift on a date is worked even on a holiday.
        return None
    if not (doctor.starts or day) <= day <= (doctor.ends or day):
        return "doctor_gone"
    return "holiday" if day in clinic.holidays else None
