"""A clinic's diary on a FHIR R4 server."""

from bot.crm.fhir.adapter import FhirCrm

__all__ = ["FhirCrm"]
