"""Keeping a bot running: backups, status, metrics, the heartbeat and alerts."""
