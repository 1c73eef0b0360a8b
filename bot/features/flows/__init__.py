"""Flows and replies that are edited on the desk: drafts, versions, and what is published."""
