import pytest
from PySide6.QtWidgets import QApplication

from guardian.devils.rules import public
from guardian.devils.rules.terms import Form
from guardian.devils.story.inspiration import Deck
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin


@pytest.fixture
def app(launch):
    app = launch(begin(RULESET, "Ideas").record)
    app.click("Inspire me")
    return app


def idea(app):
    return app.find("Idea").text()


def test_nothing_repeats_even_across_a_restart(app, launch):
    app.click("Table: Place")
    drawn = [idea(app)]
    for _ in range(15):
        app.press("Return")
        drawn.append(idea(app))
    path = app.path
    app.close()

    app = launch(path)
    app.click("Inspire me")
    while len(drawn) < len(Deck("place").entries):
        drawn.append(idea(app))
        app.press("Return")

    assert sorted(drawn) == sorted(Deck("place").entries)


def test_a_guise_is_kept_as_a_secret_demon_of_its_form(app):
    app.click("Table: Demon")
    app.click("For: The Horse")
    app.click("Keep in the bank")

    [demon] = app.state.cast
    assert (demon.form, demon.about) == (Form.SISU, idea(app))
    assert demon.about in Deck("guise", Form.SISU).entries and not public(app.state).cast


def test_a_shadow_is_kept_or_copied(app):
    app.click("Table: Shadow")
    app.click("Keep in the bank")
    app.click("Copy")

    assert [each.name for each in app.state.cast] == [idea(app)]
    assert QApplication.clipboard().text() == idea(app)
    assert app.find("Another").visibleRegion().boundingRect() == app.find("Another").rect()
