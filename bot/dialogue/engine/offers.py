"""The `offer` action: concrete free times within the patient's wish, until one is chosen."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from functools import partial

from bot.core.domain import Opening, pinned
from bot.core.flows.schema import NEXT
from bot.core.meaning import Consent, Cue, When
from bot.core.messages import Button, new_id
from bot.dialogue.engine import (
    absence,
    closed_hours,
    doctor_preferences,
    formats,
    prices,
    rota_answers,
    shortlist,
    spoken_times,
    wide_search,
    wish_wording,
)
from bot.dialogue.engine.context import known_visits
from bot.dialogue.engine.effects import FindOpenings, Steps
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.rules import doctors_for, too_late_to_change
from bot.dialogue.engine.saying import button, say, words
from bot.dialogue.engine.slots import drop_time, exactly, put, stored_wish, wish_of
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Turn

DAYS_AHEAD = 7
MAX_REFUSALS = 2
OFFERS_KEPT = 4
FRESH_FOR = timedelta(minutes=15)


def offer(turn: Turn) -> Steps[str | None]:
    thread, answer = turn.thread, turn.answer
    listed = thread.prompt.listed if thread.prompt and thread.prompt.expects == "opening" else ()
    service = turn.clinic.services.get(turn.slots.get("service") or "")
    outdated = not service or any(one.doctor not in service.doctors for one in listed)
    standing = listed if "time_candidates" in turn.slots and not outdated else ()
    if turn.visit and not thread.offers.count:
        yield from absence.excuses(turn, turn.visit)
    if picked := turn.picked or _picked(turn, listed, bool(standing)):
        turn.picked = None
        return choose(turn, picked)
    if turn.slots.get("time_chosen"):
        return NEXT
    if not standing:
        _keep_the_pick(turn, listed)
    if standing and answer and _refuses(turn):
        turn.understood = True
        thread.offers.refused += [opening.datetime for opening in standing]
        thread.offers.refusals += 1
        if thread.offers.refusals >= MAX_REFUSALS:
            hand_over(turn, "offers_refused")
            turn.buttons = waiting_list_button(turn)
            return None
    elif standing and thread.offers.at and turn.now - thread.offers.at < FRESH_FOR:
        turn.understood |= bool(answer and (answer.consent or Cue.NO_PREFERENCE in answer.cues))
        show(turn, standing, "offer_again", again=True)
        return None
    return (yield from _new_offer(turn))


def _picked(turn: Turn, listed: Sequence[Opening], standing: bool) -> Opening | None:
    answer = turn.answer
    if not answer or not standing:
        return None
    if answer.pick is not None and answer.pick < len(listed):
        return listed[answer.pick]
    return listed[0] if len(listed) == 1 and answer.consent == Consent.YES else None


def _keep_the_pick(turn: Turn, listed: Sequence[Opening]) -> None:
    """ "Friday, but with a man": the time is looked for again, with the new doctor or service."""
    pick = turn.answer.pick if turn.answer else None
    if pick is not None and pick < len(listed) and turn.changed & {"service", "doctor_preference"}:
        put(turn, "wish", stored_wish(exactly(turn.clinic.local(listed[pick].datetime))))


def _refuses(turn: Turn) -> bool:
    return Cue.OTHER_TIMES in turn.gist.cues or turn.gist.consent == Consent.NO


def choose(turn: Turn, opening: Opening) -> str:
    moment = turn.clinic.local(opening.datetime)
    turn.understood, turn.thread.offers.refusals = True, 0
    put(turn, "time_chosen", moment.isoformat())
    put(turn, "doctor", opening.doctor)
    put(turn, "branch", opening.branch)
    return NEXT


def _able(turn: Turn) -> list[str]:
    able = doctors_for(turn.clinic, turn.slots["service"], turn.slots.get("age"))
    return [code for code in able if code not in turn.switches.paused_doctors]


def doctors(turn: Turn) -> list[str]:
    """Those whose times may be offered."""
    return doctor_preferences.allowed(turn, _able(turn))


def refuse_if_closed(turn: Turn) -> bool:
    """Whether the service cannot be booked here at all. If so, staff have the thread."""
    code, switches = turn.slots.get("service") or "", turn.switches
    service, old = turn.clinic.services.get(code), turn.visit
    moves_it = bool(turn.flow and "confirm_move" in turn.flow.actions)
    if (
        old
        and moves_it
        and not turn.slots.get("clinic_moves")
        and too_late_to_change(turn.clinic, old, turn.now)
    ):
        hand_over(turn, "late_change")
    elif not service or service.staff_only:
        hand_over(turn, "staff_only", "rule_staff_only")
    elif not doctors_for(turn.clinic, code, turn.slots.get("age")):
        hand_over(turn, "rule", "rule_age")
    elif switches.booking_paused or code in switches.paused_services or not doctors(turn):
        hand_over(turn, "paused")
    else:
        return False
    return True


def _new_offer(turn: Turn) -> Steps[str | None]:
    if refuse_if_closed(turn):
        return None
    wish, now, count = wish_of(turn), turn.now, turn.clinic.booking.times_per_offer
    count = min(count, spoken_times.AT_ONCE) if turn.channel.speaks else count
    doctor_preferences.explain(turn, _able(turn))
    rota_answers.explain_branch(turn, doctors(turn))
    if (
        turn.visit
        and turn.slots.get("clinic_moves")
        and not (turn.thread.offers.count or "wish" in turn.slots)
    ):
        near = yield from free_times(turn, *absence.around(turn.visit))
        if near:
            show(turn, absence.alternatives(turn.visit, near, count), "offer_move")
            return None
    start, end = shortlist.span(wish, now, DAYS_AHEAD)
    team = doctors(turn)
    free = yield from free_times(turn, start, min(end, start + wide_search.stretch(team)))
    if not (fitting := shortlist.fitting(free, wish)):
        fitting, free = yield from wide_search.search(turn, wish, team, partial(free_times, turn))
    if fitting and wish.exact and wish.date and wish.date_to in (None, wish.date):
        return choose(turn, _best(turn, fitting, 1, wish)[0])
    if fitting:
        show(turn, _best(turn, fitting, count, wish), "offer_move" if turn.visit else "offer")
    elif free:
        if _is_too_soon(turn, wish):
            explain_notice(turn)
        closed = closed_hours.explain(turn, wish)
        if turn.visit and wish.exact and wish.time == turn.clinic.local(turn.visit.datetime).time():
            # "A day later" asks for the day above all.
            free = [o for o in free if turn.clinic.local(o.datetime).date() == wish.date] or free
        times = shortlist.nearest(shortlist.one_per_time(free, _own_doctor(turn)), wish, now, count)
        times = closed_hours.with_a_weekend(times, free, wish) if closed else times
        show(turn, times, "offer_when_open" if closed else "offer_nearest", no_match=True)
    else:
        _nothing_free(turn)
    return None


def _is_too_soon(turn: Turn, wish: When) -> bool:
    """Whether all that was wished for lies within the service's notice period."""
    first = turn.clinic.bookable(turn.slots["service"], turn.now)[0]
    if not (last_day := wish.date_to or wish.date):
        return False
    latest = wish.time if wish.exact else wish.time_to
    return turn.now < datetime.combine(last_day, latest or time.max, first.tzinfo) < first


