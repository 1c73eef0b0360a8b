"""For admins: the clinic's datasets, edited in their own YAML files, and their runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any
from weakref import WeakKeyDictionary

from fastapi import Form, HTTPException, UploadFile
from starlette.responses import Response

from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.reader import MAX_BYTES
from bot.core.errors import InvalidFilesError, UserError
from bot.desk.page import Nav, Page
from bot.desk.pages.datasets import form
from bot.desk.request import Desk, DeskRequest
from bot.desk.run_report import html_report
from bot.desk.urls import url
from bot.runtime.app import App
from bot.tools.evals import editing
from bot.tools.evals.background_runs import TOPIC, Runs
from bot.tools.evals.comparison import Comparison, compare
from bot.tools.evals.dataset import CHECKS, Case, intents_of, plain, tools_of
from bot.tools.evals.dataset_files import NAME, Opened, Shelf
from bot.tools.evals.importing import read_cases
from bot.tools.evals.real_turns import case_from_turn
from bot.tools.evals.results import Run
from bot.tools.evals.runner import case_keys, judge_name

FROM_CHATS = "from-chats"

page = Page(
    nav=(Nav("datasets.title", "/datasets", "flask", 145),),
    access="admin",
    line_actions=("datasets/from_turn.html",),
)
_runs: WeakKeyDictionary[App, Runs] = WeakKeyDictionary()

Field = Annotated[str, Form()]


@page.on_install
def _install(app: App) -> None:
    _runs[app] = Runs(app)
    app.closing.callback(_runs.pop, app, None)


@page.get("/datasets")
async def datasets(desk: Desk) -> Response:
    if first := next(iter(_shelf(desk).files()), None):
        return await desk.redirect(_address(first))
    return await desk.render("datasets/none.html")


@page.post("/datasets")
async def create(desk: Desk, name: Field) -> Response:
    name = _free_name(desk, name)
    await _change(desk, name, lambda _: None, new=True)
    return await desk.redirect(_address(name))


@page.post("/dataset-from-turn")
async def from_turn(desk: Desk, thread_id: Field, line: Field) -> Response:
    if not (thread := await desk.app.threads.get(thread_id)):
        raise HTTPException(404)
    if not (case := await case_from_turn(desk.app, thread, line)):
        raise UserError(desk.t("datasets.no_question"))
    count = await _change(desk, FROM_CHATS, editing.adding([case]), new=True)
    await desk.audit("datasets.from_turn", thread_id)
    return await desk.redirect(_address(FROM_CHATS, count), desk.t("datasets.made"), "warn")


@page.get("/datasets/{name}")
async def cases(desk: Desk, name: str) -> Response:
    try:
        opened = await _open(desk, name)
    except InvalidFilesError as error:
        return await _render(desk, name, "broken", problems=error.problems)
    return await _render(
        desk,
        name,
        "cases",
        dataset=opened.dataset,
        seen=[editing.fingerprint(case) for case in opened.cases],
        warnings=opened.warnings,
        inputs=form.inputs(opened.dataset.custom_data),
        checks=CHECKS,
        judge=judge_name(opened.dataset, desk.app.setup, desk.app.settings),
    )


@page.post("/datasets/{name}/settings")
async def settings(desk: Desk, name: str, given: Annotated[form.SettingsForm, Form()]) -> Response:
    if not given.checks:
        raise UserError(desk.t("datasets.no_checks"))
    values = {
        "description": given.description or None,
        "custom_data": given.custom_data(desk),
        "checks": None if {*given.checks} == {*CHECKS} else given.checks,
    }
    await _change(desk, name, lambda document: editing.update(document, values))
    return await desk.redirect(_address(name), desk.t("common.saved"))


@page.post("/datasets/{name}/rename")
async def rename(desk: Desk, name: str, new: Field) -> Response:
    if new.strip() != name:
        new = _free_name(desk, new, instead_of=name)
        await asyncio.to_thread(_idle_shelf(desk, name).rename, name, new)
        await _runs[desk.app].move(name, new)
    await desk.audit("datasets.renamed", name)
    return await desk.redirect(_address(new.strip()), desk.t("common.saved"))


@page.post("/datasets/{name}/delete")
async def delete(desk: Desk, name: str) -> Response:
    await asyncio.to_thread(_idle_shelf(desk, name).delete, name)
    await _runs[desk.app].move(name, None)
    await desk.audit("datasets.deleted", name)
    return await desk.redirect(url("/datasets"), desk.t("datasets.dataset_deleted"))


@page.post("/datasets/{name}/import")
async def import_cases(desk: Desk, name: str, file: UploadFile) -> Response:
    content = await file.read(MAX_BYTES + 1)
    try:
        found = await asyncio.to_thread(read_cases, file.filename or "", content)
    except SheetError as error:
        raise UserError(error.text(desk.fmt.language)) from None
    except InvalidFilesError as error:
        raise _not_saved(desk, error) from None
    await _change(desk, name, editing.adding(found.cases))
    said = desk.t("datasets.imported", n=len(found.cases))
    if found.unused:
        said += " " + desk.t("datasets.unused", columns=", ".join(found.unused))
    return await desk.redirect(_address(name), said, "warn" if found.unused else "ok")


@page.get("/datasets/{name}/cases/{number}")
async def case_form(desk: Desk, name: str, number: int) -> Response:
    """Number 0 is a new case."""
    opened, script = await _open(desk, name), desk.app.setup.script
    if not 0 <= number <= len(opened.cases):
        raise HTTPException(404)
    written = opened.cases[number - 1] if number else {}
    case = opened.dataset.cases[number - 1] if number else Case.model_construct()
    return await _render(
        desk,
        name,
        "case",
        number=number,
        case=case,
        seen=editing.fingerprint(written),
        inputs=form.inputs(case.custom_data),
        more=form.rest_of(written),
        tools=list(dict.fromkeys([*tools_of(script), *case.expected_tools, *case.forbidden_tools])),
        intents=list(dict.fromkeys(filter(None, [*intents_of(script), case.intent]))),
    )


@page.post("/datasets/{name}/cases/{number}")
async def save_case(
    desk: Desk, name: str, number: int, given: Annotated[form.CaseForm, Form()]
) -> Response:
    values = await asyncio.to_thread(given.values, desk)

    def replace(document: Any) -> None:
        editing.rewrite(_case(desk, document, number, given.seen), values)

    count = await _change(desk, name, replace if number else editing.adding([values]))
    return await desk.redirect(f"{_address(name)}#case-{number or count}", desk.t("common.saved"))


@page.post("/datasets/{name}/cases/{number}/copy")
async def copy_case(desk: Desk, name: str, number: int, seen: Field) -> Response:
    def copy(document: Any) -> None:
        values = plain(_case(desk, document, number, seen))
        document["cases"].insert(number, editing.new_case(values))

    await _change(desk, name, copy)
    return await desk.redirect(_address(name, number + 1), desk.t("datasets.copied"))


@page.post("/datasets/{name}/cases/{number}/delete")
async def delete_case(desk: Desk, name: str, number: int, seen: Field) -> Response:
    def delete(document: Any) -> None:
        _case(desk, document, number, seen)
        del document["cases"][number - 1]

    await _change(desk, name, delete)
    return await desk.redirect(_address(name), desk.t("datasets.deleted"))


@page.post("/datasets/{name}/run")
async def run(desk: Desk, name: str) -> Response:
    dataset = (await _open(desk, name)).dataset
    if not (dataset.cases or dataset.patients.count):
        raise UserError(desk.t("datasets.no_cases"))
    if not _runs[desk.app].start(name, dataset):
        raise UserError(desk.t("datasets.busy"))
    await desk.audit("datasets.ran", name)
    return await desk.redirect(url(f"/datasets/{name}/results"))


@page.post("/datasets/{name}/stop")
async def stop(desk: Desk, name: str) -> Response:
    if _runs[desk.app].is_running(name):
        await _runs[desk.app].stop()
    await desk.audit("datasets.stopped", name)
    await desk.notify(TOPIC)
    return await desk.redirect(url(f"/datasets/{name}/results"))


@page.get("/datasets/{name}/results")
async def results(desk: Desk, name: str) -> Response:
    job = _runs[desk.app].job
    job = replace(job) if job and job.name == name else None  # It may end while we render.
    last, comparison = (None, None) if job and job.running else await _last_run(desk, name)
    editors = await _editors(desk, name) if last else {}
    return await _render(
        desk, name, "results", job=job, run=last, comparison=comparison, editors=editors
    )


@page.get("/datasets/{name}/report.html")
async def report(desk: Desk, name: str) -> Response:
    last, comparison = await _last_run(desk, name)
    if not last:
        raise HTTPException(404)
    html = html_report(last, comparison, desk.app.clinic, desk.fmt.language)
    headers = {"Content-Disposition": 'attachment; filename="report.html"'}
    return Response(html, headers=headers, media_type="text/html")


def _shelf(desk: DeskRequest, having: str | None = None) -> Shelf:
    shelf = Shelf(desk.app.setup, desk.app.settings.clinicbot_data)
    if having is not None and having not in shelf.files():
        raise HTTPException(404)
    return shelf


def _idle_shelf(desk: DeskRequest, name: str) -> Shelf:
    if _runs[desk.app].is_running(name):
        raise UserError(desk.t("datasets.busy"))
    return _shelf(desk, name)


def _free_name(desk: DeskRequest, name: str, instead_of: str = "") -> str:
    if not NAME.fullmatch(name := name.strip()):
        raise UserError(desk.t("datasets.bad_name"))
    if name.casefold() in (one.casefold() for one in _shelf(desk).files() if one != instead_of):
        raise UserError(desk.t("datasets.name_taken"))
    return name


async def _editors(desk: DeskRequest, name: str) -> dict[str, str]:
    """The address of each case's form, by its key: the case may have moved since the run."""
    with suppress(InvalidFilesError):
        keys = case_keys((await _open(desk, name)).dataset.cases)
        return {key: _address(name, number) for number, key in enumerate(keys, 1)}
    return {}


