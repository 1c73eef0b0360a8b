"""Trains the reader on the corpus, and writes its weights into the package: `make reader`."""

import argparse
import gzip
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import orjson
import torch
from tqdm import tqdm

from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding import yes_words
from bot.dialogue.understanding.labels import ACTS
from bot.dialogue.understanding.vocabulary import COUNTS, Vocabulary, count_words
from training import base, corpus
from training.network import Network, loss
from training.samples import Sample, sample
from training.vary import Variations

BATCH = 32
RATES = {"layers": 3e-4, "heads": 1e-3, "grams": 3e-2}
WARM_UP = 0.04
RESPELT = 0.8  # The rest is read as typed, since respelling is often wrong on new words.


def vocabularies(lines: Sequence[corpus.Line]) -> dict[str, Vocabulary]:
    codes = sorted({line.language for line in lines})
    counts = {c: count_words(line.text for line in lines if line.language == c) for c in codes}
    COUNTS.write_bytes(gzip.compress(orjson.dumps(counts), mtime=0))
    yes_words.FILE.write_bytes(orjson.dumps(corpus.words_of_yeses(lines)))
    files = {code: read_language_data(LANGUAGES / code / "reader.yaml") for code in codes}
    return {code: Vocabulary(counts[code], files[code].get("latin", {})) for code in codes}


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


def batches(
    lines: Sequence[corpus.Line], prepared: Callable[[corpus.Line], Sample | None]
) -> Iterator[list[Sample]]:
    """Each is prepared on another core while the one before is learnt."""

    def batch(at: int) -> list[Sample]:
        return [s for s in map(prepared, lines[at : at + BATCH]) if s]

    with ThreadPoolExecutor(1) as other:
        coming = other.submit(batch, 0)
        for at in range(0, len(lines), BATCH):
            ready, coming = coming.result(), other.submit(batch, at + BATCH)
            yield ready


def train(options: argparse.Namespace) -> None:
    random, every = Random(options.seed), corpus.read()
    torch.manual_seed(options.seed)
    lines = [line for line in every if not line.held_out and random.random() < options.share]
    known, vary, network = vocabularies(lines), Variations(lines, random), Network()
    tests = [line for line in every if line.held_out and not line.intent]
    held_out = [s for line in tests if (s := sample(line, known[line.language]))]
    if options.state and options.state.exists():
        network.load_state_dict(torch.load(options.state), strict=False)
    heads = [
        p for name, p in network.named_parameters() if not name.startswith(("layers", "grams"))
    ]
    groups = [
        {"params": network.layers.parameters(), "lr": RATES["layers"]},
        {"params": heads, "lr": RATES["heads"]},
    ]
    optimisers = (
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam(network.grams.parameters(), RATES["grams"]),
    )
    steps = options.epochs * -(-len(lines) // BATCH)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
        )
        for optimiser in optimisers
    ]

    def prepared(line: corpus.Line) -> Sample | None:
        return sample(vary(line), known[line.language] if random.random() < RESPELT else None)

    with tqdm(total=steps, mininterval=5) as bar:
        for epoch in range(options.epochs):
            random.shuffle(lines)
            for batch in batches(lines, prepared):
                with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
                    scores = network(batch)
                loss(batch, *scores).backward()
                torch.nn.utils.clip_grad_norm_([*network.layers.parameters(), *heads], 2)
                for optimiser, schedule in zip(optimisers, schedules, strict=True):
                    optimiser.step()
                    optimiser.zero_grad()
                    schedule.step()
                bar.update()
            bar.write(f"{len(lines)} lines, epoch {epoch + 1}: {score(network, held_out)}")
            network.export()
            if options.state:
                torch.save(network.state_dict(), options.state)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--share", type=float, default=1, help="of the corpus, for a learning curve"
    )
    parser.add_argument(
        "--state", type=Path, help="a file to go on from, and to save each epoch in"
    )
    parser.add_argument("--bfloat16", action="store_true", help="quicker where the CPU has it")
    parser.add_argument("--base", action="store_true", help="prune the published encoder again")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    if arguments.base:
        base.build()
    train(arguments)
