"""Where staff say what a misread message meant, and see what the bot has been taught."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Form, HTTPException
from starlette.responses import Response

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, UserError
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import thread_url, url
from bot.features.manage.proposals import OvertakenError
from bot.tools.evals import teaching
from bot.tools.evals.dataset_files import Shelf
from bot.tools.evals.real_turns import case_from_turn
from bot.tools.evals.teaching import Lesson, NotTeachableError

page = Page(nav=(Nav("teach.title", "/teach", "bot", 106),), line_actions=("teach/link.html",))

Field = Annotated[str, Form()]


@page.get("/teach")
async def taught(desk: Desk) -> Response:
    with _explained(desk):
        lessons = await teaching.lessons(desk.app)
    return await desk.render("teach/taught.html", lessons=lessons, **_choices(desk))


@page.get("/teach/message")
async def message(desk: Desk, thread_id: str, line: str) -> Response:
    if not (thread := await desk.app.threads.get(thread_id)):
        raise HTTPException(404)
    if not (case := await case_from_turn(desk.app, thread, line)):
        raise UserError(desk.t("datasets.no_question"))
    await desk.audit("teach.opened", thread_id)
    text, back = " ".join(case["question"].split()), thread_url(thread_id)
    return await desk.render("teach/message.html", text=text, back=back, **_choices(desk))


@page.post("/teach")
async def teach(desk: Desk, text: Field, meaning: Field) -> Response:
    with _explained(desk):
        learnt = await teaching.teach(desk.app, _shelf(desk), Lesson(text, meaning), desk.user.name)
    await desk.audit("teach.taught", meaning)
    if learnt:
        return await desk.redirect(url("/teach"), desk.t("teach.learnt"))
    return await desk.redirect(url("/teach"), desk.t("teach.not_learnt"), "warn")


@page.post("/teach/remove")
async def remove(desk: Desk, text: Field) -> Response:
    with _explained(desk):
        if any(one.text == text and one.in_file for one in await teaching.lessons(desk.app)):
            raise UserError(desk.t("teach.errors.in_file"))
        await teaching.forget(desk.app, _shelf(desk), text, desk.user.name)
    await desk.audit("teach.removed")
    return await desk.redirect(url("/teach"), desk.t("teach.removed"))


def _choices(desk: DeskRequest) -> Json:
    flows = teaching.own_flows(desk.app.setup)
    return {"groups": teaching.TEACHABLE, "flows": flows, "longest": teaching.LONGEST}


def _shelf(desk: DeskRequest) -> Shelf:
    return Shelf(desk.app.setup, desk.app.settings.clinicbot_data)


@contextmanager
def _explained(desk: DeskRequest) -> Iterator[None]:
    try:
        yield
    except NotTeachableError as error:
        limits = {"longest": teaching.LONGEST, "most": teaching.MOST}
        raise UserError(desk.t(f"teach.errors.{error.why}", None, **limits)) from None
    except InvalidFilesError as error:
        first = error.problems[0]
        cause = desk.t("clinic.errors.files", file=Path(first.file).name, cause=first.text)
        raise UserError(cause) from None
    except OvertakenError:
        raise UserError(desk.t("teach.errors.overtaken")) from None
