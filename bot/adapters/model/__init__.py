"""The client of a language model and of a transcription service."""
