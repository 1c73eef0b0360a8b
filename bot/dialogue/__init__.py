"""The conversation: the engine, the readers, the wiki and the nodes."""
