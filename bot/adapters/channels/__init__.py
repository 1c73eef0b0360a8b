"""Messengers: each turns its updates into events, and sends the outbox's messages."""