def explain_notice(turn: Turn) -> None:
    notice = turn.clinic.notice_for(turn.slots["service"])
    say(turn, "notice_needed", notice=formats.length(turn, notice))


def free_times(
    turn: Turn, start: datetime, end: datetime, among: Sequence[str] = ()
) -> Steps[list[Opening]]:
    slots, able, found = turn.slots, among or doctors(turn), []
    first, last = turn.clinic.bookable(slots["service"], turn.now)
    start, end = max(start, first), min(end, last)
    moving = turn.visit if turn.flow and "confirm_move" in turn.flow.actions else None
    if start < end:
        found = yield FindOpenings(slots["service"], tuple(able), start, end, moving)
    arguments = {
        "service_code": slots["service"],
        "doctor": slots.get("doctor_preference"),
        "days_ahead": (end - turn.now).days,
        "from": start.isoformat(timespec="minutes"),
    }
    refused, branch = set(map(pinned, turn.thread.offers.refused)), slots.get("branch_preference")
    if refused and wish_of(turn).exact and "wish" in turn.changed:
        refused = set()  # The patient has now asked for it by name.
    if old := turn.visit:  # Its own time is on offer only if the doctor is what is to change.
        found = [
            o for o in found if (pinned(o.datetime), o.doctor) != (pinned(old.datetime), old.doctor)
        ]
        if not slots.get("clinic_moves") and old.doctor in able:
            refused.add(pinned(old.datetime))
    found = _without_clashes(turn, found)
    free: list[Opening] = [o for o in found if o.branch == branch] if branch else found
    if refused:
        free = [o for o in free if pinned(o.datetime) not in refused]
    turn.trace.call("crm.get_slots", arguments, [opening.public() for opening in free[:5]])
    return free


