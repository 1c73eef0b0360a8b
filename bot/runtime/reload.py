"""Takes up edited config and flow files while the daemon runs. Ones with errors change nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol
from weakref import WeakKeyDictionary

import structlog

from bot.core.domain import Json
from bot.core.errors import InvalidFilesError
from bot.core.files import YamlFile
from bot.core.paths import own_language_files
from bot.dialogue.retrieval.wiki import Wiki
from bot.dialogue.setup import Setup, beside, read_clinic
from bot.storage.changes import notify
from bot.storage.stores import Stores

POLL_SECONDS = 1.0
FAILING = TOPIC = "files"
# Parts that were opened with these hold on to them.
_NEED_A_RESTART = ("id", "crm")

# Takes the config file's data, and gives it back with changes of its own.
Layer = Callable[[Json], Awaitable[Json]]
Stamps = dict[Path, tuple[int, ...]]

log = structlog.get_logger()


class Needs(Stores, Protocol):
    setup: Setup
    wiki: Wiki
    failing: dict[str, str]
    layers: list[Layer]


_locks: WeakKeyDictionary[Needs, asyncio.Lock] = WeakKeyDictionary()


async def build(
    app: Needs, layers: Sequence[Layer], published: Mapping[str, str] | None = None
) -> Setup:
    """The files as they are now, under these layers. Raises InvalidFilesError.

    `published` are the desk's flows. By default they are those that the bot has already.
    """
    flows = app.setup.published if published is None else published
    file = await asyncio.to_thread(YamlFile.read, app.setup.path)
    for layer in layers if isinstance(file.data, dict) else ():
        file.data = await layer(file.data)
    setup = await asyncio.to_thread(lambda: read_clinic(file, flows).setup())
    for key in _NEED_A_RESTART:
        if getattr(setup.script.clinic, key) != getattr(app.clinic, key):
            cause = f"`{key}` cannot change while the bot runs. Restart it, or undo this edit."
            raise InvalidFilesError([file.problem([key], cause)])
    return setup


async def reload(app: Needs, published: Mapping[str, str] | None = None) -> None:
    """Swaps `app.setup` whole. Raises InvalidFilesError, and then the old one stays."""
    async with _locks.setdefault(app, asyncio.Lock()):
        old, new = app.setup, await build(app, app.layers, published)
        await asyncio.to_thread(lambda: new.understander)
        app.setup = new
        app.failing.pop(FAILING, None)
        if new.wiki_folder != old.wiki_folder:
            await app.wiki.use_folder(new.wiki_folder)


class Watcher:
    """Polls, since a volume shared with Docker often gives no notice of a change."""

    def __init__(self, app: Needs) -> None:
        self._app = app
        self._taken = self._seen = _stamps(app.setup)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.look()

    async def look(self) -> None:
        """Acts once the files have stood still for a look, so never on a half-saved one."""
        before, self._seen = self._seen, await asyncio.to_thread(_stamps, self._app.setup)
        if self._seen != before or self._seen == self._taken:
            return
        self._taken = self._seen
        try:
            await reload(self._app)
        except InvalidFilesError as error:
            first = error.problems[0]
            place = f"{Path(first.file).name}:{first.line}"
            self._app.failing[FAILING] = f"{place} has a mistake. Run `clinicbot check`."
            for problem in error.problems:
                log.error(
                    "files_not_taken", file=problem.file, line=problem.line, detail=problem.text
                )
        else:
            log.info("files_taken", flows=len(self._app.setup.script.flows))
        await notify(self._app.db, TOPIC)


def _stamps(setup: Setup) -> Stamps:
    """The config, its flows and languages, and any file that the config may come to name."""
    flows = [beside(setup.path, name) for name in setup.script.clinic.flows]
    folders = {path.parent for path in (setup.path, *flows)}
    near = [path for folder in folders for path in folder.glob("*.y*ml")]
    near += setup.path.parent.glob("*/*.y*ml")
    near += (file for folder in setup.languages.values() for file in own_language_files(folder))
    stamps: Stamps = {}
    for path in (setup.path, *flows, *near):
        try:
            stat = path.stat()
        except OSError:
            continue
        stamps[path] = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    return stamps
