"""Hears a question that has the name of one of the clinic's branches or doctors in it.

The reader has never met these names, and takes "does Millbrook have parking?" to be about something
else. So the question is read again without the branch, or with a title before the doctor.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.acts import Act, Do, Named
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.understanding.languages import Language

_NOT_UNDERSTOOD = (Do.OFF_TOPIC, Do.NOISE)
_QUESTIONS = (
    Do.ASK_PRICE, Do.ASK_FEE, Do.ASK_ADDRESS, Do.ASK_HOURS, Do.ASK_PHONE, Do.ASK_DOCTORS,
    Do.ASK_SERVICES, Do.ASK_OTHER,
)  # fmt: skip


def mend(
    acts: Sequence[Act], catalogue: Catalogue, language: Language, read: Callable[[str], list[Act]]
) -> list[Act]:
    return [
        _again(act, catalogue, language, read) if act.do in _NOT_UNDERSTOOD else act for act in acts
    ]


def _again(
    act: Act, catalogue: Catalogue, language: Language, read: Callable[[str], list[Act]]
) -> Act:
    words, branch = catalogue.less_the_branch(act.words)
    wordings = [words]
    if own := catalogue.languages.get(language.code):
        if (start := catalogue.bare_doctor(words)) is not None:
            wordings = [f"{words[:start]}{one} {words[start:]}" for one in own.rules.titles[:1]]
        elif branch:  # "When does Millbrook close?" cannot do without it.
            wordings += [act.words.replace(branch, one) for one in own.rules.branch[:2]]
    for found in (read(one) for one in wordings if one and one != act.words):
        if len(found) == 1 and _is_a_question(found[0]):
            named = Named(branch, catalogue.branches(branch)) if branch else None
            return replace(found[0], words=act.words, branch=named)
    return act


def _is_a_question(act: Act) -> bool:
    return act.do in _QUESTIONS and (act.sure or act.do != Do.ASK_OTHER)
