"""What came of each row of a campaign."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import orjson

from bot.adapters.sheets.faults import Fault
from bot.adapters.sheets.writer import BOM, csv_lines
from bot.core.domain import Json
from bot.core.flows.template import as_text
from bot.core.wording import FALLBACK, Wording
from bot.features.outreach import links
from bot.features.outreach.campaigns import MARKS, Campaign, Campaigns, variables_of
from bot.storage.db import Db

_OWN = ("row", "phone", "patient_name", "outcome", "reason", "link", "thread_id", "answers")
_LATER = ("cancelled", "moved", "opted_out")  # After one of these, a yes no longer holds.


class Outcome(NamedTuple):
    row: int
    outcome: str  # A mark, `waiting`, or `not_sent` in a cancelled campaign.
    fault: Fault | None
    link: str
    thread_id: str
    answers: Json
    variables: dict[str, str]


async def outcomes(
    db: Db, campaign: Campaign, limit: int | None = None
) -> AsyncIterator[list[Outcome]]:
    """In the file's order, a part at a time."""
    record, campaigns, address = campaign.record, Campaigns(db), await links.address(db)
    unsent = "not_sent" if campaign.state == "cancelled" else "waiting"
    async for contacts in campaigns.contacts(record, limit):
        rows = [contact.row for contact in contacts]
        marks = dict.fromkeys(rows, unsent)
        for mark in (mark for mark in MARKS if campaign.counts[mark]):
            has = await db.redis.smismember(campaigns.key(record.id, mark), rows)
            marks |= {row: mark for row, yes in zip(rows, has, strict=True) if yes}
        threads = await db.redis.hmget(campaigns.key(record.id, "threads"), rows)
        answers = await db.redis.hmget(campaigns.key(record.id, "answers"), rows)
        reasons = await db.redis.hmget(campaigns.key(record.id, "reasons"), rows)
        part = []
        for contact, thread_id, answered, why in zip(
            contacts, threads, answers, reasons, strict=True
        ):
            why = why or ("nothing_to_say" if marks[contact.row] == "skipped" else None)
            mark, fault = marks[contact.row], contact.fault and Fault(*contact.fault)
            part.append(
                Outcome(
                    contact.row,
                    mark,
                    fault or (Fault(why) if why else None),
                    address + contact.token if address and contact.token else "",
                    thread_id or "",
                    orjson.loads(answered or "{}"),
                    variables_of(record.columns, contact.cells),
                )
            )
        yield part


async def report_csv(
    db: Db, campaign: Campaign, fmt: Wording | None = None
) -> AsyncIterator[bytes]:
    """The outcome of each row, followed by the file's other columns.

    In English its headings and outcomes are the codes that programs read. Other desks get words.
    """
    fmt = fmt if fmt and fmt.language != FALLBACK else None
    language = fmt.language if fmt else FALLBACK
    others = [name for name in campaign.record.columns if name not in ("phone", "patient_name")]
    header = [*_OWN, *(f"file_{name}" if name in _OWN else name for name in others)]
    if fmt:
        header = [fmt.t(f"campaigns.headings.{name}", default=name) for name in header]
    yield (BOM + csv_lines([header])).encode()
    async for part in outcomes(db, campaign):
        yield csv_lines(
            (
                one.row,
                one.variables.get("phone"),
                one.variables.get("patient_name"),
                fmt.t(f"campaigns.marks.{one.outcome}") if fmt else one.outcome,
                one.fault and one.fault.text(language),
                one.link,
                one.thread_id,
                answers_text(one, fmt),
                *map(one.variables.get, others),
            )
            for one in part
        ).encode()


def answers_text(row: Outcome, fmt: Wording | None) -> str:
    answers = row.answers
    if not fmt:
        return ", ".join(f"{name}: {as_text(value)}" for name, value in answers.items())

    def worded(name: str, value: object) -> str:
        text = ("yes" if value else "no") if isinstance(value, bool) else as_text(value)
        shown = fmt.t(f"common.{text}") if isinstance(value, bool) else text
        return fmt.t(f"campaigns.answers.{name}.{text}", default=f"{name}: {shown}")

    text = ", ".join(worded(name, value) for name, value in answers.items())
    overtaken = row.outcome in _LATER and any(value is True for value in answers.values())
    return fmt.t("campaigns.earlier_answer", answers=text) if overtaken else text
