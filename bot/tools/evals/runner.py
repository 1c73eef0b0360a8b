"""Plays a dataset's cases on scratch bots, several at a time, and scores them."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

import orjson
import structlog
from pydantic import SecretStr

from bot.adapters.model.client import ModelClient, ModelError
from bot.core.clock import system_clock
from bot.core.domain import Json, Passage
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.dialogue.engine.effects import Search
from bot.dialogue.engine.turn import Turn
from bot.dialogue.retrieval.wiki import Wiki
from bot.dialogue.setup import Setup
from bot.logs import describe
from bot.storage.db import Batch
from bot.tools.evals.checks import EXACT, Outcome
from bot.tools.evals.conversation import Exchange, act, turn_report
from bot.tools.evals.dataset import CHECKS, JUDGED, Case, Check, Dataset
from bot.tools.evals.history import write_history
from bot.tools.evals.judge import judge
from bot.tools.evals.patients.goals import draw_crowd
from bot.tools.evals.patients.visit import simulate
from bot.tools.evals.questions import Questions
from bot.tools.evals.results import CaseResult, Run, reliability, tally
from bot.tools.scratch import Scene, Scratch, open_scratch

AT_A_TIME = 8  # Cases wait on Redis, on the embedding model and on any other.
_NO_MODEL = ("model not used", "extracted without the model")  # How such notes begin.

log = structlog.get_logger()


@dataclass(frozen=True)
class Bench:
    """What a dataset is run against."""

    setup: Setup
    settings: Settings
    redis_url: str  # A throwaway server's, from `scratch_redis`.
    wiki: Wiki | None = None  # A daemon's own, which has its embeddings already.


def cases_of(dataset: Dataset) -> list[Case]:
    drawn = (Case(name=name, patient=patient) for name, patient in draw_crowd(dataset.patients))
    return [*dataset.cases, *drawn]


def judge_name(dataset: Dataset, setup: Setup, settings: Settings) -> str:
    own = settings.clinicbot_model or setup.script.clinic.model.name
    return dataset.judge or settings.clinicbot_judge_model or own


async def run_dataset(
    dataset: Dataset,
    bench: Bench,
    *,
    name: str = "",
    parallel: int = 0,
    on_case: Callable[[CaseResult], object] = lambda _: None,
) -> Run:
    began, at, cases = time.perf_counter(), system_clock(), cases_of(dataset)
    results: dict[int, CaseResult] = {}
    waiting = enumerate(zip(cases, case_keys(cases), strict=True))

    async def work(bot: Scratch) -> None:
        player = _Player(bot, runner)
        for number, (case, key) in waiting:
            results[number] = await player.result(case, key)
            on_case(results[number])

    async with AsyncExitStack() as stack:

        async def open_bot(settings: Settings) -> Scratch:
            opening = open_scratch(bench.setup, settings, bench.redis_url)
            return await stack.enter_async_context(opening)

        bots = [await open_bot(bench.settings)]
        model, judged_by = bots[0].app.model.name, judge_name(dataset, bench.setup, bench.settings)
        referee = await open_bot(_for_judge(bench.settings, judged_by)) if judged_by else None
        stack.push_async_callback(bots[0].app.wiki.aclose)
        runner = _Runner(dataset, bench, bench.wiki or bots[0].app.wiki, referee)
        if model:
            await runner.embedded()
        # With no model to wait for, a run inside a daemon would crowd out its patients.
        gently = bench.wiki is not None and not (model or judged_by)
        count = min(parallel or (1 if gently else AT_A_TIME), len(cases))
        bots += [await open_bot(bench.settings) for _ in range(count - 1)]
        async with asyncio.TaskGroup() as group:
            for bot in bots:
                group.create_task(work(bot))
        failure = runner.wiki.failure

    done = [results[number] for number in range(len(cases))]
    tallies: dict[str, Any] = {c: tally(c, done, dataset.thresholds.get(c)) for c in runner.checks}
    return Run(
        dataset=name,
        clinic=bench.setup.script.clinic.id,
        model=model,
        judge=judged_by,
        at=bench.setup.script.clinic.local(at),
        seconds=round(time.perf_counter() - began, 2),
        passed=all(t.met for t in tallies.values()) and not any(case.error for case in done),
        warnings=[*filter(None, (failure, _model_warning(done) if model else None))],
        checks=tallies,
        patients=reliability(done),
        cases=done,
    )


def _model_warning(cases: Sequence[CaseResult]) -> str | None:
    """The bot does without a model that fails, so the scores alone would not show it."""
    notes = ([note for turn in case.turns for note in turn["notes"]] for case in cases)
    firsts = (next((note for note in own if note.startswith(_NO_MODEL)), None) for own in notes)
    if not (found := [note for note in firsts if note]):
        return None
    cause = found[0].partition(": ")[2]
    return f"In {len(found)} of {len(cases)} cases the bot did without its model: {cause}."


def _for_judge(settings: Settings, name: str) -> Settings:
    """A judge on a server of its own is never sent the key of the clinic's model."""
    changes: dict[str, str | SecretStr | None] = {"clinicbot_model": name}
    if url := settings.clinicbot_judge_url:
        changes |= {"openai_base_url": url, "openai_api_key": None}
    if key := settings.clinicbot_judge_key:
        changes["openai_api_key"] = key
    return settings.model_copy(update=changes)


