"""Days and times as people write them. docs/patients/days-and-times.md describes the grammar."""

from bot.dialogue.understanding.when.grammar import Reading, WhenGrammar

__all__ = ["Reading", "WhenGrammar"]
