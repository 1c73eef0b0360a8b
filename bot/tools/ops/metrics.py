"""`/metrics`, for Prometheus, behind a bearer token. No label names a patient or a thread."""

import hmac
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

import prometheus_client as prometheus
from fastapi import APIRouter, Header, HTTPException, Response
from prometheus_client.core import GaugeMetricFamily, Metric
from redis.exceptions import RedisError

from bot.dialogue.engine.turn import Turn
from bot.runtime.app import App
from bot.storage.db import Batch
from bot.tools.ops.status import Status, read_status

_SECONDS = (0.005, 0.02, 0.1, 0.5, 1, 2, 5, 10, 30)
_ALWAYS_SHOWN = ("crm", "model")


class Counters:
    """This daemon's own work. A turn that loses its commit and runs again counts twice."""

    def __init__(self) -> None:
        self.registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)

        def counter(name: str, text: str, *labels: str) -> prometheus.Counter:
            return prometheus.Counter(f"clinicbot_{name}", text, labels, registry=registry)

        self._turns = prometheus.Histogram(
            "clinicbot_turn_seconds", "Turns, by time taken.", buckets=_SECONDS, registry=registry
        )
        self._facts = counter("facts", "Bookings, cancellations, handoffs and the like.", "fact")
        self._calls = counter("model_calls", "Requests to the model.")
        self._tokens = counter("model_tokens", "Tokens that the model took and gave.", "way")

    def observe(self, turn: Turn, _: Batch) -> None:
        trace = turn.trace
        self._turns.observe(trace.ms / 1000)
        for fact in turn.facts:
            self._facts.labels(fact.name).inc()
        if trace.model_calls and not turn.thread.pending:  # A write's two commits share a trace.
            self._calls.inc(trace.model_calls)
            self._tokens.labels("in").inc(trace.tokens_in)
            self._tokens.labels("out").inc(trace.tokens_out)


@dataclass
class _Gauges:
    app: App
    status: Status | None  # None while Redis is away.

    def collect(self) -> Iterator[Metric]:
        app, status = self.app, self.status
        parts = sorted({*_ALWAYS_SHOWN, *app.channels, *app.failing})
        failing = [(part, part in app.failing) for part in parts]
        yield _by("failing", "1 while this daemon finds the part failing.", "part", failing)
        yield _one("redis_up", "1 if Redis answers.", status is not None)
        if status is None:
            return
        outbox = [(channel, queue.threads) for channel, queue in status.outbox.items()]
        oldest = status.oldest_waiting.seconds if status.oldest_waiting else 0
        yield _one("daemons", "Daemons that serve the clinic.", len(status.daemons))
        yield _one("inbox_threads", "Threads that wait for a turn.", status.inbox.threads)
        yield _one("oldest_waiting_seconds", "The age of the oldest unanswered event.", oldest)
        yield _by("outbox_threads", "Threads with a message to send.", "channel", outbox)
        yield _one("timers", "Reminders and other timers that are set.", status.timers)
        yield _one("timers_due", "Timers whose time has come.", status.timers_due)
        yield _one("requests", "Open requests to staff.", status.requests)
        yield _one("set_aside", "Turns set aside after three tries.", status.set_aside)
        if status.last_backup:
            at = status.last_backup.timestamp()
            yield _one("last_backup_timestamp_seconds", "When the last backup was made.", at)


def _one(name: str, text: str, value: float) -> Metric:
    return GaugeMetricFamily(f"clinicbot_{name}", text, value)


def _by(name: str, text: str, label: str, values: Iterable[tuple[str, float]]) -> Metric:
    family = GaugeMetricFamily(f"clinicbot_{name}", text, labels=[label])
    for key, value in values:
        family.add_metric([key], value)
    return family


def install(app: App, tokens: list[str]) -> None:
    counters, router = Counters(), APIRouter(include_in_schema=False)
    app.observers.append(counters.observe)
    app.routers.append(router)

    @router.get("/metrics")
    async def metrics(authorization: Annotated[str, Header()] = "") -> Response:
        scheme, _, given = authorization.partition(" ")
        known = any(hmac.compare_digest(given.encode(), token.encode()) for token in tokens)
        if scheme.lower() != "bearer" or not known:
            remedy = "Send CLINICBOT_METRICS_TOKEN as a bearer token."
            raise HTTPException(401, remedy, {"WWW-Authenticate": "Bearer"})
        try:
            status = await read_status(app.db, list(app.channels), app.clock())
        except RedisError:
            status = None
        text = prometheus.generate_latest(counters.registry)
        text += prometheus.generate_latest(_Gauges(app, status))
        return Response(text, media_type="text/plain; version=0.0.4; charset=utf-8")
