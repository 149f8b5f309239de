import threading
import time

import pytest

from guardian.journal.events import retitle
from guardian.printing import sheets
from guardian.printing.pen import Pen
from guardian.storage.settings import Settings
from guardian.ui.print import page
from guardian.ui.print.preview import Preview
from guardian.ui.system import file_dialogs
from tests.devils.story.evenings import whole_saga
from tests.pdf import MARKER, Pdf
from tests.ui.print.conftest import Press


@pytest.fixture
def saving_to(monkeypatch):
    return lambda path: monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: path)


def test_the_preview_follows_the_choices_and_the_paper_is_remembered(press):
    assert "The Hurricane" in press.shown and "Log sheet: 2 pages" in press.app.seen()

    press.app.choose("Filled in", "As chapter 1 closed")
    press.app.click("Paper: Letter")
    assert "The Brewing Storm, closed" in press.shown and press.shown.sizes == {(612, 792)}

    press.app.choose("Filled in", "Blank")
    assert "Ada" not in press.shown
    assert Settings.load().paper == "letter" and press.app.fits()


def test_the_preview_follows_the_campaign(press):
    assert "The Salt Lantern" in press.shown

    press.app.desk.save(retitle("The Tide Table"))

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
    assert [each.name for each in tmp_path.iterdir()] == ["home"]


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
    press.app.desk.save(retitle("Salt \U0010fffd"))

    assert press.shown.warnings and "No installed font has U+10FFFD" in press.app.seen()


@pytest.mark.parametrize("wait", [0, 0.002, 0.2])
def test_the_preview_never_keeps_a_page_of_the_last_printout(qtbot, wait):
    def pdf(grey):
        pen = Pen(sheets.PAPERS["a4"], "")
        pen.rectangle(pen.page(), fill=grey)
        return pen.finish()

    def middle():
        picture = preview.viewport().grab().toImage()
        return picture.pixelColor(picture.rect().center()).name()

    qtbot.addWidget(preview := Preview())
    preview.show()
    old, new = pdf(0), pdf(0.6)

    preview.show_pdf(old)
    middle()  # which sets the page being drawn
    time.sleep(wait)
    preview.show_pdf(new)

    qtbot.waitUntil(lambda: middle() == "#999999", timeout=3000)


def test_an_ended_saga_has_no_pack(launch, qtbot):
    press = Press(launch(whole_saga().record), qtbot)

    press.pick("Pack for next session")

    press.wait(lambda: "no next evening to pack for" in press.app.seen())
    assert "Save the pack" not in press.app.seen()
