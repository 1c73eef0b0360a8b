"""The name of a Snowball stemmer, as a language's files give it."""

from typing import Annotated

import Stemmer
from pydantic import AfterValidator

from bot.core.errors import suggest


def _exists(name: str | None) -> str | None:
    if name and name not in Stemmer.algorithms():
        raise ValueError(f'there is no stemmer "{name}". {suggest(name, Stemmer.algorithms())}')
    return name


StemmerName = Annotated[str | None, AfterValidator(_exists)]
