"""Takes a turn's reading in: into the trace, and into the gist that the flow works from."""

from bot.dialogue.engine.context import task_in_hand
from bot.dialogue.engine.gist import gist_of
from bot.dialogue.engine.turn import Turn


def hear(turn: Turn) -> None:
    reading, trace = turn.reading, turn.trace
    if reading.language in turn.clinic.languages:
        turn.thread.language = reading.language
    said = turn.gist = gist_of(reading, reading.acts, task_in_hand(turn))
    trace.acts = trace.acts or [act.public() for act in reading.acts]  # As they were first read.
    trace.alarm = trace.alarm or reading.alarm
    trace.intent = said.intent if reading.acts else None
    trace.when = said.when.public() if said.when else None
