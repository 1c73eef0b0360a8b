"""The features that a bot is made of. Each module has `install(app)`, and is imported on use."""

from importlib import import_module

from bot.app import App

# What a conversation needs, in the daemon and on scratch state alike.
CONVERSATION = (
    "bot.waiting.install",
    "bot.nodes.install",
    "bot.model.install",
    "bot.outreach.install",
    "bot.privacy.install",
    "bot.manage.install",
)
DAEMON = (
    "bot.pipeline.flood",
    "bot.channels.telegram.install",
    "bot.channels.whatsapp.install",
    "bot.channels.web.install",
    "bot.stats.install",
    "bot.api.install",
    "bot.desk.install",
    "bot.authoring.install",
    "bot.ops.install",
)


def install(app: App, modules: tuple[str, ...]) -> None:
    for module in modules:
        import_module(module).install(app)
