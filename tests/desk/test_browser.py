import asyncio

import pytest
from playwright.async_api import expect

from bot.core.messages import Event, Sender
from bot.features.accounts import Accounts
from tests.browser import PHONE
from tests.running import running

pytestmark = pytest.mark.slow

PERSON = "I want to talk to a person"
SCRIPT = "<script>alert(1)</script>"
COUNT_CHIMES = """
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.chimed = true; start.call(this, at); };
"""


async def say(app, text, thread="a", name="Mary Stone"):
    event = Event(
        thread_id=thread, at=app.clock(), kind="text", text=text, sender=Sender(name=name)
    )
    await app.inbox.put([event])


async def received(app, words, thread="a"):
    async with asyncio.timeout(30):
        while not any(words in message.text for message in app.channels["local"].sent[thread]):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_a_handoff_from_its_sound_to_its_closing_by_keyboard(app, desk_page):
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/inbox")
        keys, text = page.keyboard, page.get_by_role("textbox", name="Your message")
        await page.evaluate(f"() => {{ {COUNT_CHIMES} }}")

        await say(app, PERSON)
        await expect(page.locator(".queue-row")).to_contain_text("Asked for a person")
        await expect(page).to_have_title("(1) Inbox · Riverside Family Clinic")
        assert await page.evaluate("window.chimed")

        await keys.press("j")
        await page.wait_for_selector("body[data-connected] #composer")
        await page.get_by_role("button", name="Claim").dblclick(delay=200)
        await expect(page.locator("#owner")).to_contain_text("You are answering")
        await expect(page).to_have_title("Inbox · Riverside Family Clinic")

        await keys.press("Escape")
        await keys.press("r")
        await keys.type("/greet")
        await keys.press("Enter")
        await expect(text).to_have_value(
            "Hello, this is Anna from Riverside Family Clinic. How can I help?"
        )
        await keys.press("Enter")
        await received(app, "this is Anna")
        await expect(page.locator(".line.staff .fate")).to_have_text("Sent")

        await keys.type("half a thought")
        await say(app, "My insurer needs a letter")
        await expect(page.locator(".line.patient").last).to_contain_text("My insurer")
        await expect(text).to_be_focused()
        await page.reload()
        await expect(text).to_have_value("half a thought")

        await keys.press("Escape")
        await keys.press("n")
        await keys.press("Enter")
        await expect(page.locator(".line.note")).to_contain_text("half a thought")
        await keys.press("Escape")
        await keys.press("g")
        await expect(page.locator("#owner")).to_contain_text("The bot is answering")
        await say(app, "how much is a check-up?")
        await received(app, "£90")

        answer = page.locator(".line.bot", has_text="£90")
        await answer.get_by_text("Why did it say that?").click()
        await expect(answer.locator(".trace")).to_contain_text("price")
        await keys.press("Escape")
        await keys.press("e")
        await page.get_by_role("button", name="Confirm").click()
        await expect(page.get_by_text("Nobody is waiting")).to_be_visible()

    assert not any("half a thought" in m.text for m in app.channels["local"].sent["a"])


async def test_on_a_phone_from_an_alerts_link_with_a_patient_named_script(app, new_page):
    await Accounts(app.db).add("Anna", "correct horse battery")
    async with running(app) as base:
        await say(app, PERSON, name=SCRIPT)
        await received(app, "")
        await say(app, f"<img src=x onerror=alert(1)> {'w' * 200}", name=SCRIPT)
        page = await new_page(PHONE)
        await page.goto(f"{base}/desk/inbox/a")
        await page.get_by_label("Name").fill("anna")
        await page.get_by_label("Password").fill("correct horse battery")
        await page.get_by_role("button", name="Log in").click()

        await expect(page.locator("#chat-name")).to_have_text(SCRIPT)
        await expect(page.locator(".line.patient").last).to_contain_text("<img src=x")
        await expect(page.locator("main script, main img")).to_have_count(0)
        await expect(page.locator(".line.patient .bubble").last).to_be_in_viewport(ratio=1)

        await page.get_by_role("textbox", name="Your message").fill("Hello from reception")
        await page.get_by_role("button", name="Send").tap()
        await received(app, "Hello from reception")

        await page.get_by_role("link", name="Go back").tap()
        await page.get_by_role("searchbox").fill("nobody")
        await expect(page.get_by_text("Nobody found")).to_be_visible()
        await page.get_by_role("searchbox").fill("<script>")
        await expect(page.locator(".queue-row .who")).to_have_text(SCRIPT)

        await Accounts(app.db).remove("Anna")
        await say(app, "hello?", name=SCRIPT)
        await expect(page.get_by_role("button", name="Log in")).to_be_visible()


