"""What understanding is told of the conversation so far."""

from bot.core.meaning import Context
from bot.dialogue.engine.turn import Turn

_OUTSIDE_THE_FLOW = ("reminder", "erase")


def context_of(turn: Turn) -> Context:
    thread, prompt, flow = turn.thread, turn.thread.prompt, turn.flow
    write = thread.read_back.write if thread.read_back else None
    visit = write and (write.draft or write.old)
    listed, local = prompt.listed if prompt else (), turn.clinic.local
    active = flow is not None and prompt is not None and prompt.topic not in _OUTSIDE_THE_FLOW
    return Context(
        now=turn.written_at,
        language=thread.language,
        in_flow=active,
        task=(flow.intent or flow.name) if flow and active else None,
        expects=prompt.expects if prompt else None,
        slot=prompt.slot if prompt else None,
        offered=tuple(opening._replace(datetime=local(opening.datetime)) for opening in listed),
        options=tuple(button.label for button in prompt.buttons) if prompt and not listed else (),
        read_back=visit.opening._replace(datetime=local(visit.datetime)) if visit else None,
        last_topic=thread.last_topic,
    )
