import pytest
from PySide6.QtCore import QPoint

from guardian.devils.rules import setup
from guardian.devils.screens.parts.help import show_rules


@pytest.fixture
def app(launch):
    return launch(demo="devils")


def at_the_top(page):
    return page.book.cursorForPosition(QPoint(page.book.width() // 2, 20)).block().text()


def test_a_panel_leads_to_its_topic_even_past_a_search(app):
    show_rules(app.desk, "glass")
    app.settle()
    page = app.built("rules")
    assert at_the_top(page) == "The heart glass"

    app.type("rematch")
    show_rules(app.desk, "fog")
    assert at_the_top(page) == page.contents.currentItem().text() == "The fog"


def test_searching_narrows_the_text_and_escape_widens_it(app):
    page = app.go("Rules")
    app.type("REMATCH")
    assert "No rematch" in page.book.toPlainText() and "Burst" not in page.book.toPlainText()

    app.type(' (<b>%"')
    assert "No rule has all those words" in page.book.toPlainText()
    app.press("Esc")
    assert "Burst" in page.book.toPlainText()


def test_the_text_follows_the_house_rules(app):
    page = app.go("Rules")
    assert "up to four" in page.book.toPlainText()

    app.desk.save(setup.set_house_rule(app.state, "H3", 1))
    assert "Steps. house rule In the fog" in " ".join(page.book.toPlainText().split())
    assert "up to five" in page.book.toPlainText()


def test_the_text_grows_with_the_zoom(app):
    page = app.go("Rules")
    before = page.book.starts()[-1]

    app.press("Ctrl++", "Ctrl++")
    assert page.book.starts()[-1] > before * 1.1
