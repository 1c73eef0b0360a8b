"""The config's `knowledge` section."""

from bot.clinic.values import Section


class KnowledgeConfig(Section):
    folder: str = "knowledge"
    """The wiki, from the config file's folder."""
    embeddings: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A model's name on Hugging Face, a folder that holds one, `openai:MODEL`,
    `openai:MODEL@URL`, or `off`. CLINICBOT_EMBEDDINGS overrides it."""
