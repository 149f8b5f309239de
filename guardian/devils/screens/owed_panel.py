"""What is owed, in order, until it is rolled or waived."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules import owed as debts
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, add, clear, column, row, scrolling

_ROWS_IN_VIEW = 2


class OwedPanel(Panel):
    def __init__(self, desk: Desk[State], settle: Callable[[Owed], None]) -> None:
        super().__init__(look="notice")
        self.setAccessibleName("Owed")
        self._desk, self._settle = desk, settle
        self._shown: list[tuple[Owed, str]] = []
        self._list = column(gap=0)
        self._count = Text("Owed", "heading", "accent", rigid=True)
        area = scrolling(self._list, "What is owed")
        area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.body.addLayout(line := row(self._count, (area, 1), gap=10))
        line.setAlignment(self._count, Qt.AlignmentFlag.AlignTop)
        self.body.setContentsMargins(10, 2, 3, 2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def sizeHint(self) -> QSize:
        rows = min(len(self._shown), _ROWS_IN_VIEW)
        return QSize(0, rows * (theme.metrics().height() + 2 * theme.px(2) + 2) + 8)

    def show_state(self, state: State) -> None:
        if (items := [(owed, debts.owed_title(state, owed)) for owed in state.owed]) == self._shown:
            return
        self._shown = items
        self._count.say(f"Owed: {len(items)}" if len(items) > 1 else "Owed")
        clear(self._list)
        for at, (owed, title) in enumerate(items):
            do, dont = ("End it", "Play on") if owed.what is Due.FATE else ("Roll", "Waive")
            settle = Button(do if at else f"{do}  Q", partial(self._settle, owed), "quiet", f"{do}: {title}")
            settle.setProperty("gilt", not at)
            waive = Button(dont, partial(self._waive, owed), "quiet", f"{dont}: {title}")
            add(self._list, row((Text(title, "small"), 1), settle, waive, gap=2))
        self.setVisible(bool(items))
        self.updateGeometry()

    def _waive(self, owed: Owed) -> None:
        self._desk.play(debts.waive(self._desk.state, owed))
