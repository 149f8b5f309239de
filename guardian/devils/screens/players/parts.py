"""Pieces of the players' screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.fitted import LEADING, Fitted, FittedPhrase, unit
from guardian.ui.widgets.labels import CENTRE, draw_text, wrap
from guardian.ui.widgets.layout import Item, Panel
from guardian.ui.widgets.painting import smooth

SIZES = HUGE, LARGE, MEDIUM, PLAIN, SMALL = 64, 44, 32, 26, 21  # in units of the window
_CRAMPED = 17, 13, 10, 7  # only for what would otherwise be cut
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
        margin = round(8 * unit(self))
        self.body.setContentsMargins(2 * margin, margin, 2 * margin, margin)


class Placard(Fitted):
    """Phrases that wrap and are never cut. When they outgrow it, the largest drop a size, and so do its peers'."""

    def __init__(self, name: str, align: Qt.AlignmentFlag = CENTRE) -> None:
        super().__init__(name=name, align=align)
        self.peers: Sequence[Placard] = (self,)
        self.lean = 0.5
        """Where it stands in its room: 0 at the top, 1 at the foot."""

    def show_phrases(self, *phrases: FittedPhrase) -> None:
        before = self.phrases
        super().show_phrases(*phrases)
        for peer in self.peers if self.phrases != before else ():
            peer.update()

    def _lines(self, largest: int) -> list[tuple[str, FittedPhrase, int]]:
        sized = ((each, max(round(min(each.size, largest) * unit(self)), 1)) for each in self.phrases)
        return [(line, each, px) for each, px in sized for line in wrap(each.text, each.role, self.width(), 0, px)]

    def _holds(self, largest: int) -> bool:
        lines = self._lines(largest)
        words = {word for each in self.phrases for word in each.text.replace("-", "- ").split() if word.isascii()}
        whole = words <= {word for line, _, _ in lines for word in line.replace("-", "- ").split()}
        return (whole or largest < SMALL) and sum(pixels for _, _, pixels in lines) * LEADING <= self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        peers = [each for each in self.peers if each.isVisible()]
        fitting = (size for size in (*SIZES, *_CRAMPED) if all(each._holds(size) for each in peers))
        painter, lines = smooth(self), self._lines(next(fitting, _CRAMPED[-1]))
        top = max(self.height() - sum(pixels for _, _, pixels in lines) * LEADING, 0) * self.lean
        for line, phrase, pixels in lines:
            box = QRect(0, round(top), self.width() + 1, round(pixels * LEADING))
            draw_text(painter, box, line, phrase.role, phrase.ink, self.align, pixels)
            top += pixels * LEADING


def placards(name: str, count: int, align: Qt.AlignmentFlag = CENTRE) -> list[Placard]:
    """Neighbours, which keep to one size."""
    peers = [Placard(f"{name} {number}", align) for number in range(1, count + 1)]
    for each in peers:
        each.peers = peers
    return peers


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


def fill(peers: Sequence[Placard], entries: Sequence[Sequence[FittedPhrase]]) -> None:
    """One entry to a placard; those left with nothing to say take no room."""
    for at, placard in enumerate(peers):
        placard.show_phrases(*(entries[at] if at < len(entries) else ()))
        placard.setVisible(bool(placard.phrases))
