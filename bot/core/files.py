"""Reading the YAML files that people edit into typed values, with each mistake's line."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.resolver import VersionedResolver

from bot.core.domain import ID_PATTERN
from bot.core.errors import InvalidFilesError, Problem, suggest

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_SALVAGES = 30
MAX_NODES = 500_000  # With every alias written out.
# What a paste from a web page or a chat leaves behind. The parser blames some other line for it.
_PASTED = {
    r"^```": "this line of ``` is no part of the file. Delete it, and the one that closes it.",
    r"^ *(?:-|[\w-]+:)?\u00a0": "a non-breaking space stands for a space here. Type it again.",
}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# Digits that would not come back from a number as they were typed: 000, +4420…, 0x1F, 12e45.
_NOT_A_QUANTITY = re.compile(r"\+\d[\d._]*|0\d[\d._]*|0[box][\da-fA-F_]+|\d+[eE]\d+")
# Under these keys even 555.1230 or 10.30 is text.
_TEXT_KEY = re.compile(r"(?:.*_)?(?:phone|number|id|code|name|aliases|patient|question|tap|say)")
_TEXT, _FLOAT = "tag:yaml.org,2002:str", "tag:yaml.org,2002:float"

M = TypeVar("M", bound=BaseModel)
Place = Sequence[str | int]


class KeepsDigits(VersionedResolver):
    """Reads a phone or an id as text. A field that wants a number still makes one of it."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and _NOT_A_QUANTITY.fullmatch(value):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


class YamlFile:
    """A parsed file that can say on which line a value stands."""

    def __init__(self, name: str, content: str | bytes) -> None:
        self.name = name
        yaml = YAML(typ="safe", pure=True)  # The C parser refuses `{mon: 09:00-18:00}`.
        yaml.Resolver = KeepsDigits
        if len(content) > MAX_BYTES:
            raise self._error(0, f"the file is over {MAX_BYTES // 10**6} MB. Split it.")
        try:
            self._root: Node | None = yaml.compose(content)
            if self._root and _size(self._root, 1, {}) > MAX_NODES:
                raise RecursionError
            _keep_decimals_as_typed(self._root, "", set())
            self.data: Any = self._root and yaml.constructor.construct_document(self._root)
        except RecursionError:
            limits = f"{MAX_DEPTH} levels or {MAX_NODES:,} values, aliases included"
            raise self._error(0, f"the file is over {limits}. Simplify it.") from None
        except YAMLError as error:
            raise self._error(*_syntax_mistake(error)) from None
        except ValueError as error:  # A date such as 2027-02-30.
            raise self._error(0, f"a date or number is impossible ({error}). Mend it.") from None

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        try:
            with path.open("rb") as file:
                return cls(str(path), file.read(MAX_BYTES + 1))
        except OSError as error:
            problem = Problem(str(path), 0, f"cannot be read ({error.strerror}). Check the path.")
            raise InvalidFilesError([problem]) from None

    def parse(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            found = (self.problem(e["loc"], _explain(model, e)) for e in error.errors())
            raise InvalidFilesError(found) from None

    def salvage(self, model: type[M]) -> tuple[M | None, list[Problem]]:
        """The mistakes, and the value as far as it can be had without them, to check further."""
        try:
            return self.parse(model), []
        except InvalidFilesError as error:
            problems, data = error.problems, deepcopy(self.data)
        for _ in range(MAX_SALVAGES):
            try:
                return model.model_validate(data), problems
            except ValidationError as error:
                _work_round(model, data, error.errors()[0])
        return None, problems

    def problem(self, place: Place, text: str, *, warning: bool = False) -> Problem:
        return Problem(self.name, self.line(place), text, warning, tuple(place))

    def line(self, place: Place) -> int:
        """The line of the deepest part of `place` that the file has."""
        node, line = self._root, 1
        for part in place:
            if isinstance(node, MappingNode):
                for key, value in node.value:
                    if key.value == str(part):
                        node, line = value, key.start_mark.line + 1
            elif isinstance(node, SequenceNode) and part in range(len(node.value)):
                node = node.value[part]
                line = node.start_mark.line + 1
            elif isinstance(node, ScalarNode) and node.style == "|" and isinstance(part, int):
                line = node.start_mark.line + 1 + part  # A line of the text, the first being 1.
        return line

    def _error(self, line: int, text: str) -> InvalidFilesError:
        return InvalidFilesError([Problem(self.name, line, text)])


def read_language_data(path: Path) -> Any:
    """A language's word lists are long, so they go through the C parser."""
    try:
        return YAML(typ="safe").load(path)
    except (YAMLError, OSError):
        return YamlFile.read(path).data  # Names the line and the remedy.


def read_language_file(path: Path, model: type[M]) -> M:
    """Raises InvalidFilesError."""
    try:
        return model.model_validate(read_language_data(path))
    except ValidationError:
        return YamlFile.read(path).parse(model)  # Slower, but it names the line and the remedy.


def _syntax_mistake(error: YAMLError) -> tuple[int, str]:
    mark = getattr(error, "problem_mark", None)
    cause = getattr(error, "problem", None) or str(error).splitlines()[0]
    if not mark:
        return 0, f"{cause}. Save the file as UTF-8."
    text = "\n".join((mark.buffer or "").split("\n")[: mark.line + 1])
    for pattern, explained in _PASTED.items():
        if found := re.search(pattern, text, re.MULTILINE):
            return text.count("\n", 0, found.start()) + 1, explained
    remedy = "Indent with spaces, not tabs, and put text that has : or {{ in quotes."
    return mark.line + 1, f"{cause}. {remedy}"


def _size(node: Node, depth: int, known: dict[int, int]) -> int:
    """How many values there would be with every alias written out."""
    if depth > MAX_DEPTH:
        raise RecursionError
    if id(node) not in known:
        children = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            children = [part for pair in node.value for part in pair]
        known[id(node)] = 1 + sum(_size(child, depth + 1, known) for child in children)
    return known[id(node)]


def _keep_decimals_as_typed(node: Node | None, key: str, seen: set[int]) -> None:
    """As a number, `price: 1.800` would be 1.8, and nobody could tell that 1800 was meant."""
    if node is None or id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, MappingNode):
        for name, value in node.value:
            _keep_decimals_as_typed(value, str(name.value), seen)
    elif isinstance(node, SequenceNode):
        for value in node.value:
            _keep_decimals_as_typed(value, key, seen)
    elif node.tag == _FLOAT:
        thousands = key in ("price", "price_to") and _THOUSANDS.fullmatch(node.value)
        if thousands or (_TEXT_KEY.fullmatch(key) and node.value.endswith("0")):
            node.tag = _TEXT


