"""A story's passages as running prose, with one of them chosen, or open for rewriting."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.ui.history.passage_editor import PassageEditor
from guardian.ui.history.story_document import StoryDocument, flags_of
from guardian.ui.look import theme
from guardian.ui.widgets.speech import announce, is_listening, sentences

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_GAP = Block("body", "\N{NO-BREAK SPACE}")  # stands under the editor


def _gap_for(passage: Passage) -> Passage:
    """Its notes stay in view while its text is rewritten."""
    return Passage((*(note._replace(style="note") for note in passage.notes), _GAP), apart=True)


class StoryText(QTextEdit):
    """Keys that it has no use for go to its parent."""

    chose = Signal()
    """By a key or a click."""
    opened = Signal(int)
    """By a double click, this far into the chosen passage."""
    menu_asked = Signal(QPoint)

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.passages: Sequence[Passage] = ()
        self.at = -1
        self.editor: PassageEditor | None = None
        self._set = StoryDocument(self.document())
        self.document().documentLayout().documentSizeChanged.connect(self._place_editor)
        self.verticalScrollBar().valueChanged.connect(self._place_editor)

    @property
    def chosen(self) -> Passage | None:
        return self.passages[self.at] if 0 <= self.at < len(self.passages) else None

    def show_passages(self, passages: Sequence[Passage], at: int, scroll: bool = True) -> None:
        """With one of them chosen. An open editor moves to that."""
        self.passages, self.at = passages, -1
        scrolled, at = self.verticalScrollBar().value(), max(0, min(at, len(passages) - 1))
        if self.editor and passages:
            self._set.show([*passages[:at], _gap_for(passages[at]), *passages[at + 1 :]])
        else:
            self._set.show(passages)
        self.verticalScrollBar().setValue(scrolled)
        self.choose(at, scroll and not self.editor)
        self._make_room()

    def choose(self, at: int, scroll: bool = True) -> None:
        self.at = max(0, min(at, len(self.passages) - 1)) if self.passages else -1
        if self.at < 0 or self.editor:
            self.setExtraSelections([])
            return
        start, end = self._set.span(self.at)
        for position in (end, start) if scroll else ():
            self.setTextCursor(self._cursor(position))
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(start, end)
        mark.format.setBackground(theme.colour("notice"))
        self.setExtraSelections([mark])

    def _cursor(self, position: int, to: int | None = None) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        cursor.setPosition(position if to is None else to, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def open_editor(self) -> PassageEditor:
        """In the place of the chosen passage, which the rest of the story makes room for."""
        self.editor = editor = PassageEditor(self.passages[self.at], self.viewport())
        editor.show()
        editor.textChanged.connect(self._make_room)
        editor.cursorPositionChanged.connect(self._follow_caret)
        self.show_passages(self.passages, self.at)
        editor.setFocus()
        return editor

    def close_editor(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            if editor.hasFocus():
                self.setFocus()
            editor.hide()
            editor.deleteLater()
            self.show_passages(self.passages, self.at, scroll=False)

    def _make_room(self) -> None:
        if self.editor and self.chosen:
            self.editor.resize(self.viewport().width() - theme.px(8), self.editor.height())
            self.editor.resize(self.editor.width(), height := self.editor.height_needed())
            self.editor.verticalScrollBar().setValue(0)
            gap = self._cursor(self._set.span(self.at)[1])
            form = gap.blockFormat()
            form.setBottomMargin(height - theme.metrics("prose").height() + theme.px(4))
            gap.setBlockFormat(form)
            self._place_editor()
            self._follow_caret()

    def _place_editor(self) -> None:
        if self.editor and self.chosen:
            self.editor.move(theme.px(4), self.cursorRect(self._cursor(self._set.span(self.at)[1])).top() - theme.px(2))

    def _follow_caret(self) -> None:
        if self.editor and self.editor.hasFocus():
            caret: QRect = self.editor.cursorRect().translated(self.editor.pos()).adjusted(0, -8, 0, 20)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + min(caret.top(), max(0, caret.bottom() - self.viewport().height())))

    def pick(self, at: int, scroll: bool = True) -> None:
        """Choose it, as a key does."""
        quietly = scroll and is_listening()  # moving the caret would have the passage's first line read twice
        self.choose(at, scroll and not quietly)
        if passage := self.chosen:
            if quietly:
                top, bar = self.cursorRect(self._cursor(self._set.span(self.at)[0])).top(), self.verticalScrollBar()
                bar.setValue(bar.value() + top - self.viewport().height() // 4)
            flags = ("Starred" * passage.starred, *flags_of(passage), "Private" * passage.private)
            announce(self, sentences([*flags, passage.text]))
            self.chose.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.pick(self.at + _STEPS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.pick(0 if key == Qt.Key.Key_Home else len(self.passages))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_A, Qt.Key.Key_C):  # select all, copy
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _position_of(self, event: QMouseEvent) -> int:
        return self.cursorForPosition(event.position().toPoint()).position()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.editor:
            super().mousePressEvent(event)
            self.pick(self._set.passage_at(self._position_of(event)), False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.chosen and not self.editor:
            self.opened.emit(self._position_of(event) - self._set.words_start(self.at))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and getattr(self, "passages", None):  # the theme or the zoom
            self.show_passages(self.passages, self.at)
