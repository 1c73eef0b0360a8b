"""What the clinic's wiki answers, though it sounds medical or asks for an unlisted service."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.acts import Act, Do
from bot.core.domain import Passage
from bot.dialogue.engine.answers import EVERYTHING
from bot.dialogue.engine.effects import Search, Steps
from bot.dialogue.engine.turn import Turn

# Well above what an ordinary question needs. "May I take warfarin before a blood test?" comes
# near a passage about fasting, and must still be refused.
CLEARLY_ANSWERS = 0.8


def as_questions(acts: Sequence[Act]) -> Steps[list[Act]]:
    """The acts, with each such question turned into an ordinary one for the wiki."""
    settled = []
    for act in acts:
        medical = act.do == Do.ASK_MEDICAL and act.words
        passages: list[Passage] = (yield Search(act.words, EVERYTHING)) if medical else []
        answered = passages and passages[0].score >= CLEARLY_ANSWERS
        settled.append(replace(act, do=Do.ASK_OTHER) if answered else act)
    return settled


def unlisted_as_questions(turn: Turn, acts: Sequence[Act]) -> Steps[list[Act]]:
    """The acts, with each request for what only the wiki speaks of turned into a question."""
    settled = []
    for act in acts:
        unlisted = yield from _is_only_in_the_wiki(turn, act)
        settled.append(
            replace(act, do=Do.ASK_SERVICES, words=act.services[0].words) if unlisted else act
        )
    return settled


def _is_only_in_the_wiki(turn: Turn, act: Act) -> Steps[bool]:
    """Whether it asks to book what the list of services lacks, and a page speaks of."""
    catalogue = turn.script.catalogue
    if (
        act.do != Do.BOOK
        or len(act.services) != 1
        or act.services[0].codes
        or "service" in turn.slots
    ):
        return False
    words = act.services[0].words
    match = catalogue.find(words)
    if match.generic or (match.near and not match.lacking):
        return False
    passages: list[Passage] = yield Search(words, EVERYTHING)
    return bool(passages and passages[0].answers) and catalogue.speaks_of(passages[0].text, words)
