"""What is declared about a Redis key."""

import re
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum
from operator import attrgetter

from bot.core.clinic.config import Clinic

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class Personal(Enum):
    """Whether a key holds a patient's name, phone or words, and how it is then erased."""

    NO = "no"
    DELETED = "yes: deleted whole"  # By the registry, for a pattern whose one blank is {thread}.
    OWNER_ERASES = "yes: its owner erases the patient's part"
    ADDRESS = "yes: erased once the last reply has left"
    PASSING = "yes, in passing: it is not erased, but soon gone"
    STAFF = "about staff only"


@dataclass(frozen=True)
class Setting:
    """A time to live that the clinic's config gives, such as `privacy.keep_threads`."""

    name: str


THREADS, TRANSCRIPTS = Setting("privacy.keep_threads"), Setting("privacy.keep_transcripts")


@dataclass(frozen=True)
class Key:
    pattern: str  # With a {blank} for each part that varies.
    owner: str  # The module or package, under `bot`, that alone names it in commands.
    holds: str
    # The longest time to live. For a key that has none, words that say when its entries go.
    expiry: timedelta | Setting | str
    personal: Personal = Personal.NO
    backed_up: bool = True

    @property
    def literals(self) -> list[str]:
        """The text around the blanks."""
        return re.split(r"{\w+}", self.pattern)

    def time_to_live(self, clinic: Clinic) -> timedelta | None:
        if isinstance(self.expiry, Setting):
            lasts: timedelta = attrgetter(self.expiry.name)(clinic)
            return lasts
        return self.expiry if isinstance(self.expiry, timedelta) else None


def signal_channel(pattern: str, owner: str, holds: str) -> Key:
    """A name that is published to. Nothing is stored under it."""
    return Key(pattern, owner, holds, "never stored", backed_up=False)
