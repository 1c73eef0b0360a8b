"""A call and a line in memory. The test is the caller, and no real time passes."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bot.adapters.phone.protocol import (
    Direction,
    Heard,
    HungUp,
    Key,
    NotReached,
    Playback,
    Utterance,
)

Input = Heard | str  # A string is an utterance that was heard with confidence.


@dataclass(frozen=True)
class Said:
    text: str
    language: str
    playback: Playback


def keys(digits: str) -> list[Key]:
    return [Key(digit) for digit in digits]


class FakeCall:
    """`reply` gives input, and returns what the bot said until it listened again or hung up.

    `listen` never times out by itself: give it `Silence()`.
    """

    def __init__(
        self,
        from_number: str = "+447700900123",
        to_number: str = "100",
        direction: Direction = Direction.INCOMING,
        headers: Mapping[str, str] | None = None,
        test: Mapping[str, str] | None = None,
    ) -> None:
        self.id, self.direction, self.test = secrets.token_hex(8), direction, test
        self.from_number, self.to_number, self.headers = from_number, to_number, headers or {}
        self.answered = direction is Direction.OUTGOING
        self.said: list[Said] = []
        self.transfers: list[str] = []
        self.transfer_is_taken = True
        self._inputs: deque[Heard] = deque()
        self._interruption: tuple[str, Heard] | None = None
        self._ended, self._arrived, self._waiting = (asyncio.Event() for _ in range(3))
        self._told, self._recording = 0, False

    async def reply(self, *inputs: Input) -> str:
        for given in inputs:
            self.give(given)
        await asyncio.wait_for(self._waiting.wait(), 30)
        new, self._told = self.said[self._told :], len(self.said)
        return " ".join(said.text for said in new)

    def give(self, given: Input) -> None:
        if isinstance(given, HungUp):
            self._end()
        elif not self.ended:
            self._inputs.append(_heard(given))
            self._waiting.clear()
            self._arrived.set()

    def interrupt(self, words: str, given: Input) -> None:
        """Gives the input in the middle of the next text that has these words."""
        self._interruption = words, _heard(given)

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    async def wait_ended(self) -> None:
        await self._ended.wait()

    async def answer(self) -> None:
        self.answered = not self.ended

    async def say(self, text: str, language: str, *, interruptible: bool = True) -> Playback:
        await asyncio.sleep(0)
        if self.ended:
            return Playback.HUNG_UP
        assert self.answered
        if self._interruption and self._interruption[0] in text:
            given, self._interruption = self._interruption[1], None
            self.give(given)
        self._inputs = deque(
            replace(given, early=True) if isinstance(given, Utterance | Key) else given
            for given in self._inputs
        )
        playback = Playback.FINISHED
        if self.ended:
            playback = Playback.HUNG_UP
        elif interruptible and any(isinstance(given, Utterance | Key) for given in self._inputs):
            playback = Playback.INTERRUPTED
        self.said.append(Said(text, language, playback))
        return playback

    async def listen(self, language: str, seconds: float, *, longest: float = 20) -> Heard:
        while not self._inputs:
            if self.ended:
                return HungUp()
            self._arrived.clear()
            self._waiting.set()
            await self._arrived.wait()
        return self._inputs.popleft()

    async def transfer(self, number: str, seconds: float) -> bool:
        if self.ended:
            return False
        self.transfers.append(number)
        if self.transfer_is_taken:
            self._end()
        return self.transfer_is_taken

    async def hang_up(self) -> None:
        self._end()

    def record(self) -> None:
        self._recording = True

    def recording(self) -> bytes | None:
        return b"RIFF\0\0\0\0WAVE" if self._recording else None

    def _end(self) -> None:
        for event in (self._ended, self._arrived, self._waiting):
            event.set()


def _heard(given: Input) -> Heard:
    return Utterance(given) if isinstance(given, str) else given


class FakeLine:
    """Each number is answered, unless `outcome` says otherwise. `answered` gets those calls."""

    def __init__(self, outcome: Callable[[str], NotReached | None] = lambda number: None) -> None:
        self.outcome, self.free = outcome, 4
        self.dialled: list[str] = []
        self.answered: asyncio.Queue[FakeCall] = asyncio.Queue()

    async def dial(self, number: str, seconds: float) -> FakeCall | NotReached:
        self.dialled.append(number)
        if missed := self.outcome(number):
            return missed
        call = FakeCall("100", number, Direction.OUTGOING)
        self.answered.put_nowait(call)
        return call
