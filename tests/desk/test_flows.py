import re
from itertools import combinations

import pytest

from bot.desk.pages.flows.diagram import draw
from tests.running import running


def marked(page):
    return re.findall(r'data-step="([^"]+)" aria-current', page.text)


def test_the_diagram_has_every_step_and_every_way_out(make_setup):
    for flow in (f for name in ("demo", "ent-ru") for f in make_setup(name).script.flows.values()):
        diagram = draw(flow)
        ways = {(name, to) for name, step in flow.steps.items() for to in step.targets}
        ways |= {("*", way.to) for way in flow.globals_}

        assert {box.name for box in diagram.boxes} >= flow.steps.keys()
        assert {(a.source, a.target) for a in diagram.arrows} == {w for w in ways if w[1] != "back"}
        assert all(a.y + a.height < b.y for a, b in combinations(diagram.boxes, 2))


async def test_the_test_chat_books_nothing_for_real_and_is_for_admins(make_app, desk_client):
    app = make_app(variables={"defaults": {"patient_name": "Nina Hart"}})
    admin, staff = await desk_client(app), await desk_client(app, name="Bea", role="receptionist")
    assert "patient_name: Nina Hart" in (await admin.get("/desk/flows")).text

    await admin.post("/desk/flows/chat", data={"text": "Book a check-up <b>now</b>"})
    offer = await admin.get("/desk/flows")
    await admin.post("/desk/flows/chat", data={"tap": re.search('value="(t:[^"]+)', offer.text)[1]})
    read_back = await admin.get("/desk/flows")
    await admin.post("/desk/flows/chat", data={"text": "yes"})
    booked = await admin.get("/desk/flows")

    assert [marked(page) for page in (offer, read_back, booked)] == [
        ["offer_time"],
        ["confirm"],
        ["done"],
    ]
    assert "&lt;b&gt;now" in offer.text and "crm.create_booking" in booked.text
    assert (await app.diary.crm.page(None, 10))[0] == []
    assert (await staff.get("/desk/flows")).status_code == 403
    assert (await admin.post("/desk/flows/restart", data={"variables": "a: ["})).status_code == 400


@pytest.mark.slow
async def test_an_admin_tries_a_flow_with_variables(app, desk_page):
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/flows?flow=visit_check")
        await page.get_by_text("Variables", exact=True).click()
        await page.fill("[name=variables]", "policy: P-17")
        await page.check("[name=with_visit]")
        async with page.expect_response("**/flows/restart"):
            await page.get_by_role("button", name="Start again with these").click()
        await page.get_by_role("button", name="Start in the test chat").click()
        await page.wait_for_selector("[data-step=ask][aria-current]")

        await page.fill("[name=text]", "yes")
        await page.keyboard.press("Enter")

        await page.get_by_text("Your insurance covers this visit.").filter(visible=True).wait_for()
        await page.wait_for_selector("[data-step=done][aria-current]")


@pytest.mark.parametrize("flow", ["confirm_visit", "yearly_check"])
async def test_a_campaigns_flow_is_tried_as_a_row_would_start_it(app, desk_client, flow):
    admin = await desk_client(app)
    scene = {"variables": "patient_name: Nina Hart\nphone: 07700900123", "with_visit": "true"}
    await admin.post("/desk/flows/restart", data=scene)
    await admin.post("/desk/flows/chat", data={"start": flow})

    page = (await admin.get("/desk/flows")).text
    assert "This message is for Nina Hart." in page
    assert "{{hello}}" not in page
    assert "&#34;07700900123&#34;" in page

    await admin.post("/desk/flows/restart", data=scene)
    assert f'flow={flow}" aria-current' in (await admin.get("/desk/flows")).text
