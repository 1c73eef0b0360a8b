"""From matches to mentions: each day, time or number, with the small words that lead up to it.

This is where ranges are joined, and where a bare number becomes an hour, a date or nothing.
"""

import datetime as dt
from dataclasses import dataclass, field, replace

from bot.dialogue.understanding.when import days
from bot.dialogue.understanding.when.days import Days
from bot.dialogue.understanding.when.hours import Clock, Hours, Window, fixed, read_clock, read_part
from bot.dialogue.understanding.when.rules import Match

BOUNDS = frozenset({"AFTER", "BEFORE", "UNTIL", "FROM"})
_MAKES_AN_HOUR = frozenset({"AT", "AFTER", "BEFORE", "UNTIL", "AROUND"})
_IN_SPAN = BOUNDS | {"AT", "ON", "AROUND", "BETWEEN", "TO", "INTO", "NOT", "OR", "AND"}
_SEPARATES = frozenset({"BREAK", "BUSY", "OR", "AND", "NOT", "INSTEAD", "CORRECTS"})


@dataclass(slots=True)
class Mention:
    start: int  # In tokens, with its prepositions.
    end: int
    clause: int
    lead: set[str] = field(default_factory=set)  # The marks right before it.
    trail: set[str] = field(default_factory=set)  # And right after it.
    joined: bool = False  # Only marks lie between it and the mention before.
    counts: bool = False  # An unknown word follows, as in "2 children".
    days: Days | None = None
    unbounded: Days | None = None  # As they were before "from" or "after" was applied.
    hours: Hours | None = None
    part: Window | None = None
    number: int | None = None  # A bare number, whatever else it is taken for.
    nth: int | None = None  # A bare ordinal, likewise.
    choice: int | None = None  # From 1; -1 is the last, and 0 the middle one.
    weak: bool = False  # Counts only beside a firm mention, or as the whole answer.
    past: bool = False
    rejected: bool = False
    old: bool = False  # The visit to be moved.

    @property
    def timed(self) -> bool:
        return bool(self.hours or self.part)

    @property
    def close(self) -> bool:
        """Whether it reads as one phrase with the mention before."""
        return self.joined and not self.lead & _SEPARATES


@dataclass(slots=True)
class Message:
    mentions: list[Mention] = field(default_factory=list)
    marks: list[tuple[Match, int]] = field(default_factory=list)  # With their clauses.
    roles: set[str] = field(default_factory=set)
    wordy: set[int] = field(default_factory=set)  # The clauses that have unknown words.
    first_unknown: int | None = None  # The token of the first such word.
    last_afternoon_hour: int = 7  # A bare hour up to this one is after noon.


def gather(matches: list[Match], now: dt.datetime, doubtful: set[int]) -> Message:
    message, clause = Message(), 0
    lead: list[Match] = []
    previous: Mention | None = None
    for match in matches:
        moving = "MOVE" in message.roles and "INTO" in match.roles
        if match.kind == "mark" or (moving and not _arrived(message, lead)):
            clause += "BREAK" in match.roles
            message.marks.append((match, clause))
            message.roles |= match.roles
            if previous and previous.clause == clause:
                previous.trail |= match.roles
            lead.append(match)
        elif match.kind in ("word", "skip"):
            if previous and not lead:
                previous.counts = True
            if not message.wordy:
                message.first_unknown = match.start
            message.wordy.add(clause)
            lead, previous = [], None
        else:
            mention = _mention(match, lead, clause, now)
            mention.joined = previous is not None
            if match.start in doubtful and match.end == match.start + 1:
                if mention.nth is None:
                    mention.weak = True
                elif mention.weak:  # A bare "second" is a place on a list, and never a date.
                    mention.days = None
            message.roles |= match.roles & {"EARLIEST"}
            message.mentions.append(mention)
            lead, previous = [], mention
    return message


def _arrived(message: Message, lead: list[Match]) -> bool:
    """Whether a move's "to" has been said, after which a word like "sang" is the morning again."""
    return any("INTO" in mark.roles for mark in lead) or any(
        "INTO" in mention.lead for mention in message.mentions
    )


def _mention(match: Match, lead: list[Match], clause: int, now: dt.datetime) -> Mention:
    mention = Mention(match.start, match.end, clause)
    for mark in reversed(lead):
        if mark.end == mention.start and mark.roles & _IN_SPAN and "BREAK" not in mark.roles:
            mention.start = mark.start
        mention.lead |= mark.roles
        if "BREAK" in mark.roles:
            break
    if any("CORRECTS" in mark.roles for mark in lead):  # It reaches across commas.
        mention.lead.add("CORRECTS")
    kind, found = match.kind, match.found
    if kind.startswith("clock"):
        mention.lead |= match.lead & (BOUNDS | {"AT", "INTO", "TO"})
    if kind == "offset" and ("HOURS" in found or "MINUTES" in found):
        minutes = days.amount(found) * (60 if "HOURS" in found else 1) + found.get("SHARE", 0)
        then = now.astimezone(dt.UTC) + dt.timedelta(minutes=min(minutes, 10**5))
        then = then.astimezone(now.tzinfo)
        mention.days = Days(then.date(), then.date())
        mention.hours = Hours(fixed(then.hour * 60 + then.minute), exact=True)
    elif kind in days.KINDS:
        mention.days, mention.part = days.resolve(kind, found, now.date()), read_part(found)
        mention.past = mention.days is None
    elif "ROUND" in found and kind == "clock_to" and "FROM" in mention.lead:  # "From ten to two."
        mention.hours = Hours(Clock(found["ROUND"]), replace(read_clock(kind, found), minute=0))
    elif kind.startswith("clock"):
        mention.hours = Hours(read_clock(kind, found), exact=True)
    elif kind == "part":
        mention.part = read_part(found)
    elif kind == "choice":
        mention.choice = found.get("NTH", found.get("COUNT", found.get("PLACE", 1)))
    elif kind == "past":
        mention.past = True
    else:
        _bare(mention, match, now.date())
    return mention


