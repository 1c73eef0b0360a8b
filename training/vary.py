"""Multiplies the corpus: each epoch sees every line once, written and placed differently."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from bot.core.acts import Do, Role
from bot.core.files import read_language_data
from bot.dialogue.tokens import spellings
from bot.dialogue.understanding.features import CONTEXTS
from bot.dialogue.understanding.markup import Marked
from training.corpus import FOLDER, Line, Piece

_SWAPPED = {
    Role.WHEN, Role.NOT_WHEN, Role.OLD, Role.SERVICE, Role.DOCTOR, Role.NAME, Role.WRITER,
    Role.SYMPTOM, Role.BRANCH, Role.NOT_DOCTOR, Role.NOT_SERVICE,
}  # fmt: skip
_LIKE = {Role.NOT_DOCTOR: Role.DOCTOR, Role.NOT_SERVICE: Role.SERVICE, Role.WRITER: Role.NAME}
_TERSE = {Role.WHEN, Role.SERVICE, Role.DOCTOR, Role.NAME}
_COURTESIES = {Do.GREET, Do.THANKS, Do.BYE}
_ANSWERS = {Do.YES, Do.NO, Do.UNSURE}
_HOLDS_BACK = {Do.UNSURE, Do.CONDITION, Do.PREFER, Do.CORRECT, Do.NEVER_MIND, Do.OTHER_TIMES}
_HOLDS_BACK |= {Do.NO, Do.NOISE}
_YES_OR_NO = ("confirm_book", "confirm_move", "confirm_cancel", "yes_no", "reminder", "offer")
# These mean the same whatever was asked.
_ANYWHERE = {do for do in Do if do.startswith(("ask.", "request.", "alarm."))} | {
    Do.LIST, Do.ANGRY, Do.STOP, Do.WRONG_NUMBER, Do.AUTO_REPLY, Do.MY_DATA, Do.ERASE, Do.LATE,
    Do.OFF_TOPIC, Do.REPEAT, Do.WAITLIST, Do.SYMPTOM,
}  # fmt: skip
_TASKS = {Do.BOOK, Do.MOVE, Do.CANCEL}
_WITH_A_STORY = {*_TASKS, Do.LIST, Do.PICK, Do.PREFER, Do.ASK_PRICE, Do.ASK_HOURS, Do.ASK_OTHER}
_NO_STORY = {Do.ASIDE, Do.YES}  # Beside a yes, another person's story may be an objection.
_BETWEEN_TASKS = tuple(name for name in CONTEXTS if not name.startswith(("confirm", "ask_text")))
_KEYBOARDS = (("asdfghjkl", "qwertyuiop", "zxcvbnm"), ("фывапролдж", "йцукенгшщз", "ячсмить"))
_LATIN_LETTERS = (
    "a b v g d e e,yo zh z i j,y,i k l m n o p r s t u f h,kh,x c,ts ch sh sch,sh , y,i , e "
    "yu,ju ya,ja"
)
_LATIN = dict(zip("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", _LATIN_LETTERS.split(), strict=True))


class Variations:
    def __init__(self, lines: Sequence[Line], random: Random) -> None:
        self._random, self._data = random, read_language_data(FOLDER / "variations.yaml")
        self._marks: dict[tuple[str, Role], list[str]] = defaultdict(list)
        self._clauses: dict[tuple[str, Do], list[Marked]] = defaultdict(list)
        self._openers: dict[str, list[Line]] = defaultdict(list)
        self._yeses: dict[tuple[str, str], list[Marked]] = defaultdict(list)
        for line in (line for line in lines if not line.intent):
            if line.context.startswith("confirm") and _is_a_bare_yes(line.clauses):
                self._yeses[line.language, line.context] += line.clauses
            if line.context == "start" and not line.acts & {Do.OFF_TOPIC, Do.NOISE, Do.AUTO_REPLY}:
                self._openers[line.language].append(line)
            for do, pieces in line.clauses:
                self._clauses[line.language, do].append((do, pieces))
                for words, role in pieces:
                    if role:
                        self._marks[line.language, _LIKE.get(role, role)].append(words)

    def __call__(self, line: Line) -> Line:
        if Do.OFF_TOPIC in line.acts and self._by_chance(0.08):
            line = self._mashed(line)
        line = self._placed(self._recombined(line))
        if not line.intent:
            line = self._joined(self._shortened(line))
            line = line.saying(*(self._swapped(line.language, c) for c in line.clauses))
        for change in self._ways_of_typing(line):
            line = line.saying(
                *((do, tuple((change(w), r) for w, r in pieces)) for do, pieces in line.clauses)
            )
        return line

    def _by_chance(self, chance: float) -> bool:
        return self._random.random() < chance

    def _mashed(self, line: Line) -> Line:
        """A hand on the keyboard, in answer to anything."""
        keys = self._random.choice(_KEYBOARDS[line.language == "ru"])
        mash = "".join(self._random.choices(keys, k=self._random.randrange(5, 10)))
        return Line(line.language, self._random.choice(CONTEXTS), ((Do.NOISE, ((mash, None),)),))

    def _recombined(self, line: Line) -> Line:
        """Beside a remark or a question, any yes agrees. Without one, the rest does not."""
        rest = [clause for clause in line.clauses if clause[0] != Do.YES]
        yeses = self._yeses.get((line.language, line.context))
        if not (yeses and rest and len(rest) + 1 == len(line.clauses)):
            return line
        if self._by_chance(0.1):
            return line.saying(*rest)
        if not self._by_chance(0.25):
            return line
        other = self._random.choice(yeses)
        clauses = [other if clause[0] == Do.YES else clause for clause in line.clauses]
        return line.saying(*map(self._closed, clauses[:-1]), clauses[-1])

    def _placed(self, line: Line) -> Line:
        """The line as an answer to another question."""
        acts, choose = line.acts - _COURTESIES - {Do.ASIDE}, self._random.choice
        if line.intent in ("emergency", "medical_question", "off_topic", "human", "price") or (
            not line.intent and acts <= _ANYWHERE and line.context != "alarm_check"
        ):
            if self._by_chance(0.25):
                elsewhere = [name for name in CONTEXTS if name != "ask_text" or not line.intent]
                return replace(line, context=choose([*elsewhere, "start", "confirm_book"]))
        elif line.context == "start" and acts & _TASKS and self._by_chance(0.15):
            drops = Do.CANCEL in acts and not any(r for _, p in line.clauses for _, r in p)
            return line if drops else replace(line, context=choose(_BETWEEN_TASKS))
        elif line.context.startswith("confirm") and self._by_chance(0.3):
            return self._at_another_read_back(line)
        elif acts == {Do.PREFER} and line.context != "start" and self._by_chance(0.3):
            contexts = ("offer", "offer_move", "start", "ask_name", "confirm_book", "ask_complaint")
            return replace(line, context=choose(contexts))
        elif acts == {Do.GIVE} and line.context != "ask_text" and self._by_chance(0.15):
            return replace(line, context=choose(("offer", "start", "ask_name", "ask_phone")))
        return line

    def _at_another_read_back(self, line: Line) -> Line:
        """ "Yes, cancel it" agrees to a cancellation, and to nothing else."""
        verbs = self._data[line.language]["verbs"]
        used = {name for name, pattern in verbs.items() if re.search(pattern, line.text, re.I)}
        if not used and line.acts <= _ANSWERS | _COURTESIES:
            short = len(line.text.split()) <= 3
            contexts = (*_YES_OR_NO, "start", "alarm_check") if short else _YES_OR_NO[:2]
            moves = short or line.context != "confirm_cancel"
            return replace(line, context=self._random.choice(contexts)) if moves else line
        own = line.context.removeprefix("confirm_")
        if used != {own} or line.acts - _COURTESIES != {Do.YES}:
            return line
        other = self._random.choice([name for name in verbs if name != own])
        meant = {
            ("cancel", "book"): Do.NEVER_MIND, ("cancel", "move"): Do.CANCEL,
            ("move", "cancel"): Do.MOVE, ("book", "cancel"): Do.KEEP,
        }.get((own, other))  # fmt: skip
        if meant is None:
            return line
        clauses = ((meant if do == Do.YES else do, pieces) for do, pieces in line.clauses)
        return replace(line, context=f"confirm_{other}").saying(*clauses)

    def _shortened(self, line: Line) -> Line:
        """As the terse write: only the service and the time, in either order."""
        marked = [piece for _, pieces in line.clauses for piece in pieces if piece[1]]
        roles = {role for _, role in marked}
        plain = line.acts - _COURTESIES - {Do.ASIDE} == {Do.BOOK} and roles <= _TERSE
        if not (plain and Role.WHEN in roles and len(roles) > 1 and self._by_chance(0.15)):
            return line
        marked = marked[::-1] if self._by_chance(0.3) else marked
        gap = self._random.choice((" ", " ", ", "))
        return line.saying((Do.BOOK, tuple(p for one in marked for p in ((gap, None), one))[1:]))

    def _joined(self, line: Line) -> Line:
        clauses, language = list(line.clauses), line.language
        if line.acts & {Do.NOISE, Do.AUTO_REPLY} or len(line.text) > 140:
            return line

        def one(*acts: Do) -> Marked:
            pools = [pool for do in acts if (pool := self._clauses[language, do])]
            return self._random.choice(self._random.choice(pools or [clauses]))

        if line.acts == {Do.YES} and self._by_chance(0.4):
            questions = (Do.ASK_ADDRESS, Do.ASK_PRICE, Do.ASK_OTHER, Do.ASK_PHONE, Do.ASK_FEE)
            holds_back = self._by_chance(0.55)
            clauses.append(one(*sorted(_HOLDS_BACK)) if holds_back else one(*questions))
            clauses = clauses[::-1] if holds_back and self._by_chance(0.3) else clauses
            clauses[:-1] = map(self._closed, clauses[:-1])
        elif line.context == "start" and Do.OFF_TOPIC not in line.acts and self._by_chance(0.13):
            mixed = self._by_chance(0.1)
            pool = self._openers[self._random.choice(sorted(self._openers)) if mixed else language]
            other = min(self._random.sample(pool, 2), key=lambda other: len(other.text))
            first, second = self._random.sample([clauses, list(other.clauses)], 2)
            clauses = [*map(self._closed, first), *second]
        elif line.acts & _WITH_A_STORY and not line.acts & _NO_STORY and self._by_chance(0.15):
            clauses.insert(self._random.choice((0, len(clauses))), one(Do.ASIDE))
            clauses[:-1] = map(self._closed, clauses[:-1])
        if line.context == "start" and Do.GREET not in line.acts and self._by_chance(0.08):
            clauses.insert(0, self._closed(one(Do.GREET)))
        if not line.acts & _COURTESIES and self._by_chance(0.03):
            clauses = [*map(self._closed, clauses), one(Do.THANKS)]
        return line.saying(*clauses)

    def _closed(self, clause: Marked) -> Marked:
        do, pieces = clause
        if pieces[-1][0].rstrip()[-1:].isalnum() and (
            stop := self._random.choice(".,.\n ").strip(" ")
        ):
            return do, (*pieces, (stop, None))
        return clause

    def _swapped(self, language: str, clause: Marked) -> Marked:
        def swapped(words: str, role: Role | None) -> Piece:
            if role in (Role.PHONE, Role.WHEN, Role.OLD, Role.AGE) and self._by_chance(0.2):
                digits = "0123456789" if role == Role.PHONE else "1234589"
                return re.sub(r"(?<=\d)[1-9]", lambda _: self._random.choice(digits), words), role
            if role in (Role.NAME, Role.WRITER, Role.DOCTOR) and self._by_chance(0.35):
                return self._name(language, full=" " in words), role
            if role in _SWAPPED and clause[0] != Do.YES and self._by_chance(0.35):
                return self._random.choice(self._marks[language, _LIKE.get(role, role)]), role
            return words, role

        return clause[0], tuple(swapped(*piece) for piece in clause[1])

    def _name(self, language: str, *, full: bool) -> str:
        if self._by_chance(0.08):
            language = self._random.choice(("en", "vi"))
        first, last = (
            self._random.choice(self._data[language][key].split()).replace("_", " ")
            for key in ("names", "surnames")
        )
        family_first = language == "vi" or (language == "ru" and self._by_chance(0.5))
        return (f"{last} {first}" if family_first else f"{first} {last}") if full else first

    def _ways_of_typing(self, line: Line) -> list[Callable[[str], str]]:
        short, choose = self._data[line.language]["short"], self._random.choice

        def abbreviated(word: re.Match[str]) -> str:
            forms = short.get(word[0].lower())
            return choose(forms.split()) if forms and self._by_chance(0.7) else word[0]

        def in_latin(word: re.Match[str]) -> str:
            spelt = "".join(choose(_LATIN.get(c, c).split(",")) for c in word[0].lower()) or "e"
            return spelt.capitalize() if word[0][0].isupper() else spelt

        def bare(word: re.Match[str]) -> str:
            spelt = spellings(word[0])[1]
            return spelt.capitalize() if word[0][0].isupper() else spelt

        # "Yes?" is no yes, so a doubt keeps its question mark.
        stops = r"[.,!](?!\d)" if line.acts & {Do.UNSURE, Do.REPEAT} else r"[.,!?](?!\d)"
        ways: list[tuple[float, Callable[[str], str]]] = [
            (0.2, lambda text: re.sub(r"[\w']+", abbreviated, text)),
            (0.12, lambda text: re.sub(r"[^\W\d]{4,}", self._mistyped, text)),
            (0.2, lambda text: re.sub(stops, "", text)),
            (0.3 * (line.language == "vi"), lambda text: re.sub(r"[^\W\d]+", bare, text)),
            (0.05 * (line.language == "ru"), lambda text: re.sub(r"[А-яёЁ]+", in_latin, text)),
            (0.25, str.lower),
            (0.015, str.upper),
        ]
        changes = [change for chance, change in ways if self._by_chance(chance)]
        if self._by_chance(0.3):
            changes.append(_capitalises_once())
        return changes

    def _mistyped(self, match: re.Match[str]) -> str:
        word = match[0]
        if not self._by_chance(0.25):
            return word
        at = self._random.randrange(1, len(word) - 1)
        slips = (word[at + 1], word[at + 1] + word[at], word[at] * 2 + word[at + 1])
        return word[:at] + self._random.choice(slips) + word[at + 2 :]


def _is_a_bare_yes(clauses: Sequence[Marked]) -> bool:
    return [(do, [role for _, role in pieces]) for do, pieces in clauses] == [(Do.YES, [None])]


def _capitalises_once() -> Callable[[str], str]:
    """As a phone's keyboard does."""
    done = False

    def change(text: str) -> str:
        nonlocal done
        text, done = text if done else text[:1].upper() + text[1:], True
        return text

    return change
