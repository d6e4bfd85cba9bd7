"""Make PDFs for tests. Positions are in points from the top left corner of the page."""

import io
from collections.abc import Callable, Sequence

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from actum.document import Document
from actum.read import ReadOptions
from actum.read.pdf import read_pdf

WIDTH, HEIGHT = A4

Drawing = Callable[[Canvas], None]


def pdf(*pages: Drawing | Sequence[Drawing], **options) -> bytes:
    """Each page is a drawing or several. `options` are those of reportlab's canvas."""
    file = io.BytesIO()
    canvas = Canvas(file, **{"pagesize": A4, "invariant": True, **options})
    for page in pages:
        for draw in [page] if callable(page) else page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def text(lines: str, x=72.0, y=200.0, *, size=10.0, font="Helvetica", align="left", angle=0.0, spacing=0.0) -> Drawing:
    """`y` is the first baseline, and `angle` turns the lines anticlockwise about its start."""

    def draw(canvas: Canvas) -> None:
        canvas.saveState()
        canvas.translate(x, HEIGHT - y)
        canvas.rotate(angle)
        canvas.setFont(font, size)
        write = {"left": canvas.drawString, "right": canvas.drawRightString, "centre": canvas.drawCentredString}[align]
        for number, line in enumerate(lines.split("\n")):
            write(0, -1.2 * size * number, line, charSpace=spacing)
        canvas.restoreState()

    return draw


def table(rows: Sequence[Sequence[str]], widths: Sequence[float], style=(), y=200.0) -> Drawing:
    """A line feed in a cell wraps it. `style` is a list of reportlab's table commands."""

    def draw(canvas: Canvas) -> None:
        drawn = Table([list(row) for row in rows], widths, style=list(style))
        _, height = drawn.wrapOn(canvas, WIDTH, HEIGHT)
        drawn.drawOn(canvas, 72, HEIGHT - y - height)

    return draw


def flowing(*parts: str | Table, on_page: Drawing = lambda canvas: None) -> bytes:
    """Paragraphs and tables that run over as many pages as they need."""
    file = io.BytesIO()

    def decorate(canvas: Canvas, _) -> None:
        on_page(canvas)

    story = [Paragraph(part) if isinstance(part, str) else part for part in parts]
    SimpleDocTemplate(file, pagesize=A4, invariant=True).build(story, onFirstPage=decorate, onLaterPages=decorate)
    return file.getvalue()


def by_hand(content: str, page: str = "", pages: str = "", catalogue: str = "", objects: Sequence[str] = ()) -> bytes:
    """One page with the font /F, for what reportlab does not write. Further objects are numbered from 6."""
    bodies = [
        f"<< /Type /Catalog /Pages 2 0 R {catalogue} >>",
        f"<< /Type /Pages /MediaBox [0 0 595 842] {pages or '/Kids [3 0 R] /Count 1'} >>",
        f"<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> {page} >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        *objects,
    ]
    file, places = "%PDF-1.7\n", []
    for number, body in enumerate(bodies, 1):
        places.append(f"{len(file):010} 00000 n \n")
        file += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(bodies) + 1
    index = f"xref\n0 {size}\n0000000000 65535 f \n{''.join(places)}trailer\n<< /Size {size} /Root 1 0 R >>\n"
    return f"{file}{index}startxref\n{len(file)}\n%%EOF\n".encode("cp1252")


def read(data: bytes, **options) -> Document:
    return read_pdf(data, "test.pdf", ReadOptions(**options), lambda done, total: None)


def rows_of(document: Document, index: int = 0) -> list[list[str]]:
    """The texts of a table, with an empty one for each column that a row skips."""
    rows = []
    for cells in document.tables[index].rows():
        texts = {cell.column: document.text[cell.start : cell.end] for cell in cells}
        rows.append([texts.get(column, "") for column in range(max(texts) + 1)])
    return rows
