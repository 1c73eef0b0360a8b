from decimal import Decimal

import pytest

from bot.adapters.sheets.faults import RowError, SheetError
from bot.features.clinic_files.amounts import PriceReader, read_minutes
from tests.sheets.books import workbook

LIST = """\
Harbour Clinic: our fees, from January;;;;
Code;Name of service;Fee (£);Duration;Clinician;Notes
Consultations;;;;
C1;Knee assessment;£1,250.00;1 h;Patel
C2;Back assessment;Lee 80 / Patel 120;45;Lee, Patel
C3;Acupuncture, course of 6;from 300;;Dr Okoro
Blood tests;;;;
T1;Vitamin D;30-45;;;Walk-in, Mon-Fri 8-11
T2;Allergy panel;POA;;;fasting
T3;Ferritin;see below;;
Prices include VAT.;;;;
"""


def reasons(remarks):
    return [(line.row, fault.key) for line, fault in remarks]


@pytest.mark.parametrize(
    ("currency", "cell", "read"),
    [
        ("RUB", "1 800", "1800"),
        ("RUB", "1\u00a0800,50", "1800.50"),
        ("RUB", "1800 руб.", "1800"),
        ("RUB", "1.800р", "1800"),
        ("RUB", "1800-00", "1800"),
        ("RUB", "от 1500", "from 1500"),
        ("RUB", "От 1 500 до 3 000 ₽", "1500-3000"),
        ("RUB", "500 за 1 ед.", "500"),
        ("RUB", "бесплатно", "0"),
        ("RUB", "по запросу", "None"),
        ("GBP", "£1,250.00", "1250"),
        ("GBP", "£80 – £120", "80-120"),
        ("GBP", "95+", "from 95"),
        ("GBP", "£110 + VAT", "from 110"),
        ("GBP", "416.666666666667", "416.67"),
        ("EUR", "1.250,50 €", "1250.50"),
        ("VND", "1.200.000đ/lần", "1200000"),
        ("VND", "từ 200k", "from 200000"),
        ("VND", "1,5 - 2 triệu", "1500000-2000000"),
        ("AUD", "A$1,250.50", "1250.50"),
        ("AUD", "85 AUD", "85"),
        ("KWD", "1.500", "1.5"),
    ],
)
def test_a_price_is_read_as_people_write_it(currency, cell, read):
    amount = PriceReader(currency).read(cell)

    numbers = [None if n == "None" else Decimal(n) for n in read.removeprefix("from ").split("-")]
    assert (amount.price, amount.price_to) == (*numbers, None)[:2]
    assert amount.is_from == read.startswith("from")


@pytest.mark.parametrize(
    "cell", ["-5", "1500/2000", "3000-1000", "12.03.2027", "#REF!", "10%", "9 + 20%"]
)
def test_what_is_no_price_is_refused(cell):
    with pytest.raises(RowError):
        PriceReader("RUB").read(cell)


def test_a_point_is_not_taken_for_thousands_in_a_column_of_cents():
    with pytest.raises(RowError) as raised:
        PriceReader("GBP", cells=["12.50", "1.800"]).read("1.800")
    assert raised.value.fault.key == "ambiguous_price"
    assert PriceReader("VND", "Giá (nghìn đồng)").read("250").price == 250_000


def test_a_length_is_read_as_people_write_it():
    cells = ("45", "45 мин.", "30-45", "0:45", "1,5 ч", "1h 30m", "90 phút")
    assert [read_minutes(cell) for cell in cells] == [45] * 4 + [90] * 3


def test_a_list_gives_services_in_sections_with_their_doctors(plan):
    planned = plan(LIST)
    clinic = planned.planned()
    knee, back, course, vitamin, panel = (clinic.services[code] for code in planned.services)

    assert list(planned.services) == ["C1", "C2", "C3", "T1", "T2"]
    assert [c.name["en"] for c in clinic.categories.values()] == ["Consultations", "Blood tests"]
    assert (knee.price, knee.minutes, knee.doctors) == (1250, 60, ("patel",))
    assert [back.price_with(doctor).least for doctor in back.doctors] == [80, 120]
    assert (course.course.sessions, course.price_is_from) == (6, True)
    assert clinic.doctors[course.doctors[0]].name == {"en": "Dr Okoro"}
    assert (vitamin.price_to, str(vitamin.walk_in_hours[4][0])) == (45, "08:00–11:00")
    assert (panel.price, panel.walk_in, panel.preparation) == (None, True, {"en": "fasting"})
    assert reasons(planned.skipped) == [(10, "bad_price"), (11, "only_text")]
    assert reasons(planned.warnings) == [(6, "new_doctor"), (9, "assumed_walk_in")]


