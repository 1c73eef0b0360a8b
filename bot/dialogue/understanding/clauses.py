"""Cuts a message into clauses, and tells those that ask from those that state."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

from bot.core.meaning import Topic
from bot.dialogue.understanding.message import Message, Token, tags_of

TOPICS: dict[str, Topic] = {f"topic.{topic}": topic for topic in get_args(Topic)}
COURTESY = frozenset(
    {"answer.filler", "answer.polite", "cue.thanks", "cue.greeting", "cue.goodbye"}
)
CONTACTS = frozenset(
    {"address", "phone"}
)  # To mention one is to ask for it, and no yes hangs on it.
ACTIONS = frozenset({"answer.book", "answer.move", "answer.cancel"})
_LINKS = frozenset({"asking.joins", "answer.but"})
_OPENERS = frozenset({"asking.opens", "asking.may", "asking.tell"})
_ASKS = frozenset({"asking.tell", "asking.anywhere"})
_QUESTIONS = _ASKS | _OPENERS | {"asking.needs"}
_FACTS = TOPICS.keys() - {"topic.wiki"}
_MOST_CLAUSES = 60
_NEEDED_WITHIN = 3  # Words between "I need" and what is needed.
_ANSWERS = frozenset({"answer.yes", "answer.agree", "answer.no", "answer.doubt"})
_STATES = _ANSWERS | ACTIONS | {"want.visit", "name", "phone", "age", "health.symptom"}
_NOUNS = COURTESY | _LINKS | {*TOPICS, "service", "doctor", "branch", "catalogue.generic"}
_NOUNS |= {"catalogue.title", "catalogue.choosing", "cue.for_child"}


@dataclass(slots=True)
class Clause:
    start: int
    end: int
    tokens: list[Token]
    tags: set[str]
    asks: bool = False  # It has the form of a question.
    aside: bool = False  # It asks for information, and so fills no slot.

    @property
    def topics(self) -> list[Topic]:
        found = (TOPICS[tag] for token in self.tokens for tag in sorted(token.tags & TOPICS.keys()))
        return list(dict.fromkeys(found))


def split(message: Message) -> list[Clause]:
    clauses: list[Clause] = []
    tokens, start = message.tokens, 0
    _read_indirect_questions(message)
    openers = {hit.start for hit in message.found(*_OPENERS, "asking.anywhere")}
    for end, token in enumerate(tokens, 1):
        if len(clauses) >= _MOST_CLAUSES:  # The rest only states, so a "no" in it still counts.
            return [*clauses, Clause(start, len(tokens), tokens[start:], tags_of(tokens[start:]))]
        if token.stop or end == len(tokens):
            for first, last in pairwise([start, *_cuts(tokens, start, end, openers), end]):
                part = tokens[first:last]
                clause = Clause(first, last, part, tags_of(part))
                clause.asks = _asks(clause, openers)
                clauses.append(clause)
            start = end
    return clauses


def _read_indirect_questions(message: Message) -> None:
    """ "I need the address" asks, and so does the "if" of "tell me if", which sets no condition."""
    tokens = message.tokens
    # "I need a sick note" is a side question after a yes, and otherwise why they write.
    facts = TOPICS.keys() if message.has("answer.yes", "answer.agree") else _FACTS
    for hit in message.found("asking.needs"):
        near = tokens[max(0, hit.start - 1) : hit.end + _NEEDED_WITHIN]
        if tokens[hit.start].tags.isdisjoint(TOPICS) and not tags_of(near).isdisjoint(facts):
            message.mark("asking.tell", hit.start, hit.end)
    told = False
    for index, token in enumerate(tokens):
        follows = told and message.before(index) & {"asking.tell", "asking.needs", "asking.joins"}
        if follows and "asking.whether" in token.tags:
            token.tags.discard("answer.condition")
            message.mark("asking.tell", index, index + 1)
        told = token.stop in ("", ",") and (told or not token.tags.isdisjoint(_QUESTIONS))


def _cuts(tokens: list[Token], start: int, end: int, openers: set[int]) -> Iterator[int]:
    """Where a statement and a question meet with no punctuation: "yes what's the address"."""
    lead = start
    while lead < end and tokens[lead].tags & (COURTESY | _ANSWERS) and lead not in openers:
        lead += 1
    seen = tags_of(tokens[start:lead])
    if "answer.yes" in seen and lead < end and lead not in openers:
        rest = tags_of(tokens[lead:end])
        if not rest.isdisjoint(TOPICS) or ("asking.anywhere" in rest):
            cut = max(i for i in range(start, lead) if tokens[i].tags & _ANSWERS) + 1
            yield cut
            start, seen = cut, set()
    asking = False
    for index in range(max(start, lead), end):
        token = tokens[index]
        linked = index > start and not _LINKS.isdisjoint(tokens[index - 1].tags)
        if index in openers:
            states = not asking and _may_end_here(seen, token)
            if index - linked > start and (linked or states):
                yield (start := index - linked)
                seen = set()
            asking = asking or not token.tags.isdisjoint(_ASKS) or seen <= _NOUNS or start == index
        elif asking and linked and index - 1 > start and not token.tags.isdisjoint(ACTIONS):
            yield (start := index - 1)
            asking, seen = False, set()
        seen |= token.tags


def _may_end_here(seen: set[str], opener: Token) -> bool:
    if opener.tags.isdisjoint(_OPENERS):
        return seen <= COURTESY | _ANSWERS and bool(seen & _ANSWERS)
    if seen & _ANSWERS and not seen & (ACTIONS | {"want.visit"}):
        return True
    return bool(seen & _STATES and opener.tags & _ASKS)


def _asks(clause: Clause, openers: set[int]) -> bool:
    tokens = clause.tokens
    if tokens[-1].stop == "?" or not clause.tags.isdisjoint(_ASKS):
        return True
    for index, token in enumerate(tokens, clause.start):
        if index in openers:
            return True
        if token.tags.isdisjoint(_NOUNS):
            break
    if clause.topics and clause.tags.isdisjoint(_ANSWERS | ACTIONS):
        subject = all(token.tags & _NOUNS or not token.known for token in tokens)  # "Price please."
        if subject or CONTACTS.issuperset(clause.topics):
            return True
    closer = next((i for i, token in enumerate(tokens) if "asking.closes" in token.tags), 0)
    return any(token.tags.isdisjoint(COURTESY) for token in tokens[:closer])
