"""Whether a message is a clear, unconditional yes.

A yes is never found by looking for a yes-word. Every word outside a side question must be
accounted for as agreement, courtesy or a restatement, so wording that we have never met blocks it.
"""

from collections.abc import Sequence

from bot.core.meaning import Consent, Context, Cue, Intent, Meaning, When
from bot.dialogue.understanding.clauses import ACTIONS, CONTACTS, COURTESY, Clause
from bot.dialogue.understanding.message import Message
from bot.dialogue.understanding.questions import is_empty, substance

_AGREES = frozenset({"answer.yes", "answer.agree"})
_OTHER_SENSES = frozenset({"cue.thanks", "cue.greeting", "cue.goodbye", "doctor", "service"})
_RESTATES = frozenset(
    {"when", "position", "service", "doctor", "branch", "name", "naming.self", "naming.maybe_self"}
    | {"catalogue.title", "catalogue.choosing", "catalogue.generic", "asking.joins"}
)
_CHANGES = {
    Cue.OTHER_TIMES, Cue.OTHER_DOCTOR, Cue.OTHER_VISIT, Cue.WRONG_NAME, Cue.SEVERAL_PATIENTS,
}  # fmt: skip
_OTHER_PATIENT = {Cue.FOR_CHILD, Cue.FOR_OFFSPRING, Cue.FOR_OTHER}
_OWN_ACTIONS: dict[str | None, set[str]] = {
    Intent.CANCEL: {"answer.cancel"},
    Intent.RESCHEDULE: {"answer.move", "answer.book"},
}
_WORDED = {"asking.opens", "asking.may", "asking.tell", "asking.anywhere", "asking.closes"}


def set_pleasantries_aside(message: Message) -> None:
    """Beside a yes, "sorry for the late reply" names no time, and «доченька» no patient."""
    if message.has(*_AGREES, "answer.book"):
        for hit in list(message.found("answer.pleasantry")):
            message.claim("pleasantry", hit.start, hit.end)
            message.mark("answer.filler", hit.start, hit.end)


def read_consent(
    message: Message, clauses: Sequence[Clause], meaning: Meaning, context: Context
) -> Consent | None:
    own = _OWN_ACTIONS.get(context.task, {"answer.book"})
    stated = [clause for clause in clauses if not clause.aside]
    giving_up = context.read_back is not None and context.task in _OWN_ACTIONS
    excuse = {"cue.not_coming"} if giving_up else set()  # Why they cancel is no refusal to.
    said = {tag for c in stated for t in c.tokens if not t.tags & excuse for tag in t.tags}
    answering = context.read_back is not None or context.expects in ("yes_no", "opening")
    if context.read_back and (meaning.service or "want.visit" in said):
        own = own - {"answer.book"} if context.task == Intent.RESCHEDULE else own  # A new visit.
    agreement = _AGREES | own if answering else _AGREES  # Elsewhere, "book me" is a request.
    words = [token for clause in stated if not clause.asks for token in clause.tokens]
    # Dr Good is no yes, and nor is the "on" of "cam on", though alone it stands for "ổn".
    agrees = [t for t in words if t.tags & agreement and t.tags.isdisjoint(_OTHER_SENSES)]
    if _asks_for_change(message, said, meaning, context, own):
        return Consent.CHANGE if answering else None
    if message.has("answer.doubt") and ("answer.doubt" in said or agrees):
        return Consent.UNSURE
    if said & {"answer.no", "cue.not_coming"} or Cue.NEVER_MIND in meaning.cues:
        return Consent.NO
    if context.task == Intent.CANCEL and message.has("cue.coming", "want.keep"):
        return Consent.NO
    if message.has(*(ACTIONS - own)) and context.read_back:
        return Consent.NO if said & (ACTIONS - own) else Consent.UNSURE if agrees else None
    if not agrees:
        return _bare_politeness(message)
    if meaning.urgent or meaning.intent == Intent.EMERGENCY or Cue.ANGRY in meaning.cues:
        return None
    if any(_holds_back(clause) and not _only_requests(clause, own) for clause in clauses):
        return Consent.UNSURE
    if message.has("answer.parting") and all("answer.noted" in token.tags for token in agrees):
        return Consent.UNSURE  # «Ладно, пока» is how one leaves, with or without a visit.
    part_of_day = context.read_back and meaning.when and meaning.when.time_to
    if part_of_day and said.isdisjoint({"answer.yes", *own}):
        return Consent.UNSURE  # "Let's say Friday afternoon" may be asking for another time.
    explained = COURTESY | _AGREES | _RESTATES | own | excuse | {"cue.coming"}
    # One word such as "right" or "work" may belong to some other sentence.
    if message.has("answer.yes", *own) or any(h.end > h.start + 1 for h in message.found(*_AGREES)):
        explained |= {"answer.harmless"}
    if context.read_back is None:
        explained |= {"want.visit", "cue.for_self", "age", "phone"}
    if all(_only_requests(c, own) or _is_explained(c, explained, meaning) for c in stated):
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
    if Cue.ANY_DOCTOR in meaning.cues:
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


def _only_requests(clause: Clause, own: set[str]) -> bool:
    """ "Could you book it?" asks for the very thing that was read back."""
    if not (clause.asks and "asking.please" in clause.tags and clause.tags & own):
        return False
    plain = COURTESY | own | {"answer.agree", "asking.please", "asking.joins"}
    return all(token.tags & plain for token in clause.tokens)


def _holds_back(clause: Clause) -> bool:
    """A question that the yes hangs on, or that may be a request that we do not know."""
    if not clause.asks:
        return False
    if not clause.aside:  # Only the "tell me," or the "please?" around a question is nothing.
        courteous = all(token.tags & COURTESY for token in clause.tokens)
        return not (courteous or (is_empty(clause) and "asking.tell" in clause.tags))
    if clause.tags & {"cue.never_mind", "cue.not_coming"}:
        return True
    lead = next((t.tags for t in clause.tokens if t.tags & {"answer.condition", *_WORDED}), set())
    if "answer.condition" in lead:  # But "who do I call if I am late?" sets none.
        return True
    if "answer.condition" in clause.tags and not clause.topics:
        return True
    if "answer.book" in clause.tags and not {"price", "duration", "wiki"} & set(clause.topics):
        return True
    if "answer.but" in clause.tags:
        return not (clause.topics and CONTACTS.issuperset(clause.topics))
    if "when" in clause.tags:
        return not {"hours", "wiki"} & set(clause.topics) or "asking.may" in clause.tags
    worded = clause.tags & _WORDED
    if not worded and clause.tokens[-1].stop != "?":  # "The price is steep" asks nothing.
        return not all(token.known for token in clause.tokens)
    if clause.topics:
        return False
    return "asking.may" in clause.tags or not (worded or substance(clause) > 1)


def _is_explained(clause: Clause, explained: frozenset[str], meaning: Meaning) -> bool:
    if clause.asks or "asking.tell" in clause.tags:  # "Tell me," must lead to a question.
        return bool(meaning.questions)
    return "answer.but" not in clause.tags and all(t.tags & explained for t in clause.tokens)
