"""Side questions: which clauses ask for information, about what, and which only wish."""

from collections.abc import Iterator, Sequence

from bot.core.meaning import Context, Question, Topic
from bot.dialogue.understanding.catalogue import Catalogue, Mention
from bot.dialogue.understanding.clauses import ACTIONS, COURTESY, TOPICS, Clause
from bot.dialogue.understanding.message import Message

_WISHES = ACTIONS | {
    "want.visit", "want.visits", "want.human", "answer.change", "cue.other_times",
    "cue.other_doctor", "cue.any_doctor", "cue.same_doctor", "cue.waiting_list", "cue.repeat",
    "cue.about_bot", "cue.my_data", "cue.erase_data", "cue.stop", "cue.back_to_back",
    "cue.a_doctor",
}  # fmt: skip
_CHILD = frozenset({"cue.for_child", "cue.for_offspring"})
_SUBJECTS = _CHILD | {"service", "doctor", "branch"}
_FORM = COURTESY | {
    "asking.opens", "asking.may", "asking.tell", "asking.anywhere", "asking.closes",
    "asking.joins", "asking.continues", "answer.but", "answer.harmless",
}  # fmt: skip
_EMPTY = _FORM | {"answer.yes", "answer.agree", "answer.no", "answer.doubt"}
_FRAGMENT = _FORM | _SUBJECTS | {"catalogue.generic", "catalogue.title", "catalogue.choosing"}
_YIELD_TO_WISH = frozenset({"doctors", "services"})
_MOST_QUESTIONS = 4


def mark_asides(
    message: Message, clauses: Sequence[Clause], context: Context, *, requests: bool
) -> bool:
    """Marks the clauses that ask for information. True if they continue the last question.

    `requests` says that the message as a whole asks for something to be done.
    """
    if continues := _continues(message, clauses, context):
        for clause in clauses:
            clause.asks = clause.aside = True
    for index, clause in enumerate(clauses):
        clause.aside = clause.aside or (clause.asks and _seeks_information(clause, context))
        previous = clauses[index - 1]
        if index and previous.tokens[-1].stop in ("", ","):
            if clause.aside and _is_subject(previous) and context.expects not in _SUBJECTS:
                previous.asks = previous.aside = True  # "Endoscopy, how much is it?"
            elif previous.aside and _is_subject(clause):
                clause.asks = clause.aside = True
    unplaced = (
        requests and not continues and not any(c.tags & _WISHES for c in clauses if not c.aside)
    )
    for clause in clauses:
        if unplaced and set(clause.topics) <= _YIELD_TO_WISH:
            clause.aside = False  # The question is the request: "is there a doctor for my son?"
        if clause.aside:
            message.mark("aside", clause.start, clause.end)
    return continues


def is_empty(clause: Clause) -> bool:
    """A question about nothing: "yes?", "is that right?", "tell me"."""
    return not clause.topics and all(token.tags & _EMPTY for token in clause.tokens)


def is_only_a_topic(clause: Clause) -> bool:
    """ "How much is it?", with no word that could make it about something else."""
    plain = all(token.tags & _FRAGMENT or token.tags & TOPICS.keys() for token in clause.tokens)
    return plain and (not clause.aside or bool(set(clause.topics) - {"wiki"}))


def substance(clause: Clause) -> int:
    """How many of its words do more than make it a question."""
    return sum(token.tags.isdisjoint(_FORM) for token in clause.tokens)


def _is_subject(clause: Clause) -> bool:
    return bool(clause.tags & _SUBJECTS) and all(t.tags & _FRAGMENT for t in clause.tokens)


