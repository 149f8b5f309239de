"""A word processor's plain text loses its headings. Its HTML, pasted beside that, still has them."""

import re

from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QTextDocument

from guardian import limits
from guardian.text import one_line
from guardian.ui.widgets.fields import Field, Prose

_HAS_HEADINGS = re.compile(r"<h[1-6]\b", re.IGNORECASE)
_PICTURE = re.compile(r"<img\b[^<>]*>", re.IGNORECASE)


def with_headings(mime: QMimeData) -> str:
    """The plain text, with Markdown's # before each line that the HTML has as a heading."""
    lines = mime.text().splitlines()
    if len(lines) < 2 or len(mime.text()) > limits.NOTES or not _HAS_HEADINGS.search(mime.html()):
        return mime.text()
    document = QTextDocument()
    document.setHtml(_PICTURE.sub("", mime.html()))
    places: dict[str, list[int]] = {}
    for at, line in reversed(list(enumerate(lines))):
        places.setdefault(one_line(line), []).append(at)
    for number in range(document.blockCount()):
        block = document.findBlockByNumber(number)
        words, level = one_line(block.text()), block.blockFormat().headingLevel()
        if words and places.get(words):
            at = places[words].pop()
            lines[at] = f"{'#' * level} {words}" if level else lines[at]
    return "\n".join(lines)


class KeepHeadings(QObject):
    """For an editor into which notes are pasted."""

    def __init__(self, editor: Field | Prose) -> None:
        super().__init__(editor)
        self._editor = editor
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        mime = QGuiApplication.clipboard().mimeData() if is_paste and event.type() == QEvent.Type.KeyPress else None
        if mime is None or not mime.hasHtml():
            return False
        if isinstance(self._editor, Field):
            self._editor.insert(with_headings(mime))
        else:
            self._editor.insertPlainText(with_headings(mime))
        return True
