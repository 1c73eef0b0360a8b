"""An invented patient, who talks to the real bot through the web chat and answers what it asks."""

import re
from datetime import timedelta
from random import Random

from bot.adapters.channels.web import NAME
from bot.adapters.channels.web.messages import Sent, take
from bot.core.clock import ManualClock
from bot.core.domain import Json
from bot.core.messages import Button, new_id
from bot.runtime.app import App
from bot.runtime.pipeline.drain import drain

MAX_ANSWERS = 10


class Patient:
    def __init__(
        self, app: App, clock: ManualClock, random: Random, number: int, answers: Json
    ) -> None:
        """`answers` are by the slot that the bot may ask for."""
        self._app, self._clock, self._random, self._answers = app, clock, random, answers
        self.thread_id = f"{NAME}:sample-{number:04}"

    async def say(self, text: str, button: str = "") -> None:
        self._clock.advance(timedelta(seconds=self._random.randint(8, 25)))
        await take(self._app, self.thread_id, Sent(id=new_id(), text=text, button=button))
        await drain(self._app)

    async def tap(self, button: Button) -> None:
        await self.say(button.label, button.id)

    async def go_through(self, opening: str, leave_at: str = "") -> None:
        """Answers every question that follows, or falls silent at the step `leave_at`."""
        await self.say(opening)
        for _ in range(MAX_ANSWERS):
            thread = await self._app.threads.get(self.thread_id)
            if not thread or not (prompt := thread.prompt) or thread.current_step == leave_at:
                return
            buttons = await self._buttons()
            times = [button for button in buttons if re.search(r"\d:\d\d", button.label)]
            if times:
                await self.tap(self._random.choice(times))
            elif prompt.slot in self._answers:
                await self.say(self._answers[prompt.slot])
            elif buttons and (thread.read_back or prompt.slot):
                await self.tap(buttons[0])
            else:
                return

    async def ask_for_staff(self, text: str) -> None:
        """A medical question is declined, and reaches staff by the button for the nurse."""
        await self.say(text)
        if nurse := [button for button in await self._buttons() if "nurse" in button.id]:
            await self.tap(nurse[0])

    async def _buttons(self) -> tuple[Button, ...]:
        return (await self._app.threads.transcript(self.thread_id, 1))[-1].buttons
