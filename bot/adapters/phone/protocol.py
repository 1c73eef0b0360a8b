"""A phone call as text: what a conversation may do on it, whichever line carries it.

Nothing here needs the `phone` extra. A hang-up is never an exception: once a call has ended,
each method returns at once with the value that says so.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol


class SpeechError(Exception):
    """Speech could not be made or recognised. The call is still up, and can be transferred."""


class Direction(StrEnum):
    INCOMING = "incoming"
    OUTGOING = "outgoing"


class Playback(StrEnum):
    FINISHED = "finished"
    INTERRUPTED = "interrupted"  # By speech or a key, which the next `listen` gives.
    HUNG_UP = "hung_up"


@dataclass(frozen=True)
class Utterance:
    text: str  # Empty if there was a voice, but no word could be made out.
    confidence: float = 1.0  # From 0 to 1.
    seconds: float = 1.0  # From its first sound to its last.
    early: bool = False  # It began before the last `say` had been played to its end.


@dataclass(frozen=True)
class Key:
    digit: str  # One of 0-9, * and #.
    early: bool = False  # It was pressed before the last `say` had been played to its end.


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class HungUp:
    pass


Heard = Utterance | Key | Silence | HungUp


class NotReached(StrEnum):
    BUSY = "busy"
    NO_ANSWER = "no_answer"
    FAILED = "failed"  # The exchange refused the number.
    LINE_DOWN = "line_down"  # Nothing was dialled: the line is not registered, or is full.


class Call(Protocol):
    """One task at a time may `say` or `listen`. Either can be cancelled, and loses no input."""

    id: str  # Random, and safe to log.
    direction: Direction
    from_number: str  # As the exchange gave it. Empty if it is withheld.
    to_number: str
    headers: Mapping[str, str]  # Those of `calls.headers` that the call came with.
    # A test call from a browser, and what its page asks for, such as a flow. None on a real line.
    test: Mapping[str, Any] | None

    @property
    def ended(self) -> bool: ...

    async def wait_ended(self) -> None: ...

    async def answer(self) -> None:
        """Until then an incoming call rings. If the caller has given up, `ended` is true."""

    async def say(self, text: str, language: str, *, interruptible: bool = True) -> Playback:
        """Returns when the last sound has been played, or it was cut off. Raises SpeechError.

        Input that is still unread interrupts it before its first sound. If it cannot be
        interrupted, input waits for the next `listen`.
        """

    async def listen(self, language: str, seconds: float, *, longest: float = 20) -> Heard:
        """The next input, or Silence if none begins within `seconds`. Raises SpeechError.

        Speech is cut after `longest` seconds. What came before a hang-up is given before it.
        """

    async def transfer(self, number: str, seconds: float) -> bool:
        """Whether somebody took the call within `seconds`. If so it has ended for us."""

    async def hang_up(self) -> None:
        """An incoming call that was not answered is refused as busy."""

    def record(self) -> None:
        """Keeps both sides' sound from now on, in memory."""

    def recording(self) -> bytes | None:
        """What `record` has kept, as a WAV file of 16 kB a second. Also after the end."""


class Line(Protocol):
    @property
    def free(self) -> int:
        """How many more calls it can carry now: 0 while it is down."""

    async def dial(self, number: str, seconds: float) -> Call | NotReached:
        """Rings for `seconds` at most. Whoever dials must hang up."""
