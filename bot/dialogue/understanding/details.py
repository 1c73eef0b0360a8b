"""Phones, ages, birth dates, numbers and complaints."""

import re
from collections.abc import Sequence

import phonenumbers

from bot.core.meaning import Context, Cue, Meaning
from bot.dialogue.understanding.clauses import COURTESY, Clause
from bot.dialogue.understanding.lexicon import Lexicon
from bot.dialogue.understanding.message import Message
from bot.dialogue.understanding.when import WhenGrammar

_PHONE = re.compile(r"(?<![\d:/])\+?\(?\d(?:[ ().\-–]{0,3}\d){6,16}(?![\d:/])")
_DATE = re.compile(r"\d{1,2}[.-]\d{1,2}[.-](?:19|20)\d\d\b|(?:19|20)\d\d-\d\d-\d\d\b")
_YEAR = re.compile(r"\b(?:19\d\d|20[0-4]\d)\b")
ADULT = 18
_MOST_TRIES = 5
_OLDEST = 120
_JUNE = 6
_PER_YEAR = {"age.years": 1, "age.months": 12, "age.days": 52}  # Days and weeks alike.
_LONGEST_COMPLAINT = 500
_OTHER_BUSINESS = {
    "want.human", "want.visits", "answer.cancel", "cue.declines", "cue.never_mind", "cue.repeat",
}  # fmt: skip
_NO_COMPLAINT = COURTESY | {
    "answer.yes", "answer.agree", "answer.no", "answer.doubt", "answer.book", "want.visit", "name",
    "phone", "age", "when", "doctor", "naming.self", "naming.patient", "naming.maybe_self",
    "catalogue.title", "catalogue.choosing", "answer.harmless",
    "cue.for_self", "cue.for_child", "cue.for_offspring", "cue.for_other", "cue.any_doctor",
}  # fmt: skip


def read_phone(message: Message, country: str) -> str | None:
    for _, found in zip(range(_MOST_TRIES), _PHONE.finditer(message.text), strict=False):
        if not _DATE.match(found[0]) and (phone := _e164(found[0], country)):
            message.claim("phone", *message.within(*found.span()))
            return phone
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


def read_birth_date(
    message: Message, grammar: WhenGrammar, context: Context, meaning: Meaning
) -> None:
    year = _YEAR.search(message.without("phone"))
    past = year is not None and int(year[0]) < context.now.year
    asked = context.expects in ("birth_date", "age") or (past and context.expects == "name")
    born = next(message.found("age.born"), None)
    if not (asked or born):
        return
    tokens = message.tokens
    digits = [i for i, t in enumerate(tokens) if t.text[0].isdigit() and "phone" not in t.tags]
    start, end = 0, len(tokens)
    if year and digits:
        end = message.within(*year.span())[1]
        start = min(index for index in (*digits, end - 1) if index >= end - 5)
        start -= start > 0 and tokens[start - 1].known and end - start < 4 and end - start > 1
        end = max(index for index in (*digits, end - 1) if index < end + 2) + 1
    elif born and not asked:
        start, end = born.start, min(len(tokens), born.end + 4)
    if end > start and (day := grammar.birth_date(message.quote(start, end), context.now.date())):
        meaning.birth_date = day
        message.claim("age", start, end)
    elif year and context.expects != "birth_date" and (born or context.expects == "age"):
        # A year alone gives the likelier of two ages.
        age = context.now.year - int(year[0]) - (context.now.month <= _JUNE)
        if -1 <= age <= _OLDEST:
            meaning.age = max(age, 0)
            message.claim("age", born.start if born else start, end)


def read_age(message: Message, grammar: WhenGrammar, context: Context, meaning: Meaning) -> None:
    """Fills the age and the first number. "For 2 years" is how long, and not how old."""
    asked = context.expects in ("age", "birth_date")
    counting = asked or context.expects == "number"
    if (one := next(message.found("age.one"), None)) and (
        asked or "age.before" in message.before(one.start)
    ):
        meaning.age = 1
        message.mark("age", one.start, one.end)
        return
    if asked and message.has("age.under"):  # "Under 18" is a child, of an age that we still lack.
        meaning.cues.add(Cue.FOR_CHILD)
        return
    if not (counting or message.has(*_PER_YEAR, "age.before")):
        if len(message.tokens) == 1 and message.text.strip().isdecimal() and not meaning.phone:
            meaning.number = float(message.text.strip()[:15])
        return
    tokens = message.tokens
    units = {hit.start: hit for hit in message.found(*_PER_YEAR)}
    text = message.without("phone", "age")
    reading = context.expects == "number" and grammar.read(text, context.now, expecting=False)
    times = reading.spans if reading else ()  # The 3 of "Friday at 3pm" counts nothing.
    for value, span in grammar.numbers(text)[: 4 * _MOST_TRIES]:
        start, end = message.within(*span)
        if start >= end or any(first <= span[0] < last for first, last in times):
            continue
        if counting and meaning.number is None:
            meaning.number = value
        unit, led = units.get(end), "age.before" in message.before(start)
        closed = end == len(tokens) or tokens[end - 1].stop or "asking.joins" in tokens[end].tags
        plain = unit is not None and "age.ignore" not in message.before(start)
        if unit is None:
            is_age = (led and bool(closed)) or (
                context.expects == "age" and bool(closed or len(tokens) <= 4)
            )
        else:
            apart = start == 0 or bool(tokens[start - 1].stop) or tokens[start - 1].capital
            apart = apart and (unit.end == len(tokens) or bool(tokens[unit.end - 1].stop))
            old = "age.old" in tokens[unit.end - 1].tags
            is_age = plain and (led or asked or old or (apart and context.expects != "complaint"))
        if is_age and 0 <= value <= _OLDEST:
            if meaning.age is None:
                meaning.age = int(value // _PER_YEAR[unit.tag] if unit else value)
            message.mark("age", start, unit.end if unit else end)
    adult = next(message.found("age.adult"), None)
    if adult and context.expects == "age" and meaning.age is None:
        meaning.age = ADULT  # The least that it can be.
        message.claim("age", adult.start, adult.end)


def read_complaint(
    message: Message, clauses: Sequence[Clause], lexicon: Lexicon, context: Context
) -> str | None:
    asked = context.expects == "complaint"
    troubles = [clause for clause in clauses if _describes_trouble(clause, asked, lexicon)]
    for clause in troubles:
        message.mark("complaint", clause.start, clause.end)
    return ", ".join(message.quote(c.start, c.end) for c in troubles)[:_LONGEST_COMPLAINT] or None


def _describes_trouble(clause: Clause, asked: bool, lexicon: Lexicon) -> bool:
    if clause.aside:
        return False
    health = [t.tags for t in clause.tokens if asked or "service" not in t.tags]
    if any("health.symptom" in tags for tags in health):
        return True
    if any("health.body" in tags for tags in health):
        return asked or "service" not in clause.tags
    if not asked or clause.asks or clause.tags & _OTHER_BUSINESS:
        return False
    words = [t for t in clause.tokens if t.is_word and t.tags.isdisjoint(_NO_COMPLAINT)]
    return any(t.known or not lexicon.is_mash(t) for t in words)
