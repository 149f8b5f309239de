"""Controls. A Refusal raised by any of their callbacks is shown as a sentence by the nearest form, or the window."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

from PySide6 import QtWidgets  # QStyle is slow to load, so it is not named until something is painted
from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from guardian import limits
from guardian.errors import Refusal
from guardian.text import one_line, shorten
from guardian.ui import theme
from guardian.ui.labels import CENTRE, draw_text, tooltip
from guardian.ui.layout import row

T = TypeVar("T")
Callback = Callable[[], object]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def guard(widget: QObject, action: Callback) -> bool:
    """Run an action for a widget. False if it was refused."""
    try:
        action()
    except Refusal as refusal:
        owner: QObject | None = widget
        while owner is not None and not hasattr(owner, "show_refusal"):
            owner = owner.parent()
        if owner is None:
            raise
        owner.show_refusal(refusal)
        return False
    return True


def literal(text: str) -> str:
    """For buttons and menus, where & would mark a mnemonic."""
    return shorten(one_line(text), 80).replace("&", "&&")


class Button(QPushButton):
    """Clicking leaves the focus where it was. An `elastic` button shortens its text when room is short."""

    def __init__(
        self,
        text: str,
        action: Callback | None = None,
        look: Literal["", "primary", "quiet", "chip", "tab"] = "",
        name: str = "",
        elastic: bool = False,
    ) -> None:
        super().__init__()
        self.action, self._name, self._elastic = action, name, elastic
        self.setProperty("look", look)
        self.setProperty("gilt", look == "primary")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if elastic:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setToolTip(tooltip(name))
        self.say(text)
        self.clicked.connect(self._act)

    def say(self, text: str) -> None:
        """Two spaces part the words from the key that does the same: "Pause  P"."""
        label, _, key = text.partition("  ")
        shown = f"{literal(label)}   {key} " if 0 < len(key) < 12 else literal(text)
        if shown != self.text() or not text:
            self.setText(shown)
            self.setAccessibleName(self._name or one_line(text))

    def _act(self) -> None:
        if self.action:
            guard(self, self.action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), theme.px(28)), hint.height()) if self._elastic else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        option, painter = QStyleOptionButton(), QStylePainter(self)
        self.initStyleOption(option)
        gilt = self.isEnabled() and (self.isChecked() or self.property("gilt"))
        role: theme.Role = "strong" if gilt else "body"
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
            cap = QRect(left + theme.width(f"{label}  ", role), 0, 0, theme.px(15))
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


class Chips(QWidget, Generic[T]):
    """One choice out of a few, all in view. `chosen` hears only what the user picks."""

    def __init__(
        self, name: str, options: Iterable[tuple[T, str]], chosen: Callable[[T], object], tabs: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.value: T | None = None
        self.buttons: dict[T, Button] = {}
        self._chosen, self._tabs = chosen, tabs
        self._row = row(gap=2 if tabs else 4)
        self.setLayout(self._row)
        self.offer(options)

    def offer(self, options: Iterable[tuple[T, str]]) -> None:
        wanted = dict(options)
        if list(wanted) != list(self.buttons):
            for old in self.buttons.values():
                self._row.removeWidget(old)
                old.hide()
                old.deleteLater()
            self.buttons = {value: self._button(value) for value in wanted}
        for value, text in wanted.items():
            self.buttons[value].say(text)
            self.buttons[value].setAccessibleName(f"{self.accessibleName()}: {text}")

    def _button(self, value: T) -> Button:
        button = Button("", lambda: self._pick(value), "tab" if self._tabs else "chip", elastic=not self._tabs)
        button.setCheckable(True)
        button.setChecked(value == self.value)
        self._row.addWidget(button, 0 if self._tabs else 1)
        return button

    def _pick(self, value: T) -> None:
        before = self.value
        self.select(value)
        try:
            self._chosen(value)
        except Refusal:
            self.select(before)
            raise

    def select(self, value: T | None) -> None:
        self.value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)


class Choice(QComboBox, Generic[T]):
    """A drop-down of values. `chosen` hears only what the user picks."""

    def __init__(
        self, name: str, options: Iterable[tuple[T, str]] = (), chosen: Callable[[T], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[T, str]] = []
        self._chosen = chosen
        self.offer(options)
        self.activated.connect(self._pick)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()][0]

    def offer(self, options: Iterable[tuple[T, str]]) -> None:
        if (wanted := list(options)) != self._options:
            kept = [self.value] if self._options else []
            self._options = wanted
            self.clear()
            self.addItems([shorten(one_line(text), 80) for _, text in wanted])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, theme.px(420)))
            for value in kept:
                self.select(value)

    def select(self, value: T) -> None:
        self.setCurrentIndex(next((at for at, (each, _) in enumerate(self._options) if each == value), 0))

    def _pick(self) -> None:
        if chosen := self._chosen:
            guard(self, lambda: chosen(self.value))

    def paintEvent(self, event: QPaintEvent) -> None:
        option, painter = QStyleOptionComboBox(), QStylePainter(self)
        self.initStyleOption(option)
        painter.drawComplexControl(QtWidgets.QStyle.ComplexControl.CC_ComboBox, option)
        words = self.rect().adjusted(theme.px(7), 0, -theme.px(19), 0)
        draw_text(painter, words, self.currentText(), ink="text" if self.isEnabled() else "edge")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what passes under the pointer


class Check(QCheckBox):
    def __init__(self, text: str, checked: bool = False, toggled: Callable[[bool], object] | None = None) -> None:
        super().__init__(literal(text))
        self.setAccessibleName(text)
        self.setChecked(checked)
        if toggled:
            self.clicked.connect(lambda: guard(self, lambda: toggled(self.isChecked())))


class Field(QLineEdit):
    """One line of text. `entered` runs on Enter; `editingFinished` also fires on leaving."""

    def __init__(self, name: str, text: str = "", hint: str = "", entered: Callback | None = None) -> None:
        super().__init__()
        self.setMaxLength(limits.TEXT + 1)  # one over, so that too much is refused rather than cut
        self.setText(text)
        self.setCursorPosition(0)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.entered = entered

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.entered:
            if not event.isAutoRepeat():
                guard(self, self.entered)
        else:
            super().keyPressEvent(event)


class Prose(QPlainTextEdit):
    """Several lines of text, with the same `text`, `setText` and `editingFinished` as a Field."""

    editingFinished = Signal()

    def __init__(self, name: str, text: str = "", hint: str = "", lines: int = 3) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self._lines = lines

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        if text != self.text():
            self.setPlainText(text)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(120), self._lines * theme.metrics().height() + theme.px(4) + 12)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # the form's
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.editingFinished.emit()


def pop_up(anchor: QWidget, choices: Iterable[tuple[str, Callback] | None]) -> QMenu:
    """A menu under a widget; None is a separator. It does not block."""
    menu = QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for choice in choices:
        if choice is None:
            menu.addSeparator()
        else:
            action = menu.addAction(literal(choice[0]))
            action.triggered.connect(lambda _=False, run=choice[1]: guard(anchor, run))
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))
    return menu
