"""A clinic's own language folders: every mistake that would break a turn, and their desk words."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from pydantic import BaseModel, ConfigDict, RootModel

from bot.core.errors import InvalidFilesError, Problem
from bot.core.files import YamlFile, read_language_data, read_language_file
from bot.core.paths import language_stamp, own_language_files
from bot.core.wording import FALLBACK, strings, words_in
from bot.dialogue.catalogue import language as medicine
from bot.dialogue.replies import read_replies
from bot.dialogue.retrieval import words as search
from bot.dialogue.spoken.near_misses import hearing_of
from bot.dialogue.understanding import languages
from bot.dialogue.understanding.examples import in_file
from bot.dialogue.understanding.released import was_copied
from bot.dialogue.understanding.when import WhenGrammar

_PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")
_ANY_DAY = date(2027, 1, 1)
_WEEKDAYS = 7


class _ModelFile(RootModel[dict[str, list[re.Pattern[str]]]]):
    model_config = ConfigDict(defer_build=True)


class _QuestionsFile(RootModel[dict[str, re.Pattern[str]]]):
    model_config = ConfigDict(defer_build=True)


class _DeskFile(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    locale: str = FALLBACK


_READERS: dict[str, Callable[[str, Path], object]] = {
    "when.yaml": lambda _, folder: WhenGrammar(folder),
    "reader.yaml": languages.read_words,
    "words.yaml": languages.read_words,
    "red_flags.yaml": languages.read_red_flags,
    "hearing.yaml": lambda _, folder: hearing_of(folder),
    "medicine.yaml": medicine.load_language,
    "search.yaml": lambda _, folder: search.Language.read(folder),
    "model.yaml": lambda _, folder: read_language_file(folder / "model.yaml", _ModelFile),
    "questions.yaml": lambda _, folder: read_language_file(
        folder / "questions.yaml", _QuestionsFile
    ),
}


def mistakes(code: str, folder: Path) -> list[Problem]:
    return list(_mistakes(code, folder, language_stamp(folder)))


@lru_cache(maxsize=32)
def _mistakes(code: str, folder: Path, _stamp: int) -> frozenset[Problem]:
    if not is_locale(code):
        text = f'"{code}" is no language code. Name the folder like es, de or pt_BR.'
        return frozenset([Problem(str(folder), 0, text)])
    found: set[Problem] = set()
    for file in own_language_files(folder):
        try:
            found.update(_in_file(code, folder, file))
        except InvalidFilesError as error:
            found.update(error.problems)
    return frozenset(found)


def is_locale(name: str) -> bool:
    try:
        Locale.parse(name)
    except (ValueError, UnknownLocaleError):
        return False
    return True


def _in_file(code: str, folder: Path, file: Path) -> Iterator[Problem]:
    if file.suffix == ".txt":
        in_file(code, file)
    elif file.parent == folder / "replies":
        for key, text in read_replies(file).items():
            if mistake := _in_reply(code, key, text):
                yield YamlFile.read(file).problem([key], mistake)
    elif file.parent == folder / "desk":
        if read_language_data(file) is not None and not is_locale(
            read_language_file(file, _DeskFile).locale
        ):
            yield YamlFile.read(file).problem(["locale"], "no such locale. Write it like es_MX.")
    elif file.parent == folder and file.name in _READERS:
        _READERS[file.name](code, folder)
    else:
        read_language_data(file)


def _in_reply(code: str, key: str, text: str) -> str | None:
    if key == "wish_weekdays" and len(text.split("|")) != _WEEKDAYS:
        return f'"{key}" needs seven days, from Monday, with | between them.'
    if key.startswith("format_"):
        try:
            format_date(_ANY_DAY, text, locale=code)
        except (ValueError, KeyError, AttributeError, TypeError):
            return f"\"{text}\" is no pattern for a date. Put words in quotes: d 'de' MMMM."
    return None


def desk_words(code: str, folder: Path) -> dict[str, str]:
    """Those that the clinic wrote itself, and that can be filled in."""
    return {k: text for k, text in written_for_desk(code, folder).items() if can_be_filled(k, text)}


def written_for_desk(code: str, folder: Path) -> dict[str, str]:
    return _written_for_desk(code, folder, language_stamp(folder))


@lru_cache(maxsize=32)
def _written_for_desk(code: str, folder: Path, _stamp: int) -> dict[str, str]:
    shipped = strings(FALLBACK) | strings(code)
    return {
        key: text
        for key, text in (words_in(folder) if own_language_files(folder) else {}).items()
        if text != shipped.get(key) and not was_copied(code, f"desk {key}", text)
    }


def can_be_filled(key: str, text: str) -> bool:
    """Whether it has only the `{values}` that the desk gives to the English string."""
    base, english = _PLURAL.sub("", key), strings(FALLBACK)
    forms = [
        english[form] for form in (key, f"{base}.one", f"{base}.other", base) if form in english
    ]
    try:
        return not forms or _names(text) <= set[str]().union(*map(_names, forms))
    except ValueError:  # A lone brace is text only in a string that is never filled in.
        return not any("{" in form for form in forms)


def _names(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
