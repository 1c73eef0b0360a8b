"""A scripted person on a softphone. They answer in sound and keys, and the bot must make them out.

They are told the bot's words and when it listens, in place of having to recognise its speech.
"""

import asyncio
import re
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass

from bot.adapters.phone.audio_call import AudioCall
from bot.adapters.phone.protocol import Direction, Key, Playback, Utterance
from tests.phone.exchange import PATIENCE


@dataclass(frozen=True)
class Press:
    keys: str


@contextmanager
def overhearing():
    """Gives a queue for each patient's number, of what the bot does on their call."""
    queues, real = defaultdict(asyncio.Queue), (AudioCall.say, AudioCall.listen, AudioCall.close)

    def tell(call, *news):
        number = call.from_number if call.direction is Direction.INCOMING else call.to_number
        queues[number].put_nowait(news)

    async def say(call, text, language, **options):
        tell(call, "saying", text)
        playback = await real[0](call, text, language, **options)
        tell(call, playback, text)
        return playback

    async def listen(call, *arguments, **options):
        tell(call, "listening", None)
        if isinstance(heard := await real[1](call, *arguments, **options), Utterance | Key):
            tell(call, "heard", heard)
        return heard

    def close(call):
        if not call.ended:
            tell(call, "ended", None)
        real[2](call)

    AudioCall.say, AudioCall.listen, AudioCall.close = say, listen, close
    try:
        yield queues
    finally:
        AudioCall.say, AudioCall.listen, AudioCall.close = real


class Caller:
    def __init__(self, phone, news, spoken):
        self.phone, self._news, self._spoken = phone, news, spoken
        self.log, self.ended, self._answered = [], False, False
        self.told = ""  # All that was played to its end since they last began to answer.

    @property
    def story(self):
        return "\n".join(self.log)

    async def answer(self, answer):
        self.log.append(f"caller: {answer}")
        self._answered, self.told = True, ""
        if isinstance(answer, Press):
            await self.phone.press(answer.keys)
        else:
            await self.phone.speak(await self._spoken(answer))

    async def prompt(self, cut_in_on=None):
        """What the bot says until it waits for an answer, hangs up, or begins the given words."""
        said = ""
        while not self.ended:
            kind, value = await asyncio.wait_for(self._news.get(), PATIENCE)
            self.ended = kind == "ended"
            if kind == "heard":
                self.log.append(f"heard: {value}")
                said, self._answered = "", False
            elif kind == "saying":
                self.log.append(f"bot: {value}")
                self._answered &= "still there" not in value  # Our answer was lost.
                if cut_in_on and re.search(cut_in_on, value) and not self._answered:
                    return value
            elif kind is Playback.FINISHED and not self._answered:
                said += f" {value}"
                self.told += f" {value}"
            elif kind is Playback.INTERRUPTED:
                self.log.append("(interrupted)")
                said = ""
            elif kind == "listening" and said:
                break
        return said.strip()

    async def talk(self, script, cut_in_on=None):
        """Answers by the first pattern of `script` that fits, until the bot begins `cut_in_on`.

        A pattern has a list of answers, of which the last is repeated. Gives the last prompt.
        """
        left = {pattern: list(answers) for pattern, answers in script.items()}
        for _ in range(14):
            prompt = await self.prompt(cut_in_on)
            if self.ended or (cut_in_on and re.search(cut_in_on, prompt)):
                return prompt
            answers = next((a for p, a in left.items() if re.search(p, prompt, re.I | re.S)), None)
            if not answers:
                return prompt
            await self.answer(answers.pop(0) if answers[1:] else answers[0])
        return prompt
