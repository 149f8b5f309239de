"""Reading and clicking the story view, in either game."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def story(app):
    return app.find("The story in its own voice").toPlainText()


def click_on(app, words):
    view = app.find("The story in its own voice")
    cursor = view.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    view.setTextCursor(cursor)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect(cursor).center())
    app.settle()
