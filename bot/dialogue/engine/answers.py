"""Side questions. Prices, doctors, hours and addresses are the config's; the rest, the wiki's."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from itertools import groupby

from bot.core.acts import FOR_STAFF, Act, Do
from bot.core.domain import Passage
from bot.core.meaning import Intent
from bot.dialogue.catalogue.medicine import ADVICE, AFTER, HURT, OFFER, OTHER, is_literal, medicine
from bot.dialogue.engine import facts, formats, prices, rota_answers
from bot.dialogue.engine.context import known_visits, task_in_hand
from bot.dialogue.engine.effects import Search, Steps
from bot.dialogue.engine.gist import Question
from bot.dialogue.engine.saying import add, also_offer, menu, say, speaks, words
from bot.dialogue.engine.tasks import REQUESTS
from bot.dialogue.engine.turn import Part, Turn

EVERYTHING = ("**",)
MOST_WAITING, LONGEST_KEPT = 3, 600
A_BREAK = timedelta(hours=24)
_NEED_THEIR_SERVICE = ("price", "duration", "services")
_ABOUT_A_SERVICE = (*_NEED_THEIR_SERVICE, "doctors", "hours")
_PLAIN_QUESTION = 3  # Words: "where are you?"
_A_MONDAY = date(2024, 1, 1)


def answer_all(turn: Turn, *, or_say_so: bool = True) -> Steps[None]:
    """Once a turn. Without `or_say_so`, a question that has no answer is left to staff."""
    questions, turn.answered = [] if turn.answered else turn.gist.questions, True
    for question in questions:
        lacking = question.topic in _ABOUT_A_SERVICE and prices.is_lacking(turn, question)
        guessed = lacking and prices.has_a_guess(turn, question)
        if lacking and not guessed and (yield from _from_wiki(turn, question)):
            say(turn, "not_on_the_list")  # The wiki may offer it, or say where else to go.
            also_offer(turn, menu(turn, Intent.HUMAN))
        elif lacking and prices.say_lacking(turn, question):
            turn.announce(facts.QuestionUnanswered(question.text))
        elif question.topic == "doctors" and _asks_whom_to_choose(turn, question):
            yield from _help_to_choose(turn, question)
        elif question.topic != "wiki" and not (lacking and question.topic in _NEED_THEIR_SERVICE):
            yield from _from_config(turn, question)
            if question.topic == "doctors" and len(question.doctors) > 1:
                yield from _compare_doctors(turn, question)
        elif lacking or not (yield from _from_wiki(turn, question)):
            if not or_say_so or not (question.act.sure or "?" in question.text):
                continue  # Perhaps nothing was asked.
            _no_answer(
                turn, question.text, "no_price" if question.topic == "price" else "no_answer"
            )
        turn.understood, turn.thread.last_topic = True, question.topic


def _from_config(turn: Turn, question: Question) -> Steps[None]:
    """ "Which bus goes there?" and "do you visit at home?" ask more than the config can say."""
    wider = question.topic == "address" or (question.topic == "services" and not question.services)
    detailed = wider and len(question.text.split()) > _PLAIN_QUESTION
    if question.topic == "services":  # "What services do you offer?" asks for the list itself.
        detailed &= not turn.script.catalogue.vocabulary.concepts(question.text) <= {OFFER, OTHER}
    passage = (yield from look_up(turn, question.text, _sources(turn))) if detailed else None
    if question.topic == "address" or not passage:
        _FROM_CONFIG[question.topic](turn, question)
    addresses = (formats.text(turn, branch.address) for branch in turn.clinic.branches.values())
    if passage and not (question.topic == "address" and any(a in passage.text for a in addresses)):
        add(turn, "wiki", passage.text, fixed=False)


def _sources(turn: Turn) -> tuple[str, ...]:
    return turn.step.wiki_sources if turn.step and task_in_hand(turn) else EVERYTHING


def look_up(turn: Turn, query: str, sources: tuple[str, ...] = EVERYTHING) -> Steps[Passage | None]:
    """The wiki's passage that answers this, if one does."""
    passages: list[Passage] = (yield Search(query, sources)) if sources else []
    turn.passages += passages
    turn.trace.retrieved += [{"path": p.path, "score": round(p.score, 3)} for p in passages]
    return passages[0] if passages and passages[0].answers else None


