"""No visit ends doubled, lost, unwanted or untold. See history.py.

`HISTORIES=1000` plays more of them, and `FIRST_HISTORY=17 HISTORIES=1` plays one again.
"""

import os
import time
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime

import pytest
import structlog

from bot.runtime.visits.journal import Journal
from tests.visits.conftest import KINDS
from tests.visits.history import CONFIG, History, Stage

pytestmark = pytest.mark.slow
FIRST, COUNT = int(os.environ.get("FIRST_HISTORY", "0")), int(os.environ.get("HISTORIES", "50"))
EVENING = datetime(2027, 1, 13, 18, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _quiet():
    with structlog.testing.capture_logs():
        yield


async def histories(open_site, kind, seeds):
    """Gives each history, played out, and its faults."""
    site = await open_site(kind, {"replaces": kind == "http"}, api=True, **CONFIG)
    stage, redis = Stage(site), site.app.db.redis
    login = {key: await redis.dump(key) for key in await redis.keys()}
    store = {"http": "bookings", "fhir": "resources"}.get(kind)
    empty = store and getattr(site.fake, store)
    for seed in seeds:
        await redis.flushall()
        for key, value in login.items():
            await redis.restore(key, 3_600_000, value)
        if store:
            setattr(site.fake, store, deepcopy(empty))
        site.clock.now = EVENING
        history = History(stage, seed)
        await history.play()
        yield seed, history, await history.faults()


@pytest.mark.timeout(60 + 3 * COUNT)
@pytest.mark.parametrize("kind", KINDS)
async def test_every_history_ends_well(open_site, kind):
    counts, marks, failed = Counter(), [], []
    async for seed, history, faults in histories(open_site, kind, range(FIRST, FIRST + COUNT)):
        if faults:
            failed.append(seed)
            print(f"History {seed} on {kind}", *faults, *history.log, sep="\n  ", flush=True)
        counts += history.counts
        marks.append(time.process_time())

    each = (marks[-1] - marks[0]) / max(1, COUNT - 1)
    print(f"{kind}: {COUNT} histories, {each:.2f} s of CPU each, {dict(counts)}")
    assert not failed
    happens = ["kills", "refusals", "moved", "gone", "approvals"]
    happens += ["outages", "recalls", "in_crm"] if kind != "mock" else []
    assert COUNT < 50 or all(counts[what] >= COUNT / 10 for what in happens), counts


async def test_without_the_claim_a_visit_is_doubled(open_site, monkeypatch):
    begin = Journal.begin

    async def unclaimed(journal, change):
        entry = await begin(journal, change)
        await journal._db.redis.delete(journal._db.key("visits:claims"))
        return await unclaimed(journal, change) if hasattr(entry, "key") else entry

    monkeypatch.setattr(Journal, "begin", unclaimed)
    found = histories(open_site, "mock", range(50))
    async for _, _, faults in found:
        if any(fault.startswith("doubled") for fault in faults):
            return await found.aclose()
    pytest.fail("the histories cannot tell")
