"""What a clinic offers: its branches, doctors and services, with their booking rules."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from bot.core.clinic.rota import HoursByBranch, Rotas
from bot.core.clinic.values import Days, Duration, Hours, Id, Localised, Section, Week, Words


class Price(NamedTuple):
    """An exact price has `most` equal to `least`. A price "from" has no `most`."""

    least: Decimal
    most: Decimal | None

    @staticmethod
    def spanning(prices: Sequence["Price | None"]) -> "Price | None":
        """The range that takes them all in. One that is on request leaves it open at the top."""
        if not (known := [price for price in prices if price]):
            return None
        tops = [price.most for price in known if price.most is not None]
        return Price(min(p.least for p in known), max(tops) if len(tops) == len(prices) else None)

    def plus(self, other: "Price") -> "Price":
        if self.most is None or other.most is None:
            return Price(self.least + other.least, None)
        return Price(self.least + other.least, self.most + other.most)


class Ages(Section):
    min: int = Field(0, ge=0)
    max: int = Field(150, ge=0)
    """The oldest age that is seen, in whole years."""

    def admits(self, age: int) -> bool:
        return self.min <= age <= self.max


class Branch(Section):
    name: Localised
    address: Localised
    aliases: Words = ()
    hours: Week | None = None
    """By default, the clinic's."""


class Category(Section):
    """A section of the menu."""

    name: Localised
    aliases: Words = ()


class Speciality(Section):
    """Adds to a speciality that the bot knows, under its id, or defines one of the clinic's own."""

    name: Localised = Field(default_factory=dict)
    aliases: Words = ()
    """More words that patients use for it."""
    treats: Words = ()
    """Complaints that go to it here, wherever the bot would otherwise send them."""
    default_service: Id | None = None
    """What a plain request for this speciality means."""


class Doctor(Section):
    name: Localised
    speciality: Localised = Field(default_factory=dict)
    sex: Literal["female", "male"] | None = None
    profile: Localised = Field(default_factory=dict)
    """A sentence or two, for patients who ask whom to choose."""
    aliases: Words = ()
    """Other names that patients use."""
    branch: Id | None = None
    """Where `hours` are worked. By default, the first branch."""
    hours: Week | None = None
    """Worked every week. By default the branch's, or none for a doctor with a `rota`."""
    elsewhere: dict[Id, Week] = Field(default_factory=dict)
    """Hours at other branches."""
    rota: Rotas = ()
    """Patterns that do not repeat every week."""
    shifts: dict[date, HoursByBranch] = Field(default_factory=dict)
    """All the hours of single dates, in place of the usual ones: extra or changed shifts."""
    starts: date | None = None
    """The first day at the clinic."""
    ends: date | None = None
    """The last day at the clinic."""
    breaks: tuple[Hours, ...] = ()
    days_off: Days = frozenset()
    ages: Ages | None = None

    @model_validator(mode="after")
    def _starts_first(self) -> Self:
        if self.starts and self.ends and self.ends < self.starts:
            raise ValueError("ends is before starts. Mend one of the dates")
        return self


class Terms(Section):
    """What one doctor charges for a service, and how long they take."""

    price: Decimal | None = Field(None, ge=0)
    minutes: int | None = Field(None, ge=5, le=720)


class Course(Section):
    sessions: int = Field(ge=2, le=30)
    every: Duration = Field(timedelta(days=1), ge=timedelta(days=1), le=timedelta(days=180))
    """The least time from one session's day to the next."""


class Service(Section):
    name: Localised
    category: Id | None = None
    speciality: Id | None = None
    """By default, the one in its name, or else its doctors'."""
    visit: Literal["first", "repeat"] | None = None
    """By default, what its name says."""
    price: Decimal | None = Field(None, ge=0)
    price_is_from: bool = False
    """The price is the least that it can cost."""
    price_to: Decimal | None = Field(None, ge=0)
    """The top of a range that starts at `price`."""
    minutes: int = Field(30, ge=5, le=720)
    doctors: tuple[Id, ...] = ()
    by_doctor: dict[Id, Terms] = Field(default_factory=dict)
    """A doctor's own price or length."""
    walk_in: bool = False
    """Patients just come: it needs no doctor and is never booked."""
    walk_in_hours: Week | None = None
    """By default, the opening hours."""
    walk_in_at: tuple[Id, ...] = ()
    """The branches that give it. By default, all."""
    course: Course | None = None
    """A series of visits. `price` is for all of them, and `minutes` for one."""
    aliases: Words = ()
    """Other words that patients use for it, in any language."""
    treats: Words = ()
    """Complaints that pick it."""
    for_children: bool = False
    extra_costs: Localised = Field(default_factory=dict)
    """What the price leaves out."""
    preparation: Localised = Field(default_factory=dict)
    ages: Ages | None = None
    after: tuple[Id, ...] = ()
    """The patient must have had a visit for one of these services."""
    staff_only: bool = False
    uses: Id | None = None
    """A room or device that serves one visit at a time."""
    notice: Duration | None = None
    """By default, `booking.notice`."""
    approval: bool | None = None
    """By default, `booking.approval`."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.doctors or self.walk_in or self.staff_only):
            raise ValueError("nobody gives it. Add doctors, or walk_in: true if it needs none")
        if self.walk_in and self.course:
            raise ValueError("a course is booked, so it cannot be walk_in. Keep one of them")
        if self.price_to is not None and (self.price is None or self.price_to < self.price):
            raise ValueError("price_to is the top of a range. Give a price below it")
        return self

    def minutes_with(self, doctor: str | None) -> int:
        own = self.by_doctor.get(doctor or "")
        return own.minutes if own and own.minutes else self.minutes

    def price_with(self, doctor: str | None) -> Price | None:
        """With no doctor, it spans all their prices. None is "on request"."""
        if doctor is None and self.by_doctor:
            return Price.spanning([self.price_with(one) for one in self.doctors])
        own = self.by_doctor.get(doctor or "")
        if own and own.price is not None:
            return Price(own.price, None if self.price_is_from else own.price)
        if self.price is None:
            return None
        return Price(self.price, self.price_to or (None if self.price_is_from else self.price))
