"""When a model is asked. Whatever goes wrong, the local reading and the templates stand."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Protocol

from bot.adapters.model import voice
from bot.adapters.model.limits import ModelError
from bot.adapters.model.voice import Transcriber
from bot.core.acts import Do, main_intent
from bot.core.domain import Json, Passage
from bot.core.messages import channel_of
from bot.dialogue.engine.answers import EVERYTHING
from bot.dialogue.engine.context import context_of
from bot.dialogue.engine.state import BOT, QUEUE
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import prompt, wording
from bot.dialogue.model.answer import REPLY_ONLY
from bot.dialogue.model.settling import is_understood, settle
from bot.dialogue.model.visible import mask
from bot.dialogue.retrieval.wiki import Wiki
from bot.dialogue.setup import Setup
from bot.features.model.reader import ModelReading, read_by_model
from bot.runtime.interpreter import Interpreter

PAGES_SHOWN = 3
_FOR_THE_WIKI = (Do.ASK_OTHER, Do.ASK_FEE)
TYPING_SECONDS = 4.5  # Telegram shows it for five.
_ANSWER_ONLY = "The message is already understood. Write only the reply: "
_FROM_THE_PAGES = _ANSWER_ONLY + "the answer to its question, from the pages. Ask nothing."
_THE_QUESTION = _ANSWER_ONLY + "ask the open question, as the current step instructs."


class Needs(voice.Needs, Protocol):
    setup: Setup
    wiki: Wiki
    interpreter: Interpreter


@dataclass
class Consultation:
    """What the model was shown before the engine ran, and what it made of it."""

    turn: Turn
    flow: str | None
    asked: str | None  # The slot whose question was open.
    pages: list[Passage] = field(default_factory=list)
    read: ModelReading | None = None


# A turn is read and reworded in one task.
_consultation: ContextVar[Consultation | None] = ContextVar("consultation", default=None)


class ModelInterpreter:
    def __init__(self, app: Needs) -> None:
        self._app, self._inner = app, app.interpreter
        self.transcriber = Transcriber(app)

    async def read(self, turn: Turn) -> None:
        await self._transcribe(turn)
        await self._inner.read(turn)
        if not self._may_ask(turn):
            return
        local, thread = turn.reading, turn.thread
        if local.language in turn.clinic.languages:
            thread.language = local.language
        asked = thread.prompt.slot if thread.prompt else None
        consultation = Consultation(turn, turn.flow.name if turn.flow else None, asked)
        if self._always or _judges(turn) or not is_understood(local, context_of(turn)):
            try:
                await self._route(turn, consultation)
            except ModelError as error:
                turn.trace.notes.append(f"model not used: {error}")
                return
        _consultation.set(consultation)

    async def reword(self, turn: Turn) -> None:
        await self._inner.reword(turn)
        consultation = _consultation.get()
        _consultation.set(None)
        if not consultation or consultation.turn is not turn:
            return
        try:
            why = await self._reword(turn, consultation)
        except ModelError as error:
            turn.trace.notes.append(f"model not used for the reply: {error}")
        else:
            turn.trace.notes += [f"model's reply replaced: {why}"] if why else []

    @property
    def _always(self) -> bool:
        return self._app.clinic.model.use == "always"

    def _may_ask(self, turn: Turn) -> bool:
        """Only typed words that the bot may answer. A known emergency waits for nothing."""
        if not self._app.model.name or turn.clinic.model.use == "never":
            return False
        typed = turn.event.kind == "text" and bool(turn.reading.text.strip())
        ours = turn.owner in (BOT, QUEUE) and not (turn.thread.blocked or turn.private)
        return typed and ours and turn.reading.alarm != "certain"

    async def _transcribe(self, turn: Turn) -> None:
        event, note = turn.event, turn.event.attachment
        if not (note and note.kind == "voice" and self.transcriber.name):
            return
        if event.kind != "attachment" or turn.private or turn.thread.blocked:
            return
        try:
            async with self._typing(turn):
                heard = await self.transcriber.text_of(turn, note)
        except ModelError as error:
            turn.trace.notes.append(f"voice note not transcribed: {error}")
            return
        text = f"{event.text}\n{heard}".strip()
        turn.event = event.model_copy(update={"kind": "text", "text": text, "attachment": None})
        turn.trace.notes.append("voice note transcribed")

    async def _route(self, turn: Turn, consultation: Consultation) -> None:
        app, local, trace = self._app, turn.reading, turn.trace
        app.model.breaker.check()
        async with self._typing(turn):
            pages = consultation.pages = await self._pages(turn)
            read = consultation.read = await read_by_model(app.model, app.setup, turn, pages)
        settled = settle(turn, context_of(turn), local, read.reading)
        turn.reading, trace.source = settled.reading, "model" if settled.by_model else trace.source
        trace.readings = {
            "local": [act.public() for act in local.acts],
            "model": [act.public() for act in read.reading.acts],
            "why": list(dict.fromkeys(settled.reasons)) or ["model_leads"],
        }
        if read.dropped:
            trace.notes.append(f"model's proposal not taken: {'; '.join(read.dropped)}")

    async def _pages(self, turn: Turn) -> list[Passage]:
        sources = turn.step.wiki_sources if turn.step and turn.thread.prompt else EVERYTHING
        asked = (act.words for act in turn.reading.acts if act.do in _FOR_THE_WIKI)
        query = mask(turn, next(asked, turn.reading.text))
        return (await self._app.wiki.search(query, sources))[:PAGES_SHOWN] if sources else []

    async def _reword(self, turn: Turn, consultation: Consultation) -> str | None:
        """Gives the reason why a reply that the model wrote did not go out."""
        parts, read = wording.open_parts(turn), consultation.read
        reply, pages = read.reply if read else None, consultation.pages
        if not parts:
            return "this reply is rendered from data" if reply else None
        if parts[0].key == wording.WIKI:
            shown = {page.text for page in pages}
            saw_a_question = read and read.reading.does(*_FOR_THE_WIKI)
            if not (saw_a_question and parts[0].text in shown):
                pages = turn.passages[:PAGES_SHOWN]
                reply = await self._write(turn, _FROM_THE_PAGES, pages)
        elif read is None:
            return None
        elif turn.flow and turn.flow.name != consultation.flow and self._always:
            pages = await self._pages(turn)
            reply = await self._write(turn, _THE_QUESTION, pages)
        elif reply and (why := _mismatch(turn, consultation, read)):
            return why
        if not reply:
            return None
        if why := wording.put_in_place(turn, parts, reply, pages, self._app.setup.languages):
            return why
        listed = {page["path"] for page in turn.trace.retrieved}
        turn.trace.retrieved += [
            {"path": p.path, "score": p.score} for p in pages if p.answers and p.path not in listed
        ]
        turn.trace.notes.append("reply worded by the model")
        return None

    async def _write(self, turn: Turn, task: str, pages: list[Passage]) -> str | None:
        async with self._typing(turn):
            reply: str | None = await self._app.model.ask(
                f"{prompt.instructions(turn, reading=False)}\n\n{task}",
                prompt.content(turn, pages),
                REPLY_ONLY,
                turn=turn,
                title="reply",
                parse=_reply,
            )
        return reply

    @asynccontextmanager
    async def _typing(self, turn: Turn) -> AsyncIterator[None]:
        """Beside the call, so that a slow channel costs the patient nothing."""
        thread_id = turn.thread.thread_id
        channel = self._app.channels.get(channel_of(thread_id))

        async def keep_showing() -> None:
            while channel and turn.owner == BOT:
                await channel.typing(thread_id)
                await asyncio.sleep(TYPING_SECONDS)

        task = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            task.cancel()


def _judges(turn: Turn) -> bool:
    """Whether the step has a way out that only a model can take."""
    return bool(turn.step and any(way.if_ for way in turn.step.next))


def _reply(answer: Json) -> str | None:
    if not isinstance(reply := answer["reply"], str | None):
        raise ValueError("no text")
    return reply


def _mismatch(turn: Turn, consultation: Consultation, read: ModelReading) -> str | None:
    """The reply was written before the engine ran, so it fits only if the model foresaw the end."""
    step, open_question = turn.step, turn.thread.prompt
    if (turn.flow and turn.flow.name) != consultation.flow:
        return "it was written for another flow"
    if any(act.do.startswith("ask.") for act in read.reading.acts):
        return "it answers a question that was not taken as one"
    if step is None:
        foreseen_intent = main_intent(read.reading.acts) == turn.gist.intent
        return None if foreseen_intent else "it was written for another intent"
    if read.reading.state_after != turn.thread.current_step:
        return "it was written for another step"
    if read.dropped:
        return "it rests on a proposal that was not taken"
    foreseen = {consultation.asked, *(need.slot for need in step.needs)}
    return None if open_question and open_question.slot in foreseen else "another question is open"
