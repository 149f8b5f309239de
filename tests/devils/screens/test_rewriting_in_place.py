"""Rewriting the story where it stands, by keys and by mouse."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtTest import QTest

from guardian import limits
from guardian.devils.rules import pictures, setup
from guardian.devils.screens.pictures.gallery import GalleryCard
from guardian.devils.story.book import story as passages
from guardian.journal.events import note
from guardian.prose.passages import as_blocks
from guardian.storage.settings import Settings
from guardian.ui.history.story_document import StoryDocument
from tests.devils.story.evenings import first_chapter
from tests.devils.story.tables.wordy import wordy
from tests.pdf import Pdf
from tests.photographs import flat
from tests.story_view import click_on, story


@pytest.fixture
def app(launch):
    app = launch(first_chapter().record)
    app.page = app.go("Chronicle")
    app.click("Telling: Story")
    return app


def for_players(app):
    return " ".join(block.text for block in as_blocks(passages(app.desk.saga().for_players())))


def entries(app):
    return len(app.desk.history.entries)


@pytest.mark.parametrize("leaving", ["Ctrl+Return", "Tab", "F9"])
def test_a_passage_is_rewritten_where_it_stands_however_the_field_is_left(app, leaving):
    click_on(app, "The tide is 100%")
    view, before = app.page.prose.text, entries(app)

    app.press("Return", "Ctrl+A")
    app.type("The tide is late.")
    assert view.viewport().rect().contains(app.find("This passage").geometry()) and app.fits()
    app.press(leaving)

    assert "The tide is late." in story(app) and "100%" not in for_players(app)
    assert entries(app) == before + 1 and view.editor is None


def test_a_double_click_puts_the_caret_where_it_fell_and_leaving_unchanged_records_nothing(app):
    click_on(app, "100%")
    view, before = app.page.prose.text, entries(app)

    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect().center())
    assert app.find("This passage").textCursor().position() == len("The tide is 1")
    app.press("Up", "Up", "Down", "Down", "Escape")

    assert entries(app) == before and "100%" in view.chosen.text


def test_a_heading_is_kept_by_enter_and_an_emptied_passage_is_left_out(app):
    click_on(app, "The quay")
    app.press("Return")
    app.type(" at dusk\n")
    click_on(app, "The tide is 100%")
    app.press("Return", "Ctrl+A", "Delete", "Ctrl+Return")

    assert "The quay at dusk\n" in story(app) and "Left out: The tide" in story(app)
    app.press("Ctrl+Z")
    assert "100%" in for_players(app)


def test_typing_survives_an_entry_from_elsewhere_and_too_much_is_refused_but_not_lost(app):
    click_on(app, "The tide is 100%")
    app.press("Return")
    app.type(" Or so")
    app.desk.save(note("A gull lands.", shared=True))
    app.type(" they say.")
    QGuiApplication.clipboard().setText("x " * limits.TEXT)
    app.press("Ctrl+V", "Ctrl+Return")
    assert "the most Guardian keeps" in app.message

    app.press("Ctrl+Z", "Ctrl+Return")

    assert "Or so they say." in for_players(app) and "A gull lands." in story(app)


def test_what_was_being_typed_is_kept_when_the_campaign_closes(app, launch):
    click_on(app, "The tide is 100%")
    app.press("Return")
    app.type(" Half a tho")
    path = app.path
    app.close()

    assert "Half a tho" in for_players(launch(path))


def test_a_mend_marks_the_rewrite_which_is_found_and_then_kept_or_given_up(app):
    click_on(app, "the ledger")
    roll = app.desk.history.moment(app.page.prose.text.chosen.entries[0])
    app.press("Return", "Ctrl+A")
    app.type("Maud has the book.")
    app.press("Ctrl+Return", "Home")

    app.desk.save(setup.edit_steward(app.state, roll.events[0].side.steward, "Mabel", None))
    assert "Look again: Mabel, under" in story(app) and "One rewritten passage may no longer" in app.seen()
    app.click("Show me")
    assert "changed since you rewrote it" in app.seen() and app.fits()
    app.click("Mine still stands")
    assert "Look again" not in story(app)
    app.click("Back to Guardian's words")
    assert "the ledger" in story(app) and "has the book" not in story(app)


def test_only_our_words_is_one_switch_for_the_story_and_its_book(app, qtbot):
    app.click("Only our words")
    assert "The harbour freezes" in story(app) and "heart glass" not in story(app) and Settings.load().only_our_words

    page = app.go("Print")
    app.find("Sheet").setFocus()
    app.press("End", "Up")
    qtbot.waitUntil(lambda: page.printout is not None, timeout=30_000)
    assert "harbour freezes" in Pdf(page.printout.pdf) and "heart glass" not in Pdf(page.printout.pdf)

    app.click("Only our words")
    app.go("Chronicle")
    assert "heart glass" in story(app) and not app.find("Only our words").isChecked()


def test_setting_only_what_changed_gives_the_same_document_as_setting_it_all(qapp):
    random, whole = Random(1), passages(wordy().saga)
    kept = QTextDocument()
    patched, shown = StoryDocument(kept), whole

    for _ in range(40):
        start = random.randrange(len(shown) + 1)
        new = [each._replace(starred=True) for each in random.sample(whole, random.randrange(3))]
        shown = [*shown[:start], *new, *shown[start + random.randrange(3) :]]
        patched.show(shown)
        (afresh := StoryDocument(fresh := QTextDocument())).show(shown)

        assert kept.toHtml() == fresh.toHtml()
        assert [patched.span(at) for at in range(len(shown))] == [afresh.span(at) for at in range(len(shown))]


def test_esc_records_nothing_and_the_words_are_there_when_the_passage_is_opened_again(app):
    click_on(app, "The tide is 100%")
    before = entries(app)
    app.press("Return")
    app.type(" Half a tho")

    app.press("Escape")

    assert entries(app) == before and "kept" in app.message
    app.press("Return")
    assert app.find("This passage").text().endswith("Half a tho")


def test_a_passages_draft_is_not_recorded_by_looking_at_it_again(app):
    click_on(app, "The tide is 100%")
    before = entries(app)
    app.press("Return")
    app.type(" Half a tho")
    app.press("Escape")

    app.press("Return", "Tab")

    assert entries(app) == before


def test_a_note_stays_over_its_passage_while_and_after_that_is_rewritten(app):
    click_on(app, "Cut the mooring")

    app.press("Return", "Ctrl+A")
    assert app.find("This passage").toPlainText() == "> Cut the mooring (all of it)"
    assert "Hope (Noor), embraces a whisper." in story(app)
    app.type("> Cut it.")
    app.press("Ctrl+Return")

    assert "Hope (Noor), embraces a whisper.\nCut it." in story(app)


def test_a_handout_is_put_after_the_chosen_passage_and_a_picture_on_the_cover(app):
    desk = app.desk
    desk.save(pictures.add_picture(app.state, flat("red"), pictures.handout(app.state), "A map"))
    click_on(app, "The tide is 100%")

    app.click("A handout")
    app.pick("Put “A map” after this")
    assert '"wrong".\nA map' in story(app)

    desk.show_card(GalleryCard(desk, 1))
    app.click("On the book's cover")
    assert app.state.cover == 1 and "once it is revealed" in app.message
