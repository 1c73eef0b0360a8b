"""Plays the clinic's datasets on the live flows and on a draft, and keeps what differs.

A trial is stored under a digest of the draft and of all that it was played against, so any daemon
can show it, and none can take it for another draft's.
"""

import asyncio
import hashlib
import re
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import timedelta
from itertools import zip_longest
from typing import Literal

import structlog
from pydantic import BaseModel, Field

from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.flows.schema import Flow
from bot.features.flows import published
from bot.features.flows.drafts import Draft
from bot.features.manage import edits
from bot.logs import describe
from bot.runtime.app import App
from bot.storage import changes
from bot.storage.db import Db
from bot.storage.server import scratch_redis
from bot.tools.canvas.review import with_flow
from bot.tools.evals.comparison import compare
from bot.tools.evals.dataset_files import Shelf
from bot.tools.evals.results import CaseResult, Run
from bot.tools.evals.runner import Bench, cases_of, run_dataset

TOPIC = "trials"
KEPT = timedelta(hours=1)
_WHILE_RUNNING = timedelta(minutes=1)  # So the trial of a daemon that died can be begun again.
_TELL_EVERY = 1.0  # Seconds.

log = structlog.get_logger()


class Difference(BaseModel):
    kind: Literal["worse", "better", "other"]
    dataset: str
    case: str
    reason: str = ""
    said: str = ""  # The first message that the two answer differently, and their answers.
    live: str = ""
    draft: str = ""


class Trial(BaseModel):
    v: Literal[1] = 1
    cases: int = 0
    played: int = 0  # Each case is played twice.
    passed_live: int = 0
    passed_draft: int = 0
    entered: int = 0  # The cases that reach the draft's flow.
    differences: list[Difference] = Field(default_factory=list)
    finished: bool = False
    failure: str = ""

    @property
    def worse(self) -> bool:
        return any(difference.kind == "worse" for difference in self.differences)


async def digest_of(app: App, draft: Draft) -> str:
    stored = [await published.latest_change(app.db), await edits.version(app.db)]
    parts = [draft.flow, draft.base, draft.text, *stored, await asyncio.to_thread(_stamps, app)]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def _stamps(app: App) -> str:
    datasets = Shelf(app.setup, app.settings.clinicbot_data).files().values()
    paths = [app.setup.path, *(path for path, _ in app.setup.flow_files.values()), *datasets]
    return " ".join(hashlib.sha256(p.read_bytes()).hexdigest() for p in paths if p.is_file())


async def find(db: Db, digest: str) -> Trial | None:
    stored = await db.redis.get(db.key("flows:trial", digest))
    return Trial.model_validate_json(stored) if stored else None


class Trials:
    """One at a time, since a trial shares its processor with the patients."""

    def __init__(self, app: App) -> None:
        self._app, self._turn = app, asyncio.Lock()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        app.closing.push_async_callback(self._stop, None)

    async def start(self, draft: Draft, flow: Flow) -> None:
        """It ends the trial of the author's draft before."""
        digest = await digest_of(self._app, draft)
        if (known := await find(self._app.db, digest)) and not known.failure:
            return
        await self._stop(draft.author)
        await self._keep(digest, trial := Trial())
        self._tasks[draft.author] = asyncio.create_task(self._work(digest, trial, flow))

    async def _stop(self, author: str | None) -> None:
        for name in [name for name in self._tasks if author in (None, name)]:
            if task := self._tasks.pop(name, None):
                task.cancel()
                await asyncio.wait([task])

    async def _work(self, digest: str, trial: Trial, flow: Flow) -> None:
        running = asyncio.create_task(self._play(trial, flow))
        try:
            while not (await asyncio.wait([running], timeout=_TELL_EVERY))[0]:
                await self._keep(digest, trial)
            running.result()
            trial.finished = True
        except Exception as error:  # Nobody awaits this task, so the page must tell.
            log.error("trial_failed", error=error)
            trial.failure = str(error) if isinstance(error, UserError) else describe(error)
        finally:
            running.cancel()
            await asyncio.wait([running])
        await self._keep(digest, trial)

    async def _keep(self, digest: str, trial: Trial) -> None:
        db, lasts = self._app.db, KEPT if trial.finished or trial.failure else _WHILE_RUNNING
        await db.redis.set(db.key("flows:trial", digest), trial.model_dump_json(), ex=lasts)
        await changes.notify(db, TOPIC)

    async def _play(self, trial: Trial, flow: Flow) -> None:
        def count(_: CaseResult) -> None:
            trial.played += 1

        app, live = self._app, self._app.setup
        shelf = Shelf(live, app.settings.clinicbot_data)
        datasets = await asyncio.to_thread(lambda: {n: shelf.open(n)[0] for n in shelf.files()})
        trial.cases = sum(len(cases_of(dataset)) for dataset in datasets.values())
        if not trial.cases:
            return
        async with self._turn:
            setups = (live, await asyncio.to_thread(with_flow, live, flow))
            with ExitStack() as server:
                start = asyncio.create_task(
                    asyncio.to_thread(server.enter_context, scratch_redis())
                )
                try:
                    url = await asyncio.shield(start)
                finally:
                    await asyncio.wait([start])  # Or a trial ended just now leaves its server up.
                benches = [Bench(setup, app.settings, url, app.wiki) for setup in setups]
                for name, dataset in datasets.items():
                    old, new = [await run_dataset(dataset, b, on_case=count) for b in benches]
                    trial.passed_live += old.counts["passed"]
                    trial.passed_draft += new.counts["passed"]
                    trial.entered += sum(_enters(case, flow.name) for case in new.cases)
                    trial.differences += _differences(name, old, new)


def _enters(case: CaseResult, flow: str) -> bool:
    return any(turn.get("flow") == flow for turn in case.turns)


def _differences(dataset: str, live: Run, draft: Run) -> Iterator[Difference]:
    found = compare(live, draft)
    worse = {change.number: change.reason for change in found.regressions}
    better = {change.number for change in found.improvements}
    for number, (old, new) in enumerate(zip(live.cases, draft.cases, strict=True), 1):
        turns = zip_longest(old.turns, new.turns, fillvalue=Json())
        parted = next(((a, b) for a, b in turns if _gist(a) != _gist(b)), None)
        if parted or number in worse or number in better:
            before, after = parted or ({}, {})
            yield Difference(
                kind="worse" if number in worse else "better" if number in better else "other",
                dataset=dataset,
                case=new.name,
                reason=worse.get(number, ""),
                said=str(after.get("said") or before.get("said") or ""),
                live=before.get("reply") or "",
                draft=after.get("reply") or "",
            )


def _gist(turn: Json) -> tuple[object, ...]:
    """A flow's own text has no key. Digits are left out, as a booking's number is random."""
    own = "text" in (keys := turn.get("replies") or [])
    return keys, turn.get("handoff"), re.sub(r"\S*\d\S*", "", turn.get("reply") or "") * own