def test_a_newer_list_keeps_ids_though_it_renames_and_renumbers(plan):
    newer = "Code,Service,Price\nC2,Knee assessment,99\nC3,Acupuncture: course of 6,310\nT1,X-ray,5"

    planned = plan(newer, after=plan(LIST), remove_missing=True)

    services = planned.planned().services
    assert list(services) == list(planned.services) == ["C1", "C3", "t1"]
    assert (services["C1"].price, services["C1"].doctors) == (99, ("patel",))
    assert plan(LIST, after=plan(LIST)).planned() == plan(LIST).planned()


def test_a_service_with_no_doctor_is_left_to_staff_until_one_is_chosen(plan):
    table = "Service,Price\nEar syringing,40"

    left, given = (plan(table, doctor=d).planned().services["ear_syringing"] for d in ("", "lee"))

    assert (left.doctors, left.staff_only) == ((), True)
    assert (given.doctors, given.staff_only) == (("lee",), False)


def test_rows_of_one_name_are_one_service_unless_their_sections_differ(plan):
    table = (
        "Section,Service,Doctor,Price\nSkin,First visit,Lee,50\n,First visit,Patel,70\n"
        "Heart,First visit,Lee,90\n,First visit,Lee,95"
    )

    planned = plan(table)

    skin, heart = (planned.planned().services[code] for code in planned.services)
    assert (skin.name["en"], skin.price_with(None)) == ("First visit (Skin)", (50, 70))
    assert (heart.price, reasons(planned.skipped)) == (90, [(5, "another_price")])


def test_a_workbook_may_have_a_sheet_for_each_section(plan):
    header = ["STT", "Tên dịch vụ", "Đơn giá"]
    first = [header, ["I", "Khám bệnh"], [1, "Khám da", 200], ["", "Tổng cộng", 200]]

    planned = plan(workbook(first, [header, [1, "Siêu âm", 300]], [["Ghi chép"]]))

    listed = [(one.category, one.name) for one in planned.services.values()]
    assert listed == [("Khám bệnh", "Khám da"), ("Sheet2", "Siêu âm")]
    assert "Sheet3" in planned.note.text()


def test_a_file_that_is_unclear_as_a_whole_says_what_settles_it(plan):
    table = "Service,Old price,New price\nScan,10,12"
    with pytest.raises(SheetError, match=r"Old price; New price.*--price-column"):
        plan(table)
    assert plan(table, price_column="new price").planned().services["scan"].price == 12
    with pytest.raises(SheetError, match="no table with a service and a price"):
        plan("Scan,10\nX-ray,20")
    with pytest.raises(SheetError, match="over 5,000 rows"):
        plan("Service,Price\n" + "Scan,1\n" * 5001)


def test_a_column_of_codes_is_not_taken_for_the_names(plan):
    planned = plan("Item,Service,Fee\n023,Knee assessment,80\n036,Back assessment,90\n")
    assert [row.name for row in planned.services.values()] == ["Knee assessment", "Back assessment"]


def test_a_lone_price_in_another_currency_is_skipped(plan):
    planned = plan("Service,Fee\nKnee assessment,£80\nBack assessment,€60\nHip assessment,£90\n")
    assert reasons(planned.skipped) == [(3, "row_currency")]


