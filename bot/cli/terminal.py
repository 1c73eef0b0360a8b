"""The terminal chat's two faces: one for people, and one line of JSON for each line read."""

import signal
import sys
from datetime import datetime

import orjson
from pydantic import ValidationError

from bot.core.clinic.values import Section, localise
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.tools.scratch import MAIN_THREAD, Scene, Scratch

_TRACED = (
    "intent", "readings", "when", "steps", "state_after", "slots_updated", "retrieved", "notes",
)  # fmt: skip


class Line(Section):
    thread: str = MAIN_THREAD
    text: str | None = None
    tap: str | None = None
    start: str | None = None  # A flow's name, as a campaign would start it.
    advance_to: datetime | None = None
    reset: Scene | None = None


async def perform(bot: Scratch, line: Line) -> Json:
    actions = (line.text, line.tap, line.start, line.advance_to, line.reset)
    if sum(action is not None for action in actions) != 1:
        raise UserError("give exactly one of text, tap, start, advance_to and reset.")
    if line.reset:
        await bot.reset(line.reset)
    elif line.advance_to:
        await bot.advance_to(line.advance_to)
    elif line.start is not None:
        await bot.send(line.thread, "start", line.start, data={"direction": "outbound"})
    else:
        await bot.send(
            line.thread, "text" if line.tap is None else "tap", line.tap or line.text or ""
        )
    return await bot.report(line.thread)


async def talk_json(bot: Scratch) -> None:
    """A bad line gets `{"error": …}`, and changes nothing."""
    for raw in sys.stdin.buffer:
        if not raw.strip():
            continue
        try:
            result = await perform(bot, Line.model_validate_json(raw))
        except ValidationError as error:
            first = error.errors()[0]
            result = {"error": f"{'.'.join(map(str, first['loc'])) or 'line'}: {first['msg']}"}
        except UserError as error:
            result = {"error": str(error)}
        sys.stdout.buffer.write(orjson.dumps(result) + b"\n")
        sys.stdout.buffer.flush()


async def talk(bot: Scratch, *, trace: bool) -> None:
    from rich.console import Console

    console, clinic = Console(markup=False, highlight=False, emoji=False), bot.app.clinic
    console.print(localise(clinic.name, clinic.language), style="bold")
    console.print("Write as a patient. /1 taps the first button; Ctrl-D ends.", style="dim")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    buttons: list[Json] = []
    while True:
        try:
            text = console.input("\n> ").strip()
        except (EOFError, KeyboardInterrupt):
            return
        taps = {f"/{number}": button["id"] for number, button in enumerate(buttons, 1)}
        try:
            result = await perform(bot, Line(tap=taps[text]) if text in taps else Line(text=text))
        except UserError as error:
            console.print(str(error), style="red")
            continue
        console.print(result["reply"] or "(A person has this chat, so the bot is silent.)")
        buttons = result["buttons"] if result["reply"] else buttons
        for number, button in enumerate(result["buttons"], 1):
            console.print(f"  /{number} {button['label']}", style="cyan")
        if trace:
            facts = [f"{key}: {result[key]}" for key in _TRACED if result[key]]
            calls = [f"{call['name']}({call['args']})" for call in result["tool_calls"]]
            console.print("\n".join(f"  · {fact}" for fact in (*facts, *calls)), style="dim")
