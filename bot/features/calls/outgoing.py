"""Makes the calls that campaigns, reminders and the API have asked for."""

import asyncio
from contextlib import suppress
from datetime import timedelta

import structlog
from redis.exceptions import RedisError

from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.phone.protocol import Call, Line, NotReached, SpeechError, Utterance
from bot.core.flows.template import expand
from bot.core.messages import Event
from bot.dialogue.engine.state import CallOutcome
from bot.dialogue.spoken.near_misses import hearing_of
from bot.features.calls import incoming, machines, phrases, reminders
from bot.features.calls.conversation import Conversation
from bot.features.calls.needs import Phone
from bot.features.outreach import ringing
from bot.features.outreach.campaigns import Campaigns
from bot.features.outreach.reach import reach_by_call, start_event
from bot.features.outreach.ringing import Order
from bot.storage import switches
from bot.storage.db import Batch

IDLE_SECONDS = 1.0
LOOK_AGAIN = timedelta(minutes=1)
_MISSED: dict[NotReached, CallOutcome] = {
    NotReached.BUSY: "busy",
    NotReached.NO_ANSWER: "no_answer",
    NotReached.FAILED: "failed",
}

log = structlog.get_logger()


class Dialler:
    def __init__(self, phone: Phone) -> None:
        self._phone, self._app = phone, phone.app

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                order = None
                with suppress(RedisError):
                    order = await self.next()
                if order:
                    group.create_task(self.make(order))
                await asyncio.sleep(0.05 if order else IDLE_SECONDS)

    async def next(self) -> Order | None:
        """An order for `make`, if one may be rung now. One place on the line is left to callers."""
        app, line, now = self._app, self._app.phone.line, self._app.clock()
        if not line or line.free <= (app.clinic.calls.at_once > 1):
            return None
        if app.clinic.after_quiet_hours(now) > now or (await switches.read(app.db)).all_to_staff:
            return None
        return await ringing.take(app)

    async def make(self, order: Order) -> None:
        """One try. It never raises: the order is then tried again later."""
        try:
            if (line := self._app.phone.line) and await self._still_stands(order):
                await self._ring(line, order)
        except Exception as error:
            log.error("call_failed", thread=order.thread_id, error=error)
        finally:
            with suppress(RedisError):
                await ringing.release(self._app.db, order.thread_id)

    async def _still_stands(self, order: Order) -> bool:
        """Much can change while an order waits. One that does not stand is ended, or put off."""
        app, now, row = self._app, self._app.clock(), order.campaign
        campaign = await Campaigns(app.db).get(row["id"]) if row else None
        way = await reach_by_call(app, order.phone)
        try:
            over = order.reminds_of and not await reminders.is_still_due(app, order)
        except CrmDownError:
            await ringing.put_back(app.db, order, now + LOOK_AGAIN)
            return False
        if not way.possible:
            await ringing.finish(app.db, order, way.way)
        elif order.flow and order.flow not in self._phone.script.flows:
            await ringing.finish(app.db, order, "nothing_to_say")
        elif over or (row and (not campaign or campaign.state == "cancelled")):
            await ringing.finish(app.db, order)
        elif order.tries >= app.clinic.calls.outgoing.tries or (order.expires or now) < now:
            await ringing.finish(app.db, order, "too_late")
        elif campaign and campaign.state == "paused":
            await ringing.put_back(app.db, order, now + LOOK_AGAIN)
        else:
            return True
        return False

    async def _ring(self, line: Line, untried: Order) -> None:
        app, config = self._app, self._app.clinic.calls.outgoing
        order = untried.model_copy(update={"tries": untried.tries + 1})
        if not await ringing.put_back(app.db, order, app.clock() + config.try_again_after):
            return
        call = await line.dial(order.phone, config.ring_for.total_seconds())
        if call is NotReached.LINE_DOWN:
            await ringing.put_back(app.db, untried, app.clock() + LOOK_AGAIN)
        elif isinstance(call, NotReached):
            await self._missed(order, _MISSED[call])
        else:
            try:
                await self._talk(call, order)
            finally:
                await call.hang_up()

    async def _missed(self, order: Order, outcome: CallOutcome) -> None:
        app = self._app
        if not await ringing.put_back(
            app.db, order, app.clock() + app.clinic.calls.outgoing.try_again_after
        ):
            return  # The patient has been erased.
        await app.inbox.put([self._start(order, outcome)])
        if self._phone.run_turns:
            await self._phone.run_turns()
        if outcome == "failed" or order.tries >= app.clinic.calls.outgoing.tries:
            await ringing.finish(app.db, order)

    async def _talk(self, call: Call, order: Order) -> None:
        app, config = self._app, self._app.clinic.calls.outgoing
        language = phrases.language_for(app, order.variables.get("language"))
        hearing, leaves = hearing_of(app.setup.languages[language]), config.on_machine == "message"
        values = app.clinic.variables.defaults | self._start(order).variables
        hints = [
            hint
            for hint in (expand(h, values.__getitem__) for h in config.machine_hint)
            if "{{" not in hint
        ]

        async def to_a_machine() -> Event:
            if leaves:
                await machines.wait_for_the_beep(call, language)
            return self._start(order, "machine")

        async def intercept(heard: Utterance) -> Event | None:
            """Some machines say hello and pause, as a person does."""
            thread = await app.threads.get(order.thread_id)
            if not (thread and thread.call and thread.call.stage == "who"):
                conversation.intercept = None
            elif machines.says_so(heard, hearing, hints):
                if not leaves:
                    await call.hang_up()
                    await self._order_again(order)
                return await to_a_machine()
            return None

        try:
            first = await call.listen(
                language, machines.FIRST_WORD_WITHIN, longest=machines.ENOUGH_TO_JUDGE
            )
        except SpeechError:
            await self._missed(order, "failed")
            raise
        machine = isinstance(first, Utterance) and machines.is_a_greeting(first, hearing, hints)
        if machine and not leaves:
            await call.hang_up()
            await self._missed(order, "machine")
            return
        await ringing.finish(app.db, order)
        conversation = Conversation(self._phone, call, order.thread_id, language)
        conversation.intercept = intercept
        start = await to_a_machine() if machine else self._start(order)
        start.variables.update(incoming.numbers(call.from_number, order.phone))
        await conversation.hold(start)

    async def _order_again(self, order: Order) -> None:
        app, config, batch = self._app, self._app.clinic.calls.outgoing, Batch()
        if order.tries < config.tries:
            ringing.order_in(batch, app.db, order, app.clock() + config.try_again_after)
        await app.db.apply(batch)

    def _start(self, order: Order, outcome: CallOutcome = "") -> Event:
        known = {"number": order.phone, "outcome": outcome, "reminds_of": order.reminds_of}
        call = known | {"recorded": self._app.clinic.calls.record and not outcome}
        variables = order.variables | {"phone": order.phone} | incoming.numbers("", order.phone)
        variables["language"] = phrases.language_for(self._app, variables.get("language"))
        now, campaign = self._app.clock(), {"campaign": order.campaign} if order.campaign else {}
        return start_event(order.thread_id, now, order.flow, variables, "", call=call, **campaign)
