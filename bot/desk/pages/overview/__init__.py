"""The Overview: what the bot and the desk did, in plots."""

from typing import Annotated

from fastapi import Form
from starlette.responses import Response

from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.request import Desk
from bot.features.stats import questions
from bot.features.stats.figures import figures

PERIODS = (7, 30, 90)

page = Page(nav=(Nav("overview.title", "/overview", "chart", 60),))


@page.get("/overview")
async def overview(desk: Desk, days: int = PERIODS[0]) -> Response:
    if days not in PERIODS:
        raise UserError(desk.t("errors.bad_field", field="days"))
    await desk.audit("overview.read")
    shown = await figures(desk.app, days)
    return await desk.render("overview/overview.html", periods=PERIODS, days=days, shown=shown)


@page.post("/overview/dismiss")
async def dismiss(desk: Desk, question: Annotated[str, Form(max_length=1000)]) -> Response:
    await questions.dismiss(desk.app, question)
    await desk.audit("question.dismissed")
    return await desk.back()
