"""The config's `model` section."""

from bot.clinic.values import Section


class ModelConfig(Section):
    pass
