"""Makes headings of an FAQ's questions, where they are only bold or plain lines."""

import re
from typing import NamedTuple

_LONGEST = 200
_NUMBER = r"(?:\d{1,3}\\?[.)]\s*|[-*•]\s+)?"
_ASKS = re.compile(rf"{_NUMBER}(?:q|question|в|вопрос|hỏi|câu hỏi)\s*\d*\s*:\s*", re.I)
_ANSWERS = re.compile(r"^[*_]*(?:a|answer|о|ответ|đáp|trả lời)[*_]*\s*:[*_]*\s*", re.I)
_BOLD = re.compile(rf"{_NUMBER}(\*\*|__)(.+?)\1(\??)\s*(.*)")
_MOST_WORDINGS = 2  # More questions in a row are a list within an answer.


class _Line(NamedTuple):
    source: str
    title: str = ""  # What it would say as a heading.
    asks: bool = False
    rest: str = ""  # An answer that starts on the question's line.


def with_headings(markdown: str) -> str:
    """A page that has headings and at most one such question is left as its author wrote it."""
    lines = [_read(source) for source in markdown.split("\n")]
    headings = [line.source for line in lines if line.source.startswith("#")]
    if headings and sum(line.asks for line in lines) < 2:
        return markdown
    bold_counts = not any(heading.rstrip().endswith("?") for heading in headings)
    out: list[str] = []
    waiting: list[_Line] = []
    for line in lines:
        if line.asks or (line.title and bold_counts):
            waiting.append(line)
            text = line.rest
        else:
            text = line.source
        if not text.strip():
            out += [] if waiting else [text]
            waiting[-1:] = [one._replace(source=f"{one.source}\n") for one in waiting[-1:]]
        elif text.startswith("#") or sum(one.asks for one in waiting) > _MOST_WORDINGS:
            out += [*(one.source for one in waiting), *([] if line.rest else [text])]
            waiting = []
        else:
            out += [*_headings(waiting), _ANSWERS.sub("", text) if waiting else text]
            waiting = []
    return "\n".join([*out, *(line.source for line in waiting)])


def _headings(lines: list[_Line]) -> list[str]:
    """A bold line above a question is the title of a group of them."""
    if not lines:
        return []
    own = [line for line in lines if line.asks] or lines[-1:]
    groups = ". ".join(line.title for line in lines if line not in own)
    title = " ".join(line.title for line in own)
    return ["", *([f"##### {groups}"] if groups else []), f"###### {title}", ""]


def _read(source: str) -> _Line:
    text = source.strip().replace("****", "")
    if text.startswith(("#", "|", ">")) or _ANSWERS.match(text):
        return _Line(source)
    bare = text.replace("**", "").strip("*_ ")
    bold = _BOLD.fullmatch(text)
    if bold and bold[4] and (bold[2] + bold[3]).rstrip().endswith("?"):
        return _Line(source, _title(bold[2] + bold[3]), True, bold[4])
    if len(bare) > _LONGEST:
        return _Line(source)
    if _ASKS.match(bare) or (bare.endswith("?") and not _follows_a_sentence(bare, bool(bold))):
        return _Line(source, _title(bare), True)
    if bold and not bold[4] and not bare.endswith((".", "!", ":")):
        return _Line(source, _title(bare))
    return _Line(source)


def _follows_a_sentence(text: str, bold: bool) -> bool:
    """Like an answer's last line: "Call us. Why wait?"."""
    return not bold and bool(re.search(r"[^\W\d]{3}[.!] ", text))


def _title(text: str) -> str:
    return re.sub(rf"^{_NUMBER}", "", _ASKS.sub("", text, count=1) if _ASKS.match(text) else text)
