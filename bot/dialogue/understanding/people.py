"""Whom a clause is about: names, ages, birth dates and phones, and a plain number."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, Literal

import phonenumbers

from bot.core.acts import Act, Do, Person, Role
from bot.core.domain import ADULT_AGE
from bot.core.meaning import Context
from bot.dialogue.tokens import Token, tokenize
from bot.dialogue.understanding.language_files import Age
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.notation import Text
from bot.dialogue.understanding.placed import Placed, searchable

_PHONE = re.compile(r"(?<![\d:/])\+?\(?\d(?:[ ().\-–]{0,3}\d){6,16}(?![\d:/])")
_DATE = re.compile(r"\d{1,2}[.-]\d{1,2}[.-](?:19|20)\d\d\b|(?:19|20)\d\d-\d\d-\d\d\b")
_YEAR = re.compile(r"\b(?:19\d\d|20[0-4]\d)\b")
_MINUS = re.compile(r"(?:^|\s)[-−]$")
_POSSESSIVE = re.compile(r"['’]s$")
_WHO: dict[Role, Literal["self", "child", "offspring", "other"]] = {
    Role.SELF: "self", Role.CHILD: "child", Role.OFFSPRING: "offspring", Role.RELATIVE: "other",
}  # fmt: skip
_OLDEST, _JUNE = 120, 6
_MOST_TRIES = 5
_MOST_WORDS, _LONGEST_WORD = 6, 30
_MOST_PEOPLE = 4
_NEXT_TO = 14  # Characters between two people who are named together: "my son and my daughter".
_INTRODUCE = (Do.BOOK, Do.GIVE, Do.GREET, Do.PREFER, Do.PICK, Do.CORRECT)
_ANSWERS = (Do.GIVE, Do.CORRECT, Do.NOISE, Do.OFF_TOPIC, Do.ASIDE, Do.PICK, Do.PREFER)


def phone(placed: Placed, country: str) -> str | None:
    for found in islice(_PHONE.finditer(placed.clause.words), _MOST_TRIES):
        if not _DATE.match(found[0]) and (number := _e164(found[0], country)):
            placed.add(Role.PHONE, *found.span(), surely=True)
            return number
    return None


def _e164(digits: str, country: str) -> str | None:
    for text in (digits, f"+{digits}"):  # People leave the plus out of a foreign number.
        try:
            number = phonenumbers.parse(text, country)
        except phonenumbers.NumberParseException:
            continue
        reason = phonenumbers.is_possible_number_with_reason(number)
        # A range may be newer than our tables, so a number of the full length is enough.
        whole = reason == phonenumbers.ValidationResult.IS_POSSIBLE and text is digits
        if phonenumbers.is_valid_number(number) or (whole and sum(map(str.isdigit, text)) >= 10):
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return None


def find(placed: Placed, act: Act, context: Context) -> None:
    _mark_plain_answers(placed, act, context)
    _keep_one_writer(placed)
    if writers := placed.all_said(Role.WRITER):
        act.writer = name(writers[-1], placed.language, as_typed=True)
    found = _people(placed, context)
    kinds = {person.who for person in found} - {None, "self"}
    if len(kinds) == 1 and not any(person.who == "self" for person in found):
        found = [replace(person, who=person.who or next(iter(kinds))) for person in found]
    act.people = tuple(found)
    if (found or act.phone) and act.do in (Do.NOISE, Do.OFF_TOPIC):
        act.do, act.sure = Do.GIVE, True
    act.number = _number(placed, context)


def _keep_one_writer(placed: Placed) -> None:
    """Of two full names with different first names, only the first is the writer's own."""
    marks = [mark for mark in placed.marks if mark.role == Role.WRITER]
    names = [mark.words.split() for mark in marks]
    if placed.clause.do == Do.GIVE and len(names) == 2 and all(len(one) > 1 for one in names):
        between = placed.clause.words.partition(marks[0].words)[2].partition(marks[1].words)[0]
        if names[0][0] != names[1][0] and "," not in between:
            placed.change(marks[1], marks[1]._replace(role=Role.NAME))


