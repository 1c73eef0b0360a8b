"""Lays a flow out for drawing: one column of steps, and a lane at the side for each jump.

Every way out of a step is a row of its box, so no label can cover another, and no line a box.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.flows.schema import BACK, DONE, Flow, Step, Transition

WIDTH, HEAD, ROW, GAP, LANE, PADDING = 330, 32, 20, 22, 12, 6
GLOBAL = "*"  # The box of the global transitions. No step can have this name.


class Row(NamedTuple):
    """A line in a box: what the step does, or one of its ways out."""

    key: str
    text: str
    to: str = ""


@dataclass
class Box:
    name: str
    kind: str
    rows: list[Row] = field(default_factory=list)
    onward: str = ""  # Where its only `next` leads, if that is simply the box below.
    y: int = 0

    @property
    def height(self) -> int:
        return HEAD + (len(self.rows) * ROW + PADDING if self.rows else 0)

    def row_y(self, index: int) -> int:
        return self.y + HEAD + index * ROW + ROW // 2 - 2


class Arrow(NamedTuple):
    source: str
    target: str
    path: str


class Diagram(NamedTuple):
    boxes: list[Box]
    arrows: list[Arrow]
    left: int  # The boxes stand at x = 0, so this is 0 or less.
    width: int
    height: int


def draw(flow: Flow) -> Diagram:
    names = list(flow.steps)  # As written, which is the order that the author has in mind.
    boxes = [Box(GLOBAL, "global", [*map(_way, flow.globals_)])] if flow.globals_ else []
    for name, below in zip(names, [*names[1:], DONE], strict=True):
        boxes.append(_box(flow, name, flow.steps[name], below))
    boxes.append(Box(DONE, "end"))
    y = 2
    for box in boxes:
        box.y, y = y, y + box.height + GAP
    arrows = [
        Arrow(box.name, box.onward, f"M{WIDTH // 2} {box.y + box.height}v{GAP - 2}")
        for box in boxes
        if box.onward
    ]
    lanes = _jumps(boxes, arrows)
    left, right = (LANE * (count + 1) + 2 if count else 2 for count in lanes)
    return Diagram(boxes, arrows, -left, left + WIDTH + right, y - GAP + 2)


def _box(flow: Flow, name: str, step: Step, below: str) -> Box:
    kind = step.nodes[0] if step.nodes else step.do or ("question" if step.needs else "step")
    box = Box(name, kind, list(_work(flow, step)))
    box.rows += [Row("on", outcome, to) for outcome, to in step.on.items()]
    ways = [_way(way) for way in step.next]
    if len(ways) == 1 and ways[0] == Row("next", "", below):
        box.onward = below
    else:
        box.rows += ways
    return box


def _work(flow: Flow, step: Step) -> Iterator[Row]:
    function = flow.functions.get(step.call)
    details = {
        "say": next(iter(step.say.values()), ""),
        "forget": ", ".join(step.forget),
        "needs": ", ".join(need.slot for need in step.needs),
        "functions": ", ".join(step.functions),
        "extract": ", ".join(step.extract),
        "call": step.call,
        "outputs": ", ".join(function.outputs if function else step.outputs),
        "flow": step.flow or "",
    }
    return (Row(key, text) for key, text in details.items() if text)


def _way(way: Transition) -> Row:
    key = "if" if way.if_ else "when" if way.when else "next"
    return Row(key, " · ".join(filter(None, [way.if_, str(way.when or "")])), way.to)


def _jumps(boxes: list[Box], arrows: list[Arrow]) -> tuple[int, int]:
    """Adds their arrows: upwards on the left, downwards on the right. Gives each side's lanes."""
    tops = {box.name: box.y + HEAD // 2 for box in boxes}
    bundles: dict[tuple[bool, str], list[tuple[str, int]]] = {}  # Lines to one box share a lane.
    for box in boxes:
        for index, row in enumerate(box.rows):
            if row.to and row.to != BACK:
                y = box.row_y(index)
                bundles.setdefault((tops[row.to] > y, row.to), []).append((box.name, y))

    def span(bundle: tuple[bool, str]) -> range:
        ends = [tops[bundle[1]], *(y for _, y in bundles[bundle])]
        return range(min(ends), max(ends))

    lanes: tuple[list[list[range]], list[list[range]]] = ([], [])
    for down, target in sorted(bundles, key=lambda bundle: len(span(bundle))):
        lane = _free_lane(lanes[down], span((down, target)))
        edge, side = (WIDTH, 1) if down else (0, -1)
        x, end = edge + side * LANE * (lane + 2), tops[target]
        bend = 6 * side
        for source, y in bundles[down, target]:
            turns = f"H{x - bend}Q{x} {y} {x} {y + bend}V{end - bend}Q{x} {end} {x - bend} {end}"
            arrows.append(Arrow(source, target, f"M{edge} {y}{turns}H{edge + 2 * side}"))
    return len(lanes[0]), len(lanes[1])


def _free_lane(lanes: list[list[range]], span: range) -> int:
    for number, taken in enumerate(lanes):
        if all(other.stop < span.start or span.stop < other.start for other in taken):
            taken.append(span)
            return number
    lanes.append([span])
    return len(lanes) - 1
