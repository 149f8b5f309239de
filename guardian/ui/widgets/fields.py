"""Controls that are typed into."""

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QLineEdit,
    QPlainTextEdit,
)

from guardian import limits
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.long_runs import can_be_wrapped
from guardian.ui.widgets.picture_mime import holds_picture, local_files

EDITORS = (QLineEdit, QPlainTextEdit)


class Field(QLineEdit):
    """One line. `entered` runs on Enter, but Ctrl+Enter is the form's; `editingFinished` also fires on leaving."""

    escaped = Signal()
    """Esc, which never records. The focus is about to leave."""

    def __init__(self, name: str, text: str = "", hint: str = "", entered: Callback | None = None) -> None:
        super().__init__()
        self.setMaxLength(limits.DRAFT)  # far over what can be recorded, so that too much is refused rather than cut
        self.setText(text)
        self.setCursorPosition(0)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.entered = entered

    def start_with(self, text: str) -> None:
        """Undo gives back nothing from before."""
        self.setText(text)

    def show_beginning(self) -> None:
        self.setCursorPosition(0)

    def retype(self, text: str) -> None:
        """As if it were typed over the whole, so that undo gives back what was there."""
        self.selectAll()
        self.insert(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.entered and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                guard(self, self.entered)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if holds_picture(event.mimeData()) or local_files(event.mimeData()):
            event.ignore()  # the window's
        else:
            super().dragEnterEvent(event)


class PassingField(Field):
    """For a search, or a number used there and then: nothing that is recorded as typed, so it needs no draft."""


class Prose(QPlainTextEdit):
    """Several lines of text, which can be used wherever a Field is."""

    editingFinished = Signal()
    escaped = Signal()

    def __init__(self, name: str, text: str = "", hint: str = "", lines: int = 3) -> None:
        super().__init__()
        self.document().contentsChange.connect(self._choose_wrapping)  # the one signal that comes before the layout
        self.setPlainText(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self._lines = lines

    def _choose_wrapping(self) -> None:
        modes = QPlainTextEdit.LineWrapMode
        self.setLineWrapMode(modes.WidgetWidth if can_be_wrapped(self.text()) else modes.NoWrap)

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        if text != self.text():
            self.setPlainText(text)

    def start_with(self, text: str) -> None:
        self.setPlainText(text)
        self.show_end()

    def show_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)

    def show_beginning(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def retype(self, text: str) -> None:
        self.selectAll()
        self.insertPlainText(text)

    def isUndoAvailable(self) -> bool:
        return self.document().isUndoAvailable()

    def isRedoAvailable(self) -> bool:
        return self.document().isRedoAvailable()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(120), self._lines * theme.metrics().height() + theme.px(4) + 12)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # the form's
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return not (holds_picture(source) or local_files(source)) and super().canInsertFromMimeData(source)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.editingFinished.emit()