def _people(placed: Placed, context: Context) -> list[Person]:
    language, found, last_who = placed.language, list[Person](), 0
    ages = len(placed.all_said(Role.AGE)) + len(placed.all_said(Role.BORN))
    for (start, end), mark in placed.places():
        adjoins = not placed.clause.words[last_who:start].strip()
        if mark.role == Role.NAME:
            own = name(mark.words, language, as_typed=context.expects == "name")
            if len(placed.all_said(Role.NAME)) < len(found) and not found[-1].name:
                found[-1] = replace(found[-1], name=own)  # "For me and my husband Tom."
            elif not _take_as_a_fuller_name(found, own):
                _add(found, name=own)
        elif mark.role in (Role.AGE, Role.BORN):
            unit = placed.clause.words[end:].split()[:1] if mark.words.isdecimal() else []
            told = _age(" ".join([mark.words, *unit]), language, context.now.date())
            if ages < len(found) and (at := _whose_age(found, told, adjoins=adjoins)) is not None:
                found[at] = replace(found[at], **told)
            else:
                _add(found, **told)
            last_who = end if adjoins else last_who
        elif who := _WHO.get(mark.role):
            known = [person for person in found if person.who]
            alike = bool(known) and (who == "self") == (known[-1].who == "self")
            count, age = _how_many(mark.words, language) if who != "self" else (1, None)
            if alike and adjoins:  # "My little son" is one person.
                last = known[-1]
                kind = "child" if last.who == "child" else who
                age = age if last.age is None else last.age
                found[found.index(last)] = replace(last, who=kind, age=age)
            elif not (alike and not known[-1].name and start - last_who > _NEXT_TO):
                if len(found) == 1 and not known and who != "self" and _has_a_name(placed, end):
                    found[0] = replace(found[0], who="self" if found[0].name else None)
                    known = [person for person in found if person.who]  # "Jo King, son Tom."
                for _ in range(count):
                    _add(found, apart=bool(known), who=who, age=age)
            last_who = end
    return found


def _has_a_name(placed: Placed, end: int) -> bool:
    """Whether a name comes straight after the words that end here."""
    starts = (start for (start, _), mark in placed.places() if mark.role == Role.NAME)
    return any(0 <= start - end <= len(" is ") for start in starts)


def _take_as_a_fuller_name(found: list[Person], new: str | None) -> bool:
    """ "It's Jo, Jo King" names one person."""
    if not (new and found and (old := found[-1].name)):
        return False
    short, full = sorted((old, new), key=len)
    if is_one := set(short.split()) <= set(full.split()):
        found[-1] = replace(found[-1], name=full)
    return is_one


def _whose_age(found: list[Person], age: dict[str, Any], *, adjoins: bool) -> int | None:
    """With fewer ages than people, it is the last one's. A child's is not the writer's."""
    minor = age.get("age", ADULT_AGE) < ADULT_AGE
    places = (at for at, one in enumerate(found) if not (minor and one.who == "self"))
    lacking = [at for at in places if found[at].age is None and not found[at].birth_date]
    return lacking[-1] if lacking and (adjoins or minor) else None


def _add(found: list[Person], apart: bool = False, **fields: Any) -> None:
    """To the first person who lacks it: "Mia and Tom, 5 and 7"."""
    if fields := {name: value for name, value in fields.items() if value is not None}:
        lacking = (at for at, p in enumerate(found) if all(getattr(p, f) is None for f in fields))
        if (at := None if apart else next(lacking, None)) is None:
            found.append(Person(**fields))
        else:
            found[at] = replace(found[at], **fields)


def _mark_plain_answers(placed: Placed, act: Act, context: Context) -> None:
    """What was asked for, or follows "my name is", where the reader saw nothing of the kind."""
    tokens, roles = placed.tokens, {mark.role for mark in placed.marks}
    if not tokens:
        return
    whole = tokens[0].start, tokens[-1].end
    if context.expects in ("age", "birth_date") and act.do in _ANSWERS:
        aged = _age(placed.clause.words, placed.language, context.now.date())
        if aged and not roles - {Role.WHEN, Role.OLD, Role.CHOICE, Role.AGE, Role.BORN}:
            placed.add(Role.AGE, *whole, surely=True)
            act.do = Do.GIVE
    if Role.NAME in roles and Role.WRITER not in roles and context.expects == "name":
        _mark_the_writer(placed)
    if roles & {Role.NAME, Role.WRITER}:
        return
    trained = placed.language.trained
    for _, end in phrases(placed.language.words.before_signature).find(placed.text):
        if 0 < len(tokens) - end <= _MOST_WORDS and all(token.capital for token in tokens[end:]):
            placed.add(Role.WRITER, tokens[end].start, tokens[-1].end)
            return
    for _, end in phrases(placed.language.words.before_name).find(placed.text):
        stop = next((at for at in range(end, len(tokens)) if tokens[at].stop), len(tokens) - 1)
        if trained:  # Its phrases are loose, so only capitals make a name.
            stop = next((at for at in range(end, stop + 1) if not tokens[at].capital), stop + 1) - 1
        if end <= stop and (act.do in _INTRODUCE or not trained):
            placed.add(Role.NAME, tokens[end].start, tokens[stop].end, surely=not trained)
            return
    if context.expects == "name" and act.do in _ANSWERS and not act.phone:
        parts = [tokens, *_between_stops(tokens)]
        plain = (p for p in parts if len(p) > 1 and all(t.capital and t.stop != "?" for t in p))
        if part := next(plain, None):
            placed.add(Role.NAME, part[0].start, part[-1].end, surely=True)
            act.do = Do.GIVE


