"""Which of a patient's visits a message means."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from bot.core.acts import Act, Do, Reading
from bot.core.domain import Booking
from bot.core.meaning import Cue, When
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.gist import Gist, codes, gist_of
from bot.dialogue.engine.time_preferences import exclusions
from bot.dialogue.engine.turn import Turn


def narrowed(turn: Turn, visits: list[Booking], said: Gist) -> list[Booking]:
    """Those that the message can mean. A detail that fits none of them is passed over."""
    if chosen := [visit for visit in visits if visit.booking_id == said.booking_id]:
        return chosen
    keeping = kept(turn, visits, said)
    others = [visit for visit in visits if visit not in keeping] or visits
    # Its own day tells a visit better than "the second one" tells which to keep.
    visits = described(turn, others, said.old) or described(turn, visits, said.old) or others
    for test in _tests(turn, visits, said):
        visits = [visit for visit in visits if test(visit)] or visits
    if said.which == "other":
        last = (turn.visit.booking_id,) if turn.visit else turn.thread.reminded
        return [visit for visit in visits if visit.booking_id not in last] or visits
    if said.which:
        return visits[:1] if said.which == "first" else visits[-1:]
    return visits if said.old else described(turn, visits, _hints(said)) or visits


def _tests(turn: Turn, visits: list[Booking], said: Gist) -> list[Callable[[Booking], object]]:
    names = [*filter(None, [said.patient_name]), *said.other_names]
    of_a_child = bool(said.cues & {Cue.FOR_CHILD, Cue.FOR_OFFSPRING})
    children = {member.name for member in turn.thread.family if member.is_child}
    own = [act for act in said.acts if act.do not in (Do.KEEP, Do.ASIDE)]
    typed = _telling_words(own, visits)  # "Move Lily's."
    story = [act for act in said.acts if act.do == Do.ASIDE and Cue.FOR_SELF not in said.cues]
    told = _telling_words(story, visits)  # "Theo is better, so cancel it."
    return [
        lambda visit: any(same_person(name, visit.patient_name) for name in names),
        lambda visit: any(same_person(word, visit.patient_name) for word in typed),
        lambda visit: visit.service_code in codes(said.services),
        lambda visit: visit.service_code not in said.not_services,
        lambda visit: visit.doctor in said.doctors,
        lambda visit: of_a_child and visit.patient_name in children,
        lambda visit: Cue.FOR_SELF in said.cues and visit.patient_name == turn.thread.guardian_name,
        lambda visit: any(word in visit.patient_name.casefold().split() for word in told),
    ]


def _telling_words(acts: Sequence[Act], visits: list[Booking]) -> set[str]:
    """The acts' words, less any name that all these patients share."""
    spelt = [{*visit.patient_name.casefold().split()} for visit in visits]
    words = set(re.findall(r"\w{2,}", " ".join(act.words for act in acts).casefold()[:300]))
    return words - set.intersection(*spelt) if spelt else words


def _hints(said: Gist) -> list[When]:
    """A reader may take the visit's own day for a wanted one, or for one that is ruled out."""
    if not (wish := said.when):
        return []
    moving = said.does(Do.MOVE) and not said.shift
    wanted = [one for one in wish.any_of or (wish,) if one.has_days or one.has_hours]
    narrow = [one for one in wanted if not moving or one.date_to in (None, one.date)]
    return [*exclusions(wish), *(one.model_copy(update={"none_of": ()}) for one in narrow)]


def described(turn: Turn, visits: list[Booking], times: Sequence[When]) -> list[Booking]:
    """The visits at these times. "My Friday visit" may be on a later Friday than this one."""
    found: list[Booking] = []
    dated = any(one.has_days for one in times)  # Then "from 10" alone tells no further visit.
    for one in (one for one in times if one.has_days or one.exact or not dated):
        for fits in (When.admits, _same_weekday):
            if hits := [v for v in visits if fits(one, turn.clinic.local(v.datetime))]:
                found += hits
                break
    return [visit for visit in visits if visit in found]


def _same_weekday(when: When, moment: datetime) -> bool:
    if (
        not when.date
        or when.date_to not in (None, when.date)
        or not when.admits_time(moment.time())
    ):
        return False
    return (moment.date() - when.date).days in (7, 14)


def kept(turn: Turn, visits: list[Booking], said: Gist) -> list[Booking]:
    """Those that the message asks to leave alone."""
    found: list[Booking] = []
    for act in said.acts:
        if act.do == Do.KEEP and act.which != "other":
            meant = narrowed(turn, visits, _as_a_reference(act))
            found += meant if len(meant) < len(visits) else []
    return found


def _as_a_reference(act: Act) -> Gist:
    """The details of a `keep` fill no slot, so they are read as if it were a `cancel`."""
    plain = Act(Do.CANCEL, act.words, old=(*act.old, *act.wanted), which=act.which)
    plain.booking_id, plain.services, plain.doctors = act.booking_id, act.services, act.doctors
    plain.people = act.people
    return gist_of(Reading(), [plain])


def refers_to_a_visit(act: Act) -> bool:
    return bool(act.old or act.which or act.booking_id or act.services or act.people)


def is_about_another(turn: Turn, act: Act, visit: Booking) -> bool:
    """Whether the act's words rule this visit out."""
    moment, names = turn.clinic.local(visit.datetime), [p.name for p in act.people if p.name]
    times = act.old or (act.wanted if act.do in (Do.CANCEL, Do.KEEP) else ())
    ahead = sorted(at for at in turn.thread.visits.values() if at > turn.now) or [moment]
    place = {"first": ahead[0], "last": ahead[-1], "other": None}
    doctors = codes(act.doctors) if act.do != Do.MOVE else ()
    return (
        act.booking_id not in (None, visit.booking_id)
        or (act.which is not None and place[act.which] != visit.datetime)
        or bool(times and not any(_is_at(turn, one, moment, ahead) for one in times))
        or visit.service_code not in (codes(act.services) or [visit.service_code])
        or visit.doctor not in (doctors or [visit.doctor])
        or _is_somebody_elses(turn, act, visit)
        or bool(names and not any(same_person(name, visit.patient_name) for name in names))
    )


def _is_somebody_elses(turn: Turn, act: Act, visit: Booking) -> bool:
    """For "mine" and "my son's", as far as the chat knows who is who."""
    whos, thread = {person.who for person in act.people}, turn.thread
    is_a_child = any(m.is_child and m.name == visit.patient_name for m in thread.family)
    is_the_writer = visit.patient_name == thread.guardian_name
    if whos == {"self"}:
        return is_a_child or (bool(thread.guardian_name) and not is_the_writer)
    return bool(whos - {None}) and "self" not in whos and is_the_writer and len(thread.family) > 1


def _is_at(turn: Turn, when: When, moment: datetime, ahead: Sequence[datetime]) -> bool:
    exact = any(when.admits(turn.clinic.local(at)) for at in ahead)
    return when.admits(moment) or (not exact and _same_weekday(when, moment))
