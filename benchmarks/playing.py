"""Measures an open window: keys, search, printing, idling and memory. Prints JSON. Run by benchmarks/run.py."""

import json
import os
import sqlite3
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guardian import app, cli, games
from guardian.devils.screens.pages import CHRONICLE
from guardian.journal.reading import Saga
from guardian.printing.sheets import Job, render
from guardian.storage.schema import open_file
from guardian.ui.system.background_job import BackgroundJob

ROUNDS = 100
SEARCHES = ("glass", "whisper", "fog anger", "zzz", "lukasz", "victories", "the crypt", "burst", "scene", "ada finch")


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def timed(action: Callable[[], object]) -> float:
    """Milliseconds to do something and paint its result."""
    start = time.perf_counter()
    action()
    for _ in range(2):  # layouts settle, then what they moved is painted
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


def resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


class Bench:
    def __init__(self, guardian: app.Guardian, path: Path) -> None:
        assert guardian.opener.campaign
        self.window, self.desk, self.path = guardian.window, guardian.opener.campaign.desk, path
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        wait(1)

    def type(self, text: str) -> None:
        for character in text:
            QTest.keyClicks(self.window.focusWidget(), character.replace("\n", "\r"))

    def undo(self) -> None:
        QTest.keyClick(self.window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def keys(self) -> dict[str, float]:
        scratch = self.path.with_suffix(".floor")
        scratch.touch()
        samples: dict[str, list[float]] = {"commit": [], "mark": [], "roll": [], "undo": []}
        entries = len(self.desk.session.history.entries)
        with closing(open_file(scratch)) as floor:
            floor.execute("CREATE TABLE entry (body)")
            for number in range(ROUNDS):
                samples["commit"].append(timed(lambda: commit(floor)))
                timed(lambda: self.type("w"))
                samples["mark"].append(timed(lambda: self.type("2")))
                timed(lambda: self.type(f"e{number % 3 + 1}22hr"))  # noqa: B023
                samples["roll"].append(timed(lambda: self.type("\n")))
                samples["undo"] += [timed(self.undo), timed(self.undo)]
                wait(0.02)
        assert len(self.desk.session.history.entries) == entries + 4 * ROUNDS, "some keys recorded nothing"
        return {name: p95(each) for name, each in samples.items()}

    def chronicle(self) -> dict[str, float]:
        opening = timed(lambda: self.desk.go("chronicle"))
        page = self.desk.page(CHRONICLE)
        cold = timed(lambda: page.filters.search.setText("g"))
        wait(3)
        queries = [word[:end] for word in SEARCHES for end in range(len(word) + 1)]
        searches = [timed(lambda: page.filters.search.setText(query)) for query in [*queries, ""]]  # noqa: B023
        moments = Random(1).sample(self.desk.session.history.moments, 60)
        jumps = [timed(lambda: page.go_to(moment.seq)) for moment in moments]  # noqa: B023
        self.desk.go("table")
        return {"chronicle": opening, "cold search": cold, "search": p95(searches), "jump": p95(jumps)}

    def printing(self) -> dict[str, float]:
        sheets = {sheet.name: sheet for sheet in games.game("devils").sheets()}
        job = Job(Saga.of(self.desk.session), "a4")
        first = timed(lambda: render(sheets["log"], job))
        log = median(timed(lambda: render(sheets["log"], job)) for _ in range(5))
        book = timed(lambda: render(sheets["chronicle"], job))
        return {
            "first log": first,
            "log": log,
            "book": book,
            "stall": self._stall(lambda: render(sheets["chronicle"], job)),
        }

    def _stall(self, work: Callable[[], object]) -> float:
        """The longest wait between repaints of the whole table, while the print page's worker is busy."""
        loop, beats, pulse = QEventLoop(), [time.perf_counter()], QTimer(interval=10)
        pulse.timeout.connect(self.window.repaint)
        pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
        pulse.start()
        BackgroundJob[object](self.window, lambda _: loop.quit()).start(work)
        loop.exec()
        pulse.stop()
        return max(later - earlier for earlier, later in pairwise([*beats, time.perf_counter()])) * 1000

    def idle(self) -> dict[str, float]:
        self.type("p")
        assert self.desk.clock.running
        wait(1)
        start = time.process_time()
        wait(20)
        return {"idle": (time.process_time() - start) / 20 * 100}

    def three_hours(self) -> dict[str, float]:
        """Every second's tick and repaint, with a mark or a roll each minute and a half."""
        readings = []
        for second in range(3 * 3600):
            self.desk.session.add_time(1)
            self.desk.clock.tick()
            if not second % 90:
                self.type("w1" if second % 180 else "e121r\n")
                wait(0.01)
            QApplication.processEvents()
            if second % 3600 == 3599:
                readings.append(resident_megabytes())
        return {"memory": readings[-1], "growth": readings[-1] - readings[0]}


def commit(database: sqlite3.Connection) -> None:
    database.execute("INSERT INTO entry VALUES (?)", ("x" * 300,))


class Measured(app.Guardian):
    def __init__(self) -> None:
        super().__init__()
        QTimer.singleShot(5000, self._measure)

    def _measure(self) -> None:
        try:
            bench = Bench(self, Path(sys.argv[1]))
            figures = bench.keys() | bench.idle() | bench.three_hours() | bench.chronicle() | bench.printing()
            print(json.dumps(figures | {"memory after": resident_megabytes()}), flush=True)
        except Exception:
            traceback.print_exc()
            os._exit(1)
        self.window.close()


if __name__ == "__main__":
    setattr(app, "Guardian", Measured)  # noqa: B010
    cli.main(sys.argv[1:])
