"""Type that fits its box, so that one screen suits a laptop and a television."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.labels import LEFT, Text, draw_text, wrap
from guardian.ui.widgets.painting import smooth

LEADING = 1.15
_SMALLEST = 9


class FittedPhrase(NamedTuple):
    text: str
    size: float
    """The largest it may be. It shrinks to half of that before it runs out of lines."""
    role: TypeRole = "body"
    ink: str = "text"
    lines: int = 1
    """0 is as many as the box holds. Past any other number it ends in an ellipsis; but 1, a name, is never cut."""


def unit(widget: QWidget) -> float:
    """Pixels to a unit. A window is at least 1280 by 720 units."""
    window = widget.window()
    return min(window.width() / 1280, window.height() / 720)


def _fit(phrase: FittedPhrase, box: QRect) -> tuple[tuple[str, ...], int]:
    pixels, least = max(int(phrase.size), _SMALLEST), max(int(phrase.size / 2), _SMALLEST)
    while True:
        most = phrase.lines or max(int(box.height() / (pixels * LEADING)), 1)
        if pixels <= least and phrase.lines == 1:
            return wrap(phrase.text, phrase.role, box.width(), 0, pixels), pixels
        if pixels <= least or len(wrap(phrase.text, phrase.role, box.width(), most + 1, pixels)) <= most:
            return wrap(phrase.text, phrase.role, box.width(), most, pixels), pixels
        pixels -= max(pixels // 16, 1)


def draw_phrases(
    painter: QPainter, box: QRect, phrases: Sequence[FittedPhrase], align: Qt.AlignmentFlag = LEFT
) -> None:
    """One under another, in the middle of the box, and all smaller if together they are too tall."""
    fitted = [(phrase, *_fit(phrase, box)) for phrase in phrases]
    height = sum(len(lines) * pixels for _, lines, pixels in fitted) * LEADING
    squeeze = min(box.height() / max(height, 1), 1)
    top = box.y() + (box.height() - height * squeeze) / 2
    for phrase, lines, pixels in fitted:
        step = pixels * LEADING * squeeze
        for line in lines:
            place = QRect(box.x(), round(top), box.width() + 1, round(step))
            draw_text(painter, place, line, phrase.role, phrase.ink, align, max(round(pixels * squeeze), 1))
            top += step


def draw_fitted(
    painter: QPainter, box: QRect, text: str, role: TypeRole, ink: str, largest: float, align: Qt.AlignmentFlag = LEFT
) -> None:
    draw_phrases(painter, box, [FittedPhrase(text, largest, role, ink, 0)], align)


class Fitted(Text):
    """Takes whatever share of a layout it is given.

    What it is told to `say` is at most `share` of its height, and small enough for `ems` of it to fit across.
    Phrases bring their own sizes, in units of the window.
    """

    def __init__(
        self,
        text: str = "",
        role: TypeRole = "title",
        ink: str = "text",
        share: float = 0.7,
        align: Qt.AlignmentFlag = LEFT,
        ems: float = 1,
        name: str = "",
    ) -> None:
        super().__init__(text, role, ink, align=align)
        self._share, self._ems = share, ems
        self.phrases: tuple[FittedPhrase, ...] = ()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_phrases(self, *phrases: FittedPhrase) -> None:
        if (shown := tuple(each for each in phrases if each.text)) != self.phrases:
            self.phrases = shown
            self.setText("\n".join(each.text[:400] for each in shown))
            self.setAccessibleDescription(self.text())
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        largest = min(self.height() * self._share, self.width() / self._ems)
        phrases = [each._replace(size=each.size * unit(self)) for each in self.phrases]
        draw_phrases(
            smooth(self),
            self.rect(),
            phrases or [FittedPhrase(self.text(), largest, self.role, self.ink, 0)],
            self.align,
        )
