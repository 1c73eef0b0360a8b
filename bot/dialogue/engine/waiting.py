"""The waiting list, as the patient meets it. `bot.waiting` watches for times that come free."""

from datetime import datetime

from bot.core.domain import Json, Opening, pinned
from bot.core.meaning import When
from bot.dialogue.engine import facts, formats, offers, shortlist, walk
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.records import leave_waiting_list
from bot.dialogue.engine.saying import button, say
from bot.dialogue.engine.slots import wish_of
from bot.dialogue.engine.state import BOT, STAFF, Waiting
from bot.dialogue.engine.turn import Turn


def can_join(turn: Turn) -> bool:
    offering = bool(turn.step and turn.step.do in ("offer", "confirm_booking", "confirm_move"))
    known = turn.slots.get("service") in turn.clinic.services
    return turn.clinic.waiting_list.enabled and offering and known and not turn.channel.speaks


def join(turn: Turn) -> Steps[None]:
    thread, wish, now = turn.thread, wish_of(turn), turn.now
    until = now + turn.clinic.waiting_list.expires
    if last := wish.date_to or wish.date:
        until = max(now, datetime.combine(last, datetime.max.time(), now.tzinfo))
    if until == now:
        wish, until = When(), now + turn.clinic.waiting_list.expires
    refused, thread.offers.refused = thread.offers.refused, []
    free = yield from offers.free_times(turn, shortlist.span(wish, now, 0)[0], until)
    kept = ("time_candidates", "time_chosen", "doctor", "branch")
    thread.waiting = Waiting(
        thread_id=thread.thread_id,
        flow=thread.flow or "",
        slots={name: value for name, value in turn.slots.items() if name not in kept},
        service=turn.slots["service"],
        doctors=tuple(offers.doctors(turn)),
        wish=wish,
        since=now,
        until=until,
        known=(*{o.datetime for o in free if wish.admits(o.datetime)}, *refused),
    )
    thread.opted_out = False  # They have just asked to be written to.
    turn.announce(facts.WaitingJoined(thread.waiting))
    say(turn, "waiting_joined", day=formats.day(turn, until))
    turn.more_buttons.append(button(turn, "w:leave", "button_leave_waiting_list"))
    walk.drop(turn)
    yield from walk.advance(turn)


def leave(turn: Turn) -> None:
    leave_waiting_list(turn)
    say(turn, "waiting_left")


def time_freed(turn: Turn, openings: list[Json]) -> Steps[None]:
    """The `time_freed` signal: takes the booking up again, with these times on offer."""
    yield from ()
    entry, thread = turn.thread.waiting, turn.thread
    flow = turn.script.flows.get(entry.flow) if entry else None
    step = flow.step_that("offer") if flow else None
    if not (entry and flow and step) or thread.opted_out or turn.owner.startswith(STAFF):
        return
    if thread.blocked or entry.service not in turn.clinic.services:
        return
    times = [
        Opening(turn.clinic.local(datetime.fromisoformat(o["datetime"])), o["doctor"], o["branch"])
        for o in openings
    ]
    thread.handoff_count = 0
    walk.switch(turn, flow, entry.slots)
    thread.current_step, turn.parts, turn.trace.steps = step, [], [step]
    turn.purpose, turn.expires = "outreach", times[-1].datetime
    offers.show(turn, times, "offer_freed")
    turn.buttons[-1] = button(turn, "w:leave", "button_leave_waiting_list")


def time_gone(turn: Turn, start: str) -> Steps[None]:
    """The `time_gone` signal: somebody else confirmed first."""
    yield from ()
    thread, moment = turn.thread, datetime.fromisoformat(start)
    if not thread.waiting or thread.opted_out or turn.owner != BOT:
        return
    listed = thread.prompt.listed if thread.prompt else ()
    if not any(pinned(opening.datetime) == moment for opening in listed):
        return  # They have moved on, or have been told already.
    turn.purpose = "outreach"
    say(turn, "waiting_time_gone", day=formats.day(turn, moment), time=formats.clock(turn, moment))
    if rest := [opening for opening in listed if pinned(opening.datetime) != moment]:
        offers.show(turn, rest, "offer_again")
    else:
        walk.drop(turn, everything=True)
