"""Lets a request have the details that its message gives in other clauses.

In "how much is a mole check, and can I come on Friday?" the question names the service. Only
what the request itself lacks is borrowed.
"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from bot.core.acts import Act, Do, Person
from bot.core.meaning import Context, When
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import searchable

_NAME_THE_SERVICE = (Do.ASK_PRICE, Do.ASK_DURATION, Do.ASK_SERVICES, Do.ASIDE)
_NAME_THE_TIME = (Do.ASK_HOURS, Do.ASIDE)  # Where the reader has marked one in them.
_ASK_FOR_IT = (Do.BOOK, Do.MOVE, Do.PREFER, Do.GIVE, Do.CORRECT)
_MIDNIGHT = dt.time(23, 59)
_MINORS = ("child", "offspring")


def share(acts: Sequence[Act], context: Context, language: Language) -> None:
    _start_after_that(acts, context, language)
    _take_as_a_booking(acts, context)
    _tell_the_writer_from_the_child(acts)
    requests = [act for act in acts if act.do in (Do.BOOK, Do.MOVE)]
    if not requests or context.in_flow:
        return
    request, stated = requests[-1], [act for act in acts if act.do in _ASK_FOR_IT]
    if not any(act.wanted or act.unwanted or act.shift for act in stated):
        for act in (act for act in acts if act.do in _NAME_THE_TIME and act.marks):
            request.wanted += act.wanted
            request.unwanted += act.unwanted
    if request.do == Do.BOOK:
        _lend_to_a_booking(request, stated, acts)


def _lend_to_a_booking(booking: Act, stated: Sequence[Act], acts: Sequence[Act]) -> None:
    if not any(act.services or act.a_doctor or act.complaint for act in stated):
        named = [one for act in acts if act.do in _NAME_THE_SERVICE for one in act.services]
        booking.services = tuple(named) if len(named) == 1 and named[0].codes else ()
    if not any(act.doctors or act.not_doctors for act in stated):
        named = [one for act in acts if act.do == Do.ASK_HOURS for one in act.doctors]
        booking.doctors = tuple(one for one in named if one.codes)
    if not any(person.name for act in stated for person in act.people):
        told = [person for act in acts if act.do == Do.ASIDE for person in act.people]
        others = any(p.who not in (None, "self") for act in stated for p in act.people)
        if others and len(names := [person for person in told if person.name]) == 1:
            first, *rest = booking.people or (Person(),)
            age = first.age if names[0].age is None else names[0].age
            booking.people = (replace(first, name=names[0].name, age=age), *rest)


def _start_after_that(acts: Sequence[Act], context: Context, language: Language) -> None:
    """ "I finish at 3 on Friday. Anything after that?" """
    after_that = phrases(language.words.after_that)
    for at, act in enumerate(acts):
        asks = act.do in _ASK_FOR_IT and len(act.people) < 2 and not act.old
        if asks and after_that.occur_in(searchable(act.words, language)):
            told = [*(one for one in acts[:at][-1:] if one.do in (Do.ASIDE, Do.PREFER)), act]
            words = " ".join(one.words for one in told)
            times = language.grammar.times(words, context.now, (), "old", bare=False).old
            ends = [end for when in times if (end := when.time_to or when.time)]
            days = [when for when in times if when.has_days]
            if len(ends) == 1 and len(days) <= 1:
                for one in told:
                    one.wanted = one.unwanted = ()
                day = days[0].next_such(context.now.date()) if days else When()
                act.wanted = (day.model_copy(update={"time": ends[0], "time_to": _MIDNIGHT}),)


def _take_as_a_booking(acts: Sequence[Act], context: Context) -> None:
    """ "Could I have Monday at ten?" moves nothing for someone who has no visit."""
    for act in acts if not (context.visits or context.in_flow) else ():
        if act.do == Do.MOVE and not act.sure and act.wanted and not (act.old or act.shift):
            act.do = Do.BOOK


def _tell_the_writer_from_the_child(acts: Sequence[Act]) -> None:
    """In "It's Kerry Doyle. My daughter Maisie is 4" the first name is the writer's."""
    named = [act for act in acts if any(person.name for person in act.people)]
    if len(named) != 2 or any(act.writer for act in acts):
        return
    for own, childs in (named, named[::-1]):
        bare = own.do != Do.BOOK and own.people == (Person(name=own.people[0].name),)
        if bare and any(person.who in _MINORS and person.name for person in childs.people):
            own.writer, own.people = own.people[0].name, ()
            return
