"""Finds the first answer that a flow still lacks, and asks for it."""

from collections.abc import Iterator

from bot.core.clinic.values import ANY_LANGUAGE
from bot.core.flows.schema import Flow, Need, Step
from bot.dialogue.engine import family, formats, service_menu
from bot.dialogue.engine.listening import SOMEONE_ELSE
from bot.dialogue.engine.rules import depends_on_age
from bot.dialogue.engine.saying import (
    Choice,
    open_prompt,
    say,
    say_authored,
    speaks,
    words,
    yes_or_no,
)
from bot.dialogue.engine.scope import holds
from bot.dialogue.engine.slots import put
from bot.dialogue.engine.turn import Turn

MAX_CHOICES = 9


def missing(turn: Turn, flow: Flow, step: Step) -> Need | None:
    slots = turn.slots
    if slots.get("service_in_doubt") or "service_choice" in slots:
        return _need("service")
    for need in _needs(turn, flow, step):
        if need.slot not in slots and not holds(turn, need.unless):
            return _need("service") if _waits_for_the_service(turn, flow, need) else need
    if step.do == "confirm_booking":
        required = turn.clinic.booking.require
        if turn.channel.speaks and turn.thread.direction != "web":
            required += ("phone",)  # Nothing else leads back to a caller.
        if "full_name" in required and len(slots["patient_name"].split()) < 2:
            return Need(slot="patient_name", ask={ANY_LANGUAGE: "ask_full_name"})
        return next((_need(s) for s in required if s != "full_name" and not slots.get(s)), None)
    return None


def _waits_for_the_service(turn: Turn, flow: Flow, need: Need) -> bool:
    """These questions name the service, and the clinic has no default for a guard to set."""
    unknown = "service" in flow.listens and "service" not in turn.slots
    about_it = need.slot in ("complaint", "doctor_preference")
    return unknown and about_it and turn.script.catalogue.default is None


def _needs(turn: Turn, flow: Flow, step: Step) -> Iterator[Need]:
    """Earlier steps' answers that a correction undid, the guards', the step's, its action's."""
    thread = turn.thread
    if thread.current_step in flow.side_steps and step.do in (None, "handoff"):
        yield from step.needs  # A detour waits for none of the questions that it interrupts.
        return
    passed = (*thread.trail, thread.current_step)
    booking = step.do == "offer" and not turn.slots.get("visit")
    if booking and family.must_ask_who(turn) and not turn.slots.get("someone_new"):
        yield _need("patient_name")
    for name in thread.trail:
        if earlier := flow.steps.get(name):
            yield from (need for need in earlier.needs if not need.unless)
    for guard in flow.guards:
        if guard.needs and (guard.before or flow.first_step) in passed and holds(turn, guard.when):
            yield from guard.needs
    yield from step.needs
    if booking or step.do == "confirm_booking":
        yield _need("service")
        if depends_on_age(turn.clinic, turn.slots["service"]):
            yield _need("age")
    if booking and len(_branches(turn)) > 1 and not turn.slots.get("doctor_preference"):
        yield _need("branch_preference")
    if step.do == "confirm_booking":
        yield _need("patient_name")


def _need(slot: str) -> Need:
    return Need.model_construct(slot=slot, ask={}, unless=None, optional=False)


def _branches(turn: Turn) -> list[str]:
    """Where the service is given."""
    clinic = turn.clinic
    service = clinic.services.get(turn.slots.get("service") or "")
    if len(clinic.branches) == 1 or not service:
        return list(clinic.branches)
    places = {branch for doctor in service.doctors for branch in clinic.branches_of(doctor)}
    return [code for code in clinic.branches if code in places]


def ask(turn: Turn, flow: Flow, need: Need) -> None:
    slot, kind = need.slot, flow.kind_of(need.slot)
    if slot == "service":
        service_menu.ask(turn, need.ask or {ANY_LANGUAGE: "ask_service"}, _addressed(turn))
        return
    choices = _choices(turn, flow, slot)
    text = need.ask or {ANY_LANGUAGE: "ask_who" if kind == "name" and choices else f"ask_{slot}"}
    listed = formats.listed(turn, [label for value, label in choices if value is not None])
    if "time_chosen" in turn.changed and turn.slots.get("time_chosen"):
        say(turn, "time_noted")
    elif slot == "patient_name" and _follows_another_matter(turn):
        say(turn, "service_noted")
    own = not need.ask and turn.slots.get("patient_is") == "self"
    if slot == "complaint" and own and speaks(turn, "ask_complaint_self"):
        text = {ANY_LANGUAGE: "ask_complaint_self"}
    say_authored(turn, text, fixed=False, choices=listed, addressed=_addressed(turn))
    open_prompt(turn, choices, expects=kind, slot=slot, optional=need.optional)
    if kind == "phone":
        turn.share_phone = words(turn, "button_share_phone")


def _follows_another_matter(turn: Turn) -> bool:
    """After a message for staff, a bare "what is your name?" would not show that we are booking."""
    passed = any(part.key.startswith("request_passed_") for part in turn.parts)
    named = turn.gist.services and turn.slots.get("service")
    return bool(passed and named) and speaks(turn, "service_noted")


def let_go(turn: Turn) -> None:
    """An optional question is not put again after "for me" and some more words."""
    prompt, said = turn.thread.prompt, turn.answer
    if not (prompt and prompt.slot and prompt.optional and said) or prompt.slot in turn.slots:
        return
    marked = sum(len(mark.words.split()) for act in said.acts for mark in act.marks)
    if "patient_is" in turn.changed and len(said.text.split()) > marked + 1 and not said.questions:
        put(turn, prompt.slot, None)


def _addressed(turn: Turn) -> str:
    """With the comma that follows it. Empty if the writer is not the patient."""
    name = turn.slots.get("patient_name", "")
    return f"{name}, " if name and not family.for_another(turn) else ""


def _choices(turn: Turn, flow: Flow, slot: str) -> list[Choice]:
    clinic, kind = turn.clinic, flow.kind_of(slot)
    choices: list[Choice] = []
    if kind == "yes_no":
        return yes_or_no(turn)
    if slot in flow.slots:
        options = flow.slots[slot].options
        return [(value, formats.text(turn, label)) for value, label in options.items()]
    if slot == "patient_is":
        return [(who, words(turn, f"button_for_{who}")) for who in ("self", "child", "other")]
    if slot == "doctor_preference":
        service = clinic.services.get(turn.slots.get("service") or "")
        doctors = service.doctors if service else clinic.doctors
        choices = [(code, formats.doctor_name(turn, code)) for code in doctors]
        return [*choices[:MAX_CHOICES], (None, words(turn, "button_any_doctor"))]
    if slot == "branch_preference":
        choices = [(b, formats.text(turn, clinic.branches[b].name)) for b in _branches(turn)]
        return [*choices[:MAX_CHOICES], (None, words(turn, "button_any_branch"))]
    if slot == "patient_name" and family.must_ask_who(turn) and not turn.slots.get("someone_new"):
        choices = [(member.name, member.name) for member in family.candidates(turn)]
        if "patient_is" not in turn.slots and family.writer(turn) not in dict(choices):
            choices.append((True, words(turn, "button_for_self")))
        return [*choices, (SOMEONE_ELSE, words(turn, "button_someone_else"))]
    return choices[:MAX_CHOICES]
