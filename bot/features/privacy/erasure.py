"""Erasure, in every part that keeps something. The engine blanks the thread's own state."""

from typing import Protocol

from bot.adapters.crm.diary import Diary
from bot.core.domain import Booking
from bot.dialogue.engine.state import Thread
from bot.storage.set_aside import SetAside
from bot.storage.stores import Erased, Eraser, Stores


class Needs(Stores, Protocol):
    diary: Diary
    erasers: list[Eraser]
    address_erasers: list[Eraser]


async def made_by_phone(diary: Diary, thread: Thread) -> list[Booking]:
    """The patient's visits that have no chat. Of a call, only those that it made or proved."""
    found = await diary.find(phone=thread.linked_phone) if thread.linked_phone else []
    for code in thread.visits if thread.call else ():
        found += filter(None, [await diary.get(code)])
    return [visit for visit in found if not visit.thread_id]


async def erase_data(app: Needs, thread: Thread) -> None:
    """The diary comes last: it is how a second try, after a failure, finds the same visits."""
    thread_id = thread.thread_id
    for visit in await made_by_phone(app.diary, thread):
        await app.diary.annotate(visit.booking_id, thread_id=thread_id)
    visits = frozenset(visit.booking_id for visit in await app.diary.find(thread_id=thread_id))
    erased = Erased(thread_id, frozenset({thread.linked_phone, thread.sender.phone} - {""}), visits)
    for erase in app.erasers:
        await erase(erased)
    await SetAside(app.db).forget(thread_id)
    await app.diary.forget(thread_id)


async def erase_address(app: Needs, thread_id: str) -> None:
    for erase in app.address_erasers:
        await erase(Erased(thread_id))
