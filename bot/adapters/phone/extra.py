"""Whether the `phone` extra is installed."""

from importlib.util import find_spec

_MODULES = ("baresip", "ctranslate2", "soundfile", "websockets")
MISSING = "The phone extra is not installed. In your clone, run `pip install '.[phone]'`."


def is_installed() -> bool:
    return all(map(find_spec, _MODULES))
