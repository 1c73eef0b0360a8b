import csv
import datetime as dt
import io
import tracemalloc
import unicodedata

import pytest

from bot.adapters.sheets import reader
from bot.adapters.sheets.columns import NAME_PARTS, full_name
from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.reader import read_sheet
from bot.adapters.sheets.writer import write_csv
from tests.sheets.books import workbook

CLEAN = "phone,patient\n+79001234567,Пётр Ёжиков\n+79001234568,Anna Lee\n"
CELLS = [
    {"phone": "+79001234567", "patient": "Пётр Ёжиков"},
    {"phone": "+79001234568", "patient": "Anna Lee"},
]


def rows(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return list(read_sheet(content, ["phone"], NAME_PARTS, **options).rows())


def refusal(content, **options):
    with pytest.raises(SheetError) as caught:
        rows(content, **options)
    return str(caught.value)


SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Patients, by phone\nPhone,020 7946 0000\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n \n"),
    "letter case": CLEAN.replace("phone,patient", " PHONE , Patient "),
    "russian header": CLEAN.replace("phone,patient", "Телефон,Ф.И.О."),
    "vietnamese header": CLEAN.replace("phone,patient", "SĐT,Họ và tên"),
    "copied from a chat": f"```csv\n{CLEAN}\n```\n",
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "copied from a phone": CLEAN.replace("+79001234567", "\u202a+79001234567\u202c\0"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(how):
    assert [row.cells for row in rows(SAVED[how])] == CELLS


def test_rows_have_the_numbers_that_a_spreadsheet_shows():
    found = rows('Title\n\nphone,note\n1,"two\nlines"\n\n2,x\n')

    assert [(row.number, row.cells["note"]) for row in found] == [(4, "two\nlines"), (6, "x")]


def test_one_column_with_empty_ones_beside_it():
    assert [row.cells for row in rows("phone;;\n1;;\n")] == [{"phone": "1"}]


def test_a_separator_inside_a_name_is_noticed():
    assert [row.overflows for row in rows("patient,phone\nLee, Anna,1\nBo,2\n")] == [True, False]


def test_the_better_heading_takes_a_column_and_none_is_lost():
    (row,) = rows("Tel,Mobile,Last visit,Last visit\n1,2,3,4\n")

    assert row.cells == {"tel": "1", "phone": "2", "last_visit": "3", "last_visit_4": "4"}


@pytest.mark.parametrize(
    "table",
    ["Фамилия,Имя,phone\nLee,Anna,1", "ФИО,Имя,phone\nLee  Anna,Anna,1", "name,phone\nLee Anna,1"],
)
def test_a_name_is_put_together_from_its_columns(table):
    assert full_name(rows(table)[0].cells) == "Lee Anna"


def test_another_encoding_is_named_and_never_guessed():
    content = CLEAN.encode("cp1251")

    assert "from line 2 on" in refusal(content)
    assert "--encoding cp1251" in refusal(content)
    assert [row.cells for row in rows(content, encoding="cp1251")] == CELLS
    assert 'no encoding "zlib"' in refusal(content, encoding="zlib")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (
            "name;mail\nAnna;a@example.com",
            "no column named phone. Its header seems to be: name, mail",
        ),
        ('phone,patient\n1,Bo\n2,"Anna\n3,Cy\n', "Row 3 has a quotation mark"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("\ufeff<html><table><tr><td>phone</td>", "is HTML under a spreadsheet's name"),
        ("\n<TABLE>".encode("utf-16"), "is HTML"),
        ('<?xml version="1.0"?><Workbook>', "is XML"),
        ("BEGIN:VCALENDAR\nVERSION:2.0", "is iCalendar, not a table"),
        ("BEGIN:VCARD\nTEL:1", "is vCard, not a table"),
        ("Who,Kind,Digits\nAnna,Mobile,+44 7400 123456", "seems to be: Who, Kind, Digits"),
        ("phone" + ",x" * 300, "over 200 columns"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(content, cause):
    assert cause in refusal(content)


def test_the_limits_are_exact_and_checked_before_any_row(monkeypatch):
    monkeypatch.setattr(reader, "MAX_ROWS", 3)

    assert len(rows("phone\n1\n\n\n2\n3")) == 3
    with pytest.raises(SheetError, match="over 3 rows"):
        read_sheet(b"phone\n1\n2\n3\n4", ["phone"])
    assert "over 20 MB" in refusal(b"x" * (reader.MAX_BYTES + 1))


def test_a_workbook_gives_numbers_dates_and_merged_cells_as_text():
    content = workbook(
        [
            ["", "Diary"],
            [],
            ["", "Day", "Time", "Phone"],
            ["", dt.date(2027, 2, 1), dt.time(9, 10), 79001234567],
            ["", "", dt.datetime.fromisoformat("2027-02-01 10:20"), "+7 900"],
        ],
        prepare=lambda sheet: sheet.merge.append([3, 1, 4, 1]),
    )

    assert [(row.number, *row.cells.values()) for row in rows(content)] == [
        (4, "2027-02-01", "09:10", "79001234567"),
        (5, "2027-02-01", "2027-02-01 10:20", "+7 900"),
    ]


def test_the_first_sheet_with_the_columns_is_read_and_the_others_are_named():
    content = workbook([], [["phone"], ["1"]], [["phone"], ["2"]])

    assert read_sheet(content, ["phone"]).note.text() == (
        'Only the sheet "Sheet2" was read. The file also has: Sheet1, Sheet3.'
    )
    assert rows(content, sheet="sheet3")[0].cells == {"phone": "2"}
    assert "The file has: Sheet1, Sheet2, Sheet3" in refusal(content, sheet="March")


def test_a_stray_cell_in_the_far_corner_is_refused_and_not_laid_out():
    content = workbook([["phone"], ["1"]], prepare=lambda sheet: sheet.write("XFD1048576", "x"))

    assert "stray cell" in refusal(content)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_written_cell_runs_as_a_formula_whatever_separator_excel_expects(delimiter):
    texts = ["=1+1", "+79001234567", "-2", "@SUM(A1)", " =1", "\t=1", "a;=1", 'a;"=1', "a\n=1"]
    written = write_csv([["row", "text"], *([1, text] for text in texts)]).decode("utf-8-sig")

    cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
    assert len(cells) > len(texts)
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_written_file_keeps_plain_text_and_numbers():
    assert write_csv([["Пётр, 5", -3, None]]) == '\ufeff"Пётр, 5",-3,\r\n'.encode()


@pytest.mark.parametrize("kind", ["Label", "Type"])
def test_a_google_contacts_export_keeps_its_first_contact(kind):
    header = f"First Name,Last Name,Phone 1 - {kind},Phone 1 - Value\n"
    (row,) = rows(header + "Anna,Lee,Mobile,+44 7400 123456")

    assert (full_name(row.cells), row.cells["phone"]) == ("Anna Lee", "+44 7400 123456")


@pytest.mark.parametrize(("before", "cell"), [(b"", b"ab,"), (b"phone\n", b'"a\n",')])
def test_an_endless_row_is_refused_without_being_split(before, cell):
    content = before + cell * 2_000_000
    tracemalloc.start()
    try:
        assert "over 200,000 characters" in refusal(content)
        assert tracemalloc.get_traced_memory()[1] < 3 * len(content)
    finally:
        tracemalloc.stop()


def test_a_workbook_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(reader, "WORKBOOK_SECONDS", 0)

    assert "could not be read in 0 seconds" in refusal(workbook([["phone"], ["1"]]))


def test_a_number_in_scientific_form_is_read_only_if_it_has_all_its_digits():
    found = rows("phone;price\n1;8.550E+01\n2;1,50000E+05\n3;1.2E+06")

    assert [row.cells["price"] for row in found] == ["85.5", "150000", "1.2E+06"]