def _work_round(model: type[BaseModel], data: Any, error: ErrorDetails) -> None:
    """Spells a key as it was probably meant, or else takes out the value that is wrong."""
    holder: Any = None
    key: str | int | None = None
    value = data
    for part in error["loc"]:
        known = range(len(value)) if isinstance(value, list) else value
        if isinstance(value, list | dict) and part in known:
            holder, key = value, part
            value = holder[key]
    if holder is not None:
        del holder[key]
    if error["type"] == "extra_forbidden" and isinstance(holder, dict):
        keys = _keys_at(model, [str(part) for part in error["loc"][:-1]])
        for meant in get_close_matches(str(key), keys, n=1):
            holder.setdefault(meant, value)


def _explain(model: type[BaseModel], error: ErrorDetails) -> str:
    parts = [str(part) for part in error["loc"] if part != "[key]"]
    path = ".".join(parts)
    if not parts and error["type"] == "model_type":
        return "the file is empty or is not a list of `key: value` lines. Start from a sample."
    if error["type"] == "extra_forbidden" and error["input"] is None and " " in parts[-1]:
        return f'"{parts[-1]}" is read as a key. Inside {{ }}, put text with a comma in quotes.'
    if error["type"] == "extra_forbidden":
        return f'unknown key "{path}". {suggest(parts[-1], _keys_at(model, parts[:-1]))}'
    if error["type"] == "missing":
        return f'"{path}" is missing. Add it.'
    if error["input"] is None and error["type"].endswith("_type"):
        return f'"{path.removesuffix(".*")}" has no value. Give it one, or remove the line.'
    if error.get("ctx", {}).get("pattern") == ID_PATTERN:
        return f'{path}: "{error["input"]}" is no id. Use up to 64 Latin letters, digits, _ and -.'
    if error["type"].startswith("datetime_"):
        return f'{path}: "{error["input"]}" is no date and time. Write it like 2027-01-14T09:30.'
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    end = "" if message.endswith("?") else "."
    return f"{path}: {message}{end}" if path else message + end


def _keys_at(model: type[BaseModel], parts: list[str]) -> list[str]:
    for part in parts:
        if field := model.model_fields.get(part) or _aliased(model, part):
            model = next(_models_in(field.annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _aliased(model: type[BaseModel], key: str) -> FieldInfo | None:
    return next((field for field in model.model_fields.values() if field.alias == key), None)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
