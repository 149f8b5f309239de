"""The Chronicle as a story, and the recap, through the screens."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea

from guardian.devils.rules import chapters
from guardian.devils.sheets.catalogue import SHEETS
from guardian.journal.events import note
from guardian.journal.own_words import rewrite_recap
from guardian.storage.settings import Settings
from guardian.ui.look import theme
from guardian.ui.system import file_dialogs
from tests.devils.story.evenings import SECRET, Evening, first_chapter
from tests.pdf import LONG_NOTE, printed
from tests.story_view import click_on, story

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def read(launch):
    def start(session):
        app = launch(session.record)
        app.page = app.go("Chronicle")
        app.click("Telling: Story")
        return app

    return start


def sheet(app, name):
    return printed(next(each for each in SHEETS if each.name == name), app.desk.saga())


def test_one_switch_goes_between_story_and_record_at_the_same_entry_and_is_remembered(read):
    app = read(first_chapter())
    assert "the Widow" in story(app) and "+1" not in story(app) and app.fits()
    assert Settings.load().chronicle == "story"

    click_on(app, "The tide is 100%")
    app.press("Ctrl+T")

    assert "+1 whisper mark" in app.seen() and app.page.moment.events[0].text.startswith("The tide")


def test_typed_markup_stays_text(read):
    it = Evening()
    it.save(note("<b>Bold</b> & <img src=x>", shared=True))

    assert "<b>Bold</b> & <img src=x>" in story(read(it))


def test_a_passage_is_starred_left_out_and_put_back_by_keys(read):
    app = read(first_chapter())
    click_on(app, "The tide is 100%")

    app.press("Space")
    assert "★ The tide" in story(app)
    app.press("Space", "Delete")
    assert "Left out: The tide" in story(app) and "The tide is" not in sheet(app, "saga")
    app.press("Delete")
    assert "Left out" not in story(app) and "★" not in story(app) and "The tide is" in sheet(app, "saga")


def test_a_paragraph_is_written_for_a_scene_or_a_chapter_and_undone(read):
    app = read(first_chapter())
    click_on(app, "The quay")
    app.click("Write a paragraph")
    app.pick("For scene 1")
    app.type("Fog on the water.")
    app.press("Ctrl+Return")
    app.click("Write a paragraph")
    app.pick("For chapter one")
    app.type("It was a bad year.")
    app.press("Ctrl+Return")

    assert "The Brewing Storm\nIt was a bad year.\nThe quay\nFog on the water." in story(app)
    assert all(
        words in sheet(app, name) for words in ("Fog on the water.", "a bad year") for name in ("saga", "chronicle")
    )
    app.press("Ctrl+Z")
    assert "bad year" not in story(app) and "Fog on the water." in story(app)


def test_a_paragraph_is_erased_for_good_and_its_scene_keeps_its_title(read):
    app = read(first_chapter())
    app.click("Write a paragraph")
    app.pick("For scene 1")
    app.type("Regrettable.")
    app.press("Ctrl+Return")
    app.click("Write a paragraph")
    app.pick("For scene 1")

    app.click("Erase for good…")
    app.click("Erase for good")

    assert b"Regrettable" not in app.path.read_bytes() and "The quay" in story(app)


def test_hiding_private_text_hides_it_in_the_story_and_stops_changes(read):
    app = read(first_chapter())
    assert f"[Private] {SECRET} owes money" in story(app)

    app.press("F9")
    click_on(app, "The tide is 100%")
    app.press("Delete")

    assert SECRET not in story(app) and "Show private text" in app.message


def test_searching_narrows_the_story(read):
    app = read(first_chapter())

    app.press("Ctrl+F")
    app.type("mooring")

    assert "Cut the mooring" in story(app) and "harbour freezes" not in story(app)


def test_the_story_is_exported_from_the_page(read, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: tmp_path / "story.md")
    app = read(first_chapter())

    app.click("Export as Markdown")
    app.pick("The story as Markdown")

    text = (tmp_path / "story.md").read_text(encoding="utf-8")
    assert "\n> Cut the mooring" in text and SECRET not in text


def edit_recap(app, words):
    app.click("Edit the recap")
    app.fill("The recap", words)
    app.press("Ctrl+Return")


def test_an_edited_recap_is_kept_and_is_the_same_on_screen_copy_and_sheet(read, launch):
    app = read(first_chapter())
    app.click("Beside the story: Previously")
    edit_recap(app, "We froze the harbour.\nSorry.")
    path = app.path
    app.close()

    app = launch(path)
    app.run("Previously: the recap")
    app.click("Copy for the players")

    _, *copied = filter(None, QGuiApplication.clipboard().text().split("\n"))
    assert copied[1:4] == ["We froze the harbour.", "Sorry.", "Who is who"]
    pdf, seen = sheet(app, "recap"), app.seen()
    assert all(line in seen and line in pdf for line in (each.removeprefix("• ") for each in copied))

    app.click("Back to Guardian's draft")
    assert "Sorry." not in app.seen() and "Cut the mooring" in app.seen()
    app.press("Ctrl+Z")
    assert "Sorry." in app.seen()


def test_a_private_note_typed_into_the_recap_is_held_back_and_the_whisperer_is_told(read):
    app = read(first_chapter())
    app.click("Beside the story: Previously")

    edit_recap(app, f"All is well. {SECRET} owes money, though.")
    app.click("Copy for the players")

    assert "1 sentence is held back" in app.message and "All is well." in QGuiApplication.clipboard().text()
    assert SECRET not in QGuiApplication.clipboard().text() and SECRET not in sheet(app, "recap")
    app.press("F9")
    assert SECRET not in app.seen()


def test_a_long_recap_is_copied_a_part_at_a_time(read):
    app = read(first_chapter())
    app.click("Beside the story: Previously")
    app.click("Edit the recap")
    QGuiApplication.clipboard().setText("Tell @everyone the news. " * 100)
    app.press("Ctrl+A", "Ctrl+V", "Ctrl+Return")

    parts = []
    for button in ("Copy for the players", "Copy part 2 of"):
        app.click(button)
        parts.append(QGuiApplication.clipboard().text())

    assert [part[:6] for part in parts] == ["(1 of ", "(2 of "]
    assert all(len(part) <= 2000 and "@everyone" not in part for part in parts)


def test_the_recap_can_be_edited_from_the_card_that_opens_a_chapter(launch):
    it = first_chapter()
    app = launch(it.record)
    app.run("Open the next chapter")
    assert app.state.chapter == 2 and not chapters.can_open_next(app.state)

    edit_recap(app, "Ice, mostly.")

    assert "Ice, mostly." in app.seen() and app.find("On with the story") and app.fits()


def on_the_wall(app):
    app.window.activateWindow()  # with no window manager, the newest window has the keys
    assert QTest.qWaitForWindowActive(app.window)
    players = app.opener.campaign.players
    return players.content.recap.accessibleDescription() if players.content.recap.isVisible() else ""


def test_the_players_screen_shows_the_recap_as_a_chapter_opens_and_follows_an_edit(launch):
    app = launch(first_chapter().record)
    app.press("F8")
    assert not on_the_wall(app)
    app.run("Open the next chapter")
    app.click("Copy for the players")
    assert on_the_wall(app).strip() == QGuiApplication.clipboard().text() and SECRET not in repr(
        app.desk.players.board()
    )

    edit_recap(app, "Ice, mostly.")
    assert "Ice, mostly." in on_the_wall(app)
    app.click("On with the story")
    assert not on_the_wall(app)


def test_the_recap_is_put_up_on_request_until_play_goes_on_and_loses_what_is_made_private(launch):
    it = Evening()
    it.save(note("Ezra hid the oars.", shared=True))
    app = launch(it.record)

    app.run("Show the players the recap")
    assert "Ezra hid the oars." in on_the_wall(app)
    app.press("Ctrl+Z")
    assert "Where things stand" in on_the_wall(app) and "oars" not in on_the_wall(app)
    app.type("w1\n")
    assert not on_the_wall(app)


def test_a_recap_too_long_for_the_players_screen_takes_pages_and_loses_no_word(launch):
    it = Evening()
    it.save(rewrite_recap(it.history, 1, LONG_NOTE[:9000]))
    app = launch(it.record)
    app.run("Show the players the recap")
    display = app.opener.campaign.players.content.recap

    _, columns = display.set_out()
    first = display.grab().toImage()
    display.turn()

    assert LONG_NOTE[:9000] in " ".join(row.text for column in columns for row in column)
    assert len(columns) > 2 and display.grab().toImage() != first


def test_the_story_and_the_recap_reflow_at_double_size(read):
    app = read(first_chapter())
    app.click("Beside the story: Previously")

    for _ in range(8):
        app.run("Larger text")

    whisper = app.find("The story in its own voice").document().find("mooring").charFormat().font()
    assert (theme.look.zoom, whisper.pixelSize()) == (2, 36)
    assert not any(area.horizontalScrollBar().maximum() for area in app.widgets(QAbstractScrollArea))


def test_a5_is_offered_and_remembered_for_the_books_alone(launch, qtbot):
    app = launch(first_chapter().record)
    page = app.go("Print")
    assert "A5" not in app.seen()

    app.find("Sheet").setFocus()
    app.press("End", "Up")
    app.click("Paper: A5")
    qtbot.waitUntil(lambda: page.printout is not None, timeout=30_000)
    assert b"419.528" in page.printout.pdf and Settings.load().book_paper == "a5"

    app.press("Home")
    qtbot.waitUntil(lambda: page.printout is not None, timeout=30_000)
    assert b"419.528" not in page.printout.pdf
