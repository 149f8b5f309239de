"""The line's own field, and the keys that are not text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from guardian.play.line import WITH_CTRL, WITH_SHIFT
from guardian.ui.actions.key_places import digit_of, letter_of
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.fields import Field

_MODIFIER = Qt.KeyboardModifier
_CHORDS = {_MODIFIER.NoModifier: "", _MODIFIER.ShiftModifier: WITH_SHIFT, _MODIFIER.ControlModifier: WITH_CTRL}
_UNKNOWN_CHORD = "unknown"


class LineField(Field):
    """`complete` is tried on Tab, and says whether it took anything."""

    sent = Signal(str)
    """Enter, and the name of any chord that it was part of."""
    stepped = Signal(int)
    """Up or Down."""
    focus_changed = Signal()

    def __init__(self, complete: Callable[[], bool]) -> None:
        super().__init__("The line")
        self.setObjectName("line")
        self._complete = complete
        self.places: dict[int, str] = {}
        self.short = ""
        """A roll that was refused for too few dice. A letter typed over it begins anew, but a die goes on with it."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_tab = event.key() == Qt.Key.Key_Tab and not event.modifiers()
            if is_tab and self._complete():
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held, text, digit = event.modifiers(), event.text(), digit_of(event)
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self.sent.emit(_CHORDS.get(held & ~_MODIFIER.KeypadModifier, _UNKNOWN_CHORD))
        elif digit is not None and not text and held == _MODIFIER.KeypadModifier:  # Num Lock is off
            self.insert(str(digit))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            if text.isdecimal() and self.short and self.selectedText() == self.short:
                self.end(False)
            self._note_place(event, digit)
            super().keyPressEvent(event)

    def _note_place(self, event: QKeyEvent, digit: int | None) -> None:
        text, place = event.text(), letter_of(event).lower()
        if not place and digit is not None and not event.modifiers():
            place = str(digit)
        if len(text) == 1 and text.isprintable() and place not in ("", text.lower()):
            self.places[ord(text)] = place

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()
