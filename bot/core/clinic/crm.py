"""The config's `crm` section. It names the variables that hold secrets, never the secrets."""

import re
from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, HttpUrl, model_validator

from bot.core.clinic.values import Duration, Id, Section
from bot.core.errors import suggest


def _plain(url: HttpUrl) -> HttpUrl:
    if url.username or url.password or url.query or url.fragment:
        raise ValueError("give only the address, and name the secret's variable in token_env")
    return url


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("give an environment variable's name, like CRM_TOKEN, and not the secret")
    return name


def _distinct(ids: dict[str, str]) -> dict[str, str]:
    if len(set(ids.values())) < len(ids):
        raise ValueError("two of these have the same id in the CRM. Give each its own")
    return ids


Address = Annotated[HttpUrl, AfterValidator(_plain)]
Variable = Annotated[str, AfterValidator(_variable)]
Ids = Annotated[dict[Id, str], AfterValidator(_distinct)]


class ClientCredentials(Section):
    token_url: Address
    client_id: str
    secret_env: Variable | None = None
    """The environment variable that holds the client's secret."""
    key_file_env: Variable | None = None
    """For SMART Backend Services: the variable that holds the path of a private key."""
    key_id: str = "clinicbot"
    """The `kid` under which the CRM knows that key."""
    scope: str = ""

    @model_validator(mode="after")
    def _one_proof(self) -> Self:
        if bool(self.secret_env) == bool(self.key_file_env):
            raise ValueError("give either secret_env, or key_file_env for a signed JWT")
        if self.key_file_env and not self.scope:
            raise ValueError("a signed JWT must ask for a scope. Add one, like system/*.cruds")
        return self


class CrmConfig(Section):
    kind: Literal["mock", "fhir", "http"] = "mock"
    """`mock` is the built-in diary."""
    url: Address | None = None
    token_env: Variable | None = None
    """The environment variable that holds a bearer token."""
    oauth: ClientCredentials | None = None
    timeout: Duration = timedelta(seconds=10)
    """For each request."""
    free_times: Literal["slots", "medplum"] = "slots"
    """With `kind: fhir`: from stored Slots, or from Medplum's `$find`."""
    replaces: bool = False
    """With `kind: http`: the vendor takes `replaces`, so a visit can move onto its own time."""
    doctors: Ids = Field(default_factory=dict)
    """The CRM's id for each of ours, where they differ. So too `services` and `branches`."""
    services: Ids = Field(default_factory=dict)
    branches: Ids = Field(default_factory=dict)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.kind != "mock" and self.url is None:
            raise ValueError(f"a CRM of kind {self.kind} needs its address. Add url")
        if self.kind == "mock" and self.url is not None:
            raise ValueError("the built-in diary has no url. Add kind: fhir or kind: http")
        if self.free_times != "slots" and self.kind != "fhir":
            raise ValueError("free_times is for a FHIR server. Remove it, or set kind: fhir")
        if self.token_env and self.oauth:
            raise ValueError("token_env and oauth are two ways to sign in. Keep one")
        if not timedelta() < self.timeout <= timedelta(seconds=30):
            raise ValueError("timeout must be above 0 and at most 30s")
        return self

    def mistakes(
        self, doctors: Collection[str], services: Collection[str], branches: Collection[str]
    ) -> Iterator[tuple[tuple[str, ...], str]]:
        """Mapped ids that the clinic does not have, each with its place in the file."""
        for kind, known in (("doctors", doctors), ("services", services), ("branches", branches)):
            for name in getattr(self, kind):
                if name not in known:
                    text = f'"{name}" is not among the {kind}. {suggest(name, known)}'
                    yield ("crm", kind, name), text
