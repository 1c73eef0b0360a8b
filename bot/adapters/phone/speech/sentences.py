"""Cuts a reply into the pieces that are synthesised, cached and played one at a time."""

import re
import textwrap

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")
# A title or an initial.
_GOES_ON = re.compile(r"(?:^|\s)(?:Dr|Mr|Mrs|Ms|St|Prof|BS|Bs|ThS|TS|ул|[A-ZА-ЯĐ])\.$")
_CLAUSE_END = re.compile(r"(?<=[,;:])\s+")
_ENOUGH = 20  # A piece's synthesis delays its first sound, so a long sentence is cut at a comma.
_LONGEST = 200


def pieces(text: str) -> list[str]:
    found = []
    for line in text.splitlines():
        for sentence in _sentences(line.strip()):
            for clause in _clauses(sentence):
                found += textwrap.wrap(clause, _LONGEST)
    return [piece for piece in found if any(map(str.isalnum, piece))]


def _sentences(line: str) -> list[str]:
    found: list[str] = []
    for part in _SENTENCE_END.split(line):
        if found and (_GOES_ON.search(found[-1]) or part[:1].islower()):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def _clauses(sentence: str) -> list[str]:
    found: list[str] = []
    for part in _CLAUSE_END.split(sentence):
        if found and min(len(found[-1]), len(part)) < _ENOUGH:
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found
