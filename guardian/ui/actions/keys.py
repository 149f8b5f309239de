"""Bare keys and key pairs, which work whenever no text field has the focus."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from guardian.ui.actions.commands import Command, DigitStep
from guardian.ui.widgets.callbacks import guard

_KEY, _MODIFIER = Qt.Key, Qt.KeyboardModifier
_CHORDS = _MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier
_SHIFTS = (_KEY.Key_Shift, _KEY.Key_Control, _KEY.Key_Alt, _KEY.Key_Meta, _KEY.Key_AltGr, _KEY.Key_CapsLock)
# The French, Belgian and Macintosh AZERTY digit rows, unshifted.
_AZERTY = {"à": 0, "&": 1, "é": 2, '"': 3, "'": 4, "(": 5, "-": 6, "§": 6, "è": 7, "_": 8, "!": 8, "ç": 9}
# The number pad with Num Lock off.
_PAD = (
    _KEY.Key_Insert, _KEY.Key_End, _KEY.Key_Down, _KEY.Key_PageDown, _KEY.Key_Left,
    _KEY.Key_Clear, _KEY.Key_Right, _KEY.Key_Home, _KEY.Key_Up, _KEY.Key_PageUp,
)  # fmt: skip
_EDITORS = (QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox, QComboBox)


def digit_of(event: QKeyEvent) -> int | None:
    text = event.text()
    if len(text) == 1 and text.isdecimal():
        return int(text)
    if event.modifiers() & _MODIFIER.KeypadModifier:
        return _PAD.index(_KEY(event.key())) if event.key() in _PAD else None
    return _AZERTY.get(text.lower())


def _name(event: QKeyEvent) -> str:
    if (digit := digit_of(event)) is not None:
        return str(digit)
    letter = chr(event.key()) if 0x20 < event.key() < 0x7F else ""
    return f"Shift+{letter}" if letter.isalpha() and event.modifiers() & _MODIFIER.ShiftModifier else letter


class Keys(QObject):
    """Listens on whichever of the window's widgets has the focus, ahead of that widget."""

    prompted = Signal(str)
    escaped = Signal()

    def __init__(self, window: QWidget, available: Callable[[], Sequence[Command]]) -> None:
        super().__init__(window)
        self._window, self._available = window, available
        self._waiting: tuple[DigitStep, ...] = ()
        self.held: list[QKeyEvent] | None = None
        """While a campaign loads, keys wait here."""
        window.installEventFilter(self)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)
            if isinstance(new, _EDITORS):
                self.cancel()

    def release(self) -> None:
        held, self.held = self.held or [], None
        for event in held:
            self._follow(None, self._window.focusWidget())  # Qt says nothing of focus until the window is active
            QApplication.sendEvent(self._window.focusWidget() or self._window, event)

    def run(self, command: Command) -> None:
        self.cancel()
        if command.run is None or guard(self._window, command.run):
            self._await(command.steps)

    def cancel(self) -> None:
        self._await(())

    def _await(self, steps: tuple[DigitStep, ...]) -> None:
        if steps or self._waiting:
            self._waiting = steps
            self.prompted.emit(steps[0].prompt() if steps else "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            return _is_empty_editor(watched) and _is_undo_or_redo(event)
        return event.type() == QEvent.Type.KeyPress and self._press(event)

    def _press(self, event: QKeyEvent) -> bool:
        if self.held is not None:
            self.held.append(
                QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), event.isAutoRepeat())
            )
            return True
        if event.key() == _KEY.Key_Escape:
            if self._waiting:
                self.cancel()
            elif not event.isAutoRepeat():
                self.escaped.emit()
            return True
        if event.key() in _SHIFTS or event.modifiers() & _CHORDS or isinstance(self._window.focusWidget(), _EDITORS):
            return False
        if self._waiting and (event.isAutoRepeat() or self._continue(event)):
            return True
        name = _name(event)
        command = next((each for each in self._available() if each.keys == name), None)
        if command and not event.isAutoRepeat():
            self.run(command)
        return command is not None

    def _continue(self, event: QKeyEvent) -> bool:
        step, rest, digit = self._waiting[0], self._waiting[1:], digit_of(event)
        self.cancel()
        if digit is not None and guard(self._window, lambda: step.take(digit)) and not self._waiting:
            self._await(rest)
        return digit is not None


def _is_empty_editor(widget: QObject) -> bool:
    if isinstance(widget, QPlainTextEdit):
        return widget.document().isEmpty()
    return isinstance(widget, QLineEdit) and not widget.text()


def _is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
