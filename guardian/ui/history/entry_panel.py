"""The chosen entry in full, with its dice and the ways to mend it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.journal import erasing, mending
from guardian.journal.events import Noted
from guardian.journal.history import Moment
from guardian.journal.ruleset import Line, ShownDice
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.mends import EraseCard, Mend, MendCard, WordsCard
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, row, scrolling

SURELY_IN_VIEW = 260  # characters that the story list shows whole, so the dice can have the room

Mends = Callable[[Any, Moment[Any]], Iterable[Mend]]
"""A game's own corrections of a moment, given the present state."""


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
        self._desk, self._mends = desk, mends
        self._moment: Moment[Any] | None = None
        self._place = Text(role="tag", ink="accent")
        self._strike = Button("Strike out", self.strike_or_restore)
        self._edit = Button("Edit words", self.edit_words)
        self._more = Button("More…", self._offer_more, name="More ways to mend")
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
        self._edit.setEnabled(bool(self._moment and mending.words_of(self._moment)))
        self._more.setEnabled(bool(self._further()))

    def _show_dice(self, rolls: tuple[ShownDice, ...]) -> None:
        while len(self._throws) < len(rolls):
            self._throws.append(_Throw())
            self._dice.addWidget(self._throws[-1])
        for throw, roll in zip_longest(self._throws, rolls):
            throw.show_roll(roll)

    def _chosen(self) -> Moment[Any]:
        if self._moment:
            return self._moment
        if not self._desk.session.is_writable:
            raise Refusal("This campaign is open for reading only; make a working copy to mend it.")
        raise Refusal("Choose an entry first." if self._desk.secrets else "Show private text (F9) to mend an entry.")

    def strike_or_restore(self) -> None:
        moment = self._chosen()
        if moment.struck:
            self._preview(Mend("Restore this entry", mending.restore(moment)))
        else:
            self._preview(Mend("Strike out this entry", mending.strike(moment)))

    def edit_words(self) -> None:
        if not mending.words_of(self._chosen()):
            raise Refusal("This entry has no words of yours to edit.")
        self._desk.show_card(WordsCard(self._desk, self._chosen()))

    def _preview(self, mend: Mend) -> None:
        self._desk.show_card(MendCard(self._desk, self._chosen(), mend))

    def _further(self) -> list[tuple[str, Callback]]:
        desk, moment = self._desk, self._moment
        if moment is None:
            return []
        mends = self._mends(desk.state, moment) if self._mends and not moment.struck else ()
        choices: list[tuple[str, Callback]] = [(mend.title, partial(self._preview, mend)) for mend in mends]
        if note := next((event for event in moment.events if isinstance(event, Noted)), None):
            title = "Make this note private" if note.shared else "Share this note with the players"
            choices.append((title, partial(desk.correct, mending.share(moment, not note.shared))))
        if erasing.erasable(desk.session.history, moment):
            choices.append(("Erase these words…", lambda: desk.show_card(EraseCard(desk, moment))))
        return choices

    def _offer_more(self) -> None:
        pop_up(self._more, self._further())
