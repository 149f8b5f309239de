"""Stands in for the print dialog on macOS.

Qt does not say when Save as PDF or Open in Preview was chosen in that dialog, so the PDF would go to paper instead.
"""

import re
from collections.abc import Callable

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from guardian.errors import Refusal
from guardian.ui.print.dialog import is_paused
from guardian.ui.print.order import Document, Order
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import PassingField

MOST_COPIES = 99


def find_queues() -> list[QPrinterInfo]:
    """The default one first."""
    return sorted(QPrinterInfo.availablePrinters(), key=lambda queue: not queue.isDefault())


class QueueCard(FormCard):
    def __init__(self, document: Document, send: Callable[[Order], None]) -> None:
        self._queues = find_queues()
        if not self._queues:
            raise Refusal("This computer has no printer; add one in System Settings, or save a PDF.")
        intro = "For a tray or the print quality, save a PDF and print that."
        super().__init__(f"Print: {document.title}", "Print", lambda: send(self._order()), intro)
        self._document = document
        names = enumerate(queue.description() or queue.printerName() for queue in self._queues)
        self._queue = self.add(Choice("Printer", names, self._follow_queue))
        self.first = self._copies = self.add(PassingField("Copies", hint="1"))
        self._pages = self.add(PassingField("Pages", hint=f"All {document.length}, or some, such as 1-3, 5"))
        self._two_sided = self.add(Check("On both sides"), "")
        self._follow_queue(0)

    def _follow_queue(self, at: int) -> None:
        queue, both = self._queues[at], QPrinter.DuplexMode.DuplexLongSide
        self._two_sided.setEnabled(both in queue.supportedDuplexModes())
        self._two_sided.setChecked(self._two_sided.isEnabled() and queue.defaultDuplexMode() == both)

    def _order(self) -> Order:
        queue, document = self._queues[self._queue.value], self._document
        copies, typed = self._copies.text().strip() or "1", self._pages.text().strip()
        if not (re.fullmatch("[0-9]{1,3}", copies) and 1 <= int(copies) <= MOST_COPIES):
            raise Refusal(f"Give the copies as a number from 1 to {MOST_COPIES}.")
        ranges = QPageRanges.fromString(typed.replace("–", "-"))
        if typed and ranges.isEmpty():
            raise Refusal("Give the pages as numbers and ranges, such as 1-3, 5, or leave them empty for all.")
        paper = document.paper_among(queue.supportedPageSizes(), queue.defaultPageSize())
        options = {"sides": "two-sided-long-edge" if self._two_sided.isChecked() else "one-sided", "collate": "true"}
        pages = document.pages_in(ranges)
        return Order(document, pages, paper, queue.printerName(), int(copies), options, is_paused(queue))
