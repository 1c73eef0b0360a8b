"""Makes the files that a clinic has."""

import io
import zipfile
from html import escape

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def docx(*blocks):
    """A block is a paragraph, bold if it starts with `*`, or a table's rows."""
    body = "".join(_table(b) if isinstance(b, list) else _paragraph(b) for b in blocks)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        document = f'<w:document xmlns:w="{_WORD}"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", document)
    return out.getvalue()


def _paragraph(text):
    bold = "<w:rPr><w:b/></w:rPr>" * text.startswith("*")
    return f"<w:p><w:r>{bold}<w:t>{escape(text.lstrip('*'))}</w:t></w:r></w:p>"


def _table(rows):
    cells = ("".join(f"<w:tc>{_paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"
