"""Sends a PDF to a printer. Qt can do that only as pictures, so it is slow and runs on another thread."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.storage.files import SQLITE_MAGIC, starts_with

DOTS_PER_INCH = 300
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter, "a5": QPageSize.PageSizeId.A5}


def choose_printer(parent: QWidget, paper: str, pages: int) -> QPrinter | None:
    """Ask in the system's own dialog."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(_SIZES[paper]))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def _spare_campaigns(name: str) -> None:
    """The system's dialog can print to any file."""
    with suppress(OSError):
        if Path(name).is_file() and starts_with(Path(name), SQLITE_MAGIC):
            raise Refusal(f"{name} is a campaign, and Guardian will not print over one; choose another name.")


class PrintRun:
    """`send` runs on a worker; the window reads `done` and `total`, and may call `stop`."""

    def __init__(self, pdf: bytes, printer: QPrinter, pages: int) -> None:
        _spare_campaigns(printer.outputFileName())
        self._pdf, self._printer = pdf, printer
        ranges = printer.pageRanges()
        chosen = [page for page in range(pages) if ranges.isEmpty() or ranges.contains(page + 1)]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            chosen.reverse()
        self._pages = chosen * (1 if printer.supportsMultipleCopies() else printer.copyCount())
        self.done, self.total = 0, len(self._pages)
        self.stopped = False

    def stop(self) -> None:
        self.stopped = True

    def send(self) -> None:
        if not self._pages:
            raise Refusal("The printout has none of the pages that were asked for.")
        buffer, document, painter = QBuffer(), QPdfDocument(), QPainter()
        buffer.setData(self._pdf)
        buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        document.load(buffer)
        self._printer.setFullPage(True)
        began = painter.begin(self._printer)
        try:
            sent = began and all(self._send_page(painter, document, page) for page in self._pages)
            if self.stopped:
                self._printer.abort()
        finally:
            ended = began and painter.end()
            document.close()
        if not (self.stopped or (sent and ended)):
            raise Refusal("The printer would not take the pages; check it, or save a PDF and print that.")

    def _send_page(self, painter: QPainter, document: QPdfDocument, page: int) -> bool:
        if self.stopped or (self.done and not self._printer.newPage()):
            return False
        paper = QRectF(painter.viewport())
        image = _picture(document, page)
        if (image.width() > image.height()) != (paper.width() > paper.height()):
            image = image.transformed(QTransform().rotate(-90))
        place = QRectF(paper.topLeft(), QSizeF(image.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(paper.center())
        painter.drawImage(place, image)
        self.done += 1
        return True


def _picture(document: QPdfDocument, page: int) -> QImage:
    size = (document.pagePointSize(page) * (DOTS_PER_INCH / 72)).toSize()
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    return image
