"""The gate's own state: the open read-back, and the yes to it. No other module sets either.

Anybody may void a read-back or spend a yes. Only `gate.py` opens the one or grants the other.
"""

from bot.dialogue.engine.state import ReadBack, Write
from bot.dialogue.engine.turn import Turn


def open_read_back(turn: Turn, read_back: ReadBack) -> None:
    turn.thread.read_back = read_back


def grant(turn: Turn, write: Write) -> None:
    turn.agreed, turn.thread.read_back = write, None


def spend(turn: Turn) -> Write | None:
    """The write that the patient has agreed to in this turn. It is given only once."""
    write, turn.agreed = turn.agreed, None
    return write


def void(turn: Turn) -> None:
    """No later yes agrees to what was read back. Its time stays held."""
    turn.thread.read_back = None


def close_question(turn: Turn) -> None:
    """Leaves no question open, and lets go of the time that a read-back held."""
    thread = turn.thread
    if thread.read_back and thread.read_back.write.draft:
        turn.released.add(thread.thread_id)
    thread.prompt = thread.read_back = None
