"""Teaches the quick network to give the full one's scores for short messages."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.understanding.features import ALARMS, CONTEXTS, Features
from bot.dialogue.understanding.labels import ACTS, ROLE_LABELS
from bot.dialogue.understanding.networks import QUICK_BLOCKS, FullNetwork, quick_inputs
from bot.dialogue.understanding.tagger import QUICK_ACTS, QUICK_CONTEXTS, QUICK_WORDS
from training.corpus import Line
from training.network import GRAM_WIDTH, WIDTH, with_bias
from training.tune import CORES, schedule

QUICK_WIDTH = 128
LESSONS, PASSES, BATCH, RATE = 90_000, 12, 128, 3e-3
_OFTENER = 4  # It meets the messages that it may answer so much more often than the rest.
# The pieces' embeddings are far smaller than the letter groups', and would be drowned.
_SCALES = torch.tensor([30.0] * WIDTH + [1.0] * GRAM_WIDTH)
_MOVED = 0.3  # So many are asked in a context that they were not written for.


@dataclass
class Lesson:
    inputs: Tensor
    context: int
    words: Tensor  # The full network's scores.
    message: Tensor


class Quick(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        width, blocks = QUICK_WIDTH, range(QUICK_BLOCKS)
        self.narrow = nn.Linear(WIDTH + GRAM_WIDTH, width)
        self.contexts = nn.Embedding(len(CONTEXTS), width)
        self.near = nn.ModuleList(nn.Linear(3 * width, width) for _ in blocks)
        self.gist = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in blocks)
        self.word = nn.Linear(width, len(ACTS) + 1 + ROLE_LABELS)
        self.message = nn.Linear(width, len(ALARMS) + 1)
        nn.init.normal_(self.contexts.weight, std=0.1)

    def forward(self, inputs: Tensor, contexts: Tensor) -> tuple[Tensor, Tensor]:
        """The messages of a batch have one length."""
        x = self.narrow(inputs * _SCALES) + self.contexts(contexts)[:, None]
        for near, gist in zip(self.near, self.gist, strict=True):
            padded = functional.pad(x, (0, 0, 1, 1))
            around = torch.cat([padded[:, :-2], x, padded[:, 2:]], 2)
            x = x + (near(around) + gist(x.amax(1, keepdim=True))).relu()
        return self.word(x), self.message(x.amax(1))

    def export(self) -> None:
        arrays = {name: with_bias(getattr(self, name)) for name in ("narrow", "word", "message")}
        arrays["narrow"][:-1] *= _SCALES.numpy()[:, None]
        arrays["contexts"] = self.contexts.weight.detach().numpy()
        for block, (near, gist) in enumerate(zip(self.near, self.gist, strict=True)):
            arrays[f"near{block}"] = with_bias(near)
            arrays[f"gist{block}"] = gist.weight.detach().numpy().T
        np.savez(WEIGHTS / "quick.npz", **{k: a.astype(np.float16) for k, a in arrays.items()})


def lessons(
    lines: Sequence[Line], varied: Callable[[Line], tuple[Features, str]], random: Random
) -> list[Lesson]:
    full = FullNetwork()
    short = [line for line in lines if len(line.text.split()) <= QUICK_WORDS]
    plain = (line for line in short if line.acts and line.acts <= {*QUICK_ACTS})
    short += [line for line in plain if line.context in QUICK_CONTEXTS] * (_OFTENER - 1)

    def lesson(line: Line) -> Lesson | None:
        found, asked = varied(line)
        if not 0 < len(found.firsts) <= QUICK_WORDS:
            return None
        if asked not in QUICK_CONTEXTS or random.random() < _MOVED:
            asked = random.choice(("start", "offer", random.choice(QUICK_CONTEXTS)))
        inputs = torch.from_numpy(quick_inputs(found, full)).half()
        return Lesson(inputs, CONTEXTS.index(asked), *map(torch.from_numpy, full(found, asked)))

    with ThreadPoolExecutor(CORES) as cores:
        made = cores.map(lesson, random.choices(short, k=LESSONS))
        return [one for one in tqdm(made, "Lessons", LESSONS, mininterval=5) if one]


def _loss(network: Quick, batch: Sequence[Lesson]) -> Tensor:
    inputs = torch.stack([one.inputs for one in batch]).float()
    words, message = network(inputs, torch.tensor([one.context for one in batch]))
    sizes = [len(ACTS), 1, ROLE_LABELS]
    acts, starts, roles = words.flatten(0, 1).split(sizes, 1)
    taught = torch.cat([one.words for one in batch]).split(sizes, 1)
    alarms = torch.stack([one.message[:-1] for one in batch])
    return (
        functional.cross_entropy(acts, taught[0].softmax(1))
        + functional.binary_cross_entropy_with_logits(starts, taught[1].sigmoid())
        + 2 * functional.cross_entropy(roles, taught[2].softmax(1))
        + functional.cross_entropy(message[:, :-1], alarms.softmax(1))
    )


def _batches(every: list[Lesson], random: Random) -> list[list[Lesson]]:
    random.shuffle(every)
    alike = ([one for one in every if len(one.inputs) == n + 1] for n in range(QUICK_WORDS))
    batches = [some[at : at + BATCH] for some in alike for at in range(0, len(some), BATCH)]
    random.shuffle(batches)
    return batches


def distil(every: list[Lesson], random: Random) -> None:
    network = Quick()
    batches = [batch for _ in range(PASSES) for batch in _batches(every, random)]
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.05, fused=True)
    rates = schedule(optimiser, len(batches))
    for batch in tqdm(batches, "The quick network", mininterval=5):
        _loss(network, batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        rates.step()
    network.export()
