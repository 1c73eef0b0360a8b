"""Datasets and whole conversations, played against the bot on scratch state."""
