"""Telegram. A thread is `tg:<chat id>`; a negative id is a group, which only gets alerts.

Importing aiogram is slow, so `install`, `check` and `updates` load without it.
"""

NAME = "tg"
