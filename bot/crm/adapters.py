"""Which adapter serves each `crm.kind`. Only the chosen one is imported."""

from collections.abc import Callable
from pkgutil import resolve_name

from bot.clinic.config import Clinic
from bot.clock import Clock
from bot.crm.protocol import Crm
from bot.store.db import Db

ADAPTERS = {
    "mock": "bot.crm.mock:MockCrm",
    "fhir": "bot.crm.fhir:FhirCrm",
    "http": "bot.crm.http:HttpCrm",
}


def open_crm(db: Db, clinic: Callable[[], Clinic], clock: Clock) -> Crm:
    """Connects to nothing yet. The caller closes it with `aclose()`."""
    crm: Crm = resolve_name(ADAPTERS[clinic().crm.kind])(db, clinic, clock)
    return crm
