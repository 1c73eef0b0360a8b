"""Turning sound into text and back, with local models or an OpenAI-compatible server."""
