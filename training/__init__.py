"""Rebuilds the shipped weights from the corpus. See docs/developers/reader.md."""
