"""Tunes the full network on the corpus."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from tqdm import tqdm

from bot.dialogue.understanding.labels import ACTS
from training.corpus import Line
from training.network import Network, loss
from training.samples import Sample

CORES = 2
BATCH = 48
RATES = {"layers": 3e-4, "heads": 1e-3, "grams": 3e-2}
_WARM_UP = 0.04
_GOING_ON = 0.6  # Of the rates, for a network that is trained already.
Prepare = Callable[[Line], Sample | None]


def schedule(optimiser: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LambdaLR:
    return torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )


@torch.no_grad()
def score(network: Network, samples: Sequence[Sample]) -> str:
    """The shares of held-out messages whose acts, roles, alarm and yes are all read right."""
    network.eval()
    right: Counter[str] = Counter()
    for at in range(0, len(samples), BATCH):
        batch = samples[at : at + BATCH]
        words, messages = network(batch)
        for s, own, message in zip(
            batch, words.split([len(s.acts) for s in batch]), messages, strict=True
        ):
            acts = own[:, : len(ACTS)].argmax(1).tolist()
            right["acts"] += {*acts} == {act for (act,) in s.acts}
            right["roles"] += own[:, len(ACTS) + 1 :].argmax(1).tolist() == s.roles
            right["alarm"] += int(message[:-1].argmax()) in s.alarms
            right["yes"] += int(message[-1] > 0) == s.clear_yes
    network.train()
    return ", ".join(f"{name} {count / len(samples):.1%}" for name, count in right.items())


def _gradients(network: Network, prepare: Prepare, lines: Sequence[Line]) -> tuple[Tensor, ...]:
    batch = [s for s in map(prepare, lines) if s]
    return torch.autograd.grad(loss(batch, *network(batch)) / BATCH, [*network.parameters()])


def tune(
    lines: list[Line],
    prepare: Prepare,
    held_out: Sequence[Sample],
    epochs: int,
    state: Path | None,
    random: Random,
) -> None:
    """Each core takes its share of a batch: on matrices this small, that beats sharing each one."""
    network = Network()
    rates = RATES
    if state and state.exists():
        network.load_state_dict(torch.load(state))
        rates = {name: rate * _GOING_ON for name, rate in RATES.items()}
    heads = [
        p for name, p in network.named_parameters() if not name.startswith(("layers", "grams"))
    ]
    groups = [
        {"params": network.layers.parameters(), "lr": rates["layers"]},
        {"params": heads, "lr": rates["heads"]},
    ]
    optimisers = (
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam(network.grams.parameters(), rates["grams"]),
    )
    starts = range(0, len(lines) - BATCH + 1, BATCH)
    schedules = [schedule(optimiser, epochs * len(starts)) for optimiser in optimisers]
    work = partial(_gradients, network, prepare)
    with ThreadPoolExecutor(CORES) as cores, tqdm(total=epochs * len(starts), mininterval=5) as bar:
        for epoch in range(epochs):
            random.shuffle(lines)
            for at in starts:
                found = cores.map(work, _shares(lines[at : at + BATCH]))
                for parameter, first, *others in zip(network.parameters(), *found, strict=True):
                    parameter.grad = sum(others, first)
                torch.nn.utils.clip_grad_norm_([*network.layers.parameters(), *heads], 2)
                for stepper in (*optimisers, *schedules):
                    stepper.step()
                bar.update()
            bar.write(f"{len(lines)} lines, epoch {epoch + 1}: {score(network, held_out)}")
            if state:
                torch.save(network.state_dict(), state)
    network.export()


def _shares(lines: Sequence[Line]) -> list[list[Line]]:
    """Of about the same length in all, so that no core waits."""
    shares: list[list[Line]] = [[] for _ in range(CORES)]
    lengths = [0] * CORES
    for length, at in sorted(((len(one.text), at) for at, one in enumerate(lines)), reverse=True):
        least = lengths.index(min(lengths))
        shares[least].append(lines[at])
        lengths[least] += length
    return shares
