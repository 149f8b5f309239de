"""Buttons and tick boxes."""

from collections.abc import Callable
from typing import Literal

from PySide6 import QtWidgets  # QStyle is slow to load, so it is not named until something is painted
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QPushButton,
    QSizePolicy,
    QStyleOptionButton,
    QStylePainter,
)

from guardian.text import one_line, shorten
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.clicks import is_repeated
from guardian.ui.widgets.labels import CENTRE, draw_text, explain

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def literal(text: str) -> str:
    """For buttons and menus, where & would mark a mnemonic."""
    return shorten(one_line(text), 80).replace("&", "&&")


class Button(QPushButton):
    """Clicking leaves the focus where it was. An `elastic` button shortens its text when room is short."""

    def __init__(
        self,
        text: str,
        action: Callback | None = None,
        look: Literal["", "primary", "quiet", "chip", "tab", "link"] = "",
        name: str = "",
        elastic: bool = False,
    ) -> None:
        super().__init__()
        self.action, self._name, self._elastic = action, name, elastic
        self.repeats = False
        """Whether quick clicks each count, as they should where nothing is recorded."""
        self.setProperty("look", look)
        self.setProperty("gilt", look == "primary")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if elastic:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if name:
            explain(self, name)
        self.say(text)
        self.clicked.connect(self._act)

    def say(self, text: str) -> None:
        """Two spaces part the words from the key that does the same: "Pause  P"."""
        label, _, key = text.partition("  ")
        shown = f"{literal(label)}   {key} " if 0 < len(key) < 15 else literal(text)
        if shown != self.text() or not text:
            self.setText(shown)
            self.setAccessibleName(self._name or one_line(text))
            if self._name and 0 < len(key) < 15:
                self.setAccessibleDescription(key)

    def _act(self) -> None:
        if self.action:
            guard(self, self.action)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_repeated(event) or self.repeats:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        """A ticked button's words are bold, which its style does not allow for."""
        bolder = theme.width(self.text(), "strong") - theme.width(self.text()) if self.isCheckable() else 0
        return super().sizeHint() + QSize(bolder if self.property("look") != "tab" else 0, 0)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), theme.px(28)), hint.height()) if self._elastic else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        option, painter = QStyleOptionButton(), QStylePainter(self)
        self.initStyleOption(option)
        gilt = self.isEnabled() and (self.isChecked() or self.property("gilt"))
        role: theme.TypeRole = "strong" if gilt else "body"
        if self._elastic and self.sizeHint().width() > self.width():
            room, mnemonic = (
                self.width() - theme.px(6 if self.property("look") == "chip" else 16),
                Qt.TextFlag.TextShowMnemonic,
            )
            option.text = theme.metrics(role).elidedText(
                self.text().partition("  ")[0], Qt.TextElideMode.ElideRight, room, mnemonic
            )
        label, _, key = option.text.partition("  ")
        if key := key.strip():
            left = (self.width() - theme.width(option.text, role)) // 2
            cap = QRect(left + theme.width(f"{label}  ", role), 0, 0, theme.px(18))
            cap.setWidth(theme.width(key, "small") + theme.px(8))
            cap.moveTop((self.height() - cap.height()) // 2)
            blanks = round(theme.width(option.text[len(label) :], role) * 10 / theme.width(" " * 10, role))
            option.text = label + " " * blanks
        painter.drawControl(QtWidgets.QStyle.ControlElement.CE_PushButton, option)
        if key:
            ink = "on_accent" if gilt else "muted"
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour(ink, 0.45))
            painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            draw_text(painter, cap, key, "small", ink, CENTRE)


class Toggle(Button):
    def __init__(self, text: str, action: Callback | None = None, name: str = "") -> None:
        super().__init__(text, action, "chip", name, elastic=True)
        self.setCheckable(True)


class Check(QCheckBox):
    def __init__(self, text: str, checked: bool = False, toggled: Callable[[bool], object] | None = None) -> None:
        super().__init__(literal(text))
        self.setAccessibleName(text)
        self.setChecked(checked)
        if toggled:
            self.clicked.connect(lambda: guard(self, lambda: toggled(self.isChecked())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_repeated(event):
            super().mousePressEvent(event)
