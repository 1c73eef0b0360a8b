"""Erases a patient from every campaign. The row's number stays, so that the counts still add up."""

from bot.core.messages import channel_of
from bot.features.outreach import links
from bot.features.outreach.campaigns import Campaigns, Contact
from bot.features.outreach.reach import phone_key
from bot.storage.db import Batch
from bot.storage.stores import Erased, Stores


async def forget(app: Stores, erased: Erased) -> None:
    db, campaigns, batch = app.db, Campaigns(app.db), Batch()
    thread_id, phones = erased.thread_id, erased.phones
    await links.forget(db, erased)
    for key in (phone_key(db, channel_of(thread_id), phone) for phone in phones):
        if await db.redis.get(key) == thread_id:
            batch.add("DEL", key)
    for record in (campaign.record for campaign in await campaigns.all()):
        threads = db.redis.hscan_iter(campaigns.key(record.id, "threads"), count=1000)
        reached = {row async for row, one in threads if one == thread_id}
        marks = [f'"phone":"{phone}"' for phone in phones] + [f'"thread_id":"{thread_id}"']
        async for row, stored in db.redis.hscan_iter(campaigns.key(record.id, "rows"), count=1000):
            if row not in reached and not any(mark in stored for mark in marks):
                continue
            blank = Contact(row=row, fault=("erased", "", "")).model_dump_json()
            commands = [("HSET", "rows", row, blank), ("HDEL", "threads", row)]
            commands += [("HDEL", "answers", row), ("HDEL", "reasons", row), ("ZREM", "due", row)]
            for command in commands + [("SADD", "skipped", row)] * (row not in reached):
                campaigns.add_in(batch, record.id, record.expires, *command)
            if token := Contact.model_validate_json(stored).token:
                batch.add("DEL", links.key(db, token))
    await db.apply(batch)
