import re

import httpx
import pytest

from bot import wiring
from bot.desk import audit
from bot.desk.site import Site
from bot.features.accounts import TRIES_BY_NAME_AND_ADDRESS, Accounts
from bot.runtime.web.server import web_app

PASSWORD = "correct horse battery"
OPEN_TO_ALL = {("GET", "/desk/login"), ("POST", "/desk/login"), ("GET", "/desk/login/{token}")}


def desk_routes(app):
    """From the routers that are served, so a route that went round the guard is here too."""
    wiring.install(app, wiring.DAEMON)
    routes = [route for router in app.routers for route in router.routes]
    # A socket does not pass the guard. tests/phone/test_browser.py tries this one with no ticket.
    assert {r.path for r in routes if not hasattr(r, "methods")} == {"/desk/test-call/socket"}
    routes = [route for route in routes if hasattr(route, "methods")]
    return {(m, r.path) for r in routes for m in r.methods if r.path.startswith("/desk")}


def filled(path):
    return re.sub(r"{[^}]+}", "x", path)


async def log_in(client, password=PASSWORD, **fields):
    form = await client.get("/desk/login")
    csrf = re.search(r'name="csrf" value="(\w+)"', form.text)[1]
    data = {"csrf": csrf, "name": "anna", "password": password, **fields}
    return await client.post("/desk/login", data=data)


async def test_every_route_refuses_a_stranger(app):
    routes = desk_routes(app) - OPEN_TO_ALL
    stranger = httpx.AsyncClient(
        transport=httpx.ASGITransport(web_app(app)), base_url="http://127.0.0.1"
    )
    assert {("GET", "/desk/events"), ("POST", "/desk/inbox/{thread_id}/reply")} < routes

    for method, path in routes:
        assert (await stranger.request(method, filled(path))).status_code == 401, path
        if method == "GET":
            sent = await stranger.get(filled(path), headers={"Accept": "text/html"})
            assert sent.headers["location"].startswith("/desk/login"), path


async def test_every_change_needs_the_csrf_token(app, desk_client):
    client = await desk_client(app)
    client.headers.update({"X-CSRF": "of another session", "X-Desk": "form"})

    for method, path in desk_routes(app):
        if method != "GET":
            assert (await client.request(method, filled(path))).status_code == 403, path


async def test_a_receptionist_is_kept_from_the_admins_routes(app, desk_client):
    client = await desk_client(app, role="receptionist")
    routes = [r for page in Site(app).pages for r in page.routes if r.access == "admin"]
    assert "/audit" in [route.path for route in routes]

    for route in routes:
        answer = await client.request(route.method, filled("/desk" + route.path))
        assert answer.status_code == 403, route.path
    assert "/desk/audit" not in (await client.get("/desk/inbox")).text


async def test_a_login_gives_a_new_expiring_cookie_and_a_logout_ends_it(app, desk_client):
    client = await desk_client(app, name=None)
    await Accounts(app.db).add("Anna", PASSWORD)
    await client.get("/desk/login")
    before = client.cookies["desk_demo"]

    answer = await log_in(client, next="/desk/inbox?view=mine")
    token, page = client.cookies["desk_demo"], await client.get("/desk/account")

    assert answer.headers["location"] == "/desk/inbox?view=mine"
    assert token != before
    assert {"HttpOnly", "SameSite=lax", "Max-Age=43200"} < {
        *answer.headers["set-cookie"].split("; ")
    }
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]

    await client.post("/desk/logout", data={"csrf": re.search(r'csrf="(\w+)"', page.text)[1]})
    assert await Accounts(app.db).of_session(token) is None


@pytest.mark.parametrize("address", ["//127.0.0.2", "/\\127.0.0.2", "http://127.0.0.2"])
async def test_a_login_never_leads_to_another_site(app, desk_client, address):
    client = await desk_client(app)
    assert (await client.get("/desk/login", params={"next": address})).headers[
        "location"
    ] == "/desk"


async def test_wrong_passwords_are_throttled_and_recorded(app, desk_client):
    client = await desk_client(app, name=None)
    await Accounts(app.db).add("Anna", PASSWORD)

    for _ in range(TRIES_BY_NAME_AND_ADDRESS):
        assert (await log_in(client, "a wrong one")).status_code == 401
    answer = await log_in(client)

    assert (answer.status_code, "Wait 15 min" in answer.text) == (429, True)
    found, _ = await audit.entries(app.db, 10)
    assert [entry.action for entry in found] == ["login_failed"] * TRIES_BY_NAME_AND_ADDRESS


async def test_changing_a_password_keeps_this_browser_and_logs_out_the_others(app, desk_client):
    await Accounts(app.db).add("Anna", PASSWORD)
    here, elsewhere = await desk_client(app), await desk_client(app)
    form = {"current": PASSWORD, "new": "another long one", "again": "another long one"}

    assert (await here.post("/desk/account/password", data=form)).status_code == 303
    assert "Your password is changed" in (await here.get("/desk/account")).text
    assert (await elsewhere.get("/desk/account")).status_code == 401


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
async def test_every_page_in_the_menu_opens_in_each_language(app, desk_client, language):
    client = await desk_client(app)
    await client.post("/desk/account/language", data={"language": language})

    for nav in (nav for page in Site(app).pages for nav in page.nav):
        page = await client.get("/desk" + nav.path, follow_redirects=True)
        assert (page.status_code, f'<html lang="{language}">' in page.text) == (200, True), nav.path


async def test_a_wrong_address_gets_the_desks_own_page(app, desk_client):
    client = await desk_client(app)
    answer = await client.get("/desk/no/such/page")

    assert answer.status_code == 404
    assert 'href="/desk/inbox"' in answer.text
    assert (await client.get("/desk/inbox/?q=a")).headers["location"] == "/desk/inbox?q=a"


async def test_the_access_record_can_be_narrowed_to_a_removed_account(app, desk_client):
    await audit.record(app.db, app.clock(), "Boris", "inbox.search")

    page = await (await desk_client(app)).get("/desk/audit")

    assert "<option>Boris</option>" in page.text
