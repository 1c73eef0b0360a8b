"""Which doctors a patient will see: one by name, any of several, not some, a woman or a man."""

from collections.abc import Sequence
from typing import Literal

from bot.core.acts import Role
from bot.core.domain import Value
from bot.core.meaning import Cue
from bot.dialogue.engine import formats
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.slots import look_again, put
from bot.dialogue.engine.turn import Turn


class DoctorWish(Value):
    """The slot `doctor_wish`. One doctor who is asked for by name is `doctor_preference`."""

    among: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    sex: Literal["female", "male"] | None = None


def doctor_wish(turn: Turn) -> DoctorWish:
    return DoctorWish.model_validate(turn.slots.get("doctor_wish") or {})


def wished_for(turn: Turn, able: Sequence[str]) -> list[str]:
    wish, doctors = doctor_wish(turn), turn.clinic.doctors
    return [
        code
        for code in able
        if code in (wish.among or able) and code not in wish.without
        if wish.sex in (None, doctors[code].sex)
    ]


def allowed(turn: Turn, able: Sequence[str]) -> list[str]:
    """If nobody fits the wish, the rest are offered, and `explain` says so."""
    named = [code for code in able if code == turn.slots.get("doctor_preference")]
    not_refused = [code for code in able if code not in doctor_wish(turn).without]
    return named or wished_for(turn, able) or not_refused or list(able)


def explain(turn: Turn, able: Sequence[str]) -> None:
    """Says why the doctors who are offered are not those who were asked for."""
    preferred, wish = turn.slots.get("doctor_preference"), doctor_wish(turn)
    if preferred and preferred not in able:
        say(turn, "doctor_unavailable", doctor=formats.doctor_name(turn, preferred))
    elif preferred or wished_for(turn, able):
        return
    elif wish.sex and any(turn.clinic.doctors[code].sex is None for code in able):
        say(turn, "doctor_sex_unknown")
    elif len(able) == 1:
        say(turn, "only_doctor", doctor=formats.doctor_name(turn, able[0]))
    else:
        say(turn, f"no_{wish.sex}_doctor" if wish.sex else "no_other_doctor")


def hear(turn: Turn, said: Gist, asked: str | None) -> None:
    service = turn.clinic.services.get(turn.slots.get("service") or "")
    doctor = said.doctor or (_last_doctor(turn) if Cue.SAME_DOCTOR in said.cues else None)
    if doctor and service and doctor not in service.doctors:
        say(turn, "doctor_not_for_service", doctor=formats.doctor_name(turn, doctor))
    elif doctor:
        if said.pick is None:
            turn.slots.pop("doctor_wish", None)
            put(turn, "doctor_preference", doctor)
    elif _allows_another(turn, said):
        put(turn, "doctor_preference", None)
    elif said.doctors or said.not_doctors or said.doctor_sex or Cue.OTHER_DOCTOR in said.cues:
        _narrow(turn, said)
    elif Cue.SAME_DOCTOR in said.cues:
        say(turn, "last_doctor_unknown")
    elif Cue.ANY_DOCTOR in said.cues or (asked == "doctor_preference" and said.consent):
        if turn.slots.pop("doctor_wish", None) and not turn.slots.get("time_chosen"):
            look_again(turn)
        put(turn, "doctor_preference", None)
    else:
        return
    turn.understood = True


def _allows_another(turn: Turn, said: Gist) -> bool:
    """ "Another doctor will do too", beside a new day, turns nobody down."""
    words = " ".join(act.words for act in said.acts if act.said(Role.OTHER_DOCTOR))
    plain = said.when and not (said.doctors or said.not_doctors or said.doctor_sex)
    return bool(plain) and turn.script.catalogue.adds(words)


def _last_doctor(turn: Turn) -> str | None:
    if turn.visit:
        return turn.visit.doctor
    members = turn.thread.family[::-1]
    own = [member for member in members if member.name == turn.slots.get("patient_name")]
    return next((m.doctor for m in own or members if m.doctor in turn.clinic.doctors), None)


def _narrow(turn: Turn, said: Gist) -> None:
    slots, old = turn.slots, doctor_wish(turn)
    refused = said.not_doctors or (_in_view(turn) if Cue.OTHER_DOCTOR in said.cues else ())
    without = [code for code in (*old.without, *refused) if code not in said.doctors]
    wish = DoctorWish(
        among=said.doctors or old.among,
        without=tuple(dict.fromkeys(without)),
        sex=said.doctor_sex or old.sex,
    )
    if wish == old:
        return
    slots["doctor_wish"] = wish.model_dump(mode="json", exclude_defaults=True)
    if slots.get("doctor") and wished_for(turn, [slots["doctor"]]):
        return  # The time that was chosen is with such a doctor.
    slots["doctor_preference"] = None
    turn.changed.add("doctor_preference")
    look_again(turn)


def _in_view(turn: Turn) -> tuple[str, ...]:
    """Whom "somebody else" turns down."""
    own = turn.visit.doctor if turn.visit else None
    if current := turn.slots.get("doctor") or turn.slots.get("doctor_preference") or own:
        return (current,)
    listed = turn.thread.prompt.listed if turn.thread.prompt else ()
    return tuple(opening.doctor for opening in listed) or tuple(filter(None, [_last_doctor(turn)]))
