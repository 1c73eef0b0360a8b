"""Lets a request have the details that its message gives in other clauses.

In "how much is a mole check, and can I come on Friday?" the question names the service. Only
what the request itself lacks is borrowed.
"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.core.acts import FOR_STAFF, Act, Do, Person, Role, Shift
from bot.core.meaning import Context, Intent, When
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import searchable
from bot.dialogue.understanding.when.days import OPEN_END

_NAME_THE_SERVICE = (Do.ASK_PRICE, Do.ASK_DURATION, Do.ASK_SERVICES, Do.ASIDE)
_NAME_THE_TIME = (Do.ASK_HOURS, Do.ASIDE)  # Where the reader has marked one in them.
_ASK_FOR_IT = (Do.BOOK, Do.MOVE, Do.PREFER, Do.GIVE, Do.CORRECT)
_GIVE_REASONS = (Do.PREFER, Do.NO, Do.ABSENT, Do.OTHER_TIMES, Do.MOVE, Do.GIVE, Do.CORRECT)
_ABOUT_A_TIME = ("offer", "offer_move", "confirm_book", "confirm_move")
_MIDNIGHT = dt.time(23, 59)
_MINORS = ("child", "offspring")


def share(acts: Sequence[Act], context: Context, language: Language) -> None:
    _set_reasons_aside(acts, context, language)
    _set_other_errands_aside(acts, context, language)
    _take_one_day_for_another(acts, context, language)
    _ask_for_what_is_not_offered(acts, context, language)
    _start_after_that(acts, context, language)
    _take_as_a_booking(acts, context)
    _keep_the_time(acts, context, language)
    _keep_the_day(acts)
    _stay_on_the_visits_day(acts, language)
    _stay_on_the_day_in_hand(acts, context, language)
    _shift_an_offered_time(acts, context)
    _allow_another_doctor(acts, language)
    _take_one_doctor_for_another(acts, language)
    _join_a_split_question(acts)
    _tell_the_writer_from_the_child(acts)
    _name_the_pair(acts)
    _give_both_the_time(acts, language)
    requests = [act for act in acts if act.do in (Do.BOOK, Do.MOVE)]
    if not requests or context.in_flow:
        return
    request, stated = requests[-1], [act for act in acts if act.do in _ASK_FOR_IT]
    if not any(act.wanted or act.unwanted or act.shift for act in stated):
        for act in (act for act in acts if act.do in _NAME_THE_TIME and act.marks):
            request.wanted += act.wanted
            request.unwanted += act.unwanted
    else:
        days = [
            when.date for act in stated for when in act.wanted if when.date and not when.date_to
        ]
        ruled_out = (when for act in acts if act.do == Do.ASIDE for when in act.unwanted)
        request.unwanted += tuple(
            when for when in ruled_out if when.has_hours or not any(map(when.admits_day, days))
        )
    if not any(when.has_hours for act in stated for when in (*act.wanted, *act.unwanted)):
        request.unwanted += _too_early(acts, context, language)
    if not any(when.has_days for act in stated for when in (*act.wanted, *act.unwanted)):
        request.unwanted += _days_away(acts, context, language)
    if request.do == Do.BOOK:
        _lend_to_a_booking(request, stated, acts)


def _too_early(acts: Sequence[Act], context: Context, language: Language) -> tuple[When, ...]:
    """ "The bus doesn't get in until ten" rules out the hours before, marked or not."""
    ruled_out = _ruled_out_in_passing(acts, context, language)
    return tuple(when for when in ruled_out if when.time_to and not (when.time or when.has_days))


def _days_away(acts: Sequence[Act], context: Context, language: Language) -> tuple[When, ...]:
    """ "I'm away until the 20th" rules out those days, marked or not."""
    return tuple(when for when in _ruled_out_in_passing(acts, context, language) if when.date_to)


def _ruled_out_in_passing(acts: Sequence[Act], context: Context, language: Language) -> list[When]:
    remarks = (act.words for act in acts if act.do == Do.ASIDE)
    read = (
        language.grammar.times(words, context.now, (), "wanted", bare=False) for words in remarks
    )
    return [when for times in read for when in times.unwanted]


def _set_reasons_aside(acts: Sequence[Act], context: Context, language: Language) -> None:
    """A doubtful request or wish, beside a sure one that it contradicts, only tells why."""
    sure = [act for act in acts if act.sure]
    for_staff = any(act.do in FOR_STAFF for act in sure)
    moving = any(act.do == Do.MOVE for act in sure)
    booking = next((a for a in sure if a.do == Do.BOOK and any(s.codes for s in a.services)), None)
    chosen = any(act.said(Role.WHEN) and any(w.exact for w in act.wanted) for act in sure)
    cancelling = phrases(language.words.vetoes.get("cancelling", ""))
    for act in acts:
        only_a_time = bool(act.marks) and all(mark.role == Role.WHEN for mark in act.marks)
        if for_staff and act.do == Do.BOOK and not act.sure and only_a_time:
            if not any(when.has_days for when in act.wanted):
                act.do, act.wanted = Do.ASIDE, ()  # "Ring me with the results, after five."
        elif for_staff and act.do == Do.CANCEL and not (context.visits or act.has_details):
            if not cancelling.occur_in(searchable(act.words, language)):
                act.do = Do.ASIDE  # "No appointment needed."
        elif moving and act.do == Do.BOOK and not (act.sure or act.services or act.people):
            act.do = Do.PREFER  # "A day later, and with the same doctor."
        elif act.do != Do.PREFER:
            continue
        elif booking and act.services and not any(one.codes for one in act.services):
            days = [w for w in act.wanted if w.date]  # "I have the dentist on Friday at nine."
            if len(days) == len(booking.wanted) == 1 and not booking.wanted[0].has_days:
                booking.wanted = (booking.wanted[0].model_copy(update={"date": days[0].date}),)
            act.do, act.services, act.wanted = Do.ASIDE, (), ()
        elif chosen and context.offered and act.wanted and not (act.marks or act.sure):
            act.do, act.wanted = Do.ASIDE, ()  # "Half one, he won't be up for eleven."


def _set_other_errands_aside(acts: Sequence[Act], context: Context, language: Language) -> None:
    """ "I've got the dentist on Monday. Tuesday?" rules Monday out, and asks for no dentist."""
    for act in acts if context.in_flow and context.expects != "service" else ():
        if not act.services or any(one.codes for one in act.services):
            continue
        if act.do == Do.BOOK and not act.sure and language.grammar.objects(act.words):
            act.do = Do.ASIDE  # "I don't want a dentist."
        if act.do not in _GIVE_REASONS:
            continue
        others = [other for other in acts if other is not act and other.do in _ASK_FOR_IT]
        if act.wanted and any(other.wanted for other in others):
            act.wanted = ()
        elif not (act.unwanted or act.old):
            continue
        act.services = ()


def _take_one_day_for_another(acts: Sequence[Act], context: Context, language: Language) -> None:
    """With no visit to move, "Tuesday instead of Monday" is said of the booking in hand."""
    for act in acts if context.task == Intent.NEW_BOOKING and not context.visits else ():
        if act.do == Do.MOVE and act.old and "INSTEAD" in language.grammar.roles(act.words):
            times = language.grammar.times(act.words, context.now, (), "wanted", bare=False)
            if times.wanted:
                act.do, act.wanted, act.old = Do.PREFER, times.wanted, ()


def _ask_for_what_is_not_offered(acts: Sequence[Act], context: Context, language: Language) -> None:
    """ "Is 2pm not free?" asks for 2pm."""
    shown = [context.read_back] if context.read_back else context.offered
    if not shown or context.asked not in _ABOUT_A_TIME or any(act.wanted for act in acts):
        return
    for act in acts:
        offered = any(when.admits(one.datetime) for when in act.unwanted for one in shown)
        lacking = act.unwanted and not offered
        if lacking and language.grammar.asks_whether_taken(act.words, context.now):
            days = (when.next_such(context.now.date()) for when in act.unwanted)
            act.do, act.wanted, act.unwanted = Do.PREFER, tuple(days), ()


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
            others = any(p.who not in (None, "self") for one in told for p in one.people)
            if others and act.said(Role.NEXT_TO):
                continue  # "Me at nine, and him right after that."
            words = " ".join(one.words for one in told)
            times = language.grammar.times(words, context.now, (), "old", bare=False).old
            ends = [end for when in times if (end := when.time_to or when.time)]
            days = [when for when in times if when.has_days]
            if len(ends) == 1 and len(days) <= 1:
                for one in told:
                    one.wanted = one.unwanted = ()
                day = days[0].next_such(context.now.date()) if days else When()
                act.wanted = (day.model_copy(update={"time": ends[0], "time_to": _MIDNIGHT}),)
            elif not ends and len(days) == 1 and (last := _last_day_away(days[0], told)):
                for one in told:
                    one.wanted = one.unwanted = ()
                first = last + dt.timedelta(days=1)
                act.wanted = (When(date=first, date_to=first + OPEN_END),)


def _last_day_away(days: When, told: Sequence[Act]) -> dt.date | None:
    """After a single day that is not ruled out, "after that" may mean later on that day."""
    return days.date_to or (days.date if any(act.unwanted for act in told) else None)


def _keep_the_time(acts: Sequence[Act], context: Context, language: Language) -> None:
    """In "Dr Lee instead, and keep the time" it is the time that stays, however it was marked."""
    adds_none = not any(act.wanted or act.services or act.people for act in acts)
    kinds = (
        (Do.MOVE, Do.BOOK) if context.visits and adds_none and not context.in_flow else (Do.MOVE,)
    )
    move = next((act for act in acts if act.do in kinds), None)
    other_doctor = any(act.doctors or act.said(Role.OTHER_DOCTOR) for act in acts)
    timed = any(when.has_hours for act in acts for when in act.wanted)
    if move is None or move.shift or timed or not other_doctor:
        return
    same_time = phrases(language.words.same_time)
    for act in (act for act in acts if act.do in (*_ASK_FOR_IT, Do.KEEP, Do.ASIDE)):
        if same_time.occur_in(searchable(act.words, language)):
            move.do, move.shift = Do.MOVE, act.shift or Shift(same_time=True)
            act.marks = tuple(mark for mark in act.marks if mark.role != Role.SAME_DOCTOR)
            if act.do == Do.KEEP:
                act.do, move.old = Do.ASIDE, move.old or act.old


def _keep_the_day(acts: Sequence[Act]) -> None:
    """ "I'm busy tomorrow morning, could it be after 3?" is still about tomorrow."""
    wishes = [(act, when) for act in acts if act.do in _ASK_FOR_IT for when in act.wanted]
    given_up = [when for act in acts for when in (*act.old, *act.unwanted)]
    if len(wishes) != 1 or len(given_up) != 1 or any(act.shift for act in acts):
        return
    (act, hours), part = wishes[0], given_up[0]
    if not (hours.has_hours and part.has_days and part.time_to) or hours.has_days or part.date_to:
        return
    if part.date:
        act.wanted = (hours.model_copy(update={"date": part.date}),)
    elif act.do == Do.MOVE and any(one.old for one in acts):
        act.shift = Shift(same_day=True)


def _stay_on_the_visits_day(acts: Sequence[Act], language: Language) -> None:
    """ "Move Friday's to the afternoon" asks for Friday afternoon, unless that day is amiss."""
    moves = [act for act in acts if act.do == Do.MOVE and act.wanted]
    named = [act for act in acts if act.old]
    if len(moves) != 1 or len(named) != 1 or named[0].do not in (Do.MOVE, Do.CANCEL):
        return
    if any(a.shift or a.unwanted or a.do in (Do.ABSENT, Do.ASIDE) for a in acts):
        return
    wishes = [when for act in acts for when in act.wanted]
    if any(when.has_days or not when.time_to for when in wishes):
        return
    words = searchable(" ".join(act.words for act in acts), language)
    amiss = language.grammar.objects(named[0].words)
    if not (amiss or phrases(language.words.other).occur_in(words)):
        moves[0].shift = Shift(same_day=True)


def _stay_on_the_day_in_hand(acts: Sequence[Act], context: Context, language: Language) -> None:
    """At a booking's read-back: "I wanted Dr Lee. Is she free that day?", or "… same time?" """
    wish = next((act for act in acts if act.do in (Do.PREFER, Do.CORRECT) and act.doctors), None)
    if not (wish and context.read_back) or context.asked != "confirm_book":
        return
    said = searchable(" ".join(act.words for act in acts if act.do in _ASK_FOR_IT), language)
    timed = any(act.unwanted or any(when.has_days for when in act.wanted) for act in acts)
    same_time = phrases(language.words.same_time).occur_in(said)
    if (same_time or phrases(language.words.same_day).occur_in(said)) and not timed:
        moment = context.read_back.datetime
        day: dict[str, object] = {"date": moment.date()}
        day |= {"time": moment.time()} if same_time and not wish.wanted else {}
        wish.wanted = tuple(when.model_copy(update=day) for when in wish.wanted or (When(),))
        for act in acts:
            act.shift = None


