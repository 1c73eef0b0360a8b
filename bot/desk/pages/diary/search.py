"""Finding a caller's visits."""

from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from bot.desk.pages.diary.views import page
from bot.desk.request import Desk
from bot.features.manage import requests
from bot.features.patients import visits

PATIENCE_SECONDS = 20


@page.get("/diary/search")
async def search(desk: Desk, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    app, query = desk.app, q.strip()
    found = await visits.search(app, query, desk.now, PATIENCE_SECONDS)
    asked = [
        write
        for write in await requests.approvals(app)
        if write.draft and visits.is_for(query, write.draft, app.clinic.country)
    ]
    await desk.audit("inbox.search")
    return await desk.render("diary/search.html", query=query, found=found, asked=asked)
