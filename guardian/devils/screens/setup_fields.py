"""Controls that show a part of the state, and record a change to it as soon as they are left."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from guardian.devils.rules import State
from guardian.journal.events import Move
from guardian.ui import theme
from guardian.ui.desk import Desk
from guardian.ui.labels import Text
from guardian.ui.layout import Item, row
from guardian.ui.widgets import Callback, Choice, Field, Prose, guard

T = TypeVar("T")
Change = Callable[[State, T], Move]


class Binding(QObject):
    """Ties an editor to one text. What is half typed is kept as a draft, and no refresh overwrites it."""

    def __init__(self, desk: Desk[State], editor: Field | Prose) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self._key = self._saved = ""
        self._change: Change[str] | None = None
        self._showing = False
        editor.textChanged.connect(self._typed)
        editor.editingFinished.connect(self.commit)
        desk.closing.connect(self.commit)
        if isinstance(editor, Field):
            editor.entered = editor.focusNextChild

    def show_text(self, key: str, text: str, change: Change[str] | None) -> None:
        """`key` names the text being edited, since one editor may serve several in turn."""
        if key != self._key:
            self._key, self._saved = key, text
            self._put(self._desk.draft(key) or text)
            if self._editor.text() != text:  # typed before a crash
                QTimer.singleShot(0, self, self.commit)
        elif self._editor.text() == self._saved:
            self._put(text)
        self._saved, self._change = text, change

    def blank(self) -> None:
        self.show_text("", "", None)

    def _put(self, text: str) -> None:
        if text != self._editor.text():
            self._showing = True
            self._editor.setText(text)
            if isinstance(self._editor, Field):
                self._editor.setCursorPosition(0)
            self._showing = False

    def _typed(self) -> None:
        if self._key and not self._showing:
            text = self._editor.text()
            self._desk.set_draft(self._key, "" if text == self._saved else text)

    def commit(self) -> None:
        if self._change and self._editor.text() != self._saved:
            recorded = guard(self._editor, partial(self._record, self._change, self._editor.text()))
            if not recorded and not self._editor.text().strip():
                self._put(self._saved)

    def _record(self, change: Change[str], text: str) -> None:
        key, change_before = self._key, self._change
        move = change(self._desk.state, text)
        self._change = None  # recording can move the focus, which would ask for a second commit

        def recorded() -> None:
            self._desk.set_draft(key, "")
            if self._key == key and self._editor.text() == text:
                self._put(self._saved)

        try:
            self._desk.play(move, (key,), recorded)
        finally:
            if self._key == key:
                self._change = self._change or change_before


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


class Columns(QWidget):
    """Side by side when there is room for `width`, and one above another when zoom or a small window leaves less."""

    def __init__(self, *items: Item, width: int = 1000) -> None:
        super().__init__()
        self._box, self._width = row(*items, gap=8), width
        self.setLayout(self._box)
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= theme.px(self._width)
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
