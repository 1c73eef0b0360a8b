"""Makes a new clinic's folder from a sample: a commented config, its flows and its wiki."""

import re
import shutil
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.files import YamlFile
from bot.dialogue.setup import Setup, beside
from bot.tools.authoring.config_text import dumped, loaded, update, with_comments_of
from bot.tools.authoring.schemas import write_schemas

STARTER = Path(__file__).parent / "starter"
ASKED_OF_EVERY_PATIENT = ("full_name", "birth_date", "phone")
_HEAD = """\
# After an edit, run `clinicbot check --clinic` with this folder. Every key: docs/clinic/config.md
# A value that was edited on the desk wins over this file: see Clinic, then History, there.
"""
_SCHEMA = "# yaml-language-server: $schema={}.schema.json\n"


def create(folder: Path, sample: Setup, config: Json | None = None) -> None:
    """`config` stands in place of the sample's. Overwrites nothing. Raises UserError."""
    sources = [beside(sample.path, name) for name in sample.script.clinic.flows]
    flows = {f"flows/{path.name}": _flow(text_of(path)) for path in sources}
    if len(flows) < len(sources):
        raise UserError("two of its flow files have the same name. Rename one.")
    for name, text in sample.published.items():
        file = sample.flow_files[name][0].name if name in sample.flow_files else f"{name}.yaml"
        while name not in sample.flow_files and f"flows/{file}" in flows:
            file = f"desk_{file}"
        flows[f"flows/{file}"] = _flow(text)
    files = flows | {
        "clinic.yaml": _config(sample.path, _clinic_id(folder), list(flows), config),
        ".env.example": _env(sample),
        ".gitignore": ".env\ndata/\n",
    }
    try:
        ours = ("clinic.yaml", "flows", "knowledge", "languages", "schemas")
        if taken := [name for name in ours if (folder / name).exists()]:
            raise UserError(f"{folder / taken[0]} exists already. Choose a new folder.")
        (folder / "flows").mkdir(parents=True)
        for name, text in files.items():
            if not (folder / name).exists():
                (folder / name).write_text(text, "utf-8")
        write_schemas(folder / "schemas")
        for source in (sample.wiki_folder, sample.path.parent / "languages"):
            name = "knowledge" if source == sample.wiki_folder else source.name
            if source.is_dir():
                shutil.copytree(source, folder / name, copy_function=shutil.copyfile)
    except OSError as error:
        cause = error.strerror or "a file could not be copied"
        raise UserError(f"Cannot write to {folder}: {cause}. Choose another folder.") from None


def _clinic_id(folder: Path) -> str:
    return re.sub(r"[^a-z0-9]+", "-", folder.resolve().name.lower()).strip("-")[:64] or "clinic"


def text_of(path: Path) -> str:
    raw = path.read_bytes()
    text = raw.decode("utf-16" if raw.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    return text.replace("\r\n", "\n")


def _flow(text: str) -> str:
    text = re.sub(r"(?m)^# yaml-language-server:.*\n", "", text)
    return _SCHEMA.format("../schemas/flow") + text


def _config(path: Path, clinic_id: str, flows: list[str], given: Json | None) -> str:
    config = loaded(source := text_of(path))
    if given:
        update(config, given)
    else:
        config["id"] = clinic_id
        config.setdefault("booking", CommentedMap()).setdefault(
            "require", _in_line(ASKED_OF_EVERY_PATIENT)
        )
        config["booking"].fa.set_block_style()
    config["flows"] = flows
    config.setdefault("knowledge", CommentedMap())["folder"] = "knowledge"
    text = dumped(config)
    if text.startswith("# yaml-language-server:"):  # It came from here, so it has the comments.
        return with_comments_of(source, text)
    text = re.sub(r"\A(#.*\n)+", "", text)
    for key, comment in YamlFile.read(STARTER / "comments.yaml").data.items():
        lines = "".join(f"# {line}\n" for line in comment.splitlines())
        text = re.sub(rf"\n+(?={key}:)", f"\n\n{lines}", text, count=1)
    return _SCHEMA.format("schemas/clinic") + _HEAD + text + text_of(STARTER / "optional.yaml")


def _in_line(items: tuple[str, ...]) -> Any:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence


def _env(sample: Setup) -> str:
    text = text_of(STARTER / "env.example")
    for flow in sample.script.flows.values():
        if names := dict.fromkeys(n for f in flow.functions.values() for n in f.secrets):
            text += f"\n# For the Functions of the flow {flow.name}.\n"
            text += "".join(f"{name}=\n" for name in names)
    return text
