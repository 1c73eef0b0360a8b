"""What the pages that take a table share: the upload, its options, and the rows that it skips."""

from collections.abc import Iterable
from typing import Annotated, Literal

from fastapi import Depends, Query, UploadFile
from starlette.responses import Response

from bot.adapters.sheets import uploads
from bot.adapters.sheets.faults import Fault, SheetError
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.reader import MAX_BYTES
from bot.adapters.sheets.writer import write_csv
from bot.core.errors import UserError
from bot.desk.request import DeskRequest

ROWS_SHOWN = 200


async def _options(
    encoding: Annotated[str, Query(max_length=40)] = "",
    dates: Literal["", "dmy", "mdy"] = "",
    sheet: Annotated[str, Query(max_length=100)] = "",
) -> Options:
    return Options(encoding, dates or None, sheet)


Reading = Annotated[Options, Depends(_options)]


async def receive(desk: DeskRequest, file: UploadFile) -> str:
    """Keeps the file, and gives its token."""
    if not file.filename:
        raise UserError(desk.t("sheets.no_file"))
    if len(content := await file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise UserError(SheetError("too_big", str(MAX_BYTES // 2**20)).text(desk.fmt.language))
    return await uploads.keep(desk.app.db, uploads.Upload(file.filename, content))


async def recall(desk: DeskRequest, token: str) -> uploads.Upload:
    if not (upload := await uploads.fetch(desk.app.db, token)):
        raise UserError(desk.t("sheets.upload_gone"))
    return upload


def download_headers(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}.csv"'}


def faults_csv(desk: DeskRequest, rows: Iterable[tuple[int, Fault]]) -> Response:
    header = (desk.t("sheets.row"), desk.t("sheets.reason"))
    content = write_csv([header, *((row, fault.text(desk.fmt.language)) for row, fault in rows)])
    return Response(content, headers=download_headers("rows"), media_type="text/csv")