def test_names_show_who_a_new_doctor_is_and_what_is_a_laboratory_test(plan):
    planned = plan(
        "Service;Fee;Doctor\nB01.023.001 Neurologist, first visit;90;Grant\nNerve block;70;Grant\n"
        "Back massage;40;Osei\nRoutine examination;50;Amin\nFilling;90;Amin\nCrown;600;Amin\n"
        "Hormones;;\nTSH;20;\nInhibin;45;\nOther;;\nHome massage;60;\n"
    ).planned()

    doctors = {
        code: planned.doctors[code].speciality.get("en") for code in ("grant", "osei", "amin")
    }
    assert doctors == {"grant": "Neurologist", "osei": None, "amin": "Dentist"}
    assert [code for code, one in planned.services.items() if one.walk_in] == ["tsh", "inhibin"]
    assert planned.services["neurologist_first_visit"].name == {"en": "Neurologist, first visit"}


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("45 per ear", "The price is per ear."),
        ("£20 each", "The price is for each one."),
        ("95+ per hour", "The price is per hour."),
        ("£30/tooth+VAT", "The price is per tooth. The price does not include VAT."),
    ],
)
def test_what_a_price_covers_is_told_until_a_newer_list_drops_it(plan, cell, told):
    first = plan(f"Service,Price\nCleaning,{cell}")
    newer = plan("Service,Price\nCleaning,80", after=first)

    assert first.planned().services["cleaning"].extra_costs == {"en": told}
    assert newer.planned().services["cleaning"].extra_costs == {}


def test_a_newer_list_leaves_the_managers_own_extra_costs(plan):
    first = plan("Service,Price\nCleaning,45 per ear")
    own = {"en": "The price is per ear. Drops are £5."}
    first.values["services/cleaning/extra_costs"] = own

    newer = plan("Service,Price\nCleaning,80*", after=first)

    assert newer.planned().services["cleaning"].extra_costs == own
    assert reasons(newer.warnings) == [(2, "footnote")]


@pytest.mark.parametrize(
    "note",
    [
        "Walk in Mon-Fri 8-11, fasting, water is fine",
        "fasting, water is fine. Walk-in Mon-Fri 8-11",
        "Walk in (fasting, water is fine) Mon, Fri 8-11",
    ],
)
def test_a_note_gives_both_when_to_come_and_how_to_prepare(plan, note):
    test = plan(f"Service;Price;Note\nLipids;45;{note}").planned().services["lipids"]

    assert str(test.walk_in_hours[4][0]) == "08:00–11:00"
    assert test.preparation == {"en": "fasting, water is fine"}


@pytest.mark.parametrize(
    ("cell", "listed", "is_same"),
    [
        ("Nurse Novak", "Ewa Novak,Practice nurse", True),
        ("Physio Novak", "Ewa Novak,Physiotherapist", True),
        ("Mr Novak", "Jan Novak,Surgeon", True),
        ("медсестра Орлова", "Орлова Анна,Медсестра", True),
        ("Nurse Novak", "Dr Ewa Novak,GP", False),
        ("Mrs Novak", "Mr Jan Novak,Surgeon", False),
    ],
)
def test_a_role_or_title_before_a_name_makes_no_second_doctor(plan, cell, listed, is_same):
    prices, rota = f"Service,Price,Doctor\nDressing,9,{cell}", f"Name,Role,Rota\n{listed},Mon 9-12"

    for first, second in ((prices, rota), (rota, prices)):
        clinic = plan(second, after=plan(first)).planned()
        [doctor] = clinic.services["dressing"].doctors
        assert clinic.doctors[doctor].name["en"] == (listed.split(",")[0] if is_same else cell)


@pytest.mark.parametrize("others", ["", ",30"])
def test_an_empty_cell_keeps_a_known_price_and_says_so(plan, others):
    first = plan("Service,Price\nCleaning,Lee 45 / Patel 60\nX-ray,20 per film\nScan,9")
    header = "Service,Price,Minutes" if others else "Service,Price"

    newer = plan(f"{header}\nCleaning,{others}\nX-ray,{others}\nScan,9", after=first)

    assert newer.planned().services == first.planned().services
    assert reasons(newer.warnings) == [(2, "price_kept"), (3, "price_kept")]


def test_a_price_that_words_take_away_is_warned_of(plan):
    newer = plan("Service,Price\nCleaning,TBC", after=plan("Service,Price\nCleaning,45"))

    assert newer.planned().services["cleaning"].price is None
    assert reasons(newer.warnings) == [(2, "price_removed")]


def test_a_section_may_be_named_like_a_service_that_has_no_price(plan):
    first = plan("Service,Price\nVisits,on request")

    newer = plan("Service,Price\nVisits,\nFirst visit,50", after=first)

    assert newer.planned().services["first_visit"].category == "visits"
