"""Russian figures in words, in the case that the preposition before them asks for."""

import re
from datetime import date
from functools import partial

from bot.dialogue.spoken import figures
from bot.dialogue.spoken.figures import TIME, DateWords, Found, Rule

Forms = tuple[str, str, str]  # After 1, after 2 and after 5.

_VALUES = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))
_NOMINATIVE = (
    "ноль", "один", "два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять",
    "одиннадцать", "двенадцать", "тринадцать", "четырнадцать", "пятнадцать", "шестнадцать",
    "семнадцать", "восемнадцать", "девятнадцать", "двадцать", "тридцать", "сорок", "пятьдесят",
    "шестьдесят", "семьдесят", "восемьдесят", "девяносто", "сто", "двести", "триста", "четыреста",
    "пятьсот", "шестьсот", "семьсот", "восемьсот", "девятьсот",
)  # fmt: skip
_GENITIVE = (
    "нуля", "одного", "двух", "трёх", "четырёх", "пяти", "шести", "семи", "восьми", "девяти",
    "десяти", "одиннадцати", "двенадцати", "тринадцати", "четырнадцати", "пятнадцати",
    "шестнадцати", "семнадцати", "восемнадцати", "девятнадцати", "двадцати", "тридцати", "сорока",
    "пятидесяти", "шестидесяти", "семидесяти", "восьмидесяти", "девяноста", "ста", "двухсот",
    "трёхсот", "четырёхсот", "пятисот", "шестисот", "семисот", "восьмисот", "девятисот",
)  # fmt: skip
_ORDINAL_STEMS = (
    "нулев", "перв", "втор", "треть", "четвёрт", "пят", "шест", "седьм", "восьм", "девят", "десят",
    "одиннадцат", "двенадцат", "тринадцат", "четырнадцат", "пятнадцат", "шестнадцат", "семнадцат",
    "восемнадцат", "девятнадцат", "двадцат", "тридцат", "сороков", "пятидесят", "шестидесят",
    "семидесят", "восьмидесят", "девяност",
)  # fmt: skip
_FEMININE = {"один": "одна", "два": "две", "одного": "одной"}
_POWERS: tuple[Forms, ...] = (
    ("", "", ""),
    ("тысяча", "тысячи", "тысяч"),
    ("миллион", "миллиона", "миллионов"),
    ("миллиард", "миллиарда", "миллиардов"),
)
_UNITS: dict[str, Forms] = {
    "₽": ("рубль", "рубля", "рублей"),
    "руб.": ("рубль", "рубля", "рублей"),
    "£": ("фунт", "фунта", "фунтов"),
    "$": ("доллар", "доллара", "долларов"),
    "€": ("евро", "евро", "евро"),
    "₫": ("донг", "донга", "донгов"),
    "%": ("процент", "процента", "процентов"),
    "мин.": ("минуту", "минуты", "минут"),
}
_MONTHS = (
    "января", "февраля", "марта", "апреля", "мая", "июня", "июля", "августа", "сентября",
    "октября", "ноября", "декабря",
)  # fmt: skip
_WEEKDAYS = {  # The accusative and the genitive.
    "понедельник": ("понедельник", "понедельника"),
    "вторник": ("вторник", "вторника"),
    "среда": ("среду", "среды"),
    "четверг": ("четверг", "четверга"),
    "пятница": ("пятницу", "пятницы"),
    "суббота": ("субботу", "субботы"),
    "воскресенье": ("воскресенье", "воскресенья"),
}
_TAKE_A_VOWEL = (("в ", "вт"), ("с ", "вт"), ("с ", "ср"))
_WEEKDAY = "|".join(_WEEKDAYS)
_OF = r"(?P<of>\b(?i:с|до|после|от|около|менее|более|меньше|больше|старше|младше) )?"
_DATE = re.compile(
    rf"{_OF}(?P<to>\b(?i:на|по) )?\b(?P<day>[1-9]|[12]\d|3[01]) (?P<month>{'|'.join(_MONTHS)})"
    rf"(?: (?P<year>(?:19|20)\d\d)\b(?: г\.| года)?| \((?P<weekday>{_WEEKDAY})\))?"
    r"(?P<at>, (?=\d\d:\d\d(?![–-])))?"
)
_WHOLE = r"(?P<whole>\d{1,3}(?: \d{3}){1,3}|\d{1,12})"
_UNIT = "|".join(map(re.escape, _UNITS))


def number(value: int, *, genitive: bool = False, feminine: bool = False) -> str:
    names, said = _GENITIVE if genitive else _NOMINATIVE, []
    for group, power in figures.thousands(value) or [(0, 0)]:
        own = [names[_VALUES.index(part)] for part in _parts(group)]
        if power == 1 or (feminine and not power):
            own[-1] = _FEMININE.get(own[-1], own[-1])
        said += [*([] if (group, power) == (1, 1) else own), _form(group, _POWERS[power], genitive)]
    return " ".join(filter(None, said))


def _parts(group: int) -> list[int]:
    rest = group % 100
    parts = (group - rest, *((rest,) if rest < 20 else (rest - rest % 10, rest % 10)))
    return [part for part in parts if part] or [0]


def _form(count: int, forms: Forms, genitive: bool = False) -> str:
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    if genitive:
        return forms[1] if last == 1 else forms[2]
    return forms[0] if last == 1 else forms[1] if 2 <= last <= 4 else forms[2]


