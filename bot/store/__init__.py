"""Redis, the only store."""
