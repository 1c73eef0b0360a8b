"""Vietnamese words whose Telex keys were left as letters: "khams" for «khám»."""

import re
import unicodedata
from collections.abc import Callable, Iterable

_KEYS = str.maketrans({"đ": "dd", "ă": "aw", "â": "aa", "ê": "ee", "ô": "oo", "ơ": "ow", "ư": "uw"})
_TONES = {"\u0301": "s", "\u0300": "f", "\u0309": "r", "\u0303": "x", "\u0323": "j"}
_WORD = re.compile(r"(?<![\w@./])[^\W\d_]{3,10}(?![\w@])")


def _keystrokes(word: str) -> str:
    """As it is usually typed, with the tone last."""
    letters = unicodedata.normalize("NFD", word)
    toneless = unicodedata.normalize("NFC", "".join(one for one in letters if one not in _TONES))
    tone = "".join(_TONES.get(one, "") for one in letters)
    return toneless.translate(_KEYS).replace("uwow", "uow") + tone


class Telex:
    def __init__(self, words: Iterable[str]) -> None:
        """Only these words are ever given."""
        self._words = {_keystrokes(word): word for word in words if not word.isascii()}

    def mended(self, text: str, is_a_word: Callable[[str], bool]) -> str:
        """Words of any language are left alone, and so is one with a capital after its start."""

        def meant(found: re.Match[str]) -> str:
            typed = found[0]
            word = self._words.get(_keystrokes(typed.lower()))
            if not word or not typed[1:].islower() or is_a_word(typed):
                return typed
            return word.capitalize() if typed[0].isupper() else word

        return _WORD.sub(meant, text)
