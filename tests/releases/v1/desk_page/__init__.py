"""A page as the first release's manual said to write one, after its audit page. Never change it."""

from starlette.responses import Response

from bot.desk.audit import entries
from bot.desk.page import Nav, Page
from bot.desk.request import Desk
from bot.desk.urls import url

page = Page(nav=(Nav("audit.title", "/bell", "shield", 195),), access="admin")


@page.get("/bell")
async def bell(desk: Desk) -> Response:
    found, _ = await entries(desk.app.db, 10, who=desk.user.name)
    names = [account.name for account in await desk.site.accounts.all()]
    return await desk.render("bell/bell.html", entries=found, names=names)


@page.post("/bell")
async def ring(desk: Desk) -> Response:
    await desk.audit("bell.rung")
    await desk.notify("bell")
    return await desk.redirect(url("/bell"), "Rung")
