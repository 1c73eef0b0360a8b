"""A turn of a real conversation as a case that expects what happened then."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.core.acts import Role
from bot.core.domain import Json
from bot.core.meaning import Context
from bot.core.messages import Event
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.runtime.app import App
from bot.storage.threads import Line
from bot.tools.evals.anonymise import Disguise
from bot.tools.evals.conversation import minute
from bot.tools.evals.dataset import tools_of
from bot.tools.evals.patients.voice import read_phrases

HISTORY_KEPT = 20


async def case_from_turn(app: App, thread: Thread, reply_id: str) -> Json | None:
    """None unless that line is the bot's answer to something that the patient said."""
    transcript = await app.threads.transcript(thread.thread_id)
    lines = [line for line in transcript if line.role != "note" and line.text.strip()]
    place = next((n for n, line in enumerate(lines) if line.id == reply_id), 0)
    if not place or (reply := lines[place]).role != "bot":
        return None
    start = place
    while start and lines[start - 1].role == "patient" and _same_turn(lines[start - 1], reply):
        start -= 1
    if start == place:
        return None
    lines = lines[max(0, start - HISTORY_KEPT) : place + 1]
    earlier, asked = lines[: start - place - 1], lines[start - place - 1 : -1]
    hide = await _disguise(app, thread, transcript, lines)
    trace, names = reply.trace or {}, {v: k for k, v in tools_of(app.setup.script).items()}
    called = (names.get(call["name"]) for call in trace.get("tool_calls", ()))
    case = {
        "history": [
            {"role": "user" if line.role == "patient" else "agent", "text": hide(line.text)}
            for line in earlier
        ],
        "question": hide("\n".join(line.text for line in asked)),
        "now": f"{app.clinic.local(reply.at):%FT%R}",
        **_scene(app, lines, hide),
        "references": [hide(reply.text)],
        "intent": trace.get("intent") if trace.get("source") != "tap" else None,
        "expected_tools": list(dict.fromkeys(filter(None, called))),
    }
    return {key: value for key, value in case.items() if value}


def _same_turn(said: Line, reply: Line) -> bool:
    """A turn's lines share their time, but the result of a write comes a moment later."""
    return not said.trace and abs((reply.at - said.at).total_seconds()) < 60


def _scene(app: App, lines: Sequence[Line], hide: Disguise) -> Json:
    """The times that were offered, and the visits that were last found."""
    clinic, free, visits = app.clinic, dict[tuple[str, str], None](), list[Json]()
    for call in (call for line in lines for call in (line.trace or {}).get("tool_calls", ())):
        if call["name"] == "crm.get_slots":
            free |= dict.fromkeys((o["datetime"], o["doctor"]) for o in call["result"])
        elif call["name"] == "crm.find_bookings":
            visits = call["result"]
    return {
        "free": [
            {"datetime": minute(moment), "doctor": doctor}
            for moment, doctor in free
            if doctor in clinic.doctors
        ],
        "bookings": [
            {
                "datetime": minute(visit["datetime"]),
                "doctor": visit["doctor"],
                "service_code": visit["service_code"],
                "patient_name": hide(visit["patient_name"]),
            }
            for visit in visits
            if visit["doctor"] in clinic.doctors and visit["service_code"] in clinic.services
        ],
    }


async def _disguise(
    app: App, thread: Thread, transcript: Sequence[Line], shown: Sequence[Line]
) -> Disguise:
    """Knows every name that the thread, its traces and its visits have, or that is said in it."""
    clinic, now = app.clinic, app.clinic.local(app.clock())
    names = [thread.sender.name, thread.guardian_name, *(member.name for member in thread.family)]
    names += _names_in([thread.slots, thread.variables, *(line.trace for line in transcript)])
    names += (line.author for line in shown)
    visits = await app.diary.find(thread_id=thread.thread_id, phone=thread.linked_phone)
    names += (visit.patient_name for visit in visits)
    for line in shown:
        if line.role == "patient":
            said = app.setup.understander.read(
                line.text, Context(now=now, language=thread.language)
            )
            names += (
                mark.words
                for act in said.acts
                for mark in act.marks
                if mark.role in (Role.NAME, Role.WRITER)
            )
            names += (person.name for act in said.acts for person in act.people if person.name)
    if thread.language not in clinic.languages:
        thread = thread.model_copy(update={"language": clinic.language})
    event = Event(thread_id=thread.thread_id, at=now, kind="text")
    phrases = read_phrases(app.setup.languages[thread.language])
    turn = Turn(app.setup.script, thread, now, event)
    return Disguise(turn, names, (visit.booking_id for visit in visits), phrases)


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _names_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, str) and key.endswith("_name"):
                yield item
            yield from _names_in(item)
