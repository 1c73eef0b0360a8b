"""A clinic's diary on a FHIR R4 server."""

from bot.adapters.crm.fhir.adapter import FhirCrm

__all__ = ["FhirCrm"]
