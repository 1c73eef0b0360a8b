"""A patient's photo, voice note or file, fetched from its channel each time and never stored."""

import mimetypes

from fastapi import HTTPException
from starlette.responses import Response

from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.core.errors import UserError
from bot.core.messages import channel_of
from bot.desk.request import Desk

# A patient names the type, so only those that cannot carry a script are opened in the browser.
SHOWN = {
    *("image/jpeg", "image/png", "image/webp", "image/gif"),
    *("audio/ogg", "audio/mpeg", "audio/mp4", "audio/aac", "video/mp4"),
}


async def attachment(desk: Desk, thread_id: str, line_id: str) -> Response:
    lines = await desk.app.threads.transcript(thread_id)
    found = next((line.attachment for line in lines if line.id == line_id), None)
    if not found or not found.ref:
        raise HTTPException(404)
    if not (channel := desk.app.channels.get(channel_of(thread_id))):
        raise UserError(desk.t("inbox.errors.channel_off"))
    try:
        content, mime = await channel.fetch(found)
    except (RetryLaterError, UndeliverableError) as error:
        raise UserError(desk.t("inbox.errors.no_file", cause=desk.fmt.cause(str(error)))) from None
    await desk.audit("thread.file", thread_id)
    mime = mime.partition(";")[0].strip().lower()
    if mime in SHOWN:
        return Response(content, media_type=mime)
    disposition = f'attachment; filename="file{mimetypes.guess_extension(mime) or ""}"'
    return Response(content, 200, {"Content-Disposition": disposition}, "application/octet-stream")