def _seeks_information(clause: Clause, context: Context) -> bool:
    topics, tags = set(clause.topics), clause.tags
    if "phone" in tags or "name" in tags:
        return False
    if "when" in tags and "hours" in topics:
        return "want.visit" not in tags
    if topics - _YIELD_TO_WISH or (topics and context.offered and not tags & _WISHES):
        return True
    if "when" in tags or tags & _WISHES:
        return False
    if topics:
        return True
    wanted = context.expects in tags or tags.isdisjoint({"asking.opens", "asking.tell"})
    bare = _is_subject(clause) and wanted and "asking.anywhere" not in tags
    proposes = tags & _SUBJECTS and ("asking.may" in tags or bare)
    worded = substance(clause) > 1 or any(token.known for token in clause.tokens)
    return not proposes and not is_empty(clause) and worded


def _continues(message: Message, clauses: Sequence[Clause], context: Context) -> bool:
    if not context.last_topic or not clauses or any(clause.topics for clause in clauses):
        return False
    tokens = message.tokens
    opens = any("asking.continues" in token.tags for token in (tokens[0], *tokens[-2:]))
    asks = tokens[-1].stop == "?"
    if not (opens or asks) or message.has(*ACTIONS, "want.visit", "want.human", "answer.yes"):
        return False
    subjects = _SUBJECTS | {"when"} if context.last_topic == "hours" else _SUBJECTS
    rest = [token for token in tokens if not token.tags & (_FRAGMENT | subjects | {"age"})]
    if message.has(*subjects):
        return not rest
    unknown = all(not token.known and not token.tags for token in rest)
    return opens and 0 < len(rest) <= 3 and unknown


def read_questions(
    message: Message,
    clauses: Sequence[Clause],
    mentions: Sequence[Mention],
    catalogue: Catalogue,
    fallback: Topic,
) -> list[Question]:
    """A question for each topic. One with no topic of its own takes `fallback`."""
    questions: dict[tuple[object, ...], Question] = {}
    for group in _groups(clauses):
        start, end = group[0].start, group[-1].end
        named = [mention for mention in mentions if start <= mention.start < end]
        services = tuple(catalogue.services(named))
        doctor = next((mention.code for mention in named if mention.kind == "doctor"), None)
        child = any(clause.tags & _CHILD for clause in group)
        strange = not (services or doctor) and any(map(_names_something_else, group))
        text = message.quote(start, end) + "?" * (group[-1].tokens[-1].stop == "?")
        for topic in _topics(group) or [fallback]:
            unknown = strange and topic in ("price", "duration", "services")
            key = topic, services, doctor, text if topic == "wiki" else child
            questions.setdefault(key, Question(topic, text, services, doctor, child, unknown))
        if len(questions) >= _MOST_QUESTIONS:
            break
    return list(questions.values())


def _groups(clauses: Sequence[Clause]) -> Iterator[list[Clause]]:
    """Clauses of one sentence are one question, until a second topic comes."""
    group: list[Clause] = []
    has_topic = False
    for clause in clauses:
        if group and (not clause.aside or (has_topic and clause.topics)):
            yield group
            group, has_topic = [], False
        if clause.aside:
            group.append(clause)
            has_topic = has_topic or bool(clause.topics)
            if clause.tokens[-1].stop in (".", "?") and not _is_subject(clause):
                yield group
                group, has_topic = [], False
    if group:
        yield group


def _topics(group: Sequence[Clause]) -> list[Topic]:
    topics = list(dict.fromkeys(topic for clause in group for topic in clause.topics))
    if len(topics) < 2 or _lists_topics(group):
        return topics
    # "How much is parking?" and "where do I park?" are about parking.
    if "wiki" in topics:
        return ["wiki"]
    return [topic for topic in topics if topic not in _YIELD_TO_WISH] or topics


def _lists_topics(group: Sequence[Clause]) -> bool:
    return any("asking.joins" in token.tags for clause in group for token in clause.tokens[1:])


def _names_something_else(clause: Clause) -> bool:
    if "catalogue.other" in clause.tags:
        return True
    strange = any(t.is_word and not t.known and t.tags <= {"aside"} for t in clause.tokens)
    return strange and "catalogue.this" not in clause.tags
