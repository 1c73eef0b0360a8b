"""Translates a cause that was worded in English: a failed send, a failed check, a file's mistake.

Causes are stored, logged and printed in English, and some are worded by libraries. So the desk
recognises each by its English wording in `desk/causes.yaml`. An unknown one is shown as it is.
"""

import re
from collections.abc import Mapping
from string import Formatter

PREFIX = "causes."
LONGEST = 1000
_NESTED = ("cause", "more")
_BETWEEN_CAUSES = re.compile(r'; (?=(?:[^"]*"[^"]*")*[^"]*$)')  # A semicolon outside quotes.
_AT_A_PLACE = re.compile(r"((?:[\w./\\-]+(?::\d+)?: )+)(.+)")  # A key's path, or a file's line.
_OF_A_KIND = {"number": r"\d+", "code": r"\d+"}


class Causes:
    def __init__(self, english: Mapping[str, str], translated: Mapping[str, str]) -> None:
        keys = [key for key in english if key.startswith(PREFIX) and key in translated]
        # Those that wrap another cause come first, and then the most particular.
        keys.sort(key=lambda key: ("{number}" not in english[key], -_fixed_length(english[key])))
        self._known = [(_pattern(english[key]), translated[key]) for key in keys]

    def translate(self, text: str) -> str:
        return "\n".join(
            "; ".join(map(self._one, _BETWEEN_CAUSES.split(line))) if len(line) <= LONGEST else line
            for line in text.split("\n")
        )

    def _one(self, text: str) -> str:
        bare = text.removesuffix(".")
        if placed := _AT_A_PLACE.fullmatch(text):
            return placed[1] + self._one(placed[2])
        for pattern, wording in self._known:
            if found := pattern.fullmatch(bare):
                values = found.groupdict()
                values |= {name: self._one(values[name]) for name in _NESTED if name in values}
                return wording.format_map(values) + text[len(bare) :]
        return text


def _fixed_length(template: str) -> int:
    return sum(len(fixed) for fixed, *_ in Formatter().parse(template))


def _pattern(template: str) -> re.Pattern[str]:
    parts = (
        re.escape(fixed) + (f"(?P<{name}>{_OF_A_KIND.get(name, '.+?')})" if name else "")
        for fixed, name, *_ in Formatter().parse(template)
    )
    return re.compile("".join(parts))
