"""Which one of the listed times, or options, a message chooses. It never guesses."""

import datetime as dt
from collections.abc import Sequence

from bot.dialogue.understanding.when.hours import Window
from bot.dialogue.understanding.when.mentions import Mention, Message
from bot.dialogue.understanding.when.stance import clauses_with
from bot.dialogue.understanding.when.wish import all_days, all_windows, corrected, phrases


def pick(message: Message, offered: Sequence[dt.datetime], *, booked: bool) -> int | None:
    mentions = _answers(message)
    if booked:  # "I can't come on Monday" names Monday's visit; "to Friday" names none.
        wanted = [m for m in mentions if m.rejected and not m.lead & {"NOT", "INSTEAD"}] or [
            m for m in mentions if not m.rejected and not _moves_to(m, message)
        ]
        refused = [m for m in mentions if m.rejected and m not in wanted]
    else:
        wanted = [mention for mention in mentions if not mention.rejected]
        refused = [mention for mention in mentions if mention.rejected]
        if "BUSY" in _about_the_offer(message):
            return None
    left = list(range(len(offered)))
    for phrase in phrases(refused):
        out = _fitting(message, phrase, offered, list(range(len(offered))))
        left = [index for index in left if index not in out]
    if not wanted and len(left) == len(offered) and "EARLIEST" not in message.roles:
        return None
    if message.roles & {"EARLIER", "LATER"} and not booked and not any(m.hours for m in wanted):
        return None
    left = _fitting(message, corrected(wanted), offered, left)
    if left and "EARLIEST" in message.roles:
        return min(left, key=offered.__getitem__)
    return left[0] if len(left) == 1 else None


def position(message: Message, count: int) -> int | None:
    mentions = [m for m in _answers(message) if _place(m) is not None]
    wanted = {_index(_place(m), count) for m in _last_word(mentions) if not m.rejected}
    refused = {_index(_place(m), count) for m in mentions if m.rejected}
    if "BUSY" in _about_the_offer(message) or not (wanted or refused - {None}):
        return None
    left = [index for index in wanted or range(count) if index is None or index not in refused]
    return left[0] if len(left) == 1 else None


def _answers(message: Message) -> list[Mention]:
    """The mentions that are neither part of a question on the side nor said in doubt."""
    if message.roles & {"NONE", "UNSURE"}:
        return []
    asking = clauses_with(message, "ASKS")
    return [mention for mention in message.mentions if mention.clause not in asking]


def _about_the_offer(message: Message) -> set[str]:
    """The marks of a last clause that names no time: "10? That doesn't work"."""
    last = message.mentions[-1] if message.mentions else None
    if last is None or last.rejected:
        return set()
    later = (mark for mark, at in message.marks if at > last.clause and at not in message.wordy)
    return {role for mark in later for role in mark.roles}


def _moves_to(mention: Mention, message: Message) -> bool:
    return "MOVE" in message.roles and any(
        "INTO" in other.lead for other in message.mentions if other.start <= mention.start
    )


def _last_word(mentions: list[Mention]) -> list[Mention]:
    corrections = [at for at, mention in enumerate(mentions) if "CORRECTS" in mention.lead]
    return mentions[corrections[-1] :] if corrections else mentions


def _place(mention: Mention) -> int | None:
    """The list position that a mention could be. "At 2" is never one."""
    if mention.choice is not None:
        return mention.choice
    return mention.nth or (None if mention.lead & {"AT", "AROUND"} else mention.number)


def _index(place: int | None, count: int) -> int | None:
    if place == -1 and count:
        return count - 1
    if place == 0:
        return count // 2 if count % 2 else None
    return place - 1 if place and 1 <= place <= count else None


def _fitting(
    message: Message, mentions: list[Mention], offered: Sequence[dt.datetime], left: list[int]
) -> list[int]:
    places = [m for m in mentions if m.choice is not None or m.nth or m.number]
    plain = [m for m in mentions if m not in places]
    if any(m.part for m in plain):  # "Evening, 6": the number is an hour.
        plain += [m for m in places if m.number and m.hours]
        places = [m for m in places if m not in plain]
    if days := all_days(plain):
        left = [index for index in left if any(each.fits(offered[index].date()) for each in days)]
    # An exact hour may lie in either half of the day: the list says which. "After 3" may not.
    bounded = any(m.hours and not m.hours.exact for m in plain)
    readings = (message.last_afternoon_hour,) if bounded else (0, 11)
    if windows := [window for hour in readings for window in all_windows(plain, hour)]:
        left = [index for index in left if any(_within(offered[index], w) for w in windows)]
    if not places:
        return left
    meant = [_meant(mention, offered, left, bool(plain)) for mention in _last_word(places)]
    if any("OR" in mention.lead or "AND" in mention.lead for mention in mentions):
        return [index for index in left if not plain and any(index in each for each in meant)]
    return [index for index in left if all(index in each for each in meant)]


def _meant(
    mention: Mention, offered: Sequence[dt.datetime], left: list[int], narrowed: bool
) -> set[int]:
    """Every option that a number could stand for: by position, by hour or by date."""
    meant: set[int] = set()
    place = _place(mention)
    if (index := _index(place, len(offered))) is not None and index in left:
        meant.add(index)
    elif narrowed and not mention.number and (index := _index(place, len(left))) is not None:
        meant.add(left[index])  # "The first one on Friday."
    if mention.choice is not None and mention.choice <= len(offered):
        return meant
    number = mention.number or mention.nth or mention.choice
    if not mention.nth:
        hours = {number, (number or 0) + 12}
        by_hour = {i for i in left if offered[i].hour in hours and not offered[i].minute}
        if meant and len(by_hour) > 1:  # As an hour, it would choose nothing.
            return meant
        if meant or by_hour or mention.lead & {"AT", "AROUND"}:  # A date would be "the 2nd".
            return meant | by_hour
    return meant | {index for index in left if offered[index].day == number}


def _within(moment: dt.datetime, window: Window) -> bool:
    minutes = moment.hour * 60 + moment.minute
    return window[0] <= minutes < window[1] or minutes == window[0]
