"""Rewording the bot's own replies."""

from fastapi import HTTPException
from starlette.responses import JSONResponse, Response

from bot.core.errors import UserError
from bot.desk.pages.flows.shared import Flag, Text, Work, explained, page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.flows import replies
from bot.tools.canvas import rewording
from bot.tools.canvas.rewording import Fault

SHOWN = 40


@page.get("/flows/replies")
async def replies_page(desk: Desk, _: Work, q: str = "", key: str = "") -> Response:
    script, stored = desk.app.setup.script, await replies.stored(desk.app.db)
    keys, changed = rewording.keys_of(script), {key for key, _ in stored}
    if key and key not in keys:
        raise HTTPException(404)
    found = [
        k
        for k in sorted(keys, key=lambda k: k not in changed)
        if any(
            q.strip().casefold() in f"{k} {t.get(k)}".casefold() for t in script.replies.values()
        )
    ]
    return await desk.render(
        "flows/replies.html",
        q=q,
        key=key,
        found=found[:SHOWN],
        more=max(0, len(found) - SHOWN),
        texts=script.replies,
        language=desk.fmt.language
        if desk.fmt.language in script.replies
        else script.clinic.language,
        stored=stored,
        changed=changed,
    )


@page.post("/flows/replies/preview")
async def preview(desk: Desk, key: Text, language: Text, text: Text = "") -> Response:
    _must_exist(desk, key, language)
    desk.audited = True  # Nothing is changed.
    setup, text = desk.app.setup, _typed(text)
    faults = [_worded(desk, fault) for fault in rewording.faults(setup, key, language, text)]
    return JSONResponse(
        {"text": rewording.preview(setup, language, text, desk.now), "faults": faults}
    )


@page.post("/flows/replies")
async def reword(
    desk: Desk, key: Text, language: Text, text: Text = "", seen: Text = "", undo: Flag = False
) -> Response:
    _must_exist(desk, key, language)
    text = _typed(text)
    if not undo and (faults := rewording.faults(desk.app.setup, key, language, text)):
        raise UserError(_worded(desk, faults[0]))
    with explained(desk):
        author, new = desk.user.name, None if undo else text
        await rewording.save(desk.app, key, language, new, seen=_typed(seen), author=author)
    await desk.audit("flows.reworded", f"{key} {language}")
    return await desk.redirect(url("/flows/replies", key=key), desk.t("canvas.replies.saved"))


def _must_exist(desk: DeskRequest, key: str, language: str) -> None:
    script = desk.app.setup.script
    if language not in script.replies or key not in rewording.keys_of(script):
        raise HTTPException(404)


def _typed(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _worded(desk: DeskRequest, fault: Fault) -> str:
    return desk.t(f"canvas.replies.{fault.kind}", name="{{" + fault.name + "}}")
