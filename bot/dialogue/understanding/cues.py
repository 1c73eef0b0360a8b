"""The things that a message says beside its intent."""

from collections.abc import Sequence

from bot.core.meaning import Consent, Context, Cue, Meaning
from bot.dialogue.understanding.clauses import COURTESY, Clause
from bot.dialogue.understanding.details import ADULT
from bot.dialogue.understanding.message import Message

_CUES = {f"cue.{cue}": cue for cue in Cue}
_ALONE = {f"alone.{cue}": cue for cue in Cue}
_SOMEBODY_ELSE = {Cue.FOR_CHILD, Cue.FOR_OFFSPRING, Cue.FOR_OTHER, Cue.SEVERAL_PATIENTS}
_FILL_SLOTS = _SOMEBODY_ELSE | {Cue.FOR_SELF, Cue.A_DOCTOR, Cue.COMING, Cue.NO_PREFERENCE}


def turns_down(meaning: Meaning) -> bool:
    """A no to an offer asks for other times, unless it says what it wants or drops the matter."""
    wanted = meaning.pick is not None or meaning.service or meaning.patient_name
    return meaning.consent == Consent.NO and not wanted and Cue.NEVER_MIND not in meaning.cues


def read_cues(
    message: Message, clauses: Sequence[Clause], context: Context, meaning: Meaning
) -> set[Cue]:
    cues = {
        _CUES[tag]
        for clause in clauses
        for tag in clause.tags & _CUES.keys()
        if not (clause.aside and _CUES[tag] in _FILL_SLOTS)
    }
    for tag in message.hits.keys() & _ALONE.keys():
        if message.has(tag) and all(tag in t.tags or t.tags & COURTESY for t in message.tokens):
            cues.add(_ALONE[tag])
    if Cue.NO_PREFERENCE in cues and context.expects == "doctor":
        cues.add(Cue.ANY_DOCTOR)
    if Cue.ANY_DOCTOR in cues and context.expects == "doctor":
        cues.add(Cue.NO_PREFERENCE)
    if all("complaint" in message.tokens[hit.start].tags for hit in message.found("cue.angry")):
        cues.discard(Cue.ANGRY)  # "My stupid knee" is not aimed at us.
    if meaning.service:
        cues.discard(Cue.A_DOCTOR)
    if meaning.other_names:
        cues.add(Cue.SEVERAL_PATIENTS)
    if Cue.FOR_OFFSPRING in cues and meaning.age is not None:
        cues = cues | {Cue.FOR_CHILD} if meaning.age < ADULT else cues - {Cue.FOR_CHILD}
    own = context.expects == "complaint" or message.has("health.own")
    if cues & _SOMEBODY_ELSE:
        if Cue.SEVERAL_PATIENTS not in cues:
            cues.discard(Cue.FOR_SELF)
    elif meaning.complaint and own and not message.has("health.theirs"):
        cues.add(Cue.FOR_SELF)
    return cues
