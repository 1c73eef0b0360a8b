"""The reply to a message that starts no flow, when none is in progress."""

from bot.core.acts import Do
from bot.core.meaning import Consent, Cue, Intent
from bot.core.messages import new_id
from bot.dialogue.engine import noted_facts, prices, service_suggestions
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.saying import add, also_offer, menu, say, say_freely, speaks, words
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Turn


def reply(turn: Turn, topic: str) -> None:
    """`topic` is that of the question which was open."""
    said = turn.gist
    noted_facts.note(turn, said.acts)
    if said.complaint:
        turn.thread.extra.pop("asked_about", None)
    if said.does(Do.ASK_MEDICAL):
        ails = said.does(Do.SYMPTOM) and speaks(turn, "offer_visit_soon")
        _offer_a_visit(turn, "offer_visit_soon" if ails else "offer_visit")
    elif said.questions and turn.understood:
        _invite(turn)
    elif said.complaint and not said.cues & {Cue.GOODBYE, Cue.NEVER_MIND}:
        if speaks(turn, "symptom_heard"):
            also_offer(turn, menu(turn, "nurse"))
        else:
            refuse_advice(turn)
        key = "offer_visit" if said.does(Do.FINE) else "symptom_heard"
        _offer_a_visit(turn, key if speaks(turn, key) else "offer_visit")
    elif not (turn.parts and turn.understood) and not turn.thread.agenda:
        _chat(turn, topic)


def refuse_advice(turn: Turn) -> None:
    turn.understood = True
    say(turn, "no_medical_advice")
    also_offer(turn, menu(turn, "nurse"))


def _offer_a_visit(turn: Turn, key: str) -> None:
    turn.understood = True
    codes = _for_the_complaint(turn)
    if codes and key == "symptom_heard":
        say(turn, "symptom_noted")
        key = "offer_to_book"
    service_suggestions.tell(turn, codes)
    say(turn, key)
    turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="medical")
    turn.buttons = menu(turn, Intent.NEW_BOOKING)


def _for_the_complaint(turn: Turn) -> tuple[str, ...]:
    child = Cue.FOR_CHILD in turn.gist.cues
    return service_suggestions.for_a_complaint(turn, turn.gist.complaint, child=child)


def _invite(turn: Turn) -> None:
    """After an answer about a service, "yes" or a day books it."""
    named = {
        code for question in turn.gist.questions for code in prices.named_services(turn, question)
    }
    if all(question.topic == "wiki" for question in turn.gist.questions):
        unanswered = any(part.key == "no_answer" for part in turn.parts)
        asked = [code for code in turn.clinic.services if code in named and unanswered]
        service_suggestions.tell(turn, asked[: prices.MOST_LISTED] or _for_the_complaint(turn))
    also_offer(turn, menu(turn, Intent.NEW_BOOKING))
    if any(question.act.services for question in turn.gist.questions):
        turn.thread.extra.pop("asked_about", None)
    named = {code for code in named if not turn.clinic.services[code].walk_in}
    if len(named) != 1 or all(question.act.do == Do.ASK_FEE for question in turn.gist.questions):
        return
    turn.thread.extra["asked_about"] = named.pop()
    if not turn.thread.visits and not turn.gist.does(Do.ASK_FEE):
        say_freely(turn, "offer_to_book")
        turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="book")


def _chat(turn: Turn, topic: str) -> None:
    said, cues = turn.gist, turn.gist.cues
    last = next((line.text for line in reversed(turn.thread.history) if line.role == "agent"), "")
    told = said.patient_name or said.phone or said.when or said.not_doctors or said.doctor_sex
    turn.understood = True
    if Cue.REPEAT in cues and last:
        add(turn, "repeat", last, fixed=True)
    elif Cue.ABOUT_BOT in cues:
        ask_how_to_help(turn, "about_bot")
    elif Cue.NEVER_MIND in cues or said.consent == Consent.NO:
        say_freely(turn, "all_right")
    elif said.consent == Consent.UNSURE and topic == "reminder":
        say(turn, "reminder_unsure")
    elif cues & {Cue.THANKS, Cue.GOODBYE}:
        say_freely(turn, "welcome" if Cue.THANKS in cues else "goodbye")
    elif said.consent == Consent.YES and topic == "look_up":
        hand_over(turn, "asked_for_person")
    elif said.consent in (Consent.YES, Consent.UNSURE) and last and topic != "menu":
        say_freely(turn, "all_right")
    elif Cue.GREETING in cues or told or said.does(Do.FINE):
        again = told and topic == "menu" and speaks(turn, "how_can_i_help_again")
        ask_how_to_help(turn, "how_can_i_help_again" if again else "how_can_i_help")
    elif said.intent == Intent.OFF_TOPIC and said.sure:
        turn.understood = not turn.thread.misses and topic != "menu"
        _ask_again(turn, "off_topic", repeated=not turn.understood)
    else:
        turn.understood = False
        _ask_again(turn, "unclear", repeated=bool(turn.thread.misses))


def _ask_again(turn: Turn, key: str, *, repeated: bool) -> None:
    ask_how_to_help(turn, key)
    if repeated and speaks(turn, "again_menu"):
        lines = "\n".join(f"{n}. {button.label}" for n, button in enumerate(turn.buttons, 1))
        turn.parts[-1] = turn.parts[-1]._replace(text=words(turn, "again_menu", lines=lines))


def ask_how_to_help(turn: Turn, key: str) -> None:
    say_freely(turn, key)
    turn.buttons = menu(turn)
    turn.thread.prompt = Prompt(nonce=new_id()[:8], topic="menu") if not turn.owner else None
