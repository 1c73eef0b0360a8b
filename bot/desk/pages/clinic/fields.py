"""A form's fields. Each is one place, shown as a list of texts and read back from one.

A form carries a mark of each value as it was. So only what the manager touched is changed, and
never over a colleague's later change.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

import orjson
from babel.numbers import get_currency_precision
from pydantic import TypeAdapter

from bot.core.clinic.values import ANY_LANGUAGE, WEEKDAYS, Days, Week
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.desk.request import DeskRequest
from bot.features.accounts import digest
from bot.features.clinic_files.rota_text import hours_in
from bot.features.manage.places import CLOSED, spelled
from bot.features.manage.proposals import Base, in_force

MAX_LETTERS = 1000
_SPARE_ROWS = 2
_WEEK: TypeAdapter[Week] = TypeAdapter(Week)
_DAYS: TypeAdapter[Days] = TypeAdapter(Days)


@dataclass(frozen=True)
class Field:
    """`read` raises ValueError, and the string `clinic.invalid.<kind>` then says what is wanted."""

    kind: ClassVar[str] = "text"
    longest: ClassVar[int] = MAX_LETTERS
    place: str
    label: str
    hint: str = ""

    @property
    def name(self) -> str:
        return self.place.rpartition("/")[2]

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return ["" if value is None else str(value)]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [text] = texts
        return text or None


class Texts(Field):
    """One for each of the clinic's languages."""

    kind = "texts"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        clinic, value = desk.app.clinic, value or {}
        value = {clinic.language: value.get(ANY_LANGUAGE, "")} | value
        return [value.get(language, "") for language in clinic.languages]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        pairs = zip(desk.app.clinic.languages, texts, strict=True)
        return {language: text for language, text in pairs if text}


class Names(Texts):
    kind, longest = "names", 300

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        if not any(texts):
            raise ValueError
        return super().read(desk, texts, old)


class Price(Field):
    kind, longest = "price", 20

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        """A point or comma is decimal only if the currency has such places, unlike 200.000 đ."""
        [text] = ("".join(text.split()) for text in texts)
        places = get_currency_precision(desk.app.clinic.currency)
        for whole in (r"[0-9]+", r"[1-9][0-9]{0,2}(?:[.,][0-9]{3})+"):
            found = re.fullmatch(rf"({whole})(?:[.,]([0-9]+))?", text)
            if found and len(found[2] or "") <= places:
                return f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}"
        if text:
            raise ValueError
        return None


class Minutes(Field):
    kind = "minutes"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [str(value or 30)]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [minutes] = map(int, texts)
        if not 5 <= minutes <= 720:
            raise ValueError
        return minutes


class Doctors(Field):
    kind = "doctors"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [code for code in desk.app.clinic.doctors if code in (value or ())]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return [code for code in dict.fromkeys([*(old or ()), *texts]) if code in texts]


class Words(Field):
    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return [", ".join(value or ())]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return [word.strip() for text in texts for word in text.split(",") if word.strip()]


class Flag(Field):
    kind = "flag"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return ["on"] if value else []

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return bool(texts)


class Approval(Flag):
    """A service that agrees with the whole clinic has no setting of its own."""

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        return super().show(desk, desk.app.clinic.booking.approval if value is None else value)

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return None if bool(texts) == desk.app.clinic.booking.approval else bool(texts)


@dataclass(frozen=True)
class Hours(Field):
    kind = "hours"
    usual: Week | None = None  # What holds if the place has no value.

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        week = value or spelled(self.usual or ())
        return [week[day].replace(CLOSED, "") for day in WEEKDAYS]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        week = week_of(texts)
        if not any(week) and self.usual is None:
            raise ValueError
        return None if week == self.usual else spelled(week)


class Breaks(Words):
    kind = "breaks"

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        [hours] = map(day_of, texts)
        return [] if hours == CLOSED else hours.split(", ")


def day_of(text: str) -> str:
    return spelled(week_of([text.strip(), *[""] * 6]))[WEEKDAYS[0]]


def week_of(texts: Sequence[str]) -> Week:
    return _WEEK.validate_python(dict(zip(WEEKDAYS, map(_spans, texts), strict=True)))


def _spans(text: str) -> str:
    """On the 24-hour clock if it can be read so, and otherwise as in a rota, like "9am-1pm"."""
    spans = re.sub(r"(?<![\d:.])(\d\d?)(?![\d:.])", r"\1:00", text) or CLOSED
    try:
        _WEEK.validate_python({WEEKDAYS[0]: spans})
    except ValueError:
        return hours_in(text) or spans
    is_afternoon = re.search(r"(?:^|,) *[1-4]\b", text)  # Nobody means night by "2-6".
    return (hours_in(text) if is_afternoon else "") or spans


class DaysOff(Field):
    """The first and the last day of each stretch, in turn."""

    kind = "days"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        stretches = [*(value or ()), *[""] * _SPARE_ROWS]
        return [day for stretch in stretches for day in stretch.partition("..")[::2]]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        pairs = zip(texts[::2], texts[1::2], strict=True)
        stretches = ["..".join(filter(None, pair)) for pair in pairs if any(pair)]
        _DAYS.validate_python(stretches)
        return stretches


class Variable(Field):
    """Text stays text. One that the file gave as a number or a list is written as JSON."""

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        plain = value is None or isinstance(value, str)
        return [(value or "") if plain else orjson.dumps(value).decode()]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        text = super().read(desk, texts, old)
        if text and not isinstance(old, str | None):
            with suppress(ValueError):
                return orjson.loads(text)
        return text


def shown(
    desk: DeskRequest, base: Base, fields: Sequence[Field], draft: Json
) -> list[tuple[Field, list[str], str]]:
    """Each field with its texts and its mark."""
    rows = []
    for field in fields:
        value = in_force(desk.app, base, field.place)
        texts = field.show(desk, draft.get(field.place, value))
        rows.append((field, texts, _mark(field.show(desk, value))))
    return rows


async def touched(desk: DeskRequest, base: Base, fields: Sequence[Field]) -> Json:
    """By place, the new values in the posted form. A field without a mark counts as touched."""
    form, values = await desk.request.form(), {}
    for field in fields:
        texts = [tidy(str(text)) for text in form.getlist(field.place)]
        old, was = in_force(desk.app, base, field.place), form.get(f"was:{field.place}")
        if was == _mark(texts):
            continue
        if was not in (None, _mark(field.show(desk, old))):
            raise UserError(desk.t("clinic.errors.overtaken"))
        values[field.place] = read(desk, field, texts, old)
    return values


def read(desk: DeskRequest, field: Field, texts: list[str], old: Any = None) -> Any:
    if any(len(text) > field.longest for text in texts):
        raise UserError(desk.t("clinic.errors.too_long", field=field.label, n=field.longest))
    try:
        return field.read(desk, texts, old)
    except ValueError:
        raise UserError(f"{field.label}: {desk.t(f'clinic.invalid.{field.kind}')}") from None


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _mark(texts: Sequence[str]) -> str:
    return digest("\0".join(map(tidy, texts)))[:16]
