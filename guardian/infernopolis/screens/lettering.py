"""Type that grows with the room it is given, so that one poster suits a laptop and a television."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.labels import CENTRE, LEFT, Text, draw_text, wrap
from guardian.ui.widgets.painting import Animation, pen, smooth

_LEADING = 1.12
_SMALLEST = 9


def draw_fitted(
    painter: QPainter, box: QRect, text: str, role: TypeRole, ink: str, largest: float, align: Qt.AlignmentFlag = LEFT
) -> None:
    """As large as fits, down to half of `largest`; past that it ends in an ellipsis."""
    pixels, least = max(int(largest), _SMALLEST), max(int(largest / 2), _SMALLEST)
    while True:
        most = max(int(box.height() / (pixels * _LEADING)), 1)
        if pixels <= least or len(wrap(text, role, box.width(), most + 1, pixels)) <= most:
            break
        pixels -= max(pixels // 16, 1)
    lines, step = wrap(text, role, box.width(), most, pixels), round(pixels * _LEADING)
    top = box.y() + (box.height() - len(lines) * step) // 2
    for number, line in enumerate(lines):
        draw_text(painter, QRect(box.x(), top + number * step, box.width() + 1, step), line, role, ink, align, pixels)


class Fitted(Text):
    """Takes whatever share of a layout it is given.

    The type is at most `share` of its height, and small enough for `ems` of it to fit across.
    """

    def __init__(
        self,
        text: str = "",
        role: TypeRole = "title",
        ink: str = "text",
        share: float = 0.7,
        align: Qt.AlignmentFlag = LEFT,
        ems: float = 1,
    ) -> None:
        super().__init__(text, role, ink, align=align)
        self._share, self._ems = share, ems
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        largest = min(self.height() * self._share, self.width() / self._ems)
        draw_fitted(smooth(self), self.rect(), self.text(), self.role, self.ink, largest, self.align)


class Stamp(Fitted):
    """A word in a double frame, set slightly askew. It lands when it changes."""

    def __init__(self, text: str = "", ink: str = "accent") -> None:
        super().__init__(text, ink=ink)
        self._landing = Animation(self, 260)

    def stamp(self, text: str) -> None:
        if text != self.text():
            self.say(text)
            self._landing.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, landed = smooth(self), self._landing.progress
        height = min(self.height() * 0.74, self.width() * 0.36)
        frame = QRectF(-height * 1.28, -height / 2, height * 2.56, height)
        painter.translate(QRectF(self.rect()).center())
        painter.rotate(-4)
        painter.scale(1.3 - 0.3 * landed, 1.3 - 0.3 * landed)
        painter.setOpacity(landed)
        for inset, weight in ((0, height / 20), (height / 11, height / 60)):
            painter.setPen(pen(theme.colour(self.ink), weight))
            painter.drawRoundedRect(frame.adjusted(inset, inset, -inset, -inset), height / 12, height / 12)
        words = frame.adjusted(height / 6, height / 4, -height / 6, -height / 4).toRect()
        draw_fitted(painter, words, self.text().upper(), "strong", self.ink, height * 0.44, CENTRE)
