"""What an answer was about, for a request that follows it and does not say so again.

After a doctor's rota, "book me for Friday" is with that doctor. After a blood test's price, "can I
come on Saturday?" is about that test.
"""

from collections.abc import Sequence

from bot.core.acts import Act, Do, Named
from bot.core.meaning import Cue
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.turn import Turn

REPLIES_KEPT = 2  # So one side question may come between.


def note(turn: Turn, *, services: Sequence[str] = (), doctors: Sequence[str] = ()) -> None:
    if turn.slots.get("service") in (None, *services):  # An aside in a booking is soon forgotten.
        turn.thread.extra["last_subject"] = (turn.thread.turn, list(services), list(doctors))


def forget(turn: Turn) -> None:
    turn.thread.extra.pop("last_subject", None)


def take(turn: Turn, said: Gist, service: str | None) -> list[Act]:
    """As an act to go before the request's own, unless that says what it is for.

    If the request has its `service` already, only a doctor who gives that is of use.
    """
    told_at, services, doctors = turn.thread.extra.pop("last_subject", (0, [], []))
    clinic = turn.clinic
    able = clinic.services[service].doctors if service else clinic.doctors
    services = [code for code in services if code in clinic.services and not service]
    doctors = [code for code in doctors if code in able]
    own = said.services or said.complaint or said.doctors or said.not_doctors or said.doctor_sex
    anyone = said.cues & {Cue.OTHER_DOCTOR, Cue.ANY_DOCTOR}
    if own or anyone or not 0 < turn.thread.turn - told_at <= REPLIES_KEPT:
        return []
    if any(clinic.services[code].walk_in for code in services) and _wants_a_visit(turn, said):
        return []
    if services:
        return [Act(Do.GIVE, services=(Named("", tuple(services)),))]
    return [Act(Do.GIVE, doctors=(Named("", tuple(doctors)),))] if doctors else []


def _wants_a_visit(turn: Turn, said: Gist) -> bool:
    named = Cue.A_DOCTOR in said.cues or turn.script.catalogue.names_a_visit(said.text)
    return named or turn.event.kind == "tap"
