"""Turns a clause's words into values: dates, phones, people and the clinic's own entries.

Whichever reader marked the words, this code decides what they stand for.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.core.acts import Act, Clause, Do, Mark, Named, Role, Shift
from bot.core.meaning import Context, When
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.understanding import across_clauses, mending, own_visits, people, picking
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import Placed, searchable
from bot.dialogue.understanding.when.times import Stance, Times

_STANCES: dict[Role, Stance] = {
    Role.WHEN: "wanted", Role.NOT_WHEN: "unwanted", Role.OLD: "old", Role.SHIFT: "wanted",
}  # fmt: skip
# What a time is to a clause in which the reader marked none. In any other it is only a story.
_UNMARKED: dict[Do, Stance] = {
    **dict.fromkeys((Do.BOOK, Do.MOVE, Do.PREFER, Do.PICK, Do.YES, Do.NO, Do.GIVE), "wanted"),
    **dict.fromkeys((Do.CORRECT, Do.CONDITION, Do.WAITLIST, Do.ASK_HOURS, Do.ANY), "wanted"),
    **dict.fromkeys((Do.CANCEL, Do.KEEP, Do.TRANSFER, Do.ABSENT, Do.COMING), "old"),
    Do.FLOW: "wanted",
}
_MISTAKEN_FOR = (Do.NOISE, Do.OFF_TOPIC, Do.ASIDE, Do.UNSURE, Do.GREET)  # A bare day or time.
LONGEST_COMPLAINT = 500


class Resolver:
    def __init__(self, catalogue: Catalogue, country: str) -> None:
        self._catalogue, self._country = catalogue, country

    def acts(self, clauses: Sequence[Clause], context: Context, language: Language) -> list[Act]:
        placed = [Placed(clause, language) for clause in clauses]
        acts: list[Act] = []
        for clause in placed:
            acts.append(self._act(clause, context, acts))
        picking.choose(list(zip(placed, acts, strict=True)), context)
        own_visits.rule_out(acts, context, language)
        for act in acts:
            own_visits.place_beside(act, self._catalogue.clinic, context, language)
        own_visits.leave_the_doctor(acts, context, language)
        own_visits.change_the_service(acts, context, language)
        across_clauses.share(acts, context, language)
        mending.mend_acts(acts, self._catalogue, context, language)
        return acts

    def _act(self, placed: Placed, context: Context, earlier: Sequence[Act]) -> Act:
        clause, words = placed.clause, placed.language.words
        act = Act(clause.do, clause.words, sure=clause.sure, flow=clause.flow)
        act.phone = people.phone(placed, self._country)
        mending.mend_marks(placed, self._catalogue, context)
        people.find(placed, act, context)
        self._find_entries(placed, act)
        _find_times(placed, act, context, earlier)
        if which := placed.said(Role.WHICH):
            kinds: tuple[Literal["other", "last", "first"], ...] = ("other", "last", "first")
            text = searchable(which)
            act.which = next((k for k in kinds if phrases(getattr(words, k)).occur_in(text)), None)
        if act.do in (Do.BOOK, Do.GIVE, Do.PREFER) and not (act.services or act.doctors):
            act.a_doctor |= phrases(words.a_doctor).occur_in(placed.text)
        troubles = [clause.words] if act.do == Do.SYMPTOM else placed.all_said(Role.SYMPTOM)
        act.complaint = ", ".join(troubles).strip(" .,!")[:LONGEST_COMPLAINT] or None
        act.marks = placed.marks
        return act

    def _find_entries(self, placed: Placed, act: Act) -> None:
        catalogue = self._catalogue
        services, not_services, doctors, not_doctors = (list[Named]() for _ in range(4))
        for (start, _), mark in placed.places():
            before = placed.clause.words[:start]
            if mark.role in (Role.SERVICE, Role.DOCTOR):
                act.a_doctor |= self._sort(mark, before, services, doctors)
            elif mark.role in (Role.NOT_SERVICE, Role.NOT_DOCTOR):
                self._sort(mark, before, not_services, not_doctors)
            elif mark.role == Role.BRANCH:
                act.branch = _named(mark, catalogue.branches)
        act.services, act.not_services = tuple(services), tuple(not_services)
        act.doctors, act.not_doctors = tuple(doctors), tuple(not_doctors)

    def _sort(self, mark: Mark, before: str, services: list[Named], doctors: list[Named]) -> bool:
        """Adds the mark to one list, or says that it only means "a doctor".

        A reader may take a speciality for a doctor's name, and a rare name for a service.
        """
        catalogue = self._catalogue
        service = _named(mark, catalogue.services)
        doctor = _named(mark, lambda words: catalogue.doctors(words, before))
        of_doctor = mark.role in (Role.DOCTOR, Role.NOT_DOCTOR)
        if doctor.codes and (of_doctor or not service.codes):
            doctors.append(doctor)
        elif catalogue.is_generic(mark.words):
            return True
        elif of_doctor and not service.codes:
            doctors.append(doctor)
        else:
            services.append(service)
        return False


def _named(mark: Mark, find: Callable[[str], tuple[str, ...]]) -> Named:
    """A model's own reading may narrow what the words can mean, or stand in where they fail."""
    codes = find(mark.words)
    meant = find(mark.value) if mark.value else ()
    return Named(mark.words, tuple(code for code in codes if code in meant) or codes or meant)


