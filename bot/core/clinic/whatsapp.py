"""The config's `whatsapp` section."""

from typing import Annotated

from pydantic import Field, StringConstraints

from bot.core.clinic.values import Section

TemplateName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,512}$")]


class TemplateNames(Section):
    """The names under which Meta approved the clinic's templates."""

    reminder: TemplateName = "visit_reminder"
    message: TemplateName = "message_waiting"
    """Says that a message about a visit or a request is waiting."""
    outreach: TemplateName = "invitation_waiting"
    """The same for a campaign or a freed time, which Meta counts as marketing."""


class WhatsAppConfig(Section):
    graph_version: str = Field("v26.0", pattern=r"^v\d+\.\d+$")
    templates: TemplateNames = TemplateNames()
    template_languages: dict[str, str] = Field(default_factory=dict)
    """Meta's code for a language, where the templates were submitted under another: {en: en_GB}."""
    sends_per_second: float | None = Field(None, gt=0, le=900)
    """By default 70, or 17 if Meta says that the number is shared with the Business app."""
    daily_limit: int | None = Field(None, ge=1)
    """How many people the clinic may write to first in 24 hours. By default, Meta is asked."""
    kept_for_reminders: int = Field(100, ge=0)
    """The part of that limit which campaigns leave alone."""
