import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guardian import limits
from guardian.devils.play import unseated
from guardian.devils.screens.unseated_list import UnseatedList
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin
from guardian.storage.waiting_rows import drafts_in
from guardian.ui.system import file_dialogs
from tests.devils.play.evening import gasworks
from tests.photographs import drop, of_files

NOTES = """# Third night
## By the water
### The weir %%XYZZY did it%%
### The lock
## In town
### The inn
## Cast
- **Old Wick**: a lock-keeper
"""


@pytest.fixture
def app(launch):
    return launch(gasworks().record)


def pasted(app, text):
    app.run("Prepare scenes")
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V", "Return")


def rows(app):
    return [(each.is_ticked, str(each.kind), each.title) for each in app.window.card.found.rows]


def titles(app):
    return [each.title for each in app.state.prepared]


def test_enter_shows_the_list_and_enter_again_adds_it_as_one_undo(app):
    before = app.state
    pasted(app, NOTES)
    assert rows(app) == [(True, "scene", "By the water"), (True, "scene", "In town"), (True, "person", "Old Wick")]
    assert "This adds two scenes and one person." in app.seen() and app.state == before and app.fits()

    app.press("Return")

    assert titles(app) == ["By the water", "In town"] and "adds two scenes and one person" in app.message
    assert (app.focus.accessibleName(), app.focus.text()) == ("New scenes", "")
    app.press("Esc", "Ctrl+Z")
    assert app.state == before


def test_the_list_says_what_players_will_read_and_who_goes_onto_the_table(app):
    pasted(app, "Stewards\n- Tamsin\nCast\n- Wick - dreamer, in debt, secretly a wrecker")

    tamsin, wick = app.window.card.found.rows

    assert tamsin.status == "Goes straight onto the table" and "Players see at once:\nTamsin" in app.seen()
    assert (wick.status, wick.details, wick.note) == ("", "Players will read: in debt", "secretly a wrecker")


def test_a_page_pasted_into_the_line_can_be_brought_in(app):
    app.type("The weir")
    assert "Bring in as notes" not in app.seen()
    QApplication.clipboard().setText(NOTES)
    app.press("Ctrl+A", "Ctrl+V")
    assert app.fits()

    app.click("Bring in as notes")
    app.press("Return")

    assert titles(app) == ["By the water", "In town"] and app.line == ""


def test_a_typed_title_needs_no_list(app):
    app.run("Prepare scenes")

    app.type("The weir: it is high\nThe lock\n")

    assert [(each.title, each.note) for each in app.state.prepared] == [("The weir", "it is high"), ("The lock", "")]


def test_keys_untick_and_change_a_kind_and_esc_keeps_all_of_it(app):
    pasted(app, NOTES)
    app.choose("Each is", "A heading of level 3")
    assert "Only you see:\nXYZZY did it" in app.seen()
    app.press("Down", "Space", "Down", "Down", "Right")
    wanted = [(True, "scene", "The weir"), (False, "scene", "The lock"), (True, "scene", "The inn")]
    assert rows(app) == [*wanted, (True, "dreamer", "Old Wick")]

    app.press("Esc")
    assert app.focus.text() == NOTES and not titles(app)
    app.press("Return", "Return")

    assert titles(app) == ["The weir", "The inn"] and app.state.cast[-1].role == "dreamer"


def test_the_mouse_unticks_and_changes_a_kind(app):
    pasted(app, "The weir\nLet the rope go")
    found = app.window.card.found

    QTest.mouseClick(found.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(15, 20))
    QTest.mouseClick(found.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(70, 70))
    app.pick("Whisper")
    app.click("Add them")

    assert not titles(app) and [each.text for each in app.state.bank.values()] == ["Let the rope go"]


def test_choices_made_for_other_notes_are_not_carried_over(app):
    pasted(app, "The weir\nThe lock")
    app.press("Space", "Esc")
    app.focus.setText("The inn\nThe mill")

    app.press("Return")

    assert rows(app) == [(True, "scene", "The inn"), (True, "scene", "The mill")] and "as you left it" not in app.seen()


def test_a_file_is_dropped_anywhere_or_opened_and_a_revision_says_what_it_changes(app, tmp_path, monkeypatch):
    (file := tmp_path / "Third night.md").write_text(NOTES, encoding="utf-8-sig")
    drop(app, of_files(file), app.find("The line"))
    assert "Found in Third night.md" in app.seen()
    app.press("Return")
    file.write_text(NOTES.replace("In town", "In the town").replace("lock-keeper", "ferryman"))
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *arguments: file)

    app.run("Bring in notes")

    assert [each.status for each in app.window.card.found.rows] == ["Already here", "Replaces “In town”", "Updated"]
    app.press("Return")
    assert titles(app) == ["By the water", "In the town"] and app.line == ""


