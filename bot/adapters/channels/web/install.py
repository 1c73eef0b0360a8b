"""Adds the web chat to the daemon, if the clinic has turned it on."""

from bot.adapters.channels.host import Hooks
from bot.adapters.channels.web import NAME, history, messages, page
from bot.adapters.channels.web.channel import WebChannel


def install(app: Hooks) -> None:
    app.address_erasers.append(lambda erased: history.forget(app, erased.thread_id))
    if app.clinic.web_chat.enabled:
        mount(app)


def mount(app: Hooks) -> None:
    bell = history.Bell(app)
    app.channels[NAME] = WebChannel(app)
    app.routers += [messages.routes(app, bell), page.routes(app)]
    app.tasks.append(bell.run)
