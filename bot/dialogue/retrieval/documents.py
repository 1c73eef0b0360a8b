"""Turns a Word file, a saved web page or plain text into the Markdown of a wiki page."""

import io
import re
import zipfile
from pathlib import PurePosixPath
from typing import Any

SUFFIXES = (".md", ".txt", ".docx", ".html", ".htm")
MAX_DOCUMENT_BYTES = 10_000_000  # With its pictures.
_MAX_MARKUP_BYTES = 3_000_000
_AROUND_THE_TEXT = (
    "head, nav, footer, aside, script, style, noscript, template, svg, img, input, select, "
    "textarea, iframe, body > header, [role=navigation], [role=banner], [role=contentinfo]"
)


class DocumentError(Exception):
    """`cause` is one of `kind`, `large`, `encoding` and `damaged`."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


def markdown_of(name: str, content: bytes) -> str:
    """The file's name says what kind it is. Raises DocumentError. It blocks."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise DocumentError("kind")
    if len(content) > (MAX_DOCUMENT_BYTES if suffix == ".docx" else _MAX_MARKUP_BYTES):
        raise DocumentError("large")
    if suffix == ".docx":
        return _from_html(_word_as_html(content))
    if suffix in (".html", ".htm"):
        return _from_html(content)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise DocumentError("encoding") from None
    if "\0" in text:  # UTF-16 without its mark decodes, full of NULs.
        raise DocumentError("encoding")
    # In plain text, an indented line is no code.
    return re.sub(r"(?m)^[^\S\n]+", "", text) if suffix == ".txt" else text


def _word_as_html(content: bytes) -> str:
    import mammoth

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) <= _MAX_MARKUP_BYTES:
            return str(mammoth.convert_to_html(io.BytesIO(content), convert_image=_no_image).value)
    except Exception:  # The library has no error of its own, and lets its parsers' through.
        raise DocumentError("damaged") from None
    raise DocumentError("large")


def _no_image(_: object) -> list[object]:
    return []


def _from_html(html: str | bytes) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    # Wrapping at no width joins the source's lines, whose breaks are not the page's.
    options: dict[str, Any] = {"table_infer_header": True, "wrap": True, "wrap_width": None}
    converter = MarkdownConverter(heading_style="ATX", **options)
    try:
        page = BeautifulSoup(html, "html.parser")
        for part in page.select(_AROUND_THE_TEXT):
            part.extract()
        for question in page.select("summary, dt, button[aria-expanded], button[aria-controls]"):
            question.name = "span" if question.find_parent(re.compile(r"^h\d$")) else "h6"
        for answer in page.select("dd"):
            answer.name = "div"
        return str(converter.convert_soup(page.main or page)).strip() + "\n"
    except RecursionError:
        raise DocumentError("damaged") from None
