"""Whether a message is a clear, unconditional yes.

A yes is never found by looking for a yes-word. Every word outside a side question must be
accounted for as agreement, courtesy or a restatement, so wording that we have never met blocks it.
"""

from collections.abc import Sequence

from bot.meaning import Consent, Context, Cue, Intent, Meaning, When
from bot.understanding.clauses import ACTIONS, COURTESY, Clause
from bot.understanding.message import Message
from bot.understanding.questions import is_empty

_AGREES = frozenset({"answer.yes", "answer.agree"})
_RESTATES = frozenset(
    {"when", "position", "service", "doctor", "branch", "name", "naming.self", "naming.maybe_self"}
    | {"catalogue.title", "catalogue.choosing", "catalogue.generic", "asking.joins"}
)
_CHANGES = {Cue.OTHER_TIMES, Cue.OTHER_DOCTOR, Cue.WRONG_NAME, Cue.SEVERAL_PATIENTS}
_OTHER_PATIENT = {Cue.FOR_CHILD, Cue.FOR_OFFSPRING, Cue.FOR_OTHER}
_REFUSALS = {Cue.NEVER_MIND, Cue.NOT_COMING}
_OWN_ACTIONS: dict[str | None, set[str]] = {
    Intent.CANCEL: {"answer.cancel"},
    Intent.RESCHEDULE: {"answer.move", "answer.book"},
}
_NEVER_DECISIVE = {"address", "phone"}


def read_consent(
    message: Message, clauses: Sequence[Clause], meaning: Meaning, context: Context
) -> Consent | None:
    own = _OWN_ACTIONS.get(context.task, {"answer.book"})
    stated = [clause for clause in clauses if not clause.aside]
    said = {tag for clause in stated for tag in clause.tags}
    answering = context.read_back is not None or context.expects in ("yes_no", "opening")
    agreement = _AGREES | own if answering else _AGREES  # Elsewhere, "book me" is a request.
    agrees = any(not clause.asks and clause.tags & agreement for clause in stated)
    if _asks_for_change(message, said, meaning, context, own):
        return Consent.CHANGE if answering else None
    if message.has("answer.doubt") and ("answer.doubt" in said or agrees):
        return Consent.UNSURE
    if "answer.no" in said or meaning.cues & _REFUSALS:
        return Consent.NO
    if message.has(*(ACTIONS - own)) and context.read_back:
        return Consent.NO if said & (ACTIONS - own) else Consent.UNSURE if agrees else None
    if not agrees:
        return _bare_politeness(message)
    if meaning.urgent or meaning.intent == Intent.EMERGENCY or Cue.ANGRY in meaning.cues:
        return None
    if any(map(_holds_back, clauses)):
        return Consent.UNSURE
    explained = COURTESY | _AGREES | _RESTATES | own
    if context.task != Intent.CANCEL:
        explained |= {"cue.coming"}
    if context.read_back is None:
        explained |= {"want.visit", "cue.for_self", "age", "phone"}
    if all(_is_explained(clause, explained, meaning) for clause in stated):
        return Consent.YES
    return None


def _asks_for_change(
    message: Message, said: set[str], meaning: Meaning, context: Context, own: set[str]
) -> bool:
    if meaning.cues & _CHANGES or "answer.condition" in said or "refused" in said:
        return True
    if message.has("answer.change", *({"answer.move"} - own)):
        return True
    visit = context.read_back
    if context.expects in ("opening", "visit") and meaning.pick is not None and context.offered:
        return False
    if meaning.when and not (visit and _restates(meaning.when, context)):
        return True
    if visit is None:
        return False
    if meaning.doctor not in (None, visit.doctor) or meaning.branch not in (None, visit.branch):
        return True
    return bool(meaning.cues & _OTHER_PATIENT) and context.task != Intent.CANCEL


def _restates(when: When, context: Context) -> bool:
    """Only the very day and time: "any time next week" admits the visit but does not name it."""
    if when.shift or when.earliest or when.not_dates or when.not_weekdays or when.not_hours:
        return False
    if when.date_to not in (None, when.date) or len(when.weekdays) > 1:
        return False
    return context.read_back is not None and when.admits(context.read_back.datetime)


def _bare_politeness(message: Message) -> Consent | None:
    """ "Dạ" is a yes alone, and only good manners before anything else."""
    polite = all(t.tags & {"answer.polite", "answer.filler"} for t in message.tokens)
    asks = any(token.stop == "?" for token in message.tokens)
    return Consent.YES if polite and not asks and message.has("answer.polite") else None


def _holds_back(clause: Clause) -> bool:
    """A question that the yes hangs on, or that may be a request that we do not know."""
    if not clause.asks:
        return False
    if not clause.aside:
        return not (is_empty(clause) and "asking.tell" in clause.tags)
    if clause.tags & {"answer.condition", "answer.book", "cue.never_mind", "cue.not_coming"}:
        return "answer.book" not in clause.tags or not clause.topics
    if "answer.but" in clause.tags:
        return not (clause.topics and set(clause.topics) <= _NEVER_DECISIVE)
    if "when" in clause.tags:
        return not {"hours", "wiki"} & set(clause.topics) or "asking.may" in clause.tags
    worded = clause.tags & {"asking.opens", "asking.tell", "asking.anywhere", "asking.closes"}
    return not clause.topics and ("asking.may" in clause.tags or not worded)


def _is_explained(clause: Clause, explained: frozenset[str], meaning: Meaning) -> bool:
    if clause.asks or "asking.tell" in clause.tags:  # "Tell me," must lead to a question.
        return bool(meaning.questions)
    return "answer.but" not in clause.tags and all(t.tags & explained for t in clause.tokens)
