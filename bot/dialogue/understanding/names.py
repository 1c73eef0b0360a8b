"""People's names: introduced anywhere in a message, or bare when one was asked for."""

import re
from typing import NamedTuple

from bot.core.meaning import Context, Cue, Meaning
from bot.dialogue.understanding.clauses import COURTESY, TOPICS
from bot.dialogue.understanding.lexicon import Lexicon
from bot.dialogue.understanding.message import Hit, Message, Token

_MOST_WORDS = 6
_MOST_NAMES = 6
_MOST_STRANGE_WORDS = 2  # More, in lower case and none a name that we know, are a sentence.
_LONGEST_WORD = 30
_CERTAIN = ("naming.self", "naming.patient")
_INTRODUCTIONS = (
    *_CERTAIN, "naming.guardian", "naming.relative", "naming.maybe_self", "naming.maybe_patient",
)  # fmt: skip
_SOMEBODY_ELSE = ("cue.for_offspring", "cue.for_child", "cue.for_other", "naming.guardian")
_AROUND_A_NAME = COURTESY | {*_INTRODUCTIONS, "answer.yes", "answer.no", "phone", "age"}
_AROUND_A_NAME |= {"cue.wrong_name", "naming.ignore"}
_NEVER_A_NAME = {"name", "doctor", "phone", "age", "catalogue.title", "naming.ignore"}
_POSSESSIVE = re.compile(r"['’]s$")


class _Name(NamedTuple):
    tag: str  # Of the words that introduced it.
    text: str


def read_names(message: Message, lexicon: Lexicon, context: Context, meaning: Meaning) -> None:
    """Fills the meaning's names, and claims their words."""
    finder = _Finder(message, lexicon, context)
    names = finder.introduced() or (finder.owner() if context.expects == "visit" else finder.bare())
    patients = [n.text for n in names if n.tag.endswith(("patient", "relative"))]
    writers = [n for n in names if n.text not in patients]
    of_patient = any(name.tag == "naming.patient" for name in names)
    if context.slot == "guardian_name" and names and not of_patient:
        meaning.guardian_name = (writers or names)[0].text
        patients = patients if writers else []
    elif writers and (patients or (writers[0].tag and message.has(*_SOMEBODY_ELSE))):
        meaning.guardian_name = writers[0].text
    elif writers:
        patients = [name.text for name in writers if name.tag in ("", writers[-1].tag)]
        patients = patients[-1:] if writers[-1].tag else patients
    if patients:
        meaning.patient_name, meaning.other_names = patients[0], tuple(patients[1:])


def read_correction(message: Message, lexicon: Lexicon, context: Context, meaning: Meaning) -> None:
    """At a read-back, a name that is no doctor's and no day: "not Alex, Alexa Moore"."""
    if name := _Finder(message, lexicon, context).corrected():
        meaning.patient_name = name
        meaning.cues.add(Cue.WRONG_NAME)


