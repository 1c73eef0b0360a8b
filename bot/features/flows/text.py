"""Between a flow's YAML and the JSON that the canvas edits.

Only the entries whose values have changed are written anew. Every other line stays as it was
typed, which a whole dump would not manage: it folds long lines its own way, and ties a comment to
the entry before it, so that deleting a step would delete the next step's comment.
"""

import io
import re
import textwrap
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError
from bot.core.files import KeepsDigits, YamlFile

_ONE_LINE = 70  # A list or a mapping up to this long is written in brackets.
_ALWAYS_BLOCK = ("steps", "slots", "functions", "extract", "guards", "global")
_OPENS_A_BLOCK = re.compile(r"""\s*("[^"]*"|'[^']*'|[^\s#:][^#:]*):\s*(#.*)?""")


class _Entry(NamedTuple):
    above: list[str]  # Its comments and blank lines.
    lines: list[str]


def document(text: str) -> Json:
    """Raises InvalidFilesError."""
    data = _plain(YamlFile("", text).data)
    return data if isinstance(data, dict) else {}


def rewritten(text: str, new: Json) -> str:
    """The text with these values, and with the comments and the layout of all that is the same."""
    old = document(text)
    if same(old, new):
        return text
    with suppress(InvalidFilesError, YAMLError, ValueError):
        result = "".join(_mapping(re.findall(".*\n", text.removesuffix("\n") + "\n"), old, new))
        if same(document(result), new):
            return result
    # An alias has tied two entries together, or the whole file is in brackets.
    head: str = re.findall(r"\A(?:#.*\n)*", text)[0]
    return head + _dumped({key: _styled(value, key) for key, value in new.items()})


def same(old: Any, new: Any) -> bool:
    """Order counts, unless a key is a number: a browser sorts those."""
    if isinstance(old, dict) and isinstance(new, dict):
        return list(old) == _order(old, new) and all(same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(same, old, new))
    return bool(old == new) and isinstance(old, bool) == isinstance(new, bool)


def _order(old: Json, new: Json) -> list[str]:
    if any(key.isdigit() for key in new):
        return [key for key in old | new if key in new]
    return list(new)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            str(key).lower() if isinstance(key, bool) else str(key): _plain(one)
            for key, one in value.items()
        }
    if isinstance(value, list):
        return [_plain(one) for one in value]
    return value.isoformat() if isinstance(value, date) else value


def _mapping(lines: list[str], old: Json, new: Json) -> list[str]:
    indent, found, tail = _entries(lines, items=False)
    entries, result = dict(zip(old, found, strict=True)), []
    gone = {n: key for n, key in enumerate(old) if key not in new}
    for n, key in enumerate(_order(old, new)):
        was = key if key in old else gone.get(n)  # One that stands in another's place is renamed.
        if was is None:
            result += _written(key, new[key], indent)
            continue
        above, own = entries[was]
        if was != key:
            name = _dumped({key: 0}).removesuffix(": 0\n")
            own = [" " * indent + name + own[0][own[0].index(":") :], *own[1:]]
        result += above + _entry(own, key, old[was], new[key], indent)
    return result + tail


def _entry(lines: list[str], key: str, old: Any, new: Any, indent: int) -> list[str]:
    if same(old, new):
        return lines
    inner = next((line.lstrip() for line in lines[1:] if not _is_blank(line)), "[")
    if new and _OPENS_A_BLOCK.fullmatch(lines[0].rstrip()) and inner[0] not in "[{":
        if isinstance(old, dict) and isinstance(new, dict):
            return [lines[0], *_mapping(lines[1:], old, new)]
        if isinstance(old, list) and isinstance(new, list):
            return [lines[0], *_sequence(lines[1:], old, new)]
    written = _written(key, new, indent)
    if remark := _remark(lines):
        written[0] = f"{written[0].rstrip()}  {remark}\n"
    return written


def _sequence(lines: list[str], old: list[Any], new: list[Any]) -> list[str]:
    indent, entries, tail = _entries(lines, items=True)
    unused, result = dict(enumerate(zip(old, entries, strict=True))), []
    for n, item in enumerate(new):
        kept = next((at for at, (was, _) in unused.items() if same(was, item)), None)
        if kept is not None:
            above, own = unused.pop(kept)[1]
            result += above + own
            continue
        if n in unused and not any(same(unused[n][0], other) for other in new):
            result += unused.pop(n)[1].above
        result += _indented(textwrap.dedent(_dumped([_styled(item)])), indent)
    return result + tail


def _entries(lines: list[str], *, items: bool) -> tuple[int, list[_Entry], list[str]]:
    """A block's indentation, its entries, and the comments after the last."""
    indent = next((_depth(line) for line in lines if not _is_blank(line)), 0)
    entries: list[_Entry] = []
    waiting: list[str] = []
    for line in lines:
        dash = bool(re.match(r"\s*-\s", line))
        if not line.strip() or (_is_blank(line) and (_depth(line) <= indent or not entries)):
            waiting.append(line)
            continue
        if not entries or (_depth(line) == indent and dash == items and line[indent] not in "]}"):
            entries.append(_Entry(waiting, [line]))
        else:
            entries[-1].lines.extend([*waiting, line])
        waiting = []
    return indent, entries, waiting


def _remark(lines: list[str]) -> str:
    """The comment that ends an entry of one line. A # in quotes is none."""
    line = lines[0].strip()
    for found in re.finditer(r"\s#", line) if len(lines) == 1 else ():
        with suppress(InvalidFilesError):
            if document(line[: found.start()]) == document(line):
                return line[found.start() + 1 :]
    return ""


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_blank(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#") or line.rstrip() == "---"


def _written(key: str, value: Any, indent: int) -> list[str]:
    return _indented(_dumped({key: _styled(value, key, block=indent == 2)}), indent)


def _indented(text: str, indent: int) -> list[str]:
    return [" " * indent + line if line != "\n" else line for line in re.findall(".*\n", text)]


def _styled(value: Any, key: str = "", *, block: bool = False) -> Any:
    """As a person would write it."""
    styled: Any
    if isinstance(value, dict):
        styled = CommentedMap((k, _styled(v, k, block=key == "steps")) for k, v in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq(map(_styled, value))
    elif isinstance(value, str) and "\n" in value:
        simple = value.replace("\n", "").isprintable() and not value[0].isspace()
        literal = simple and not value.endswith("\n\n") and " \n" not in value
        return LiteralScalarString(value) if literal else DoubleQuotedScalarString(value)
    elif isinstance(value, str) and ("{{" in value or "?" in value or not value.isprintable()):
        return DoubleQuotedScalarString(value)
    else:
        return value
    short = len(str(value)) <= _ONE_LINE and "\\n" not in str(value)
    if short and not block and key not in _ALWAYS_BLOCK:
        styled.fa.set_flow_style()
    return styled


def _dumped(value: Any) -> str:
    yaml = YAML()
    yaml.Resolver, yaml.width = KeepsDigits, 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(value, out := io.StringIO())
    return out.getvalue()
