"""An edit on its way to being saved: checked against all of the clinic's files, and previewed."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, Protocol

from bot.adapters.crm.absences import day_away
from bot.adapters.crm.diary import Diary
from bot.adapters.crm.timetable import LONGEST_VISIT, Timetable
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Json
from bot.core.files import YamlFile
from bot.core.messages import new_id
from bot.features.manage import edits
from bot.features.manage.edits import Change
from bot.features.manage.places import WIKI, applied, is_entry, subject_of, value_at
from bot.runtime import reload
from bot.runtime.reload import build

KEPT_FOR = timedelta(hours=12)
_FURTHEST = timedelta(days=731)


class Needs(reload.Needs, Protocol):
    diary: Diary


class OvertakenError(Exception):
    """Somebody has changed one of the same values since."""


@dataclass(frozen=True)
class Base:
    """The config file as it is now, and the edits over it."""

    version: str
    edits: Json
    config: Json
    files: Clinic
    data: Json  # The config with the edits that fit it.
    unfit: list[str]
    current: Clinic


@dataclass(frozen=True)
class Proposal:
    change: Change  # Only the values that differ.
    base: Base
    edits: Json  # All of them, as they would be.
    clinic: Clinic  # As it would be.


async def read_base(app: Needs) -> Base:
    """Raises InvalidFilesError."""
    version, stored = await edits.version(app.db), await edits.stored(app.db)
    return await asyncio.to_thread(base_of, app.setup.path, stored, version)


def base_of(config: Path, stored: Json, version: str = "") -> Base:
    """Raises InvalidFilesError. It blocks."""
    file = YamlFile.read(config)
    files = file.parse(Clinic)
    data, unfit = edits.fitted(file.data, stored)
    return Base(version, stored, file.data, files, data, unfit, Clinic.model_validate(data))


def in_files(app: Needs, base: Base, place: str) -> Any:
    if place.startswith(WIKI):
        return app.wiki.file_text(place.removeprefix(WIKI))
    return value_at(base.files, place)


def in_force(app: Needs, base: Base, place: str) -> Any:
    if place.startswith(WIKI):
        return base.edits[place] if place in base.edits else in_files(app, base, place)
    return value_at(base.current, place)


def overrides(app: Needs, base: Base) -> dict[str, list[str]]:
    """By subject, the places where the desk wins over the files, or would if its edit fitted."""
    found: dict[str, list[str]] = {}
    for place in base.edits:
        if subject_of(place) in base.unfit or in_force(app, base, place) != in_files(
            app, base, place
        ):
            found.setdefault(subject_of(place), []).append(place)
    return found


async def propose(app: Needs, values: Json, author: str, undoes: str = "") -> Proposal:
    """`values` are by place. Raises InvalidFilesError if the clinic would not work with them."""
    base = await read_base(app)
    clinic = base.current
    if not all(place.startswith(WIKI) for place in values):
        subjects = set(map(subject_of, values))
        unfit = set(base.unfit) - subjects
        fitting = {place: v for place, v in base.edits.items() if subject_of(place) not in unfit}

        async def layer(config: Json) -> Json:
            return applied(config, fitting | values)

        clinic = (await build(app, [layer])).script.clinic
    # What was known of an entry that goes is recorded with it, so that it can come back whole.
    gone = {place for place, value in values.items() if value is None and is_entry(place)}
    places = [*values, *(p for p in base.edits if subject_of(p) in gone)]
    new = {p: values[p] if p.startswith(WIKI) else value_at(clinic, p) for p in places}
    # A value that agrees with the file is no edit, so the file rules there again.
    after = base.edits | new
    after = {p: v for p, v in after.items() if p not in new or v != in_files(app, base, p)}
    after = {p: v for p, v in after.items() if is_entry(p) or subject_of(p) not in gone}
    old = {place: in_force(app, base, place) for place in new}
    # A value that only ceases to be an edit is recorded too.
    differing = [p for p in new if new[p] != old[p] or (p in base.edits and p not in after)]
    change = Change(
        id=new_id(),
        at=app.clock(),
        author=author,
        old={place: old[place] for place in differing},
        new={place: new[place] for place in differing},
        undoes=undoes,
    )
    return Proposal(change, base, after, clinic)


async def propose_undo(app: Needs, change: Change, author: str) -> Proposal:
    base = await read_base(app)
    if any(in_force(app, base, place) != value for place, value in change.new.items()):
        raise OvertakenError
    return await propose(app, change.old, author, undoes=change.id)


async def keep(app: Needs, proposal: Proposal) -> None:
    """Until it is saved, so that exactly what was previewed is."""
    change = proposal.change
    await app.db.redis.set(_key(app, change.id), change.model_dump_json(), ex=KEPT_FOR)


async def kept(app: Needs, change_id: str) -> Change | None:
    """None if the preview has run out."""
    stored = await app.db.redis.get(_key(app, change_id))
    return Change.model_validate_json(stored) if stored else None


async def save(app: Needs, shown: Change, author: str) -> None:
    """Saving twice saves once. It is checked again first."""
    while all(past.id != shown.id for past in await edits.history(app.db, 50)):
        proposal = await propose(app, shown.new, author)
        base = proposal.base
        if base.version == shown.id:
            break
        if any(in_force(app, base, place) != value for place, value in shown.old.items()):
            raise OvertakenError
        change = shown.model_copy(update={"at": app.clock(), "author": author})
        await edits.store(app.db, base.version, change, base.edits, proposal.edits)
    await edits.catch_up(app)


def _key(app: Needs, change_id: str) -> str:
    return app.db.key("manage:proposal", change_id)


async def affected(app: Needs, base: Base, change: Change) -> list[tuple[Booking, str]]:
    """The upcoming visits that the change bears on, each with the reason. None is altered."""
    if all(place.startswith((WIKI, "variables/", "understanding/")) for place in change.new):
        return []
    before, after = (
        Timetable(Clinic.model_validate(edits.fitted(base.config, base.edits | values)[0]))
        for values in (change.old, change.new)
    )
    visits = await app.diary.between(app.clock() - LONGEST_VISIT, app.clock() + _FURTHEST)
    coming = (visit for visit in visits if visit.end > app.clock())
    return [(visit, why) for visit in coming if (why := _why(visit, before, after))]


def _why(visit: Booking, before: Timetable, after: Timetable) -> str:
    old, new = (table.clinic.services.get(visit.service_code) for table in (before, after))
    was_away, away = (
        day_away(t.clinic, visit.doctor, visit.datetime.date()) for t in (before, after)
    )
    if away and not was_away:
        return "away"
    if before.works(visit) and not after.works(visit):
        return "outside_hours"
    if not away and after.works(visit) and (was_away or not before.works(visit)):
        return "back"
    if old is None:
        return ""
    if new is None:
        return "service_gone"
    reasons = {
        "not_their_service": visit.doctor in old.doctors and visit.doctor not in new.doctors,
        "price": old.price_with(visit.doctor) != new.price_with(visit.doctor),
        "length": old.minutes_with(visit.doctor) != new.minutes_with(visit.doctor),
        "preparation": old.preparation != new.preparation,
    }
    return next((why for why, holds in reasons.items() if holds), "")
