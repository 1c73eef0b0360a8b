"""Puts the desk on the daemon: every page package's routes, each behind the guard."""

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import RedirectResponse, Response

from bot.desk.guard import guarded
from bot.desk.site import Site, static_files
from bot.desk.urls import ROOT, STATIC
from bot.runtime.app import App


def install(app: App) -> None:
    app.routers.append(router_of(open_site(app)))


def open_site(app: App) -> Site:
    site = Site(app)
    for page in site.pages:
        for installer in page.installers:
            installer(app)
    app.tasks.append(site.hub.run)
    return site


def router_of(site: Site) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    router.add_api_route(STATIC + "/{name:path}", _static)
    for route in (route for page in site.pages for route in page.routes):
        router.add_api_route(
            ROOT + route.path,
            route.endpoint,
            methods=[route.method],
            route_class_override=guarded(site, route.access),
        )
    router.add_api_route(
        ROOT + "/{path:path}", _no_page, route_class_override=guarded(site, "staff")
    )
    return router


async def _no_page(request: Request) -> Response:
    if (path := request.url.path).endswith("/"):
        return RedirectResponse(request.url.replace(scheme="", netloc="", path=path.rstrip("/")))
    raise HTTPException(404)


async def _static(name: str, v: str = "") -> Response:
    if not (file := static_files().get(name)):
        raise HTTPException(404)
    caching = "max-age=31536000, immutable" if v == file.version else "no-cache"
    headers = {"Cache-Control": caching, "X-Content-Type-Options": "nosniff"}
    return Response(file.content, headers=headers, media_type=file.media_type)
