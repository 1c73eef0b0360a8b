"""The routes that read threads, write into them and start flows in them."""

from typing import Annotated

from fastapi import HTTPException, Path, Query, Response

from bot.adapters.channels.kinds import abilities_of
from bot.adapters.sheets.faults import Fault
from bot.adapters.sheets.phones import read_phone
from bot.api import channel, shapes
from bot.api.guard import Bot
from bot.api.idempotency import Operation
from bot.core.errors import suggest
from bot.core.messages import Event, channel_of
from bot.dialogue.engine.state import BOT, QUEUE, Thread
from bot.features.outreach import single_start
from bot.features.outreach.reach import Reach, open_channels, reach
from bot.features.patients.index import active_before
from bot.runtime.app import App
from bot.storage.threads import LINES_KEPT

PAGE = 100

ThreadPath = Annotated[str, Path(pattern=shapes.THREAD_ID, examples=["api:order-17"])]


async def list_threads(
    app: Bot,
    cursor: Annotated[str, Query(pattern=r"^([0-9]{1,12}(\.[0-9]{1,9})?_[0-9]{1,9})?$")] = "",
) -> shapes.Threads:
    """The latest first, 100 to a page."""
    # The cursor is the last one's time, and how many with that time have been given.
    before, _, given = (cursor or "inf_0").partition("_")
    skip = int(given)
    found = await active_before(app.db, before, skip, PAGE + 1)
    page, following = found[:PAGE], None
    if len(found) > PAGE:
        last = page[-1][1]
        following = f"{last}_{sum(at == last for _, at in page) + skip * (last == float(before))}"
    threads = [thread for thread_id, _ in page if (thread := await app.threads.get(thread_id))]
    return shapes.Threads(items=[await _summary(app, t) for t in threads], next=following)


async def read_thread(
    app: Bot,
    thread_id: ThreadPath,
    last: Annotated[int, Query(ge=1, le=LINES_KEPT, description="How many messages.")] = PAGE,
) -> shapes.Conversation:
    """Its state and its latest messages."""
    if not (thread := await app.threads.get(full_id(thread_id))):
        raise HTTPException(404, "There is no such thread. List them with GET /threads.")
    messages = [
        shapes.Line(id=one.id, at=one.at, role=one.role, text=one.text, buttons=list(one.buttons))
        for one in await app.threads.transcript(thread.thread_id, last)
        if one.role != "note"
    ]
    summary = dict(await _summary(app, thread))
    return shapes.Conversation(
        **summary, slots=thread.slots, variables=thread.variables, messages=messages
    )


async def send_message(
    app: Bot, thread_id: ThreadPath, body: shapes.Incoming, operation: Operation, answer: Response
) -> shapes.Reply:
    """Passes on what a patient said in your program, and waits for the bot's reply.

    You choose the thread's id, and its first message makes it; `api:` is put before a bare name.
    Ids are logged, so keep names and phones out of them. If the reply is slow, the status is 202.
    """
    if not abilities_of(thread_id := full_id(thread_id)).named_by_caller:
        detail = "Only the patient can speak in a messenger's thread. Use an `api:` thread."
        raise HTTPException(409, detail)
    event = Event(
        id=operation,
        thread_id=thread_id,
        at=app.clock(),
        kind="tap" if body.tap else "text",
        text=body.tap or body.text or "",
        data={"customData": body.custom_data},
        variables=body.variables,
    )
    reply = await channel.converse(app, event)
    answer.status_code = 202 if reply.pending else 200
    return reply


async def start_flow(
    app: Bot,
    flow: Annotated[str, Path(max_length=200, examples=["yearly_check"])],
    body: shapes.Start,
    operation: Operation,
) -> shapes.Started:
    """Has the bot write first, as one row of a campaign would. It waits out quiet hours.

    A phone is reached in its own chat, or else on WhatsApp, or else by a call if the clinic
    makes them, or else by a link that you pass on.
    """
    if flow not in (flows := app.setup.script.flows):
        raise HTTPException(404, f"There is no such flow. {suggest(flow, flows)}")
    phone, way = await find_way(app, body)
    if not way.possible:
        detail = Fault(way.way, body.thread_id or "").text()
        raise HTTPException(404 if way.way == "unknown_thread" else 409, f"Not started: {detail}.")
    if way.way == "link":
        return await _link(app, flow, phone, body)
    what = (phone, flow, body.variables, operation)
    try:
        if way.way == "call":
            thread_id, starts_at = await single_start.start_by_call(app, *what)
        else:
            thread_id, starts_at = await single_start.start_in_chat(app, way, *what)
    except single_start.WithStaffError:
        raise HTTPException(409, "Not started: the chat is with staff.") from None
    except single_start.OptedOutError:
        raise HTTPException(409, f"Not started: {Fault('opted_out').text()}.") from None
    return shapes.Started(thread_id=thread_id, starts_at=starts_at, link=None, link_expires=None)


async def find_way(app: App, contact: shapes.Contact) -> tuple[str, Reach]:
    """The contact's phone in E.164, and how to write to them."""
    phone = read_phone(contact.phone, app.clinic.country) if contact.phone else ""
    thread_id = full_id(contact.thread_id) if contact.thread_id else ""
    (way,) = await reach(app, [(phone, thread_id)], await open_channels(app))
    if way.way == "unknown_thread" and abilities_of(thread_id).named_by_caller:
        way = Reach("chat", thread_id)
    return phone, way


def full_id(thread_id: str) -> str:
    return thread_id if ":" in thread_id else f"{channel.NAME}:{thread_id}"


async def _link(app: App, flow: str, phone: str, body: shapes.Start) -> shapes.Started:
    if not (made := await single_start.start_by_link(app, phone, flow, body.variables)):
        raise HTTPException(503, "Telegram has not told the bot its name yet. Try again shortly.")
    return shapes.Started(thread_id=None, starts_at=None, link=made[0], link_expires=made[1])


async def _summary(app: App, thread: Thread) -> shapes.Thread:
    thread_id = thread.thread_id
    owner, request = await app.threads.owner(thread_id), await app.threads.request(thread_id)
    return shapes.Thread(
        thread_id=thread_id,
        channel=channel_of(thread_id),
        language=thread.language,
        last_seen=thread.last_seen,
        owner="bot" if owner == BOT else "queue" if owner == QUEUE else "staff",
        handoff=request.reason if request else None,
        flow=thread.flow,
        step=thread.current_step,
        opted_out=thread.opted_out,
        call=thread.call
        and shapes.Call(**thread.call.model_dump(include={*shapes.Call.model_fields})),
    )
