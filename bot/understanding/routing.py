"""Settles a message's intent from the classifier's guess, its words and the step in hand."""

from collections.abc import Sequence

from bot.meaning import Consent, Context, Cue, Intent, Meaning
from bot.understanding.clauses import TOPICS, Clause
from bot.understanding.intents import Guess
from bot.understanding.message import Message

INFORMATION = (Intent.PRICE, Intent.GENERAL_INFO)
TASKS = (Intent.NEW_BOOKING, Intent.RESCHEDULE, Intent.CANCEL)
_VAGUE = (Intent.UNCLEAR, Intent.OFF_TOPIC, Intent.SMALLTALK)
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
    books = bool(said & {"answer.book", "want.visit"}) and not said & _REQUESTS.keys()
    named = meaning.service or meaning.doctor
    concrete = named or meaning.when or Cue.A_DOCTOR in meaning.cues
    if guess.intent in INFORMATION and books and meaning.questions and concrete:
        return Intent.NEW_BOOKING, True
    if (
        guess.intent == Intent.NEW_BOOKING
        and "want.existing" in said
        and meaning.questions
        and not books
    ):
        return _asked(meaning), True  # "I have a visit tomorrow, where are you?"
    if guess.intent == Intent.HUMAN and "want.ignore" in said and "want.human" not in said:
        return Intent.NEW_BOOKING if books else Intent.UNCLEAR, books
    if guess.intent in _VAGUE and named and books:
        return Intent.NEW_BOOKING, True
    if guess.sure and guess.intent != Intent.UNCLEAR:
        return guess.intent, True
    request = next((intent for tag, intent in _REQUESTS.items() if tag in said), None)
    if request and guess.intent in (request, Intent.UNCLEAR):
        return request, guess.intent == request
    if named and (guess.intent in (*_VAGUE, Intent.NEW_BOOKING) or books or "asking.may" in said):
        return Intent.NEW_BOOKING, books or meaning.when is not None or not meaning.complaint
    topical = any(clause.aside and clause.topics for clause in clauses)
    if topical and not books and guess.intent in (Intent.UNCLEAR, *INFORMATION, *TASKS):
        return _asked(meaning), True
    return guess.intent, guess.sure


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
