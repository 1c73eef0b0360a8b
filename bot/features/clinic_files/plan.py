"""What a file would change in the clinic, as values by place, with all that was left out."""

from dataclasses import dataclass, field
from typing import Any

from bot.adapters.sheets.faults import Fault
from bot.core.clinic.config import Clinic
from bot.core.domain import Json
from bot.features.clinic_files.price_list import Listed, UnreadPrice
from bot.features.clinic_files.tables import Line, Remark
from bot.features.manage.ids import new_id_for
from bot.features.manage.places import ENTRIES, applied, parts_of
from bot.features.manage.proposals import Base


@dataclass(frozen=True)
class UnreadRota:
    key: str  # Names the row in a request to read it again.
    doctor: str
    name: str
    text: str
    fault: Fault


@dataclass
class Plan:
    base: Base
    values: Json = field(default_factory=dict)
    services: dict[str, Listed] = field(default_factory=dict)  # By id.
    missing: list[str] = field(default_factory=list)  # The clinic's services that the list lacks.
    unstaffed: list[str] = field(default_factory=list)  # New ones for which no doctor is known.
    unread_rotas: list[UnreadRota] = field(default_factory=list)
    unread_prices: list[UnreadPrice] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    note: Fault | None = None

    def __post_init__(self) -> None:
        self._taken = {kind: set[str]() for kind in ENTRIES}
        for kind, codes in self._taken.items():
            codes.update(getattr(self.base.files, kind))
            codes.update(parts_of(p)[1] for p in self.base.edits if p.startswith(f"{kind}/"))

    @property
    def clinic(self) -> Clinic:
        return self.base.current

    def planned(self) -> Clinic:
        """The clinic with the values so far."""
        return Clinic.model_validate(applied(self.base.data, self.values))

    def add(self, kind: str, name: str, wanted: str = "") -> str:
        """Gives the id, which is never one that something else has had."""
        taken = self._taken[kind]
        code = wanted if wanted and wanted not in taken else new_id_for(wanted or name, taken)
        taken.add(code)
        self.values[f"{kind}/{code}"] = True
        self.set(kind, code, name={self.clinic.language: name})
        return code

    def set(self, kind: str, code: str, /, **fields: Any) -> None:
        """A new entry gets only the fields that say something."""
        new = code not in getattr(self.clinic, kind)
        for name, value in fields.items():
            if value or not new:
                self.values[f"{kind}/{code}/{name}"] = value
            else:
                self.values.pop(f"{kind}/{code}/{name}", None)

    def text(self, old: dict[str, str], text: str) -> dict[str, str]:
        """The text in the clinic's own language, beside any translations."""
        if text in old.values():
            return old
        kept = {language: one for language, one in old.items() if language != "*"}
        return {self.clinic.language: ""} | kept | {self.clinic.language: text}

    def warn(self, line: Line, key: str, value: str = "", other: str = "") -> None:
        self.warnings.append((line, Fault(key, value, other)))
