"""Printing, with stand-ins for the dialog, the printer and CUPS's commands. check_printing.py tries the real ones."""

import json
import sys
import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QPageRanges, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QComboBox, QProgressBar, QWidget

from guardian.ui.print import cups, dialog, printer, queue_card, raster
from guardian.ui.print.order import Document
from tests.pdf import Pdf

A4, LETTER = QPageSize(QPageSize.PageSizeId.A4), QPageSize(QPageSize.PageSizeId.Letter)
KEEP_JOB = """
import json, pathlib, sys
folder = pathlib.Path(sys.argv[1])
(folder / "job.pdf").write_bytes(sys.stdin.buffer.read())
(folder / "job.json").write_text(json.dumps(sys.argv[2:]))
print("request id is Study-7 (0 file(s))")
"""


class FilePrinter(QPdfWriter):
    """Stands in for a QPrinter, whose very making would call on the machine's print service."""

    def __init__(self, path, pages, paper, **answers):
        super().__init__(str(path))
        self.setPageRanges(QPageRanges.fromString(pages))
        self.setPageSize(paper)
        usual = {
            "outputFileName": str(path),
            "outputFormat": QPrinter.OutputFormat.NativeFormat,
            "printerName": "Study",
            "printerState": QPrinter.PrinterState.Idle,
            "pageOrder": QPrinter.PageOrder.FirstPageFirst,
            "duplex": QPrinter.DuplexMode.DuplexNone,
            "copyCount": 1,
            "collateCopies": True,
            "supportsMultipleCopies": True,
        }
        for name, answer in (usual | answers).items():
            setattr(self, name, lambda answer=answer: answer)
        self.setFullPage = self.abort = lambda *_: None


@pytest.fixture
def answer(press, monkeypatch, tmp_path):
    """Click Print, answer the dialog, and give the file that the printer writes."""

    def choose(system="linux", path=tmp_path / "spool.pdf", pages="", paper=A4, options=(), **answers):
        device = FilePrinter(path, pages, paper, **answers)
        monkeypatch.setattr(printer, "SYSTEM", system)
        monkeypatch.setattr(dialog, "ask", lambda _, what: (dialog.read_order(what, device, dict(options)), device))
        press.app.click("Print…")
        return path

    press.app.click("Paper: A4")
    return choose


@pytest.fixture(autouse=True)
def lp(monkeypatch, tmp_path):
    """Keeps its job, unless given another script. `job()` is the arguments, as one line."""

    def script(text, name="LP"):
        monkeypatch.setattr(cups, name, [sys.executable, "-c", text, str(tmp_path)])

    script(KEEP_JOB)
    script("import sys; open(sys.argv[1] + '/cancelled', 'w').write(sys.argv[2])", "CANCEL")
    return SimpleNamespace(script=script, job=lambda: " ".join(json.loads((tmp_path / "job.json").read_text())))


def told(press):
    press.wait(lambda: press.app.message)
    return press.app.message


def test_cups_gets_the_pdf_itself_with_the_dialogs_choices(press, answer, lp, tmp_path):
    press.pick("Chronicle")
    choices = {"duplex": QPrinter.DuplexMode.DuplexLongSide, "pageOrder": QPrinter.PageOrder.LastPageFirst}

    answer(pages="2-3", copyCount=2, options={"InputSlot": "Tray2", "job-billing": "Ann's copies=9"}, **choices)

    assert told(press) == "Sent 2 copies of 2 pages to Study."
    assert (tmp_path / "job.pdf").read_bytes() == press.shown.content
    assert lp.job().startswith("-d Study -t Chronicle -n 2 ")
    assert set(lp.job().split(" -o ")) >= {
        *("page-ranges=2-3", "sides=two-sided-long-edge", "outputorder=reverse", "InputSlot=Tray2", "media=A4"),
        *("print-scaling=none", r"job-billing=Ann\'s\ copies=9"),
    }


@pytest.mark.parametrize(
    ("pages", "options", "sent"),
    [
        ("", {"page-ranges": "2-4", "page-set": "even"}, "2,4"),
        ("2-4", {"page-set": "odd"}, "2,4"),  # Qt's word for the even ones, when a range starts on one
        ("1-4", {"page-set": "odd"}, "1,3"),
    ],
)
def test_odd_and_even_go_by_the_pages_own_numbers(press, answer, lp, pages, options, sent):
    press.pick("Chronicle")

    answer(pages=pages, options=options)

    assert told(press) == "Sent 2 pages to Study." and f"page-ranges={sent} " in lp.job() and "page-set" not in lp.job()


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_a_change_of_paper_is_said(press, answer, system):
    answer(system, paper=LETTER)

    assert told(press) == "Sent 2 pages to Study, scaled from A4 to Letter paper."


def test_what_cannot_be_printed_gets_a_sentence_and_is_not_sent(press, answer, tmp_path):
    answer(pages="4-5")
    assert told(press) == "The printout has 2 pages, and none of those that were asked for."
    press.pick("Chronicle")

    answer(pages="2-3", options={"number-up": "2"})

    press.wait(lambda: press.app.message.startswith("Several pages to a sheet"))
    assert not (tmp_path / "job.pdf").exists()


def test_a_job_that_the_queue_refuses_is_reported_as_refused(press, answer, lp):
    lp.script("""import sys; sys.exit('lp: Destination "Study" is not accepting jobs.')""")

    answer()

    assert told(press).startswith('Study refused the job (Destination "Study" is not accepting jobs); check it')


