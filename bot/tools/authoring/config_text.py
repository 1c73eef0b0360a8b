"""Changes a config file's values, and keeps the comments and the layout of all the rest."""

import io
import re
from datetime import date
from itertools import groupby
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.core.files import KeepsDigits
from bot.features.manage.places import CLOSED, ENTRIES

_TOP_KEY = re.compile(r"(?m)((?:^(?:#.*)?\n)*)^(\w+:)")
_END = "_end:"  # Stands for a key under the file's last comment.


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = KeepsDigits
    yaml.preserve_quotes, yaml.width = True, 1000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def loaded(text: str) -> Any:
    return _yaml().load(text)


def dumped(config: Any) -> str:
    _yaml().dump(config, out := io.StringIO())
    return out.getvalue()


def with_comments_of(old: str, new: str) -> str:
    """The parser hangs the comment above a key on the value before it, and loses it with that."""
    old, new = (f"{text.rstrip()}\n{_END}" for text in (old, new))
    above = {key: comment for comment, key in _TOP_KEY.findall(old)}
    return _TOP_KEY.sub(lambda found: above.get(found[2], "") + found[2], new).removesuffix(_END)


def update(config: Any, data: Json) -> None:
    """An entry that differs is written anew, since an alias may share its parts with another."""
    for key in [key for key in config if key not in data]:
        del config[key]
    for key, value in data.items():
        if key in ENTRIES:
            old = {str(code): entry for code, entry in (config.get(key) or {}).items()}
            if old != value:
                entries = (
                    (c, old[c] if old.get(c) == e else _styled(e, c, 0)) for c, e in value.items()
                )
                config[key] = CommentedMap(entries)
        elif config.get(key) != value:
            config[key] = _styled(value, key, 1)


def _styled(value: Any, key: Any, depth: int) -> Any:
    """As a person would write it."""
    styled: Any
    if isinstance(value, dict) and tuple(value) == WEEKDAYS:
        runs = [(hours, [*days]) for hours, days in groupby(WEEKDAYS, value.get) if hours != CLOSED]
        styled = CommentedMap(("-".join(dict.fromkeys((d[0], d[-1]))), h) for h, d in runs)
    elif isinstance(value, dict) and [*value] == ["*"]:
        return value["*"]
    elif isinstance(value, dict):
        styled = CommentedMap((k, _styled(one, k, depth + 1)) for k, one in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(one, key, depth + 1) for one in value)
    elif key in ("price", "price_to") and re.fullmatch(r"\d+(\.\d\d?)?", str(value)):
        return float(value) if "." in str(value) else int(value)
    elif key in ("starts", "ends") and re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return date.fromisoformat(str(value))
    else:
        return value
    if depth and not (key == "rota" and isinstance(value, list)):
        styled.fa.set_flow_style()
    return styled
