"""Drives a real window on a real file, by keys and clicks, and reads what a person would see."""

import sys

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from guardian.app import Guardian
from guardian.devils.screens.table.scene_sections import Section
from guardian.storage import library
from guardian.ui.history.entry_list import EntryList


class Driver:
    """Made by the `launch` fixture: `launch()`, `launch(path)`, `launch(record)` or `launch(demo="devils")`."""

    def __init__(self, what=None, demo=None):
        self.guardian = Guardian()
        self.window = self.guardian.window
        self.window.resize(1280, 660)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.opener = self.guardian.load(library.add(what) if hasattr(what, "bodies") else what, demo)
        self.settle()

    @property
    def desk(self):
        return self.opener.campaign.desk

    @property
    def state(self):
        return self.desk.state

    @property
    def path(self):
        return self.opener.campaign.path

    @property
    def focus(self):
        return QApplication.activePopupWidget() or self.window.focusWidget() or self.window

    @property
    def message(self):
        return self.window.message.text()

    @property
    def line(self):
        return self.opener.campaign.view.line.field.text()

    @property
    def hint(self):
        """The sentence above the line."""
        line = self.opener.campaign.view.line
        return line.hint.text()

    @property
    def offered(self):
        """The completions above the line."""
        return [each.label for each in self.opener.campaign.view.line.completions]

    @property
    def dice(self):
        """The faces that the roll panel draws, side by side and highest first."""
        return ["".join(map(str, each.faces)) for each in self.built("table").dice.outcome.dice if each.faces]

    @property
    def banner(self):
        return self.window.notices.text.text() if self.window.notices.isVisible() else ""

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        """Named keys: press("Ctrl+Z"), press("Return")."""
        for name in keys:
            chord = QKeySequence(name)[0]
            QTest.keyClick(self.focus, chord.key(), chord.keyboardModifiers())
            self.settle()

    def type(self, text):
        """Characters, wherever the focus is; a newline is Enter."""
        if not QApplication.activeWindow() and not QApplication.activePopupWidget():
            self.window.activateWindow()  # as a window manager does when a menu closes
            self.settle()
        for character in text:
            if character == "\n":
                QTest.keyClick(self.focus, Qt.Key.Key_Return)
            elif character == "\t":
                QTest.keyClick(self.focus, Qt.Key.Key_Tab)
            elif character == "\b":
                QTest.keyClick(self.focus, Qt.Key.Key_Backspace)
            elif character.isascii():
                shift = Qt.KeyboardModifier.ShiftModifier if character.isupper() else Qt.KeyboardModifier.NoModifier
                QTest.keyClick(self.focus, character, shift)
            else:
                self.strike(character)
        self.settle()

    def strike(self, text, place=0, modifiers=Qt.KeyboardModifier.NoModifier, key=None):
        """One key of any layout. `place` is its PC scan code."""
        native = place and place + (0 if sys.platform == "win32" else 8)
        key = ord(text.upper()[0]) if key is None else key
        QApplication.sendEvent(self.focus, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, native, 0, 0, text))

    def widgets(self, kind=QWidget):
        """Those in view, the open card's first."""
        roots = [root for root in (self.window.card, self.window) if root]
        return list(dict.fromkeys(each for root in roots for each in root.findChildren(kind) if each.isVisible()))

    def find(self, name, kind=QWidget):
        """By accessible name or button text: the whole of it, or failing that its start."""
        named = [
            (each, (each.accessibleName(), each.text() if isinstance(each, QAbstractButton) else ""))
            for each in self.widgets(kind)
        ]
        for fits in (str.__eq__, str.startswith):
            for each, names in named:
                if any(fits(one, name) for one in names):
                    return each
        raise AssertionError(f"nothing in view is named {name!r}: {sorted({names[0] for _, names in named})}")

    def click(self, name):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(10, button.height() // 2))
        self.settle()

    def click_at(self, widget, times=1):
        """Through the window, so that whatever is on top takes it. Twice is a double click."""
        place = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseMove(self.window.windowHandle(), place)
        for _ in range(times):
            QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place, delay=10)
            self.settle()

    def fill(self, name, text):
        """Replace a field's text by typing."""
        fields = [each for each in self.widgets() if isinstance(each, QLineEdit | QPlainTextEdit)]
        field = next((each for each in fields if each.accessibleName() == name), None) or self.find(name)
        field.setFocus()
        field.selectAll()
        self.press("Backspace")
        self.type(text)

    def choose(self, name, text):
        """Pick from a drop-down the first item that starts with the text."""
        box = self.find(name, QComboBox)
        at = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert at >= 0, f"{name} offers no {text!r}"
        box.setCurrentIndex(at)
        box.activated.emit(at)
        self.settle()

    def pick(self, text):
        """Choose from the menu that has popped up."""
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(next(action for action in menu.actions() if action.text().startswith(text)))
        self.press("Return")
        self.window.activateWindow()
        self.settle()

    def run(self, title):
        """Any action, through Ctrl+K."""
        self.press("Ctrl+K")
        self.type(title + "\n")

    def go(self, page):
        self.click(f"Pages: {page}")
        return self.built(self.opener.campaign.view.page_id)

    @property
    def last(self):
        return self.desk.history.moments[-1]

    def rows(self, at=-1):
        """A line of the table's journal, as it is drawn."""
        view = self.find("Journal", EntryList)
        return view.rows_of(at % len(view.moments))

    def built(self, page):
        return self.opener.campaign.view.page(page)

    def seen(self):
        """All the text in view."""
        texts = [each.text() for kind in (QLabel, QAbstractButton, QLineEdit) for each in self.widgets(kind)]
        texts += [each.toPlainText() for each in self.widgets(QPlainTextEdit)]
        texts += [each.currentText() for each in self.widgets(QComboBox)]
        texts += [words for each in self.widgets(Section) for words in each.told]
        for view in self.widgets(EntryList):
            texts += [line.whole for moment in view.moments if (line := view.tell(moment))]
        return "\n".join(texts)

    def fits(self):
        """Nothing makes the window scroll as a whole, and no part of it is cut off at the side."""
        self.settle()
        area = self.window.findChild(QWidget, "body")
        too_wide = any(each.horizontalScrollBar().maximum() for each in self.widgets(QScrollArea))
        return not (too_wide or area.verticalScrollBar().maximum())

    def close(self):
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.settle()
