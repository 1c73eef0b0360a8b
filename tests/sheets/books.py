"""Makes workbooks for tests."""

import datetime as dt
import io

import xlsxwriter


def workbook(*sheets, prepare=None):
    """Each sheet is a list of rows. `prepare` gets the first one, to merge cells or hide it."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        formats = {
            dt.date: book.add_format({"num_format": "dd/mm/yyyy"}),
            dt.time: book.add_format({"num_format": "hh:mm"}),
            dt.datetime: book.add_format({"num_format": "dd/mm/yyyy hh:mm"}),
        }
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    write = sheet.write_string if isinstance(cell, str) and cell else sheet.write
                    write(number, column, cell, formats.get(type(cell)))
        if prepare:
            prepare(book.worksheets()[0])
    return out.getvalue()
