"""Text for the line to say, and the replies that a call says with no turn behind them."""

from collections.abc import Iterator

from bot.core.clinic.values import localise
from bot.core.flows.template import expand
from bot.dialogue.spoken.aloud import aloud
from bot.features.calls.needs import Needs

_FREQUENT = (
    "call_greeting", "privacy_notice", "how_can_i_help", "call_one_moment", "ask_service",
    "ask_patient_name", "offer_many", "call_anything_else", "goodbye", "not_understood",
    "call_key_yes", "call_transferring", "call_still_there", "emergency", "call_trouble",
)  # fmt: skip
_BEGIN_ALIKE = ("offer", "read_back_booking", "booked")


def language_for(app: Needs, wanted: object = None) -> str:
    """The wanted one if the clinic has a voice for it, or else the first that has one."""
    voiced = list(app.clinic.speech.voices(app.clinic.languages)) or [app.clinic.language]
    return next((language for language in voiced if language == wanted), voiced[0])


def spoken(app: Needs, text: str, language: str) -> str:
    return aloud(text, language, app.clinic.local(app.clock()).date(), app.clinic.country)


def reply(app: Needs, key: str, language: str) -> str:
    clinic = app.clinic
    values = {
        "clinic": localise(clinic.name, language),
        "clinic_phone": clinic.phone,
        "emergency_number": clinic.emergency_number,
        "key": 1,
    }
    return expand(app.setup.script.spoken_replies[language][key], values.__getitem__)


def frequent(app: Needs) -> Iterator[tuple[str, str]]:
    """What is worth synthesising before the first call, each with its language."""
    language = language_for(app)
    texts = [reply(app, key, language) for key in _FREQUENT]
    texts += [reply(app, key, language).partition(". ")[0] for key in _BEGIN_ALIKE]
    return ((spoken(app, text, language), language) for text in texts if "{{" not in text)