def _bare(mention: Mention, match: Match, today: dt.date) -> None:
    found = match.found
    mention.nth, mention.number = found.get("NTH"), found.get("HOUR", found.get("MDAY"))
    if mention.nth is not None or (mention.number or 0) > 23:
        mention.days = days.resolve("day", {"MDAY": mention.nth or mention.number or 0}, today)
        mention.weak = not (mention.nth and mention.lead & (BOUNDS | {"ON", "INTO"}))
    else:
        said = found if mention.number is None else {"HOUR": mention.number}
        mention.hours = Hours(read_clock("clock", said), exact=True)
        mention.weak = not mention.lead & _MAKES_AN_HOUR


def join(message: Message, today: dt.date) -> None:
    """Merges neighbours that make one thing: a time and its part of the day, a range's ends."""
    moving = "MOVE" in message.roles
    for merge in (_with_part, _as_range):
        kept: list[Mention] = []
        for mention in message.mentions:
            arrives = moving and "INTO" in mention.lead and not any("INTO" in m.lead for m in kept)
            if kept and mention.joined and not arrives and merge(kept[-1], mention, today):
                first = kept[-1]
                first.end, first.trail, first.counts = mention.end, mention.trail, mention.counts
                first.number = first.nth = None
            else:
                kept.append(mention)
        message.mentions = kept
    for at, mention in enumerate(message.mentions):
        # In "move it from Monday to Friday", Monday is one day and no range's start.
        leaves = moving and any("INTO" in m.lead for m in message.mentions[at + 1 : at + 3])
        if not (leaves and "FROM" in mention.lead):
            _bound(mention, today)


def _with_part(one: Mention, other: Mention, today: dt.date) -> bool:
    if not other.close or other.lead & {"TO", *BOUNDS} or other.days or not other.part:
        return False
    clock = one.hours and one.hours.start
    if not clock or clock.part or (one.weak and other.weak):
        return False
    one.hours, one.weak = Hours(replace(clock, part=other.part), exact=True), False
    return True


def _as_range(one: Mention, other: Mention, today: dt.date) -> bool:
    ranged = "TO" in other.lead or ("AND" in other.lead and "BETWEEN" in one.lead)
    listed = bool(other.lead & {"OR", "AND", "PAUSE"})
    if (ranged or listed) and one.number and other.days and other.days.mday:  # "15 or 16 May."
        one.days = days.resolve("day", {"MDAY": one.number}, today)
        one.hours, one.weak = None, other.weak
    if listed and one.days and one.days.mday and other.days and other.days.mday:
        first = days.through(one.days, other.days, today).first if one.days.loose else None
        if first and first.day == one.days.mday and not other.days.loose:
            one.days = Days(first, first, mday=first.day)
    if not ranged or "BREAK" in other.lead or other.lead & {"BUSY", "NOT"}:
        return False
    if other.number and one.days and one.days.mday and not one.timed:  # "May 15-20."
        other.days, other.hours = days.resolve("day", {"MDAY": other.number}, today), None
    if one.days and other.days and not one.timed:
        one.days, one.part = days.through(one.days, other.days, today), other.part
    elif one.timed and other.timed and not other.days and (one.part or _exact(one)):
        start = one.hours.start if one.hours else one.part and fixed(one.part[0])
        end = other.hours.start if other.hours else other.part and fixed(other.part[1])
        one.hours, one.part = Hours(start, end), None
    else:
        return False
    one.weak = one.weak and other.weak and not one.lead & {"FROM", "BETWEEN"}
    one.weak |= other.counts and other.number is not None and not one.lead & {"FROM", "BETWEEN"}
    if "FROM" in one.lead:
        one.lead.add("BETWEEN")
    one.lead -= BOUNDS
    return True


def _exact(mention: Mention) -> bool:
    return bool(mention.hours and mention.hours.exact)


def _bound(mention: Mention, today: dt.date) -> None:
    """Applies "after", "before" and "onwards"."""
    lead = mention.lead | ({"FROM"} if "ONWARDS" in mention.trail else set())
    if "AT_LATEST" in mention.trail:
        lead = {"UNTIL"}
    if not lead & BOUNDS:
        return
    opens = not lead & {"BEFORE", "UNTIL"}
    if mention.hours and mention.hours.exact:
        clock: Clock | None = mention.hours.start
        mention.hours = Hours(clock) if opens else Hours(None, clock)
        mention.weak &= mention.counts
    elif mention.days and (first := mention.days.first) and (last := mention.days.last):
        mention.unbounded = mention.days
        if opens:
            first = last + days.DAY if "AFTER" in lead else first
            mention.days = Days(first, first + days.OPEN_END)
        else:
            mention.days = Days(today, max(today, first - days.DAY) if "BEFORE" in lead else last)
    elif mention.part and not opens:
        mention.hours, mention.part = Hours(None, fixed(mention.part[0] or mention.part[1])), None
    else:
        return
    mention.number = mention.nth = None