def test_a_missing_lp_is_named(press, answer, monkeypatch, tmp_path):
    monkeypatch.setattr(cups, "LP", [str(tmp_path / "lp")])

    answer()

    assert "install cups-client" in told(press)


def test_a_queue_that_never_answers_is_given_up_on(press, answer, lp, monkeypatch):
    lp.script("import time; time.sleep(60)")
    monkeypatch.setattr(cups, "PATIENCE", 0)

    answer()

    assert told(press).startswith("Study did not answer")


@pytest.mark.parametrize("taken", [False, True])
def test_stopping_ends_lp_or_cancels_the_job_that_it_made(press, answer, lp, monkeypatch, tmp_path, taken):
    lp.script("import time; time.sleep(60)")
    submit = cups.CupsRun._submit
    if taken:
        monkeypatch.setattr(cups.CupsRun, "_submit", lambda run: submit(run) and (0, "request id is Study-7"))
    answer()
    press.wait(lambda: press.app.widgets(QProgressBar))

    press.app.click("Stop printing")

    assert told(press) == "Printing was stopped."
    assert [path.read_text() for path in tmp_path.glob("cancelled")] == ["Study-7"] * taken


@pytest.fixture
def go_on(monkeypatch):
    """Holds the sending of pictures until it is called, or a short job could be over before the test looks."""
    released, send = threading.Event(), raster.RasterRun.send

    def held(run):
        released.wait()
        return send(run)

    monkeypatch.setattr(raster.RasterRun, "send", held)
    yield released.set
    released.set()


def test_windows_gets_pictures_of_the_pages_asked_for_with_progress(press, answer, go_on):
    press.pick("Chronicle")
    assert len(press.shown.pages) > 3

    path = answer("win32", pages="2-3")
    assert press.app.widgets(QProgressBar)[0].maximum() == 2
    go_on()

    assert told(press) == "Sent 2 pages to Study."
    assert len(Pdf(path.read_bytes()).pictures) == 2 and not press.app.widgets(QProgressBar)


def test_sending_pictures_can_be_stopped(press, answer, go_on):
    press.pick("Pack for next session")
    assert len(press.shown.pages) > 6

    path = answer("win32")
    press.app.click("Stop printing")
    go_on()

    assert told(press) == "Printing was stopped." and len(Pdf(path.read_bytes()).reader.pages) < 6


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize(("folder", "state"), [("gone", "Idle"), ("", "Error")])
def test_a_printer_that_fails_gets_a_sentence(press, answer, tmp_path, folder, state):
    answer("win32", tmp_path / folder / "spool.pdf", printerState=QPrinter.PrinterState[state])

    assert told(press).startswith("The printer would not take the pages")


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["as it is", "as pictures"])
def test_printing_to_a_file_never_replaces_a_campaign(press, answer, paper):
    answer(path=press.app.path, paper=paper, outputFormat=QPrinter.OutputFormat.PdfFormat)

    assert "Guardian will not" in told(press) and press.app.path.read_bytes().startswith(b"SQLite")


def test_the_queues_default_paper_is_not_taken_for_a_choice(qtbot):
    qtbot.addWidget(window := QWidget())
    keeper = dialog.PaperKeeper(window, Document(b"", "Log", LETTER, 1))
    assert keeper.was_chosen(A4)  # a native dialog keeps the paper that it is given
    box = QComboBox(window, objectName="pageSizeCombo")
    for size in (A4, LETTER):
        box.addItem(size.name(), size)

    QApplication.sendEvent(window, QEvent(QEvent.Type.WindowBlocked))
    assert box.currentData() == LETTER and not keeper.was_chosen(A4)
    qtbot.keyClick(box, "a")

    assert keeper.was_chosen(A4)


@pytest.fixture
def mac(press, monkeypatch):
    answers = {
        "printerName": "Study",
        "description": "The study",
        "isNull": False,
        "state": QPrinter.PrinterState.Error,
        "supportedPageSizes": [A4],
        "defaultPageSize": A4,
        "supportedDuplexModes": [QPrinter.DuplexMode.DuplexLongSide],
        "defaultDuplexMode": QPrinter.DuplexMode.DuplexNone,
    }
    queues = [SimpleNamespace(**{name: lambda answer=answer: answer for name, answer in answers.items()})]
    monkeypatch.setattr(printer, "SYSTEM", "darwin")
    monkeypatch.setattr(queue_card, "find_queues", lambda: queues)
    return queues


def test_a_mac_is_asked_on_a_card_that_keeps_bad_input(press, mac, lp):
    app = press.app
    press.pick("Chronicle")
    app.click("Paper: Letter")
    app.click("Print…")
    press.wait(lambda: app.window.card)

    app.type("²\n")
    assert "a number from 1 to 99" in app.seen()
    app.type("\b3\tsome\n")
    assert "such as 1-3, 5" in app.window.card.problem.text()
    app.click("On both sides")
    app.fill("Pages", "1-2, 4\n")

    assert told(press) == (
        "Sent 3 copies of 3 pages to Study, scaled from Letter to A4 paper; "
        "it is paused or not ready, so the job is waiting."
    )
    assert {"page-ranges=1-2,4", "sides=two-sided-long-edge", "fit-to-page=true"} <= set(lp.job().split())


def test_a_mac_with_no_printer_is_told_so(press, mac):
    mac.clear()

    press.app.click("Print…")

    assert told(press).startswith("This computer has no printer")
