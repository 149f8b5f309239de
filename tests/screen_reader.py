"""What a screen reader would be given: Qt's own accessible objects, and the announcements."""

import re
from types import SimpleNamespace

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QWidget

from guardian.ui.widgets.focus import tab_stops

MARKUP = re.compile(r"</?(p|b|i|br|span)\b[^>]*>|&(amp|lt|gt|quot|#x?\w+);")


class ScreenReader:
    """Made by the `reader` fixture. The offscreen platform has no bridge to a real one, so this takes its place."""

    def __init__(self, monkeypatch):
        self.on, self.announcements = True, []
        bridge = SimpleNamespace(isActive=lambda: self.on, updateAccessibility=self._take)
        qt = SimpleNamespace(QAccessible=bridge, QAccessibleAnnouncementEvent=QAccessibleAnnouncementEvent)
        monkeypatch.setattr("guardian.ui.widgets.speech.QtGui", qt)

    def _take(self, event):
        self.announcements.append((event.message(), event.object()))

    def heard(self):
        """All that has been announced since it was last asked."""
        QApplication.processEvents()
        said, self.announcements = self.announcements, []
        return " ".join(message for message, _ in said)

    def after(self, app, *keys):
        """What the last of these named keys makes it say."""
        app.press(*keys[:-1])
        self.heard()
        app.press(keys[-1])
        return self.heard()

    def typing(self, app, text):
        """What the last character makes it say."""
        app.type(text[:-1])
        self.heard()
        app.type(text[-1])
        return self.heard()


def on_focus(widget):
    """Its name and description. Qt gives a tooltip for a missing description."""
    face = QAccessible.queryAccessibleInterface(widget)
    return f"{face.text(QAccessible.Text.Name)} {face.text(QAccessible.Text.Description)}".strip()


def _labels(widget):
    return [
        each.accessibleName() or each.text() for each in widget.window().findChildren(QLabel) if each.buddy() is widget
    ]


def in_view(window):
    """All that it could find by looking round the window."""
    return "\n".join(on_focus(each) for each in window.findChildren(QWidget) if each.isVisible())


def faults(within):
    """What is wrong with the controls that Tab reaches, and any markup in view."""
    found = [f"markup in {line!r}" for line in in_view(within).splitlines() if MARKUP.search(line)]
    for stop in tab_stops(within):
        name = stop.accessibleName()
        if not any(map(str.isalnum, name)):
            found.append(f"{type(stop).__name__} {name!r} has no name to say")
        elif isinstance(stop, QComboBox) and name not in _labels(stop):
            found.append(f"the drop-down {name!r} has no label")
    return found
