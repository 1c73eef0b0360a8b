"""Hears a message that has the name of one of the clinic's branches, doctors or services in it.

The reader has never met these names, and takes "does Millbrook have parking?" to be about something
else. So the question is read again without the branch, or with a title before the doctor.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.acts import Act, Clause, Do, Mark, Named, Role
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.understanding.languages import Language

_NOT_UNDERSTOOD = (Do.OFF_TOPIC, Do.NOISE)
_QUESTIONS = (
    Do.ASK_PRICE, Do.ASK_FEE, Do.ASK_ADDRESS, Do.ASK_HOURS, Do.ASK_PHONE, Do.ASK_DOCTORS,
    Do.ASK_SERVICES, Do.ASK_OTHER,
)  # fmt: skip


def in_one_clause(clauses: Sequence[Clause], catalogue: Catalogue) -> list[Clause]:
    """Joins clauses that were cut at the comma in a service's own name."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and (name := _name_across(joined[-1], clause, catalogue)):
            first = joined.pop()
            marks = (*first.marks[:-1], Mark(Role.SERVICE, name), *clause.marks[1:])
            clause = replace(first, words=f"{first.words} {clause.words}", marks=marks)
        joined.append(clause)
    return joined


def _name_across(first: Clause, second: Clause, catalogue: Catalogue) -> str | None:
    marks = first.marks[-1:] + second.marks[:1]
    if [mark.role for mark in marks] != [Role.SERVICE] * 2:
        return None
    head, (lead, tail, _) = f"{marks[0].words},", second.words.partition(marks[1].words)
    name = f"{head} {lead}{tail}"
    return name if first.words.endswith(head) and catalogue.is_a_name(name) else None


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
