"""Columns that give way to large text."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.layout import Item, row


class Columns(QWidget):
    """Side by side when there is room for `width`, and one above another when zoom or a small window leaves less.

    Stacked, they ask for `height` in all, which columns that scroll by themselves would not.
    """

    def __init__(self, *items: Item, width: int = 1000, height: int = 0) -> None:
        super().__init__()
        self._box, self._width, self._height = row(*items, gap=8), width, height
        self.setLayout(self._box)
        self.setMinimumWidth(1)

    def minimumSizeHint(self) -> QSize:
        stacked = self._box.direction() == QBoxLayout.Direction.TopToBottom
        return super().minimumSizeHint().expandedTo(QSize(0, theme.px(self._height) if stacked else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= theme.px(self._width)
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
