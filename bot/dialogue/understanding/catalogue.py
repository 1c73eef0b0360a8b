"""Finds a clinic's services, doctors and branches in a message, however they are inflected."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.clinic.config import Clinic
from bot.core.meaning import Context
from bot.dialogue.understanding.lexicon import Lexicon
from bot.dialogue.understanding.message import Message, Token, spellings, tokenize

_SHORTEST_STEM = 3
_LONGEST_ENDING = 5
_SHORTEST_TYPO = 5
_TWO_TYPOS = 9
_SKIPPED = frozenset({"catalogue.generic", "catalogue.title", "catalogue.choosing"})


class Mention(NamedTuple):
    kind: str  # service, doctor or branch
    code: str
    start: int
    end: int
    words: frozenset[str]
    refused: bool = False  # "Anyone but Patel."
    partial: bool = False  # By one word of a longer name, which other services may share.


class _Term(NamedTuple):
    kind: str
    code: str
    words: tuple[str, ...]
    partial: bool = False


class Catalogue:
    def __init__(self, clinic: Clinic, lexicons: Iterable[Lexicon]) -> None:
        self._lexicons = list(lexicons)
        self._endings = {ending for lexicon in self._lexicons for ending in lexicon.endings}
        self._default = clinic.first_service
        self._terms: dict[str, list[_Term]] = {}  # By each of their words.
        self._vocabulary: dict[str, set[str]] = {}  # By service.
        self._doctors: dict[str, set[str]] = {}  # By each word of their names.
        for code, service in clinic.services.items():
            for name in (*service.name.values(), *service.aliases):
                self._add("service", code, name)
        for code, branch in clinic.branches.items() if len(clinic.branches) > 1 else ():
            streets = (re.sub(r"\d+\w*|\w+\.", "", text) for text in branch.address.values())
            for name in (*branch.name.values(), *branch.aliases, *streets):
                self._add("branch", code, name)
        for code, doctor in clinic.doctors.items():
            for name in (*doctor.name.values(), *doctor.aliases):
                for token in self._tagged(name):
                    if "catalogue.title" not in token.tags and len(token.bare) > 1:
                        self._doctors.setdefault(token.key, set()).add(code)
        self._by_stem: dict[str, set[str]] = {}
        for word in (*self._terms, *self._doctors):
            for stem in self._stems(word) | {spellings(word)[1]}:
                self._by_stem.setdefault(stem, set()).add(word)
        self._long = sorted(stem for stem in self._by_stem if len(stem) >= _SHORTEST_TYPO)
        self._words_for = lru_cache(maxsize=20_000)(self._look_up)

    def find_things(self, message: Message, lexicon: Lexicon) -> list[Mention]:
        """Services and branches. Their words are tagged with their kind."""
        things = set(self._things(message, self._words(message, lexicon)))
        if any(mention.kind == "service" and not mention.partial for mention in things):
            things = {mention for mention in things if not mention.partial}
        ordered = sorted(things, key=lambda mention: (mention.start, -mention.end, mention.code))
        return [_marked(message, mention) for mention in _outermost(ordered)]

    def find_doctors(self, message: Message, lexicon: Lexicon, context: Context) -> list[Mention]:
        people = self._people(message, self._words(message, lexicon), lexicon, context)
        return [_marked(message, mention) for mention in people]

    def services(self, mentions: Iterable[Mention]) -> list[str]:
        """The services meant, the most specific first: "a follow-up with the ENT" is one."""
        said: dict[str, set[str]] = {}
        for mention in mentions:
            if mention.kind == "service" and not mention.refused:
                said.setdefault(mention.code, set()).update(mention.words)

        def explains(code: str, other: str) -> bool:
            return said[other] <= self._vocabulary[code]

        kept = [a for a in said if not any(explains(b, a) and not explains(a, b) for b in said)]
        return sorted(kept, key=lambda code: code == self._default)

    def service(self, mentions: Sequence[Mention]) -> str | None:
        """The one to book. "An ultrasound", where there are several, is none."""
        codes = self.services(mentions)
        vague = len(codes) > 1 and any(mention.partial for mention in mentions)
        return codes[0] if codes and not vague else None

    def _words(self, message: Message, lexicon: Lexicon) -> list[frozenset[str]]:
        return [
            self._words_for(token.key, lexicon.knows(token) or lexicon.is_name(token.text))
            if token.is_word and "name" not in token.tags
            else frozenset()
            for token in message.tokens
        ]

    def _tagged(self, name: str) -> list[Token]:
        message = Message(name)
        max(self._lexicons, key=lambda lex: sum(map(lex.knows, message.tokens))).tag(message)
        return message.tokens

    def _add(self, kind: str, code: str, name: str) -> None:
        tokens = self._tagged(name)
        core = [token for token in tokens if _SKIPPED.isdisjoint(token.tags)]
        forms = [tokens, tokenize(name.replace("-", ""))]
        if len(core) > 1 or (core and not core[0].known):
            forms.append(core)
        whole = {tuple(token.key for token in form) for form in forms}
        for words in whole | (set(_telling_parts(core)) if kind == "service" else set()):
            for word in words:
                self._terms.setdefault(word, []).append(
                    _Term(kind, code, words, words not in whole)
                )
            if kind == "service":
                self._vocabulary.setdefault(code, set()).update(*map(self._stems, words))

    def _stems(self, word: str) -> set[str]:
        cuts = range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
        return {word, *(word[:cut] for cut in cuts if word[cut:] in self._endings)}

    def _look_up(self, key: str, everyday: bool) -> frozenset[str]:
        """The catalogue's words that this one may be."""
        stems = self._stems(key) & self._by_stem.keys()
        if not stems and not everyday and len(key) >= _SHORTEST_TYPO:
            for form in self._stems(spellings(key)[1]):
                typos = 2 if len(form) >= _TWO_TYPOS else int(len(form) >= _SHORTEST_TYPO)
                close = process.extract(form, self._long, scorer=OSA.distance, score_cutoff=typos)
                stems.update(stem for stem, _, _ in close if typos == 2 or stem[0] == key[0])
        return frozenset(word for stem in stems for word in self._by_stem[stem])

    def _things(self, message: Message, words: Sequence[frozenset[str]]) -> Iterator[Mention]:
        for start, candidates in enumerate(words):
            for term in {term for word in candidates for term in self._terms.get(word, ())}:
                end = _term_end(term, message.tokens, words, start)
                if end and not (term.partial and _is_qualified(message, start, end)):
                    stems = frozenset(min(self._stems(word), key=len) for word in term.words)
                    yield Mention(term.kind, term.code, start, end, stems, partial=term.partial)

    def _people(
        self, message: Message, words: Sequence[frozenset[str]], lexicon: Lexicon, context: Context
    ) -> Iterator[Mention]:
        tokens, start = message.tokens, 0
        while start < len(tokens):
            end, codes = start, set[str]()
            while end < len(tokens) and (end == start or not tokens[end - 1].stop):
                named = {code for word in words[end] for code in self._doctors.get(word, ())}
                if not (shared := named & codes if codes else named):
                    break
                end, codes = end + 1, shared
            if len(codes) == 1 and _means_doctor(message, start, end, lexicon, context):
                yield Mention("doctor", codes.pop(), start, end, frozenset())
            start = max(end, start + 1)