def _find_times(placed: Placed, act: Act, context: Context, earlier: Sequence[Act]) -> None:
    grammar, words = placed.language.grammar, placed.language.words
    for mark in placed.marks:
        if mark.role == Role.SHIFT or (mark.role == Role.WHEN and act.do != Do.BOOK):
            act.shift = _shift(placed, mark, act.shift, context)
    text = placed.times_only()
    spans = list(placed.spans(*_STANCES))
    # Where the reader is unsure that words are a wish, the grammar's own view of them counts.
    guessed = _UNMARKED.get(act.do) == "wanted" and any(not mark.sure for mark, _ in spans)
    marked = [
        (span, _STANCES[mark.role])
        for mark, span in spans
        if mark.sure or not guessed or mark.role in (Role.OLD, Role.NOT_WHEN)
    ]
    expected = context.expects in ("opening", "visit", "date", "time") or bool(context.read_back)
    lacks_a_wish = act.do in (Do.BOOK, Do.MOVE) and all(s == "old" for _, s in marked)
    otherwise = None if marked and not (guessed or lacks_a_wish) else _UNMARKED.get(act.do)
    if expected and act.do in _MISTAKEN_FOR and grammar.is_all_time(text, context.now):
        act.do, act.sure, otherwise = Do.PREFER, True, "wanted"
    if not (marked or otherwise):
        return
    read = partial(grammar.times, text, context.now, bare=expected, apart=act.do == Do.MOVE)
    times = read(marked, otherwise)
    if spans and times == Times():  # Whichever was trusted has found nothing, so try the other.
        every = [(span, _STANCES[mark.role]) for mark, span in spans]
        times = read(every if guessed else (), _UNMARKED.get(act.do))
    vague = not any(when.has_days or when.has_hours for when in times.wanted)
    if (
        act.do == Do.YES
        and context.read_back
        and vague
        and not (spans or times.unwanted or times.old)
    ):
        return  # "Book it right away" and "a bit late, but yes" ask for no other time.
    if times.corrects:
        for other in (other for other in earlier if other.do != Do.CANCEL):
            other.wanted = tuple(w for w in other.wanted if not _is_replaced(w, times.wanted))
    act.wanted, act.unwanted, act.old = times.wanted, times.unwanted, times.old
    if len(act.people) > len(act.wanted) > 0:  # Each person's own time is no alternative.
        own = [grammar.read(text[a:b], context.now) for m, (a, b) in spans if m.role == Role.WHEN]
        each = tuple(one.when for one in own if one and one.when.date)
        act.wanted = each if len(each) == len(own) == len(act.people) else act.wanted
    act.wrong_weekday = times.wrong_weekday
    _fit_the_shift(placed, act)
    if act.shift:  # "Later" is then said of the visit, and not of an offer.
        plain = (when.model_copy(update={"shift": None}) for when in act.wanted)
        act.wanted = tuple(when for when in plain if when != When())
    elif not act.wanted and context.offered and phrases(words.between).occur_in(placed.text):
        act.wanted = (When(shift="between"),) if otherwise == "wanted" or marked else ()
    for field, role in (("wanted", Role.WHEN), ("unwanted", Role.NOT_WHEN), ("old", Role.OLD)):
        if not getattr(act, field):
            values = (_given(mark.value, context.now) for mark in placed.marks if mark.role == role)
            setattr(act, field, tuple(filter(None, values)))


