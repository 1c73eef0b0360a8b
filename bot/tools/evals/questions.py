"""Which question a line of the agent's leaves open, from its words alone.

The bot's own replies are known by their templates. Any other wording is read by the patterns in
each language's `questions.yaml`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from bot.core.files import read_language_data
from bot.core.flows.schema import Flow, Need, reply_key
from bot.core.flows.template import PLACEHOLDER
from bot.core.paths import language_file
from bot.dialogue.setup import Setup

# Beside the names of slots, these are the questions that can be open.
OFFER, VISIT, INVITATION = "?offer", "?visit", "?invitation"
BOOK, MOVE, CANCEL = "?book", "?move", "?cancel"
_OF_REPLY = {
    "offer_one": OFFER, "offer_many": OFFER, "which_visit": VISIT, "offer_to_book": INVITATION,
    "offer_visit": INVITATION, "read_back_booking": BOOK, "read_back_move": MOVE,
    "read_back_cancel": CANCEL, "ask_full_name": "patient_name", "ask_who": "patient_name",
}  # fmt: skip
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n")


class Questions:
    def __init__(self, setup: Setup) -> None:
        endings = ((about, _ending(template)) for about, template in _templates(setup))
        worded = [
            (about, parts) for about, parts in endings if any(map(str.isalpha, "".join(parts)))
        ]
        self._own = sorted(worded, key=lambda pair: -len("".join(pair[1])))
        self._plain = [pair for folder in setup.languages.values() for pair in _patterns(folder)]

    def left_open_by(self, line: str) -> str | None:
        text = _folded(line)
        for about, parts in self._own:
            if _ends_like(text, parts):
                return about
        sentences = [_folded(part) for part in _SENTENCE.split(line) if part.strip()]
        asking = [sentence for sentence in sentences if "?" in sentence]
        for sentence in (*asking[-1:], *sentences[-1:]):
            for about, pattern in self._plain:
                if pattern.search(sentence):
                    return about
        return None


def needs_of(flow: Flow) -> Iterator[Need]:
    yield from (need for step in flow.steps.values() for need in step.needs)
    yield from (need for guard in flow.guards for need in guard.needs)


def _templates(setup: Setup) -> Iterator[tuple[str, str]]:
    script = setup.script
    of_reply = dict(_OF_REPLY)
    for flow in script.flows.values():
        for need in needs_of(flow):
            if key := reply_key(need.ask):
                of_reply.setdefault(key, need.slot)
            else:
                yield from ((need.slot, text) for text in need.ask.values())
                of_reply.setdefault(f"ask_{need.slot}", need.slot)
    for replies in script.replies.values():
        for key, text in replies.items():
            key = key.removesuffix("_other")
            if about := of_reply.get(key) or (key.startswith("ask_") and key.removeprefix("ask_")):
                yield about, text


def _ending(template: str) -> list[str]:
    """The fixed words of its last line, between its placeholders."""
    last = template.strip().rpartition("\n")[2]
    return [_folded(part) for part in PLACEHOLDER.split(last)[::2]]


def _ends_like(text: str, parts: list[str]) -> bool:
    if not text.endswith(parts[-1]):
        return False
    position = 0
    for part in parts:
        if (position := text.find(part, position)) < 0:
            return False
        position += len(part)
    return True


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.replace("ё", "е").replace("’", "'").split())


@cache
def _patterns(folder: Path) -> list[tuple[str, re.Pattern[str]]]:
    file = language_file(folder, "questions.yaml")
    listed: Mapping[str, str] = read_language_data(file) if file.is_file() else {}
    return [(about, re.compile(pattern)) for about, pattern in listed.items()]
