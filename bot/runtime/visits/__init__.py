"""The one service that books, moves and cancels, for the chat, the desk, the API and imports."""

from bot.runtime.visits.service import Visits

__all__ = ["Visits"]