def _shift_an_offered_time(acts: Sequence[Act], context: Context) -> None:
    """ "The Wednesday one is tight, could it be half an hour later?" counts from that time."""
    act = next((act for act in acts if act.shift), None)
    if context.expects != "opening" or not (act and act.shift and act.shift.by):
        return
    if act.shift.by >= dt.timedelta(days=1):
        return
    by = -act.shift.by if act.shift.direction == "earlier" else act.shift.by
    for other in (act, *acts[: acts.index(act)][-1:]):
        named = (*other.wanted, *other.unwanted)
        meant = [o.datetime for o in context.offered if any(w.admits(o.datetime) for w in named)]
        if len(named) == len(meant) == 1:
            other.wanted = other.unwanted = ()
            moment, act.shift = meant[0] + by, None
            act.wanted = (When(date=moment.date(), time=moment.time()),)
            return


def _allow_another_doctor(acts: Sequence[Act], language: Language) -> None:
    """ "Another doctor is fine" turns nobody down."""
    agreement = phrases(language.words.agreement)
    for act in acts:
        if (other := act.said(Role.OTHER_DOCTOR)) and not act.words.endswith("?"):
            rest = searchable(act.words.partition(other)[2].partition(",")[0], language)
            denied = phrases(language.red_flags.denied_by).occur_in(rest)
            if agreement.occur_in(rest) and not denied:
                act.marks = tuple(
                    mark._replace(role=Role.ANY_DOCTOR) if mark.words == other else mark
                    for mark in act.marks
                )


