"""Pieces of the players' screen. Their sizes are in units: a window is at least 1280 by 720 of them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.labels import LEFT, draw_text, wrap
from guardian.ui.widgets.painting import smooth

LEADING = 1.18


def unit(widget: QWidget) -> float:
    window = widget.window()
    return min(window.width() / 1280, window.height() / 720)


def pliant(widget: QWidget) -> QWidget:
    """Takes just the share that its stretch gives it, whatever it holds."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    widget.setMinimumSize(1, 1)
    return widget


class Phrase(NamedTuple):
    text: str
    size: int
    role: TypeRole = "body"
    ink: str = "text"
    lines: int = 1


class Placard(QLabel):
    """A few lines of type that grow with the window, and shrink a little before they are cut short."""

    def __init__(self, name: str, align: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__()
        self.words: tuple[Phrase, ...] = ()
        self._align = align
        self.setAccessibleName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        pliant(self)

    def say(self, *words: Phrase) -> None:
        if (shown := tuple(each for each in words if each.text)) != self.words:
            self.words = shown
            self.setText("\n".join(each.text[:400] for each in shown))
            self.setAccessibleDescription(self.text())
            self.update()

    def _set(self, words: Phrase) -> list[tuple[str, int, Phrase]]:
        for share in (1, 0.9, 0.8):
            pixels = max(round(words.size * share * unit(self)), 1)
            if len(wrap(words.text, words.role, self.width(), words.lines + 1, pixels)) <= words.lines:
                break
        return [(line, pixels, words) for line in wrap(words.text, words.role, self.width(), words.lines, pixels)]

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        lines = [line for words in self.words for line in self._set(words)]
        height = sum(pixels for _, pixels, _ in lines) * LEADING
        squeeze = min(self.height() * 0.94 / max(height, 1), 1)
        top = (self.height() - height * squeeze) / 2
        for text, pixels, words in lines:
            step = pixels * LEADING * squeeze
            box = QRect(0, round(top), self.width(), round(step))
            draw_text(painter, box, text, words.role, words.ink, self._align, max(round(pixels * squeeze), 1))
            top += step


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


def fill(placards: Sequence[Placard], entries: Sequence[Sequence[Phrase]]) -> None:
    """One entry to a placard; those left over take no room."""
    for at, placard in enumerate(placards):
        placard.say(*(entries[at] if at < len(entries) else ()))
        placard.setVisible(at < len(entries))