class _Finder:
    def __init__(self, message: Message, lexicon: Lexicon, context: Context) -> None:
        self._message, self._tokens = message, message.tokens
        self._lexicon, self._context = lexicon, context
        self._asked = context.expects == "name"
        self._shouting = message.text.isupper()

    def introduced(self) -> list[_Name]:
        names: list[_Name] = []
        for hit in sorted(self._message.found(*_INTRODUCTIONS), key=lambda hit: hit.end):
            if len(names) < _MOST_NAMES and self._leads_on(hit):
                names += self._list(hit.end, hit.tag, hit.tag in _CERTAIN or self._asked)
        return names

    def bare(self) -> list[_Name]:
        """A name that is a whole clause, among nothing that could be mistaken for one."""
        tokens = self._tokens
        if not self._asked and not self._message.has("cue.wrong_name", "phone"):
            return []
        for start, token in enumerate(tokens[: 3 * _MOST_WORDS]):
            previous = tokens[start - 1]
            likely = token.capital or self._lexicon.is_name(token.text)
            leads = _AROUND_A_NAME if likely else {"phone", "naming.ignore"}
            opens = start == 0 or previous.stop or previous.tags & leads
            end = self._end(start, self._asked) if opens else start
            if end > start and self._stands_alone(start, end):
                return self._list(start, "", self._asked)
            if token.stop and not token.tags & _AROUND_A_NAME and not self._asked:
                break
        return []

    def owner(self) -> list[_Name]:
        """Whose visit is meant: "Mia's", «запись Миши»."""
        for start, token in enumerate(self._tokens[: 3 * _MOST_WORDS]):
            word = self._spell(start, start + 1, "naming.relative")
            if token.capital or _POSSESSIVE.search(token.text) or self._lexicon.is_name(word):
                end = self._end(start, certain=not token.known)
                if end > start:
                    self._message.claim("name", start, end)
                    return [_Name("", self._spell(start, end, "naming.relative"))]
        return []

    def corrected(self) -> str | None:
        tokens, denied, others = self._tokens[: 3 * _MOST_WORDS], False, []
        end = 0
        for start, token in enumerate(tokens):
            if (
                start < end
                or not token.capital
                or "when" in token.tags
                or (token.known and token.tags)
            ):
                continue
            end, listed = self._end(start, certain=False), self._lexicon.is_name(token.text)
            before = self._message.before(start)
            if end > start and "answer.no" in before:
                denied = denied or listed
            elif end > start and before.isdisjoint(("catalogue.title", "catalogue.choosing")):
                others.append((start, end, listed))
        for start, end, listed in others:
            full = end - start > 1 and end == len(tokens) and start == 0
            if denied or (
                listed and (full or (end == len(tokens) and self._message.has("answer.no")))
            ):
                self._message.claim("name", start, end)
                return self._spell(start, end, "")
        return None

    def _leads_on(self, hit: Hit) -> bool:
        last = self._tokens[hit.end - 1]
        if self._context.slot == "guardian_name" and "naming.guardian" in last.tags:
            return hit.tag == "naming.guardian"
        before = self._tokens[max(0, hit.start - _MOST_WORDS) : hit.start]
        if hit.tag == "naming.maybe_patient" and any(
            t.tags & TOPICS.keys() and not t.stop for t in before
        ):
            return False  # "The phone number for Kim Ward."
        if hit.tag.startswith("naming.maybe"):
            return not last.stop
        return last.stop in ("", ",") or hit.tag in (*_CERTAIN, "naming.guardian")

    def _stands_alone(self, start: int, end: int) -> bool:
        tokens = self._tokens
        if tokens[end - 1].stop == "?":
            return False
        words = tokens[start:end]
        if all(token.known for token in words) and not words[0].capital:
            return len(words) > 1 or len(tokens) == 1
        listed = any(self._lexicon.is_name(token.text) for token in words)
        length = len(self._message.quote(start, end).split())
        if length > _MOST_STRANGE_WORDS and not (listed or words[-1].capital):
            return False
        if end == len(tokens) or tokens[end - 1].stop:
            return True
        following = tokens[end]
        if following.tags & {"phone", "age", "naming.and", "catalogue.generic"}:
            return True
        return not following.is_word or all(t.tags & _AROUND_A_NAME for t in tokens[end:])

    def _list(self, start: int, tag: str, certain: bool) -> list[_Name]:
        """One name, or several: "Mia and Tom"."""
        names: list[_Name] = []
        while len(names) < _MOST_NAMES and (end := self._end(start, certain)) > start:
            unsure = tag.startswith("naming.maybe")
            if unsure and not self._stands_out(start, end, writer=tag == "naming.maybe_self"):
                break
            owns = _POSSESSIVE.search(self._tokens[end - 1].text)  # "I am Tom's mother."
            names.append(_Name("naming.patient" if owns else tag, self._spell(start, end, tag)))
            self._message.claim("name", start, end)
            if end >= len(self._tokens) or "naming.and" not in self._tokens[end].tags:
                break
            if tag.endswith(("self", "guardian")):
                break
            start, certain = end + 1, False
        return names

    def _stands_out(self, start: int, end: int, *, writer: bool) -> bool:
        """After "I'm" or "for", one capital is not enough: "I'm Italian", "for Botox"."""
        words = self._tokens[start:end]
        listed = self._lexicon.is_name(self._spell(start, start + 1, "naming.relative"))
        listed = listed or (writer and words[0].capital and self._lexicon.is_surname(words[0]))
        return self._asked or listed or (len(words) > 1 and not any(t.known for t in words))

    def _end(self, start: int, certain: bool) -> int:
        tokens, end = self._tokens, start
        while end < min(len(tokens), start + _MOST_WORDS):
            if not self._fits(tokens[end], tokens[start:end], certain):
                break
            end += 1
            if tokens[end - 1].stop and len(tokens[end - 1].text) > 1:
                break
        return end if any(len(token.text) > 1 for token in tokens[start:end]) else start

    def _fits(self, token: Token, so_far: list[Token], certain: bool) -> bool:
        if not token.is_word or len(token.text) > _LONGEST_WORD:
            return False
        if token.tags & _NEVER_A_NAME:
            return False
        capital = token.capital and not self._shouting
        listed = self._lexicon.is_name(_POSSESSIVE.sub("", token.text))
        if capital and certain and len(token.text) == 1 and self._leads_to_capital(token):
            return True  # An initial.
        if so_far and self._message.text[so_far[-1].end : token.start] == "-":
            return True
        if self._asked and capital and self._in_full_name(token, so_far):
            return True
        if so_far and so_far[0].capital and not token.capital:
            return certain and not token.known and not token.tags
        if "service" in token.tags and not listed:
            return False
        if not token.known:
            mash = self._lexicon.cannot_be_name(token)
            return listed or (not mash and (capital or certain or bool(so_far)))
        if listed:
            return capital or (certain and (bool(so_far) or not token.tags & COURTESY))
        initial = len(token.text) == 1 and token.stop == "."
        if capital and token.start > 0 and (initial or len(token.text) > 1):
            return "answer.yes" not in token.tags if so_far else certain and not token.tags
        ends_full_name = certain and len(so_far) > 1 and token is self._tokens[-1]
        return ends_full_name and not token.tags and self._lexicon.is_name(so_far[0].text)

    def _in_full_name(self, token: Token, so_far: list[Token]) -> bool:
        """Any word may be half of a name: "Lisa Mole", "Sunday Okoro"."""
        if so_far:
            return self._lexicon.is_name(so_far[0].text) and token.tags.isdisjoint(_AROUND_A_NAME)
        last = self._tokens[-1]
        return (
            len(self._tokens) == 2
            and token.tags <= {"answer.harmless"}
            and last.capital
            and last is not token
            and (not last.known or self._lexicon.is_name(last.text))
        )

    def _leads_to_capital(self, token: Token) -> bool:
        following = self._message.text[token.end : token.end + 3].lstrip(". ")
        return following[:1].isupper() and (token.stop == "." or not token.tags)

    def _spell(self, start: int, end: int, tag: str) -> str:
        text = _POSSESSIVE.sub("", " ".join(self._message.quote(start, end).split()))
        last = self._tokens[end - 1]
        text += "." * (len(last.text) == 1 and last.stop == ".")
        if text.islower() or (text.isupper() and len(text) > 3):
            text = text.title()
        inflected = tag in ("naming.relative", "naming.maybe_patient")
        return self._lexicon.nominative(text) if inflected else text
