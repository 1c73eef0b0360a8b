"""The rows of a preview that name a visit which the diary does not have, for staff to check."""

import asyncio

from bot.adapters.channels.kinds import abilities_of
from bot.adapters.sheets.faults import Fault, Skipped
from bot.dialogue.engine import named_visit
from bot.dialogue.engine.effects import Steps, UnavailableError
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.features.outreach.campaigns import variables_of
from bot.features.outreach.contacts import Entry, Who
from bot.features.outreach.preview import Needs, Preview
from bot.features.outreach.reach import start_event
from bot.runtime.pipeline.effects import drive

ROWS_CHECKED = 100  # Each is a question to the CRM.
_AT_ONCE = 10
_THREAD = "preview:new"


async def misfits(app: Needs, preview: Preview) -> list[Skipped]:
    """Among the first rows. It adds their patients to `preview.who`."""
    flow = app.setup.script.flows[preview.flow]
    if flow.steps[flow.first_step].do != "find_visit":
        return []
    entries = [entry for entry, _ in preview.accepted[:ROWS_CHECKED] if entry.phone]
    found: list[Skipped] = []
    for first in range(0, len(entries), _AT_ONCE):
        part = entries[first : first + _AT_ONCE]
        await asyncio.gather(*(_check(app, preview, entry, found) for entry in part))
        if unchecked := [one for one in found if one.fault.key == "unchecked"]:
            return [*sorted(set(found) - set(unchecked)), min(unchecked)]
    return sorted(found)


async def _check(app: Needs, preview: Preview, entry: Entry, found: list[Skipped]) -> None:
    now, variables = app.clinic.local(app.clock()), variables_of(preview.columns, entry.cells)
    event = start_event(_THREAD, now, preview.flow, variables, entry.phone)
    thread = Thread(thread_id=_THREAD, language=app.clinic.language)
    turn = Turn(app.setup.script, thread, now, event, channel=abilities_of(_THREAD))

    def steps() -> Steps[None]:
        if why := (yield from _why_not(turn)):
            found.append(Skipped(entry.row, Fault(why)))
            preview.who[entry.row] = Who.of(variables)

    await drive(app.handlers, {}, turn, steps())


def _why_not(turn: Turn) -> Steps[str]:
    named = named_visit.named_by_the_start(turn) or named_visit.Named()
    if named.day and named.day < turn.now.date():
        return "visit_past"
    try:
        visits = yield from named_visit.look_up(turn, named, [])
    except UnavailableError:
        return "unchecked"
    unknown = "visit_unknown" if named.day and named.time else "no_visit"
    return "" if visits.standing else visits.why_not or unknown
