"""What a flow's file may say of its nodes: fields to extract, Functions and JSON answers."""

import re
from datetime import timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from bot.core.clinic.values import Duration, Localised, Section, Words

# `${NAME}` in a Function's URL or headers is the environment variable of that name.
SECRET = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")
_FIXED_HOST = re.compile(rf"(?:https?://[\w.:\[\]-]+|{SECRET.pattern})(?:[/?][^#\n]*)?")
_HEADER = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
LONGEST_CALL = timedelta(seconds=30)


def _options(value: Any) -> Any:
    return {str(item): str(item) for item in value} if isinstance(value, list) else value


def _variable(name: Any) -> Any:
    if not re.fullmatch(r"[^\W\d]\w{0,63}", str(name)):
        raise ValueError(f'"{name}" cannot name a variable. Use letters, digits and _')
    return name


def _yes_and_no(words: Any) -> Any:
    """YAML reads the keys `true` and `false` as booleans."""
    if not isinstance(words, dict):
        return words
    return {("no", "yes")[k] if isinstance(k, bool) else k: v for k, v in words.items()}


Variable = Annotated[str, BeforeValidator(_variable)]


class Slot(Section):
    """A question of the clinic's own."""

    type: Literal["text", "number", "yes_no", "enum", "date", "time", "name", "phone"] = "text"
    description: str = ""
    """What it holds. A model reads this as its instruction."""
    options: Annotated[
        dict[str, Localised],
        BeforeValidator(_options),
        WithJsonSchema({"type": ["object", "array"]}),
    ] = Field(default_factory=dict)
    """For an enum: each value, and its button's label."""


class Wanted(Slot):
    """A value to take from the patient's message."""

    words: Annotated[dict[str, Words], BeforeValidator(_yes_and_no)] = Field(default_factory=dict)
    """With no model: for each option, or for `yes` and `no`, the phrases that mean it."""
    required: bool = False
    """Without it, the node takes its error branch."""

    @property
    def choices(self) -> tuple[str, ...]:
        return ("yes", "no") if self.type == "yes_no" else tuple(self.options)


class Function(Section):
    """A call to an HTTP endpoint."""

    description: str = ""
    """Tells a model when to call it."""
    url: str
    """It starts with a fixed host, or with ${AN_ENVIRONMENT_VARIABLE} that holds one."""
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    headers: dict[str, str] = Field(default_factory=dict)
    """Write a secret as ${AN_ENVIRONMENT_VARIABLE}."""
    arguments: dict[str, Any] = Field(default_factory=dict)
    """The query of a GET or DELETE, and the JSON body of the others."""
    parameters: dict[Variable, Wanted] = Field(default_factory=dict)
    """What a model fills in when it calls the Function. Use each as {{name}}."""
    outputs: dict[Variable, str] = Field(default_factory=dict)
    """Each variable, and its field in the answer, like `cover.plans.0.name`."""
    timeout: Duration = timedelta(seconds=5)
    max_bytes: int = Field(100_000, ge=1, le=1_000_000)
    """The largest answer that is read."""
    changes: bool | None = None
    """Whether it changes something. If so, it runs only after a yes to `read_back`."""
    read_back: Localised = Field(default_factory=dict)
    """The question that tells the patient what will be done."""
    say: Localised = Field(default_factory=dict)
    """Said after a call that worked."""
    sample: Any = None
    """The answer that stands in for the endpoint in `chat`, `eval` and the test chat."""

    @field_validator("url")
    @classmethod
    def _has_a_fixed_host(cls, url: str) -> str:
        if not _FIXED_HOST.fullmatch(url):
            raise ValueError(
                "the host must be fixed, with no {{variable}} or password in it. "
                "Write it like https://example.org/cover/{{policy}} or ${INSURER_URL}/cover"
            )
        return url

    @field_validator("headers")
    @classmethod
    def _are_fixed(cls, headers: dict[str, str]) -> dict[str, str]:
        for name, value in headers.items():
            if not _HEADER.fullmatch(name) or name.lower() in ("host", "idempotency-key"):
                raise ValueError(f'"{name}" is no header that a flow may set. Remove it')
            if "{{" in value or not value.isprintable():
                raise ValueError(f'"{name}" takes one line and no variable. Use `arguments`')
        return headers

    @field_validator("timeout")
    @classmethod
    def _can_be_waited_for(cls, timeout: timedelta) -> timedelta:
        if not timedelta() < timeout <= LONGEST_CALL:
            raise ValueError("a timeout is above 0 and at most 30s. Write it like 5s")
        return timeout

    @model_validator(mode="after")
    def _says_if_it_changes(self) -> Self:
        if self.method == "POST" and self.changes is None:
            raise ValueError("say whether this POST changes something: `changes: true` or false")
        if self.method not in ("GET", "POST") and not self.changes:
            raise ValueError(f"a {self.method} changes something. Add `changes: true`")
        return self

    @property
    def secrets(self) -> list[str]:
        """The environment variables that it reads."""
        return SECRET.findall(" ".join([self.url, *self.headers.values()]))


class JsonAnswer(Section):
    """The reply to an API caller, as JSON."""

    schema_: dict[str, Any] = Field(alias="schema")
    """The JSON Schema that the answer must fit."""
    value: Any = None
    """The answer, with {{name}} for its values. Without it, a model writes the answer."""
