"""Adds Telegram to the daemon, if there is a token."""

import re

from bot.adapters.channels.host import Hooks
from bot.adapters.channels.telegram import NAME
from bot.core.errors import UserError


def install(app: Hooks) -> None:
    if not app.settings.telegram_token:
        return
    secret = app.settings.telegram_webhook_secret
    if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
        raise UserError("TELEGRAM_WEBHOOK_SECRET may hold only up to 256 of A-Z a-z 0-9 _ and -.")

    from bot.adapters.channels.telegram.alert_chats import notice_recovery
    from bot.adapters.channels.telegram.api import Api
    from bot.adapters.channels.telegram.channel import TelegramChannel
    from bot.adapters.channels.telegram.intake import Intake
    from bot.adapters.channels.telegram.polling import Poller
    from bot.adapters.channels.telegram.startup import Introduction
    from bot.adapters.channels.telegram.webhook import webhook

    api = Api(app.settings)
    intake, introduction = Intake(app, api), Introduction(app, api)
    app.closing.push_async_callback(api.aclose)
    app.closing.push_async_callback(intake.aclose)
    app.channels[NAME] = TelegramChannel(app.db, api, app.settings.telegram_sends_per_second)
    app.startup.append(introduction.at_start)
    app.tasks.append(introduction.until_done)
    app.tasks.append(lambda: notice_recovery(app, api))
    if secret:
        app.routers.append(webhook(intake, secret.get_secret_value()))
    else:
        app.tasks.append(Poller(app, api, intake).run)
