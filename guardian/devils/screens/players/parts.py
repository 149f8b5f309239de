"""Pieces of the players' screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.fitted import Fitted, Phrase, unit
from guardian.ui.widgets.layout import Item, Panel
from guardian.ui.widgets.painting import smooth

PAGE_TURN = 40_000  # milliseconds to read one page of a text that needs several


def pliant(widget: QWidget) -> QWidget:
    """Takes just the share that its stretch gives it, whatever it holds."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    widget.setMinimumSize(1, 1)
    return widget


class Display(Panel):
    """A panel whose margins grow with the window."""

    def __init__(self, name: str, *items: Item) -> None:
        super().__init__("", *items, gap=0)
        self.setAccessibleName(name)
        pliant(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = round(9 * unit(self))
        self.body.setContentsMargins(2 * margin, margin, 2 * margin, margin)


class Meter(QWidget):
    """So many out of so many: as separate cells while they can be counted at a glance."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown = (0, 1, "text")
        self.setAccessibleName(name)
        pliant(self)

    def show_count(self, count: int, out_of: int, ink: str) -> None:
        if (count, out_of, ink) != self._shown:
            self._shown = (count, out_of, ink)
            self.setAccessibleDescription(f"{count} of {out_of}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count, out_of, ink = self._shown
        cells = max(min(out_of, 20), 1)
        pitch, height = self.width() / cells, min(self.height(), 16 * unit(self))
        painter = smooth(self)
        painter.setPen(Qt.PenStyle.NoPen)
        for cell in range(cells):
            painter.setBrush(theme.colour(ink if cell * out_of < count * cells else "line"))
            box = QRectF(cell * pitch, (self.height() - height) / 2, pitch - 4 * unit(self), height)
            painter.drawRoundedRect(box, height / 4, height / 4)


def fill(placards: Sequence[Fitted], entries: Sequence[Sequence[Phrase]]) -> None:
    """One entry to a placard; those left over take no room."""
    for at, placard in enumerate(placards):
        placard.show_phrases(*(entries[at] if at < len(entries) else ()))
        placard.setVisible(at < len(entries))