async def test_typing_never_acts_and_a_draft_is_its_writers_alone(app, desk_page):
    def sent(thread):
        return [message.text for message in app.channels["local"].sent[thread][1:]]

    async with running(app) as base:
        for thread, name in (("b", "Bo Lund"), ("a", "Mary Stone")):
            await say(app, PERSON, thread, name)
            await received(app, "", thread)
        page = await desk_page(app, base, "/desk/inbox/a")
        keys, box = page.keyboard, page.get_by_role("textbox", name="Your message")

        await page.get_by_role("button", name="Claim").click()
        await expect(page.locator("#owner")).to_contain_text("You are answering")
        await keys.type("Let me look")
        await page.get_by_role("button", name="Send").click()
        await keys.type("ok, your result is ready\n")
        await page.locator(".line.patient .bubble").click()
        await keys.type("keep", delay=400)  # Slower than any shortcut waits.
        await keys.press("Enter")
        await keys.press("Escape")
        await keys.type("good\n")  # A word, though G is a shortcut.
        await page.get_by_text("Private note", exact=True).click()
        await keys.type("first note")
        await page.get_by_role("button", name="Add note").click()
        await keys.type("rang her, no answer\n")
        await expect(page.locator(".line.note")).to_have_count(2)

        slow = asyncio.Event()

        async def delayed(route):
            await slow.wait()
            await route.continue_()

        await page.route("**/reply", delayed)
        await page.get_by_text("Reply", exact=True).click()
        await keys.type("one\ntwo\n")
        slow.set()
        await received(app, "two")
        await page.route("**/note", lambda route: route.abort())
        await page.get_by_text("Private note", exact=True).click()
        await keys.type("private\n")
        await expect(page.locator("#toast")).to_contain_text("did not answer")
        await expect(box).to_have_value("private")

        assert sent("a") == [
            "Let me look",
            "ok, your result is ready",
            "keep",
            "good",
            "one",
            "two",
        ]
        assert (sent("b"), await app.threads.owner("a")) == ([], "staff:Anna")
        assert await app.threads.request("a")

        accounts = Accounts(app.db)
        await accounts.add("Boris", None)
        token = await accounts.one_time_login("Boris")
        await page.goto(f"{base}/desk/login/{token}?next=/desk/inbox/a")
        await page.wait_for_selector("body[data-connected]")
        await expect(box).to_have_value("")


async def test_what_is_typed_while_the_next_chat_loads_never_goes_to_the_last(app, desk_page):
    async with running(app) as base:
        for thread, name in (("b", "Bo Lund"), ("a", "Mary Stone")):
            await say(app, PERSON, thread, name)
            await received(app, "", thread)
        page = await desk_page(app, base, "/desk/inbox/a")
        keys, box = page.keyboard, page.get_by_role("textbox", name="Your message")
        await keys.type("for Mary")

        loaded, refused, documents = asyncio.Event(), asyncio.Event(), []
        page.on("domcontentloaded", lambda _: documents.append(page.url))

        async def load_late(route):
            await loaded.wait()
            await route.continue_()

        async def refuse_late(route):
            await refused.wait()
            await route.abort()

        await page.route("**/inbox/b", load_late)
        await page.locator("#row-b").click()
        await keys.type("for\n")
        await page.get_by_role("button", name="Claim").click()
        loaded.set()
        await keys.type(" Bo", delay=30)
        await expect(page.locator("#chat-name")).to_have_text("Bo Lund")
        await expect(box).to_have_value("for Bo")
        await keys.press("Enter")
        await received(app, "for Bo", "b")
        await expect(page.locator(".line.staff")).to_be_visible()

        await page.route("**/reply", refuse_late)
        await keys.type("more for Bo\n")
        await page.locator("#row-a").click()
        await expect(page.locator("#chat-name")).to_have_text("Mary Stone")
        refused.set()
        await expect(page.locator("#toast")).to_contain_text("Bo Lund: ")
        await expect(box).to_have_value("for Mary")
        assert documents == []  # A browser drops the keys that are pressed between two.

        await page.go_back()
        await expect(page.locator("#chat-name")).to_have_text("Bo Lund")
        await expect(box).to_have_value("more for Bo")

    assert len(app.channels["local"].sent["a"]) == 1
    assert await app.threads.owner("a") != "staff:Anna"