def _from_wiki(turn: Turn, question: Question) -> Steps[bool]:
    queries = [question.text]
    changing = turn.gist.does(Do.CANCEL, Do.MOVE) or (turn.flow and turn.visit)
    if question.act.do == Do.ASK_FEE and changing and speaks(turn, "search_cancellation_fee"):
        about = words(turn, "search_cancellation_fee")  # "Is there a charge?" says for what.
        queries = [f"{about} {question.text}", question.text, about]
    if own := (yield from _own_preparation(turn, question)):
        add(turn, "wiki", own.text, fixed=False)
        return True
    return (yield from _add_a_passage(turn, queries, _subjects(turn, question.text, question.act)))


def _own_preparation(turn: Turn, question: Question) -> Steps[Passage | None]:
    """The passage for their own visit, if its holder asks no more than how to prepare."""
    held = {visit.service for visit in known_visits(turn)} & turn.clinic.services.keys()
    if len(held) != 1 or turn.flow or question.services or not speaks(turn, "search_preparation"):
        return None
    general = words(turn, "search_preparation")
    asked: list[Passage] = yield Search(question.text, EVERYTHING)
    usual: list[Passage] = yield Search(general, EVERYTHING)
    if not (asked and usual and asked[0].answers and asked[0].text == usual[0].text):
        return None
    folder, slash, _ = usual[0].path.rpartition("/")
    query = f"{general} {formats.service_name(turn, held.pop())}"
    return (yield from look_up(turn, query, (f"{folder}{slash}*",)))


def _add_a_passage(turn: Turn, queries: Sequence[str], subjects: Sequence[str]) -> Steps[bool]:
    """A passage that is found only by the question's subject must speak of it."""
    speaks_of = turn.script.catalogue.speaks_of
    for query in dict.fromkeys((*queries, *subjects)):
        passage = yield from look_up(turn, query, _sources(turn))
        if passage and (query in queries or speaks_of(passage.text, query)):
            add(turn, "wiki", passage.text, fixed=False)
            return True
    return False


def _subjects(turn: Turn, text: str, act: Act | None = None) -> list[str]:
    """What is asked about, if no listed service is: in the patient's words, and as pages put it."""
    catalogue, named = turn.script.catalogue, act.services if act else ()
    said = catalogue.vocabulary.concepts(text, mend=True)
    if any(one.codes for one in named):
        return []
    own = [one.words for one in named]
    if own and act and act.do not in (Do.ASK_OTHER, Do.ASK_FEE):  # Its price, or whether we do it.
        said = catalogue.vocabulary.concepts(own[0], mend=True)
    elif said & {ADVICE, AFTER, HURT}:
        return []
    else:  # A page about some treatment may not say what is asked of it.
        own = [words for words in own if not catalogue.find(words).medical]
    wanted, language = medicine().wanted(said), catalogue.languages.get(turn.thread.language)
    if language and not any(map(is_literal, wanted)):
        own.append(language.names_of(sorted(wanted)))
    return [words for words in own if words]


def _no_answer(turn: Turn, text: str, key: str = "no_answer") -> None:
    also_offer(turn, menu(turn, Intent.HUMAN))
    if _sources(turn) != EVERYTHING:
        waiting = [*turn.thread.extra.get("waiting_questions", ()), text[:LONGEST_KEPT]]
        turn.thread.extra["waiting_questions"] = list(dict.fromkeys(waiting))[-MOST_WAITING:]
        say(turn, "no_answer_here")
        return
    turn.announce(facts.QuestionUnanswered(text))
    if not _staff_will_read_it(turn):
        add(turn, key, words(turn, key), fixed=False)


def _staff_will_read_it(turn: Turn) -> bool:
    """Whether the message goes into a request for staff."""
    prompt = turn.thread.prompt
    gathering = bool(prompt and prompt.topic.startswith("request:"))
    return gathering and not turn.reading.does(*REQUESTS, *FOR_STAFF, Do.TRANSFER, Do.LATE)


