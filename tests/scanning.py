"""Print small pages and scan them."""

import io

import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

# The font comes with ReportLab, so the pages look the same on every machine.
pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))

WIDTH, HEIGHT = 320, 220
DPI = 200
LINES = (
    "Le conseil municipal attribue une subvention",
    "de 12 400,50 € au comité des fêtes du village",
    "et autorise le maire à signer la convention.",
)
WORDS = " ".join(LINES).split()
TABLE = [["Association", "Lot", "Montant"], ["Les Amis du Rail", "1", "11 500,00"], ["Chorale Vive", "7", "820,10"]]


def pdf(*painters, size=(WIDTH, HEIGHT)):
    """One page, drawn by each painter in turn."""
    canvas = Canvas(packed := io.BytesIO(), pagesize=size, invariant=True)
    for paint in painters:
        canvas.saveState()
        paint(canvas)
        canvas.restoreState()
    canvas.showPage()
    canvas.save()
    return packed.getvalue()


def text(lines=LINES, *, left=30, baseline=150, size=10, hidden=False):
    def paint(canvas):
        block = canvas.beginText(left, baseline)
        block.setFont("Vera", size, 1.5 * size)
        block.setTextRenderMode(3 if hidden else 0)
        block.textLines(list(lines))
        canvas.drawText(block)

    return paint


def table(canvas):
    """The figures nearly touch the line between their cells."""
    canvas.setFont("Vera", 10)
    canvas.setLineWidth(0.6)
    canvas.grid([30, 150, 200, 290], [160, 140, 120, 100])
    for row, (name, lot, amount) in enumerate(TABLE):
        canvas.drawString(33, 146 - 20 * row, name)
        canvas.drawRightString(198, 146 - 20 * row, lot)
        canvas.drawString(202, 146 - 20 * row, amount)


def scanned(*painters, size=(WIDTH, HEIGHT)):
    return pdfium.PdfDocument(pdf(*painters, size=size))[0].render(DPI / 72).to_pil().convert("L")


def picture(image, left=0, bottom=0):
    width, height = (side * 72 / DPI for side in image.size)
    return lambda canvas: canvas.drawImage(ImageReader(image), left, bottom, width, height)


def saved(image, format="PNG", **options):
    image.save(packed := io.BytesIO(), format, **{"dpi": (DPI, DPI)} | options)
    return packed.getvalue()


def box_of(document, word):
    start = document.text.index(word)
    return document.layout.boxes(start, start + len(word))[0].box
