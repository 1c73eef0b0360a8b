"""Writes a request: first what never changes, then the step, and last this conversation's data."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale

from bot.core.clinic.values import WEEKDAYS, Week
from bot.core.domain import Json, Passage
from bot.core.flows.schema import Step
from bot.core.flows.template import PLACEHOLDER, as_text
from bot.core.meaning import Intent, Meaning
from bot.dialogue.engine import formats
from bot.dialogue.engine.saying import fill
from bot.dialogue.engine.scope import shown
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import visible
from bot.dialogue.model.visible import as_data, mask

LONGEST_PASSAGE = 1500
_GIVEN = "[given]"
_HIDDEN_KINDS = {"phone": visible.PHONE, "birth_date": visible.DATE, "complaint": visible.HEALTH}
_HIDDEN_NAMES = {"from_number": visible.PHONE, "visit": _GIVEN}
_ENGINES_OWN = ("time_chosen", "doctor", "branch")
_A_FEW_WORDS = re.compile(r"[^\s<>{}]{0,30}(?: [^\s<>{}]{1,30}){0,3}")
_FROM_THE_CLINIC = re.compile(r"clinic\w*|after_booking|service|preparation|extra_costs|address")


@cache
def built_in(name: str) -> str:
    """`persona` and `router` are what a clinic's own prompts replace. `rules` always applies."""
    return (Path(__file__).parent / "prompts" / f"{name}.md").read_text("utf-8").strip()


def instructions(turn: Turn) -> str:
    config = turn.clinic.model
    sections = {
        "Rules": built_in("rules"),
        "You": expanded(turn, config.prompt or built_in("persona")),
        "Intents": "\n".join(
            [expanded(turn, config.router_prompt or built_in("router")), *_own(turn)]
        ),
        "The clinic": facts(turn),
        "The task in progress": _task(turn),
    }
    return "\n\n".join(f"# {title}\n{text}" for title, text in sections.items())


def content(turn: Turn, said: Meaning, pages: Sequence[Passage], *, decided: bool = False) -> str:
    """With `decided`, the engine has run, and only the words of its reply are wanted."""
    quoted = [
        {"page": p.path, "heading": p.heading, "text": p.text[:LONGEST_PASSAGE]} for p in pages
    ]
    blocks = {
        "pages": quoted,
        "history": visible.history(turn),
        "situation": _situation(turn) | ({} if decided else _already_read(said)),
        "message": mask(turn, said.text),
    }
    return "\n".join(as_data(name, value) for name, value in blocks.items())


def expanded(turn: Turn, text: str) -> str:
    """`{{name}}` in a prompt shows nothing private, and no sentence from outside as our own."""
    values = {}
    for name in PLACEHOLDER.findall(text):
        try:
            value = as_text(shown(turn, {}, name))
        except KeyError:
            continue
        if value and (hidden := _hidden(turn, name)):
            values[name] = hidden
        elif not _FROM_THE_CLINIC.fullmatch(name) or name in turn.thread.variables:
            value = mask(turn, value)
            values[name] = value if _A_FEW_WORDS.fullmatch(value) else as_data("value", value)
    return fill(turn, text, **values)


def _hidden(turn: Turn, name: str) -> str | None:
    flow, root = turn.script.flows.get(turn.thread.flow or ""), name.partition(".")[0]
    kind = flow.kind_of(root) if flow else None
    return _HIDDEN_NAMES.get(root) or _HIDDEN_KINDS.get(kind or root)


def _own(turn: Turn) -> Iterator[str]:
    for flow in turn.script.flows.values():
        if flow.intent and flow.intent not in set(Intent):
            like = "".join(f' Like "{example}".' for example in flow.examples[:2])
            yield f"- {flow.intent}: {flow.description}{like}"


