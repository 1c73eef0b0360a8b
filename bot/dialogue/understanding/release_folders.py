"""Converts a language folder of format version 1 as it is loaded.

In a copy of a shipped language, what the clinic added joins today's shipped words. In a language
of the clinic's own, everything is converted but the English that was left in it.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bot.core.acts import Do
from bot.core.errors import InvalidFilesError, suggest
from bot.core.files import YamlFile, read_language_data, read_language_file
from bot.dialogue.understanding.language_files import ReaderFile, RedFlagFile
from bot.dialogue.understanding.notation import Phrases
from bot.dialogue.understanding.release_notations import (
    FLAGS,
    LIST,
    WORDS,
    Entry,
    Notation,
    OldRedFlags,
    OldWords,
)
from bot.dialogue.understanding.released import RELEASED, was_copied

_CUES = {
    "greeting": Do.GREET, "thanks": Do.THANKS, "goodbye": Do.BYE, "about_bot": Do.ASK_BOT,
    "angry": Do.ANGRY, "never_mind": Do.NEVER_MIND, "repeat": Do.REPEAT, "declines": Do.DECLINE,
    "other_times": Do.OTHER_TIMES, "no_preference": Do.ANY, "any_doctor": Do.ANY, "stop": Do.STOP,
    "running_late": Do.LATE, "coming": Do.COMING, "not_coming": Do.ABSENT, "resume": Do.RESUME,
    "waiting_list": Do.WAITLIST, "my_data": Do.MY_DATA, "erase_data": Do.ERASE,
}  # fmt: skip
_COURTESIES = ("greeting", "thanks")  # A goodbye is none, since "ok, bye" is no yes.
_TOPICS = ("price", "address", "hours", "phone", "doctors", "services", "duration")
# Where each key's phrases go: a key of `reader.yaml`, and the key within that.
_WORDS: dict[str, list[tuple[str, str]]] = {
    **{f"cue.{cue}": [("anywhere", do)] for cue, do in _CUES.items()},
    **{f"alone.{cue}": [("alone", do)] for cue, do in _CUES.items()},
    **{f"cue.{cue}": [("alone", _CUES[cue]), ("courtesy", "")] for cue in _COURTESIES},
    **{f"topic.{topic}": [("anywhere", f"ask.{topic}")] for topic in _TOPICS},
    **{f"answer.{key}": [("alone", Do.YES)] for key in ("yes", "agree", "polite")},
    **{f"answer.{key}": [("courtesy", "")] for key in ("filler", "pleasantry", "harmless")},
    **{f"answer.{key}": [("anywhere", key)] for key in ("book", "move", "cancel", "condition")},
    **{f"naming.{key}": [("before_name", "")] for key in ("self", "patient")},
    **{f"age.{key}": [("age", key)] for key in ("years", "months", "one", "adult")},
    "cue.goodbye": [("alone", Do.BYE)],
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
_ADDED = "__added"  # After a list's name: only the members that the clinic wrote.
# Spanish has "no" and "doctor" too, so here one word that English also had is no leftover.
_MAY_BE_SHARED = ("negation", "answer.no", "answer.noted", "catalogue.title")


def has_old_red_flags(path: Path) -> bool:
    data = read_language_data(path)
    if not isinstance(data, dict) or data.keys() & {"version", "denied_by", "not_now"}:
        return False
    groups = data.get("emergency")
    return isinstance(groups, dict) and not any(isinstance(g, str) for g in groups.values())


def words(code: str, path: Path, shipped: ReaderFile) -> ReaderFile:
    old, new = read_language_file(path, OldWords), shipped.model_dump()
    for key, phrase in _Conversion(code, path, WORDS, old.entries()).edits():
        for section, inner in _WORDS.get(key, ()):
            _add(new[section] if inner else new, inner or section, phrase)
    new["names"] += f" {old.names}"
    return ReaderFile.model_validate(new | {"name_cases": old.name_cases or new["name_cases"]})


def own_words(code: str, path: Path) -> list[str]:
    """All the words in the file, used or not, by which a message is known to be in its language."""
    old = read_language_file(path, OldWords)
    own = (entry.written for entry in old.entries() if not was_copied(code, *entry[:2]))
    common = (word for word in old.common.split() if not was_copied(code, "common", word))
    return [*(WORDS.reference.sub(" ", written) for written in own), *common]


def red_flags(code: str, path: Path, shipped: RedFlagFile) -> RedFlagFile:
    new = shipped.model_dump()
    for key, phrase in _Conversion(
        code, path, FLAGS, read_language_file(path, OldRedFlags).entries()
    ).edits():
        if key in _EXCUSES:
            _add(new, _EXCUSES[key], phrase)
        else:
            _add(new["urgent" if key == "urgent" else "emergency"], "the clinic's", phrase)
    return RedFlagFile.model_validate(new)


def _add(lists: dict[str, Any], name: str, phrase: str) -> None:
    lists[name] = f"{lists.get(name, '')}, {phrase}"


class _Conversion:
    def __init__(self, code: str, path: Path, notation: Notation, entries: Iterable[Entry]) -> None:
        self._code, self._path, self._notation = code, path, notation
        self._entries = list(entries)
        self._members: dict[str, list[Entry]] = {}
        self._lists: dict[str, str] = {}
        for entry in self._entries:
            if entry.key.startswith(LIST):
                self._members.setdefault(entry.key.removeprefix(LIST), []).append(entry)

    def edits(self) -> Iterator[tuple[str, str]]:
        """Each phrase that is the clinic's own, with its key. Raises InvalidFilesError."""
        if mistakes := [(e.place, text) for e in self._entries for text in self._mistakes(e)]:
            file = YamlFile.read(self._path)
            raise InvalidFilesError(file.problem(*mistake) for mistake in mistakes)
        for entry in self._entries:
            try:
                if not entry.key.startswith(LIST):
                    yield from ((entry.key, phrase) for phrase in self._own(entry))
            except RecursionError:
                text = "this uses a list that holds itself. Take its name out of it."
                problem = YamlFile.read(self._path).problem(entry.place, text)
                raise InvalidFilesError([problem]) from None

    def _mistakes(self, entry: Entry) -> Iterator[str]:
        spelt = self._notation.spelling.format
        for name in self._notation.reference.findall(entry.written):
            if name not in self._members:
                remedy = suggest(spelt(name), map(spelt, self._members))
                yield f'"{spelt(name)}" is not defined. {remedy}'
        try:
            Phrases(entry.written.replace("[", "(").replace("]", ")").replace(",", " "))
        except ValueError as error:
            yield str(error)

    def _own(self, entry: Entry) -> Iterator[str]:
        """A phrase that was only copied counts with the words that were added to its lists."""
        written, notation = entry.written, self._notation
        shared = self._code not in RELEASED and entry.key in _MAY_BE_SHARED and written.isalpha()
        if shared or not was_copied(self._code, entry.key, written):
            yield notation.convert(written, self._list)
            return
        for found in notation.reference.finditer(written):
            if self._list(added := found[1] + _ADDED):
                before, after = written[: found.start()], written[found.end() :]
                if notation is FLAGS:  # The other choices of `heart|@chest` were copied too.
                    before, after = re.sub(r"\S+$", "", before), re.sub(r"^\S+", "", after)
                yield notation.convert(before + notation.spelling.format(added) + after, self._list)

    def _list(self, name: str) -> str:
        if name not in self._lists:
            members = self._members[name.removesuffix(_ADDED)]
            if name.endswith(_ADDED):
                phrases = [phrase for member in members for phrase in self._own(member)]
            else:
                phrases = [self._notation.convert(one.written, self._list) for one in members]
            self._lists[name] = f"({'|'.join(phrases)})" if phrases else ""
        return self._lists[name]
