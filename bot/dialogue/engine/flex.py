"""Flex mode: a model chooses which of the flow's open questions comes next.

Only the question changes. The thread still walks the steps in their written order, skipping what
is known, so no choice can get round a guard, a branch or the gate.
"""

from collections.abc import Iterator

from bot.core.flows.schema import Flow, Need, Step
from bot.dialogue.engine.effects import Choice, ChooseGoal, Steps
from bot.dialogue.engine.scope import holds
from bot.dialogue.engine.slots import put_from_outside
from bot.dialogue.engine.turn import Turn


def choose(turn: Turn, flow: Flow, step: Step, need: Need) -> Steps[Need | None]:
    """What to ask in place of `need`. None if answers were heard, and the walk must look again."""
    if flow.flex is None or need not in step.needs:  # A guard's question comes first.
        return need
    goals = dict(_open_goals(turn, flow))
    needs = [need for needs in goals.values() for need in needs]
    if len(goals) > 1 and turn.event.kind == "text" and turn.goal is None:
        turn.goal = ""
        slots = tuple(dict.fromkeys(need.slot for need in needs))
        choice: Choice | None = yield ChooseGoal(tuple(goals), slots)
        if choice:
            turn.goal = str(choice.name or "")
            put_from_outside(turn, flow, choice.values)
            if choice.values:
                return None
    if turn.goal in goals:
        return goals[turn.goal][0]
    asked = turn.thread.prompt.slot if turn.thread.prompt else None
    return next((open_need for open_need in needs if open_need.slot == asked), need)


def _open_goals(turn: Turn, flow: Flow) -> Iterator[tuple[str, list[Need]]]:
    """The steps that lie ahead for certain, up to the first branch, action or node."""
    name, seen = turn.thread.current_step or "", set()
    while (step := flow.steps.get(name)) and name not in seen:
        seen.add(name)
        if needs := [
            n for n in step.needs if n.slot not in turn.slots and not holds(turn, n.unless)
        ]:
            yield name, needs
        if step.do or step.nodes or len(step.targets) != 1:
            return
        name = step.targets[0]
