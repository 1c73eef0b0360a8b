"""What a clinic's own language folder lacks, or still has in English."""

from collections.abc import Collection, Iterator
from pathlib import Path

from bot.core.acts import ACT_OF_INTENT, Do
from bot.core.errors import InvalidFilesError, Problem, suggest
from bot.core.files import YamlFile, read_language_data
from bot.core.flows.template import PLACEHOLDER
from bot.core.paths import LANGUAGES, language_file, own_language_files
from bot.core.wording import FALLBACK, flat, strings
from bot.dialogue import own_languages
from bot.dialogue.engine.scope import FACTS, SHOWN
from bot.dialogue.replies import read_replies, replies_in, replies_of
from bot.dialogue.setup import Reading
from bot.dialogue.understanding import languages
from bot.dialogue.understanding.examples import NEVER_TAUGHT, ORDINARY, in_folder
from bot.tools.evals.patients.voice import read_phrases

_SHOWN_KEYS = 8
_ENOUGH_EXAMPLES = 100
_LACKING = {
    "when.yaml": "days and times are read only in English and in digits",
    "red_flags.yaml": "no phrase in this language is sure to raise an alarm",
}
_READ_AS_ENGLISH = ("when.yaml", "reader.yaml", "red_flags.yaml")


def findings(reading: Reading) -> Iterator[Problem]:
    """Warnings, and the mistakes in files that only the tools read."""
    if reading.config is None:
        return
    intents = {flow.intent for _, flow in reading.flows if flow.intent}
    for code, folder in reading.languages.items():
        if folder.parent == LANGUAGES or own_languages.mistakes(code, folder):
            continue
        try:
            if (folder / "patients.yaml").is_file():
                read_phrases(folder)
        except InvalidFilesError as error:
            yield from error.problems
        yield from _in_replies(code, folder, reading.config.replies)
        yield from _in_desk(code, folder)
        yield from _in_examples(code, folder, intents)
        if (old := folder / "words.yaml").is_file() and (folder / "reader.yaml").is_file():
            yield _warning(old, "it is not read, since the folder has a reader.yaml. Delete it.")
        if not (LANGUAGES / code).is_dir():
            yield from _in_a_new_language(code, folder)


def _warning(path: Path, text: str) -> Problem:
    return Problem(str(path), 0, text, warning=True)


def _some(keys: Collection[str]) -> str:
    more = len(keys) - _SHOWN_KEYS
    return ", ".join(list(keys)[:_SHOWN_KEYS]) + (f" and {more} more" if more > 0 else "")


def _has_words(key: str, text: str) -> bool:
    """ "{{day}}, {{time}}", "No" and a date's pattern may be the same in any language."""
    return not key.startswith("format_") and sum(map(str.isalpha, PLACEHOLDER.sub("", text))) > 2


def _in_replies(code: str, folder: Path, in_config: Collection[str]) -> Iterator[Problem]:
    english, known = replies_in(LANGUAGES / FALLBACK), replies_of(folder)
    translated = languages.translated_replies(code, folder)
    for ours in sorted((LANGUAGES / FALLBACK).glob("replies/*.yaml")):
        wanted = (key for key, text in read_replies(ours).items() if _has_words(key, text))
        if missing := [key for key in wanted if key not in known and key not in in_config]:
            text = f"missing, so patients get English or nothing: {_some(missing)}."
            yield _warning(folder / "replies" / ours.name, f"{text} Translate them from {ours}.")
    for path in (file for file in own_language_files(folder) if file.parent.name == "replies"):
        own, file = read_replies(path), YamlFile.read(path)
        left = [k for k, text in own.items() if k not in translated and _has_words(k, text)]
        if left and code != FALLBACK:
            yield file.problem(left[:1], f"still in English: {_some(left)}.", warning=True)
        for key in own.keys() & translated.keys() & english.keys():
            theirs, given = (set(PLACEHOLDER.findall(t)) for t in (own[key], english[key]))
            for name in theirs - given - {*FACTS, *SHOWN}:
                text = f'"{key}" is given no {{{{{name}}}}}. {suggest(name, given)}'
                yield file.problem([key], text, warning=True)
            if "emergency_number" in given - theirs:
                yield file.problem([key], f'"{key}" lacks {{{{emergency_number}}}}.', warning=True)


def _in_desk(code: str, folder: Path) -> Iterator[Problem]:
    written = own_languages.written_for_desk(code, folder)
    for path in (file for file in own_language_files(folder) if file.parent.name == "desk"):
        for key, text in flat(read_language_data(path) or {}):
            if key in written and not own_languages.can_be_filled(key, text):
                why = f'"{key}" is not used, as its {{values}} are not those of the English string.'
                yield YamlFile.read(path).problem(key.split("."), why, warning=True)
    if written and not strings(code) and (left := strings(FALLBACK).keys() - written.keys()):
        sections = sorted({key.partition(".")[0] for key in left})
        text = f"{len(left)} of the desk's strings are still in English, under {_some(sections)}."
        yield _warning(folder / "desk", text)


def _in_examples(code: str, folder: Path, intents: Collection[str]) -> Iterator[Problem]:
    labels = {*Do, *ACT_OF_INTENT, *intents, ORDINARY}
    for file in own_language_files(folder):
        if file.suffix != ".txt" or file.stem.startswith("messages"):
            continue
        if file.stem not in labels:
            text = f'no intent, act or flow is called "{file.stem}". {suggest(file.stem, labels)}'
            yield _warning(file, text)
        elif file.stem in NEVER_TAUGHT:
            yield _warning(file, f'no example can teach "{file.stem}". A yes goes in reader.yaml.')


def _in_a_new_language(code: str, folder: Path) -> Iterator[Problem]:
    for name, effect in _LACKING.items():
        if not language_file(folder, name).is_file():
            yield _warning(folder / name, f"missing, so {effect}.")
    for path in (folder / name for name in _READ_AS_ENGLISH):
        if path.is_file() and _is_english(code, path):
            yield _warning(path, "still in English. Translate it.")
    if not languages.read_words(code, folder).alone[Do.YES].strip(", "):
        text = 'no phrase is a yes, so patients must tap or write "ok". List some in `alone`.'
        yield _warning(folder / "reader.yaml", text)
    if (count := len(in_folder(code, folder))) < _ENOUGH_EXAMPLES:
        text = f"{count} example messages are too few to read the language well. Write about 300."
        yield _warning(folder / "examples", text)


def _is_english(code: str, path: Path) -> bool:
    own, english = read_language_data(path), read_language_data(LANGUAGES / FALLBACK / path.name)
    if path.name == "when.yaml":
        return bool(own.get("values", {}).get("WEEKDAY") == english["values"]["WEEKDAY"])
    if path.name == "red_flags.yaml" and not languages.read_red_flags(code, path.parent).emergency:
        return bool(own.get("emergency"))  # Of version 1, and nothing in it is the clinic's.
    return bool(own == english)