def _fit_the_shift(placed: Placed, act: Act) -> None:
    only_hours = bool(act.wanted) and not any(when.has_days for when in act.wanted)
    same_day = phrases(placed.language.words.same_day)
    if act.do == Do.MOVE and only_hours and same_day.occur_in(placed.text):
        act.shift = replace(act.shift or Shift(), same_day=True)
    if act.shift == Shift(same_time=True) and any(when.exact for when in act.wanted):
        act.shift = None  # "The same time, 2pm" says which time that is.


def _is_replaced(wish: When, corrections: Sequence[When]) -> bool:
    return any(
        (c.has_days and wish.has_days) or (c.has_hours and wish.has_hours) for c in corrections
    )


def _shift(placed: Placed, mark: Mark, before: Shift | None, context: Context) -> Shift | None:
    """ "Same time" and "a week later" may be marked apart, so each adds to the one before."""
    language, own = placed.language, searchable(mark.words, placed.language)
    words, before_ = language.words, before or Shift()

    def has(listed: str) -> bool:
        return phrases(listed).occur_in(own)

    def touches(listed: str) -> bool:  # The mark may stop short of the phrase's last word.
        return has(listed) or bool(phrases(listed).covered(placed.text) & placed.words_of(mark))

    same_time, same_day = has(words.same_time), touches(words.same_day)
    reading = language.grammar.read(placed.respelt(mark.words), context.now)
    dated = bool(reading and (reading.when.date or reading.when.weekdays or reading.when.time_to))
    by = None
    if mark.role == Role.SHIFT and reading and reading.when.date and not reading.when.date_to:
        ahead = reading.when.date - context.now.date()  # "In a week" is said of the visit here.
        dated = language.grammar.length(placed.respelt(mark.words)) != ahead
    if not dated and not same_day and (not same_time or has(words.earlier) or has(words.later)):
        keeps = phrases(words.same_time).covered(placed.text) & placed.words_of(mark)
        same_time |= bool(keeps)  # The «giờ» of «giữ nguyên giờ» is no hour's length.
        by = None if keeps and not has(words.same_time) else _length(placed, mark)
        by = dt.timedelta(minutes=30) if has(words.half_hour) else by
        by = by or (dt.timedelta(days=1) if has(words.a_day) and mark.role == Role.SHIFT else None)
    if mark.role == Role.WHEN and not (same_time or same_day or by):
        return before
    direction: Literal["earlier", "later"] | None = None
    wider = by and mark.role == Role.SHIFT  # "Bring it forward by an hour", but no "check-up".
    for text in () if dated else (own, searchable(placed.times_only())) if wider else (own,):
        if direction is None and phrases(words.earlier).occur_in(text):
            direction = "earlier"
        elif direction is None and phrases(words.later).occur_in(text):
            direction = "later"
    if mark.role == Role.WHEN and by and not direction:
        return before
    shift = Shift(
        direction or before_.direction,
        by or before_.by,
        same_time or before_.same_time,
        same_day or before_.same_day,
    )
    if shift.by:
        placed.hide(mark)  # The 2 of "2 hours later" is no time of day.
    return shift if shift != Shift() else None


def _length(placed: Placed, mark: Mark) -> dt.timedelta | None:
    return placed.language.grammar.length(placed.respelt(mark.words))


def _given(value: str, now: dt.datetime) -> When | None:
    """A model's own reading of words that the grammar lacks: a date, or a date and time."""
    try:
        moment = dt.datetime.fromisoformat(value)
    except ValueError:
        return None
    if not 0 <= (moment.date() - now.date()).days <= 3 * 366:
        return None
    return When(date=moment.date(), time=moment.time() if len(value) > len("2027-01-01") else None)
