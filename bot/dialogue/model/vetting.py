"""Whether a model's reply may go out: every fact in it must be in one of its sources."""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from bot.core.files import read_language_data
from bot.core.flows.template import PLACEHOLDER
from bot.core.paths import language_file
from bot.dialogue.model.evidence import among, words_of
from bot.dialogue.tokens import Token, tokenize
from bot.dialogue.understanding.languages import Language, load_language

LONGEST_REPLY = 700  # With the rest of the turn's message, it must fit WhatsApp's 1,024.
_LONGEST_SHORT_TITLE = len("prof")
WORDS_FILE = "model.yaml"
_LINK = re.compile(r"(?:[a-z][\w+]*:(?=[/\w+])|@)[^\s,;]+|[\w.+@-]*[^\W_]\.[^\W\d_]{2,}[^\s,;]*")
_NUMBER = r"\d+(?:[ .,]\d{3}(?!\d))*(?:[.,]\d+)?"
_PHONE = re.compile(r"\d(?:[ ().-]{0,2}\d){6,}")
_CLOCK = re.compile(r"(?<![\d:])([0-2]?\d)(?:[:h]([0-5]\d)|h(?!\w))")
_MACHINERY = re.compile(r"[<>{}\[\]`\\]|\w_\w|\b(?:null|json)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_USUAL = math.log(1 / 20_000)  # Rarer words of the corpus may be names, or of another language.
_PLAIN_ENOUGH = 0.4  # The share of a reply's words that must be of its language.


@dataclass(frozen=True)
class Patterns:
    """A language's model.yaml."""

    claims: re.Pattern[str]
    advice: re.Pattern[str]
    facts: re.Pattern[str]
    titles: re.Pattern[str]
    prices: re.Pattern[str]
    hours: re.Pattern[str]


@cache
def _patterns(folders: tuple[Path, ...]) -> Patterns:
    """Of all the clinic's languages at once, since a model may slip into another."""
    paths = (language_file(folder, WORDS_FILE) for folder in folders)
    files = [read_language_data(path) for path in paths if path.exists()]

    def either(key: str) -> str:
        return "|".join(f"(?:{item})" for file in files for item in file.get(key, ())) or "(?!)"

    def whole(key: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w)(?:{either(key)})(?!\w)")

    sign = rf"(?:[$¢£¥\u20a0-\u20bf%]|(?<![^\W\d])(?:{either('currencies')})(?![^\W\d]))"
    return Patterns(
        claims=whole("claims"),
        advice=whole("advice"),
        facts=whole("facts"),
        titles=whole("titles"),
        prices=re.compile(rf"({sign}) ?({_NUMBER})|({_NUMBER}) ?({sign})"),
        hours=re.compile(rf"(?<![\w:.,])(?:{either('hours')})(?!\w)"),
    )


def tidy(text: str) -> str:
    """What the patient would see: plain text with ordinary letters and digits, nothing hidden."""
    text = unicodedata.normalize("NFKC", text).replace("**", "")
    shown = (c for c in text if c == "\n" or unicodedata.category(c)[0] != "C")
    plain = "".join(str(unicodedata.digit(c)) if c.isdigit() else c for c in shown)
    return "\n".join(" ".join(line.split()) for line in plain.splitlines() if line.strip())


@lru_cache(maxsize=256)  # The config and the pages come again and again.
def _lower(text: str) -> str:
    return tidy(text).lower().replace("’", "'").replace("ё", "е")


def _value(number: str) -> str:
    """The same for "2 300", "2,300" and "2300.00"."""
    return re.sub(r"[ .,](?=\d{3}(?!\d))|[.,]00?$", "", number).replace(",", ".").lstrip("0")


@dataclass(frozen=True)
class Sources:
    """All that a reply may draw on."""

    folders: Mapping[str, Path]  # The clinic's languages.
    language: str
    config: str
    passages: Sequence[str]  # The pages, and the templates that the reply would replace.
    prompts: Sequence[str]  # The clinic's own.
    prices: Sequence[tuple[Sequence[str], str, bool]]  # A service's names, price, and if in hand.
    doctors: Sequence[str]
    replies: Mapping[str, str]  # The templates of the reply's language.
    people: Sequence[str]  # Whom the reply may address.

    @cached_property
    def text(self) -> str:
        return f"{_lower(self.config)}\n{self.quoted}"

    @cached_property
    def quoted(self) -> str:
        return "\n".join(map(_lower, [*self.passages, *self.prompts]))

    @cached_property
    def words(self) -> set[str]:
        return set(words_of(self.text))

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The words of a receptionist, which are nobody's name and in no other language."""
        return _words_in("\n".join(self.replies.values()))


@lru_cache(maxsize=16)
def _words_in(templates: str) -> frozenset[str]:
    return frozenset(token.key for token in tokenize(PLACEHOLDER.sub(" ", templates)))


def fault(reply: str, sources: Sources) -> str | None:
    """Why the tidied reply may not go out, in words that are safe to keep in a trace."""
    if not language_file(folder := sources.folders[sources.language], WORDS_FILE).exists():
        return f"its language has no {WORDS_FILE} to check it with"
    if len(reply) > LONGEST_REPLY:
        return "it is too long"
    if not any(map(str.isalpha, reply)) or _MACHINERY.search(reply):
        return "it is not plain text"
    patterns, lower = _patterns(tuple(sources.folders.values())), _lower(reply)
    language = load_language(sources.language, folder)
    checks = {
        "it claims that something was done": _own_words(patterns.claims, lower, sources),
        "it gives medical advice": _own_words(patterns.advice, lower, sources),
        "it has a link that is in no source": _new(_links(lower), _links(sources.text)),
        "it has a phone that is in no source": _new(_phones(lower), _phones(sources.text)),
        "it has a price that is in no source": _wrong_prices(patterns, lower, sources),
        "it has a time that is in no source": _new(
            _times(patterns, lower), _times(patterns, sources.text)
        ),
        "it has a number that is in no source": _new(_numbers(lower), _numbers(sources.text)),
        "it has a day or an amount that is in no source": _new(
            _found(patterns.facts, lower), _found(patterns.facts, sources.quoted)
        ),
        "it names a doctor who is in no source": _strange_doctors(
            patterns, reply, language, sources
        ),
        "it is not in the patient's language": _foreign(reply, language, sources),
        "it has a name that is in no source": _strange_names(reply, language, sources),
    }
    return next((why for why, found in checks.items() if next(found, None) is not None), None)


def _new(said: Iterator[str], known: Iterator[str]) -> Iterator[str]:
    if mentioned := set(said):
        yield from mentioned.difference(known)


def _found(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    return (found[0] for found in pattern.finditer(text))


def _own_words(pattern: re.Pattern[str], reply: str, sources: Sources) -> Iterator[str]:
    """Such a sentence passes only if the clinic wrote it, whole."""
    for sentence in _SENTENCE.findall(reply):
        if pattern.search(sentence):
            theirs = map(words_of, _SENTENCE.findall(_lower("\n".join(sources.passages))))
            if words_of(sentence) not in theirs:
                yield sentence


def _links(text: str) -> Iterator[str]:
    for link in _found(_LINK, text):
        if not _CLOCK.fullmatch(link.rstrip(".!?)")):
            yield link.rstrip(".!?)/").removeprefix("https://")


def _phones(text: str) -> Iterator[str]:
    return (re.sub(r"\D", "", phone) for phone in _found(_PHONE, text))


def _times(patterns: Patterns, text: str) -> Iterator[str]:
    for hour, minute in _CLOCK.findall(text):
        yield f"{int(hour)}:{minute or '00'}"
    for phrase in _found(patterns.hours, _CLOCK.sub(" ", text)):
        hour, minute = [*re.findall(r"\d+", phrase), "00"][:2]
        late = int(hour) < 12 and re.search(r"p\.?m|вечера|дня|chiều|tối", phrase)
        yield f"{int(hour) + (12 if late else 0)}:{minute}"


def _numbers(text: str) -> Iterator[str]:
    yield from (_value(number) for number in re.findall(_NUMBER, text))
    for hour, _ in _CLOCK.findall(text):
        yield str(int(hour) % 12 or 12)  # 18:00 may be said as 6 pm.
    yield from (c for c in text if c.isnumeric() and not c.isdecimal())


def _amounts(patterns: Patterns, text: str) -> Iterator[tuple[str, str]]:
    """Each with its currency's sign, if it has one and not a word."""
    for before, first, second, after in patterns.prices.findall(text):
        sign = before or after
        yield _value(first or second), "" if sign[0].isalpha() else sign


def _wrong_prices(patterns: Patterns, reply: str, sources: Sources) -> Iterator[str]:
    """A price of the config's is right only for the service that the sentence is about."""
    for sentence in re.split(r"(?<=[.!?])\s|\n", reply):
        if not (said := list(_amounts(patterns, sentence))):
            continue
        words = words_of(sentence)
        named = [
            price
            for names, price, _ in sources.prices
            if any(all(among(word, words) for word in words_of(name)) for name in names)
        ]
        fitting = named or [price for _, price, in_hand in sources.prices if in_hand]
        known = set(_amounts(patterns, "\n".join([_lower("\n".join(fitting)), sources.quoted])))
        for amount, sign in said:
            if not any(amount == value and sign in ("", its) for value, its in known):
                yield amount


def _strange_doctors(
    patterns: Patterns, reply: str, language: Language, sources: Sources
) -> Iterator[str]:
    """The words after a title are one doctor's name, or stand so in a page."""
    tokens = tokenize(reply)
    for title in patterns.titles.finditer(reply.lower()):
        name: list[Token] = []
        for token in (token for token in tokens if token.start >= title.end()):
            ended = reply[title.end() : token.start].strip(" .") and not name
            everyday = token.key in sources.everyday or token.bare in sources.words
            shortened = len(title[0]) <= _LONGEST_SHORT_TITLE and not name  # A name must follow.
            everyday |= not token.text.isascii() or (_is_plain(token, language) and not shortened)
            if ended or not token.is_word or (everyday and not token.capital):
                break
            name.append(token)
            if token.stop:
                break
        words = [token.text.lower().replace("’", "'").removesuffix("'s") for token in name]
        bare = words_of(" ".join(words))
        known = any(all(among(w, words_of(doctor)) for w in bare) for doctor in sources.doctors)
        if (
            name
            and not known
            and not re.search(
                rf"(?<!\w){re.escape(title[0])}\.? {re.escape(' '.join(words))}(?!\w)",
                sources.quoted,
            )
        ):
            yield " ".join(words)


def _is_plain(token: Token, language: Language) -> bool:
    return language.vocabulary.likelihood(token.text) > _USUAL and not language.is_name(token.text)


def _strange_names(reply: str, language: Language, sources: Sources) -> Iterator[str]:
    """A capital inside a sentence, or a name at its start."""
    people, opens = words_of(" ".join(sources.people)), True
    for token in tokenize(reply):
        is_name, everyday = language.is_name(token.text), token.key in sources.everyday
        plain = (everyday or not is_name) if opens else everyday and not is_name
        if token.capital and not plain and not token.text.startswith(("I'", "I’")):
            word = words_of(re.sub(r"['’]s$", "", token.text))[0]
            if not among(word, sources.words) and not among(word, people):
                yield token.text
        opens = token.stop in (".", "?")


def _foreign(reply: str, language: Language, sources: Sources) -> Iterator[str]:
    """The checks above read only the clinic's languages, in their own letters."""
    words = [token for token in tokenize(reply) if token.is_word]
    shown = {*sources.words, *words_of(" ".join(sources.people))}
    strange = [
        token
        for token in words
        if token.key not in sources.everyday
        and token.bare not in shown
        and language.vocabulary.likelihood(token.text) <= _USUAL
    ]
    scripts = {_script(letter) for letter in set(sources.text) if letter.isalpha()}
    for token in strange:
        used = set(map(_script, filter(str.isalpha, token.text)))
        if len(used) > 1 or not used <= scripts:
            yield token.text
    for sentence in _SENTENCE.finditer(reply):
        inside = [t for t in words if sentence.start() <= t.start < sentence.end()]
        own = sum(token not in strange for token in inside)
        if len(inside) > 1 and own < _PLAIN_ENOUGH * len(inside):
            yield sentence[0]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