def test_a_file_dropped_on_the_cast_is_of_people(app, tmp_path):
    (file := tmp_path / "folk.csv").write_text('Name;Who\r\nWick;"old, and deaf"\r\n')
    page = app.go("Cast")

    drop(app, of_files(file), page)
    app.press("Return")

    assert [(each.role, each.name, each.about) for each in app.state.cast][-1] == ("person", "Wick", "old, and deaf")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", b"", "a.md is empty"),
        ("a.txt", "Café".encode("cp1252"), "not UTF-8"),
        ("a.txt", "Weir".encode("utf-16-le"), "not UTF-8"),
        ("a.csv", b"Scene,Note\n", "nothing in a.csv but headings"),
        ("a.docx", b"PK", "does not read .docx files"),
        ("a.md", b"x" * (limits.NOTES + 1), "reads 100,000 at a time"),
        ("a.md", b"x\n" * (limits.THINGS_IN_NOTES + 1), "501 things"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_gets_a_sentence(app, tmp_path, name, content, cause):
    (file := tmp_path / name).write_bytes(content)

    drop(app, of_files(file))

    assert cause in app.message and not app.window.card


def test_pictures_embedded_in_a_file_do_not_count_towards_its_size(app, tmp_path):
    (file := tmp_path / "a.md").write_text(f"- The weir ![][p]\n\n[p]: <data:image/png;base64,{'A' * limits.NOTES}>")

    drop(app, of_files(file))

    assert rows(app)[0] == (True, "scene", "The weir")


def test_a_word_processors_headings_survive_the_paste(app):
    mime = QMimeData()
    mime.setText("The weir\nIt is high\nThe lock\nIt is shut")
    mime.setHtml("<b><h2><span>The weir</span></h2><p>It is high</p><h2>The lock</h2><p>It is shut</p></b>")
    app.run("Prepare scenes")
    QApplication.clipboard().setMimeData(mime)

    app.press("Ctrl+V", "Return", "Return")

    QApplication.clipboard().clear()
    assert [each.note for each in app.state.prepared] == ["It is high", "It is shut"]


def test_no_list_is_shown_while_private_text_is_hidden(app, tmp_path):
    (file := tmp_path / "a.md").write_text(NOTES)
    app.press("F9")

    drop(app, of_files(file))

    assert "show the private text first" in app.message and not app.window.card


def test_one_undo_also_takes_back_the_players_who_have_no_emotion_yet(launch):
    app = launch(begin(RULESET, "Harrow").record)
    app.find("New player").setFocus()
    QApplication.clipboard().setText("Ida, hope\nJoss")
    app.press("Ctrl+V", "Return", "Return")
    waiting = app.desk.shared(UnseatedList)
    assert waiting.names == ["Joss"]

    app.press("Esc", "Ctrl+Z")
    assert (waiting.names, app.state.seats) == ([], ())
    app.desk.session.redo()

    assert waiting.names == ["Joss"]


def test_markup_in_one_figures_line_is_not_shown_to_the_players(app):
    app.go("Cast")

    app.fill("New figure", "**Nell**, a diver %%XYZZY%%\n")

    nell = app.state.cast[-1]
    assert (nell.name, nell.about, nell.notes, nell.revealed) == ("Nell", "a diver", "XYZZY", True)


def test_markdown_is_not_loaded_until_notes_are_read():
    pages = ", ".join(
        f"guardian.devils.screens.{each}" for each in ("pages", "cast.page", "setup.page", "between.page")
    )
    probe = f"import sys, {pages}; print('markdown_it' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout.strip() == "False"


@pytest.mark.parametrize("key", ["F9", "Ctrl+Z"])
def test_hiding_private_text_or_undoing_adds_nothing_and_keeps_the_notes(app, key):
    pasted(app, NOTES)

    app.press(key)

    assert not titles(app) and (key != "F9" or "XYZZY" not in app.seen())
    assert NOTES in drafts_in(app.desk.session.record_with_unsaved().waiting).values()


def test_a_player_who_arrives_while_the_list_is_open_is_not_forgotten(launch):
    app = launch(begin(RULESET, "Harrow").record)
    pasted(app, NOTES)
    waiting = app.desk.shared(UnseatedList)
    waiting.keep(unseated.add_players(app.state, (), [("Ida", None)])[1])

    app.press("Return")

    assert titles(app) and waiting.names == ["Ida"]


def test_the_notes_and_their_ticks_outlast_a_restart(app, launch):
    pasted(app, NOTES)
    app.press("Space")
    path = app.path
    app.close()

    app = launch(path)
    app.run("Prepare scenes")
    app.press("Return", "Return")

    assert titles(app) == ["In town"]
