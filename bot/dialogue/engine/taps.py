"""Buttons. A tap is a short token, which means something only if the thread's state agrees.

t:<nonce>:<n>  an offered time     o:<nonce>  other times      a:<nonce>:<n>  an answer
y:<key>, n:<key>  a read-back      m:<intent>  the menu        w:join, w:leave  the waiting list
r:<answer>:<booking>  a reminder's, and the calendar file      c:yes, c:no  consent to keep data
p:<n>, p:more  a section of the price list, and the rest of one
"""

from bot.core.acts import ACT_OF_INTENT, Act, Do, Reading
from bot.dialogue.engine import formats, prices, walk
from bot.dialogue.engine.context import options
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.state import STAFF
from bot.dialogue.engine.turn import Turn

_ANSWERED_IN_WORDS = ("alarm", "meant")
_ONLY_CHOOSE = (Do.PICK, Do.GIVE, Do.YES, Do.GREET, Do.THANKS, Do.ASIDE)


def take_words_or_taps(turn: Turn) -> None:
    """Words that choose a button count as its tap, and a tap on a question of ours as words."""
    event, thread, prompt = turn.event, turn.thread, turn.thread.prompt
    if event.kind == "tap" and prompt and prompt.topic in _ANSWERED_IN_WORDS:
        if event.text.startswith("a:") and (reading := reading_of(turn)):
            turn.reading, turn.event = reading, event.model_copy(update={"kind": "text"})
            hear(turn)
    elif event.kind == "text" and not (turn.reading.alarm or thread.alarm or turn.quotes_another):
        token = _chosen_in_words(turn)
        if token and not turn.owner.startswith(STAFF):
            turn.event = event.model_copy(update={"kind": "tap", "text": token})


def _chosen_in_words(turn: Turn) -> str | None:
    """One of the buttons that are not the open question's own, by its label or its place."""
    buttons, acts = turn.thread.buttons, turn.reading.acts
    typed = turn.event.text.strip(" .!").casefold()
    if same := [button.id for button in buttons if button.label.casefold() == typed]:
        return same[0]
    picks = [act.pick for act in acts if act.pick is not None]
    if not picks or any(act.do not in _ONLY_CHOOSE or act.wanted for act in acts):
        return None
    listed = options(turn)
    return listed[picks[0]].id if picks[0] < len(listed) and listed[picks[0]] in buttons else None


def reading_of(turn: Turn) -> Reading | None:
    """What the tap says, as if it had been typed. None if the button is out of date."""
    thread, prompt = turn.thread, turn.thread.prompt
    kind, name, place = [*turn.event.text.split(":", 2), "", ""][:3]
    index = int(place) if place.isdecimal() and len(place) < 3 else 99
    act = Act(Do.PICK, turn.heard, "tap")
    current = prompt if prompt and prompt.nonce == name else None
    if kind == "m":
        act.do = Do.REQUEST_NURSE if name == "nurse" else ACT_OF_INTENT.get(name, Do.FLOW)
        act.flow = name if act.do == Do.FLOW else ""
    elif kind == "a" and current and index < len(current.values):
        act.pick = index
        if isinstance(value := current.values[index], bool) and current.expects == "yes_no":
            act.do = Do.YES if value else Do.NO
    elif kind in ("y", "n") and thread.read_back and thread.read_back.write.key == name:
        act.do = Do.YES if kind == "y" else Do.NO
    elif kind == "o" and current and "time_candidates" in turn.slots:
        act.do = Do.OTHER_TIMES
    elif kind == "p" and (question := prices.tapped(turn, name)):
        act = question
    elif kind == "w" and name == "join":
        act.do = Do.WAITLIST
    elif not (kind == "t" and _take_time(turn, name, index)):
        return None
    return Reading(acts=[act], clear_yes=act.do == Do.YES)


def _take_time(turn: Turn, nonce: str, index: int) -> bool:
    """Any time that this flow has offered can still be chosen. The hold shows if it is free."""
    times = turn.thread.offers.shown.get(nonce, [])
    service = turn.clinic.services.get(turn.slots.get("service") or "")
    if index >= len(times) or not service or times[index].doctor not in service.doctors:
        return False
    candidates = turn.slots.get("time_candidates")
    if not walk.back_to_offer(turn):
        return False
    turn.picked = times[index]
    for name in ("doctor", "branch"):  # The tap is the later wish.
        if turn.slots.get(f"{name}_preference"):
            turn.slots[f"{name}_preference"] = getattr(turn.picked, name)
    if candidates:
        turn.slots["time_candidates"] = candidates
    return True


def label_of(turn: Turn) -> str:
    """What the transcript shows for the tap."""
    kind, name, place = [*turn.event.text.split(":", 2), "", ""][:3]
    thread, buttons = turn.thread, turn.thread.prompt.buttons if turn.thread.prompt else ()
    times = thread.offers.shown.get(name, [])
    if kind == "t" and place in map(str, range(len(times))):
        values = formats.opening_values(turn, times[int(place)])
        return f"{values['short_day']}, {values['time']}"
    if kind == "p":
        return prices.label(turn, name)
    key = {
        "y": "yes", "n": "no", "c": name, "m": name, "o": "other_times",
        "r": name if name == "calendar" else f"{name}_visit",
        "w": "waiting_list" if name == "join" else "leave_waiting_list",
    }.get(kind)  # fmt: skip
    known = turn.replies.get(f"button_{key}", "…")
    return next((button.label for button in buttons if button.id == turn.event.text), known)
