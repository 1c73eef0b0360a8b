"""Finds a clinic's services, doctors and branches from the words that patients use. Pure."""

from bot.dialogue.catalogue.catalogue import Catalogue
from bot.dialogue.catalogue.matching import Match
from bot.dialogue.catalogue.mentions import Mention

__all__ = ["Catalogue", "Match", "Mention"]
