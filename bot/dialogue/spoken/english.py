"""English figures in words."""

import re
from datetime import date
from functools import partial

from bot.dialogue.spoken import figures
from bot.dialogue.spoken.figures import TIME, DateWords, Found, Rule

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
_TENS = ["-", "-", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_POWERS = ("", " thousand", " million", " billion")
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth",
}  # fmt: skip
_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_MONEY = {
    "£": ("pound", "pounds"), "$": ("dollar", "dollars"), "€": ("euro", "euros"),
    "₫": ("dong", "dong"), "₽": ("rouble", "roubles"), "RUB": ("rouble", "roubles"),
}  # fmt: skip
_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_DATE = re.compile(
    rf"(?P<on>\b[Oo]n )?(?:(?P<weekday>{_WEEKDAY}),? )?\b(?P<day>[1-9]|[12]\d|3[01]) "
    rf"(?P<month>{'|'.join(_MONTHS)})\b(?: (?P<year>(?:19|20)\d\d)\b(?!:))?"
)
_SIGN = rf"(?:\b[A-Z]{{1,2}})?({'|'.join(map(re.escape, _MONEY))}) ?"
_AMOUNT = r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d\d))?"


def number(value: int) -> str:
    if value >= figures.LARGEST:
        return _digits(str(value))
    if value < 20:
        return _SMALL[value]
    if value < 100:
        return _TENS[value // 10] + (f"-{_SMALL[value % 10]}" if value % 10 else "")
    if value < 1000:
        return f"{_SMALL[value // 100]} hundred" + (
            f" and {number(value % 100)}" * bool(value % 100)
        )
    groups = figures.thousands(value)
    return " ".join(
        ("and " if not p and g < 100 else "") + number(g) + _POWERS[p] for g, p in groups
    )


def _ordinal(value: int) -> str:
    tens, dash, last = number(value).rpartition("-")
    return tens + dash + _ORDINALS.get(last, f"{last[:-1]}ieth" if last[-1] == "y" else f"{last}th")


def date_words() -> DateWords:
    values = (*range(20), *range(20, 100, 10))
    numbers = {say(value): value for say in (number, _ordinal) for value in values}
    between = ("the", "of", "and", "st", "nd", "rd", "th")
    return DateWords(numbers | {"oh": 0, "thousand": 1000}, _MONTHS, between)


def _digits(text: str) -> str:
    return figures.digit_by_digit(text, _SMALL, "plus")


def _in_two_halves(first: int, second: int) -> str:
    return f"{number(first)} {'oh ' * (second < 10)}{number(second)}"


def _date(today: date, found: Found) -> str:
    day, month, on = int(found["day"]), _MONTHS.index(found["month"]) + 1, found["on"] or ""
    if found["year"]:
        year = int(found["year"])
        said = number(year) if 2000 <= year < 2010 else _in_two_halves(*divmod(year, 100))
        return f"{on}the {_ordinal(day)} of {found['month']}, {said}"
    ahead = figures.days_until(today, day, month) if found["weekday"] else None
    if ahead in (0, 1):
        return f"tomorrow, {found['weekday']}," if ahead else "today"
    weekday = f"{found['weekday']} " if found["weekday"] else ""
    return f"{on}{weekday}the {_ordinal(day)}" + ("" if ahead else f" of {found['month']}")


def _part_of_the_day(hour: int) -> str:
    return "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"


def _time(hours: str, minutes: str, *, bare: bool = False) -> str:
    hour, minute = int(hours) % 24, int(minutes)
    if (hour, minute) in ((0, 0), (23, 59), (12, 0)):
        return "noon" if hour == 12 else "midnight"
    clock = _in_two_halves(hour % 12 or 12, minute) if minute else number(hour % 12)
    return clock if bare else f"{clock} in the {_part_of_the_day(hour)}"


def _two_times(found: Found) -> str:
    alike = _part_of_the_day(int(found[1])) == _part_of_the_day(int(found[4]))
    first, second = _time(found[1], found[2], bare=alike), _time(found[4], found[5])
    return f"{first}{found[3]}{second}"


def _money(found: Found) -> str:
    whole, (one, many) = int(found[2].replace(",", "")), _MONEY[found[1]]
    rest = f" {number(int(found[3]))}" if found[3] and int(found[3]) else ""
    return f"{number(whole)} {one if whole == 1 else many}{rest}"


def _number(found: Found) -> str:
    if found[1].startswith("0") and len(found[1]) > 1:
        return _digits(found[0])
    whole = number(int(found[1].replace(",", "")))
    return f"{whole} point {_digits(found[2])}" if found[2] else whole


_RULES: list[Rule] = [
    (re.compile(r"\bDr\b\.?"), "Doctor"),
    (re.compile(rf"({_WEEKDAY})–({_WEEKDAY})"), r"\1 to \2"),
    (re.compile(r"(?:from )?(\d\d?:\d\d) ?[–-] ?(\d\d?:\d\d)"), r"from \1 to \2"),
    (re.compile(rf"{TIME}( or at | to | and ){TIME}"), _two_times),
    (re.compile(TIME), lambda found: _time(found[1], found[2])),
    (re.compile(r"(?<=[\w,])–(?=\S)"), " to "),
    (re.compile(_SIGN + _AMOUNT), _money),
    (figures.CODE, lambda found: f"{' '.join(found[1])}, {_digits(found[2])}"),
    (figures.PHONE, lambda found: _digits(found[0])),
    (
        re.compile(r"\b([Cc]all|[Dd]ial|NHS|Caller) (\d{3,4})\b(?! \d)"),
        lambda f: f"{f[1]} {_digits(f[2])}",
    ),
    (re.compile(r"\b(\d{1,3})(?:st|nd|rd|th)\b"), lambda found: _ordinal(int(found[1]))),
    (re.compile(r"(?<=\d)%"), " percent"),
    (re.compile(r"\b(\d{1,3}(?:,\d{3})+|\d{1,30})(?:\.(\d+))?\b"), _number),
]


def in_words(text: str, today: date) -> str:
    return figures.apply(_RULES, _DATE.sub(partial(_date, today), text))
