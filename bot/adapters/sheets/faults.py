"""What is wrong with a file or a row, worded only when it is known who will read it."""

from functools import cache
from typing import NamedTuple

from bot.core.errors import UserError
from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES

_QUOTED_AT_MOST = 60


class Fault(NamedTuple):
    key: str  # Under `faults` in a language's desk/sheets*.yaml.
    value: str = ""  # The cell, column or limit in question.
    other: str = ""

    def text(self, language: str = "en") -> str:
        return _wording(language)["faults"][self.key].format(value=self.value, other=self.other)


class Skipped(NamedTuple):
    row: int  # As a spreadsheet numbers it.
    fault: Fault


class RowError(Exception):
    """This row cannot be used. The others still can."""

    def __init__(self, key: str, value: str = "", other: str = "") -> None:
        self.fault = Fault(key, shorten(value), other)


class SheetError(UserError):
    """The whole file cannot be used. `option` names the one that settles it."""

    def __init__(self, key: str, value: str = "", other: str = "", option: str = "") -> None:
        self.fault, self.option = Fault(key, value, other), option
        super().__init__(self.text("en", "flags"))

    def text(self, language: str, remedies: str = "fields") -> str:
        """The remedy names a field of the desk's form, or with `flags` a command's option."""
        remedy = _wording(language)[remedies][self.option] if self.option else ""
        return f"{self.fault.text(language)} {remedy}".strip()


def shorten(text: str) -> str:
    return text if len(text) <= _QUOTED_AT_MOST else text[: _QUOTED_AT_MOST - 1] + "…"


@cache
def _wording(language: str) -> dict[str, dict[str, str]]:
    wording = {} if language == "en" else {k: dict(v) for k, v in _wording("en").items()}
    for file in sorted((LANGUAGES / language / "desk").glob("sheets*.yaml")):
        for section, texts in read_language_data(file)["sheets"].items():
            if isinstance(texts, dict):
                wording.setdefault(section, {}).update(texts)
    return wording
