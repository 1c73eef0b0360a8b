"""Whether the `phone` extra is installed."""

from importlib.util import find_spec

_MODULES = ("baresip", "ctranslate2", "soundfile", "websockets")
MISSING = "The phone extra is not installed. Run `pip install 'clinicbot[phone]'`."


def is_installed() -> bool:
    return all(map(find_spec, _MODULES))
