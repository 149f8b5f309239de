"""The table's three columns, which become two rows when the window is narrow or the text is large."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.ui.look import theme

_ROOM_FOR_THREE = 1140
_LEAST = QSize(600, 480)


class TableLayout(QWidget):
    def __init__(self, left: QWidget, middle: QWidget, right: QWidget) -> None:
        super().__init__()
        self._parts = (left, middle, right)
        self.stacked = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for part in self._parts:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange()

    def _arrange(self) -> None:
        places = (
            ((0, 0, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1)) if self.stacked else ((0, 0, 1, 1), (0, 1, 1, 1), (0, 2, 1, 1))
        )
        for part, place in zip(self._parts, places, strict=True):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *place)
        for at, stretch in enumerate((1, 1, 0) if self.stacked else (528, 404, 320)):
            self._grid.setColumnStretch(at, stretch)
        for at in range(2):
            self._grid.setRowMinimumHeight(at, theme.px(_LEAST.height() + 100) if self.stacked else 0)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(_LEAST * theme.look.zoom)

    def hasHeightForWidth(self) -> bool:
        """Or Qt would take the height its lists prefer for the height it needs, and scroll the whole table."""
        return False

    def _refit(self) -> None:
        stacked = self.isVisible() and self.window().width() < theme.px(_ROOM_FOR_THREE)
        if stacked or self.stacked:
            self.stacked = stacked
            self._arrange()

    def resizeEvent(self, event: QEvent) -> None:
        self._refit()

    def showEvent(self, event: QEvent) -> None:
        self._refit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._refit()
