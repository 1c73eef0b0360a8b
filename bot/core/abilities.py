"""What a channel can do. Code outside a channel asks this, and never tests the channel's name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Abilities:
    buttons: bool = True
    speaks: bool = False  # A thread is one call: its messages are heard, and none can follow it.
    anonymous: bool = False  # Anyone can open a new chat, at no cost and under no account.
    verifies_phone: bool = False  # It can vouch for the patient's number.
    asks_for_phone: bool = False  # For that, the patient must tap a button that shares it.
    takes_json: bool = False  # A program is at the other end, so a step may answer in JSON.
    disturbs: bool = True  # A message makes a phone sound, so quiet hours apply.
    named_by_caller: bool = False  # A chat begins when the API is given its id.