def _take_one_doctor_for_another(acts: Sequence[Act], language: Language) -> None:
    """ "Dr Patel rather than Dr Lee" turns down only the second."""
    for act in (act for act in acts if len(act.not_doctors) == 2 and not act.doctors):
        first, second = act.not_doctors
        between = act.words.partition(first.words)[2].partition(second.words)[0]
        if "INSTEAD" in language.grammar.roles(between):
            act.doctors, act.not_doctors = (first,), (second,)


def _join_a_split_question(acts: Sequence[Act]) -> None:
    """ "She will look at the mole | at this check-up, will she?" asks nothing of check-ups."""
    for first, rest in pairwise(acts):
        runs_on = first.words[-1:].isalnum() and first.do == Do.CORRECT and first.services
        if runs_on and rest.do == Do.ASK_OTHER and not rest.sure:
            rest.do = Do.ASIDE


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


def _name_the_pair(acts: Sequence[Act]) -> None:
    """ "For me and my husband. I'm Sue and he's Dan" gives each their own name."""
    booking = next((act for act in acts if act.do == Do.BOOK and len(act.people) == 2), None)
    if not booking or [p.who for p in booking.people if not p.name].count("self") != 1:
        return
    for act in (act for act in acts if act.do == Do.GIVE and act.writer):
        others = [person.name for person in act.people if person.name]
        if len(others) == 1 and not any(person.name for person in booking.people):
            booking.people = tuple(
                replace(person, name=act.writer if person.who == "self" else others[0])
                for person in booking.people
            )
            if len(act.people) == 1 and act.people[0].age is None:
                act.people = ()


def _give_both_the_time(acts: Sequence[Act], language: Language) -> None:
    """ "Both tomorrow afternoon" is said of each booking before it."""
    both = phrases(language.words.both)
    for at, act in enumerate(acts):
        bookings = [one for one in acts[:at] if one.do == Do.BOOK and not one.wanted]
        if act.do == Do.PREFER and both.occur_in(searchable(act.words, language)):
            for booking in bookings[:-1]:  # The last one is given it anyway.
                booking.wanted = act.wanted
