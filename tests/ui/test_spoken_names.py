"""Every page and card, as a screen reader finds it."""

import pytest
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from guardian import games
from guardian.phones.addresses import Adapter
from guardian.phones.endpoint import Endpoint
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import tooltip
from guardian.ui.widgets.layout import column
from tests.screen_reader import faults

GAMES = [game.id for game in games.GAMES]


def views(app):
    """Each page, and then each of the tabs on it."""
    for page in games.game(app.desk.session.rules.id).screens().pages:
        front = app.go(page.title)
        yield page.id
        for chips in front.findChildren(Chips):
            for tab in list(chips.buttons.values()):
                if tab.isVisible() and (tab.property("look") == "tab" or chips.accessibleName() == "Roll"):
                    tab.click()
                    app.settle()
                    yield tab.accessibleName()


@pytest.mark.parametrize("game", GAMES)
def test_every_page_and_its_controls_have_names_in_plain_words(launch, reader, game):
    app = launch(demo=game)

    found = {
        view: faults(app.window) + ["the page has no name"] * (not app.focus.accessibleName()) for view in views(app)
    }

    assert len(found) >= 5 and not any(found.values()), found


@pytest.mark.parametrize("game", GAMES)
def test_every_card_has_names_in_plain_words(launch, reader, game):
    app = launch(demo=game)
    found = {}
    not_cards = ("Open", "Export", "Save", "Print", "Invite", "Bring in notes from a file")

    for command in list(app.window.menus.commands.values()):
        if command.title.endswith("…") and not command.title.startswith(not_cards):
            app.window.run(command)
            app.settle()
            if card := app.window.card:
                found[command.title] = faults(card)
                app.press("Esc")

    assert len(found) >= 3 and not any(found.values()), found


def test_the_library_has_names_in_plain_words(launch, reader):
    app = launch(games.game("devils").sample())
    app.press("Ctrl+L")

    assert faults(app.window) == []
    assert "hapter" in app.focus.accessibleDescription()


def test_the_invitation_says_its_address_and_code(launch, reader, monkeypatch):
    monkeypatch.setattr("guardian.ui.phones.network.read_adapters", lambda: [Adapter("wlan0", "127.0.0.1", "wifi")])
    app = launch(demo="devils")
    invitation = app.opener.phones.start(Endpoint("127.0.0.1", 0)).invitation

    app.click("Invite phones")

    assert f"Address: {invitation.address}. Short code: {invitation.code}." in reader.heard()
    assert faults(app.window.card) == []


def test_the_walk_finds_each_kind_of_fault(qtbot):
    page, nameless, tipped, bare = QWidget(), QPushButton("×"), QPushButton(), QComboBox()
    tipped.setAccessibleName("Roll")
    tipped.setToolTip(tooltip("Rolls the dice"))
    bare.setAccessibleName("Steward")
    bare.addItem("Agnes")
    page.setLayout(column(nameless, tipped, bare))
    qtbot.addWidget(page)
    page.show()

    markup, name, label = faults(page)

    assert "markup" in markup and "no name" in name and "no label" in label
