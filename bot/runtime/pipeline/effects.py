"""Carries out the engine's effects, and feeds their results back."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.domain import Booking
from bot.dialogue.engine import absence, effects
from bot.dialogue.engine.effects import Effect, Steps, UnavailableError
from bot.dialogue.engine.turn import Turn
from bot.runtime.app import App, Handler
from bot.runtime.pipeline.calendar import calendar_file

_FROM_THE_CRM = effects.FindOpenings | effects.ChangeVisit | effects.FindBookings
# These leave nothing behind but a hold, which lapses. Any other is taken to change something.
_HARMLESS = (
    effects.FindOpenings, effects.FindBookings, effects.GetBooking, effects.Hold, effects.Search,
    effects.Reread, effects.MakeCalendar, effects.Extract, effects.RunCode, effects.MakeJson,
    effects.Judge, effects.ChooseGoal,
)  # fmt: skip


def _changes_something(effect: Effect) -> bool:
    if isinstance(effect, effects.CallFunction):
        return bool(effect.function.changes)
    return not isinstance(effect, _HARMLESS)


async def drive(
    handlers: Mapping[type[Effect], Handler],
    failing: dict[str, str],
    turn: Turn,
    steps: Steps[None],
    before_a_change: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """`before_a_change` may raise, and the effect that would change something is then not run."""
    try:
        effect = next(steps)
        while True:
            if before_a_change and _changes_something(effect):
                await before_a_change()
            try:
                result = await handlers[type(effect)](effect, turn)
            except (CrmDownError, OutcomeUnknownError):
                failing["crm"] = "it is not answering"
                effect = steps.throw(UnavailableError())
            else:
                if isinstance(effect, _FROM_THE_CRM):
                    failing.pop("crm", None)
                effect = steps.send(result)
    except StopIteration:
        return


def standard_handlers(app: App) -> dict[type[Effect], Handler]:
    async def find_openings(e: effects.FindOpenings, turn: Turn) -> Any:
        return await app.diary.openings(
            e.service, e.doctors, e.start, e.end, holder=turn.thread.thread_id, moving=e.moving
        )

    async def find_bookings(e: effects.FindBookings, turn: Turn) -> list[Booking]:
        found = await app.diary.find(thread_id=turn.thread.thread_id)
        if e.phone:
            # A number typed into another chat proves nothing, so that chat's visits stay its own.
            by_phone = await app.diary.find(phone=e.phone)
            others = {booking.thread_id for booking in by_phone} - {"", turn.thread.thread_id}
            chats = [await app.threads.get(other) for other in others]
            same = {"", *(c.thread_id for c in chats if c and c.linked_phone == e.phone)}
            found += [booking for booking in by_phone if booking.thread_id in same]
        return sorted(found, key=lambda booking: booking.datetime)

    async def get_booking(e: effects.GetBooking, _: Turn) -> Booking | None:
        return await (app.diary.get(e.booking_id) if e.booking_id else app.diary.by_key(e.key))

    async def annotate(e: effects.Annotate, _: Turn) -> Any:
        changes: dict[str, Any] = {"attendance": e.attendance, "note": e.note}
        return await app.diary.annotate(e.booking_id, **{k: v for k, v in changes.items() if v})

    async def calendar(e: effects.MakeCalendar, turn: Turn) -> Any:
        return calendar_file(e, turn.now)

    return {
        effects.MakeCalendar: calendar,
        effects.Reread: lambda _, turn: app.interpreter.read(turn),
        effects.FindOpenings: find_openings,
        effects.FindBookings: find_bookings,
        effects.GetBooking: get_booking,
        effects.Annotate: annotate,
        effects.Hold: lambda e, _: app.diary.hold(e.draft, e.holder, e.lasts, e.moving),
        effects.ChangeVisit: lambda e, _: app.visits.change(e.change),
        effects.WithdrawChange: lambda e, _: app.visits.withdraw(e.change),
        absence.IsOff: lambda e, _: app.stranded.is_off(
            e.visit, telling=e.telling, offering=e.offering
        ),
        effects.Search: lambda e, _: app.wiki.search(e.query, e.sources),
    }
