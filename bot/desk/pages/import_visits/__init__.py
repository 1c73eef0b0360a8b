"""Loading existing visits from a file: upload, preview, import."""

from dataclasses import asdict

from fastapi import UploadFile
from starlette.responses import Response

from bot.adapters.sheets import uploads
from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.options import Options
from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.pages.import_visits import files
from bot.desk.pages.import_visits.files import Reading
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.importing.learnt_names import KINDS, learn
from bot.features.importing.plan import plan_import, write_visits
from bot.features.importing.rows import Plan

VISITS_SHOWN = 50

page = Page(nav=(Nav("import.title", "/import", "upload", 150),))


@page.get("/import")
async def choose(desk: Desk) -> Response:
    return await desk.render("import_visits/choose.html")


@page.post("/import")
async def upload(desk: Desk, file: UploadFile) -> Response:
    token = await files.receive(desk, file)
    await desk.audit("import.upload", token)
    return await desk.redirect(url(f"/import/{token}"))


@page.get("/import/{token}")
async def preview(desk: Desk, token: str, options: Reading) -> Response:
    file, plan, problem = await files.recall(desk, token), Plan(), ""
    try:
        plan = await plan_import(desk.app, file.content, options)
    except SheetError as error:
        problem = error.text(desk.fmt.language)
    await desk.audit("import.preview", token)
    return await desk.render(
        "import_visits/preview.html",
        token=token,
        name=file.name,
        options=asdict(options),
        problem=problem,
        plan=plan,
        sections=KINDS,
        visits=plan.accepted[:VISITS_SHOWN],
        warnings=plan.warnings,
        shown=files.ROWS_SHOWN,
    )


@page.get("/import/{token}/{rows}.csv")
async def download(desk: Desk, token: str, rows: str, options: Reading) -> Response:
    plan = await _plan(desk, token, options)
    return files.faults_csv(desk, plan.warnings if rows == "warnings" else plan.skipped)


@page.post("/import/{token}/names")
async def map_names(desk: Desk, token: str, options: Reading) -> Response:
    """The form has a kind, a name and an id for each name in turn."""
    texts = [str(text) for text in (await desk.request.form()).getlist("names")]
    for kind, name, code in zip(texts[::3], texts[1::3], texts[2::3], strict=False):
        if kind not in KINDS or code not in ("", *getattr(desk.app.clinic, KINDS[kind])):
            raise UserError(desk.t("errors.stale_form"))
        await learn(desk.app.db, kind, name, code)
    await desk.audit("import.names", token)
    return await desk.redirect(url(f"/import/{token}", **asdict(options)))


@page.post("/import/{token}")
async def load(desk: Desk, token: str, options: Reading) -> Response:
    plan = await _plan(desk, token, options)
    expected, written = len(plan.accepted), await write_visits(desk.app, plan)
    await desk.audit("import.load", token)
    await desk.notify("diary")
    done = desk.t("import.done", n=len(written))
    if len(written) < expected:
        again = url(f"/import/{token}", **asdict(options))
        return await desk.redirect(again, f"{done} {desk.t('import.some_taken')}", "warn")
    await uploads.drop(desk.app.db, token)
    first = min(
        (visit.datetime for visit in written if visit.datetime > desk.now), default=desk.now
    )
    return await desk.redirect(url("/diary", day=first.date()), done)


async def _plan(desk: DeskRequest, token: str, options: Options) -> Plan:
    try:
        return await plan_import(desk.app, (await files.recall(desk, token)).content, options)
    except SheetError as error:
        raise UserError(error.text(desk.fmt.language)) from None
