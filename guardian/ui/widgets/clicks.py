"""Telling the second half of a double click, which must never act on whatever has come under the pointer."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent

_NEAR = 6  # pixels
_last = (0, QPointF())


def is_repeated(event: QMouseEvent) -> bool:
    """Call for every press. Qt's own count starts afresh at a third click, and after a menu closes."""
    global _last
    (then, place), _last = _last, (event.timestamp(), event.globalPosition())
    soon = 0 < event.timestamp() - then < QGuiApplication.styleHints().mouseDoubleClickInterval()
    near = (event.globalPosition() - place).manhattanLength() < _NEAR
    return event.type() == QEvent.Type.MouseButtonDblClick or (soon and near)
