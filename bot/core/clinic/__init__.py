"""A clinic's config as typed values. Pure: `bot.setup` reads the files."""
