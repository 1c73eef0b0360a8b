"""With `privacy.mode: consent`, nothing is kept but one queued message until the patient agrees."""

from bot.core.acts import Reading
from bot.core.meaning import Consent
from bot.dialogue.engine import facts
from bot.dialogue.engine.effects import Reread, Steps
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import button, say
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Turn


def is_lacking(turn: Turn) -> bool:
    return turn.clinic.privacy.mode == "consent" and turn.thread.consented_at is None


def obtain(turn: Turn) -> Steps[bool]:
    """True once the patient agrees. The queued message is then the turn's event."""
    thread, event = turn.thread, turn.event
    asked = bool(thread.prompt and thread.prompt.topic == "consent")
    typed = turn.gist.consent if asked and event.saw >= thread.turn else None
    tapped = event.text if event.kind == "tap" else ""
    if tapped == "c:yes" or (typed == Consent.YES and turn.reading.clear_yes):
        thread.consented_at, thread.prompt, turn.private = turn.now, None, False
        turn.announce(facts.ConsentGiven())
        say(turn, "consent_given")
        turn.heard, thread.queued_text = thread.queued_text, ""
        turn.event = event.model_copy(
            update={"kind": "text" if turn.heard else "start", "text": turn.heard}
        )
        turn.reading = Reading()
        yield Reread()
        hear(turn)
        return True
    if tapped == "c:no" or typed == Consent.NO:
        thread.queued_text, thread.prompt = "", None
        say(turn, "consent_refused")
        return False
    if event.kind == "text":
        thread.queued_text = thread.queued_text or event.text
    ask(turn)
    return False


def ask(turn: Turn) -> None:
    say(turn, "ask_consent")
    turn.buttons = [button(turn, "c:yes", "button_agree"), button(turn, "c:no", "button_no")]
    turn.thread.prompt = Prompt(nonce="", expects="yes_no", topic="consent")
