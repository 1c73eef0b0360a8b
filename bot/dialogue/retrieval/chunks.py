"""Cutting a Markdown page at its headings into plain text that fits a chat message."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt

from bot.dialogue.retrieval.questions import with_headings

MAX_CHUNK_CHARS = 900  # WhatsApp takes 1,024 in a message that has buttons.

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"\A---\n\w[\w-]*:.*?\n---\n", re.DOTALL)
_LOOSE_HEADING = re.compile(r"^(#{1,6})[\u00a0\u202f]*(?=[^\W\d_])", re.MULTILINE)  # "##Parking"
_MARKED_SECTION = re.compile(r"<!\[[^<>]*>?")  # Word pastes these, and HTMLParser may raise on one.
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "pre", "ul", "ol", "li", "tr", "blockquote", *_HEADINGS}
_UNSAID = {"s", "del", "script", "style"}


class Chunk(NamedTuple):
    path: str
    topic: str  # The headings above this one, or else the file's name.
    heading: str
    text: str


class _Line(NamedTuple):
    text: str
    header: str = ""  # Of the table that it is a row of.


def chunks_of(path: str, markdown: str) -> list[Chunk]:
    reader = _Sections()
    markdown = _FRONT_MATTER.sub("", unicodedata.normalize("NFC", markdown))
    html = _MARKDOWN.render(with_headings(_LOOSE_HEADING.sub(r"\1 ", markdown)))
    reader.feed(_MARKED_SECTION.sub(" ", html))
    reader.close()
    name = re.sub(r"[-_]+", " ", PurePosixPath(path).stem)
    return [
        Chunk(path, ". ".join(trail[:-1] or trail or [name]), trail[-1] if trail else name, text)
        for trail, lines in reader.sections
        for text in _pack(lines)
    ]


def _pack(lines: list[_Line]) -> Iterator[str]:
    """Cuts a long section between its paragraphs or rows, and a long paragraph between sentences.

    Each part of a table starts with the table's header.
    """
    text = under = ""
    for line, header in lines:
        header = textwrap.shorten(header, MAX_CHUNK_CHARS // 2, placeholder="…")
        room = MAX_CHUNK_CHARS - len(header) - bool(header)
        sentences = re.split(r"(?<=[.!?]) ", line) if len(line) > room else [line]
        pieces = (part for whole in sentences for part in textwrap.wrap(whole, room))
        for n, piece in enumerate(pieces):
            headed = f"{header}\n{piece}" if header else piece
            added, under = piece if header == under else headed, header
            if text and len(text) + len(added) >= MAX_CHUNK_CHARS:
                yield text
                text = ""
            text = text + (" " if n else "\n") + added if text else headed
    if text:
        yield text


class _Sections(HTMLParser):
    """Reads the rendered page, so HTML that an author pasted in becomes text as well."""

    def __init__(self) -> None:
        super().__init__()
        self.sections: list[tuple[list[str], list[_Line]]] = [([], [])]
        self._trail: dict[str, str] = {}
        self._line = self._bullet = self._link = self._header = ""
        self._lists: list[int | None] = []  # The next number of each open list.
        self._silent = self._row = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS or tag == "br":
            self._end_line()
        if tag in _UNSAID:
            self._silent = True
        elif tag == "a":
            self._link = dict(attrs).get("href") or ""
        elif tag in ("ul", "ol"):
            start = dict(attrs).get("start") or ""
            self._lists.append(None if tag == "ul" else int(start) if start.isdecimal() else 1)
        elif tag == "li":
            self._bullet = "• "
            if self._lists and (number := self._lists[-1]) is not None:
                self._bullet, self._lists[-1] = f"{number}. ", number + 1
        elif tag == "td" and self._line.rstrip().endswith("?") and " — " not in self._line:
            self._header = ""  # A table of questions and answers.
            self._start_section("h7")
        elif tag in ("td", "th") and self._line.strip():
            self._line += " — "

    def handle_endtag(self, tag: str) -> None:
        if tag in _HEADINGS:
            self._start_section(tag)
        elif tag == "thead":
            self._take_header()
        elif tag == "table":
            lines = self.sections[-1][1]
            if self._header and not (lines and lines[-1].header == self._header):
                lines.append(_Line(self._header))  # It had no other row.
            self._header = ""
        elif tag in _BLOCKS:
            self._end_line()
        if tag in _UNSAID:
            self._silent = False
        elif tag in ("ul", "ol"):
            del self._lists[-1:]
        elif tag == "a" and self._link.startswith("http") and self._link not in self._line:
            self._line += f" ({self._link})"

    def handle_data(self, data: str) -> None:
        if not self._silent:
            self._line += data

    def close(self) -> None:
        super().close()
        self._end_line()

    def _start_section(self, level: str) -> None:
        self._trail = {above: text for above, text in self._trail.items() if above < level}
        self._trail[level], self._line = " ".join(self._line.split()), ""
        self.sections.append((list(self._trail.values()), []))

    def _take_header(self) -> None:
        """The row that was just read goes above each part of its table."""
        if self._row:
            self._header = self.sections[-1][1].pop().text
            question, found, self._line = self._header.partition("? — ")
            if found:  # A table of questions and answers, which has no header.
                answer, self._line, self._header = self._line, f"{question}?", ""
                self._start_section("h7")
                self._line = answer
                self._end_line()

    def _end_line(self) -> None:
        self._row = bool(line := " ".join(self._line.split()))
        if line:
            self.sections[-1][1].append(_Line(self._bullet + line, self._header))
            self._bullet = ""
        self._line = ""
