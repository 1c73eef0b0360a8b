"""A question that sounds medical, but that the clinic has answered itself in its wiki."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.acts import Act, Do
from bot.core.domain import Passage
from bot.dialogue.engine.answers import EVERYTHING
from bot.dialogue.engine.effects import Search, Steps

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
