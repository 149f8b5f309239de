"""Controls that the set-up and cast pages share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.rules import State
from guardian.devils.screens.notes import entrances
from guardian.journal.drafts import Blank
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import row

T = TypeVar("T")
Change = Callable[[State, T], Move]


class ListChoice(Choice[T]):
    """For a choice that acts at once: the arrow keys open the list rather than step through it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()
        else:
            super().keyPressEvent(event)


class Pick(ListChoice[T]):
    """Records each choice at once."""

    def __init__(self, name: str, desk: Desk[State], change: Change[T]) -> None:
        super().__init__(name, chosen=self._record)
        self._desk, self._change = desk, change
        self._restore: Callback = lambda: None

    def show_value(self, options: Iterable[tuple[T, str]], value: T) -> None:
        self.offer(options)
        self._restore = partial(self.select, value)
        self._restore()

    def _record(self, value: T) -> None:
        try:
            self._desk.save(self._change(self._desk.state, value))
        finally:
            self._restore()


class Labelled(QGridLayout):
    """Controls with a label to the left of each."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: dict[QWidget, Text] = {}
        self.setColumnStretch(1, 1)
        self.setHorizontalSpacing(10)
        self.setVerticalSpacing(4)

    def add(self, label: str, control: QWidget, stretch: int = 0) -> None:
        at = len(self.labels)
        self.labels[control] = Text(label, ink="muted", rigid=True)
        self.addWidget(self.labels[control], at, 0)
        self.addWidget(control, at, 1)
        self.setRowStretch(at, stretch)

    def show_row(self, control: QWidget, shown: bool) -> None:
        control.setVisible(shown)
        self.labels[control].setVisible(shown)


Cells = Sequence[QWidget | None]
"""One row's controls. None lets the control before it run on into that column."""


class HeadedGrid(QGridLayout):
    """Rows of controls under a heading for each column. The headings show only above a row."""

    def __init__(self, *columns: tuple[str, int]) -> None:
        super().__init__()
        self._headings = [Text(f" {heading}", "small", "muted", rigid=not stretch) for heading, stretch in columns]
        self._shown: list[Cells] = []
        self.setHorizontalSpacing(4)
        self.setVerticalSpacing(2)
        for at, (_, stretch) in enumerate(columns):
            self.setColumnStretch(at, stretch)

    def show_rows(self, rows: Sequence[Cells]) -> None:
        wanted: list[Cells] = [self._headings, *rows] if rows else []
        if wanted == self._shown:
            return
        before, self._shown = self._shown, wanted
        for control in (control for cells in before for control in cells if control):
            self.removeWidget(control)
        for number, cells in enumerate(wanted):
            filled = [(at, control) for at, control in enumerate(cells) if control]
            for (at, control), end in zip(filled, [*(at for at, _ in filled[1:]), len(cells)], strict=True):
                self.addWidget(control, number, at, 1, end - at)
                control.show()
        for control in (control for cells in before if cells not in wanted for control in cells if control):
            control.hide()


class AddLine(QWidget):
    """A line for one more, or for a pasted list. For one, `add` is given its draft, to read and to record."""

    def __init__(
        self, desk: Desk[State], what: str, hint: str, add: Callable[[DraftedText], object], done: Callback
    ) -> None:
        super().__init__()
        self._desk, self._kind = desk, Kind(what)
        self._add: Callback = lambda: entrances.enter(desk, draft, self._kind, lambda _: add(draft))
        self.field: Field = Field(
            f"New {what}", hint=hint, entered=lambda: self._add() if self.field.text().strip() else done()
        )
        draft = DraftedText(desk, self.field, Blank(f"setup.new-{what}"))
        self.setLayout(row((self.field, 1), Button("Add", self._add, name=f"Add the {what}")))
        self.setFocusProxy(self.field)

    def take_notes(self, path: Path) -> None:
        entrances.bring_file(self._desk, path, self._kind)


def go_down(names: Sequence[Field], name: Field, after: QWidget) -> None:
    """From one row's name to the next, ready to be typed over, and from the last to `after`."""
    below = names[names.index(name) + 1 :]
    if below:
        below[0].setFocus()
        below[0].selectAll()
    elif after.isVisible():
        after.setFocus()
    else:
        name.focusNextChild()
