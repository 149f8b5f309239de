"""Slow work kept off the window's thread."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

T = TypeVar("T")
_POLL = 20  # milliseconds
TURN = 0.0005  # seconds; with Python's usual 5 ms, every call in a repaint waits that long for the worker
_WORKERS = ThreadPoolExecutor(3, "guardian")


class BackgroundJob(QObject, Generic[T]):
    """Does one piece of work at a time, and reports only on the latest asked for.

    It polls, so that the worker never touches a widget that may have been deleted.
    """

    polled = Signal()

    def __init__(self, parent: QObject, finished: Callable[[Future[T]], object]) -> None:
        super().__init__(parent)
        self._finished = finished
        self._running: Future[T] | None = None
        self._waiting: Callable[[], T] | None = None
        self._timer = QTimer(self, interval=_POLL)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, work: Callable[[], T]) -> None:
        sys.setswitchinterval(TURN)
        self._waiting = work
        self._timer.start()
        self._poll()

    def _poll(self) -> None:
        if self._running and not self._running.done():
            self.polled.emit()
        elif self._waiting:
            self._running, self._waiting = _WORKERS.submit(self._waiting), None
        elif self._running:
            done, self._running = self._running, None
            self._timer.stop()
            self._finished(done)
