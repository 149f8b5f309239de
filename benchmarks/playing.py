"""Measures an open window: keys, search, printing, idling and memory. Prints JSON. Run by benchmarks/run.py."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.instruments import (
    Figures,
    longest_pause,
    measure_window,
    resident_megabytes,
    share_of_a_core,
    timed,
    wait,
)
from guardian import app, games
from guardian.devils.screens.pages import CHRONICLE
from guardian.printing.sheets import Job, render
from guardian.storage.schema import open_file
from guardian.ui.system.background_job import BackgroundJob

ROUNDS = 100
IDLE = 10  # seconds
SEARCHES = ("glass", "whisper", "fog anger", "zzz", "lukasz", "victories", "the crypt", "burst", "scene", "ada finch")


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


class Bench:
    def __init__(self, guardian: app.Guardian) -> None:
        assert guardian.opener.campaign and guardian.opener.campaign.recovery
        self.window, self.desk = guardian.window, guardian.opener.campaign.desk
        self.path = guardian.opener.campaign.recovery.file.path

    def type(self, text: str) -> None:
        for character in text:
            QTest.keyClicks(self.window.focusWidget(), character.replace("\n", "\r"))

    def undo(self) -> None:
        QTest.keyClick(self.window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def keys(self) -> Figures:
        scratch = self.path.with_suffix(".floor")
        scratch.touch()
        samples: dict[str, list[float]] = {"commit": [], "letter": [], "word": [], "mark": [], "roll": [], "undo": []}
        entries = len(self.desk.history.entries)
        sentence = f"{self.desk.state.stewards[0].name} rolls vs 3 fog 2 with Fury"
        with closing(open_file(scratch)) as floor:
            floor.execute("CREATE TABLE entry (body)")
            for number in range(ROUNDS):
                samples["commit"].append(timed(lambda: commit(floor)))
                timed(lambda: self.type("w2"))
                samples["mark"].append(timed(lambda: self.type("\n")))
                samples["word"] += [timed(partial(self.type, each)) for each in sentence]
                self.type("\b" * len(sentence))
                samples["letter"] += [timed(partial(self.type, each)) for each in f"e{number % 3 + 1}22hr"]
                timed(lambda: self.type("\n"))
                samples["roll"].append(timed(lambda: self.type("\n")))
                samples["undo"] += [timed(self.undo), timed(self.undo)]
                wait(0.02)
        assert len(self.desk.history.entries) == entries + 4 * ROUNDS, "some keys recorded nothing"
        return {name: p95(each) for name, each in samples.items()}

    def chronicle(self) -> Figures:
        opening = timed(lambda: self.desk.go("chronicle"))
        page = self.desk.page(CHRONICLE)
        cold = timed(lambda: page.filters.search.setText("g"))
        wait(3)
        queries = [word[:end] for word in SEARCHES for end in range(len(word) + 1)]
        searches = [timed(lambda: page.filters.search.setText(query)) for query in [*queries, ""]]  # noqa: B023
        moments = Random(1).sample(self.desk.history.moments, 60)
        jumps = [timed(lambda: page.go_to(moment.seq)) for moment in moments]  # noqa: B023
        self.desk.go("table")
        return {"chronicle": opening, "cold search": cold, "search": p95(searches), "jump": p95(jumps)}

    def printing(self) -> Figures:
        sheets = {sheet.name: sheet for sheet in games.game("devils").sheets()}
        job = Job(self.desk.saga(), "a4")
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
        job = BackgroundJob[object](self.window, lambda _: None)

        def painted_and_done() -> bool:
            self.window.repaint()
            return not job.busy

        return longest_pause(lambda: job.start(work), painted_and_done, interval=10)

    def idle(self) -> Figures:
        self.type("p\n")
        assert self.desk.clock.running
        wait(1)
        return {"idle": share_of_a_core(IDLE)}

    def three_hours(self) -> Figures:
        """Every second's tick and repaint, with a mark or a roll each minute and a half."""
        readings = []
        for second in range(3 * 3600):
            self.desk.session.add_time(1)
            self.desk.clock.tick()
            if not second % 90:
                self.type("w1\n" if second % 180 else "e121r\n\n")
                wait(0.01)
            QApplication.processEvents()
            if second % 3600 == 3599:
                readings.append(resident_megabytes())
        return {"memory": readings[-1], "growth": readings[-1] - readings[0]}


def commit(database: sqlite3.Connection) -> None:
    database.execute("INSERT INTO entry VALUES (?)", ("x" * 300,))


def measure(guardian: app.Guardian) -> Figures:
    bench = Bench(guardian)
    figures = bench.keys() | bench.idle() | bench.three_hours() | bench.chronicle() | bench.printing()
    return figures | {"memory after": resident_megabytes()}


if __name__ == "__main__":
    measure_window(measure)
