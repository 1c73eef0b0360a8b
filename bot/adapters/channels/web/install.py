"""Adds the web chat to the daemon, if the clinic has turned it on."""

from bot.adapters.channels.web import NAME, history, messages, page
from bot.adapters.channels.web.channel import WebChannel
from bot.runtime.app import App


def install(app: App) -> None:
    if app.clinic.web_chat.enabled:
        mount(app)


def mount(app: App) -> None:
    bell = history.Bell(app)
    app.channels[NAME] = WebChannel(app)
    app.routers += [messages.routes(app, bell), page.routes(app)]
    app.tasks.append(bell.run)
