"""Books what the doctor asked for: "Dr Lee told me to come back in two weeks. Book me in."

The reader takes the first sentence for a story, in which it marks nothing.
"""

import re
from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise

from bot.core.acts import Act, Do, Named, Role
from bot.core.meaning import Context, When
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.catalogue.medicine import REFERS, VISIT
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding.languages import Language


def hear(acts: Sequence[Act], catalogue: Catalogue, context: Context, language: Language) -> None:
    """Gives a booking the day, the doctor and the repeat visit, where it names none itself."""
    booking = next((act for act in acts if act.do == Do.BOOK), None)
    if booking is None or context.in_flow:
        return
    story = " ".join(act.words for act in acts if act.do == Do.ASIDE or act is booking)
    sentences = re.split(r"(?<=[.!?])\s+(?=\w)", story)
    told = " ".join(one for one in sentences if REFERS in catalogue.vocabulary.concepts(one))
    said = catalogue.vocabulary.concepts(told)
    if said.isdisjoint((VISIT, "repeat")):
        return
    seen = " ".join(one for one in sentences if one in told or _doctors(one, catalogue))
    then = context.now - (language.grammar.how_long_ago(seen) or timedelta())
    ahead = language.grammar.after_a_while(told, then)
    if not (ahead or "repeat" in said):
        return
    retold = (act for act in acts if act.do == Do.ASIDE or _has_its_time_in(act, told))
    lent = {when for act in retold for when in act.wanted}
    if ahead and all(when in lent for act in acts for when in act.wanted):
        overdue = ahead.date and (ahead.date_to or ahead.date) < context.now.date()
        booking.wanted = (When(earliest=True) if overdue else ahead,)
    doctors = _doctors(story, catalogue)
    if len(doctors) != 1 or any(act.not_doctors for act in acts):
        return
    if not any(act.doctors for act in acts if act.do != Do.ASIDE):
        booking.doctors = (doctors[0],)
    theirs = catalogue.clinic.services_of(doctors[0].codes[0])
    repeats = tuple(code for code in theirs if "repeat" in catalogue.entries[code].has)
    if repeats and not any(act.services for act in acts):
        booking.services = (Named(doctors[0].words, repeats),)


def _has_its_time_in(act: Act, told: str) -> bool:
    """The reader may begin the request in the middle of what the doctor said."""
    times = [mark.words for mark in act.marks if mark.role == Role.WHEN]
    return len(times) == 1 and told.endswith(f"{times[0]}.")


def _doctors(story: str, catalogue: Catalogue) -> list[Named]:
    spans = [(m.start, m.end) for m in catalogue.mentions(story) if m.kind == "doctor"]
    for name, verb in pairwise(tokenize(story)):  # A bare surname: «Белов велел».
        if name.capital and REFERS in catalogue.vocabulary.concepts(verb.text):
            spans.append((name.start, name.end))
    named = (Named(story[a:b], catalogue.doctors(story[a:b], story[:a])) for a, b in spans)
    return list({one.codes: one for one in named if len(one.codes) == 1}.values())
