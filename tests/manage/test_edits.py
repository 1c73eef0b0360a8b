import asyncio
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

from bot.desk.pages.clinic.fields import Price
from bot.features.manage import edits
from bot.features.stats import install as stats
from bot.features.stats import questions
from bot.runtime.pipeline.drain import advance
from bot.runtime.reload import reload
from bot.tools.ops import backup
from tests.manage.conftest import Chat, Filled, by_phone, diary
from tests.running import running

CHECK_UP, PRICE = "/desk/clinic/service?code=check_up", "services/check_up/price"
HOW_MUCH = "How much is a check-up?"


@pytest.fixture
async def app(start):
    return await start()


async def submit(anna, address, changes, to=None):
    """Fills in the form at this address, and gives the preview."""
    form = Filled((await anna.get(address)).text).fields
    return await anna.post(to or address, data=form | changes)


async def save(anna, preview):
    assert "Not saved yet" in preview.text, preview.text
    return (await anna.post(preview.url)).raise_for_status()


async def edit(anna, address, changes, to=None):
    return await save(anna, await submit(anna, address, changes, to))


async def undo(anna, saved):
    return await save(anna, await anna.post(f"{saved.url}/undo"))


def affected(page):
    listed = page.text.partition('id="affected"')[2].partition("</section>")[0]
    return re.findall(r'<strong>(.*?)</strong> <span class="badge \w+">(.*?)<', listed)


async def test_a_price_is_previewed_saved_once_and_reaches_every_daemon(app, anna, start):
    other = await start()
    await by_phone(app)

    preview = await submit(anna, CHECK_UP, {PRICE: "95,50"})
    assert affected(preview) == [("Nina Hart", "Booked at the old price")]
    assert "£90" in await Chat(app).say(HOW_MUCH)
    for _ in range(2):
        saved = await save(anna, preview)
    async with running(other, modules=()), asyncio.timeout(30):
        while other.clinic.services["check_up"].price == 90:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    assert "£95.50" in await Chat(other).say(HOW_MUCH)
    assert affected(saved) == affected(preview)
    [change] = await edits.history(app.db)
    assert (change.author, change.old, change.new) == ("Anna", {PRICE: "90"}, {PRICE: "95.5"})


async def test_edits_survive_a_backup_and_a_restart(app, anna, start, tmp_path, config):
    before, file = config.read_text(), tmp_path / "saved.jsonl.gz"
    await edit(anna, CHECK_UP, {PRICE: "95"})
    await edit(anna, "/desk/clinic/wiki/new", {"title": "Gift cards", "text": "We sell them."})
    await anna.post("/desk/pause", data={"kind": "booking_paused", "paused": True})

    await backup.back_up(app.db, backup.Header(clinic="demo", taken_at=app.clock()), file)
    await app.db.redis.flushall()
    await backup.restore(app.db, file, app.clock())
    chat = Chat(await start())

    assert "£95" in await chat.say(HOW_MUCH)
    assert "We sell them." in await chat.say("Do you have gift cards?")
    assert "cannot book" in await chat.say("Book a check-up")
    assert (len(await edits.history(app.db)), config.read_text()) == (2, before)


async def test_the_desk_wins_value_by_value_until_it_is_told_to_use_the_files(app, anna, config):
    await edit(anna, CHECK_UP, {PRICE: "95"})
    config.write_text(config.read_text().replace("price: 90", "price: 99\n    minutes: 45"))
    await reload(app)

    service = app.clinic.services["check_up"]
    assert (service.price, service.minutes) == (95, 45)
    assert re.search(r"<del>£99.00<.*<ins>£95.00<", (await anna.get("/desk/clinic/history")).text)
    await save(anna, await anna.post("/desk/clinic/revert", data={"subject": "services/check_up"}))
    assert (app.clinic.services["check_up"].price, await edits.stored(app.db)) == (99, {})


async def test_an_edit_that_no_longer_fits_is_shown_and_costs_no_other(app, anna, config):
    await edit(anna, CHECK_UP, {PRICE: "95"})
    doctors = {"services/skin_check/doctors": ["lee"]}
    await edit(anna, "/desk/clinic/service?code=skin_check", doctors)
    config.write_text(re.sub(r"\blee\b", "hlee", config.read_text()))
    await reload(app)

    assert app.clinic.services["check_up"].price == 95
    assert "no longer fit" in (await anna.get("/desk/today")).text
    revert = await anna.post("/desk/clinic/revert", data={"subject": "services/skin_check"})
    assert "no longer fit" not in (await save(anna, revert)).text


