"""What can interrupt a step: a global transition, or a Function that a model calls.

A global transition about the message is tried once for each message, before the step hears it.
One about slots and variables is taken when it comes true, and not again until it has been false.
"""

from bot.core.flows.schema import Flow, Step, Transition
from bot.core.meaning import Intent
from bot.dialogue.engine import agreement, functions
from bot.dialogue.engine.effects import Choice, Judge, Steps
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.scope import holds
from bot.dialogue.engine.state import Detour
from bot.dialogue.engine.turn import Turn

_OF_THE_MESSAGE = {"message", "intent", "request"}


def _about_the_message(way: Transition) -> bool:
    names = {name.partition(".")[0] for name in way.when.names} if way.when else set()
    return bool(way.if_ or names & _OF_THE_MESSAGE)


def by_message(turn: Turn, flow: Flow) -> Steps[str | bool]:
    """The step to jump to, or else whether the message has been dealt with."""
    step, thread = turn.step, turn.thread
    if step is None or turn.gist.intent == Intent.MEDICAL_QUESTION:
        return False  # No flow gets to answer that in place of the refusal.
    if awaits_consent(turn) and (yield from _answer_to_aside(turn)):
        return True
    ways = [
        way
        for way in flow.globals_
        if _about_the_message(way) and way.to != thread.current_step
        if way.when is None or holds(turn, way.when)
    ]
    if plain := next((way for way in ways if not way.if_), None):
        return plain.to
    if turn.event.kind != "text" or not (ways or step.functions):
        return False
    callable_ = {name: flow.functions[name] for name in step.functions}
    choice: Choice | None = yield Judge(tuple(way.if_ for way in ways), callable_)
    if choice is None or choice.name is None:
        return False
    if isinstance(choice.name, int):
        return ways[choice.name].to
    yield from functions.call_aside(turn, choice.name, choice.values)
    return True


def awaits_consent(turn: Turn) -> bool:
    """Whether the open question is the read-back of a call that a model made."""
    asked = turn.thread.read_back
    return bool(asked and asked.write.call and asked.write.call["aside"])


def _answer_to_aside(turn: Turn) -> Steps[bool]:
    """Anything but a yes, a no or a doubt drops the call, and is for the step."""
    thread = turn.thread
    call = thread.read_back.write.call if thread.read_back else None
    assert call
    if turn.gist.consent is None:
        agreement.void(turn)
        return False
    turn.answer = turn.gist
    if (yield from functions.seek_consent(turn, call)) == "declined":
        say(turn, "function_declined")
    turn.answer = None
    return True


def by_state(turn: Turn, flow: Flow) -> str | None:
    """The step to jump to. Nothing comes between a yes and its write."""
    if turn.agreed or turn.thread.pending:
        return None
    detour = turn.thread.detours.setdefault(flow.name, Detour())
    holding = [w for w in flow.globals_ if not _about_the_message(w) and holds(turn, w.when)]
    detour.held = [str(way.when) for way in holding if str(way.when) in detour.held]
    if way := next((way for way in holding if str(way.when) not in detour.held), None):
        detour.held.append(str(way.when))
    return way.to if way else None


def leave(turn: Turn, flow: Flow) -> None:
    """Notes where `back` leads. The step that is left unfinished does not join the trail."""
    thread = turn.thread
    if thread.current_step not in flow.side_steps:
        detour = thread.detours.setdefault(flow.name, Detour())
        detour.step, detour.trail = thread.current_step, list(thread.trail)
    thread.current_step = None


def go_back(turn: Turn) -> bool:
    """False if there is nowhere to go back to."""
    thread, flow = turn.thread, turn.flow
    detour = thread.detours.get(thread.flow or "")
    if not flow or not detour or detour.step is None:
        return False
    known = detour.step in flow.steps  # The file may have changed meanwhile.
    thread.current_step = detour.step if known else flow.first_step
    thread.trail, detour.step = detour.trail if known else [], None
    turn.trace.steps.append(thread.current_step)
    return True


def judge_ways_out(turn: Turn, step: Step) -> Steps[None]:
    """The router has judged the sentences of the step that was waiting, but not a later step's."""
    ways = [w for w in step.next if w.if_ and (w.when is None or holds(turn, w.when))]
    judged = turn.answer is not None and turn.trace.source == "model"
    if ways and not judged:
        typed = turn.event.kind == "text"
        choice: Choice | None = (yield Judge(tuple(w.if_ for w in ways), {})) if typed else None
        holding = choice.name if choice else None
        turn.gist.state_after = ways[holding].to if isinstance(holding, int) else None
