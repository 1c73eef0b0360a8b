import pytest
from playwright.async_api import expect

from bot.features.flows import drafts
from bot.features.flows.text import document
from bot.runtime.web.server import listen
from tests.running import running

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]

DRAFT = "**/flows/draft?*"


@pytest.fixture
async def shop():
    """A loopback endpoint that has four of everything. Gives its address, and what it was asked."""
    from aiohttp import web

    asked = []

    async def stock(request):
        asked.append(request.path)
        return web.json_response({"stock": 4})

    server = web.Application()
    server.router.add_get("/{count}", stock)
    await (runner := web.AppRunner(server)).setup()
    with listen("127.0.0.1", 0) as listener:
        await web.SockSite(runner, listener).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", asked
        await runner.cleanup()


async def test_a_flow_is_built_tested_published_used_and_rolled_back(
    make_clinic, daemon_of, desk_page, new_page, shop
):
    host, asked = shop
    app = daemon_of(make_clinic(desk={"functions": {host: []}}, web_chat={"enabled": True}))
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/flows")
        side, dialog = page.locator("#inspector"), page.locator("dialog[open]")

        def field(label):
            return side.get_by_label(label, exact=True).first

        def place(name):
            return side.locator(f'[data-place="{name}"]')

        async def rename(box, name):
            await box.fill(name)
            old = await box.element_handle()
            await box.press("Tab")
            await old.wait_for_element_state("hidden")  # The panel is drawn anew.

        async def add(kind, name):
            await page.locator("#canvas").press("a")
            await dialog.get_by_role("button", name=kind, exact=True).press("Enter")
            await rename(place("name/step"), name)
            await place(f"steps/{name}/next/0/to").wait_for()

        await page.get_by_role("button", name="New flow").click()
        await dialog.get_by_label("Name").fill("floss")
        await dialog.get_by_role("button", name="Create").click()
        await page.wait_for_selector("[data-flow=floss] #inspector input")

        await add("Question", "ask")
        await place("steps/ask/needs/0/ask/en").fill("How many boxes?")
        await add("Extract", "read")
        await rename(field("Variable"), "boxes")
        await place("steps/read/extract/boxes/type").select_option("number")
        await place("steps/read/on/error").select_option("done")
        await expect(page.locator("#saved")).to_have_text("Draft saved")
        await page.route(DRAFT, lambda route: route.abort())  # Completion needs no server.
        await add("Code", "count")
        await place("steps/count/code").fill('result["cost"] = vars["boxes"] * 3')
        await expect(place("steps/count/outputs")).to_have_value("cost")
        await side.get_by_label("Variables for a trial run").fill('{"boxes": 5}')
        await side.get_by_role("button", name="Run it").click()
        await expect(page.locator("#trial-run")).to_have_text('{"cost":15}')
        await place("steps/count/on/error").select_option("done")
        await add("Function", "look")
        await place("functions/lookup/url").fill(host + "/{{boxes}}")
        await place("functions/lookup/sample").fill('{"stock": 9}')
        await side.get_by_role("button", name="+ Output").click()
        await place("functions/lookup/outputs/value").fill("stock")
        await add("Message", "enough")
        await place("steps/enough/say/en").press_sequentially("We have them, for {{cos")
        await page.keyboard.press("Enter")
        await expect(place("steps/enough/say/en")).to_have_value("We have them, for {{cost}}")
        await page.unroute(DRAFT)
        await add("Message", "spare")
        await page.locator("#canvas").press("Delete")
        await expect(page.locator("#tools option[value=spare]")).to_have_count(0)
        await page.keyboard.press("Control+z")
        await expect(page.locator("#tools option[value=spare]")).to_have_count(1)
        await page.keyboard.press("Control+Shift+z")

        # The Function has no error branch yet.
        await page.locator("#findings").get_by_text('step "look" has a way out').click()
        await expect(page.locator("#step-findings .danger")).to_have_count(1)
        await expect(place("steps/look/on/error")).to_be_focused()
        await place("steps/look/on/error").select_option("done")
        await page.get_by_role("button", name="Connect").click()
        await dialog.get_by_label("Go to").select_option("done")
        await dialog.get_by_role("button", name="On a condition").click()
        await page.keyboard.type("boxes > value")
        await page.get_by_role("link", name="Flow", exact=True).click()
        await place("examples").fill("I want to order dental floss\norder floss\nbuy some floss")
        await expect(place("intent")).to_have_value("floss")
        await expect(page.locator("#saved")).to_have_text("Draft saved")
        await expect(page.locator("#findings .danger")).to_have_count(0)

        await page.get_by_role("link", name="Test chat").click()
        await page.get_by_role("button", name="Start in the test chat").click()
        await page.locator("#said").get_by_text("How many boxes?").wait_for()
        await page.fill("[name=text]", "7")
        await page.keyboard.press("Enter")
        await page.locator("#said .prose").get_by_text("We have them, for 21").wait_for()
        path = "ask read count look enough done"
        await expect(page.locator("#path")).to_have_attribute("data-steps", path)
        assert not asked and "floss" not in app.setup.script.flows

        await page.get_by_role("button", name="Compare and publish").click()
        await page.get_by_text("Every case goes the same way").wait_for()
        await page.get_by_role("button", name="Publish", exact=True).click()
        await page.get_by_role("heading", name="Version 1").wait_for()

        patient = await new_page()
        await patient.goto(f"{base}/chat")
        for said, reply in (("I want to order dental floss", "How many"), ("2", "them, for 6")):
            await patient.fill("#text", said)
            await patient.keyboard.press("Enter")
            await patient.get_by_text(reply).wait_for()
        assert asked == ["/2"]

        await page.get_by_role("button", name="Roll back to before this").click()
        await dialog.locator("[value=yes]").click()
        await page.get_by_role("heading", name="Version 2").wait_for()
        assert "floss" not in app.setup.script.flows


