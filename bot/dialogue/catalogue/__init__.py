"""Finds a clinic's services, doctors and branches from the words that patients use. Pure."""

from bot.dialogue.catalogue.catalogue import Catalogue
from bot.dialogue.catalogue.mentions import Mention
from bot.dialogue.catalogue.services import Match

__all__ = ["Catalogue", "Match", "Mention"]