def facts(turn: Turn) -> str:
    """The config's public part, in the thread's language."""
    clinic = turn.clinic
    lines = [
        f"{formats.text(turn, clinic.name)}. Phone {clinic.phone}.",
        f"Emergency number {clinic.emergency_number}. Open {_week(clinic.hours)}.",
        formats.text(turn, clinic.after_booking),
        "Branches:",
    ]
    for code, branch in clinic.branches.items():
        about = (formats.text(turn, branch.name), formats.text(turn, branch.address))
        lines.append(_item(code, *about, _week(branch.hours or ())))
    lines.append("Doctors:")
    for code, doctor in clinic.doctors.items():
        about = (formats.doctor_name(turn, code), formats.text(turn, doctor.speciality))
        lines.append(_item(code, *about, _week(doctor.hours or ())))
    lines.append("Services:")
    for code, service in clinic.services.items():
        v = formats.service_values(turn, code)
        given = f"{v['minutes']} minutes, by {', '.join(service.doctors)}"
        lines.append(
            _item(code, v["service"], v["price"], given, v["extra_costs"], v["preparation"])
        )
    return "\n".join(filter(None, lines))


def _item(code: str, *details: str) -> str:
    return f"- {code}: " + "; ".join(filter(None, details))


def _week(week: Week) -> str:
    days = zip(WEEKDAYS, week, strict=False)
    return ", ".join(f"{day} {' '.join(map(str, spans)) or 'closed'}" for day, spans in days)


def reachable(turn: Turn) -> list[str]:
    """What `state_after` may be."""
    step, here = turn.step, turn.thread.current_step
    return list(dict.fromkeys([here, *step.targets])) if step and here else []


def _task(turn: Turn) -> str:
    flow = turn.flow
    if flow is None or turn.step is None:
        return "None."
    here, *onward = reachable(turn)
    lines = [f"{flow.intent or flow.name}: {flow.description}", f"The current step is {here}."]
    lines += _step(turn, turn.step)
    for way in turn.step.next:
        if way.if_:
            lines.append(f"Set state_after to {way.to} only if: {expanded(turn, way.if_)}")
    for name in onward:
        if name in flow.steps:
            lines += [f"A step that may follow is {name}.", *_step(turn, flow.steps[name])]
    return "\n".join(lines)


def _step(turn: Turn, step: Step) -> list[str]:
    about = {
        "Goal": expanded(turn, step.goal),
        "Needs, in this order": ", ".join(need.slot for need in step.needs),
        "Instructions": expanded(turn, step.prompt),
    }
    return [f"  {title}: {text}" for title, text in about.items() if text]


def _situation(turn: Turn) -> Json:
    prompt = turn.thread.prompt
    situation: Json = {
        "now": f"{turn.written_at:%A %Y-%m-%d %H:%M}",
        "language": Locale.parse(turn.thread.language, sep="-").english_name,
        "known": _known(turn),
    }
    if prompt and turn.thread.read_back:
        situation["open_question"] = "a yes or no to the visit that was read back"
    elif prompt and (prompt.slot or prompt.expects):
        situation["open_question"] = prompt.slot or prompt.expects
    if choices := listed(turn):
        situation["choices"] = {str(n): label for n, label in enumerate(choices, 1)}
    return situation


def listed(turn: Turn) -> list[str]:
    """What the patient may choose from by a number, if no slot's own values cover it."""
    prompt = turn.thread.prompt
    if prompt is None or prompt.topic not in ("", "change"):
        return []
    if prompt.listed:
        values = (formats.opening_values(turn, opening) for opening in prompt.listed)
        return [f"{v['day']}, {v['time']}, {v['doctor']}" for v in values]
    if prompt.topic or prompt.slot == "patient_name":
        return [button.label for button in prompt.buttons]
    return []


def _known(turn: Turn) -> Json:
    """Administrative fields only. Of the rest, the model learns that they have been given."""
    flow, known = turn.flow, dict[str, Any]()
    for name, value in turn.slots.items() if flow else ():
        if flow and (flow.kind_of(name) or name in _ENGINES_OWN):
            private = name in flow.slots or _hidden(turn, name)
            known[name] = _GIVEN if private and value is not None else value
            if flow.kind_of(name) == "name" and not private:
                known[name] = mask(turn, as_text(value))
    return known


def _already_read(said: Meaning) -> Json:
    """So that the reply does not ask for what the software has found, or has masked."""
    found = {
        "patient_name": said.patient_name,
        "service": said.service,
        "doctor_preference": said.doctor,
        "wish": said.when and said.when.public(),
        "phone": said.phone and _GIVEN,
        "birth_date": said.birth_date and _GIVEN,
    }
    found = {name: value for name, value in found.items() if value}
    return {"already_read_in_the_message": found} if found else {}
