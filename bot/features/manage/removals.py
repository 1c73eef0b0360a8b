"""The values that take a service, a doctor or a category away, with every mention of it."""

from collections.abc import Collection

from bot.core.clinic.config import Clinic
from bot.core.domain import Json
from bot.features.manage.places import EXAMPLE, value_at


def without_services(clinic: Clinic, codes: Collection[str]) -> Json:
    values: Json = {f"services/{code}": None for code in codes}
    if clinic.default_service in codes:
        values["default_service"] = None
    for code, service in clinic.services.items():
        if code not in codes and {*service.after} & {*codes}:
            values[f"services/{code}/after"] = [one for one in service.after if one not in codes]
    return values


def without_doctor(clinic: Clinic, doctor: str) -> Json:
    """A service that nobody else gives is left to staff."""
    values: Json = {f"doctors/{doctor}": None}
    for code in clinic.services_of(doctor):
        service, place = clinic.services[code], f"services/{code}"
        values[f"{place}/doctors"] = others = [one for one in service.doctors if one != doctor]
        terms = value_at(clinic, f"{place}/by_doctor")
        values[f"{place}/by_doctor"] = {one: own for one, own in terms.items() if one != doctor}
        if not others and not service.walk_in:
            values[f"{place}/staff_only"] = True
    return values


def without_category(clinic: Clinic, category: str) -> Json:
    within = (code for code, service in clinic.services.items() if service.category == category)
    return {f"categories/{category}": None} | {f"services/{code}/category": None for code in within}


def without_examples(clinic: Clinic, values: Json) -> Json:
    """A new clinic has a stand-in service and doctor, until these values add real ones."""
    added = {
        place.partition("/")[0]
        for place, v in values.items()
        if v is True and place.count("/") == 1
    }
    gone: Json = {}
    if "doctors" in added and EXAMPLE in clinic.doctors:
        gone |= {p: v for p, v in without_doctor(clinic, EXAMPLE).items() if p not in values}
    if "services" in added and EXAMPLE in clinic.services:
        gone |= without_services(clinic, [EXAMPLE])
    return gone
