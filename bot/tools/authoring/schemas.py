"""JSON Schemas that let an editor complete and check a clinic's files.

`python -m bot.tools.authoring.schemas` rewrites the ones in `schemas/`.
"""

import json
from pathlib import Path

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.core.clinic.config import Clinic
from bot.core.flows.schema import Flow
from bot.tools.evals.dataset import Dataset

MODELS: dict[str, type[BaseModel]] = {"clinic": Clinic, "flow": Flow, "dataset": Dataset}


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Only a default that is written in the file just as it is held."""
        plain = isinstance(schema.get("default"), str | int)
        return super().default_schema(schema) if plain else self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """YAML reads an unquoted 999 as a number, and we take it as text."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text(name: str) -> str:
    schema = MODELS[name].model_json_schema(schema_generator=_ForEditors)
    dialect = {"$schema": _ForEditors.schema_dialect}
    return json.dumps(dialect | schema, indent=2, ensure_ascii=False) + "\n"


def write_schemas(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name in MODELS:
        (folder / f"{name}.schema.json").write_text(schema_text(name), "utf-8")


if __name__ == "__main__":
    write_schemas(Path("schemas"))
