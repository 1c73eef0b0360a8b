"""What staff teach the local reader: an example in the clinic's config, and a case that checks it.

An example is a desk edit of `understanding.examples`, so it has a history and can be undone.
"""

import asyncio
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from bot.core.acts import Do, Reading
from bot.core.messages import Event
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import answer
from bot.dialogue.setup import Setup
from bot.features.manage import proposals
from bot.features.manage.places import TAUGHT
from bot.runtime.interpreter import LocalInterpreter
from bot.tools.evals import editing
from bot.tools.evals.dataset_files import Shelf

DATASET = "taught"
LONGEST = 300
MOST = 500
# What a message can mean whatever was asked. No answer is among them, so no yes can be taught.
TEACHABLE = {
    "visits": (Do.BOOK, Do.MOVE, Do.CANCEL, Do.LIST, Do.TRANSFER, Do.LATE, Do.WAITLIST),
    "questions": tuple(do for do in Do if do.startswith("ask.")),
    "staff": (*(do for do in Do if do.startswith("request.")), Do.ANGRY),
    "health": (Do.SYMPTOM, Do.ALARM_POSSIBLE, Do.ALARM_URGENT, Do.ALARM_CERTAIN),
    "other": (Do.STOP, Do.WRONG_NUMBER, Do.AUTO_REPLY, Do.MY_DATA, Do.ERASE, Do.OFF_TOPIC),
}
_ANSWERS = {Do.YES, Do.NO, Do.UNSURE, Do.CONDITION, Do.GREET, Do.THANKS, Do.BYE}

Refusal = Literal["meaning", "length", "alarm", "answer", "full"]


class NotTeachableError(Exception):
    def __init__(self, why: Refusal) -> None:
        self.why = why


class Lesson(NamedTuple):
    text: str
    meaning: str  # An act, or the intent of a clinic's own flow.
    in_file: bool = False  # The config file has it, and not the desk.


def own_flows(setup: Setup) -> dict[str, str]:
    """The description of each of the clinic's own flows that a patient can ask for, by intent."""
    flows = answer.own_flows(setup.script.flows.values()).values()
    return {flow.intent: flow.description or flow.name for flow in flows if flow.intent}


async def lessons(app: proposals.Needs) -> list[Lesson]:
    """Raises InvalidFilesError."""
    base = await proposals.read_base(app)
    written = base.files.understanding.examples
    return [
        Lesson(text, meaning, text in written.get(meaning, ()))
        for meaning, texts in base.current.understanding.examples.items()
        for text in texts
    ]


async def teach(app: proposals.Needs, shelf: Shelf, lesson: Lesson, author: str) -> bool:
    """Whether the reader then reads the text so. It replaces any other meaning of the same text.

    Raises NotTeachableError, InvalidFilesError, OvertakenError and UserError.
    """
    text, meaning = " ".join(lesson.text.split()), lesson.meaning
    if meaning not in {*own_flows(app.setup)}.union(*TEACHABLE.values()):
        raise NotTeachableError("meaning")
    if not 0 < len(text) <= LONGEST:
        raise NotTeachableError("length")
    others = [one for one in await lessons(app) if one.text != text]
    if len(others) >= MOST:
        raise NotTeachableError("full")
    reading = await read_locally(app, text)
    if reading.alarm:
        raise NotTeachableError("alarm")
    if reading.clear_yes or all(act.do in _ANSWERS for act in reading.acts):
        raise NotTeachableError("answer")

    def with_case(document: Any) -> None:
        _without_case(text)(document)
        editing.adding([{"question": text, "intent": meaning}])(document)

    await asyncio.to_thread(shelf.change, DATASET, with_case)
    await _save(app, text, meaning, author)
    return any((act.flow or act.do) == meaning for act in (await read_locally(app, text)).acts)


async def forget(app: proposals.Needs, shelf: Shelf, text: str, author: str) -> None:
    await _save(app, text, None, author)
    if DATASET in await asyncio.to_thread(shelf.files):
        await asyncio.to_thread(shelf.change, DATASET, _without_case(text))


async def read_locally(app: proposals.Needs, text: str) -> Reading:
    """As the first message of a chat."""
    clinic, now = app.clinic, app.clinic.local(app.clock())
    event = Event(thread_id=DATASET, at=now, kind="text", text=text)
    turn = Turn(app.setup.script, Thread(thread_id=DATASET, language=clinic.language), now, event)
    await LocalInterpreter(lambda: app.setup.understander).read(turn)
    return turn.reading


async def _save(app: proposals.Needs, text: str, meaning: str | None, author: str) -> None:
    """Leaves the text under this meaning alone."""
    base = await proposals.read_base(app)
    old = base.current.understanding.examples
    new = {
        key: [one for one in texts if one != text] for key, texts in old.items() if text in texts
    }
    if meaning:
        new[meaning] = [*new.get(meaning, old.get(meaning, ())), text]
    values = {TAUGHT + key: texts or None for key, texts in new.items()}
    if values and (change := (await proposals.propose(app, values, author)).change).new:
        # Another's lesson may have been saved since the list was read. It must not be lost.
        read = {place: proposals.in_force(app, base, place) for place in change.new}
        await proposals.save(app, change.model_copy(update={"old": read}), author)


def _without_case(text: str) -> Callable[[Any], None]:
    def change(document: Any) -> None:
        cases = document["cases"]
        for at in reversed(range(len(cases))):
            if isinstance(cases[at], dict) and cases[at].get("question") == text:
                del cases[at]

    return change
