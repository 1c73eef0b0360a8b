"""Which adapter serves each `crm.kind`. Only the chosen one is imported."""

from collections.abc import Callable
from pkgutil import resolve_name

from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.protocol import Crm
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.storage.db import Db

ADAPTERS = {"fhir": "bot.adapters.crm.fhir:FhirCrm", "http": "bot.adapters.crm.http:HttpCrm"}


def open_crm(db: Db, clinic: Callable[[], Clinic], clock: Clock) -> Crm:
    """Connects to nothing yet. The caller closes it with `aclose()`."""
    return BuiltInDiary(db, clinic, clock) if clinic().crm.kind == "mock" else open_remote(clinic)


def open_remote(clinic: Callable[[], Clinic]) -> Crm:
    crm: Crm = resolve_name(ADAPTERS[clinic().crm.kind])(clinic)
    return crm
