"""A notice that lists things waiting their turn, a few in view at once."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, clear, column, row, scrolling

_ROWS_IN_VIEW = 2


class QueuePanel(Panel):
    """It starts hidden."""

    def __init__(self, word: str, name: str, list_name: str) -> None:
        super().__init__(look="notice")
        self.setAccessibleName(name)
        self._word, self._length = word, 0
        self.rows = column(gap=0)
        self._count = Text(word, "heading", "accent", rigid=True)
        area = scrolling(self.rows, list_name)
        area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.body.addLayout(line := row(self._count, (area, 1), gap=10))
        line.setAlignment(self._count, Qt.AlignmentFlag.AlignTop)
        self.body.setContentsMargins(10, 2, 3, 2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def row_height(self) -> int:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(0, min(self._length, _ROWS_IN_VIEW) * self.row_height() + 8)

    def clear_for(self, length: int) -> None:
        """Empty the list, ready for so many rows."""
        self._length = length
        self._count.say(f"{self._word}: {length}" if length > 1 else self._word)
        clear(self.rows)
