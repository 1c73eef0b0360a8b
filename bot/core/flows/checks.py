"""Mistakes in a flow that its schema cannot see. Each comes with its place in the file."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from bot.core.clinic.config import Mistake
from bot.core.errors import suggest
from bot.core.flows.node_checks import node_mistakes
from bot.core.flows.schema import (
    BACK,
    DONE,
    ENGINE_SLOTS,
    READ_BACKS,
    SLOT_KINDS,
    Flow,
    Need,
    Step,
    reply_key,
)

Place = tuple[str | int, ...]


def flow_mistakes(flow: Flow, replies: Collection[str]) -> Iterator[Mistake]:
    for name in flow.slots.keys() & (SLOT_KINDS.keys() | ENGINE_SLOTS):
        yield ("slots", name), f'"{name}" is a built-in slot. Remove it here, or rename it.'
    for name, slot in flow.slots.items():
        if slot.type == "enum" and not slot.options:
            yield ("slots", name), f'the enum "{name}" has no options. List them.'
    yield from _slots(flow, ("listens",), flow.listens)
    for index, guard in enumerate(flow.guards):
        place = ("guards", index)
        yield from _slots(flow, (*place, "set"), guard.set)
        yield from _needs(flow, place, guard.needs, replies)
        yield from _steps(flow, (*place, "before"), filter(None, [guard.before]))
    for index, way in enumerate(flow.globals_):
        yield from _steps(flow, ("global", index), [way.to])
        if not way.when and not way.if_:
            yield ("global", index), "a global transition needs a condition. Add `when` or `if`."
    for name, function in flow.functions.items():
        for key, text in (("say", function.say), ("read_back", function.read_back)):
            yield from _reply(("functions", name, key), reply_key(text), replies)
    yield from node_mistakes(flow)
    for name, step in flow.steps.items():
        yield from _step(flow, name, step, replies)
    yield from _graph(flow)


def _step(flow: Flow, name: str, step: Step, replies: Collection[str]) -> Iterator[Mistake]:
    place, outcomes = ("steps", name), flow.outcomes(step)
    if name in (DONE, BACK):
        yield place, f'"{name}" is a way out that every flow has. Give this step another name.'
    yield from _slots(flow, (*place, "forget"), step.forget)
    if step.flow and step.next:
        yield (*place, "flow"), f'step "{name}" has both `flow` and `next`. Keep one.'
    yield from _reply((*place, "say"), reply_key(step.say), replies)
    yield from _needs(flow, place, step.needs, replies)
    for index, way in enumerate(step.next):
        yield from _steps(flow, (*place, "next", index), [way.to])
    for outcome, target in step.on.items():
        yield from _steps(flow, (*place, "on", outcome), [target])
        if outcome not in outcomes:
            remedy = suggest(outcome, outcomes)
            yield (*place, "on", outcome), f'step "{name}" cannot end in "{outcome}". {remedy}'
    for outcome in set(outcomes) - step.on.keys():
        remedy = f"Add `on: {{{outcome}: <step>}}`."
        yield (*place, "on", outcome), f'step "{name}" can end in "{outcome}". {remedy}'
    open_ended = not step.next or step.next[-1].when or step.next[-1].if_
    if open_ended and not step.flow and step.do != "handoff":
        remedy = "End its `next` with a step that has no condition."
        yield place, f'step "{name}" cannot always be left. {remedy}'


def _graph(flow: Flow) -> Iterator[Mistake]:
    steps = flow.steps
    jumps = [way.to for way in flow.globals_]
    reached, silent = flow.reach([flow.first_step, *jumps]), partial(_silent, flow)
    for name, step in steps.items():
        place = ("steps", name)
        if name not in reached:
            yield place, f'step "{name}" cannot be reached. Lead to it, or remove it.'
        elif name in flow.reach(step.targets, silent) and silent(step):
            remedy = "Break it, or `forget` a slot in it so that it is asked again."
            yield place, f'step "{name}" is in a loop that never waits for the patient. {remedy}'
        elif BACK in step.targets and name not in flow.reach(jumps):
            remedy = "Lead to it from a `global` transition, or name a step here."
            yield place, f'step "{name}" goes "{BACK}", but nothing left a step for it. {remedy}'
        elif step.targets and not any(_ends(flow, n) for n in flow.reach([name])):
            yield place, f'step "{name}" never leads to "{DONE}". Give it a way out.'
        if step.do == "write":
            sources = [other for other in steps.values() if name in other.targets]
            agreed = all(s.do in READ_BACKS and name not in s.on.values() for s in sources)
            if not agreed or name in (flow.first_step, *jumps) or step.needs:
                remedy = f"Only the `next` of a step that does {' or '.join(READ_BACKS)} may."
                yield place, f'step "{name}" writes with no read-back just before it. {remedy}'


def _silent(flow: Flow, step: Step) -> bool:
    """On a second pass: a slot that is known is not asked for again."""
    forgotten = {slot for other in flow.steps.values() for slot in other.forget}
    asks = any(need.slot in forgotten for need in step.needs) or flow.asks_consent(step)
    return not asks and step.do not in ("offer", "handoff", *READ_BACKS)


def _ends(flow: Flow, name: str) -> bool:
    step = flow.steps.get(name)
    return step is None or bool(step.flow) or step.do == "handoff" or not step.targets


def _needs(
    flow: Flow, place: Place, needs: Iterable[Need], replies: Collection[str]
) -> Iterator[Mistake]:
    for index, need in enumerate(needs):
        here = (*place, "needs", index)
        if unknown := list(_slots(flow, here, [need.slot])):
            yield from unknown
        elif need.ask:
            yield from _reply((*here, "ask"), reply_key(need.ask), replies)
        elif f"ask_{need.slot}" not in replies:
            yield here, f'nothing asks for "{need.slot}". Add `ask:` with the question.'


def _slots(flow: Flow, place: Place, names: Iterable[str]) -> Iterator[Mistake]:
    for name in names:
        if name in ENGINE_SLOTS:
            yield place, f'only the engine sets "{name}". Remove it here.'
        elif flow.kind_of(name) is None:
            remedy = suggest(name, [*SLOT_KINDS, *flow.slots])
            yield place, f'slot "{name}" is not under `slots`. {remedy}'


def _steps(flow: Flow, place: Place, names: Iterable[str]) -> Iterator[Mistake]:
    for name in names:
        if name not in (DONE, BACK, *flow.steps):
            yield place, f'step "{name}" does not exist. {suggest(name, [*flow.steps, DONE])}'


def _reply(place: Place, key: str | None, replies: Collection[str]) -> Iterator[Mistake]:
    if key and key not in replies:
        yield place, f'reply "{key}" does not exist. {suggest(key, replies)}'
