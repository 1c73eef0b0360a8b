"""Which part of the engine's reply a model may word, and putting its words there."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.core.domain import Passage
from bot.core.flows.template import as_text
from bot.dialogue.engine import formats
from bot.dialogue.engine.turn import Part, Turn
from bot.dialogue.model import prompt
from bot.dialogue.model.facts import facts, services_shown
from bot.dialogue.model.vetting import Sources, fault, tidy

WIKI = "wiki"
_CHAT = {"how_can_i_help", "off_topic", "unclear", "welcome", "goodbye", "all_right"}
_LEAD_INS = {"welcome_back", "consent_given"}
_DATA = re.compile(r"<data .*?</data>")


def open_parts(turn: Turn) -> list[Part]:
    """An answer from the wiki; or else small talk or a step's question, if that is all there is.

    What answers a complaint is never open, so that no model gets to comment on one.
    """
    if turn.reading.about_health:
        return []
    if answers := [part for part in turn.parts if part.key == WIKI and not part.fixed]:
        return answers if len(answers) == 1 else []
    parts = [part for part in turn.parts if part.key not in _LEAD_INS]
    if not parts or any(part.fixed for part in parts):
        return []
    if turn.flow and turn.thread.prompt and turn.thread.prompt.slot:
        return parts if all(part.key == "not_understood" for part in parts[:-1]) else []
    return parts if all(part.key in _CHAT for part in parts) else []


def put_in_place(
    turn: Turn,
    parts: Sequence[Part],
    reply: str,
    pages: Sequence[Passage],
    folders: Mapping[str, Path],
) -> str | None:
    """Replaces the parts by the reply, or gives the reason not to."""
    reply, key = tidy(reply), parts[-1].key
    if key != WIKI and turn.flow and "?" not in reply:
        return "it does not ask the step's question"
    if key == WIKI and len(turn.parts) > 1 and "?" in reply:
        return "it asks a question beside the step's"  # A yes could be meant for either.
    if why := fault(reply, _sources(turn, parts, pages, folders)):
        return why
    place = turn.parts.index(parts[0])
    turn.parts[place : place + len(parts)] = [Part(key, reply, False)]
    return None


def _sources(
    turn: Turn, parts: Sequence[Part], pages: Sequence[Passage], folders: Mapping[str, Path]
) -> Sources:
    clinic, slots = turn.clinic, turn.slots if turn.flow else {}
    authored = (clinic.model.prompt, turn.step.prompt if turn.step else "")
    names = (slots.get("patient_name"), slots.get("guardian_name"), turn.gist.patient_name)
    return Sources(
        folders=folders,
        language=turn.thread.language,
        config=facts(turn),
        passages=[*(f"{page.heading}\n{page.text}" for page in pages), *(p.text for p in parts)],
        prompts=[_DATA.sub("", prompt.expanded(turn, text)) for text in authored],
        prices=[
            (
                [*s.name.values(), *s.aliases],
                formats.price(turn, code),
                code == slots.get("service"),
            )
            for code in services_shown(turn)
            for s in [clinic.services[code]]
        ],
        doctors=[name for d in clinic.doctors.values() for name in (*d.name.values(), *d.aliases)],
        replies=turn.replies,
        people=[as_text(name) for name in (*names, turn.thread.guardian_name)],
    )
