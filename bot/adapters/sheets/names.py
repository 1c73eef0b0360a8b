"""Doctors, services and branches as a cell names them: by id, by name, or by part of one."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from bot.adapters.sheets.columns import aliases, fold
from bot.adapters.sheets.faults import RowError
from bot.core.clinic.catalogue import Branch, Doctor, Service

_LISTED = 8


class Names:
    """It never picks the nearest spelling: a visit with the wrong doctor is worse than none."""

    def __init__(
        self,
        kind: str,
        known: Mapping[str, Doctor | Service | Branch],
        learnt: Mapping[str, str] | None = None,
    ) -> None:
        """`learnt` has the ids that staff have given to other names, by the folded name."""
        self._learnt = {name: code for name, code in (learnt or {}).items() if code in known}
        self.unsettled: dict[str, str] = {}  # Names that staff may map, with any id that they have.
        self.kind, self._known = kind, known
        self._titles = sorted(aliases()["title"], key=len, reverse=True) if kind == "doctor" else []
        self._names = [(code, self._words(n)) for code in known for n in known[code].name.values()]
        self._aliases = [(code, self._words(n)) for code in known for n in known[code].aliases]
        self._matches = lru_cache(maxsize=1024)(self._match)

    def find(self, cell: str, likely: Collection[str] = ()) -> str:
        """The id. Of several that fit, it takes the only one that is `likely`. Raises RowError."""
        found = self._matches(cell[:200])
        found = [code for code in found if code in likely] or found
        if len(found) != 1 and cell:
            taught = self.unsettled[cell[:200]] = self._learnt.get(fold(cell[:200]), "")
            found = [taught] if taught else found
        if len(found) == 1:
            return found[0]
        key = "unclear_name" if found else f"unknown_{self.kind}"
        choices = [self.label(code) for code in found or self._known]
        raise RowError(key, cell, ", ".join(choices[:_LISTED]) + "…" * (len(choices) > _LISTED))

    def label(self, code: str) -> str:
        return next(iter(self._known[code].name.values()), code)

    def sole(self, cell: str) -> str | None:
        found = self._matches(cell[:200])
        return found[0] if len(found) == 1 else None

    def _match(self, cell: str) -> list[str]:
        if cell in self._known:
            return [cell]
        words = self._words(cell)
        tiers = (
            [code for code, name in self._names if sorted(name) == sorted(words)],
            [code for code in self._known if fold(code) == fold(cell)],
            [code for code, name in self._aliases if name == words],
            [code for code, name in self._names if _is_part(words, name)],
        )
        return list(dict.fromkeys(next(filter(None, tiers), []))) if words else []

    def _words(self, name: str) -> list[str]:
        text = fold(name)
        for title in self._titles:
            text = text.removeprefix(f"{title} ")
        return text.split()


def _is_part(words: list[str], name: list[str]) -> bool:
    """Each word is one of the name's, or the initial of one: "Орлов М. А."."""
    left = list(name)
    for word in sorted(words, key=len, reverse=True):
        if not (same := [w for w in left if w == word or (len(word) == 1 and w[0] == word)]):
            return False
        left.remove(same[0])
    return any(len(word) > 1 for word in words)
