"""Prints the manual's map of Redis keys, from the registry. `make key-map` saves it."""

from datetime import timedelta

from babel.dates import format_timedelta

from bot.storage.keys import Key, all_keys
from bot.storage.keys.key import Setting

_INTRODUCTION = """\
# The key map

Every key that clinicbot keeps in Redis. Each begins with `clinicbot:{<clinic id>}:`.
`make key-map` writes this page from `bot/storage/keys/`, so make your changes there.

The owner is the only code that names the key in a command. A length of time under "Goes" is the
longest that the key lives after it was last written. A key is personal if it can hold a patient's
name, phone or words; the column says what erasure does about it.

| Key | Holds | Owner | Goes | Personal | In a backup |
|---|---|---|---|---|---|
"""


def key_map() -> str:
    return _INTRODUCTION + "".join(map(_row, sorted(all_keys(), key=lambda key: key.pattern)))


def _row(key: Key) -> str:
    cells = (f"`{key.pattern}`", key.holds, f"`{key.owner}`", _expiry(key), key.personal.value)
    return f"| {' | '.join(cells)} | {'yes' if key.backed_up else 'no'} |\n"


def _expiry(key: Key) -> str:
    if isinstance(key.expiry, Setting):
        return f"after `{key.expiry.name}`"
    if isinstance(key.expiry, timedelta):
        if key.expiry.days > 1:
            return f"after {key.expiry.days} days"
        return f"after {format_timedelta(key.expiry, locale='en')}"
    return key.expiry


if __name__ == "__main__":
    print(key_map(), end="")
