"""Wherever the players' text is typed, shown, copied or printed, the window says what is held back."""

import pytest

from guardian.devils.rules import cast
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Role
from guardian.journal import own_words
from guardian.journal.events import note
from guardian.ui.phones.book_offer import offer_book
from guardian.ui.system import file_dialogs
from tests.devils.story.evenings import Evening
from tests.story_view import click_on, story

pytestmark = pytest.mark.usefixtures("qapp")

WHY = "It may name “Mr Night”, who has not been revealed."
TWO = "2 sentences are held back from the players."


@pytest.fixture
def app(launch):
    it = Evening()
    it.do(cast.add_figure, Figure(0, Role.DREAMER, "Mr Night"))
    it.save(note("The bell tolls.", shared=True))
    it.save(own_words.preface(it.history.moments[0], "It rains. That night they sleep. Night has the key."))
    app = launch(it.record)
    app.page = app.go("Chronicle")
    app.click("Telling: Story")
    return app


def open_a_passage(app):
    click_on(app, "The bell tolls")
    app.press("Return")


def open_a_paragraph(app):
    app.click("Write a paragraph")
    app.pick("For scene 1")


def open_the_recap(app):
    app.click("Beside the story: Previously")
    app.click("Edit the recap")


@pytest.mark.parametrize("open_editor", [open_a_passage, open_a_paragraph, open_the_recap])
def test_it_is_said_as_the_words_are_typed(app, qtbot, open_editor):
    open_editor(app)
    app.press("Ctrl+A")

    app.type("All night it blew.")
    qtbot.waitUntil(lambda: f"will be held back from the players: “All night it blew.” {WHY}" in app.seen())

    app.press("Ctrl+A")
    app.type("All day it blew.")
    qtbot.waitUntil(lambda: "will be held back" not in app.seen())


def test_the_story_shows_why_and_a_second_click_lets_no_second_sentence_through(app):
    click_on(app, "It rains")
    assert TWO in app.seen() and WHY in app.seen() and "Held back: It rains" in story(app) and app.fits()
    place = app.find("Let it through: “That night")
    spot = place.mapTo(app.window, place.rect().center())

    app.click("Let it through: “That night")

    assert not app.window.childAt(spot).isEnabled()
    assert "1 sentence is held back" in app.seen()
    app.press("F9")
    assert "That night they sleep." in story(app) and "the key" not in story(app) + app.seen()


def test_with_private_text_hidden_there_is_only_the_count(app):
    app.click("Beside the story: Previously")

    app.press("F9")

    assert app.seen().count(TWO) == 2 and "night" not in app.seen().lower() and "Show why" not in app.seen()


def test_the_recap_counts_them_when_it_is_copied_or_shown_and_lets_one_through(app):
    app.click("Beside the story: Previously")
    for button in ("Copy for the players", "Show the players"):
        app.desk.say("")
        app.click(button)
        assert TWO in app.message
    assert "That night" not in repr(app.desk.players.live.recap)

    app.click("Let it through: “That night")

    assert "That night they sleep." in repr(app.desk.players.live.recap)


@pytest.mark.parametrize("what", ["Markdown for the players", "The story as Markdown"])
def test_an_export_counts_them(app, monkeypatch, tmp_path, what):
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: tmp_path / "out.md")

    app.click("Export as Markdown")
    app.pick(what)

    assert TWO in app.message and "night" not in (tmp_path / "out.md").read_text(encoding="utf-8").lower()


def test_offering_the_book_to_the_phones_counts_them(app):
    offer_book(app.desk)

    assert TWO in app.message


def test_the_print_page_counts_them_and_sets_the_book_again_when_one_is_let_through(app, qtbot):
    page = app.go("Print")
    page.choose("saga")
    qtbot.waitUntil(lambda: TWO in app.seen(), timeout=20_000)

    app.click("Show why")
    app.click("Let it through: “That night")

    qtbot.waitUntil(lambda: bool(page.printout), timeout=20_000)
    assert [each.sentence for each in page.printout.held_back] == ["Night has the key."]
