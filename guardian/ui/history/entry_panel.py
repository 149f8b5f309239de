"""The chosen entry in full, with its dice and the ways to mend it."""

from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.journal.history import Moment
from guardian.journal.ruleset import Line, ShownDice
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.mend_cards import Mends
from guardian.ui.history.mend_menu import Mender, can_edit
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, row, scrolling

SURELY_IN_VIEW = 260  # characters that the story list shows whole, so the dice can have the room


class _Throw(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._dice, self._working = DiceRow(22), Text("", "small", "muted", lines=3)
        self.setLayout(row(self._dice, (self._working, 1)))

    def show_roll(self, roll: ShownDice | None) -> None:
        if roll:
            self._dice.show_faces(roll.faces)
            self._dice.setFixedWidth(theme.px(26) * len(roll.faces))
            self._working.say(roll.working)
        self.setVisible(roll is not None)


class EntryPanel(Panel):
    def __init__(self, desk: Desk[Any], mends: Mends | None) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("The chosen entry")
        self._desk, self._mender = desk, Mender(desk, mends)
        self._moment: Moment[Any] | None = None
        self._place = Text(role="tag", ink="accent")
        self._strike = Button("Strike out", self.strike_or_restore)
        self._edit = Button("Edit words", self.edit_words)
        self._more = Button("More…", self.offer_mends, name="More ways to mend")
        self._dice = column(gap=3)
        self._throws: list[_Throw] = []
        self._text = Text(lines=0)
        self._area = scrolling(column(self._dice, self._text, STRETCH, gap=4), "The entry in full")
        add(self.body, row((self._place, 1), self._strike, self._edit, self._more, gap=4), (self._area, 1))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(122))

    def show_entry(self, moment: Moment[Any] | None, line: Line | None, place: str) -> None:
        self._moment = moment if self._desk.secrets and self._desk.session.is_writable else None
        self._place.say(place)
        self._text.say(line.whole if line else "Choose an entry to read it in full, or to mend it.")
        self._text.setHidden(bool(line and line.dice and len(line.whole) < SURELY_IN_VIEW))
        self._show_dice(line.dice if line else ())
        self._area.verticalScrollBar().setValue(0)
        self._strike.say("Restore" if moment and moment.struck else "Strike out")
        self._strike.setEnabled(bool(self._moment and self._moment.can_be_struck))
        self._edit.setEnabled(bool(self._moment and can_edit(self._moment)))
        self._more.setEnabled(self._moment is not None)

    def _show_dice(self, rolls: tuple[ShownDice, ...]) -> None:
        while len(self._throws) < len(rolls):
            self._throws.append(_Throw())
            self._dice.addWidget(self._throws[-1])
        for throw, roll in zip_longest(self._throws, rolls):
            throw.show_roll(roll)

    def _chosen(self) -> Moment[Any]:
        self._mender.check()
        if self._moment is None:
            raise Refusal("Choose an entry first.")
        return self._moment

    def strike_or_restore(self) -> None:
        self._mender.strike_or_restore(self._chosen())

    def edit_words(self) -> None:
        self._mender.edit_words(self._chosen())

    def offer_mends(self, place: QPoint | None = None) -> None:
        pop_up(self._more, self._mender.choices(self._chosen()), place)
