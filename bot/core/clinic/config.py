"""A clinic's config file: the one source of its prices, doctors, hours and rules."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal
from zoneinfo import ZoneInfo

from babel.numbers import get_currency_precision
from pydantic import Field, PrivateAttr, field_validator

from bot.core.clinic.calls import CallsConfig
from bot.core.clinic.catalogue import Branch, Category, Doctor, Price, Service, Speciality
from bot.core.clinic.crm import CrmConfig
from bot.core.clinic.desk import DeskConfig
from bot.core.clinic.knowledge import KnowledgeConfig
from bot.core.clinic.model import ModelConfig
from bot.core.clinic.outreach import ApiConfig, CampaignsConfig
from bot.core.clinic.rota import HOME, Shift, starts_within, without_overlaps
from bot.core.clinic.speech import SpeechConfig
from bot.core.clinic.values import (
    Country,
    Currency,
    Days,
    Duration,
    Hours,
    Id,
    Localised,
    Section,
    Span,
    Version,
    Week,
    Words,
)
from bot.core.clinic.web_chat import WebChatConfig
from bot.core.clinic.whatsapp import WhatsAppConfig
from bot.core.errors import suggest

Mistake = tuple[tuple[str | int, ...], str]
ASK = "ask"  # As `default_service`: there is none.


class BookingConfig(Section):
    times_per_offer: int = Field(3, ge=1, le=8)
    notice: Duration = timedelta(hours=1)
    """The soonest that a visit can be booked."""
    days_ahead: int = Field(60, ge=1, le=730)
    require: tuple[Literal["full_name", "birth_date", "phone"], ...] = ()
    cancel_cutoff: Duration = timedelta()
    """Closer to the visit than this, cancelling or moving goes to staff."""
    max_open: int = Field(10, ge=1)
    """Upcoming visits per phone."""
    approval: bool = False
    """A patient's yes makes a request, which staff accept or decline."""
    approval_lapses: Duration = timedelta(hours=24)


class RemindersConfig(Section):
    before: tuple[Duration, ...] = (timedelta(hours=24), timedelta(hours=2))
    quiet_hours: Hours | None = Field("21:00-08:00")


class WaitingListConfig(Section):
    enabled: bool = True
    offer_to: int = Field(3, ge=1, le=20)
    """How many of those who wait are told of a freed time."""
    expires: Duration = timedelta(days=14)


class PrivacyConfig(Section):
    mode: Literal["notice", "consent"] = "notice"
    """With `consent`, nothing is kept until the patient agrees."""
    keep_transcripts: Duration = timedelta(days=90)
    keep_threads: Duration = timedelta(days=730)
    """How long a silent chat's names and variables are remembered."""


class LimitsConfig(Section):
    messages_per_minute: int = Field(40, ge=5)
    """From one chat. Those that wait together count as one."""


class UnderstandingConfig(Section):
    examples: dict[str, Words] = Field(default_factory=dict)
    """More example messages, by intent."""
    emergency: Words = ()
    """More phrases that are an emergency."""
    urgent: Words = ()
    """More phrases that are too urgent for a routine time."""


class VariablesConfig(Section):
    defaults: dict[str, Any] = Field(default_factory=dict)
    from_links: Words = ()
    """The only variables that a link or the web chat's parameters may set."""


