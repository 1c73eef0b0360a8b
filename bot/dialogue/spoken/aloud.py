"""Turns a reply into what a person would say: sentences, with figures in words and no links."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial

import phonenumbers

from bot.dialogue.spoken import english, russian, vietnamese

# In another language the figures are left to the synthesiser.
_IN_WORDS: dict[str, Callable[[str, date], str]] = {
    "en": english.in_words,
    "ru": russian.in_words,
    "vi": vietnamese.in_words,
}
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_ADDRESS = re.compile(r"\bhttps?://(?:www\.)?([^\s/?#]*\w)(?:[/?#]\S*[\w/])?/?")
_UNSPOKEN = re.compile(r"[*_`#“”«»\"\u2190-\u2bff\U0001f000-\U0001faff]")
_LIST_MARK = re.compile(r"^(?:[•-]|\d{1,2}[.)])\s+")
_INTERNATIONAL = re.compile(r"\+\d{8,15}")
_PAUSE = re.compile(r"\s*(?:[()·|]|\s[—–-]\s)\s*")
_AFTER_A_COMMA = re.compile(r",\s*(?=[.,:;?!]|$)")
_COMMA_AFTER_A_STOP = re.compile(r"(^|[.?!:])\s*,\s*")
_SENTENCE_START = re.compile(r"(^|[.?!] )(\w)")


def aloud(text: str, language: str, today: date, country: str) -> str:
    text = _ADDRESS.sub(r"\1", _LINK.sub(r"\1", text))
    text = _INTERNATIONAL.sub(partial(_as_dialled, country), _UNSPOKEN.sub("", text))
    lines = (_LIST_MARK.sub("", " ".join(line.split())) for line in text.split("\n"))
    in_words = _IN_WORDS.get(language, lambda line, _: line)
    return " ".join(_sentence(in_words(line, today)) for line in lines if line)


def _as_dialled(country: str, found: re.Match[str]) -> str:
    try:
        number = phonenumbers.parse(found[0])
    except phonenumbers.NumberParseException:
        return found[0]
    home = number.country_code == phonenumbers.country_code_for_region(country)
    styles = phonenumbers.PhoneNumberFormat
    return phonenumbers.format_number(number, styles.NATIONAL if home else styles.INTERNATIONAL)


def _sentence(line: str) -> str:
    line = _AFTER_A_COMMA.sub("", _PAUSE.sub(", ", line))
    line = " ".join(_COMMA_AFTER_A_STOP.sub(r"\1 ", line).split())
    line = _SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), line)
    return line if line.endswith((".", "?", "!", ":")) else f"{line}."
