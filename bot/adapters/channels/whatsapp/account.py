"""What Meta says of the clinic's account: limits, health, subscription and templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.adapters.channels.whatsapp.graph import Graph, GraphError, Remedy
from bot.core.clinic.config import Clinic
from bot.core.domain import Json

_FIELDS = "health_status,is_on_biz_app"
_UNLIMITED = 10**9


class Shape(NamedTuple):
    variables: int
    buttons: int


_SHAPES = {"reminder": Shape(6, 3), "message": Shape(1, 1), "outreach": Shape(1, 1)}


@dataclass
class Account:
    shared: bool = False  # With the WhatsApp Business app.
    daily_limit: int | None = None
    faults: list[str] = field(default_factory=list)  # Patients will miss messages.
    notes: list[str] = field(default_factory=list)


async def read_account(graph: Graph, clinic: Clinic) -> Account:
    """Raises GraphError if Meta does not answer. What it refuses to tell becomes a note."""
    account = Account()
    try:
        # Meta renamed the field in v24.0.
        renamed = float(clinic.whatsapp.graph_version[1:]) >= 24
        tier = "whatsapp_business_manager_messaging_limit" if renamed else "messaging_limit_tier"
        number = await graph.profile(f"{_FIELDS},{tier}")
        account.shared = bool(number.get("is_on_biz_app"))
        account.daily_limit = _limit(str(number.get(tier)))
        parts = {part["entity_type"]: part for part in number["health_status"]["entities"]}
        for part in parts.values():
            _take_health(account, part)
        waba, app = parts["WABA"]["id"], parts["APP"]["id"]
        apps = await graph.listing(waba, "subscribed_apps")
        if app not in [one["whatsapp_business_api_data"]["id"] for one in apps]:
            account.faults.append(
                "The app is not subscribed to the account, so no patient's message arrives. "
                f"Send POST /{waba}/subscribed_apps with the token."
            )
        await _take_templates(account, graph, waba, clinic)
    except GraphError as error:
        if error.remedy in (Remedy.RETRY, Remedy.SLOW_DOWN):
            raise
        account.notes.append(
            f"The subscription and the templates cannot be read (error {error.code}). "
            "Grant WHATSAPP_TOKEN whatsapp_business_management."
        )
    except (LookupError, TypeError):
        account.notes.append("Meta's account report has a new form, so it was not all checked.")
    return account


def _limit(tier: str) -> int | None:
    if found := re.fullmatch(r"TIER_(\d+)(K?)", tier):
        return int(found[1]) * (1000 if found[2] else 1)
    return _UNLIMITED if "UNLIMITED" in tier else None


def _take_health(account: Account, part: Json) -> None:
    if (state := part["can_send_message"]) == "AVAILABLE":
        return
    errors = part.get("errors", ())
    said = [f"{e.get('error_description', '')} {e.get('possible_solution', '')}" for e in errors]
    text = " ".join([*said, *part.get("additional_info", ())]).strip() or "See WhatsApp Manager."
    found = account.faults if state == "BLOCKED" else account.notes
    found.append(f"Meta has {state.lower()} sending. {text}")


async def _take_templates(account: Account, graph: Graph, waba: str, clinic: Clinic) -> None:
    config = clinic.whatsapp
    for use, shape in _SHAPES.items():
        name, fields = getattr(config.templates, use), "name,language,status,components"
        listed = await graph.listing(waba, "message_templates", name=name, fields=fields)
        # The filter also gives names that only contain this one.
        known = {one["language"]: one for one in listed if one["name"] == name}
        # A clinic that runs no campaign and no waiting list needs no invitation.
        found = account.notes if use == "outreach" else account.faults
        for language in clinic.languages:
            code = config.template_languages.get(language, language)
            mistakes = _mistakes(known, language, code, shape)
            found += (f"The template {name} ({code}) {mistake}." for mistake in mistakes)


def _mistakes(known: dict[str, Json], language: str, code: str, wanted: Shape) -> Iterator[str]:
    if code not in known:
        near = next((other for other in known if other.partition("_")[0] == language), None)
        remedy = f"Set whatsapp.template_languages: {{{language}: {near}}}"
        yield f"is missing. {remedy if near else 'Submit it in WhatsApp Manager'}"
        return
    if (status := known[code]["status"]) != "APPROVED":
        yield f"is {status.lower().replace('_', ' ')}, and not approved. See WhatsApp Manager"
    parts = {part["type"]: part for part in known[code]["components"]}
    variables = set(re.findall(r"\{\{\s*(\w+)\s*\}\}", parts["BODY"]["text"]))
    if variables != {str(n + 1) for n in range(wanted.variables)}:
        yield f"must have {wanted.variables} numbered variables, and has {sorted(variables)}"
    kinds = [button["type"] for button in parts.get("BUTTONS", {}).get("buttons", ())]
    if kinds[: wanted.buttons] != ["QUICK_REPLY"] * wanted.buttons:
        yield f"must begin with {wanted.buttons} quick reply buttons"
    header = parts.get("HEADER", {})
    if header.get("format", "TEXT") != "TEXT" or "{{" in header.get("text", ""):
        yield "has a header that needs a value. Remove the header"
