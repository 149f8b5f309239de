"""Controls that choose one of several values."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6 import QtWidgets  # QStyle is slow to load, so it is not named until something is painted
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from guardian.errors import Refusal
from guardian.text import one_line, shorten
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button, literal
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.clicks import is_repeated
from guardian.ui.widgets.labels import draw_text
from guardian.ui.widgets.layout import discard, row
from guardian.ui.widgets.speech import announce

T = TypeVar("T")
MenuItem = tuple[str, Callback] | None
"""A title and what it does, or None for a separator."""


class Chips(QWidget, Generic[T]):
    """One choice out of a few, all in view. `chosen` hears only what the user picks."""

    picked = Signal()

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
                discard(old)
            self.buttons = {value: self._button(value) for value in wanted}
        for value, text in wanted.items():
            self.buttons[value].say(text)
            self.buttons[value].setAccessibleName(f"{self.accessibleName()}: {text}")
            if not self._tabs:  # numerals share the room equally, and words by their length
                self._row.setStretchFactor(self.buttons[value], max(len(text), 5) + 2)

    def _button(self, value: T) -> Button:
        button = Button("", lambda: self._pick(value), "tab" if self._tabs else "chip", elastic=not self._tabs)
        button.setCheckable(True)
        button.setChecked(value == self.value)
        self._row.addWidget(button)
        return button

    def _pick(self, value: T) -> None:
        before = self.value
        if self.window().focusWidget() in self.buttons.values():  # or Enter would then pick the one left behind
            self.buttons[value].setFocus()
        self.select(value)
        try:
            self._chosen(value)
        except Refusal:
            self.select(before)
            raise
        self.picked.emit()

    @property
    def values(self) -> list[T]:
        return list(self.buttons)

    def select(self, value: T | None) -> None:
        self.value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)


class Choice(QComboBox, Generic[T]):
    """A drop-down of values. `chosen` hears only what the user picks."""

    picked = Signal()

    def __init__(
        self, name: str, options: Iterable[tuple[T, str]] = (), chosen: Callable[[T], object] | None = None
    ) -> None:
        super().__init__()
        self._label = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self._label.hide()
        self._label.setBuddy(self)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[T, str]] = []
        self._chosen = chosen
        self.offer(options)
        self.activated.connect(self._pick)

    def setAccessibleName(self, name: str) -> None:
        """On Linux, Qt gives a drop-down's value as its name, so only a label can say what it is for."""
        super().setAccessibleName(name)
        self._label.setAccessibleName(name)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()][0]

    @property
    def values(self) -> list[T]:
        return [value for value, _ in self._options]

    def offer(self, options: Iterable[tuple[T, str]]) -> None:
        if (wanted := list(options)) != self._options:
            kept = [self.value] if self._options else []
            self._options = wanted
            self.clear()
            self.addItems([shorten(one_line(text), 80) for _, text in wanted])
            for value in kept:
                self.select(value)

    def select(self, value: T) -> None:
        self.setCurrentIndex(next((at for at, (each, _) in enumerate(self._options) if each == value), 0))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, theme.px(420)))
        super().showPopup()

    def _pick(self) -> None:
        self.picked.emit()
        if chosen := self._chosen:
            guard(self, lambda: chosen(self.value))

    def paintEvent(self, event: QPaintEvent) -> None:
        option, painter = QStyleOptionComboBox(), QStylePainter(self)
        self.initStyleOption(option)
        painter.drawComplexControl(QtWidgets.QStyle.ComplexControl.CC_ComboBox, option)
        words = self.rect().adjusted(theme.px(7), 0, -theme.px(19), 0)
        draw_text(painter, words, self.currentText(), ink="text" if self.isEnabled() else "edge")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().strip() and event.text().isprintable():
            event.ignore()  # Qt would pick the first item that starts with it
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what passes under the pointer


class _Menu(QMenu):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Whoever types words has not seen the menu, so they go where they would have gone."""
        if event.text().isprintable() and event.text() and (anchor := self.parentWidget()):
            self.close()
            QApplication.sendEvent(anchor.window().focusWidget() or anchor.window(), event)
        else:
            if event.key() == Qt.Key.Key_Escape:
                announce(self, "The menu is closed.")
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_repeated(event):
            super().mousePressEvent(event)


def pop_up(anchor: QWidget, choices: Iterable[MenuItem], place: QPoint | None = None) -> QMenu:
    """A menu under a widget. It does not block."""
    menu = _Menu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for choice in choices:
        if choice is None:
            menu.addSeparator()
        else:
            action = menu.addAction(literal(choice[0]))
            action.triggered.connect(lambda _=False, run=choice[1]: guard(anchor, run))
    menu.popup(place or anchor.mapToGlobal(anchor.rect().bottomLeft()))
    announce(menu, "A menu is open. Down reads its choices.")
    return menu
