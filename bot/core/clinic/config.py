"""A clinic's config file: the one source of its prices, doctors, hours and rules."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from bot.core.clinic.catalogue import Branch, Doctor, Service
from bot.core.clinic.crm import CrmConfig
from bot.core.clinic.desk import DeskConfig
from bot.core.clinic.knowledge import KnowledgeConfig
from bot.core.clinic.model import ModelConfig
from bot.core.clinic.outreach import ApiConfig, CampaignsConfig
from bot.core.clinic.values import (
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
    country: str = Field(pattern="^[A-Z]{2}$")
    currency: str = Field(pattern="^[A-Z]{3}$")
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
    crm: CrmConfig = CrmConfig()
    whatsapp: WhatsAppConfig = WhatsAppConfig()
    desk: DeskConfig = DeskConfig()
    web_chat: WebChatConfig = WebChatConfig()
    campaigns: CampaignsConfig = CampaignsConfig()
    api: ApiConfig = ApiConfig()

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

    def notice_for(self, service: str) -> timedelta:
        own = self.services[service].notice
        return self.booking.notice if own is None else own

    def bookable(self, service: str, now: datetime) -> tuple[datetime, datetime]:
        """From when to when a patient may book the service."""
        last = self.local(now).date() + timedelta(days=self.booking.days_ahead + 1)
        first = self.local(now.astimezone(UTC) + self.notice_for(service))
        return first, datetime.combine(last, time.min, self.timezone)

    def needs_approval(self, service: str) -> bool:
        own = self.services[service].approval
        return self.booking.approval if own is None else own

    def local(self, moment: datetime) -> datetime:
        """The moment on the clinic's clock. One without an offset is taken to be on it already."""
        zone = self.timezone
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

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
        """Names that refer to nothing, each with its place in the file."""
        for code, service in self.services.items():
            place = ("services", code)
            yield from _unknown((*place, "doctors"), "doctor", service.doctors, self.doctors)
            yield from _unknown((*place, "after"), "service", service.after, self.services)
        yield from self.crm.mistakes(self.doctors, self.services, self.branches)
        for code, doctor in self.doctors.items():
            branches = (*filter(None, [doctor.branch]), *doctor.elsewhere)
            yield from _unknown(("doctors", code, "branch"), "branch", branches, self.branches)


def _unknown(
    place: tuple[str, ...], kind: str, names: tuple[str, ...], known: dict[str, Any]
) -> Iterator[Mistake]:
    for name in names:
        if name not in known:
            yield place, f'{kind} "{name}" does not exist. {suggest(name, known)}'
