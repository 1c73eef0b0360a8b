"""The diary: day and week by doctor, and all that staff do to visits."""

from bot.desk.pages.diary import absence, booking, correction, paper, search, visit
from bot.desk.pages.diary.views import page

__all__ = ["absence", "booking", "correction", "page", "paper", "search", "visit"]
