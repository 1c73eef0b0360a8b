"""Which adapter serves each `crm.kind`. Only the chosen one is imported."""

from collections.abc import Callable
from pkgutil import resolve_name

from bot.clinic.config import Clinic
from bot.clock import Clock
from bot.crm.mock import MockCrm
from bot.crm.protocol import Crm
from bot.store.db import Db

ADAPTERS = {"fhir": "bot.crm.fhir:FhirCrm", "http": "bot.crm.http:HttpCrm"}


def open_crm(db: Db, clinic: Callable[[], Clinic], clock: Clock) -> Crm:
    """Connects to nothing yet. The caller closes it with `aclose()`."""
    return MockCrm(db, clinic, clock) if clinic().crm.kind == "mock" else open_remote(clinic)


def open_remote(clinic: Callable[[], Clinic]) -> Crm:
    crm: Crm = resolve_name(ADAPTERS[clinic().crm.kind])(clinic)
    return crm
