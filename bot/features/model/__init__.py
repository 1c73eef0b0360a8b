"""Consults a language model during a turn. What it is asked is in `bot.dialogue.model`."""
