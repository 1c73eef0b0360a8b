"""The formats of a language's `reader.yaml` and `red_flags.yaml`."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from bot.core.acts import Do
from bot.dialogue.understanding.notation import Phrases


def _well_written(phrases: str) -> str:
    Phrases(phrases)
    if old := re.search(r"\[[^\]]*\]|<\w+>|@\w+|~\d", phrases):
        raise ValueError(f'"{old[0]}" is not in the notation. See docs/clinic/languages.md')
    return phrases


def _joined(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, list) else value


PhraseList = Annotated[str, BeforeValidator(_joined), AfterValidator(_well_written)]
Veto = Literal["refusal", "statement", "question", "booking", "moving", "cancelling", "harmless"]
Age = Literal["years", "months", "weeks", "one", "adult", "minor"]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class ReaderFile(_File):
    alone: dict[Do, PhraseList] = Field(default_factory=dict)
    anywhere: dict[Do, PhraseList] = Field(default_factory=dict)
    courtesy: PhraseList = ""
    agreement: PhraseList = ""
    nods: PhraseList = ""
    vetoes: dict[Veto, PhraseList] = Field(default_factory=dict)
    before_name: PhraseList = ""
    before_signature: PhraseList = ""
    titles: PhraseList = ""
    tell: PhraseList = ""
    a_doctor: PhraseList = ""
    medicines: PhraseList = ""
    first: PhraseList = ""
    last: PhraseList = ""
    other: PhraseList = ""
    both: PhraseList = ""
    other_visit: PhraseList = ""
    same_time: PhraseList = ""
    same_day: PhraseList = ""
    earlier: PhraseList = ""
    later: PhraseList = ""
    after_that: PhraseList = ""
    between: PhraseList = ""
    a_day: PhraseList = ""
    half_hour: PhraseList = ""
    age: dict[Age, PhraseList] = Field(default_factory=dict)
    latin: dict[str, str] = Field(default_factory=dict)
    telex: bool = False
    names: str = ""
    name_cases: tuple[dict[str, str], ...] = ()


class RedFlagFile(_File):
    version: Literal[2] = 2
    emergency: dict[str, PhraseList] = Field(default_factory=dict)
    urgent: dict[str, PhraseList] = Field(default_factory=dict)
    denied_by: PhraseList = ""
    turns: PhraseList = ""
    not_now: PhraseList = ""
    harmless: PhraseList = ""