def catch_up(turn: Turn) -> Steps[None]:
    """Answers what was asked at a step that may not read the pages for it, once one may."""
    waiting, reply = turn.thread.extra.pop("waiting_questions", []), turn.parts
    stale = turn.now - (turn.thread.last_seen or turn.now) > A_BREAK
    over = turn.owner or turn.silenced or turn.announced(facts.OptedOut, facts.DataErased)
    if not waiting or over or turn.thread.alarm or turn.reading.alarm:
        return
    waiting = [text for text in waiting if not stale or text in turn.reading.text]
    left, answers = [], list[Part]()
    for text in waiting:
        turn.parts = []
        found = reply and (yield from _add_a_passage(turn, [text], _subjects(turn, text)))
        if reply and not found and _sources(turn) == EVERYTHING:
            _no_answer(turn, text)
        if not turn.parts:
            left.append(text)
        elif text not in turn.reading.text and speaks(turn, "earlier_question"):
            answers.append(
                Part("earlier_question", words(turn, "earlier_question", words=text), True)
            )
        answers += [part for part in turn.parts if part not in (*reply, *answers)]
    if left:
        turn.thread.extra["waiting_questions"] = left
    turn.parts = [*answers, *(part for part in reply if left or part.key != "no_answer_here")]


def _asks_whom_to_choose(turn: Turn, question: Question) -> bool:
    """The open question has just named the doctors, and the config says no more of them."""
    prompt, doctors = turn.thread.prompt, turn.clinic.doctors.values()
    listed = bool(prompt and prompt.slot == "doctor_preference")
    general = not (question.act.has_details or any(doctor.profile for doctor in doctors))
    return listed and general and len(question.text.split()) > _PLAIN_QUESTION


def _help_to_choose(turn: Turn, question: Question) -> Steps[None]:
    general = [words(turn, "search_doctors")] if speaks(turn, "search_doctors") else []
    if not (yield from _add_a_passage(turn, [question.text, *general], ())):
        also_offer(turn, menu(turn, Intent.HUMAN))
        add(turn, "no_answer", words(turn, "no_answer"), fixed=False)
        turn.announce(facts.QuestionUnanswered(question.text))


def _compare_doctors(turn: Turn, question: Question) -> Steps[None]:
    """The config says who they are. Their pages may say how they differ."""
    if all(turn.clinic.doctors[code].profile for code in question.doctors):
        return
    if passage := (yield from look_up(turn, question.text, _sources(turn))):
        add(turn, "wiki", passage.text, fixed=True)


def _address(turn: Turn, _: Question) -> None:
    places = [
        {"branch": formats.text(turn, branch.name), "address": formats.text(turn, branch.address)}
        for branch in turn.clinic.branches.values()
    ]
    if len(places) == 1:
        say(turn, "address", **places[0])
    else:
        say(turn, "addresses", lines="\n".join(words(turn, "address_line", **p) for p in places))


def _hours(turn: Turn, question: Question) -> None:
    if rota_answers.hours(turn, question):
        return
    clinic, week, lines = turn.clinic, turn.clinic.hours, []
    for spans, run in groupby(range(7), key=week.__getitem__):
        names = [formats.day(turn, _A_MONDAY + timedelta(n), "format_weekday") for n in run]
        days = names[0] if len(names) == 1 else f"{names[0]}–{names[-1]}"
        hours = ", ".join(map(str, spans)) or words(turn, "closed")
        lines.append(f"{days}: {hours}")
    today = turn.now.date()
    soon = sorted(day for day in clinic.holidays if today <= day <= today + timedelta(days=14))
    if soon:
        lines.append(words(turn, "holidays", days="; ".join(formats.day(turn, d) for d in soon)))
    say(turn, "hours", lines="\n".join(lines))


_FROM_CONFIG: dict[str, Callable[[Turn, Question], None]] = {
    "price": prices.price,
    "duration": prices.duration,
    "services": prices.offered,
    "address": _address,
    "hours": _hours,
    "doctors": rota_answers.doctors,
    "phone": lambda turn, _: say(turn, "phone"),
}
