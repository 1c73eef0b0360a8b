"""The config's `desk` section."""

from datetime import timedelta

from pydantic import field_validator

from bot.core.clinic.values import Duration, Section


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

    @field_validator("alert_again_after", "on_call_every", "give_back_after", "login_lasts")
    @classmethod
    def _long_enough(cls, value: timedelta) -> timedelta:
        if value < timedelta(minutes=1):
            raise ValueError("that is too short. Give at least 1m")
        return value
