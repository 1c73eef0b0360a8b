"""Makes a bot follow the flows and the replies that are published on the desk."""

from functools import partial

from bot.features.flows import published, replies
from bot.runtime.app import App


def install(app: App) -> None:
    app.layers.append(partial(replies.layer, app.db))
    app.tasks.append(partial(published.follow, app))