async def test_the_manuals_first_change_is_made_with_the_keyboard_alone(
    make_clinic, daemon_of, desk_page
):
    app = daemon_of(make_clinic())
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/flows?flow=quick")
        keys, focused = page.keyboard, page.locator(":focus")

        async def tab_to(selector):
            for _ in range(100):
                await keys.press("Tab")
                if await page.locator(f"{selector}:focus").count():
                    return
            pytest.fail(f"Tab does not reach {selector}")

        async def press(selector, then):
            await tab_to(selector)
            await keys.press("Enter")
            await expect(focused).to_have_attribute("data-place", then)

        await page.wait_for_selector("#inspector input")
        await tab_to("#canvas")
        await keys.press("ArrowUp")
        await keys.press("Enter")
        await press('[data-place="add/guards"]', then="guards/8/when")
        await keys.type("serv")
        await keys.press("Enter")
        await keys.type(" == mole")
        await keys.press("Enter")
        await expect(focused).to_have_value('service == "skin_check"')
        await press('[data-place="add/own/guards/8/needs"]', then="guards/8/needs/0/ask/en")
        await keys.type("Have you had a mole removed before?")
        await tab_to('[data-place="slots/answer/type"]')
        await keys.press("y")
        await expect(page.locator("#saved")).to_have_text("Draft saved")

        await tab_to("#compare button")
        await keys.press("Enter")
        await page.wait_for_selector("#publish")
        await tab_to("#publish button")
        await keys.press("Enter")
        await page.get_by_role("heading", name="Version 1").wait_for()
        flow = app.setup.script.flows["quick"]
        assert [need.slot for need in flow.guards[-1].needs] == ["answer"]
        assert flow.slots["answer"].type == "yes_no"


async def test_the_mouse_connects_steps_and_nothing_is_left_of_what_it_removes(
    make_clinic, daemon_of, desk_page
):
    app = daemon_of(make_clinic())
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/flows?flow=survey")
        dialog, canvas = page.locator("dialog[open]"), page.locator("#canvas")

        async def point_at(step):
            where = "(box, step) => box._cyreg.cy.getElementById(step).renderedPosition()"
            at, box = await canvas.evaluate(where, step), await canvas.bounding_box()
            await page.mouse.move(box["x"] + at["x"], box["y"] + at["y"], steps=5)

        async def saved():
            await expect(page.locator("#saved")).to_have_text("Draft saved")
            return document((await drafts.get(app.db, "survey", "Anna")).text)

        await page.wait_for_selector("#inspector input")
        await point_at("ask")
        await page.mouse.down()
        await point_at("done")
        await page.mouse.up()
        await dialog.get_by_role("button", name="On a condition").click()
        await page.keyboard.type("score < 3")
        before = await saved()
        assert before["steps"]["ask"]["next"] == [{"when": "score < 3", "to": "done"}, "thanks"]

        for kind in ("Question", "Function"):
            await page.get_by_role("button", name="Add a step").click()
            await dialog.get_by_role("button", name=kind, exact=True).click()
            await page.get_by_role("button", name="Delete").click()
            await expect(page.locator('[data-place="name/step"]')).to_have_value("ask")
        assert await saved() == before

        await page.fill('[data-place="name/step"]', "ask the score")
        await page.keyboard.press("Enter")
        await expect(page.locator("#tools select")).to_have_value("ask_the_score")

        await page.select_option("#tools select", "thanks")
        await page.fill('[data-place="steps/thanks/say/en"]', "cheers")
        assert (await saved())["steps"]["thanks"]["say"] == {"en": "cheers"}  # No reply's key.

        await page.goto(f"{base}/desk/flows/replies?key=ask_age")
        await page.fill("#reply-ru textarea", "Сколько лет?")
        for wording in ("How old?", "What age?"):
            await page.fill("#reply-en textarea", wording)
            await page.click("#reply-en .primary")
            await expect(page.locator("#reply-en [name=seen]")).to_have_value(wording)
            await expect(page.locator("#reply-en")).not_to_have_attribute("aria-busy", "true")
        await expect(page.locator("#reply-en textarea")).to_have_value("What age?")
        await expect(page.locator("#reply-ru textarea")).to_have_value("Сколько лет?")
