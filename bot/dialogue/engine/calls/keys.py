"""The keypad. A reply's buttons become the keys 1 to 9; 0 asks for a person and * for a repeat.

Keys arrive as a tap, `k:<digits>`. A key with no button behind it has an id in `_MEANINGS`.
"""

from contextlib import suppress
from datetime import date

import phonenumbers
from babel import Locale, UnknownLocaleError

from bot.core.acts import Act, Do, Person, Reading
from bot.core.meaning import Intent, When
from bot.core.messages import KEYS, Button
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import button, fill, menu, words
from bot.dialogue.engine.state import CallState
from bot.dialogue.engine.turn import Turn
from bot.dialogue.spoken.birth_dates import OLDEST

MOST = 9
YES, NO, SKIP, NO_NAME = "key:yes", "key:no", "key:skip", "key:no_name"
LANGUAGE = "language:"  # Its code follows.
_MEANINGS = {YES: Do.YES, NO: Do.NO, SKIP: Do.DECLINE}
_ALWAYS = {"0": Do.REQUEST_PERSON, "*": Do.REPEAT, "#": Do.REPEAT}  # A late # cuts a reply.
_DIGITS = {"phone": 15, "birth_date": 8, "age": 3, "number": 12, "date": 4}  # At most.
_MENU = (Intent.NEW_BOOKING, Intent.RESCHEDULE, Intent.CANCEL, Intent.MY_BOOKINGS, Intent.PRICE)
_OF_NO_USE = ("r:calendar:", "m:human")


def choices(turn: Turn, call: CallState) -> list[Button]:
    """What the keys from 1 on stand for, after this turn's reply."""
    prompt, offered = turn.thread.prompt, dict.fromkeys((*turn.buttons, *turn.more_buttons))
    buttons = [one for one in offered if not one.id.startswith(_OF_NO_USE)]
    own = [one for one in buttons if not one.id.startswith("m:")]
    if call.closing or (prompt and prompt.expects == "yes_no" and not own):
        buttons = [button(turn, YES, "button_yes"), button(turn, NO, "button_no"), *own]
    elif digits(turn):
        buttons = []
    elif prompt is None or prompt.topic == "menu":
        buttons = own or menu(turn, *_MENU) + _languages(turn, call)
    elif not own and prompt.expects == "name" and prompt.slot:
        buttons = [button(turn, NO_NAME, "call_no_name")]
    elif not own and (prompt.optional or prompt.topic):
        buttons = [button(turn, SKIP, "call_skip")]
    return buttons[:MOST]


def _languages(turn: Turn, call: CallState) -> list[Button]:
    """The others that have a voice, until the caller has been understood in this one."""
    if any(said.role == "user" for said in turn.thread.history) and not turn.thread.misses:
        return []
    others = turn.clinic.speech.voices(turn.clinic.languages).keys() - {call.language}
    return [Button(id=LANGUAGE + code, label=_own_name(code)) for code in sorted(others)]


def _own_name(language: str) -> str:
    with suppress(UnknownLocaleError, ValueError):
        return str(Locale.parse(language).language_name).title()
    return language


def other_languages(turn: Turn, call: CallState) -> dict[str, str]:
    """Each one's key, told in that language."""
    keyed = (
        (key, one.id.removeprefix(LANGUAGE))
        for key, one in enumerate(call.keys, 1)
        if one.id.startswith(LANGUAGE)
    )
    return {
        code: fill(turn, turn.script.replies[code]["call_key_language"], key=key)
        for key, code in keyed
        if "call_key_language" not in turn.script.untranslated.get(code, ())
    }


def digits(turn: Turn) -> int:
    """How many may be keyed in answer to the open question. 0 if each key is a choice."""
    prompt = turn.thread.prompt
    return _DIGITS.get(prompt.expects or "", 0) if prompt and not prompt.buttons else 0


def hint(turn: Turn, call: CallState) -> str:
    """Tells the keys."""
    prompt = turn.thread.prompt
    if prompt and digits(turn):
        order = "_month_first" if month_first(turn) and "date" in str(prompt.expects) else ""
        kind = "number" if prompt.expects == "age" else prompt.expects
        return words(turn, f"call_keys_{kind}{order}")
    own = (one for one in call.keys if not one.id.startswith(LANGUAGE))
    told = [_tell(turn, call, n, one) for n, one in enumerate(own, 1)]
    if prompt is None or prompt.topic == "menu" or turn.thread.misses:
        told += [] if call.closing or call.stage != "talk" else [words(turn, "call_key_person")]
    return " ".join(told)


