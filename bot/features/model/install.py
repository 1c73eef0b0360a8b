"""Puts a model on top of local understanding. With none configured, turns pass through."""

from bot.features.model.interpreter import ModelInterpreter
from bot.runtime.app import App


def install(app: App) -> None:
    """Always installed, since a model may be named in the config while the daemon runs."""
    interpreter = app.interpreter = ModelInterpreter(app)

    async def load_sdk() -> None:  # So that the first patient does not wait for it.
        if app.model.name or interpreter.transcriber.name:
            await app.model.sdk()

    app.startup.append(load_sdk)
    app.tasks.append(interpreter.transcriber.load)
    app.erasers.append(lambda erased: app.model.caps.forget(erased.thread_id))
