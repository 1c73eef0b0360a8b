"""What stands before every desk route: the login, the role, the CSRF token, the browser's rules.

It runs before the body is read, so a stranger's upload is never parsed.
"""

import hmac
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.errors import UserError
from bot.desk.page import Access
from bot.desk.request import DeskRequest
from bot.desk.site import Site
from bot.desk.urls import ROOT, url

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; "
        "form-action 'self'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

Handle = Callable[[Request], Awaitable[Response]]


def guarded(site: Site, access: Access) -> type[APIRoute]:
    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def guard(request: Request) -> Response:
                token = request.cookies.get(site.cookie)
                account = await site.accounts.of_session(token) if token else None
                desk = request.state.desk = DeskRequest(site, request, account)
                response = await _answer(desk, access, handle, self.name)
                if desk.scripted and response.status_code == 303:
                    # The script goes there itself: fetch would follow, and use up the flash.
                    response.status_code = 200
                for name, value in HEADERS.items():
                    response.headers.setdefault(name, value)
                return response

            return guard

    return GuardedRoute


async def _answer(desk: DeskRequest, access: Access, handle: Handle, name: str) -> Response:
    request, changes = desk.request, desk.request.method != "GET"
    if access != "public" and not desk.account:
        return _to_login(desk)
    if access == "admin" and not desk.user.is_admin:
        return await _refusal(desk, 403, desk.t("errors.admins_only"))
    try:
        if changes and not await _has_csrf_token(desk):
            return await _refusal(desk, 403, desk.t("errors.stale_form"))
        response = await handle(request)
    except UserError as error:
        return await _refusal(desk, 400, desk.fmt.cause(str(error)))
    except RequestValidationError as error:
        field = error.errors()[0]["loc"][-1]
        return await _refusal(desk, 400, desk.t("errors.bad_field", field=field))
    except HTTPException as error:
        text = desk.t(f"errors.{error.status_code}", default=error.detail)
        return await _refusal(desk, error.status_code, text)
    except CrmDownError:
        return await _refusal(desk, 503, desk.t("errors.crm_down"))
    except OutcomeUnknownError:
        return await _refusal(desk, 503, desk.t("errors.crm_unknown"))
    finally:
        await request.close()
    if changes and access != "public" and not desk.audited and response.status_code < 400:
        await desk.audit(name, " ".join(map(str, request.path_params.values())))
    return response


async def _has_csrf_token(desk: DeskRequest) -> bool:
    given = desk.request.headers.get("x-csrf") or (await desk.request.form()).get("csrf")
    return isinstance(given, str) and hmac.compare_digest(given.encode(), desk.csrf.encode())


def _to_login(desk: DeskRequest) -> Response:
    request = desk.request
    if request.method != "GET" or "text/html" not in request.headers.get("accept", ""):
        return PlainTextResponse(desk.t("errors.logged_out"), 401)
    wanted = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    return RedirectResponse(url("/login", next=None if wanted == ROOT else wanted), 303)


async def _refusal(desk: DeskRequest, status: int, text: str) -> Response:
    """The script shows the text over the form, which keeps what was typed."""
    if desk.scripted:
        return PlainTextResponse(text, status)
    if desk.account:
        return await desk.render("error.html", status, text=text)
    return await desk.login_page(status, text)
