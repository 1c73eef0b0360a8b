"""The test chat beside the canvas. It plays the admin's draft of the flow that is open."""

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
from bot.desk.pages.flows.rehearsals import Drafted, Rehearsal, Rehearsals
from bot.desk.pages.flows.shared import Flag, Text, Work, page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.runtime.app import App
from bot.tools.canvas.editing import Editing
from bot.tools.canvas.review import with_flow

MAX_VARIABLES_TEXT = 20_000

_rehearsals: WeakKeyDictionary[App, Rehearsals] = WeakKeyDictionary()


@page.on_install
def _install(app: App) -> None:
    _rehearsals[app] = Rehearsals(app)
    app.closing.callback(_rehearsals.pop, app, None)


def find(desk: DeskRequest) -> Rehearsal | None:
    return _rehearsals[desk.app].find(desk.user.name)


@page.post("/flows/chat")
async def say(
    desk: Desk, work: Work, text: Text = "", tap: Text = "", start: Text = ""
) -> Response:
    rehearsal = await _rehearsal(desk)
    async with rehearsal.busy:
        await _use_draft(desk, work, rehearsal)
        flows = rehearsal.bot.app.setup.script.flows
        if start and start not in flows:
            raise HTTPException(404)
        if start:
            await rehearsal.start(flows[start])
        elif tap:
            await rehearsal.send("tap", tap)
        elif text.strip():
            await rehearsal.send("text", text.strip())
    await desk.audit("flows.tested")
    return await desk.redirect(url("/flows", flow=work.flow or None))


@page.post("/flows/restart")
async def restart(
    desk: Desk,
    variables: Annotated[str, Form(max_length=MAX_VARIABLES_TEXT)] = "",
    with_visit: Flag = False,
) -> Response:
    values, rehearsal = _parse(desk, variables), await _rehearsal(desk)
    async with rehearsal.busy:
        rehearsal.variables, rehearsal.with_visit = variables, with_visit
        rehearsal.bot.use(desk.app.setup)
        await rehearsal.restart(values)
    await desk.audit("flows.tested")
    return await desk.back()


async def with_draft(desk: DeskRequest, work: Editing) -> Rehearsal:
    rehearsal = await _rehearsal(desk)
    async with rehearsal.busy:
        await _use_draft(desk, work, rehearsal)
    if work.flow and work.flow not in rehearsal.bot.app.setup.script.flows:
        raise HTTPException(404)
    return rehearsal


async def _rehearsal(desk: DeskRequest) -> Rehearsal:
    return await _rehearsals[desk.app].open(desk.user.name, defaults(desk.app))


async def _use_draft(desk: DeskRequest, work: Editing, rehearsal: Rehearsal) -> None:
    """A draft with errors is never played: one of them may be a host that it must not call."""
    live, draft = desk.app.setup, await work.draft()
    if draft is None:
        rehearsal.bot.use(live)
        return
    last = rehearsal.drafted
    if not last or last.live is not live or last.text != draft.text:
        checked = await work.check(draft.text)
        if checked.errors or not checked.flow:
            raise UserError(desk.t("canvas.refused.mistakes"))
        setup = await asyncio.to_thread(with_flow, live, checked.flow)
        last = rehearsal.drafted = Drafted(live, draft.text, setup)
    rehearsal.bot.use(last.setup)


def defaults(app: App) -> str:
    out, yaml = io.StringIO(), YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.allow_unicode = False, True
    if values := app.clinic.variables.defaults:
        yaml.dump(values, out)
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