def _address(name: str, case: int = 0) -> str:
    return url(f"/datasets/{name}/cases/{case}" if case else f"/datasets/{name}")


async def _open(desk: DeskRequest, name: str) -> Opened:
    return await asyncio.to_thread(_shelf(desk, name).open, name)


async def _render(desk: DeskRequest, name: str, template: str, **context: Any) -> Response:
    files = _shelf(desk, name).files()
    return await desk.render(f"datasets/{template}.html", name=name, files=files, **context)


async def _change(
    desk: DeskRequest, name: str, change: Callable[[Any], object], *, new: bool = False
) -> int:
    try:
        count = await asyncio.to_thread(_shelf(desk, None if new else name).change, name, change)
    except InvalidFilesError as error:  # Its lines are those of a file that was never written.
        raise _not_saved(desk, error) from None
    await desk.audit("datasets.changed", name)
    return count


def _not_saved(desk: DeskRequest, error: InvalidFilesError) -> UserError:
    causes = (desk.fmt.cause(problem.text) for problem in error.problems[:5])
    return UserError("\n".join([desk.t("datasets.not_saved"), *causes]))


def _case(desk: DeskRequest, document: Any, number: int, seen: str) -> Any:
    """The case, if it still is what the page showed."""
    listed = document["cases"]
    if not 0 < number <= len(listed) or editing.fingerprint(listed[number - 1]) != seen:
        raise UserError(desk.t("datasets.changed_meanwhile"))
    return listed[number - 1]


async def _last_run(desk: DeskRequest, name: str) -> tuple[Run | None, Comparison | None]:
    last, before, *_ = *await _runs[desk.app].latest(name), None, None
    return last, compare(before, last) if before and last else None
