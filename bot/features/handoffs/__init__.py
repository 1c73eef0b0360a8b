"""Conversations that wait for staff: their queue, the alerts, and what staff do with them."""
