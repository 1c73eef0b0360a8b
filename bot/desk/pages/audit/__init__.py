"""For admins: who read or changed what."""

from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from bot.desk.audit import entries
from bot.desk.page import Nav, Page
from bot.desk.request import Desk

PER_PAGE = 100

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
    names = [account.name for account in await desk.site.accounts.all()]
    await desk.audit("audit.read")
    return await desk.render(
        "audit/audit.html", entries=found, more=more, names=names, who=who, target=target
    )
