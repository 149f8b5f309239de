"""What a key press means on any layout: its character where that will do, and otherwise its place on the keyboard."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from guardian.ui.actions.key_names import both_keys

_MODIFIER = Qt.KeyboardModifier
_LAST_LATIN = 0x24F
_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
# The PC's scan codes, which Windows reports as they are, and X11 and Wayland plus eight.
_PC = {code: key for first, row in zip((2, 16, 30, 44), _ROWS, strict=True) for code, key in enumerate(row, first)}
_PC_PAD = {82: 0, 79: 1, 80: 2, 81: 3, 75: 4, 76: 5, 77: 6, 71: 7, 72: 8, 73: 9}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
# Greek and Hebrew keep punctuation on these two letters' keys.
_PUNCTUATED = {"Q": ";:/", "W": "'"}


def _scan_code(event: QKeyEvent) -> int:
    return event.nativeScanCode() - (0 if sys.platform == "win32" else 8)


def _place(event: QKeyEvent) -> str:
    """The letter or digit that an American keyboard has there."""
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    return _PC.get(_scan_code(event), "")


def digit_of(event: QKeyEvent) -> int | None:
    """The digit on the key, whether or not this layout wants Shift or Num Lock for it."""
    text = event.text()
    if len(text) == 1 and text.isdecimal():
        return int(text)
    if event.modifiers() & _MODIFIER.KeypadModifier:  # macOS says this of the arrows too, and has no Num Lock
        return None if sys.platform == "darwin" else _PC_PAD.get(_scan_code(event))
    place = _place(event)
    return int(place) if place.isdecimal() else None


def letter_of(event: QKeyEvent) -> str:
    """A capital from A to Z, or nothing."""
    key = event.key()
    if Qt.Key.Key_A <= key <= Qt.Key.Key_Z:
        return chr(key)
    place = _place(event)
    foreign = _LAST_LATIN < key < Qt.Key.Key_Escape or (key <= _LAST_LATIN and chr(key) in _PUNCTUATED.get(place, ""))
    return place if place.isalpha() and foreign else ""


def is_press_of(event: QKeyEvent, keys: str) -> bool:
    """Or of their second key. For a window that has no menus."""
    letter = letter_of(event)
    pressed = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(letter) if letter else event.key())))
    return not event.isAutoRepeat() and pressed in map(QKeySequence, both_keys(keys))
