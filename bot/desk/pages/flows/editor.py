"""The canvas: its page, and the requests by which its script keeps the draft."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, get_args

from fastapi import Body, HTTPException
from starlette.responses import JSONResponse, Response

from bot.adapters.sandbox import Sandbox
from bot.core.domain import Json
from bot.core.flows.node_checks import MAX_CODE
from bot.core.flows.schema import OUTCOMES, SLOT_KINDS, Action
from bot.core.meaning import Intent
from bot.core.wording import FALLBACK, strings
from bot.desk.pages.flows import chat
from bot.desk.pages.flows.shared import Text, Work, explained, page, worded
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.dialogue.engine.effects import Failed, RunCode
from bot.features.flows import drafts, published
from bot.features.flows.text import document
from bot.features.stats import counts
from bot.runtime.reload import FAILING
from bot.tools.authoring.init import text_of
from bot.tools.authoring.review import review
from bot.tools.canvas.editing import MAX_TEXT, Editing, shipped
from bot.tools.canvas.variables import variables_of

DAYS_COUNTED = 30
_SCRIPTS_WORDS = ("canvas.ui.", "canvas.variables.", "flows.kinds.")

Yaml = Annotated[str, Body(max_length=MAX_TEXT)]
Values = Annotated[Json, Body()]


@page.get("/flows")
async def flows_page(desk: Desk, work: Work) -> Response:
    """With no flow named, it shows the one that the test chat is in."""
    app, rehearsal = desk.app, chat.find(desk)
    every, standing = await drafts.every(app.db), published.Standing.of(app)
    own = [draft.flow for draft in every if draft.author == work.author]
    names = list(dict.fromkeys([*app.setup.script.flows, *filter(None, standing.left_out), *own]))
    if work.flow and work.flow not in names:
        raise HTTPException(404)
    tried = rehearsal.flow if rehearsal and rehearsal.flow in names else names[0]
    work = replace(work, flow=work.flow or tried)
    problems = []
    if FAILING in app.failing:
        problems = await asyncio.to_thread(review, app.setup.path, "", app.setup.published)
    draft = await work.draft()
    return await desk.render(
        "flows/flows.html",
        flow=work.flow,
        names=names,
        drafted=own,
        others=[d.author for d in every if d.flow == work.flow and d.author != work.author],
        behind=draft is not None and draft.base != await work.live(),
        shipped=shipped(),
        rehearsal=rehearsal,
        variables=rehearsal.variables if rehearsal else chat.defaults(app),
        errors=[problem for problem in problems if not problem.warning],
        left_out=standing.left_out.get(work.flow),
    )


@page.get("/flows/draft")
async def open_draft(desk: Desk, work: Work) -> Response:
    draft = await work.draft()
    if not (text := draft.text if draft else await work.live()):
        raise HTTPException(404)
    with explained(desk):
        return JSONResponse(await _state(desk, work, text) | await _surroundings(desk, work.flow))


@page.post("/flows/draft")
async def save_draft(desk: Desk, work: Work, seen: Yaml, like: Yaml, values: Values) -> Response:
    desk.audited = True  # Nothing changes for patients until it is published.
    with explained(desk):
        return JSONResponse(await _state(desk, work, await work.save(seen, like, values)))


@page.post("/flows/new")
async def new_flow(desk: Desk, work: Work, name: Text = "", like: Text = "") -> Response:
    kind, _, source = like.partition(":")
    name = "_".join(name.lower().split()) if " " in name.strip() else name.strip()
    text = ""
    if kind == "shipped" and source in shipped():
        text = await asyncio.to_thread(text_of, shipped()[source])
    elif kind == "copy":
        other = replace(work, flow=source)
        text = draft.text if (draft := await other.draft()) else await other.live()
    with explained(desk):
        await replace(work, flow=name).create(text)
    await desk.audit("flows.drafted", name)
    return await desk.redirect(url("/flows", flow=name))


@page.post("/flows/discard")
async def discard(desk: Desk, work: Work) -> Response:
    if draft := await work.draft():
        await drafts.discard(desk.app.db, draft)
    await desk.audit("flows.discarded", work.flow)
    return await desk.redirect(url("/flows", flow=work.flow if await work.live() else None))


@page.post("/flows/code")
async def try_code(
    desk: Desk,
    code: Annotated[str, Body(max_length=MAX_CODE)],
    outputs: Annotated[list[str], Body(max_length=100)],
    variables: Values,
) -> Response:
    await desk.audit("flows.tested")
    variables = desk.app.clinic.variables.defaults | variables
    async with AsyncExitStack() as closing:
        found = await Sandbox(closing).run_at(RunCode(code, variables, tuple(outputs)), desk.now)
    return JSONResponse({"failed": found.cause} if isinstance(found, Failed) else {"gave": found})


async def _state(desk: DeskRequest, work: Editing, text: str) -> Json:
    flow, findings = await work.check(text)
    variables = variables_of(desk.app.setup.script, flow)
    return {
        "text": text,
        "values": document(text),
        "drafted": await work.draft() is not None,
        "findings": [f._asdict() | {"name": f.name} for f in worded(desk, findings)],
        "variables": [variable.model_dump(mode="json") for variable in variables],
    }


async def _surroundings(desk: DeskRequest, flow: str) -> Json:
    """All that the inspector offers to choose from."""
    app, script = desk.app, desk.app.setup.script
    days = [desk.now.date() - timedelta(days=n) for n in range(DAYS_COUNTED)]
    counted = sum(await counts.by_day(app.db, days), Counter[str]())
    replies = script.replies.get(desk.fmt.language) or script.replies[app.clinic.language]
    return {
        "words": {k: desk.t(k) for k in strings(FALLBACK) if k.startswith(_SCRIPTS_WORDS)},
        "languages": {code: desk.fmt.language_name(code) for code in app.clinic.languages},
        "replies": replies,
        "flows": sorted({n for f in script.flows.values() for n in (f.name, f.intent) if n}),
        "intents": list(Intent),
        "codes": {
            "service": {code: desk.fmt.service(code) for code in app.clinic.services},
            "doctor": {code: desk.fmt.doctor(code) for code in app.clinic.doctors},
            "branch": {code: desk.fmt.branch(code) for code in app.clinic.branches},
        },
        "slots": list(SLOT_KINDS),
        "actions": {action: OUTCOMES.get(action, ()) for action in get_args(Action)},
        "pages": app.wiki.paths(),
        "hosts": app.clinic.desk.functions,
        "counts": {
            kind: {
                name.removeprefix(f"{kind}:{flow}:"): count
                for name, count in counted.items()
                if name.startswith(f"{kind}:{flow}:")
            }
            for kind in ("reached", "dropped")
        },
    }
