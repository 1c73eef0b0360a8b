"""One language's grammar for days and times. No text makes it raise."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import get_args

from bot.core.files import read_language_file
from bot.core.meaning import When
from bot.dialogue.understanding.when import picks
from bot.dialogue.understanding.when.counts import counts, length
from bot.dialogue.understanding.when.days import date_parts
from bot.dialogue.understanding.when.lexicon import Lexicon, Tokens
from bot.dialogue.understanding.when.mentions import BOUNDS, Mention, Message, gather, join
from bot.dialogue.understanding.when.rules import Rules
from bot.dialogue.understanding.when.spec import Kind, Spec, forms
from bot.dialogue.understanding.when.stance import weigh
from bot.dialogue.understanding.when.times import Stance, Times, denied, sort
from bot.dialogue.understanding.when.wish import wish

Span = tuple[int, int]
Marked = Sequence[tuple[Span, Stance]]
OLDEST_AGE = 120
_AGAINST = frozenset({"NOT", "BUSY", "INSTEAD"})
_SHIFTS = frozenset({"EARLIEST", "EARLIER", "LATER"})


@dataclass(frozen=True, slots=True)
class Reading:
    when: When
    spans: tuple[Span, ...]  # The characters that it was read from, in order.


class WhenGrammar:
    def __init__(self, folder: Path) -> None:
        spec = read_language_file(folder / "when.yaml", Spec)
        self._lexicon = Lexicon(spec)
        rules = ((kind, rule) for kind in get_args(Kind) for rule in spec.rules.get(kind, ()))
        self._rules = Rules(rules, {*spec.marks, "BREAK", "PAUSE"})
        self._births = Rules(("birth", rule) for rule in spec.birth_dates)
        self._minutes = Rules(("minutes", rule) for rule in spec.bare_minutes)
        self._doubtful = frozenset(forms(spec.doubtful))
        self._last_afternoon_hour = spec.last_afternoon_hour

    def read(self, text: str, now: dt.datetime, *, expecting: bool = False) -> Reading | None:
        """The wish in an NFC `text`. With `expecting`, bare forms such as "10" count too."""
        if not expecting and self._lexicon.is_name(text.strip(" .!")):
            return None
        tokens = self._lexicon.split(text)
        message = self._message(tokens, now, expecting)
        if not message.mentions and not message.roles & _SHIFTS:
            return None
        if (when := wish(message, now.date())) is None:
            return None
        used = [(m.start, m.end) for m in message.mentions if m.days or m.timed]
        used += [(mark.start, mark.end) for mark, _ in message.marks if mark.roles & _SHIFTS]
        return Reading(when, tuple(_span(tokens, *each) for each in sorted(used)))

    def times(
        self,
        text: str,
        now: dt.datetime,
        marked: Marked,
        otherwise: Stance | None,
        *,
        bare: bool,
        apart: bool = False,
    ) -> Times:
        """Sorts what the text says of time by the reader's marks.

        What no mark touches has the stance `otherwise`, or is left out. With `bare`, an unmarked
        "10" counts too. Marks of different stances make no range, and with `apart` none do.
        """
        for ((_, end), stance), ((start, _), following) in pairwise(marked):
            if (stance != following or apart) and start > end + 1 and text[end] == " ":
                text = f"{text[:end]},{text[end + 1 :]}"
        tokens = self._lexicon.split(text)
        message = self._mentions(tokens, now)
        if otherwise != "wanted" and all(stance != "wanted" for _, stance in marked):
            message.roles -= _SHIFTS
        stances = {
            id(mention): stance
            for mention in message.mentions
            for (start, end), stance in marked
            if start < (own := _span(tokens, mention.start, mention.end))[1] and own[0] < end
        }
        for mention in message.mentions:
            if stances.get(id(mention)) == "unwanted" and _is_asked_for(mention, message, tokens):
                stances[id(mention)] = "wanted"
        return sort(message, stances, otherwise, now.date(), bare=bare)

    def is_all_time(self, text: str, now: dt.datetime) -> bool:
        """Whether the text names a day or time, and says nothing else."""
        message = self._message(self._lexicon.split(text), now, True)
        return bool(message.mentions) and not message.wordy

    def denied(self, text: str, now: dt.datetime, *, opening: bool) -> tuple[When, ...]:
        """The times that a plain "not" stands before. With `opening`, it must open its clause."""
        tokens = self._lexicon.split(text)
        message = self._mentions(tokens, now)
        starts = {1, *(mark.end for mark, _ in message.marks if "BREAK" in mark.roles)}
        nots = ((mark, clause) for mark, clause in message.marks if "NOT" in mark.roles)
        clauses = {clause for mark, clause in nots if mark.start in starts or not opening}
        return denied(message, clauses, now.date())

    def objects(self, text: str) -> bool:
        """Whether it has words like "not", "busy" or "no good"."""
        return any(match.roles & _AGAINST for match in self._rules.scan(self._lexicon.split(text)))

    def roles(self, text: str) -> set[str]:
        """The marks that its words can be."""
        return {role for one in self._rules.scan(self._lexicon.split(text)) for role in one.roles}

    def asks_whether_taken(self, text: str, now: dt.datetime) -> bool:
        """Whether it is one question, which names a time before it denies it: "is 2 not free?"."""
        message = self._mentions(self._lexicon.split(text), now)
        if not (text.endswith("?") and message.mentions) or message.roles & {"ASKS", *_SHIFTS}:
            return False
        first = message.mentions[0]
        against = [(mark, clause) for mark, clause in message.marks if mark.roles & _AGAINST]
        follows = all(mark.start >= first.end and at == first.clause for mark, at in against)
        return bool(against) and follows and not any(sign in text[:-1] for sign in ",!?")

    def ends_in_a_bound(self, text: str) -> bool:
        """Whether it ends like "from" or "just before my"."""
        matches = self._rules.scan(self._lexicon.split(text))
        telling = [match for match in matches if match.roles != {"FILLER"}]
        return bool(telling and telling[-1].kind == "mark" and telling[-1].roles & BOUNDS)

    def relations(self, text: str, now: dt.datetime) -> list[tuple[bool, Span]]:
        """Each "after" (True) and "before" that leads to something other than a day or time."""
        tokens = self._lexicon.split(text)
        message = self._mentions(tokens, now)
        return [
            ("AFTER" in mark.roles, _span(tokens, mark.start, mark.end))
            for mark, _ in message.marks
            if mark.roles & {"AFTER", "BEFORE"}
            if not any(m.start <= mark.end and mark.start < m.end for m in message.mentions)
        ]

    def length(self, text: str) -> dt.timedelta | None:
        """ "An hour", "two weeks"."""
        return length(self._lexicon.split(text))

    def after_a_while(self, text: str, now: dt.datetime) -> When | None:
        """The day of "in ten days", whatever else the text tells of."""
        found = [m for m in self._rules.scan(self._lexicon.split(text)) if m.kind == "offset"]
        return wish(gather(found, now, set()), now.date()) if len(found) == 1 else None

    def how_long_ago(self, text: str) -> dt.timedelta | None:
        """The week of "a week ago", if the text tells of just one such time."""
        tokens = self._lexicon.split(text)
        spans = [
            _span(tokens, m.start, m.end) for m in self._rules.scan(tokens) if m.kind == "past"
        ]
        return self.length(text[slice(*spans[0])]) if len(spans) == 1 else None

    def bare_minutes(self, text: str) -> int | None:
        """The 30 of a "half past" that names no hour."""
        matches = self._minutes.scan(self._lexicon.split(text))
        return next((int(m.found["SHARE"]) for m in matches if "SHARE" in m.found), None)

    def pick(
        self, text: str, now: dt.datetime, offered: Sequence[dt.datetime], *, booked: bool = False
    ) -> int | None:
        """The one time that the words fit. `booked` says that these are the patient's visits."""
        local = [moment.astimezone(now.tzinfo) for moment in offered]
        return picks.pick(self._message(self._lexicon.split(text), now, True), local, booked=booked)

    def position(self, text: str, count: int) -> int | None:
        """The index that an ordinal or a bare number chooses among `count` options."""
        any_day = dt.datetime(2001, 1, 1, tzinfo=dt.UTC)  # A position does not depend on it.
        return picks.position(self._message(self._lexicon.split(text), any_day, True), count)

    def birth_date(self, text: str, today: dt.date) -> dt.date | None:
        """The first full date that a living person could have been born on."""
        for match in self._births.scan(self._lexicon.split(text)):
            day, month, year = date_parts(match.found)
            if day is None or month is None or year is None:
                continue
            if year < 100:
                year += 2000 if (year + 2000, month, day) <= today.timetuple()[:3] else 1900
            try:
                born = dt.date(year, month, day)
            except ValueError:
                continue
            if born <= today and today.year - year <= OLDEST_AGE:
                return born
        return None

    def numbers(self, text: str) -> list[tuple[float, Span]]:
        """The numbers in digits or words. Clock times, dates and phone numbers are not any."""
        tokens = self._lexicon.split(text)
        return [(value, _span(tokens, start, end)) for value, start, end in counts(tokens)]

    def _message(self, tokens: Tokens, now: dt.datetime, expecting: bool) -> Message:
        message = self._mentions(tokens, now)
        weigh(message, now.date(), expecting=expecting)
        return message

    def _mentions(self, tokens: Tokens, now: dt.datetime) -> Message:
        doubtful = {at for at, word in enumerate(tokens.words) if word in self._doubtful}
        message = gather(list(self._rules.scan(tokens)), now, doubtful)
        message.last_afternoon_hour = self._last_afternoon_hour
        join(message, now.date())
        return message


def _span(tokens: Tokens, start: int, end: int) -> Span:
    return tokens.spans[start][0], tokens.spans[end - 1][1]


def _is_asked_for(mention: Mention, message: Message, tokens: Tokens) -> bool:
    """Whether the words leave no way for this time to be ruled out.

    The "not" of "not earlier than 11" is spent on the bound. In "before 10, because I work"
    whatever is amiss comes after the "because".
    """
    first_word = {name for name, _, _ in tokens.edges[mention.start]}
    if mention.lead & _AGAINST:
        return False
    if "NOT" in first_word and mention.lead & BOUNDS:
        return True
    reason = next((mark for mark, _ in message.marks if "BECAUSE" in mark.roles), None)
    if reason is None or reason.start < mention.end or mention is not message.mentions[0]:
        return False
    before = {role for mark, _ in message.marks if mark.start < reason.start for role in mark.roles}
    unknown = message.first_unknown is not None and message.first_unknown < reason.start
    return not (unknown or before & {*_AGAINST, "NONE", "CORRECTS"})
