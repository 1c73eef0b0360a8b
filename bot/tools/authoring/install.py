"""Has the daemon follow the clinic's files."""

from bot.runtime.app import App
from bot.tools.authoring.reload import Watcher


def install(app: App) -> None:
    app.tasks.append(Watcher(app).run)
