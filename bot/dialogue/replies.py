"""A language's replies, by key, from `replies/*.yaml` in its folder."""

from functools import lru_cache
from pathlib import Path

from pydantic import ConfigDict, RootModel, ValidationError

from bot.core.errors import InvalidFilesError
from bot.core.files import YamlFile, read_language_data
from bot.core.paths import LANGUAGES, language_stamp


class RepliesFile(RootModel[dict[str, str] | None]):
    model_config = ConfigDict(coerce_numbers_to_str=True)


def replies_of(folder: Path) -> dict[str, str]:
    """The folder's own, over those of the shipped folder of its language."""
    return replies_in(LANGUAGES / folder.name) | replies_in(folder)


def replies_in(folder: Path) -> dict[str, str]:
    """Raises InvalidFilesError."""
    return _read(folder, language_stamp(folder))


@lru_cache(maxsize=64)
def _read(folder: Path, _stamp: int) -> dict[str, str]:
    files = sorted(folder.glob("replies/[!.]*.yaml"))
    return {key: text for file in files for key, text in read_replies(file).items()}


def read_replies(path: Path) -> dict[str, str]:
    try:
        return RepliesFile.model_validate(read_language_data(path)).root or {}
    except ValidationError:
        file = YamlFile.read(path)
        if not isinstance(file.data, dict):
            raise InvalidFilesError([file.problem([], "write it as `key: reply` lines.")]) from None
        remedy = "must be one text. Put it in quotes if it starts with {{ or [, or has a colon."
        faulty = (key for key, text in file.data.items() if not isinstance(text, str))
        empty = "has no value. Give it one, or remove the line."
        problems = [
            file.problem([key], f'"{key}" {empty if file.data[key] is None else remedy}')
            for key in faulty
        ]
        raise InvalidFilesError(problems or [file.problem([], "a key is no word.")]) from None
