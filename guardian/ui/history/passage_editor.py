"""The field in which a passage is rewritten, where it stands in the story."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from guardian.prose.passages import Passage
from guardian.ui.history.story_document import ROLES
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.fields import Prose

_PASSING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class PassageEditor(Prose):
    finished = Signal()
    """By Ctrl+Enter, or by leaving it after typing. On a heading Enter will do."""

    def __init__(self, passage: Passage, parent: QWidget) -> None:
        super().__init__("This passage", passage.editable, lines=1)
        self.passage = passage
        self._one_line = passage.is_one_line
        self.setParent(parent)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._set_type()

    def _set_type(self) -> None:
        role = ROLES.get(self.passage.blocks[0].style, "prose") if self._one_line else "prose"
        self.document().setDefaultFont(theme.font(role))

    def put_caret(self, offset: int | None) -> None:
        """With no offset, at the end."""
        cursor, end = self.textCursor(), self.document().characterCount() - 1
        cursor.setPosition(end if offset is None else max(0, min(offset, end)))
        self.setTextCursor(cursor)

    def height_needed(self) -> int:
        """For all of its text, at its present width."""
        document, layout = self.document(), self.document().documentLayout()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        text = sum(layout.blockBoundingRect(block).height() for block in blocks)
        return round(text + document.documentMargin()) + self.height() - self.viewport().height() + 2

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and event.isAutoRepeat():  # the key that opened it is still down
            return
        if event.key() in ENTER and (self._one_line or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self.finished.emit()
        else:
            super().keyPressEvent(event)
        event.accept()  # what it has no use for is not the story's either

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING:
            self.leave()

    def leave(self) -> None:
        """A draft that has only been looked at again stays a draft."""
        if self.isUndoAvailable():
            self.finished.emit()
        else:
            self.escaped.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and hasattr(self, "_one_line"):
            self._set_type()
