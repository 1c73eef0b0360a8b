"""The config's `web_chat` section."""

import re

from pydantic import Field, field_validator

from bot.core.clinic.values import Localised, Section, Words


class WebChatConfig(Section):
    enabled: bool = False
    """Serves the chat at /chat. Changing it needs a restart."""
    embed_in: Words = ()
    """The sites that may show the chat in a frame, like https://www.example.org."""
    greeting: Localised = Field(default_factory=dict)
    """What a visitor reads before writing, in place of ours."""
    max_open: int = Field(2, ge=0)
    """Upcoming visits per visitor."""
    messages_per_minute: int = Field(20, ge=1)
    """From one visitor. One address may send three times as many."""
    visitors_per_address: int = Field(10, ge=1)
    """New visitors in an hour from one address."""
    visitors_per_hour: int = Field(200, ge=1)
    """New visitors in an hour from all addresses together."""

    @field_validator("embed_in")
    @classmethod
    def _origins(cls, sites: tuple[str, ...]) -> tuple[str, ...]:
        for site in sites:
            if not re.fullmatch(r"https?://(\*\.)?[A-Za-z0-9.-]+(:[0-9]{1,5})?/?", site):
                remedy = "Write it like https://www.example.org, with no path, in Latin letters"
                raise ValueError(f'"{site}" is no site\'s address. {remedy} (xn--… for others)')
        return tuple(site.rstrip("/") for site in sites)
