"""What every kind of edit shares: the values to start from, and the way to the preview."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Form
from starlette.responses import Response

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, UserError
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.manage import edits, proposals
from bot.features.manage.proposals import Base, OvertakenError, Proposal

_CHECK = "clinic.errors.check"

page = Page(nav=(Nav("clinic.title", "/clinic", "settings", 102),), access="admin")


async def _base(desk: Desk) -> Base:
    await edits.catch_up(desk.app)
    with explained(desk, "clinic.errors.files"):
        return await proposals.read_base(desk.app)


Current = Annotated[Base, Depends(_base)]
Text = Annotated[str, Form()]


@contextmanager
def explained(desk: DeskRequest, key: str = _CHECK) -> Iterator[None]:
    try:
        yield
    except InvalidFilesError as error:
        first = error.problems[0]
        file, cause = Path(first.file), desk.fmt.cause(first.text)
        if key == _CHECK and file.stem in desk.app.setup.script.flows:
            flow = desk.fmt.flow(file.stem)
            raise UserError(desk.t("clinic.errors.flow", flow=flow, cause=cause)) from None
        raise UserError(desk.t(key, file=file.name, cause=cause)) from None
    except OvertakenError:
        raise UserError(desk.t("clinic.errors.overtaken")) from None


async def drafted(desk: DeskRequest, draft: str) -> Json:
    """The values of a preview that the manager has come back from."""
    change = await proposals.kept(desk.app, draft) if draft else None
    return change.new if change else {}


async def preview_values(desk: DeskRequest, values: Json, **query: object) -> Response:
    with explained(desk):
        proposal = await proposals.propose(desk.app, values, desk.user.name)
    return await preview(desk, proposal, **query)


async def preview(desk: DeskRequest, proposal: Proposal, **query: object) -> Response:
    if not proposal.change.new:
        raise UserError(desk.t("clinic.errors.nothing"))
    await proposals.keep(desk.app, proposal)
    desk.audited = True  # Nothing has changed yet.
    return await desk.redirect(url(f"/clinic/changes/{proposal.change.id}", **query))
