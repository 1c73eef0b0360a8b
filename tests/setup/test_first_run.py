"""From an empty data folder to a patient's booking, as a manager would go about it."""

import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.fakes.daemon import Daemon
from tests.fakes.messenger import until
from tests.fakes.telegram import FakeTelegram
from tests.setup.files import docx
from tests.sheets.books import workbook

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

PRICES = [
    ["Harbour Clinic: fees from January"],
    ["Code", "Service", "Fee (£)", "Minutes", "Clinician", "Notes"],
    ["Consultations"],
    ["C1", "GP appointment", 70, 20, "Grant"],
    ["C2", "Neurologist, first visit", "£1,250.00", 45, "Osei"],
    ["Scans"],
    ["U1", "Kidney ultrasound", "from 150", 30, "Varga"],
    ["U2", "Knee ultrasound", "Varga 120 / Grant 140", 30, "Varga, Grant"],
    ["Tests"],
    ["T1", "Vitamin D", 35, "", "", "walk-in, Mon-Fri 8-11"],
]
DOCTORS = [
    ["Name", "Speciality", "Site", "Rota"],
    ["Dr Ada Grant", "GP", "Quay", "Mon-Fri 9-17"],
    ["Dr Kofi Osei", "neurologist", "Hill", "every other week, Mon-Fri 10-16"],
    ["Dr Eva Varga", "sonographer", "Hill", "2/2 from 16.01.2027 11:00-19:00"],
]
FAQ = docx("*Is there parking?", "Yes, in Rope Walk.", "*Do you take cards?", "All but Amex.")


async def test_a_clinic_is_set_up_from_its_files_and_takes_a_booking(tmp_path, new_page):
    daemon = Daemon(tmp_path, "", now=datetime(2027, 1, 13, 10, tzinfo=UTC))
    async with FakeTelegram(daemon.clock) as telegram:
        settings = dict(telegram.settings)
        token = settings.pop("telegram_token")
        async with daemon.running(**settings):
            page = await new_page((1280, 900))

            async def press(name, role="button"):
                async with page.expect_navigation():
                    await page.get_by_role(role, name=name).last.click()
                await page.wait_for_selector("body[data-connected]")

            async def upload(label, name, content):
                file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
                await page.get_by_label(label).set_input_files(file)

            await page.goto(re.search(r"http\S+/desk/login/\S+", daemon.log)[0])
            await page.wait_for_selector("body[data-connected]")
            await page.locator("[name=name]").first.fill("Harbour Clinic")
            await page.locator("[name=country]").select_option("GB")
            await expect(page.locator("[name=timezone]")).to_have_value("Europe/London")
            await expect(page.locator("[name=currency]")).to_have_value("GBP")
            await page.get_by_label("The clinic's phone").fill("0117 496 0000")
            await page.get_by_label("Ambulance number").fill("999")
            await press("Save and go on")

            await upload("Price list", "fees.xlsx", workbook(PRICES, DOCTORS))
            await press("Read the table")
            await expect(page.locator("#choices")).to_contain_text("when the turns begin")
            await page.get_by_label("Dr Kofi Osei").fill("alternate weeks, Mon-Fri 10-16")
            await expect(page.get_by_role("button", name="Save")).to_have_count(0)
            await press("Read it again")
            await press("Save")
            await press("Go on with the set-up", "link")
            await press("Its files", "link")
            await expect(page.locator("#so-far")).to_contain_text("Services: 5. Doctors: 3.")
            await upload("Questions and answers", "faq.docx", FAQ)
            await press("Read the questions")
            await press("Save")

            await press("Go on with the set-up", "link")
            await page.locator("[name=text]").fill("Is there parking?")
            await page.keyboard.press("Enter")
            await expect(page.locator("#said")).to_contain_text("Yes, in Rope Walk.")
            await press("Next", "link")
            await page.locator("[name=name]").fill("Maria")
            await page.locator("[name=password]").fill("three plain words")
            await press("Save and go on")

            await press("What is missing", "link")
            await press("Dr Kofi Osei has no working hours", "link")
            await page.locator(".pattern .kind").select_option("weeks")
            await page.get_by_label("Begins on").fill("2027-01-18")
            await page.locator(".for-weeks input").first.fill("10-16")
            await press("Preview")
            await expect(page.locator(".calendar .works")).to_have_count(1)
            await press("Save")

            await press("Go on with the set-up", "link")
            await page.get_by_label("Telegram token").fill(token)
            await page.get_by_role("button", name="Connect").click()
            await until(lambda: daemon.log.count("event=started") == 2, 300)
            assert (daemon.log.count("/desk/login/"), token in daemon.log) == (1, False)
            assert (daemon.data / "secrets/telegram_token").stat().st_mode & 0o077 == 0

            telegram.write(7, "I'd like to book a kidney ultrasound")
            telegram.tap(7, await telegram.reply(7), 0)
            for answer in ("Nina Hart", "07400 123456", "yes"):
                await telegram.reply(7)
                telegram.write(7, answer)
            assert "B-" in (await telegram.reply(7)).text

            [booking] = (await daemon.api("bookings"))["items"]
            booked = [booking[key] for key in ("service_code", "doctor", "branch", "datetime")]
            assert booked == ["U1", "dr_eva_varga", "hill", "2027-01-16T11:00:00+00:00"]
            assert await daemon.stop() == 0
