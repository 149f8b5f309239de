"""What a glance at the window takes in: the text that is really painted, and the controls."""

import re
from unittest.mock import patch

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPushButton, QScrollArea

from guardian.ui.widgets import labels


def painted(app):
    """Each text, as it is after any shortening, with its size in pixels."""
    found, shaped = [], labels._shaped

    def watch(text, role, pixels, room=0):
        made = shaped(text, role, pixels, room)
        found[len(found) - bool(room) :] = [(made[0].text(), pixels)]
        return made

    app.settle()
    with patch.object(labels, "_shaped", watch):
        app.window.grab()
    buttons = (each for each in controls(app) if isinstance(each, QPushButton))
    return found + [(each.text(), each.font().pixelSize()) for each in buttons]


def words(app):
    return [word for text, _ in painted(app) for word in text.split() if re.search(r"\w", word)]


def controls(app):
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    return [each for each in app.widgets() if isinstance(each, kinds) and not each.visibleRegion().isEmpty()]


def is_whole(widget):
    """In view from edge to edge, with nothing to scroll."""
    hidden = any(each.verticalScrollBar().maximum() for each in widget.findChildren(QScrollArea) if each.isVisible())
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect() and not hidden


def place(app, name):
    widget = app.find(name)
    return widget.mapTo(app.window, widget.rect().center()).toTuple()
