"""For admins: each flow as a diagram, beside a test chat that marks the step it is at."""

import asyncio
import io
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import Form, HTTPException
from ruamel.yaml import YAML
from starlette.responses import Response

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, UserError
from bot.core.files import YamlFile
from bot.core.flows.template import expand_json
from bot.core.messages import MAX_TEXT
from bot.desk.page import Nav, Page
from bot.desk.pages.flows import diagram
from bot.desk.pages.flows.rehearsals import Rehearsal, Rehearsals
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.runtime.app import App
from bot.runtime.reload import FAILING
from bot.tools.authoring.review import review

MAX_VARIABLES_TEXT = 20_000

page = Page(nav=(Nav("flows.title", "/flows", "flow", 140),), access="admin")
_rehearsals: WeakKeyDictionary[App, Rehearsals] = WeakKeyDictionary()

Text = Annotated[str, Form(max_length=MAX_TEXT)]


@page.on_install
def _install(app: App) -> None:
    _rehearsals[app] = Rehearsals(app)
    app.closing.callback(_rehearsals.pop, app, None)


@page.get("/flows")
async def flows_page(desk: Desk, flow: str = "") -> Response:
    """With no flow named, it shows the one that the test chat is in."""
    app = desk.app
    flows, rehearsal = app.setup.script.flows, _rehearsals[app].find(desk.user.name)
    thread = rehearsal.thread if rehearsal else None
    if flow and flow not in flows:
        raise HTTPException(404)
    shown = flows.get(flow or (rehearsal.flow if rehearsal else "")) or next(iter(flows.values()))
    here = thread if thread and thread.flow == shown.name else None
    refused = FAILING in app.failing
    problems = await asyncio.to_thread(review, app.setup.path) if refused else []
    return await desk.render(
        "flows/flows.html",
        flows=flows,
        flow=shown,
        diagram=diagram.draw(shown),
        size=diagram,
        current=here.current_step if here else None,
        passed=here.trail if here else (),
        rehearsal=rehearsal,
        variables=rehearsal.variables if rehearsal else _defaults(app),
        errors=[problem for problem in problems if not problem.warning],
    )


@page.post("/flows/chat")
async def test_chat(desk: Desk, text: Text = "", tap: Text = "", start: Text = "") -> Response:
    if start and start not in desk.app.setup.script.flows:
        raise HTTPException(404)
    rehearsal = await _rehearsal(desk)
    async with rehearsal.busy:
        if start or tap:
            await rehearsal.send("start" if start else "tap", start or tap)
        elif text.strip():
            await rehearsal.send("text", text.strip())
    await desk.audit("flows.tested")
    return await desk.redirect(url("/flows"))


@page.post("/flows/restart")
async def restart(
    desk: Desk,
    variables: Annotated[str, Form(max_length=MAX_VARIABLES_TEXT)] = "",
    with_visit: Annotated[bool, Form()] = False,
) -> Response:
    values, rehearsal = _parse(desk, variables), await _rehearsal(desk)
    async with rehearsal.busy:
        rehearsal.variables, rehearsal.with_visit = variables, with_visit
        await rehearsal.restart(values)
    await desk.audit("flows.tested")
    return await desk.back()


async def _rehearsal(desk: DeskRequest) -> Rehearsal:
    return await _rehearsals[desk.app].open(desk.user.name, _defaults(desk.app))


def _defaults(app: App) -> str:
    out, yaml = io.StringIO(), YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.allow_unicode = False, True
    if defaults := app.clinic.variables.defaults:
        yaml.dump(defaults, out)
    return out.getvalue()


def _parse(desk: DeskRequest, text: str) -> Json:
    try:
        values = YamlFile("", text).data or {}
    except InvalidFilesError as error:
        raise UserError(desk.t("flows.bad_variables", line=error.problems[0].line or 1)) from None
    if not isinstance(values, dict):
        raise UserError(desk.t("flows.bad_variables", line=1))
    plain: Json = expand_json(values, Json().__getitem__)  # Dates become text.
    return plain
