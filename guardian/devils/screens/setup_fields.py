"""Controls that the set-up and cast pages share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.devils.rules import State
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.labels import Text

T = TypeVar("T")
Change = Callable[[State, T], Move]


class Pick(Choice[T]):
    """Records each choice at once, so the arrow keys open the list rather than step through it."""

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
            self._desk.play(self._change(self._desk.state, value))
        finally:
            self._restore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()
        else:
            super().keyPressEvent(event)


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
