"""Opening `intents.yaml` and `red_flags.yaml`, so that a mistake in one names its file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import Stemmer
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.core.errors import InvalidFilesError, Problem, suggest
from bot.core.files import YamlFile, read_language_data
from bot.dialogue.understanding.patterns import split


class WordFile(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    stemmer: str | None = None
    spellings: dict[str, str] = Field(default_factory=dict)
    words: dict[str, str] = Field(default_factory=dict)

    def stem_function(self) -> Callable[[str], str]:
        if self.stemmer is None:
            return str
        if self.stemmer not in Stemmer.algorithms():
            remedy = suggest(self.stemmer, Stemmer.algorithms())
            raise ValueError(f'there is no stemmer "{self.stemmer}". {remedy}')
        stem: Callable[[str], str] = Stemmer.Stemmer(self.stemmer, 0).stemWord
        return stem

    def full_words(self) -> dict[str, str]:
        """The word that each chat spelling stands for."""
        return {short: word for word, shorts in self.spellings.items() for short in split(shorts)}


F = TypeVar("F", bound=WordFile)


@contextmanager
def reading(path: Path, model: type[F]) -> Iterator[F]:
    """The file's content. A ValueError raised while it is in use is a mistake in the file."""
    try:
        content = model.model_validate(read_language_data(path))
    except ValidationError:
        content = YamlFile.read(path).parse(model)  # Slower, but it names the line.
    try:
        yield content
    except ValueError as error:
        raise InvalidFilesError([Problem(str(path), 0, str(error))]) from None
