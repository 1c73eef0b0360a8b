"""Trains the reader on the corpus, and writes its weights into the package: `make reader`."""

import argparse
import gzip
from collections.abc import Sequence
from pathlib import Path
from random import Random

import orjson
import torch

from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.features import Features
from bot.dialogue.understanding.vocabulary import COUNTS, Vocabulary, count_words
from training import base, corpus, distil, second_opinion
from training.samples import Sample, sample, tokens_and_features
from training.tune import tune
from training.vary import Variations

RESPELT = 0.8  # The rest is read as typed, since respelling is often wrong on new words.


def vocabularies(lines: Sequence[corpus.Line]) -> dict[str, Vocabulary]:
    codes = sorted({line.language for line in lines})
    counts = {c: count_words(line.text for line in lines if line.language == c) for c in codes}
    COUNTS.write_bytes(gzip.compress(orjson.dumps(counts), mtime=0))
    files = {code: read_language_data(LANGUAGES / code / "reader.yaml") for code in codes}
    return {code: Vocabulary(counts[code], files[code].get("latin", {})) for code in codes}


def train(options: argparse.Namespace) -> None:
    random, every = Random(options.seed), corpus.read()
    torch.manual_seed(options.seed)
    lines = [line for line in every if not line.held_out and random.random() < options.share]
    known, vary = vocabularies(lines), Variations(lines, random)
    tests = [line for line in every if line.held_out and not line.intent]
    held_out = [s for line in tests if (s := sample(line, known[line.language]))]

    def labelled(line: corpus.Line) -> Sample | None:
        return sample(vary(line), known[line.language] if random.random() < RESPELT else None)

    def unlabelled(line: corpus.Line) -> tuple[Features, str]:
        line = vary(line)
        return tokens_and_features(line.text, known[line.language])[1], line.context

    if options.epochs:
        tune(lines, labelled, held_out, options.epochs, options.state, random)
    second_opinion.fit(lines, known, vary, random)
    distil.distil(distil.lessons(lines, unlabelled, random), random)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--epochs", type=int, default=6, help="0 keeps the full network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--share", type=float, default=1, help="of the corpus, for a learning curve"
    )
    parser.add_argument(
        "--state", type=Path, help="a file to go on from, and to save each epoch in"
    )
    parser.add_argument("--base", action="store_true", help="prune the published encoder again")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    if arguments.base:
        base.build()
    train(arguments)
