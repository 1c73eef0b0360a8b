"""Writes a clinic as it runs, with the desk's edits, as a folder of files."""

from dataclasses import replace
from pathlib import Path

from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.files import YamlFile
from bot.dialogue.setup import Setup, read_clinic
from bot.features.flows.published import Authored
from bot.features.flows.replies import reworded
from bot.features.manage.edits import pages_in
from bot.features.manage.places import applied, value_at
from bot.features.manage.proposals import Base
from bot.tools.authoring.config_text import dumped, loaded, update, with_comments_of
from bot.tools.authoring.init import create, text_of


def export(folder: Path, files: Setup, base: Base, authored: Authored | None = None) -> None:
    """It keeps the clinic's id, so the folder runs on the same data. Raises UserError."""
    flows, rewordings = authored or Authored({}, {})
    config = reworded(base.data, rewordings)
    create(folder, replace(files, published=flows), config)
    try:
        for path, text in pages_in(base.edits).items():
            _write_page(folder / "knowledge" / path, text)
    except OSError as error:
        raise UserError(f"Cannot write to {folder}: {error.strerror}. Choose another.") from None


def _write_page(file: Path, text: str | None) -> None:
    """A page that was edited is Markdown, whatever kind of file it came from."""
    file.unlink(missing_ok=True)
    if text is not None:
        file.parent.mkdir(parents=True, exist_ok=True)
        name = file.name if file.suffix.lower() == ".md" else f"{file.name}.md"
        file.with_name(name).write_text(text, "utf-8")


def write_values(config: Path, base: Base, values: Json) -> None:
    """Puts values into the config file itself, if it works with them. Raises UserError."""
    planned = YamlFile.read(config)
    planned.data = applied(base.config, values)
    clinic = read_clinic(planned).setup().script.clinic
    spelled = {place: value_at(clinic, place) for place in values}
    changed = {p: value for p, value in spelled.items() if value != value_at(base.files, p)}
    update(document := loaded(source := text_of(config)), applied(base.config, changed))
    draft = config.with_name(f".{config.name}.new")
    try:
        draft.write_text(with_comments_of(source, dumped(document)), "utf-8")
        draft.replace(config)
    except OSError as error:
        raise UserError(
            f"Cannot write to {config}: {error.strerror}. Nothing was changed."
        ) from None
