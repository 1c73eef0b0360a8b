"""What the clinic's wiki answers, though it sounds medical or asks for an unlisted service."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.core.acts import Act, Do
from bot.core.domain import Passage
from bot.dialogue.catalogue.medicine import is_literal, medicine
from bot.dialogue.engine.answers import EVERYTHING
from bot.dialogue.engine.effects import Search, Steps
from bot.dialogue.engine.turn import Turn

# Well above what an ordinary question needs. "May I take warfarin before a blood test?" comes
# near a passage about fasting, and must still be refused.
CLEARLY_ANSWERS = 0.8
_QUESTIONS = (Do.ASK_MEDICAL, Do.ASK_OTHER)
_REMARKS = (Do.ASIDE, Do.ASK_OTHER)


def as_questions(acts: Sequence[Act]) -> Steps[list[Act]]:
    """The acts, with each such question turned into an ordinary one for the wiki."""
    settled = []
    for act in acts:
        medical = act.do == Do.ASK_MEDICAL and act.words
        passages: list[Passage] = (yield Search(act.words, EVERYTHING)) if medical else []
        answered = passages and passages[0].score >= CLEARLY_ANSWERS
        settled.append(replace(act, do=Do.ASK_OTHER) if answered else act)
    return settled


def _with_their_remarks(turn: Turn, acts: Sequence[Act]) -> Steps[list[Act]]:
    """In "he is in a wheelchair, is that a problem?" the remark is what the wiki is asked."""
    joined = list(acts)
    for remark, question in pairwise(acts):
        bare = question.do in _QUESTIONS and not question.has_details and "?" in question.words
        if not (bare and remark.do in _REMARKS) or "?" in remark.words:
            continue
        said = turn.script.catalogue.vocabulary.concepts(f"{remark.words} {question.words}")
        if not all(map(is_literal, medicine().wanted(said))):
            continue
        own: list[Passage] = yield Search(question.words, EVERYTHING)
        passages: list[Passage] = yield Search(remark.words, EVERYTHING)
        if (
            passages
            and passages[0].answers
            and not (own and own[0].answers)
            and _is_bare(turn, question)
        ):
            joined = [act for act in joined if act is not question]
            joined = [replace(a, do=Do.ASK_OTHER, sure=True) if a is remark else a for a in joined]
    return joined


def _is_bare(turn: Turn, question: Act) -> bool:
    """Whether it has at most one word of its own, and so is about what came before."""
    return len(medicine().wanted(turn.script.catalogue.vocabulary.concepts(question.words))) <= 1


def unlisted_as_questions(turn: Turn, acts: Sequence[Act]) -> Steps[list[Act]]:
    """The acts, with each request or remark that only the wiki speaks of turned into a question."""
    settled = []
    for act in (yield from _with_their_remarks(turn, acts)):
        if words := (yield from _about_every_branch(turn, act)):
            settled.append(replace(act, words=words))
            continue
        if (yield from _asks_again(turn, act)):
            settled.append(replace(act, do=Do.ASK_OTHER, sure=True))
            continue
        unlisted = yield from _is_only_in_the_wiki(turn, act)
        settled.append(
            replace(act, do=Do.ASK_SERVICES, words=act.services[0].words) if unlisted else act
        )
    return settled


def _asks_again(turn: Turn, act: Act) -> Steps[bool]:
    """After an answer from the wiki, "I meant parking for a car" is a question too."""
    if act.do != Do.ASIDE or act.sure or turn.thread.last_topic != "wiki":
        return False
    passages: list[Passage] = yield Search(act.words, EVERYTHING)
    last = next((said.text for said in reversed(turn.thread.history) if said.role == "agent"), "")
    return bool(passages and passages[0].answers and passages[0].text not in last)


def _about_every_branch(turn: Turn, act: Act) -> Steps[str]:
    """The question less its branch, if the wiki answers only that. A page may name no branch."""
    if act.do != Do.ASK_OTHER or not act.branch:
        return ""
    words, name = turn.script.catalogue.less_the_branch(act.words)
    for query, meant in ((act.words, ""), (words, words)) if name else ():
        passages: list[Passage] = yield Search(query, EVERYTHING)
        if passages and passages[0].answers:
            return meant
    return ""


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