def _ordinal(value: int, *, genitive: bool) -> str:
    """Neuter, as a day of the month is."""
    if value == 2000:
        return "двухтысячного"
    last = _parts(value % 100)[-1]
    ending = (("ое", "ого"), ("е", "его"))[last == 3][genitive]
    before = f"{number(value - last)} " if value > last else ""
    return before + _ORDINAL_STEMS[_VALUES.index(last)] + ending


def date_words() -> DateWords:
    numbers = dict(zip(_NOMINATIVE, _VALUES, strict=True))
    for value in _VALUES[1 : len(_ORDINAL_STEMS)]:
        numbers |= {_ordinal(value, genitive=case): value for case in (False, True)}
    numbers |= {"одна": 1, "две": 2, "тысяча": 1000, "тысячи": 1000, "двухтысячного": 2000}
    return DateWords(numbers, _MONTHS, ("года", "год", "рождения", "го", "е", "г"))


def _date(today: date, found: Found) -> str:
    day, month, weekday = int(found["day"]), found["month"], found["weekday"]
    before, at = found["of"] or found["to"] or "", ", в " if found["at"] else ""
    said = f"{_ordinal(day, genitive=not found['to'])} {month}"
    if found["year"]:
        return f"{before}{said} {_ordinal(int(found['year']), genitive=True)} года{at}"
    if not weekday:
        return before + said + at
    ahead = figures.days_until(today, day, _MONTHS.index(month) + 1)
    if ahead in (0, 1):
        return before + ("завтра" if ahead else "сегодня") + at.lstrip(",")
    name = _WEEKDAYS[weekday][bool(found["of"])]
    before = before or "в "
    before = before[0] + "о " if (before.lower(), name[:2]) in _TAKE_A_VOWEL else before
    return f"{before}{name}, {said}{at or ','}"


def _weekdays(found: Found) -> str:
    first, last = _WEEKDAYS[found[1]][1], _WEEKDAYS[found[2]][0]
    return f"{'со' if ('с ', first[:2]) in _TAKE_A_VOWEL else 'с'} {first} по {last}"


def _time(found: Found) -> str:
    before, hour, minute = found["of"] or "", int(found[2]), int(found[3])
    if minute:
        minutes = "ноль " * (minute < 10) + number(minute, genitive=bool(before), feminine=True)
        return f"{before}{number(hour, genitive=bool(before))} {minutes}"
    hour, on_the_dial = hour % 24, hour % 12 or 12
    part = "ночи" if hour < 4 else "утра" if hour < 12 else "дня" if hour < 17 else "вечера"
    if on_the_dial == 1:
        return f"{before}{'часа' if before else 'час'} {part}"
    hours = " часа" if on_the_dial <= 4 and not before else ""
    return f"{before}{number(on_the_dial, genitive=bool(before))}{hours} {part}"


def _amount(found: Found) -> str:
    before, whole, unit = found["of"] or "", int(found["whole"].replace(" ", "")), found["unit"]
    said = number(whole, genitive=bool(before), feminine=unit == "мин.")
    said = re.sub("одна$", "одну", said)
    rest = f" {number(int(found['rest']))}" if found["rest"] and int(found["rest"]) else ""
    return f"{before}{said} {_form(whole, _UNITS[unit], bool(before))}{rest}"


def _number(found: Found) -> str:
    whole = int(found["whole"].replace(" ", ""))
    feminine = found.string.startswith((" минут", " недел", " таблет"), found.end())
    return (found["of"] or "") + number(whole, genitive=bool(found["of"]), feminine=feminine)


def _phone(text: str) -> str:
    """In groups of two or three, each said as a number."""
    groups = re.findall(r"\d{1,3}(?!\d)|\d\d(?=\d\d(?!\d))|\d{3}", text)
    said = (
        "ноль " * (len(group) - len(group.lstrip("0"))) + (number(int(group)) if int(group) else "")
        for group in groups
    )
    return "плюс " * text.startswith("+") + ", ".join(group.strip() for group in said)


_RULES: list[Rule] = [
    (re.compile(r"\bул\. ?"), "улица "),
    (re.compile(r"\bд\. ?(?=\d)"), "дом "),
    (re.compile(r"\bDr\b\.?"), "доктор"),
    (re.compile(rf"({_WEEKDAY})–({_WEEKDAY})"), _weekdays),
    (re.compile(r"(?:между |с )?(\d\d?:\d\d)(?: ?[–-] ?|(?<=\d) и )(\d\d?:\d\d)"), r"с \1 до \2"),
    (re.compile(_OF + TIME), _time),
    (re.compile(r"\b(\d+)–(\d+)"), r"от \1 до \2"),
    (re.compile(rf"{_OF}{_WHOLE}(?:,(?P<rest>\d\d))? ?(?P<unit>{_UNIT})"), _amount),
    (figures.CODE, lambda found: f"{' '.join(found[1])}, {_phone(found[2])}"),
    (figures.PHONE, lambda found: _phone(found[0])),
    (re.compile(rf"{_OF}(?<![\d.,]){_WHOLE}\b(?![.,]\d)"), _number),
]


def in_words(text: str, today: date) -> str:
    return figures.apply(_RULES, _DATE.sub(partial(_date, today), text))
