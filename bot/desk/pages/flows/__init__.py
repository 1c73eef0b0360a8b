"""For admins: the flow editor with its test chat, publishing, versions, and the bot's replies."""

from bot.desk.pages.flows import chat, editor, publishing, replies
from bot.desk.pages.flows.shared import page

__all__ = ["chat", "editor", "page", "publishing", "replies"]
