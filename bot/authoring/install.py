"""Has the daemon follow the clinic's files."""

from bot.app import App
from bot.authoring.reload import Watcher


def install(app: App) -> None:
    app.tasks.append(Watcher(app).run)
