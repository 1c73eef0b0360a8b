"""The desk's addresses, for its pages."""

from bot.core.urls import ROOT, STATIC, thread_url, url

__all__ = ["ROOT", "STATIC", "thread_url", "url"]
