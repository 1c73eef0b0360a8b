"""The demo clinic with a language folder of its own."""

import shutil
from pathlib import Path

from bot.core.paths import SAMPLES
from bot.dialogue.setup import load_setup
from bot.tools.authoring.review import review
from tests.understanding.reading import context

SPANISH = Path(__file__).with_name("es")
RELEASED_ENGLISH = Path(__file__).parents[1] / "releases/v1/clinic/languages/en"
_IN_SPANISH = {
    "{en: General check-up,": "{en: General check-up, es: Revisión general,",
    "aliases: [check-up,": "aliases: [revisión, chequeo, check-up,",
    "{en: Skin and mole check,": "{en: Skin and mole check, es: Revisión de lunares,",
    "aliases: [skin check,": "aliases: [lunar, dermatólogo, skin check,",
    "after_booking:\n": "after_booking:\n  es: Llegue diez minutos antes.\n",
}


def clinic_with(root, code, source=None, files=None):
    """Its config file. `files` are written into the language's folder, over a copy of `source`."""
    config = (SAMPLES / "config/demo.yaml").read_text().replace("../", f"{SAMPLES}/")
    config = config.replace("[en, ru, vi]", "[en]" if code == "en" else f"[en, {code}]")
    for old, new in _IN_SPANISH.items() if code == "es" else ():
        config = config.replace(old, new)
    (root / "clinic.yaml").write_text(config)
    (folder := root / "languages" / code).mkdir(parents=True)
    if source:
        shutil.copytree(source, folder, dirs_exist_ok=True)
    for name, content in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root / "clinic.yaml"


def reader(config):
    understander = load_setup(str(config)).understander
    return lambda text, at="start", **changes: understander.read(text, context("en", at, **changes))


def said_of_languages(config):
    """All but the warning that this copy still has the sample's name."""
    own = (problem for problem in review(config) if problem.file.startswith(str(config.parent)))
    return [problem for problem in own if (problem.file, problem.place) != (str(config), ("name",))]
