"""The desk's words, dates and numbers in one language, from `languages/<code>/desk/*.yaml`."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import phonenumbers
from babel import Locale, dates, numbers

from bot.core.causes import Causes
from bot.core.clinic.catalogue import Branch, Doctor, Service
from bot.core.clinic.config import Clinic
from bot.core.clinic.values import localise
from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES

FALLBACK = "en"


def desk_languages(clinic: Clinic | None = None) -> dict[str, str]:
    """Each language's own name for itself, by its code: ours, and those the clinic has added."""
    codes = sorted({*_shipped(), *(clinic.desk_words if clinic else ())})
    return {code: str(_locale(code).language_name).title() for code in codes}


@cache
def _shipped() -> frozenset[str]:
    return frozenset(file.parts[-3] for file in LANGUAGES.glob("*/desk/core.yaml"))


@cache
def strings(language: str) -> dict[str, str]:
    """Every page's shipped strings, by dotted key."""
    return words_in(LANGUAGES / language)


def words_in(folder: Path) -> dict[str, str]:
    files = sorted(folder.glob("desk/[!.]*.yaml"))
    return {key: text for file in files for key, text in flat(read_language_data(file) or {})}


def flat(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flat(value, f"{prefix}{key}.")
        elif value is not None:
            yield f"{prefix}{key}", str(value)


class Wording:
    def __init__(self, language: str, clinic: Clinic, now: datetime) -> None:
        own = clinic.desk_words
        self.language = language if language in _shipped() or language in own else FALLBACK
        self._own = own.get(self.language, {})
        self._strings = (
            self._own,
            strings(self.language),
            own.get(FALLBACK, {}),
            strings(FALLBACK),
        )
        locale = self._own.get("locale") or strings(self.language).get("locale", self.language)
        self._clinic, self._now, self._locale = clinic, clinic.local(now), _locale(locale)

    def t(self, key: str, /, default: str | None = None, **values: object) -> str:
        """The string with its `{values}`. `n` picks among plural forms. Always plain text."""
        forms = [key]
        if isinstance(n := values.get("n"), int):
            forms += [f"{key}.{self._locale.plural_form(n)}", f"{key}.other"]
        for known in self._strings:
            for form in forms:
                if (text := known.get(form)) is not None:
                    return text.format_map(values) if values else text
        return key if default is None else default

    def cause(self, english: str) -> str:
        """A failure's cause, which the program words and stores in English."""
        if self._own:
            return Causes(strings(FALLBACK), strings(self.language) | self._own).translate(english)
        return english if self.language == FALLBACK else _causes(self.language).translate(english)

    def time(self, moment: datetime) -> str:
        return f"{self._clinic.local(moment):%H:%M}"

    def date(self, day: date, skeleton: str = "") -> str:
        """Like "Wed, 13 Jan", with the year if it is another; or by a CLDR skeleton."""
        day = self._clinic.local(day).date() if isinstance(day, datetime) else day
        skeleton = skeleton or ("MMMEd" if day.year == self._now.year else "yMMMd")
        noon = datetime(day.year, day.month, day.day, 12)  # noqa: DTZ001
        return dates.format_skeleton(skeleton, noon, locale=self._locale)

    def day(self, moment: datetime) -> str:
        """Today, yesterday and tomorrow by name, and other days by date."""
        days = (self._clinic.local(moment).date() - self._now.date()).days
        name = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days)
        return self.t(f"common.{name}") if name else self.date(moment)

    def when(self, moment: datetime) -> str:
        return f"{self.day(moment)}, {self.time(moment)}"

    def span(self, length: timedelta) -> str:
        minutes = max(0, int(length.total_seconds() // 60))
        if minutes < 60:
            return self.t("common.minutes", n=minutes) if minutes else self.t("common.moment")
        if minutes < 48 * 60:
            return self.t("common.hours", n=minutes // 60)
        return self.t("common.days", n=minutes // (24 * 60))

    def since(self, moment: datetime) -> str:
        return self.span(timedelta(seconds=self._now.timestamp() - moment.timestamp()))

    def number(self, value: float) -> str:
        return numbers.format_decimal(value, locale=self._locale)

    def money(self, amount: Decimal | float, currency: str = "") -> str:
        return numbers.format_currency(
            amount, currency or self._clinic.currency, locale=self._locale
        )

    def phone(self, number: str) -> str:
        try:
            parsed = phonenumbers.parse(number, self._clinic.country)
        except phonenumbers.NumberParseException:
            return number
        if not phonenumbers.is_possible_number(parsed):
            return number  # As it was typed, since a country code would only disguise the slip.
        return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.INTERNATIONAL)

    def language_name(self, code: str) -> str:
        name = str(self._locale.languages.get(code, code))
        return name[:1].upper() + name[1:]  # The rest has its own capitals: Tiếng Anh.

    def text(self, localised: dict[str, str]) -> str:
        return localise(localised, self.language)

    def doctor(self, code: str) -> str:
        return self._name(self._clinic.doctors, code)

    def service(self, code: str) -> str:
        return self._name(self._clinic.services, code)

    def flow(self, name: str) -> str:
        """The shipped flows have titles. A clinic's own goes by its name."""
        return self.t(f"campaigns.flows.{name}", default=name.replace("_", " ").capitalize())

    def branch(self, code: str) -> str:
        return self._name(self._clinic.branches, code)

    def _name(self, known: Mapping[str, Doctor | Service | Branch], code: str) -> str:
        """An old visit may name what the config no longer has."""
        if code in known:
            return self.text(known[code].name)
        words = code.replace("_", " ").capitalize()
        return self.t("common.removed", name=words) if code else ""


@cache
def _locale(name: str) -> Locale:
    return Locale.parse(name)


@cache
def _causes(language: str) -> Causes:
    return Causes(strings(FALLBACK), strings(language))
