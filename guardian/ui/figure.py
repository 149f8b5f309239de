"""A number on show that can be set by hand: click it, or press Enter on it, and type."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from guardian.text import read_number
from guardian.ui import theme
from guardian.ui.drawn import draw_tally, pen, smooth
from guardian.ui.labels import CENTRE, draw_text
from guardian.ui.layout import discard
from guardian.ui.theme import Role
from guardian.ui.widgets import ENTER, Field


class Drawn(QAbstractButton):
    """A button that paints itself, with the usual hover and focus."""

    def __init__(self, name: str, live: bool = True) -> None:
        super().__init__()
        self.live = live
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, live)
        if live:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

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


class Figure(Drawn):
    """Without `changed` it is only for show."""

    def __init__(
        self,
        name: str,
        changed: Callable[[int], object] | None,
        role: Role = "figure",
        ink: str = "text",
        tally: bool = False,
    ) -> None:
        super().__init__(name, live=changed is not None)
        self.number, self.role, self.ink = 0, role, ink
        self._changed, self._tally = changed, tally
        self.setText("0")
        self.setSizePolicy(
            QSizePolicy.Policy.Expanding if tally else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed
        )
        if changed:
            self.setToolTip("Click to set by hand")
            self.clicked.connect(self._edit)

    def show_number(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.setText(str(number))
            self.setAccessibleDescription(str(number))

    def sizeHint(self) -> QSize:
        return QSize(theme.width("0" * max(len(self.text()), 2), self.role) + 8, theme.metrics(self.role).height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        width = self.sizeHint().width() if self._tally else self.width()
        draw_text(
            painter,
            QRect(0, 0, width, self.height()),
            self.text(),
            self.role,
            self.ink if self.number else "muted",
            CENTRE,
        )
        if self._tally:
            height = theme.px(15)
            draw_tally(
                painter, QRectF(width, (self.height() - height) / 2, self.width() - width - 2, height), self.number
            )

    def _edit(self) -> None:
        if self._changed:
            _Editor(self, self._changed)


class _Editor(Field):
    def __init__(self, figure: Figure, changed: Callable[[int], object]) -> None:
        super().__init__(f"Set {figure.accessibleName()}", str(figure.number), entered=self._enter)
        self._was, self._changed = figure.number, changed
        self._back = figure if figure.hasFocus() else None
        figure.destroyed.connect(self._orphaned)
        self.setParent(figure.parentWidget())
        size = QSize(theme.px(54), self.sizeHint().height())
        self.setGeometry(QRect(figure.pos(), size).translated(0, (figure.height() - size.height()) // 2))
        self.show()
        self.setFocus()
        self.selectAll()

    def _enter(self) -> None:
        if (number := read_number(self.text())) != self._was:
            self._changed(number)
        if self._back and self._back.isVisible():
            self._back.setFocus()
        discard(self)  # which otherwise sends the focus back to the page

    def _orphaned(self) -> None:
        self._back = None
        self.deleteLater()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            discard(self)