def _without_clashes(turn: Turn, openings: list[Opening]) -> list[Opening]:
    """With the patient's other visits. One that is asked for by name is explained later."""
    name, services = turn.slots.get("patient_name") or "", turn.clinic.services
    moving = turn.visit.booking_id if turn.visit else None
    own, wish = timedelta(minutes=services[turn.slots["service"]].minutes), wish_of(turn)
    for visit in known_visits(turn):
        if visit.booking_id != moving and same_person(name, visit.patient_name):
            other = services.get(visit.service)
            end = visit.datetime + (timedelta(minutes=other.minutes) if other else own)
            openings = [
                one
                for one in openings
                if not visit.datetime - own < one.datetime < end
                or (wish.exact and wish.admits(turn.clinic.local(one.datetime)))
            ]
    return openings


def _own_doctor(turn: Turn) -> str | None:
    return turn.slots["visit"]["doctor"] if turn.slots.get("visit") else None


def _best(turn: Turn, fitting: list[Opening], count: int, wish: When) -> list[Opening]:
    """For a move, the same doctor first. For several patients, times with a free one after."""
    own = _own_doctor(turn)
    if turn.thread.next_patients:
        length = timedelta(minutes=turn.clinic.services[turn.slots["service"]].minutes)
        starts = {(opening.datetime, opening.doctor) for opening in fitting}
        fitting = [o for o in fitting if (o.datetime + length, o.doctor) in starts] or fitting
    fitting = shortlist.one_per_time(fitting, own)
    if turn.thread.offers.refusals or any(one.exact for one in wish.none_of):
        fitting = shortlist.unlike(fitting, turn.thread.offers.refused, count)
    best = shortlist.of_each([o for o in fitting if o.doctor == own], wish, count)
    others = [opening for opening in fitting if opening.doctor != own]
    best += shortlist.of_each(others, wish, count - len(best))
    return sorted(best)


def show(
    turn: Turn, times: Sequence[Opening], key: str, *, again: bool = False, no_match: bool = False
) -> None:
    thread, offers = turn.thread, turn.thread.offers
    nonce = thread.prompt.nonce if again and thread.prompt else new_id()[:8]
    values = [formats.opening_values(turn, opening) for opening in times]
    line = "offer_line_at_branch" if len(turn.clinic.branches) > 1 else "offer_line"
    lines = "\n".join(words(turn, line, number=n, **v) for n, v in enumerate(values, 1))
    if turn.visit and not offers.count and not turn.slots.get("clinic_moves"):
        say(turn, "moving", **formats.visit_values(turn, turn.visit))
    if not again:
        prices.note_differences(turn, times)
    say(
        turn,
        key,
        times=spoken_times.sentence(turn, times) if turn.channel.speaks else lines,
        wish="" if again else wish_wording.said_back(turn, _able(turn), found=not no_match),
        question=words(turn, "offer_one" if len(times) == 1 else "offer_many"),
    )
    turn.buttons = [
        Button(id=f"t:{nonce}:{index}", label=words(turn, "button_time", **value))
        for index, value in enumerate(values)
    ]
    turn.buttons.append(button(turn, f"o:{nonce}", "button_other_times"))
    if not again:
        offers.shown = dict([*offers.shown.items(), (nonce, list(times))][-OFFERS_KEPT:])
        offers.count, offers.at, offers.refused = offers.count + 1, turn.now, offers.refused[-30:]
        turn.slots["time_candidates"] = [turn.clinic.local(o.datetime).isoformat() for o in times]
        public = [opening.public() for opening in times]
        if turn.trace.tool_calls and turn.trace.tool_calls[-1]["name"] == "crm.get_slots":
            turn.trace.tool_calls[-1]["result"] = public
    if no_match or offers.refusals:
        turn.buttons += waiting_list_button(turn)
    thread.prompt = Prompt(nonce=nonce, expects="opening", listed=tuple(times))


def _nothing_free(turn: Turn) -> None:
    drop_time(turn)
    buttons = waiting_list_button(turn)
    if not buttons:
        hand_over(turn, "offers_refused", "no_times")
        return
    say(turn, "no_more_times" if turn.thread.offers.refused else "no_times")
    say(turn, "ask_waiting_list")
    turn.buttons = [*buttons, button(turn, "m:human", "button_human")]
    turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="waiting_list")


def waiting_list_button(turn: Turn) -> list[Button]:
    enabled = turn.clinic.waiting_list.enabled and not turn.channel.speaks
    return [button(turn, "w:join", "button_waiting_list")] if enabled else []
