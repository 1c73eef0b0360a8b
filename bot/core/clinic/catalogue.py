"""What a clinic offers: its branches, doctors and services, with their booking rules."""

from decimal import Decimal

from pydantic import Field

from bot.core.clinic.values import Days, Duration, Hours, Id, Localised, Section, Week, Words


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


class Doctor(Section):
    name: Localised
    speciality: Localised = Field(default_factory=dict)
    aliases: Words = ()
    """Other names that patients use."""
    branch: Id | None = None
    """Where `hours` are worked. By default, the first branch."""
    hours: Week | None = None
    """By default, the branch's."""
    elsewhere: dict[Id, Week] = Field(default_factory=dict)
    """Hours at other branches."""
    breaks: tuple[Hours, ...] = ()
    days_off: Days = frozenset()
    ages: Ages | None = None


class Service(Section):
    name: Localised
    price: Decimal | None = Field(None, ge=0)
    minutes: int = Field(30, ge=5, le=720)
    doctors: tuple[Id, ...] = Field(min_length=1)
    aliases: Words = ()
    """Other words that patients use for it, in any language."""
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
