"""The floors for launching: a bare Qt window, and one that then imports SQLModel and runs a query.

Prints the wall-clock time of each. Run by benchmarks/run.py.
"""

import json
import os
import sys
import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

times: dict[str, float] = {}


def query() -> None:
    from sqlmodel import Field, Session, SQLModel, create_engine, select

    class Campaign(SQLModel, table=True):
        uid: str = Field(primary_key=True)

    with Session(create_engine(f"sqlite:///{sys.argv[1]}")) as session:
        session.exec(select(Campaign)).one()
    print(json.dumps(times | {"ready": time.time()}), flush=True)
    os._exit(0)


class Bare(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        if not times:
            times["paint"] = time.time()
            QTimer.singleShot(0, query)


if __name__ == "__main__":
    app = QApplication([])
    window = Bare()
    window.resize(1280, 660)
    window.show()
    app.exec()
