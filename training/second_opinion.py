"""Fits the second judge of a yes: a logistic regression on the answers to read-backs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from bot.core.acts import Clause, Do, Mark
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding.second_opinion import BUCKETS, CONTEXTS, FILE, STEP, buckets
from bot.dialogue.understanding.vocabulary import Vocabulary
from training.corpus import Line
from training.samples import is_a_clear_yes
from training.vary import Variations

_VARIED = 3  # Copies of each answer, beside the one as written.
_OTHER_TALK, _SHORT = 5000, 60  # So many messages about something else, of so many letters at most.
_MAY_AGREE = {Do.YES, Do.BOOK, Do.MOVE, Do.CANCEL, Do.COMING}
_PENALTY = 1.0


def _examples(lines: Sequence[Line], vary: Variations, random: Random) -> list[Line]:
    answers = [line for line in lines if line.context in CONTEXTS]
    others = [
        replace(line, context=random.choice(CONTEXTS))
        for line in lines
        if line.context == "start" and line.acts and not line.acts & _MAY_AGREE
        if len(line.text) <= _SHORT
    ]
    every = [*answers, *map(vary, answers * _VARIED), *random.choices(others, k=_OTHER_TALK)]
    return [line for line in every if line.context in CONTEXTS]


def fit(
    lines: Sequence[Line], known: Mapping[str, Vocabulary], vary: Variations, random: Random
) -> None:
    examples = _examples(lines, vary, random)
    found = []
    for line in examples:
        tokens = tokenize(line.text)
        clauses = [
            Clause(do, "", tuple(Mark(role, words) for words, role in pieces if role))
            for do, pieces in line.clauses
        ]
        found.append(buckets(tokens, known[line.language].respelt(tokens), clauses, line.context))
    flat = torch.tensor([bucket for own in found for bucket in own])
    rows = torch.repeat_interleave(torch.tensor([len(own) for own in found]))
    wanted = torch.tensor([float(is_a_clear_yes(line)) for line in examples])
    weights = torch.zeros(BUCKETS, requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights], max_iter=150, history_size=10, line_search_fn="strong_wolfe"
    )

    def loss() -> Tensor:
        optimiser.zero_grad()
        odds = torch.zeros(len(examples)).index_add(0, rows, weights.index_select(0, flat))
        total = functional.binary_cross_entropy_with_logits(odds, wanted, reduction="sum")
        total = total + _PENALTY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    steps = (weights.detach().numpy() / STEP).round().clip(-127, 127)
    np.savez_compressed(FILE, weights=steps.astype(np.int8))
