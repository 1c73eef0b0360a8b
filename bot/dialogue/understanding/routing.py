"""Settles a message's intent from the classifier's guess, its words and the step in hand."""

from collections.abc import Sequence

from bot.core.meaning import Consent, Context, Cue, Intent, Meaning
from bot.dialogue.understanding.clauses import TOPICS, Clause
from bot.dialogue.understanding.intents import Guess
from bot.dialogue.understanding.message import Message
from bot.dialogue.understanding.questions import is_only_a_topic

INFORMATION = (Intent.PRICE, Intent.GENERAL_INFO)
TASKS = (Intent.NEW_BOOKING, Intent.RESCHEDULE, Intent.CANCEL)
_VAGUE = (Intent.UNCLEAR, Intent.OFF_TOPIC, Intent.SMALLTALK)
_ABOUT_A_VISIT = {"want.existing", "cue.running_late", "cue.coming", "cue.not_coming"}
_REQUESTS = {
    "want.human": Intent.HUMAN,
    "answer.move": Intent.RESCHEDULE,
    "answer.cancel": Intent.CANCEL,
    "want.visits": Intent.MY_BOOKINGS,
}
_STEP_CUES = {
    Cue.OTHER_TIMES, Cue.ANY_DOCTOR, Cue.OTHER_DOCTOR, Cue.SAME_DOCTOR, Cue.NO_PREFERENCE,
    Cue.DECLINES, Cue.FOR_SELF, Cue.FOR_CHILD, Cue.FOR_OFFSPRING, Cue.FOR_OTHER, Cue.WRONG_NAME,
    Cue.NEVER_MIND, Cue.REPEAT, Cue.BACK_TO_BACK, Cue.WAITING_LIST,
}  # fmt: skip


def route(
    message: Message, clauses: Sequence[Clause], guess: Guess, context: Context, meaning: Meaning
) -> tuple[str, bool]:
    """The intent, and whether it is sure."""
    said = {tag for clause in clauses if not clause.aside for tag in clause.tags}
    if Cue.CONTINUES in meaning.cues:
        return _asked(meaning), True
    if context.in_flow:
        return _inside_flow(message, said, guess, context, meaning)
    request = next((intent for tag, intent in _REQUESTS.items() if tag in said), None)
    books = bool(said & {"answer.book", "want.visit"}) and not request
    if overruled := _overrule(clauses, said, guess, meaning, books=books):
        return overruled, overruled != Intent.UNCLEAR
    if guess.sure and guess.intent != Intent.UNCLEAR:
        return guess.intent, True
    if request and guess.intent in (request, Intent.UNCLEAR):
        return request, guess.intent == request
    proposes = books or "asking.may" in said
    if (meaning.service or meaning.doctor) and (
        guess.intent in (*_VAGUE, Intent.NEW_BOOKING) or proposes
    ):
        return Intent.NEW_BOOKING, books or meaning.when is not None or not meaning.complaint
    if guess.intent not in (Intent.UNCLEAR, *INFORMATION, *TASKS):
        return guess.intent, guess.sure
    if not books and any(clause.aside and clause.topics for clause in clauses):
        return _asked(meaning), True
    asks_for_time = any(
        clause.asks and not clause.aside and "when" in clause.tags for clause in clauses
    )
    if meaning.when and asks_for_time and not request and said.isdisjoint(_ABOUT_A_VISIT):
        return Intent.NEW_BOOKING, False  # "Anything on Friday?"
    return guess.intent, guess.sure


def _overrule(
    clauses: Sequence[Clause], said: set[str], guess: Guess, meaning: Meaning, *, books: bool
) -> Intent | None:
    """Where the words leave no doubt, however sure the classifier is."""
    named = meaning.service or meaning.doctor
    if guess.intent in INFORMATION and books and meaning.questions:
        return Intent.NEW_BOOKING if named or meaning.when or Cue.A_DOCTOR in meaning.cues else None
    if guess.intent == Intent.NEW_BOOKING and "want.existing" in said and not books:
        return _asked(meaning) if meaning.questions else None  # "My visit is at 3, where are you?"
    if guess.intent == Intent.HUMAN and "want.ignore" in said and "want.human" not in said:
        return Intent.NEW_BOOKING if books else Intent.UNCLEAR
    if guess.intent in _VAGUE and named and books:
        return Intent.NEW_BOOKING
    if guess.intent in _VAGUE and meaning.questions and all(map(is_only_a_topic, clauses)):
        return _asked(meaning)
    return None


def _asked(meaning: Meaning) -> Intent:
    priced = any(question.topic == "price" for question in meaning.questions)
    return Intent.PRICE if priced else Intent.GENERAL_INFO


def _inside_flow(
    message: Message, said: set[str], guess: Guess, context: Context, meaning: Meaning
) -> tuple[str, bool]:
    """An answer to the step stays in the flow. Only a request in so many words leaves it."""
    stay = context.task or Intent.NEW_BOOKING, False
    request = next((intent for tag, intent in _REQUESTS.items() if tag in said), None)
    if request in (Intent.CANCEL, Intent.RESCHEDULE):
        if request == context.task:
            return stay
        elsewhere = "want.existing" in said or (request == Intent.CANCEL and meaning.service)
        if context.task in (None, Intent.NEW_BOOKING) and not elsewhere:
            if request == Intent.CANCEL:
                meaning.cues.add(Cue.NEVER_MIND)
            return stay
    if request:
        return request, True
    about_draft = context.task == Intent.NEW_BOOKING and not message.has("want.existing")
    if about_draft and guess.intent in (Intent.CANCEL, Intent.RESCHEDULE) and not meaning.questions:
        if context.read_back and meaning.consent is None:
            meaning.consent = Consent.NO if guess.intent == Intent.CANCEL else Consent.CHANGE
        return stay
    if meaning.questions and not _answers(meaning):
        informs = message.has(*TOPICS) or not guess.sure or guess.intent in INFORMATION
        medical = guess.sure and guess.intent == Intent.MEDICAL_QUESTION and _only_wiki(meaning)
        if informs and not medical:
            return _asked(meaning), True
        return guess.intent, guess.sure
    if not _answers(meaning):
        if guess.intent in _VAGUE and said & {"answer.yes", "answer.agree"}:
            return Intent.UNCLEAR, False  # A yes with words that we do not know is still an answer.
        return guess.intent, guess.sure
    if guess.sure and guess.intent == Intent.MEDICAL_QUESTION and message.has("aside"):
        return guess.intent, _only_wiki(meaning) and meaning.consent != Consent.YES
    if guess.sure and guess.intent == Intent.NEW_BOOKING and "answer.book" in said:
        return guess.intent, meaning.service is not None and meaning.consent != Consent.YES
    return stay


def _only_wiki(meaning: Meaning) -> bool:
    return all(question.topic == "wiki" for question in meaning.questions)


def _answers(meaning: Meaning) -> bool:
    values = (
        meaning.consent, meaning.when, meaning.pick, meaning.service, meaning.doctor,
        meaning.branch, meaning.patient_name, meaning.guardian_name, meaning.phone, meaning.age,
        meaning.birth_date, meaning.number, meaning.complaint,
    )  # fmt: skip
    return any(value is not None for value in values) or bool(meaning.cues & _STEP_CUES)
