"""Converts a language folder of format version 1, with its two notations, as it is loaded.

In a copy of a shipped language, what the clinic added joins today's shipped words. In a language
of the clinic's own, everything is converted.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import permutations
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from bot.core.acts import Do
from bot.core.errors import InvalidFilesError, Problem
from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.language_files import ReaderFile, RedFlagFile, read
from bot.dialogue.understanding.notation import Phrases
from bot.dialogue.understanding.released import was_released

Entries = Iterator[tuple[str, str, str]]  # A key of the file, a phrase as written, and converted.

_CUES = {
    "greeting": Do.GREET, "thanks": Do.THANKS, "goodbye": Do.BYE, "about_bot": Do.ASK_BOT,
    "angry": Do.ANGRY, "never_mind": Do.NEVER_MIND, "repeat": Do.REPEAT, "declines": Do.DECLINE,
    "other_times": Do.OTHER_TIMES, "no_preference": Do.ANY, "any_doctor": Do.ANY, "stop": Do.STOP,
    "running_late": Do.LATE, "coming": Do.COMING, "not_coming": Do.ABSENT, "resume": Do.RESUME,
    "waiting_list": Do.WAITLIST, "my_data": Do.MY_DATA, "erase_data": Do.ERASE,
}  # fmt: skip
_COURTESIES = ("greeting", "thanks", "goodbye")
_TOPICS = ("price", "address", "hours", "phone", "doctors", "services", "duration")
# Where each key's phrases go: a key of `reader.yaml`, and the key within that.
_WORDS: dict[str, list[tuple[str, str]]] = {
    **{f"cue.{cue}": [("anywhere", do)] for cue, do in _CUES.items()},
    **{f"alone.{cue}": [("alone", do)] for cue, do in _CUES.items()},
    **{f"cue.{cue}": [("alone", _CUES[cue]), ("courtesy", "")] for cue in _COURTESIES},
    **{f"topic.{topic}": [("anywhere", f"ask.{topic}")] for topic in _TOPICS},
    **{f"answer.{key}": [("alone", Do.YES)] for key in ("yes", "agree", "polite")},
    **{f"answer.{key}": [("courtesy", "")] for key in ("filler", "pleasantry")},
    **{f"answer.{key}": [("anywhere", key)] for key in ("book", "move", "cancel", "condition")},
    **{f"naming.{key}": [("before_name", "")] for key in ("self", "patient")},
    **{f"age.{key}": [("age", key)] for key in ("years", "months", "one", "adult")},
    "age.days": [("age", "weeks")],
    "age.under": [("age", "minor")],
    "answer.noted": [("nods", "")],
    "answer.no": [("alone", Do.NO)],
    "answer.doubt": [("anywhere", Do.UNSURE)],
    "answer.change": [("anywhere", Do.PREFER)],
    "topic.wiki": [("anywhere", Do.ASK_OTHER)],
    "want.human": [("anywhere", Do.REQUEST_PERSON)],
    "want.visits": [("anywhere", Do.LIST)],
    "cue.a_doctor": [("a_doctor", "")],
    "catalogue.title": [("titles", "")],
}
_EXCUSES = {
    "negation": "denied_by", "past": "not_now", "supposing": "not_now", "harmless": "harmless",
    "explained": "harmless",
}  # fmt: skip


class _OldWords(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    lists: dict[str, str] = {}
    names: str = ""
    name_cases: tuple[dict[str, str], ...] = ()


class _OldRedFlags(BaseModel):
    model_config = ConfigDict(defer_build=True)

    words: dict[str, str] = {}
    emergency: dict[str, list[str]]
    conditions: dict[str, list[str]] = {}
    together: dict[str, list[str]] = {}
    urgent: dict[str, list[str]] = {}
    harmless: list[str] = []
    explained: list[str] = []
    negation: str = ""
    past: str = ""
    supposing: str = ""


def has_old_red_flags(folder: Path) -> bool:
    data = read_language_data(folder / "red_flags.yaml")
    return isinstance(data, dict) and "version" not in data


def translated_replies(folder: Path) -> list[str]:
    """Those that differ from the English ones, without their variables."""

    def texts(language: Path) -> set[str]:
        files = (read_language_data(file) or {} for file in language.glob("replies/*.yaml"))
        return {str(text) for file in files for text in file.values()}

    own = sorted(texts(folder) - texts(LANGUAGES / "en"))
    return [re.sub(r"\{\{.*?\}\}", "", text) for text in own]


def words(folder: Path, shipped: ReaderFile | None) -> ReaderFile:
    path = folder / "words.yaml"
    old, new = read(path, _OldWords), (shipped or ReaderFile()).model_dump()
    for key, _, phrase in _edits(path, word_entries):
        for section, inner in _WORDS.get(key, ()):
            place, name = (new[section], inner) if inner else (new, section)
            place[name] = f"{place.get(name, '')}, {phrase}"
    new["names"] += f" {old.names}"
    return ReaderFile.model_validate(new | {"name_cases": old.name_cases or new["name_cases"]})


def red_flags(folder: Path, shipped: RedFlagFile | None) -> RedFlagFile:
    new = (shipped or RedFlagFile()).model_dump()
    for key, _, phrase in _edits(folder / "red_flags.yaml", flag_entries):
        place, name = (new, _EXCUSES[key]) if key in _EXCUSES else (new[key], "the clinic's")
        place[name] = f"{place.get(name, '')}, {phrase}"
    return RedFlagFile.model_validate(new)


def _edits(path: Path, entries: Callable[[Path], Entries]) -> Entries:
    written = ""
    try:
        for key, written, phrase in entries(path):
            if not was_released(key, phrase):
                Phrases(phrase)
                yield key, written, phrase
    except ValueError as error:
        lines = enumerate(path.read_text("utf-8", "replace").splitlines(), 1)
        line = next((number for number, text in lines if written and written[:30] in text), 0)
        raise InvalidFilesError([Problem(str(path), line, str(error))]) from None


def word_entries(path: Path) -> Entries:
    old, lists = read(path, _OldWords), {"number": "#"}
    for name, phrase in old.lists.items():
        lists[name] = f"({_from_words(phrase, lists)})"
    for key in _WORDS:
        section, _, inner = key.partition(".")
        found = (old.model_extra or {}).get(section)
        value: Any = found.get(inner, ()) if isinstance(found, dict) else ()
        for phrase in [value] if isinstance(value, str) else value:
            for option in _options(str(phrase)):
                yield key, option, _from_words(option, lists)


def _options(phrase: str) -> Iterator[str]:
    """The alternatives that lie outside all brackets."""
    depth = start = 0
    for at, sign in enumerate(f"{phrase}|"):
        depth += (sign in "([") - (sign in ")]")
        if sign == "|" and (not depth or at == len(phrase)):
            yield " ".join(phrase[start:at].split())
            start = at + 1


def _from_words(phrase: str, lists: Mapping[str, str]) -> str:
    plain = phrase.replace("=", "").replace(",", " ").replace("[", "(|").replace("]", ")")
    return re.sub(r"<(\w+)>", lambda name: _defined(name[1], lists), plain)


def flag_entries(path: Path) -> Entries:
    old, sets = read(path, _OldRedFlags), dict[str, str]()
    markers = {key: getattr(old, key) for key in ("negation", "past", "supposing")}
    for name, listed in (old.words | markers).items():
        phrases = [_from_flags(p, sets) for p in listed.split(",") if p.strip()]
        sets[name] = f"({'|'.join(phrases)})"
        yield from ((name, phrase, phrase) for phrase in phrases if name in markers)
    for key, groups in (("emergency", old.emergency | old.conditions), ("urgent", old.urgent)):
        yield from ((key, p, _from_flags(p, sets)) for group in groups.values() for p in group)
    for group in old.together.values():
        signs = [_from_flags(pattern, sets) for pattern in group]
        for pair in permutations(signs, 2):
            yield "emergency", "", " ... ... ... ".join(pair)
    for key in ("harmless", "explained"):
        yield from ((key, pattern, _from_flags(pattern, sets)) for pattern in getattr(old, key))


def _from_flags(pattern: str, sets: Mapping[str, str]) -> str:
    def term(written: str) -> str:
        if re.fullmatch(r"~\d+", written):
            return " ".join(["..."] * -(-int(written[1:]) // 4))
        options = written.replace("=", "").split("|")
        plain = (_defined(o[1:], sets) if o[:1] == "@" else o.replace("_", " ") for o in options)
        return f"({'|'.join(plain)})"

    sides = [" ".join(map(term, side.split())) for side in pattern.replace(",", ".").split(" + ")]
    return f"({'|'.join(' ... '.join(order) for order in permutations(sides))})"


def _defined(name: str, lists: Mapping[str, str]) -> str:
    if name not in lists:
        raise ValueError(f'the list "{name}" is not defined above its use.')
    return lists[name]
