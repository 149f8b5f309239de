import threading

import pytest
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressBar

from guardian.devils.rules.chapters import open_chapter
from guardian.journal.events import retitle
from guardian.printing import sheets
from guardian.storage.settings import Settings
from guardian.ui.print import page, printer
from guardian.ui.system import file_dialogs
from tests.devils.sheets.sagas import secretive
from tests.pdf import MARKER, Pdf


class FilePrinter(QPdfWriter):
    """Stands in for a QPrinter, whose very making would call on the machine's print service."""

    def __init__(self, path):
        super().__init__(str(path))
        self.outputFileName = lambda: str(path)
        self.pageOrder = lambda: QPrinter.PageOrder.FirstPageFirst
        self.supportsMultipleCopies = lambda: True
        self.setDocName = self.setFullPage = self.abort = lambda *_: None


class Press:
    """The print page in a real window."""

    def __init__(self, app, qtbot):
        self.app, self._qtbot = app, qtbot
        self.page = app.go("Print")

    def wait(self, until):
        self._qtbot.waitUntil(lambda: bool(until()), timeout=60_000)

    @property
    def shown(self):
        self.wait(lambda: self.page.printout)
        return Pdf(*self.page.printout)

    def pick(self, title):
        self.app.find("Sheet").setFocus()
        self.app.press("Home")
        for _ in range(8):
            if self.page.sheet.title != title:
                self.app.press("Down")
        assert self.page.sheet.title == title


@pytest.fixture
def press(launch, qtbot):
    return Press(launch(secretive().play(open_chapter).session.record), qtbot)


@pytest.fixture
def saving_to(monkeypatch):
    return lambda path: monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: path)


@pytest.fixture
def printing_to(monkeypatch):
    def plug_in(path, pages=""):
        device = FilePrinter(path)
        device.setPageRanges(QPageRanges.fromString(pages))
        monkeypatch.setattr(printer, "choose_printer", lambda *_: device)

    return plug_in


def test_the_preview_follows_the_choices_and_the_paper_is_remembered(press):
    assert "The Hurricane" in press.shown and "Log sheet: 1 page" in press.app.seen()

    press.app.choose("Filled in", "As chapter 1 closed")
    press.app.click("Paper: Letter")
    assert "The Brewing Storm, closed" in press.shown and press.shown.sizes == {(612, 792)}

    press.app.choose("Filled in", "Blank")
    assert "Ada" not in press.shown
    assert Settings.load().paper == "letter" and press.app.fits()


def test_the_preview_follows_the_campaign(press):
    assert "The Salt Lantern" in press.shown

    press.app.desk.play(retitle("The Tide Table"))

    assert "The Tide Table" in press.shown


def test_the_window_answers_while_a_sheet_is_being_made(press, monkeypatch):
    held = threading.Event()
    monkeypatch.setattr(page, "render", lambda *job: held.wait(30) and sheets.render(*job))

    press.pick("Steward cards")
    assert press.page.printout is None and "Steward cards: setting the type…" in press.app.seen()
    held.set()

    assert "Buried want" in press.shown


def test_saving_writes_what_the_preview_shows(press, saving_to, tmp_path):
    saving_to(path := tmp_path / "log.pdf")

    press.app.click("Save as PDF")

    shown = press.shown
    assert path.read_bytes() == shown.content and "log.pdf" in press.app.message


def test_an_unwritable_path_gets_a_sentence_and_leaves_nothing(press, saving_to, tmp_path):
    saving_to(tmp_path / "gone" / "log.pdf")

    press.app.click("Save as PDF")

    press.wait(lambda: "its folder does not exist" in press.app.message)
    assert not list(tmp_path.glob("**/*.p[da][fr]*"))


def test_one_button_saves_the_pack(press, saving_to, tmp_path):
    saving_to(path := tmp_path / "pack.pdf")

    press.app.click("Save the pack")

    press.wait(path.exists)
    assert {"For the players", "For the whisperer"} <= dict(Pdf(path.read_bytes()).bookmarks).keys()


def test_hiding_secrets_empties_the_preview_at_once(press):
    press.pick("Chronicle")
    assert MARKER not in press.shown
    press.app.click("Include secrets")
    assert MARKER in press.shown

    press.app.desk.show_secrets(False)

    assert press.page.preview.pages == 0
    assert MARKER not in press.shown and "Include secrets" not in press.app.seen()
    press.pick("Pack for next session")
    assert MARKER not in press.shown


def test_secrets_hidden_from_another_page_are_gone_on_coming_back(press):
    press.pick("Pack for next session")
    assert MARKER in press.shown

    press.app.go("Table")
    press.app.press("F9")
    press.app.desk.go("print")

    assert press.page.preview.pages == 0 and MARKER not in press.shown


def test_a_character_no_font_has_is_warned_of(press):
    press.app.desk.play(retitle("Salt \U0010fffd"))

    assert press.shown.warnings and "No installed font has U+10FFFD" in press.app.seen()


def test_printing_shows_progress_and_sends_the_pages_asked_for(press, printing_to, tmp_path):
    press.pick("Chronicle")
    assert len(press.shown.pages) > 3
    printing_to(path := tmp_path / "spool.pdf", "2-3")

    press.app.click("Print…")
    assert press.app.widgets(QProgressBar)[0].maximum() == 2

    press.wait(lambda: press.app.message == "Sent 2 pages to the printer.")
    assert len(Pdf(path.read_bytes()).pictures) == 2 and not press.app.widgets(QProgressBar)


def test_printing_to_a_file_never_replaces_a_campaign(press, printing_to):
    printing_to(press.app.path)

    press.app.click("Print…")

    press.wait(lambda: "will not print over one" in press.app.message)
    assert press.app.path.read_bytes().startswith(b"SQLite")


def test_printing_can_be_stopped(press, printing_to, tmp_path):
    press.pick("Pack for next session")
    assert len(press.shown.pages) > 6
    printing_to(path := tmp_path / "spool.pdf")

    press.app.click("Print…")
    press.app.click("Stop printing")

    press.wait(lambda: press.app.message == "Printing was stopped.")
    assert len(Pdf(path.read_bytes()).reader.pages) < 6


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_printer_that_fails_gets_a_sentence(press, printing_to, tmp_path):
    printing_to(tmp_path / "gone" / "spool.pdf")

    press.app.click("Print…")

    press.wait(lambda: press.app.message)
    assert press.app.message.startswith("The printer would not take the pages")
