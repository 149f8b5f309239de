"""Shows the table in a chapter, and the page for preparing outside one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules.setup import has_begun
from guardian.devils.rules.state import State
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.layout import column

MakePage = Callable[[Desk[State], QBoxLayout, Callback], QWidget]
"""It is given a layout to put at its top, and the way back to the table."""


class BetweenChapters(NamedTuple):
    """What is loaded only when it is wanted."""

    page: MakePage
    closing: Callable[[Desk[State]], Card]
    preparing: Callable[[Desk[State]], Card]
    forecast: Callable[[Desk[State]], Card]
    paper: Callable[[Desk[State]], Card]


def is_outside_a_chapter(state: State) -> bool:
    return not state.open or not (state.seats or has_begun(state))


class Interval(QWidget):
    """`asks` holds the banner and the queues, and goes with whichever is in view."""

    def __init__(self, desk: Desk[State], table: QWidget, asks: QWidget, place: QBoxLayout, make: MakePage) -> None:
        super().__init__()
        self._desk, self._table, self._asks, self._place, self._make = desk, table, asks, place, make
        self._page: QWidget | None = None
        self._top, self._wants_table, self._away = column(), False, False
        self._both = column(table)
        self.setLayout(self._both)
        desk.watch(self, self._refresh)

    def show_table(self, wanted: bool = True) -> None:
        self._wants_table = wanted
        self._refresh()

    def _refresh(self) -> None:
        outside = is_outside_a_chapter(self._desk.state)
        self._wants_table &= outside
        away = outside and not self._wants_table
        if away and not self._page:
            self._page = self._make(self._desk, self._top, self.show_table)
            self._both.addWidget(self._page)
        if self._page and away != self._away:
            self._away = away
            (self._top if away else self._place).addWidget(self._asks)
            self._table.setVisible(not away)
            self._page.setVisible(away)
