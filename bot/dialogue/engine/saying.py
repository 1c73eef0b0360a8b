"""Builds the turn's one message: its paragraphs, its buttons, and the question left open."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.core.flows.schema import reply_key
from bot.core.flows.template import expand, without_name
from bot.core.meaning import Intent
from bot.core.messages import Button, new_id
from bot.dialogue.engine import formats
from bot.dialogue.engine.scope import shown
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Part, Turn

MENU = (Intent.NEW_BOOKING, Intent.MY_BOOKINGS, Intent.PRICE, Intent.HUMAN)
Choice = tuple[str | bool | None, str]  # What a button stands for, and its label.


def fill(turn: Turn, template: str, /, **values: Any) -> str:
    """A line whose values are all empty is left out."""
    lookup = partial(shown, turn, values)
    nameless = "patient_name" in template and not lookup("patient_name")

    def filled_in(line: str) -> str:
        return expand(without_name(line, "patient_name") if nameless else line, lookup)

    if "\n" not in template:
        return filled_in(template).strip()
    lines = ((line, filled_in(line).rstrip()) for line in template.strip().split("\n"))
    return "\n".join(filled for line, filled in lines if filled or not line)


def words(turn: Turn, key: str, /, **values: Any) -> str:
    return fill(turn, turn.replies[key], **values)


def speaks(turn: Turn, key: str) -> bool:
    """Whether the thread's language has this reply. A nicety is better left out than in English."""
    return key not in turn.script.untranslated.get(turn.thread.language, ())


def say(turn: Turn, key: str, /, **values: Any) -> None:
    """Says a reply exactly as the data has it."""
    add(turn, key, words(turn, key, **values), fixed=True)


def say_freely(turn: Turn, key: str, /, **values: Any) -> None:
    """Says a reply that a model may put in its own words."""
    add(turn, key, words(turn, key, **values), fixed=False)


def say_authored(turn: Turn, text: dict[str, str], *, fixed: bool, **values: Any) -> None:
    """Says a flow's `say` or `ask`. A reply has an `_other` variant for somebody else's visit."""
    key = reply_key(text)
    if key and turn.slots.get("patient_is") not in (None, "self"):
        key = f"{key}_other" if f"{key}_other" in turn.replies else key
    template = turn.replies[key] if key else formats.text(turn, text)
    add(turn, key or "text", fill(turn, template, **values), fixed=fixed)


def add(turn: Turn, key: str, text: str, *, fixed: bool) -> None:
    if text and all(part.text != text for part in turn.parts):
        turn.parts.append(Part(key, text, fixed))


def button(turn: Turn, token: str, key: str) -> Button:
    return Button(id=token, label=words(turn, key))


def menu(turn: Turn, *names: str) -> list[Button]:
    """Buttons that work at any time, for as long as the chat keeps them."""
    flowless = (Intent.PRICE, Intent.HUMAN, "nurse")
    offered = (n for n in names or MENU if n in flowless or turn.script.flow_for(n))
    return [button(turn, f"m:{name}", f"button_{name}") for name in offered]


def also_offer(turn: Turn, buttons: Sequence[Button]) -> None:
    """Adds buttons after those of the question, whenever in the turn that is asked."""
    turn.more_buttons += [new for new in buttons if new not in turn.more_buttons]


def open_prompt(turn: Turn, choices: Sequence[Choice] = (), **fields: Any) -> None:
    nonce = new_id()[:8]
    turn.buttons = [Button(id=f"a:{nonce}:{i}", label=c[1]) for i, c in enumerate(choices)]
    values = tuple(value for value, _ in choices)
    turn.thread.prompt = Prompt(nonce=nonce, values=values, buttons=tuple(turn.buttons), **fields)


def yes_or_no(turn: Turn) -> list[Choice]:
    return [(True, words(turn, "button_yes")), (False, words(turn, "button_no"))]
