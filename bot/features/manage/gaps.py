"""What a clinic still lacks before patients can rely on its bot."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from bot.core.clinic.config import Clinic
from bot.features.manage.places import EXAMPLE


class Gap(NamedTuple):
    kind: str
    code: str = ""  # The branch, doctor or service that it is about.


def gaps_in(clinic: Clinic, today: date) -> Iterator[Gap]:
    if not clinic.phone:
        yield Gap("details")
    if EXAMPLE in clinic.services:
        yield Gap("services")
    for code, branch in clinic.branches.items():
        if not any(branch.address.values()):
            yield Gap("address", code)
    days = [today + timedelta(n) for n in range(clinic.booking.days_ahead + 1)]
    working = {doctor for service in clinic.services.values() for doctor in service.doctors}
    for code, doctor in clinic.doctors.items():
        if code == EXAMPLE or (doctor.ends and doctor.ends < today):
            continue
        if not any(clinic.shifts_on(code, day) for day in days):
            yield Gap("hours", code)
        elif code not in working and EXAMPLE not in clinic.services:
            yield Gap("idle", code)
    for code, service in clinic.services.items():
        if not (service.doctors or service.walk_in or code == EXAMPLE):
            yield Gap("doctor", code)
    if not clinic.out_of_hours:
        yield Gap("out_of_hours")
