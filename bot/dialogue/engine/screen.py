"""What is decided ahead of any flow: safety, who has the thread, and what cannot be read."""

from bot.core.acts import Do
from bot.core.meaning import Cue
from bot.dialogue.engine import (
    agenda,
    agreement,
    alarms,
    approval,
    doubts,
    handoff,
    linking,
    privacy_consent,
    reminders,
    taps,
    unsettled,
    unwanted_messages,
    visits,
    waiting,
    walk,
)
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.routing import converse, open_conversation
from bot.dialogue.engine.saying import menu, say
from bot.dialogue.engine.state import BOT, QUEUE
from bot.dialogue.engine.turn import Turn

_WORK_IN_THE_QUEUE = (Do.BOOK, Do.MOVE, Do.CANCEL)


def receive(turn: Turn) -> Steps[None]:
    """Everything that a patient sends, and the event that starts a flow for them."""
    linking.pass_over_a_link(turn)
    taps.take_words_or_taps(turn)
    doubts.settle(turn)
    if not _is_an_alarm(turn):
        yield from _receive_calmly(turn)
        yield from agenda.go_on(turn)


def _is_an_alarm(turn: Turn) -> bool:
    """Whether an alarm, or the question about one, takes the whole turn."""
    thread, alarm = turn.thread, turn.reading.alarm
    if alarm == "certain":
        turn.private = False  # Staff must be able to read it.
        handoff.emergency(turn, self_harm=turn.reading.does(Do.ALARM_SELF_HARM))
    elif thread.blocked:
        return True
    elif alarm == "urgent":
        turn.private = False
        handoff.urgent(turn)
    elif thread.alarm and turn.event.kind != "start":
        return not alarms.take_answer(turn)
    elif alarm == "possible":
        alarms.raise_possible(turn)
    else:
        return bool(thread.alarm)
    if turn.reading.does(Do.STOP, Do.WRONG_NUMBER) and not thread.alarm:
        unwanted_messages.opt_out_or_in(turn)
        turn.purpose = "emergency"
    return True


def _receive_calmly(turn: Turn) -> Steps[None]:
    if unwanted_messages.is_from_a_machine(turn):
        turn.trace.notes.append("not answered: it reads as an automatic reply")
    elif turn.too_early:
        turn.trace.notes.append("not answered: it was written before the question arrived")
    elif unwanted_messages.opt_out_or_in(turn):
        return
    elif turn.over_limit:
        agreement.void(turn)
        if turn.over_limit == 1 and not turn.owner:
            say(turn, "too_many_messages")
    elif turn.event.kind == "start" and turn.thread.direction == "outbound" and turn.event.text:
        if not turn.thread.opted_out and turn.owner == BOT and not turn.switches.all_to_staff:
            turn.purpose = "outreach"
            yield from open_conversation(turn)
    elif privacy_consent.is_lacking(turn) and turn.owner == BOT:
        if (yield from privacy_consent.obtain(turn)):
            yield from receive(turn)
    elif turn.event.kind == "tap" and turn.event.text.startswith(("r:", "w:leave")):
        yield from _standing_button(turn)
    elif turn.event.kind == "text" and (token := linking.TOKEN.search(turn.event.text)):
        if (yield from linking.open_link(turn, token[0])):
            yield from _show_visits(turn)
    elif turn.thread.unsettled and (yield from unsettled.hear(turn)):
        return
    elif _is_for_the_bot(turn):
        yield from _dispatch(turn)


def _standing_button(turn: Turn) -> Steps[None]:
    kind, action, booking_id = [*turn.event.text.split(":", 2), ""][:3]
    if (kind, action) == ("r", "withdraw"):
        approval.withdraw(turn, booking_id)
        return
    if (kind, action) == ("r", "recall"):
        yield from unsettled.recall(turn, booking_id)
        return
    if kind == "r":
        yield from reminders.answer(turn, action, booking_id)
        return
    turn.purpose = "result"
    entry = turn.thread.waiting
    waiting.leave(turn)
    if entry and turn.thread.flow == entry.flow and not turn.thread.read_back:
        walk.drop(turn, everything=True)


def _show_visits(turn: Turn) -> Steps[None]:
    """To a chat that has just been linked."""
    walk.drop(turn, everything=True)
    turn.thread.prompt = None
    if (yield from visits.list_visits(turn)) == "none":
        say(turn, "no_visits")


def _is_for_the_bot(turn: Turn) -> bool:
    thread, said, tapped = turn.thread, turn.gist, turn.event.kind == "tap"
    if turn.switches.all_to_staff:
        if turn.owner == BOT:
            handoff.hand_over(turn, "paused", "handoff_all")
        return False
    if turn.owner == BOT:
        return True
    if turn.owner != QUEUE:
        turn.purpose = "notice"
        return tapped and thread.despite_staff and not turn.event.text.startswith("m:")
    if turn.request and turn.request.reasons == ("paused",):
        return True  # Staff are to find them a time. They never asked the bot to be silent.
    asks = any(act.do in _WORK_IN_THE_QUEUE and act.sure for act in said.acts)
    asks &= not said.does(Do.ANGRY, Do.REQUEST_PERSON, Do.REQUEST_NURSE)
    asks |= bool(said.cues & {Cue.MY_DATA, Cue.ERASE_DATA})
    return tapped or asks or thread.prompt is not None


def _dispatch(turn: Turn) -> Steps[None]:
    event = turn.event
    if event.kind == "start":
        yield from open_conversation(turn)
    elif event.kind == "tap" and (reading := taps.reading_of(turn)):
        turn.reading = reading
        hear(turn)
        yield from converse(turn)
    elif event.kind == "tap":
        again = event.text == f"y:{turn.thread.last_write}"
        yield from _unusable(turn, "already_done" if again else "old_button")
    elif event.kind == "contact" and not turn.flow:
        if event.sender and event.sender.phone:
            yield from _show_visits(turn)
        else:
            say(turn, "contact_not_own")
    elif event.kind == "edit":
        yield from _unusable(turn, "edited")
    elif event.attachment and event.attachment.kind == "sticker":
        yield from _unusable(turn, "sticker")
    elif event.attachment:
        handoff.hand_over(turn, "attachment")
    else:
        yield from converse(turn)


def _unusable(turn: Turn, reply: str) -> Steps[None]:
    """It moves nothing: the open question is asked again."""
    say(turn, reply)
    if turn.flow:
        yield from walk.advance(turn)
    else:
        turn.buttons = menu(turn)
