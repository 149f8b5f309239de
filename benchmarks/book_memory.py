"""The window's peak memory once the Print page shows the saga's book. Prints JSON. Run by benchmarks/run.py."""

from pathlib import Path

from PySide6.QtWidgets import QListWidget

from benchmarks.instruments import Figures, longest_pause, measure_window, resident_megabytes, wait
from guardian import app
from guardian.devils.sheets.catalogue import SHEETS
from guardian.ui.print.page import PrintPage


def measure(guardian: app.Guardian) -> Figures:
    window = guardian.window
    window.run(next(each for each in window.menus.commands.values() if each.title == "Go to Print"))
    page = window.findChild(PrintPage)
    sheets = page.findChild(QListWidget) if page else None
    assert page and sheets is not None
    longest_pause(lambda: None, lambda: page.printout, interval=50)
    before, book = resident_megabytes(), [sheet.name for sheet in SHEETS].index("saga")
    longest_pause(lambda: sheets.setCurrentRow(book), lambda: page.printout, interval=50)
    wait(1)  # for the preview to be drawn
    assert page.printout and page.sheet.name == "saga"
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    return {"peak": peak * 1024 / 1e6, "before": before, "size": len(page.printout.pdf) / 1e6}


if __name__ == "__main__":
    measure_window(measure)
