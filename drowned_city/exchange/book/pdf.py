"""Pages and lines of a PDF. PDFium is not thread-safe, so use it from one thread."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2 as pdfium

from drowned_city.errors import UserError
from drowned_city.text import tr

MAX_PAGES = 1000
_MAX_SIDE_PIXELS = 5000
_MAX_CHARACTERS_A_PAGE = 30_000
_TALLER = 1.15
_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)


class TextLine(NamedTuple):
    """`top` is how far down the page it is, from 0 to 1. `height` is in points. A `tall` line stands out."""

    text: str
    height: float
    top: float
    tall: bool = False


class Picture(NamedTuple):
    """Rows of RGB bytes, each `stride` long."""

    pixels: bytes
    width: int
    height: int
    stride: int


class Book:
    """Pages are counted from 0."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[int, list[TextLine]] = {}
        try:
            self._document = pdfium.PdfDocument(path)
        except (OSError, ValueError) as error:
            text = tr("“{path}” is not there any more. It may have been moved or renamed.")
            raise UserError(text.format(path=path)) from error
        except pdfium.PdfiumError as error:
            code = pdfium.raw.FPDF_GetLastError()
            if code in _LOCKED:
                text = tr("“{name}” is locked with a password. Choose a copy that opens without one.")
            elif code == pdfium.raw.FPDF_ERR_FILE:
                text = tr("“{name}” cannot be opened. Check that you are allowed to read it.")
            else:
                text = tr("“{name}” is damaged, or is not a PDF. Try downloading it again.")
            raise UserError(text.format(name=path.name)) from error
        self.page_count = len(self._document)
        if self.page_count > MAX_PAGES:
            self.close()
            text = tr("“{name}” is too long to be a guide: the most pages that can be shown is {limit}.")
            raise UserError(text.format(name=path.name, limit=MAX_PAGES))

    def close(self) -> None:
        self._document.close()

    def page_numbered(self, printed: int) -> int | None:
        """Where the page with this printed number is: by the PDF's own labels, or else by counting."""
        labelled = (page for page in range(self.page_count) if self._document.get_page_label(page) == str(printed))
        return next(labelled, printed - 1 if 0 < printed <= self.page_count else None)

    def lines(self, page: int) -> list[TextLine]:
        """In the PDF's own order. A scanned or damaged page has none."""
        if page not in self._lines:
            try:
                self._lines[page] = self._read_lines(self._document[page])
            except pdfium.PdfiumError:
                self._lines[page] = []
        return self._lines[page]

    def _read_lines(self, page: pdfium.PdfPage) -> list[TextLine]:
        text_page, lines, start = page.get_textpage(), [], 0
        count = min(text_page.count_chars(), _MAX_CHARACTERS_A_PAGE)
        for line in text_page.get_text_range(0, count).split("\r\n") if count > 0 else ():
            if line.strip():
                # The middle letter, since the first may be a decorative one of any size.
                middle = min((n for n, one in enumerate(line) if one.strip()), key=lambda n: abs(n - len(line) // 2))
                _, bottom, _, top = text_page.get_charbox(min(start + middle, count - 1), loose=True)
                lines.append(TextLine(line.strip(), top - bottom, 1 - top / max(page.get_height(), 1)))
            start += len(line) + 2
        page.close()
        usual = median(line.height for line in lines) if len(lines) > 2 else 0
        return [line._replace(tall=line.height > _TALLER * usual) for line in lines]

    def picture(self, page: int, width: int) -> Picture:
        try:
            sheet = self._document[page]
            scale = min(width / max(sheet.get_width(), 1), _MAX_SIDE_PIXELS / max(*sheet.get_size(), 1))
            bitmap = sheet.render(scale, rev_byteorder=True, force_bitmap_format=pdfium.raw.FPDFBitmap_BGR)
        except (pdfium.PdfiumError, ValueError) as error:
            raise UserError(tr("Page {page} is damaged, and cannot be shown.").format(page=page + 1)) from error
        sheet.close()
        return Picture(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
