"""The config's `calls` section: when the phone is answered, and who may be rung."""

from datetime import timedelta
from typing import Literal

from pydantic import Field, field_validator

from bot.core.clinic.values import Country, Duration, Section, Words

MOST_HEADERS = 15


class OutgoingConfig(Section):
    enabled: bool = False
    """Whether campaigns, reminders and the API ring patients who have no chat."""
    countries: tuple[Country, ...] = ()
    """Whose numbers may be rung. With none, only the clinic's own country's."""
    at_once: int = Field(1, ge=1, le=32)
    tries: int = Field(3, ge=1, le=5)
    """How often a number is rung, in all, while it is busy or nobody answers."""
    try_again_after: Duration = Field(timedelta(hours=1), ge=timedelta(minutes=1))
    ring_for: Duration = Field(timedelta(seconds=30), gt=timedelta(), le=timedelta(minutes=2))
    remind_before: Duration = timedelta(hours=24)
    """How long before a visit its one reminder call is made. 0 makes none."""
    on_machine: Literal["message", "hang_up"] = "message"
    """The message only asks to call the clinic back."""
    machine_hint: Words = ()
    """More things that an answering machine may say. They can have {{variables}}."""


class CallsConfig(Section):
    answer: Literal["always", "after_hours", "when_nobody_does"] = "always"
    answer_after: Duration = Field(timedelta(seconds=20), le=timedelta(minutes=2))
    """With `when_nobody_does`, how long staff have to pick up while the clinic is open."""
    transfer_to: str = Field("", pattern=r"^(\+?[\w.*#-]{1,64})?$")
    """Reception's extension or number. With none, the bot takes a message."""
    transfer_for: Duration = Field(timedelta(seconds=25), gt=timedelta(), le=timedelta(minutes=2))
    """How long it rings there."""
    headers: Words = ()
    """SIP headers that become variables: X-Campaign-Id is `campaign_id`."""
    at_once: int = Field(4, ge=1, le=32)
    """Calls on the line, incoming and outgoing together. One more hears that it is busy."""
    silence: Duration = Field(timedelta(seconds=6), ge=timedelta(seconds=2))
    """After this the caller is asked whether they are there, and then the call ends."""
    longest: Duration = Field(timedelta(minutes=15), ge=timedelta(minutes=1))
    """A longer call goes to a person."""
    record: bool = False
    """Keeps each call's sound, and tells the caller so."""
    keep_recordings: Duration = Field(timedelta(days=30), gt=timedelta())
    outgoing: OutgoingConfig = OutgoingConfig()

    @field_validator("headers")
    @classmethod
    def _exact_names(cls, headers: tuple[str, ...]) -> tuple[str, ...]:
        if len(headers) > MOST_HEADERS:
            raise ValueError(f"at most {MOST_HEADERS} headers can be read. Remove some")
        for name in headers:
            if not (name.isascii() and name[:1].isalpha() and name.replace("-", "").isalnum()):
                raise ValueError(f'"{name}" is no header\'s name. Write it like X-Campaign-Id')
        return headers
