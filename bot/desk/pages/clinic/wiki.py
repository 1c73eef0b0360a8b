"""Editing the wiki's pages, and making one out of a question that went unanswered."""

import asyncio
import re
import unicodedata
from pathlib import PurePosixPath
from typing import Annotated, Any

from fastapi import Form, HTTPException
from starlette.responses import Response

from bot.adapters.sheets.uploads import Upload
from bot.core.errors import UserError
from bot.desk.pages.clinic import fields
from bot.desk.pages.clinic.editing import Current, drafted, page, preview_values
from bot.desk.request import Desk, DeskRequest
from bot.dialogue.retrieval.chunks import chunks_of
from bot.dialogue.retrieval.documents import DocumentError, markdown_of
from bot.dialogue.retrieval.pages import MAX_PAGE_BYTES, MAX_PAGES, MAX_WIKI_BYTES
from bot.features.manage import proposals
from bot.features.manage.places import WIKI
from bot.features.manage.proposals import Base
from bot.features.stats import questions

Text = Annotated[str, Form()]


class Markdown(fields.Field):
    kind, longest = "page", MAX_PAGE_BYTES

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [text] = texts
        if len(text.encode()) >= MAX_PAGE_BYTES:
            raise UserError(desk.t("clinic.errors.long_page", n=MAX_PAGE_BYTES // 1000))
        if "\0" in text or not chunks_of(self.place, text):
            raise ValueError
        return text + "\n"


@page.get("/clinic/wiki")
async def pages(desk: Desk, base: Current) -> Response:
    folders: dict[str, list[tuple[str, str]]] = {}
    for path, text in sorted(_texts(desk, base).items()):
        heading = re.search(r"^#+[ \t]*(.+)", text, re.MULTILINE)
        title = heading[1] if heading else PurePosixPath(path).stem
        folders.setdefault(path.rpartition("/")[0], []).append((path, title))
    edited = proposals.overrides(desk.app, base)
    return await desk.render("clinic/wiki.html", folders=folders, edited=edited)


@page.get("/clinic/wiki/new")
async def new_page_form(desk: Desk, question: str = "") -> Response:
    asked = await questions.find(desk.app, question) if question else None
    title = " ".join(asked.text.split()) if asked else ""
    return await desk.render("clinic/new_page.html", title=title, folders=_folders(desk))


@page.post("/clinic/wiki/new")
async def add_page(
    desk: Desk,
    base: Current,
    title: Annotated[str, Form(max_length=questions.MAX_LETTERS)] = "",
    folder: Text = "",
    text: Text = "",
    question: str = "",
) -> Response:
    title = " ".join(unicodedata.normalize("NFC", title).split())
    if not (name := "-".join(re.findall(r"\w+", title.casefold()))[:60].rstrip("-")):
        raise UserError(desk.t("errors.bad_field", field=desk.t("clinic.wiki.heading")))
    if folder not in _folders(desk):
        raise UserError(desk.t("errors.stale_form"))
    path, known = str(PurePosixPath(folder, f"{name}.md")), _texts(desk, base)
    if path in known:
        raise UserError(desk.t("clinic.errors.page_exists"))
    markdown = fields.read(desk, _field(desk, path), [fields.tidy(f"# {title}\n\n{text}")])
    return await _preview(desk, known, path, markdown, question)


@page.get("/clinic/wiki/page")
async def page_form(desk: Desk, base: Current, path: str, draft: str = "") -> Response:
    values = await drafted(desk, draft)
    exists = path in _texts(desk, base)
    if not exists and WIKI + path not in values:
        raise HTTPException(404)
    rows = fields.shown(desk, base, [_field(desk, path)], values)
    return await desk.render("clinic/page.html", rows=rows, path=path, exists=exists)


@page.post("/clinic/wiki/page")
async def edit_page(
    desk: Desk, base: Current, path: str, draft: str = "", question: str = ""
) -> Response:
    known = _texts(desk, base)
    if path not in known and WIKI + path not in await drafted(desk, draft):
        raise HTTPException(404)
    if not (values := await fields.touched(desk, base, [_field(desk, path)])):
        raise UserError(desk.t("clinic.errors.nothing"))
    return await _preview(desk, known, path, values[WIKI + path], question)


@page.post("/clinic/wiki/remove")
async def remove_page(desk: Desk, path: str) -> Response:
    return await preview_values(desk, {WIKI + path: None})


async def preview_document(desk: DeskRequest, base: Base, file: Upload) -> Response:
    """A file of the same name takes the place of the page that the earlier one made."""
    try:
        text = await asyncio.to_thread(markdown_of, *file)
    except DocumentError as error:
        raise UserError(desk.t(f"clinic.faq.{error.cause}")) from None
    stem = unicodedata.normalize("NFC", PurePosixPath(file.name).stem)
    path = ("-".join(re.findall(r"\w+", stem.casefold()))[:60] or "faq") + ".md"
    markdown = fields.read(desk, _field(desk, path), [fields.tidy(text)])
    return await _preview(desk, _texts(desk, base), path, markdown, "")


async def _preview(
    desk: DeskRequest, known: dict[str, str], path: str, text: str, question: str
) -> Response:
    texts = (known | {path: text}).values()
    if len(texts) > MAX_PAGES or sum(len(one.encode()) for one in texts) > MAX_WIKI_BYTES:
        raise UserError(desk.t("clinic.errors.full", n=MAX_PAGES, mb=MAX_WIKI_BYTES // 10**6))
    return await preview_values(desk, {WIKI + path: text}, form=1, question=question)


def _field(desk: DeskRequest, path: str) -> Markdown:
    return Markdown(WIKI + path, desk.t("clinic.wiki.text"), desk.t("clinic.wiki.hint"))


def _texts(desk: DeskRequest, base: Base) -> dict[str, str]:
    paths = desk.app.wiki.paths()
    return {path: proposals.in_force(desk.app, base, WIKI + path) or "" for path in paths}


def _folders(desk: DeskRequest) -> list[str]:
    return sorted({"", *(path.rpartition("/")[0] for path in desk.app.wiki.paths())})
