"""Sorts a clause's days and times into the wanted, the ruled out, and an existing visit's."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import Literal

from bot.core.meaning import When
from bot.dialogue.understanding.when.mentions import Mention, Message
from bot.dialogue.understanding.when.stance import weigh
from bot.dialogue.understanding.when.wish import all_days, phrases, wish

Stance = Literal["wanted", "unwanted", "old"]


@dataclass(frozen=True, slots=True)
class Times:
    wanted: tuple[When, ...] = ()
    unwanted: tuple[When, ...] = ()
    old: tuple[When, ...] = ()
    wrong_weekday: tuple[int, dt.date] | None = None
    corrects: bool = False  # "Sorry, I mean Friday."


def sort(
    message: Message,
    marked: Mapping[int, Stance],
    otherwise: Stance | None,
    today: dt.date,
    *,
    bare: bool,
) -> Times:
    """`marked` has the reader's stance for a mention, by its `id`."""
    every = message.mentions
    # A mark that runs on over "at 3pm, 2 guests" has no second time in it.
    counting = {id(m) for m in every[1:] if m.weak and m.counts and "BREAK" in m.lead}
    marked = {key: stance for key, stance in marked.items() if key not in counting}
    for mention in every:
        if id(mention) in marked:
            mention.weak = mention.counts = False
    weigh(message, today, expecting=bare)
    stances = _stances(every, {id(m) for m in message.mentions}, marked, otherwise)
    wanted, unwanted, old = (
        [replace(m, rejected=False, old=False) for m in every if stances.get(id(m)) == stance]
        for stance in ("wanted", "unwanted", "old")
    )
    # "Not before 3" is a wish for the hours from 3, and "not Monday at 10, make it 11" for Monday.
    lends_its_day = any(m.hours for m in wanted) and not any(m.days for m in wanted)
    shaping = [
        replace(mention, rejected=True)
        for phrase in phrases(unwanted)
        if _is_a_bound(phrase) or (lends_its_day and any(m.hours for m in phrase))
        for mention in phrase
    ]
    for mention in old:  # "From tomorrow" is where the visit leaves, and no start of a range.
        if "FROM" in mention.lead:
            mention.days = mention.unbounded or mention.days
    wishes = (wish(replace(message, mentions=[*g, *shaping]), today) for g in _alternatives(wanted))
    return Times(
        tuple(filter(None, wishes)),
        tuple(when for phrase in _each(unwanted) if (when := _plain(message, phrase, today))),
        tuple(when for phrase in _each(old) if (when := _plain(message, phrase, today))),
        _wrong_weekday(wanted),
        bool(wanted) and "CORRECTS" in wanted[0].lead,
    )


def denied(message: Message, clauses: set[int], today: dt.date) -> tuple[When, ...]:
    """ "Not around Friday" and "not in on Friday" are said of the writer, and deny no time."""
    led = (
        phrase
        for phrase in phrases(message.mentions)
        if "NOT" in (lead := phrase[0].lead) and phrase[0].clause in clauses
        if "AROUND" not in lead and not lead >= {"FILLER", "ON"}
    )
    return tuple(when for phrase in led if (when := _plain(message, phrase, today)))


def _stances(
    every: list[Mention], kept: set[int], marked: Mapping[int, Stance], otherwise: Stance | None
) -> dict[int, Stance]:
    stances: dict[int, Stance] = {}
    for mention in every:
        if (stance := marked.get(id(mention))) and (mention.days or mention.timed):
            denied = stance == "wanted" and mention.rejected and not mention.old
            corrects = "CORRECTS" in mention.lead and mention.joined and not mention.rejected
            later = (m for m in every if m.start > mention.start and m.days and mention.days)
            corrects = corrects and not any(marked.get(id(m)) == "wanted" for m in later)
            meant = "wanted" if corrects and stance == "unwanted" else stance  # "No, Friday."
            stances[id(mention)] = "unwanted" if denied else meant
    for one, other in (*pairwise(every), *reversed(list(pairwise(every)))):
        for known, beside in permutations((one, other)):  # The reader marked half of a phrase.
            listed = other.joined and other.lead & {"OR", "AND"} and "BREAK" not in other.lead
            if (other.close or listed) and id(known) in stances and id(beside) in kept:
                its = "wanted" if "INTO" in beside.lead else stances[id(known)]
                stances.setdefault(id(beside), "old" if beside.old else its)
    if otherwise:
        for mention in (m for m in every if id(m) in kept):
            own: Stance = "old" if mention.old else "unwanted" if mention.rejected else "wanted"
            stances.setdefault(id(mention), own if otherwise == "wanted" else otherwise)
    return stances


def _is_a_bound(phrase: list[Mention]) -> bool:
    hours = phrase[0].hours
    return len(phrase) == 1 and not phrase[0].days and bool(hours and not hours.exact)


def _alternatives(mentions: list[Mention]) -> list[list[Mention]]:
    """ "Today at 3 or tomorrow morning" is two wishes. "Monday or Tuesday at 3" is one."""
    groups: list[list[Mention]] = [[]]
    for mention in mentions:
        apart = not mention.close and "CORRECTS" not in mention.lead
        dated = any(m.days for m in groups[-1])
        if dated and apart and (mention.days or "OR" in mention.lead):
            groups.append([])
        groups[-1].append(mention)
    separate = all(any(m.days for m in group) for group in groups)
    timed = [any(m.timed for m in group) for group in groups]
    in_one_week = len(all_days(mentions)) < len(groups)  # "Next week, Tuesday morning."
    if separate and any(timed[:-1]) and not in_one_week:
        return groups
    return [mentions]


def _each(mentions: list[Mention]) -> list[list[Mention]]:
    return [group for phrase in phrases(mentions) for group in _alternatives(phrase)]


def _plain(message: Message, phrase: list[Mention], today: dt.date) -> When | None:
    """A bare weekday stands for every such day: the patient's visit may be weeks away."""
    when = wish(replace(message, mentions=phrase, roles=set()), today)
    days = all_days(phrase)
    if when and days and all(each.loose and each.weekdays and not each.mday for each in days):
        weekdays = tuple(sorted({weekday for each in days for weekday in each.weekdays}))
        fields = {"date": None, "date_to": None, "weekdays": weekdays, "not_dates": ()}
        return when.model_copy(update=fields)
    return when


def _wrong_weekday(mentions: list[Mention]) -> tuple[int, dt.date] | None:
    for pair in pairwise(mentions):
        if not pair[1].joined or pair[1].lead & {"OR", "AND", "TO", "CORRECTS"}:
            continue
        for named, dated in permutations(mention.days for mention in pair):
            if named and dated and len(named.weekdays) == 1 and dated.mday:
                day = all_days(list(pair))[-1].first
                if day and day.day == dated.mday and day.weekday() not in named.weekdays:
                    return named.weekdays[0], day
    return None