async def test_nobody_overwrites_a_colleague_unseen(app, anna):
    form = Filled((await anna.get(CHECK_UP)).text).fields
    waiting = await anna.post(CHECK_UP, data=form | {PRICE: "80"})
    first = await edit(anna, CHECK_UP, {PRICE: "95"})

    assert "Somebody has changed" in (await anna.post(waiting.url)).text
    assert "Somebody has changed" in (await anna.post(CHECK_UP, data=form | {PRICE: "70"})).text
    await save(anna, await anna.post(CHECK_UP, data=form | {"services/check_up/minutes": "45"}))
    assert app.clinic.services["check_up"].price == 95
    await edit(anna, CHECK_UP, {PRICE: "99"})
    assert "changed again since" in (await anna.post(f"{first.url}/undo")).text


async def test_a_yes_to_the_old_price_is_asked_again(app, anna):
    nina = Chat(app)
    assert "£90" in await nina.say("Book a check-up on Friday at 10, I'm Nina Hart")
    await edit(anna, CHECK_UP, {PRICE: "95"})

    assert "£95" in await nina.say("yes")
    assert await diary(app) == []
    assert "B-1001" in await nina.say("yes")


async def test_a_new_service_is_booked_and_undone(app, anna):
    form = {"name": ["Flu jab", "", ""], "price": "25", "doctors": "lee", "aliases": "flu shot"}
    form = {f"services//{name}": value for name, value in form.items()}
    preview = await submit(anna, "/desk/clinic/service", form, "/desk/clinic/service/add")
    back = re.search(r'href="(/desk/clinic/service\?[^"]+)"', preview.text)[1]
    assert 'value="flu shot"' in (await anna.get(back.replace("&amp;", "&"))).text
    saved = await save(anna, preview)

    assert "£25" in await Chat(app).book("a flu shot on Friday at 10")
    assert affected(await undo(anna, saved)) == [("Nina Hart", "No longer offered")]
    assert (len(app.clinic.services), await edits.stored(app.db)) == (3, {})


async def test_a_removed_service_strands_nobody(app, anna, clock):
    booked, deciding = Chat(app), Chat(app, "b")
    await booked.book("a skin check on Friday at 10")
    await deciding.say("Book a skin check on Friday at 11, I'm Omar Reed")

    await save(anna, await anna.post("/desk/clinic/service/remove?code=skin_check"))

    assert await deciding.say("yes")
    await advance(app, clock, clock() + timedelta(hours=25))
    reminder = await booked.heard()
    assert "10:00" in reminder
    assert "staff" in await booked.say("Move my appointment to Monday")
    assert await diary(app) == ["Fri 10:00 Nina Hart"]
    assert not await app.db.redis.exists(app.db.key("set_aside"))


async def test_hours_and_holidays_list_the_visits_that_they_hit(app, anna):
    await by_phone(app)
    await by_phone(app, "2027-01-15 15:00", "Omar Reed")
    await by_phone(app, "2027-01-19 10:00", "Ann Bell", doctor="patel")

    week = {"doctors/lee/hours": ["9-18"] * 4 + ["12-14, 15:00-18:00", "", ""]}
    hours = await edit(anna, "/desk/clinic/hours?code=lee", week)
    holidays = await edit(anna, "/desk/clinic/hours", {"holidays": ["2027-01-18", "2027-01-19"]})

    assert affected(hours) == [("Nina Hart", "Outside the hours")]
    assert affected(holidays) == [("Ann Bell", "The doctor is away")]
    assert "12:00" in await Chat(app).say("Book a check-up with Dr Lee on Friday")
    assert not re.search(r"\d\. Mon", await Chat(app, "b").say("Book a check-up on Monday"))
    assert "Fri 12:00–14:00, 15:00–18:00" in (await anna.get("/desk/clinic/schedule")).text

    undoing = await anna.post(f"{holidays.url}/undo")
    assert affected(undoing) == [("Ann Bell", "In working hours again")]
    assert ("told that theirs stands" in undoing.text, "not told" in undoing.text) == (True, False)