def case_keys(cases: Sequence[Case]) -> Iterator[str]:
    """A case is known by its name, or else by what goes in. Its criteria may change."""
    seen = Counter[str]()
    given = {"question", "history", "custom_data", "thread_state", "patient", *Scene.model_fields}
    for case in cases:
        actions = [(turn.say, turn.tap, turn.start) for turn in case.turns or ()]
        what = case.name or [
            case.model_dump(mode="json", include=given, exclude_unset=True),
            actions,
        ]
        digest = hashlib.sha256(orjson.dumps(what, option=orjson.OPT_SORT_KEYS)).hexdigest()[:12]
        seen[digest] += 1
        yield digest if seen[digest] == 1 else f"{digest}-{seen[digest]}"


class _Runner:
    """What the bots of one run share."""

    def __init__(self, dataset: Dataset, bench: Bench, wiki: Wiki, referee: Scratch | None) -> None:
        self.dataset, self.wiki = dataset, wiki
        self.checks: tuple[Check, ...] = tuple(dict.fromkeys(dataset.checks)) or CHECKS
        self.judge: ModelClient | None = referee.app.model if referee else None
        self.questions = Questions(bench.setup)
        # With neither a mock nor a sample, a Function fails: a run calls no endpoint.
        self.unmocked: Json = {
            name: None
            for flow in bench.setup.script.flows.values()
            for name, function in flow.functions.items()
            if function.sample is None and not function.changes
        }
        self._embedding, self._embedded = asyncio.Lock(), bench.wiki is not None

    async def embedded(self) -> None:
        """The embedding model is large, so a run that never searches never loads it."""
        async with self._embedding:
            if not self._embedded:
                await self.wiki.embed()
                self._embedded = True


class _Player:
    def __init__(self, bot: Scratch, runner: _Runner) -> None:
        self._bot, self._runner = bot, runner
        self._passages: list[Passage] = []
        bot.app.wiki = runner.wiki
        bot.app.observers.append(self._observe)
        search = bot.app.handlers[Search]

        async def search_when_embedded(effect: Search, turn: Turn) -> Any:
            await runner.embedded()
            return await search(effect, turn)

        bot.app.handlers[Search] = search_when_embedded

    def _observe(self, turn: Turn, _: Batch) -> None:
        kept = self._passages if turn.event.kind == "signal" else []
        self._passages = [*kept, *turn.passages]

    async def result(self, case: Case, key: str) -> CaseResult:
        runner, began = self._runner, time.perf_counter()
        result = CaseResult(
            key=key,
            name=case.title,
            scores=dict.fromkeys(runner.checks),
            references=list(case.references),
            history=[line.model_dump() for line in case.history],
        )
        try:
            outcome = await self._play(case)
            result.turns, result.trials = outcome.turns, outcome.trials
            if any(turn["handoff"] == "error" for turn in outcome.turns):
                raise UserError("the turn failed, so the bot handed over. The log has the cause.")
            await self._score(case, outcome, result)
        except (UserError, ModelError) as error:
            result.error = str(error)
        except Exception as error:  # One case's fault must not cost the others their results.
            log.error("case_failed", case=key, error=error)
            result.error = f"the case could not be played: {describe(error)}"
        result.seconds = round(time.perf_counter() - began, 3)
        return result

    async def _play(self, case: Case) -> Outcome:
        bot, runner, dataset = self._bot, self._runner, self._runner.dataset
        scene, script = dataset.scene_of(case), bot.app.setup.script
        scene = scene.model_copy(update={"functions": runner.unmocked | scene.functions})
        data = {"customData": dataset.custom_data | case.custom_data}
        if case.patient:
            repeats = dataset.patients.repeats
            trials, shown = await simulate(bot, case.patient, scene, data, repeats, runner.judge)
            return Outcome(script, shown, trials=trials)
        await bot.reset(scene)
        if case.history or case.thread_state:
            await write_history(bot, runner.questions, case, scene, data)
        if case.turns:
            played = await act(bot, case.turns, data)
            if not played.reports:
                played.reports.append(await turn_report(bot, case.turns[0].thread, ""))
            return Outcome(script, played.reports, self._passages, played.fault)
        played = await act(bot, [Exchange(say=case.question)], data)
        return Outcome(script, played.reports, self._passages)

    async def _score(self, case: Case, outcome: Outcome, result: CaseResult) -> None:
        runner = self._runner
        if runner.judge and "faithfulness" in runner.checks:
            # A model may also have been shown pages that the engine itself did not ask for.
            seen = {page.path for page in outcome.passages}
            if more := [p["path"] for p in outcome.last["retrieved"] if p["path"] not in seen]:
                outcome.passages += await runner.wiki.search(outcome.last["said"], more)
        for check in runner.checks:
            if check in JUDGED:
                verdict = await judge(runner.judge, check, case, outcome, runner.dataset.pass_mark)
            else:
                verdict = EXACT[check](case, outcome)
            if verdict:
                result.verdicts[check], result.scores[check] = verdict, verdict.score