class Clinic(Section):
    version: Version = 1
    id: Id
    """Names the clinic's data in Redis. Changing it starts from nothing."""
    name: Localised
    languages: Words = Field(min_length=1)
    """The first is the clinic's own."""
    timezone: ZoneInfo
    country: Country
    currency: Currency
    phone: str
    emergency_number: str
    out_of_hours: Localised = Field(default_factory=dict)
    """What a patient with an urgent trouble should do while the clinic is closed."""
    after_booking: Localised = Field(default_factory=dict)
    hours: Week
    holidays: Days = frozenset()
    branches: dict[Id, Branch] = Field(min_length=1)
    doctors: dict[Id, Doctor] = Field(min_length=1)
    services: dict[Id, Service] = Field(min_length=1)
    categories: dict[Id, Category] = Field(default_factory=dict)
    """The menu's sections, in order."""
    specialities: dict[Id, Speciality] = Field(default_factory=dict)
    default_service: Id | None = None
    """What a plain request to see a doctor means, or `ask`."""
    flows: Words = Field(min_length=1)
    """Paths of flow files, from this file's folder."""
    replies: dict[str, Localised] = Field(default_factory=dict)
    """The clinic's own wording, by the reply's key."""
    booking: BookingConfig = BookingConfig()
    reminders: RemindersConfig = RemindersConfig()
    waiting_list: WaitingListConfig = WaitingListConfig()
    privacy: PrivacyConfig = PrivacyConfig()
    limits: LimitsConfig = LimitsConfig()
    understanding: UnderstandingConfig = UnderstandingConfig()
    variables: VariablesConfig = VariablesConfig()
    knowledge: KnowledgeConfig = KnowledgeConfig()
    model: ModelConfig = ModelConfig()
    speech: SpeechConfig = SpeechConfig()
    crm: CrmConfig = CrmConfig()
    whatsapp: WhatsAppConfig = WhatsAppConfig()
    desk: DeskConfig = DeskConfig()
    web_chat: WebChatConfig = WebChatConfig()
    calls: CallsConfig = CallsConfig()
    campaigns: CampaignsConfig = CampaignsConfig()
    api: ApiConfig = ApiConfig()
    _desk_words: dict[str, dict[str, str]] = PrivateAttr(default_factory=dict)

    @field_validator("emergency_number")
    @classmethod
    def _not_blank(cls, number: str) -> str:
        if not number.strip():
            raise ValueError("patients are told to call this. Give a number, like 112")
        return number

    @field_validator("hours")
    @classmethod
    def _ever_open(cls, hours: Week) -> Week:
        if not any(hours):
            raise ValueError("the clinic is never open. Give hours, like {mon-fri: 09:00-18:00}")
        return hours

    @property
    def language(self) -> str:
        return self.languages[0]

    @property
    def desk_words(self) -> dict[str, dict[str, str]]:
        """What the clinic's own language folders give, by language and key. Loading fills it."""
        return self._desk_words

    @property
    def first_branch(self) -> str:
        return next(iter(self.branches))

    @property
    def first_service(self) -> str:
        return next(iter(self.services))

    @cached_property
    def child_service(self) -> str | None:
        return next((code for code, s in self.services.items() if s.for_children), None)

    def services_of(self, doctor: str) -> list[str]:
        return [code for code, service in self.services.items() if doctor in service.doctors]

    def price_of(self, service: str, doctor: str | None = None) -> Price | None:
        """With no doctor, it spans all their prices. None is "on request"."""
        return self.services[service].price_with(doctor)

    def minutes_of(self, service: str, doctor: str | None = None) -> int:
        return self.services[service].minutes_with(doctor)

    def shifts_on(self, doctor_id: str, day: date) -> list[Shift]:
        """Where and when the doctor sees patients on that day, earliest first, less breaks."""
        doctor = self.doctors.get(doctor_id)
        if doctor is None or day in doctor.days_off:
            return []
        home, weekday = doctor.branch or self.first_branch, day.weekday()
        if day in doctor.shifts:
            planned = [(home if at == HOME else at, h) for at, h in doctor.shifts[day].items()]
        elif day in self.holidays or not (doctor.starts or day) <= day <= (doctor.ends or day):
            return []
        else:
            planned = [(branch, week[weekday]) for branch, week in doctor.elsewhere.items()]
            planned += [(rota.branch or home, rota.hours_on(day)) for rota in doctor.rota]
            if doctor.hours or not doctor.rota:
                planned.append((home, (doctor.hours or self.hours_at(home))[weekday]))
        shifts = (Shift(branch, span) for branch, spans in planned for span in spans)
        return without_overlaps(shifts, doctor.breaks)

    def possible_starts(self, service: str, doctor_id: str) -> list[set[time]]:
        """By weekday, the times at which the doctor's rota may ever start this service."""
        doctor, minutes = self.doctors[doctor_id], self.minutes_of(service, doctor_id)
        home = doctor.branch or self.first_branch
        usual = doctor.hours or (None if doctor.rota else self.hours_at(home))
        weeks = [*doctor.elsewhere.values(), *filter(None, [usual])]
        spans = [{span for week in weeks for span in week[n]} for n in range(7)]
        for weekday, known in enumerate(spans):
            known.update(span for rota in doctor.rota for span in rota.ever_on(weekday))
        for day, shifts in doctor.shifts.items():
            spans[day.weekday()].update(span for hours in shifts.values() for span in hours)
        return [
            {
                start
                for span in known
                for _, hours in without_overlaps([Shift(home, span)], doctor.breaks)
                for start in starts_within(hours, minutes)
            }
            for known in spans
        ]

    def branches_of(self, doctor_id: str) -> list[str]:
        """Every branch at which the doctor has hours, in the config's order."""
        doctor = self.doctors[doctor_id]
        places = {*doctor.elsewhere, *(rota.branch or HOME for rota in doctor.rota)}
        places.update(at for day in doctor.shifts.values() for at, hours in day.items() if hours)
        if HOME in places or (any(doctor.hours) if doctor.hours else not doctor.rota) or not places:
            places.add(doctor.branch or self.first_branch)
        return [branch for branch in self.branches if branch in places]

    def hours_at(self, branch: str) -> Week:
        return self.branches[branch].hours or self.hours

    def notice_for(self, service: str) -> timedelta:
        own = self.services[service].notice
        return self.booking.notice if own is None else own

    def bookable(self, service: str, now: datetime) -> tuple[datetime, datetime]:
        """From when to when a patient may book the service."""
        last = self.local(now).date() + timedelta(days=self.booking.days_ahead + 1)
        first = self.local(now.astimezone(UTC) + self.notice_for(service))
        return first, self.midnight(last)

    def needs_approval(self, service: str) -> bool:
        own = self.services[service].approval
        return self.booking.approval if own is None else own

    def local(self, moment: datetime) -> datetime:
        """The moment on the clinic's clock. One without an offset is taken to be on it already."""
        zone = self.timezone
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def midnight(self, day: date) -> datetime:
        """When the day begins on the clinic's clock."""
        return datetime.combine(day, time.min, self.timezone)

    def hours_on(self, day: date) -> tuple[Span, ...]:
        return () if day in self.holidays else self.hours[day.weekday()]

    def next_open(self, moment: datetime) -> datetime:
        """The moment itself if the clinic is open then, or else when it next opens."""
        local = self.local(moment)
        day = local.date()
        while True:
            for span in self.hours_on(day):
                if local < datetime.combine(day, span.end, self.timezone):
                    return max(local, datetime.combine(day, span.start, self.timezone))
            day += timedelta(days=1)

    def is_open(self, moment: datetime) -> bool:
        return self.next_open(moment) == self.local(moment)

    def after_quiet_hours(self, moment: datetime) -> datetime:
        """The first moment from this one on at which a patient may be written to unasked."""
        local, quiet = self.local(moment), self.reminders.quiet_hours
        if quiet is None or not quiet.covers(local.time()):
            return moment
        day = local.date() + timedelta(days=local.time() >= quiet.end)
        return datetime.combine(day, quiet.end, self.timezone).astimezone(UTC)

    def mistakes(self) -> Iterator[Mistake]:
        """Names that refer to nothing and doubtful prices, each with its place in the file."""
        for code, service in self.services.items():
            yield from self._service_mistakes(("services", code), service)
        yield from self.crm.mistakes(self.doctors, self.services, self.branches)
        for code, doctor in self.doctors.items():
            named = {
                "branch": (doctor.branch, *doctor.elsewhere),
                "rota": [rota.branch for rota in doctor.rota],
                "shifts": [at for day in doctor.shifts.values() for at in day if at != HOME],
            }
            for key, branches in named.items():
                yield from _unknown(("doctors", code, key), "branch", branches, self.branches)
        defaults: dict[tuple[str, ...], str | None] = {
            ("specialities", code): own.default_service for code, own in self.specialities.items()
        }
        defaults[()] = None if self.default_service == ASK else self.default_service
        for place, default in defaults.items():
            yield from _unknown((*place, "default_service"), "service", [default], self.services)

    def _service_mistakes(self, place: tuple[str, ...], service: Service) -> Iterator[Mistake]:
        yield from _unknown((*place, "doctors"), "doctor", service.doctors, self.doctors)
        yield from _unknown((*place, "after"), "service", service.after, self.services)
        yield from _unknown((*place, "category"), "category", [service.category], self.categories)
        yield from _unknown((*place, "walk_in_at"), "branch", service.walk_in_at, self.branches)
        yield from _unknown((*place, "by_doctor"), "doctor", service.by_doctor, self.doctors)
        prices = {(*place, "price"): service.price, (*place, "price_to"): service.price_to}
        for doctor, terms in service.by_doctor.items():
            prices[*place, "by_doctor", doctor, "price"] = terms.price
        for where, price in prices.items():
            if price and _may_be_thousands(price) and get_currency_precision(self.currency) != 3:
                whole = f"{price * 1000:.0f}"
                yield (
                    where,
                    f"the price {price} could be {whole} or {price:.2f}. Write one of them.",
                )


def _may_be_thousands(price: Decimal) -> bool:
    return 1 <= price < 1000 and price.as_tuple().exponent == -3


def _unknown(
    place: tuple[str, ...], kind: str, names: Iterable[str | None], known: dict[str, Any]
) -> Iterator[Mistake]:
    for name in names:
        if name is not None and name not in known:
            yield place, f'{kind} "{name}" does not exist. {suggest(name, known)}'
