"""A rubber stamp."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from guardian.ui.look import theme
from guardian.ui.widgets.fitted import Fitted, draw_fitted
from guardian.ui.widgets.labels import CENTRE
from guardian.ui.widgets.painting import Animation, pen, smooth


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
