"""What a reader is told of the conversation so far."""

from bot.core.acts import Do, Reading
from bot.core.meaning import Asked, Context, KnownVisit
from bot.core.messages import Button
from bot.dialogue.engine.gist import gist_of
from bot.dialogue.engine.turn import Turn

_OUTSIDE_THE_FLOW = ("reminder", "erase", "alarm", "meant", "request")
_NEED_NO_ANSWER = ("menu", "book", "medical", "reminder", "look_up")
_ONLY_BUTTONS = (*_NEED_NO_ANSWER, "waiting_list")
_BY_TOPIC: dict[str, Asked] = {
    "reminder": "reminder",
    "alarm": "alarm_check",
    "menu": "start",
    "look_up": "start",
}
ASKED_BY_KIND: dict[str | None, Asked] = {
    "visit": "which_visit",
    "name": "ask_name",
    "age": "ask_age",
    "birth_date": "ask_age",
    "phone": "ask_phone",
    "service": "ask_service",
    "complaint": "ask_complaint",
    "doctor": "ask_doctor",
    "yes_no": "yes_no",
    "text": "ask_text",
    "number": "ask_text",
    "date": "offer",
    "time": "offer",
}


def context_of(turn: Turn) -> Context:
    thread, prompt, flow = turn.thread, turn.thread.prompt, turn.flow
    write = thread.read_back.write if thread.read_back else None
    visit = write and (write.draft or write.old)
    listed, local = prompt.listed if prompt else (), turn.clinic.local
    return Context(
        now=turn.written_at,
        language=thread.language,
        in_flow=task_in_hand(turn) is not None,
        task=task_in_hand(turn),
        expects=prompt.expects if prompt else None,
        slot=prompt.slot if prompt else None,
        offered=tuple(opening._replace(datetime=local(opening.datetime)) for opening in listed),
        numbered=not turn.channel.speaks,
        options=tuple(button.label for button in options(turn)),
        read_back=visit.opening._replace(datetime=local(visit.datetime)) if visit else None,
        hesitated=bool(thread.read_back and thread.read_back.doubted),
        last_topic=thread.last_topic,
        asked=asked(turn),
        question=_question(turn),
        visits=known_visits(turn),
        to_book=_to_book(turn) if flow else (),
        quoted=turn.event.quote.text if turn.event.quote else "",
    )


def options(turn: Turn) -> tuple[Button, ...]:
    """The buttons that words can choose among by their place. Times and visits are `offered`."""
    prompt, others = turn.thread.prompt, turn.thread.buttons
    if prompt is None or prompt.topic in _ONLY_BUTTONS:
        return tuple(others)
    return (*prompt.buttons, *others) if prompt.buttons and not prompt.listed else ()


def _to_book(turn: Turn) -> tuple[str, ...]:
    bookings = (task.acts for task in turn.thread.agenda if task.acts[0].do == Do.BOOK)
    later = (gist_of(Reading(), acts).patient_name for acts in bookings)
    return tuple(name or "" for name in (*turn.thread.next_patients, *later))


def awaits_an_answer(turn: Turn) -> bool:
    """Whether a question is open that nothing else should come before."""
    prompt = turn.thread.prompt
    return prompt is not None and prompt.topic not in _NEED_NO_ANSWER


def task_in_hand(turn: Turn) -> str | None:
    """The intent of the flow whose question is open."""
    flow, prompt = turn.flow, turn.thread.prompt
    if flow is None or prompt is None or prompt.topic.partition(":")[0] in _OUTSIDE_THE_FLOW:
        return None
    return flow.intent or flow.name


def asked(turn: Turn) -> Asked:
    prompt, read_back = turn.thread.prompt, turn.thread.read_back
    if prompt is None:
        return "start"
    if prompt.topic in _BY_TOPIC:
        return _BY_TOPIC[prompt.topic]
    if read_back and (write := read_back.write) and not write.call:
        if write.draft:
            return "confirm_move" if write.old else "confirm_book"
        return "confirm_cancel"
    if prompt.expects == "opening":
        return "offer_move" if turn.visit else "offer"
    if prompt.slot == "patient_is" or (prompt.expects == "name" and prompt.values):
        return "ask_who"
    return ASKED_BY_KIND.get(prompt.expects, "choice")


def known_visits(turn: Turn) -> tuple[KnownVisit, ...]:
    """Without asking the CRM, so only as the thread last heard of them."""
    thread, local = turn.thread, turn.clinic.local
    ahead = sorted((at, code) for code, at in thread.visits.items() if at > turn.now)
    return tuple(
        KnownVisit(code, local(at), *thread.visit_details.get(code, ())) for at, code in ahead
    )


def _question(turn: Turn) -> str:
    """A reply ends with its question."""
    said = (line.text for line in reversed(turn.thread.history) if line.role == "agent")
    return next(said, "").rpartition("\n\n")[2] if turn.thread.prompt else ""
