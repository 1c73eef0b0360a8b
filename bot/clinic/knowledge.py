"""The config's `knowledge` section."""

from bot.clinic.values import Section


class KnowledgeConfig(Section):
    folder: str = "knowledge"
    """The wiki, from the config file's folder."""
