"""Campaigns: upload a file, preview it, start it, and watch what comes of it."""

from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Literal

from fastapi import Form, HTTPException, UploadFile
from starlette.responses import Response, StreamingResponse

from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.writer import write_csv
from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.pages.import_visits import files
from bot.desk.pages.import_visits.files import Reading
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.outreach.campaigns import Campaign, Campaigns
from bot.features.outreach.misfits import ROWS_CHECKED, misfits
from bot.features.outreach.preview import Preview, preview_campaign, start_campaign
from bot.features.outreach.reach import open_channels, with_a_way_to_phones
from bot.features.outreach.report import answers_text, outcomes, report_csv

ROWS_SHOWN = 100

page = Page(nav=(Nav("campaigns.title", "/campaigns", "megaphone", 70),))


@page.get("/campaigns")
async def listing(desk: Desk) -> Response:
    # Those that no message starts come first: they were written for this.
    flows = sorted(desk.app.setup.script.flows.values(), key=lambda flow: bool(flow.intent))
    campaigns = await Campaigns(desk.app.db).all()
    channels = await open_channels(desk.app)
    reaches_phones = with_a_way_to_phones(channels) == channels
    return await desk.render(
        "campaigns/list.html", campaigns=campaigns, flows=flows, reaches_phones=reaches_phones
    )


@page.post("/campaigns")
async def upload(desk: Desk, file: UploadFile, flow: Annotated[str, Form()]) -> Response:
    token = await files.receive(desk, file)
    await desk.audit("campaign.upload", token)
    return await desk.redirect(url(f"/campaigns/new/{token}", flow=flow))


@page.get("/campaigns/new/{token}")
async def preview(desk: Desk, token: str, flow: str, options: Reading) -> Response:
    file, found, problem, earlier = await files.recall(desk, token), None, "", None
    try:
        found = await preview_campaign(desk.app, file.content, flow, options)
        earlier = await Campaigns(desk.app.db).of_file(found.digest)
    except SheetError as error:
        problem = error.text(desk.fmt.language)
    await desk.audit("campaign.preview", token)
    return await desk.render(
        "campaigns/preview.html",
        token=token,
        flow=flow,
        name=PurePath(file.name).stem,
        options=asdict(options),
        problem=problem,
        preview=found,
        misfits=await misfits(desk.app, found) if found else [],
        checked=ROWS_CHECKED,
        earlier=earlier,
        shown=files.ROWS_SHOWN,
    )


@page.get("/campaigns/new/{token}/skipped.csv")
async def skipped(desk: Desk, token: str, flow: str, options: Reading) -> Response:
    found, language = await _preview(desk, token, flow, options), desk.fmt.language
    header = map(desk.t, ("sheets.row", "sheets.reason", "common.patient", "common.phone"))
    rows = ((row, fault.text(language), *found.who[row][:2]) for row, fault in found.skipped)
    headers = files.download_headers("rows")
    return Response(write_csv([header, *rows]), headers=headers, media_type="text/csv")


@page.post("/campaigns/new/{token}")
async def start(
    desk: Desk,
    token: str,
    flow: str,
    options: Reading,
    name: Annotated[str, Form()] = "",
    per_minute: Annotated[int | None, Form(ge=1, le=6000)] = None,
    after: Annotated[str, Form()] = "",
) -> Response:
    """`after` is the file's earlier campaign, if the page showed one. A second click finds that
    it is no longer the latest, and so starts nothing."""
    found = await _preview(desk, token, flow, options)
    if found.obstacle:
        raise UserError(found.obstacle.text(desk.fmt.language))
    again = after == await Campaigns(desk.app.db).of_file(found.digest)
    campaign_id, new = await start_campaign(
        desk.app, found, name, desk.user.name, per_minute, again
    )
    await desk.audit("campaign.start", campaign_id)
    await desk.notify("campaigns")
    flash = desk.t("campaigns.started" if new else "campaigns.already")
    return await desk.redirect(url(f"/campaigns/{campaign_id}"), flash)


@page.get("/campaigns/{campaign_id}")
async def show(desk: Desk, campaign_id: str) -> Response:
    campaign = await _find(desk, campaign_id)
    rows = [row async for part in outcomes(desk.app.db, campaign, ROWS_SHOWN) for row in part]
    await desk.audit("campaign.read", campaign_id)
    resumes = desk.app.clinic.after_quiet_hours(desk.now)
    return await desk.render(
        "campaigns/one.html",
        campaign=campaign,
        rows=rows,
        resumes=resumes,
        next_try=campaign.next_try and desk.app.clinic.after_quiet_hours(campaign.next_try),
        answers_text=answers_text,
    )


@page.get("/campaigns/{campaign_id}/report.csv")
async def report(desk: Desk, campaign_id: str) -> Response:
    content = report_csv(desk.app.db, await _find(desk, campaign_id), desk.fmt)
    await desk.audit("campaign.report", campaign_id)
    headers = files.download_headers(f"campaign-{campaign_id}")
    return StreamingResponse(content, headers=headers, media_type="text/csv")


@page.post("/campaigns/{campaign_id}")
async def change(
    desk: Desk,
    campaign_id: str,
    state: Annotated[Literal["running", "paused", "cancelled"], Form()],
) -> Response:
    await _find(desk, campaign_id)
    if await Campaigns(desk.app.db).set_state(campaign_id, state) != state:
        raise UserError(desk.t("campaigns.ended"))
    await desk.audit(f"campaign.{state}", campaign_id)
    await desk.notify("campaigns")
    return await desk.redirect(url(f"/campaigns/{campaign_id}"))


async def _find(desk: DeskRequest, campaign_id: str) -> Campaign:
    if not (campaign := await Campaigns(desk.app.db).get(campaign_id)):
        raise HTTPException(404)
    return campaign


async def _preview(desk: DeskRequest, token: str, flow: str, options: Options) -> Preview:
    file = await files.recall(desk, token)
    try:
        return await preview_campaign(desk.app, file.content, flow, options)
    except SheetError as error:
        raise UserError(error.text(desk.fmt.language)) from None
