import re
from datetime import date

import pytest

from bot.dialogue.setup import load_setup
from bot.features.accounts import Accounts
from bot.features.flows import published
from bot.features.manage import edits, proposals
from bot.tools.authoring.export import export
from bot.tools.canvas.editing import Editing
from tests.manage.conftest import Filled
from tests.manage.test_edits import edit, save, submit, undo
from tests.setup.files import docx
from tests.sheets.books import workbook

PRICES = [
    ["Code", "Service", "Price", "Doctor"],
    ["Scans"],
    ["U2", "Knee ultrasound", "from 80", "Grant"],
    ["U1", "Hip ultrasound", "Grant 90 / Lee 95", "Grant, Lee"],
]
DOCTORS = [["Name", "Site", "Rota"], ["Ada Grant", "Quay", "2/2 from 14.01.2027 8-20"]]


@pytest.fixture
async def app(start):
    return await start()


async def load(anna, name, content):
    preview = await anna.post("/desk/clinic/files", files={"file": (name, content)})
    action = re.search(r'action="(/desk/clinic/changes/\w+)"', preview.text)[1]
    return preview, (await anna.post(action)).raise_for_status()


async def test_a_workbook_is_one_change_that_is_exported_and_undone(app, anna, config, tmp_path):
    before = app.clinic
    _, saved = await load(anna, "fees.xlsx", workbook(PRICES, DOCTORS))
    faq = {"file": ("Our FAQ.docx", docx("*Is there a lift?", "Yes, by the door."))}
    await save(anna, await anna.post("/desk/clinic/faq", files=faq))

    assert list(app.clinic.services)[-2:] == ["U2", "U1"]
    export(tmp_path / "out", load_setup(str(config)), await proposals.read_base(app))
    exported = load_setup(str(tmp_path / "out")).script.clinic
    assert (exported.doctors, exported.services) == (app.clinic.doctors, app.clinic.services)
    assert "by the door" in (tmp_path / "out/knowledge/our-faq.md").read_text()

    preview, newer = await load(anna, "fees.csv", b"Service,Price\nKnee ultrasound,85")
    assert re.search(r"<del>£80.00<.*?<ins>£85.00<", preview.text)
    await undo(anna, newer)
    await undo(anna, saved)
    assert (app.clinic, list(await edits.stored(app.db))) == (before, ["wiki/our-faq.md"])


async def test_an_unread_price_is_reworded_in_the_preview(app, anna):
    file = {"file": ("fees.csv", "Service,Price\nSports massage,40/65")}
    preview = await anna.post("/desk/clinic/files", files=file)
    assert Filled(preview.text).fields["price:0-2"] == ["40/65"]

    again = await anna.get(preview.url, params={"price:0-2": "40-65"})
    await anna.post(re.search(r'action="(/desk/clinic/changes/\w+)"', again.text)[1])

    assert app.clinic.services["sports_massage"].price_with(None) == (40, 65)


async def test_a_removal_that_would_break_a_flow_names_it_and_can_be_unticked(app, anna):
    text = "name: moles\nsteps: {a: {next: [{when: 'service == \"skin_check\"', to: done}, done]}}"
    await Editing(app, "moles", "Anna")._put(await published.catch_up(app), text)
    preview = await anna.post("/desk/clinic/files", files={"file": ("a.csv", "Test,Fee\nScan,9")})

    refused = await anna.get(preview.url, params={"remove_missing": "on"})

    assert "“Moles” would not work" in refused.text
    assert "remove_missing" in Filled(refused.text).fields


async def test_the_set_ups_test_chat_follows_the_clinics_changes(app, anna):
    await anna.post("/desk/setup/chat", data={"text": "hello"})
    await load(anna, "fees.xlsx", workbook(PRICES, DOCTORS))

    chat = await anna.post("/desk/setup/chat", data={"text": "Book a knee ultrasound"})

    assert "Ada Grant" in chat.text


