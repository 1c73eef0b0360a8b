"""Which mentions are wishes, which are ruled out, and which only tell a story."""

import datetime as dt
from itertools import pairwise

from bot.dialogue.understanding.when.days import Days, next_mday
from bot.dialogue.understanding.when.mentions import Mention, Message

_BEFORE_AN_HOUR = frozenset({"AT", "FROM", "BETWEEN", "AFTER", "BEFORE"})


def weigh(message: Message, today: dt.date, *, expecting: bool) -> None:
    """Leaves only the mentions that bear on a visit's time, and marks those not wanted."""
    _numbers_as_dates(message.mentions, today)
    _drop_weak(message, expecting)
    _drop_stories(message, today)
    _reject(message)
    _find_old(message)


def _numbers_as_dates(mentions: list[Mention], today: dt.date) -> None:
    """The number is a date in "15 at 10", and in "Friday 15" if the next 15th is a Friday."""
    for before, mention in pairwise(mentions):
        if before.number and mention.close and mention.hours and mention.lead & _BEFORE_AN_HOUR:
            if not before.lead & {"AFTER", "BEFORE", "FROM"} and (
                before.weak or "ON" in before.lead
            ):
                day = next_mday(before.number, today)
                before.days, before.hours = Days(day, day, loose=True, mday=day.day), None
                before.number, before.weak = None, False
            continue
        named = before.days
        if named and named.weekdays and mention.joined and mention.weak and mention.number:
            day = next_mday(mention.number, today)
            if day.weekday() in named.weekdays and not mention.lead - {"BREAK", "PAUSE"}:
                mention.days, mention.hours = Days(day, day, mday=day.day), None
                mention.number, mention.weak = None, False


def _drop_weak(message: Message, expecting: bool) -> None:
    mentions = message.mentions
    firm = [not mention.weak and not mention.past for mention in mentions]
    kept = []
    for at, mention in enumerate(mentions):
        if mention.weak:
            bare = mention.number is not None or mention.nth is not None or bool(mention.hours)
            after = at > 0 and mention.joined and firm[at - 1]
            before = at + 1 < len(firm) and mentions[at + 1].joined and firm[at + 1]
            alone = mention.clause not in message.wordy
            if bare:
                stays = not mention.counts and (after or before or expecting)
            else:
                stays = after or before or alone or bool(mention.lead & {"ON", "AT"})
            if not stays:
                continue
        elif mention.nth is not None and mention.counts:  # "On the 2nd floor."
            continue
        kept.append(mention)
    message.mentions = kept


def _drop_stories(message: Message, today: dt.date) -> None:
    """ "Yesterday at 5", "it started on Monday" and "it hurts in the morning" ask for nothing."""
    mentions = message.mentions
    for run in (range(1, len(mentions)), range(len(mentions) - 1, 0, -1)):
        for at in run:
            one, other = mentions[at - 1], mentions[at]
            if other.close and (one.past or other.past):
                for mention in (one, other):
                    mention.past |= not mention.days or mention.days.loose
    over, ailing = clauses_with(message, "PAST"), clauses_with(message, "AILMENT")
    ailing -= clauses_with(message, "VISIT")
    ailing -= {m.clause for m in mentions if m.days and _plainly_ahead(m, m.days, today)}
    message.mentions = [m for m in mentions if not m.past and m.clause not in over | ailing]


def _plainly_ahead(mention: Mention, named: Days, today: dt.date) -> bool:
    ahead = named.first is not None and named.first > today
    return ahead and not (named.loose or named.mday or "FROM" in mention.lead)


def clauses_with(message: Message, role: str) -> set[int]:
    if role not in message.roles:
        return set()
    return {clause for mark, clause in message.marks if role in mark.roles}


def _reject(message: Message) -> None:
    mentions = message.mentions
    for at, mention in enumerate(mentions):
        if mention.lead & {"NOT", "INSTEAD"}:
            _spread(mentions, at, 1)
        elif "BUSY" in mention.lead:
            before = mentions[at - 1] if mention.joined and "BREAK" not in mention.lead else None
            # "Monday I'm busy Friday is fine" against "tomorrow I can't do the morning".
            rivals = before is not None and before.timed == mention.timed
            _spread(mentions, *((at - 1, -1) if rivals else (at, 1)))
        if at and mentions[at - 1].rejected and "ALSO" in mention.trail | mention.lead:
            _spread(mentions, at, 1)
        last = at + 1 == len(mentions) or not mentions[at + 1].joined
        if "BUSY" in mention.trail and (last or mentions[at + 1].clause != mention.clause):
            _spread(mentions, at, -1)


def _spread(mentions: list[Mention], at: int, step: int) -> None:
    """Rules out a mention, the rest of its phrase, and whatever is listed with it."""
    mentions[at].rejected = True
    while 0 <= at + step < len(mentions):
        one, other = mentions[min(at, at + step)], mentions[max(at, at + step)]
        listed = other.lead & {"OR", "AND"} and "BREAK" not in other.lead
        phrase = other.close and (one.timed != other.timed or _one_thing(one, other))
        if not (other.joined and (listed or phrase)):
            break
        at += step
        mentions[at].rejected = True


def _one_thing(one: Mention, other: Mention) -> bool:
    if one.days and other.days:
        return bool(one.days.weekdays) != bool(other.days.weekdays)
    return bool(one.part) != bool(other.part)


def _find_old(message: Message) -> None:
    """In "move it from Monday to Friday" and "I'm booked for Monday, can I come on Friday?"."""
    mentions = message.mentions
    move = next((mark.start for mark, _ in message.marks if "MOVE" in mark.roles), None)
    booked = clauses_with(message, "BOOKED")
    old = [mention for mention in mentions if mention.clause in booked]
    for at, mention in enumerate(mentions):
        if "INTO" in mention.lead and not (mention.clause in booked and move is None):
            swaps = at and "FROM" in mentions[at - 1].lead and mention.close
            if swaps or (move is not None and mention.end > move):
                old = [m for m in mentions[:at] if swaps or m.clause >= mention.clause - 2]
                break
    else:
        if move is not None:
            old += [mention for mention in mentions if "FROM" in mention.lead and mention.days]
        elif len(old) == len(mentions):
            return  # Nothing else is asked for, so this names the visit that the message is about.
    for mention in old:
        mention.old = mention.rejected = True
