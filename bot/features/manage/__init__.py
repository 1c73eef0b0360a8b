"""Fitting a working clinic: linking chats, approvals, the off switch, and the manager's edits."""
