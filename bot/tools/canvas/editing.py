"""One admin's work on one flow: from its draft, through publishing, to a rollback."""

import asyncio
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.core.domain import ID_PATTERN, Json
from bot.core.errors import UserError
from bot.core.paths import SAMPLES
from bot.dialogue.setup import Setup
from bot.features.flows import drafts, published
from bot.features.flows.drafts import Draft
from bot.features.flows.merging import Merged, merged
from bot.features.flows.published import Version
from bot.features.flows.text import document, rewritten
from bot.runtime.app import App
from bot.runtime.reload import build
from bot.storage.db import Batch
from bot.tools.authoring.init import text_of
from bot.tools.canvas import trials
from bot.tools.canvas.review import Review, review

MAX_TEXT = 200_000
_BLANK = "version: 1\nname: blank\nsteps:\n  start:\n    next: done\n"


class RefusedError(UserError):
    """Its text is a key under `canvas.refused` in the desk's words."""


@cache
def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted((SAMPLES / "flows").glob("*.yaml"))}


def file_text(setup: Setup, name: str) -> str:
    """Empty if no file has this flow. It blocks."""
    try:
        return text_of(setup.flow_files[name][0]) if name in setup.flow_files else ""
    except OSError as error:
        raise UserError(f"{name} cannot be read ({error.strerror}). Check the path.") from None


@dataclass(frozen=True)
class Editing:
    app: App
    flow: str
    author: str

    async def live(self) -> str:
        """Empty if there is no such flow."""
        text = (await published.stored(self.app.db)).get(self.flow)
        return text or await asyncio.to_thread(file_text, self.app.setup, self.flow)

    async def draft(self) -> Draft | None:
        return await drafts.get(self.app.db, self.flow, self.author)

    async def check(self, text: str) -> Review:
        app = self.app
        pages, model = app.wiki.paths(), app.settings.clinicbot_model or ""
        return await asyncio.to_thread(review, app.setup, self.flow, text, pages, model)

    async def create(self, like: str) -> None:
        """`like` is a flow's text, or empty for a blank one."""
        if not re.fullmatch(ID_PATTERN, self.flow):
            raise RefusedError("bad_name")
        values = document(like or _BLANK) | {"name": self.flow}
        if values.get("intent") and self.app.setup.script.flow_for(values["intent"]):
            values = {key: v for key, v in values.items() if key not in ("intent", "examples")}
        draft = self._draft("", rewritten(like or _BLANK, values))
        if await self.live() or not await drafts.swap(self.app.db, None, draft):
            raise RefusedError("name_taken")

    async def save(self, seen: str, like: str, values: Json) -> str:
        """Writes the values into `like`. What the draft has gained since `seen` is kept too."""
        mine = await asyncio.to_thread(rewritten, like, values | {"name": self.flow})
        if len(mine) > MAX_TEXT:
            raise RefusedError("too_long")
        while True:
            if old := await self.draft():
                text = (await self._merged(seen, mine, old.text)).text
                new = self._draft(old.base, text)
            else:
                new = self._draft(seen if await self.live() else "", mine)
            if await drafts.swap(self.app.db, old, new):
                return new.text

    async def behind(self, draft: Draft, *, mine_wins: bool = True) -> Merged | None:
        """The draft joined with what has been published since it began, if anything has."""
        if (live := await self.live()) == draft.base:
            return None
        if not live:
            return Merged(draft.text, [])
        return await self._merged(draft.base, draft.text, live, mine_wins=mine_wins)

    async def join(self, *, mine_wins: bool) -> None:
        live = await self.live()
        if (draft := await self.draft()) and (new := await self.behind(draft, mine_wins=mine_wins)):
            await drafts.swap(self.app.db, draft, self._draft(live, new.text))

    async def publish(self, digest: str, note: str, *, despite: bool) -> None:
        """`digest` names the trial that the admin saw. `despite` accepts what it found worse."""
        after, draft = await published.catch_up(self.app), await self.draft()
        if draft is None or draft.base != await self.live():
            raise RefusedError("overtaken")
        if (await self.check(draft.text)).errors:
            raise RefusedError("mistakes")
        trial = await trials.find(self.app.db, digest)
        if digest != await trials.digest_of(self.app, draft) or not trial or not trial.finished:
            raise RefusedError("untried")
        if trial.worse and not despite:
            raise RefusedError("worse")
        await self._put(after, draft.text, note=note)
        await drafts.discard(self.app.db, draft)

    async def roll_back(self, number: int) -> None:
        """To the flow as it was before that version. With 0, to its file, or to no flow."""
        after = await published.catch_up(self.app)
        texts = {v.number: v.before for v in await published.versions(self.app.db, self.flow)}
        if number and number not in texts:
            raise RefusedError("overtaken")
        in_file = await asyncio.to_thread(file_text, self.app.setup, self.flow)
        text = texts.get(number) or in_file
        live = await self.live()
        await self._put(after, text, from_file=text == in_file, undoes=number)
        if not text:  # As a draft, the flow stays on the canvas and its versions can be reached.
            await drafts.swap(self.app.db, None, self._draft("", live))

    async def _put(
        self,
        after: str,
        text: str,
        *,
        note: str = "",
        from_file: bool = False,
        undoes: int | None = None,
    ) -> None:
        """Raises InvalidFilesError if the clinic would not work so."""
        app, before = self.app, await self.live()
        if text == before and from_file != (self.flow in await published.stored(app.db)):
            raise RefusedError("nothing")
        others = {name: own for name, own in app.setup.published.items() if name != self.flow}
        await build(app, app.layers, others if from_file else others | {self.flow: text})
        latest = await published.versions(app.db, self.flow, 1)
        version = Version(
            number=latest[0].number + 1 if latest else 1,
            at=app.clock(),
            author=self.author,
            note=note,
            before=before,
            text=text,
            from_file=from_file,
            undoes=undoes,
        )
        published.add_in(batch := Batch(), app.db, self.flow, version)
        if not await published.commit(app.db, after, batch):
            raise RefusedError("overtaken")
        await published.catch_up(app)

    async def _merged(self, base: str, mine: str, theirs: str, *, mine_wins: bool = True) -> Merged:
        language = self.app.clinic.language
        return await asyncio.to_thread(merged, base, mine, theirs, language, mine_wins=mine_wins)

    def _draft(self, base: str, text: str) -> Draft:
        return Draft(flow=self.flow, author=self.author, at=self.app.clock(), base=base, text=text)
