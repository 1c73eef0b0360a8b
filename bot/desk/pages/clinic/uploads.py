"""Loading a price list, a sheet of doctors or an FAQ. The result is one change, like any other."""

import asyncio
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import Query, UploadFile
from starlette.responses import Response

from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.uploads import Upload
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.desk.pages.clinic import wiki
from bot.desk.pages.clinic.changes import shown
from bot.desk.pages.clinic.editing import Current, explained, page
from bot.desk.pages.clinic.showing import title_of
from bot.desk.pages.import_visits import files
from bot.desk.request import Desk
from bot.desk.urls import url
from bot.features.clinic_files.loading import Choices, plan_file
from bot.features.clinic_files.tables import grouped
from bot.features.manage import proposals

Short = Annotated[str, Query(max_length=200)]


@page.get("/clinic/files")
async def choose(desk: Desk) -> Response:
    return await desk.render("clinic/files.html")


@page.post("/clinic/files")
async def upload_sheet(desk: Desk, file: UploadFile) -> Response:
    token = await files.receive(desk, file)
    desk.audited = True  # Nothing has changed yet.
    return await desk.redirect(url(f"/clinic/files/{token}"))


@page.post("/clinic/faq")
async def upload_faq(desk: Desk, base: Current, file: UploadFile) -> Response:
    if not file.filename:
        raise UserError(desk.t("sheets.no_file"))
    name = PurePosixPath(file.filename.replace("\\", "/")).name
    return await wiki.preview_document(desk, base, Upload(name, await file.read()))


@page.get("/clinic/files/{token}")
async def preview_sheet(
    desk: Desk,
    base: Current,
    token: str,
    options: files.Reading,
    price_column: Short = "",
    doctor: Short = "",
    remove_missing: bool = False,
) -> Response:
    file, query = await files.recall(desk, token), desk.request.query_params
    rotas, prices = (
        {key.removeprefix(kind): text for key, text in query.items() if key.startswith(kind)}
        for kind in ("rota:", "price:")
    )
    choices = Choices(options, price_column, doctor, remove_missing, rotas, prices)
    context: Json = {"name": file.name, "choices": choices, "plan": None, "problem": ""}
    try:
        plan = await asyncio.to_thread(plan_file, file.content, base, desk.now.date(), choices)
    except SheetError as error:
        context["problem"] = error.text(desk.fmt.language)
        return await desk.render("clinic/sheet.html", **context)
    context["plan"] = plan
    try:
        with explained(desk):
            proposal = await proposals.propose(desk.app, plan.values, desk.user.name)
    except UserError as error:  # The choices stay, since another may put it right.
        context["problem"] = str(error)
        return await desk.render("clinic/sheet.html", **context, planned=base.current)
    await proposals.keep(desk.app, proposal)
    context |= await shown(desk, base, change := proposal.change)
    return await desk.render(
        "clinic/sheet.html",
        **context,
        planned=proposal.clinic,
        title=title_of(desk, change.new, change.old) if change.new else "",
        skipped=grouped(plan.skipped, desk.fmt.language),
        warnings=grouped(plan.warnings, desk.fmt.language),
    )
