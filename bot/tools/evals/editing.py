"""Changes a dataset's file, keeping its comments and order. An invalid result is never written."""

import hashlib
import io
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.files import KeepsDigits, YamlFile
from bot.dialogue.engine.turn import Script
from bot.tools.evals.dataset import Dataset, parse, plain, review

# Unquoted, these mean something else to the many tools that read YAML 1.1.
_MISREAD = re.compile(r"[?:]|^(y|n|yes|no|on|off)$", re.I)


class Edited(NamedTuple):
    content: bytes
    dataset: Dataset


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def fingerprint(case: Any) -> str:
    encoded = orjson.dumps(plain(case), default=float, option=orjson.OPT_SORT_KEYS)
    return hashlib.sha256(encoded).hexdigest()[:16]


def edited(
    name: str, content: bytes, change: Callable[[Any], object], script: Script | None
) -> Edited:
    """`change` gets the document, which has a list of `cases`. Raises InvalidFilesError."""
    if content:
        YamlFile(name, content)  # Within the limits, and names the line of a mistake.
    reader = _yaml()
    reader.Resolver = KeepsDigits
    document = reader.load(content) or CommentedMap()
    if not isinstance(document, dict):
        raise UserError(f"{name} is no dataset: it must have `cases:`. Start from a sample.")
    if not isinstance(document.get("cases") or [], list):
        raise UserError(f"{name}: `cases` must be a list. Start each case with a dash.")
    document["cases"] = document.get("cases") or CommentedSeq()
    change(document)
    document.move_to_end("cases")  # type: ignore[attr-defined]
    if document["cases"]:
        document["cases"].fa.set_block_style()
    _yaml().dump(document, result := io.BytesIO())
    file = YamlFile(name, result.getvalue())
    dataset = parse(file)
    if script:
        review(file, dataset, script)
    return Edited(result.getvalue(), dataset)


def adding(cases: Iterable[Json]) -> Callable[[Any], object]:
    return lambda document: document["cases"].extend(map(new_case, cases))


def rewrite(mapping: Any, values: Json) -> None:
    update(mapping, dict.fromkeys(mapping) | values)


def update(mapping: Any, values: Json) -> None:
    """None removes a key. One whose value stays keeps its style and comments."""
    for key, value in values.items():
        if value is None:
            mapping.pop(key, None)
        elif key not in mapping or plain(mapping[key]) != value:
            mapping[key] = styled(value)


def styled(value: Any) -> Any:
    """As a person would write it: short collections on one line, long text as a block."""
    if isinstance(value, str):
        blockable = (
            "\n" in value and value == value.strip() and value.replace("\n", "").isprintable()
        )
        if blockable:
            return LiteralScalarString(value)
        return DoubleQuotedScalarString(value) if _MISREAD.search(value) else value
    node: Any
    if isinstance(value, dict):
        node, items = CommentedMap((k, styled(v)) for k, v in value.items()), list(value.values())
    elif isinstance(value, list):
        node, items = CommentedSeq(map(styled, value)), value
    else:
        return value
    simple = not any(isinstance(item, dict | list) or "\n" in str(item) for item in items)
    if simple and len(str(value)) < 80:
        node.fa.set_flow_style()
    return node


def new_case(values: Json) -> Any:
    return CommentedMap((key, styled(value)) for key, value in values.items())


def as_yaml(value: Any) -> str:
    _yaml().dump(new_case(value), text := io.StringIO())
    return text.getvalue() if value else ""


def write(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    spare = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() or (path.exists() and not path.is_file()):  # Such as /dev/stdout.
            path.write_bytes(content)
            return
        spare.write_bytes(content)
        spare.replace(path)
    except OSError as error:
        raise UserError(f"{path} cannot be written ({error.strerror}). Check the path.") from None
