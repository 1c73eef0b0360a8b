"""What the network says of each word: its act, whether it starts a clause, and its role."""

from bisect import bisect_right
from collections.abc import Sequence

from bot.core.acts import Do, Role
from bot.dialogue.tokens import Token
from bot.dialogue.understanding.markup import Marked

ACTS = tuple(do for do in Do if do != Do.FLOW)
ROLES = tuple(Role)
# A role's label is 0 for none, 2n + 1 for the first word of role n, and 2n + 2 for a later one.
ROLE_LABELS = 2 * len(ROLES) + 1


def word_labels(
    clauses: Sequence[Marked], tokens: Sequence[Token]
) -> tuple[list[int], list[int], list[int]]:
    """`tokens` are those of the clauses' text, joined by spaces."""
    edges, stretches, at = [], [], 0
    for number, (do, pieces) in enumerate(clauses):
        for words, role in pieces:
            edges.append(at)
            stretches.append((number, do, role))
            at += len(words)
        at += 1
    acts, starts, roles, before = [], [], [], -1
    for token in tokens:
        index = bisect_right(edges, token.start) - 1
        number, do, role = stretches[index]
        acts.append(ACTS.index(do))
        starts.append(int(before < 0 or stretches[before][0] != number))
        roles.append(2 * ROLES.index(role) + 1 + (index == before) if role else 0)
        before = index
    return acts, starts, roles
