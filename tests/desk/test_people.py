from datetime import timedelta

import pytest

from bot.core.messages import Sender
from bot.dialogue.engine.state import Member, Thread
from bot.features.patients import index as people
from bot.storage.db import Batch


async def index(db, clock, thread):
    batch = Batch()
    clock.advance(timedelta(minutes=1))
    people.touch_in(batch, db, thread.thread_id, clock())
    people.index_in(batch, db, thread)
    await db.apply(batch)
    return thread


def chat(thread_id, name, phone="", **fields):
    return Thread(
        thread_id=thread_id, language="en", sender=Sender(name=name, phone=phone), **fields
    )


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("nguyen duc", ["vi"]),
        ("ĐỨC", ["vi"]),
        ("семенов петр", ["ru"]),
        ("smi", ["child", "en"]),
        ("anna smith", ["en"]),
        ("tom", ["child"]),
        ("07700 900123", ["en"]),
        ("0123", ["en"]),
        ("8 (912) 345-67-89", ["ru"]),
        ("smith 6789", []),
        ("* [ ( \\255 %", []),
    ],
)
async def test_a_patient_is_found_as_staff_would_type_them(db, clock, query, found):
    await index(db, clock, chat("en", "Anna Smith", "+447700900123"))
    await index(db, clock, chat("ru", "Пётр Семёнов", "+79123456789"))
    await index(db, clock, chat("vi", "Nguyễn Văn Đức"))
    await index(db, clock, chat("child", "Mum", family=[Member(name="Tom Smith", is_child=True)]))

    assert await people.search(db, query, 10) == found


async def test_a_changed_or_removed_name_leaves_nothing_behind(db, clock):
    thread = await index(db, clock, chat("a", "Anna Smith"))
    thread.sender = Sender(name="Anna Jones")
    await index(db, clock, thread)
    assert [await people.search(db, name, 10) for name in ("smith", "jones")] == [[], ["a"]]

    await people.remove(db, "a")
    assert await db.redis.keys() == []
