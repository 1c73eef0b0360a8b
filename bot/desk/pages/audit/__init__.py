"""For admins: who read or changed what."""

import re
from datetime import date
from functools import partial
from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from bot.desk.audit import Entry, entries
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest

PER_PAGE = 100
_HEX_ID = re.compile(r"[0-9a-f]{12,}")

page = Page(nav=(Nav("audit.title", "/audit", "shield", 190),), access="admin")


@page.get("/audit")
async def audit_page(
    desk: Desk,
    who: str = "",
    target: str = "",
    before: Annotated[str, Query(pattern=r"^([1-9][0-9]{0,14}-[0-9]{1,9})?$")] = "",
) -> Response:
    found, more = await entries(
        desk.app.db, PER_PAGE, before=before, who=who, target=target.strip()
    )
    current = [account.name for account in await desk.site.accounts.all()]
    # A removed account is known only from its entries.
    names = sorted({*current, who, *(entry.who for entry in found)} - {""})
    await desk.audit("audit.read")
    return await desk.render(
        "audit/audit.html",
        entries=found,
        more=more,
        names=names,
        who=who,
        target=target,
        worded=partial(_worded, desk),
    )


def _worded(desk: DeskRequest, entry: Entry) -> str:
    """The target, with the codes in it as words. Ids stay as they are, to be searched for."""
    fmt, clinic, (first, _, rest) = desk.fmt, desk.app.clinic, entry.target.partition(" ")
    if entry.action.startswith("switch."):
        named = {"paused_doctors": fmt.doctor(rest), "paused_services": fmt.service(rest)}
        return named.get(first) or desk.t(
            "pause.bot" if first == "all_to_staff" else "pause.booking"
        )
    if entry.action == "account.language":
        return fmt.language_name(first)
    if entry.action == "visit.override":
        return " ".join([first, *(desk.t(f"diary.rules.{r}", default=r) for r in rest.split())])
    if entry.action.startswith("block.") and first in clinic.doctors:
        return fmt.doctor(first)
    if entry.action.startswith("diary."):
        days = re.findall(r"\d{4}-\d\d-\d\d", entry.target)
        return " – ".join(fmt.date(date.fromisoformat(day)) for day in days)
    if entry.action.endswith((".upload", ".preview", ".load")):
        return ""
    if entry.action.startswith(("block.", "clinic.")):  # No page shows their ids.
        return " ".join(word for word in entry.target.split() if not _HEX_ID.fullmatch(word))
    return entry.target
