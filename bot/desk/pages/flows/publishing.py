"""From a draft to the patients, and back: the comparison, publishing, versions and rollback."""

from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import Form, HTTPException
from starlette.responses import Response

from bot.desk.pages.flows.shared import Flag, Text, Work, explained, page, worded
from bot.desk.request import Desk
from bot.desk.urls import url
from bot.features.flows import published
from bot.features.flows.differences import difference
from bot.features.flows.text import document
from bot.runtime.app import App
from bot.runtime.reload import TOPIC
from bot.tools.canvas import trials
from bot.tools.canvas.trials import Trials

_trials: WeakKeyDictionary[App, Trials] = WeakKeyDictionary()


@page.on_install
def _install(app: App) -> None:
    _trials[app] = Trials(app)
    app.closing.callback(_trials.pop, app, None)


@page.get("/flows/publish")
async def publish_page(desk: Desk, work: Work) -> Response:
    if not (draft := await work.draft()):
        return await desk.redirect(url("/flows", flow=work.flow if await work.live() else None))
    digest, behind = await trials.digest_of(desk.app, draft), await work.behind(draft)
    trial = await trials.find(desk.app.db, digest)
    running = trial and not (trial.finished or trial.failure)
    return await desk.render(
        "flows/publish.html",
        flow=work.flow,
        changes=difference(draft.base, draft.text),
        unstarted=not draft.base and not document(draft.text).get("intent"),
        behind=behind,
        theirs=difference(draft.base, await work.live()) if behind else None,
        findings=[] if running else worded(desk, (await work.check(draft.text)).findings),
        trial=trial,
        digest=digest,
    )


@page.post("/flows/compare")
async def compare(desk: Desk, work: Work) -> Response:
    if not (draft := await work.draft()):
        return await desk.back(desk.t("canvas.refused.nothing"), "warn")
    checked = await work.check(draft.text)
    if checked.flow and not checked.errors and not await work.behind(draft):
        await _trials[desk.app].start(draft, checked.flow)
    await desk.audit("flows.compared", work.flow)
    return await desk.redirect(url("/flows/publish", flow=work.flow))


@page.post("/flows/join")
async def join(desk: Desk, work: Work, mine_wins: Flag = False) -> Response:
    with explained(desk):
        await work.join(mine_wins=mine_wins)
    await desk.audit("flows.drafted", work.flow)
    return await desk.redirect(url("/flows", flow=work.flow), desk.t("canvas.publish.joined"))


@page.post("/flows/publish")
async def publish(
    desk: Desk, work: Work, digest: Text = "", note: Text = "", despite: Flag = False
) -> Response:
    with explained(desk):
        await work.publish(digest, note.strip(), despite=despite)
    await desk.audit("flows.published", work.flow)
    await desk.notify(TOPIC)
    return await desk.redirect(
        url("/flows/versions", flow=work.flow), desk.t("canvas.publish.done")
    )


@page.get("/flows/versions")
async def versions_page(desk: Desk, work: Work) -> Response:
    versions, live = await published.versions(desk.app.db, work.flow), await work.live()
    is_open = bool(live or await work.draft())
    if not versions and not is_open:
        raise HTTPException(404)
    return await desk.render(
        "flows/versions.html",
        flow=work.flow,
        is_open=is_open,
        versions=[(v, difference(v.before, v.text)) for v in versions],
        live=live,
        on_desk=work.flow in await published.stored(desk.app.db),
        has_file=work.flow in desk.app.setup.flow_files,
    )


@page.post("/flows/rollback")
async def roll_back(desk: Desk, work: Work, number: Annotated[int, Form()]) -> Response:
    with explained(desk):
        await work.roll_back(number)
    await desk.audit("flows.rolled_back", f"{work.flow} {number}")
    await desk.notify(TOPIC)
    to = url("/flows/versions", flow=work.flow)
    return await desk.redirect(to, desk.t("canvas.versions.rolled_back"))
