"""When a bug raises an exception: log it, say so calmly, and let play go on."""

import sys
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from guardian.errors import Refusal
from guardian.storage import fault_log, folders
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice


class ErrorReporter(QObject):
    _caught = Signal(object)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        # Queued: the exception may have come from a paint, or from another thread.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._last = ""

    def install(self) -> None:
        sys.excepthook = self.catch

    def catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self._caught.emit(error)

    def _tell(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            self._window.show_refusal(error)
            return
        details = fault_log.details(error)
        if details == self._last and "fault" in self._window.notices.posted:
            return
        self._last = details
        fault_log.write(error)
        text = "Guardian stumbled over a fault of its own. All that is in the journal is safe, and you can play on."
        choices = (("Copy the details", lambda: self._copy(details)), ("Dismiss", lambda: None))
        self._window.notices.post(Notice("fault", text, choices))

    def _copy(self, details: str) -> None:
        QGuiApplication.clipboard().setText(details)
        self._window.say(f"Copied. They are also in {folders.log_file()}.")
