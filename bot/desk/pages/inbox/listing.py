"""The list on the left: the queue through one of its filters, the latest chats, or a search."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from fastapi import Query

from bot.adapters.crm.protocol import CrmDownError
from bot.core.messages import channel_of
from bot.desk.pages.inbox.conversation import parse_thread
from bot.desk.pages.inbox.panels import CRM_PATIENCE_SECONDS
from bot.desk.request import Desk
from bot.dialogue.engine.state import Request
from bot.features.calls import live
from bot.features.handoffs.actions import step_of
from bot.features.handoffs.queue import has_visit_today, read_queue, staff_of
from bot.features.patients import index as people
from bot.features.patients import visits
from bot.runtime.app import App
from bot.storage.threads import Line

View = Literal["open", "mine", "nurse", "all"]
ROWS_AT_ONCE, ROWS_AT_MOST = 40, 1000


class Row(NamedTuple):
    thread_id: str
    channel: str
    name: str
    staff: str
    waits: bool
    request: Request | None
    visit_today: bool
    last: Line | None
    unanswered: bool  # A person is expected, and the patient spoke last.
    on_the_phone: bool = False  # It is a call in progress, and not in the queue.


@dataclass(frozen=True)
class Listing:
    view: View
    query: str
    limit: int
    rows: list[Row]
    counts: dict[str, int]
    next_limit: int | None
    in_diary: visits.Matches | None

    @property
    def place(self) -> dict[str, object]:
        """The parameters that keep this list beside whichever conversation is opened."""
        return {
            "view": None if self.view == "open" else self.view,
            "q": self.query,
            "rows": None if self.limit == ROWS_AT_ONCE else self.limit,
        }


async def read_listing(
    desk: Desk,
    view: View = "open",
    q: Annotated[str, Query(max_length=200)] = "",
    rows: Annotated[int, Query(ge=1, le=ROWS_AT_MOST)] = ROWS_AT_ONCE,
) -> Listing:
    db, query = desk.app.db, q.strip()
    queue = sorted(await read_queue(db, desk.now), key=lambda item: not item.waits)
    views = {
        "open": queue,
        "mine": [item for item in queue if item.staff == desk.user.name],
        "nurse": [item for item in queue if item.request and item.request.for_nurse],
    }
    await desk.audit("inbox.search" if query else "inbox.list")
    if query:
        threads = await people.search(db, query, rows + 1) or await _by_booking(desk.app, query)
    elif view == "all":
        threads = await people.recent(db, rows + 1)
    else:
        threads = [item.thread_id for item in views[view]]
    calls = [] if query or view != "open" else await live.threads(db)
    calls = [thread for thread in calls if thread not in threads]
    threads += calls
    waiting = {item.thread_id for item in queue if item.waits}
    glances = await desk.app.threads.glance(threads[:rows], 6)
    found = [_row(desk, stored[0] in waiting, *stored) for stored in glances]
    found = [row._replace(on_the_phone=row.thread_id in calls) for row in found]
    counts = {name: len(items) for name, items in views.items()}
    more = len(threads) > rows and rows < ROWS_AT_MOST
    next_limit = min(rows * 2, ROWS_AT_MOST) if more else None
    return Listing(view, query, rows, found, counts, next_limit, await _in_the_diary(desk, query))


async def _in_the_diary(desk: Desk, query: str) -> visits.Matches | None:
    """None for a refresh in the background, which leaves that part of the page as it is."""
    if desk.request.headers.get("x-desk") == "live":
        return None
    return await visits.search(desk.app, query, desk.now, CRM_PATIENCE_SECONDS)


async def _by_booking(app: App, query: str) -> list[str]:
    if " " not in query and any(sign.isdigit() for sign in query):
        with suppress(CrmDownError, TimeoutError):
            async with asyncio.timeout(CRM_PATIENCE_SECONDS):
                booking = await app.diary.get(query) or await app.diary.get(query.upper())
            if booking and booking.thread_id and await app.threads.get(booking.thread_id):
                return [booking.thread_id]
    return []


def _row(
    desk: Desk, waits: bool, thread_id: str, state: str, owner: str, asked: str, tail: list[str]
) -> Row:
    request = Request.model_validate_json(asked) if asked else None
    lines = [line for line in map(Line.model_validate_json, tail) if not step_of(line)]
    if request or owner:  # What the patient said tells more than the bot's "I have passed it on".
        lines = [line for line in lines if line.role != "bot"] or lines
    spoken = [line for line in lines if line.role != "note"]
    return Row(
        thread_id,
        channel_of(thread_id),
        people.title_of(parse_thread(desk.app, thread_id, state)),
        staff_of(owner),
        waits,
        request,
        bool(request and has_visit_today(request, desk.now)),
        lines[-1] if lines else None,
        bool((request or owner) and spoken and spoken[-1].role == "patient"),
    )
