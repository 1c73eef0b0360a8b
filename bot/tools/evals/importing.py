"""Cases from a CSV or Excel file, one a row. A row with a mistake stops the whole import."""

import re
from typing import Any, NamedTuple

import orjson
from pydantic import ValidationError

from bot.adapters.sheets.reader import Row, read_sheet
from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, Problem
from bot.tools.evals.dataset import Case
from bot.tools.evals.schemas import schema_fault

MAX_CASES = 5000
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_TEXT = ("name", "question", "judge_instruction", "intent", "step")
_NAMES = ("expected_tools", "forbidden_tools", "pages")
_LINES = ("contains", "never_contains")
_JSON = ("custom_data", "json_schema")
_KNOWN = (*_TEXT, *_NAMES, *_LINES, *_JSON, "references", "history")
_ANOTHER_REFERENCE = re.compile(r"(references?|(expected_|reference_)?answer|ответ|эталон)_?\d*")
_ONE_FIELD = re.compile(r"custom_?data_(.+)")
_SPEAKER = re.compile(r"^\s*(user|patient|agent|bot|assistant)\s*:\s*", re.I | re.M)


class Imported(NamedTuple):
    cases: list[Json]
    unused: list[str]  # Columns.


def read_cases(name: str, content: bytes, *, encoding: str = "", sheet: str = "") -> Imported:
    """Raises SheetError or InvalidFilesError. It blocks."""
    optional = [column for column in _KNOWN if column != "question"]
    table = read_sheet(content, ["question"], optional, encoding=encoding, sheet=sheet)
    cases, problems = [], []
    for count, row in enumerate(table.rows(), 1):
        if count > MAX_CASES:
            raise InvalidFilesError(
                [Problem(name, 0, f"it has over {MAX_CASES:,} cases. Split it.")]
            )
        try:
            cases.append(_case(row))
        except ValueError as error:
            problems.append(Problem(name, row.number, f"row {row.number}: {error}"))
    if problems or not cases:
        raise InvalidFilesError(problems[:50] or [Problem(name, 0, "it has no cases. Add a row.")])
    used = (_ANOTHER_REFERENCE, _ONE_FIELD)
    unused = [c for c in table.columns if c not in _KNOWN and not any(u.fullmatch(c) for u in used)]
    return Imported(cases, unused)


def _case(row: Row) -> Json:
    if row.overflows:
        raise ValueError("it has more cells than the header. Put text with a comma in quotes.")
    if not row.cells["question"]:
        raise ValueError("the question is empty. Fill it in, or remove the row.")
    cells = {column: text for column, text in row.cells.items() if text}
    case: Json = {key: cells[key] for key in _TEXT if key in cells}
    case |= {key: _list(cells[key], r"[,;\s]+") for key in _NAMES if key in cells}
    case |= {key: _list(cells[key], r"\n") for key in _LINES if key in cells}
    case |= {key: _json(key, cells[key]) for key in _JSON if key in cells}
    if "history" in cells:
        case["history"] = _history(cells["history"])
    for column, text in cells.items():
        if _ANOTHER_REFERENCE.fullmatch(column):
            case.setdefault("references", []).extend(_list(text, r"(?!)"))
        elif (field := _ONE_FIELD.fullmatch(column)) and isinstance(
            case.get("custom_data", {}), dict
        ):
            case.setdefault("custom_data", {})[field[1]] = text
    if fault := schema_fault(case.get("json_schema")):
        raise ValueError(f"json_schema is not valid: {fault}")
    try:
        Case.model_validate(case)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {cause}.") from None
    return case


def _json(column: str, text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise ValueError(f'{column} is not JSON ({error}). Write it like {{"a": 1}}.') from None


def _list(text: str, separator: str) -> list[str]:
    """A JSON list of texts, or else the cell's parts."""
    try:
        items = orjson.loads(text)
    except orjson.JSONDecodeError:
        items = None
    if isinstance(items, list) and all(isinstance(item, str) for item in items):
        return items
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def _history(text: str) -> Any:
    if text.startswith("["):
        return _json("history", text)
    before, *parts = _SPEAKER.split(text)
    if before:
        raise ValueError('each line of the history starts with "user:" or "agent:". Add that.')
    return [
        {"role": "user" if who.lower() in ("user", "patient") else "agent", "text": line.strip()}
        for who, line in zip(parts[::2], parts[1::2], strict=True)
    ]
