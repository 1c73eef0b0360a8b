"""Finding the clinic's own record of a patient, whose phone is stored as somebody typed it."""

import re
from itertools import product

import phonenumbers
from phonenumbers import PhoneNumberFormat

from bot.adapters.crm.fhir import resources
from bot.adapters.crm.fhir.client import Client, escape, token
from bot.adapters.crm.remote import understanding
from bot.core.clinic.config import Clinic
from bot.core.domain import Draft, Json


async def known_patient(client: Client, draft: Draft, clinic: Clinic) -> str:
    """The clinic's own record if it is surely theirs, or else the one that we made before."""
    same = []
    if draft.phone and draft.birth_date:  # By the date, since that has only one spelling.
        born = await client.search("Patient", [("birthdate", draft.birth_date.isoformat())])
        with understanding("a Patient search"):
            same = [patient for patient in born if resources.is_patient_of(patient, draft, clinic)]
    if len(same) != 1:
        [mark] = resources.new_patient(draft, clinic)["identifier"]
        marked = await client.search("Patient", [("identifier", token(**mark))])
        same = [patient for patient in marked if mark in patient.get("identifier", [])]
    return f"Patient/{same[0]['id']}" if same else ""


async def with_phone(client: Client, phone: str, clinic: Clinic) -> list[Json]:
    """`telecom` matches only the exact text, so every usual spelling is asked for."""
    wanted = ",".join(map(escape, spellings(phone)))
    listed = await client.search("Patient", [("telecom", wanted)])
    with understanding("a Patient search"):
        return [patient for patient in listed if phone in resources.phones(patient, clinic)]


def spellings(phone: str) -> list[str]:
    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return [phone]
    abroad = phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
    at_home = phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL)
    country, *groups = re.findall(r"\d+", abroad)
    digits = "".join(groups)
    trunk = re.sub(r"\D", "", at_home).removesuffix(digits)
    groupings = [groups, [digits]]
    groupings += [
        [digits[:-6], digits[-6:-3], digits[-3:]],
        [digits[:-7], digits[-7:-4], digits[-4:]],
    ]
    found = [phone, abroad, at_home, digits, country + digits, f"00{country}{digits}"]
    for parts, gap in product(groupings, " -."):
        found += [trunk + gap.join(parts), f"+{country}{gap}{gap.join(parts)}"]
    for lead, gap in product((f"+{country}", trunk), " -"):
        rest = gap.join(groups[1:])
        found += [f"{lead} ({groups[0]}) {rest}".strip(), f"{lead}({groups[0]}){rest}"]
        found += [
            f"{lead} {groups[0]} {rest}".strip(),
            f"{lead}{gap}{groups[0]}{gap}{rest}".strip(gap),
        ]
    found += [f"+{country} ({trunk}){' '.join(groups)}"] if trunk else []
    return list(dict.fromkeys(found))
