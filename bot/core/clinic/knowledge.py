"""The config's `knowledge` section."""

import re

from pydantic import field_validator

from bot.core.clinic.values import Section

SHIPPED = "shipped"
_SOURCE = re.compile(r"openai:[^@\s]+(@https?://\S+)?|[/.~].*|[\w.-]+(/[\w.-]+)*")


class KnowledgeConfig(Section):
    folder: str = "knowledge"
    """The wiki, from the config file's folder."""
    embeddings: str = SHIPPED
    """`shipped`, a model's name on Hugging Face, a folder that holds one, `openai:MODEL`,
    `openai:MODEL@URL`, or `off`. CLINICBOT_EMBEDDINGS overrides it."""

    @field_validator("embeddings")
    @classmethod
    def _is_a_source(cls, source: str) -> str:
        if not _SOURCE.fullmatch(source):
            raise ValueError(
                "use shipped, a model's name, a folder, openai:MODEL, openai:MODEL@URL "
                "(with http:// or https://), or off."
            )
        return source