async def test_hours_are_typed_on_either_clock(app, anna):
    week = ["8am-8pm", "9-1, 2-5.30", "6-11", "closed", "2-6", "", ""]

    await edit(anna, "/desk/clinic/details", {"hours": week})

    days = [", ".join(map(str, day)) for day in app.clinic.hours[:5]]
    assert days == ["08:00–20:00", "09:00–13:00, 14:00–17:30", "06:00–11:00", "", "14:00–18:00"]
    assert (await submit(anna, "/desk/clinic/details", {"hours": ["late"] * 7})).status_code == 400


async def test_a_doctor_is_added_given_a_rota_removed_and_brought_back(app, anna):
    new = {"doctors//name": ["Ada Grant", "", ""], "doctors//sex": "female"}
    await edit(anna, "/desk/clinic/doctor", new, "/desk/clinic/doctor/add")
    hours, place = "/desk/clinic/hours?code=ada_grant", "doctors/ada_grant"
    rota = Filled((await anna.get(hours)).text).fields[f"{place}/rota"]
    rota[0], rota[7] = "days", "8-14; 14-20"
    assert "date on which it begins" in (await submit(anna, hours, {f"{place}/rota": rota})).text
    rota[1] = "2027-01-14"
    await edit(anna, hours, {f"{place}/rota": rota, f"{place}/shifts": ["2027-01-17", "10-12", ""]})

    def days():
        shifts = (app.clinic.shifts_on("ada_grant", date(2027, 1, n)) for n in range(14, 19))
        return [[shift.hours.start.hour for shift in day] for day in shifts]

    assert days() == [[8], [14], [], [10], [8]]
    assert "Nothing has changed" in (await submit(anna, hours, {})).text
    removed = await save(anna, await anna.post("/desk/clinic/doctor/remove?code=ada_grant"))
    assert await edits.stored(app.db) == {}
    await undo(anna, removed)
    assert days() == [[8], [14], [], [10], [8]]


async def test_a_removed_doctors_only_service_is_left_to_staff(app, anna):
    await save(anna, await anna.post("/desk/clinic/doctor/remove?code=patel"))

    services = app.clinic.services
    assert (services["check_up"].doctors, services["skin_check"].staff_only) == (("lee",), True)


async def test_rules_are_edited_and_untouched_forms_change_nothing(app, anna):
    for form in ("rules", "details", "doctor?code=lee", "branch?code=main"):
        assert "Nothing has changed" in (await submit(anna, f"/desk/clinic/{form}", {})).text
    rules = {"booking/cancel_cutoff": ["2", "d"], "reminders/before": ["3", "h", "", "h"]}

    await edit(anna, "/desk/clinic/rules", rules | {"booking/require": ["phone"]})

    booking, reminders = app.clinic.booking, app.clinic.reminders
    assert (booking.cancel_cutoff.days, booking.require) == (2, ("phone",))
    assert [str(one) for one in reminders.before] == ["3:00:00"]


async def test_an_admin_manages_every_account_but_their_own(app, anna, desk_client):
    accounts, new = Accounts(app.db), {"name": "Omar", "password": "three plain words"}
    await anna.post("/desk/staff", data=new | {"role": "receptionist"})
    omar = await desk_client(app, "Omar")

    assert await accounts.check("Omar", new["password"], "")
    assert (await omar.get("/desk/staff")).status_code == 403
    await anna.post("/desk/staff/role", data={"name": "Omar", "role": "admin"})
    assert (await omar.get("/desk/staff")).status_code == 200
    assert (await anna.post("/desk/staff/remove", data={"name": "anna"})).status_code == 400
    await anna.post("/desk/staff/remove", data={"name": "Omar"})
    assert [account.name for account in await accounts.all()] == ["Anna"]


async def test_a_doctor_narrows_an_imported_service_and_a_name_is_mapped_once(app, anna):
    table = "date,time,doctor,service,patient\n2027-01-15,9:00,Lee,check,Ann Bell\n"
    file = {"file": ("diary.csv", table + "2027-01-15,10:00,Patel,Moles (review),Tom Gray")}

    preview = await anna.post("/desk/import", files=file)
    assert "Import 1 visit" in preview.text
    names = Filled(preview.text).fields["names"]
    assert names == ["service", "Moles (review)", ""]
    await anna.post(f"{preview.url}/names", data={"names": [*names[:2], "skin_check"]})

    assert "Import 2 visits" in (await anna.post("/desk/import", files=file)).text
