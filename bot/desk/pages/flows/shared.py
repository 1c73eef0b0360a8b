"""What the flow editor's routes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Form

from bot.core.causes import PREFIX, Causes
from bot.core.errors import InvalidFilesError, UserError
from bot.core.wording import FALLBACK, strings
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest
from bot.features.flows import published
from bot.tools.canvas.editing import Editing, RefusedError
from bot.tools.canvas.review import Finding

page = Page(nav=(Nav("flows.title", "/flows", "flow", 140),), access="admin")


async def _editing(desk: Desk, flow: str = "") -> Editing:
    await published.catch_up(desk.app)
    return Editing(desk.app, flow, desk.user.name)


Work = Annotated[Editing, Depends(_editing)]  # On the flow that the address names.
Text = Annotated[str, Form(max_length=4096)]
Flag = Annotated[bool, Form()]


def worded(desk: DeskRequest, findings: list[Finding]) -> list[Finding]:
    """In the desk's language, and with the canvas's fields named in place of a file's keys."""
    english = strings(FALLBACK)
    wording = {
        key: desk.fmt.t(f"canvas.mistakes.{key.removeprefix(PREFIX)}", desk.fmt.t(key))
        for key in english
        if key.startswith(PREFIX)
    }
    causes = Causes(english, wording)

    def text_of(finding: Finding) -> str:
        text, (*_, key, line) = causes.translate(finding.text), ("", "", *finding.place)
        in_code = key == "code" and line.isdecimal()
        return desk.t("canvas.ui.line", number=line, text=text) if in_code else text

    return [finding._replace(text=text_of(finding)) for finding in findings]


@contextmanager
def explained(desk: DeskRequest) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise UserError(desk.t(f"canvas.refused.{error}")) from None
    except InvalidFilesError as error:
        first = error.problems[0]
        where, cause = Path(first.file).name, desk.fmt.cause(first.text)
        raise UserError(desk.t("canvas.refused.check", file=where, cause=cause)) from None
