"""Red flags: wording that must get the emergency number, or a nurse today. This is no triage."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from bot.files import read_language_data
from bot.understanding.patterns import Matcher, Words

Level = Literal["emergency", "urgent"]


class RedFlags:
    def __init__(
        self, folders: Mapping[str, Path], emergency: Sequence[str] = (), urgent: Sequence[str] = ()
    ) -> None:
        self._matchers = []
        for folder in folders.values():
            data = read_language_data(folder / "red_flags.yaml")
            matcher = Matcher(data["words"])
            for level, own in (("emergency", emergency), ("urgent", urgent)):
                for pattern in [*own, *(p for group in data[level].values() for p in group)]:
                    matcher.add(level, pattern)
            self._matchers.append(matcher)

    def check(self, text: str) -> Level | None:
        words = Words(text)
        levels = set()
        for matcher in self._matchers:
            found = matcher.find(words, words.bare)
            levels |= {label for label, p in matcher.candidates(found) if any(p.matches(found))}
        return "emergency" if "emergency" in levels else "urgent" if levels else None
