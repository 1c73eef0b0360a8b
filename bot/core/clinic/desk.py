"""The config's `desk` section."""

import re
from datetime import timedelta

from pydantic import Field, field_validator

from bot.core.clinic.values import Duration, Section, Words


class DeskConfig(Section):
    staff_chat: int | None = None
    """The id of the Telegram group that gets alerts, like -1001234567890."""
    on_call_chat: int | None = None
    """The Telegram id of whoever answers for an unclaimed emergency. By default, the group."""
    alert_again_after: Duration = timedelta(minutes=10)
    """A request that nobody has claimed by then gets a second alert."""
    on_call_every: Duration = timedelta(minutes=3)
    """How often an unclaimed emergency is repeated."""
    give_back_after: Duration = timedelta(hours=2)
    """A thread that staff have not touched for this long goes back to the bot."""
    login_lasts: Duration = timedelta(hours=12)
    functions: dict[str, Words] = Field(default_factory=dict)
    """The hosts that a Function made on the desk may call, each with the secrets it may be sent."""

    @field_validator("functions")
    @classmethod
    def _are_hosts(cls, hosts: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        for host in hosts:
            if not re.fullmatch(r"(https?://[\w.:\[\]-]+|\$\{[A-Z_][A-Z0-9_]*\})/?", host):
                raise ValueError(
                    f'"{host}" is no host. Write it like https://example.org or ${{INSURER_URL}}'
                )
        return {host.rstrip("/"): secrets for host, secrets in hosts.items()}

    @field_validator("alert_again_after", "on_call_every", "give_back_after", "login_lasts")
    @classmethod
    def _long_enough(cls, value: timedelta) -> timedelta:
        if value < timedelta(minutes=1):
            raise ValueError("that is too short. Give at least 1m")
        return value
