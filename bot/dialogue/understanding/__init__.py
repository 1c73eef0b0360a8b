"""Turns a patient's message into a `Meaning`. It proposes; the engine decides."""
