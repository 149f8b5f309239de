"""A story's passages as running prose, with one of them chosen."""

from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from guardian.prose.document import Block
from guardian.prose.passages import Passage, paragraphs
from guardian.text import printable
from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.labels import breakable
from guardian.ui.widgets.speech import announce, is_listening, sentences

_ROLES: dict[str, TypeRole] = {"chapter": "title", "heading": "heading", "quote": "italic", "aside": "italic"}
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class StoryText(QTextEdit):
    """Text is only ever inserted as plain text. Keys that it has no use for go to its parent."""

    chose = Signal()
    """By a key or a click."""
    opened = Signal()
    menu_asked = Signal(QPoint)

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.passages: Sequence[Passage] = ()
        self.at = -1
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._look: object = None

    @property
    def chosen(self) -> Passage | None:
        return self.passages[self.at] if 0 <= self.at < len(self.passages) else None

    def show_passages(self, passages: Sequence[Passage]) -> None:
        look = (theme.look.name, theme.look.zoom)
        if passages == self.passages and look == self._look:
            return
        self.passages, self._look, self._starts, self._ends = passages, look, [], []
        scrolled, last = self.verticalScrollBar().value(), None
        self.clear()
        self.document().setDocumentMargin(theme.px(12))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for number, paragraph in enumerate(paragraphs(passages)):
            (cursor.insertBlock if number else cursor.setBlockFormat)(_paragraph_format(paragraph.block))
            for place, (passage, block) in enumerate(paragraph.parts):
                cursor.insertText((" " if place else ""), _type_of(Passage(()), block))
                if passage is not last:
                    self._starts.append(cursor.position())
                    self._ends.append(0)
                    cursor.insertText(_marks(passage), _mark_type())
                cursor.insertText(_text_of(block), _type_of(passage, block))
                self._ends[-1], last = cursor.position(), passage
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(scrolled)

    def choose(self, at: int, scroll: bool = True) -> None:
        self.at = max(0, min(at, len(self.passages) - 1)) if self.passages else -1
        if self.at < 0:
            self.setExtraSelections([])
            return
        cursor = QTextCursor(self.document())
        for end in (self._ends[self.at], self._starts[self.at]) if scroll else ():
            cursor.setPosition(end)
            self.setTextCursor(cursor)
        cursor.setPosition(self._starts[self.at])
        cursor.setPosition(self._ends[self.at], QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = cursor
        mark.format.setBackground(theme.colour("notice"))
        self.setExtraSelections([mark])

    def _pick(self, at: int, scroll: bool = True) -> None:
        quietly = scroll and is_listening()  # moving the caret would have the passage's first line read twice
        self.choose(at, scroll and not quietly)
        if quietly and self.chosen:
            self._scroll_to(self._starts[self.at])
        if passage := self.chosen:
            flags = (
                ("Starred" if passage.starred else ""),
                ("Left out" if passage.left_out else ""),
                ("Private" if passage.private else ""),
            )
            announce(self, sentences([*flags, passage.text]))
            self.chose.emit()

    def _scroll_to(self, position: int) -> None:
        cursor, bar = QTextCursor(self.document()), self.verticalScrollBar()
        cursor.setPosition(position)
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - self.viewport().height() // 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self._pick(self.at + _STEPS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._pick(0 if key == Qt.Key.Key_Home else len(self.passages))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_A, Qt.Key.Key_C):  # select all, copy
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pick(bisect_right(self._starts, self.cursorForPosition(event.position().toPoint()).position()) - 1, False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and getattr(self, "passages", None):  # the theme or the zoom
            self.show_passages(self.passages)
            self.choose(self.at)


def _marks(passage: Passage) -> str:
    return ("★ " if passage.starred else "") + ("Left out: " if passage.left_out else "")


def _text_of(block: Block) -> str:
    return "*   *   *" if block.style == "break" else breakable(printable(block.text)) or "(A picture.)"


def _paragraph_format(block: Block) -> QTextBlockFormat:
    form = QTextBlockFormat()
    form.setTopMargin(theme.px({"chapter": 20, "heading": 12}.get(block.style, 6)))
    form.setLeftMargin(theme.px(26) if block.style == "quote" else 0)
    if block.style in ("chapter", "break", "aside"):
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return form


def _mark_type() -> QTextCharFormat:
    form = QTextCharFormat()
    form.setFont(theme.font("tag"))
    form.setForeground(theme.colour("accent"))
    return form


def _type_of(passage: Passage, block: Block) -> QTextCharFormat:
    quiet = passage.left_out or passage.private or block.style == "aside"
    form = QTextCharFormat()
    form.setFont(theme.font(_ROLES.get(block.style, "prose")))
    form.setForeground(theme.colour("muted" if quiet else "text" if block.style == "body" else "accent"))
    form.setFontStrikeOut(passage.left_out)
    return form
