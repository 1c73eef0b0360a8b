"""Where WhatsApp's id for a phone is not the number that people dial. Both are digits only."""

import re

_MEXICO = re.compile(r"521?(\d{10})")  # WhatsApp keeps the 1 that mobiles had until 2019.
_BRAZIL = re.compile(r"(55\d\d)9?([6-9]\d{7})")  # Older accounts lack a mobile's ninth digit.


def spellings(number: str) -> tuple[str, ...]:
    """Every form of this phone, the dialled one first."""
    if found := _MEXICO.fullmatch(number):
        return f"52{found[1]}", f"521{found[1]}"
    if found := _BRAZIL.fullmatch(number):
        return f"{found[1]}9{found[2]}", f"{found[1]}{found[2]}"
    return (number,)