async def test_variables_are_added_changed_and_removed(start, config, desk_client):
    config.write_text(config.read_text() + "variables: {defaults: {floor: 2, old: x}}\n")
    anna = await desk_client(app := await start())
    anna.follow_redirects = True
    form = {"variables/defaults/floor": "3", "variables/defaults/old": ""}

    saved = await edit(anna, "/desk/clinic/variables", form | {"name": "offer", "value": "010"})
    assert app.clinic.variables.defaults == {"floor": 3, "offer": "010"}
    await undo(anna, saved)
    assert app.clinic.variables.defaults == {"floor": 2, "old": "x"}


async def test_an_unanswered_question_becomes_a_page(app, anna):
    stats.install(app)
    chat, question = Chat(app), "Do you sell gift vouchers?"
    await chat.say(question)
    form = re.search(r'href="([^"]+)">Answer<', (await anna.get("/desk/overview")).text)[1]

    preview = await submit(anna, form, {"text": "Yes, **at reception**. <script>x</script>"})
    assert 'prose">Yes, at reception.</p>' in preview.text
    assert "<script>x" not in preview.text
    assert len(await questions.unanswered(app)) == 1
    await save(anna, preview)

    assert await chat.say(question) == "Yes, at reception."
    assert await questions.unanswered(app) == []


async def test_a_page_of_the_files_is_edited_removed_and_brought_back(app, anna):
    path, chat, question = "contacts/parking.md", Chat(app), "Is there parking?"
    await edit(anna, f"/desk/clinic/wiki/page?path={path}", {f"wiki/{path}": "# Parking\nNone."})
    assert "None." in await chat.say(question)

    removed = await save(anna, await anna.post(f"/desk/clinic/wiki/remove?path={path}"))
    assert path not in app.wiki.paths()
    await undo(anna, removed)
    assert "None." in await chat.say(question)
    await save(anna, await anna.post("/desk/clinic/revert", data={"subject": f"wiki/{path}"}))
    assert "8 spaces" in await chat.say(question)


async def test_bad_input_says_why_and_saves_nothing(app, anna):
    lee, new_page = "/desk/clinic/hours?code=lee", "/desk/clinic/wiki/new"
    for address, changes, cause in (
        (CHECK_UP, {}, "Nothing has changed"),
        (lee, {}, "Nothing has changed"),
        ("/desk/clinic/wiki/page?path=contacts/parking.md", {}, "Nothing has changed"),
        (CHECK_UP, {PRICE: "-5"}, "Price: write only the number"),
        (CHECK_UP, {"services/check_up/minutes": "2"}, "from 5 to 720"),
        (CHECK_UP, {"services/check_up/name": ["", "", ""]}, "at least one language"),
        (CHECK_UP, {"services/check_up/doctors": []}, "tick at least one"),
        (CHECK_UP, {"services/check_up/doctors": ["who"]}, "does not exist"),
        (CHECK_UP, {"services/check_up/aliases": "x" * 1001}, "at most 1000"),
        (lee, {"doctors/lee/hours": ["20-8"] * 7}, "like 09:00-18:00"),
        (lee, {"doctors/lee/breaks": "lunch"}, "like 13:00-14:00"),
        (lee, {"doctors/lee/days_off": ["2027-02-02", "2027-02-01"]}, "before the first"),
        ("/desk/clinic/hours", {"hours": [""] * 7}, "one working day"),
        ("/desk/clinic/variables", {"name": "two words", "value": "x"}, "Latin letters"),
        (new_page, {"title": "Empty", "text": "## Too"}, "write some text"),
        (new_page, {"title": "Long", "text": "я" * 50_000}, "at most 100 kB"),
        (new_page, {"title": "Parking", "folder": "contacts", "text": "x"}, "already has"),
        (new_page, {"title": "Up", "folder": "..", "text": "x"}, "out of date"),
    ):
        answer = await submit(anna, address, changes)
        assert (answer.status_code, cause in answer.text) == (400, True), cause
    assert await edits.history(app.db) == []


@pytest.mark.parametrize(
    ("currency", "typed", "price"),
    [
        ("VND", "200.000", 200_000),
        ("VND", "1,200,000", 1_200_000),
        ("RUB", "2 300", 2300),
        ("GBP", "1,500", 1500),
        ("GBP", "1,500.50", 1500.5),
        ("GBP", "0", 0),
        ("KWD", "1.500", 1.5),
    ],
)
def test_a_price_is_read_as_people_write_it(currency, typed, price):
    desk = SimpleNamespace(app=SimpleNamespace(clinic=SimpleNamespace(currency=currency)))
    assert float(Price("", "").read(desk, [typed], None)) == price
