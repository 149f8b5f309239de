"""Saves what has been kept, such as typing, if no entry comes to take it along."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, QTimer

from guardian.errors import WriteFailure
from guardian.journal.session import Session

DELAY = 250  # milliseconds


class Autosave(QObject):
    def __init__(self, session: Session[Any], parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._timer = QTimer(self, singleShot=True, interval=DELAY)
        self._timer.timeout.connect(self.now)
        session.on_keep.append(self._soon)

    def _soon(self) -> None:
        if not self._timer.isActive():  # not restarted, so steady typing is saved too
            self._timer.start()

    def now(self) -> None:
        """If the file fails, the banner says so, and it all stays for the next save."""
        if self._session.is_writable:
            with suppress(WriteFailure):
                self._session.save()
