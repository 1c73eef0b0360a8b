"""A change before and after it is saved, the history, and the ways back."""

from datetime import date, timedelta
from functools import partial
from typing import Annotated

from fastapi import Form, HTTPException, Query
from markupsafe import Markup
from starlette.responses import Response

from bot.adapters.crm.protocol import CrmDownError
from bot.core.clinic.config import Clinic
from bot.core.clinic.rota import Shift
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.desk.pages.clinic.editing import Current, explained, page, preview, preview_values
from bot.desk.pages.clinic.showing import form_url, parts_in, rows_of, title_of
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.dialogue.retrieval.chunks import chunks_of
from bot.features.manage import edits, proposals
from bot.features.manage.edits import HISTORY_KEPT, Change
from bot.features.manage.places import subject_of
from bot.features.manage.proposals import Base
from bot.features.stats import questions

AT_ONCE, VISITS_SHOWN, OVERRIDES_SHOWN = 20, 300, 200


@page.get("/clinic/changes/{change_id}")
async def show(
    desk: Desk, base: Current, change_id: str, form: bool = False, question: str = ""
) -> Response:
    saved = await _saved(desk, change_id)
    change = saved or await _previewed(desk, change_id)
    back = form_url(change.new, draft=change_id, question=question) if form else ""
    return await desk.render(
        "clinic/change.html",
        **await shown(desk, base, change),
        saved=bool(saved),
        title=title_of(desk, change.new, change.old),
        back=back or url("/clinic/history"),
    )


async def shown(desk: DeskRequest, base: Base, change: Change) -> Json:
    """What a template needs to show a change."""
    try:
        visits = await proposals.affected(desk.app, base, change)
    except CrmDownError:
        visits = None
    if visits:
        await desk.audit("diary.read")
    pages = edits.pages_in(change.new)
    return {
        "change": change,
        "subjects": parts_in(desk, change.old, change.new),
        "passages": [
            chunk for path, text in pages.items() for chunk in chunks_of(path, text or "")
        ],
        "calendar": _calendar(desk, base, change),
        "visits": visits,
        "shown": VISITS_SHOWN,
    }


def _calendar(desk: DeskRequest, base: Base, change: Change) -> list[tuple[date, list[Shift]]]:
    """If the change is about one doctor, the shifts that it gives them."""
    subjects = [*{subject_of(place) for place in change.new}]
    if len(subjects) != 1 or not subjects[0].startswith("doctors/"):
        return []
    clinic = Clinic.model_validate(edits.fitted(base.config, base.edits | change.new)[0])
    doctor, today = subjects[0].removeprefix("doctors/"), desk.now.date()
    days = [today + timedelta(n - today.weekday()) for n in range(21)]
    return [(day, clinic.shifts_on(doctor, day)) for day in days if doctor in clinic.doctors]


@page.post("/clinic/changes/{change_id}")
async def save(desk: Desk, change_id: str, question: str = "") -> Response:
    app, change = desk.app, await _previewed(desk, change_id)
    if not change.new:
        raise UserError(desk.t("clinic.errors.nothing"))
    with explained(desk):
        await proposals.save(app, change, desk.user.name)
    if question and (asked := await questions.find(app, question)):
        await questions.dismiss(app, asked.text)
    await desk.audit("clinic.undone" if change.undoes else "clinic.edited", change_id)
    await desk.notify("banners")
    return await desk.redirect(url(f"/clinic/changes/{change_id}"), desk.t("clinic.saved"))


@page.post("/clinic/changes/{change_id}/undo")
async def undo(desk: Desk, change_id: str) -> Response:
    if not (change := await _saved(desk, change_id)):
        raise HTTPException(404)
    with explained(desk):
        try:
            proposal = await proposals.propose_undo(desk.app, change, desk.user.name)
        except proposals.OvertakenError:
            raise UserError(desk.t("clinic.errors.changed_since")) from None
    return await preview(desk, proposal)


@page.get("/clinic/history")
async def history(
    desk: Desk, base: Current, count: Annotated[int, Query(ge=1, le=HISTORY_KEPT)] = AT_ONCE
) -> Response:
    changes = await edits.history(desk.app.db, count + 1)
    overrides = [
        (
            subject,
            {place: proposals.in_files(desk.app, base, place) for place in places},
            {place: base.edits[place] for place in places},
        )
        for subject, places in proposals.overrides(desk.app, base).items()
    ]
    overrides.sort(key=lambda one: one[0] not in base.unfit)
    return await desk.render(
        "clinic/history.html",
        changes=changes[:count],
        undone=_undone(changes),
        more=min(count + 5 * AT_ONCE, HISTORY_KEPT) if len(changes) > count else 0,
        overrides=overrides[:OVERRIDES_SHOWN],
        overridden=len(overrides),
        standing=edits.Standing.of(desk.app),
        title_of=partial(title_of, desk),
        rows_of=partial(rows_of, desk),
    )


@page.post("/clinic/revert")
async def use_the_files(desk: Desk, base: Current, subject: Annotated[str, Form()]) -> Response:
    places = [place for place in base.edits if subject_of(place) == subject]
    return await preview_values(desk, {p: proposals.in_files(desk.app, base, p) for p in places})


@page.banner
async def left_out(desk: DeskRequest) -> Markup | None:
    standing = edits.Standing.of(desk.app)
    return desk.fragment("clinic/left_out.html") if standing.unfit or standing.refused else None


def _undone(changes: list[Change]) -> set[str]:
    """An undo that was itself undone does not count."""
    undone: set[str] = set()
    for change in changes:
        if change.id not in undone:
            undone.add(change.undoes)
    return undone


async def _saved(desk: DeskRequest, change_id: str) -> Change | None:
    return next((one for one in await edits.history(desk.app.db) if one.id == change_id), None)


async def _previewed(desk: DeskRequest, change_id: str) -> Change:
    if change := await proposals.kept(desk.app, change_id):
        return change
    raise UserError(desk.t("clinic.errors.expired"))
