"""A number on show that can be set by hand: click it, or press Enter on it, and type."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.text import read_number
from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.fields import PassingField
from guardian.ui.widgets.labels import CENTRE, draw_text, explain
from guardian.ui.widgets.layout import discard
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.tally import draw_tally


class NumberButton(PaintedButton):
    """Without `changed` it is only for show."""

    def __init__(
        self,
        name: str,
        changed: Callable[[int], object] | None,
        role: TypeRole = "number",
        ink: str = "text",
    ) -> None:
        super().__init__(name, live=changed is not None)
        self.number, self.role, self.ink = 0, role, ink
        self._changed = changed
        self.setText("0")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        explain(self, "Click to set by hand" if changed else "", "0")
        if changed:
            self.clicked.connect(self._click)

    def show_number(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.setText(str(number))
            self.setAccessibleDescription(str(number))

    def sizeHint(self) -> QSize:
        return QSize(
            theme.width("0" * max(len(self.text()), 2), self.role) + 8,
            theme.metrics(self.role).height(),
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.rect(), self.text(), self.role, self.ink if self.number else "muted", CENTRE)

    def _click(self) -> None:
        self._edit()

    def _edit(self) -> None:
        if self._changed:
            _Editor(self, self._changed)


class CountButton(NumberButton):
    """A click adds one. Its context menu key, or a right-click, sets it by hand."""

    def __init__(self, name: str, add: Callback | None, changed: Callable[[int], object] | None) -> None:
        super().__init__(name, changed)
        self._add, self._strokes = add, False
        explain(self, f"{name}: click to add one, right-click to set it" if add else "", "0")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._edit)

    def _click(self) -> None:
        if self._add:
            guard(self, self._add)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), theme.px(38))

    def show_count(self, number: int, strokes: bool) -> None:
        self._strokes = strokes
        self.show_number(number)
        self.update()

    def draw(self, painter: QPainter) -> None:
        box = self.rect().adjusted(0, 0, 0, -theme.px(12) if self._strokes else 0)
        draw_text(painter, box, self.text(), "body", "text" if self.number else "muted", CENTRE)
        if self.live:
            left = (self.width() + theme.width(self.text())) // 2 + theme.px(4)
            draw_text(painter, box.adjusted(left, 0, 0, 0), "+", "small", "accent")
        if self._strokes:
            draw_tally(painter, QRectF(theme.px(8), box.height() - 4, self.width(), theme.px(11)), self.number)


class _Editor(PassingField):
    def __init__(self, button: NumberButton, changed: Callable[[int], object]) -> None:
        super().__init__(f"Set {button.accessibleName()}", str(button.number), entered=self._enter)
        self._was, self._changed = button.number, changed
        self._back = button if button.hasFocus() else None
        button.destroyed.connect(self._orphaned)
        self.setParent(button.parentWidget())
        size = QSize(theme.px(54), self.sizeHint().height())
        self.setGeometry(QRect(button.pos(), size).translated(0, (button.height() - size.height()) // 2))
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
