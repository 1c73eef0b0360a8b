"""A case as the fields of its form, and back. What has no field of its own is edited as YAML."""

import re
from typing import Annotated, Any, Literal

import orjson
from pydantic import AfterValidator, BaseModel

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError, UserError
from bot.core.files import YamlFile
from bot.desk.request import DeskRequest
from bot.tools.evals.dataset import Check, plain
from bot.tools.evals.editing import as_yaml

Typed = Annotated[str, AfterValidator(lambda text: text.replace("\r\n", "\n").strip())]
_TEXTS = ("name", "question", "judge_instruction", "intent")
_LISTS = ("references", "expected_tools", "forbidden_tools")
_LINES = ("contains", "never_contains")
_OWN = (*_TEXTS, *_LISTS, *_LINES, "history", "custom_data", "json_schema")


class _WithInputs(BaseModel):
    field: list[Typed] = []
    value: list[Typed] = []

    def custom_data(self, desk: DeskRequest) -> Json | None:
        rows = [row for row in zip(self.field, self.value, strict=False) if any(row)]
        if not all(name for name, _ in rows) or len(dict(rows)) < len(rows):
            raise UserError(desk.t("datasets.bad_inputs"))
        return {name: _value(text) for name, text in rows} or None


class SettingsForm(_WithInputs):
    description: Typed = ""
    checks: list[Check] = []


class CaseForm(_WithInputs):
    seen: str = ""  # The fingerprint of the case that the form was filled from.
    name: Typed = ""
    question: Typed = ""
    role: list[Literal["user", "agent"]] = []
    line: list[Typed] = []
    references: list[Typed] = []
    judge_instruction: Typed = ""
    json_schema: Typed = ""
    expected_tools: list[Typed] = []
    forbidden_tools: list[Typed] = []
    intent: Typed = ""
    contains: Typed = ""
    never_contains: Typed = ""
    more: Typed = ""

    def values(self, desk: DeskRequest) -> Json:
        """Every key that the case is to have. Raises UserError."""
        more = _yaml(desk, "datasets.more", self.more) or {}
        if not isinstance(more, dict):
            raise UserError(desk.t("datasets.bad_yaml", field=desk.t("datasets.more"), line=1))
        said = zip(self.role, self.line, strict=False)
        own = {
            "name": self.name,
            "history": [{"role": role, "text": text} for role, text in said if text],
            **{key: getattr(self, key) for key in _TEXTS},
            "custom_data": self.custom_data(desk),
            **{key: list(filter(None, getattr(self, key))) for key in _LISTS},
            **{key: re.findall(r"\S(?:.*\S)?", getattr(self, key)) for key in _LINES},
        }
        values = more | {key: value for key, value in own.items() if value}
        if self.json_schema:
            schema = _value(self.json_schema)
            if isinstance(schema, str):
                schema = _yaml(desk, "datasets.checks.json_schema", self.json_schema)
            values["json_schema"] = schema
        return values


def inputs(custom_data: Json) -> list[tuple[str, str]]:
    """Text is shown bare, unless it would be read back as something else."""
    return [
        (name, value if _stays_text(value) else orjson.dumps(value).decode())
        for name, value in custom_data.items()
    ]


def rest_of(written: Json) -> str:
    return as_yaml({key: value for key, value in written.items() if key not in _OWN})


def _stays_text(value: Any) -> bool:
    return isinstance(value, str) and value.isprintable() and _value(value.strip()) == value


def _value(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return text


def _yaml(desk: DeskRequest, label: str, text: str) -> Any:
    try:
        return plain(YamlFile("", text).data)
    except InvalidFilesError as error:
        line = error.problems[0].line or 1
        raise UserError(desk.t("datasets.bad_yaml", field=desk.t(label), line=line)) from None
