"""The Extract node: one structured call, or with no model what local understanding can read."""

from dataclasses import replace
from typing import Any

from bot.adapters.model.client import ModelError
from bot.core.domain import Json
from bot.core.flows.nodes import Wanted
from bot.core.meaning import Asked, Consent
from bot.dialogue.engine.context import ASKED_BY_KIND, context_of
from bot.dialogue.engine.effects import Extract, Failed
from bot.dialogue.engine.gist import Gist, gist_of
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model.evidence import same_word, words_of
from bot.dialogue.model.prompt import expanded
from bot.features.nodes import fields
from bot.features.nodes.fields import Needs

_TASK = (
    "Read the patient's latest message, and fill in each field as its description says. "
    "The history only helps to understand that message. Give null for what it does not say."
)
_YES_OR_NO: dict[Consent | None, bool] = {Consent.YES: True, Consent.NO: False}


async def extract(app: Needs, effect: Extract, turn: Turn) -> Json | Failed:
    model = effect.model or app.model.name
    if not app.model.name or turn.event.kind != "text":
        return _locally(app, turn, effect.fields)
    try:
        answer = await app.model.ask(
            f"{_TASK}\n{expanded(turn, effect.prompt)}".strip(),
            fields.conversation(turn),
            fields.schema(turn, effect.fields),
            turn=turn,
            title="extract",
            model=model,
        )
    except ModelError as error:
        found = _locally(app, turn, effect.fields)
        if all(value is None for value in found.values()):
            return Failed(f"the model failed: {error}")
        turn.trace.notes.append(f"extracted without the model: {error}")
        return found
    return fields.values(turn, effect.fields, answer)


def _locally(app: Needs, turn: Turn, wanted: dict[str, Wanted]) -> Json:
    """Of two fields that look alike, only a model can tell which one a value belongs to."""
    text = turn.reading.text or turn.heard
    if turn.event.kind == "start" or not text:
        return dict.fromkeys(wanted)
    plain = [field.type for field in wanted.values() if not field.words]
    context, found = context_of(turn), dict[str, Any]()
    for name, field in wanted.items():
        expecting = replace(context, expects=field.type, slot=None, offered=(), options=())
        asked: Asked = ASKED_BY_KIND.get(field.type, "start") if not field.words else context.asked
        reading = app.setup.understander.read(text, replace(expecting, asked=asked))
        said = gist_of(reading, reading.acts)
        if field.words or field.type == "enum":
            choice = _choice(field, said)
            found[name] = choice and (choice == "yes" if field.type == "yes_no" else choice)
        else:
            found[name] = _read(field, said) if plain.count(field.type) == 1 else None
    return found


def _read(field: Wanted, said: Gist) -> Any:
    when, number = said.when, said.number
    one_day = when and when.date and when.date_to in (None, when.date)
    return {
        "number": int(number) if number is not None and number == int(number) else number,
        "yes_no": _YES_OR_NO.get(said.consent),
        "date": when.date.isoformat() if when and when.date and one_day else None,
        "time": f"{when.time:%H:%M}" if when and when.exact else None,
        "name": said.patient_name,
        "phone": said.phone,
    }.get(field.type)


def _choice(field: Wanted, said: Gist) -> str | None:
    """The option with the longest phrase in the message, so "not insured" beats "insured"."""
    words, lengths = words_of(said.text), dict[str, int]()
    for option in field.choices:
        labels = (option, *field.options[option].values()) if field.type == "enum" else ()
        for phrase in (*labels, *field.words.get(option, ())):
            if length := _length_in(phrase, words, said):
                lengths[option] = max(length, lengths.get(option, 0))
    best = [option for option, length in lengths.items() if length == max(lengths.values())]
    return best[0] if len(best) == 1 else None


def _length_in(phrase: str, words: list[str], said: Gist) -> int:
    """`@same_doctor` stands for all the ways of saying it that the languages know."""
    if phrase.startswith("@"):
        return int(phrase[1:] in (*said.cues, said.consent))
    wanted = words_of(phrase)
    starts = range(len(words) - len(wanted) + 1)
    return len(wanted) * any(all(map(same_word, wanted, words[start:])) for start in starts)