def _mark_the_writer(placed: Placed) -> None:
    """In "I'm Jo King, my son is Tom King" the reader may mark only the second name."""
    first, *rest = _between_stops(placed.tokens)
    found = phrases(placed.language.words.before_name).find(placed.text)
    own = first[next((end for start, end in found if not start), len(first)) :]
    if rest and len(own) > 1 and all(token.capital for token in own):
        placed.add(Role.WRITER, own[0].start, own[-1].end)


def _between_stops(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    ends = [at for at, token in enumerate(tokens[:-1], 1) if token.stop]
    return [tokens[start:end] for start, end in pairwise([0, *ends, len(tokens)])]


def name(words: str, language: Language, *, as_typed: bool) -> str | None:
    """Without its title, in the plain case and with capitals."""
    tokens = tokenize(words)
    parts = [part for part in _between_stops(tokens) if len(part) > 2 and "," in words]
    tokens = list(parts[0]) if len(parts) == 1 else tokens  # A pet name, and then the full one.
    titled = phrases(language.words.titles).covered(Text(tokens))
    tokens = tokens[1:] if 0 in titled and len(tokens) > 1 else tokens
    fits = all(token.is_word and len(token.text) <= _LONGEST_WORD for token in tokens)
    if not (fits and 0 < len(tokens) <= _MOST_WORDS and any(len(t.text) > 1 for t in tokens)):
        return None
    text = _POSSESSIVE.sub("", " ".join(words[tokens[0].start : tokens[-1].end].split()))
    text += "." * (len(tokens[-1].text) == 1 and len(tokens) > 1 and not text.isascii())
    if text.islower() or (text.isupper() and len(text) > 3):
        text = text.title()
    plain = language.nominative(text)
    return text if as_typed and len(tokens) == 1 and plain[:-1] == text[:-2] else plain


def _has(language: Language, kind: Age, text: Text) -> bool:
    return phrases(language.words.age.get(kind, "")).occur_in(text)


def _age(words: str, language: Language, today: dt.date) -> dict[str, Any]:
    if born := language.grammar.birth_date(words, today):
        return {"birth_date": born}
    if year := _YEAR.search(words):  # A year alone gives the likelier of two ages.
        age = today.year - int(year[0]) - (today.month <= _JUNE)
        return {"age": max(age, 0)} if -1 <= age <= _OLDEST else {}
    text, numbers = searchable(words, language), language.grammar.numbers(words)
    if _has(language, "minor", text):
        return {"who": "child"}
    if _has(language, "adult", text):
        return {"age": ADULT_AGE}  # The least that it can be.
    if not numbers:
        return {"age": 1} if _has(language, "one", text) else {}
    value, (_, end) = numbers[0]
    unit = Text(tokenize(words[end:])[:1])
    per_year = 12 if _has(language, "months", unit) else 52 if _has(language, "weeks", unit) else 1
    return {"age": int(value // per_year)} if 0 <= value <= _OLDEST else {}


def _how_many(words: str, language: Language) -> tuple[int, int | None]:
    """ "My two boys" are two people, and "my two year old" is one, with an age."""
    numbers = language.grammar.numbers(words)
    if not numbers:
        return 1, None
    text, value = searchable(words, language), int(numbers[0][0])
    if _has(language, "years", text):
        return 1, value
    if _has(language, "months", text):
        return 1, value // 12
    leads = numbers[0][1][1] < len(words)  # «Ba» alone is a father, and not three.
    return value if leads and 1 < value <= _MOST_PEOPLE else 1, None


def _number(placed: Placed, context: Context) -> float | None:
    words = placed.without(Role.PHONE)
    if context.expects == "number":
        grammar = placed.language.grammar
        reading = grammar.read(words, context.now)  # The 3 of "Friday at 3pm" counts nothing.
        times = reading.spans if reading else ()
        numbers = grammar.numbers(words)
        counts = [one for one in numbers if not any(a <= one[1][0] < b for a, b in times)]
        if not counts and reading and not reading.when.has_days:  # "About 12 miles."
            counts = [one for one in numbers if words[one[1][1] :][:1] == " "]
        for number, (start, _) in counts:
            return -number if _MINUS.search(words[:start]) else number
        return None
    return float(words.strip()[:15]) if words.strip().isdecimal() else None
