"""Makes a bot follow the flows and the replies that are published on the desk."""

from functools import partial

from bot.features.flows import published, replies
from bot.runtime.app import App
from bot.runtime.following import follow


def install(app: App) -> None:
    app.layers.append(partial(replies.layer, app.db))
    app.tasks.append(partial(follow, partial(published.catch_up, app)))
