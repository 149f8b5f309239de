"""The application object, which is how macOS hands over a campaign opened in the Finder or dropped on the Dock."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """A subclass, since an event filter on the application would put Python in the way of every widget's events."""

    def __init__(self) -> None:
        super().__init__([*sys.argv[:1], "-style", "Fusion"])
        self.setApplicationName("Guardian")
        self.setDesktopFileName("guardian")
        self.open_file: Callable[[Path], object] | None = None
        """Set once the window can open campaigns."""
        self._asked: Path | None = None
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._hand_over)

    def take_file(self) -> Path | None:
        """The last one asked for, if it is still waiting."""
        path, self._asked = self._asked, None
        return path

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # At launch, Cocoa also sends each word of the command line as a file.
        if event.file() and (self.open_file or event.file() not in sys.orig_argv):
            self._asked = Path(event.file())
            self._retry.start(0)
        return True

    def _hand_over(self) -> None:
        if self.activeModalWidget():  # it belongs to the campaign that would be put away
            self._retry.start(200)
        elif self.open_file and (path := self.take_file()):
            self.open_file(path)
