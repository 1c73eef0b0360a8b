"""Vietnamese figures in words."""

import re
from datetime import date
from functools import partial

from bot.dialogue.spoken import figures
from bot.dialogue.spoken.figures import TIME, Found, Rule

_DIGITS = ["không", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"]
_AFTER_TENS = {1: "mốt", 4: "tư", 5: "lăm"}
_POWERS = ("", "nghìn", "triệu", "tỷ")
_UNITS = {
    "₫": "đồng", "đ": "đồng", "VND": "đồng", "£": "bảng", "US$": "đô la", "$": "đô la",
    "€": "ơ rô", "₽": "rúp", "RUB": "rúp", "%": "phần trăm",
}  # fmt: skip
_WEEKDAY = r"(?:Thứ (?:Hai|Ba|Tư|Năm|Sáu|Bảy)|Chủ Nhật)"
_DATE = re.compile(
    rf"(?:(?P<weekday>{_WEEKDAY}),? )?(?:ngày )?(?<![\d/])(?P<day>[0-2]\d|3[01])/"
    r"(?P<month>0[1-9]|1[0-2])(?:/(?P<year>\d{4}))?(?![\d/])"
)
_WHOLE = r"(\d{1,3}(?:\.\d{3}){1,3}|\d{1,12})"


def number(value: int) -> str:
    groups = figures.thousands(value)
    said = (f"{_group(g, inner=n > 0)} {_POWERS[p]}" for n, (g, p) in enumerate(groups))
    return " ".join(said).strip() or _DIGITS[0]


def _group(value: int, *, inner: bool) -> str:
    hundreds, tens, ones = value // 100, value // 10 % 10, value % 10
    said = [f"{_DIGITS[hundreds]} trăm"] if hundreds or inner else []
    if tens:
        said.append("mười" if tens == 1 else f"{_DIGITS[tens]} mươi")
    elif ones and said:
        said.append("linh")
    if ones:
        changes = tens > 1 or (tens == 1 and ones == 5)
        said.append(_AFTER_TENS.get(ones, _DIGITS[ones]) if changes else _DIGITS[ones])
    return " ".join(said)


def _digits(text: str) -> str:
    return figures.digit_by_digit(text, _DIGITS, "cộng")


def _date(today: date, found: Found) -> str:
    day, month, weekday = int(found["day"]), int(found["month"]), found["weekday"]
    said = f"{'mùng' if day <= 10 else 'ngày'} {number(day)}"
    said += f" tháng {'tư' if month == 4 else number(month)}"
    if found["year"]:
        return f"{said} năm {number(int(found['year']))}"
    if weekday and (ahead := figures.days_until(today, day, month)) in (0, 1):
        return "ngày mai" if ahead else "hôm nay"
    return f"{weekday.lower()}, {said}" if weekday else said


def _time(found: Found) -> str:
    hour, minute = int(found[1]) % 24, int(found[2])
    parts = ((4, "đêm"), (11, "sáng"), (13, "trưa"), (18, "chiều"), (23, "tối"), (24, "đêm"))
    part = next(name for until, name in parts if hour < until)
    minutes = "" if not minute else " rưỡi" if minute == 30 else f" {number(minute)} phút"
    return f"{number(hour % 12 or 12)} giờ{minutes} {part}"


def _amount(found: Found) -> str:
    rest = f" {number(int(found[2]))}" if found[2] and int(found[2]) else ""
    return f"{number(int(found[1].replace('.', '')))} {_UNITS[found[3]]}{rest}"


_RULES: list[Rule] = [
    (re.compile(r"(?i)(anh)/(chị)"), r"\1 \2"),
    (re.compile(r"\b(?:BS|Bs|Dr)\b\.?"), "bác sĩ"),
    (re.compile(r"\bTP\. ?"), "thành phố "),
    (re.compile(r"(?:từ )?(\d\d?:\d\d) ?[–-] ?(\d\d?:\d\d)"), r"từ \1 đến \2"),
    (re.compile(TIME), _time),
    (re.compile(r"(?<=\S)–(?=\S)"), " đến "),
    (re.compile(rf"{_WHOLE}(?:,(\d\d))? ?({'|'.join(map(re.escape, _UNITS))})(?!\w)"), _amount),
    (figures.CODE, lambda found: f"{' '.join(found[1])}, {_digits(found[2])}"),
    (figures.PHONE, lambda found: _digits(found[0])),
    (re.compile(r"\b(gọi|NHS) (\d{3})\b"), lambda found: f"{found[1]} {_digits(found[2])}"),
    (re.compile(r"(?<=\d)/(?=\d)"), " trên "),
    (
        re.compile(rf"(?<![\d.,])\b{_WHOLE}\b(?![.,]\d)"),
        lambda found: number(int(found[1].replace(".", ""))),
    ),
]


def in_words(text: str, today: date) -> str:
    return figures.apply(_RULES, _DATE.sub(partial(_date, today), text))
