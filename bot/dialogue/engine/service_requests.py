"""How many services a patient's words ask for, however a reader has marked them."""

from collections.abc import Sequence

from bot.core.acts import Named
from bot.dialogue.engine.turn import Turn


def requests(turn: Turn, named: Sequence[Named]) -> list[Named]:
    """One for each service that is asked for, without those that only say "a visit"."""
    catalogue = turn.script.catalogue
    if any(one.codes and one.codes != catalogue.services(one.words) for one in named):
        return list(named)  # A button's or a model's, which knew more than the words.
    separate = catalogue.separate(list(dict.fromkeys(one.words for one in named)))
    found = [Named(w, catalogue.services(w)) for w in separate if not catalogue.is_generic(w)]
    return [one for one in found if one.codes or not catalogue.is_a_verb(one.words)] or found
