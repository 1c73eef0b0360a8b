"""The fields for choices, numbers, dates and lengths of time, and for a service's own terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from pydantic import TypeAdapter

from bot.core.clinic import values
from bot.desk.pages.clinic.fields import Breaks, Field, Minutes, Price
from bot.desk.request import DeskRequest

_DURATION: TypeAdapter[timedelta] = TypeAdapter(values.Duration)
UNITS = {"d": timedelta(days=1), "h": timedelta(hours=1), "m": timedelta(minutes=1)}


@dataclass(frozen=True)
class Choice(Field):
    kind = "choice"
    options: Sequence[tuple[str, str]] = ()  # Values and their labels. "" is none.

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [text] = texts or [""]
        if text not in dict(self.options):
            raise ValueError
        return text or None


class MainLanguage(Choice):
    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return list(value[:1])

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return list(dict.fromkeys([super().read(desk, texts, old), *old]))


class Picks(Choice):
    kind = "picks"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [code for code, _ in self.options if code in (value or ())]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return [code for code, _ in self.options if code in texts]


class Needed(Field):
    longest = 40

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        if not any(texts):
            raise ValueError
        return super().read(desk, texts, old)


@dataclass(frozen=True)
class Number(Field):
    kind = "number"
    least: int = 1
    most: int = 1000

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [number] = map(int, texts)
        if not self.least <= number <= self.most:
            raise ValueError
        return number


class Day(Field):
    kind = "day"

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [text] = texts
        return str(date.fromisoformat(text)) if text else None


class Duration(Field):
    """A number and its unit."""

    kind = "duration"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        if value is None:
            return ["", "h"]
        length = _DURATION.validate_python(value)
        unit = next((u for u, size in UNITS.items() if not length % size), "m") if length else "h"
        return [str(length // UNITS[unit]), unit]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        number, unit = texts
        if number:
            _DURATION.validate_python(number + unit)
        return number + unit if number else None


class Durations(Duration):
    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [text for one in [*value, None] for text in Duration.show(self, desk, one)]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        pairs = (texts[n : n + 2] for n in range(0, len(texts), 2))
        return [one for pair in pairs if (one := Duration.read(self, desk, pair, None))]


class QuietHours(Breaks):
    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [value or ""]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [text] = texts
        TypeAdapter(values.Hours).validate_python(text)
        return text


class Ages(Field):
    kind = "ages"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        limits = value or {}
        return [str(limits.get("min") or ""), str(limits.get("max", 150)).replace("150", "")]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        least, most = texts
        if not 0 <= int(least or 0) <= int(most or 150):
            raise ValueError
        return {"min": int(least or 0), "max": int(most or 150)} if least or most else None


class Course(Field):
    kind = "course"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        if not value:
            return ["", ""]
        return [str(value["sessions"]), str(_DURATION.validate_python(value["every"]).days)]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        sessions, days = texts
        if sessions and not (2 <= int(sessions) <= 30 and 1 <= int(days or 1) <= 180):
            raise ValueError
        return {"sessions": int(sessions), "every": f"{int(days or 1)}d"} if sessions else None


@dataclass(frozen=True)
class ByDoctor(Field):
    """A doctor, their price and their minutes, for each in turn."""

    kind = "by_doctor"
    doctors: Sequence[str] = ()

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        rows = ((doctor, (value or {}).get(doctor, {})) for doctor in self.doctors)
        return [
            str(x) for d, own in rows for x in (d, own.get("price", ""), own.get("minutes", ""))
        ]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return {
            doctor: {
                "price": Price("", "").read(desk, [price], None),
                "minutes": Minutes("", "").read(desk, [minutes], None) if minutes else None,
            }
            for doctor, price, minutes in zip(texts[::3], texts[1::3], texts[2::3], strict=True)
            if price or minutes
        }
