"""Takes a message for staff: results, a prescription, a document, a refund, a complaint.

It is filed at once, so nothing is lost if the patient stops answering. The bot keeps the thread.
"""

from collections.abc import Sequence

from bot.core.acts import FOR_STAFF, Act, Do, Reading
from bot.core.meaning import Intent
from bot.dialogue.engine import agreement, answers, facts, formats, noted_facts, visits
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.gist import gist_of
from bot.dialogue.engine.handoff import say_when_staff_answer, tell_staff
from bot.dialogue.engine.listening import text_answer
from bot.dialogue.engine.saying import add, also_offer, menu, open_prompt, say, speaks, words
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import narrowed

KINDS = (*FOR_STAFF, Do.TRANSFER)
TOPIC = "request:"  # The kind of request follows.
LATE = "running_late"
ENOUGH_WORDS = 10  # A shorter request seldom says all that staff need.
MAX_DETAIL = 1000


def _kind(act: Act) -> str:
    return act.do.removeprefix("request.")


def _file(turn: Turn, kind: str, text: str) -> None:
    earlier = turn.request.detail if turn.request else ""
    detail = earlier if text in earlier else f"{earlier}\n{text}".strip()
    tell_staff(turn, kind if kind == LATE else f"request_{kind}", detail[-MAX_DETAIL:])


def file(turn: Turn, acts: Sequence[Act]) -> Steps[None]:
    """`acts` are the whole message's."""
    turn.understood = True
    turn.purpose = "notice" if turn.purpose == "reply" else turn.purpose
    for kind, act in {_kind(act): act for act in acts if act.do in KINDS}.items():
        _file(turn, kind, turn.reading.text or act.words)
        if any(one.do == Do.ANGRY for one in acts):
            continue  # The handoff says it all.
        if act.do == Do.TRANSFER:
            yield from _tell_of_the_transfer(turn, act)
            continue
        say(turn, f"request_passed_{kind}")
        yield from add_what_the_wiki_says(turn, act)


def add_what_the_wiki_says(turn: Turn, act: Act) -> Steps[None]:
    """A complaint's own words would find the page about whatever went wrong."""
    complains, general = act.do == Do.REQUEST_COMPLAINT, words(turn, f"search_{_kind(act)}")
    for query in (general,) if complains or not act.words else (act.words, general):
        if passage := (yield from answers.look_up(turn, query)):
            add(turn, "wiki", passage.text, fixed=True)
            if turn.trace.intent == Intent.HUMAN and not complains:
                turn.trace.intent = Intent.GENERAL_INFO
            return


def _tell_of_the_transfer(turn: Turn, act: Act) -> Steps[None]:
    """The people in the act are those who would come, so they single out no visit."""
    reference = Act(Do.CANCEL, old=(*act.old, *act.wanted), which=act.which, services=act.services)
    reference.booking_id = act.booking_id
    meant = narrowed(turn, (yield from visits.upcoming(turn)), gist_of(Reading(), [reference]))
    if len(meant) == 1:
        say(turn, "request_passed_transfer_of", **formats.visit_values(turn, meant[0]))
    else:
        say(turn, "request_passed_transfer")
    also_offer(turn, menu(turn, Intent.CANCEL, Intent.NEW_BOOKING))


def gather(turn: Turn, acts: Sequence[Act]) -> bool:
    """Asks for what staff will need. False if the message has it all."""
    act = next(act for act in acts if act.do in KINDS)
    kind, named = _kind(act), any(p.name for one in acts for p in one.people)
    if kind != "transfer":
        noted_facts.note(turn, [Act(Do.GIVE, people=a.people, writer=a.writer) for a in acts])
    if kind == "transfer" and not named:
        _ask(turn, kind, "request_ask_transfer", "name")
    elif kind != "transfer" and sum(len(one.words.split()) for one in acts) < ENOUGH_WORDS:
        _ask(turn, kind, f"request_ask_{kind}", "text")
    else:
        return _ask_the_name(turn, kind, named)
    return True


def _ask_the_name(turn: Turn, kind: str, named: bool) -> bool:
    if named or noted_facts.known_name(turn):
        say_when_staff_answer(turn)
        return False
    _ask(turn, kind, "request_ask_name", "name")
    return True


def ask_who_is_late(turn: Turn) -> None:
    """The chat has no visit today, so staff need the name that it is under."""
    if not (turn.flow or turn.gist.patient_name or noted_facts.known_name(turn)):
        _ask(turn, LATE, "request_ask_name", "name")


def _ask(turn: Turn, kind: str, key: str, expects: str) -> None:
    agreement.void(turn)
    say(turn, key)
    open_prompt(turn, expects=expects, topic=TOPIC + kind)


def is_gathering(turn: Turn) -> bool:
    return bool(turn.thread.prompt and turn.thread.prompt.topic.startswith(TOPIC))


def take_answer(turn: Turn) -> bool:
    """Adds the message to the request. True if a further question has been asked."""
    prompt, said = turn.thread.prompt, turn.gist
    assert prompt
    kind, turn.thread.prompt, turn.understood = prompt.topic.removeprefix(TOPIC), None, True
    refuses = said.does(Do.NO, Do.DECLINE, Do.NEVER_MIND) and not said.does(Do.GIVE)
    unanswered = turn.announced(facts.QuestionUnanswered)
    if text := said.text if unanswered else text_answer(said):
        _file(turn, kind, text)
    if text and not refuses:
        if kind != "transfer":
            noted_facts.note(turn, [Act(Do.GIVE, people=act.people) for act in said.acts])
        waits = kind == "results" and said.does(Do.ASIDE) and speaks(turn, "request_added_waiting")
        asks = unanswered and speaks(turn, "request_added_question")
        say(turn, "request_added" + ("_question" if asks else "_waiting" if waits else ""))
    if prompt.expects == "name" or refuses or not text:
        say_when_staff_answer(turn)
        return False
    return _ask_the_name(turn, kind, bool(said.patient_name))


def pass_on_a_correction(turn: Turn) -> None:
    """To a visit that is already booked."""
    add_to(turn, "correction", "request_passed_correction")


def add_to(turn: Turn, kind: str, reply: str, **values: str) -> None:
    """Files the whole message under this kind, and says so."""
    turn.understood = True
    _file(turn, kind, turn.reading.text)
    say(turn, reply, **values)
