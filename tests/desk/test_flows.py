import re

import pytest

from tests.running import running


def marked(page):
    return re.findall(r'data-current="([^"]+)"', page.text)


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
        await page.get_by_role("link", name="Test chat").click()
        await page.locator("#rehearsal summary", has_text="Variables").click()
        await page.fill("[name=variables]", "policy: P-17")
        await page.check("[name=with_visit]")
        async with page.expect_response("**/flows/restart"):
            await page.get_by_role("button", name="Start again with these").click()
        await page.get_by_role("button", name="Start in the test chat").click()
        await page.wait_for_selector("[data-current=ask]", state="attached")

        await page.fill("[name=text]", "yes")
        await page.keyboard.press("Enter")

        await page.get_by_text("Your insurance covers this visit.").filter(visible=True).wait_for()
        await page.wait_for_selector("[data-current=done]", state="attached")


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


async def test_a_start_leaves_the_last_flow_behind_and_finds_a_visit_to_ask_about(app, desk_client):
    admin = await desk_client(app)

    await admin.post("/desk/flows/chat", data={"start": "confirm_visit"})
    assert "Will you be able to come?" in (await admin.get("/desk/flows")).text

    await admin.post("/desk/flows/chat", data={"start": "my_visits"})
    said = (await admin.get("/desk/flows")).text.partition('id="said"')[2]
    assert ("cannot find an upcoming visit" in said, "able to come" in said) == (True, False)
