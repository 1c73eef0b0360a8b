"""Short answers that only a call asks for, and that the reader was never taught."""

from bot.core.acts import Act, Do
from bot.dialogue.engine.gist import codes
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.tasks import REQUESTS
from bot.dialogue.engine.turn import Turn
from bot.dialogue.tokens import clean, tokenize

_ENDS_IT = {Do.NO, Do.THANKS, Do.BYE, Do.NEVER_MIND, Do.DECLINE, Do.FINE}
_SAYS_NOTHING = {Do.ASIDE, Do.GREET, Do.NOISE, Do.OFF_TOPIC}
_SHORT = 9  # Words.


def has_phrase(turn: Turn, key: str) -> bool:
    """Whether the caller's words have one of this reply's phrases. `$` ends what they said."""
    said, phrases = f" {_plain(turn.reading.text)} $", turn.replies[key].split("|")
    return any(f" {_plain(one)} {'$' * one.strip().endswith('$')}" in said for one in phrases)


def is_phrase(turn: Turn, key: str) -> bool:
    """Whether they said one of them and no more, so that it matters not how it was read."""
    fillers = _plain(turn.replies["call_words_filler"]).split()
    said, *phrases = (
        [word for word in _plain(text).split() if word not in fillers]
        for text in (turn.reading.text, *turn.replies[key].split("|"))
    )
    return bool(said) and said in phrases


def _plain(text: str) -> str:
    return " ".join(token.key for token in tokenize(clean(text)))


def is_all(turn: Turn) -> bool:
    """Whether they have nothing to add, when asked if there is anything else."""
    done = {act.do for act in turn.reading.acts} - _SAYS_NOTHING
    if len(turn.reading.text.split()) > _SHORT:
        return Do.BYE in done and done <= _ENDS_IT
    if has_phrase(turn, "call_words_done"):
        return is_phrase(turn, "call_words_done") or done <= {*_ENDS_IT, Do.YES, Do.KEEP, Do.ANY}
    if Do.THANKS in done and not has_phrase(turn, "button_yes"):
        done.discard(Do.YES)  # As in "lovely, thank you".
    return bool(done) and done <= _ENDS_IT


def is_a_guess(turn: Turn) -> bool:
    """Whether the reader only guesses at something that would end the call or leave its task."""
    acts = [act for act in turn.reading.acts if act.do not in _SAYS_NOTHING]
    guessed = all(act.do in (Do.BYE, Do.LATE) and not act.sure for act in acts)
    return bool(acts) and guessed and not has_phrase(turn, "call_words_done")


def is_about_the_line(turn: Turn) -> bool:
    """Whether they only say that they could not follow: "slow down", "you're breaking up"."""
    reading = turn.reading
    asks = any(act.wanted or codes(act.services) for act in reading.acts)
    short = len(reading.text.split()) <= _SHORT
    return short and not asks and not reading.clear_yes and has_phrase(turn, "call_words_line")


def hear_a_stop(turn: Turn) -> None:
    """The reader knows "stop writing", and may take "stop calling" for a plain no."""
    if has_phrase(turn, "call_words_stop"):
        requests = [act for act in turn.reading.acts if act.do in REQUESTS and act.sure]
        turn.reading.acts = [Act(Do.STOP, turn.reading.text), *requests]
        turn.reading.clear_yes = False
        hear(turn)


def hear_a_place(turn: Turn) -> None:
    """Callers echo the keys' wording, and "the first time" is no pick to the reader."""
    prompt = turn.thread.prompt
    for place, _ in enumerate(prompt.listed[:2] if prompt and prompt.expects == "opening" else ()):
        if is_phrase(turn, f"call_words_time_{place + 1}"):
            turn.reading.acts = [Act(Do.PICK, turn.reading.text, pick=place)]
            hear(turn)


def still_refuses(turn: Turn) -> bool:
    """For words that cut into "what would you like to change?", and go on with the no before it."""
    prompt, acts = turn.thread.prompt, turn.reading.acts
    changing = prompt is not None and prompt.topic == "change" and turn.event.kind == "text"
    idle = (*_SAYS_NOTHING, Do.NO, Do.CORRECT)
    return changing and all(act.do in idle and not act.has_details for act in acts)


def asks_to_wait(turn: Turn) -> bool:
    """As "hang on a second" does, and "wait, make it Friday" does not."""
    if turn.reading.does(Do.STOP) and len(turn.reading.text.split()) == 1:
        return turn.thread.direction != "outbound"  # One who rang us only cuts us short.
    idle = (*_SAYS_NOTHING, Do.UNSURE)
    only = all(act.do in idle and not act.has_details for act in turn.reading.acts)
    return (has_phrase if only else is_phrase)(turn, "call_words_wait")
