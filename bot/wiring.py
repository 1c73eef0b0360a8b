"""The features that a bot is made of. Each module has `install(app)`, and is imported on use."""

from importlib import import_module

from bot.runtime.app import App

# What a conversation needs, in the daemon and on scratch state alike.
CONVERSATION = (
    "bot.features.waiting.install",
    "bot.dialogue.nodes.install",
    "bot.dialogue.model.install",
    "bot.features.outreach.install",
    "bot.features.privacy.install",
    "bot.features.manage.install",
)
DAEMON = (
    "bot.runtime.pipeline.flood",
    "bot.adapters.channels.telegram.install",
    "bot.adapters.channels.whatsapp.install",
    "bot.adapters.channels.web.install",
    "bot.features.stats.install",
    "bot.api.install",
    "bot.desk.install",
    "bot.tools.authoring.install",
    "bot.tools.ops.install",
)


def install(app: App, modules: tuple[str, ...]) -> None:
    for module in modules:
        import_module(module).install(app)
