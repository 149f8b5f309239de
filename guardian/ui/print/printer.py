"""Asks how to print in the way that suits this system, and picks the way to send it."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from guardian.storage.files import write_output
from guardian.ui.print import dialog
from guardian.ui.print.cups import CupsRun
from guardian.ui.print.order import Document, Order, PrintRun
from guardian.ui.print.queue_card import QueueCard
from guardian.ui.print.raster import RasterRun
from guardian.ui.widgets.cards import Card

SYSTEM = sys.platform


class FileRun(PrintRun):
    """The dialog's Print to File."""

    def __init__(self, order: Order, name: str) -> None:
        super().__init__(order)
        self._path = Path(name)

    def send(self) -> str:
        write_output(self._path, self.order.document.pdf)
        return f"Saved {self._path}."


def ask(
    parent: QWidget, document: Document, show_card: Callable[[Card], None], start: Callable[[PrintRun], None]
) -> None:
    if SYSTEM == "darwin":
        show_card(QueueCard(document, lambda order: start(CupsRun(order))))
    elif answer := dialog.ask(parent, document):
        start(_run_for(*answer))


def _run_for(order: Order, printer: QPrinter) -> PrintRun:
    if printer.outputFormat() == QPrinter.OutputFormat.NativeFormat:
        return RasterRun(order, printer) if SYSTEM == "win32" else CupsRun(order)
    if order.is_whole and not order.is_rescaled and order.copies == 1 and "outputorder" not in order.options:
        return FileRun(order, printer.outputFileName())
    return RasterRun(order._replace(queue=printer.outputFileName()), printer)