def _tell(turn: Turn, call: CallState, key: int, choice: Button) -> str:
    kind, _, rest = choice.id.partition(":")
    name = rest.partition(":")[0]
    if kind == "t":
        name = "yes" if sum(one.id.startswith("t:") for one in call.keys) == 1 else f"time_{key}"
    elif kind in ("y", "n", "o"):
        name = {"y": "yes", "n": "no", "o": "other_times"}[kind]
    elif kind == "a" and (prompt := turn.thread.prompt):
        name = "yes" if key == 1 else "no"
        name = name if prompt.expects == "yes_no" and key <= 2 else ""
        name = f"visit_{key}" if prompt.expects == "visit" else name
    reply = f"call_key_{name}" if f"call_key_{name}" in turn.replies else "call_key"
    return words(turn, reply, key=key, label=choice.label.removeprefix(f"{key}. "))


def take(turn: Turn, call: CallState) -> None:
    """Makes the turn's keys into their button's tap, or into what they say."""
    event, pressed = turn.event, turn.event.text.removeprefix(KEYS)
    place = int(pressed) - 1 if len(pressed) == 1 and pressed in "123456789" else MOST
    choice = call.keys[place] if place < len(call.keys) else None
    turn.heard = f"[{pressed}] {choice.label if choice else ''}".strip()
    if choice and not choice.id.startswith("key:"):
        turn.event = event.model_copy(update={"text": choice.id})
        return
    if choice and choice.id == NO_NAME:
        name = words(turn, "call_unnamed", digits=call.number[-4:] or turn.thread.thread_id[-4:])
        act: Act | None = Act(Do.GIVE, people=(Person(name=name),))
    elif do := _MEANINGS[choice.id] if choice else _ALWAYS.get(pressed):
        act = Act(do)
    else:
        act = _keyed_answer(turn, pressed) if digits(turn) and pressed.isdecimal() else None
    act = act or Act(Do.NOISE)
    act.words, act.reader = turn.heard, "tap"
    turn.event = event.model_copy(update={"kind": "text", "text": turn.heard})
    turn.reading = Reading(acts=[act], clear_yes=act.do == Do.YES)
    hear(turn)


def _keyed_answer(turn: Turn, pressed: str) -> Act | None:
    kind, today = turn.thread.prompt and turn.thread.prompt.expects, turn.now.date()
    if kind == "phone":
        phone = international(pressed, turn.clinic.country)
        return Act(Do.GIVE, phone=phone) if phone else None
    if kind == "age":
        return Act(Do.GIVE, people=(Person(age=int(pressed)),)) if int(pressed) <= OLDEST else None
    if kind == "number":
        return Act(Do.GIVE, number=int(pressed))
    with suppress(ValueError):
        day, month = int(pressed[:2]), int(pressed[2:4])
        day, month = (month, day) if month_first(turn) else (day, month)
        if kind == "date" and len(pressed) == _DIGITS["date"]:
            year = today.year + ((month, day) < (today.month, today.day))
            return Act(Do.PREFER, wanted=(When(date=date(year, month, day)),))
        born = date(int(pressed[4:]), month, day)
        if today.year - OLDEST <= born.year and born <= today:
            return Act(Do.GIVE, people=(Person(birth_date=born),))
    return None


def month_first(turn: Turn) -> bool:
    return turn.clinic.country == "US"


def international(number: str, country: str) -> str:
    """The number in E.164. Empty if it is none, such as an extension or "anonymous"."""
    for text in (number, f"+{number}"):  # Exchanges and keypads leave the plus out.
        with suppress(phonenumbers.NumberParseException):
            parsed = phonenumbers.parse(text, country)
            fit = phonenumbers.is_possible_number_with_reason(parsed)
            whole = fit == phonenumbers.ValidationResult.IS_POSSIBLE and text is number
            if (whole or phonenumbers.is_valid_number(parsed)) and not any(map(str.isalpha, text)):
                return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    return ""
