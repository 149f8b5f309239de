"""The table's two columns. In a narrow window, or with large text, the roll comes first and the rest scrolls."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.ui.look import theme

_ROOM_FOR_TWO = 1020
_HEADER = 58


class TableLayout(QWidget):
    def __init__(self, people: QWidget, glass: QWidget, play: QWidget) -> None:
        super().__init__()
        self._parts = (people, glass, play)
        self.stacked = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for part in self._parts:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        glass.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._arrange()

    def _arrange(self) -> None:
        wide, narrow = ((0, 0, 2, 1), (0, 1, 1, 1), (1, 1, 1, 1)), ((2, 0, 1, 2), (1, 0, 1, 2), (0, 0, 1, 2))
        for part, place in zip(self._parts, narrow if self.stacked else wide, strict=True):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *place)
        for at, stretch in enumerate((49, 51)):
            self._grid.setColumnStretch(at, stretch)
        self._grid.setRowStretch(1, int(not self.stacked))
        page = self.window().findChild(QWidget, "body")
        in_view = page.height() - theme.px(_HEADER) if page else 0
        for at, height in ((0, in_view), (2, theme.px(460))):
            self._grid.setRowMinimumHeight(at, height if self.stacked else 0)

    def hasHeightForWidth(self) -> bool:
        """Or Qt would take the height its lists prefer for the height it needs, and scroll the whole table."""
        return False

    def _refit(self) -> None:
        stacked = self.isVisible() and self.window().width() < theme.px(_ROOM_FOR_TWO)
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
