"""A question that has just failed is not put in the same words: it is narrowed, in two steps."""

from bot.core.meaning import Consent, Intent
from bot.dialogue.engine import formats
from bot.dialogue.engine.saying import also_offer, menu, speaks, words
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Turn


def has_failed(turn: Turn, before: Prompt | None) -> bool:
    """Whether the question that was open is open again. A read-back may be repeated as it is."""
    after = turn.thread.prompt
    if not (before and after and turn.parts) or turn.thread.read_back or turn.progressed:
        return False
    same = ("expects", "slot", "topic", "values", "listed")
    return all(getattr(before, name) == getattr(after, name) for name in same)


def ask_differently(turn: Turn) -> None:
    """Rewords the last part of the reply, which is that question."""
    prompt, question = turn.thread.prompt, turn.parts[-1]
    if not prompt or turn.channel.speaks or not speaks(turn, "again_choice_1"):
        return
    step = 1 + turn.thread.stalls % 2
    if turn.gist.consent == Consent.UNSURE and step == 1:
        text = words(turn, "no_hurry")
    else:
        text = _narrowed(turn, prompt, step)
        own = bool(turn.flow and prompt.slot in turn.flow.slots)
        if own or prompt.expects == "yes_no":  # Only its own words say what it is about.
            text = f"{question.text}\n{text}"
    turn.parts[-1] = question._replace(text=text)
    if step == 2:
        also_offer(turn, menu(turn, Intent.HUMAN))


def _narrowed(turn: Turn, prompt: Prompt, step: int) -> str:
    if prompt.expects == "opening":
        line = "offer_line_at_branch" if len(turn.clinic.branches) > 1 else "offer_line"
        times = (formats.opening_values(turn, opening) for opening in prompt.listed)
        lines = [words(turn, line, number=n, **values) for n, values in enumerate(times, 1)]
        return words(turn, f"again_offer_{step}", lines="\n".join(lines))
    if prompt.buttons and prompt.expects != "yes_no":
        labels = (one.label.removeprefix(f"{n}. ") for n, one in enumerate(prompt.buttons, 1))
        lines = [f"{number}. {label}" for number, label in enumerate(labels, 1)]
        return words(turn, f"again_choice_{step}", lines="\n".join(lines))
    names = (f"what_{prompt.slot}", f"what_{prompt.expects}", "what_text")
    what = words(turn, next(name for name in names if name in turn.replies))
    return words(turn, f"again_answer_{step}", what=what)
