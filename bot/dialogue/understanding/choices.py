"""Which of the listed times, visits or buttons a message chooses."""

from collections.abc import Sequence

from bot.core.meaning import Context, Cue, Meaning
from bot.dialogue.understanding.clauses import COURTESY
from bot.dialogue.understanding.message import Message, tokenize
from bot.dialogue.understanding.when import WhenGrammar

_REJECTIONS = {Cue.OTHER_TIMES, Cue.OTHER_DOCTOR, Cue.NEVER_MIND}
_IDLE = COURTESY | {"catalogue.choosing", "aside"}
_SHORTEST_STEM = 4
_WORDS_OF_A_PLACE = 3  # "Second one" chooses; "first I want to ask something" does not.


def pick_offered(
    message: Message, text: str, grammar: WhenGrammar, context: Context, meaning: Meaning
) -> int | None:
    """`text` is the message without its names and side questions."""
    rules_out = meaning.when and meaning.when.not_hours and "?" not in text
    if meaning.cues & _REJECTIONS and not rules_out:  # "Not at 4, the other time" picks.
        return None
    if message.has("want.date") and meaning.when and meaning.when.date:  # "On the 1st."
        fitting = [i for i, o in enumerate(context.offered) if meaning.when.admits(o.datetime)]
        return fitting[0] if len(fitting) == 1 else None
    offered, booked = context.offered, context.expects == "visit"
    fitting = [
        index
        for index, opening in enumerate(offered)
        if meaning.doctor in (None, opening.doctor) and meaning.branch in (None, opening.branch)
    ]
    if len(fitting) == len(offered):
        pick = grammar.pick(
            text, context.now, [opening.datetime for opening in offered], booked=booked
        )
        if pick is not None or not (meaning.doctor and len(offered) == 1):
            return pick
    if not fitting or message.has("answer.doubt"):
        return None
    if (position := grammar.position(text, len(offered))) is not None:
        return position if position in fitting else None
    if meaning.when:
        pick = grammar.pick(
            text, context.now, [offered[index].datetime for index in fitting], booked=booked
        )
        return None if pick is None else fitting[pick]
    return fitting[0] if len(fitting) == 1 and not message.has("answer.no") else None


def pick_option(
    message: Message, grammar: WhenGrammar, context: Context, meaning: Meaning
) -> int | None:
    """A button by its label, by words that only its label has, or by its place."""
    tokens = message.tokens
    labels = [[token.bare for token in tokenize(label)] for label in context.options]
    typed = [token.bare for token in tokens]
    for index, label in enumerate(labels):
        same = typed == label or typed == [word for word in label if word.isalnum()]
        if typed and same and (tokens[-1].stop != "?" or "?" in context.options[index]):
            return index
    if not tokens or tokens[-1].stop == "?":
        return None
    if context.read_back:  # Nothing vaguer than its label or number may press "Yes".
        return (
            grammar.position(message.text, len(labels))
            if typed[0].isdigit() and len(typed) == 1
            else None
        )
    if context.expects in ("service", "doctor", "branch") and getattr(meaning, context.expects):
        return None  # It is named, perhaps among other things that a pick would hide.
    words = [token.bare for token in tokens if token.tags.isdisjoint(_IDLE)]
    if not message.has("answer.no", "answer.doubt"):
        fitting = [i for i, label in enumerate(labels) if words and _covers(label, words)]
        fitting = fitting or [
            i for i, label in enumerate(labels) if label and _covers(typed, label)
        ]
        if len(fitting) == 1:
            return fitting[0]
    counting = context.expects in ("age", "number", "phone", "birth_date")
    return (
        None
        if counting or len(words) > _WORDS_OF_A_PLACE
        else grammar.position(message.text, len(labels))
    )


def _covers(words: Sequence[str], wanted: Sequence[str]) -> bool:
    return all(any(_alike(word, other) for other in words) for word in wanted)


def _alike(word: str, other: str) -> bool:
    shared = max(_SHORTEST_STEM, max(len(word), len(other)) - 2)
    return word[:shared] == other[:shared]
