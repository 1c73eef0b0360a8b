"""The config's `model` section."""

from datetime import timedelta
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field, field_validator

from bot.core.clinic.values import Duration, Section

_OURS = {"model", "messages", "response_format", "max_completion_tokens", "stream", "n", "tools"}


class Prices(Section):
    """What a million tokens cost, in the clinic's currency."""

    input: Decimal = Field(Decimal(0), ge=0)
    output: Decimal = Field(Decimal(0), ge=0)


class ModelConfig(Section):
    name: str = ""
    """The model, as its server names it. CLINICBOT_MODEL overrides it. Empty: none is called."""
    use: Literal["always", "when_unsure", "never"] = "always"
    """`when_unsure` calls it only if local understanding is unsure, or for a wiki answer."""
    format: Literal["json_schema", "json_object"] = "json_schema"
    """`json_object` is for servers that cannot enforce a schema."""
    prompt: str = ""
    """The persona, register and rules, in place of the built-in ones."""
    router_prompt: str = ""
    """How to tell requests apart, in place of the built-in text."""
    history: int = Field(6, ge=0, le=20)
    """How many earlier messages it sees, unless the step says otherwise."""
    deadline: Duration = timedelta(seconds=8)
    """For all of one turn's calls together."""
    max_answer_tokens: int = Field(1200, ge=16)
    calls_per_thread: int = Field(100, ge=1)
    """In a day."""
    tokens_per_day: int = Field(5_000_000, ge=1)
    prices: Prices = Prices()
    options: dict[str, Any] = Field(default_factory=dict)
    """More fields for each request, such as `temperature` or `reasoning_effort`."""
    transcription: str = ""
    """The model for voice notes, or `local`. CLINICBOT_TRANSCRIPTION overrides it. Empty: none."""
    transcription_deadline: Duration = timedelta(seconds=20)

    @field_validator("deadline", "transcription_deadline")
    @classmethod
    def _can_be_waited_for(cls, deadline: timedelta) -> timedelta:
        if not timedelta() < deadline <= timedelta(minutes=10):
            raise ValueError("a deadline is above 0 and at most 10m. Write it like 8s")
        return deadline

    @field_validator("options")
    @classmethod
    def _adds_only(cls, options: dict[str, Any]) -> dict[str, Any]:
        if taken := sorted(_OURS & options.keys()):
            raise ValueError(f'"{taken[0]}" is decided by clinicbot. Remove it')
        return options

    def cost(self, tokens_in: float, tokens_out: float) -> float:
        """In the clinic's currency. Zero until `prices` are given."""
        return (tokens_in * float(self.prices.input) + tokens_out * float(self.prices.output)) / 1e6
