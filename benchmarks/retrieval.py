"""How often the wiki search finds the right page, and how often it rightly says nothing.

    python benchmarks/retrieval.py [--embeddings off NAME ...] [--misses] [--no-synonyms] [--fit]

Every question is searched in its clinic's whole wiki. Times are CPU.
"""

import argparse
import asyncio
import logging
import statistics
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ruamel.yaml import YAML

from bot.core.clinic.knowledge import KnowledgeConfig
from bot.dialogue.retrieval.scoring import evidence
from bot.dialogue.retrieval.wiki import Wiki
from bot.logs import configure_logs

ROOT = Path(__file__).parent.parent
MODEL = "shipped"
LANGUAGES = {"demo": "en ru vi", "ent-ru": "ru en vi", "derma-vi": "vi en ru"}
ABSTAIN = 0.93  # Of the tuning set's unanswerable questions, when fitting.

yaml = YAML(typ="safe")


class Case(NamedTuple):
    wiki: Wiki
    question: str
    page: str | None


async def cases(name: str, embeddings: str, languages: Path) -> AsyncIterator[Case]:
    for clinic, pages in yaml.load(ROOT / f"benchmarks/questions/{name}.yaml").items():
        folders = {code: languages / code for code in LANGUAGES[clinic].split()}
        wiki = Wiki(ROOT / "knowledge" / clinic, KnowledgeConfig(), folders, embeddings)
        await wiki.embed()
        for page, questions in pages.items():
            if page != "none" and f"{page}.md" not in wiki.paths():
                raise SystemExit(f"{clinic} has no page {page}.md")
            for question in questions:
                yield Case(wiki, question, None if page == "none" else f"{page}.md")
        if wiki.failure:
            raise SystemExit(wiki.failure)
        await wiki.aclose()


async def measure(name: str, embeddings: str, languages: Path, misses: bool) -> None:
    top3, right, wrong, abstained, times = [], [], [], [], []
    async for wiki, question, page in cases(name, embeddings, languages):
        start = time.process_time()
        found = await wiki.search(question, ["**"])
        times.append(time.process_time() - start)
        answer = found[0].path if found and found[0].answers else None
        if page:
            top3.append(page in [passage.path for passage in found])
            right.append(answer == page)
            wrong.append(answer not in (page, None))
        else:
            abstained.append(answer is None)
        if misses and answer != page:
            print(f"  {question} [{page}] {[(p.heading, p.score) for p in found[:1]]}")
    shares = (f"{sum(x) / len(x):.1%} ({sum(x)}/{len(x)})" for x in (top3, right, wrong, abstained))
    cells = name, Path(embeddings).name, *shares, f"{statistics.median(times) * 1000:.1f} ms"
    print("|", " | ".join(cells), "|")


async def fit(embeddings: str, languages: Path) -> None:
    """A softmax over each question's passages and abstaining, with no weight below zero."""
    rows = []
    async for wiki, question, page in cases("tuning", embeddings, languages):
        found = await wiki.candidates(question, ["**"])
        x = np.array([evidence(c.match, c.closeness) for c in found])
        rows.append((x, np.array([c.chunk.path == page for c in found]), page))
    known = [row for row in rows if len(row[0])]
    weights = np.zeros(known[0][0].shape[1])
    for _ in range(1500):
        slope = np.append(-0.1 * weights[:-1], 0)
        for x, good, _page in known:
            odds = np.exp(x @ weights)
            slope -= odds @ x / (odds.sum() + 1)
            if good.any():
                slope += odds[good] @ x[good] / odds[good].sum()
        weights += 5 * slope / len(known)
        weights[:-1] = weights[:-1].clip(0)
    best = [max(x @ weights) if len(x) else -99 for x, _, page in rows if page is None]
    weights[-1] -= np.quantile(best, ABSTAIN)
    print(Path(embeddings).name, tuple(weights.round(1).tolist()))


def without_synonyms(folder: Path) -> Path:
    """Stands for a wiki on subjects that the shipped lists do not know."""
    for file in ROOT.glob("bot/languages/*/search.yaml"):
        (folder / file.parent.name).mkdir()
        yaml.dump(yaml.load(file) | {"synonyms": {}}, folder / file.parent.name / file.name)
    return folder


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embeddings", nargs="+", default=["off", MODEL])
    parser.add_argument("--sets", nargs="+", default=["tuning", "held-out"])
    for flag in ("--misses", "--no-synonyms", "--fit"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    configure_logs(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        languages = ROOT / "bot/languages"
        if options.no_synonyms:
            languages = without_synonyms(Path(scratch))
        if options.fit:
            for embeddings in options.embeddings:
                await fit(embeddings, languages)
            return
        print("| Set | Embeddings | In top 3 | Answered | Wrong page | Abstained | A search |")
        for name in options.sets:
            for embeddings in options.embeddings:
                await measure(name, embeddings, languages, options.misses)


if __name__ == "__main__":
    asyncio.run(main())
