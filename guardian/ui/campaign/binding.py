"""A text field that shows part of the state, and records a change to it as soon as it is left."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QTimer

from guardian.journal.events import Move, S
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.fields import Field, Prose


class Binding(QObject, Generic[S]):
    """Ties an editor to one text. What is half typed is kept as a draft, and no refresh overwrites it."""

    def __init__(self, desk: Desk[S], editor: Field | Prose) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self._key = self._saved = ""
        self._change: Callable[[S, str], Move] | None = None
        self._showing = False
        editor.textChanged.connect(self._typed)
        editor.editingFinished.connect(self.commit)
        desk.closing.connect(self.commit)
        if isinstance(editor, Field):
            editor.entered = editor.focusNextChild

    def show_text(self, key: str, text: str, change: Callable[[S, str], Move] | None) -> None:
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

    def _record(self, change: Callable[[S, str], Move], text: str) -> None:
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
