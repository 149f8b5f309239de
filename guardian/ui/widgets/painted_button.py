"""A button that paints itself."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.clicks import is_repeated
from guardian.ui.widgets.painting import pen, smooth


class PaintedButton(QAbstractButton):
    """A button that paints itself, with the usual hover and focus."""

    def __init__(self, name: str, live: bool = True) -> None:
        super().__init__()
        self.live = live
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, live)
        if live:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_repeated(event):
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = smooth(self)
        if self.live and (self.hasFocus() or self.underMouse()):
            painter.setPen(pen(theme.colour("text" if self.hasFocus() else "raised")))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
