"""`clinicbot demo`: a sample clinic with a week of invented activity, on state that is not kept."""

from typing import TYPE_CHECKING
from weakref import WeakSet

if TYPE_CHECKING:
    from bot.runtime.app import App

DEMOS: "WeakSet[App]" = WeakSet()  # The desk marks these apps' data as a sample.