def _telling_parts(name: Sequence[Token]) -> Iterator[tuple[str, ...]]:
    """What patients say for short: "whitening", or two syllables such as "cạo vôi"."""
    rare = [t.is_word and (not t.known or "catalogue.other" in t.tags) for t in name]
    for index, token in enumerate(name):
        if rare[index] and (len(token.bare) >= _SHORTEST_TYPO or "catalogue.other" in token.tags):
            yield (token.key,)
        elif index and rare[index] and rare[index - 1]:
            yield name[index - 1].key, token.key


def _is_qualified(message: Message, start: int, end: int) -> bool:
    """ "Ear cleaning" is not the clinic's teeth cleaning."""
    return any(
        token.is_word and ("health.body" in token.tags or not token.known)
        for token in _neighbours(message.tokens, start, end)
    )


def _neighbours(tokens: Sequence[Token], start: int, end: int) -> Iterator[Token]:
    if start and not tokens[start - 1].stop:
        yield tokens[start - 1]
    if end < len(tokens) and not tokens[end - 1].stop:
        yield tokens[end]


def _term_end(
    term: _Term, tokens: Sequence[Token], words: Sequence[frozenset[str]], start: int
) -> int | None:
    """Where the term ends if it starts here. Only long words may come in any order."""
    missing = list(term.words)
    any_order = all(len(spellings(word)[1]) > _SHORTEST_STEM for word in missing)
    for index in range(start, min(len(tokens), start + len(missing) + 2)):
        wanted = missing if any_order else missing[:1]
        if word := next((word for word in wanted if word in words[index]), None):
            missing.remove(word)
            if not missing:
                return index + 1
        elif index == start or not (_SKIPPED | {"answer.filler"}) & tokens[index].tags:
            return None
        if tokens[index].stop:
            return None
    return None


def _outermost(mentions: Iterable[Mention]) -> Iterator[Mention]:
    reach = (0, 0)
    for mention in mentions:
        if mention.end > reach[1] or (mention.start, mention.end) == reach:
            reach = mention.start, mention.end
            yield mention


def _means_doctor(
    message: Message, start: int, end: int, lexicon: Lexicon, context: Context
) -> bool:
    """Doctors share their names with patients and with everyday words ("lần", "mình")."""
    tokens, before = message.tokens, message.before(start)
    first = tokens[start]
    if "catalogue.title" in before:
        return "catalogue.ignore" not in first.tags
    if "service" in first.tags or ("catalogue.ignore" in first.tags and not first.capital):
        return False
    sides = _neighbours(tokens, start, end)
    if any(t.capital and not t.tags and not t.known and t.start for t in sides):
        return False  # Hannah Smith is somebody else.
    if end - start > 1:
        return True
    chosen = not before.isdisjoint(("catalogue.choosing", "catalogue.without"))
    asked = context.expects in ("doctor", "opening", "yes_no")
    if first.known:
        alone = context.expects == "doctor" and len(tokens) <= 2
        return alone or (first.capital and (chosen or (asked and start > 0)))
    return chosen or asked or not lexicon.is_name(lexicon.nominative(first.text))


def _marked(message: Message, mention: Mention) -> Mention:
    refused = _refused(message, mention)
    message.mark(mention.kind, mention.start, mention.end)
    if refused:
        message.mark("refused", mention.start, mention.end)
    return mention._replace(refused=refused)


def _refused(message: Message, mention: Mention) -> bool:
    index = mention.start
    while index > mention.start - 5 and (tags := message.before(index)):
        if "catalogue.without" in tags:
            return True
        if _SKIPPED.isdisjoint(tags) and "answer.filler" not in tags:
            break
        index -= 1
    return False
