"""Rebuilds the shipped weights from the corpus. See docs/developers/reader.md."""

import bot  # noqa: F401  It keeps NumPy to one thread, and must do so before PyTorch imports NumPy.
