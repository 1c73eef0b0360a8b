"""Telegram. A thread is `tg:<chat id>`; a negative id is a group, which only gets alerts.

Importing aiogram takes seconds, so `install`, `check` and `updates` load without it.
"""

NAME = "tg"
