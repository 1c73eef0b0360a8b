"""The parts of one running bot, wired together. Features add themselves with `install(app)`."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.adapters.channels.protocol import Channel
from bot.adapters.crm.adapters import open_crm
from bot.adapters.crm.diary import Diary
from bot.adapters.crm.protocol import Crm
from bot.adapters.model.client import ModelClient
from bot.adapters.phone.switchboard import Switchboard
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.settings import Settings
from bot.dialogue.engine.effects import Effect
from bot.dialogue.retrieval.wiki import Wiki
from bot.dialogue.setup import Setup
from bot.runtime.hooks import Handler, Observer, Sweep
from bot.runtime.interpreter import Interpreter, LocalInterpreter
from bot.runtime.reload import Layer
from bot.runtime.visits import Visits
from bot.runtime.visits.stranded import Stranded
from bot.storage.db import Db
from bot.storage.inbox import Inbox
from bot.storage.outbox import Outbox
from bot.storage.stores import Eraser
from bot.storage.threads import Threads
from bot.storage.timers import Timers

if TYPE_CHECKING:
    from fastapi import APIRouter

    from bot.adapters.phone.speech.service import Speech

__all__ = ["App", "Handler", "Observer", "Sweep"]


class App:
    def __init__(
        self, setup: Setup, settings: Settings, db: Db, clock: Clock, crm: Crm | None = None
    ) -> None:
        self.setup = setup  # Replaced whole when the clinic's files change.
        self.settings, self.db, self.clock = settings, db, clock
        self.inbox, self.outbox, self.threads = Inbox(db), Outbox(db), Threads(db)
        self.timers = Timers(db, self.inbox)
        crm = crm or open_crm(db, lambda: self.clinic, clock)
        self.diary = Diary(db, crm, lambda: self.clinic, clock)
        self.stranded = Stranded(db, self.diary, self.inbox, lambda: self.clinic, clock)
        self.visits = Visits(db, self.diary, self.stranded, self.inbox, lambda: self.clinic, clock)
        self.wiki = Wiki(
            setup.wiki_folder, self.clinic.knowledge, setup.languages, settings.clinicbot_embeddings
        )
        self.stopping = asyncio.Event()
        self.failing: dict[str, str] = {}  # Each outside service that is failing, and why.
        self.closing = AsyncExitStack()
        self.model = ModelClient(self)
        self.phone = Switchboard()

        self.interpreter: Interpreter = LocalInterpreter(lambda: self.setup.understander)
        self.handlers: dict[type[Effect], Handler] = {}
        self.observers: list[Observer] = []  # Each may add commands to a turn's commit.
        self.layers: list[Layer] = []  # Over the config file.
        self.erasers: list[Eraser] = []
        # These run once the last reply has left, since they erase the way to the patient.
        self.address_erasers: list[Eraser] = []
        self.channels: dict[str, Channel] = {}
        self.sweeps: list[Sweep] = []
        self.routers: list[APIRouter] = []
        # Daemon only. A start-up check may raise UserError; a task is cancelled on the way out.
        self.startup: list[Callable[[], Awaitable[object]]] = []
        self.tasks: list[Callable[[], Coroutine[Any, Any, object]]] = []

    @cached_property
    def speech(self) -> "Speech":
        from bot.adapters.phone.speech.service import Speech

        return Speech(self)

    @property
    def clinic(self) -> Clinic:
        return self.setup.script.clinic
