"""The table's two columns. In a narrow window, or with large text, the roll comes first and the rest scrolls."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.layout import column, scrolling

_ROOM_FOR_TWO = 1020
_HEADER = 58
_SHARES = 52, 48
_PEOPLE_WHEN_STACKED = 620


class SeatsArea(QWidget):
    """As tall as the log sheet would like. With less room its rows lose a line, and only then does it scroll."""

    def __init__(self, log: QWidget) -> None:
        super().__init__()
        self._log = log
        area = scrolling(log, "The seats")
        area.setObjectName("flush")
        area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        log.installEventFilter(self)

    def sizeHint(self) -> QSize:
        return QSize(0, self._log.sizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the scroll area would keep it to itself
            self.updateGeometry()
        return False


class TableLayout(QWidget):
    def __init__(self, people: QWidget, play: QWidget) -> None:
        super().__init__()
        self._parts = (people, play)
        self.stacked = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for part in self._parts:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._arrange()

    def _arrange(self) -> None:
        wide, narrow = ((0, 0, 2, 1), (0, 1, 2, 1)), ((1, 0, 1, 2), (0, 0, 1, 2))
        for part, place in zip(self._parts, narrow if self.stacked else wide, strict=True):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *place)
        for at, stretch in enumerate(_SHARES):
            self._grid.setColumnStretch(at, stretch)
        page = self.window().findChild(QWidget, "body")
        in_view = page.height() - theme.px(_HEADER) if page else 0
        for at, height in enumerate((in_view, theme.px(_PEOPLE_WHEN_STACKED))):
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
