"""A line of the corpus as numbers: what the network takes in, and what it should give."""

from dataclasses import dataclass

from bot.core.acts import Do
from bot.dialogue.encoder.layers import Array
from bot.dialogue.encoder.shipped import MOST_PIECES, shipped_encoder
from bot.dialogue.tokens import Token, tokenize
from bot.dialogue.understanding.clear_yes import BESIDE_A_YES
from bot.dialogue.understanding.features import ALARMS, CONTEXTS, Features, features
from bot.dialogue.understanding.labels import ACTS, word_labels
from bot.dialogue.understanding.vocabulary import Vocabulary
from training.corpus import Line

_QUESTIONS = {do for do in Do if do.startswith("ask.")}
_BESIDE_A_REQUEST = {Do.GREET, Do.THANKS, Do.ASIDE, Do.SYMPTOM, Do.GIVE, Do.PREFER}
_ERRANDS = {Do.REQUEST_RESULTS, Do.REQUEST_DOCUMENT, Do.REQUEST_PRESCRIPTION, Do.REQUEST_REFUND}
# For a line that is labelled only by its intent, the acts of which it has at least one.
_OF_INTENT = {
    "new_booking": {Do.BOOK, Do.WAITLIST},
    "reschedule": {Do.MOVE},
    "cancel": {Do.CANCEL, Do.ABSENT},
    "my_bookings": {Do.LIST},
    "price": {Do.ASK_PRICE, Do.ASK_TOTAL, Do.ASK_FEE},
    "general_info": _QUESTIONS - {Do.ASK_MEDICAL, Do.ASK_PRICE, Do.ASK_BOT} | _ERRANDS | {Do.LATE},
    "medical_question": {Do.ASK_MEDICAL, Do.SYMPTOM},
    "human": {Do.REQUEST_PERSON, Do.REQUEST_NURSE, Do.REQUEST_COMPLAINT, Do.ANGRY},
    "smalltalk": {Do.GREET, Do.THANKS, Do.BYE, Do.ASK_BOT, Do.ASIDE},
    "off_topic": {Do.OFF_TOPIC},
    "emergency": {Do.ALARM_CERTAIN, Do.ALARM_SELF_HARM},
    "urgent": {Do.ALARM_URGENT},
    "agrees": {Do.YES},
    "does_not_agree": {do for do in ACTS if not do.startswith("alarm.")} - {Do.YES},
    "ordinary": set(ACTS) - {Do.ALARM_CERTAIN, Do.ALARM_SELF_HARM, Do.ALARM_POSSIBLE, Do.NOISE},
}
_ALARMS_OF_INTENT = {"emergency": ("certain", "self_harm"), "ordinary": (None, "urgent")}
_ALARMS_OF_INTENT["urgent"] = ("urgent",)
_BESIDE = {"off_topic": set(), "agrees": BESIDE_A_YES, "does_not_agree": {Do.YES}}
UNKNOWN = -100


@dataclass
class Sample:
    features: Features
    lower: Array  # What the layers that do not learn make of it.
    context: int
    acts: list[list[int]]  # For each word, the acts that it may belong to.
    needed: list[int]  # Acts of which some word must have one.
    starts: list[int]
    roles: list[int]
    alarms: list[int]  # Any of these is right.
    clear_yes: int


def tokens_and_features(text: str, vocabulary: Vocabulary | None) -> tuple[list[Token], Features]:
    """Without a vocabulary, the words are read as they were typed."""
    tokens = tokenize(text)
    words = vocabulary.respelt(tokens) if vocabulary else [token.text for token in tokens]
    return tokens, features(text, tokens, words)


def is_a_clear_yes(line: Line) -> bool:
    return line.intent == "agrees" or (Do.YES in line.acts and line.acts <= BESIDE_A_YES)


def sample(line: Line, vocabulary: Vocabulary | None) -> Sample | None:
    tokens, found = tokens_and_features(line.text, vocabulary)
    if not tokens or len(found.pieces) > MOST_PIECES:
        return None
    context, count = CONTEXTS.index(line.context), len(tokens)
    lower = shipped_encoder().lower(found.pieces)
    if line.intent:
        main = _OF_INTENT[line.intent]
        allowed = main | _BESIDE.get(line.intent, _BESIDE_A_REQUEST)
        alarms = list(map(ALARMS.index, _ALARMS_OF_INTENT.get(line.intent, (None,))))
        acts, needed = [list(map(ACTS.index, allowed))] * count, list(map(ACTS.index, main))
        unknown, yes = (
            [UNKNOWN] * count,
            UNKNOWN if line.intent == "smalltalk" else int(line.intent == "agrees"),
        )
        return Sample(found, lower, context, acts, needed, unknown, unknown, alarms, yes)
    own, starts, roles = word_labels(line.clauses, tokens)
    gravest = max((ALARMS.index(do[6:]) for do in line.acts if do[:6] == "alarm."), default=0)
    clear = is_a_clear_yes(line)
    return Sample(
        found, lower, context, [[act] for act in own], [], starts, roles, [gravest], int(clear)
    )
