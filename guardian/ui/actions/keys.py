"""Key presses that the focused widget must not have to itself: Esc, pasted pictures, chords on other layouts, and
characters typed where no field has the focus, which belong in the line."""

from typing import Protocol, cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from guardian.ui.actions.key_places import digit_of, letter_of
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.fields import EDITORS, Field, Prose

_MODIFIER = Qt.KeyboardModifier
_CHORDS = _MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier
TAKES_DIGITS = "takesDigits"
"""The property of a widget within which digits are answers."""
OWN_KEYS = "ownKeys"
"""The property that holds the characters which work a widget, and so are not sent to an editor."""


class KeyTarget(Protocol):
    """The window, as the keys see it."""

    def escape(self) -> None: ...
    def run_chord(self, keys: QKeySequence) -> bool: ...
    def paste_picture(self) -> bool: ...
    def focus_editor(self) -> QWidget | None: ...


class Keys(QObject):
    """Listens on whichever of the window's widgets has the focus, ahead of that widget."""

    def __init__(self, window: QWidget, target: KeyTarget) -> None:
        super().__init__(window)
        self._window, self._target = window, target
        self.held: list[QKeyEvent] | None = None
        """While a campaign loads, keys wait here."""
        self._in_lost_words = False
        """Words are being typed with nowhere to go, so their spaces and their Enter must press no button."""
        window.installEventFilter(self)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)

    @property
    def _focus(self) -> QWidget:
        return self._window.focusWidget() or self._window

    def release(self) -> None:
        held, self.held = self.held or [], None
        for event in held:
            self._follow(None, self._window.focusWidget())  # Qt says nothing of focus until the window is active
            QApplication.sendEvent(self._focus, event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            return _is_undo_or_redo(event) and isinstance(watched, Field | Prose) and not _is_the_texts(watched, event)
        # A key that one widget ignores comes round again at each of its parents.
        is_first_stop = self.held is not None or watched is self._focus
        return event.type() == QEvent.Type.KeyPress and is_first_stop and self._press(event)

    def _press(self, event: QKeyEvent) -> bool:
        if self.held is not None:
            self.held.append(_copy(event, event.key(), event.text()))
            return True
        lost, self._in_lost_words = self._in_lost_words, False
        if lost and event.key() in (Qt.Key.Key_Space, *ENTER) and not isinstance(self._focus, EDITORS):
            self._in_lost_words = event.key() == Qt.Key.Key_Space
            return True
        if event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self._escape()
            return True
        if event.matches(QKeySequence.StandardKey.Paste):
            return (not event.isAutoRepeat() and self._target.paste_picture()) or self._to_an_editor(event)
        character = event.text().strip() if event.text().isprintable() else ""
        # Windows reports AltGr as Ctrl and Alt.
        alt_gr = character and event.modifiers() & _CHORDS == _MODIFIER.ControlModifier | _MODIFIER.AltModifier
        if event.modifiers() & _CHORDS and not alt_gr:
            return self._foreign_chord(event)
        if character and character in (self._focus.property(OWN_KEYS) or ""):
            return False
        if digit_of(event) is not None:
            return not _takes_digits(self._focus) and self._to_an_editor(event)
        return bool(character) and self._to_an_editor(event)

    def _escape(self) -> None:
        if isinstance(editor := self._focus, Field | Prose):
            editor.escaped.emit()
        self._target.escape()

    def _to_an_editor(self, event: QKeyEvent) -> bool:
        """Words never work buttons, lists and drop-downs."""
        if isinstance(self._focus, EDITORS):
            return False
        if editor := self._target.focus_editor():
            QApplication.sendEvent(editor, _copy(event, event.key(), event.text()))
        self._in_lost_words = not editor
        return True

    def _foreign_chord(self, event: QKeyEvent) -> bool:
        """Ctrl+Z where the key has a Cyrillic letter: send it again as the Latin one."""
        letter = letter_of(event)
        if not letter or ord(letter) == event.key():
            return False
        latin, focus = _copy(event, ord(letter), ""), self._focus
        own = _is_undo_or_redo(latin) and isinstance(focus, Field | Prose) and _is_the_texts(focus, latin)
        if own or not self._target.run_chord(QKeySequence(latin.keyCombination())):
            QApplication.sendEvent(focus, latin)
        return True


def _copy(event: QKeyEvent, key: int, text: str) -> QKeyEvent:
    native = (event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers())
    return QKeyEvent(event.type(), key, event.modifiers(), *native, text, event.isAutoRepeat())


def _takes_digits(widget: QWidget | None) -> bool:
    return widget is not None and (bool(widget.property(TAKES_DIGITS)) or _takes_digits(widget.parentWidget()))


def _is_the_texts(editor: Field | Prose, event: QKeyEvent) -> bool:
    """Undo and redo are the game's only in an editor that is empty and has nothing to give back."""
    if editor.text():
        return True
    return editor.isUndoAvailable() if event.matches(QKeySequence.StandardKey.Undo) else editor.isRedoAvailable()


def _is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
