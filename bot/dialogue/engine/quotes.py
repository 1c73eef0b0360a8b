"""A reply that quotes a message answers that message, which may not be our latest."""

from bot.core.messages import Quote, new_id
from bot.dialogue.engine import agreement, walk
from bot.dialogue.engine.state import STAFF, Prompt
from bot.dialogue.engine.turn import Turn

LONG = 1000  # A longer message may have been cut, by the channel or in the history.


def follow(turn: Turn) -> None:
    """Before the message is read: opens the quoted question again, if it can still be answered."""
    quote, thread = turn.event.quote, turn.thread
    if not quote or turn.event.kind != "text" or thread.alarm or turn.owner.startswith(STAFF):
        return
    tokens = [[*token.split(":", 2), "", ""][:3] for token in quote.buttons]
    visit = next((code for kind, _, code in tokens if kind == "r" and code in thread.visits), None)
    offer = next((nonce for kind, nonce, _ in tokens if kind == "t"), "")
    if visit and any(token[:2] == ["r", "cancel"] for token in tokens):
        comes = any(token[:2] == ["r", "come"] for token in tokens)
        agreement.close_question(turn)
        thread.reminded = [visit]
        expects = "yes_no" if comes else None
        thread.prompt = Prompt(nonce=new_id()[:8], expects=expects, topic="reminder")
    elif not thread.prompt or _is_the_open_question(turn, quote, {token[1] for token in tokens}):
        return
    elif (times := thread.offers.shown.get(offer)) and walk.back_to_offer(turn):
        turn.slots["time_candidates"] = [turn.clinic.local(t.datetime).isoformat() for t in times]
        thread.prompt = Prompt(nonce=offer, expects="opening", listed=tuple(times))
    else:
        turn.quotes_another = True


def _is_the_open_question(turn: Turn, quote: Quote, nonces: set[str]) -> bool:
    thread = turn.thread
    if thread.prompt and thread.prompt.nonce in nonces:
        return True
    if thread.read_back and quote.buttons:
        return False
    last = next((said.text for said in reversed(thread.history) if said.role == "agent"), "")
    ours, quoted = (" ".join(text.split()) for text in (last, quote.text))
    return bool(quoted) and (quoted == ours or (len(quoted) > LONG and quoted[:LONG] in ours))
