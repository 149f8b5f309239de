"""Starts Guardian as its command does, and types `w1` and Enter at the first paint.

Prints the wall-clock times of that paint, and of the table painted with the mark on it. Run by benchmarks/run.py.
"""

import json
import os
import sys
import time
from typing import Any

from guardian import app, cli

times: dict[str, float] = {}


class Timed(app.Guardian):
    def __init__(self) -> None:
        super().__init__()
        self.window.painted.connect(self._painted)

    def _painted(self) -> None:
        from PySide6.QtCore import QEvent, Qt
        from PySide6.QtGui import QKeyEvent
        from PySide6.QtWidgets import QApplication

        if times:
            return
        times["paint"] = time.time()
        for key, text in ((Qt.Key.Key_W, "w"), (Qt.Key.Key_1, "1"), (Qt.Key.Key_Return, "\r")):
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
            QApplication.postEvent(self.window, event)

    def load(self, *arguments: Any, **options: Any) -> Any:
        from PySide6.QtWidgets import QApplication

        opener = super().load(*arguments, **options)
        QApplication.processEvents()
        times["ready"] = time.time()
        if not opener.campaign or opener.campaign.desk.history.entries[-1].at < STARTED:
            sys.stderr.write("The mark was not taken.\n")
            os._exit(1)
        print(json.dumps(times), flush=True)
        os._exit(0)


STARTED = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())

if __name__ == "__main__":
    setattr(app, "Guardian", Timed)  # noqa: B010
    cli.main(sys.argv[1:])
